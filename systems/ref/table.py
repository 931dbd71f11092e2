"""The table's own phase, and the one rule that all rulings share."""

from collections.abc import Callable
from typing import Any, TypeVar

from components.base import Command, Resolution
from components.creature import NEUTRAL, PARTY, Allegiance, Body
from components.decisions import Act
from components.game import Outcome
from components.ref import RefTable, Ruling
from maps.mapfile import MapFile
from systems.combat.fight import fight_ended
from systems.commands import ANYWHERE, RULES, Rule, command_done, perform
from systems.creation.bodies import embody
from systems.creature import Creature
from systems.delve.party import party_of
from systems.inventory.packing import light_the_way
from systems.light import carries_light
from systems.map_memory import look_around
from systems.movement.stepping import stepped
from systems.perception import memory_of
from systems.phases import phase
from systems.world import TABLE, World

R = TypeVar("R", bound=Ruling)
Deed = Callable[[World, R], Resolution[None] | None]


def lay_table(world: World, map_: MapFile) -> None:
    """Puts a staged world in the Ref's hands. Every die is asked for, so that any may be typed."""
    ref = embody(world, Body("The Ref", 1, type="object"), Allegiance(NEUTRAL, NEUTRAL, played=True))
    world.add(TABLE, RefTable(ref.id, map_))
    world.dice.typed, world.clock.points_end_turns = True, False
    memory_of(world, PARTY).explored = {}
    for creature in world.creatures:
        creature.allegiance.played = True


def table_of(world: World) -> RefTable:
    return world.get(TABLE, RefTable)


def targets_of(world: World, command: Command) -> list[Creature]:
    return [world.handles[entity] for entity in command.targets]


def light_up(world: World) -> None:
    """A party that comes into the dark with no light gets its torches out."""
    party = party_of(world)
    if not world.fight and not any(map(carries_light, party)):
        light_the_way(each for each in party if each.conscious and world.levels[each.position.level].light == "dark")


def take_in_the_view(world: World) -> None:
    if table_of(world).remembering:
        for member in party_of(world):
            look_around(member)


@phase("table", RefTable, depth=0)
def await_the_ref(world: World) -> Resolution[None]:
    ref = world.handles[table_of(world).ref]
    yield from perform(ref, (yield Act(ref.id)))


@fight_ended.connect_with(RefTable)
def _regather(world: World, outcome: Outcome) -> None:
    """Those of the party who fled are back where they left."""
    if world.single(RefTable):
        for creature in world.handles.values():
            if creature.allegiance.side == PARTY:
                creature.allegiance.gone = ""
        world.regroup()
        take_in_the_view(world)


class Overrule(Rule[Any]):
    """Whoever is being asked to act gives the command, but has no part in it."""

    phases = ANYWHERE

    def __init__(self, deed: Deed[Any], objection: Callable[[World, Any], str | None] | None) -> None:
        self._deed, self._objection = deed, objection

    def refusal(self, actor: Creature, command: Ruling) -> str | None:
        world = actor.world
        if not world.single(RefTable):
            return "not_now"
        if not all(entity in world.handles for entity in command.targets):
            return "no_such_target"
        if command.level not in world.levels or (
            command.at and not world.levels[command.level].terrain.holds(*command.at)
        ):
            return "off_the_map"
        return self._objection(world, command) if self._objection else None

    def perform(self, actor: Creature, command: Ruling) -> Resolution[None] | None:
        return self._deed(actor.world, command)


def ruling(kind: type[R], unless: Callable[[World, R], str | None] | None = None) -> Callable[[Deed[R]], Deed[R]]:
    """Registers what a ruling does. `unless` gives the reason when it makes no sense."""

    def enter(deed: Deed[R]) -> Deed[R]:
        RULES[kind] = Overrule(deed, unless)
        return deed

    return enter


def square_of(command: Command) -> tuple[int, int]:
    assert command.at is not None
    return command.at


def needs_floor(world: World, command: Ruling) -> str | None:
    return (
        "in_a_wall"
        if not world.open_plan(command.level).floor & world.board(command.level).mask(*square_of(command))
        else None
    )


@stepped.connect_with(RefTable)
def _look_as_it_goes(mover: Creature, how: str) -> None:
    if mover.world.single(RefTable):
        take_in_the_view(mover.world)


@command_done.connect_with(RefTable)
def _look_afterwards(actor: Creature, command: Command) -> None:
    _look_as_it_goes(actor, "")
