import pytest

from components.events import Attacked
from components.lasting import Expiry
from components.pets import Commanded, CommandPet
from systems.ai.player import decide
from systems.engine import advance, resolve
from tests.staging import T2, crow, dummy
from tests.systems.pets.kennel import command, with_pets


def test_a_maneuver_gives_the_pet_a_whole_turn_and_then_the_owner_goes_on():
    fight = with_pets("APd", A=crow(), P="dog", d=dummy())
    command(fight)
    assert fight.world.fight.active == fight["P"].id
    assert (fight["P"].turn.actions, fight["P"].turn.maneuvers) == (1, 1)
    fight.attack("P", "d", dice=[T2])
    fight.end_turn()
    assert fight.lost("d") > 0
    assert fight.world.fight.active == fight["A"].id
    assert (fight["A"].turn.actions, fight["A"].turn.maneuvers) == (1, 0)
    assert fight.refusal("A", CommandPet(fight["P"].id)) == "already_commanded"


def test_a_pet_must_be_ones_own_within_ten_squares_and_in_line():
    fight = with_pets("Q#BA..........Pd", A=crow(), B="dog", P="dog", Q="dog", d=dummy())
    reasons = [fight.refusal("A", CommandPet(pet)) for pet in (*fight.ids("BPQ"), 999)]
    assert reasons == ["not_your_pet", "out_of_range", "no_line", "not_your_pet"]


@pytest.mark.parametrize("tactics", ["skilled", "reckless"])
def test_the_ai_sets_its_dog_on_a_foe_round_after_round(tactics):
    fight = with_pets(".....\nAd..P\n.....", A=crow(hands=["sword"], stamina=200), P="dog", d=dummy())
    fight["A"].allegiance.tactics = tactics
    while fight.world.fight.round < 4:
        resolve(fight.world, advance(fight.world), decide)
    assert len(fight.events(Commanded)) >= 3
    assert sum(event.who == fight["P"].id for event in fight.events(Attacked)) >= 3


def test_a_conjurer_with_the_trait_commands_a_summons_through_a_wall():
    fight = with_pets("P#Ad", A=crow(["telepathic_connection"]), P="dog", d=dummy())
    assert fight.refusal("A", CommandPet(fight["P"].id)) == "no_line"
    fight.world.add(fight["P"].id, Expiry())
    assert fight.refusal("A", CommandPet(fight["P"].id)) is None
