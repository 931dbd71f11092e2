"""The AI on the road, and the duties that it would suggest to a person."""

from components.base import Command, Entity
from components.items import Corpse
from components.travel import Duty, Meeting, Place
from components.travel_commands import EnterPlace, FadeAway, MoveOn, PitchCamp, PressOn, Respond, SetOut, TakeSpoil
from content.vocabulary import travel_words as words
from maps.grid import Square
from maps.hexes import hexes_between
from systems.ai.plans import plays
from systems.calendar import today
from systems.commands import offers, refusal
from systems.company import company, crows_of
from systems.creature import Creature
from systems.delve.party import crows_worth
from systems.effects.amounts import expected
from systems.effects.context import Context
from systems.effects.worth import appraises, worth_of_steps
from systems.inventory.items import worth_of
from systems.power_roll import odds
from systems.travel.bargains import evasion, for_the_champion, meeting_of, things_due
from systems.travel.forecast import days_of_food
from systems.travel.journey import has_marched
from systems.travel.meetings import response_of, speaking
from systems.travel.party import humans_of, journey_of, places_at, region_of
from systems.travel.region import home_hex, is_worth_a_try
from systems.travel.roles import role_trial, task_refusal
from systems.travel.strangers import party_power, power_among, scene_of
from systems.world import TABLE, World

HEXES_A_DAY = 2
TOO_MANY_WOUNDS = 4
WORTH_CARRYING = 30  # gc
GC_A_POINT = 40
_GAINS = {"reward": 5.0, "rumour": 1.0, "dungeon": 1.0, "bearings": 0.5, "supper": 1.0, "minor": 4.0, "major": 12.0}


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
    """The best place that the party knows of, and has the food to reach and come back from."""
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
        key=lambda each: hexes_between(at, each[1].at) + 2 * (each[1].kind == "ruin") - each[1].danger,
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


def _risk(context: Context, foes: list[str]) -> float:
    world = context.actor.world
    odds_against = max(power_among(world, foes), 1) / max(party_power(world), 1)
    return -2 - 14 * odds_against * odds_against


@appraises(words.Battle)
def _battle(word: words.Battle, context: Context, _: list[Creature]) -> float:
    meeting = meeting_of(context)
    risk = _risk(context, meeting.enemies if word.battle == "rescue" else meeting.strangers)
    return risk + 0.5 * worth_of_steps(word.won, context)


@appraises(words.Evade)
def _evade(word: words.Evade, context: Context, _: list[Creature]) -> float:
    chances = odds(evasion(context.actor.world), expertise=True)
    return chances.t1 * worth_of_steps(word.evade, context) - 2 * chances.t2


@appraises(words.Stalk)
def _stalk(word: words.Stalk, context: Context, _: list[Creature]) -> float:
    return 1.5 * _risk(context, meeting_of(context).strangers)


@appraises(words.LoseHexes)
def _lose_hexes(word: words.LoseHexes, context: Context, _: list[Creature]) -> float:
    return -2.5 * min(expected(word.lose_hexes, context), HEXES_A_DAY)


@appraises(words.Forfeit)
def _forfeit(word: words.Forfeit, context: Context, _: list[Creature]) -> float:
    world, count = context.actor.world, round(expected(word.count, context))
    if word.forfeit in ("toll", "crow"):
        return -meeting_of(context).toll / GC_A_POINT if word.forfeit == "toll" else -1_000
    if word.forfeit == "rations":
        return -count * (0.7 if days_of_food(world) > count + 2 else 3)
    return -sum(worth_of(world, item) for item in things_due(world, word.forfeit)[:count]) / GC_A_POINT


@appraises(words.Gain)
def _gain(word: words.Gain, context: Context, _: list[Creature]) -> float:
    return _GAINS.get(word.gain, 1)


@appraises(words.Join)
def _join(word: words.Join, context: Context, _: list[Creature]) -> float:
    return {"raid": 3.0, "hatred": 3.0, "escort": 4.0}.get(word.join, -5)


@appraises(words.Champion)
def _champion(word: words.Champion, context: Context, _: list[Creature]) -> float:
    return worth_of_steps(word.champion, for_the_champion(context))


@appraises(words.TurnInto)
def _turn_into(word: words.TurnInto, context: Context, _: list[Creature]) -> float:
    return 1 if word.turn_into in ("friendly", "curious") else 5 if word.turn_into == "found" else -5
