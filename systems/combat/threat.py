"""Who threatens whom: opportunity attacks, counters and flanks."""

from collections.abc import Iterable

from components.commands import Ready
from maps.grid import Square
from maps.spots import Spot
from systems.creature import Creature
from systems.effects.hooks import has_flag
from systems.movement.footing import is_aloft
from systems.space import distance, height_gap, in_line, within

Threat = tuple[Creature, int]  # a foe that could seize an opportunity, and the squares that it guards
NEAR_ENOUGH_TO_DODGE = 10  # squares, for a move that waits on a door or a hurt ally
_FLAT_OR_HELD = frozenset({"prone", "grabbed"})


def threats_to(mover: Creature, foes: Iterable[Creature], over: int = 0, leaping: bool = False) -> list[Threat]:
    """Those that guard any of the squares `over`, if some are given. One who leaps keeps its height over them."""
    if mover.world.fight is None or mover.awareness.hidden or (mover.has.slippery and has_flag(mover, "slippery")):
        return []
    threats = []
    for foe in foes:
        if foe.turn.reactions and foe.conscious and (reach := foe.loadout.threat):
            guarded = foe.beside if reach == 1 else foe.spot.around[reach]
            if not over or guarded & over:
                threats.append((foe, guarded))
    return threats if mover.board.level_ground else _less_cliffs_and_pits(threats, mover, leaping or is_aloft(mover))


def guarded_by(threats: Iterable[Threat]) -> int:
    squares = 0
    for _, guarded in threats:
        squares |= guarded
    return squares


def _less_cliffs_and_pits(threats: list[Threat], mover: Creature, airborne: bool) -> list[Threat]:
    """A foe does not guard a square on which the mover would be too far above or below it."""
    board, trimmed = mover.board, []
    for foe, guarded in threats:
        for square in board.squares(guarded & board.floor & ~mover.mask):
            z = max(board.elevation(*square), mover.position.z) if airborne else board.elevation(*square)
            if height_gap(foe, z, mover.span) > foe.loadout.threat:
                guarded &= ~board.mask(*square)
        in_reach = height_gap(foe, mover.position.z, mover.span) <= foe.loadout.threat
        trimmed.append((foe, guarded if in_reach else guarded & ~mover.mask))
    return trimmed


def readied_reach(waiter: Creature, readied: Ready) -> int:
    """How near a foe must be for a readied attack or move to be worth springing."""
    if attack := waiter.loadout.attacks.get(readied.attack):
        return attack.aim.range
    return waiter.reach if readied.trigger == "enemy_in_range" else NEAR_ENOUGH_TO_DODGE


def awaited_squares(mover: Creature) -> int:
    """Where its coming might spring a readied act. Walls and height are left out."""
    fight, squares = mover.world.fight, 0
    for entity, readied in fight.readied.items() if fight else ():
        waiter = mover.world.handles[entity]
        if readied.trigger == "enemy_in_range" and waiter.allies is not mover.allies:
            squares |= waiter.spot.around[readied_reach(waiter, readied)]
    return squares


def provokes(start: Spot, path: Iterable[Square], guarded: int) -> bool:
    """Whether any step of a walk goes out of the guarded squares."""
    spots, inside = start.board.spots, start.mask & guarded
    for x, y in path:
        was_inside, inside = inside, spots[x, y, start.span].mask & guarded
        if was_inside and not inside:
            return True
    return False


def can_flank(creature: Creature, target: Creature) -> bool:
    """Given that it stands beside the target, as seen from above."""
    if creature.health.conditions and not _FLAT_OR_HELD.isdisjoint(creature.health.conditions):
        return False
    if creature.ties.held and creature.ties.held != [target.id]:
        return False
    return creature.position.z == target.position.z or distance(creature, target) <= 1


def flanking_anchors(attacker: Creature, target: Creature, allies: Iterable[Creature], among: int) -> int:
    """Those of some anchors where the attacker would flank the target with one of the allies."""
    beside, anchors = target.beside, 0
    for ally in allies:
        if ally is not attacker and ally.mask & beside:
            if (opposite := target.spot.flanks[attacker.span][ally.spot] & among) and can_flank(ally, target):
                anchors |= opposite
    return anchors


def is_flanking(attacker: Creature, target: Creature, allies: Iterable[Creature]) -> bool:
    return flanking_anchors(attacker, target, allies, attacker.spot.anchor) > 0 and can_flank(attacker, target)


def allies_in_the_line_of_fire(attacker: Creature, target: Creature) -> list[Creature]:
    return [
        ally
        for ally in attacker.allies
        if ally.mask & target.beside and ally is not attacker and ally is not target
        if within(ally, target, 1) and in_line(attacker, ally)
    ]
