"""No two in a party, and no two crows of a campaign, go by one name."""

from components.village import Recruiting
from components.village_commands import BuyPet, Recruit
from systems.commands import perform
from systems.company import crows_of
from systems.creation.creatures import make_creature, make_pet
from systems.village.investing import new_name
from systems.village.succession import lose_crow
from systems.village.tables import name_lists
from systems.village.taming import adopt
from systems.village.vehicles import make_vehicle
from systems.world import TABLE
from tests.staging import crow
from tests.villages import village


def called(town, kind):
    return [each.body.name for each in town.world.handles.values() if each.body.name.startswith(kind)]


def bereft_of(name):
    town = village(A=crow(), B=crow())
    town["B"].body.name = name
    lose_crow(town["B"], "a pit")
    town.world.delete(town["B"].id)
    return town


def test_pets_of_a_kind_are_numbered_from_the_second_on():
    town = village(coins=5000, levels={"stables": 5})
    town.do("A", BuyPet("riding_horse"))
    assert called(town, "Riding") == ["Riding Horse"]
    for _ in range(2):
        town.do("A", BuyPet("riding_horse"))
    assert called(town, "Riding") == ["Riding Horse 1", "Riding Horse 2", "Riding Horse 3"]


def test_vehicles_are_numbered():
    town = village()
    assert len({each.body.name for each in [make_vehicle(town.world, "cart") for _ in range(2)]}) == 2


def test_a_tamed_animal_is_numbered_with_the_party_and_not_with_its_pack():
    town = village()
    for _ in range(2):
        make_pet(town.world, "wolf", town["A"])
    make_creature(town.world, "wolf", name="Wolf 7")
    adopt(town["A"], make_creature(town.world, "wolf"))
    assert called(town, "Wolf") == ["Wolf 1", "Wolf 2", "Wolf 7", "Wolf 3"]


def test_no_name_in_the_chronicle_is_rolled():
    town = bereft_of("Jessamy")
    rolled = {new_name(town.world) for _ in range(10 * len(name_lists(town.world.library).people))}
    assert "Jessamy" not in rolled and len(rolled) > 30


def test_a_typed_namesake_of_an_earlier_crow_is_numbered():
    town = bereft_of("Jessamy")
    town.go_on()
    background = town.world.get(TABLE, Recruiting).backgrounds[0]
    town.run(perform(town.world.handles[town.home.elder], Recruit(background, name="Jessamy")))
    assert (town.home.chronicle[0].name, crows_of(town.world)[-1].body.name) == ("Jessamy", "Jessamy 2")
