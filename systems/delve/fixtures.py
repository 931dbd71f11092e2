"""Features in play: what they are made of, what state they are in, and setting off their triggers."""

from collections.abc import Iterable
from functools import lru_cache

from components.base import Entity, Resolution
from components.delve import Fixture
from components.site import Door
from content.library import Library
from content.schema.dungeon import Approach, FeatureKind, FeatureKinds, Trigger
from maps.grid import Square, block
from systems.creature import Creature
from systems.delve.party import known_squares, room_at, room_mask, site_of
from systems.doors import squares_of
from systems.effects.context import Context
from systems.effects.hooks import MAX_TRIGGER_DEPTH
from systems.effects.registry import MAX_STEPS_AN_ACTION, passes, run_steps
from systems.loadout import Source
from systems.signals import Signal
from systems.world import World

DOOR_STATES = ("open", "locked", "stuck", "barred", "broken")

# Who did something to which feature, and the name of the triggers that it fired.
feature_told: Signal[Creature, Entity, str] = Signal()


def feature_kinds(library: Library) -> FeatureKinds:
    return library.table("dungeon_features", FeatureKinds)


@lru_cache(maxsize=512)
def _kinds_named(library: Library, names: tuple[str, ...]) -> tuple[FeatureKind, ...]:
    table, found = feature_kinds(library), list(dict.fromkeys(names))
    for name in found:  # it grows as it goes
        found += [each for each in table[name].kind if each not in found]
    return tuple(table[name] for name in found)


def makeup(library: Library, spec: FeatureKind) -> tuple[FeatureKind, ...]:
    """The feature's own entry, and then all its kinds."""
    return (spec, *_kinds_named(library, tuple(spec.kind)))


def parts_of(world: World, entity: Entity) -> tuple[FeatureKind, ...]:
    return makeup(world.library, world.get(entity, Fixture).spec)


def first_of(values: Iterable[str]) -> str:
    return next(filter(None, values), "")


def stamina_of(parts: Iterable[FeatureKind]) -> int:
    return next((part.stamina for part in parts if part.stamina), 0)


def states_of(world: World, entity: Entity) -> set[str]:
    states = set(world.get(entity, Fixture).state)
    if door := world.find(entity, Door):
        states.update(state for state in DOOR_STATES if getattr(door, state))
        if door.kind == "secret" and not door.found:
            states.add("hidden")
    return states


def set_state(world: World, entity: Entity, state: str, on: bool) -> None:
    """With no trigger fired."""
    fixture, door = world.get(entity, Fixture), world.find(entity, Door)
    if door and state in DOOR_STATES:
        setattr(door, state, on)
        world.reshape()
    elif door and state == "hidden":
        door.found = not on
        world.reshape()
    else:
        fixture.state = [each for each in fixture.state if each != state] + [state] * on


def unfit(world: World, entity: Entity) -> None:
    """It is a feature no longer."""
    if world.find(entity, Fixture):
        site_of(world).sensitive = [each for each in site_of(world).sensitive if each != entity]
        world.remove(entity, Fixture)


def squares_under(world: World, entity: Entity) -> list[Square]:
    if world.find(entity, Door):
        return squares_of(world, entity)
    if body := world.handles.get(entity):
        return body.board.squares(body.mask) or [body.square]
    spec = world.get(entity, Fixture).spec
    return block(spec.at, spec.size)


def mask_under(world: World, entity: Entity, margin: int = 0) -> int:
    fixture = world.get(entity, Fixture)
    board = world.board(fixture.level)
    if body := world.handles.get(entity):
        return body.around(margin) if margin else body.mask
    (x, y), (across, down) = fixture.spec.at, fixture.spec.size
    return board.rectangle(x - margin, y - margin, x + across + margin, y + down + margin)


def room_of(world: World, entity: Entity, margin: int = 0) -> int:
    level = world.get(entity, Fixture).level
    room = room_at(site_of(world), level, squares_under(world, entity)[0])
    return room_mask(world, level, room, margin) if room else mask_under(world, entity, 2 + margin)


