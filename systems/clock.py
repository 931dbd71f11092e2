"""The dungeon-turn clock, which runs on points of activity."""

from components.base import NOBODY, Resolution
from components.events import DungeonTurnEnded
from components.site import Light
from systems.conditions import END_WITH_THE_DUNGEON_TURN, cure
from systems.creature import Creature
from systems.dice import roll
from systems.effects.hooks import fire_for
from systems.inventory.usage import burns_down, roll_usage
from systems.lasting import count_down_rounds, expire_combat_timers, expire_due, roll_durations
from systems.signals import Signal
from systems.world import World
from systems.wounds import take_wounds

AT_ONCE = 10  # the face of an encounter die that brings them with no warning
POINTS_A_DUNGEON_TURN = 30
POINTS_A_ROUND = 2
ROUNDS_A_POINT = 10  # outside a fight, what lasts some rounds is soon over

time_passed: Signal[World] = Signal()
dungeon_turn_ended: Signal[World] = Signal()  # the moment for the encounter check


def pass_time(world: World, points: int) -> Resolution[None]:
    """A point is a minute."""
    clock = world.clock
    clock.minute += points
    clock.points += points
    if world.fight is None:
        yield from expire_combat_timers(world)
        yield from count_down_rounds(world, points * ROUNDS_A_POINT)
    while clock.points_end_turns and clock.points >= POINTS_A_DUNGEON_TURN:
        yield from end_dungeon_turn(world, clock.points - POINTS_A_DUNGEON_TURN)
    yield from time_passed.send(world)


def end_dungeon_turn(world: World, points_over: int = 0) -> Resolution[None]:
    world.clock.points = points_over
    world.emit(DungeonTurnEnded(NOBODY, world.clock.dungeon_turn))
    yield from burn_down(world)
    yield from wear_off(world)
    yield from dungeon_turn_ended.send(world)
    yield from start_dungeon_turn(world)


def start_dungeon_turn(world: World) -> Resolution[None]:
    world.clock.dungeon_turn += 1
    for creature in _living(world):
        yield from fire_for("dungeon_turn_start", creature)


def burn_down(world: World) -> Resolution[None]:
    """Clashing magic items wound their wearer; then lights and lasting effects roll their usage dice."""
    for creature in _living(world):
        for items in list(creature.inventory.worn.values()):
            if len(items) > 1:
                wounds = yield from roll(world, 1, 6, "clashing_magic", creature.id)
                yield from take_wounds(creature, wounds, "clashing_magic")
    for entity, _ in world.all(Light):
        if burns_down(world, entity):
            yield from roll_usage(world, entity)
    yield from roll_durations(world)


def wear_off(world: World) -> Resolution[None]:
    """What lasts a dungeon turn ends, and the knocked-out come round."""
    for creature in _living(world):
        yield from fire_for("dungeon_turn_end", creature)
        if world.fight is None:
            creature.ties.assist = 0
        for condition in END_WITH_THE_DUNGEON_TURN:
            cure(creature, condition)
        if creature.health.knocked_out:
            cure(creature, "unconscious")
    yield from expire_due(world, "dungeon_turn")


def _living(world: World) -> list[Creature]:
    return [creature for creature in world.handles.values() if not creature.health.dead]
