"""How much food, light and other supplies a party needs to finish a delve and get home."""

from collections import Counter
from collections.abc import Collection

from components.base import Entity
from components.travel import Journey
from systems.company import company, stores
from systems.creature import Creature
from systems.inventory.items import card_of, dice_left, is_spent, most_dice
from systems.inventory.slots import carried
from systems.rest.food import appetite, rest_table
from systems.world import World

A_DELVE = 4  # dungeon turns; and so that many lights, since each is sure to last only one
MEALS = 4  # a rest inside, and the road home
LAST_MEALS = 2  # the road home, at the least
SPARES = 3  # of each other supply


def _need_met_by(world: World, item: Entity) -> str:
    """One light stands in for another, as does one food. Empty for what is no supply."""
    card = card_of(world, item)
    if card.kind == "light":
        return "" if is_spent(world, item) else "light"
    if card.kind not in ("ammo", "consumable"):
        return ""
    table = rest_table(world.library)
    return "food" if card.id in table.food else "feed" if card.id in table.feed else card.id


def _enough(party: list[Creature], need: str) -> int:
    if need in ("food", "feed"):
        return MEALS * sum(appetite(each) for each in party if (each.body.type == "animal") == (need == "feed"))
    return A_DELVE if need == "light" else SPARES


def needed_among(world: World, items: Collection[Entity]) -> int:
    """How many of these the party would be short of without them, whether it holds them now or not."""
    offered = Counter(need for item in items if (need := _need_met_by(world, item)))
    if not offered:
        return 0
    party = company(world)
    stock = Counter(_need_met_by(world, item) for each in party for item in carried(each) if item not in items)
    return sum(min(count, max(_enough(party, need) - stock[need], 0)) for need, count in offered.items())


def would_starve_without(world: World, items: Collection[Entity]) -> bool:
    """Whether these hold the last of the food for a road home."""
    if not world.single(Journey) or not any(_need_met_by(world, item) == "food" for item in items):
        return False
    party = company(world)
    left = sum(_need_met_by(world, item) == "food" for each in party for item in carried(each) if item not in items)
    return left < LAST_MEALS * sum(appetite(each) for each in party if each.body.type != "animal")


def pools_of_light(member: Creature) -> list[int]:
    """The usage dice of each light that its party carries, and of each refill."""
    world = member.world
    items = [item for item in stores(member) if world.items[item].holder]
    lights = [item for item in items if card_of(world, item).light and card_of(world, item).usage]
    stock = Counter(world.items[item].card for item in items)
    refills = {fuel: most_dice(world, item) for item in lights if (fuel := card_of(world, item).fuel)}
    pools = [dice_left(world, item) for item in lights] + [n for fuel, n in refills.items() for _ in range(stock[fuel])]
    return [dice for dice in pools if dice]


def lights_lacking(member: Creature) -> int:
    """How many more would make it certain that light lasts a delve."""
    return max(A_DELVE - len(pools_of_light(member)), 0)
