"""A fight: surprise, rounds with side initiative, and how it ends."""

from collections.abc import Iterable
from operator import attrgetter

from components.base import NOBODY, Entity, Resolution
from components.creature import NEUTRAL, PARTY
from components.decisions import Act
from components.events import FightEnded, FightStarted, Hid, RoundStarted
from components.game import Fight, LastFight, Outcome
from components.height import Breath
from systems.awareness import alert, make_din
from systems.clock import POINTS_A_ROUND, pass_time
from systems.combat.surprise import surprise
from systems.combat.turns import can_go_on, end_turn, give_up_turn, start_turn, stop_taunting
from systems.commands import carry_out, perform
from systems.creature import Creature
from systems.dice import throw
from systems.effects.hooks import adjusted, fire_for
from systems.effects.uses import add_to_tally
from systems.lasting import count_down_rounds, expire_combat_timers
from systems.movement.perching import perch
from systems.perception import known_foes, memory_of, note_sightings, observes, watchers_of
from systems.phases import phase
from systems.signals import Signal, any_of
from systems.space import least_gap
from systems.world import TABLE, World
from systems.zones import trigger_zones

BEGAN_HIDDEN = "began hidden"  # a tally, until its first turn ends
PARTY_FIRST_ON = 6
QUIET_ROUNDS = 3
DEFAULT_MAX_ROUNDS = 50
_OF_A_NEW_ROUND = any_of("reactions", "fight_start", "round_start")
_ID, _WAKEFULNESS = attrgetter("id"), attrgetter("awareness.state")

round_ended: Signal[World] = Signal()
fight_ended: Signal[World, Outcome] = Signal()


def start_fight(world: World, members: Iterable[Creature], max_rounds: int = DEFAULT_MAX_ROUNDS) -> None:
    """Whoever is asleep, or unaware and observing no foe, is surprised. Nothing is rolled until the first advance."""
    members = list(members)
    world.remove(TABLE, LastFight)
    world.add(TABLE, Fight([], max_rounds=max_rounds))
    world.emit(FightStarted(NOBODY))
    for member in members if "lurks_overhead" in world.kinds_in_play else ():
        if member.awareness.state == "unaware" or member.awareness.hidden:
            perch(member)
    for member in members:
        if member.awareness.state != "alert" and not any(observes(member, foe) for foe in member.foes):
            surprise(member)
    for member in members:
        member.ties.assist = 0
        join_fight(member)


def join_fight(creature: Creature) -> None:
    """It acts from the next round."""
    fight, group = creature.world.fight, creature.allegiance.group
    if fight is None or creature.id in fight.members:
        return
    fight.members.append(creature.id)
    fight.group_sizes[group] = fight.group_sizes.get(group, 0) + 1
    fight.group_stamina[group] = fight.group_stamina.get(group, 0) + creature.health.stamina
    if creature.awareness.state == "unaware":
        alert(creature)
    if creature.awareness.hidden:
        creature.world.note(Hid)
        add_to_tally(creature, BEGAN_HIDDEN, 1, "turn")


def make_sides_known(world: World) -> None:
    """In a staged fight each side knows where the other starts, but for those who hide."""
    for creature in world.creatures:
        last_seen = memory_of(world, creature.allegiance.group).last_seen
        last_seen.update({foe.id: foe.square for foe in creature.foes if not foe.awareness.hidden})


def fighters(world: World) -> list[Creature]:
    """Often the world's own list, which is not to be changed."""
    members = world.fight.members if world.fight else []
    return world.creatures if members == [*world.handles] else _among(world.creatures, set(members))


def _among(creatures: list[Creature], entities: set[Entity]) -> list[Creature]:
    return [each for each in creatures if each.id in entities]


@phase("fight", Fight, depth=100)
def advance_fight(world: World, pausing: bool = True) -> Resolution[None]:
    """One command, and then all that happens until someone must give the next; or, with no pauses, the whole fight."""
    fight = world.fight
    assert fight is not None
    must_pause, obey = pausing and not fight.active, carry_out if world.unwatched else perform
    while world.fight is fight:
        if fight.active and (actor := world.handles.get(fight.active)):
            if not can_go_on(actor) or (not actor.foes and _is_decided(world)):
                yield from end_turn(fight, actor)
            elif must_pause:
                return
            else:
                must_pause, world.steps_run = pausing, 0
                actor.turn.commands += 1
                yield from obey(actor, (yield Act(actor.id)))
        elif fight.waiting:
            actor = world.handles.get(fight.waiting.pop(0))
            if actor is None or actor.health.dead or actor.allegiance.gone:
                continue
            if actor.foes or not _is_decided(world):
                yield from start_turn(fight, actor)
            else:
                fight.waiting, fight.sides_to_act = [], []
        elif fight.sides_to_act:
            fight.waiting = _turn_order(world, fight.sides_to_act.pop(0))
        else:
            yield from _next_round(world, fight)


def _turn_order(world: World, party: bool) -> list[int]:
    """The party goes in its own order, and may defer; the others go nearest to the party first."""
    acting = []
    for each in fighters(world):
        if (each.allegiance.side == PARTY) == party and not (each.turn.surprised or each.allegiance.owner):
            acting.append(each)
    if not party and len(acting) > 1:
        acting.sort(key=_gap_to_the_party)
    return [*map(_ID, acting)]


