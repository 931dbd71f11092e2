"""`crows power`: how strong is a creature? Its score in fixed bouts is read against the bestiary's."""

import math
from collections.abc import Mapping
from functools import partial
from statistics import fmean, linear_regression, median
from typing import NamedTuple

from msgspec.structs import replace

from components.creature import PARTY
from components.events import AbilityUsed, Attacked, Countered
from content.library import Library
from content.loading import load_library, overlay
from content.reading import Document
from content.schema.cards import CreatureCard, Talent
from content.schema.lab import Scores
from content.writing import plain_data
from game.lab.batch import Workers
from game.lab.fights import ring_for, start_of
from game.lab.findings import Bars, Findings, Table
from game.lab.intervals import Mean, Sum, Z, around
from game.scenario import changed, checked
from game.setup.schema import Entry, Scenario
from maps.loading import load_map

PEERS = 5
FLOOR = 0.02  # added to each side's losses, so that a harmless creature still has a score


class Bout(NamedTuple):
    party: str
    foes: int
    map: str


BOUTS = (
    Bout("soldier", 1, "arena"),
    Bout("soldier, archer, pyromancer, bodyguard", 3, "arena"),
    Bout("soldier, archer, pyromancer, bodyguard", 2, "crypt"),
    Bout("2 sword_warrior_7, pike_warrior_7, archer_7", 3, "arena"),
)


class Measure(NamedTuple):
    """The score is the log of what the parties lose over what the creature's side loses, each as a share."""

    rounds: int  # of all the bouts
    score: Mean
    used: set[str]


class Scale(NamedTuple):
    """Printed power rises about exponentially with the score."""

    slope: float
    intercept: float

    def power(self, score: float) -> float:
        return round(max(math.exp(self.slope * score + self.intercept) - 2, 0), 2)


def _starts(library: Library, id: str) -> tuple[bytes, ...]:
    """Nobody runs, since a rating is of strength and not of nerve."""
    steady = {
        f"steady_{name}": plain_data(replace(library.tactics[name], morale="never")) for name in ("skilled", "instinct")
    }
    homebrew = overlay(library, [("tactics", Document(steady))]).homebrew
    bouts = [
        changed(Scenario(map=load_map(map), foes=(Entry(creature=id, count=count),), homebrew=homebrew), party)
        for party, count, map in BOUTS
    ]
    return tuple(start_of(checked(changed(bout, tactics=",".join(steady)))) for bout in bouts)


def _round_of_bouts(starts: tuple[bytes, ...], seed: int) -> tuple[float, float, set[str]]:
    """The shares of their vitality that the party and the creatures lost, and what the creatures used."""
    lost, used = {True: 0.0, False: 0.0}, set()
    for number, start in enumerate(starts):
        ring = ring_for(start)
        fates = list(zip(ring.roster, ring.fight(seed * len(starts) + number).fates, strict=True))
        for ours in lost:
            side = [(member, fate) for member, fate in fates if (member.side == PARTY) == ours]
            harm = sum(each.vitality if fate.died else min(fate.damage_taken, each.vitality) for each, fate in side)
            lost[ours] += harm / sum(each.vitality for each, _ in side) / len(starts)
        rated = {member.entity for member in ring.roster if member.side != PARTY}
        for event in ring.world.events:
            if isinstance(event, Attacked | Countered | AbilityUsed) and event.who in rated:
                used.add(event.name if isinstance(event, AbilityUsed) else event.attack)
    return lost[True], lost[False], used


def measure(library: Library, id: str, workers: Workers, seed: int, rounds: int) -> Measure:
    ours, theirs, both, used = Sum(), Sum(), 0.0, set()
    for party_loss, own_loss, names in workers.run(partial(_round_of_bouts, _starts(library, id)), seed, rounds):
        ours.add(party_loss + FLOOR)
        theirs.add(own_loss + FLOOR)
        both += (party_loss + FLOOR) * (own_loss + FLOOR)
        used |= names
    if not ours.count:
        return Measure(0, around(0, 0), used)
    # The delta method: the variance of the log of a ratio of means.
    variance = ours.squares / ours.total**2 + theirs.squares / theirs.total**2 - 2 * both / (ours.total * theirs.total)
    return Measure(ours.count, around(math.log(ours.total / theirs.total), Z * math.sqrt(max(variance, 0))), used)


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


def unused_by(card: CreatureCard, used: set[str]) -> list[str]:
    parts: list[CreatureCard | Talent] = [card, *card.features]
    names = [attack.name or part.name for part in parts for attack in part.attacks]
    names += [ability.name or part.name for part in parts for ability in part.abilities]
    return [name for name in dict.fromkeys(names) if name not in used]


def power_findings(library: Library, id: str, measured: Measure, seed: int) -> Findings:
    card, scores, score, shipped = library.creatures[id], shipped_scores(), measured.score, load_library().creatures
    scale, error = scale_without(id, scores), leave_one_out(scores)
    rating = Mean(*map(scale.power, (score.mean, score.low, score.high)))
    nearest = sorted((other for other in scores if other != id), key=lambda other: abs(scores[other] - score.mean))
    peers = [
        {"id": peer, "name": shipped[peer].name, "power": shipped[peer].power, "rating": scale.power(scores[peer])}
        for peer in nearest[:PEERS]
    ]
    warnings = [f"The AI never used {name}, so the rating may leave it out." for name in unused_by(card, measured.used)]
    fights = measured.rounds * len(BOUTS)
    data = {"id": id, "name": card.name, "fights": fights, "seed": seed, "printed": card.power, "power": rating}
    bars = [
        (card.name, rating),
        *((shipped[peer].name, around(scale.power(scores[peer]), 0)) for peer in nearest[:PEERS]),
    ]
    return Findings(
        f"{card.name}: power {rating:.1f}",
        [
            f"Its card says {card.power}. {fights:,} fights in {len(BOUTS)} fixed bouts; seed {seed}.",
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
    )
