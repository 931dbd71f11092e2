"""Rolling on the game's tables, and staging what comes up."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from components import ref as r
from components.base import Entity, Resolution
from components.creature import FOES
from content.library import Library
from content.schema.dungeon import EncounterTable, EncounterTables, Rarity
from content.schema.travel import Band, Meetings, Scene, TravelTable
from content.schema.village import NameLists
from systems.delve.treasure import roll_find
from systems.dice import roll
from systems.effects.context import Context
from systems.inventory.carrying import lay
from systems.magic.backlash import suffer_backlash
from systems.ref.casting import bring_on, has_room_for
from systems.ref.table import ruling, square_of, table_of, targets_of
from systems.tables import roll_band, roll_numbers, row_for
from systems.village.tables import village_events
from systems.world import World


class Result(NamedTuple):
    text: str = ""
    creatures: Sequence[str] = ()
    item: Entity | None = None


class Rollable(NamedTuple):
    roll: Callable[[World], Result]
    staged: bool = False  # it needs a square


def _wanderers(table: EncounterTable, world: World) -> Result:
    return Result(creatures=roll_numbers(world.generation.pick(table.rows), world.generation))


def _animals(bands: Sequence[Band], world: World) -> Result:
    return Result(creatures=roll_band(bands, world.generation))


def _treasure(rarity: Rarity, world: World) -> Result:
    return Result(item=roll_find(world, rarity))


def _scene(scenes: Iterable[Scene], world: World) -> Result:
    return Result(row_for(world.generation.die(100), [each for each in scenes if each.up_to]).text)


def _one_of(texts: Sequence[str], world: World) -> Result:
    return Result(world.generation.pick(texts))


def _village_event(world: World) -> Result:
    event = row_for(world.generation.die(10), list(village_events(world.library).values()))
    return Result(f"{event.name}. {event.text.format('institution')}")


def _miasma(travel: TravelTable, world: World) -> Result:
    effect = row_for(world.generation.die(10), travel.miasma).effect
    return Result(f"{effect.lasting}. {effect.text}")


def rollable_tables(library: Library) -> dict[str, Rollable]:
    """By `kind/which`. Encounters are as printed, and dice that would add Prosperity or cruelty add nothing."""
    meetings, travel = library.table("meetings", Meetings), library.table("travel", TravelTable)
    encounters, names = library.table("dungeon_encounters", EncounterTables), library.table("village_names", NameLists)
    by_the_face = [next(kind for kind, top in meetings.kinds.items() if face <= top) for face in range(1, 101)]
    weathers = {id: f"{weather.name}. {weather.text}" for id, weather in travel.weather.items()}
    return {
        **{f"wanderers/{id}": Rollable(partial(_wanderers, table), True) for id, table in encounters.items()},
        "treasure/minor": Rollable(partial(_treasure, "minor"), True),
        "treasure/major": Rollable(partial(_treasure, "major"), True),
        **{f"animals/{id}": Rollable(partial(_animals, bands), True) for id, bands in meetings.animals.items()},
        **{f"signs/{id}": Rollable(partial(_one_of, table.signs)) for id, table in encounters.items()},
        "travel/encounter": Rollable(partial(_one_of, by_the_face)),
        **{f"meeting/{id}": Rollable(partial(_scene, scenes.values())) for id, scenes in meetings.scenes.items()},
        **{
            f"weather/{id}": Rollable(partial(_one_of, [weathers[e] for e in two]))
            for id, two in travel.climates.items()
        },
        "travel/miasma": Rollable(partial(_miasma, travel)),
        "village/event": Rollable(_village_event),
        "village/name": Rollable(partial(_one_of, names.people)),
        "village/feature": Rollable(partial(_one_of, names.features)),
    }


@ruling(r.RefRollTable)
def roll_on_a_table(world: World, command: r.RefRollTable) -> None:
    result, staged = rollable_tables(world.library)[command.table].roll(world), []
    for card in result.creatures:
        if has_room_for(world, card, command.level):
            staged.append(bring_on(world, r.RefAdd(card, FOES, at=command.at, level=command.level)).id)
    if result.item:
        lay(world, result.item, command.level, square_of(command))
        staged.append(result.item)
    world.emit(r.RefRolled(table_of(world).ref, command.table, result.text, tuple(staged)))


@ruling(r.RefBacklash)
def backlash(world: World, command: r.RefBacklash) -> Resolution[None]:
    for caster in targets_of(world, command):
        yield from suffer_backlash(Context(caster))


@ruling(r.RefRollDice)
def roll_dice(world: World, command: r.RefRollDice) -> Resolution[None]:
    yield from roll(world, command.count, command.sides, "roll", table_of(world).ref)
