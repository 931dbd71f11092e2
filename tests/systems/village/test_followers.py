from typing import get_args

import pytest

from components.commands import Move, Strike, UseAbility
from components.crafting import Outlay
from components.delve import Delve
from components.rest import TakeUp
from components.village import Contract, Resident, Vehicle, Village
from components.village_commands import (
    BuyBarding,
    BuyPet,
    BuyService,
    BuyVehicle,
    Dismiss,
    Hire,
    Leave,
    PayDebt,
    SellToStables,
    Stable,
)
from components.village_events import Parted, Parting
from content.loading import load_library
from content.schema.amount import Amount
from content.schema.basics import Gear
from content.schema.effects import Effect
from content.vocabulary.core_steps import Damage, Zone
from game.wording import tell
from systems.company import company, vehicles_of
from systems.death import die
from systems.effects.context import Context
from systems.inventory.carrying import give
from systems.inventory.items import worth_of
from systems.inventory.slots import carried, carried_with
from systems.village import terms
from systems.village.founding import new_village
from systems.village.hirelings import hireable
from systems.village.taming import tame
from systems.village.treasury import earn
from systems.world import TABLE
from systems.zones import lay_zone
from tests.staging import T1, T2, T3, beast, crow, dummy, stage
from tests.villages import camp, village


@pytest.mark.parametrize(
    ("power", "wage", "death", "level"), [(0, 10, 0, 1), (3, 30, 1500, 2), (5, 50, 2500, 3), (10, 100, 5000, 5)]
)
def test_terms(power, wage, death, level):
    assert (terms.wage(power), terms.death_payment(power), terms.barracks_level(load_library(), power)) == (
        wage,
        death,
        level,
    )


def employer(coins):
    town = village(coins, {"barracks": 2}, A=crow(pack=["coin_purse"]))
    assert town.refusal("A", Hire("guide")) == "level_too_low" and town.cost("A", Hire("sword_warrior_4")) == 40
    town.cast["H"] = company(town.world)[-1]
    return town


def test_a_hireling_is_paid_each_dawn_and_leaves_a_debt_if_not():
    town = employer(100)
    town.sleep(2)
    assert company(town.world) == [town["A"]] and town.funds == 20
    town.stash.coins += 100
    assert town.refusal("A", Hire("commoner")) == "hirelings_are_owed"
    town.do("A", PayDebt(0))
    assert town.funds == 80 and not town.refusal("A", Hire("commoner"))


def test_wages_go_along_and_an_unfed_hireling_quits():
    town = employer(1000)
    town.do("A", Leave())
    assert town.funds == 400
    town.pass_days(1)
    assert company(town.world) == [town["A"]] and town.home.debts


def test_a_dismissed_hireling_keeps_its_kit_and_returns_what_it_was_lent():
    town = employer(40)
    kit = carried(town["H"])
    give(town["H"], town.add("tent"))
    give(town["A"], town.item("H", "sword"))
    town.do("A", Dismiss(town["H"].id))
    town.sleep()
    assert town.all("tent") and not any(map(town.world.exists, [*kit, town["H"].id]))


def test_a_death_owes_the_payment_the_wages_and_the_gear_not_brought_back():
    town = employer(5000)
    town.sleep()
    sword = town.item("H", "sword")
    left_behind = sum(worth_of(town.world, item) for item in carried(town["H"]) if item != sword)
    town.run(die(town["H"], None, "a pit"))
    give(town["A"], sword)
    assert town.cost("A", PayDebt(0)) == 2000 + 80 + left_behind and not town.all("sword")


def test_followers_pass_to_a_living_crow():
    town = village(100, {"stables": 1}, B=crow())
    town.do("A", Hire("commoner"))
    town.do("A", BuyPet("dog"))
    hireling, dog = company(town.world)[-2:]
    town.run(die(town["A"], None, "a pit"))
    assert town.world.get(hireling.id, Contract).employer == dog.allegiance.owner == town["B"].id


def test_a_hireling_will_not_strike_a_friend_or_go_first_into_fire():
    fight = stage("AH..\n...d", A=crow(), H="sword_warrior_4", d=dummy())
    fight.world.add(fight["H"].id, Contract(fight["A"].id, {}))
    fight["H"].allegiance.played = True
    fire = Zone("Fire", effects=(Effect("entered", do=(Damage(Amount(1)),)),))
    fight.run(lay_zone(fire, fight["A"].board.mask(2, 0), Context(fight["A"])))
    assert fight.refusal("H", Strike(fight.weapon("H").key, targets=fight.ids("A"))) == "will_not_strike_a_friend"
    assert [fight.refusal("H", Move(at=at)) for at in ((2, 0), (1, 1))] == ["will_not_go_first", None]


def test_a_hireling_will_not_bomb_a_friend_or_cross_fire_on_its_way():
    drawing = "########\n#AH....#\n######.#\n#....#d#"
    fight = stage(drawing, A=crow(), H=beast("commoner", hands=["fire_bomb"]), d=dummy())
    fight.world.add(fight["H"].id, Contract(fight["A"].id, {}))
    fight["H"].allegiance.played = True
    bomb = next(key for key, power in fight["H"].loadout.powers.items() if power.aim.area)
    assert [fight.refusal("H", UseAbility(bomb, at=at)) for at in ((1, 1), (6, 1))] == [
        "will_not_strike_a_friend",
        None,
    ]
    fire = Zone("Fire", effects=(Effect("entered", do=(Damage(Amount(1)),)),))
    fight.run(lay_zone(fire, fight["A"].board.mask(3, 1), Context(fight["A"])))
    assert fight.refusal("H", Move(at=(5, 1))) == "will_not_go_first"


