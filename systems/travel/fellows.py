"""Strangers who go along with the party: for one dungeon, or as far as a village."""

from components.base import NOBODY, Resolution
from components.creature import FOES, PARTY
from components.delve import Delve
from components.game import Outcome
from components.lasting import Expiry
from components.travel import Fellow
from components.travel_events import FellowsChanged
from content.vocabulary.travel_words import Fellowship
from systems.combat.fight import fight_ended, start_fight
from systems.combat.turns import turn_started
from systems.company import crows_of
from systems.creation.creatures import make_creature
from systems.creation.naming import number_on_its_side
from systems.creature import Creature
from systems.inventory.carrying import destroy
from systems.inventory.money import coins_of, take_coins
from systems.inventory.slots import carried
from systems.lasting import vanish
from systems.travel.party import fellows_of, journey_of
from systems.world import World

MOST_FELLOWS = 3


def take_along(world: World, kind: Fellowship, strangers: list[str]) -> None:
    world.emit(FellowsChanged(NOBODY, kind, "joined"))
    if kind in ("sluggish", "escort"):
        journey_of(world).escorting.append(kind)
        journey_of(world).escorted += strangers if kind == "escort" else []
        return
    for id in strangers[: MOST_FELLOWS - len(fellows_of(world))]:
        fellow = make_creature(world, id, PARTY)
        fellow.allegiance.tactics = "reckless" if kind == "hatred" else "skilled"
        number_on_its_side(fellow)
        world.add(fellow.id, Fellow(kind))
        world.add(fellow.id, Expiry())  # which keeps it out of the company, and its gear out of the party's


def part_company(world: World, coins_found: int = 0) -> None:
    """Those who came for a share take it, a head's worth each."""
    fellows, crows = fellows_of(world), crows_of(world)
    for entity, fellow in world.all(Fellow):
        creature = world.handles[entity]
        if creature in fellows:
            world.emit(FellowsChanged(NOBODY, fellow.kind, "left"))
            share = coins_found // (len(fellows) + len(crows)) if fellow.kind == "raid" else 0
            if richest := max(crows, key=coins_of, default=None):
                take_coins(richest, share)
        for each in (*carried(creature), *creature.ties.lasting, entity):
            world.delete(each)


def go_with_belongings(stranger: Creature) -> Resolution[None]:
    """Unlike what is conjured, a stranger who goes leaves nothing behind."""
    for item in carried(stranger):
        destroy(stranger.world, item)
    return vanish(stranger)


@turn_started.connect_with(Fellow)
def _lose_nerve(creature: Creature) -> Resolution[None] | None:
    fellow = creature.world.find(creature.id, Fellow) if creature.body.card and creature.body.type == "human" else None
    if fellow is None or fellow.kind != "bravado":
        return None
    creature.world.emit(FellowsChanged(creature.id, fellow.kind, "ran"))
    return go_with_belongings(creature)


@fight_ended.connect_with(Delve)
def _turn_on_the_party(world: World, outcome: Outcome) -> None:
    if (delve := world.single(Delve)) is None:
        return
    if traitors := [each for each in fellows_of(world) if world.get(each.id, Fellow).kind == "wicked"]:
        world.emit(FellowsChanged(traitors[0].id, "wicked", "turned"))
        for traitor in traitors:
            traitor.allegiance.side = traitor.allegiance.group = FOES
            world.remove(traitor.id, Fellow)
            world.remove(traitor.id, Expiry)
            delve.party.remove(traitor.id)
        world.regroup()
        start_fight(world, traitors + traitors[0].foes)
