"""Stairs, and the hatches and flues that bar them."""

from components.base import NOBODY, Entity
from components.delve import Fixture, Stairway
from systems.delve.party import site_of
from systems.world import World

BARRING = "barring"  # the state of a feature that keeps the stairs on its square from being simply taken


def barred_by(world: World, stairs: Stairway) -> Entity:
    for entity, fixture in world.all(Fixture):
        if fixture.spec.at == stairs.at and fixture.level == stairs.level and BARRING in fixture.state:
            return entity
    return NOBODY


def is_covered(world: World, stairs: Stairway) -> bool:
    """By something that has yet to be found."""
    cover = barred_by(world, stairs)
    return bool(cover) and "hidden" in world.get(cover, Fixture).state


def open_stairs(world: World, level: int) -> list[Stairway]:
    return [each for each in site_of(world).stairs if each.level == level and not barred_by(world, each)]


def stairs_under(world: World, entity: Entity) -> Stairway | None:
    fixture = world.get(entity, Fixture)
    return next((e for e in site_of(world).stairs if (e.level, e.at) == (fixture.level, fixture.spec.at)), None)


def mark_exits(world: World, level: int) -> None:
    """Where one who runs from a fight can get away."""
    world.levels[level].exits = [*site_of(world).ways_out[level], *(each.at for each in open_stairs(world, level))]