def test_a_hireling_in_a_delve_of_its_own_has_the_same_scruples():
    fight = stage("AH.d", A=crow(), H="sword_warrior_4", d=dummy())
    fight["H"].allegiance.played, blow = True, Strike(fight.weapon("H").key, targets=fight.ids("A"))
    assert fight.refusal("H", blow) is None
    fight.world.add(TABLE, Delve(list(fight.ids("AH"))))
    assert fight.refusal("H", blow) == "will_not_strike_a_friend"


def test_pets_are_priced_by_power_and_one_that_came_with_a_crow_is_not_for_sale():
    town = village(9000, {"stables": 1}, P="dog")
    card = next(each for each in town.world.library.creatures.values() if (each.type, each.power) == ("animal", 2))
    town.world.add(town["P"].id, Outlay(0))
    assert town.cost("A", BuyPet(card.id)) == 50
    assert town.cost("A", SellToStables(company(town.world)[-1].id)) == -25
    assert town.refusal("A", SellToStables(town["P"].id)) == "not_for_sale"
    town.do("A", Stable(town["P"].id))
    assert company(town.world) == [town["A"]]


def test_barding_for_a_large_pet_costs_fourfold_and_two_slots_more():
    town = village(9000, P=beast("dog", size=3, slots=10))
    assert town.cost("A", BuyBarding(town["P"].id, Gear("light_armor"))) == 200
    assert town.world.items[town["P"].inventory.suit].slots == 4


@pytest.mark.parametrize(("kind", "price", "goes"), [("cart", 1000, True), ("wagon", 5000, False)])
def test_a_vehicle_goes_along_if_it_has_a_team(kind, price, goes):
    town = village(9000, {"stables": 1}, P=beast("dog", size=3, slots=10))
    assert town.cost("A", BuyVehicle(kind)) == price
    (vehicle,) = vehicles_of(town.world)
    vehicle.health.stamina -= 4
    assert town.cost("A", BuyService("stables", "pets", vehicle.id)) == 20
    town.do("A", Leave())
    town.add("tent", count=20)
    assert bool(vehicles_of(town.world)) == goes == (len(town.all("tent")) == 20)
    assert town.world.get(vehicle.id, Vehicle).team == [town["P"].id] * goes


@pytest.mark.parametrize(("dice", "at_once", "after_bonding"), [(T1, 0, 0), (T2, 0, 1), (T3, 1, 1)])
def test_taming(dice, at_once, after_bonding):
    party = camp("Ad.", d="dog")
    party.run(tame(party["A"], party["d"]), [dice])
    assert len(company(party.world)) == 1 + at_once
    party.rest(**{"A": TakeUp("Bond")} if dice == T2 else {})
    assert [(each.body.card, each.allegiance.owner) for each in company(party.world)[1:]] == [
        ("dog", party["A"].id)
    ] * after_bonding


@pytest.mark.parametrize("how", get_args(Parting))
def test_every_parting_can_be_told(how):
    assert ("Odda" in tell(Parted(1, "Odda", how), str).text) == (how != "sold")


def test_a_recruits_allowance_buys_barding_but_no_pet():
    town = village(0, {"stables": 2}, P=beast("dog", slots=10))
    town.world.get(town["A"].id, Resident).allowance = 2500
    assert town.cost("A", BuyBarding(town["P"].id, Gear("light_armor"))) == 0
    earn(town.world, 1000, "staged")
    assert town.cost("A", BuyVehicle("cart")) == 1000


@pytest.mark.parametrize("ware", ["pet", "vehicle", "barding"])
def test_a_shortage_reaches_pets_vehicles_and_barding(ware):
    town = village(9000, {"stables": 2}, P=beast("dog", slots=10))
    town.village.event, town.village.struck = "shortage", ["stables", "blacksmith"]
    barding = BuyBarding(town["P"].id, Gear("light_armor"))
    order = {"pet": BuyPet("dog"), "vehicle": BuyVehicle("cart"), "barding": barding}[ware]
    assert town.cost("A", order, dice=[30]) == 0 and town.refusal("A", order) == "out_of_stock"


def test_a_pet_left_at_home_cannot_be_a_thirteenth_follower():
    town = village(9000, {"stables": 2}, P=beast("dog"))
    town.do("A", Stable(town["P"].id))
    for _ in range(12):
        town.do("A", BuyPet("dog"))
    assert town.refusal("A", Stable(town["P"].id)) == "too_many_followers"


def test_a_hireling_takes_its_sword_back_from_a_pet_left_at_home():
    town = village(500, {"barracks": 2}, P=beast("dog", slots=10))
    town.do("A", Hire("sword_warrior_4"))
    (sword,) = carried_with(hireling := company(town.world)[-1], "sword")
    give(town["P"], sword, ["pack"])
    town.do("A", Stable(town["P"].id))
    town.do("A", Dismiss(hireling.id))
    assert not town.world.exists(sword)


def test_retired_crows_take_their_work_to_a_new_village():
    town = village()
    old = town.village.institutions["blacksmith"]
    old.steward, old.run_by_a_crow, old.craft_bonus = "Wick", True, 4
    town.world.get(new_village(town.world, "Newton", ["stables"]), Village).opens = 2
    town.pass_days(2)
    new = town.village.institutions["blacksmith"]
    assert (new.steward, new.run_by_a_crow, new.craft_bonus) == ("Wick", True, 4)
    assert not (old.run_by_a_crow or old.craft_bonus)


def test_the_27_humans_of_the_bestiary_are_for_hire_and_no_dungeons_own():
    cards = hireable(load_library())
    assert len(cards) == 27 and not any(card.dungeon_only for card in cards)
