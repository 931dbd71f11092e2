"""The morning's roles: who may take which task, its test, and what comes of it."""

from collections import Counter
from collections.abc import Sequence
from typing import get_args

from components.base import Resolution
from components.decisions import UseCard
from components.rolls import Modifier
from components.travel import Day, Duty
from components.travel_commands import PickResult
from components.travel_events import TaskDone, WayChanged
from content.schema.basics import Gear
from content.schema.travel import Pace, Result, Role, Task
from systems.assisting import assist_refusal, help_given
from systems.company import stow
from systems.creature import Creature
from systems.dice import ask
from systems.effects.amounts import rolled
from systems.effects.context import Context
from systems.effects.hooks import adjusted, has_flag
from systems.inventory.items import make_items
from systems.loadout import Source
from systems.power_roll import Trial, attempt, trial
from systems.travel.party import humans_of, journey_of, region_of, travel_table
from systems.travel.region import survey
from systems.travel.weather import weather_now
from systems.world import World

ROLES: tuple[Role, ...] = get_args(Role)
MOST_SUPPORTED = 4
_TAGGED_TASKS = ("forage", "hunt")


def task_refusal(taker: Creature, id: str) -> str | None:
    journey, task = journey_of(taker.world), travel_table(taker.world).tasks.get(id)
    if task is None or task.when_lost not in (None, journey.lost):
        return "no_such_option"
    results = [result for tier in task.tiers for result in tier]
    if _is_in_vain(taker.world, task) and not journey.lost:  # the lost cannot tell one hex from another
        return "picked_over"
    unwilling = (
        has_flag(taker, "shuns_roles")
        or (has_flag(taker, "withdrawn") and any(result.miasma_edges for result in results))
        or (has_flag(taker, "untrusted") and any(result.support for result in results))
    )
    return "unwilling" if unwilling else None


def _hunts_treasure(task: Task) -> bool:
    return any(result.find for tier in task.tiers for result in tier)


def _is_in_vain(world: World, task: Task) -> bool:
    return _hunts_treasure(task) and journey_of(world).at in region_of(world).picked_over


def duties_refusal(world: World, duties: Sequence[Duty]) -> str | None:
    """One guide, each task once, and one task or assist a head."""
    humans, tasks = {each.id: each for each in humans_of(world)}, travel_table(world).tasks
    working = [duty for duty in duties if duty.task]
    if any(duty.who not in humans for duty in duties):
        return "no_such_target"
    if reason := next(filter(None, (task_refusal(humans[duty.who], duty.task) for duty in working)), None):
        return reason
    if len({duty.task for duty in working}) < len(working) or sum(tasks[d.task].role == "guide" for d in working) > 1:
        return "task_taken"
    for who, count in Counter(duty.who for duty in duties).items():
        tracks = all(duty.task and tasks[duty.task].role == "tracker" for duty in duties if duty.who == who)
        if count > (adjusted("tracker_tasks", humans[who], 1) if tracks else 1):
            return "one_task_each"
    helped = [duty.helps for duty in duties if not duty.task]
    if len(set(helped)) < len(helped) or not set(helped) <= {duty.who for duty in working}:
        return "wrong_target"
    return next(
        filter(None, (assist_refusal(humans[each.who], humans[each.helps]) for each in duties if not each.task)), None
    )


def role_trial(taker: Creature, id: str, pace: Pace, help: int = 0, assisting: bool = False) -> Trial:
    table = travel_table(taker.world)
    task, row, weather = table.tasks[id], table.paces[pace], weather_now(taker.world)
    modifiers = [Modifier(f"{pace}_pace", edges=row.edges, banes=row.banes)] if row.edges or row.banes else []
    if weather and weather.banes and task.role != "supporter":
        modifiers.append(Modifier(weather.name, banes=weather.banes))
    if help:
        modifiers.append(Modifier("assisted", help))
    tags = ("role", task.role, *([id] if id in _TAGGED_TASKS else []), *(["assist"] if assisting else []))
    return trial(taker, task.name, task.stats, [table.expertises[task.role]], tags=tags, modifiers=modifiers)


