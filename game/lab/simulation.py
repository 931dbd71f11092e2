"""`crows sim`: how does this fight go?"""

import shlex
import subprocess
import sys
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial

from msgspec.structs import asdict

from components.creature import PARTY
from content.counting import counted
from game.chances import percent
from game.lab.batch import Workers
from game.lab.fights import FightResult, fights_from, start_of
from game.lab.findings import Bars, Closeup, Findings, HeatMap, Histogram, Showing, Table
from game.lab.tally import Example, Summary, Tally
from game.setup.schema import Scenario
from game.setup.staging import build_fight
from maps.layout import terrain_of
from maps.mapfile import MapFile

FIRST_LOOK = 100
OUTCOME_NAMES = {"win": "Win", "loss": "Loss", "fled": "Fled", "stalled": "Stalled"}


def simulate(scenario: Scenario, workers: Workers, seed: int, fights: int, precision: float | None = None) -> Tally:
    """With a `precision`, stops at the first fixed count at which each outcome and the risk of death is that sure."""
    start = start_of(scenario)
    tally, looks = Tally(start), _looks()
    next_look = next(looks)
    for result in workers.run(fights_from(start), seed, fights):
        tally.add(result)
        if precision and tally.fights == next_look:
            if widest_margin(tally) <= precision:
                break
            next_look = next(looks)
    return tally


def _looks() -> Iterator[int]:
    count = FIRST_LOOK
    while True:
        yield count
        count += max(count // 1_000, 1) * 100


def widest_margin(tally: Tally) -> float:
    return max(tally.any_death().margin, *(tally.outcome(name).margin for name in OUTCOME_NAMES))


def conditions_line(scenario: Scenario, fights: int, seed: int) -> str:
    tactics, light = scenario.tactics, scenario.light or scenario.map.light_on(0)
    own = {entry.tactics for entry in (*scenario.party, *scenario.foes) if entry.tactics}
    others = f" (some play {', '.join(sorted(own))})" if own else ""
    return (
        f"{counted(fights, 'fight')} on {scenario.map.name or 'its own map'}, {light}; "
        f"the party plays {tactics.party} and the foes {tactics.foes}{others}; seed {seed}."
    )


def sim_findings(scenario: Scenario, tally: Tally, seed: int, began: float, setup: Sequence[str] = ()) -> Findings:
    """`setup` is the arguments that name the scenario, from which the commands to watch a fight are made."""
    summary, seconds = tally.summary(), time.perf_counter() - began
    heading = {"name": scenario.name, "seed": seed, "tactics": asdict(scenario.tactics)}
    data = heading | asdict(summary) | {"timing": {"seconds": round(seconds, 3)}}
    overall = {"fights": summary.fights, "seed": seed, **summary.outcomes, "any_death": summary.any_death}
    overall |= {"rounds": summary.rounds.mean, "cost_gc": summary.cost_gc, "tactics": heading["tactics"]}
    rates = [(OUTCOME_NAMES[name], rate) for name, rate in summary.outcomes.items()]
    stalls = f"{summary.outcomes['stalled']} stalled: the sides could not get at each other, or ran out of rounds."
    return Findings(
        scenario.name,
        [
            conditions_line(scenario, summary.fights, seed),
            f"The party wins {summary.outcomes['win']} and has a death in {summary.any_death}.",
            *[stalls] * bool(summary.outcomes["stalled"].count),
        ],
        data,
        [asdict(creature) | overall | {"creature_fled": creature.fled} for creature in summary.creatures],
        [_outcome_table(summary), _creature_table(summary)],
        [
            Bars("How the fight ends", [*rates, ("A death", summary.any_death)]),
            Histogram("Fights by their length in rounds", summary.rounds.fights),
            *graveyards(scenario.map, tally.graves),
            Bars("Chance of dying", [(creature.name, creature.died) for creature in summary.creatures]),
        ],
        {what.capitalize(): command for what, command in watch_commands(summary, setup).items() if setup},
    )


def graveyards(map: MapFile, graves: Mapping[tuple[int, int, bool], int], suffix: str = "") -> list[HeatMap]:
    return [
        HeatMap(title + suffix, terrain_of(map), {(x, y): n for (x, y, ours), n in graves.items() if ours == of_party})
        for title, of_party in (("Where the party dies", True), ("Where the foes die", False))
    ]


def tally_closeup(scenario: Scenario, tally: Tally) -> Closeup:
    showings = {
        name: Showing(example_text(example), partial(build_fight, scenario, example.seed))
        for name, example in tally.summary().examples.items()
    }
    return Closeup(graveyards(scenario.map, tally.graves), showings)


def fights_closeup(scenario: Scenario, results: Iterable[FightResult]) -> Closeup:
    return tally_closeup(scenario, Tally(start_of(scenario), results))


def command_line(*arguments: str) -> str:
    return (subprocess.list2cmdline if sys.platform == "win32" else shlex.join)(["crows", *arguments])


def watch_commands(summary: Summary, setup: Sequence[str]) -> dict[str, str]:
    return {
        f"{name}: {example_text(example)}": command_line("fight", *setup, "--watch", "--seed", str(example.seed))
        for name, example in summary.examples.items()
    }


def example_text(example: Example) -> str:
    counts = counted(example.rounds, "round"), counted(example.deaths, "death"), counted(example.wounds, "wound")
    return ", ".join((example.outcome, *counts))


def _outcome_table(summary: Summary) -> Table:
    rounds = summary.rounds
    rows: list[tuple[str, object]] = [(OUTCOME_NAMES[name], rate) for name, rate in summary.outcomes.items()]
    rows += [
        ("A death in the party", summary.any_death),
        ("Party deaths", f"{summary.deaths}"),
        ("Party wounds", f"{summary.wounds}"),
        ("Cost in gc", f"{summary.cost_gc:,.0f}"),
        ("Rounds", f"{rounds}; median {rounds.median}, 9 in 10 within {rounds.p90}, longest {rounds.most}"),
    ]
    return Table("", ("For the party", "Estimate (95% interval)"), rows)


def _creature_table(summary: Summary) -> Table:
    rows = [
        (
            each.name,
            "party" if each.side == PARTY else "foe",
            each.died,
            percent(each.fled.rate),
            *(f"{figure.mean:.1f}" for figure in (each.wounds, each.damage_dealt, each.damage_taken)),
            *(f"{figure.mean:.1f}" for figure in (each.expertise_spent, each.usage_dice_lost, each.used_up_gc)),
        )
        for each in summary.creatures
    ]
    headings = ("Creature", "Side", "Died", "Fled", "Wounds", "Dealt", "Taken", "Expertise", "Dice", "Gear gc")
    return Table(
        "Each creature in the mean fight: damage dealt and taken, and the expertise, usage dice and gear spent",
        headings,
        rows,
    )
