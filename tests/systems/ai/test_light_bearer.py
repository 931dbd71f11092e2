from components.commands import GiveOrder
from systems.light import carries_light
from systems.space import distance
from tests.staging import beast, crow, dummy, stage
from tests.systems.ai.test_tactics import take_turn


def test_one_told_to_carry_the_light_lights_a_torch_and_keeps_by_its_ward():
    fight = stage("A....H......d", light="dark", A=crow(), H=beast("commoner", belt=["torch"]), d=dummy())
    fight["H"].allegiance.tactics = "skilled"
    fight.do("A", GiveOrder("carry_light", targets=fight.ids("H")))
    for _ in range(2):
        take_turn(fight, "H")
    assert carries_light(fight["H"]) and distance(fight["A"], fight["H"]) <= 2
