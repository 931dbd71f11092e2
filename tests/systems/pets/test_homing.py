from components.pets import SendHome
from content.schema.basics import Gear
from systems.commands import offers, perform
from systems.company import company
from systems.creation.creatures import make_pet
from systems.inventory.carrying import give
from systems.inventory.items import make_items
from systems.inventory.slots import carried
from tests.cards import proves
from tests.roads import road


@proves("creatures", "crow")
def test_a_messenger_carries_one_map_home_and_a_hawk_does_not_home():
    trip = road()
    world, owner = trip.world, trip["A"]
    bird, _hawk = make_pet(world, "crow", owner), make_pet(world, "hawk", owner)
    loads = [make_items(world, gear)[0] for gear in (Gear("journal"), Gear("journal", variant="site_map"))]
    assert [give(bird, each) for each in loads] == [False, True]
    assert [each.command for each in offers(owner) if isinstance(each.command, SendHome)] == [SendHome(bird.id)]
    trip.run(perform(owner, SendHome(bird.id)))
    assert bird not in company(world) and carried(bird) == loads[1:]
