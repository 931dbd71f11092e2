"""A frame paints only where it differs from the last. That must never show."""

import numpy as np
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from components.ref import RefPaint
from game.ref.danger import Meter
from game.ui import theme
from game.ui.board import Board
from game.ui.kit import Sketch, paint
from game.ui.kit.pane import Pane
from game.ui.kit.plates import draw_plate
from game.ui.ref.screen import TableScreen
from game.ui.settings import Settings
from game.ui.title import Title
from tests.game.ref.tables import sitting_for
from tests.game.ui.campaign.campaigning import in_a_village
from tests.game.ui.driver import Driver
from tests.game.ui.sketching import flaws, painted, pixels
from tests.game.ui.test_delving import delving

PINK = (255, 0, 255)
SIZE = (640, 260)  # large enough for a touch to be cut round what hides it
AWKWARD_SIZES = [(1281, 723), (1777, 1003), (2111, 1190)]  # at which panels are rounded apart
NOISE = pygame.Surface((601, 230), depth=32)
pygame.surfarray.blit_array(NOISE, np.random.default_rng(1).integers(0, 1 << 24, NOISE.size))
FEW = [(Sketch.fill, pygame.Rect(x, x // 3, 70, 50), theme.WHITE, 90) for x in (30, 200, 410)]

corners = st.tuples(st.integers(-20, 650), st.integers(-20, 270))
points = st.tuples(st.floats(-20, 650), st.floats(-20, 270))
rects = st.builds(pygame.Rect, corners, st.tuples(st.integers(0, 700), st.integers(0, 300)))
colours = st.sampled_from([theme.GOLD, theme.STEEL, theme.BLOOD])
glows = st.builds(paint.glow, st.sampled_from([9, 80]), colours)
finishes = st.sampled_from([theme.FRAME, theme.PANEL, theme.PRIMARY, theme.TIP])
widths = st.integers(1, 9)
calls = st.one_of(
    st.tuples(st.just(draw), *arguments)
    for draw, *arguments in (
        (Sketch.blit, st.just(NOISE), corners, st.booleans()),
        (Sketch.lay, st.just(NOISE), corners),
        (Sketch.stamp, glows, points),
        (Sketch.scatter, st.lists(st.tuples(glows, corners), max_size=3)),
        (Sketch.fill, rects, colours, st.sampled_from([90, 255])),
        (Sketch.blend, rects, colours, st.sampled_from([pygame.BLEND_RGB_ADD, pygame.BLEND_RGB_MULT])),
        (Sketch.outline, rects, colours, widths, widths),
        (Sketch.line, points, points, colours, widths, st.booleans()),
        (Sketch.disc, points, st.floats(0, 30), colours),
        (Sketch.polygon, st.lists(points, min_size=3, max_size=4), colours),
        (draw_plate, rects, finishes, st.just(1.5)),
    )
)


def sketch_of(calls):
    sketch = Sketch(SIZE)
    for draw, *arguments in calls:
        draw(sketch, *arguments)
    return sketch


def blank_pane(size=SIZE):
    return Pane(pygame.Surface(size, depth=32))


@given(st.lists(calls, min_size=2, max_size=8), st.data())
def test_touches_that_come_go_repeat_and_change_their_order_leave_no_trace(stock, data):
    pane = blank_pane()
    for _ in range(4):
        at = data.draw(st.integers(0, len(stock)))
        stock[at : at + data.draw(st.integers(0, 2))] = data.draw(
            st.lists(st.sampled_from([*stock[:3], *FEW]), max_size=2)
        )
        pane.show(sketch_of(stock).touches)
        assert flaws(pane) == 0


def test_only_what_differs_is_painted():
    pane, ground = blank_pane(), (Sketch.fill, pygame.Rect((0, 0), SIZE), theme.STEEL)
    assert pane.show(sketch_of([ground, *FEW]).touches)
    pane.surface.fill(PINK)
    assert not pane.show(sketch_of([ground, *FEW]).touches)
    assert pane.show(sketch_of([ground, *FEW[1:]]).touches)
    repainted = pygame.mask.from_threshold(pane.surface, theme.STEEL, (1, 1, 1))
    [place] = repainted.get_bounding_rects()
    assert place.contains(FEW[0][1]) and FEW[0][1].inflate(32, 0).contains(place)


@pytest.mark.parametrize("upheaval", [pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED])
def test_a_window_that_may_have_lost_its_picture_is_painted_anew(upheaval):
    with Driver(Title(), Settings()) as window:
        before = window.pixels()
        window.app.window.get_surface().fill(PINK)
        window.post(upheaval)
        window.frames()
        assert window.pixels() == before


def roam(window):
    width, height = window.app.window.size
    for step in range(1, 8):
        window.hover((width * step // 8, height * (step * 3 % 8) // 8 + 20))
    for app in (window.app, *window.app.others):
        assert flaws(app.display.pane) == 0


@pytest.fixture
def table(monkeypatch):
    monkeypatch.setattr(Meter, "update", lambda *_: None)
    with Driver(TableScreen(sitting_for())) as window:
        yield window


@pytest.mark.parametrize("size", AWKWARD_SIZES)
def test_the_mouse_leaves_no_trace_on_the_title_a_party_a_delve_or_a_dialog(size):
    with Driver(Title(), size=size) as window:
        roam(window)
        window.click("Delve")
        roam(window)
    with delving() as window:
        window.resize(size)
        roam(window)
        window.press("i")
        roam(window)


def test_nor_on_the_table_and_the_players_window(table):
    table.click("Players")
    table.app.others[0].window.size = AWKWARD_SIZES[1]
    table.resize(AWKWARD_SIZES[1])
    roam(table)
    table.fill("Search", "wolf")
    roam(table)


def test_nor_on_any_page_of_a_campaign():
    with in_a_village() as window:
        window.resize(AWKWARD_SIZES[0])
        for page in ("Blacksmith", "Stash", "Activities", "Map", "Errands", "Journal", "Chronicle", "Sheet and traits"):
            window.click(page)
            roam(window)
            window.click("Back")
        roam(window)


def test_ground_that_has_been_at_rest_shows_each_change_at_once(table):
    def picture(board, pane, centre):
        sketch = Sketch(pane.surface.size)
        board.camera.view, board.camera.size, board.camera.centre = sketch.clip, 70, centre
        board.paint(sketch, table.top.scene, (), {}, 0)
        pane.show(sketch.touches)
        return pygame.image.tobytes(pane.surface, "RGB")

    kept, seen = (Board(), blank_pane((900, 500))), set()
    for centre, square in (((4, 2), (2, 2)), ((4, 2), (3, 1)), ((4.3, 2), (3, 1)), ((4.3, 2), (4, 2))):
        table.top.rule(RefPaint((square,), "~"))
        table.frames()
        [same] = {picture(*kept, centre) for _ in range(2)} | {picture(Board(), blank_pane((900, 500)), centre)}
        seen.add(same)
    assert len(seen) == 4


@pytest.mark.parametrize("depth", [16, 32])
def test_after_a_zoom_the_old_ground_stands_in_where_the_new_will_be(table, depth):
    def picture(deadline):
        board.paint(sketch := Sketch(pane.surface.size), table.top.scene, (), {}, 0, deadline)
        pane.show(sketch.touches)
        return pixels(pane.surface)

    board, pane = Board(), Pane(pygame.Surface((900, 500), depth=depth))
    board.camera.view, board.camera.size, board.camera.centre = pane.surface.get_rect(), 100, (4, 2)
    picture(float("inf"))
    board.camera.zoom(2)
    *early, last = map(picture, (0, 0, 0, float("inf")))
    assert all(0 < np.abs(each - last).mean() < 4 for each in early)


def plate(size, rect, finish, scale):
    draw_plate(sketch := Sketch(size), rect, finish, scale)
    return pixels(painted(sketch.touches, size, PINK))


def test_a_plate_hides_all_that_is_under_it_but_at_its_corners():
    picture = plate((400, 40), pygame.Rect(0, 0, 400, 40), theme.WELL, 2)
    bare = set(map(tuple, np.argwhere((picture == PINK).all(axis=2))))
    assert {(0, 0), (399, 0), (0, 39), (399, 39)} <= bare
    assert all(min(x, 399 - x) + min(y, 39 - y) < 8 for x, y in bare)


@pytest.mark.parametrize("finish", [theme.FRAME, theme.PANEL, theme.PRIMARY])
@pytest.mark.parametrize("left", [0, 5, 29])
def test_a_large_plate_looks_as_a_small_one_would_but_for_its_grain(finish, left, monkeypatch):
    setting = (1300, 220), pygame.Rect(left, 3, 1234, 201), finish, 2.52
    in_strips = plate(*setting)
    monkeypatch.setattr("game.ui.kit.plates.LARGE", 10**9)
    assert 0 < np.abs(in_strips - plate(*setting)).max() < 8