def in_order(world: World, duties: Sequence[Duty]) -> list[Duty]:
    """The tasks: whoever supports the rest, the other supporters, then the guide, scouts and trackers."""
    tasks = travel_table(world).tasks

    def place(duty: Duty) -> tuple[int, bool]:
        task = tasks[duty.task]
        return ROLES.index(task.role), not task.tiers[-1][0].support

    return sorted((duty for duty in duties if duty.task), key=place)


def do_duties(world: World, duties: Sequence[Duty], pace: Pace, day: Day) -> Resolution[None]:
    tasks, support = travel_table(world).tasks, Counter[int]()
    helpers = {duty.helps: world.handles[duty.who] for duty in duties if not duty.task}
    for duty in in_order(world, duties):
        taker, task, help = world.handles[duty.who], tasks[duty.task], support[duty.who]
        if helper := helpers.pop(duty.who, None):
            test = role_trial(helper, duty.task, pace, assisting=True)
            help += _as_given(helper, (yield from help_given(test, (yield from attempt(test)), taker)))
        tier = (yield from attempt(role_trial(taker, duty.task, pace, help))).tier
        if tier == 3 and task.role == "scout" and has_flag(taker, "ambushes"):
            day.ambushing = True
        if tier == 3 and task.tiers[2][-1].crafting and (yield from _wards_the_camp(taker)):
            day.warded = True
            continue
        result = yield from ask(PickResult(taker.id, task.tiers[tier - 1], 0, duty.task))
        others = dict.fromkeys(each.who for each in in_order(world, duties) if each.who != duty.who)
        for other in list(others)[:MOST_SUPPORTED]:
            support[other] += _as_given(taker, result.support)
        yield from _apply(taker, duty.task, task, result, day)


def _as_given(giver: Creature, bonus: int) -> int:
    return adjusted("support_given", giver, bonus) if bonus > 0 else bonus


def _wards_the_camp(builder: Creature) -> Resolution[bool]:
    if not has_flag(builder, "wards_camp"):
        return False
    card = builder.hooks["wards_camp"][0].source
    return (yield from ask(UseCard(builder.id, (False, True), 1, card.name, 0, card.text)))


def _apply(taker: Creature, id: str, task: Task, result: Result, day: Day) -> Resolution[None]:
    world, journey = taker.world, journey_of(taker.world)
    if _is_in_vain(world, task):
        result = Result()
    elif _hunts_treasure(task):
        region_of(world).picked_over.append(journey.at)
    guided = adjusted("hexes_guided", taker, 0) if task.role == "guide" and result.way != "lost" else 0
    day.hexes_left += result.hexes + guided
    day.by_day += result.by_day
    day.by_night += result.by_night
    day.crafting += result.crafting
    day.miasma_edges += result.miasma_edges
    day.quarry |= result.quarry
    day.finds += [result.find] if result.find else []
    rations = yield from rolled(result.rations, Context(taker, source=Source(task.name)))
    rations = rations and adjusted("rations_found", taker, rations)
    world.emit(TaskDone(taker.id, id, result, rations))
    for gear in (Gear(travel_table(world).gear.ration, rations), *([result.gear] if result.gear else [])):
        for item in make_items(world, gear, "gift"):
            stow(taker, item)
    if result.way != "kept":
        set_lost(world, result.way == "lost")


def set_lost(world: World, lost: bool) -> None:
    journey = journey_of(world)
    if lost != journey.lost:
        journey.lost = lost
        world.emit(WayChanged(0, lost))
    if not lost:
        if journey.believed != journey.at:
            journey.route = []  # it led from where the party never was
        journey.believed = journey.at
        survey(world, journey.at)
