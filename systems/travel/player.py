"""The AI on the road, and the duties that it would suggest to a person."""

from components.base import Command, Entity
from components.items import Corpse
from components.travel import Duty, Meeting, Place
from components.travel_commands import EnterPlace, FadeAway, MoveOn, PitchCamp, PressOn, Respond, SetOut, TakeSpoil
from maps.grid import Square
from maps.hexes import hexes_between
from systems.ai.plans import plays
from systems.calendar import today
from systems.commands import offers, refusal
from systems.company import company, crows_of
from systems.creature import Creature
from systems.delve.party import crows_worth
from systems.effects.worth import worth_of_steps
from systems.inventory.items import worth_of
from systems.power_roll import odds
from systems.travel.forecast import days_of_food
from systems.travel.journey import has_marched
from systems.travel.meetings import response_of, speaking
from systems.travel.party import humans_of, journey_of, places_at, region_of
from systems.travel.region import home_hex, is_worth_a_try
from systems.travel.roles import role_trial, task_refusal
from systems.travel.strangers import scene_of
from systems.world import TABLE, World

HEXES_A_DAY = 2
TOO_MANY_WOUNDS = 4
WORTH_CARRYING = 30  # gc


def suggested_duties(world: World) -> tuple[Duty, ...]:
    """The most pressing tasks first, each to whoever is best at it."""
    hungry = days_of_food(world) < 3
    wanted = ["back_on_track", *["forage"] * hungry, "scout_for_danger", "scout_for_shelter", "make_camp"]
    idle, duties = humans_of(world), list[Duty]()
    for task in dict.fromkeys([*wanted, "fight_the_miasma", "forage", "normal_route"]):
        if willing := [each for each in idle if not task_refusal(each, task)]:
            best = min(willing, key=lambda each: odds(role_trial(each, task, "normal")).t1)
            idle.remove(best)
            duties.append(Duty(best.id, task))
    return tuple(duties)


def most_danger_dared(world: World) -> int:
    return max(int((crows_worth(company(world)) + 1) / 2), 1)


def _prospect(world: World) -> tuple[Entity, Place] | None:
    """The best place that it knows of, and has the food to reach and come back from. One that killed a crow is last."""
    at, home, reach = journey_of(world).believed, home_hex(world), HEXES_A_DAY * (days_of_food(world) + 1)
    prospects = [
        (entity, place)
        for entity, place in world.all(Place)
        if place.known and place.kind in ("dungeon", "ruin") and is_worth_a_try(place)
        if place.danger <= most_danger_dared(world)
        and hexes_between(at, place.at) + hexes_between(place.at, home) <= reach
    ]
    return min(
        prospects,
        key=lambda each: (
            bool(each[1].bodies),
            hexes_between(at, each[1].at) + 2 * (each[1].kind == "ruin") - each[1].danger,
        ),
        default=None,
    )


def _goal(world: World) -> Square:
    journey, home = journey_of(world), home_hex(world)
    battered = any(len(crow.health.wounds) >= TOO_MANY_WOUNDS for crow in crows_of(world))
    if journey.homeward or battered:
        return home
    if prospect := _prospect(world):
        return prospect[1].at
    region = region_of(world)
    unseen = [(x, y) for y, row in enumerate(region.habitats) for x in range(len(row)) if (x, y) not in region.seen]
    frontier = min(unseen, key=lambda at: hexes_between(at, home) + hexes_between(at, journey.believed), default=home)
    return frontier if HEXES_A_DAY * days_of_food(world) > 2 * hexes_between(frontier, home) else home


@plays("travel")
def _travel(speaker: Creature) -> Command:
    world = speaker.world
    journey, goal = journey_of(world), _goal(world)
    here = [] if journey.lost else places_at(world, journey.at)
    for entity, place in here:
        rested = all(2 * crow.health.stamina >= crow.loadout.stamina for crow in crows_of(world))
        just_left = today(world) == journey.left_village and not journey.homeward
        fit_to_delve = place.kind in ("dungeon", "ruin") and rested and not place.spent and not journey.homeward
        wanted = place.at == goal and (not just_left if place.village else fit_to_delve)
        if (wanted or (place.kind == "remains" and not place.visits)) and not refusal(speaker, EnterPlace(entity)):
            return EnterPlace(entity)
    at = goal if goal != journey.believed else None
    if not has_marched(world) and (at or journey.lost or not days_of_food(world)):
        return SetOut(
            "slow" if at and hexes_between(at, journey.believed) == 1 else "normal", suggested_duties(world), at=at
        )
    return PressOn(at=at) if at and not refusal(speaker, PressOn(at=at)) else PitchCamp()


@plays("meeting")
def _answer(speaker: Creature) -> Command:
    world, meeting = speaker.world, speaker.world.get(TABLE, Meeting)
    commands = [offer.command for offer in offers(speaker) if not offer.refusal]
    if meeting.stage == "spoils":
        takings = [
            each for each in commands if isinstance(each, TakeSpoil) and _appeal(world, each.item) >= WORTH_CARRYING
        ]
        return max(takings, key=lambda each: _appeal(world, each.item)) if takings else MoveOn()
    responses = [each for each in commands if isinstance(each, Respond)]
    if scene_of(world, meeting).cover and meeting.read < 3:
        return responses[0]  # it knows no better than the cover story
    worths = {each: worth_of_steps(response_of(world, each).do, speaking(speaker)) for each in responses}
    best = max(responses, key=worths.__getitem__)
    return FadeAway() if worths[best] < 0 and FadeAway() in commands else best


def _appeal(world: World, item: Entity) -> int:
    corpse = world.find(item, Corpse)
    return (
        WORTH_CARRYING
        if corpse and corpse.of in world.handles and world.handles[corpse.of].is_crow
        else worth_of(world, item)
    )