def _gap_to_the_party(creature: Creature) -> int:
    return least_gap(creature, creature.foes) if creature.foes else 0


def _next_round(world: World, fight: Fight) -> Resolution[None]:
    if fight.round:
        yield from _end_round(world, fight)
        if outcome := _outcome(world, fight):
            yield from end_fight(world, outcome)
            return
    fight.round += 1
    (fight.initiative,) = yield from throw(world, 1, 10, "initiative")
    party_first = fight.initiative >= PARTY_FIRST_ON
    fight.sides_to_act = [party_first, not party_first]
    world.emit(RoundStarted(NOBODY, fight.round, fight.initiative, party_first))
    cards_may_speak = _OF_A_NEW_ROUND in world.kinds_in_play
    for creature in fighters(world):
        creature.turn.begun = False
        creature.turn.reactions = creature.body.reactions
        if cards_may_speak:
            creature.turn.reactions = adjusted("reactions", creature, creature.body.reactions)
            yield from fire_for("fight_start", creature) if fight.round == 1 else ()
            yield from fire_for("round_start", creature)


def _end_round(world: World, fight: Fight) -> Resolution[None]:
    for creature in fighters(world):
        creature.turn.surprised = False
        if creature.training.tallies:
            creature.training.tallies.pop("round", None)
        if world.zones:
            yield from trigger_zones("round_end", creature)
        if creature.has.round_end:
            yield from fire_for("round_end", creature)
    yield from count_down_rounds(world)
    if not _are_all_in_it(world):
        yield from _draw_others_in(world, fight)
    met = note_sightings(fighters(world))
    fight.met |= met
    # Sides that start far apart get time to find each other.
    fight.quiet_rounds = 0 if met else fight.quiet_rounds + (fight.met or not _anyone_searching(world))
    yield from pass_time(world, POINTS_A_ROUND)
    yield from round_ended.send(world)


def _anyone_searching(world: World) -> bool:
    return any(memory_of(world, each.allegiance.group).last_seen for each in fighters(world))


def _are_all_in_it(world: World) -> bool:
    present = fighters(world)
    return len(present) == len(world.creatures) and {*map(_WAKEFULNESS, present)} <= {"alert"}


def _draw_others_in(world: World, fight: Fight) -> Resolution[None]:
    """The din wakes those near any fighter, and any alert creature that finds a foe joins in."""
    loud = [each for each in fighters(world) if each.conscious and not each.awareness.hidden]
    for level in sorted({each.position.level for each in loud}):
        yield from make_din(world, level, [each.square for each in loud if each.position.level == level])
    world.pause()
    outsiders = [each for each in world.creatures if each.id not in fight.members and each.awareness.state == "alert"]
    foes = {foe for each in outsiders for foe in each.foes}
    watching = {watcher.allegiance.group for foe in foes for watcher in watchers_of(foe)}  # spares most a look round
    for creature in outsiders:
        if creature.allegiance.group in watching and known_foes(creature):
            join_fight(creature)


def _standing(world: World) -> tuple[list[Creature], list[Creature]]:
    """The party's fighters and its foes', less the knocked-out and pets, who do nothing unbidden."""
    party, foes = [], []
    for each in fighters(world):
        if not each.health.knocked_out and not each.allegiance.owner:
            if each.allegiance.side == PARTY:
                party.append(each)
            elif each.allegiance.side != NEUTRAL:
                foes.append(each)
    return party, foes


def _is_decided(world: World) -> bool:
    return not all(_standing(world)) and not (Breath in world.kinds_in_play and _is_anyone_suffocating(world))


def _is_anyone_suffocating(world: World) -> bool:
    """The rounds go on until they have air or are dead."""
    return any(world.handles[entity] in world.creatures for entity, _ in world.all(Breath))


def _outcome(world: World, fight: Fight) -> Outcome | None:
    if Breath in world.kinds_in_play and fight.round < fight.max_rounds and _is_anyone_suffocating(world):
        return None
    party, foes = _standing(world)
    if not party:
        return "fled" if _has_anyone_fled(world, fight) else "loss"
    if not foes:
        return "win"
    if fight.quiet_rounds >= QUIET_ROUNDS:
        if any(each.awareness.fleeing for each in party):
            return "fled"
        return "win" if all(each.awareness.fleeing for each in foes) else "stalled"
    return "stalled" if fight.round >= fight.max_rounds else None


def _has_anyone_fled(world: World, fight: Fight) -> bool:
    members = [world.handles[each].allegiance for each in fight.members if each in world.handles]
    return any(each.side == PARTY and each.gone == "fled" and not each.owner for each in members)


def end_fight(world: World, outcome: Outcome) -> Resolution[None]:
    fight = world.fight
    assert fight is not None
    for creature in filter(None, map(world.handles.get, fight.members)):  # the fled and the fallen too
        if creature.has.fight_end and not creature.health.dead:
            yield from fire_for("fight_end", creature)
        give_up_turn(creature)
        if creature.ties.taunting:
            stop_taunting(creature)
        creature.ties.assist = 0
        creature.turn.surprised = creature.awareness.fleeing = False
    world.remove(TABLE, Fight)
    world.add(TABLE, LastFight(outcome, fight.round))
    yield from expire_combat_timers(world)
    world.emit(FightEnded(NOBODY, outcome, fight.round))
    yield from fight_ended.send(world, outcome)
