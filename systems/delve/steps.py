"""The steps and checks that change or ask about a feature."""

from components.base import NOBODY, Entity, Resolution
from components.creature import MEDIUM, PARTY
from components.delve import Fixture
from components.delve_events import Narrated, Uncovered
from components.site import Door
from content.vocabulary import delve as words
from maps.grid import Square
from maps.terrain import FLOOR, WALL
from systems.creature import Creature
from systems.death import die
from systems.delve.fixtures import fixtures_on, mask_under, named, room_of, send, set_state, squares_under, states_of
from systems.delve.journal import journal_of
from systems.delve.party import halt
from systems.delve.treasure import roll_find
from systems.doors import swing
from systems.effects.context import Context
from systems.effects.registry import check, run_steps, step
from systems.inventory.carrying import lay
from systems.inventory.items import name_of
from systems.movement.dangling import drop_the_unsupported
from systems.space import distance_to, standing_in
from systems.world import World


@step(words.Become)
def _become(word: words.Become, context: Context, victims: list[Creature]) -> Resolution[None]:
    actor, world = context.actor, context.actor.world
    for entity in named(context, word.of):
        for state in (each for each in word.become if each not in states_of(world, entity)):
            body = world.handles.get(entity)
            if state == "open" and world.find(entity, Door):
                set_state(world, entity, "hidden", False)
                yield from swing(actor, entity, open=True, by_hand=bool(victims) and not word.of)
            elif state == "broken" and body and body.body.type == "object":
                yield from die(body, None, context.source.name)
            else:
                set_state(world, entity, state, True)
                yield from send(actor, entity, state, bool(victims))


@step(words.Cease)
def _cease(word: words.Cease, context: Context, victims: list[Creature]) -> Resolution[None]:
    """A door does not shut on anyone."""
    world = context.actor.world
    for entity in named(context, word.of):
        for state in (each for each in word.cease if each in states_of(world, entity)):
            if state != "open" or not (door := world.find(entity, Door)):
                set_state(world, entity, state, False)
            elif not door.broken and (door.side or not _upon(world, entity)):
                yield from swing(context.actor, entity, open=False, by_hand=bool(victims) and not word.of)


def _upon(world: World, entity: Entity) -> list[Creature]:
    return standing_in(world, world.get(entity, Fixture).level, mask_under(world, entity))


@step(words.SendSignal)
def _signal(word: words.SendSignal, context: Context, victims: list[Creature]) -> Resolution[None]:
    """Across a room or the site, nothing happens to the creature that set it off."""
    for entity in named(context, word.of):
        for each in _others(context.actor.world, entity, word.across) if word.across else [entity]:
            yield from send(context.actor, each, word.signal, bool(victims) and not word.across)


def _others(world: World, entity: Entity, across: str) -> list[Entity]:
    """The doors in a room's walls are of that room."""
    if across == "site":
        return [each for level in world.levels for each in fixtures_on(world, level) if each != entity]
    room, level = room_of(world, entity, 1), world.get(entity, Fixture).level
    return [each for each in fixtures_on(world, level) if each != entity and mask_under(world, each) & room]


@step(words.Say)
def _say(word: words.Say, context: Context, victims: list[Creature]) -> None:
    """What happens to a creature that the party cannot see goes untold."""
    world = context.actor.world
    world.emit(Narrated(context.actor.id if victims else next(iter(context.things), NOBODY), word.say))
    if word.note and word.say not in (notes := journal_of(world).notes):
        notes.append(word.say)
    if context.actor.allegiance.side == PARTY:
        halt(world, "event")


def uncover(finder: Creature, items: list[Entity], level: int, square: Square) -> None:
    """Onto the square or, if nothing can lie there, at the finder's feet."""
    world = finder.world
    board = world.board(level)
    if not board.floor & board.mask(*square) or any(each.mask & board.mask(*square) for each in world.objects):
        level, square = finder.position.level, finder.square
    for item in items:
        lay(world, item, level, square)
    world.emit(Uncovered(finder.id, tuple(name_of(world, item) for item in items)))


