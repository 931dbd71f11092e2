"""The AI between fights. It gives the commands that a person would, from what the party has seen."""

from collections.abc import Container, Iterator

from components.base import Command, Entity
from components.commands import Drop, EscapeGrab, UseAbility
from components.creature import NEUTRAL
from components.delve import Fixture, Stairway
from components.delve_commands import (
    Ambush,
    AutoExplore,
    Bide,
    Interact,
    Lead,
    LeaveSite,
    Linger,
    March,
    RestHere,
    SearchArea,
    Sneak,
    StayPut,
    TakeBest,
    TakeStairs,
    WalkOut,
)
from components.items import Item
from components.site import Door
from content.schema.dungeon import Approach
from maps.board import FAR
from maps.grid import Square
from systems.abilities import power_refusal, powers_of
from systems.ai.plans import plays
from systems.commands import refusal
from systems.creation.crows import power_of
from systems.creature import Creature
from systems.delve.approaches import hindrance, is_within
from systems.delve.contact import foes_in_sight
from systems.delve.fastenings import only_seems_to_open
from systems.delve.fixtures import (
    approaches_of,
    fixtures_on,
    is_concealed,
    is_known,
    is_underfoot_danger,
    squares_under,
)
from systems.delve.looting import is_worth_taking, loot_on, prize
from systems.delve.packs import NOTICE, living, pack_of, packs_on
from systems.delve.party import aids_of, delve_of, gear_with, is_misshapen, marching_with, site_of
from systems.delve.pressure import spare_lights
from systems.delve.searching import has_a_hunch
from systems.delve.stairways import BARRING, barred_by, stairs_under
from systems.delve.wayfinding import (
    Ways,
    flooded_ground,
    forbidden_ground,
    guarded_ground,
    is_at_a_way_out,
    known_dangers,
    known_stairs,
    sighted_here,
    stairs_at,
    way_out,
)
from systems.delve.wiles import guarded_riches, lure_away, set_a_trap, spring_a_trap, topple_a_statue
from systems.effects.worth import vitality
from systems.group_test import leaders_sneak
from systems.inventory.handling import within_reach
from systems.inventory.slots import carried
from systems.light import carries_light
from systems.loadout import Power
from systems.movement.speed import unhindered_speed
from systems.power_roll import odds
from systems.space import distance, distance_to
from systems.world import opens_freely

WORTH_A_WALK = 10  # gc
PLAIN_SAILING = 3  # approaches worth less than this are left until there is nothing else to do
MOST_TRIES = 3
AT_HAND = 8  # steps that it goes for loot, such as that of the fallen, on its way out
TOO_MANY_WOUNDS, AT_DEATHS_DOOR = 4, 7
WINDED = 0.45  # of the party's Stamina
MOST_RESTS, MOST_TURNS, MOST_STEPS = 2, 12, 1_200
DARING = 0.62  # the share of its own power that the party will take on
SOFT_FOOTED = 0.6  # the chance of passing sleepers unheard that is worth a try
SMALL_PARTY = 2
QUIET_WORTH = 5  # of a door's approaches, those that need no force
EARSHOT = 10
STRIKING_DISTANCE = 6
HEALTHY_CROW = 17  # vitality


@plays("explore")
def _play(actor: Creature) -> Command:
    """The first thing that it wants and may do."""
    return next(command for command in _wishes(actor) if not refusal(actor, command))


def _wishes(actor: Creature) -> Iterator[Command]:
    party, delve = marching_with(actor), delve_of(actor.world)
    yield from (StayPut(each) for each in delve.staying)
    yield from _drink(actor, party)
    yield from _conjure_light(actor, party)
    yield from _get_moving(actor)
    yield from _back_off(actor)
    if _senses_danger(actor) != delve.sneaking:
        yield Sneak()
    if any(prize(actor.world, item) >= WORTH_A_WALK for item in within_reach(actor)):
        yield TakeBest()
    if _should_rest(actor, party):
        yield RestHere()
    if not _should_leave(actor, party):
        yield from _delve_on(actor, party)
    elif not foes_in_sight(actor):
        yield from _fetch_loot(actor, party, Ways(actor, careful=True), AT_HAND)
    if is_at_a_way_out(actor):
        yield LeaveSite()
    path, flood = way_out(actor), flooded_ground(actor)
    if flood and not flood & actor.mask and (path is None or flood & actor.board.mask_of(path)):
        yield Linger()  # it will drain
    elif path is None:
        yield from _break_out(actor)
    else:
        if not path and (stairs := stairs_at(actor)):
            yield from _unbar(actor, stairs)
        yield WalkOut()
    yield Linger()


