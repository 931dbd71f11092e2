"""What a trip to a dungeon and back does to the party's XP, its goods and the site."""

import pytest

from components.commands import PickUp
from components.crafting import Design
from components.delve import Fixture
from components.delve_commands import Interact, TakeBest
from components.items import Item
from components.travel import Place
from components.village import Institution
from components.village_commands import Inquire, Leave, PlaceOrder, RecallItem, Sell
from systems.advancement.experience import experience_of
from systems.combat.fight import end_fight, start_fight
from systems.crafting.materials import make
from systems.damage import deal_damage
from systems.delve.party import site_of
from systems.delve.visit import end_delve
from systems.inventory.carrying import drop
from systems.inventory.items import worth_of
from systems.inventory.money import add_coins, coins_of
from systems.travel.region import HOME
from systems.travel.sites import come_out, go_into
from systems.village.treasury import earn
from tests.roads import road
from tests.staging import CRIT, crow
from tests.systems.crafting.test_crafting import take_up
from tests.systems.delve.outing import HALL

PAST_GREED = 4
BYSTANDER = "groups: [{at: [1, 0], side: neutral, creatures: {creature: thief_3}, %s}]"


class Venture:
    """A trip to one site, drawn for the test."""

    def __init__(self, folder, keyed="", kind="dungeon", **cast):
        (map_file := folder / "site.yaml").write_text(HALL + keyed)
        self.trip = road(**cast)
        self.world, self.crow = self.trip.world, self.trip["A"]
        self.place = self.world.create(Place("Hole", kind, (HOME[0], HOME[1] - 1), True, map=str(map_file)))

    def enter(self, turn=PAST_GREED):
        self.trip.run(go_into(self.world, self.place))
        self.trip.go_on()
        self.world.clock.dungeon_turn = turn
        return self.trip

    def leave(self):
        self.trip.run(end_delve(self.world))
        come_out(self.world, self.trip.journey)

    def go_home(self):
        self.leave()
        self.trip.come_home()

    def lying(self, card):
        return next(entity for entity, item in self.world.all(Item) if item.card == card and not item.holder)

    def try_on_them(self, approach, **script):
        self.trip.do("A", Interact(self.world.all(Fixture)[0][0], approach), **script)

    @property
    def xp(self):
        return experience_of(self.crow).txp


def test_coins_in_a_found_purse_earn_xp_once(tmp_path):
    venture = Venture(tmp_path, "loot: [{at: [0, 0], items: [{item: coin_purse}], coins: 300}]")
    trip = venture.enter()
    trip.do("A", PickUp(venture.lying("coin_purse")))
    trip.do("A", TakeBest())
    venture.go_home()
    assert venture.xp == 300 + venture.world.library.item("coin_purse").price


def test_coins_picked_up_in_a_fight_earn_xp_once(tmp_path):
    venture = Venture(tmp_path, "loot: [{at: [0, 0], coins: 100}]")
    trip = venture.enter()
    start_fight(venture.world, [venture.crow])
    venture.crow.turn.maneuvers = 1
    trip.do("A", PickUp(venture.lying("coins")))
    trip.run(end_fight(venture.world, "win"))
    venture.go_home()
    assert venture.xp == 100


def test_spending_what_was_brought_costs_no_xp(tmp_path):
    venture = Venture(tmp_path, "loot: [{at: [0, 0], coins: 100}]\n" + BYSTANDER % "talk: {kind: parley}")
    add_coins(venture.crow, 100)
    trip = venture.enter()
    venture.try_on_them("Buy what they know (25 gc)")
    trip.do("A", TakeBest())
    venture.leave()
    assert venture.xp == 100


def test_robbing_the_innocent_earns_no_xp(tmp_path):
    venture = Venture(tmp_path, BYSTANDER % "carries: {item: coins, value: 90}")
    trip = venture.enter()
    venture.try_on_them("Lift what it carries", dice=[CRIT])
    trip.do("A", TakeBest())
    venture.leave()
    assert (coins_of(venture.crow), venture.xp) == (90, 0)


