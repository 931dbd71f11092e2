"""What an aim may be pointed at, and whom it then catches."""

from typing import TypeGuard

from components.base import Command, Entity
from components.items import Corpse, Item
from components.site import Position
from content.schema.effects import Aim
from maps import areas
from maps.grid import DIRECTIONS, Square
from systems.creature import Creature
from systems.effects.context import Context
from systems.effects.registry import passes
from systems.inventory.carrying import lying_in
from systems.inventory.items import tags_of
from systems.inventory.slots import carried
from systems.map_memory import perceived_squares
from systems.perception import knows_of
from systems.space import distance, height_gap, on_map, reaches, standing_in, within


def aim_refusal(actor: Creature, aim: Aim, command: Command) -> str | None:
    if aim.of == "self":
        return None
    if aim.of == "square":
        return square_refusal(actor, aim, command.at)
    targets = command.targets
    if not targets:
        return "needs_a_target"
    if len(targets) > 1 and (len(targets) > aim.count or len(set(targets)) < len(targets)):
        return "too_many_targets"
    for target in targets:
        if reason := target_refusal(actor, aim, target):
            return reason
    return None


def square_refusal(actor: Creature, aim: Aim, square: Square | None) -> str | None:
    if square is None or not on_map(actor, square):
        return "needs_a_square"
    if not actor.around(aim.range) & (there := actor.board.mask(*square)):
        return "out_of_range"
    return None if actor.board.floor & there and reaches(actor, square, aim.range) else "no_line"


def is_elsewhere(square: Square | None, actor: Creature) -> TypeGuard[Square]:
    """On the map, and not where the actor stands."""
    return square is not None and square != actor.square and on_map(actor, square)


def first_target(actor: Creature, command: Command) -> Creature | None:
    return actor.world.handles.get(command.targets[0]) if command.targets else None


def target_refusal(actor: Creature, aim: Aim, entity: Entity) -> str | None:
    if aim.of in ("item", "corpse"):
        return _thing_refusal(actor, aim, entity)
    target = actor.world.handles.get(entity)
    if target is None or target.health.dead or target.allegiance.gone or not knows_of(actor, target):
        return "no_such_target"
    is_right = target is not actor if aim.of == "any" else _is_kind(actor, aim, target)
    if not is_right or (aim.if_.each and not passes(aim.if_, Context(actor, target))):
        return "wrong_target"
    if within(actor, target, aim.range):
        return None
    return "out_of_range" if distance(actor, target) > aim.range else "no_line"


def _is_kind(actor: Creature, aim: Aim, target: Creature) -> bool:
    if aim.of == "object" or target.body.type == "object":
        return aim.of == target.body.type
    if aim.of == "creature":
        return target is not actor
    return target in (actor.allies if aim.of == "ally" else actor.foes)


def _thing_refusal(actor: Creature, aim: Aim, entity: Entity) -> str | None:
    world = actor.world
    if (item := world.find(entity, Item)) is None:
        return "no_such_target"
    corpse = world.find(entity, Corpse)
    seen_as = Context(actor, world.handles.get(corpse.of) if corpse else None, tags_of(world, entity), item=entity)
    if (aim.of == "corpse" and corpse is None) or not passes(aim.if_, seen_as):
        return "wrong_target"
    at = world.find(entity, Position)
    if at is None or at.level != actor.position.level or not reaches(actor, (at.x, at.y), aim.range):
        return None if item.holder == actor.id else "out_of_range"
    if height_gap(actor, actor.board.elevation(at.x, at.y)) > aim.range:
        return "out_of_range"
    return None if perceived_squares(actor) & actor.board.mask(at.x, at.y) else "no_such_target"


def legal_targets(actor: Creature, aim: Aim) -> list[Entity]:
    world = actor.world
    if aim.of in ("item", "corpse"):
        candidates = carried(actor) + lying_in(world, actor.position.level, actor.around(aim.range))
    else:
        candidates = [each.id for each in world.creatures + world.objects]
    return [entity for entity in candidates if not target_refusal(actor, aim, entity)]


def area_of(actor: Creature, aim: Aim, at: Square | None, facing: Square | None = None) -> int:
    """The squares covered. Unless it is given a facing, an area runs on from the actor, and a far cube is centred."""
    area, board = aim.area, actor.board
    if area is None:
        return board.mask(*at) if at else 0
    if at is None:
        return areas.burst(board, *actor.square, actor.span, area.size)
    if area.shape == "burst":
        return areas.burst(board, *at, 1, area.size)
    if facing is None or facing not in DIRECTIONS:
        facing = direction_from(actor, at) if area.shape == "line" or aim.range <= 1 else (0, 0)
    if area.shape == "line":
        return areas.line(board, at, facing if any(facing) else (1, 0), area.size, area.width)
    x, y = (at[axis] - (area.size - 1, (area.size - 1) // 2, 0)[facing[axis] + 1] for axis in (0, 1))
    return areas.cube(board, at, area.size, (x, y))


def can_be_turned(aim: Aim) -> bool:
    return aim.of == "square" and aim.area is not None and aim.area.shape != "burst" and aim.area.size > 1


def direction_from(actor: Creature, square: Square) -> tuple[int, int]:
    (x, y), last = actor.square, actor.span - 1
    return (square[0] > x + last) - (square[0] < x), (square[1] > y + last) - (square[1] < y)


def is_affected(actor: Creature, affects: str, other: Creature) -> bool:
    if affects == "others":
        return other is not actor
    if affects == "enemies":
        return other.allegiance.side != actor.allegiance.side and other.body.type != "object"
    return affects == "all" or other.allegiance.side == actor.allegiance.side


def _reaches_its_height(actor: Creature, aim: Aim, other: Creature) -> bool:
    farthest = (0 if aim.of == "self" else aim.range) + (aim.area.size if aim.area else 0)
    return height_gap(actor, other.position.z, other.span) <= farthest


def caught(actor: Creature, aim: Aim, area: int) -> list[Creature]:
    """All whom an area affects, known to the actor or not. A burst from the actor spares it."""
    return [
        other
        for other in standing_in(actor.world, actor.position.level, area)
        if is_affected(actor, aim.affects, other)
        and not (aim.of == "self" and other is actor and aim.affects != "allies")
        and (other.position.z == actor.position.z or _reaches_its_height(actor, aim, other))
        and passes(aim.if_, Context(actor, other))
    ]


def point(context: Context, aim: Aim, command: Command) -> Context:
    """Fills in a context's targets, square and area from an aimed command."""
    actor = context.actor
    context.at = command.at if aim.of == "square" else None
    if aim.area or aim.of == "square":
        context.area = area_of(actor, aim, context.at, command.facing)
        context.targets = caught(actor, aim, context.area) if aim.area else []
    elif aim.of in ("item", "corpse"):
        context.targets, context.things = [], command.targets
    else:
        context.targets = [actor] if aim.of == "self" else [actor.world.handles[each] for each in command.targets]
    context.target = context.targets[0] if context.targets else None
    return context
