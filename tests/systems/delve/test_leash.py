import pytest

from components.commands import EndTurn
from systems.combat.fight import start_fight
from tests.systems.delve.outing import Outing

LONG_HALL = "grid: |\n  <" + "." * 25 + "\nlight: dark\n"


@pytest.mark.parametrize(("leash", "goes_on"), [(3, False), (30, True)])
def test_a_fight_ends_when_the_only_foe_keeps_to_its_post_unseen(leash, goes_on):
    outing = Outing(LONG_HALL + f"groups: [{{at: [25, 0], creatures: {{creature: undead_a}}, leash: {leash}}}]")
    world, guard = outing.world, outing.crow.foes[0]
    guard.body.speed, guard.awareness.state = 0, "alert"
    start_fight(world, world.creatures)
    outing.begin(world)
    while world.fight and world.fight.round < 2:
        outing.do(EndTurn())
    assert bool(world.fight) == goes_on
