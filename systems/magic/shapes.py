"""Changing shape. The new body has Stamina of its own, and the old one's slots and wounds."""

from msgspec.structs import fields, replace

from components.advancement import RaiseCharacteristic, TakeBonus
from components.base import Command, Entity, Resolution
from components.creature import Body
from components.decisions import PickOption
from components.events import Stepped
from components.lasting import LastingEffect
from components.magic import OwnShape, ShapeTaken
from content.schema.cards import CreatureCard
from content.vocabulary.core_steps import Call, Lasting
from content.vocabulary.magic import Shapeshift
from systems.commands import bars
from systems.creation.bodies import place
from systems.creation.creatures import body_of
from systems.creature import Creature
from systems.dice import ask
from systems.effects.amounts import figure
from systems.effects.context import Context
from systems.effects.hooks import adjust
from systems.effects.registry import call, step
from systems.effects.worth import appraises, as_harm
from systems.holds import break_stretched_holds
from systems.inventory.carrying import refresh
from systems.lasting import begin, expire, expiring
from systems.perception import known_foes, known_others
from systems.space import free_anchors, nearest_free, span_of
from systems.world import World

_LOOKS = ("size",)
_BUILD = (*_LOOKS, "speed", "climb", "fly", "swim", "stamina")
_KEPT = ("name", "background", "slots", "hands", "belt", "traits", "feature")
_TAKEN = {
    "looks": _LOOKS,
    "build": _BUILD,
    "animal": tuple(field.name for field in fields(Body) if field.name not in _KEPT),
}
_TOLD = {
    "looks": "Has that creature's looks and size.",
    "build": "Has that creature's looks, size, speed and Stamina.",
    "animal": "Has that animal's stat block in place of its own.",
}
_MAKE_ROOM = (Call("make_room", to="self"),)


def prowess(card: CreatureCard) -> float:
    """Roughly what a stat block is worth in a fight."""
    return card.stamina / 2 + max((attack.t2 + attack.t3 for attack in card.attacks), default=0)


def _best_fighter(beside: Creature, kinds: list[CreatureCard]) -> CreatureCard:
    """Not one that is too big to get at the foes from there, even by squeezing."""
    foes = tuple(foe.square for foe in known_foes(beside))

    def gets_at_them(card: CreatureCard) -> bool:
        squeezed = max(span_of(card) - 1, 1)
        return not foes or bool(beside.board.contours(foes, squeezed, True)[-1] & beside.around(squeezed))

    ranked = sorted(kinds, key=prowess, reverse=True)
    return next(filter(gets_at_them, ranked), ranked[0])


def pick_kind(chooser: Creature, kinds: list[CreatureCard], reason: str) -> Resolution[CreatureCard]:
    names = tuple(card.name for card in kinds)
    chosen = yield from ask(PickOption(chooser.id, names, kinds.index(_best_fighter(chooser, kinds)), reason))
    return kinds[names.index(chosen)]


def kinds_that_fit(beside: Creature, kinds: list[CreatureCard]) -> list[CreatureCard]:
    def fits(span: int) -> bool:
        return beside.position.level < 0 or bool(beside.board.fits(span) & beside.around(span - 1) & beside.view())

    fitting = [card for card in kinds if fits(span_of(card))]
    return sorted(fitting, key=lambda card: (-card.power, card.name))


def animals(world: World, most_power: int | None = None) -> list[CreatureCard]:
    cards = world.library.creatures.values()
    return [card for card in cards if card.type == "animal" and (most_power is None or card.power <= most_power)]


def _models(word: Shapeshift, context: Context, changeling: Creature) -> list[CreatureCard]:
    """Any animal can be copied, and whatever else the caster has before it."""
    world = changeling.world
    if word.shapeshift == "animal":
        return kinds_that_fit(changeling, animals(world, adjust("form_power", context, figure(word.power, context))))
    seen = {each.body.card for each in known_others(context.actor) if each.body.type != "animal"}
    return kinds_that_fit(changeling, animals(world) + [world.library.creatures[id] for id in sorted(seen) if id])


