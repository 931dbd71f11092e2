"""What only stat blocks do: rampages, rust, and the making of more monsters."""

from msgspec.structs import replace

from components.base import Resolution
from components.events import ItemMoved
from components.items import Corpse
from components.magic import Summoned
from content.vocabulary import bestiary as words
from content.vocabulary.core_steps import Call
from maps.grid import Square
from systems.aiming import is_affected
from systems.calendar import MINUTES_A_DAY
from systems.combat.attack import make_attack
from systems.combat.fight import join_fight
from systems.combat.turns import leave
from systems.creation.bodies import place
from systems.creation.creatures import make_creature
from systems.creature import Creature
from systems.delve.packs import pack_of
from systems.effects.amounts import rolled
from systems.effects.context import Context
from systems.effects.registry import call, run_steps, state, step
from systems.effects.uses import add_to_tally
from systems.effects.worth import appraises, as_harm, worth_of_steps
from systems.holds import break_stretched_holds, victims_of
from systems.inventory.carrying import destroy, drop, lying_in, refresh
from systems.inventory.items import name_of, tags_of
from systems.inventory.slots import carried
from systems.lasting import vanish
from systems.movement.falling import fall
from systems.movement.footing import height_at, slow_ground
from systems.movement.speed import speed_of
from systems.movement.stepping import step_to
from systems.movement.walking import finish_move
from systems.perception import knows_of
from systems.space import nearest_free, standing_in, taken_squares
from systems.world import World
from systems.zones import difficult_squares, known_zone_squares

LEFT_IN_A_ZONE = 3  # in points of damage


def _course(word: words.Rampage, context: Context) -> list[Square]:
    """To the square within its speed where its body is nearest the one aimed at. Only a trampler passes creatures."""
    mover, board, span = context.actor, context.actor.board, context.actor.span
    (x, y), middle = context.at or mover.square, (span - 1) / 2
    known = [each for each in mover.world.creatures if word.within and knows_of(mover, each)]
    blocked = board.anchors_touching(taken_squares(mover, known + mover.world.objects), span)
    slow = board.anchors_touching(slow_ground(mover, difficult_squares(mover)), span)
    rings = board.flood(*mover.square, speed_of(mover), span, slow, blocked)
    ends = [mover.square, *board.squares(rings[-1])]
    goal = min(ends, key=lambda end: (end[0] + middle - x) ** 2 + (end[1] + middle - y) ** 2)
    return [] if goal == mover.square else board.path(rings, goal, span, slow)


def _in_the_way(word: words.Rampage, mover: Creature, squares: list[Square]) -> list[Creature]:
    board, span, swept = mover.board, mover.span, 0
    for x, y in squares:
        swept |= board.around(x, y, span, word.within) & board.sight(x, y, span)
    return [
        other
        for other in standing_in(mover.world, mover.position.level, swept)
        if other.body.type != "object"
        and is_affected(mover, word.affects, other)
        and other.position.z - mover.position.z < span + word.within
    ]


@step(words.Rampage)
def _rampage(word: words.Rampage, context: Context, _: list[Creature]) -> Resolution[None]:
    mover, passed = context.actor, [context.actor.square]
    for to in _course(word, context):
        if not mover.board.fits(mover.span) & mover.board.mask(*to):  # it set out squeezed, and has spread again
            break
        mover.position.z = height_at(mover, to)
        mover.turn.moved += 1
        yield from step_to(mover, to, "walk")
        passed.append(to)
        if mover.health.dead or mover.square != to or not speed_of(mover):
            break
    with context.aiming_at(_in_the_way(word, mover, passed)):
        yield from run_steps(word.rampage, context)
    for other in [] if word.within else _in_the_way(word, mover, [mover.square]):
        if free := nearest_free(other, other.square):
            other.position.z = height_at(other, free)
            yield from step_to(other, free, "forced")
    break_stretched_holds(mover)
    yield from finish_move(mover, len(passed) - 1)


@appraises(words.Rampage)
def _rampage_worth(word: words.Rampage, context: Context, _: list[Creature]) -> float:
    mover = context.actor
    met = _in_the_way(word, mover, [mover.square, *_course(word, context)])
    with context.aiming_at([each for each in met if knows_of(mover, each)]):
        return worth_of_steps(word.rampage, context)


@step(words.AttackWith)
def _attack_with(word: words.AttackWith, context: Context, targets: list[Creature]) -> Resolution[None] | None:
    attack = context.actor.loadout.attacks.get(word.attack_with)
    return make_attack(context.actor, attack, targets) if attack and targets else None


