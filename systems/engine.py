"""The engine's front door: make a world, advance it an action at a time, and answer what it asks."""

from collections.abc import Callable
from functools import cache
from typing import TypeVar

import systems
from components.base import Answer, Decision, Resolution
from components.catalogue import import_all
from components.game import Clock, Dice
from content.library import Library
from systems.combat.fight import advance_fight
from systems.phases import present_phase
from systems.snapshot import restore
from systems.world import World

T = TypeVar("T")
Player = Callable[[World, Decision], Answer]


@cache
def load_rules() -> None:
    """Rules, steps and listeners register themselves as their modules are imported."""
    import_all(systems)


def new_world(library: Library, seed: int) -> World:
    load_rules()
    world = World(library)
    world.create(Dice(seed), Clock())
    return world


def restored_world(library: Library, data: bytes) -> World:
    load_rules()
    world = World(library)
    restore(world, data)
    return world


def advance(world: World) -> Resolution[None] | None:
    """The next action, or None once the game is over. Between two of these, no generator is alive."""
    world.steps_run = world.trigger_depth = 0
    phase = present_phase(world)
    return phase.advance(world) if phase else None


def resolve(world: World, resolution: Resolution[T], player: Player, answer: Answer = None) -> T:
    """Runs a rule to its end, with one player answering for everybody. One that is under way needs its answer."""
    send = resolution.send
    try:
        while True:
            answer = player(world, send(answer))
    except StopIteration as finished:
        result: T = finished.value
        return result


def play_out(world: World, player: Player) -> None:
    """Until the game is over. Nobody will save between actions, so a fight need not pause after each command."""
    while action := advance_fight(world, pausing=False) if world.fight else advance(world):
        resolve(world, action, player)
