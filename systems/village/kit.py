"""Making up the usual kit, and packing it."""

from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from components.base import Entity, Resolution
from components.village import Resident
from components.village_commands import Buy, Repack, Restock
from content.schema.basics import Gear
from content.schema.cards import ItemCard
from systems.commands import RULES, governs, refusal
from systems.company import company, open_stash, stow, withdraw
from systems.creature import Creature
from systems.delve.necessities import lights_lacking
from systems.effects.uses import add_to_tally
from systems.inventory.items import card_of, is_spent
from systems.inventory.packing import pack
from systems.inventory.slots import carried
from systems.rest.food import appetite, rest_table
from systems.village.buying import asking_price, one_of
from systems.village.errands import Errand
from systems.village.tables import here, prices, provider
from systems.village.wares import catalogue
from systems.world import World

REPACKED, RESTOCKED = "repacked", "restocked"  # tallies, by which the AI knows what it has done today
DAYS_OF_FEED = 2  # a pet needs it only for rests in a dungeon


def _runs_out(card: ItemCard) -> bool:
    return card.kind in ("consumable", "ammo") or (card.kind == "light" and card.fuel is None)


def _as_gear(world: World, entity: Entity) -> Gear:
    item = world.items[entity]
    return Gear(item.card, grade=item.grade, material=item.material or None)


def _supplies(member: Creature) -> Counter[Gear]:
    world = member.world
    return Counter(
        _as_gear(world, i) for i in carried(member) if _runs_out(card_of(world, i)) and not is_spent(world, i)
    )


def remember_kit(crow: Creature) -> None:
    """What it sets out with is what it will want again; but not what it merely found, or carries for followers."""
    world = crow.world
    found = Counter(_as_gear(world, i) for i in carried(crow) if world.items[i].origin in ("claimed", "gift"))
    theirs = sum((usual_kit(each) - _supplies(each) for each in company(world) if not each.is_crow), Counter[Gear]())
    wanted = [replace(gear, count=count) for gear, count in (_supplies(crow) - found - theirs).items()]
    world.get(crow.id, Resident).usual_kit = [gear for gear in wanted if one_of(gear) in catalogue(world.library)]


def ammunition_for(world: World, items: Iterable[Entity]) -> list[str]:
    return [attack.ammo for item in items for attack in card_of(world, item).attacks if attack.ammo]


def usual_kit(member: Creature) -> Counter[Gear]:
    """At the least food, light, and something for each bow to shoot; a hireling needs only food, and a pet feed."""
    world, table = member.world, rest_table(member.world.library)
    if member.body.type == "animal":
        return Counter({Gear(table.feed[-1]): DAYS_OF_FEED * appetite(member)})
    least = [gear for gear in prices(world.library).usual_kit if member.is_crow or gear.item in table.food]
    fired, resident, wanted = ammunition_for(world, carried(member)), world.find(member.id, Resident), Counter[Gear]()
    remembered = resident.usual_kit if resident else []
    useful = [gear for gear in remembered if gear.item in fired or world.library.item(gear.item).kind != "ammo"]
    for gear in (*least, *(Gear(ammo, 2) for ammo in fired), *useful):
        wanted |= Counter({one_of(gear): gear.count})
    return wanted


def shopping_list(world: World) -> list[tuple[Creature, Gear]]:
    """What each member lacks. What others have to spare counts, since a party shares; one light serves them all."""
    kits = [(member, usual_kit(member), _supplies(member)) for member in company(world)]
    spare = sum((has - usual for _, usual, has in kits), Counter[Gear]())
    wants, lights = [], lights_lacking(kits[0][0]) if kits else 0
    for member, usual, has in kits:
        lacking = usual - has
        short = lacking - spare
        for gear in (each for each in short if world.library.item(each.item).kind == "light"):
            short[gear] = min(short[gear], lights)
            lights -= short[gear]
        wants += [(member, replace(gear, count=count)) for gear, count in short.items() if count]
        spare -= lacking
    return wants


def cheapest_purchase(buyer: Creature, gear: Gear) -> Buy | None:
    """From whichever ordinary merchant will sell it now."""
    world = buyer.world
    merchants = [id for id in here(world).institutions if id != provider(world.library, "lodging")]
    orders = [order for id in merchants if not refusal(buyer, order := Buy(id, gear))]
    return min(orders, key=lambda order: asking_price(buyer, order.merchant, gear), default=None)


def _stashed(world: World, gear: Gear) -> list[Entity]:
    stash = open_stash(world)
    return [item for item in stash.items if _as_gear(world, item) == one_of(gear)][: gear.count] if stash else []


def _affordable(buyer: Creature, gear: Gear) -> Buy | None:
    """As many of them as there is coin for."""
    return next(
        filter(None, (cheapest_purchase(buyer, replace(gear, count=n)) for n in range(gear.count, 0, -1))), None
    )


def restocking_cost(buyer: Creature) -> int:
    """At list prices, for what the stash cannot supply."""
    world, wares = buyer.world, catalogue(buyer.world.library)
    wanted = sum((Counter({one_of(gear): gear.count}) for _, gear in shopping_list(world)), Counter[Gear]())
    return sum(wares.get(g, 0) * (n - len(_stashed(world, replace(g, count=n)))) for g, n in wanted.items())


@governs(Restock)
class RestockRule(Errand[Restock]):
    """From the stash first. Food comes before the rest, if the coin will not stretch."""

    def offers(self, actor: Creature) -> Iterable[Restock]:
        return [Restock()]

    def obstacle(self, actor: Creature, command: Restock) -> str | None:
        wants = shopping_list(actor.world)
        if not wants:
            return "fully_stocked"
        can_get = any(_stashed(actor.world, gear) or cheapest_purchase(actor, one_of(gear)) for _, gear in wants)
        return None if can_get else "cannot_restock"

    def perform(self, actor: Creature, command: Restock) -> Resolution[None]:
        world = actor.world
        wants = shopping_list(world)
        for member in company(world):
            add_to_tally(member, RESTOCKED, 1, "day")
        for member, gear in sorted(wants, key=lambda want: catalogue(world.library).get(one_of(want[1]), 0)):
            stashed = _stashed(world, gear)
            for item in stashed:
                withdraw(world, item)
                stow(member, item)
            buyer = member if member.body.type == "human" else actor
            if order := _affordable(buyer, replace(gear, count=gear.count - len(stashed))):
                yield from RULES[Buy].perform(buyer, order) or ()


@governs(Repack)
class RepackRule(Errand[Repack]):
    def offers(self, actor: Creature) -> Iterable[Repack]:
        return [Repack()]

    def perform(self, actor: Creature, command: Repack) -> None:
        add_to_tally(actor, REPACKED, 1, "day")
        pack(actor)
