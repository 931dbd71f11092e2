import pytest

from components.advancement import BuyTrait, RaiseCharacteristic, TakeBonus
from content.loading import load_library
from systems.advancement.builds import build_up
from systems.advancement.experience import bonuses_due, claim_loot, experience_of, gain_xp, raises_due, spendable_xp
from systems.creation.crows import make_crow
from systems.engine import new_world
from tests.staging import crow
from tests.villages import camp, village


def veteran(txp, **body):
    town = village(A=crow(**body))
    gain_xp(town["A"], txp)
    town.sleep()
    return town


@pytest.mark.parametrize(
    ("txp", "bonuses", "raises"),
    [(99, 0, 0), (100, 1, 0), (1250, 3, 0), (5000, 6, 1), (15000, 7, 2), (30000, 9, 3), (59999, 9, 3), (90000, 11, 5)],
)
def test_txp_earns_bonuses(txp, bonuses, raises):
    hero = veteran(txp)["A"]
    assert (bonuses_due(hero), raises_due(hero)) == (bonuses, raises)


def test_xp_waits_for_a_rest():
    town = village()
    gain_xp(town["A"], 500)
    assert town.refusal("A", BuyTrait("cram")) == "too_little_xp" and town.refusal("A", TakeBonus(2)) == "no_bonus_due"
    town.sleep()
    town.do("A", BuyTrait("cram"))
    assert spendable_xp(town["A"]) == 0 and experience_of(town["A"]).txp == 500


def test_a_crow_waking_in_a_camp_is_asked_to_spend_new_xp():
    party = camp("A")
    gain_xp(party["A"], 100)
    party.rest(answers={})
    assert [type(each).__name__ for each in party.asked] == ["Act", "Act"]


def test_traits_are_bought_along_links_in_either_direction():
    town = veteran(9000, traits=["leftovers"])
    assert (
        town.refusal("A", BuyTrait("bard")) == "trait_unlinked"
        and town.refusal("A", BuyTrait("leftovers")) == "trait_owned"
    )
    town.do("A", BuyTrait("kitchen_alchemy"))
    assert spendable_xp(town["A"]) == 7500


def test_the_three_kinds_of_bonus_and_the_cap_on_uses():
    town = veteran(1250)
    assert town.refusal("A", TakeBonus(0, ("bow",) * 3)) == "expertise_at_cap"
    town.do("A", TakeBonus(0, ("bow", "bow", "search")))
    town.do("A", TakeBonus(1), answers={"PickOption": "search"})
    town.do("A", TakeBonus(2))
    assert town["A"].training.expertises == {"bow": 2, "search": 2} and town["A"].health.stamina == 33
    assert town.refusal("A", TakeBonus(2)) == "no_bonus_due"


def test_characteristics_stop_at_four_and_then_stamina_grows():
    town = veteran(15000, agility=4, mind=3, strength=4)
    assert town.refusal("A", RaiseCharacteristic("agility")) == "characteristic_at_cap"
    town.do("A", RaiseCharacteristic("mind"))
    town.do("A", RaiseCharacteristic("mind"))
    assert (town["A"].loadout.mind, town["A"].loadout.stamina) == (4, 32)


def test_only_found_things_earn_xp_once_and_shared():
    town = village(B=crow(), H="commoner")
    items = [town.add("gem", origin, value=100) for origin in ("found", "bought", "crafted", "gift", "issued")]
    items.append(town.add("blood_concoction", "found"))
    for _ in range(2):
        claim_loot(town.world, items, [town["A"], town["B"]])
    assert [experience_of(town[letter]).txp for letter in "ABH"] == [300, 300, 0]


@pytest.mark.parametrize("txp", [500, 30000])
def test_every_background_gets_a_legal_build(txp):
    world = new_world(library := load_library(), 1)
    for background in list(library.backgrounds)[:: 1 if txp < 1000 else 6]:
        build_up(hero := make_crow(world, background), txp)
        cards = [library.traits[id] for id in hero.body.traits]
        assert all(c.row == 1 or set(c.links) & set(hero.body.traits[:i]) for i, c in enumerate(cards) if i)
        assert txp - 2000 < sum(card.cost for card in cards[1:]) <= txp and not bonuses_due(hero) + raises_due(hero)
        assert max(hero.training.expertises.values()) <= (2 if txp < 1000 else 4)
