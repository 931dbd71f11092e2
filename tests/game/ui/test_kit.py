import subprocess
import sys
import weakref
from functools import partial
from pathlib import Path

import pygame
import pytest

from content.errors import InputError
from game.preferences import load_preferences
from game.scene.data import Scene, evenly_lit
from game.ui.board import Board
from game.ui.kit import Message, PickFile, Screen, key
from game.ui.launch import guarded_tick, launch
from game.ui.title import Title
from maps.terrain import Terrain
from tests.game.ref.tables import sitting_for
from tests.game.ui.driver import Driver

RING = key("test_ring", "Ring the bell", "z")
FIRST = key("test_first", "The first thing", "1")


class Form(Screen):
    def __init__(self):
        self.name, self.count, self.done = "", 1, []

    def draw(self, ui):
        box = ui.panel(ui.box.left(400))
        ui.entry(box.top(30), "Name", self.name, partial(setattr, self, "name"))
        ui.stepper(box.top(30), "Count", self.count, partial(setattr, self, "count"), high=3)
        ui.button(box.top(30), "Buy", partial(self.done.append, "bought"), closed="You cannot afford it.")
        ui.button(box.top(30), "Break", lambda: 1 / 0)
        ui.card(box.top(60), "Gem", "gem", carries="gem")
        ui.card(box.top(60), "Sack", "ammo-bag", drop=self.done.append)
        with ui.scroll(box, "rows") as column:
            for number in range(100):
                ui.row(column.top(26), f"Row {number}", partial(self.done.append, number))

    def keys(self):
        return {RING: partial(self.done.append, "rang"), FIRST: partial(self.done.append, "first")}

    def keep(self):
        self.done.append("kept")


@pytest.fixture
def window(tmp_path, monkeypatch):
    monkeypatch.setenv("CROWS_HOME", str(tmp_path))
    with Driver(Form()) as driver:
        yield driver


def test_typing_a_name_fires_no_key_and_is_never_markup(window):
    window.fill("Name", "Zoé <b>z?")
    assert (window.top.name, window.top.done) == ("Zoé <b>z?", [])
    window.press("return", "z")
    assert window.top.done == ["rang"]
    assert "Zoé <b>z?" in window.text


def test_the_digits_of_an_azerty_keyboard_need_no_shift(window):
    window.press("&", scancode=pygame.KSCAN_1)
    assert window.top.done == ["first"]


def test_a_closed_button_says_why_and_does_nothing(window):
    window.hover("Buy")
    assert "You cannot afford it." in window.text
    window.click("Buy")
    assert window.top.done == []


def test_the_keyboard_alone_reaches_every_widget(window):
    window.press("tab", "tab", "right", "right", "right", "shift+tab", "shift+tab", "return")
    assert (window.top.count, window.top.done) == (3, [99])
    assert window.find("Row 99").shown.h > 0


def test_the_mouse_scrolls_and_drags(window):
    window.click("Row 70")
    window.drag("Gem", "Sack")
    assert window.top.done == [70, "gem"]


def test_a_rebound_key_works_and_is_kept(window):
    window.press("?")
    window.click("Ring the bell")
    window.press("b", "escape", "z", "b")
    assert window.top.done == ["rang"]
    assert load_preferences().keys == {"test_ring": "b"}


def test_rebinding_says_which_action_loses_the_key(window):
    window.press("?")
    window.click(FIRST.does)
    window.press("z")
    assert window.app.notice == f"“{FIRST.does}” takes Z from “Ring the bell”."


def test_an_unexpected_error_keeps_the_game_and_writes_a_report(window, tmp_path):
    form, at = window.top, window.point("Break")
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        window.post(kind, pos=at, button=1)
    guarded_tick(window.app, 0)
    assert form.done == ["kept"]
    assert isinstance(window.top, Message)
    assert "ZeroDivisionError" in next(tmp_path.glob("reports/*/error.txt")).read_text()


