"""The village's commands as buttons. Each is labelled while the party is in a village, with its price."""

from components import village_commands as c
from components.base import Command, Entity
from components.rest import Stabled
from content.counting import counted
from game.wording.names import true_name
from game.wording.registry import Label, label, listed, plain
from systems.crafting.designs import name_for
from systems.creature import Creature
from systems.village import stables
from systems.village.beacon import destinations, fare_to
from systems.village.buying import asking_price
from systems.village.commissions import commission_price
from systems.village.crypt import graves
from systems.village.hirelings import amount_owed
from systems.village.investing import price_to_raise
from systems.village.kit import restocking_cost
from systems.village.services import service_fee
from systems.village.tables import boons, fee, here, home_of, institutions, prices
from systems.village.temple import lost_item, recall_fee, temple_level
from systems.village.terms import death_payment, wage
from systems.village.treasury import funds
from systems.village.wares import name_of_gear
from systems.world import World

FIXED: dict[type[Command], Label] = {
    c.Leave: Label("Set out", "shoe-prints", "Leave the village. Ten days' wages for hirelings go with you.", "main"),
    c.Repack: Label("Repack", "ammo-bag", "Wear your best armor, take up your best weapon, and tidy the rest."),
    c.Research: Label("Ask a question", "quill-ink", "Your connection will have the answer tomorrow."),
    c.Retire: Label("Retire", "castle-flag", "Give up delving for good, and leave the village a legacy."),
    c.SeekRecruit: Label("Seek another crow", "player", "Once a cycle. Loot's XP is shared among all the crows."),
    c.LeaveVacant: Label("Go on without", "footprint", "You can seek another crow later."),
}
WITH_AN_ITEM: dict[type[Command], tuple[str, str, str]] = {
    c.Store: ("Store", "locked-fortress", "Leave it at home."),
    c.Fetch: ("Take", "hand", "Take it from the stash."),
    c.Sell: ("Sell", "gold-bar", "Nothing sells for more than you paid for it."),
    c.Exchange: ("Exchange", "perspective-dice-random", "The chest keeps it, and gives a random treasure."),
    c.Consult: ("Ask about", "crystal-ball", "Your connection identifies it."),
}
SERVICES = {
    "identify": ("Identify {}", "crystal-ball"),
    "repair": ("Repair {}", "anvil"),
    "workshop": ("Rent the workshop", "hammer"),
    "hone": ("Hone {}", "sword"),
    "ward": ("Ward {}", "shield"),
    "extra_die": ("Add a die to {}", "book"),
    "pets": ("Mend the {}", "cog-wheel"),
}
GAMES = {"under": "under 7 (pays double)", "seven": "7 (pays fourfold)", "over": "over 7 (pays double)"}
FAVORS = {"stock": "Better stock", "discount": "A discount", "crafting": "Favored orders"}


def _priced(text: str, gc: int) -> str:
    return f"{text} ({gc:,} gc)"


def _offered(prayer: str, world: World, item: Entity, gc: int) -> str:
    return f"{prayer}, for {true_name(world, item)}" if item else _priced(prayer, gc)


@label.register
def _(command: c.Leave | c.Repack | c.Research | c.Retire | c.SeekRecruit | c.LeaveVacant, _: Creature) -> Label:
    return FIXED[type(command)]


@label.register
def _(command: c.Store | c.Fetch | c.Sell | c.Exchange | c.Consult, actor: Creature) -> Label:
    verb, icon, tip = WITH_AN_ITEM[type(command)]
    return Label(f"{verb} {true_name(actor.world, command.item)}", icon, tip, "item", command.item)


@label.register
def _(command: c.Attend, actor: Creature) -> Label:
    return Label(true_name(actor.world, command.member), "player", "Do this one's errands.")


@label.register
def _(command: c.Sleep, actor: Creature) -> Label:
    text = "Sleep" if command.nights == 1 else f"Stay {command.nights} nights"
    return Label(text, "moon-sun", "A full rest. It is free at home, and 5 gc a head at another village's inn.", "main")


