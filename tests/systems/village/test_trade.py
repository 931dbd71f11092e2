from itertools import product

import pytest

from components.crafting import Craft, Design
from components.items import Armor
from components.village_commands import (
    Buy,
    BuyBack,
    BuyPet,
    BuyService,
    Donate,
    DrawCoins,
    Exchange,
    Fetch,
    Gamble,
    Inquire,
    Leave,
    Patronize,
    PlaceOrder,
    RecallItem,
    Restock,
    Sell,
    Store,
)
from content.loading import load_library
from content.schema.basics import Gear
from systems.commands import refusal
from systems.company import consume, stores
from systems.delve.necessities import A_DELVE
from systems.inventory.carrying import drop
from systems.inventory.items import make_item
from systems.inventory.money import coins_of
from systems.inventory.slots import carried_with
from systems.movement.speed import speed_of
from systems.snapshot import bring_back, put_away
from systems.travel.forecast import supplies
from systems.village import lost, queries
from systems.village.commissions import days_for
from systems.village.errands import is_own_good, own_goods
from systems.village.inn import largest_bet
from systems.village.queries import commissions
from systems.village.tables import institutions
from tests.staging import CRIT, DOOM, T2, crow
from tests.systems.crafting.test_crafting import take_up
from tests.villages import village

TOP = {id: len(row.upgrades) + 1 for id, row in institutions(load_library()).items()}
POTION, HEAVY = Gear("healing_potion"), Design("heavy_armor")


@pytest.mark.parametrize(
    ("merchant", "gear", "level", "price"),
    [
        ("alchemist", POTION, 1, 100),
        ("alchemist", Gear("rage_potion"), 2, 250),
        ("alchemist", Gear("alchemists_tools", grade="masterwork"), 1, 1000),
        ("blacksmith", Gear("knife", material="steel"), 1, 510),
        ("blacksmith", Gear("heavy_armor", material="star_diamond"), 4, 15400),
        ("blacksmith", Gear("shield", enchantments=("luring",)), 2, 1015),
        ("blacksmith", Gear("crafting_material_log", variant="starwood_log"), 1, 7425),
        ("bookseller", Gear("lore_book", grade="fine", variant="magic_lore"), 1, 1000),
        ("enchanter", Gear("boom_wand"), 2, 500),
        ("enchanter", Gear("light_armor", enchantments=("revenge",)), 4, 10050),
        ("general_store", Gear("rope", grade="fine"), 2, 500),
        ("general_store", Gear("torch", grade="masterwork"), 3, 200),
        ("stables", Gear("animal_feed"), 1, 1),
    ],
)
def test_stock_goes_by_level(merchant, gear, level, price):
    assert village(coins=20000, levels={merchant: level - 1}).refusal("A", Buy(merchant, gear))
    assert village(coins=20000, levels={merchant: level}).cost("A", Buy(merchant, gear)) == price


@pytest.mark.parametrize(
    "gear", [Gear("sword"), POTION, Gear("gem", value=100), Gear("rope", value=9000), Gear("rope", 0), Gear("nope")]
)
def test_the_general_store_refuses_what_is_not_its_stock(gear):
    assert village(coins=999).refusal("A", Buy("general_store", gear))


def test_spellbooks_go_by_rank_and_an_empty_level_says_so():
    town = village(levels={"bookseller": 2})
    books = [each for each in queries.stock(town["A"], "bookseller") if each.command.gear.item != "lore_book"]
    assert {(each.level, town.world.library.spells[each.command.gear.item[:-5]].rank) for each in books} == {
        (1, 0),
        (2, 1),
    }
    assert next(each for each in queries.standings(town.world, town.village) if each.id == "bookseller").next_gain == ""


def test_loot_sells_for_the_sale_percentage_but_kit_and_gifts_do_not_sell():
    town = village(A="soldier", prosperity=2)
    assert town.cost("A", Sell("general_store", town.add("gem", value=200))) == -110
    assert town.refusal("A", Sell("blacksmith", town.add("gem", value=200))) == "not_bought_here"
    consume(town.world, town.all("gem")[0])
    town.add("tent", "gift")
    assert not any(queries.best_sale(town["A"], item) for item in stores(town["A"]))


