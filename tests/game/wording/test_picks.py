"""The choices of a square, a creature or an option: what they say, and which standing order answers them."""

import ast
from pathlib import Path

import systems
from components.decisions import PickEntity, PickOption, UseCard
from game.playing import Game
from game.preferences import Preferences
from game.wording import question
from game.wording.picks import REASONS
from tests.staging import beast, crow, stage

GRAB = PickOption(1, ("push", "shift"), 0, "grab")
LEGACY = PickOption(1, ("crow_daddy", "master_mentor"), 0, "which_legacy")


def order_for(choice, orders):
    return Game(stage("Ad", A=crow(), d=beast("wolf")).world, Preferences(orders=orders)).order(choice)


def test_the_rules_put_no_pick_that_has_no_words():
    nodes = [node for file in Path(*systems.__path__).rglob("*.py") for node in ast.walk(ast.parse(file.read_text()))]
    calls = [node for node in nodes if isinstance(node, ast.Call)]
    picks = [call for call in calls if getattr(call.func, "id", "") in ("PickEntity", "PickOption")]
    reasons = {pick.args[3].value for pick in picks if isinstance(pick.args[3], ast.Constant)}
    assert "miasma" in reasons and reasons <= REASONS.keys()


def test_a_pick_says_what_hangs_on_it_and_a_cards_goes_by_its_name():
    assert "cruelty" in question(PickEntity(1, (1, 2), 0, "miasma"), str).text
    assert question(PickEntity(1, (1, 2), 0, "Chain Lightning"), str).title == "Chain Lightning"


def test_a_standing_order_answers_its_own_question_and_no_other():
    orders = {GRAB.topic: "advised"}
    assert (order_for(GRAB, orders), order_for(LEGACY, orders)) == ("advised", "ask")


def test_always_using_a_card_does_not_choose_its_target():
    orders = {UseCard(1, (False, True), 1, "Spur", 0).topic: "always"}
    assert order_for(PickEntity(1, (1, 2), 0, "Spur"), orders) == "ask"


def test_an_order_for_a_whole_kind_holds_where_there_is_no_other():
    orders = {"PickOption": "advised", LEGACY.topic: "ask"}
    assert (order_for(GRAB, orders), order_for(LEGACY, orders)) == ("advised", "ask")
