"""Words for what a party can do in a dungeon, and is asked there."""

from components import delve_commands as c
from game.wording.names import Namer, true_name
from game.wording.registry import REFUSALS, Label, Question, label, question
from systems.creature import Creature
from systems.delve.approaches import approach_named
from systems.delve.party import delve_of, site_of

FIXED_LABELS = {
    c.AutoExplore: Label("Explore", "compass", "Walk on until there is a reason to stop.", "main"),
    c.WalkOut: Label("Walk out", "shoe-prints", "Go to the nearest exit that you know, even in the dark.", "main"),
    c.LeaveSite: Label("Leave", "sun", "End the delve with what you carry.", "main"),
    c.TakeStairs: Label("Take the stairs", "hole-ladder", group="main"),
    c.Linger: Label("Wait", "hourglass", "Let a minute pass."),
    c.CryOut: Label("Cry out", "wolf-howl", "Feign distress. Monsters that hear but cannot see you come to this spot."),
    c.Bide: Label("Wait it out", "hourglass", "Wait until the borrowed shape wears off, or something happens.", "main"),
    c.SearchArea: Label("Search", "eyeball", "A Mind test for the room's traps and secrets. It takes time.", "main"),
    c.Ambush: Label("Attack", "crossed-swords", "Start the fight. Foes who are unaware are surprised.", "main"),
    c.TakeBest: Label("Take the best", "gold-bar", "Take the most value that fits, of what is within reach.", "main"),
    c.RestHere: Label("Rest", "campfire", "Six hours and a ration each. Something may come.", "main"),
}

REFUSALS.update(
    already_searched="Nobody has a better chance here than they have had.",
    already_tried="Nobody has a better chance at this than they have had.",
    foes_in_sight="Not with foes in sight.",
    gear_falls_short="What you carry is not long enough, or not strong enough.",
    needs_blacksmiths_tools="Needs blacksmith's tools.",
    needs_shovel_or_miners_pick="Needs a shovel or a miner's pick.",
    no_key="You have no key that fits.",
    no_stairs="There are no stairs here.",
    stairs_barred="There is something to get past first.",
    too_few="You do not have enough of them.",
    no_way_there="You know of no way there.",
    nothing_better="Nothing here is worth more than what you carry.",
)


@label.register
def _(
    command: c.AutoExplore
    | c.WalkOut
    | c.LeaveSite
    | c.TakeStairs
    | c.Linger
    | c.CryOut
    | c.Bide
    | c.SearchArea
    | c.Ambush
    | c.TakeBest
    | c.RestHere,
    actor: Creature,
) -> Label:
    fixed = FIXED_LABELS[type(command)]
    return fixed._replace(group="more") if actor.world.fight else fixed


@label.register
def _(command: c.March | c.CallTime, actor: Creature) -> Label:
    return Label("Walk", "footprint") if isinstance(command, c.March) else Label("Time is up", "hourglass")


@label.register
def _(command: c.Sneak, actor: Creature) -> Label:
    text = "Stop sneaking" if delve_of(actor.world).sneaking else "Sneak"
    return Label(text, "hood", "A group Agility test lets you pass those who have not noticed you.", "main")


@label.register
def _(command: c.Lead, actor: Creature) -> Label:
    return Label(f"{true_name(actor.world, command.leader)} leads", "player", "They go first, and act for the party.")


@label.register
def _(command: c.StayPut, actor: Creature) -> Label:
    verb = "falls in" if command.member in delve_of(actor.world).staying else "waits here"
    return Label(f"{true_name(actor.world, command.member)} {verb}", "double-team")


@label.register
def _(command: c.Interact, actor: Creature) -> Label:
    approach = approach_named(actor, command)
    tip = f"{true_name(actor.world, command.feature)}. {approach.text if approach else ''}"
    return Label(command.approach, "hand", tip.strip(), about=command.feature)


@label.register
def _(command: c.Toss, actor: Creature) -> Label:
    tip = "Its noise draws whatever is near."
    return Label(f"Toss {true_name(actor.world, command.item)}", "player-dodge", tip, "item", command.item)


@label.register
def _(command: c.Recall, actor: Creature) -> Label:
    kind, handles = command.subject, actor.world.handles
    seen = [handles[each].body for each in site_of(actor.world).sighted if each in handles]
    names = [body.name for body in seen if body.card == kind.card and not body.name.startswith(kind.name)]
    return Label(
        f"Recall lore: {names[0] if kind.card and names else kind.name}",
        "book",
        "A Mind test that adds to the journal.",
    )


@question.register
def _(choice: c.LightSpare, name: Namer) -> Question:
    return Question(
        "The light is out",
        ["Light it" if each else "Stay dark" for each in choice.options],
        f"There is a spare: {name(choice.item)}.",
    )


@question.register
def _(choice: c.PickEntrance, name: Namer) -> Question:
    return Question("Which way in?", [f"Way {each}" if each.isdecimal() else each for each in choice.options])


@question.register
def _(choice: c.KeepGoing, name: Namer) -> Question:
    return Question("Keep going?", ["Walk on" if each else "Stop" for each in choice.options])


@question.register
def _(choice: c.LeaveNow, name: Namer) -> Question:
    return Question("Leave now?", ["Leave" if each else "Stay" for each in choice.options], "You are at the way out.")


@question.register
def _(choice: c.PickSubject, name: Namer) -> Question:
    return Question("Learn about what?", [each.name for each in choice.options])
