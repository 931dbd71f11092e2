"""Casting through the window. The caster has Mind 2, so 2d10 gives tier 1 on 36 of 100, of which 3 are dooms."""

import pytest

from components.commands import UseAbility
from components.events import Attacked
from game.saves import list_saves
from game.ui.play.bar import on_the_bar
from game.ui.play.starting import resumed, standalone
from game.wording import label
from systems.commands import offers, trial_of
from systems.magic.risks import risks_of
from tests.game.ui.playing import Player, played
from tests.staging import T3
from tests.systems.magic.scenes import scene

FRIEND, NEAR_FOE, FAR_FOE = (1, 1), (2, 2), (4, 2)


def attacked(window):
    return [line for line in window.log if " attacks " in line and line.startswith("Beggar")]


def risks(fight, name):
    key = next(key for key, power in fight["A"].loadout.powers.items() if power.name == name)
    return risks_of(trial_of(fight["A"], UseAbility(key)))


def test_a_casting_risks_a_doom_or_a_sixth_of_its_other_failures_and_its_book_unless_it_crits():
    assert risks(scene("jaunt"), "Jaunt") == pytest.approx((0.03 + 0.33 / 6, 0.97 * 2 / 6))


def test_mastery_takes_the_chaos_roll_out_of_the_risk():
    assert risks(scene("jaunt", "conjuration_mastery"), "Jaunt").backlash == pytest.approx(0.03)


@pytest.mark.parametrize(
    ("spell", "square", "at_tier_1"),
    [("minor_healing", FRIEND, "Weak"), ("minor_ward", FRIEND, "No effect"), ("fire_lance", FAR_FOE, "Miss")],
)
def test_aiming_a_spell_shows_its_risks_and_what_tier_1_does(spell, square, at_tier_1):
    with played(scene(spell)) as window:
        window.click(spell.replace("_", " ").title())
        window.hover(window.at(square))
        assert window.top.commander.intent(square).stakes[0] == at_tier_1
        assert "risk of a backlash" in window.text and "32% that this spends the book" in window.text


def test_a_spell_that_needs_no_aim_shows_its_odds_on_its_button():
    with played(scene("jaunt")) as window:
        window.hover("Jaunt")
        assert "Tier 1, 36%: no effect" in window.text and "risk of a backlash" in window.text


def test_a_weapon_risks_no_backlash():
    with played(scene("jaunt", hands=["jaunt_book", "sword"])) as window:
        window.hover(window.at(NEAR_FOE))
        assert "Sword" in window.text and "backlash" not in window.text


def test_plain_clicks_on_two_foes_cast_a_spell_of_two_targets():
    with played(scene("spark")) as window:
        window.click_square(NEAR_FOE)
        window.click_square(FAR_FOE)
        assert attacked(window) == ["Beggar 1 attacks Commoner 1 and Commoner 2 with Spark."]


def test_it_goes_on_aiming_after_the_move_that_brings_it_in_range():
    with played(scene("spark", drawing="A.......d\n........e")) as window:
        window.click_square((8, 0))
        assert not attacked(window)
        window.click_square((8, 1))
        assert attacked(window) == ["Beggar attacks Commoner 1 and Commoner 2 with Spark."]


def test_a_lone_foe_takes_one_click():
    with played(scene("spark", drawing="BA..d")) as window:
        window.click_square((4, 0))
        assert attacked(window) == ["Beggar 1 attacks Commoner with Spark."]


def test_escape_forgets_the_targets_and_spends_nothing():
    fight = scene("spark")
    with played(fight) as window:
        window.click_square(NEAR_FOE)
        window.press("escape")
        assert not window.top.commander.picked and fight["A"].turn.actions == 1 and not fight.events(Attacked)


def test_a_line_of_5_is_aimed_at_any_square_that_it_would_cover():
    with played(scene("stream")) as window:
        window.click("Stream")
        assert window.top.commander.intent((7, 2)).refusal == "Out of range."
        window.click_square((6, 2))
        assert attacked(window) == ["Beggar 1 attacks Commoner 1 and Commoner 2 with Stream."]


def test_a_line_is_laid_to_miss_a_friend_if_it_can_be():
    with played(scene("stream", drawing=".....\nAB..d\n.....\n.....")) as window:
        window.click("Stream")
        assert "Catches Beggar 2" in [line.text for line in window.top.commander.intent((4, 1)).notes]
        assert "Catches Beggar 2" not in [line.text for line in window.top.commander.intent((2, 1)).notes]


def test_an_attack_spell_is_cast_from_its_card_like_any_other():
    with played(scene("thunder")) as window:
        window.click("Thunder Book")
        window.click("Thunder")
        assert "pushes" in window.top.commander.chosen.label.tip


@pytest.mark.parametrize("spell", ["jaunt", "minor_healing", "fire_lance"])
def test_a_spent_book_keeps_its_button_and_says_why(spell):
    fight = scene(spell)
    fight.world.items[fight.item("A", "spellbook")].dice_lost = 1
    with played(fight) as window:
        closed = {deed.label.text: deed.closed for deed in on_the_bar(window.top.commander)}
        assert closed[spell.replace("_", " ").title()] == "Its usage dice are spent."


def test_a_number_key_does_not_pick_a_square_and_a_save_keeps_the_question():
    fight = scene("jaunt")
    played(fight).__exit__()
    with Player(standalone(fight.world, "fight", "Jaunting"), hints=False) as window:
        window.settle()
        window.click("Jaunt")
        window.settle()
        window.press("1")
        assert (asked := window.top.choice).reason == "teleport"
        window.top.save_and_leave()
    with Player(resumed(list_saves()[0][0])[0], hints=False) as window:
        window.settle()
        assert window.top.choice == asked
        window.click_square((5, 4))
        assert "Beggar 1 teleports." in window.log and window.top.commander.actor.square == (5, 4)


def test_a_shape_is_chosen_with_its_figures_in_view():
    with played(scene("animal_form")) as window:
        window.click("Animal Form")
        window.settle()
        window.hover("Wolf")
        assert "Stamina 10, AD 0, speed 7" in window.text


def test_ending_a_spell_says_what_it_lies_on():
    fight = scene("light", belt=["knife"])
    fight.use("A", "Light", things=[fight.item("A", "weapon")], dice=[T3, 6])
    assert "End Light: Knife" in [label(offer.command, fight["A"]).text for offer in offers(fight["A"])]
