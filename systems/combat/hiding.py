"""Hiding, and seeking what hides."""

from collections.abc import Iterable

from components.base import Command, Entity, Resolution
from components.commands import Hide, Seek
from components.events import Hid
from components.ref import Ruling
from components.rolls import Roll
from components.skirmish import Located
from systems.awareness import alert, expose_foes, hide, reveal, reveal_if_exposed
from systems.combat.fight import BEGAN_HIDDEN, fighters
from systems.combat.modifiers import add_for_murk
from systems.combat.turns import turn_started
from systems.commands import Rule, command_done, governs
from systems.creature import Creature
from systems.dice import roll_among
from systems.doors import door_moved
from systems.effects.context import Context
from systems.effects.hooks import has_flag
from systems.effects.uses import add_to_tally, tally
from systems.inventory.carrying import drop
from systems.inventory.slots import items_in
from systems.odds import tally_up, tier_of
from systems.perception import is_screened, known_foes, memory_of, observes, watchers_of
from systems.power_roll import Trial, attempt, crit_number, trial
from systems.space import within
from systems.world import World

SEEK_RANGE = 10


def fumble_while_hiding(creature: Creature) -> Resolution[None]:
    """The cost of a tier 2: something slips from the belt or, if it is bare, foes nearby grow alert."""
    if belt := items_in(creature, "belt"):
        drop(creature, (yield from roll_among(creature.world, belt, "fumble", creature.id)))
        return
    for foe in creature.foes:
        if foe.conscious and within(creature, foe, SEEK_RANGE):
            alert(foe)


def _failures_here(hider: Creature) -> str:
    """The name of their tally."""
    return f"failed to hide at {hider.square} on {hider.position.level}"


@governs(Hide)
class HideRule(Rule[Hide]):
    price = "maneuver"

    def offers(self, actor: Creature) -> Iterable[Hide]:
        return [] if actor.awareness.hidden else [Hide()]

    def refusal(self, actor: Creature, command: Hide) -> str | None:
        if has_flag(actor, "conspicuous") or any(has_flag(ally, "announced") for ally in actor.allies):
            return "cannot_hide"
        grappled = actor.ties.holder, *actor.ties.held
        if any(observes(foe, actor) or foe.id in grappled for foe in known_foes(actor)):
            return "observed"
        return "failed_to_hide_here" if tally(actor, _failures_here(actor)) else None

    def trial(self, actor: Creature, command: Hide) -> Trial:
        return trial(actor, "hide", "agility", ["stealth"], tags=["hide", "maneuver"])

    def perform(self, actor: Creature, command: Hide) -> Resolution[None]:
        tier = (yield from attempt(self.trial(actor, command))).tier
        if tier == 1 or any(observes(foe, actor) and not is_screened(actor, foe) for foe in actor.foes):
            add_to_tally(actor, _failures_here(actor), 1, "dungeon_turn")
            return
        hide(actor)
        actor.world.emit(Hid(actor.id))
        if tier == 2:
            yield from fumble_while_hiding(actor)


@governs(Seek)
class SeekRule(Rule[Seek]):
    phases = ("fight",)
    price = "maneuver"

    def offers(self, actor: Creature) -> Iterable[Seek]:
        return [Seek()]

    def trial(self, actor: Creature, command: Seek) -> Trial:
        """Without the banes for where each foe hides, which would give it away."""
        return trial(actor, "seek", "mind", ["search"], tags=["maneuver"])

    def perform(self, actor: Creature, command: Seek) -> Resolution[None]:
        test = self.trial(actor, command)
        result = yield from attempt(test)
        for foe in actor.foes:
            if not (foe.awareness.hidden and within(actor, foe, SEEK_RANGE)):
                continue
            if (tier := result.tier - _tiers_lost_to_murk(test.context, result, foe)) > 1:
                memory_of(actor.world, actor.allegiance.group).last_seen[foe.id] = foe.square
                if tier == 3:
                    reveal(foe)
                else:
                    actor.world.emit(Located(actor.id, foe.square))


def _tiers_lost_to_murk(seeking: Context, result: Roll, foe: Creature) -> int:
    """A tier that the Ref has called stands."""
    if result.called:
        return 0
    murky = list(result.modifiers)
    add_for_murk(murky, Context(seeking.actor, foe, seeking.tags), foe)
    natural, crit_at = sum(result.dice), crit_number(seeking)
    return tier_of(natural, *tally_up(result.modifiers), crit_at) - tier_of(natural, *tally_up(murky), crit_at)


def _spot_the_unscreened(world: World) -> None:
    """Light comes and smoke clears while nobody moves. The surprised have not yet looked about them."""
    for each in fighters(world):
        if each.awareness.hidden and not _has_yet_to_act(each):
            if not all(foe.turn.surprised for foe in watchers_of(each)):
                reveal_if_exposed(each)


def _has_yet_to_act(fighter: Creature) -> bool:
    """One who begins a fight hidden gets its chance."""
    fight, turn = fighter.world.fight, fighter.turn
    is_acting = fight is not None and fight.active == fighter.id and (turn.acted or turn.maneuvered)
    return bool(tally(fighter, BEGAN_HIDDEN)) and not is_acting


@command_done.connect_with(Hid)
def _after_a_command(actor: Creature, command: Command) -> None:
    if not isinstance(command, Ruling):  # or the Ref could hide nobody in the open
        _spot_the_unscreened(actor.world)


@turn_started.connect_with(Hid)
def _before_a_turn(creature: Creature) -> None:
    _spot_the_unscreened(creature.world)


@door_moved.connect
def _look_through(opener: Creature, door: Entity) -> None:
    expose_foes(opener)
    if opener.awareness.hidden and opener.world.fight:
        reveal_if_exposed(opener)
