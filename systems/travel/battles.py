"""A meeting that comes to blows, on a field made for it."""

from components.base import Entity, Resolution
from components.creature import FOES, PARTY
from components.game import LastFight
from components.items import Item
from components.lasting import Expiry
from components.magic import Swallowed
from components.rest import Rest
from components.site import NOWHERE, Level, Light, Position
from components.travel import Meeting
from components.village import Contract
from content.schema.basics import NOT_MONSTERS, Names
from content.schema.effects import Checks, Effect
from content.vocabulary.core_checks import Unless, With, WithAny, Within
from content.vocabulary.core_steps import Lasting
from content.vocabulary.travel_words import Battle
from maps.wilds import make_field
from systems.combat.fight import make_sides_known, start_fight
from systems.combat.surprise import surprise
from systems.company import company, crows_of
from systems.conditions import cure, put_to_sleep
from systems.creation.bodies import place
from systems.creation.creatures import make_creature
from systems.creation.deploying import deploy
from systems.creature import Creature
from systems.effects.context import Context
from systems.effects.hooks import has_flag
from systems.effects.registry import run_steps
from systems.inventory.carrying import detach, give
from systems.inventory.items import card_of
from systems.inventory.slots import carried, held
from systems.lasting import begin, vanish
from systems.loadout import Source
from systems.perception import memory_of
from systems.power_roll import attempt, trial
from systems.travel.fellows import go_with_belongings
from systems.travel.party import fellows_of, habitat_at, in_the_role, journey_of, rouse, spokesman
from systems.travel.weather import STRONG_MIASMA, weather_now
from systems.world import TABLE, World

CAMPFIRE = 5, 5
_SEEING = WithAny(Names(["attack", "search"]))
FOG = Lasting(
    "Fog",
    "A bane to attack or search, and a double bane to attack past 2 squares.",
    until="fight",
    effects=(
        Effect("test", Checks(_SEEING), bane=1),
        Effect("test", Checks(With(Names(["attack"])), Unless(Checks(Within(2)))), bane=1),
    ),
)


def give_battle(world: World, meeting: Meeting, battle: Battle) -> Resolution[None]:
    journey, rest, dice = journey_of(world), world.single(Rest), world.generation
    meeting.stage, meeting.field_from, meeting.won = "battle", world.next_id, battle.won
    meeting.provoked = battle.battle == "pounce"
    ambushed = battle.battle == "ambush" and not meeting.warned
    apart = dice.die(6) + 2 if ambushed else dice.total(2, 6) + 5
    terrain, ours, theirs = make_field(habitat_at(world, journey.at), apart, dice.die)
    world.create(Level(0, terrain, "dim" if rest else "bright", wild=True))
    if rest:
        world.create(Light(*CAMPFIRE), Position(*ours))
    memory_of(world, PARTY).explored = None
    party, rescue = company(world) + fellows_of(world), battle.battle == "rescue"
    foes = [make_creature(world, id, FOES) for id in (meeting.enemies if rescue else meeting.strangers)]
    for foe in foes if battle.battle in ("fair", "ambush") else ():
        foe.allegiance.tactics = "bold"  # they saw the odds, and chose to fight
    deploy(party + (_take_sides(world, meeting) if rescue else []), [ours])
    deploy(foes, [theirs])
    make_sides_known(world)
    for foe in foes if battle.asleep else ():
        put_to_sleep(foe)
    if rest and (ambushed or meeting.table == "monsters"):
        for sleeper in (each for each in party if each.id in rest.sleepers):
            put_to_sleep(sleeper)
    for scout in [] if rest or meeting.noticed else in_the_role(world, "scout"):
        scout.awareness.hidden = has_flag(scout, "fades_away")
    start_fight(world, world.creatures)
    for creature in world.creatures if weather_now(world) and journey.weather == STRONG_MIASMA else ():
        yield from begin(creature, FOG, Context(creature))
    if journey.day.ambushing and not rest:
        for foe in foes:
            surprise(foe)
    elif ambushed and (yield from _walks_into_it(world, party)):
        for member in party:
            surprise(member)


