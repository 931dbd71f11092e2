from components.commands import Wear
from components.village_commands import BuyBarding
from content.schema.basics import Gear
from systems.inventory.carrying import give
from systems.inventory.items import card_of
from tests.staging import T3, beast, crow
from tests.systems.pets.kennel import owned, with_pets
from tests.villages import village


def test_bought_barding_is_worn_and_leaves_a_horse_room_for_a_rider():
    home = owned(village(9000, P="riding_horse"))
    home.do("A", BuyBarding(home["P"].id, Gear("light_armor")))
    assert home.ad("P") == card_of(home.world, home["P"].inventory.suit).ad > 0
    assert home["P"].inventory.pack.count([]) == 6


def test_barding_takes_a_blow_before_its_wearer_does():
    fight = with_pets("AP.d\n....", A=crow(), P=beast("riding_horse", wears=["heavy_armor"]), d="dog")
    whole = fight.ad("P")
    fight.attack("d", "P", dice=[T3])
    assert fight.ad("P") < whole and not fight.lost("P")


def test_barding_fits_no_human_and_human_armor_no_pet():
    camp = with_pets(
        "AP.\n...", fight=False, A=crow(wears=["light_armor"]), P=beast("dog", slots=9, wears=["heavy_armor"])
    )
    suit, barding = camp["A"].inventory.suit, camp["P"].inventory.suit
    assert give(camp["A"], barding, ["pack"]) and give(camp["P"], suit, ["pack"])
    assert camp.refusal("A", Wear(barding)) == camp.refusal("P", Wear(suit)) == "cannot_be_worn"
