"""What is worth its slot: supplies come before treasure only while the party is short of them."""

import pytest

from components.delve_commands import TakeBest
from content.schema.basics import Gear
from systems.inventory.carrying import put
from systems.inventory.items import make_item
from systems.inventory.slots import carried_with
from systems.world import TABLE
from tests.roads import road
from tests.systems.delve.outing import HALL, Outing

TRINKET = Gear("gem", value=20)


def laden(stacks, loot):
    """A lone crow with these stacks, and a trinket in each other slot."""
    outing = Outing(HALL + f"loot: [{{at: [0, 0], items: [{loot}]}}]")
    slots = [("pack", slot) for slot in range(10)] + [("belt", slot) for slot in range(4)]
    for place, stack in zip(slots, [*stacks, *[[TRINKET]] * len(slots)], strict=False):
        for gear in stack:
            put(outing.crow, make_item(outing.world, gear), *place)
    return outing


@pytest.mark.parametrize(
    ("card", "plenty"),
    [
        ("ration", [[Gear("ration")] * 6]),
        ("torch", [[Gear("torch")] * 2, [Gear("lantern")] * 2]),
        ("oil_flask", [[Gear("oil_flask")] * 2] * 2),
    ],
)
def test_treasure_is_dropped_only_for_supplies_that_the_party_is_short_of(card, plenty):
    assert carried_with(laden([], f"{{item: {card}}}").do(TakeBest()).crow, card)
    assert laden(plenty, f"{{item: {card}}}").session.objection(TakeBest()) == "nothing_better"


def test_feed_is_not_needed_without_a_pet():
    assert laden([], "{item: animal_feed}").session.objection(TakeBest()) == "nothing_better"


@pytest.mark.parametrize("stacks", [1, 2])
def test_spare_rations_make_way_for_treasure_but_not_the_last_stack(stacks):
    outing = laden([[Gear("ration")] * 6] * stacks, "{item: spyglass}").do(TakeBest())
    assert [len(carried_with(outing.crow, card)) for card in ("ration", "spyglass")] == [6, 1]


@pytest.mark.parametrize(("stacks", "far_from_home", "left"), [(1, True, 4), (2, True, 6), (1, False, 0)])
def test_no_treasure_is_worth_the_food_for_the_road_home(stacks, far_from_home, left):
    outing = laden([[Gear("ration")] * 4] * stacks + [[Gear("key")]] * (14 - stacks), "{item: gem, value: 900}")
    if far_from_home:
        outing.world.add(TABLE, road().journey)

    if not outing.session.objection(TakeBest()):
        outing.do(TakeBest())
    assert len(carried_with(outing.crow, "ration")) == left
