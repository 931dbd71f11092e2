"""Crows' files: ours, and those of The Nest."""

from itertools import groupby
from pathlib import Path

from msgspec.structs import replace

from components.base import Entity
from components.items import Armor
from components.site import Light
from content.library import Library
from content.reading import Document, read_document
from content.tidying import Fault
from game.setup import nest
from game.setup.mustering import crow_from
from game.setup.schema import Carried, CrowFile
from systems.advancement.experience import experience_of
from systems.creature import Creature
from systems.engine import new_world
from systems.inventory.money import coins_of
from systems.inventory.slots import carried, place_of, worn
from systems.wounds import STARVATION


def load_crow(path: Path, library: Library) -> CrowFile:
    return crow_in(read_document(path), library)


def crow_in(document: Document, library: Library) -> CrowFile:
    """The crow that a document holds, checked by making it."""
    if nest.is_nest(document.data):
        return nest.import_crow(document, library).crow
    sheet = document.convert(CrowFile)
    library.verify(document)
    try:
        crow_from(new_world(library, 0), sheet)
    except Fault as fault:
        raise document.error(fault.error, *fault.keys) from None
    return sheet


def sheet_of(crow: Creature) -> CrowFile:
    """A file from which the same crow can be made again."""
    body, health, world = crow.body, crow.health, crow.world
    background = world.library.backgrounds[body.background]
    pets = tuple(
        pet.body.card for pet in world.handles.values() if pet.allegiance.owner == crow.id and not pet.health.dead
    )
    return CrowFile(
        body.background,
        body.feature,
        name=body.name,
        agility=body.agility,
        mind=body.mind,
        strength=body.strength,
        max_stamina=body.stamina,
        txp=experience_of(crow).txp,
        built=experience_of(crow).txp > 0,
        traits=tuple(trait for trait in body.traits if trait != background.trait),
        expertises=dict(crow.training.expertises),
        kit=False,
        gear=gear_of(crow),
        coins=coins_of(crow),
        pets=None if pets == background.pets else pets,
        stamina=None if health.stamina == crow.loadout.stamina else health.stamina,
        wounds=tuple(sorted(slot + 1 for slot, kind in health.wounds.items() if kind != STARVATION)) or 0,
        starvation=tuple(sorted(slot + 1 for slot, kind in health.wounds.items() if kind == STARVATION)),
        conditions=tuple(condition for condition in health.conditions if condition != "grabbed"),
        spent={name: uses for name, uses in crow.training.spent.items() if uses},
    )


def gear_of(creature: Creature) -> tuple[Carried, ...]:
    """All that it has but its coins."""
    items = [_carried(creature, item) for item in carried(creature) if creature.world.items[item].card != "coins"]
    return tuple(replace(gear, count=len(list(alike))) for gear, alike in groupby(items))


def _carried(crow: Creature, entity: Entity) -> Carried:
    world = crow.world
    item, armor, place = world.items[entity], world.find(entity, Armor), place_of(crow, entity)
    card = world.library.item(item.card)
    return Carried(
        item.card,
        grade=item.grade,
        material=item.material if item.material not in ("", card.material) else None,
        enchantments=tuple(each for each in item.enchantments if each not in card.enchantments),
        variant=item.variant,
        name=item.name,
        value=item.value,
        in_="worn" if entity in worn(crow) else place[0] if place else None,
        slot=place[1] + 1 if place else None,
        slots=item.slots,
        dice_lost=item.dice_lost,
        ad_lost=armor.lost if armor else 0,
        lit=world.find(entity, Light) is not None,
    )
