from content.schema.dungeon import Treasure
from systems.delve.treasure import gear_of
from systems.inventory.items import make_item, worth_of
from tests.systems.delve.outing import Outing

# A roll on the minor table, and the least and most that its find can be worth.
WORTH = {30: (5, 50), 46: (10, 100), 51: (100, 100), 57: (105, 105), 70: (250, 250), 77: (100, 600), 92: (510, 515)}


def test_every_row_makes_an_item_of_its_printed_worth():
    world = Outing().world
    table, worth = world.library.table("treasure", Treasure), {}
    for row in (*table.major, *table.minor):
        if row.reroll is None:
            worth[row.up_to] = worth_of(world, make_item(world, gear_of(world.library, world.generation, row)))
    assert [roll for roll, (least, most) in WORTH.items() if not least <= worth[roll] <= most] == []
