from collections import Counter

import pytest

from components.village import Debt, Ledger, Visit
from components.village_commands import Hire, Invest, Leave, Store
from content.schema.basics import Gear
from game.session import Session
from game.wording import label, refusal_text, tell, true_names
from systems.advancement.experience import experience_of
from systems.commands import offers
from systems.company import company, crows_of, stow
from systems.death import die
from systems.delve.treasure import roll_find
from systems.inventory.carrying import destroy, give
from systems.inventory.items import make_item, price_of
from systems.inventory.slots import carried_with, items_in
from systems.village.hirelings import hirelings_of
from systems.village.treasury import belongings, unaccounted_coins
from systems.world import TABLE
from tests.villages import village


def stay(town, most=400):
    """The AI's commands, up to its leaving. The books must balance after each."""
    session, given = Session(town.world, town.world.events.append), []
    while session.decision is not None:
        given.append(answer := session.suggestion())
        session.answer(answer)
        assert len(given) < most, Counter(map(repr, given)).most_common(3)
        assert unaccounted_coins(town.world) == 0
    return given


def test_a_new_crow_restocks_and_leaves():
    town = village(A="soldier", coins=20)
    assert stay(town)[-1] == Leave()
    assert len(town.all("torch")) == 4 and len(town.all("ration")) == 6


def test_a_crow_back_with_loot_sells_heals_grows_invests_and_hires():
    town = village(A="soldier", levels={"barracks": 2}, connection="caretaker")
    town.do("A", Leave())
    town.add("gem", "found", value=4000)
    town.wound("A", 5)
    town.come_home()
    given = stay(town)
    assert not town.all("gem") and town.wounds("A") == 0
    assert experience_of(town["A"]).spent >= 3000 and town["A"].body.stamina > 9
    assert town.village.prosperity > 0 and any(isinstance(each, Hire) for each in given) and hirelings_of(town.world)


def test_a_crow_with_a_full_pack_leaves_something_at_home_to_carry_food():
    town = village(A="soldier", coins=20)
    for ration in town.all("ration"):
        destroy(town.world, ration)
    while not all(town["A"].inventory.pack):
        town.add("crowbar", "issued")
    while not all(town["A"].inventory.belt):
        give(town["A"], make_item(town.world, Gear("crowbar")), ["belt"])
    stay(town)
    assert carried_with(town["A"], "ration")


@pytest.mark.parametrize(("debts", "invests"), [([], True), ([Debt("Odda", 9_000)], False)])
def test_the_ai_saves_up_for_a_dead_hirelings_family_before_it_invests(debts, invests):
    town = village(A="soldier", coins=5_000)
    town.home.debts += debts
    assert any(isinstance(each, Invest) for each in stay(town)) is invests


def test_the_ai_replaces_the_dead():
    town = village(A="soldier")
    town.do("A", Leave())
    town.run(die(town["A"], None, "a pit"))
    town.come_home()
    stay(town)
    assert len(crows_of(town.world)) == 1 and [each.cause for each in town.home.chronicle] == ["a pit"]


@pytest.mark.parametrize("seed", range(3))
def test_many_stays_never_stall_and_everything_is_worded(seed):
    town = village(A="archer", B="alchemist", C="farmer", seed=seed, levels={"auction_house": 1, "stables": 1})
    world = town.world
    for outing in range(5):
        stay(town)
        for _ in range(3):
            stow(crows_of(world)[0], roll_find(world, "major" if outing % 2 else "minor"))
        if outing == 2:
            town.run(die(company(world)[-1], None, "a pit"))
        town.pass_days(3)
        town.come_home()
        for offer in offers(crows_of(world)[0]):
            assert label(offer.command, crows_of(world)[0]).text and (not offer.refusal or refusal_text(offer.refusal))
    assert all(tell(event, true_names(world)) for event in world.events)
    goods = sum(price_of(world.library, world.items[item]) for item in belongings(world))
    assert sum(world.get(TABLE, Ledger).goods.values()) == goods and world.single(Visit)


@pytest.mark.parametrize("stashed", [False, True])
def test_an_archer_who_lost_its_bow_leaves_with_one_to_hand(stashed):
    town = village(A="archer", coins=40)
    bow = town.item("A", "shortbow")
    town.do("A", Store(bow)) if stashed else destroy(town.world, bow)
    stay(town)
    assert town.item("A", "shortbow") in items_in(town["A"], "hands", "belt")
    assert town.world.exists(bow) == stashed and len(town.all("shortbow")) == 1


@pytest.mark.parametrize(
    ("background", "ammunition"), [("thief", "quiver_of_arrows"), ("archer", "case_of_crossbow_bolts")]
)
def test_ammunition_that_a_crow_cannot_shoot_is_left_at_home_and_not_bought_again(background, ammunition):
    town = village(A=background, coins=40)
    town.add(ammunition, "issued")
    town.do("A", Leave())
    town.come_home()
    stay(town)
    assert not carried_with(town["A"], ammunition)
