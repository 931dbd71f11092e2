import pytest

from components.commands import DrawFromPack, Drop, MoveItem, PickUp, Wear, Wield
from content.schema.basics import Gear
from systems.inventory.carrying import destroy, give, lay, refresh
from systems.inventory.items import make_item
from systems.inventory.money import add_coins, coins_of, take_coins
from systems.inventory.slots import held, place_of
from tests.staging import crow, stage


def filled(slots):
    return [len(stack) for stack in slots if stack]


@pytest.mark.parametrize(
    ("pack", "stacks"),
    [
        (["ration"] * 7, [6, 1]),
        (["healing_potion", "speed_potion"], [2]),
        (["torch", "lantern"], [1, 1]),
        (["heavy_armor"], [1, 1, 1, 1]),
    ],
)
def test_stacks_hold_one_kind_up_to_its_limit(pack, stacks):
    assert filled(stage("A", A=crow(pack=pack))["A"].inventory.pack) == stacks


def test_whatever_enters_or_leaves_a_backpack_the_loadout_is_what_a_refresh_would_make_it():
    def is_fresh():
        before = bearer.loadout
        refresh(bearer)
        return (before.hooks, before.attacks, before.powers) == (
            bearer.hooks,
            bearer.loadout.attacks,
            bearer.loadout.powers,
        )

    fight = stage("A", fight=False, A=crow())
    bearer = fight["A"]
    for id in fight.world.library.items:
        give(bearer, item := make_item(fight.world, Gear(id)), ["pack"])
        assert is_fresh(), id
        destroy(fight.world, item)
        assert is_fresh(), id


def test_a_hand_never_stacks():
    assert filled(stage("A", A=crow(hands=["knife", "knife"]))["A"].inventory.hands) == [1, 1]


def test_a_long_item_needs_slots_in_a_row():
    fight = stage("A", fight=False, A=crow(belt=["rope", "pot", "chain"]))
    fight["A"].inventory.belt[1].clear()
    assert not give(fight["A"], make_item(fight.world, Gear("pike")), ["belt"])


@pytest.mark.parametrize(("face", "drawn"), [(2, False), (3, True)])
def test_the_pack_draw_must_roll_the_slots_number(face, drawn):
    fight = stage("A", A=crow(hands=["maul"], pack=["rope", "pot", "sword"]))
    sword, maul = fight.item("A", "sword"), fight.item("A", "maul")
    fight.do("A", DrawFromPack(sword), dice=[face])
    assert (held(fight["A"]), place_of(fight["A"], maul)[0]) == (([sword], "pack") if drawn else ([maul], "hands"))


def test_one_maneuver_rearranges_hands_and_belt():
    fight = stage("A", A=crow(hands=["shortbow"], belt=["sword", "shield"]))
    fight.do("A", Wield((fight.item("A", "sword"), fight.item("A", "shield"))))
    assert (fight.ad("A"), place_of(fight["A"], fight.item("A", "shortbow")), fight["A"].turn.actions) == (
        9,
        ("belt", 0),
        1,
    )


def test_in_rounds_picking_up_needs_a_free_hand_and_dropping_is_free():
    fight = stage("A.", A=crow(hands=["maul"]))
    lay(fight.world, gem := make_item(fight.world, Gear("gem")), 0, (1, 0))
    assert fight.refusal("A", PickUp(gem)) == "hands_full"
    fight.do("A", Drop((fight.item("A", "maul"),)))
    fight.do("A", PickUp(gem))
    assert (held(fight["A"]), fight["A"].turn.actions) == ([gem], 1)


def test_armor_stays_on_in_rounds():
    fight = stage("A", A=crow(wears=["light_armor"]))
    suit = fight.item("A", "light_armor")
    assert all(fight.refusal("A", command) for command in (Wear(suit), Drop((suit,)), DrawFromPack(suit)))


@pytest.mark.parametrize("in_rounds", [True, False])
def test_armor_is_put_on_only_outside_rounds(in_rounds):
    fight = stage("A", fight=in_rounds, A=crow(pack=["light_armor"]))
    assert bool(fight.refusal("A", Wear(fight.item("A", "light_armor")))) == in_rounds


def test_an_item_moved_onto_another_trades_places_with_it():
    fight = stage("A", fight=False, A=crow(hands=["sword"], pack=["rope"], wears=["light_armor"]))
    rope, sword, suit = (fight.item("A", id) for id in ("rope", "sword", "light_armor"))
    fight.do("A", MoveItem(rope, "hands", 0))
    fight.do("A", MoveItem(suit, "pack", 8))
    assert [place_of(fight["A"], item) for item in (rope, sword, suit)] == [("hands", 0), ("pack", 0), ("pack", 8)]
    assert fight.ad("A") == 5


def test_coins_fill_a_purse_and_then_slots_of_250():
    purse = stage("A", A=crow(pack=["coin_purse"]))["A"]
    assert add_coins(purse, 500 + 13 * 250 + 7) == 7
    assert (take_coins(purse, 13 * 250), coins_of(purse), filled(purse.inventory.pack)) == (13 * 250, 500, [1])
