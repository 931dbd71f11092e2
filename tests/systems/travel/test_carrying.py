"""Vehicles and boats on a march, and things left by the road."""

import pytest

from components.commands import MoveItem
from components.decisions import Act
from components.pets import Overladen
from components.rest import Stabled
from components.travel import Place
from components.travel_commands import AskAround, EnterPlace, LeaveBehind, MoveOn, SetOut, TakeSpoil
from components.village_commands import RecallItem
from content.schema.basics import Gear
from systems.ai.player import decide
from systems.calendar import today
from systems.creation.creatures import make_pet
from systems.creation.crows import make_crow
from systems.damage import deal_damage
from systems.death import die
from systems.delve.party import delve_of
from systems.inventory.carrying import drop, give, refresh
from systems.inventory.items import make_item
from systems.inventory.slots import carried
from systems.pets.saddle_room import room_for_riders
from systems.rest.food import larder
from systems.travel.forecast import days_of_food, forecast
from systems.travel.pace import slowest_speed
from systems.travel.party import region_of
from systems.travel.region import HOME
from systems.travel.sites import go_into
from systems.travel.spoils import offer_spoils
from systems.village.vehicles import make_vehicle
from tests.roads import FAR_NORTH, QUIET, road
from tests.staging import T2, beast, crow

NORTHWARD = [(HOME[0], y) for y in range(HOME[1], -1, -1)]
ACROSS = [(x, HOME[1] - 1) for x in range(HOME[0] - 1, HOME[0] + 2)]


def heap_of(trip):
    return next(((entity, place) for entity, place in trip.world.all(Place) if place.kind == "goods"), None)


@pytest.mark.parametrize(
    ("river", "afoot", "afloat"),
    [(ACROSS, 1, 2), (NORTHWARD, 2, 3), (NORTHWARD[::-1], 1, 1)],
    ids=["over", "down", "up"],
)
def test_a_boat_saves_a_ford_and_gains_a_hex_downstream(river, afoot, afloat):
    for boats, hexes in ((0, afoot), (1, afloat)):
        trip = road()
        region_of(trip.world).rivers = [river]
        for _ in range(boats):
            make_vehicle(trip.world, "coracle")
        assert forecast(trip.world, SetOut(at=FAR_NORTH)).hexes == hexes
        trip.march()
        assert trip.gone == hexes


def test_passengers_go_at_the_teams_speed_and_drag_a_cart_that_has_lost_it():
    trip = road(B=crow(), H=beast("draft_horse", slots=10))
    trip["H"].body.speed, trip["H"].body.size = 8, 3
    refresh(trip["H"])
    assert slowest_speed(trip.world) == 5  # one of the two walks
    make_vehicle(trip.world, "cart")
    assert slowest_speed(trip.world) == 8
    trip["H"].health.dead = True
    assert slowest_speed(trip.world) == 3


def test_spoils_do_not_go_into_a_cart_that_was_left_at_home():
    trip = road()
    trip.world.add(make_vehicle(trip.world, "cart").id, Stabled())
    offer_spoils(trip.world, [tent := make_item(trip.world, Gear("tent"), "found")])
    trip.do("A", TakeSpoil(tent))
    assert tent in carried(trip["A"])


def test_what_is_left_by_the_road_can_be_fetched():
    trip = road(B=crow(pack=["tent"]))
    trip.do("A", LeaveBehind(tent := trip.item("B", "tent")))
    entity, heap = heap_of(trip)
    assert (trip.all("tent"), heap.items, heap.at, heap.known) == ([], [tent], HOME, True)
    trip.do("A", EnterPlace(entity))
    trip.do("A", TakeSpoil(tent))
    trip.go_on()
    assert trip.all("tent") == [tent] and heap_of(trip) is None


def test_the_ai_does_not_pick_over_a_heap_for_ever_because_it_lies_at_its_goal():
    trip = road(B=crow(pack=["tent"]))
    trip.do("A", LeaveBehind(trip.item("B", "tent")))
    trip["B"].health.wounds = dict.fromkeys(range(5), "ordinary")  # so that its goal is home, where it stands
    trip.journey.left_village = today(trip.world)
    assert decide(trip.world, Act(trip["A"].id)) != EnterPlace(heap_of(trip)[0])


def test_what_vanishes_where_it_was_left_is_not_offered():
    trip = road(B=crow(pack=["tent", "rope"]))
    tent, rope = trip.item("B", "tent"), trip.item("B", "rope")
    for item in (tent, rope):
        trip.do("A", LeaveBehind(item))
    trip.world.delete(tent)
    trip.do("A", EnterPlace(heap_of(trip)[0]))
    assert trip.meeting.spoils == [rope]


def test_a_spoil_taken_and_left_outlasts_the_battlefield():
    trip = road()
    sword, axe = (make_item(trip.world, Gear(each), "found") for each in ("sword", "axe"))
    offer_spoils(trip.world, [sword, axe])
    trip.meeting.field_from = sword
    for command in (TakeSpoil(sword), LeaveBehind(sword), MoveOn()):
        trip.do("A", command)
    trip.go_on()
    assert (trip.world.exists(sword), trip.world.exists(axe)) == (True, False)


