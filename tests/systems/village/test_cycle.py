import pytest
from msgspec.structs import replace

from components.crafting import Design
from components.village import Village
from components.village_commands import Buy, Hire, Invest, Leave, PlaceOrder
from content.loading import load_library
from content.schema.basics import Gear
from systems.village import queries, standing
from systems.village.cycle import befall
from systems.village.founding import make_village
from systems.village.tables import village_events
from systems.village.visiting import arrive
from tests.staging import T2, crow
from tests.villages import village

# The dice that pick an institution count through: barracks, blacksmith, crypt, general store, inn, temple.
LEVELS = {"barracks": 3, "blacksmith": 3, "crypt": 1, "general_store": 1}
ROPE, TOOLS = Buy("general_store", Gear("rope")), Buy("blacksmith", Gear("blacksmiths_tools"))


def levels(town):
    return {id: each.level for id, each in town.village.institutions.items()}


def today(town, id="barracks"):
    return standing.level_of(town.world, town.village, id)


def pays(town, id="inn"):
    return standing.sale_percent(town.world, town.village, id)


def a_days_work(town, dice):
    town.add("crafting_material_bar", variant="iron_bar", count=9)
    town.do("A", PlaceOrder("blacksmith", Design("heavy_armor")))
    town.pass_days(1, dice=dice)
    return town.village.commissions[0].points


def runs_short(town):
    costs = [
        town.cost("A", ROPE, dice=[31]),
        town.cost("A", ROPE),
        town.cost("A", order := Buy("general_store", Gear("net")), dice=[30]),
    ]
    return costs == [2, 2, 0] and town.refusal("A", order) == "out_of_stock"


def is_free_to_found(town):
    free = town.cost("A", Invest("stables")) == 0 and town.village.prosperity == 0
    return free and town.cost("A", Invest("auction_house")) == 2000


# Each event: the totals that give it, the dice that it rolls, and what must then be so.
EVENTS = {
    "razed": (-9, -9, [1], lambda t: "barracks" not in levels(t)),
    "heavy_damage": (-8, -8, [1, 2], lambda t: (levels(t)["barracks"], levels(t)["crypt"]) == (2, 1)),
    "bandits": (-7, -7, [3], lambda t: "crypt" not in levels(t)),
    "casualties": (-6, -6, [], lambda t: t.village.prosperity == -1),
    "boycott": (
        -5,
        -5,
        [],
        lambda t: t.refusal("A", ROPE) == "boycotted" and t.cost("A", Invest("stables")) and t.cost("A", ROPE),
    ),
    "break_in": (-4, -4, [], lambda t: not t.all("chain") and t.all("boom_wand")),
    "recession": (-3, -3, [], lambda t: pays(t) == 45),
    "murder": (-2, -2, [1], lambda t: today(t) == 0 and t.village.institutions["barracks"].steward != "Hob"),
    "sabotage": (-1, -1, [1], lambda t: t.refusal("A", TOOLS) == "out_of_stock" and a_days_work(t, []) == 0),
    "robbery": (0, 0, [1], lambda t: t.refusal("A", Hire("commoner")) == "closed_this_cycle"),
    "pilfering": (1, 2, [1], lambda t: today(t) == 2),
    "shortage": (3, 4, [3], lambda t: runs_short(t) and pays(t, "general_store") == 50),
    "eager_buyer": (5, 6, [3], lambda t: runs_short(t) and (pays(t, "general_store"), pays(t)) == (55, 50)),
    "small_surplus": (7, 8, [1], lambda t: today(t) == 4),
    "food_gift": (9, 10, [], lambda t: len(t.all("ration")) == 6),
    "surplus": (11, 11, [2], lambda t: today(t, "blacksmith") == 4),
    "credit": (12, 12, [3], lambda t: t.cost("A", replace(ROPE, gear=Gear("rope", 60))) == 20),
    "extra_hands": (13, 13, [1], lambda t: a_days_work(t, [T2, T2]) == 30),
    "potion_gift": (14, 14, [], lambda t: len(t.all("healing_potion")) == 1),
    "boom": (15, 15, [], lambda t: pays(t) == 55),
    "festival": (16, 16, [], lambda t: [today(t, id) for id in ("barracks", "inn", "crypt")] == [4, 2, 1]),
    "good_times": (17, 17, [], lambda t: t.village.prosperity == 1 and t.village.thriving),
    "large_credit": (18, 18, [3], lambda t: t.cost("A", replace(ROPE, gear=Gear("tent", 6))) == 100),
    "growth": (19, 19, [1], lambda t: levels(t)["barracks"] == 4 and t.village.prosperity == 0),
    "new_venture": (20, 20, [], is_free_to_found),
}


