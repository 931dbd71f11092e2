"""Words for rests, crafting and advancement."""

from components import advancement as a
from components import crafting as c
from components import rest as r
from content.counting import counted
from game.wording.names import Namer, true_name
from game.wording.registry import REFUSALS, Label, Question, Told, label, listed, plain, question, tell
from game.wording.village import materials_text
from systems.abilities import powers_of
from systems.advancement.growth import trait_cost
from systems.crafting.designs import name_for, recipe_of
from systems.crafting.working import projects_of
from systems.creature import Creature

PLANS = {
    "Craft": "craft",
    "Harvest": "harvest a corpse",
    "Identify": "study an unknown item",
    "PrepareFor": "prepare for a task",
    "ReadLore": "read",
    "Repair": "make repairs",
    "SecludeCamp": "hide the camp",
    "Tend": "tend wounds",
}
BONUSES = {2: "+2 Stamina", 1: "+1 Stamina and an expertise use", 0: "Three expertise uses"}

REFUSALS.update(
    already_examined="You have had your one try at it.",
    already_secluded="Someone is already hiding the camp.",
    already_tended="They are being tended already.",
    characteristic_at_cap="That is already at 4.",
    expertise_at_cap="That expertise can have no more uses yet.",
    no_activity_left="You have no time left for another activity.",
    no_bonus_due="That takes more TXP, and a rest after earning it.",
    no_materials="You lack the materials.",
    no_tools="You lack the tools.",
    nothing_to_use_it_on="There is nothing here to use it on.",
    only_in_a_camp="That is done when making camp.",
    too_few_wounds="Tending helps only someone with 2 wounds or more.",
    too_little_xp="You have too little XP. What you earn can be spent after a rest.",
    too_unskilled="You have too few uses of that expertise.",
    trait_owned="You have it already.",
    trait_unlinked="You need a trait that is linked to it.",
)


@label.register
def _(command: r.Harvest, actor: Creature) -> Label:
    return Label(f"Harvest {true_name(actor.world, command.corpse)}", "meat", "Cut it up for crafting parts.", "main")


@label.register
def _(command: r.Identify | r.Repair | r.ReadLore, actor: Creature) -> Label:
    verb, icon, tip = {
        r.Identify: ("Identify", "crystal-ball", "Learn what it is, with no risk."),
        r.Repair: ("Repair", "hammer", "Mend it fully."),
        r.ReadLore: ("Read", "book", "Gain its expertise until your next rest."),
    }[type(command)]
    holder = actor.world.handles.get(actor.world.items[command.item].holder)
    whose = f"{holder.body.name}'s " if holder and holder is not actor else ""
    return Label(f"{verb} {whose}{true_name(actor.world, command.item)}", icon, tip, "more" if whose else "main")


@label.register
def _(command: r.Examine, actor: Creature) -> Label:
    tip = "One Mind test. Tier 3 tells you what it is; tier 1 sets it off in your hands."
    return Label(f"Examine {true_name(actor.world, command.item)}", "eyeball", tip, "item", command.item)


@label.register
def _(command: r.Tend, actor: Creature) -> Label:
    return Label(f"Tend {true_name(actor.world, command.patient)}", "medical-pack", "They heal one more wound.", "main")


@label.register
def _(command: r.PrepareFor, actor: Creature) -> Label:
    return Label(f"Prepare: {command.task.name}", "light-bulb", "+2 on that task until your next rest.")


@label.register
def _(command: r.SecludeCamp, actor: Creature) -> Label:
    return Label("Hide the camp", "hood", "This rest's encounter number rises by 1.", "main")


@label.register
def _(command: r.TakeUp, actor: Creature) -> Label:
    power, traits = powers_of(actor)[command.ability], actor.world.library.traits
    text = traits[power.source.card].text if power.source.card in traits else ""
    return Label(power.name, "campfire", power.ability.text or text, "main")


@label.register
def _(command: r.Idle, actor: Creature) -> Label:
    rest = actor.world.single(r.Rest)
    if rest and rest.stage == "waking":
        return Label("Carry on", "sun", "Keep the rest of your XP for later.", "main")
    return Label("Just rest", "moon-sun", "Take no activity.", "main")


@label.register
def _(command: r.BreakCamp, actor: Creature) -> Label:
    return Label("Break camp", "footprint", "Do not rest after all.", "main")


