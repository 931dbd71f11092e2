"""The fixed bouts in which `crows power` tries a creature."""

from typing import NamedTuple

from msgspec.structs import replace

from components.creature import PARTY
from components.events import AbilityUsed, Attacked, Countered
from content.library import Library
from content.loading import overlay
from content.reading import Document
from content.writing import plain_data
from game.lab.fights import FightResult, ring_for, start_of
from game.scenario import changed, checked
from game.setup.schema import Entry, Scenario
from maps.loading import load_map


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


class Round(NamedTuple):
    """One fight of each bout. A loss is the mean share of a side's vitality."""

    party_loss: float
    own_loss: float
    used: set[str]  # the attacks and abilities of the creature
    fights: list[FightResult]


def scenarios_of(library: Library, id: str) -> list[Scenario]:
    """Nobody runs, since a rating is of strength and not of nerve."""
    steady = {
        f"steady_{name}": plain_data(replace(library.tactics[name], morale="never")) for name in ("skilled", "instinct")
    }
    homebrew = overlay(library, [("tactics", Document(steady))]).homebrew
    bouts = [
        changed(Scenario(map=load_map(map), foes=(Entry(creature=id, count=count),), homebrew=homebrew), party)
        for party, count, map in BOUTS
    ]
    return [checked(changed(bout, tactics=",".join(steady))) for bout in bouts]


def starts_of(library: Library, id: str) -> tuple[bytes, ...]:
    return tuple(map(start_of, scenarios_of(library, id)))


def play_round(starts: tuple[bytes, ...], seed: int) -> Round:
    lost, used, fights = {True: 0.0, False: 0.0}, set(), []
    for number, start in enumerate(starts):
        ring = ring_for(start)
        fights.append(ring.fight(seed * len(starts) + number))
        fates = list(zip(ring.roster, fights[-1].fates, strict=True))
        for ours in lost:
            side = [(member, fate) for member, fate in fates if (member.side == PARTY) == ours]
            harm = sum(each.vitality if fate.died else min(fate.damage_taken, each.vitality) for each, fate in side)
            lost[ours] += harm / sum(each.vitality for each, _ in side) / len(starts)
        rated = {member.entity for member in ring.roster if member.side != PARTY}
        for event in ring.world.events:
            if isinstance(event, Attacked | Countered | AbilityUsed) and event.who in rated:
                used.add(event.name if isinstance(event, AbilityUsed) else event.attack)
    return Round(lost[True], lost[False], used, fights)
