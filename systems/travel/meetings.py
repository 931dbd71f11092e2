"""The phase of a meeting: reading the strangers, and answering them."""

from collections.abc import Iterable

from components.base import NOBODY, Resolution
from components.decisions import Act, PickOption
from components.rest import Rest
from components.travel import Meeting, SceneTable
from components.travel_commands import FadeAway, Outrun, Respond
from components.travel_events import Met
from content.schema.effects import Steps
from content.schema.travel import Response
from content.vocabulary.travel_words import Forfeit
from maps.hexes import neighbours
from systems.commands import Rule, governs, perform
from systems.company import company, crows_of
from systems.creature import Creature
from systems.damage import deal_damage
from systems.dice import ask, roll
from systems.effects.context import Context
from systems.effects.hooks import has_flag
from systems.effects.registry import passes, run_steps
from systems.loadout import Source
from systems.phases import phase
from systems.power_roll import Trial, attempt, trial
from systems.travel.battles import after_the_battle
from systems.travel.miasma import is_in_miasma
from systems.travel.party import in_the_role, is_in_region, journey_of, region_of, rouse, spokesman
from systems.travel.spoils import leave_the_rest
from systems.travel.strangers import quarries, roll_company, roll_meeting, roll_scene, scene_of
from systems.travel.weather import STRONG_MIASMA, begin_weather, roll_weather
from systems.world import TABLE, World

PARLEY = ("meeting",)


def encounter(world: World, warned: bool) -> Resolution[None]:
    """Whatever the table brings: weather is suffered at once, and anything else opens a meeting."""
    kind, in_camp = roll_company(world), world.single(Rest) is not None
    if kind == "weather":
        rouse(company(world))
        yield from begin_weather(world, (yield from roll_weather(world)), in_camp)
    elif kind != "miasma":
        meeting = roll_meeting(world, kind)
        meeting.warned = warned
        yield from open_meeting(world, meeting)
    elif is_in_miasma(world) and not (in_camp and journey_of(world).day.warded):
        yield from begin_weather(world, STRONG_MIASMA, in_camp)
        yield from spirit_away(world)


def track_down(world: World) -> Resolution[None]:
    """One creature of a kind that is found hereabouts, and the party sees it first."""
    kinds = {world.library.creatures[id].name: id for id in quarries(world)}
    name = yield from ask(PickOption(spokesman(world).id, tuple(kinds), 0, "track_what"))
    table: SceneTable = "animals" if world.library.creatures[kinds[name]].type == "animal" else "monsters"
    yield from open_meeting(world, Meeting(table, roll_scene(world, table), [kinds[name]], warned=True))


def spirit_away(world: World) -> Resolution[None]:
    """A strong Miasma carries the lost far off, once."""
    journey = journey_of(world)
    if journey.lost and journey.weather == STRONG_MIASMA and not journey.spirited:
        journey.spirited, heading = True, world.generation.die(6) - 1
        for _ in range((yield from roll(world, 1, 10, "strong_miasma"))):
            onward = neighbours(journey.at)[heading]
            journey.at = onward if is_in_region(region_of(world), onward) else journey.at


def open_meeting(world: World, meeting: Meeting) -> Resolution[None]:
    world.add(TABLE, meeting)
    rouse(company(world))
    if scene_of(world, meeting).cover:
        meeting.read = (yield from attempt(trial(spokesman(world), "read_intent", "mind"))).tier
    world.emit(Met(NOBODY, tuple(meeting.strangers), account_of(world, meeting)))


def account_of(world: World, meeting: Meeting) -> str:
    """What the party makes of it. A tier 2 is only the sense that something is off, which a screen may add."""
    scene = scene_of(world, meeting)
    return scene.cover if scene.cover and meeting.read < 3 else scene.text


@phase("meeting", Meeting, depth=85)
def _advance(world: World) -> Resolution[None]:
    meeting = world.get(TABLE, Meeting)
    if meeting.stage == "battle":
        yield from after_the_battle(world, meeting)
    elif meeting.stage == "over" or not crows_of(world) or (meeting.stage == "spoils" and not meeting.spoils):
        leave_the_rest(world, meeting)
        world.remove(TABLE, Meeting)
    else:
        speaker = spokesman(world)
        yield from perform(speaker, (yield Act(speaker.id)))


def speaking(speaker: Creature) -> Context:
    return Context(speaker, speaker, source=Source("the meeting"))


def response_of(world: World, command: Respond) -> Response:
    return scene_of(world, world.get(TABLE, Meeting)).responses[command.response]


def forfeits(response: Response, what: str) -> bool:
    return any(isinstance(step, Forfeit) and step.forfeit == what for step in response.do)


def settle_by(speaker: Creature, steps: Steps) -> Resolution[None]:
    """The meeting is over, unless a step says otherwise."""
    speaker.world.get(TABLE, Meeting).stage = "over"
    yield from run_steps(steps, speaking(speaker))


@governs(Respond)
class RespondRule(Rule[Respond]):
    phases = PARLEY

    def offers(self, actor: Creature) -> Iterable[Respond]:
        meeting = actor.world.get(TABLE, Meeting)
        responses = scene_of(actor.world, meeting).responses if meeting.stage == "parley" else ()
        return [Respond(index) for index, each in enumerate(responses) if passes(each.if_, speaking(actor))]

    def refusal(self, actor: Creature, command: Respond) -> str | None:
        return None if command in self.offers(actor) else "no_such_option"

    def perform(self, actor: Creature, command: Respond) -> Resolution[None]:
        return settle_by(actor, response_of(actor.world, command).do)


def gifted_scout(world: World, flag: str) -> Creature | None:
    """On the march, and before anything has been said."""
    if world.single(Rest) or world.get(TABLE, Meeting).stage != "parley":
        return None
    return next((scout for scout in in_the_role(world, "scout") if has_flag(scout, flag)), None)


@governs(Outrun)
class OutrunRule(Rule[Outrun]):
    phases = PARLEY

    def offers(self, actor: Creature) -> Iterable[Outrun]:
        return self.if_open(actor, Outrun())

    def refusal(self, actor: Creature, command: Outrun) -> str | None:
        return None if gifted_scout(actor.world, "outruns") else "needs_not_met"

    def perform(self, actor: Creature, command: Outrun) -> Resolution[None]:
        actor.world.get(TABLE, Meeting).stage = "over"
        for member in company(actor.world):
            strain = yield from roll(actor.world, 3, 6, "outrun", member.id)
            yield from deal_damage(member, strain, None, "running", frozenset({"piercing"}))


@governs(FadeAway)
class FadeAwayRule(Rule[FadeAway]):
    phases = PARLEY

    def offers(self, actor: Creature) -> Iterable[FadeAway]:
        return self.if_open(actor, FadeAway())

    def refusal(self, actor: Creature, command: FadeAway) -> str | None:
        return None if self.trial(actor, command) and not actor.world.get(TABLE, Meeting).noticed else "needs_not_met"

    def trial(self, actor: Creature, command: FadeAway) -> Trial | None:
        scout = gifted_scout(actor.world, "fades_away")
        return trial(scout, "sneak", "agility", ["stealth"], tags=["sneak"]) if scout else None

    def perform(self, actor: Creature, command: FadeAway) -> Resolution[None]:
        meeting, test = actor.world.get(TABLE, Meeting), self.trial(actor, command)
        if test and (yield from attempt(test)).tier > 1:
            meeting.stage = "over"
        meeting.noticed = True