@label.register
def _(command: c.Craft, actor: Creature) -> Label:
    library, design = actor.world.library, command.design
    points = next((project.points for project in projects_of(actor.world) if project.design == design), 0)
    recipe = recipe_of(library, design)
    needs = materials_text(recipe) if recipe else ""
    tip = f"{points} of {recipe.goal} points so far. Takes {needs or 'no materials'}." if recipe else ""
    card = library.enchantments[design.enchantment] if design.enchantment else library.item(design.item)
    return Label(f"Craft {name_for(actor, design)}", "anvil", f"{card.text} {tip}".strip())


@label.register
def _(command: a.BuyTrait, actor: Creature) -> Label:
    card = actor.world.library.traits[command.trait]
    return Label(f"Learn {card.name} ({trait_cost(actor, card.id):,} XP)", card.icon or "player-pyromaniac", card.text)


@label.register
def _(command: a.TakeBonus, actor: Creature) -> Label:
    return Label(BONUSES[command.stamina], "muscle-up", "A bonus that your TXP has earned.", "main")


@label.register
def _(command: a.RaiseCharacteristic, actor: Creature) -> Label:
    return Label(f"+1 {command.stat.title()}", "muscle-up", "With all three at 4, you gain 2 Stamina instead.", "main")


@question.register
def _(choice: c.SpendOnCraft, name: Namer) -> Question:
    answers = [f"Spend {counted(uses, 'use')}" if uses else "Keep the roll" for uses in choice.options]
    text = f"The roll adds {choice.rolled} of the {choice.wanted} points still needed. Each use adds 4 to the roll."
    return Question(f"Spend {plain(choice.expertise).title()}?", answers, text)


@question.register
def _(choice: c.PickProject, name: Namer) -> Question:
    return Question("A second roll: work on which?", choice.names)


@tell.register
def _(event: r.RestBegan, name: Namer) -> Told:
    return Told("" if event.place == "town" else "The party makes camp.", "heading")


@tell.register
def _(event: r.ActivityChosen, name: Namer) -> Told:
    plan = PLANS.get(event.activity) or f"use {event.activity.partition(' #')[0]}"
    return Told(f"{name(event.who)} will {plan}.", "quiet")


@tell.register
def _(event: r.RestDisturbed, name: Namer) -> Told:
    awake = f"Only {name(event.who)} is awake." if event.who else "Nobody is awake."
    return Told(f"In hour {event.hour}, something comes. {'All are up in time.' if event.warned else awake}", "warning")


@tell.register
def _(event: r.RestEnded, name: Namer) -> Told:
    return (
        Told("The rest is over.", "quiet") if event.finished else Told("The rest is cut short, to no good.", "warning")
    )


@tell.register
def _(event: r.RestWasted, name: Namer) -> Told:
    why = "has nothing to eat" if event.reason == "no_food" else "cannot sleep"
    return Told(f"{name(event.who)} {why}, and gains nothing from the rest.", "bad")


@tell.register
def _(event: r.Starved, name: Namer) -> Told:
    return Told(f"{name(event.who)} has gone a day without food.", "bad", "Starving")


@tell.register
def _(event: r.Harvested, name: Namer) -> Told:
    return Told(f"{name(event.who)} harvests {counted(event.count, plain(event.part))}.", "good")


@tell.register
def _(event: r.Identified, name: Namer) -> Told:
    return Told(f"{name(event.who)} learns what it is: {event.item}.", "magic")


@tell.register
def _(event: r.Repaired, name: Namer) -> Told:
    return Told(f"{event.item} is mended.", "good")


@tell.register
def _(event: r.Studied, name: Namer) -> Told:
    return Told(f"{name(event.who)} gains {counted(event.uses, 'use')} of {plain(event.subject).title()}.", "good")


@tell.register
def _(event: r.DayBegan, name: Namer) -> Told:
    return Told(f"Day {event.day}", "heading")


@tell.register
def _(event: c.CraftRolled, name: Namer) -> Told:
    return Told(f"{name(event.who)} works on {event.item}: +{event.gained}, for {event.points} of {event.goal}.")


@tell.register
def _(event: c.Crafted, name: Namer) -> Told:
    return Told(f"{name(event.who)} finishes {event.item}{f' x{event.count}' * (event.count > 1)}.", "good")


@tell.register
def _(event: a.GainedXp, name: Namer) -> Told:
    return Told(f"{name(event.who)} earns {event.xp:,} XP, for {event.txp:,} in all.", "good", f"+{event.xp} XP")


@tell.register
def _(event: a.Advanced, name: Namer) -> Told:
    gains = [plain(each).title() if each.startswith("+") else each for each in event.gains]
    return Told(f"{name(event.who)} gains {listed(gains)}.", "good")