def _shape_of(creature: Creature) -> Entity | None:
    return next((entity for entity in creature.ties.lasting if creature.world.find(entity, OwnShape)), None)


@step(Shapeshift)
def _shapeshift(word: Shapeshift, context: Context, changelings: list[Creature]) -> Resolution[None]:
    world = context.actor.world
    for creature in changelings:
        if earlier := _shape_of(creature):
            yield from expire(world, earlier)
        if creature.health.dead or not (models := _models(word, context, creature)):
            continue
        card = yield from pick_kind(context.actor, models, "take_which_shape")
        borrows = word.shapeshift != "looks"
        own = OwnShape(replace(creature.body), creature.health.stamina, dict(creature.health.wounds), borrows)
        spec = Lasting(
            f"{card.name} Shape", _TOLD[word.shapeshift], dice=word.dice, effects=word.effects, ending=_MAKE_ROOM
        )
        world.emit(ShapeTaken(creature.id, card.name))
        world.add((yield from begin(creature, spec, context)), own)
        _take_figures(creature, body_of(card), _TAKEN[word.shapeshift])
        refresh(creature)
        if borrows:
            creature.health.stamina = creature.loadout.stamina
        make_room(creature)


@appraises(Shapeshift)
def _shapeshift_worth(word: Shapeshift, context: Context, changelings: list[Creature]) -> float:
    """The Stamina gained and, for an animal, its bite in place of the attacks that are given up."""
    worth = 0.0
    for creature in changelings if word.shapeshift != "looks" else ():
        if not _shape_of(creature) and (models := _models(word, context, creature)):
            card = _best_fighter(creature, models)
            gain = 0.5 * (card.stamina - creature.health.stamina)
            if word.shapeshift == "animal":
                gain += 0.7 * (prowess(card) - card.stamina / 2) - 2.5 * creature.loadout.menace
            worth += as_harm(context, creature, -gain)
    return worth


def _take_figures(creature: Creature, model: Body, names: tuple[str, ...]) -> None:
    creature.turn.squeezing = False
    for name in names:
        setattr(creature.body, name, getattr(model, name))


@bars(RaiseCharacteristic, TakeBonus)
def _is_not_itself(actor: Creature, _: Command) -> str | None:
    """What was gained would go with the borrowed body."""
    return "in_another_shape" if _shape_of(actor) else None


@expiring.connect
def _change_back(world: World, entity: Entity) -> None:
    """A borrowed body that is out of Stamina leaves the old one with none."""
    own, lasting = world.find(entity, OwnShape), world.find(entity, LastingEffect)
    if own and lasting and (creature := world.handles.get(lasting.bearer)):
        if creature.health.stamina and (own.stamina_borrowed or creature.body.stamina != own.body.stamina):
            creature.health.stamina = own.stamina
        _take_figures(creature, own.body, _TAKEN["animal"])


@call("regain_own_shape")
def _regain_own_shape(_: Call, context: Context, targets: list[Creature]) -> Resolution[None]:
    creature, world = context.actor, context.actor.world
    if shape := _shape_of(creature):
        context.cancelled = True
        creature.health.wounds = world.get(shape, OwnShape).wounds
        creature.health.stamina = 0 if creature.inventory.pack else 1
        yield from expire(world, shape)


def make_room(creature: Creature) -> None:
    if creature.position.level < 0 or creature.health.dead or creature.allegiance.gone:
        return
    if not free_anchors(creature, sharing=True) & creature.board.mask(*creature.square):
        if square := nearest_free(creature, creature.square):
            place(creature, square, creature.position.level)
            creature.world.emit(Stepped(creature.id, square, "forced"))
    at = creature.position
    ground = creature.board.elevation(at.x, at.y, creature.span)
    at.z = max(at.z, ground) if creature.body.fly else ground
    break_stretched_holds(creature)


@call("make_room")
def _make_room(_: Call, context: Context, creatures: list[Creature]) -> None:
    for creature in creatures:
        make_room(creature)
