"""The window is not cleared between frames, and much of a picture is copied from the last. Neither may show."""

import numpy as np
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.ref import RefPaint
from game.ref.danger import Meter
from game.ui import theme
from game.ui.board import Board
from game.ui.board.mosaic import mosaic_of
from game.ui.kit import paint
from game.ui.kit.copying import Clipping
from game.ui.kit.plates import draw_plate
from game.ui.ref.screen import TableScreen
from game.ui.title import Title
from tests.game.ref.tables import sitting_for
from tests.game.ui.campaign.campaigning import in_a_village
from tests.game.ui.driver import Driver
from tests.game.ui.test_delving import delving

PINK = (255, 0, 255)
AWKWARD_SIZES = [(1281, 723), (1777, 1003), (2111, 1190)]  # at which panels are rounded apart
rects = st.builds(pygame.Rect, st.integers(-20, 700), st.integers(-5, 30), st.integers(0, 800), st.integers(0, 40))


def pink(size):
    surface = pygame.Surface(size, depth=32)
    surface.fill(PINK)
    return surface


def pixels(surface):
    return pygame.surfarray.array3d(surface).astype(int)


def assert_nothing_shows_through(window):
    for app in (window.app, *window.app.others):
        pictures = []
        window.frames(3, seconds=0)
        for colour in (PINK, (0, 255, 0)):
            app.window.get_surface().fill(colour)
            window.frames(seconds=0)
            pictures.append(window.pixels(app))
        assert pictures[0] == pictures[1]


@pytest.fixture
def table(monkeypatch):
    monkeypatch.setattr(Meter, "update", lambda *_: None)
    with Driver(TableScreen(sitting_for())) as window:
        yield window


@pytest.mark.parametrize("size", AWKWARD_SIZES)
def test_the_title_a_party_and_a_delve_paint_every_pixel(size):
    with Driver(Title(), size=size) as window:
        assert_nothing_shows_through(window)
        window.click("Delve")
        assert_nothing_shows_through(window)
    with delving() as window:
        window.resize(size)
        assert_nothing_shows_through(window)


@pytest.mark.parametrize("size", AWKWARD_SIZES)
def test_the_table_and_the_players_window_paint_every_pixel(table, size):
    table.click("Players")
    table.app.others[0].window.size = size
    table.resize(size)
    assert_nothing_shows_through(table)


def test_a_campaign_paints_every_pixel_of_every_page():
    with in_a_village() as window:
        window.resize(AWKWARD_SIZES[1])
        for page in ("Blacksmith", "Stash", "Activities", "Map", "Errands", "Journal", "Chronicle", "Sheet and traits"):
            window.click(page)
            assert_nothing_shows_through(window)
            window.click("Back")
        assert_nothing_shows_through(window)


def test_ground_that_has_been_at_rest_shows_each_change_at_once(table):
    def picture(board, centre):
        surface = window if board is kept else pink(window.size)
        surface.fill(PINK)
        board.camera.view, board.camera.size, board.camera.centre = surface.get_rect(), 70, centre
        board.paint(surface, table.top.scene, (), {}, 0)
        return pygame.image.tobytes(surface, "RGB")

    kept, seen, window = Board(), set(), pink((900, 500))
    mosaic_of(window).make_room(window.size)
    for centre, square in (((4, 2), (2, 2)), ((4, 2), (3, 1)), ((4.3, 2), (3, 1)), ((4.3, 2), (4, 2))):
        table.top.rule(RefPaint((square,), "~"))
        table.frames()
        [same] = {picture(kept, centre) for _ in range(4)} | {picture(Board(), centre)}
        seen.add(same)
    assert len(seen) == 4


@pytest.mark.parametrize("depth", [16, 32])
def test_after_a_zoom_the_old_ground_stands_in_where_the_new_will_be(table, depth):
    board, surface = Board(), pygame.Surface((900, 500), depth=depth)
    board.camera.view, board.camera.size, board.camera.centre = surface.get_rect(), 100, (4, 2)
    board.paint(surface, table.top.scene, (), {}, 0)
    board.camera.zoom(2)
    pictures = []
    for deadline in (0, 0, 0, float("inf")):
        surface.fill(PINK)
        board.paint(surface, table.top.scene, (), {}, 0, deadline)
        pictures.append(pixels(surface))
    *early, last = pictures
    assert all(0 < np.abs(each - last).mean() < 4 for each in early)


@given(st.lists(rects, max_size=5), rects)
def test_clearing_blackens_all_within_the_clip_but_what_is_covered(covered, clip):
    surface, expected = pink((900, 40)), pink((900, 40))
    surface.set_clip(clip)
    paint.clear_around(surface, covered)
    expected.fill(theme.BLACK, surface.get_clip())
    for rect in covered:
        expected.fill(PINK, rect.clip(expected.get_rect()))
    assert (pixels(surface) == pixels(expected)).all()


@given(rects)
def test_a_clipping_puts_back_what_it_took_and_nothing_else(rect):
    source, target, expected, clipping = pink((900, 40)), pink((900, 40)), pink((900, 40)), Clipping()
    pygame.surfarray.blit_array(source, np.random.default_rng(1).integers(0, 1 << 24, source.size))
    place = rect.clip(source.get_rect())
    clipping.take(source, place)
    clipping.put_back(target)
    expected.blit(source, place, place)
    assert (pixels(target) == pixels(expected)).all()


@pytest.mark.parametrize("finish", [theme.FRAME, theme.PANEL, theme.PRIMARY])
@pytest.mark.parametrize("left", [0, 5, 29])
def test_a_large_plate_looks_as_a_small_one_would_but_for_its_grain(finish, left, monkeypatch):
    def plate():
        surface = pink((1300, 220))
        draw_plate(surface, pygame.Rect(left, 3, 1234, 201), finish, 2.52)
        return pixels(surface)

    in_strips = plate()
    monkeypatch.setattr("game.ui.kit.plates.LARGE", 10**9)
    assert 0 < np.abs(in_strips - plate()).max() < 8