def _drink(actor: Creature, party: list[Creature]) -> Iterator[Command]:
    """Whoever is winded takes the lead to heal itself, unless a rest or the way out is at hand."""
    world = actor.world
    for patient in (each for each in party if _freshness([each]) < WINDED and not each.allegiance.owner):
        for power in _powers_among(patient, aids_of(world).healing):
            if not is_at_a_way_out(patient) and not _should_rest(patient, party):
                yield UseAbility(power.key) if patient is actor else Lead(patient.id)


def _powers_among(creature: Creature, cards: Container[str]) -> Iterator[Power]:
    """Those that it could use now, of such items."""
    for power in powers_of(creature).values():
        item = creature.world.find(power.source.item, Item)
        if item and item.identified and item.card in cards and not power_refusal(creature, power):
            yield power


def _is_in_the_dark(party: list[Creature]) -> bool:
    """With nothing left to burn."""
    dark = party[0].world.levels[party[0].position.level].light == "dark"
    return dark and not any(map(carries_light, party)) and not spare_lights(party)


def _conjure_light(actor: Creature, party: list[Creature]) -> Iterator[Command]:
    """Whoever can takes the lead, and makes something that it carries shine."""
    for caster in party if _is_in_the_dark(party) else ():
        for power in _powers_among(caster, aids_of(actor.world).lighting):
            for item in carried(caster):
                if not refusal(caster, casting := UseAbility(power.key, targets=(item,))):
                    yield casting if caster is actor else Lead(caster.id)


def _get_moving(actor: Creature) -> Iterator[Command]:
    """Out of a hold, and out from under whatever weighs on a wound."""
    if "grabbed" in actor.health.conditions:
        yield EscapeGrab()
    if unhindered_speed(actor) < 3:
        burdens = [stack for slot, stack in enumerate(actor.inventory.pack) if stack and slot in actor.health.wounds]
        if burdens and not unhindered_speed(actor):
            yield Drop(tuple(min(burdens, key=lambda stack: sum(prize(actor.world, each) for each in stack))))
    able = [each for each in marching_with(actor) if _can_lead(each)]
    if able and (vitality(stoutest := max(able, key=vitality)) > vitality(actor) + 3 or actor not in able):
        yield Lead(stoutest.id)
    elif not able and delve_of(actor.world).halt == "blocked":
        yield Bide()


def _back_off(actor: Creature) -> Iterator[Command]:
    """From forbidden ground, unless it is on its way out."""
    ground = forbidden_ground(actor)
    if ground & actor.mask and not _should_leave(actor, marching_with(actor)):
        ways = Ways(actor, careful=False)
        clear = ways.board.floor & ~ways.unknown & ~ground
        yield from _go(ways.to(clear & ~_verge(actor, ground)) or ways.to(clear))
        yield from _tackle(actor, ways, 0.1, shut_in=True)


def _verge(actor: Creature, ground: int) -> int:
    """Where the leader would leave those behind it still on that ground."""
    return actor.board.spread(ground & actor.board.floor, len(marching_with(actor)) - 1)


def _can_lead(creature: Creature) -> bool:
    """It must fit the corridors and open the doors."""
    return not is_misshapen(creature) and unhindered_speed(creature) > 0 and not creature.allegiance.owner


def _senses_danger(actor: Creature) -> bool:
    """Whether anything that the party has heard or seen on this level is not yet accounted for."""
    world = actor.world
    return any(pack.heard and living(world, pack) for pack in packs_on(world, actor.position.level))


def _freshness(party: list[Creature]) -> float:
    return sum(each.health.stamina for each in party) / sum(each.loadout.stamina for each in party)


def _should_leave(actor: Creature, party: list[Creature]) -> bool:
    world = actor.world
    people = [each for each in party if not each.allegiance.owner]
    fallen = any(each.is_crow and each.health.dead for id in delve_of(world).party if (each := world.handles.get(id)))
    hurt = 2 * sum(len(each.health.wounds) >= TOO_MANY_WOUNDS for each in people) >= len(people)
    dying = any(len(each.health.wounds) >= AT_DEATHS_DOOR for each in people)
    weary = world.clock.dungeon_turn > MOST_TURNS or delve_of(world).steps > MOST_STEPS
    return _is_in_the_dark(party) or fallen or hurt or dying or weary or _freshness(people) < WINDED / 2


