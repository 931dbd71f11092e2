import pytest

from components import events
from components.site import Light
from components.travel import Meeting
from components.village_commands import Hire, Leave
from content.schema.basics import Gear
from game.campaign import play_until
from systems.creation.bodies import place
from systems.creation.creatures import make_pet
from systems.death import die
from systems.effects.context import Context
from systems.inventory.carrying import drop, give
from systems.inventory.items import make_item, name_of
from systems.inventory.slots import carried, held
from systems.lasting import expire, lasting_named, set_expiry
from systems.magic.backlash import suffer_backlash
from systems.village.hirelings import hirelings_of
from systems.village.treasury import earn
from tests.roads import QUIET, foretell, road
from tests.staging import T1, T2, T3, crow

GOAT, FEATHER_DUSTER, JELLY_LEGS = 31, 35, 59


def against_a_wolf(trip):
    trip.meet("animals", "hungry", ["wolf"])
    trip.say("Drive it off")
    return trip


def after_a_backlash(total):
    trip = against_a_wolf(road(rations=0, A=crow(hands=["sword"])))
    trip.run(suffer_backlash(Context(trip["A"])), dice=[total])
    trip.win_the_battle()
    trip.move_on()
    return trip


def kit(trip):
    return [name_of(trip.world, item) for item in carried(trip["A"])]


def test_a_feather_duster_lasts_past_the_battle_to_the_end_of_the_dungeon_turn():
    trip = after_a_backlash(FEATHER_DUSTER)
    assert kit(trip) == ["Feather Duster"]
    trip.march()
    assert kit(trip) == ["Sword"]


def test_a_light_cast_in_battle_is_out_by_morning():
    trip = against_a_wolf(road(A=crow(hands=["light_book", "sword"])))
    trip.use("A", "Light", things=[sword := trip.item("A", "sword")], dice=[T3, 6])
    trip.win_the_battle()
    trip.move_on()
    assert trip.world.find(sword, Light)
    trip.camp()
    assert not trip.world.find(sword, Light)


def test_those_who_hold_the_field_get_back_what_became_a_goat():
    assert kit(after_a_backlash(GOAT)) == ["Sword"]


def test_a_summoned_beast_leaves_its_load_on_the_field():
    trip = against_a_wolf(road())
    place(dog := make_pet(trip.world, "dog", trip["A"]), trip["A"].square)
    set_expiry(dog.id, trip["A"], dice=1)
    assert give(dog, rope := make_item(trip.world, Gear("rope")), ["pack"])
    trip.win_the_battle()
    assert rope in trip.meeting.spoils


def test_jelly_legs_keep_a_crow_down_from_battle_to_battle_and_no_longer():
    trip = against_a_wolf(after_a_backlash(JELLY_LEGS))
    assert "prone" in trip["A"].health.conditions
    trip.win_the_battle()
    trip.run(expire(trip.world, lasting_named(trip["A"], "Jelly Legs")))
    trip.move_on()
    assert "prone" not in trip["A"].health.conditions


def test_the_watcher_looks_out_for_an_ambush_while_the_scout_sleeps(monkeypatch):
    trip = road(B=crow())
    trip.march(B="scout_for_danger", dice=[T1, QUIET])
    foretell(monkeypatch, Meeting("animals", "violent", ["wolf"]))
    trip.sleep_until_disturbed([10, 1, 1])
    trip.say("Defend yourselves", dice=[T2])
    assert (trip.events(events.Tested)[-1].who, trip["A"].turn.surprised) == (trip["A"].id, False)


@pytest.mark.parametrize(("dead", "rewards"), [(1, 1), (2, 0)])
def test_a_rescue_is_rewarded_only_if_a_traveler_lives(monkeypatch, dead, rewards):
    monkeypatch.setattr("systems.travel.bargains.reward", (paid := []).append)
    trip = road()
    trip.meet("travelers", "battle", ["commoner"] * 2, enemies=["thief_3"])
    trip.say("Join the fight")
    for traveler in [each for each in trip.world.creatures if each.body.card == "commoner"][:dead]:
        trip.run(die(traveler, None, "test"))
    trip.win_the_battle()
    assert len(paid) == rewards


def test_a_sleeping_beast_is_attacked_in_its_sleep_and_must_still_be_beaten():
    trip = road(A=crow(hands=["sword"], strength=3, stamina=200))
    trip.meet("animals", "asleep", ["bear"])
    trip.say("Attack them")
    (bear,) = trip["A"].foes
    assert (bear.conscious, bear.turn.surprised) == (False, True)
    play_until(trip.world, lambda world: world.fight is None)
    assert bear.health.stamina == 0


def test_a_thrown_weapon_goes_back_to_the_hand_that_it_left():
    trip = road(A=crow(hands=["sword"]), B=crow(hands=["spear"]))
    trip.come_home()
    earn(trip.world, 100, "staged")
    trip.village.institutions["barracks"].level = 3
    trip.do("A", Hire("torchbearer"))
    trip.do("A", Leave())
    (hireling,) = hirelings_of(trip.world)
    against_a_wolf(trip)
    arms = {each: held(each) for each in (trip["A"], trip["B"], hireling)}
    for thrower in (trip["B"], hireling):
        drop(thrower, held(thrower)[0])
    trip.win_the_battle()
    assert {each: held(each) for each in arms} == arms
