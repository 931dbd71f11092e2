"""What a person must be able to read and reach."""

import pytest
from msgspec.structs import replace

from content.loading import load_library
from game.scenario import scenario_from
from game.scene.data import Thing
from game.scene.sheets import sheet_of
from game.ui.hud.sheet import draw_slots
from game.ui.kit import AskText, Box, Menu, Screen, lettering
from game.ui.ref.forms import Field, Form, titled
from systems.village.wares import catalogue, name_of_gear
from tests.game.ui.campaign.campaigning import in_a_village
from tests.game.ui.driver import Driver


@pytest.fixture
def cut(monkeypatch):
    """The lines that were drawn with an ellipsis."""
    found, line = set(), lettering.line

    def noting(text, face, colour, room=None):
        if room is not None and face.width(text) > room:
            found.add(text)
        return line(text, face, colour, room)

    monkeypatch.setattr(lettering, "line", noting)
    return found


class Blank(Screen):
    def draw(self, ui):
        ui.fill(Box(0, 0, 1, 1), (0, 0, 0))


@pytest.mark.parametrize("background", ["soldier", "acolyte_of_the_healer"])
def test_a_crows_calling_and_cards_are_written_in_full(background, cut):
    with in_a_village(background) as window:
        window.settle()
    assert not cut


@pytest.mark.parametrize(("width", "height"), [(293, 58), (304, 54), (308, 58)], ids=["inventory", "campaign", "play"])
def test_every_shipped_items_name_fits_any_slot(width, height, cut):
    library = load_library()
    names = {card.name for card in library.items_and_books.values()}
    names |= {name_of_gear(library, gear) for gear in catalogue(library)}
    with in_a_village() as window:
        sheet = sheet_of(window.hub.desk.actor)
        for name in names:
            thing = Thing(1, name, "sun", "gear", "2/2", False, False)
            holding = replace(sheet, hands=(thing, None), belt=(thing, *[None] * 3), pack=(thing,))
            draw_slots(window.app.ui, Box(0, 0, width, 400), holding, height=height)
    assert not cut


def test_tabs_share_their_strip_by_need(cut):
    with Driver(Blank(), Form("", [Field("t", "Tactics", "reckless", options=titled(load_library().tactics))], print)):
        assert not cut


def test_one_escape_cancels_a_dialog_that_is_being_typed_in():
    with Driver(blank := Blank(), AskText("Name", print)) as window:
        window.press("escape")
        assert window.top is blank


def test_a_long_menu_is_searched_by_typing():
    chosen = []
    with Driver(Blank(), Menu("", {f"Rat {n}": lambda n=n: chosen.append(n) for n in range(30)})) as window:
        window.type("rat 27")
        window.press("return")
    assert chosen == [27]


def test_a_fight_is_titled_by_names_and_not_ids():
    assert scenario_from(None, "village_watch", "2 undead_a").name == "Village Watch against 2 Undead A"


def test_no_single_click_at_the_temple_gives_up_an_item():
    with in_a_village("pyromancer") as window:
        window.do("Temple")
        assert [each for each in window.labels if each.startswith("Exchange")] == ["Exchange an item…"]
        window.click("Exchange an item…")
        assert "given up for good" in window.text
