"""What the best institutions do at Prosperity 10, and the Reputation tree."""

import pytest

from components.crafting import Design
from components.village_commands import (
    Buy,
    BuyService,
    Hire,
    Patronize,
    PlaceOrder,
    Sell,
)
from content.loading import load_library
from content.schema.basics import Gear
from systems.damage import deal_damage
from systems.inventory.carrying import refresh
from systems.inventory.items import dice_left
from systems.village import standing
from systems.village.tables import institutions
from tests.cards import proof, proves
from tests.staging import DOOM, crow, dummy, stage
from tests.villages import village

INSTITUTIONS = institutions(load_library())
TOP = {id: len(row.upgrades) + 1 for id, row in INSTITUTIONS.items()}
HEAVY = Design("heavy_armor")


def bought(town, merchant, item, count):
    town.do("A", Buy(merchant, Gear(item, count)))
    return len(town.all(item))


def served(town, merchant, service, subject):
    command = BuyService(merchant, service, subject)
    return 0 if town.refusal("A", command) else town.cost("A", command)


def ward(town):
    cost = served(town, "enchanter", "ward", town["A"].id) + served(town, "enchanter", "ward", town["A"].id)
    town.run(deal_damage(town["A"], 3, None, "a blow"))
    return cost, town.ad("A")


def longer_read(town):
    book = town.add("jaunt_book")
    cost = served(town, "bookseller", "extra_die", book) + served(town, "bookseller", "extra_die", book)
    town.sleep()
    return cost, dice_left(town.world, book)


def provisions(town):
    town.do("A", Hire("commoner"))
    return len(town.all("ration"))


def pedlar(town):
    order = Buy("inn", Gear("boom_wand"))
    return [town.refusal("A", order) or town.cost("A", order) for _ in range(2)]


def level(id):
    return lambda town: standing.service_level(town.world, town.village, id)


def poor_sales(town):
    return [-town.cost("A", Sell("auction_house", town.add("gem", value=100)), dice=[1]) for _ in range(2)]


# Each perk: what is tried, and how it comes out at Prosperity 9 and at 10.
PERKS = {
    "alchemist": (lambda t: [bought(t, "alchemist", "healing_potion", 1) for _ in range(2)], [1, 2], [2, 3]),
    "auction_house": (poor_sales, [19, 19], [80, 20]),
    "barracks": (provisions, 0, 12),
    "beacon": (lambda t: standing.beacon_radius(t.world, t.village), 5, 6),
    "blacksmith": (lambda t: (served(t, "blacksmith", "hone", t.add("sword")), len(t.all("honed"))), (0, 0), (500, 1)),
    "bookseller": (longer_read, (0, 1), (250, 2)),
    "crypt": (level("crypt"), 5, 6),
    "enchanter": (ward, (0, 0), (500, 7)),
    "general_store": (
        lambda t: (bought(t, "general_store", "torch", 7), bought(t, "general_store", "chalk", 3)),
        (7, 3),
        (9, 3),
    ),
    "inn": (pedlar, ["not_sold_here"] * 2, [625, "once_a_cycle"]),
    "stables": (lambda t: bought(t, "stables", "animal_feed", 3), 3, 4),
    "temple": (level("temple"), 5, 6),
}


@pytest.mark.parametrize("id", INSTITUTIONS)
def test_each_perk(id):
    tried, *outcomes = PERKS[id]
    assert [tried(village(coins=2000, levels={id: TOP[id]}, prosperity=each)) for each in (9, 10)] == outcomes


@proves("qualities", "honed")
def test_a_honed_weapon_deals_one_more_until_a_doom():
    fight = stage("Ad", A=crow(hands=["sword"]), d=dummy())
    plain = fight.weapon("A").t2
    fight.world.items[fight.item("A", "sword")].qualities.append("honed")
    refresh(fight["A"])
    assert fight.weapon("A").t2 == plain + 1
    fight.attack("A", "d", dice=[DOOM])
    assert fight.weapon("A").t2 == plain


def known_at(favor, *traits, merchants=("blacksmith",)):
    town = village(A=crow(traits), coins=20000)
    town.do("A", Patronize(favor, merchants))
    return town


def commissioned(town, **script):
    town.do("A", PlaceOrder("blacksmith", HEAVY), **script)
    return town.village.commissions[0]


def with_bars(town):
    town.add("crafting_material_bar", variant="iron_bar", count=9)
    return commissioned(town)


def stocks(town):
    return [standing.stock_level(town["A"], id) for id in ("blacksmith", "general_store", "barracks")]


def prices(town):
    return [town.cost("A", Buy(id, Gear("lockpick_set", 4))) for id in ("blacksmith", "general_store")]


ONE, TWO, THREE = (("blacksmith", "general_store", "barracks")[:count] for count in (1, 2, 3))


@pytest.mark.parametrize(
    ("trait", "before", "favor", "merchants", "tried", "outcome"),
    [
        proof("traits", "call_daddy", [], "stock", ONE, stocks, [2, 1, 1]),
        proof("traits", "also_mommy", ["call_daddy"], "stock", TWO, stocks, [2, 2, 1]),
        proof("traits", "call_grandaddy", ["call_daddy"], "stock", ONE, stocks, [3, 1, 1]),
        proof("traits", "and_grandmommy", ["call_daddy", "also_mommy"], "stock", THREE, stocks, [2, 2, 2]),
        proof("traits", "discount", [], "discount", ONE, prices, [95, 100]),
        proof("traits", "double_discount", ["discount"], "discount", TWO, prices, [95, 95]),
        proof("traits", "on_sale", ["discount"], "discount", ONE, prices, [90, 100]),
        proof(
            "traits",
            "heres_one_for_free",
            ["discount"],
            "discount",
            TWO[1:],
            lambda t: bought(t, TWO[1], "ration", 10),
            12,
        ),
        proof("traits", "favorite_customer", [], "crafting", ONE, lambda t: with_bars(t).rolls, 2),
        proof("traits", "vip_treatment", ["favorite_customer"], "crafting", ONE, lambda t: with_bars(t).points, 8),
        proof(
            "traits",
            "have_it_in_the_back",
            ["favorite_customer"],
            "crafting",
            ONE,
            lambda t: commissioned(t, dice=[20]).outlay,
            440,
        ),
        proof(
            "traits",
            "building_efficiency",
            ["favorite_customer"],
            "crafting",
            ONE,
            lambda t: (with_bars(t).bonus, stocks(t)[0]),
            (1, 2),
        ),
    ],
)
def test_reputation(trait, before, favor, merchants, tried, outcome):
    assert tried(known_at(favor, *before, trait, merchants=merchants)) == outcome


def test_a_merchant_is_chosen_once_a_cycle():
    town, change = known_at("discount", "discount"), Patronize("discount", ("inn",))
    assert town.refusal("A", change) == "once_a_cycle"
    town.pass_days(10)
    assert not town.refusal("A", change)
