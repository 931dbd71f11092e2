"""Packing a kit sensibly."""

from collections.abc import Iterable

from components.base import Entity
from components.commands import Wear
from components.site import Light
from content.schema.basics import Stat
from content.schema.cards import ItemCard
from systems.commands import barred
from systems.creature import Creature
from systems.effects.context import Context
from systems.effects.hooks import granted
from systems.inventory.arranging import suit_fits, wear
from systems.inventory.carrying import give, give_or_drop, put, refresh
from systems.inventory.handling import fits_in_hands
from systems.inventory.items import card_of, is_spent
from systems.inventory.slots import carried, extract, fits_at, held, items_in, width
from systems.inventory.usage import kindle


def _might(creature: Creature, card: ItemCard) -> int:
    """How hard the creature hits with an item; 0 for what is not a weapon to keep in hand."""
    body, library = creature.body, creature.world.library
    printed = [a for a in library.creatures[body.card].attacks if a.item == card.id] if body.card else []
    attacks = printed or [attack for attack in card.attacks if not attack.spends]
    nimble: tuple[Stat, ...] = ("agility",) if granted("finesse", Context(creature, tags=frozenset({card.id}))) else ()
    stats = [max(map(creature.loadout.stat, attack.stat + nimble), default=0) for attack in attacks]
    blows = [
        a.t2 + a.t3 + 4 * stat + 3 * (a.weapon in creature.training.expertises)
        for a, stat in zip(attacks, stats, strict=True)
    ]
    return max(blows, default=0) + 100 * bool(printed)


def _belt_rank(creature: Creature, card: ItemCard) -> int | None:
    """What must be to hand in a fight goes on the belt, the lowest rank first."""
    if card.kind == "ammo":
        return 0
    if card.attacks or card.kind == "light" or card.ad:
        return 1 if _might(creature, card) else 2
    return 3 if any(ability.cost in ("action", "maneuver") for ability in card.abilities) else None


def pack(creature: Creature, new_items: Iterable[Entity] = (), lit: bool = False) -> None:
    """Lays out all that it has: its best weapon in hand, armor worn at the bottom of the pack, the rest by need.

    With `lit`, it holds a burning light, even if that keeps a two-handed weapon on its belt.
    """
    world = creature.world
    items = [*items_in(creature, "hands", "belt", "pack"), *new_items]
    for item in items:
        extract(creature, item)
    cards = {item: card_of(world, item) for item in items}
    _wear_the_best(creature, cards)
    lights = [item for item in cards if cards[item].light and cards[item].usage and not is_spent(world, item)]
    lights.sort(key=lambda item: not world.find(item, Light))
    weapons = sorted(
        (item for item in cards if _might(creature, cards[item])), key=lambda i: -_might(creature, cards[i])
    )
    shields = [item for item in cards if cards[item].ad and not cards[item].suit]
    for item in [*lights[: int(lit)], *weapons[:1], *shields[:1], *weapons[1:]]:
        if fits_in_hands(creature, [*held(creature), item]) and (item in weapons[:1] or len(held(creature)) < 2):
            give(creature, item, ["hands"])
    loose = [item for item in cards if item not in carried(creature)]
    ranks = {item: rank for item in loose if (rank := _belt_rank(creature, cards[item])) is not None}
    for item in sorted(ranks, key=ranks.__getitem__):
        give(creature, item, ["belt"])
    for item in sorted((item for item in loose if item not in carried(creature)), key=lambda i: -cards[i].slots):
        give_or_drop(creature, item)
    for item in lights:
        if item not in held(creature):
            world.remove(item, Light)
        elif lit and not world.find(item, Light):
            kindle(world, item)
    refresh(creature)


def _wear_the_best(creature: Creature, cards: dict[Entity, ItemCard]) -> None:
    for item, card in cards.items():
        place_free = card.worn and not creature.inventory.worn.get(card.worn)
        if place_free and (card.kind == "magic" or card.effects) and not barred(creature, Wear(item)):
            wear(creature, item)
    as_issued = creature.body.type == "animal"  # what a stat block gives it was made for it
    suits = [item for item in cards if cards[item].suit and (as_issued or suit_fits(creature, item))]
    if suit := max(suits, key=lambda item: cards[item].ad, default=None):
        last = len(creature.inventory.pack) - width(creature, suit, "pack")
        if fits_at(creature, suit, "pack", last):
            put(creature, suit, "pack", last)
            wear(creature, suit)


def light_the_way(party: Iterable[Creature]) -> None:
    """In the dark, each who can hold a light beside a weapon does; if none can, the weakest arm does anyway."""
    bearers = [c for c in party if c.inventory.hands and any(card_of(c.world, i).light for i in carried(c))]
    one_handed = [c for c in bearers if all(width(c, item, "hands") == 1 for item in held(c))]
    unshielded = [c for c in one_handed if not any(card_of(c.world, item).ad for item in held(c))]
    weakest_first = sorted(unshielded or one_handed or bearers, key=lambda c: next(iter(c.loadout.attacks.values())).t3)
    for bearer in weakest_first[: 2 if unshielded else 1]:
        pack(bearer, lit=True)
