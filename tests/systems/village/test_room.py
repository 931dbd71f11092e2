"""Where goods and coins go when one crow has no room for them."""

import pytest

from components.crafting import Craft, Design
from components.events import ItemMoved
from components.village_commands import Buy, Hire, Leave
from content.schema.basics import Gear
from game.wording import tell, true_names
from systems.inventory.money import coins_of
from systems.inventory.slots import carried_with
from tests.staging import crow
from tests.villages import village

FULL = {"pack": ["crowbar"] * 10, "belt": ["crowbar"] * 4}


def told(town):
    return [tell(each, true_names(town.world)).text for each in town.events(ItemMoved)]


@pytest.mark.parametrize(
    ("buyer", "friend", "lines"),
    [({}, {}, []), (FULL, {}, ["{} carries Sword."]), (FULL, FULL, ["Sword is sent to the stash."])],
)
def test_the_log_says_where_a_purchase_went_if_not_to_its_buyer(buyer, friend, lines):
    town = village(coins=50, A=crow(**buyer), B=crow(**friend))
    town.do("A", Buy("blacksmith", Gear("sword")))
    assert told(town) == [line.format(town["B"].body.name) for line in lines]


def test_the_log_says_where_a_crafted_thing_went():
    town = village(A="blacksmith", B=crow())
    for _ in range(3):
        town.add("crowbar")
    town.add("crafting_material_bar", variant="iron_bar", letter="B", count=4)
    for _ in range(2):
        if not town.all("medium_armor"):
            town.do("A", Craft(Design("medium_armor")), dice=[(9, 8)] * 2)
    assert f"{town['B'].body.name} carries Medium Armor." in told(town)


def test_wages_fill_every_purse_before_they_take_a_slot():
    town = village(coins=5_000, levels={"barracks": 3}, A=crow(pack=["coin_purse"]), B=crow(pack=["coin_purse"]))
    for _ in range(2):
        town.do("A", Hire("sword_warrior_4"))
    town.do("A", Leave())
    assert (coins_of(town["A"]), coins_of(town["B"])) == (500, 2 * 40 * 10 - 500)
    assert not carried_with(town["A"], "coins")
