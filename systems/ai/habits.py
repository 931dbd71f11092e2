"""Ways of moving that a creature's cards give it: dropping on prey, carrying it off, leaping, and seeking its kin."""

from collections.abc import Iterator

from components.commands import EndTurn, Jump
from components.height import LetGo, Rise
from systems.ai.advancing import advance_on
from systems.ai.approach import Footwork, Range, striking_anchors
from systems.ai.plans import Plan, habit
from systems.ai.simple import usable_attacks
from systems.aiming import target_refusal
from systems.commands import refusal
from systems.creature import Creature
from systems.effects.hooks import has_flag
from systems.movement.climbing import rise_cost
from systems.movement.footing import can_fly, ground_under, has_a_wall, headroom
from systems.movement.perching import lands_unhurt
from systems.movement.speed import movement_left, speed_of
from systems.space import distance, distance_to, within
from systems.zones import difficult_squares, known_hazards

BEFORE_ATTACKING = 3  # times the worth of its best attack, which can still follow
MOST_LANDINGS = 6
LAST_RESORT = 0.1  # any ability that is worth using comes first


@habit("fell")
def _drop_in(actor: Creature, foes: list[Creature]) -> Iterator[Plan]:
    """One that gains by a harmless fall lets go, if it can strike afterwards."""
    height = actor.position.z - ground_under(actor)
    if height and actor.turn.actions and has_flag(actor, "lurks_overhead") and lands_unhurt(actor, height):
        near = actor.around(movement_left(actor, keeping_action=True) + actor.loadout.threat)
        if any(foe.mask & near for foe in foes) and not refusal(actor, LetGo()):
            yield Plan(BEFORE_ATTACKING * actor.loadout.menace, LetGo(), "close_in")


@habit("carries_off")
def _carry_off(actor: Creature, foes: list[Creature]) -> Iterator[Plan]:
    """With the move that it can spare, it takes its catch up a wall or, with none beside it, to the nearest."""
    if not (actor.ties.held and has_flag(actor, "carries_off")):
        return
    budget, score = movement_left(actor, keeping_action=True), BEFORE_ATTACKING * actor.loadout.menace
    if not budget or not headroom(actor):
        return
    if can_fly(actor) or has_a_wall(actor):
        if not refusal(actor, rise := Rise(min(budget // rise_cost(actor, 1), headroom(actor)))):
            yield Plan(score, rise, "keep_away")
        return
    board, ground = actor.board, Range(actor, foes, budget)
    walls = board.everywhere & ~board.floor
    alongside = walls << 1 | walls >> 1 | walls << board.stride | walls >> board.stride
    square = ground.nearest(board.anchors_touching(alongside & board.floor, actor.span))
    if square and (move := ground.move_to(square)):
        yield Plan(score, move, "keep_away")


def _may_meet_bad_ground(actor: Creature) -> object:
    return not actor.board.is_plain or actor.world.zones


@habit("leaps", _may_meet_bad_ground)
def _leap(actor: Creature, foes: list[Creature]) -> Iterator[Plan]:
    """Over bad ground, at a foe that it could not walk to and still strike."""
    board, turn, melee = actor.board, actor.turn, actor.loadout.melee
    if not (melee and turn.actions and turn.maneuvers) or turn.moved:
        return
    reach, speed = melee[0].aim.range, speed_of(actor)
    bad = difficult_squares(actor) | known_hazards(actor) | board.deep
    if (board.level_ground and not bad & actor.around(speed)) or any(within(actor, foe, reach) for foe in foes):
        return
    landings = 0
    for foe in foes if has_flag(actor, "leaps") else ():
        landings |= striking_anchors(actor, foe, reach) & ~foe.mask if distance(actor, foe) <= speed + reach else 0
    if not landings or Footwork(actor, foes, speed).nearest(landings):
        return
    safe = board.squares(landings & actor.around(speed) & ~known_hazards(actor) & ~board.deep)
    for square in sorted(safe, key=lambda square: distance_to(actor, square))[:MOST_LANDINGS]:
        if board.elevation(*square, actor.span) >= actor.position.z - 1 and not refusal(actor, jump := Jump(at=square)):
            yield Plan(BEFORE_ATTACKING * melee[0].mean, jump, "close_in")
            return


def _is_harmless(actor: Creature) -> bool:
    return not usable_attacks(actor)


@habit("cannot_attack", _is_harmless)
def _seek_kin(actor: Creature, foes: list[Creature]) -> Iterator[Plan]:
    """With no attack it has no business with foes. It makes for an ally on whom it has an ability to use, or stays."""
    aims = [power.aim for power in actor.loadout.powers.values() if power.ability.worth and power.aim.of == "ally"]
    kin = [
        ally.square for ally in actor.allies for aim in aims if target_refusal(actor, aim, ally.id) == "out_of_range"
    ]
    move = (
        advance_on(actor, foes, tuple(kin), budget, careful=True) if kin and (budget := movement_left(actor)) else None
    )
    yield Plan(LAST_RESORT, move, "stay_close") if move else Plan(LAST_RESORT, EndTurn(), "nothing_to_do")