def test_an_auction_pays_a_d10_times_ten_plus_prosperity_percent_and_sells_back_dearer():
    town = village(coins=500, levels={"auction_house": 1}, prosperity=2)
    assert town.cost("A", Sell("auction_house", gem := town.add("gem", value=1000)), dice=[5]) == -600
    assert town.cost("A", BuyBack(gem)) == 700 and town.all("gem") == [gem]
    assert town.cost("A", Sell("auction_house", town.add("monster_part", variant="undead_part")), dice=[10]) == -12
    assert town.cost("A", Sell("auction_house", town.add("blood_concoction")), dice=[3, 5]) == -180


@pytest.mark.parametrize(("dice", "price"), [([15, 2, 3], 70), ([15, 1, 6], 160), ([16], None)])
def test_the_auction_house_is_asked_once_a_cycle_for_one_of_a_thing(dice, price):
    town = village(coins=500, levels={"auction_house": 1})
    town.do("A", Inquire(POTION), dice=dice)
    assert price is None or town.cost("A", Buy("auction_house", POTION)) == price
    assert (town.refusal("A", Buy("auction_house", POTION)), town.refusal("A", Inquire(POTION))) == (
        "out_of_stock",
        "once_a_cycle",
    )


@pytest.mark.parametrize(("die", "lots"), [(5, 1), (6, 0)])
def test_unique_items_are_rarer(die, lots):
    town = village(levels={"auction_house": 1})
    town.do("A", Inquire(), dice=[die])
    assert len(town.village.lots) == lots


def test_nothing_bought_made_or_exchanged_sells_for_more_than_it_cost():
    smith = crow(
        ["made_with_spirit", "discount", "on_sale"],
        pack=["blacksmiths_tools"],
        expertises={"blacksmithing": 1},
        mind=20,
    )
    town = village(A=smith, coins=9000, levels=TOP, prosperity=10)
    town.do("A", Patronize("discount", ("general_store",)))
    town.do("A", Craft(Design("medium_armor")), dice=[T2])
    town.do("A", Buy("general_store", Gear("torch", 9, grade="fine")))
    town.do("A", Buy("enchanter", Gear("boom_wand")))
    town.do("A", Exchange(town.all("boom_wand")[0]))
    town.do("A", Buy("alchemist", POTION))
    for item in stores(town["A"]):
        if not refusal(town["A"], sale := Sell("auction_house", item)):
            town.do("A", sale, dice=[10])
    assert 8000 < town.funds <= 9000 and town.all("medium_armor")


@pytest.mark.parametrize(
    ("game", "dice", "returned"),
    [("under", 2, 30 / 36), ("over", 2, 30 / 36), ("seven", 2, 24 / 36), ("number", 1, 5 / 6)],
)
def test_the_house_always_wins(game, dice, returned):
    town, throws = village(coins=100), list(product(range(1, 7), repeat=dice))
    for throw in throws:
        town["A"].training.tallies.clear()
        town.do("A", Gamble(game, 1), dice=throw)
    assert town.funds == 100 + round(len(throws) * (returned - 1))


def test_the_largest_bet():
    town = village(coins=100, levels={"inn": 2}, prosperity=3)
    assert largest_bet(town.world) == 28 and town.refusal("A", Gamble("over", 29)) == "bet_not_taken"


def test_a_commission_costs_the_price_and_materials_and_takes_a_roll_a_day():
    town = village(coins=1000, levels={"blacksmith": 2})
    assert town.refusal("A", PlaceOrder("blacksmith", HEAVY)) == "no_materials"
    town.add("crafting_material_bar", variant="iron_bar", count=9)
    assert town.cost("A", PlaceOrder("blacksmith", HEAVY, rush=True)) == 800 and not town.all("iron_bar")
    town.sleep(dice=[DOOM, CRIT, T2])
    assert town.village.commissions[0].points == 36 and not town.all("heavy_armor")
    town.sleep(dice=[CRIT, CRIT])
    assert town.all("heavy_armor")


@pytest.mark.parametrize(("level", "reason"), [(1, "level_too_low"), (2, "no_materials")])
def test_an_artisan_needs_a_level_for_each_use_that_the_recipe_asks(level, reason):
    order = PlaceOrder("blacksmith", Design("sword", material="archmage_obsidian"))
    assert village(coins=9000, levels={"blacksmith": level}).refusal("A", order) == reason


