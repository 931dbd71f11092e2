"""Most walks are uneventful, and need not be taken a step at a time."""

from collections.abc import Sequence

from components.events import Stepped
from maps.grid import Square
from systems.combat.threat import awaited_squares, provokes, threats_to
from systems.creature import Creature
from systems.movement.routes import path_cost, slow_squares
from systems.movement.speed import speed_of
from systems.movement.stepping import stepped
from systems.movement.walking import pay_for


def stroll(mover: Creature, path: Sequence[Square], carefully: bool = False) -> bool:
    """Does what `walk` would, if nothing could come of any step; or else nothing. Careful steps are free and safe."""
    world, board = mover.world, mover.board
    if not (_is_untroubled(mover) and (trail := board.trail(mover.spot, tuple(path)))):
        return False
    spot, left = trail
    trodden = left | spot.mask
    if not board.is_plain and trodden & (board.deep | board.narrow):
        return False
    if world.fight and world.fight.readied and trodden & awaited_squares(mover):
        return False
    slowed = board.difficult and board.difficult & trodden
    for other in world.creatures + world.objects if world.objects else world.creatures:
        if other.awareness.hidden:
            return False
        if other.mask & trodden:
            if other.mask & spot.mask:
                return False
            slowed = slowed or other in mover.foes
    if not carefully:
        for _, guarded in threats_to(mover, mover.foes, left):
            if trodden & ~guarded and provokes(mover.spot, path, guarded):
                return False
        cost = path_cost(mover, path, slow_squares(mover, mover.foes)) if slowed else len(path)
        if world.fight and not pay_for(mover, cost):
            return False
    mover.stand_on(spot)
    mover.turn.moved += len(path)
    if not world.unwatched:
        for to in path:
            world.events.append(Stepped(mover.id, to, "walk"))
    return True


def _is_untroubled(mover: Creature) -> bool:
    """Whether only the ground or a creature could make anything of a step, and no onlooker needs to see it taken."""
    world, has = mover.world, mover.has
    return (
        mover.board.level_ground
        and (world.unwatched or world.emit == world.events.append)
        and not (world.zones or stepped in world.listeners or mover.position.z or mover.turn.squeezing)
        and not (mover.ties.held or mover.ties.seat or has.rooted or has.moved)
        and (not mover.health.conditions or speed_of(mover) > 0)
    )
