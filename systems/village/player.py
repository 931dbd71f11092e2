"""How the AI spends a stay in a village: sell, heal, grow, invest, hire, restock and leave."""

from collections.abc import Iterator

from components.base import Command
from components.crafting import Craft
from components.rest import Harvest, Identify, Repair, Tend
from components.travel import Journey
from components.village import Recruiting, Resident, Visit
from components.village_commands import (
    Attend,
    Borrow,
    Dismiss,
    Donate,
    Hire,
    Inter,
    Invest,
    Leave,
    Patronize,
    PayDebt,
    Pray,
    Recruit,
    Repack,
    Restock,
    Sleep,
    Store,
    VisitBenefactor,
)
from systems.advancement.builds import next_advance
from systems.advancement.experience import experience_of
from systems.ai.plans import plays
from systems.calendar import today
from systems.commands import RULES, refusal
from systems.company import company, crows_of
from systems.creature import Creature
from systems.effects.uses import tally
from systems.inventory.items import card_of
from systems.inventory.slots import carried
from systems.lasting import lasting_named
from systems.rest.player import best_activity
from systems.travel.journey import day_is_spent
from systems.village import outfitter
from systems.village.archery import pair_bows_and_ammunition
from systems.village.hirelings import daily_wages, hireable, hirelings_of
from systems.village.investing import price_to_raise
from systems.village.kit import REPACKED, RESTOCKED
from systems.village.queries import outlook
from systems.village.tables import boons, here, home_of, institutions, is_at_home, provider
from systems.village.terms import death_payment, wage
from systems.village.treasury import funds
from systems.world import TABLE, World

LONGEST_STAY = 10
SAFE_NUMBERS = 4  # it hires until the party has so many humans
DAYS_OF_AN_OUTING = 6
KIT_MONEY = 30  # a head
RICH = 3_000


def _reserve(world: World) -> int:
    return KIT_MONEY * len(company(world)) + DAYS_OF_AN_OUTING * daily_wages(world)


def _offered(actor: Creature, *kinds: type[Command]) -> Iterator[Command]:
    for kind in kinds:
        yield from RULES[kind].offers(actor)


def _needs_a_night(world: World) -> bool:
    if today(world) - world.get(TABLE, Visit).arrived >= LONGEST_STAY:
        return False
    return any(
        each.health.wounds
        or each.health.stamina < each.loadout.stamina
        or any(each.training.spent.values())
        or experience_of(each).unsettled
        for each in company(world)
    )


def _own_errands(crow: Creature) -> Iterator[Command]:
    """What only this crow can do, before the loot is sold."""
    world = crow.world
    if not tally(crow, REPACKED):
        yield Repack()
    if advance := next_advance(crow):
        yield advance
    if not any(lasting_named(crow, boon.name) for boon in boons(world.library).values()):
        yield from _offered(crow, Pray)
    yield from (each for each in RULES[Patronize].offers(crow) if _is_a_new_friend(crow, each))
    if activity := best_activity(crow, (Tend, Repair, Identify, Harvest, *([Craft] if _needs_a_night(world) else []))):
        yield activity


def _is_a_new_friend(crow: Creature, choice: Patronize) -> bool:
    chosen = crow.world.get(crow.id, Resident).patronage.get(choice.favor, [])
    return len(choice.merchants) > len(chosen)


def _spare_armor(crow: Creature) -> Iterator[Command]:
    world = crow.world
    spare = [item for item in carried(crow) if card_of(world, item).suit and item != crow.inventory.suit]
    return (Store(item) for item in spare if crow.inventory.suit and world.items[item].origin != "claimed")


def _shopping(crow: Creature) -> Iterator[Command]:
    world = crow.world
    yield from pair_bows_and_ammunition(crow)
    unworn = not crow.inventory.suit or any(_spare_armor(crow))
    if unworn and tally(crow, REPACKED) < 3 and any(card_of(world, item).suit for item in carried(crow)):
        yield Repack()
    yield from _spare_armor(crow)
    yield from outfitter.purchases(crow, funds(world) - _reserve(world))


