"""Loadouts that have been gathered before. A crow draws the same bow in each fight of a batch."""

from collections.abc import Hashable, Iterator
from itertools import chain

import msgspec

from components.items import Armor
from components.lasting import LastingEffect
from content.schema.amount import Amount
from content.vocabulary import core_checks as checks
from systems.creature import Creature
from systems.loadout import Bound, Loadout

MOST_KEPT = 1024
UNSTEADY = "unsteady loadout"  # in play once one has hung on the moment at which it was gathered

# The hooks that are asked as a loadout is gathered, and the words in them that read only what `makings` holds.
_FIGURES = (
    *("agility", "mind", "strength", "size", "stamina", "hands", "pack_slots", "handless"),
    *("parry", "finesse", "throw_range", "weapon_damage", "range", "targets", "area"),
)
_STEADY_CHECKS = (checks.With, checks.WithAny, checks.Without, checks.This, checks.Wielding, checks.AtLeast)
_STEADY_VARIABLES = ("amount", "agility", "mind", "strength", "might", "item_ad", "item_slots", "ammo_dice", "mark")

_encode = msgspec.msgpack.Encoder().encode


def makings(creature: Creature) -> Hashable:
    """All that a loadout is gathered from."""
    world, inventory = creature.world, creature.inventory
    stacks = chain(inventory.hands, inventory.belt, inventory.pack, inventory.worn.values(), [inventory.bound])
    items = list(map(world.items.get, chain([inventory.suit], *stacks)))
    worn_down = [world.find(entity, Armor) for entity in chain(inventory.bound, *inventory.hands)]
    lasting = [(entity, world.get(entity, LastingEffect)) for entity in creature.ties.lasting]
    return (
        world.library,
        creature.id,
        world.find(creature.id, Armor) is None,
        _encode((creature.body, inventory, items, worn_down)),
        *[(entity, id(each.spec), each.card, each.item) for entity, each in lasting],
    )


def put_by(creature: Creature, key: Hashable, loadout: Loadout) -> None:
    """Unless one of its figures hangs on something else, such as how hurt the creature is."""
    world = creature.world
    if all(_is_steady(bound) for hook in _FIGURES for bound in loadout.hooks.get(hook, ())):
        if len(world.wardrobe) >= MOST_KEPT:
            world.wardrobe.clear()
        # The specs are kept alive, so that no other can take their ids.
        world.wardrobe[key] = loadout, [world.get(entity, LastingEffect).spec for entity in creature.ties.lasting]
    else:
        world.note(UNSTEADY)


def _is_steady(bound: Bound) -> bool:
    variables = (word.partition(":")[0] for amount in _amounts(bound) for _, word in amount.variables)
    return all(isinstance(word, _STEADY_CHECKS) for _, word in bound.checks) and set(variables) <= {*_STEADY_VARIABLES}


def _amounts(bound: Bound) -> Iterator[Amount]:
    yield bound.effect.add
    for _, word in bound.checks:
        yield from word.at_least if isinstance(word, checks.AtLeast) else ()
