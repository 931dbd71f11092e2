"""What the AI keeps, sells and buys."""

from collections.abc import Iterator

from components.base import Command, Entity
from components.village_commands import Fetch, Store
from content.schema.basics import Gear
from systems.arming import attacks_from
from systems.company import company, open_stash
from systems.creature import Creature
from systems.inventory.items import card_of, material_fit, worth_of
from systems.inventory.money import coin_capacity
from systems.inventory.slots import carried, carried_with, worn
from systems.loadout import Source
from systems.village.errands import own_goods
from systems.village.kit import cheapest_purchase
from systems.village.queries import best_sale
from systems.village.tables import prices, provider
from systems.village.wares import catalogue, wares_of
from systems.world import World

POTIONS_CARRIED = 2
WORTHWHILE_GAIN = 0.6  # in mean damage
MOST_ARMOR_SLOTS = 3  # more would leave no room for loot
SHARE_FOR_GEAR = 4  # it spends at most one part in so many of its spare coin on one item


def _is_supplies(world: World, item: Entity) -> bool:
    card = card_of(world, item)
    is_a_staple = card.kind == "consumable" and (card.id == prices(world.library).remedy or not card.craft)
    return is_a_staple or card.kind in ("light", "ammo")


def _is_loot_to_part_with(world: World, item: Entity) -> bool:
    """Loot that nobody is using, and that is not supplies."""
    state, card = world.items[item], card_of(world, item)
    holder = world.handles.get(state.holder)
    in_use = holder is not None and (
        item in worn(holder) or (item in holder.loadout.wielded and bool(card.attacks or card.ad))
    )
    return (
        state.origin in ("found", "claimed", "crafted")
        and card.listed
        and state.identified
        and not (in_use or _is_supplies(world, item))
    )


def disposals(crow: Creature) -> Iterator[Command]:
    """What cannot be sold is left at home."""
    for item in own_goods(crow):
        if _is_loot_to_part_with(crow.world, item):
            yield best_sale(crow, item) or Store(item)


def make_room_for_food(crow: Creature) -> Iterator[Command]:
    """With none, and no slot for any, the party could not set out. The cheapest stack of oddments stays at home."""
    world = crow.world
    if any(carried_with(each, "ration") or not all(each.inventory.pack) for each in company(world)):
        return
    needed = {*worn(crow), *(item for item in carried(crow) if coin_capacity(world, item))}
    oddments = [stack for stack in crow.inventory.pack if not (stack[0] in needed or _is_supplies(world, stack[0]))]
    if oddments:
        yield Store(min(oddments, key=lambda stack: sum(worth_of(world, each) for each in stack))[0])


def _mean_damage(crow: Creature, gear: Gear) -> float:
    """Of a one-handed weapon, which leaves a hand for the light."""
    library = crow.world.library
    card, fit = library.item(gear.item), material_fit(library.item(gear.item))
    if card.kind != "weapon" or (card.hands or card.slots) > 1 or gear.enchantments:
        return 0
    upgrade = library.materials[gear.material].upgrades[fit] if gear.material and fit else None
    means = [a.mean for spec in card.attacks for a in attacks_from(crow, spec, Source(card.name)) if not a.ranged]
    return max(means, default=0) + (0.35 * (upgrade.t2 + upgrade.t3) if upgrade else 0)


def _protection(crow: Creature, gear: Gear) -> int:
    library = crow.world.library
    card, fit = library.item(gear.item), material_fit(library.item(gear.item))
    if not card.suit or card.slots > MOST_ARMOR_SLOTS or gear.enchantments:
        return 0
    return card.ad + (library.materials[gear.material].upgrades[fit].ad if gear.material and fit else 0)


def _owned(crow: Creature) -> list[Gear]:
    items = [crow.world.items[item] for item in carried(crow)]
    return [Gear(item.card, material=item.material or None) for item in items]


def _better_armor(crow: Creature, owned: list[Gear], wares: list[Gear]) -> list[Gear]:
    if any(crow.world.library.item(gear.item).suit and not _protection(crow, gear) for gear in owned):
        return []
    ad = max((_protection(crow, gear) for gear in owned), default=0)
    return sorted((gear for gear in wares if _protection(crow, gear) > ad), key=lambda gear: -_protection(crow, gear))


def _better_weapons(crow: Creature, owned: list[Gear], wares: list[Gear]) -> list[Gear]:
    might = max([crow.loadout.menace, *(_mean_damage(crow, gear) for gear in owned)]) + WORTHWHILE_GAIN
    return sorted((gear for gear in wares if _mean_damage(crow, gear) > might), key=lambda g: -_mean_damage(crow, g))


def purchases(crow: Creature, spare: int) -> Iterator[Command]:
    """Armor, then a better weapon, then healing potions. A first suit is worth all that it can spare."""
    world, library, owned = crow.world, crow.world.library, _owned(crow)
    cost, budget, remedy = catalogue(library), spare // SHARE_FOR_GEAR, Gear(prices(library).remedy)
    wares = [gear for gear in wares_of(library, provider(library, "repair")) if cost[gear] <= spare]
    suits = _better_armor(crow, owned, wares)
    arms = _better_weapons(crow, owned, [gear for gear in wares if cost[gear] <= budget])
    wanted = [*(gear for gear in suits if cost[gear] <= budget), *([] if crow.inventory.suit else suits[-1:]), *arms]
    if owned.count(remedy) < POTIONS_CARRIED:
        stash = open_stash(world)
        yield from (Fetch(item) for item in (stash.items if stash else ()) if card_of(world, item).id == remedy.item)
        wanted += [remedy] * (2 * cost[remedy] <= budget)
    yield from filter(None, (cheapest_purchase(crow, gear) for gear in wanted if has_room(crow, gear)))


def has_room(crow: Creature, gear: Gear) -> bool:
    """Or else it would land with someone else, and be bought again."""
    slots, pack = crow.world.library.item(gear.item).slots, crow.inventory.pack
    return any(not any(pack[slot : slot + slots]) for slot in range(len(pack) - slots + 1))
