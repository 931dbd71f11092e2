"""Summoning creatures and conjuring gear."""

from components.base import Resolution
from components.creature import FOES, NEUTRAL
from components.decisions import PickOption, PickSquare
from components.delve import Delve
from components.lasting import Expiry
from components.magic import Summoned, Sustained
from content.schema.basics import Gear
from content.schema.cards import CreatureCard, ItemCard
from content.vocabulary.magic import Conjure, Summon
from systems.combat.fight import join_fight
from systems.creation.bodies import place
from systems.creation.creatures import make_creature, make_pet
from systems.creation.naming import number_on_its_side
from systems.creature import Creature
from systems.damage import damage_taken
from systems.death import die
from systems.delve.packs import make_pack
from systems.dice import ask, roll_among
from systems.effects.amounts import expected, figure, rolled
from systems.effects.context import Context
from systems.effects.hooks import adjust, fire
from systems.effects.registry import run_steps, state, step
from systems.effects.worth import appraises, as_harm
from systems.inventory.carrying import give_or_drop
from systems.inventory.items import make_item
from systems.inventory.slots import carried_with, free_hands
from systems.lasting import duration_dice, set_expiry
from systems.magic.shapes import animals, kinds_that_fit, pick_kind, prowess
from systems.magic.spells import bewitch
from systems.map_memory import known_ground
from systems.perception import known_foes, known_others, sees
from systems.space import distance_to, nearest_free, taken_squares

MOST_SUMMONED = 20
STRAYS = "strays"  # the side of what turns on one of the party's foes
CONJURABLE = ("weapon", "ammo", "armor", "light", "tool", "gear", "trap")


def _kinds(word: Summon, context: Context) -> list[CreatureCard]:
    world = context.actor.world
    if word.summon:
        return [world.library.creatures[id] for id in word.summon]
    return kinds_that_fit(context.actor, animals(world, adjust("summon_power", context, figure(word.power, context))))


@step(Summon)
def _summon(word: Summon, context: Context, _: list[Creature]) -> Resolution[None]:
    caller, world = context.actor, context.actor.world
    if caller.position.level < 0 or not (kinds := _kinds(word, context)):
        return
    card, come = (yield from pick_kind(caller, kinds, "summon_what")), []
    for _count in range(min((yield from rolled(word.count, context)), MOST_SUMMONED)):
        creature = _make(word, caller, card.id)
        if not (yield from _set_down(word, caller, creature)):
            creature.health.dead = True
            world.regroup()
            break
        set_expiry(creature.id, caller, word.until, dice=duration_dice(context, word.dice))
        world.emit(Summoned(caller.id, creature.id))
        come.append(creature)
        if word.side != "neutral":
            join_fight(creature)
        if word.side == "mine":
            yield from fire("summoned", Context(caller, creature, context.tags))
    with context.aiming_at(come):
        yield from run_steps(word.then if come else (), context)


def _make(word: Summon, caller: Creature, id: str) -> Creature:
    world = caller.world
    if word.side == "mine":
        number_on_its_side(pet := make_pet(world, id, caller))
        return pet
    side = NEUTRAL if word.side == "neutral" else STRAYS if caller.allegiance.side == FOES else FOES
    if side == NEUTRAL or world.single(Delve) is None:
        return make_creature(world, id, side)
    pack = make_pack(world, [(id, "")], caller.position.level, caller.square, side)
    pack.conduct = "alert"
    return world.handles[pack.members[0]]


