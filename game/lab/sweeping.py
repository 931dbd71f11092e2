"""`crows sweep`: what if? And how many of a foe make a fight this risky?"""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby, product
from typing import Any

from msgspec.structs import asdict, replace

from content.counting import counted
from content.errors import InputError
from game.lab.batch import Workers
from game.lab.comparison import MEANS, RATES, figure_of
from game.lab.findings import Bars, Case, Findings, Table
from game.lab.intervals import Rate, rate
from game.lab.simulation import conditions_line, simulate, tally_closeup
from game.lab.tally import Tally
from game.lab.variations import MAX_VALUES, Axis, precedence, varied
from game.scenario import checked
from game.setup.schema import MAX_A_SIDE, Scenario

Point = tuple[dict[str, str], Scenario]
Row = dict[str, Any]

RISKS: dict[str, tuple[str, Callable[[Tally], Rate]]] = {
    "death": ("a death in the party", Tally.any_death),
    "loss": ("losing everyone", lambda tally: tally.outcome("loss")),
    "defeat": ("not winning", lambda tally: rate(tally.fights - tally.outcomes["win"], tally.fights)),
}


def points_of(scenario: Scenario, axes: Sequence[Axis]) -> list[Point]:
    """Every combination of the axes' values. A wrong name is refused here, before any fight."""
    if math.prod(len(axis.values) for axis in axes) > MAX_VALUES:
        raise InputError(f"that is more than {MAX_VALUES:,} combinations", "--vary")
    points = []
    for values in product(*(axis.values for axis in axes)):
        point = scenario
        for axis, value in sorted(zip(axes, values, strict=True), key=lambda pair: precedence(pair[0])):
            point = varied(point, axis, value)
        points.append(({axis.name: value for axis, value in zip(axes, values, strict=True)}, point))
    return points


def sweep(points: Sequence[Point], measure: Callable[[Scenario], list[Row]], workers: Workers) -> list[Row]:
    """A combination that cannot be staged, such as a giant in a corridor, says why and the rest go on."""
    rows: list[Row] = []
    for values, scenario in points:
        if workers.stopped:
            break
        try:
            rows += [{"values": values} | row for row in measure(scenario)]
        except InputError as error:
            if len(points) == 1 and not workers.stopped:
                raise
            rows.append({"values": values, "skipped": error.problem})
    return rows


def fight_row(scenario: Scenario, workers: Workers, seed: int, fights: int) -> list[Row]:
    return [_row(scenario, simulate(checked(scenario), workers, seed, fights))]


def _row(scenario: Scenario, tally: Tally) -> Row:
    summary = tally.summary()
    figures = {name: figure_of(summary, name) for name in ("any_death", *MEANS)}
    closeup = partial(tally_closeup, scenario, tally)
    return {"fights": summary.fights, "outcomes": summary.outcomes, **figures, "closeup": closeup}


def count_for_risk(scenario: Scenario, workers: Workers, seed: int, fights: int, risk: str, target: float) -> list[Row]:
    """The counts of the first foe on either side of the target risk, by doubling and then halving."""
    rows: dict[int, Row] = {}

    def too_risky(count: int) -> bool:
        foes = (replace(scenario.foes[0], count=count), *scenario.foes[1:])
        try:
            staged = checked(replace(scenario, foes=foes))
        except InputError:
            if count == 1:
                raise
            return True  # there is no room for so many
        tally = simulate(staged, workers, seed, fights)
        found = RISKS[risk][1](tally)
        rows[count] = {"risk": found, **_row(staged, tally)}
        return found.rate > target

    safe, risky = 0, 1
    while not workers.stopped and risky <= MAX_A_SIDE and not too_risky(risky):
        safe, risky = risky, risky * 2
    while not workers.stopped and risky - safe > 1:
        middle = (safe + risky) // 2
        safe, risky = (safe, middle) if middle > MAX_A_SIDE or too_risky(middle) else (middle, risky)
    if workers.stopped:
        tried = "".join(f"; {n} gave {row['risk']}" for n, row in sorted(rows.items()) if row["fights"] == fights)
        raise InputError(f"the search was interrupted{tried}")
    return [{"count": count, "within_target": count == safe, **rows[count]} for count in (safe, risky) if count in rows]


def label_of(row: Row) -> list[str]:
    return [*row["values"].values(), *([str(row["count"])] if "count" in row else [])]


