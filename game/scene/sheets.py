"""Items and members of the party, as their cards show them."""

from collections.abc import Sequence

from components.base import Entity
from components.delve import Fixture
from components.items import Armor
from components.site import Light
from game.scene.data import Sheet, Slots, Thing
from systems.creature import Creature
from systems.delve.fixtures import first_of, parts_of
from systems.inventory.items import card_of, dice_left, most_dice, name_of
from systems.inventory.slots import burdened_wounds, worn
from systems.movement.speed import speed_of
from systems.power_roll import uses_of
from systems.world import World

KIND_ICONS = {"weapon": "broadsword", "armor": "vest", "spellbook": "book", "treasure": "gem", "magic": "gem-pendant"}
TYPE_ICONS = {"human": "player", "animal": "pawprint", "undead": "skull", "object": "cubes"}


def item_icon(world: World, entity: Entity) -> str:
    """What has not been identified does not give itself away."""
    card = card_of(world, entity)
    if not world.items[entity].identified:
        return "potion" if card.family == "potion" else KIND_ICONS.get(card.kind, "ammo-bag")
    return card.icon or KIND_ICONS.get(card.kind, "ammo-bag")


def creature_icon(creature: Creature) -> str:
    library, body = creature.world.library, creature.body
    if body.type == "object" and creature.world.find(creature.id, Fixture):
        return first_of(part.icon for part in parts_of(creature.world, creature.id)) or TYPE_ICONS["object"]
    card = library.backgrounds.get(body.background) or library.creatures.get(body.card)
    return (card and card.icon) or TYPE_ICONS.get(body.type, "monster-skull")


def thing_of(world: World, stack: Sequence[Entity]) -> Thing:
    entity = stack[-1]
    item, armor, holder = world.items[entity], world.find(entity, Armor), world.items[entity].holder
    if len(stack) > 1:
        alike = len({name_of(world, each) for each in stack}) == 1
        note = f"\N{MULTIPLICATION SIGN}{len(stack)}" if alike else f"+{len(stack) - 1}"
    elif armor:
        note = f"{armor.ad}/{armor.most}"
    elif item.identified and (most := most_dice(world, entity)):
        left = dice_left(world, entity)
        note = "●" * left + "○" * (most - left) if most <= 3 else f"{left}/{most}"
    else:
        note = str(item.coins) if item.coins and item.card != "coins" else ""
    in_use = bool(world.find(entity, Light)) or (holder in world.handles and entity in worn(world.handles[holder]))
    kind, damaged = card_of(world, entity).kind, item.broken or "damaged" in item.marks
    return Thing(entity, name_of(world, entity), item_icon(world, entity), kind, note, in_use, damaged)


def _slots(world: World, stacks: Sequence[Sequence[Entity]]) -> Slots:
    return tuple([thing_of(world, stack) if stack else None for stack in stacks])


def armor_of(creature: Creature) -> tuple[int, int]:
    return sum(armor.ad for _, armor in creature.armor), sum(armor.most for _, armor in creature.armor)


def sheet_of(creature: Creature) -> Sheet:
    world, body, loadout, inventory = creature.world, creature.body, creature.loadout, creature.inventory
    card = world.library.backgrounds.get(body.background) or world.library.creatures.get(body.card)
    return Sheet(
        creature.id,
        body.name,
        card.name if card else "",
        (creature.health.stamina, loadout.stamina),
        armor_of(creature),
        speed_of(creature),
        (loadout.agility, loadout.mind, loadout.strength),
        _slots(world, inventory.hands),
        _slots(world, inventory.belt),
        _slots(world, inventory.pack),
        tuple(thing_of(world, [item]) for item in (*worn(creature), *inventory.bound) if item != inventory.suit),
        tuple(sorted(creature.health.wounds)),
        tuple((name, uses_of(creature, name), most) for name, most in creature.training.expertises.items()),
        burdened_wounds(creature),
    )