def _should_rest(actor: Creature, party: list[Creature]) -> bool:
    people = [each for each in party if not each.allegiance.owner]
    if _freshness(people) >= WINDED or delve_of(actor.world).rests >= MOST_RESTS or delve_of(actor.world).due:
        return False
    sound = all(len(each.health.wounds) < TOO_MANY_WOUNDS for each in people)
    return sound and len(gear_with(actor, ["ration"])) >= len(people) and bool(spare_lights(party))


def _delve_on(actor: Creature, party: list[Creature]) -> Iterator[Command]:
    if has_a_hunch(actor):
        yield SearchArea()
    yield from spring_a_trap(actor)
    yield from _hunt(actor, party, NOTICE["asleep"])
    ways = Ways(actor, careful=True)
    yield from _fetch_loot(actor, party, ways)
    yield from _tackle(actor, ways, PLAIN_SAILING)
    if ways.to_the_unknown():
        yield AutoExplore()
    if guarded_riches(actor) or _is_barred_by(actor, guarded_ground(actor)):
        yield from _hunt(actor, party, FAR)
        yield from lure_away(actor)
    yield from _tackle(actor, ways, 0.1 if _freshness(party) > WINDED else 1.5)
    yield from _try_stairs(actor, ways)
    yield from _sneak_past(actor, party)


def _go(path: list[Square] | None) -> Iterator[Command]:
    if path:
        yield March(tuple(path))


def _menace(foes: list[Creature]) -> float:
    """One strong monster is worse than its power in weak ones, and a sleeper is half beaten."""
    return sum((each.body.power + max(each.body.power - 4, 0)) * (1 if each.conscious else 0.7) for each in foes)


def _might(party: list[Creature]) -> float:
    return sum(power_of(each) * min(vitality(each) / HEALTHY_CROW, 1.3) for each in party if not each.allegiance.owner)


def _is_near_a_terror(actor: Creature, square: Square) -> bool:
    """Within earshot of a creature that the party has seen, and could not hope to beat."""
    might = _might(marching_with(actor))
    return any(_menace([each]) > might for each in _those_about(square, _threats_seen(actor)))


def _threats_seen(actor: Creature) -> list[tuple[Creature, Square]]:
    return [(each, at) for each, at in sighted_here(actor) if each.allegiance.side != NEUTRAL]


def _those_about(square: Square, seen: list[tuple[Creature, Square]]) -> list[Creature]:
    """Who would hear a fight there."""
    return [each for each, (x, y) in seen if max(abs(x - square[0]), abs(y - square[1])) <= EARSHOT]


def _hunt(actor: Creature, party: list[Creature], farthest: int) -> Iterator[Command]:
    """It falls on what it can beat, with whatever stands near that."""
    might, seen = _might(party), _threats_seen(actor)
    for quarry, (x, y) in sorted(seen, key=lambda each: distance_to(actor, each[1])):
        if distance_to(actor, (x, y)) > farthest:
            return
        pack = _those_about((x, y), seen)
        if _menace(pack) > DARING * might or ((its := pack_of(quarry)) and its.truce > actor.world.clock.minute):
            continue
        in_sight = foes_in_sight(actor)
        if quarry in in_sight and distance(actor, quarry) <= STRIKING_DISTANCE:
            if all(each in pack or distance(actor, each) > distance(actor, quarry) for each in in_sight):
                yield from topple_a_statue(actor, quarry)
                yield from set_a_trap(actor, quarry)
                yield Ambush()
        else:
            path = Ways(actor, careful=False).to(actor.board.around(x, y, quarry.span, 1) & actor.board.sight(x, y))
            yield from _go(path and path[: max(len(path) - STRIKING_DISTANCE + 1, 1)])


def _sneak_past(actor: Creature, party: list[Creature]) -> Iterator[Command]:
    """When sleepers bar the only way on. It must be soft-footed, and a match for them should they wake."""
    might, seen = _might(party), _threats_seen(actor)
    sleepers = [each for each, at in seen if not each.conscious and _menace(_those_about(at, seen)) <= might]
    if sleepers and 1 - odds(leaders_sneak(party)).t1 >= SOFT_FOOTED:
        ways = Ways(actor, careful=True, passing=sleepers)
        yield from _go(ways.to_the_unknown())
        yield from _try_stairs(actor, ways)


def _fetch_loot(actor: Creature, party: list[Creature], ways: Ways, farthest: int = FAR) -> Iterator[Command]:
    world, goals = actor.world, 0
    for item, at in loot_on(world, actor.position.level):
        known = actor.board.mask(*at) & ~ways.unknown & ~goals
        if known and prize(world, item) >= WORTH_A_WALK and is_worth_taking(party, item):
            goals |= ways.beside(at) if distance_to(actor, at) > 1 else actor.board.mask(*at) & ~actor.mask
    path = ways.to(goals & ~actor.mask) or []
    yield from _go(path if len(path) <= farthest else None)