def test_the_temple_enchants_what_it_is_given():
    town = village(A=crow(hands=["sword"]), coins=500)
    town.add("monster_part", variant="undead_part", count=5)
    town.do("A", PlaceOrder("temple", Design("sword", enchantment="vicious", onto=town.item("A", "sword"))))
    assert not town.all("sword")
    town.sleep(2, dice=[T2, T2])
    assert town.all("vicious") == town.all("sword") != []


def test_repairs_identifying_and_the_workshop():
    town = village(
        A=crow(hands=["shield"], pack=["alchemists_tools"], expertises={"alchemy": 1}),
        coins=99,
        levels={"alchemist": 3},
    )
    town.world.get(shield := town.item("A", "shield"), Armor).lost = 5
    town.world.items[potion := town.add("rage_potion")].identified = False
    services = [
        ("blacksmith", "repair", shield),
        ("alchemist", "identify", potion),
        ("alchemist", "workshop", town["A"].id),
    ]
    assert [town.cost("A", BuyService(*each)) for each in services] == [5, 10, 5]
    assert town.ad("A") == 5 and town.world.items[potion].identified
    town.add("monster_part", variant="undead_part")
    town.do("A", Craft(Design("healing_potion")), dice=[8, 9], answers={"SpendOnCraft": 0})
    assert town.all("healing_potion")


def test_the_temple_heals_by_its_level_and_blesses_a_mount_for_as_many_days():
    town = village(P="dog", coins=100, levels={"temple": 2})
    town.wound("A", 5)
    speed = speed_of(town["P"])
    assert town.cost("A", Donate("heal", town["A"].id)) == 100 and town.wounds("A") == 3
    assert town.refusal("A", Donate("mount", town["P"].id, town.add("gem", value=99))) == "offering_too_small"
    town.do("A", Donate("mount", town["P"].id, town.add("gem", value=100)))
    for gain in (3, 3, 0):
        assert speed_of(town["P"]) == speed + gain
        town.sleep()


@pytest.mark.parametrize(
    ("item", "table"), [("death_ring", "minor"), ("blood_concoction", "minor"), ("light_armor", "major")]
)
def test_the_greed_exchange_rolls_with_the_temple_and_prosperity(item, table, monkeypatch):
    town, rolls = village(levels={"temple": 2}, prosperity=3), []
    given = town.add(item, enchantments=["luring"] * (table == "major"))
    monkeypatch.setattr(
        "systems.village.windfalls.roll_find",
        lambda _, *roll: rolls.append(roll[:2]) or make_item(town.world, Gear("rope")),
    )
    town.do("A", Exchange(given))
    assert rolls == [(table, 5)] and stores(town["A"]) == town.all("rope")


@pytest.mark.parametrize(("days", "reason"), [(5, None), (6, "lost_too_long")])
def test_the_prayer_of_returning_fetches_from_a_stored_site_for_half_the_price(days, reason):
    town = village(A=crow(pack=["tent"]), coins=50)
    town.do("A", Leave())
    drop(town["A"], tent := town.item("A", "tent"))
    lost.note_lost(town.world, [tent])
    site = put_away(town.world, [tent])
    town.pass_days(days)
    town.come_home()
    assert town.refusal("A", RecallItem(tent)) == reason
    if reason is None:
        assert town.cost("A", RecallItem(tent)) == 50
        lost.reconcile(town.world, bring_back(town.world, site))
        assert len(town.all("tent")) == 1 and not town.world.exists(tent)


def test_the_stash_keeps_goods_and_coins_at_home():
    town = village(A=crow(pack=["tent", "coin_purse"]), coins=900)
    town.do("A", Store(tent := town.item("A", "tent")))
    town.do("A", DrawCoins(600))
    town.do("A", Leave())
    assert (town.funds, coins_of(town["A"]), town.all("tent")) == (600, 600, [])
    town.come_home()
    town.do("A", Fetch(tent))
    assert town.stash.coins == 900 and carried_with(town["A"], "tent") and not town.all("coins")


