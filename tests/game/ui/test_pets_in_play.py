"""Commanding and riding through the window. A horse is large, so it fills 2 squares by 2."""

import pygame
import pytest

from components.travel import Meeting
from systems.travel.meetings import open_meeting
from tests.game.ui.campaign.campaigning import in_a_village
from tests.game.ui.playing import played
from tests.staging import crow, dummy
from tests.systems.pets.kennel import with_pets

FIELD = """
    ..............
    .AP..........d
    ..............
    ..............
    .............."""


def field():
    return with_pets(FIELD, A=crow(hands=["sword"]), P="riding_horse", d=dummy())


def test_a_pets_menu_opens_with_command_and_mount():
    fight = field()
    with played(fight) as window:
        window.click(window.at((3, 2)), button=pygame.BUTTON_RIGHT)
        window.press("2")
        window.settle()
        assert fight["A"].ties.saddle == fight["P"].id
        window.click(window.at((3, 2)), button=pygame.BUTTON_RIGHT)
        assert {"Command Riding Horse", "Dismount"} <= set(window.labels)


def test_an_owner_is_not_done_while_its_pet_acts():
    fight = field()
    with played(fight) as window:
        window.click("Command")
        window.settle()
        assert "End its turn to go back to Beggar" in window.text
        assert not window.scene.token(fight["A"].id).acted
        window.press("space")
        window.settle()
        assert window.top.commander.actor is fight["A"] and fight["A"].turn.actions == 1


@pytest.mark.parametrize(
    ("clicked", "corner"), [((4, 1), (3, 1)), ((2, 3), (2, 2)), ((2, 0), (2, 0)), ((6, 4), (5, 3))]
)
def test_a_big_creature_goes_just_far_enough_to_cover_the_square_clicked(clicked, corner):
    fight = field()
    with played(fight) as window:
        window.click("Command")
        window.settle()
        window.click_square(clicked)
        assert fight["P"].square == corner


@pytest.mark.parametrize(("clicked", "corner"), [((4, 1), (3, 1)), ((3, 3), (2, 2)), ((4, 3), (3, 2))])
def test_a_big_creature_shifts_onto_the_square_clicked(clicked, corner):
    fight = field()
    with played(fight) as window:
        window.click("Command")
        window.settle()
        window.click("Shift")
        window.click_square(clicked)
        assert fight["P"].square == corner


def test_taming_shows_its_odds_and_says_when_it_fails():
    """With Mind 0, 2d10 gives 17 or more on 10 of 100, and 12 to 16 on 35."""
    with in_a_village("soldier", seed=3) as window:
        window.do("Set out")
        window.stage(lambda world: open_meeting(world, Meeting("animals", "friendly", ["wolf"])))
        assert "10% that it is yours, 35% that it follows" in window.text
        window.do("Try to tame it")
        assert "The Wolf shies from Crow 1, and stays wild." in [
            beat.cue.text for beat in window.hub.game.witness.beats
        ]
