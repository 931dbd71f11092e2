"""Telling namesakes apart."""

import re
from collections.abc import Collection, Iterable

from systems.creature import Creature

NUMBERED = re.compile(r" (\d+)$")


def numbered(name: str, taken: Collection[str]) -> str:
    """The name with the next number of its kind. One without a number counts as the first."""
    kind = NUMBERED.sub("", name)
    numbers = [int(each.removeprefix(kind) or 1) for each in taken if NUMBERED.sub("", each) == kind]
    return f"{kind} {max(numbers, default=0) + 1}"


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
