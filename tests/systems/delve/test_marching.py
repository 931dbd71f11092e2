import pytest

from components.creature import NEUTRAL, PARTY
from components.decisions import Act
from components.delve_commands import AutoExplore, KeepGoing, March, StayPut, WalkOut
from components.delve_events import Noticed
from components.site import Light
from content.loading import load_library
from content.reading import yaml_document
from game.delving import start_delve
from game.session import Session
from game.setup.schema import Carried, Entry
from maps.loading import map_from
from systems.creation.bodies import place
from systems.creation.creatures import make_creature
from systems.delve.party import members
from systems.inventory.slots import carried_with, held
from systems.space import distance
from tests.systems.delve.outing import Outing

PASSAGE = "grid: <...................\n"


def enter(keyed, party):
    return Session(start_delve(load_library(), 1, party, map_from(yaml_document(keyed)), played=True))


def test_a_party_that_turns_about_in_a_passage_stays_together():
    leader, *others = Outing(crows=4).go(19).go(4).party
    assert leader.square == (4, 0)
    assert sorted(distance(leader, each) for each in others) == [1, 2, 3]


def test_a_dry_lantern_is_refilled_to_light_the_way():
    gear = (Carried("lantern", dice_lost=2), Carried("oil_flask"))
    session = enter(PASSAGE + "light: dark", [Entry(crow="noble", kit=False, gear=gear)])
    (noble,) = members(session.world)
    assert [bool(session.world.find(item, Light)) for item in held(noble)] == [True]
    assert not carried_with(noble, "oil_flask")


def test_a_pet_that_is_won_on_the_way_falls_in():
    outing = Outing()
    pet = make_creature(outing.world, "rat", PARTY, PARTY)
    pet.allegiance.owner = outing.crow.id
    place(pet, (1, 0), 0)
    outing.wait(1).go(9)
    assert pet.square == (8, 0)


def test_a_companion_who_waits_does_not_block_a_passage():
    outing = Outing(crows=2).go(5)
    assert outing.do(StayPut(outing.party[1].id)).go(1).crow.square == (1, 0)


def test_the_party_can_be_sent_through_a_curtain():
    assert Outing(PASSAGE + "doors: [{at: [2, 0], kind: curtain}]").go(2).go(6).crow.square == (6, 0)


def test_exploring_learns_that_a_door_is_locked_only_by_walking_up_to_it():
    outing = Outing("grid: <.........\ndoors: [{at: [6, 0], locked: true}]\n").do(AutoExplore())
    assert (outing.crow.square, outing.events[-1].reason) == ((5, 0), "door")
    assert outing.do(AutoExplore()).events[-1].reason == "nothing_left"


@pytest.mark.parametrize(("command", "steps"), [(March(at=(14, 0)), 2), (WalkOut(), -2), (AutoExplore(), 2)])
def test_a_march_takes_one_step_for_each_answer_and_can_be_called_off(command, steps):
    outing = Outing(f"grid: <{'.' * 40}\nlight: dark", gear=("torch",)).go(8)
    outing.session.answer(command)
    assert isinstance(outing.session.decision, KeepGoing)
    outing.session.answer(1)
    outing.session.answer(0)
    assert (outing.crow.square, type(outing.session.decision)) == ((8 + steps, 0), Act)


def test_exploring_names_what_it_stops_for():
    keyed = f"grid: <{'.' * 40}\nlight: dark\nfeatures: [{{at: [20, 0], kind: urn}}]"
    assert [each.names for each in Outing(keyed, gear=("torch",)).do(AutoExplore()).heard(Noticed)] == [("Urn",)]


def test_a_path_with_a_gap_is_refused():
    assert Outing().session.objection(March(((1, 0), (3, 0)))) == "no_way_there"


def test_a_stray_animal_does_not_block_a_passage():
    outing = Outing(crows=2)
    place(make_creature(outing.world, "goat", NEUTRAL, NEUTRAL), (5, 0), 0)
    assert [each.square for each in outing.wait(1).go(12).party] == [(12, 0), (11, 0)]