@appraises(words.AttackWith)
def _attack_worth(word: words.AttackWith, context: Context, targets: list[Creature]) -> float:
    attack = context.actor.loadout.attacks.get(word.attack_with)
    return sum(as_harm(context, target, attack.mean) for target in targets) if attack else 0


@step(words.ByZone)
def _by_zone(word: words.ByZone, context: Context, _: list[Creature]) -> Resolution[None]:
    before = context.source
    context.source = replace(before, lasting=max(context.actor.world.zones, default=before.lasting))
    yield from run_steps(word.by_zone, context)
    context.source = before


@appraises(words.ByZone)
def _by_zone_worth(word: words.ByZone, context: Context, covered: list[Creature]) -> float:
    """The zone stays to hinder those whom it covers. Over nobody, or a foe who is in one, it is worth nothing."""
    actor, zoned = context.actor, known_zone_squares(context.actor)
    fresh = [each for each in covered if not (each.mask & zoned and each in actor.foes)]
    with context.aiming_at(fresh):
        return worth_of_steps(word.by_zone, context) + sum(as_harm(context, each, LEFT_IN_A_ZONE) for each in fresh)


@step(words.Corrode)
def _corrode(word: words.Corrode, context: Context, victims: list[Creature]) -> Resolution[None]:
    world, loss = context.actor.world, (yield from rolled(word.corrode, context))
    for victim in victims:
        for item, armor in victim.armor:
            if item in victim.loadout.wielded and armor.ad and not tags_of(world, item).isdisjoint(word.items):
                armor.lost += min(loss, armor.ad)
                world.emit(ItemMoved(victim.id, name_of(world, item), "finds_rust_on"))
        refresh(victim)


def bring_forth(kind: str, maker: Creature, square: Square) -> Creature:
    """One more of the maker's group, as near the square as there is room."""
    world, allegiance, level = maker.world, maker.allegiance, maker.position.level
    made = make_creature(world, kind, allegiance.side, allegiance.group)
    place(made, square, level)
    place(made, nearest_free(made, square) or square, level)
    if pack := pack_of(maker):
        pack.members.append(made.id)
    world.emit(Summoned(maker.id, made.id))
    join_fight(made)
    return made


@step(words.Reanimate)
def _reanimate(word: words.Reanimate, context: Context, _: list[Creature]) -> None:
    maker, world = context.actor, context.actor.world
    for remains in lying_in(world, maker.position.level, context.area):
        corpse = world.find(remains, Corpse)
        if corpse and (dead := world.handles.get(corpse.of)) and dead.body.type == "human":
            for item in carried(dead):
                drop(dead, item)
            destroy(world, remains)
            bring_forth(word.reanimate, maker, dead.square)
            return


@step(words.Merge)
def _merge(word: words.Merge, context: Context, targets: list[Creature]) -> Resolution[None]:
    part = context.actor
    for other in targets[:1]:
        stamina = part.health.stamina + other.health.stamina
        yield from vanish(part)
        if other.body.card == word.merge:
            whole = other
            add_to_tally(whole, "joined", 1, "ever")
            refresh(whole)
            place(whole, nearest_free(whole, whole.square) or whole.square, whole.position.level)
        else:
            yield from vanish(other)
            whole = bring_forth(word.merge, part, other.square)
        whole.health.stamina = min(stamina, whole.loadout.stamina)


def is_fresh(world: World, corpse: Corpse) -> bool:
    return world.clock.minute - corpse.minute <= MINUTES_A_DAY


@state("fresh_corpse")
def _is_fresh(creature: Creature, context: Context) -> bool:
    corpse = creature.world.find(context.item, Corpse)
    return corpse is not None and is_fresh(creature.world, corpse)


@call("consume_corpse")
def _consume_corpse(word: Call, context: Context, _: list[Creature]) -> None:
    world = context.actor.world
    for remains in context.things:
        if (corpse := world.find(remains, Corpse)) and (dead := world.handles.get(corpse.of)):
            for item in carried(dead):
                if "mundane" in tags_of(world, item):
                    destroy(world, item)
                else:
                    drop(dead, item)
        world.emit(ItemMoved(context.actor.id, name_of(world, remains), "consumes"))
        destroy(world, remains)


@call("turn_on_the_held")
def _turn_on_the_held(word: Call, context: Context, _: list[Creature]) -> None:
    context.targets = victims_of(context.actor)[:1] or context.targets


@call("depart")
def _depart(word: Call, context: Context, _: list[Creature]) -> None:
    leave(context.actor, "fled")


@call("plummet")
def _plummet(word: Call, context: Context, _: list[Creature]) -> Resolution[None]:
    return fall(context.actor)
