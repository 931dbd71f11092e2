"""A hireling's terms."""

from content.schema.cards import CreatureCard


def death_payment(card: CreatureCard) -> int:
    return 500 * card.power if card.type == "human" else 0