def may_be_near(creature: Creature, entity: Entity, reach: int) -> bool:
    """A quick first test, since a mask is as big as its map. A feature on a body always passes on its own level."""
    fixture, at = creature.world.get(entity, Fixture), creature.position
    (x, y), (across, down), before = fixture.spec.at, fixture.spec.size, reach + creature.span
    near = x - before < at.x < x + across + reach and y - before < at.y < y + down + reach
    return fixture.level == at.level and (near or entity in creature.world.handles)


def is_in_play(world: World, entity: Entity, fixture: Fixture) -> bool:
    """One on a creature or an object is in play as long as that is."""
    body = world.handles.get(entity)
    return "gone" not in fixture.state and (body is None or body in world.creatures or body in world.objects)


def fixtures_on(world: World, level: int) -> list[Entity]:
    return [e for e, fixture in world.all(Fixture) if fixture.level == level and is_in_play(world, e, fixture)]


def is_known(world: World, entity: Entity) -> bool:
    """Whether the party knows that it is there."""
    seen = known_squares(world, world.get(entity, Fixture).level) & mask_under(world, entity)
    body = world.handles.get(entity)
    return bool(seen) and "hidden" not in states_of(world, entity) and not (body and body.awareness.hidden)


def is_concealed(world: World, entity: Entity) -> bool:
    states = states_of(world, entity)
    return "hidden" in states or ("armed" in states and "spotted" not in states)


def is_known_trap(world: World, entity: Entity) -> bool:
    state = world.get(entity, Fixture).state
    return "armed" in state and "spotted" in state


def answers_to(world: World, entity: Entity, event: str) -> bool:
    return any(event in trigger.when for part in parts_of(world, entity) for trigger in part.triggers)


def is_underfoot_danger(world: World, entity: Entity) -> bool:
    """Whether the party knows better than to step on it: a trap that it has found, or a hazard in plain view."""
    state = world.get(entity, Fixture).state
    known = ("armed" in state and "spotted" in state) or ("hazard" in state and "hidden" not in state)
    return known and answers_to(world, entity, "enter")


def _suits(rule: Approach | Trigger, states: set[str]) -> bool:
    return states.issuperset(rule.while_) and states.isdisjoint(rule.unless)


def approaches_of(world: World, entity: Entity) -> list[Approach]:
    """Those that its state allows. Of two with one name, the feature's own comes before its kind's."""
    named = {each.name: each for part in reversed(parts_of(world, entity)) for each in part.approaches}
    states = states_of(world, entity)
    return [each for each in named.values() if _suits(each, states)]


def context_at(creature: Creature, entity: Entity) -> Context:
    """The creature is who tests and who suffers, but is not to blame."""
    world = creature.world
    return Context(
        creature,
        creature,
        frozenset({"irresistible"} if "sudden" in world.get(entity, Fixture).state else ()),
        things=(entity,),
        at=squares_under(world, entity)[0],
        area=mask_under(world, entity),
        source=Source(world.get(entity, Fixture).name),
        impersonal=True,
    )


def send(creature: Creature, entity: Entity, event: str, personal: bool = True) -> Resolution[None]:
    """Fires a feature's triggers. If it is not `personal` the creature only stands in, and nothing happens to it."""
    world = creature.world
    for trigger in [each for part in parts_of(world, entity) for each in part.triggers if event in each.when]:
        states, context = states_of(world, entity), context_at(creature, entity)
        if not _suits(trigger, states):
            continue
        if world.trigger_depth >= MAX_TRIGGER_DEPTH or world.steps_run >= MAX_STEPS_AN_ACTION:
            return
        if passes(trigger.if_, context):
            context.targets = [creature] if personal else []
            world.trigger_depth += 1
            yield from run_steps(trigger.do, context)
            world.trigger_depth -= 1
    if personal:
        yield from feature_told.send(creature, entity, event)


def named(context: Context, id: str) -> list[Entity]:
    """The features with an id or, with none, the one in question."""
    world = context.actor.world
    if id:
        return [entity for entity, fixture in world.all(Fixture) if fixture.spec.id == id]
    return [entity for entity in context.things if world.find(entity, Fixture)]
