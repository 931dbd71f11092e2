"""Running totals over a batch of fights. Memory does not grow with their number."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable
from itertools import accumulate
from typing import NamedTuple, TypeVar, get_args

from msgspec import Struct
from msgspec.structs import astuple

from components.creature import PARTY
from components.game import Outcome
from game.lab.fights import Fate, FightResult, Member, ring_for
from game.lab.intervals import Mean, Rate, Sum, rate
from systems.village.terms import death_payment

OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
MEANS = ("wounds", "damage_dealt", "damage_taken", "kills", "expertise_spent", "usage_dice_lost", "used_up_gc")
FIGHTS_SUMMED_TOGETHER = 100
_GRIMNESS = {"win": 0, "stalled": 1, "fled": 2, "loss": 3}


class Toll(NamedTuple):
    """What a fight cost the party. Sorted, these run from the best fight to the worst."""

    grimness: int
    deaths: int
    wounds: int
    rounds: int


Ordered = TypeVar("Ordered", int, Toll)


class Example(Struct):
    seed: int
    outcome: Outcome
    rounds: int
    deaths: int
    wounds: int


class Spread(Mean, frozen=True):
    median: int
    p90: int
    most: int
    fights: dict[int, int]  # by their length


class CreatureFigures(Struct):
    name: str
    side: str
    died: Rate
    fled: Rate
    wounds: Mean
    damage_dealt: Mean
    damage_taken: Mean
    kills: Mean
    expertise_spent: Mean
    usage_dice_lost: Mean
    used_up_gc: Mean


class Summary(Struct):
    fights: int
    outcomes: dict[str, Rate]
    any_death: Rate
    deaths: Mean
    wounds: Mean
    cost_gc: Mean
    rounds: Spread
    turns: int
    attacks: int
    creatures: list[CreatureFigures]
    examples: dict[str, Example]


class Tally:
    """Deaths and wounds are those of the party's crows and hirelings; pets are listed only by themselves."""

    def __init__(self, start: bytes, results: Iterable[FightResult] = ()) -> None:
        ring = ring_for(start)
        self.roster: list[Member] = ring.roster
        self.fights = self.turns = self.attacks = 0
        self.outcomes: Counter[str] = Counter()
        self.graves: Counter[tuple[int, int, bool]] = Counter()
        self._party = [n for n, member in enumerate(self.roster) if member.side == PARTY and not member.pet]
        cards = ring.world.library.creatures
        hired = {n: cards[card] for n in self._party if (card := self.roster[n].card)}
        self._payments = {n: death_payment(card.power) for n, card in hired.items() if card.type == "human"}
        self._tolls: Counter[Toll] = Counter()
        self._examples: dict[Toll, Example] = {}
        self._cost = Sum()
        self._sums = [[Sum() for _ in ("died", "fled", *MEANS)] for _ in self.roster]
        self._unsummed: list[list[Fate]] = []
        for result in results:
            self.add(result)

    def toll(self, result: FightResult) -> Toll:
        fates = [result.fates[n] for n in self._party]
        deaths, wounds = sum([fate.died for fate in fates]), sum([fate.wounds for fate in fates])
        return Toll(_GRIMNESS[result.outcome], deaths, wounds, result.rounds)

    def cost(self, result: FightResult) -> int:
        """In gc: what the party used up, and the death payments for its hirelings."""
        fates = result.fates
        return sum([fates[n].used_up_gc + fates[n].died * self._payments.get(n, 0) for n in self._party])

    def add(self, result: FightResult) -> None:
        self.fights += 1
        self.turns += result.turns
        self.attacks += result.attacks
        self.outcomes[result.outcome] += 1
        for grave in result.graves:
            self.graves[grave] += 1
        self._cost.add(self.cost(result))
        toll = self.toll(result)
        self._tolls[toll] += 1
        if toll not in self._examples:
            self._examples[toll] = Example(result.seed, result.outcome, result.rounds, toll.deaths, toll.wounds)
        self._unsummed.append(result.fates)
        if len(self._unsummed) >= FIGHTS_SUMMED_TOGETHER:
            self._sum_up()

    def _sum_up(self) -> None:
        for sums, fates in zip(self._sums, zip(*self._unsummed, strict=True), strict=False):
            for total, values in zip(sums, zip(*map(astuple, fates), strict=True), strict=True):
                total.add_all(values)
        self._unsummed.clear()

    def outcome(self, name: str) -> Rate:
        return rate(self.outcomes[name], self.fights)

    def any_death(self) -> Rate:
        return rate(sum(count for toll, count in self._tolls.items() if toll.deaths), self.fights)

    def summary(self, by_creature: bool = True) -> Summary:
        return Summary(
            self.fights,
            {name: self.outcome(name) for name in OUTCOMES},
            self.any_death(),
            self._mean(self._counts("deaths")),
            self._mean(self._counts("wounds")),
            self._cost.amount(),
            self._rounds(),
            self.turns,
            self.attacks,
            [self.figures_of(number) for number in range(len(self.roster))] if by_creature else [],
            self._chosen_examples(),
        )

    def _counts(self, field: str) -> Counter[int]:
        counts: Counter[int] = Counter()
        for toll, count in self._tolls.items():
            counts[getattr(toll, field)] += count
        return counts

    def _mean(self, counts: Counter[int]) -> Mean:
        total, squares = (sum(value**power * count for value, count in counts.items()) for power in (1, 2))
        return Sum(self.fights, total, squares).amount()

    def figures_of(self, number: int) -> CreatureFigures:
        """By its place in the roster."""
        self._sum_up()
        member, (died, fled, *others) = self.roster[number], self._sums[number]
        rates = rate(int(died.total), self.fights), rate(int(fled.total), self.fights)
        return CreatureFigures(member.name, member.side, *rates, *map(Sum.amount, others))

    def _rounds(self) -> Spread:
        counts = self._counts("rounds")
        mean, lengths = self._mean(counts), counts or Counter([0])
        marks = (_quantile(lengths, 0.5), _quantile(lengths, 0.9), max(lengths))
        return Spread(mean.mean, mean.low, mean.high, *marks, dict(sorted(counts.items())))

    def _chosen_examples(self) -> dict[str, Example]:
        if not self._tolls:
            return {}
        chosen = {"typical": _quantile(self._tolls, 0.5), "best": min(self._tolls), "worst": max(self._tolls)}
        return {name: self._examples[toll] for name, toll in chosen.items()}


def _quantile(counts: Counter[Ordered], share: float) -> Ordered:
    values = sorted(counts)
    return values[bisect_left(list(accumulate(counts[value] for value in values)), share * counts.total())]
