"""Who can be hired, and what a hireling of some power costs."""

from content.library import Library
from content.schema.cards import CreatureCard
from systems.village.tables import institutions, provider

WAGE_A_POWER = 10
DEATH_PAYMENT_A_POWER = 500


def humans_for_hire(library: Library) -> list[CreatureCard]:
    return [card for card in library.creatures.values() if card.type == "human" and not card.dungeon_only]


def wage(power: int) -> int:
    """For a day."""
    return WAGE_A_POWER * max(power, 1)


def death_payment(power: int) -> int:
    """The family is also owed the wages paid so far, and the hireling's gear."""
    return DEATH_PAYMENT_A_POWER * power


def barracks_level(library: Library, power: int) -> int | None:
    return level_for_power(library, provider(library, "hirelings"), power)


def level_for_power(library: Library, institution: str, power: int) -> int | None:
    """The lowest at which it has hirelings or pets of that power."""
    limits = institutions(library)[institution].limits
    return next((level for level, limit in enumerate(limits, 1) if power <= limit), None)