def test_one_good_is_vetted_as_the_list_of_all_would_have_it():
    town = village(A=crow(pack=["tent", "rope"]), B="soldier", coins=200)
    town.do("A", Store(town.item("A", "tent")))
    for errand in (Restock(), Leave()):
        town.do("A", errand)
        goods = {item for item in (*town.world.items, 0) if is_own_good(town["A"], item)}
        assert goods and goods == set(own_goods(town["A"]))


def test_restocking_makes_up_what_the_crow_last_set_out_with():
    town = village(coins=200, levels={"alchemist": 1})
    town.do("A", Buy("alchemist", Gear("acid_vial", 2)))
    assert town.cost("A", Restock()) == 6 * 2 + 4 * 2
    town.do("A", Leave())
    for item in town.all("acid_vial") + town.all("ration")[:2]:
        consume(town.world, item)
    town.come_home()
    assert town.cost("A", Restock()) == 2 * 10 + 2 * 2 and town.refusal("A", Restock()) == "fully_stocked"


@pytest.mark.parametrize(("lights", "bought"), [([], 4), (["lantern", "oil_flask", "torch"], 1), (["candle"] * 4, 0)])
def test_restocking_buys_light_only_until_the_gauge_is_full(lights, bought):
    town = village(coins=200, A=crow(pack=lights), B=crow(), C=crow())
    town.do("A", Restock())
    assert len(town.all("torch")) - lights.count("torch") == bought
    assert supplies(town.world).light_lasts[A_DELVE - 1] == 1
    assert town.refusal("A", Restock()) == "fully_stocked"


def test_feed_that_a_crow_carries_for_a_pet_is_not_bought_afresh_at_each_visit():
    town = village(coins=2000, levels={"stables": 3})
    town.do("A", BuyPet("dog"))
    town.do("A", Restock())
    assert carried_with(town["A"], "animal_feed")
    town.do("A", Leave())
    town.come_home()
    assert town.refusal("A", Restock()) == "fully_stocked"


def test_an_order_of_better_arrows_is_paid_for_five_quivers():
    town = village(5000)
    town.add("crafting_material_bar", variant="treated_iron_bar", count=3)
    assert town.cost("A", PlaceOrder("blacksmith", Design("quiver_of_arrows", material="steel"))) == 5 * 5 + 500


def test_the_temple_takes_no_conjured_offering():
    town = village(A=crow(["improvised_bomb"]))
    town.wound("A", 4)
    take_up(town, "Improvised Bomb")
    assert town.refusal("A", Donate("heal", town["A"].id, *town.all("fire_bomb"))) == "not_for_sale"


def test_an_absorbed_book_cannot_be_parted_with():
    town = village(A=crow(["burned_in_the_brain"]))
    take_up(town, "Burned in the Brain", book := town.add("fire_hands_book"))
    assert town["A"].inventory.bound == [book]
    assert town.refusal("A", Store(book)) and town.refusal("A", Exchange(book))


def test_an_enchanted_weapon_goes_back_to_the_crow_who_carried_it():
    town = village(B=crow(hands=["sword"]), coins=500)
    town.add("monster_part", variant="undead_part", count=5)
    sword = town.item("B", "sword")
    town.do("A", PlaceOrder("temple", Design("sword", enchantment="vicious", onto=sword)))
    town.sleep(2, dice=[T2, T2])
    assert town.world.items[sword].holder == town["B"].id


def test_an_artisans_list_tells_like_weapons_apart_and_says_whose_they_are():
    town = village(A=crow(hands=["sword"]), B=crow(hands=["sword"]))
    town.world.items[town.item("B", "sword")].material = "steel"
    names = {each.name for each in commissions(town["A"], "temple") if each.name.startswith("Vicious")}
    assert names == {"Vicious Sword", f"Vicious Steel Sword for {town['B'].body.name}"}


@pytest.mark.parametrize(("rush", "days"), [(False, 2), (True, 1)])
def test_an_order_is_reckoned_at_eleven_and_the_artisans_level_a_roll(rush, days):
    town = village(A=crow(hands=["sword"]), levels={"enchanter": 2})
    vicious = Design("sword", enchantment="vicious", onto=town.item("A", "sword"))  # 25 points
    assert days_for(town["A"], PlaceOrder("enchanter", vicious, rush)) == days