def take_cases(played: list[Row], names: Sequence[str]) -> list[Case]:
    """Out of the rows, which then hold only figures."""
    return [
        Case(", ".join(map(": ".join, zip(names, label_of(row), strict=True))), row.pop("closeup")) for row in played
    ]


def sweep_findings(
    scenario: Scenario, rows: list[Row], seed: int, fights: int, risk: str, target: float | None
) -> Findings:
    names = [*rows[0]["values"], *(["how many"] if target else [])] if rows else []
    played = [row for row in rows if "skipped" not in row]
    cases = take_cases(played, names)
    shown = [
        [*label_of(row), row["outcomes"]["win"], row["any_death"], *(f"{row[name].mean:,.2f}" for name in MEANS)]
        for row in played
    ]
    lines = [conditions_line(scenario, fights, seed).replace(" on ", " each, with the same seeds, on ", 1)]
    lines += remarks_on(rows, "fight", fights)
    data = {"name": scenario.name, "fights": fights, "seed": seed, "tactics": asdict(scenario.tactics)}
    data |= {"points": rows, "no_effect": idle_keys(rows)}
    if target:
        data |= {"risk": risk, "target": target}
        lines += _target_lines(played, RISKS[risk][0], target) if played else []
    return Findings(
        scenario.name,
        lines,
        data,
        flat_rows(rows, seed),
        [Table("", (*names, RATES["win"], RATES["any_death"], *MEANS.values()), shown, len(names))],
        [
            Bars(RATES["win"], [(", ".join(label_of(row)), row["outcomes"]["win"]) for row in played]),
            Bars(RATES["any_death"], [(", ".join(label_of(row)), row["any_death"]) for row in played]),
        ],
        cases=cases,
    )


def remarks_on(rows: list[Row], unit: str, asked: int) -> list[str]:
    """Of what was varied, the rows that were skipped, and one that Ctrl-C cut short."""
    names = ", ".join(rows[0]["values"]) if rows else ""
    changes = [f"From that, each row changes: {names}."] * bool(names)
    changes += [f"Varying {name} changed no figure: it may play no part here." for name in idle_keys(rows)]
    skipped = [f"Skipped {', '.join(label_of(row)) or 'all'}: {row['skipped']}." for row in rows if "skipped" in row]
    counts = [row.get(f"{unit}s", asked) for row in rows]
    return changes + skipped + [f"The last row has only {counted(count, unit)}." for count in counts if count < asked]


def idle_keys(rows: list[Row]) -> list[str]:
    """Those whose values all gave the very same figures, whatever the other keys were."""

    def is_idle(name: str) -> bool:
        alike: dict[tuple[str, ...], list[Row]] = {}
        for row in played:
            others = (label for key, label in row["values"].items() if key != name)
            figures = {key: figure for key, figure in row.items() if key != "values"}
            alike.setdefault((*others, str(row.get("within_target"))), []).append(figures)
        compared = [figures == first for first, *rest in alike.values() for figures in rest]
        return bool(compared) and all(compared)

    played = [row for row in rows if "skipped" not in row]
    return [name for name in played[0]["values"] if is_idle(name)] if played else []


def flat_rows(rows: list[Row], seed: int) -> list[Row]:
    """For a spreadsheet: what was varied comes first, and numbers are numbers."""

    def typed(value: str) -> str | int:
        return int(value) if value.removeprefix("-").isdecimal() else value

    return [
        {name: typed(value) for name, value in row["values"].items()}
        | row.get("outcomes", {})
        | {key: figure for key, figure in row.items() if key not in ("values", "outcomes")}
        | {"seed": seed}
        for row in rows
    ]


def _target_lines(rows: list[Row], risk: str, target: float) -> list[str]:
    lines = [f"The most of the first foe that keep the risk of {risk} within {target:.1%}:"]
    for _, group in groupby(rows, key=lambda row: row["values"]):
        first, *others = group
        answer = f"{first['count']}, at {first['risk']}" if first["within_target"] else f"none; one is {first['risk']}"
        further = "".join(f"; {row['count']} make it {row['risk']}" for row in others)
        if first["within_target"] and not others:
            further = "; there is no room for more"
        lines.append(f"  {', '.join(first['values'].values())}{': ' * bool(first['values'])}{answer}{further}")
    return lines
