"""Telling namesakes apart."""

import itertools
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

from systems.creature import Creature

NUMBERED = re.compile(r" (\d+)$")


def kind_of(name: str) -> str:
    """The name without its number."""
    return NUMBERED.sub("", name)


def _next_number(kind: str, taken: Iterable[str]) -> int:
    """One without a number counts as the first."""
    return max((int(each.removeprefix(kind) or 1) for each in taken if kind_of(each) == kind), default=0) + 1


def numbered(name: str, taken: Collection[str]) -> str:
    """The name with the next number of its kind."""
    kind = kind_of(name)
    return f"{kind} {_next_number(kind, taken)}"


def number_namesakes(newcomers: Sequence[Creature], among: Iterable[Creature]) -> None:
    """A name that is shared gets a number, on each who bears it. Those who were there before keep their numbers."""
    new = set(newcomers)
    kin: defaultdict[str, list[Creature]] = defaultdict(list)
    for each in [*(each for each in among if each not in new), *newcomers]:
        kin[kind_of(each.body.name)].append(each)
    for kind, namesakes in kin.items():
        if len(namesakes) > 1 and namesakes[-1] in new:
            numbers = itertools.count(_next_number(kind, {each.body.name for each in namesakes} - {kind}))
            taken: set[str] = set()
            for each in namesakes:
                if each.body.name == kind or (each in new and each.body.name in taken):
                    each.body.name = f"{kind} {next(numbers)}"
                taken.add(each.body.name)


def number_on_its_side(newcomer: Creature) -> None:
    """The dead keep their names. Other sides are left out, so that no number hints at a creature unseen."""
    side, everyone = newcomer.allegiance.side, newcomer.world.handles.values()
    number_namesakes([newcomer], (each for each in everyone if each.allegiance.side == side and not each.health.dead))