def _nearest_square(creature: Creature, entity: Entity) -> Square:
    return min(squares_under(creature.world, entity), key=lambda square: distance_to(creature, square))


@step(words.Contents)
def _contents(word: words.Contents, context: Context, victims: list[Creature]) -> Resolution[None]:
    actor, world = context.actor, context.actor.world
    for entity in named(context, word.of):
        fixture = world.get(entity, Fixture)
        items, fixture.contents = fixture.contents, []
        if word.contents == "spill":
            uncover(actor, items, fixture.level, _nearest_square(actor, entity))
            if any(world.items[item].origin == "found" for item in items):
                yield from send(actor, entity, "emptied", bool(victims))
        else:
            for item in items:
                world.delete(item)


@step(words.Unearth)
def _unearth(word: words.Unearth, context: Context, _: list[Creature]) -> None:
    """With whatever the feature holds."""
    actor = context.actor
    items = [roll_find(actor.world, word.unearth)]
    for fixture in (actor.world.get(each, Fixture) for each in named(context, "")):
        items, fixture.contents = items + fixture.contents, []
    uncover(actor, items, actor.position.level, context.at or actor.square)


@step(words.Blast)
def _blast(word: words.Blast, context: Context, _: list[Creature]) -> Resolution[None]:
    world = context.actor.world
    for entity in named(context, word.of):
        level = world.get(entity, Fixture).level
        if word.blast == "room":
            area = room_of(world, entity)
        else:
            exposed = world.board(level).sight(*squares_under(world, entity)[0]) or context.actor.view()
            area = mask_under(world, entity) | (mask_under(world, entity, word.blast) & exposed)
        if caught := [each for each in standing_in(world, level, area) if each.body.type != "object"]:
            with context.aiming_at(caught):
                yield from run_steps(word.do, context)


def lay_ground(world: World, level: int, changes: list[tuple[Square, str]]) -> None:
    for at, ground in changes:
        world.levels[level].terrain = world.levels[level].terrain.with_square(*at, ground)
    world.reshape()


@step(words.Ground)
def _ground(word: words.Ground, context: Context, _: list[Creature]) -> Resolution[None]:
    world = context.actor.world
    for entity in named(context, word.of):
        fixture = world.get(entity, Fixture)
        level, board = world.levels[fixture.level], world.board(fixture.level)
        squares = board.squares(room_of(world, entity) if word.room else mask_under(world, entity))
        changes = [(at, str(word.ground)) for at in squares if level.terrain.at(*at) != WALL or not word.room]
        if word.room and word.ground == FLOOR:
            changes, fixture.beneath = fixture.beneath or changes, []
        elif word.room and not fixture.beneath:
            fixture.beneath = [(at, level.terrain.at(*at)) for at, _ in changes]
        lay_ground(world, fixture.level, changes)
    yield from drop_the_unsupported(world)


@step(words.Tick)
def _tick(word: words.Tick, context: Context, _: list[Creature]) -> None:
    for fixture in (context.actor.world.get(each, Fixture) for each in named(context, word.of)):
        fixture.ticks = fixture.ticks + word.tick if word.tick else 0


@check(words.Ticks)
def _ticks(word: words.Ticks, context: Context) -> bool:
    return any(context.actor.world.get(each, Fixture).ticks >= word.ticks for each in named(context, ""))


@check(words.FeatureIs)
def _feature_is(word: words.FeatureIs, context: Context) -> bool:
    id, state = word.feature_is
    return any(state in states_of(context.actor.world, entity) for entity in named(context, id))


@check(words.Load)
def _load(word: words.Load, context: Context) -> bool:
    upon = [each for entity in named(context, "") for each in _upon(context.actor.world, entity)]
    return sum(each.loadout.size >= MEDIUM for each in upon) >= word.load


@check(words.Behind)
def _behind(word: words.Behind, context: Context) -> bool:
    actor = context.actor
    sides = [actor.world.get(entity, Fixture).behind for entity in named(context, "")]
    is_behind = any(at and distance_to(actor, at) <= 1 and actor.view() & actor.board.mask(*at) for at in sides)
    return is_behind == word.behind
