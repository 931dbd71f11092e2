"""What the words of potions, poisons, traps and other gear do."""

from msgspec.structs import replace

from components.base import Resolution
from components.items import Coated, Item
from content.schema.amount import Amount
from content.schema.basics import SIZES, Names
from content.schema.effects import Checks, Effect
from content.vocabulary.core_checks import AtLeast, This, With, Without
from content.vocabulary.core_steps import Call, End, Lasting, Roll
from content.vocabulary.gear import Coat, GearIs, Ignite, Leave, PartyHas
from systems.ai.judging import price_in_damage
from systems.creature import Creature
from systems.delve.party import gear_with
from systems.effects.amounts import figure
from systems.effects.arms_steps import wreck
from systems.effects.call_worth import appraises_call
from systems.effects.context import Context
from systems.effects.registry import call, check, run_steps, state, step
from systems.effects.variables import item_in_question
from systems.effects.worth import appraises, worth_of_steps
from systems.gathering import abilities_of_item
from systems.holds import release
from systems.inventory.carrying import lay, strip_corpse
from systems.inventory.items import bonus_of, card_of, make_item, name_of
from systems.inventory.slots import carried, carried_with, held
from systems.inventory.usage import burns_down, roll_usage
from systems.lasting import begin, expire, lasting_named
from systems.loadout import Source
from systems.movement.footing import is_aloft
from systems.space import within

_DREW_BLOOD = Checks(This(True), AtLeast((Amount("amount"), Amount(1))))
_SHOT = Checks(This(True), With(Names(["ranged"])), Without(Names(["thrown"])))


def _coating_on(weapon: int, context: Context) -> str:
    return f"Coated {name_of(context.actor.world, weapon)}"


@step(Coat)
def _coat(word: Coat, context: Context, _: list[Creature]) -> Resolution[None]:
    dice, strength = figure(word.dice, context), Amount(figure(word.coat, context))
    for weapon in context.things:
        name = _coating_on(weapon, context)
        used_up = End(name, to="self")
        takes_hold = used_up, Roll(strength, word.do)
        effects = (
            *(Effect(blow, _DREW_BLOOD, context.source.name, do=takes_hold) for blow in ("hit", "countered")),
            Effect("attack_done", _SHOT, do=(used_up,), quiet=True),
        )
        text = f"{context.source.name}. {context.source.text}".strip()
        coating = Lasting(name, text, "ever" if dice else "dungeon_turn", dice=dice, effects=effects)
        on_the_weapon = Context(context.actor, source=replace(context.source, item=weapon))
        context.actor.world.add(weapon, Coated((yield from begin(context.actor, coating, on_the_weapon))))


@appraises(Coat)
def _coat_worth(word: Coat, context: Context, _: list[Creature]) -> float:
    """What it would do to the sturdiest foe, if it goes on the weapon that the bearer fights with."""
    actor = context.actor
    weapon = next((attack.item for attack in actor.loadout.worthwhile), 0)
    if weapon not in context.things or not actor.foes or lasting_named(actor, _coating_on(weapon, context)):
        return 0
    with context.aiming_at([max(actor.foes, key=lambda foe: foe.health.stamina)]):
        return worth_of_steps((Roll(word.coat, word.do),), context)


@appraises_call("gas")
def _gas_worth(_: Call, context: Context, targets: list[Creature]) -> float:
    """What the potion would do for the two beside the bearer who need it most, less its price."""
    actor, potion = context.actor, context.things[0]
    for ability, source in abilities_of_item(actor, potion):
        near = [each for each in actor.allies if within(actor, each, 1)]
        worths = [worth_of_steps(ability.do, Context(each, each, item=potion, source=source)) for each in near]
        return sum(max(worth, 0) for worth in sorted(worths)[-2:]) - price_in_damage(actor, potion)
    return 0


def _fuel_in(creature: Creature, mask: int) -> list[int]:
    return [
        entity
        for entity, zone in creature.world.zones.items()
        if zone.spec.burns and zone.level == creature.position.level and creature.board.covered_by(zone.squares) & mask
    ]