def test_saving_over_a_file_asks_first(window, tmp_path):
    (tmp_path / "crypt.yaml").touch()
    picked = []
    window.app.push(PickFile("Save", picked.append, [".yaml"], tmp_path, save_as="crypt"))
    window.frames()
    window.click("Save")
    assert picked == []
    window.click("Replace")
    assert picked == [tmp_path / "crypt.yaml"]


def test_a_name_to_save_under_is_typed_over_the_suggestion_with_no_click(window, tmp_path):
    picked = []
    window.app.push(PickFile("Save", picked.append, [".yaml"], tmp_path, save_as="crypt"))
    window.frames()
    window.type("Zoé")
    window.press("return")
    assert picked == [tmp_path / "Zoé.yaml"]


def test_with_no_display_the_message_points_to_sim(monkeypatch):
    pygame.display.quit()
    monkeypatch.setenv("SDL_VIDEODRIVER", "none")
    with pytest.raises(InputError, match="crows sim"):
        launch(Title())


class Map(Screen):
    def __init__(self):
        terrain = Terrain(("." * 30,) * 20)
        self.scene, self.clicked = Scene(terrain, evenly_lit(terrain)), []
        self.board = Board(lambda pointer, square: pointer.kind == "click" and self.clicked.append(square))

    def draw(self, ui):
        self.board.draw(ui, ui.box, self.scene)


@pytest.mark.parametrize("size", [(1280, 720), (3840, 2160)])
def test_a_square_stays_under_the_mouse_through_a_zoom_and_follows_a_drag(size):
    with Driver(Map(), size=size) as window:
        x, y = window.top.board.camera.middle((11, 7))
        window.wheel((x, y), 3)
        window.click((x, y))
        window.drag((x, y), (x + 200, y + 90))
        window.click((x + 200, y + 90))
        assert window.top.clicked == [(11, 7), (11, 7)]


def test_the_next_file_is_looked_for_where_the_last_one_was(window, tmp_path):
    picked = []
    for folder in (tmp_path, None):
        window.app.push(PickFile("Save", picked.append, [".yaml"], folder, save_as="~draft"))
        window.frames()
        window.click("Save")
    assert picked == [tmp_path / "~draft.yaml"] * 2


def test_tab_reaches_an_entry_ready_to_type_in(window):
    window.press("tab")
    window.type("Zoé")
    assert (window.top.name, window.top.done) == ("Zoé", [])


def test_the_first_click_in_an_entry_has_nothing_to_load(window, monkeypatch):
    window.app.tick(0)
    monkeypatch.delattr("pygame_gui.UIManager")
    window.press("tab")
    window.type("Ash")
    assert window.top.name == "Ash"


def test_a_rebound_key_takes_its_binding_only_on_its_own_screens(window):
    window.app.preferences.keys = {"elsewhere": "z", FIRST.id: "x"}
    window.press("z")
    window.app.preferences.keys[FIRST.id] = "z"
    window.press("z")
    assert window.top.done == ["rang", "first"]


def test_the_settings_list_the_keys_of_screens_not_yet_opened():
    script = (
        "from game.ui.settings import Settings; from tests.game.ui.driver import Driver;"
        "window = Driver(Settings()); window.click('Keys'); window.find('Work light'); window.find('Chronicle')"
    )
    subprocess.run([sys.executable, "-c", script], check=True, cwd=Path(__file__).parents[3])


def test_an_unexpected_error_closes_every_screen_of_that_game(window, tmp_path):
    session = sitting_for().session
    for kind in ("campaign", "fight"):
        window.app.push(Form()).at_stake = lambda kind=kind: (session, kind)
    window.top.update = lambda seconds: 1 / 0
    guarded_tick(window.app, 0)
    assert [type(screen) for screen in window.app.screens] == [Form, Message]
    assert [each.name for each in tmp_path.glob("reports/*/*.json")] == ["campaign.json"]


def test_a_frames_widgets_are_freed_without_the_garbage_collector(window):
    click = weakref.ref(window.find("Row 0").click)
    window.frames()
    assert click() is None
