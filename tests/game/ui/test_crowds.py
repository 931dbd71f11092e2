"""The window with more creatures than it has room for."""

from collections import Counter

import pytest

from game.scenario import scenario_from
from game.ui import theme
from game.ui.board import Board
from game.ui.board.camera import Camera
from game.ui.hud.stage import MOST_PORTRAITS
from game.ui.kit import Sketch
from game.ui.kit.pane import Pane
from game.ui.play.starting import fight_screen
from game.ui.ref.shade import Lines, Shade
from game.ui.replay import Replay
from maps.board import board_for
from tests.game.ui.driver import Driver
from tests.game.ui.sketching import flaws, painted


@pytest.fixture
def window():
    with Driver() as window:
        game = window.app.push(
            fight_screen(scenario_from(None, "20 soldier", "20 undead_a", map="field"), 1, True)
        ).game
        while len(game.witness.beats) < 200 and game.go_on():
            pass
        window.app.replace(window.top, Replay("", game.witness.beats)).seek(0)
        window.frames()
        yield window


def test_the_party_strip_shows_a_dozen_and_leads_to_all(window):
    def strip():
        return [spot for spot in window.app.ui.spots if spot.label.startswith("Soldier") and spot.rect.x > 950]

    met = set()
    for end in (0, -1, -1, -1):
        assert len(strip()) == MOST_PORTRAITS
        met |= {spot.label for spot in strip()}
        window.click(strip()[end].rect.center)
    assert len(met) == 20


def test_the_view_holds_still_while_a_fight_is_scrubbed_and_then_finds_the_fighter(window):
    camera, beats = window.top.stage.board.camera, window.top.playback.beats
    camera.resize(200)
    window.frames()
    before = camera.centre
    for index in range(10, len(beats), 10):
        window.top.scrub(index)
        window.frames()
        assert camera.centre == before
    window.frames(30)
    scene = window.top.playback.scene
    fighter = scene.token(scene.active)
    assert camera.centre != before and camera.view.collidepoint(camera.middle((fighter.x, fighter.y)))


def test_from_afar_every_token_is_drawn_on_its_square(window):
    board, sketch, scene = Board(), Sketch((800, 800)), window.top.playback.scene
    board.camera.view, board.camera.size, board.camera.centre = sketch.clip, 10, (20, 20)
    board.paint(sketch, scene, (), {}, 0)
    figures = [picture.get_rect(topleft=corner) for picture, corner in sketch.touches[-1].arguments[0]]
    assert Counter(board.camera.square(each.center) for each in figures) == Counter((t.x, t.y) for t in scene.tokens)


def test_shades_and_lines_are_whole_where_a_small_patch_is_repainted(window):
    board, camera = board_for(window.top.playback.scene.terrain), Camera()
    camera.size, camera.centre = 23, (-0.4, -0.3)
    chequers = sum(board.mask(x, y) for x in range(9) for y in range(9) if (x + y // 2) % 3)
    overlays = Shade(board, chequers, theme.GOOD, 90), Lines([(0.5, 7.9, 8.2, 0.1), (3, 0, 3, 9)], theme.STEEL)
    pane = Pane(painted([], (220, 220)))
    for step in range(40):
        sketch = Sketch(pane.surface.size)
        for overlay in overlays:
            overlay.draw(sketch, camera)
        sketch.disc((step * 37 % 220, step * 53 % 220), 6, theme.WHITE)
        pane.show(sketch.touches)
        assert flaws(pane) == 0
    assert pane.surface.get_at(camera.middle((1, 0))).g > pane.surface.get_at(camera.middle((0, 0))).g + 30
