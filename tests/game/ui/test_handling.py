"""One maneuver that handles several items."""

from systems.inventory.slots import carried, held
from tests.game.ui.playing import played
from tests.staging import crow, dummy, stage


def test_one_maneuver_dumps_any_number_of_items():
    fight = stage("A....d", A=crow(pack=["pot", "chain", "rope", "mirror"]), d=dummy())
    with played(fight) as window:
        for label in ("Pot", "Drop with…", "Chain", "Mirror", "Rope", "Mirror", "Drop 3 picked"):
            window.click(label)
        assert carried(fight["A"]) == [fight.item("A", "mirror")]
        assert (fight["A"].turn.maneuvers, fight["A"].turn.actions) == (0, 1)


def test_one_maneuver_draws_two_items_from_the_belt():
    fight = stage("A....d", A=crow(belt=["sword", "shield"]), d=dummy())
    with played(fight) as window:
        for label in ("Sword", "Hold with…", "Shield"):
            window.click(label)
        assert set(held(fight["A"])) == {fight.item("A", "sword"), fight.item("A", "shield")}
        assert (fight["A"].turn.maneuvers, fight["A"].turn.actions) == (0, 1)
