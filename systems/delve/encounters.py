"""Encounter checks, their warning signs, and the wanderers that come."""

from components.base import NOBODY, Resolution
from components.creature import PARTY
from components.delve import Delve, Site
from components.delve_events import EncounterChecked, SignGiven, WanderersCame
from content.schema.dungeon import EncounterTable, EncounterTables, PerilRule, Room
from maps.grid import Square
from systems.awareness import noise_made
from systems.clock import AT_ONCE, POINTS_A_DUNGEON_TURN, dungeon_turn_ended
from systems.combat.fight import join_fight
from systems.creature import Creature
from systems.delve.contact import look_out, roam
from systems.delve.packs import living, make_pack, send_on, set_down
from systems.delve.party import crows_worth, delve_of, halt, members, place_key, room_at, site_of
from systems.delve.wardens import is_under_escort
from systems.dice import roll, throw
from systems.effects.context import Context
from systems.effects.registry import passes
from systems.perception import memory_of
from systems.space import standing_in
from systems.tables import roll_numbers
from systems.world import World

CROWDED, DISORDER = 20, 5
PRINTED_PARTY = 4
SCALED_SHARE = 0.7  # of the printed power, which is meant to be run from
MOST_FOR_EACH = 2.2  # power, for each new crow
NEAREST, FARTHEST = 5, 9  # steps from the party at which wanderers appear


def encounter_number(world: World) -> int:
    """0 where nothing wanders."""
    site, party = site_of(world), members(world)
    if not site.dungeon.encounters or not party or is_under_escort(party[0]):
        return 0
    level, room = party[0].position.level, room_at(site, party[0].position.level, party[0].square)
    crowded = sum(each.position.level == level and each.allegiance.side != PARTY for each in world.creatures) > CROWDED
    lowered = site.peril + (room.peril if room else 0) + crowded + (delve_of(world).disorder >= DISORDER)
    lowered += sum(rule.peril for rule in site.dungeon.perils if _holds(rule, party, room))
    return min(max(site.dungeon.encounter_number - lowered, 1), AT_ONCE)


def _holds(rule: PerilRule, party: list[Creature], room: Room | None) -> bool:
    count = sum(passes(rule.if_, Context(each, each)) for each in party)
    return count >= max(rule.share * len(party), 1) and not (room and room.name in rule.except_in)


def _table(world: World) -> EncounterTable:
    tables = world.library.table("dungeon_encounters", EncounterTables)
    return tables[world.generation.pick(site_of(world).dungeon.encounters)]


def check_for_encounter(world: World, number: int = 0, turn_over: bool = False, loud: bool = False) -> Resolution[None]:
    """A 10 brings them at once. Any other hit gives a sign, and they come in the next dungeon turn."""
    if not encounter_number(world):
        return
    delve, number = delve_of(world), number or encounter_number(world)
    (die,) = yield from throw(world, 1, 10, "encounter_check")
    world.emit(EncounterChecked(NOBODY, die, number, loud))
    if die == AT_ONCE:
        delve.due.append(world.clock.minute)
    elif die >= number:
        spent = world.clock.points if world.clock.points_end_turns else 0
        turn_left = (0 if turn_over else POINTS_A_DUNGEON_TURN) - spent
        delve.due.append(world.clock.minute + turn_left + (yield from roll(world, 3, 10, "encounter_delay")))
        delve.wary = True
        world.emit(SignGiven(NOBODY, world.generation.pick(_table(world).signs)))
        halt(world, "sign")


@dungeon_turn_ended.connect
def _check_as_the_turn_ends(world: World) -> Resolution[None] | None:
    if (delve := world.single(Delve)) is None:
        return None
    delve.checked, delve.wary = [], bool(delve.due)
    if not world.clock.points_end_turns:  # such a turn can end with minutes to spare
        delve.due = [world.clock.minute for _ in delve.due]
    return check_for_encounter(world, turn_over=True)


