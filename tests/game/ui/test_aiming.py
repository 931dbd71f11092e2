"""Aiming areas and thrown things by hand. A friend is at (1, 1), the thrower at (1, 2), foes at (2, 2) and (4, 2)."""

import pytest

from game.ui.board import Caption, Ring
from game.ui.hud import forecast
from game.ui.play.bar import on_the_bar
from systems.conditions import inflict
from tests.game.ui.playing import played
from tests.staging import dummy, stage
from tests.systems.magic.scenes import scene


def holding(item):
    return played(scene("jaunt", hands=[item]))


def point(window, button, square):
    window.click(button, -1)
    window.hover(window.at(square))
    return window.top.commander.intent(square)


@pytest.mark.parametrize("name", ["Fire Bomb", "Boom Wand", "Healing Potion"])
def test_using_a_thing_and_hitting_with_it_are_not_two_buttons_of_one_name(name):
    with holding(name.lower().replace(" ", "_")) as window:
        assert [deed.label.text for deed in on_the_bar(window.top.commander) if name in deed.label.text] == [name]
        window.click("More")
        assert f"Swing {name}" in window.labels


def test_a_vial_is_thrown_from_its_card():
    with holding("acid_vial") as window:
        window.click("Acid Vial")
        window.click("Throw Acid Vial")
        window.click_square((4, 2))
        assert "Beggar 1 attacks Commoner 2 with Acid Vial." in window.log


@pytest.mark.parametrize(("item", "fate"), [("acid_vial", "uses it up"), ("knife", "lie where it falls")])
def test_a_throw_says_what_becomes_of_the_thing(item, fate):
    with holding(item) as window:
        point(window, "Throw", (4, 2))
        assert fate in window.text


def test_aiming_a_blow_at_a_friend_warns():
    with holding("knife") as window:
        point(window, "Throw", (1, 1))
        assert "Beggar 2 is on your side" in window.text


def test_a_cube_of_3_names_those_that_it_catches_and_says_what_it_does():
    with holding("fire_bomb") as window:
        point(window, "Fire Bomb", (3, 2))
        assert "Catches Commoner 1 and Commoner 2" in window.text and "resist with Agility" in window.text
        window.click_square((3, 2))
        assert "Beggar 1 uses Fire Bomb on Commoner 1 and Commoner 2." in window.log


def test_a_thrower_in_its_own_cube_is_not_called_an_ally():
    with holding("fire_bomb") as window:
        marks = point(window, "Fire Bomb", (2, 2)).overlays
        assert {each.at: each.text for each in marks if isinstance(each, Caption)} == {(1, 1): "Ally", (1, 2): "You"}


def test_a_lines_odds_are_against_the_one_pointed_at():
    fight = scene("stream")
    fight.run(inflict(fight["e"], "unconscious"))
    with played(fight) as window:
        assert point(window, "Stream", (4, 2)).odds.t3 == 1
        assert window.top.commander.intent((2, 2)).odds.t3 < 1


def test_an_aura_asks_for_no_target_and_marks_only_those_within_it():
    with played(stage(".A.d......e\n...........", A="undead_e", d=dummy(), e=dummy())) as window:
        intent = point(window, "Bite Frenzy", (9, 0))
        assert "spreads from you" in window.text
        marks = [*window.top.commander.marks, *intent.overlays]
        assert [each.at for each in marks if isinstance(each, Ring)] == [(3, 0)]


def test_a_walk_into_spilled_oil_warns():
    with holding("oil_flask") as window:
        window.click("Pour Oil")
        window.click_square((1, 3))
        window.hover(window.at((1, 3)))
        assert "crosses a known danger" in window.text
        window.hover(window.at((0, 2)))
        assert "crosses a known danger" not in window.text


def test_the_card_keeps_off_the_area_that_is_being_aimed(monkeypatch):
    cards, clearest = [], forecast._clearest
    monkeypatch.setattr(forecast, "_clearest", lambda *setting: cards.append(clearest(*setting)) or cards[-1])
    with holding("fire_bomb") as window:
        area, camera = point(window, "Fire Bomb", (4, 2)).area, window.top.stage.board.camera
        assert len(area) == 9
        assert not any(window.app.ui.px(cards[-1]).colliderect(camera.pixel(*at), [camera.size] * 2) for at in area)
