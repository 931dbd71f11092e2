"""Reading a spell, and the states and general steps that its cards use."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import astuple, replace

from components.base import Entity, Resolution
from components.items import Item
from components.lasting import LastingEffect
from components.magic import ItemBewitched
from content.schema.cards import SpellCard
from content.schema.effects import Step, Steps
from content.vocabulary import magic as words
from systems.creature import Creature
from systems.effects.amounts import figure
from systems.effects.context import Context
from systems.effects.flow_steps import pick_creatures
from systems.effects.hooks import granted
from systems.effects.registry import STATES, VARIABLES, check, passes, run_steps, step
from systems.effects.worth import appraises, worth_of_steps
from systems.inventory.items import card_of, name_of
from systems.light import lit_squares
from systems.world import World

MOST_REPEATS = 100


def spell_in(context: Context) -> SpellCard | None:
    """The spell whose book is in use."""
    world = context.actor.world
    spell = card_of(world, context.item).spell if world.find(context.item, Item) else None
    return world.library.spells[spell] if spell else None


def rank_of(context: Context) -> int:
    return spell.rank if (spell := spell_in(context)) else 0


def steps_in(part: object) -> Iterator[Step]:
    """Every step, however deeply it is nested."""
    if isinstance(part, Step):
        yield part
    inner = astuple(part) if isinstance(part, Struct) else part.values() if isinstance(part, dict) else part
    if isinstance(part, Struct | dict | tuple):
        for each in inner:  # type: ignore[attr-defined]
            yield from steps_in(each)


def has_step(steps: Steps, *kinds: type[Step]) -> bool:
    return any(isinstance(each, kinds) for each in steps_in(steps))


def bewitch(actor: Creature, item: Entity, how: str) -> None:
    actor.world.emit(ItemBewitched(actor.id, name_of(actor.world, item), how))


def lasting_effects(world: World, creature: Creature) -> list[LastingEffect]:
    return [world.get(entity, LastingEffect) for entity in creature.ties.lasting]


def _is_in_gloom(creature: Creature, _: Context) -> bool:
    level = creature.position.level
    return level >= 0 and not creature.mask & lit_squares(creature.world, level)[0]


VARIABLES.update(rank=lambda context, _: rank_of(context))
STATES.update(
    on_the_map=lambda creature, _: creature.position.level >= 0,
    in_gloom=_is_in_gloom,
    marked_by_me=lambda creature, context: any(
        (each.maker, each.card) == (context.actor.id, context.source.card)
        for each in lasting_effects(creature.world, creature)
    ),
)


@check(words.Granted)
def _granted(word: words.Granted, context: Context) -> bool:
    return any(granted(flag, context) for flag in word.granted)


@check(words.Thing)
def _thing(word: words.Thing, context: Context) -> bool:
    world = context.actor.world
    if (item := world.find(context.item, Item)) is None:
        return False
    if word.thing == "damaged":
        return item.broken or "damaged" in item.marks
    card = card_of(world, context.item)
    return card.size == "tiny" if word.thing == "tiny" else card.worn == "head"


@step(words.Narrow)
def _narrow(word: words.Narrow, context: Context, targets: list[Creature]) -> Resolution[None]:
    actor, most = context.actor, figure(word.narrow, context)
    targets = [each for each in targets if passes(word.if_, replace(context, target=each))]
    if len(targets) > most:
        targets = yield from pick_creatures(actor, targets, most, context.source.name, targets[0] not in actor.foes)
    with context.aiming_at(targets):
        yield from run_steps(word.do, context)


@appraises(words.Narrow)
def _narrow_worth(word: words.Narrow, context: Context, targets: list[Creature]) -> float:
    with context.aiming_at(targets[: figure(word.narrow, context)]):
        return worth_of_steps(word.do, context)


@step(words.TimesOver)
def _times_over(word: words.TimesOver, context: Context, targets: list[Creature]) -> Resolution[None]:
    with context.aiming_at(targets):
        for _ in range(min(figure(word.times_over, context), MOST_REPEATS)):
            yield from run_steps(word.do, context)


@appraises(words.TimesOver)
def _times_over_worth(word: words.TimesOver, context: Context, targets: list[Creature]) -> float:
    with context.aiming_at(targets):
        return min(figure(word.times_over, context), MOST_REPEATS) * worth_of_steps(word.do, context)
