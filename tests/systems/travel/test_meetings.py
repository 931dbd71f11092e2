import pytest

from components import events
from components.items import Corpse, Item
from components.rest import RestDisturbed, RestEnded
from components.travel import Duty, Meeting, Place
from components.travel_commands import BuyOnTheRoad, EnterPlace, ReadMap, SellOnTheRoad, SetOut, TakeSpoil
from content.loading import load_library
from content.schema.basics import Gear
from content.schema.travel import Meetings
from game.campaign import play_until
from systems.advancement.experience import experience_of
from systems.combat.fight import end_fight
from systems.company import crows_of
from systems.damage import deal_damage
from systems.effects.context import Context
from systems.inventory.items import make_item
from systems.magic.backlash import suffer_backlash
from systems.phases import phase_of
from systems.travel.battles import after_the_battle
from systems.travel.meetings import account_of, track_down
from systems.travel.party import spokesman
from systems.travel.region import HOME
from systems.travel.spoils import leave_the_rest, offer_spoils
from systems.travel.strangers import monsters, power_among, roll_meeting
from systems.village.treasury import earn
from tests.roads import QUIET, foretell, road
from tests.staging import T1, T2, T3, beast, crow

SCENES = load_library().table("meetings", Meetings).scenes
STRANGERS = {"monsters": "undead_a", "animals": "wolf"}
DONKEY_HEAD = 1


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


def test_the_rescued_keep_their_gear():
    trip = road(A=crow(hands=["sword"]))
    trip.meet("travelers", "battle", ["sword_warrior_4"], enemies=["wolf"])
    trip.do("A", trip.responses()["Join the fight"])
    trip.run(deal_damage(trip["A"].foes[0], 500, None, "test"))
    trip.run(end_fight(trip.world, "win"))
    trip.meeting.won = ()
    trip.run(after_the_battle(trip.world, trip.meeting))
    assert [trip.world.items[item].card for item in trip.meeting.spoils] == ["corpse"]


def test_directions_do_not_carry_the_party_to_where_it_thought_it_was_going():
    trip = road()
    trip.set_out(dice=[QUIET])
    trip.journey.lost, trip.journey.at = True, (2, 2)
    trip.meet("travelers", "escort", ["commoner"])
    trip.do("A", trip.responses()["Ask the way"])
    trip.go_on()
    assert (trip.journey.at, trip.journey.believed, trip.journey.day.hexes_left) == ((2, 2), (2, 2), 2)


def test_the_lost_cannot_mark_a_grave_on_the_map():
    trip = road(B=crow())
    trip.journey.lost = True
    leave_the_rest(
        trip.world, Meeting("monsters", "", [], spoils=[trip.world.create(Item("corpse"), Corpse(trip["B"].id))])
    )
    assert not trip.world.all(Place)[-1][1].known


def test_a_starved_beast_wants_a_whole_day_of_food():
    for rations, offered in ((1, False), (2, True)):
        trip = road(rations)
        trip.meet("animals", "starved", ["bear"])
        assert ("Throw it a day's food" in trip.responses()) == offered


def test_the_starving_want_a_ration_each_for_some_days_and_will_not_take_less():
    trip = road(2 * 3 - 1)
    trip.meet("travelers", "starving", ["commoner"] * 2, days_hungry=3)
    assert "Feed them" not in trip.responses()
    trip.add("ration", count=2)
    trip.say("Feed them")
    assert len(trip.all("ration")) == 1


def test_the_starving_ask_for_one_to_six_days(monkeypatch):
    monkeypatch.setattr("systems.travel.strangers.roll_scene", lambda world, table: "starving")
    world = road().world
    assert {roll_meeting(world, "travelers").days_hungry for _ in range(60)} == {1, 2, 3, 4, 5, 6}


def test_the_party_picks_whom_to_give_up():
    trip = road(B=crow(stamina=5), C=crow())
    trip.meet("touched", "violent", ["cultist"])
    trip.do("A", trip.responses()["Give up a crow"], answers={"PickEntity": trip["C"].id})
    assert crows_of(trip.world) == [trip["A"], trip["B"]]


def test_tracking_finds_one_of_the_kind_that_is_sought():
    trip = road()
    trip.run(track_down(trip.world), answers={"PickOption": "Deer"})
    assert (trip.meeting.table, trip.meeting.strangers, trip.meeting.warned) == ("animals", ["deer"], True)


def test_coins_that_nobody_has_room_for_are_refused_and_stay():
    trip = road(rations=0, A=crow(pack=["rope"] * 10, belt=["rope"] * 4))
    offer_spoils(trip.world, [heap := make_item(trip.world, Gear("coins", value=50))])
    assert trip.refusal("A", TakeSpoil(heap)) == "no_room"


@pytest.mark.parametrize("encounter", [Meeting("touched", "thieves", ["thief_3"]), "rain"])
def test_nothing_comes_to_a_camp_where_only_a_pet_is_left_alive(monkeypatch, encounter):
    trip = road(P=beast("dog"))
    trip.march()
    foretell(monkeypatch, encounter)

    def kill_the_crow(world):
        return deal_damage(trip["A"], 500, None, "test")

    monkeypatch.setattr("systems.rest.resting.burn_down", kill_the_crow)
    trip.sleep_until_disturbed([7, 6])
    assert (crows_of(trip.world), phase_of(trip.world)) == ([], "travel")


def test_a_crow_who_cannot_speak_is_no_spokesman_and_assists_nobody():
    trip = road(A=crow(mind=2), B=crow())
    trip.run(suffer_backlash(Context(trip["A"])), dice=[DONKEY_HEAD])
    duties = Duty(trip["B"].id, "forage"), Duty(trip["A"].id, helps=trip["B"].id)
    assert (spokesman(trip.world), trip.refusal("B", SetOut(duties=duties))) == (trip["B"], "cannot_speak")


