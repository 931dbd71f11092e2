"""`crows compare`: two setups on the same seeds, with an interval on each difference."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import Any, TypeVar

from msgspec.structs import asdict, replace

from content.counting import counted
from game.lab.batch import Trial, Workers
from game.lab.fights import FightResult, fights_from, start_of
from game.lab.findings import Bars, Findings, Table
from game.lab.intervals import Mean, Rate, Sum, rate_difference
from game.lab.simulation import OUTCOME_NAMES, conditions_line, graveyards, simulate, watch_commands
from game.lab.tally import Summary, Tally
from game.setup.schema import Scenario

R = TypeVar("R")

CARELESS = "reckless"
RATES = {**OUTCOME_NAMES, "any_death": "A death in the party"}
MEANS = {"deaths": "Party deaths", "wounds": "Party wounds", "cost_gc": "Cost in gc", "rounds": "Rounds"}


def _both(first: Trial[R], second: Trial[R], seed: int) -> tuple[R, R]:
    return first(seed), second(seed)


class Comparison:
    """Differences are the second setup's figure less the first's."""

    def __init__(self, first: Scenario, second: Scenario) -> None:
        self.scenarios = first, second
        starts = start_of(first), start_of(second)
        self.trial: Trial[tuple[FightResult, FightResult]] = partial(
            _both, fights_from(starts[0]), fights_from(starts[1])
        )
        self.tallies = Tally(starts[0]), Tally(starts[1])
        self._swings = {name: Counter[int]() for name in RATES}
        self._gaps = {name: Sum() for name in MEANS}

    def add(self, pair: tuple[FightResult, FightResult]) -> None:
        before, after = (_measures(tally, result) for tally, result in zip(self.tallies, pair, strict=True))
        for tally, result in zip(self.tallies, pair, strict=True):
            tally.add(result)
        for name, swings in self._swings.items():
            swings[after[name] - before[name]] += 1
        for name, gaps in self._gaps.items():
            gaps.add(after[name] - before[name])

    def differences(self) -> dict[str, Mean]:
        rates = {name: rate_difference(each[1], each[-1], each.total()) for name, each in self._swings.items()}
        return rates | {name: gaps.mean() for name, gaps in self._gaps.items()}


def _measures(tally: Tally, result: FightResult) -> dict[str, int]:
    toll = tally.toll(result)
    means = {"deaths": toll.deaths, "wounds": toll.wounds, "cost_gc": tally.cost(result), "rounds": toll.rounds}
    return {name: int(result.outcome == name) for name in OUTCOME_NAMES} | {"any_death": min(toll.deaths, 1)} | means


def figure_of(summary: Summary, name: str) -> Rate | Mean:
    figure: Rate | Mean = summary.outcomes.get(name) or getattr(summary, name)
    return Mean(figure.mean, figure.low, figure.high) if isinstance(figure, Mean) else figure


def compare(first: Scenario, second: Scenario, workers: Workers, seed: int, fights: int) -> Comparison:
    comparison = Comparison(first, second)
    for pair in workers.run(comparison.trial, seed, fights):
        comparison.add(pair)
    return comparison


def figure_text(summary: Summary, name: str) -> str:
    return format(figure_of(summary, name), ",.0f" if name == "cost_gc" else "")


def difference_text(name: str, difference: Mean) -> str:
    return format(difference, "+z.1%" if name in RATES else "+z,.0f" if name == "cost_gc" else "+z.2f")


def verdict(differences: dict[str, Mean]) -> str:
    """Only what the intervals bear out."""
    claims = [
        f"{what} {abs(gap.mean) * 100:.1f} {'more' if gap.mean > 0 else 'fewer'} fights in 100"
        for name, what in (("win", "wins"), ("any_death", "has a death in"))
        if (gap := differences[name]).clear_of_zero
    ]
    return f"B {' and '.join(claims)}." if claims else "No clear difference in wins or deaths."


def comparison_findings(comparison: Comparison, seed: int, setups: Sequence[Sequence[str]]) -> Findings:
    """`setups` is the arguments that name A, and those that name B."""
    (first, second), differences = comparison.scenarios, comparison.differences()
    a, b = (tally.summary() for tally in comparison.tallies)
    rows: list[dict[str, Any]] = [
        {"figure": name, "a": figure_of(a, name), "b": figure_of(b, name), "difference": difference}
        for name, difference in differences.items()
    ]
    sides = {
        key: {"name": scenario.name, "tactics": asdict(scenario.tactics), **asdict(summary)}
        for key, scenario, summary in (("a", first, a), ("b", second, b))
    }
    shown = [
        (title, figure_text(a, name), figure_text(b, name), difference_text(name, differences[name]))
        for name, title in (RATES | MEANS).items()
    ]
    bars = [Bars(RATES[name], [("A", figure_of(a, name)), ("B", figure_of(b, name))]) for name in ("win", "any_death")]
    maps = zip("AB", comparison.scenarios, comparison.tallies, strict=True)
    return Findings(
        "A and B, on the same seeds",
        [
            f"A: {first.name}. {conditions_line(first, a.fights, seed)}",
            f"B: {second.name}. {conditions_line(second, b.fights, seed)}",
            verdict(differences),
        ],
        {"fights": a.fights, "seed": seed, **sides, "difference": differences},
        [row | {"fights": a.fights, "seed": seed} for row in rows],
        [Table("", ("For the party", "A", "B", "B less A"), shown)],
        [*bars, *(each for key, setup, tally in maps for each in graveyards(setup.map, tally.graves, f" in {key}"))],
        {
            f"{key}, {what}": command
            for key, summary, setup in zip("AB", (a, b), setups, strict=True)
            for what, command in watch_commands(summary, setup).items()
        },
    )


def is_careless(scenario: Scenario) -> bool:
    return all((entry.tactics or scenario.tactics.party) == CARELESS for entry in scenario.party)


def add_careless_play(findings: Findings, scenario: Scenario, careful: Tally, workers: Workers, seed: int) -> None:
    """Sets a reckless party, on the same seeds, beside a simulation's own."""
    party = tuple(replace(entry, tactics=None) for entry in scenario.party)
    reckless = replace(scenario, party=party, tactics=replace(scenario.tactics, party=CARELESS))
    own = dict.fromkeys(entry.tactics or scenario.tactics.party for entry in scenario.party)
    plays = {", ".join(own): careful.summary()}
    plays[CARELESS] = simulate(reckless, workers, seed, careful.fights).summary()
    if plays[CARELESS].fights < careful.fights:
        findings.lines.append(f"The {CARELESS} party had only {counted(plays[CARELESS].fights, 'fight')}.")
    rows = [(title, *(figure_text(each, name) for each in plays.values())) for name, title in (RATES | MEANS).items()]
    findings.data["careless"] = {name: figure_of(plays[CARELESS], name) for name in RATES | MEANS}
    for row in findings.rows:
        row["careless"] = {name: findings.data["careless"][name] for name in ("win", "any_death")}
    findings.tables.insert(1, Table("What care is worth", ("The party plays", *plays), rows))
    findings.charts.append(Bars("A death, by how the party plays", [(name, plays[name].any_death) for name in plays]))