@noise_made.connect_with(Delve)
def _check_for_a_long_noise(
    world: World, level: int, squares: list[Square], hearers: list[Creature], long: bool
) -> Resolution[None] | None:
    """Once a dungeon turn in any one place."""
    if not long or (delve := world.single(Delve)) is None:
        return None
    if (place := place_key(site_of(world), level, squares[0])) in delve.checked:
        return None
    delve.checked.append(place)
    return check_for_encounter(world, loud=True)


def roll_wanderers(world: World, site: Site, party: list[Creature], printed: bool) -> list[str]:
    """The ids of the creatures, strongest first. Scaled, whatever is too much for the party gives way to the least."""
    table, cards, dice = _table(world), world.library.creatures, world.generation
    rolled = roll_numbers(dice.pick(table.rows), dice)
    if printed or not rolled:
        return rolled
    crows = crows_worth(party) * (1 + (site.danger - 1) / 4)
    budget = min(sum(cards[id].power for id in rolled) * SCALED_SHARE / PRINTED_PARTY, MOST_FOR_EACH) * crows
    least = min((each.creature for row in table.rows for each in row), key=lambda id: cards[id].power)
    return within_budget(world, [*rolled * 3, *[least] * len(rolled)], budget) or [least]


def within_budget(world: World, ids: list[str], budget: float) -> list[str]:
    """Each creature in turn, if there is power left for it."""
    chosen = []
    for id in ids:
        if (power := max(world.library.creatures[id].power, 1)) <= budget:
            chosen.append(id)
            budget -= power
    return chosen


def _way_in(quarry: Creature) -> Square | None:
    """Somewhere a few steps off, and out of sight if it can be. None if the party has shut itself in."""
    world, level = quarry.world, quarry.position.level
    board = world.board(level, doors_opened=True)
    rings = board.flood(*quarry.square, 3 * FARTHEST, cliffs=True)
    room = room_at(site_of(world), level, quarry.square)
    if room and rings[-1].bit_count() <= (room.size[0] + 2) * (room.size[1] + 2) and rings[-1] == rings[-2]:
        if not rings[-1] & board.mask_of(world.levels[level].exits):
            return None
    free = board.floor & quarry.board.floor
    for each in standing_in(world, level, rings[-1]):
        free &= ~each.mask
    beyond = free & ~rings[NEAREST - 1]
    choices = (rings[FARTHEST] & beyond & ~quarry.view(), rings[FARTHEST] & beyond, rings[-1] & free)
    return next((world.generation.pick(board.squares(each)) for each in choices if each), None)


def arrive(world: World, at: Square | None = None) -> Resolution[bool]:
    """Wanderers come for the party, and join any fight that is on. False if its barricades keep them out."""
    delve, party = delve_of(world), members(world)
    if not party or not site_of(world).dungeon.encounters:
        return False
    quarry, square = party[0], at or _way_in(party[0])
    wanderers = roll_wanderers(world, site_of(world), party, delve.settings.printed_encounters) if square else []
    world.emit(WanderersCame(NOBODY, barred_out=not wanderers))
    halt(world, "wanderers")
    if not square or not wanderers:
        return False
    pack = make_pack(world, [(id, "") for id in wanderers], quarry.position.level, square)
    pack.wandering = True
    set_down(world, pack, "alert")
    if world.fight:
        for creature in living(world, pack):
            join_fight(creature)
            memory_of(world, creature.allegiance.group).last_seen[quarry.id] = quarry.square
    else:
        send_on(world, pack, "hunt", quarry.square)
        yield from roam(world, 2 * FARTHEST)
        yield from look_out(world)  # in a cramped place they may have come with no step to take
    return True


def take_queued(world: World) -> bool:
    """Whether wanderers were on their way. They no longer are."""
    due, delve_of(world).due = delve_of(world).due, []
    return bool(due)


def bring_on_the_due(world: World) -> Resolution[None]:
    delve = delve_of(world)
    if delve.due and min(delve.due) <= world.clock.minute:
        delve.due.remove(min(delve.due))
        yield from arrive(world)
