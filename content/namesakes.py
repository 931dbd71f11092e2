"""Play tells a card's attacks, and its abilities, apart by name. So those that would share one are numbered."""

from collections.abc import Iterable
from itertools import count
from typing import TypeVar

from msgspec.structs import replace

from content.schema.cards import Card, CreatureCard, Talent
from content.schema.effects import Ability, AttackSpec

Option = TypeVar("Option", AttackSpec, Ability)
Part = TypeVar("Part", bound=Card | Talent)


def with_distinct_names(card: Card) -> Card:
    attacks, abilities = set[str](), set[str]()

    def renamed(part: Part) -> Part:
        return replace(
            part,
            attacks=_numbered(part.attacks, part.name, attacks),
            abilities=_numbered(part.abilities, part.name, abilities),
        )

    card = renamed(card)
    return replace(card, features=tuple(map(renamed, card.features))) if isinstance(card, CreatureCard) else card


def _numbered(options: Iterable[Option], default: str, taken: set[str]) -> tuple[Option, ...]:
    distinct = []
    for option in options:
        name = option.name or default
        if name in taken:
            name = next(numbered for number in count(2) if (numbered := f"{name} {number}") not in taken)
            option = replace(option, name=name)
        taken.add(name)
        distinct.append(option)
    return tuple(distinct)
