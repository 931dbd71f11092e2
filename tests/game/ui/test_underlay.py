import pygame
import pytest

from game.ui.kit import Message
from tests.game.ui.driver import Driver
from tests.game.ui.test_dissolve import BLUE, Wash, next_colour

DIM_BLUE = pytest.approx((0, 0, 200 * 122 / 255), abs=1)


def over_a_slow_screen(window):
    window.app.push(Wash(BLUE, frames_to_finish=8))
    window.app.tick(1 / 60)
    window.app.push(Message("Mind", "The step."))


def test_a_screen_that_is_finished_beneath_a_dialog_is_always_dimmed_just_once():
    with Driver(Wash(BLUE), flicker=True) as window:
        over_a_slow_screen(window)
        colours = [next_colour(window) for _ in range(40)]
        assert all(each == DIM_BLUE or each == pytest.approx((0, 120, 0), abs=1) for each in colours)
        assert colours[-1] == DIM_BLUE


@pytest.mark.parametrize("frames", [3, 4])
def test_the_dialog_answers_meanwhile(frames):
    with Driver(Wash(BLUE), flicker=True) as window:
        over_a_slow_screen(window)
        for _ in range(frames):
            window.app.tick(1 / 60)
        at = next(spot.rect.center for spot in window.app.ui.spots if spot.label == "Close")
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            window.post(kind, pos=at, button=pygame.BUTTON_LEFT)
        window.app.tick(1 / 60)
        assert not window.top.modal
