"""Taking the party from one level to another."""

from collections.abc import Iterable

from components.base import NOBODY, Resolution
from components.delve import Stairway
from components.delve_commands import TakeStairs
from components.delve_events import PlaceEntered, StairsTaken
from maps.grid import Square
from systems.commands import Rule, governs
from systems.creation.deploying import deploy
from systems.creature import Creature
from systems.delve.contact import look_out
from systems.delve.fixtures import send
from systems.delve.marching import immobility
from systems.delve.party import marching_with, site_of
from systems.delve.pressure import note_room, spend_minutes
from systems.delve.stairways import barred_by
from systems.delve.wayfinding import stairs_at


def relocate(party: list[Creature], level: int, square: Square) -> None:
    world, site = party[0].world, site_of(party[0].world)
    deploy(party, [square], level)
    if level and (key := f"level {level}") not in site.entered:
        site.entered.append(key)
        world.emit(PlaceEntered(NOBODY, world.levels[level].name, site.texts[level]))


def go_by(stairs: Stairway, party: list[Creature]) -> Resolution[None]:
    """What bars the far end is told that the party has come through it."""
    world, site = party[0].world, site_of(party[0].world)
    back = [each for each in site.stairs if (each.to_level, each.to) == (stairs.level, stairs.at)]
    site.climbed += [each for each in (stairs, *back) if each not in site.climbed]
    world.emit(StairsTaken(party[0].id, stairs.to_level > stairs.level))
    relocate(party, stairs.to_level, stairs.to)
    for cover in filter(None, (barred_by(world, each) for each in back)):
        yield from send(party[0], cover, "emerged")


def take_stairs(actor: Creature) -> Resolution[None]:
    world, stairs = actor.world, stairs_at(actor)
    assert stairs
    yield from go_by(stairs, marching_with(actor))
    yield from spend_minutes(world, 1)
    yield from note_room(actor)
    yield from look_out(world)


@governs(TakeStairs)
class TakeStairsRule(Rule[TakeStairs]):
    phases = ("explore",)

    def offers(self, actor: Creature) -> Iterable[TakeStairs]:
        return [TakeStairs()] if (stairs := stairs_at(actor)) and not barred_by(actor.world, stairs) else []

    def refusal(self, actor: Creature, command: TakeStairs) -> str | None:
        if (stairs := stairs_at(actor)) is None:
            return "no_stairs"
        return "stairs_barred" if barred_by(actor.world, stairs) else immobility(actor)

    def perform(self, actor: Creature, command: TakeStairs) -> Resolution[None]:
        return take_stairs(actor)
