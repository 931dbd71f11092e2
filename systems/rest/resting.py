"""The phase of a rest: planning, the night with its one encounter check, and waking."""

from collections.abc import Iterable

from components.base import NOBODY, Resolution
from components.decisions import Act
from components.game import Outcome
from components.lasting import Expiry
from components.rest import BreakCamp, Idle, Rest, RestBegan, RestDisturbed, RestEnded
from components.site import NOWHERE, Light, Position
from systems.advancement.builds import next_advance
from systems.calendar import MINUTES_AN_HOUR, keep_calendar, next_dawn
from systems.clock import AT_ONCE, burn_down, start_dungeon_turn, wear_off
from systems.combat.fight import fight_ended
from systems.commands import Rule, governs, perform
from systems.conditions import ended_by_getting_up, put_to_sleep
from systems.creature import Creature
from systems.dice import roll, roll_among
from systems.inventory.carrying import destroy
from systems.inventory.items import card_of, dice_left, most_dice
from systems.inventory.slots import held
from systems.inventory.usage import burns_down, douse, kindle
from systems.lasting import expire, expire_combat_timers
from systems.phases import phase
from systems.rest.activity import carry_out_plans
from systems.rest.benefits import finish_rest
from systems.rest.food import rest_table
from systems.signals import Signal
from systems.world import TABLE, World

HOURS, MIDPOINT = 6, 3
LONE_WATCH = 2  # the hours that someone resting alone is awake

rest_disturbed: Signal[World, Rest] = Signal()  # whoever began the rest brings on its encounter
rest_ended: Signal[World, Rest, bool] = Signal()  # and whether it was finished


def start_rest(world: World, rest: Rest) -> None:
    """In a village nobody plans, since the day was for activities."""
    if rest.place == "town":
        rest.plans = dict.fromkeys(rest.resters, Idle())
    world.add(TABLE, rest)
    world.emit(RestBegan(NOBODY, rest.place))


@fight_ended.connect_with(Rest)
def _break_with_a_fight(world: World, outcome: Outcome) -> None:
    break_rest(world)


def break_rest(world: World) -> None:
    """A fight, or anything as strenuous, ends a rest with no benefit."""
    if (rest := world.single(Rest)) and rest.stage == "sleeping":
        rest.stage = "broken"


def resters_of(world: World, rest: Rest) -> list[Creature]:
    return [each for id in rest.resters if (each := world.handles.get(id)) and not each.health.dead]


@phase("rest", Rest, 80)
def _advance(world: World) -> Resolution[None]:
    rest = world.get(TABLE, Rest)
    resters = resters_of(world, rest)
    _wake(world, rest)
    if rest.stage == "broken" or not resters:
        yield from _strike_camp(world, rest)
        yield from _end(world, rest)
    elif rest.stage == "sleeping":
        yield from _sleep(world, rest, resters)
    elif actor := _next_to_act(rest, resters):
        yield from perform(actor, (yield Act(actor.id)))
    elif rest.stage == "planning":
        yield from _settle_down(world, rest, resters)
        yield from _sleep(world, rest, resters_of(world, rest))
    else:
        yield from _end(world, rest)


def _next_to_act(rest: Rest, resters: list[Creature]) -> Creature | None:
    if rest.stage == "waking":
        due = (each for each in resters if each.id in rest.advancing and each.is_crow and rest.place != "town")
        return next(filter(next_advance, due), None)
    return next((each for each in resters if each.body.type == "human" and each.id not in rest.plans), None)


def _settle_down(world: World, rest: Rest, resters: list[Creature]) -> Resolution[None]:
    """The dungeon turn ends, but for its encounter check; the rest has its own."""
    rest.stage = "sleeping"
    if rest.overnight:
        world.clock.minute = max(world.clock.minute, next_dawn(world) - HOURS * MINUTES_AN_HOUR)
    yield from _pitch_camp(world, rest, resters)
    yield from burn_down(world)
    yield from carry_out_plans(rest, resters, dusk=True)
    die = (yield from roll(world, 1, 10, "encounter_check")) if rest.encounter_number else 0
    if rest.encounter_due or 0 < rest.encounter_number <= die:
        rest.encounter_hour = yield from roll(world, 1, HOURS, "encounter_hour")
        stalked = rest.encounter_due and rest.place == "wild"  # what is due in a dungeon has given signs of itself
        rest.warned = die != AT_ONCE and not stalked


