"""Whole delves played by the AI, and their totals."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from components.delve import DelveSettings, LastDelve
from components.events import Died
from content.counting import counted
from content.library import Homebrew
from content.loading import restore_library
from content.vocabulary.words import decode_word, encode_word
from game.delving import start_delve
from game.lab.batch import Trial, Workers
from game.lab.fights import grave_of
from game.lab.findings import Bars, Case, Closeup, Findings, Showing, Table
from game.lab.hiring import gear_owed
from game.lab.intervals import Sum, rate
from game.lab.simulation import graveyards
from game.setup.entries import side_text
from game.setup.schema import Entry
from maps.mapfile import MapFile
from systems.ai.player import decide
from systems.delve.party import delve_of
from systems.delve.progress import rooms_entered
from systems.engine import advance, resolve
from systems.inventory.items import worth_of
from systems.inventory.slots import carried
from systems.world import World

MOST_ACTIONS = 2_500  # a delve that takes more has stalled
OUTCOMES = ("returned", "wiped", "stalled")
A_DEATH = "A crow's death"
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
    seed: int
    outcome: str
    deaths: int
    loot_gc: int
    dungeon_turns: int
    rooms: int
    hireling_died: bool
    gear_owed_gc: int  # of the hireling's, if it died
    graves: list[tuple[int, int, bool]]  # as of a fight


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
    graves = []
    for _ in range(MOST_ACTIONS):
        if (action := advance(world)) is None:
            break
        resolve(world, action, decide)
        for event in world.events:
            if type(event) is Died and (grave := grave_of(world, event)):
                graves.append(grave)
        world.events.clear()
    deaths = sum(each.is_crow and each.health.dead for each in party)
    hireling_died = bool(expedition.hireling) and party[-1].health.dead
    owed = gear_owed(world, kit, [each for each in party if not each.health.dead]) if hireling_died else 0
    losses = hireling_died, owed, graves
    if last := world.single(LastDelve):
        return DelveResult(seed, last.ending, deaths, last.loot_gc, last.dungeon_turns, last.rooms, *losses)
    return DelveResult(seed, "stalled", deaths, 0, world.clock.dungeon_turn, rooms_entered(world)[0], *losses)


@lru_cache(maxsize=4)
def _decoded(encoded: bytes) -> Expedition:
    return msgspec.json.decode(encoded, type=Expedition, dec_hook=decode_word)


def _play(encoded: bytes, seed: int) -> DelveResult:
    return play_delve(_decoded(encoded), seed)


def delves_of(expedition: Expedition) -> Trial[DelveResult]:
    return partial(_play, msgspec.json.encode(expedition, enc_hook=encode_word))


def delves_closeup(expedition: Expedition, results: Sequence[DelveResult]) -> Closeup:
    """Delves are ranked by deaths, and then by loot. Generated dungeons share no map."""
    ranked = sorted(results, key=lambda each: (each.deaths, -each.loot_gc))
    chosen = {"typical": ranked[len(ranked) // 2], "best": ranked[0], "worst": ranked[-1]} if ranked else {}
    showings = {
        name: Showing(
            f"{each.outcome}, {counted(each.rooms, 'room')}, {counted(each.deaths, 'death')}, {each.loot_gc:,} gc",
            partial(set_out, expedition, each.seed),
        )
        for name, each in chosen.items()
    }
    graves = Counter(grave for each in results for grave in each.graves)
    return Closeup(graveyards(expedition.map, graves) if expedition.map else [], showings)


def delve_figures(expedition: Expedition, workers: Workers, seed: int, count: int) -> dict[str, Any]:
    results, sums = list(workers.run(delves_of(expedition), seed, count)), {name: Sum() for name in MEANS}
    outcomes, deadly = Counter(each.outcome for each in results), sum(each.deaths > 0 for each in results)
    for result in results:
        for name, total in sums.items():
            total.add(getattr(result, name))
    played = outcomes.total()
    rates = {"outcomes": {name: rate(outcomes[name], played) for name in OUTCOMES}, "any_death": rate(deadly, played)}
    means = {name: total.amount() for name, total in sums.items()}
    return {"delves": played, **rates, **means, "closeup": partial(delves_closeup, expedition, results)}


def expedition_line(expedition: Expedition, delves: int, seed: int) -> str:
    map_, theme, danger = expedition.map, expedition.theme, expedition.danger
    where = (map_.name or "the map") if map_ else f"generated dungeons of {expedition.rooms} rooms"
    where += f", theme {theme}" * bool(theme) + f", danger {danger}" * (danger > 1 or not map_)
    return f"{counted(delves, 'delve')} into {where}; seed {seed}."


def delve_findings(expedition: Expedition, figures: dict[str, Any], seed: int) -> Findings:
    rates = [*((name.title(), each) for name, each in figures["outcomes"].items()), (A_DEATH, figures["any_death"])]
    means = [(title, f"{figures[name]}") for name, title in MEANS.items()]
    case = Case("The delves behind these figures", figures.pop("closeup"))
    return Findings(
        side_text(expedition.party, expedition.homebrew),
        [expedition_line(expedition, figures["delves"], seed)],
        {"seed": seed} | figures,
        [{"seed": seed} | figures],
        [Table("", ("For the party", "Estimate (95% interval)"), [*rates, *means])],
        [Bars("How the delve ends", rates)],
        cases=[case],
    )
