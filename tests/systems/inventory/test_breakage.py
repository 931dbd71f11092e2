import pytest

from systems.inventory.slots import held
from tests.staging import T2, crow, dummy, stage


@pytest.mark.parametrize(
    ("item", "survives"),
    [("lantern", False), ("mirror", False), ("spyglass", False), ("poison_vial", False), ("pot", True)],
)
def test_glass_breaks_when_it_is_swung(item, survives):
    fight = stage("Ad", A=crow(hands=[item]), d=dummy())
    fight.attack("A", "d", using=fight.world.library.item(item).name, dice=[T2])
    assert fight.lost("d") and bool(held(fight["A"])) == survives