@label.register
def _(command: c.Restock, actor: Creature) -> Label:
    cost, tip = restocking_cost(actor), "Food, light and what you last set out with."
    if cost > funds(actor.world):
        return Label(
            "Restock in part", "ammo-bag", f"{tip} It would all cost {cost:,} gc; you buy what you can.", "main"
        )
    return Label(_priced("Restock", cost) if cost else "Restock", "ammo-bag", tip, "main")


@label.register
def _(command: c.DrawCoins, actor: Creature) -> Label:
    return Label(f"{'Take' if command.coins > 0 else 'Put back'} {abs(command.coins):,} gc", "gold-bar")


@label.register
def _(command: c.Invest, actor: Creature) -> Label:
    village, row = here(actor.world), institutions(actor.world.library)[command.institution]
    text = f"{'Upgrade' if command.institution in village.institutions else 'Found'} the {row.name}"
    price = price_to_raise(actor.world, village, command.institution)
    return Label(text if price is None else _priced(text, price), row.icon, "Prosperity rises by 1 at once.")


@label.register
def _(command: c.Buy, actor: Creature) -> Label:
    gear, library = command.gear, actor.world.library
    text = f"Buy {name_of_gear(library, gear)}{f' x{gear.count}' * (gear.count > 1)}"
    return Label(_priced(text, asking_price(actor, command.merchant, gear)), "gold-bar", library.item(gear.item).text)


@label.register
def _(command: c.Inquire, actor: Creature) -> Label:
    wanted = name_of_gear(actor.world.library, command.gear) if command.gear else "something unique"
    return Label(f"Ask for {wanted}", "gavel", "One try each cycle.")


@label.register
def _(command: c.BuyBack, actor: Creature) -> Label:
    price = here(actor.world).auctioned[command.item]
    return Label(_priced(f"Buy back {true_name(actor.world, command.item)}", price), "gavel", "Until the cycle ends.")


@label.register
def _(command: c.BuyService, actor: Creature) -> Label:
    text, icon = SERVICES[command.service]
    return Label(_priced(text.format(true_name(actor.world, command.subject)), service_fee(actor, command)), icon)


@label.register
def _(command: c.Donate, actor: Creature) -> Label:
    world, level = actor.world, temple_level(actor.world)
    text = f"{'Heal' if command.prayer == 'heal' else 'Bless'} {true_name(world, command.patient)}"
    tip = (
        f"Removes {counted(level, 'wound')}." if command.prayer == "heal" else f"+3 speed for {counted(level, 'day')}."
    )
    return Label(_offered(text, world, command.item, fee(world, "donation")), "ankh", tip)


@label.register
def _(command: c.RecallItem, actor: Creature) -> Label:
    lost = lost_item(actor.world, command.lost)
    text = _offered(f"Pray for {lost.name}", actor.world, command.item, recall_fee(actor.world, lost))
    return Label(text, "ankh", f"Lost after day {lost.day}.")


@label.register
def _(command: c.Gamble, actor: Creature) -> Label:
    guess = GAMES.get(command.game) or f"a {command.number} on one die (pays fivefold)"
    return Label(f"Bet {command.bet} gc on {guess}", "perspective-dice-six", "It takes one of today's four activities.")


@label.register
def _(command: c.PlaceOrder, actor: Creature) -> Label:
    text = f"{'Rush' if command.rush else 'Order'} {name_for(actor, command.design)}"
    return Label(_priced(text, commission_price(actor, command)), "anvil", "You bring the materials.")


@label.register
def _(command: c.Patronize, actor: Creature) -> Label:
    names = [institutions(actor.world.library)[id].name for id in command.merchants]
    return Label(f"{FAVORS[command.favor]} at the {listed(names)}", "speech-bubble", "You may change once a cycle.")


@label.register
def _(command: c.Hire, actor: Creature) -> Label:
    card = actor.world.library.creatures[command.creature]
    tip = f"If it dies you owe {death_payment(card.power):,} gc, its gear, and its wages over again."
    return Label(f"Hire {card.name}, {wage(card.power)} gc a day", card.icon or "crossed-swords", tip)