def _pitch_camp(world: World, rest: Rest, resters: list[Creature]) -> Resolution[None]:
    """A fire takes over from the lights, which would burn away."""
    rest.doused = [item for each in resters for item in held(each) if burns_down(world, item)]
    for item in rest.doused:
        yield from douse(world, item)
    if (at := resters[0].position).level != NOWHERE:
        glow = rest_table(world.library).campfire
        rest.campfire = world.create(Light(glow.bright, glow.dim), Position(at.x, at.y, at.z, at.level))


def _sleep(world: World, rest: Rest, resters: list[Creature]) -> Resolution[None]:
    """Until an encounter comes, or the end."""
    while rest.hour < HOURS:
        if rest.encounter_hour == rest.hour + 1 and resters:
            yield from _disturb(world, rest, resters)
            return
        rest.hour += 1
        world.clock.minute += MINUTES_AN_HOUR
        if rest.hour == MIDPOINT:
            yield from _pass_midpoint(world, rest)
    yield from finish_rest(world, rest, resters_of(world, rest))
    yield from _strike_camp(world, rest)
    rest.stage = "waking"


def _pass_midpoint(world: World, rest: Rest) -> Resolution[None]:
    """All that is timed in rounds, dungeon turns or usage dice runs out."""
    yield from expire_combat_timers(world)
    yield from wear_off(world)
    for entity, expiry in world.all(Expiry):
        if expiry.dice or expiry.rounds:
            yield from expire(world, entity)
    for entity, _ in world.all(Light):
        if burns_down(world, entity) and (item := world.items[entity]).holder in (NOBODY, *rest.resters):
            item.dice_lost = most_dice(world, entity)
            world.remove(entity, Light)
            if (usage := card_of(world, entity).usage) and usage.refill == "never":
                destroy(world, entity)


def _disturb(world: World, rest: Rest, resters: list[Creature]) -> Resolution[None]:
    """With a warning all are up. Without, only the one whose watch it is."""
    hour, rest.encounter_hour, watcher = rest.encounter_hour, 0, NOBODY
    if not rest.warned:
        if len(resters) > 1 or hour <= LONE_WATCH:
            watcher = yield from roll_among(world, [each.id for each in resters], "watch")
        rest.sleepers = [each.id for each in resters if each.id != watcher and each.conscious]
        for sleeper in rest.sleepers:
            put_to_sleep(world.handles[sleeper])
    world.emit(RestDisturbed(watcher, hour, rest.warned))
    yield from rest_disturbed.send(world, rest)


def _wake(world: World, rest: Rest) -> None:
    for each in resters_of(world, rest):
        if each.id in rest.sleepers and not each.health.knocked_out:
            ended = ended_by_getting_up(each)
            each.health.conditions[:] = [c for c in each.health.conditions if c not in ended]
            each.awareness.state = "alert"
            each.take_pulse()
    rest.sleepers = []


def _strike_camp(world: World, rest: Rest) -> Resolution[None]:
    """Finished or not, a new dungeon turn starts."""
    if world.exists(rest.campfire):
        world.delete(rest.campfire)
    in_hand = [item for each in resters_of(world, rest) for item in held(each)]
    for item in rest.doused:
        if item in in_hand and dice_left(world, item):
            kindle(world, item)
    world.clock.points = 0
    yield from start_dungeon_turn(world)


def _end(world: World, rest: Rest) -> Resolution[None]:
    finished = rest.stage == "waking"
    world.remove(TABLE, Rest)
    world.emit(RestEnded(NOBODY, finished))
    yield from rest_ended.send(world, rest, finished)
    yield from keep_calendar(world)


@governs(Idle)
class IdleRule(Rule[Idle]):
    phases = ("rest",)

    def offers(self, actor: Creature) -> Iterable[Idle]:
        return [Idle()]

    def perform(self, actor: Creature, command: Idle) -> None:
        rest = actor.world.get(TABLE, Rest)
        rest.plans.setdefault(actor.id, command)
        rest.advancing = [each for each in rest.advancing if each != actor.id]


@governs(BreakCamp)
class BreakCampRule(Rule[BreakCamp]):
    phases = ("rest",)

    def offers(self, actor: Creature) -> Iterable[BreakCamp]:
        return self.if_open(actor, BreakCamp())

    def refusal(self, actor: Creature, command: BreakCamp) -> str | None:
        return None if actor.world.get(TABLE, Rest).stage == "planning" else "not_now"

    def perform(self, actor: Creature, command: BreakCamp) -> Resolution[None]:
        return _end(actor.world, actor.world.get(TABLE, Rest))