def _take_sides(world: World, meeting: Meeting) -> list[Creature]:
    """Those who are rescued fight beside the party, unless what they fear is monsters. They are no part of it."""
    if world.library.creatures[meeting.enemies[0]].type not in NOT_MONSTERS:
        return []
    allies = [make_creature(world, id, PARTY) for id in meeting.strangers]
    for ally in allies:
        world.add(ally.id, Expiry())  # which keeps it out of the company
    meeting.rescued = [ally.id for ally in allies]
    return allies


def _walks_into_it(world: World, party: list[Creature]) -> Resolution[bool]:
    awake = [each for each in party if each.conscious and each.body.type == "human"]
    if not awake:
        return True
    scouts = in_the_role(world, "scout")
    lookout = max(awake, key=lambda each: (each in scouts, each.loadout.mind))
    return (yield from attempt(trial(lookout, "spot_ambush", "mind", ["search"]))).tier == 1


def after_the_battle(world: World, meeting: Meeting) -> Resolution[None]:
    """Whoever holds the field has the pick of what lies on it. Those who ran leave all that they dropped."""
    outcome = world.get(TABLE, LastFight).outcome
    in_vain = meeting.rescued and all(world.handles[each].health.dead for each in meeting.rescued)
    for entity, _ in world.all(Expiry):
        if entity >= meeting.field_from and (passing := world.handles.get(entity)):
            yield from vanish(passing) if passing.allegiance.owner else go_with_belongings(passing)
    meeting.spoils = _strip_the_field(world, meeting)
    rouse(party := company(world) + fellows_of(world))
    for member in party:
        member.allegiance.gone, member.awareness.hidden, member.turn.squeezing = "", False, False
        cure(member, "grabbed")
        place(member, (0, 0), NOWHERE)
    meeting.stage = "spoils" if outcome in ("win", "stalled") and crows_of(world) else "over"
    if meeting.stage == "spoils":
        _recover_own_things(world, meeting)
    if outcome == "win" and crows_of(world) and not in_vain:
        speaker = spokesman(world)
        yield from run_steps(meeting.won, Context(speaker, speaker, source=Source("the meeting")))


def _strip_the_field(world: World, meeting: Meeting) -> list[Entity]:
    fallen = [each for each in world.handles.values() if each.health.dead and each.position.level == 0]
    items = [item for each in fallen for item in carried(each)]
    items += [entity for entity, at in world.all(Position) if at.level == 0 and world.find(entity, Item)]
    items += _inside_goats(world, meeting)
    for each in fallen:
        place(each, (0, 0), NOWHERE)
    for item in items:
        detach(world, item)
        world.remove(item, Light)
        if item >= meeting.field_from:
            world.items[item].origin = "claimed" if meeting.provoked else "found"
    return items


def _inside_goats(world: World, meeting: Meeting) -> list[Entity]:
    """A goat that magic made of something is not left to wander off with it."""
    goats = [(world.handles[entity], each) for entity, each in world.all(Swallowed) if entity >= meeting.field_from]
    return [item for goat, each in goats if not goat.health.dead for item in each.items if world.exists(item)]


def _is_armed(creature: Creature) -> bool:
    return any(card_of(creature.world, item).kind == "weapon" for item in held(creature))


def _recover_own_things(world: World, meeting: Meeting) -> None:
    """A weapon that was thrown or dropped goes back to the hireling whose own it is, or to the worst armed crow."""
    for item in [each for each in meeting.spoils if each < meeting.field_from and card_of(world, each).attacks]:
        owners = [each for each in company(world) if (terms := world.find(each.id, Contract)) and item in terms.kit]
        takers = owners + sorted(crows_of(world), key=_is_armed)
        if any(give(each, item, ["hands"]) or give(each, item, ["belt"]) for each in takers):
            meeting.spoils.remove(item)