def _scorched(context: Context, targets: list[Creature]) -> int:
    """The area or, with none, the ground that the targets stand on."""
    squares = context.area
    for target in () if squares else targets:
        squares |= 0 if is_aloft(target) else target.mask
    return squares


@step(Ignite)
def _ignite(_: Ignite, context: Context, targets: list[Creature]) -> Resolution[None]:
    actor = context.actor
    for entity in _fuel_in(actor, _scorched(context, targets)):
        zone = actor.world.zones[entity]
        yield from expire(actor.world, entity)
        blaze = Context(actor, targets=(), area=actor.board.covered_by(zone.squares), source=Source(zone.spec.zone))
        yield from run_steps(zone.spec.burns, blaze)


@appraises(Ignite)
def _ignite_worth(_: Ignite, context: Context, targets: list[Creature]) -> float:
    """A fire is worth a round of what it does to those who stand in it."""
    actor, worth = context.actor, 0.0
    for zone in (actor.world.zones[entity] for entity in _fuel_in(actor, _scorched(context, targets))):
        mask = actor.board.covered_by(zone.squares)
        steps = tuple(each for fire in zone.spec.burns for effect in getattr(fire, "effects", ()) for each in effect.do)
        with context.aiming_at([each for each in (*actor.foes, *actor.allies) if each.mask & mask]):
            worth += worth_of_steps(steps, context)
    return worth


@state("by_fuel")
def _is_by_fuel(creature: Creature, _: Context) -> bool:
    return bool(_fuel_in(creature, creature.around(1)))


@state("able_to_shoot")
def _is_able_to_shoot(creature: Creature, _: Context) -> bool:
    attacks = (attack for item in carried(creature) for attack in card_of(creature.world, item).attacks)
    return any(attack.ammo and carried_with(creature, attack.ammo) for attack in attacks)


@state("flame_in_hand")
def _holds_a_flame(creature: Creature, _: Context) -> bool:
    return any(burns_down(creature.world, item) for item in held(creature))


@step(Leave)
def _leave(word: Leave, context: Context, _: list[Creature]) -> None:
    actor = context.actor
    lay(actor.world, make_item(actor.world, word.leave), actor.position.level, context.at or actor.square)


@check(PartyHas)
def _party_has(word: PartyHas, context: Context) -> bool:
    return bool(gear_with(context.actor, word.party_has))


@check(GearIs)
def _gear_is(word: GearIs, context: Context) -> bool:
    world, entity = context.actor.world, item_in_question(context)
    if not entity:
        return False
    item, card = world.items[entity], card_of(world, entity)
    match word.gear_is:
        case "low_on_fuel":
            return card.fuel is not None and item.dice_lost > 0
        case "loose_and_small":
            return not item.holder and SIZES.index(card.size) <= SIZES.index("small")
        case "best_carried":  # of equals the last, so that using it up brings no other into play
            whole = [each for each in carried_with(context.actor, card.id) if not world.items[each].broken]
            return entity == max(reversed(whole), key=lambda each: bonus_of(world, each), default=0)


@call("refuel")
def _refuel(_: Call, context: Context, targets: list[Creature]) -> None:
    for item in context.things:
        context.actor.world.items[item].dice_lost = 0


@call("dissolve")
def _dissolve(_: Call, context: Context, targets: list[Creature]) -> None:
    for item in context.things:
        strip_corpse(context.actor, item)
        wreck(context.actor, item)


@call("wear_down")
def _wear_down(_: Call, context: Context, targets: list[Creature]) -> Resolution[None]:
    return roll_usage(context.actor.world, context.source.item)


@call("tear_net")
def _tear_net(word: Call, context: Context, _: list[Creature]) -> None:
    captive, entity = context.actor, item_in_question(context)
    if net := captive.world.find(entity, Item):
        net.marks["torn"] = net.marks.get("torn", 0) + max((attack.t2 for attack in captive.loadout.melee), default=0)
        if net.marks["torn"] >= figure(word.amount, context):
            wreck(context.actor, entity)
            release(captive)
