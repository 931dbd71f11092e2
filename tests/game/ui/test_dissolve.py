import pygame
import pytest

from components.site import Level
from game.ui.kit import Screen
from game.ui.kit.dissolve import SECONDS
from maps.terrain import Terrain
from tests.game.ui.campaign.campaigning import in_a_village
from tests.game.ui.driver import Driver

RED, BLUE = (200, 0, 0), (0, 0, 200)


class Wash(Screen):
    def __init__(self, colour, frames_to_finish=0):
        self.colour, self.frames_to_finish = colour, frames_to_finish
        self.drawings = self.clicks = 0

    def draw(self, ui):
        self.drawings += 1
        ui.unfinished = self.drawings <= self.frames_to_finish
        ui.fill(ui.box, (0, 255, 0) if ui.unfinished else self.colour)
        ui.spot(ui.box, "Wash", click=lambda: setattr(self, "clicks", self.clicks + 1))


def dissolve_into(window, screen):
    window.app.dissolve()
    window.app.push(screen)


def next_colour(window):
    window.app.tick(1 / 60)
    return tuple(window.app.window.get_surface().get_at((9, 9)))[:3]


@pytest.mark.parametrize("speed", [0, 100])
def test_the_next_screen_is_not_seen_until_it_is_finished(speed):
    with Driver(Wash(RED), flicker=True, animation_speed=speed) as window:
        dissolve_into(window, Wash(BLUE, frames_to_finish=5))
        colours = [next_colour(window) for _ in range(30)]
        assert not any(green for _, green, _ in colours)
        assert colours[-1] == BLUE
        assert (set(colours) == {RED, BLUE}) == (not speed)


def test_a_fade_is_even_and_takes_no_drawing_and_a_click_waits_for_its_end():
    with Driver(Wash(RED), flicker=True, animation_speed=100) as window:
        dissolve_into(window, blue := Wash(BLUE))
        while not next_colour(window)[2]:
            pass
        window._move((9, 9))
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            window.post(kind, pos=(9, 9), button=pygame.BUTTON_LEFT)
        blues = [next_colour(window)[2] for _ in range(2, 10)]
        assert blues == pytest.approx([200 * frame / 60 / SECONDS for frame in range(2, 10)], abs=8)
        assert (blue.drawings, blue.clicks) == (1, 0)
        window.frames(5)
        assert blue.clicks == 1


def test_a_battlefield_that_is_still_there_is_not_dissolved_into_again():
    with in_a_village() as window:
        window.stage(lambda world: world.create(Level(0, Terrain(rows=("....",) * 4))) and None)
        window.app.paced = True
        window.find("Restock").click()
        assert not window.app.dissolving


def test_the_next_screen_of_a_large_window_is_painted_whole_though_in_bands(monkeypatch):
    monkeypatch.setattr("game.ui.kit.pane.BAND", 1280 * 100)
    with Driver(Wash(RED), flicker=True, animation_speed=100) as window:
        dissolve_into(window, Wash(BLUE))
        window.until(lambda: not window.app.dissolving)
        assert window.pixels() == bytes(BLUE) * 1280 * 720
