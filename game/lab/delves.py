"""Whole delves played by the AI, and their totals."""

from collections import Counter
from functools import lru_cache, partial
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from components.delve import DelveSettings, LastDelve
from content.library import Homebrew
from content.loading import restore_library
from content.vocabulary.words import decode_word, encode_word
from game.delving import start_delve
from game.lab.batch import Trial, Workers
from game.lab.findings import Bars, Findings, Table
from game.lab.hiring import gear_owed
from game.lab.intervals import Sum, rate
from game.setup.entries import side_text
from game.setup.schema import Entry
from maps.mapfile import MapFile
from systems.ai.player import decide
from systems.delve.party import delve_of
from systems.engine import advance, resolve
from systems.inventory.items import worth_of
from systems.inventory.slots import carried
from systems.world import World

MOST_ACTIONS = 2_500  # a delve that takes more has stalled
OUTCOMES = ("returned", "wiped", "stalled")
MEANS = {"deaths": "Crow deaths", "loot_gc": "Loot in gc", "dungeon_turns": "Dungeon turns", "rooms": "Rooms"}


class Expedition(Struct, frozen=True):
    """With no map, each delve has a dungeon generated from its seed."""

    party: tuple[Entry, ...]
    map: MapFile | None = None
    homebrew: Homebrew = ()
    theme: str = ""
    danger: int = 1
    rooms: int = 12
    settings: DelveSettings = DelveSettings()
    creature: str = ""  # in place of each that is keyed in the dungeon
    hireling: str = ""  # who comes along without the dungeon growing to match


class DelveResult(NamedTuple):
    outcome: str
    deaths: int
    loot_gc: int
    dungeon_turns: int
    rooms: int
    hireling_died: bool
    gear_owed_gc: int = 0  # of the hireling's, if it died


def set_out(expedition: Expedition, seed: int, played: bool = False) -> World:
    return start_delve(
        restore_library(expedition.homebrew),
        seed,
        expedition.party,
        expedition.map,
        expedition.settings,
        played,
        extra=[Entry(creature=expedition.hireling)] if expedition.hireling else [],
        theme=expedition.theme,
        danger=expedition.danger,
        rooms=expedition.rooms,
        inhabitant=expedition.creature,
    )


def play_delve(expedition: Expedition, seed: int) -> DelveResult:
    world = set_out(expedition, seed)
    delve = delve_of(world)
    party = [world.handles[each] for each in delve.party]
    kit = [(item, worth_of(world, item)) for item in carried(party[-1])] if expedition.hireling else []
    for _ in range(MOST_ACTIONS):
        if (action := advance(world)) is None:
            break
        resolve(world, action, decide)
        world.events.clear()
    deaths = sum(each.is_crow and each.health.dead for each in party)
    hireling_died = bool(expedition.hireling) and party[-1].health.dead
    owed = gear_owed(world, kit, [each for each in party if not each.health.dead]) if hireling_died else 0
    if last := world.single(LastDelve):
        return DelveResult(last.ending, deaths, last.loot_gc, last.dungeon_turns, last.rooms, hireling_died, owed)
    return DelveResult("stalled", deaths, 0, world.clock.dungeon_turn, delve.rooms, hireling_died, owed)


@lru_cache(maxsize=4)
def _decoded(encoded: bytes) -> Expedition:
    return msgspec.json.decode(encoded, type=Expedition, dec_hook=decode_word)


def _play(encoded: bytes, seed: int) -> DelveResult:
    return play_delve(_decoded(encoded), seed)


def delves_of(expedition: Expedition) -> Trial[DelveResult]:
    return partial(_play, msgspec.json.encode(expedition, enc_hook=encode_word))


def delve_figures(expedition: Expedition, workers: Workers, seed: int, count: int) -> dict[str, Any]:
    outcomes, deadly, sums = Counter[str](), 0, {name: Sum() for name in MEANS}
    for result in workers.run(delves_of(expedition), seed, count):
        outcomes[result.outcome] += 1
        deadly += result.deaths > 0
        for name, total in sums.items():
            total.add(getattr(result, name))
    played = outcomes.total()
    rates = {"outcomes": {name: rate(outcomes[name], played) for name in OUTCOMES}, "any_death": rate(deadly, played)}
    return {"delves": played} | rates | {name: total.amount() for name, total in sums.items()}


def expedition_line(expedition: Expedition, delves: int, seed: int) -> str:
    generated = f"generated dungeons of {expedition.rooms} rooms, danger {expedition.danger}"
    where = (expedition.map.name or "the map") if expedition.map else generated
    return f"{delves:,} delves into {where}; seed {seed}."


def delve_findings(expedition: Expedition, figures: dict[str, Any], seed: int) -> Findings:
    rates = [*((name.title(), each) for name, each in figures["outcomes"].items()), ("A death", figures["any_death"])]
    means = [(title, f"{figures[name]}") for name, title in MEANS.items()]
    return Findings(
        side_text(expedition.party),
        [expedition_line(expedition, figures["delves"], seed)],
        {"seed": seed} | figures,
        [{"seed": seed} | figures],
        [Table("", ("For the party", "Estimate (95% interval)"), [*rates, *means])],
        [Bars("How the delve ends", rates)],
    )
