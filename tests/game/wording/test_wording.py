"""What prompts, chances and the log say."""

from typing import get_args

import pytest

from components import events
from components.commands import GiveOrder, Strike
from components.creature import Order
from components.decisions import UseCard
from components.delve_events import Glimpsed, Noticed, Sighted, Tossed
from content.loading import load_library
from game.chances import percent
from game.lab.intervals import rate
from game.wording import label, question, refusal_text, tell, true_names
from game.wording.rolls import damage_text
from systems.conditions import inflict
from systems.gathering import grants_of_item
from tests.staging import T3, beast, crow, stage


def test_a_prompt_says_what_the_card_does():
    guard = crow(traits=["interposing_arm"], hands=["shield"])
    fight = stage("ABd", A=guard, B=crow(), d=crow(hands=["sword"]))
    fight.attack("d", "B", dice=[T3])
    (choice,) = [each for each in fight.asked if isinstance(each, UseCard)]
    asked, card = question(choice, true_names(fight.world)), fight.world.library.traits["interposing_arm"]
    assert (asked.title, asked.text) == ("Use Interposing Arm?", f"On {fight['B'].body.name}. {card.text}")


def test_a_monsters_rider_is_told_by_the_feature_that_names_its_attack():
    knight = stage("Ad", A=crow(), d=beast("undead_g"))["d"]
    (text,) = {bound.source.text for bound in knight.hooks["hit"] if bound.effect.may}
    assert text.startswith("Begone can slide")


def test_an_option_of_the_rules_says_what_it_costs():
    asked = question(UseCard(1, (False, True), 1, "Land well", 0), str)
    assert asked.title == "Try to land well?" and "reaction" in asked.text


def test_an_unidentified_item_keeps_its_text_to_itself():
    fight = stage("Ad", A=crow(pack=["coin_purse"]), d=beast("wolf"))
    purse = fight.item("A", "coin_purse")
    assert [source.text[:9] for source, _ in grants_of_item(fight["A"], purse)] == ["Holds 500"]
    fight.world.items[purse].identified = False
    assert [source.text for source, _ in grants_of_item(fight["A"], purse)] == [""]


@pytest.mark.parametrize(
    ("chance", "text"),
    [(0, "0%"), (1 / 300, "<1%"), (0.005, "<1%"), (0.01, "1%"), (0.99, "99%"), (199 / 200, ">99%"), (1, "100%"),
     (1 - 1e-16, "100%"), (-1e-16, "0%")],
)  # fmt: skip
def test_only_the_certain_reads_as_certain(chance, text):
    assert percent(chance) == text


def test_a_rate_does_not_round_its_one_exception_away():
    assert str(rate(1, 100_000)).startswith("<0.01% (")
    assert str(rate(99_999, 100_000)).startswith(">99.99% (")


@pytest.mark.parametrize(
    ("event", "line"),
    [
        (Sighted(1, (1, 2), "asleep"), "In sight: Wolf 1 and 2, asleep."),
        (Noticed(0, ("Chest", "Torch", "Torch")), "In sight: Chest and Torch (2)."),
        (Glimpsed(1, ("Rat", "Rat")), "Through the gap: Rat (2)."),
        (Tossed(1, "Torch", (0, 0)), "Wolf 1 tosses the Torch, and it lands with a clatter."),
    ],
)
def test_what_comes_into_view_is_listed_by_name(event, line):
    assert tell(event, "Wolf {}".format).text == line


def test_a_blow_at_a_sleeper_says_why_it_cannot_miss():
    fight = stage("Ad", A=crow(hands=["mace"]), d=beast("undead_b"))
    fight.run(inflict(fight["d"], "unconscious"))
    fight.attack("A", "d", dice=[(2, 3)])
    names = true_names(fight.world)
    rolled = tell(fight.events(events.Tested)[0], names)
    assert rolled.text.endswith("tier 3 (target unconscious).")
    assert "Target unconscious: always tier 3" in rolled.detail
    assert tell(fight.events(events.ConditionEnded)[0], names).text.endswith(" wakes.")


def test_a_weapon_says_what_adds_to_its_damage():
    assert damage_text(load_library().item("mace").attacks[0]) == "3 or 6 damage + Strength"


def test_each_order_says_what_it_does():
    actor = stage("Ad", A=crow(), d=beast("wolf"))["A"]
    assert len({label(GiveOrder(order), actor).tip for order in get_args(Order)}) == len(get_args(Order))


def test_an_attack_on_a_stat_block_has_its_weapons_icon():
    warrior = stage("Ad", A=crow(), d=beast("sword_warrior_4"))["d"]
    (key,) = (key for key, attack in warrior.loadout.attacks.items() if attack.name == "Sword")
    assert label(Strike(key), warrior).icon == load_library().item("sword").icon


def test_the_gear_that_an_approach_needs_is_listed_in_plain_words():
    assert refusal_text("needs_crowbar_or_shovel_or_miners_pick") == "Needs one of: crowbar, shovel, miner's pick."
    assert refusal_text("needs_merchants_scales") == "Needs merchant's scales."


def test_one_who_cannot_move_is_told_of_a_grab_as_well_as_of_wounds():
    assert "grabbed" in refusal_text("no_speed")
