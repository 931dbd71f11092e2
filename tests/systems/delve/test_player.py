import pytest

from systems.inventory.slots import carried_with
from tests.systems.delve.outing import Outing


@pytest.mark.parametrize(("stamina", "healed"), [(6, 0), (1, 3)])
def test_the_ai_drinks_a_healing_potion_only_when_winded(stamina, healed):
    outing = Outing(gear=("healing_potion",)).go(9)
    outing.crow.health.stamina = stamina
    outing.do(outing.session.suggestion())
    assert outing.crow.health.stamina == stamina + healed
    assert bool(carried_with(outing.crow, "healing_potion")) is not bool(healed)
