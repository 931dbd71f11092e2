"""Knowing when to run, and running."""

from components.commands import BreakOff, Flee, Surrender
from components.game import Fight
from content.schema.tactics import TacticsCard
from systems.ai.approach import advance_on
from systems.ai.judging import menace
from systems.ai.plans import Plan
from systems.combat.turns import ways_out
from systems.commands import refusal
from systems.creature import Creature
from systems.effects.hooks import has_flag
from systems.effects.worth import vitality
from systems.map_memory import known_ground
from systems.movement.speed import movement_left, speed_of

NEAR_DEATH = 4  # wounds that one can still take
DESPERATE_NERVE = 6  # how much sooner one who is near death runs


def is_broken(actor: Creature, foes: list[Creature], tactics: TacticsCard, fight: Fight) -> bool:
    if "fearless" in actor.hooks and has_flag(actor, "fearless"):
        return False
    if tactics.morale == "kind":
        return _kind_breaks(actor, fight)
    if not foes or (
        fight.round > 1 and actor.health.stamina == actor.loadout.stamina and len(actor.allies) >= len(foes)
    ):
        return False
    nerve = tactics.weights.nerve * (DESPERATE_NERVE if actor.health.wounds and vitality(actor) <= NEAR_DEATH else 1)
    return _strength([ally for ally in actor.allies if not ally.awareness.fleeing]) < nerve * _strength(foes)


def _kind_breaks(actor: Creature, fight: Fight) -> bool:
    """Humans and animals run at 0 Stamina, and humans when half are down; monsters by what Stamina the pack has left."""
    kind, group = actor.body.type, actor.allegiance.group
    if kind in ("human", "animal"):
        if kind == "human" and 2 * sum(a.allegiance.group == group for a in actor.allies) <= fight.group_sizes.get(
            group, 0
        ):
            return True
        return actor.health.stamina == 0
    share = 2 if actor.world.levels[actor.position.level].wild else 4
    left = sum([ally.health.stamina for ally in actor.allies if ally.allegiance.group == group])
    return share * left <= fight.group_stamina.get(group, 0)


def _strength(side: list[Creature]) -> float:
    """Each fighter both deals damage and soaks it, so numbers count twice."""
    return sum(map(vitality, side)) * sum(map(menace, side))


def flight(actor: Creature, foes: list[Creature], tactics: TacticsCard) -> Plan | None:
    """The next step out. With no way out, a beaten human or animal gives up; any other fights on."""
    board = actor.board
    exits = ways_out(actor) & known_ground(actor)
    doors_opened = actor.world.board(actor.position.level, doors_opened=actor.body.type != "animal")
    if not speed_of(actor) or not exits or not doors_opened.region(actor.mask) & exits:
        yields = tactics.morale == "kind" and actor.body.type in ("human", "animal") and not actor.ties.holder
        return Plan(9, Surrender(), "give_up") if yields else None
    if not actor.awareness.fleeing:
        return Plan(9, BreakOff(), "flee")
    if actor.mask & exits:
        return None if refusal(actor, Flee()) else Plan(9, Flee(), "flee")
    budget = movement_left(actor)
    move = advance_on(actor, foes, tuple(board.squares(exits)), budget) if budget else None
    return Plan(9, move, "flee") if move else None
