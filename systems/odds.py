"""The arithmetic of a test, which rolls, previews and the AI all share."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from components.rolls import Modifier, Odds

CRIT = 19
DOOM = 3
_WAYS_TO_ROLL = Counter(a + b for a in range(1, 11) for b in range(1, 11))


def tally_up(modifiers: Iterable[Modifier]) -> tuple[int, int]:
    """What is added to the dice, and the net edge. A single edge or bane is worth 2; a double moves the tier."""
    bonus = edges = banes = 0
    for modifier in modifiers:
        bonus += modifier.add
        edges += modifier.edges
        banes += modifier.banes
    if not (edges or banes):
        return bonus, 0
    edge = (2 if edges > 2 else edges) - (2 if banes > 2 else banes)
    return (bonus + 2 * edge if -2 < edge < 2 else bonus), edge


def tier_of(natural: int, bonus: int, edge: int, crit_at: int = CRIT) -> int:
    if natural >= crit_at:
        return 3
    if natural <= DOOM:
        return 1
    total = natural + bonus
    tier = 3 if total >= 17 else 2 if total >= 12 else 1
    if edge == 2 and tier < 3:
        return tier + 1
    return tier - 1 if edge == -2 and tier > 1 else tier


@lru_cache(maxsize=8192)
def read_dice(natural: int, crit_at: int, *modifiers: Modifier) -> tuple[int, int, int]:
    """The total, the net edge and the tier."""
    bonus, edge = tally_up(modifiers)
    return natural + bonus, edge, tier_of(natural, bonus, edge, crit_at)


@lru_cache(maxsize=4096)
def odds_of(bonus: int, edge: int = 0, crit_at: int = CRIT, expertise: bool = False, twice: bool = False) -> Odds:
    """Exact odds, from what `tally_up` gives. With `expertise`, a use is spent whenever it helps."""
    tiers, crit, doom, below = [0.0, 0.0, 0.0], 0.0, 0.0, 0
    for natural, ways in sorted(_WAYS_TO_ROLL.items()):
        chance = ((below + ways) ** 2 - below**2) / 10_000 if twice else ways / 100
        below += ways
        tier = tier_of(natural, bonus, edge, crit_at)
        tiers[min(tier + (expertise and natural > DOOM), 3) - 1] += chance
        crit += chance * (natural >= crit_at)
        doom += chance * (natural <= DOOM)
    return Odds(*(round(chance, 4) for chance in (*tiers, crit, doom)))


def odds_with(modifiers: Iterable[Modifier], crit_at: int = CRIT, expertise: bool = False, twice: bool = False) -> Odds:
    return odds_of(*tally_up(modifiers), crit_at, expertise, twice)
