"""Making a crow from a background."""

from components.creature import PARTY, Allegiance, Body, Training
from content.schema.basics import STATS, Gear, Stat
from content.schema.cards import BackgroundCard
from systems.creation.bodies import embody
from systems.creation.creatures import BELT_SLOTS, HANDS, PACK_SLOTS, make_pet
from systems.creation.naming import number_on_its_side
from systems.creature import Creature
from systems.inventory.items import make_items
from systems.inventory.money import add_coins
from systems.inventory.packing import pack
from systems.world import World

COMMON_KIT = (Gear("knife"), Gear("coin_purse"), Gear("rope"), Gear("ration", 6))
ARRAYS = ((2, 1, 0), (2, 2, -1))


def roll_background(world: World) -> str:
    rolled = (world.generation.die(6), world.generation.die(6))
    return next(card.id for card in world.library.backgrounds.values() if card.roll == rolled)


def default_characteristics(background: BackgroundCard) -> dict[Stat, int]:
    """The background's 2, and then a 1 where it helps most: in a fighting arm, or else in Agility."""
    first = background.characteristic_at_2[0]
    swings = any(weapon in background.expertises for weapon in ("bashing", "chopping", "stabbing"))
    second: Stat = "strength" if first == "agility" or (swings and first != "strength") else "agility"
    return {stat: 2 if stat == first else int(stat == second) for stat in STATS}


def are_legal(background: BackgroundCard, characteristics: dict[Stat, int]) -> bool:
    array = tuple(sorted((characteristics.get(stat, 0) for stat in STATS), reverse=True))
    return array in ARRAYS and any(characteristics.get(stat) == 2 for stat in background.characteristic_at_2)


def make_crow(
    world: World,
    background: str,
    name: str = "",
    characteristics: dict[Stat, int] | None = None,
    side: str = PARTY,
    kit: bool = True,
) -> Creature:
    """Off the map until it is placed. `kit` is its equipment and coins; its pets come from `make_pets`."""
    card = world.library.backgrounds[background]
    scores = characteristics or default_characteristics(card)
    body = Body(
        name or card.name,
        card.stamina,
        background=background,
        agility=scores.get("agility", 0),
        mind=scores.get("mind", 0),
        strength=scores.get("strength", 0),
        slots=PACK_SLOTS,
        hands=HANDS,
        belt=BELT_SLOTS,
        traits=[card.trait],
    )
    crow = embody(world, body, Allegiance(side, side, "skilled"), Training(dict(card.expertises)))
    if kit:
        pack(crow, [item for gear in (*card.equipment, *COMMON_KIT) for item in make_items(world, gear)])
        add_coins(crow, world.generation.total(3, 6) + card.extra_gold, "issued")
    return crow


def make_pets(crow: Creature) -> list[Creature]:
    """The animals that its background brings."""
    pets = [make_pet(crow.world, id, crow) for id in crow.world.library.backgrounds[crow.body.background].pets]
    for pet in pets:
        number_on_its_side(pet)
    return pets


def power_of(creature: Creature) -> int:
    """A crow has no printed power, so it is rated by its Stamina, as the warriors' stat blocks are."""
    return 3 + max(creature.body.stamina - 5, 0) // 5 if creature.is_crow else creature.body.power
