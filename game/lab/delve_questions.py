"""`sweep --delve` and `hire --delve`: the lab's questions, asked of whole delves."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from components.creature import FOES
from content.errors import InputError
from game.lab.batch import Trial, Workers
from game.lab.delves import (
    A_DEATH,
    MEANS,
    DelveResult,
    Expedition,
    delve_figures,
    delves_closeup,
    delves_of,
    expedition_line,
    set_out,
)
from game.lab.findings import Bars, Findings, Table
from game.lab.hiring import Outing, Venture
from game.lab.sweeping import Point, Row, flat_rows, idle_keys, label_of, points_of, remarks_on, take_cases
from game.lab.variations import Axis
from game.setup.entries import side_text
from game.setup.schema import Entry, Scenario
from maps.mapfile import MapFile

GENERATED = MapFile(grid=".")


def _outing(trial: Trial[DelveResult], seed: int) -> Outing:
    result = trial(seed)
    return Outing(result.deaths, result.loot_gc, result.hireling_died, result.gear_owed_gc, result)


def delve_venture(expedition: Expedition, hireling: str | None) -> Venture:
    joined = replace(expedition, hireling=hireling or "")
    return Venture(partial(_outing, delves_of(joined)), partial(delves_closeup, joined))


def delve_points(expedition: Expedition, axes: Sequence[Axis]) -> list[Point]:
    """An expedition is varied as a scenario whose one foe, if it has one, restocks the dungeon."""
    for axis in axes:
        if axis.path[0] == "light" or (FOES in axis.path[:2] and axis.path[-1] != "creature"):
            raise InputError("with --delve, vary the party, the map, the creature or a card", f"--vary {axis.name}")
    foes = (Entry(),) if any(axis.path[0] == FOES for axis in axes) else ()
    map_ = expedition.map or GENERATED
    return points_of(Scenario(map=map_, party=expedition.party, foes=foes, homebrew=expedition.homebrew), axes)


def delve_row(point: Scenario, expedition: Expedition, workers: Workers, seed: int, delves: int) -> list[Row]:
    varied = replace(
        expedition,
        party=tuple(replace(entry, tactics=entry.tactics or point.tactics.party) for entry in point.party),
        map=None if point.map == GENERATED else point.map,
        homebrew=point.homebrew,
        creature=next((entry.creature for entry in point.foes), None) or "",
    )
    set_out(varied, 0)
    return [delve_figures(varied, workers, seed, delves)]


def delve_sweep_findings(expedition: Expedition, rows: list[Row], seed: int, delves: int) -> Findings:
    played = [row for row in rows if "skipped" not in row]
    names = [*rows[0]["values"]] if rows else []
    cases = take_cases(played, names)
    shown = [
        [*label_of(row), row["outcomes"]["returned"], row["any_death"], *(f"{row[name].mean:,.2f}" for name in MEANS)]
        for row in played
    ]
    return Findings(
        side_text(expedition.party, expedition.homebrew),
        [f"For each, {expedition_line(expedition, delves, seed)}", *remarks_on(rows, "delve", delves)],
        {"delves": delves, "seed": seed, "points": rows, "no_effect": idle_keys(rows)},
        flat_rows(rows, seed),
        [Table("", (*names, "Returned", A_DEATH, *MEANS.values()), shown, len(names))],
        [
            Bars(title, [(", ".join(label_of(row)), row[name]) for row in played])
            for name, title in (("any_death", A_DEATH), ("loot_gc", "Loot in gc"))
        ],
        cases=cases,
    )
