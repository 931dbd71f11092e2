import pytest

from components.travel import Meeting, Place
from components.travel_commands import BuyOnTheRoad, EnterPlace, SellOnTheRoad, TakeSpoil
from content.loading import load_library
from content.schema.basics import Gear
from content.schema.travel import Meetings
from game.campaign import play_until
from systems.advancement.experience import experience_of
from systems.damage import deal_damage
from systems.phases import phase_of
from systems.travel.meetings import account_of
from systems.travel.strangers import monsters, power_among
from systems.village.treasury import earn
from tests.roads import QUIET, road
from tests.staging import T1, T3, crow

SCENES = load_library().table("meetings", Meetings).scenes
STRANGERS = {"monsters": "undead_a", "animals": "wolf"}


def a_meeting(table, scene):
    trip = road(A=crow(hands=["sword"], pack=["soap", "healing_potion", "lore_book"], strength=3, stamina=60))
    earn(trip.world, 500, "staged")
    trip.set_out(dice=[QUIET])
    enemies = ["undead_a"] * bool(SCENES[table][scene].enemies)
    trip.meet(table, scene, [STRANGERS.get(table, "commoner")], enemies=enemies, toll=100)
    return trip


@pytest.mark.parametrize(("table", "scene"), [(table, scene) for table in SCENES for scene in SCENES[table]])
def test_every_response_to_every_scene_resolves(table, scene):
    labels = list(a_meeting(table, scene).responses())
    assert labels
    for label in labels:
        trip = a_meeting(table, scene)
        trip.do("A", trip.responses()[label])
        play_until(trip.world, lambda world: not world.single(Meeting))
        assert (phase_of(trip.world), 0 in trip.world.levels) == ("travel", False)


def test_a_cover_story_holds_until_it_is_seen_through():
    id, scene = next(each for each in SCENES["touched"].items() if each[1].cover)
    for dice, account in ((T1, scene.cover), (T3, scene.text)):
        trip = road()
        trip.meet("touched", id, ["cultist"], dice=[dice])
        assert account_of(trip.world, trip.meeting) == account


def test_monsters_are_scaled_to_the_party():
    alone, four = road().world, road(B=crow(), C=crow(), D=crow()).world
    met = [sum(power_among(world, monsters(world, nearby=False)) for _ in range(40)) for world in (alone, four)]
    assert 2 * met[0] < met[1]


def test_a_caravan_sells_at_list_price_and_buys_at_its_own():
    trip = road()
    earn(trip.world, 20, "staged")
    spyglass = trip.add("spyglass")
    trip.meet("merchant", next(iter(SCENES["merchant"])), ["commoner"], trades={"general_store": 1}, pays=10)
    assert trip.cost("A", BuyOnTheRoad(Gear("torch"))) == 2
    assert trip.cost("A", SellOnTheRoad(spyglass)) == -10
    assert trip.refusal("A", BuyOnTheRoad(Gear("sword"))) == "not_sold_here"


def test_a_crow_who_falls_on_the_road_lies_there_to_be_fetched():
    trip = road(A=crow(pack=["spyglass"]), B=crow(stamina=200, strength=4, hands=["sword"]))
    spyglass = trip.item("A", "spyglass")
    trip.meet("monsters", "ambush", ["undead_a"], warned=True)
    trip.do("A", next(iter(trip.responses().values())))
    trip.run(deal_damage(trip["A"], 500, None, "test", frozenset()))
    play_until(trip.world, lambda world: world.fight is None and world.single(Meeting).stage == "spoils")
    trip.meeting.stage = "over"
    trip.go_on()
    entity, remains = trip.world.all(Place)[-1]
    assert (remains.bodies, remains.at, remains.known) == ([trip["A"].body.name], trip.journey.at, True)
    trip.do("B", EnterPlace(entity))
    trip.do("B", TakeSpoil(spyglass))
    assert (trip.item("B", "spyglass"), experience_of(trip["B"]).txp) == (spyglass, 0)
