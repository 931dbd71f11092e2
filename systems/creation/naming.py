"""Telling namesakes apart."""

import itertools
import re
from collections import defaultdict
from collections.abc import Collection, Iterable

from components.creature import Body
from systems.creature import Creature

NUMBERED = re.compile(r" (\d+)$")


def _next_number(kind: str, taken: Iterable[str]) -> int:
    """One without a number counts as the first."""
    return max((int(each.removeprefix(kind) or 1) for each in taken if NUMBERED.sub("", each) == kind), default=0) + 1


def numbered(name: str, taken: Collection[str]) -> str:
    """The name with the next number of its kind."""
    kind = NUMBERED.sub("", name)
    return f"{kind} {_next_number(kind, taken)}"


def number_a_crowd(newcomers: Iterable[Creature], everyone: Iterable[Creature]) -> None:
    """`number_namesakes`, for many who come at once. They are among `everyone`."""
    kin: defaultdict[str, list[Body]] = defaultdict(list)
    for each in everyone:
        kin[NUMBERED.sub("", each.body.name)].append(each.body)
    for kind in {NUMBERED.sub("", each.body.name) for each in newcomers}:
        bodies = kin[kind]
        numbers = itertools.count(_next_number(kind, (each.name for each in bodies if each.name != kind)))
        taken = {kind} if len(bodies) > 1 else set()
        for body in bodies:
            if body.name in taken:
                body.name = f"{kind} {next(numbers)}"
            taken.add(body.name)


def number_namesakes(newcomer: Creature, among: Iterable[Creature]) -> None:
    """A name that is shared gets a number, on each who bears it. A number once given stays."""
    body, others = newcomer.body, [each.body for each in among if each is not newcomer]
    if any(body.name in (each.name, NUMBERED.sub("", each.name)) for each in others):
        kind = NUMBERED.sub("", body.name)
        for namesake in [*(each for each in others if each.name == kind), body]:
            namesake.name = numbered(kind, [each.name for each in others if each.name != kind])


def number_on_its_side(newcomer: Creature) -> None:
    """The dead keep their names. Other sides are left out, so that no number hints at a creature unseen."""
    side, everyone = newcomer.allegiance.side, newcomer.world.handles.values()
    number_namesakes(newcomer, [each for each in everyone if each.allegiance.side == side and not each.health.dead])
