"""What the words of the Knowledge tree do."""

from components.base import Resolution
from components.decisions import PickOption
from components.delve import Delve, Journal, Site
from components.items import Item
from components.rest import Studies
from content.schema.basics import NOT_MONSTERS, Gear, Names
from content.schema.effects import Checks, Effect
from content.vocabulary.core_checks import TargetIs, With, Without
from content.vocabulary.core_steps import Call, Lasting
from content.vocabulary.craft_words import InRoom, LookUp, Memorized, WellRead
from systems.company import companions
from systems.crafting.designs import is_plain
from systems.creature import Creature
from systems.delve.journal import ask_and_disclose, subjects
from systems.delve.party import known_squares, place_key, room_key, room_mask
from systems.delve.riches import greed_bearings
from systems.dice import ask
from systems.effects.amounts import figure
from systems.effects.context import Context
from systems.effects.registry import STATES, call, check, step
from systems.inventory.carrying import give_or_drop
from systems.inventory.items import make_item
from systems.lasting import begin, set_expiry
from systems.rest.studies import learn, lore_books, studies_of, subject_of, unlearn
from systems.world import TABLE, World

IMPROVISABLE = ("gear", "tool", "light", "trap")


def _monsters_met(world: World) -> dict[str, str]:
    """Their ids, by name."""
    cards = [world.library.creatures[id] for id in (world.single(Journal) or Journal()).kinds]
    return {card.name: card.id for card in cards if card.type not in NOT_MONSTERS}


STATES.update(
    delving=lambda creature, _: creature.world.single(Delve) is not None,
    curious=lambda creature, _: bool(subjects(creature.world, secrets=True)),
    has_seen_monsters=lambda creature, _: bool(_monsters_met(creature.world)),
)


@step(LookUp)
def _look_up(word: LookUp, context: Context, _: list[Creature]) -> Resolution[None]:
    book = context.actor.world.find(context.item, Item)
    facts = figure(word.look_up, context)
    picks, depth = (1, facts) if word.one_subject else (facts, 1)
    yield from ask_and_disclose(context.actor, picks, book.variant if book else "", word.secrets, depth)


@call("sense_treasure")
def _sense_treasure(word: Call, context: Context, _: list[Creature]) -> None:
    greed_bearings(context.actor, figure(word.amount, context))


@call("sketch_monster")
def _sketch_monster(word: Call, context: Context, _: list[Creature]) -> Resolution[None]:
    actor, met = context.actor, _monsters_met(context.actor.world)
    name = yield from ask(PickOption(actor.id, tuple(met), len(met) - 1, "sketch_which_monster"))
    edge = Effect("test", Checks(With(Names(["attack"])), TargetIs(Names([met[name]]))), add=word.amount)
    text = f"{figure(word.amount, context):+} to attack {name}, until the next rest."
    for each in companions(actor):
        yield from begin(each, Lasting(context.source.name, text, "rest", effects=(edge,)), context)


@call("sketch_room")
def _sketch_room(word: Call, context: Context, _: list[Creature]) -> Resolution[None]:
    actor, world = context.actor, context.actor.world
    site = world.get(TABLE, Site)
    seen = {
        room.name or f"The room at {room.at}": f"{site.name}: {room_key(level, room)}"
        for level, rooms in enumerate(site.rooms)
        for room in rooms
        if known_squares(world, level) & room_mask(world, level, room)
    }
    if seen:
        name = yield from ask(PickOption(actor.id, tuple(seen), len(seen) - 1, "study_which_room"))
        aid = Effect("test", Checks(Without(Names(["attack", "spell"])), InRoom(seen[name])), add=word.amount)
        text = f"{name}: {figure(word.amount, context):+} on tests there but attacks and spells, until the next rest."
        yield from begin(actor, Lasting(context.source.name, text, "rest", effects=(aid,)), context)


@check(InRoom)
def _in_room(word: InRoom, context: Context) -> bool:
    actor, site = context.actor, context.actor.world.single(Site)
    if site is None or not 0 <= actor.position.level < len(site.rooms):
        return False
    return word.in_room == f"{site.name}: {place_key(site, actor.position.level, actor.square)}"


@call("improvise")
def _improvise(word: Call, context: Context, _: list[Creature]) -> Resolution[None]:
    actor, world = context.actor, context.actor.world
    cards = [card for card in world.library.items.values() if card.kind in IMPROVISABLE and is_plain(card)]
    gear = {card.name: card.id for card in sorted(cards, key=lambda card: card.name) if not card.purse}
    name = yield from ask(PickOption(actor.id, tuple(gear), 0, "improvise_what"))
    item = make_item(world, Gear(gear[name], name=f"Improvised {name}"), "conjured")
    world.items[item].marks["improvised"] = 1
    set_expiry(item, actor, "dungeon_turn")
    give_or_drop(actor, item, ("hands", "belt", "pack"))


@call("memorize")
def _memorize(word: Call, context: Context, _: list[Creature]) -> None:
    memorized = studies_of(context.actor).memorized
    unlearn(context.actor, memorized)
    learn(context.actor, context.item, memorized)


def _by_heart(creature: Creature) -> list[str]:
    return list((creature.world.find(creature.id, Studies) or Studies()).memorized)


@check(Memorized)
def _memorized(word: Memorized, context: Context) -> bool:
    return word.memorized in _by_heart(context.actor)


@check(WellRead)
def _well_read(word: WellRead, context: Context) -> bool:
    actor, world = context.actor, context.actor.world
    books = [subject_of(world, book) for book in lore_books(actor) if world.items[book].holder == actor.id]
    return any(subject in context.tags for subject in (*books, *_by_heart(actor))) == word.well_read