def _has_too_much_to_lose(actor: Creature) -> bool:
    """A small party with loot in hand, and a way home, does not risk the din of forcing a door."""
    few = sum(not each.allegiance.owner for each in marching_with(actor)) <= SMALL_PARTY
    return few and delve_of(actor.world).coins_found > 0 and way_out(actor) is not None


def _best_approach(actor: Creature, entity: Entity, least: float) -> Approach | None:
    fixture = actor.world.get(entity, Fixture)
    wary = "suspected" in fixture.state and is_concealed(actor.world, entity) and vitality(actor) < HEALTHY_CROW - 3
    wanted = [
        e for e in approaches_of(actor.world, entity) if e.worth >= least and fixture.uses.get(e.name, 0) < MOST_TRIES
    ]
    if actor.world.find(entity, Door) and _has_too_much_to_lose(actor):
        wanted = [each for each in wanted if each.worth >= QUIET_WORTH]
    wanted.sort(key=lambda each: -each.worth)
    if wary or "forbidding" in fixture.state:
        return None
    return next((each for each in wanted if not hindrance(actor, entity, each)), None)


def _is_barred_by(actor: Creature, danger: int) -> bool:
    """Whether the nearest way on, to unseen ground or untried stairs, lies through a danger."""
    ways = Ways(actor, careful=False)
    goals = ways.unknown | actor.board.mask_of(each.at for each in _untried_stairs(actor))
    return bool(danger and danger & actor.board.mask_of(ways.to(goals, past_the_known=True) or []))


def _bars_stairs(actor: Creature, entity: Entity) -> bool:
    """Such a feature is left until the party means to take them."""
    return BARRING in actor.world.get(entity, Fixture).state and stairs_under(actor.world, entity) is not None


def _tackle(actor: Creature, ways: Ways, least: float, shut_in: bool = False) -> Iterator[Command]:
    """Features, the nearest first. A door is left alone while there is open ground to see, or if it hides nothing.

    A party that is `shut_in` tries any door that will not open.
    """
    world, goals = actor.world, 0
    for entity in fixtures_on(world, actor.position.level):
        door = world.find(entity, Door)
        if _bars_stairs(actor, entity):
            continue
        if door and (least >= PLAIN_SAILING or door.open or opens_freely(door)):
            continue
        if not shut_in and only_seems_to_open(world, entity):
            continue
        if is_underfoot_danger(world, entity) and (
            least >= PLAIN_SAILING or not _is_barred_by(actor, known_dangers(actor))
        ):
            continue
        at = squares_under(world, entity)[0]
        if not is_known(world, entity) or (door and not shut_in and not actor.board.around(*at, 1, 1) & ways.unknown):
            continue
        if (approach := _best_approach(actor, entity, least)) and not _is_near_a_terror(actor, at):
            if is_within(actor, entity, approach.reach):
                yield Interact(entity, approach.name)
            else:
                goals |= ways.beside(at) & ~actor.board.mask(*at)
    yield from _go(ways.to(goals & ~actor.mask))


def _untried_stairs(actor: Creature) -> list[Stairway]:
    return [e for e in known_stairs(actor) if e.level == actor.position.level and e not in site_of(actor.world).climbed]


def _unbar(actor: Creature, stairs: Stairway) -> Iterator[Command]:
    """However many tries it takes."""
    if cover := barred_by(actor.world, stairs):
        for approach in sorted(approaches_of(actor.world, cover), key=lambda each: -each.worth):
            if approach.worth:
                yield Interact(cover, approach.name)


def _try_stairs(actor: Creature, ways: Ways) -> Iterator[Command]:
    untried = _untried_stairs(actor)
    if (stairs := stairs_at(actor)) and stairs in untried:
        yield TakeStairs()
        yield from _unbar(actor, stairs)
    yield from _go(ways.to(actor.board.mask_of(each.at for each in untried)))


def _break_out(actor: Creature) -> Iterator[Command]:
    """With no way home known, it takes any risk to find one."""
    ways = Ways(actor, careful=False)
    yield from _go(ways.to_the_unknown())
    yield from _try_stairs(actor, ways)
    yield from _tackle(actor, ways, 0.1, shut_in=True)
    yield Ambush()
    yield SearchArea()