def met_in_camp(monkeypatch, meeting, **cast):
    trip = road(**cast)
    trip.march()
    foretell(monkeypatch, meeting)
    trip.sleep_until_disturbed([7, 1])
    return trip


def test_lost_travelers_met_in_camp_cost_tomorrows_march_and_not_the_nights_rest(monkeypatch):
    monkeypatch.setattr("systems.travel.bargains.reward", lambda world: None)
    trip = met_in_camp(monkeypatch, Meeting("travelers", "lost", ["commoner"]))
    trip.say("Spend the day setting them right")
    trip.sleep_on([T2])
    assert [event.finished for event in trip.events(RestEnded)] == [True]
    assert trip.set_out(dice=[QUIET]).hexes_left == 0


def test_a_supper_shared_in_camp_is_that_nights_meal(monkeypatch):
    trip = met_in_camp(monkeypatch, Meeting("travelers", "camping", ["commoner"]))
    trip.say("Share their supper")
    trip.sleep_on([T2])
    assert len(trip.all("ration")) == 6


def test_a_crow_given_up_in_camp_eats_no_supper(monkeypatch):
    trip = met_in_camp(monkeypatch, Meeting("touched", "violent", ["thief_3"]), B=crow(stamina=5))
    trip.say("Give up a crow")
    trip.sleep_on([T2])
    assert len(trip.all("ration")) == 5


def test_stalkers_give_no_warning():
    trip = road(B=crow())
    trip.march()
    trip.journey.stalkers = ["thief_3"]
    trip.sleep_until_disturbed([5, 3])
    assert [event.warned for event in trip.events(RestDisturbed)] == [False]


def test_the_crow_with_the_best_characteristic_takes_a_challenge_and_the_party_picks_its_prize():
    trip = road(A=crow(mind=1), B=crow(strength=4))
    trip.meet("touched", "competitive", ["thief_3", "archer_4"])
    trip.say("Take the challenge", dice=[(6, 7)], answers={"PickOption": "Knife"})
    assert trip.events(events.Tested)[0].who == trip["B"].id
    assert [trip.world.items[item].card for item in trip.meeting.spoils] == ["knife"]


UNDEAD_PART = {"item": "monster_part", "variant": "undead_part"}


@pytest.mark.parametrize(
    ("scene", "pack", "trades", "fights"),
    [
        ("cultists", ["corrupt_book"], True, False),
        ("cultists", [{"item": "lore_book", "variant": "necromancy"}], False, False),
        ("cultists", ["corrupt_book", UNDEAD_PART], False, True),
        ("blood_cultists", ["corrupt_book", UNDEAD_PART], True, False),
    ],
)
def test_cultists_trade_for_a_spellbook_unless_anyone_carries_parts_of_their_masters_kind(scene, pack, trades, fights):
    trip = road(B=crow(pack=pack))
    trip.meet("touched", scene, ["cultist"])
    assert ("Trade a necromancy book" in trip.responses()) == trades
    trip.say("Go on your way")
    assert bool(trip.world.fight) == fights


@pytest.mark.parametrize(("origin", "offered"), [("bought", True), ("found", False)])
def test_only_a_potion_that_is_known_to_heal_is_offered_to_the_injured(origin, offered):
    trip = road()
    trip.add("healing_potion", origin)
    trip.meet("travelers", "injured", ["commoner"])
    assert ("Treat the wound" in trip.responses()) == offered


@pytest.mark.parametrize(("cannibals", "at_once"), [(2, False), (3, True)])
def test_cannibals_strike_at_once_if_they_outnumber_the_crows_and_otherwise_by_night(cannibals, at_once):
    trip = road(B=crow())
    trip.meet("touched", "cannibals", ["thief_3"] * cannibals)
    trip.say("Part as friends")
    assert (bool(trip.world.fight), bool(trip.journey.stalkers)) == (at_once, not at_once)


def test_half_of_the_cruel_have_no_captive_and_come_by_night_for_one():
    assert [SCENES["touched"][id].up_to for id in ("competitive", "kidnappers", "cruel")] == [18, 20, 22]
    trip = road()
    trip.meet("touched", "kidnappers", ["thief_3"])
    trip.say("Part as friends")
    assert trip.journey.stalkers == ["thief_3"]


def test_a_tyrant_blesses_all_who_kneel():
    trip = road(B=crow())
    trip.meet("touched", "tyrant", ["thief_3"])
    trip.say("Kneel")
    assert [each.health.conditions for each in crows_of(trip.world)] == [["blessed"], ["blessed"]]


@pytest.mark.parametrize(
    ("scene", "label"),
    [
        ("animal_hunt", "Ask the way"),
        ("camping", "Ask the way"),
        ("crows", "Go together"),
        ("rival_crows", "Part as friends"),
        ("treasure_hunt", "Help them search"),
    ],
)
def test_travelers_met_in_peace_set_the_lost_right(scene, label):
    trip = a_meeting("travelers", scene)
    trip.journey.lost = True
    trip.say(label)
    assert not trip.journey.lost


def test_a_map_shows_the_nearest_place_however_dangerous():
    trip = road()
    trip.world.create(near := Place("The Pit", "dungeon", (HOME[0], HOME[1] - 3), danger=5))
    trip.world.create(far := Place("The Barrow", "dungeon", (HOME[0], HOME[1] - 6)))
    trip.do("A", ReadMap(trip.add("journal", variant="site_map")))
    assert (near.known, far.known) == (True, False)