def test_a_lost_bet_is_paid_from_what_is_brought_home(tmp_path):
    venture = Venture(tmp_path, "loot: [{at: [0, 0], coins: 200}]")
    venture.trip.home.lost_bets = 50
    venture.enter().do("A", TakeBest())
    venture.go_home()
    assert (venture.trip.home.lost_bets, venture.trip.funds) == (0, 150)


def greedily_taken_sword(tmp_path, material):
    loot = f"loot: [{{at: [0, 0], items: [{{item: sword, material: {material}}}]}}]"
    venture = Venture(tmp_path, loot, A=crow(["material_transfer"]))
    venture.enter(turn=1).do("A", PickUp(sword := venture.lying("sword")))
    venture.go_home()
    return venture.trip, sword


def test_an_enchantment_adds_its_price_to_loot_that_greed_has_valued(tmp_path):
    trip, sword = greedily_taken_sword(tmp_path, "steel")
    make(trip.world, Design("sword", enchantment="flaming", onto=sword), None)
    assert worth_of(trip.world, sword) == 512 * 130 // 100 + 5000


def test_loot_whose_metal_is_moved_is_valued_anew(tmp_path):
    trip, sword = greedily_taken_sword(tmp_path, "steel")
    mace = trip.add("mace")
    take_up(trip, "Material Transfer", sword)
    assert (worth_of(trip.world, sword), worth_of(trip.world, mace)) == (12, 512)


@pytest.mark.parametrize("tradesman", ["auction_house", "enchanter"])
def test_what_a_tradesman_has_is_not_lost(tmp_path, tradesman):
    venture = Venture(tmp_path)
    trip = venture.trip
    trip.come_home()
    trip.village.institutions[tradesman] = Institution("Hob")
    earn(trip.world, 9000, "staged")
    sword = trip.add("sword", material="steel")
    trip.add("monster_part", variant="undead_part", count=5)
    trip.pass_days(1)
    order = PlaceOrder(tradesman, Design("sword", enchantment="vicious", onto=sword))
    trip.do("A", order if tradesman == "enchanter" else Sell(tradesman, sword))
    trip.do("A", Leave())
    venture.enter()
    venture.go_home()
    assert trip.refusal("A", RecallItem(sword)) == "no_such_option"


def test_the_coins_of_a_purse_that_was_prayed_for_stay_where_they_fell(tmp_path):
    venture = Venture(tmp_path)
    trip, purse = venture.trip, venture.trip.add("coin_purse", value=20)
    add_coins(venture.crow, 300)
    trip.pass_days(1)
    venture.enter()
    drop(venture.crow, purse)
    venture.go_home()
    earn(trip.world, 10, "staged")
    trip.do("A", RecallItem(purse))
    trip.do("A", Leave())
    venture.enter()
    assert [(item.card, item.coins) for _, item in venture.world.all(Item) if item.coins] == [("coins", 300)]


def test_no_auction_offers_a_unique_item_that_lies_in_a_site(tmp_path):
    venture = Venture(tmp_path, "loot: [{at: [9, 0], items: [{item: blood_concoction}]}]")
    trip = venture.enter()
    venture.go_home()
    trip.village.institutions["auction_house"] = Institution("Hob", 3)
    trip.do("A", Inquire(), dice=[1])
    assert not trip.village.lots


def test_a_sites_creatures_get_back_their_health_and_their_daily_uses(tmp_path):
    venture = Venture(tmp_path, "groups: [{at: [19, 0], state: asleep, creatures: {creature: wolf}}]")
    trip = venture.enter()
    (wolf,) = venture.crow.foes
    wolf.training.tallies = {"day": {"Howl": 1}}
    trip.run(deal_damage(wolf, wolf.health.stamina + 3, None, "a fall"))
    venture.leave()
    venture.enter()
    (wolf,) = venture.crow.foes
    assert not (wolf.health.wounds or wolf.training.tallies)


def test_a_ruin_has_the_encounter_number_of_each_day_that_it_is_entered(tmp_path):
    venture = Venture(tmp_path, kind="ruin")
    for number in (9, 4):
        venture.trip.journey.day.by_day = number
        venture.enter()
        assert site_of(venture.world).dungeon.encounter_number == number
        venture.leave()
