"""The Pets tree, but for what needs a saddle."""

import pytest

from components.commands import Move
from components.rest import TakeUp
from components.village_commands import GivePet
from content.schema.basics import Gear
from systems.effects.hooks import fire_for
from systems.inventory.carrying import give
from systems.inventory.items import make_item
from systems.inventory.slots import carried
from systems.movement.footing import is_squeezed
from systems.pets.commanding import pets_in_play
from systems.power_roll import trial
from systems.rest.food import meal_for
from systems.travel.roles import role_trial
from tests.cards import proof, proves
from tests.roads import road
from tests.staging import T2, beast, crow, dummy
from tests.systems.pets.kennel import command, owned, with_pets
from tests.villages import camp, village


def kennel(*traits, mind=2, **cast):
    return owned(camp("APQ", A=crow(traits, mind=mind), **{"P": "dog", "Q": "dog"} | cast))


def total(test):
    return sum(each.add for each in test.modifiers)


@proves("traits", "buddy")
def test_buddy_gives_two_with_as_many_pets_as_mind_until_chosen_again():
    party = kennel("buddy", mind=0)
    for chosen, bonuses in (("P", [2, 0]), ("Q", [0, 2])):
        party.rest(A=TakeUp("Buddy"), answers={"PickEntity": party[chosen].id})
        assert [total(trial(party["A"], "", "mind", target=party[pet])) for pet in "PQ"] == bonuses


@proves("traits", "pack_animals")
def test_pack_animals_gives_each_of_two_buddies_eight_stamina():
    party = kennel("buddy", "pack_animals")
    party.rest(A=TakeUp("Buddy"))
    assert [party[pet].loadout.stamina - party[pet].body.stamina for pet in "PQ"] == [8, 8]


@pytest.mark.parametrize("trait", [proof("traits", "tricks"), proof("traits", "extra_tricks")])
def test_a_pet_learns_two_tricks_once(trait):
    party = kennel(trait)
    known = sum(party["P"].training.expertises.values())
    party.rest()
    party.rest()
    assert sum(party["P"].training.expertises.values()) == known + 2


def test_tricks_stack_and_are_lost_with_a_new_owner():
    home = owned(village(A=crow(["tricks", "extra_tricks"]), B=crow(), P="riding_horse"))
    before = dict(home["P"].training.expertises)
    home.run(fire_for("rest_finished", home["A"]))
    assert home["P"].training.expertises["endurance"] == before.get("endurance", 0) + 2
    home.do("A", GivePet(*home.ids("PB")))
    assert home["P"].training.expertises == before


@proves("traits", "travel_animal")
def test_travel_animal_gives_one_while_a_pet_is_along():
    trip = road(A=crow(["travel_animal"]), P="dog")
    assert total(role_trial(trip["A"], "forage", "normal")) == 0
    assert total(role_trial(owned(trip)["A"], "forage", "normal")) == 1


@proves("traits", "dungeon_critter")
def test_a_dungeon_critter_squeezes_at_full_speed():
    fight = with_pets("AP.######\n........d\n...######", A=crow(["dungeon_critter"]), P="riding_horse", d=dummy())
    command(fight)
    fight.do("P", Move(path=((2, 1), (3, 1), (4, 1), (5, 1))))
    assert fight["P"].turn.squeezing and not is_squeezed(fight["P"])
    assert fight["P"].turn.movement == 6


@proves("traits", "move_together")
def test_move_together_moves_the_owner_on_the_same_maneuver():
    fight = with_pets("PA......d", A=crow(["move_together"]), P="dog", d=dummy())
    command(fight)
    fight.end_turn()
    fight.do("A", Move(at=(6, 0)))
    assert fight["A"].square == (6, 0) and fight["A"].turn.actions == 1


@proves("traits", "beastheart")
def test_beastheart_gives_two_pets_their_turns_for_one_maneuver():
    fight = with_pets("APdQ", A=crow(["beastheart"]), P="dog", Q="dog", d=dummy())
    command(fight)
    for pet in "PQ":
        assert fight.world.fight.active == fight[pet].id
        fight.attack(pet, "d", dice=[T2])
        fight.end_turn()
    assert fight.world.fight.active == fight["A"].id and fight["A"].turn.actions == 1


@proves("traits", "share_food")
def test_share_food_lets_each_eat_the_others_from_one_slot():
    for food, eater in (("ration", "P"), ("animal_feed", "A")):
        fight = with_pets("AP", A=crow(["share_food"], pack=[food]), P="dog")
        assert meal_for(fight[eater]) == [fight.item("A", food)]
    fight = with_pets("A", A=crow(["share_food"], pack=["ration", "animal_feed", "chalk"]))
    assert [len(stack) for stack in fight["A"].inventory.pack[:2]] == [2, 1]


@proves("traits", "beast_of_burden")
def test_beast_of_burden_gives_one_pet_two_slots_and_loses_nothing_when_it_moves_on():
    party = kennel("beast_of_burden")
    party.rest(answers={"PickEntity": party["P"].id})
    assert [party[pet].loadout.pack for pet in "PQ"] == [3, 1]
    goods = [make_item(party.world, Gear(id)) for id in ("rope", "chalk", "net")]
    assert all(give(party["P"], item) for item in goods)
    party.rest(answers={"PickEntity": party["Q"].id})
    assert [party[pet].loadout.pack for pet in "PQ"] == [1, 3]
    assert set(goods) <= {item for each in "APQ" for item in carried(party[each])}


def test_buddies_are_chosen_like_any_rest_activity():
    home = owned(village(A=crow(["buddy", "pack_animals"]), P="dog"))
    home.do("A", TakeUp("Buddy"))
    assert home["P"].health.stamina == home["P"].body.stamina + 4
    hungry = owned(camp("AP", rations=0, A=crow(["buddy"]), P="dog"))
    hungry.rest(A=TakeUp("Buddy"))
    assert total(trial(hungry["A"], "", "mind", target=hungry["P"])) == 0


def test_a_pet_that_comes_in_mid_fight_is_a_dungeon_critter_too():
    fight = with_pets("A...d", A=crow(["dungeon_critter"], hands=["whistle_of_dog_summoning"]), d=dummy())
    fight.use("A", "Whistle")
    (dog,) = pets_in_play(fight["A"])
    dog.turn.squeezing = True
    assert not is_squeezed(dog)


def test_a_wound_in_a_slot_that_a_beast_of_burden_loses_moves_to_another():
    party = kennel("beast_of_burden", P=beast("dog", slots=3))
    party.rest(answers={"PickEntity": party["P"].id})
    party["P"].health.wounds = {4: "ordinary"}
    party.rest(answers={"PickEntity": party["Q"].id})
    assert party["P"].health.wounds == {0: "ordinary"}
