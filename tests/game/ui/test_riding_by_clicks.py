"""A rider's plain clicks. The horse fills 2 squares by 2, and a command costs its rider a maneuver."""

import pytest

from components.events import Attacked
from components.pets import Mount
from content.schema.effects import Effect
from content.vocabulary.core_steps import Zone
from game.ui.board import Route
from systems.effects.context import Context
from systems.snapshot import snapshot
from systems.zones import lay_zone
from tests.game.ui.playing import played
from tests.staging import crow, dummy
from tests.systems.pets.kennel import with_pets

FIELD = """
    ..........................
    .AP.....d................e
    ..........................
    ..........................
    .........................."""


def mounted(hands=("sword",)):
    fight = with_pets(FIELD, A=crow(hands=hands), P="riding_horse", d=dummy(), e=dummy())
    fight.do("A", Mount(fight["P"].id))
    return fight


def click(window, square):
    window.click_square(square)
    window.frames(8)


def test_a_click_on_a_square_commands_the_mount_and_rides_there():
    fight = mounted()
    with played(fight) as window:
        click(window, (6, 4))
        assert fight["A"].square == fight["P"].square == (5, 3)
        assert (fight["A"].turn.maneuvers, fight["A"].turn.actions) == (0, 1)


def test_the_ride_is_shown_like_a_walk_and_showing_it_changes_nothing():
    fight = mounted()
    with played(fight) as window:
        before, commander = snapshot(fight.world), window.top.commander
        window.hover(window.at((8, 1)))
        window.hover(window.at((6, 4)))
        assert "takes your maneuver" in window.text and commander.marks
        assert commander.movement == fight["P"].body.speed
        assert any(isinstance(each, Route) for each in commander.intent((6, 4)).overlays)
        assert snapshot(fight.world) == before


def test_a_click_on_a_far_foe_rides_up_and_strikes_from_the_saddle():
    fight = mounted()
    with played(fight) as window:
        heard = []
        window.top.game.session.listeners.append(heard.append)
        click(window, (8, 1))
        assert [event.who for event in heard if isinstance(event, Attacked)] == [fight["A"].id]
        assert fight["P"].square[0] == 6


def test_a_rider_with_only_its_action_can_ride_or_strike_but_not_both():
    fight = mounted()
    with played(fight) as window:
        fight["A"].turn.maneuvers = 0
        window.hover(window.at((6, 4)))
        assert "takes your action" in window.text
        assert window.top.commander.intent((8, 1)).refusal == "Out of reach this turn."


@pytest.mark.parametrize(("button", "reason"), [("End turn", "has had its turn"), ("Rein in", "End your turn")])
def test_a_mount_is_commanded_once_a_round(button, reason):
    with played(mounted()) as window:
        click(window, (6, 4))
        window.click(button)
        window.settle()
        assert reason in window.top.commander.intent((2, 2)).refusal


def test_a_ride_can_be_taken_back():
    fight = mounted()
    with played(fight) as window:
        click(window, (6, 4))
        window.press("u", "u")
        window.frames(8)
        rider = window.top.commander.actor
        assert (rider.id, rider.square, rider.turn.maneuvers) == (fight["A"].id, (2, 1), 1)


def test_a_charge_through_fire_warns_and_if_thought_better_of_leaves_the_mount_its_turn():
    fight = mounted()
    wall = fight["d"].board.mask_of([(5, y) for y in range(5)])
    fight.run(lay_zone(Zone("Fire", effects=(Effect("entered"),)), wall, Context(fight["d"])))
    with played(fight) as window:
        window.hover(window.at((8, 1)))
        assert "crosses a known danger" in window.text
        click(window, (8, 1))
        window.click("Think again")
        window.frames(8)
        assert window.top.commander.actor is fight["P"] and fight["P"].square == (2, 1)


def test_a_spell_of_two_targets_goes_on_being_aimed_after_the_ride():
    fight = mounted(["spark_book"])
    fight["d"].put(14, 1), fight["e"].put(14, 2)
    with played(fight) as window:
        click(window, (14, 1))
        assert window.top.commander.actor is fight["A"] and window.top.commander.picked == (fight["d"].id,)
