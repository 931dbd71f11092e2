"""A page says what a choice needs, keeps still, and offers nothing that leads nowhere."""

import pytest

from components.advancement import Experience
from components.base import Choice
from components.travel import Meeting
from content.schema.basics import EXPERTISES, Gear
from game.ui.kit import Menu
from systems.company import crows_of, stow
from systems.inventory.items import make_items
from systems.travel.meetings import open_meeting
from systems.travel.spoils import offer_spoils
from tests.game.ui.campaign.campaigning import in_a_village


def meet_murderers(world):
    return open_meeting(world, Meeting("touched", "violent", ["commoner"]))


def buy_iron(world):
    for bar in make_items(world, Gear("crafting_material_bar", variant="iron_bar", count=2)):
        stow(crows_of(world)[0], bar)


def ask_for_training(window):
    window.stage(lambda world: world.add(crows_of(world)[0].id, Experience(100)))
    window.do("Sheet and traits")
    window.click("Three expertise uses")
    assert isinstance(window.hub.game.asked, Choice)


def test_the_map_stays_put_for_a_meeting_and_for_a_prompt():
    with in_a_village("soldier", "archer") as window:
        window.do("Set out")
        home = window.find("Rookery").rect
        window.stage(meet_murderers)
        window.settle()
        assert window.find("Rookery").rect == home
        window.click("Give up a crow")
        window.click("Choose who goes")
        assert isinstance(window.hub.game.asked, Choice) and window.find("Rookery").rect == home


def test_a_crow_is_not_given_up_by_one_stray_click():
    with in_a_village("soldier", "archer") as window:
        window.do("Set out")
        window.stage(meet_murderers)
        window.click("Give up a crow")
        assert isinstance(window.top, Menu)
        window.do("Not yet")
        assert len(crows_of(window.world)) == 2 and "Stand and fight" in window.labels


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_every_expertise_that_can_be_trained_is_in_view_with_its_uses(size):
    with in_a_village("blacksmith", size=size) as window:
        ask_for_training(window)
        answers = [spot for spot in window.app.ui.spots if spot.scroll.startswith("answers")]
        assert len(answers) == len(EXPERTISES) - 1  # Blacksmithing is at the cap of 2
        assert all(spot.shown == spot.rect for spot in answers)
        assert {"Lift (1)", "Stealth"} <= set(window.labels)


def test_recipes_show_their_materials_and_can_be_searched():
    with in_a_village("blacksmith") as window:
        window.click("Activities")
        window.fill("Search", "greatsword")
        assert "Craft Greatsword" in window.labels and "Craft Shield" not in window.labels
        assert "iron bar" in window.text


def test_recipes_do_not_bury_the_other_ways_to_spend_an_evening():
    with in_a_village("blacksmith") as window:
        window.stage(buy_iron)
        window.do("Set out")
        window.go_until("Rest as advised")
        assert "Craft Sword" in window.labels
        assert window.find("Hide the camp").shown.h and window.find("Break camp").shown.h


def test_errands_hold_neither_what_needs_a_floor_nor_what_a_meeting_shows():
    with in_a_village("blacksmith", "noble") as window:
        window.click("Errands")
        assert window.labels.count("Bear Trap") == 1  # its card at the side
        window.do("Back", "Set out")
        window.stage(meet_murderers)
        window.click("Errands")
        assert "Stand and fight" not in window.labels


def test_spoils_are_counted_and_show_their_cards():
    with in_a_village() as window:
        window.do("Set out")
        window.stage(lambda world: offer_spoils(world, make_items(world, Gear("caltrops", count=3))))
        window.hover("Take Caltrops (1 of 3)")
        assert window.world.library.item("caltrops").text[:20] in window.text


def test_a_legacy_and_what_it_applies_to_are_explained_before_they_are_chosen():
    with in_a_village("blacksmith") as window:
        window.stage(lambda world: world.add(crows_of(world)[0].id, Experience(60_000)))
        window.stage(lambda world: crows_of(world)[0].body.traits.append("point_blank"))
        for label in ("Errands", "Retire", "Retire for good"):
            window.click(label)
        window.hover("Master mentor")
        assert "half their XP" in window.text
        window.click("Master mentor")
        window.hover("Double duty")
        assert "two rolls" in window.text