@label.register
def _(command: c.Dismiss, actor: Creature) -> Label:
    return Label(f"Pay off {true_name(actor.world, command.hireling)}", "footprint", "It hands back what you lent it.")


@label.register
def _(command: c.PayDebt, actor: Creature) -> Label:
    debt = home_of(actor.world).debts[command.index]
    return Label(
        _priced(f"Settle for {debt.name}", amount_owed(actor, debt)), "gold-bar", "Nobody hires on until you do."
    )


@label.register
def _(command: c.BuyPet, actor: Creature) -> Label:
    card = actor.world.library.creatures[command.creature]
    return Label(_priced(f"Buy {card.name}", stables.price_of_pet(actor, card.id)), card.icon or "pawprint", card.text)


@label.register
def _(command: c.BuyVehicle, actor: Creature) -> Label:
    row = prices(actor.world.library).vehicles[command.kind]
    hauled = f"{row.slots} slots. It needs {counted(row.team, 'Large animal')} with nothing else to carry."
    afloat = "A boat: crossing a river costs no hex, and a whole day downstream gains one."
    tip = f"{hauled if row.team else 'The party carries it.'} {afloat * row.floats}".strip()
    return Label(_priced(f"Buy {row.name}", stables.price_of_vehicle(actor, command.kind)), "cog-wheel", tip)


@label.register
def _(command: c.SellToStables, actor: Creature) -> Label:
    subject = actor.world.handles[command.subject]
    return Label(_priced(f"Sell {subject.body.name}", stables.stables_offer(subject)), "horseshoe")


@label.register
def _(command: c.BuyBarding, actor: Creature) -> Label:
    pet = actor.world.handles[command.pet]
    text = f"{name_of_gear(actor.world.library, command.gear)} for {pet.body.name}"
    return Label(_priced(text, stables.price_of_barding(actor, pet, command.gear)), "vest")


@label.register
def _(command: c.Stable, actor: Creature) -> Label:
    pet = true_name(actor.world, command.pet)
    return Label(f"Take {pet} along" if actor.world.find(command.pet, Stabled) else f"Leave {pet} at home", "horseshoe")


@label.register
def _(command: c.GivePet, actor: Creature) -> Label:
    return Label(f"Give {true_name(actor.world, command.pet)} to {true_name(actor.world, command.owner)}", "pawprint")


@label.register
def _(command: c.Inter, actor: Creature) -> Label:
    return Label(f"Bury {true_name(actor.world, command.corpse)}", "tombstone", "Choose the boon that the grave gives.")


@label.register
def _(command: c.Pray, actor: Creature) -> Label:
    grave = next(each for each in graves(actor.world) if each.crow == command.grave)
    boon = boons(actor.world.library)[grave.boon]
    return Label(f"Pray to {grave.name}: {boon.name}", "tombstone", boon.text)


@label.register
def _(command: c.Borrow, actor: Creature) -> Label:
    return Label(f"{'Borrow' if command.coins > 0 else 'Pay back'} {abs(command.coins):,} gc", "gold-bar")


@label.register
def _(command: c.TradeParts, actor: Creature) -> Label:
    return Label(f"Trade 5 {plain(command.give)}s for 1 {plain(command.take)}", "bird-claw")


@label.register
def _(command: c.VisitBenefactor, actor: Creature) -> Label:
    return Label(f"Visit {command.name}", "beer", "A gift, once a cycle.")


@label.register
def _(command: c.Recruit, actor: Creature) -> Label:
    card = actor.world.library.backgrounds[command.background]
    return Label(card.name, card.icon or "player", card.text, "main")


@label.register
def _(command: c.EnterBeacon, actor: Creature) -> Label:
    world = actor.world
    return Label(_priced(f"To {destinations(world)[command.at].name}", fare_to(world, command.at)), "lighthouse")


@label.register
def _(command: c.FoundVillage, actor: Creature) -> Label:
    text = _priced(f"Found a village in {destinations(actor.world)[command.at].name}", fee(actor.world, "new_village"))
    return Label(text, "capitol", "In ten days it becomes your home, at Prosperity 0.")