def _set_down(word: Summon, caller: Creature, creature: Creature) -> Resolution[bool]:
    """The caller places its own, and chance the others. False if there is no room."""
    place(creature, caller.square, caller.position.level)
    near = creature.board.anchors_touching(caller.around(word.within) & caller.view(), creature.span)
    board, mine = creature.board, word.side == "mine"
    taken = taken_squares(creature, [caller, *known_others(caller)] if mine else None, sharing=False)
    free = board.fits(creature.span) & ~board.anchors_touching(taken, creature.span)
    options = board.squares(free & near & known_ground(caller) if mine else free & near)
    if not options:
        square = nearest_free(creature, caller.square)
    elif mine:
        foes = known_foes(caller)
        gaps = [min((distance_to(foe, each) for foe in foes), default=0) for each in options]
        square = yield from ask(PickSquare(caller.id, tuple(options), gaps.index(min(gaps)), "summon", creature.id))
        square = nearest_free(creature, square)  # something hidden may stand there
    else:
        square = yield from roll_among(caller.world, options, "summon", caller.id)
    if square:
        place(creature, square, caller.position.level)
    return square is not None


@damage_taken.connect_with(Sustained)
def _vanish_when_spent(victim: Creature, source: Creature | None) -> Resolution[None] | None:
    """What a spell has brought takes no wounds."""
    spent = not victim.health.stamina and victim.world.find(victim.id, Sustained)
    return die(victim, source, "dispelled") if spent else None


def summons_of(caller: Creature) -> list[Creature]:
    world = caller.world
    return [each for each in world.creatures if each.allegiance.owner == caller.id and world.find(each.id, Expiry)]


@appraises(Summon)
def _summon_worth(word: Summon, context: Context, _: list[Creature]) -> float:
    """Each needs a maneuver to command, so a second is worth little."""
    if word.side != "mine" or summons_of(context.actor):
        return 0
    return 0.5 * max(map(prowess, _kinds(word, context)), default=0) * min(expected(word.count, context), 2)


@state("seen_by_my_summons")
def _is_seen_by_a_summons(creature: Creature, context: Context) -> bool:
    return not creature.awareness.hidden and any(sees(each, creature) for each in summons_of(context.actor))


def _conjurable(word: Conjure, context: Context) -> list[ItemCard]:
    """Not what would outlast the spell, as a meal or a cure does, nor a purse, which would take its coins with it."""
    most = figure(word.conjure, context)
    return [
        card
        for card in context.actor.world.library.items.values()
        if card.kind in CONJURABLE and card.listed and card.price is not None and card.price <= most
        if not (card.purse or card.variants or card.enchantments or card.material or "magic" in card.tags)
    ]


def _use_as_a_weapon(taker: Creature, card: ItemCard) -> int:
    blows = [each for each in card.attacks if card.kind == "weapon" and not each.ammo and card.slots == 1]
    return max(
        (each.t2 + each.t3 + 4 * max(map(taker.loadout.stat, each.stat), default=0) for each in blows), default=0
    )


@step(Conjure)
def _conjure(word: Conjure, context: Context, takers: list[Creature]) -> Resolution[None]:
    maker, world, cards = context.actor, context.actor.world, _conjurable(word, context)
    for taker in takers if cards else ():
        best = max(cards, key=lambda card: _use_as_a_weapon(taker, card))
        kinds = tuple(kind for kind in CONJURABLE if any(card.kind == kind for card in cards))
        kind = yield from ask(PickOption(maker.id, kinds, kinds.index(best.kind), "conjure_what_kind"))
        ids = tuple(sorted(card.id for card in cards if card.kind == kind))
        id = yield from ask(PickOption(maker.id, ids, ids.index(best.id) if best.id in ids else 0, "conjure_what"))
        item = make_item(world, Gear(id), "conjured")
        world.items[item].value = 0
        set_expiry(item, maker, word.until, dice=duration_dice(context, word.dice))
        bewitch(maker, item, "conjured")
        give_or_drop(taker, item, ("hands", "belt", "pack"))


@appraises(Conjure)
def _conjure_worth(word: Conjure, context: Context, takers: list[Creature]) -> float:
    """It arms one who has nothing to fight with."""
    return sum(
        as_harm(context, each, -4)
        for each in takers
        if each.loadout.menace < 2
        and not carried_with(each, "weapon")
        and (free_hands(each) or [] in each.inventory.belt)
    )


@state("summoned")
def _is_summoned(creature: Creature, context: Context) -> bool:
    return creature in summons_of(context.actor)
