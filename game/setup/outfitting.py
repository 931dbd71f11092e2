"""Making a crow or creature what an outfit says. What cannot be done is a `Fault`, at the outfit's key."""

from components.base import Entity
from components.items import Armor
from content.errors import InputError
from content.parsing import Keys
from content.schema.basics import MAX_ITEMS, STATS, count_of
from content.tidying import Fault
from game.setup.schema import Carried, Outfit
from systems.advancement.builds import build_up, set_txp
from systems.advancement.experience import experience_of
from systems.conditions import put_to_sleep
from systems.creature import Creature
from systems.inventory.arranging import wear
from systems.inventory.carrying import destroy, give, put, refresh
from systems.inventory.items import card_of, make_items, material_fit
from systems.inventory.money import add_coins
from systems.inventory.packing import pack
from systems.inventory.slots import carried, extract, fits_at, items_in
from systems.inventory.usage import kindle
from systems.ref.figures import set_ad
from systems.wounds import ORDINARY, STARVATION


def fault(problem: str, *keys: str | int) -> Fault:
    return Fault(InputError(problem), keys)


def outfit(creature: Creature, wanted: Outfit, keys: Keys = ()) -> None:
    """TXP is spent to suit the gear, and figures that are given outright stand over those that it buys."""
    creature.body.traits += [trait for trait in dict.fromkeys(wanted.traits) if trait not in creature.body.traits]
    _set_figures(creature, wanted)
    _set_gear(creature, wanted, keys)
    if wanted.txp:
        if not creature.is_crow or experience_of(creature).txp:
            raise fault("only a crow that has no TXP yet can be given some", *keys, "txp")
        (set_txp if wanted.built else build_up)(creature, wanted.txp)
        _set_figures(creature, wanted)
    _set_health(creature, wanted, keys)


def _set_figures(creature: Creature, wanted: Outfit) -> None:
    body, training = creature.body, creature.training
    for stat in (*STATS, "speed"):
        if (score := getattr(wanted, stat)) is not None:
            setattr(body, stat, score)
    body.stamina = wanted.max_stamina or body.stamina
    training.expertises.update(wanted.expertises)
    training.spent.update({name: min(uses, training.expertises.get(name, 0)) for name, uses in wanted.spent.items()})
    refresh(creature)
    if wanted.txp or wanted.max_stamina or wanted.traits:
        creature.health.stamina = creature.loadout.stamina


def _set_gear(creature: Creature, wanted: Outfit, keys: Keys) -> None:
    """What has a place goes there. If nothing has, all is packed afresh, the best weapon in hand."""
    world = creature.world
    gear = [Carried(each) if isinstance(each, str) else each for each in wanted.gear]
    if count_of(gear) > MAX_ITEMS:
        raise fault(f"that is more than {MAX_ITEMS} items", *keys, "gear")
    if not wanted.kit:
        for item in carried(creature):
            destroy(world, item)
    made = [(each, item, (*keys, "gear", n)) for n, each in enumerate(gear) for item in _make(creature, each, keys, n)]
    placed = [(each, item, at) for each, item, at in made if each.in_]
    unplaced = [item for each, item, _ in made if not each.in_]
    had = items_in(creature, "hands", "belt", "pack")
    if placed:
        _lay_out(creature, placed, [*had, *unplaced])
    elif unplaced:
        pack(creature, unplaced)
    if left_over := [item for item in (*unplaced, *had) if item not in carried(creature)]:
        problem = f"there is no room for the {card_of(world, left_over[0]).name}"
        at = next((at for _, item, at in made if item == left_over[0]), (*keys, "gear"))
        raise fault(problem + " ('kit: false' leaves out the starting gear)" * bool(had), *at)
    for each, item, _ in made:
        if each.lit:
            kindle(world, item)
    if wanted.coins and add_coins(creature, wanted.coins, "issued"):
        raise fault("there is no room for so many coins", *keys, "coins")


