"""Making a creature from its stat block."""

from components.creature import FOES, PARTY, Allegiance, Body, Training
from components.items import Armor
from content.schema.basics import NOT_MONSTERS, SIZES
from content.schema.cards import CreatureCard
from systems.creation.bodies import embody
from systems.creature import Creature
from systems.gathering import refit
from systems.inventory.items import make_items
from systems.inventory.packing import pack
from systems.world import World

HANDS, BELT_SLOTS, PACK_SLOTS = 2, 4, 10


def body_of(card: CreatureCard, name: str = "") -> Body:
    human, monster = card.type == "human", card.type not in NOT_MONSTERS
    return Body(
        name or card.name,
        card.stamina,
        card=card.id,
        type=card.type,
        size=SIZES.index(card.size),
        agility=card.agility,
        mind=card.mind,
        strength=card.strength,
        speed=card.speed,
        climb=card.climb,
        fly=card.fly,
        swim=card.swim,
        slots=PACK_SLOTS * human if card.slots is None else card.slots,
        hands=HANDS if human or card.equipment else 0,
        belt=BELT_SLOTS if human or card.equipment else 0,
        reactions=card.reactions,
        sees_in=card.sees_in or ("dark" if monster else "bright"),
        power=card.power,
        anatomy=card.anatomy,
    )


def make_creature(world: World, id: str, side: str = FOES, group: str = "", name: str = "") -> Creature:
    """With its gear packed, and off the map until it is placed."""
    card = world.library.creatures[id]
    allegiance = Allegiance(side, group or side, "skilled" if side == PARTY else "instinct")
    creature = embody(world, body_of(card, name), allegiance, Training(dict(card.expertises)))
    if card.equipment:
        pack(creature, [item for gear in card.equipment for item in make_items(world, gear)])
    if (own := card.ad - sum(armor.ad for _, armor in creature.armor)) > 0:
        world.add(creature.id, Armor(own))
        refit(creature)
    return creature


def make_pet(world: World, id: str, owner: Creature) -> Creature:
    pet = make_creature(world, id, owner.allegiance.side, owner.allegiance.group)
    pet.allegiance.owner, pet.allegiance.played = owner.id, owner.allegiance.played
    return pet
