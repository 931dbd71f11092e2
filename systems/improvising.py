"""Hitting someone with a thing that is not a weapon."""

from collections.abc import Iterator

from msgspec.structs import replace

from content.schema.basics import Names
from content.schema.cards import ItemCard
from content.schema.effects import AttackSpec
from systems.creature import Creature
from systems.effects.hooks import has_flag


def _likeness(card: ItemCard) -> str:
    """The bashing weapon that a thing is most like. A bulky thing's `bonus` is its length."""
    if card.slots == 1:
        return "hammer" if card.stack > 1 else "mace"
    return "flail" if card.bonus else "maul"


def swings_of(creature: Creature, card: ItemCard, name: str, strike: AttackSpec) -> Iterator[tuple[AttackSpec, bool]]:
    """Each way to swing it, with whether it takes a bane. Any thing hits as hard as a fist."""
    library, swings = creature.world.library, [(replace(strike, name=""), False)]
    if has_flag(creature, "swings_anything"):
        like = library.item(card.weapon_like or _likeness(card))
        swings.append((replace(like.attacks[0], name=f"{name} as {like.name}"), False))
    elif card.weapon_like:
        like = library.item(card.weapon_like)
        swings.append((replace(like.attacks[0], name=f"{name} as {like.name}", ranged=None), True))
    bashes = has_flag(creature, "bashes_with_anything")
    tags = Names(["improvised", "pummeling"] if bashes else ["improvised"])
    for spec, clumsy in swings:
        yield replace(spec, tags=tags, spends=card.fragile, weapon="bashing" if bashes else spec.weapon), clumsy
