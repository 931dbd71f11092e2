"""Knowing when to run, and running."""

from functools import lru_cache

from components.commands import BreakOff, Flee, Surrender
from components.game import Fight
from content.schema.basics import NOT_MONSTERS
from content.schema.tactics import TacticsCard
from maps.board import FAR, Board
from maps.grid import Square
from systems.ai.advancing import advance_on
from systems.ai.getaway import quicken, round_the_blades, shift_clear
from systems.ai.judging import is_near_death
from systems.ai.plans import Plan
from systems.combat.turns import ways_out
from systems.commands import refusal
from systems.creation.crows import power_of
from systems.creature import Creature
from systems.effects.hooks import has_flag
from systems.effects.worth import vitality
from systems.map_memory import known_ground
from systems.movement.speed import movement_left, speed_of

LONG_RUN = 10  # squares: over fewer, nothing is worth stopping to drink
DESPERATE_NERVE = 6  # how much sooner one who is near death runs
HOPELESS_ODDS = 3  # the foes' power, as a multiple of its side's


def is_broken(actor: Creature, foes: list[Creature], tactics: TacticsCard, fight: Fight) -> bool:
    if tactics.morale == "never" or (actor.has.fearless and has_flag(actor, "fearless")):
        return False
    if tactics.morale == "kind":
        if actor.body.type == "human" and _is_outmatched(actor, foes, tactics, fight):
            return True
        return _kind_breaks(actor, fight) or (tactics.timid and _is_outnumbered_by_crows(actor, foes))
    near_death = is_near_death(actor)
    if not foes or not (near_death or fight.round == 1 or len(actor.allies) < len(foes) or actor.health.wounds):
        return False
    nerve = tactics.weights.nerve * (DESPERATE_NERVE if near_death else 1)
    return _strength([ally for ally in actor.allies if not ally.awareness.fleeing]) < nerve * _strength(foes)


def _kind_breaks(actor: Creature, fight: Fight) -> bool:
    """Humans and animals run at 0 Stamina, and humans when half are down. Monsters go by the pack's Stamina."""
    kind, group = actor.body.type, actor.allegiance.group
    if kind in NOT_MONSTERS:
        halved = kind == "human" and 2 * _group_size(actor) <= fight.group_sizes.get(group, 0)
        return halved or actor.health.stamina == 0
    share = 2 if actor.world.levels[actor.position.level].wild else 4
    to_spare = -fight.group_stamina.get(group, 0)
    for ally in actor.allies:
        if ally.allegiance.group == group and (to_spare := to_spare + share * ally.health.stamina) > 0:
            return False
    return True


def _is_outmatched(actor: Creature, foes: list[Creature], tactics: TacticsCard, fight: Fight) -> bool:
    if tactics.bold and actor.health.stamina == actor.loadout.stamina:
        return False
    return _power(foes) >= HOPELESS_ODDS * _power([ally for ally in actor.allies if ally.id in fight.members])


def _power(side: list[Creature]) -> int:
    """Of those who are still fighting. Even a commoner, whose power is 0, counts for something."""
    return sum(max(power_of(each), 1) for each in side if each.conscious and not each.awareness.fleeing)


def _is_outnumbered_by_crows(actor: Creature, foes: list[Creature]) -> bool:
    return sum(foe.is_crow for foe in foes) > _group_size(actor)


def _group_size(actor: Creature) -> int:
    """Of those who are not down."""
    group, standing = actor.allegiance.group, 0
    for ally in actor.allies:
        if ally.allegiance.group == group and not ally.health.knocked_out:
            standing += 1
    return standing


def _strength(side: list[Creature]) -> float:
    """Each fighter both deals damage and soaks it, so numbers count twice."""
    soaks, deals = 0, 0.0
    for each in side:
        soaks += vitality(each)
        deals += each.loadout.menace
    return soaks * deals


@lru_cache(maxsize=16)
def _squares(board: Board, mask: int) -> tuple[Square, ...]:
    return tuple(board.squares(mask))


@lru_cache(maxsize=4)
def _steps_out(board: Board, exits: int, span: int) -> list[list[int]]:
    return board.distances(_squares(board, exits), span, True)


def flight(actor: Creature, foes: list[Creature], tactics: TacticsCard) -> Plan | None:
    """The next step out. With no way out, a beaten human or animal gives up; any other fights on."""
    board, (x, y) = actor.board, actor.square
    exits = ways_out(actor) & known_ground(actor)
    if actor.awareness.fleeing and actor.mask & exits and speed_of(actor):
        return None if refusal(actor, Flee()) else Plan(9, Flee(), "flee")
    doors_opened = actor.world.board(actor.position.level, doors_opened=actor.body.type != "animal")
    squeezed = max(actor.span - (not actor.turn.squeezing), 1)
    to_go = _steps_out(doors_opened, exits, squeezed)[y][x] if exits and speed_of(actor) else FAR
    if to_go >= FAR:
        yields = tactics.morale == "kind" and actor.body.type in NOT_MONSTERS and not actor.ties.holder
        return Plan(9, Surrender(), "give_up") if yields else None
    if not actor.awareness.fleeing:
        return None if refusal(actor, BreakOff()) else Plan(9, BreakOff(), "flee")
    if to_go > LONG_RUN and (plan := quicken(actor, to_go)):
        return plan
    if tactics.wily and (plan := shift_clear(actor, foes, _squares(board, exits))):
        return plan
    budget = movement_left(actor)
    move = advance_on(actor, foes, _squares(board, exits), budget) if budget else None
    return Plan(9, round_the_blades(actor, foes, move, exits, to_go) or move, "flee") if move else None