def _settling_up(crow: Creature) -> Iterator[Command]:
    world = crow.world
    yield from _offered(crow, Inter, VisitBenefactor)
    yield from outfitter.disposals(crow)
    yield from _offered(crow, PayDebt)
    if loan := home_of(world).loan:
        yield Borrow(-loan)


def _investments(world: World) -> Iterator[Command]:
    """The cheapest, to keep Prosperity up; and when rich, whatever gives better hirelings, healing and arms."""
    if not is_at_home(world) or home_of(world).debts:  # nobody can be hired until those are paid
        return
    village, spare, prospect = here(world), funds(world) - _reserve(world), outlook(world)
    useful = [provider(world.library, service) for service in ("hirelings", "prayers", "identify", "repair")]
    for id in dict.fromkeys((*useful, *institutions(world.library))):
        price = price_to_raise(world, village, id)
        if price is not None and (not price or price + RICH * (1 + (id not in useful)) // 2 <= spare):
            yield Invest(id)
    if prospect.cheapest and (not prospect.safe_this_cycle or village.prosperity < 0) and prospect.price <= spare:
        yield prospect.cheapest


def _bedtime(crow: Creature) -> Iterator[Command]:
    """Hirelings are not paid to watch others heal."""
    world = crow.world
    if funds(world) > RICH:
        yield from (Donate("heal", each.id) for each in crows_of(world) if len(each.health.wounds) > 3)
    idle = any(len(each.health.wounds) > 3 for each in company(world)) or funds(world) < _reserve(world)
    yield from (Dismiss(each.id) for each in hirelings_of(world) if idle or each.health.wounds)
    yield Sleep()


def _hiring(crow: Creature) -> Iterator[Command]:
    """The best fighter whose wages, and a fair part of whose death payment, it can spare."""
    world = crow.world
    if sum(each.body.type == "human" for each in company(world)) < SAFE_NUMBERS:
        spare = funds(world) - _reserve(world) - KIT_MONEY
        cards = [
            c
            for c in hireable(world.library)
            if DAYS_OF_AN_OUTING * wage(c.power) + death_payment(c.power) // 2 <= spare
        ]
        yield from (Hire(card.id) for card in sorted(cards, key=lambda card: -card.stamina - card.ad))


def _wishes(actor: Creature) -> Iterator[tuple[Creature, Command]]:
    """All that it would like done, most urgent first, each with who must do it."""
    world = actor.world
    crows = sorted(crows_of(world), key=lambda crow: crow is not actor)
    yield from ((crow, command) for crow in crows for command in _own_errands(crow))
    yield from ((crows[0], command) for command in _settling_up(crows[0]))
    if _needs_a_night(world):
        yield from ((crows[0], command) for command in _bedtime(crows[0]))
    yield from ((crow, command) for crow in crows for command in _shopping(crow))
    yield from ((crows[0], command) for command in (*_investments(world), *_hiring(crows[0])))
    if not all(tally(each, RESTOCKED) for each in company(world)):
        yield from ((crows[0], command) for command in outfitter.make_room_for_food(crows[0]))
        yield crows[0], Restock()
    if world.single(Journey) and day_is_spent(world):  # or it would camp at the gate
        yield crows[0], Sleep()


@plays("village")
def _village(actor: Creature) -> Command:
    for crow, command in _wishes(actor):
        if not refusal(crow, command):
            return command if crow is actor else Attend(crow.id)
    return Leave()


@plays("recruiting")
def _recruit(elder: Creature) -> Command:
    library, backgrounds = elder.world.library, elder.world.get(TABLE, Recruiting).backgrounds
    return Recruit(max(backgrounds, key=lambda id: library.backgrounds[id].stamina))