def test_nothing_is_hidden_from_those_who_ask_a_toll():
    trip = road(A=crow(pack=["tent"]))
    trip.meet("touched", "bandits", ["commoner"])
    assert trip.refusal("A", LeaveBehind(trip.item("A", "tent"))) == "not_now"


def test_what_a_prayer_fetches_no_longer_lies_by_the_road():
    trip = road(A=crow(pack=["tent"]))
    trip.pass_days(1)
    trip.do("A", LeaveBehind(tent := trip.item("A", "tent")))
    trip.come_home()
    trip.stash.coins = 50
    trip.do("A", RecallItem(tent))
    assert (trip.all("tent"), heap_of(trip)[1].items) == ([tent], [])


def test_nobody_asks_around_in_vain_for_what_a_lost_party_left():
    trip = road()
    trip.world.create(Place("Where Odda fell", "remains", FAR_NORTH))
    trip.come_home()
    assert trip.refusal("A", AskAround()) == "no_rumours"


def test_nothing_is_handed_to_a_cart_that_was_left_at_home():
    trip = road(A=crow(pack=["rope"]))
    loading = MoveItem(trip.item("A", "rope"), "pack", 0, make_vehicle(trip.world, "cart").id)
    assert trip.refusal("A", loading) is None
    trip.world.add(loading.to, Stabled())
    assert trip.refusal("A", loading) == "out_of_reach"


def test_a_delay_is_not_carried_past_a_village():
    trip = road()
    trip.journey.hexes_owed = 1
    trip.do("A", EnterPlace(trip.world.all(Place)[0][0]))
    assert trip.journey.hexes_owed == 0


def test_a_crow_who_dies_on_the_march_lies_there_with_its_gear():
    trip = road(B=crow(pack=["tent"]))
    tent = trip.item("B", "tent")
    trip.run(deal_damage(trip["B"], 500, None, "a blizzard", frozenset()))
    trip.go_on()
    assert tent in trip.meeting.spoils
    trip.do("A", MoveOn())
    trip.go_on()
    trip.come_home()
    (remains,) = [place for _, place in trip.world.all(Place) if place.kind == "remains"]
    assert remains.bodies == [trip["B"].body.name] and len(remains.items) == 2
    assert all(map(trip.world.exists, remains.items))


def test_what_falls_for_want_of_room_is_marked():
    trip = road(A=crow(pack=["tent"]))
    drop(trip["A"], tent := trip.item("A", "tent"))
    trip.go_on()
    assert trip.meeting.spoils == heap_of(trip)[1].items == [tent]


def test_forage_that_fits_no_slot_is_still_eaten():
    trip = road(rations=0, A=crow(belt=["rope"] * 4, pack=["rope"] * 10))
    trip.march(A="forage", dice=[T2, QUIET])
    assert len(larder(trip["A"])) == 1 and trip.meeting is None
    trip.camp()
    assert (trip.wounds("A"), larder(trip["A"])) == (0, [])


def test_food_in_a_cart_counts_toward_the_days_that_it_lasts():
    trip = road(rations=1)
    give(make_vehicle(trip.world, "cart"), make_item(trip.world, Gear("ration")))
    assert days_of_food(trip.world) == 2


def test_a_crow_leads_the_way_in_though_a_follower_has_served_longer():
    trip = road()
    make_pet(trip.world, "dog", trip["A"])
    successor = make_crow(trip.world, "soldier", "Edda")
    trip.run(die(trip["A"], None, "a pit"))
    trip.run(go_into(trip.world, trip.world.create(Place("The Pit", "dungeon", trip.journey.at, theme="undead"))))
    assert delve_of(trip.world).party[0] == successor.id


def take_crowbars(trip, count):
    offer_spoils(trip.world, spoils := [make_item(trip.world, Gear("crowbar"), "found") for _ in range(count)])
    for item in spoils:
        trip.do("A", TakeSpoil(item))


def test_spoils_leave_a_mount_six_slots_for_its_rider_until_nobody_else_has_room():
    trip = road(rations=0)
    horse = make_pet(trip.world, "riding_horse", trip["A"])
    spare = len(horse.inventory.pack) - 6 + len(trip["A"].inventory.pack) + len(trip["A"].inventory.belt)
    take_crowbars(trip, spare)
    assert room_for_riders(horse)
    assert not trip.events(Overladen)
    take_crowbars(trip, 1)
    assert not room_for_riders(horse)
    assert [event.who for event in trip.events(Overladen)] == [horse.id]


def test_what_a_crow_cannot_carry_goes_in_the_cart_and_not_on_the_horse_that_must_haul_it():
    trip = road(rations=0)
    horse, cart = make_pet(trip.world, "draft_horse", trip["A"]), make_vehicle(trip.world, "cart")
    trip.add("crowbar", count=20)
    assert carried(cart)
    assert not carried(horse)