def _make(creature: Creature, gear: Carried, keys: Keys, index: int) -> list[Entity]:
    world = creature.world
    card = world.library.item(gear.item)
    if gear.material and material_fit(card) not in world.library.materials[gear.material].upgrades:
        raise fault(f"a {card.name} cannot be made of {gear.material}", *keys, "gear", index, "material")
    if gear.grade != "standard" and not getattr(card, gear.grade):
        raise fault(f"there is no {gear.grade} {card.name}", *keys, "gear", index, "grade")
    if gear.slot and not gear.in_:
        raise fault("a 'slot' needs 'in': hands, belt or pack", *keys, "gear", index, "slot")
    items = make_items(world, gear)
    for entity in items:
        item = world.items[entity]
        item.slots, item.dice_lost = gear.slots, gear.dice_lost
        if armor := world.find(entity, Armor):
            armor.lost = min(gear.ad_lost, armor.most)
    return items


def _lay_out(creature: Creature, placed: list[tuple[Carried, Entity, Keys]], others: list[Entity]) -> None:
    for item in others:
        extract(creature, item)
    for gear, item, keys in sorted(placed, key=lambda each: each[0].slot is None):
        if not _put_in_place(creature, gear, item):
            place = f"{gear.in_} slot {gear.slot}" if gear.slot else f"the {gear.in_}"
            problem = "cannot be worn" if gear.in_ == "worn" else f"does not fit in {place}"
            raise fault(f"the {card_of(creature.world, item).name} {problem}", *keys)
    for item in sorted(others, key=lambda item: -card_of(creature.world, item).slots):
        card = card_of(creature.world, item)
        at_hand = card.attacks or card.kind in ("ammo", "light")
        fits = give(creature, item, ("belt", "pack", "hands") if at_hand else ("pack", "belt", "hands"))
        if fits and card.suit and not creature.inventory.suit and item in items_in(creature, "pack"):
            wear(creature, item)
    refresh(creature)


def _put_in_place(creature: Creature, gear: Carried, item: Entity) -> bool:
    """A suit that is `worn` also takes its backpack slots."""
    card = card_of(creature.world, item)
    area = "pack" if gear.in_ in ("worn", None) else gear.in_
    if gear.in_ == "worn" and not card.suit:
        fits = card.worn is not None
    elif gear.slot is None:
        fits = give(creature, item, [area])
    elif fits := fits_at(creature, item, area, gear.slot - 1):
        put(creature, item, area, gear.slot - 1)
    if fits and gear.in_ == "worn":
        wear(creature, item)
    return fits


def _set_health(creature: Creature, wanted: Outfit, keys: Keys) -> None:
    health, slots = creature.health, creature.inventory.pack
    if wanted.ad is not None:
        set_ad(creature, wanted.ad)
    if wanted.stamina is not None:
        if wanted.stamina == 0 and not slots:
            raise fault("with no slots for wounds, it would be dead at 0 Stamina", *keys, "stamina")
        creature.body.stamina += max(wanted.stamina - creature.loadout.stamina, 0)
        refresh(creature)
        health.stamina = wanted.stamina
    health.wounds.update({slot - 1: STARVATION for slot in wanted.starvation})
    if isinstance(wanted.wounds, int):
        clear = [slot for slot in range(len(slots) + wanted.wounds) if slot not in health.wounds]
        clear.sort(key=lambda slot: 2 if slot >= len(slots) else bool(slots[slot]))
        health.wounds.update(dict.fromkeys(clear[: wanted.wounds], ORDINARY))
    else:
        health.wounds.update({slot - 1: ORDINARY for slot in wanted.wounds})
    if health.wounds and (max(health.wounds) >= len(slots) or len(health.wounds) == len(slots)):
        raise fault(f"it has {len(slots)} backpack slots, and is dead with a wound in each", *keys, "wounds")
    if "grabbed" in wanted.conditions:
        raise fault("nobody can start grabbed, since nothing holds them yet", *keys, "conditions")
    health.conditions += [each for each in dict.fromkeys(wanted.conditions) if each not in health.conditions]
    if "unconscious" in wanted.conditions:
        put_to_sleep(creature)
