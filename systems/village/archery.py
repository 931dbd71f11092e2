"""How the AI keeps bows and ammunition together in a village."""

from collections.abc import Iterator

from components.base import Command, Entity
from components.village_commands import Fetch, Repack, Store
from content.schema.basics import Gear
from systems.company import open_stash
from systems.creature import Creature
from systems.effects.uses import tally
from systems.inventory.items import card_of
from systems.inventory.slots import carried, items_in
from systems.village.kit import REPACKED, RESTOCKED, ammunition_for, cheapest_purchase
from systems.village.outfitter import has_room
from systems.village.wares import catalogue


def pair_bows_and_ammunition(crow: Creature) -> Iterator[Command]:
    """An archer who has lost its bow gets another. Other ammunition goes to the stash, from which the rest restock."""
    world = crow.world
    fired = ammunition_for(world, carried(crow))
    idle = [item for item in carried(crow) if (card := card_of(world, item)).kind == "ammo" and card.id not in fired]
    if not fired and (bows := _bows_for(crow, idle)):
        yield from _replacements(crow, bows)
    elif not tally(crow, RESTOCKED):  # or it would put back what it was just given to carry for a friend
        yield from map(Store, idle)
    if tally(crow, REPACKED) < 2 and fired and not ammunition_for(world, items_in(crow, "hands", "belt")):
        yield Repack()


def _bows_for(crow: Creature, ammunition: list[Entity]) -> list[Gear]:
    """Those that it is trained to shoot this from, the cheapest first."""
    library, kinds = crow.world.library, {card_of(crow.world, item).id for item in ammunition}
    wares = catalogue(library)
    bows = [
        gear
        for gear in (wares if kinds else ())
        if any(a.ammo in kinds and a.weapon in crow.training.expertises for a in library.item(gear.item).attacks)
    ]
    return sorted(bows, key=wares.__getitem__)


def _replacements(crow: Creature, bows: list[Gear]) -> Iterator[Command]:
    world, stash = crow.world, open_stash(crow.world)
    yield from (Fetch(item) for item in (stash.items if stash else ()) if Gear(card_of(world, item).id) in bows)
    if has_room(crow, bows[0]) and (order := cheapest_purchase(crow, bows[0])):
        yield order
