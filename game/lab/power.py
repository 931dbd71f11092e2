"""`crows power`: how strong is a creature? Its score in fixed bouts is read against the bestiary's."""

import math
import os
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from statistics import fmean, linear_regression, median
from typing import NamedTuple

from content.errors import InputError, normal_id
from content.library import Library
from content.loading import load_library, with_pack
from content.schema.lab import Scores
from game.lab.batch import Workers
from game.lab.bouts import BOUTS, Round, play_round, scenarios_of, starts_of
from game.lab.findings import Bars, Case, Findings, Table
from game.lab.intervals import Mean, Sum, around
from game.lab.simulation import fights_closeup
from game.scenario import title_of

PEERS = 5
FLOOR = 0.02  # added to each side's losses, so that a harmless creature still has a score


class Scale(NamedTuple):
    """Printed power rises about exponentially with the score."""

    slope: float
    intercept: float

    def power(self, score: float) -> float:
        return round(max(math.exp(self.slope * score + self.intercept) - 2, 0), 2)


def creature_named(written: str, library: Library) -> tuple[Library, str]:
    """By its id, or as the only creature of a pack, which then joins the library."""
    if normal_id(written) in library.creatures or not (os.path.exists(written) or Path(written).suffix):
        return library, library.known_id("creatures", written)
    laid = with_pack(library, Path(written))
    ids = list(laid.homebrew[-1].get("creatures", ())) if laid is not library else []
    if len(ids) != 1:
        raise InputError(f"holds {len(ids)} creatures; give the id of one, and this pack as --content", written)
    return laid, ids[0]


def play_bouts(library: Library, id: str, workers: Workers, seed: int, rounds: int) -> list[Round]:
    return list(workers.run(partial(play_round, starts_of(library, id)), seed, rounds))


def score_of(rounds: Sequence[Round]) -> Mean:
    """The log of what the parties lose over what the creature's side loses."""
    if not rounds:
        return around(0, 0)
    ours, theirs = fmean(each.party_loss + FLOOR for each in rounds), fmean(each.own_loss + FLOOR for each in rounds)
    score = Sum()
    for each in rounds:  # the delta method: to first order, the log of a ratio of means is the mean of these
        score.add(math.log(ours / theirs) + (each.party_loss + FLOOR) / ours - (each.own_loss + FLOOR) / theirs)
    return score.mean()


def shipped_scores() -> Scores:
    return load_library().table("power_scores", Scores)


def scale_without(id: str, scores: Mapping[str, float]) -> Scale:
    others, cards = [other for other in scores if other != id], load_library().creatures
    return Scale(
        *linear_regression([scores[each] for each in others], [math.log(cards[each].power + 2) for each in others])
    )


def leave_one_out(scores: Mapping[str, float]) -> dict[str, float]:
    """How far from its printed power each shipped creature is rated, by a scale fitted to all the others."""
    cards = load_library().creatures
    errors = [abs(scale_without(id, scores).power(score) - cards[id].power) for id, score in scores.items()]
    within = sum(error <= 2 for error in errors) / len(errors)
    return {
        "creatures": len(errors),
        "mean": round(fmean(errors), 2),
        "median": round(median(errors), 2),
        "within_2": round(within, 2),
    }


def _cases(library: Library, id: str, rounds: Sequence[Round]) -> list[Case]:
    return [
        Case(
            f"{scenario.map.name}: {title_of(scenario)}",
            partial(fights_closeup, scenario, [each.fights[number] for each in rounds]),
        )
        for number, scenario in enumerate(scenarios_of(library, id))
    ]


def power_findings(library: Library, id: str, rounds: Sequence[Round], warnings: list[str], seed: int) -> Findings:
    card, scores, score, shipped = library.creatures[id], shipped_scores(), score_of(rounds), load_library().creatures
    scale, error = scale_without(id, scores), leave_one_out(scores)
    rating = Mean(*map(scale.power, (score.mean, score.low, score.high)))
    nearest = sorted((other for other in scores if other != id), key=lambda other: abs(scores[other] - score.mean))
    peers = [
        {"id": peer, "name": shipped[peer].name, "power": shipped[peer].power, "rating": scale.power(scores[peer])}
        for peer in nearest[:PEERS]
    ]
    if id not in scores and score.mean > max(scores.values()):
        warnings = [*warnings, "It is stronger than every creature on the scale, so its true power may be far higher."]
    fights = len(rounds) * len(BOUTS)
    data = {"id": id, "name": card.name, "fights": fights, "seed": seed, "printed": card.power, "power": rating}
    bars = [
        (card.name, rating),
        *((shipped[peer].name, around(scale.power(scores[peer]), 0)) for peer in nearest[:PEERS]),
    ]
    bars.sort(key=lambda bar: -bar[1].mean)
    return Findings(
        f"{card.name}: power {rating:.1f}",
        [
            f"{fights:,} fights in {len(BOUTS)} fixed bouts; seed {seed}."
            + f" Its card says {card.power}." * bool(card.power),
            f"The interval is the dice's. Rated so, shipped creatures miss their printed power by {error['mean']} "
            f"on average, and {error['within_2']:.0%} are within 2.",
            *warnings,
        ],
        data | {"score": score, "peers": peers, "warnings": warnings, "leave_one_out": error},
        [data | {"peers": nearest[:PEERS], "warnings": warnings}],
        [
            Table(
                "Its nearest peers",
                ("Creature", "Printed", "Rated"),
                [(p["name"], p["power"], f"{p['rating']:.1f}") for p in peers],
            )
        ],
        [Bars("Rated power", bars)],
        cases=_cases(library, id, rounds),
    )