@pytest.mark.parametrize("id", village_events(load_library()))
def test_each_event(id):
    *_, dice, holds = EVENTS[id]
    town = village(A=crow(pack=["chain", "boom_wand"]), coins=5000, levels=LEVELS)
    town.run(befall(town.world, town.village, id), dice)
    assert holds(town)


@pytest.mark.parametrize("total", range(-9, 21))
def test_the_event_is_a_d10_plus_prosperity(total):
    town = village(prosperity=(prosperity := max(total - 10, -10)))
    town.village.thriving = True
    town.pass_days(10, dice=[total - prosperity])
    assert EVENTS[town.village.event][0] <= total <= EVENTS[town.village.event][1]


def test_prosperity_past_its_ends():
    town = village(prosperity=10)
    town.run(befall(town.world, town.village, "good_times"))
    assert pays(town) == 80
    town.village.prosperity = -10
    town.run(befall(town.world, town.village, "casualties"))
    assert len(levels(town)) == 5


@pytest.mark.parametrize(
    ("prosperity", "percent"), [(-10, 30), (-9, 40), (-5, 45), (-1, 50), (1, 50), (2, 55), (9, 60), (10, 70)]
)
def test_sale_percentages(prosperity, percent):
    assert pays(village(prosperity=prosperity)) == percent


def test_an_investment_raises_prosperity_now_and_the_level_next_cycle():
    town = village(coins=3000)
    assert (town.cost("A", Invest("inn")), town.cost("A", Invest("stables"))) == (250, 2000)
    assert (
        town.village.prosperity == 2
        and town.refusal("A", Invest("inn")) == "being_built"
        and not today(town, "stables")
    )
    town.pass_days(10, dice=[7])
    assert (town.village.prosperity, today(town, "inn"), today(town, "stables")) == (2, 2, 1)
    town.pass_days(10, dice=[9])
    assert town.village.prosperity == 1


def test_ten_thousand_spent_on_goods_raises_prosperity_once():
    town = village(coins=20000)
    for _ in range(2):
        town.do("A", Buy("general_store", Gear("mirror", 100)))
    assert town.village.prosperity == 1


def test_a_boycott_lapses_after_three_cycles():
    town = village(coins=10)
    town.run(befall(town.world, town.village, "boycott"))
    for left in (2, 1, 0):
        town.village.prosperity = 1
        town.pass_days(10, dice=[10])
        assert bool(town.refusal("A", ROPE)) == bool(left)


def test_the_outlook_names_the_day_and_the_cheapest_remedy():
    town = village(coins=250)
    town.pass_days(3)
    assert queries.outlook(town.world) == queries.Outlook(7, False, Invest("inn"), 250)
    town.do("A", Invest("inn"))
    assert queries.outlook(town.world) == queries.Outlook(17, True, Invest("crypt"), 500)


def test_another_village_has_no_stash_takes_no_investment_and_charges_for_the_night():
    town = village(A=crow(pack=["coin_purse"]), coins=1000)
    town.world.items[town.item("A", "coin_purse")].coins, town.stash.coins = 20, 980
    town.do("A", Leave())
    town.run(arrive(town.world, other := make_village(town.world)))
    assert -2 <= town.world.get(other, Village).prosperity <= 3 and town.refusal("A", Invest("inn"))
    town.sleep()
    assert town.funds == 15 and town.wounds("A") == 0
