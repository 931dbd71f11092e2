import json
from collections import Counter

import pygame
import pytest

from components import ref as r
from components.decisions import RollDice
from game.ref.danger import Reading
from game.ref.export import map_of, scenario_of
from game.ref.opening import empty_sitting, last_sitting
from game.saves import load_save
from game.setup.staging import stage
from game.ui.launch import guarded_tick
from game.ui.ref.cast import recruits
from game.ui.ref.screen import TableScreen
from maps.layout import terrain_of
from maps.loading import load_map, write_map
from maps.mapfile import Stairs
from systems.commands import RULES
from systems.delve.party import site_of
from systems.light import carries_light
from systems.ref.table import Overrule
from systems.rest.food import larder
from tests.command_line import crows_json
from tests.game.ref.tables import HALL, named, sitting_for
from tests.game.ui.driver import Driver
from tests.maps.test_importers import HUT, png

pytestmark = pytest.mark.usefixtures("no_meter")


def open_table(sitting=None):
    return Driver(TableScreen(sitting or sitting_for()))


def square(window, x, y):
    return window.app.screens[0].stage.board.camera.middle((x, y))


def corner(window, x, y):
    return window.top.stage.board.camera.pixel(x, y)


def type_line(window, text):
    window.type(text)
    window.press("return")


def test_import_a_map_stage_a_fight_run_two_rounds_undo_save_and_simulate(tmp_path):
    (tmp_path / "hut.dd2vtt").write_text(json.dumps(HUT))
    with open_table(empty_sitting()) as window:
        table = window.top.table
        window.drop_file(tmp_path / "hut.dd2vtt")
        assert "1 door outside the picture" in window.text
        window.click("Use this map")
        window.fill("Search", "undead b")
        window.drag("Undead B", square(window, 3, 2))
        window.click("Party")
        window.fill("Search", "soldier")
        window.click("Soldier")
        window.click(square(window, 2, 2))
        window.click("Run")
        window.click("All")
        window.click("Start the fight")

        type_line(window, "9")  # initiative: the party first
        window.click(square(window, 3, 2))
        type_line(window, "9 8")  # the spear's tier 3 is 9 damage
        assert named(table, "Undead B").health.stamina == 11
        window.click("End turn")
        window.click(square(window, 2, 2))
        type_line(window, "d2")
        window.click("End turn")

        type_line(window, "6")
        window.click("Undead B")
        window.click("Stamina")
        type_line(window, "18")  # the Ref overrules
        window.click(square(window, 3, 2))
        window.click("Tier 2")
        assert named(table, "Undead B").health.stamina == 13
        window.click("End turn")
        window.click("End turn")
        assert (table.world.fight.round, type(table.asked)) == (3, RollDice)

        for _ in range(3):
            window.click("Undo")
        assert (table.world.fight.round, named(table, "Undead B").health.stamina) == (2, 18)
        window.click("Menu")
        window.click("Save as a scenario")
        window.fill("File name", str(tmp_path / "hut fight"))
        window.press("return")

    assert "stamina: 18" in (tmp_path / "hut fight.yaml").read_text()
    result = crows_json(f"sim '{tmp_path / 'hut fight.yaml'}' -n 5 --jobs 1")
    assert [each["name"] for each in result["creatures"]] == ["Soldier", "Undead B"]
    assert result["attacks"] >= 5


def test_what_is_painted_is_what_the_map_file_holds(tmp_path):
    with open_table(sitting_for('map: {grid: "......\\n......\\n......\\n......"}')) as window:
        window.click("Build")
        window.click("Wall")
        window.drag(square(window, 0, 0), square(window, 3, 0))
        window.click("Shallows")
        window.click("Rectangle")
        window.drag(square(window, 4, 2), square(window, 5, 3))
        window.click("Height")
        window.click("Squares high +")
        window.click(square(window, 0, 3))
        window.click("Thin wall")
        window.drag(corner(window, 2, 1), corner(window, 2, 4))
        window.click("Portcullis")
        window.click(corner(window, 2, 2.5))
        window.click("Erase")
        window.click(corner(window, 2, 3.5))
        window.click("Light")
        window.click(square(window, 3, 1))
        window.click("Note")
        window.click(square(window, 1, 1))
        type_line(window, "A draught")
        window.click("Dark")
        window.click("Menu")
        window.click("Save the map")
        window.fill("File name", str(tmp_path / "painted.yaml"))
        window.press("return")
    painted = load_map(tmp_path / "painted.yaml")
    terrain = terrain_of(painted)
    assert terrain.rows == ("####..", "......", "....~~", "....~~")
    assert (terrain.edges, terrain.heights[3][0], painted.light) == (((2, 1, "w"),), 2, "dark")
    assert [(door.place, door.kind) for door in painted.doors] == [((2, 2, "w"), "portcullis")]
    assert (painted.lights[0].at, painted.notes[0].text) == ((3, 1), "A draught")


def test_a_plain_picture_is_aligned_by_dragging_over_three_of_its_squares(tmp_path):
    (tmp_path / "inn.png").write_bytes(png(420, 280))
    with open_table(empty_sitting()) as window:
        window.drop_file(tmp_path / "inn.png")
        window.click("Use this map")
        window.click("Build")
        window.click("Align picture")
        window.drag(corner(window, 1, 1), corner(window, 2.5, 2.5))  # they are half the 70 pixels that were guessed
        scene = window.top.scene
    assert (scene.art.square, scene.terrain.width, scene.terrain.height) == (35, 12, 8)


def test_a_crow_typed_in_is_tracked_by_its_figures():
    with open_table() as window:
        window.click("Party")
        window.click("Type in a crow")
        window.type("Odda")
        window.fill("AD", "lots")
        window.press("return")
        assert "AD must be a number" in window.app.notice
        window.fill("AD", "4")
        window.press("return")
        window.click(square(window, 1, 1))
        window.press("escape")
        window.click(square(window, 1, 1))
        window.click("Damage")
        type_line(window, "13")
        assert "Stamina 0/7" in window.text
        assert "Wounds 2/10" in window.text


def test_a_crow_typed_in_has_a_light_and_rations_and_takes_them_to_a_scenario():
    with open_table(sitting_for('map: {grid: ".....\\n.....", light: dark}')) as window:
        window.click("Party")
        window.click("Type in a crow")
        window.type("Odda")
        window.press("return")
        window.click(square(window, 1, 1))
        odda = named(window.top.table, "Odda")
        assert carries_light(odda)
        assert len(larder(odda)) == 6
        assert "Weapon" in [attack.name for attack in odda.loadout.attacks.values()]
        (staged,) = stage(scenario_of(odda.world, "Odda alone"), 0).creatures
        assert carries_light(staged)


def test_a_crow_typed_in_is_listed_with_the_crows():
    with open_table() as window:
        window.click("Party")
        window.click("Type in a crow")
        window.type("Odda")
        window.press("return")
        window.click(square(window, 1, 1))
        assert recruits(window.top)[0].name == "Odda"
        window.click("Foes")
        names = [card.name for card in recruits(window.top)]
        assert names.index("Odda") > names.index("Commoner")


def test_closing_the_window_loses_nothing():
    with open_table() as window:
        window.drag(square(window, 2, 2), square(window, 8, 1))
        left = window.top.table.session.moment
        window.app.quit()
    assert last_sitting().session.moment == left


def test_the_odds_between_two_creatures_are_shown_both_ways_and_itemised():
    with open_table() as window:
        window.click(square(window, 3, 2))
        window.click("Prone")
        window.click("See")
        window.hover(square(window, 2, 2))
        assert "Undead B against Soldier" in window.text
        assert "Soldier against Undead B" in window.text
        assert "21% miss" in window.text  # +2 and an edge: 2d10 misses on 7 or less
        assert "55% miss" in window.text  # +2 and a bane: on 11 or less


def reveal_creature(window):
    window.click(square(window, 4, 1))
    window.click("Hidden")


def reveal_door(window):
    window.right_click(square(window, 3, 0))
    window.click("Reveal the secret door")


def reveal_note(window):
    window.right_click(square(window, 4, 3))
    window.click("Note")
    window.click("The players can see it")
    window.click("OK")


def reveal_trap(window):
    window.right_click(square(window, 4, 3))
    window.click("Reveal the pressure plate")


SECRETS = {
    "trap": ("party:", "  features: [{at: [4, 3], kind: dart_plate}]\nparty:", reveal_trap),
    "creature": ("foes: [", "foes: [{creature: undead_a, at: [4, 1], hidden: true}, ", reveal_creature),
    "secret door": ("party:", "  doors: [{at: [3, 0], kind: secret}]\nparty:", reveal_door),
    "note": ("party:", "  notes: [{at: [4, 3], text: A loose stone.}]\nparty:", reveal_note),
}


@pytest.mark.parametrize("secret", SECRETS)
def test_the_players_window_is_the_same_without_a_secret_until_it_is_revealed(secret):
    old, new, reveal = SECRETS[secret]

    def players_see(text, then=lambda window: None):
        with open_table(sitting_for(text)) as window:
            window.click("Players")
            then(window)
            window.frames(2)
            return window.pixels(window.app.others[0])

    without = players_see(HALL)
    assert players_see(HALL.replace(old, new)) == without
    assert players_see(HALL.replace(old, new), reveal) != without


def test_the_players_see_only_a_foes_rough_health():
    with open_table() as window:
        window.click("Players")
        foe = named(window.top.table, "Undead B").id
        window.top.rule(r.RefSet("stamina", 14, targets=(foe,)))
        window.frames(2)
        fourteen = window.pixels(window.app.others[0])
        window.top.rule(r.RefSet("stamina", 12, targets=(foe,)))
        window.frames(2)
        assert window.pixels(window.app.others[0]) == fourteen
        assert window.app.others[0].top.playback.scene.token(foe).status == "Hurt"


def test_levels_and_stairs_are_built_climbed_saved_erased_and_undone(tmp_path):
    with open_table() as window:
        screen = window.top
        for step in ("Build", "Stairs", square(window, 8, 2), "A new level"):
            window.click(step)
        assert (screen.scene.level, screen.board.floor.bit_count()) == (1, 9)
        window.click("Stairs")
        window.click(square(window, 9, 3))
        window.click("Level 0")
        window.click(square(window, 1, 1))
        window.right_click(square(window, 1, 1))
        window.click("Take the party by the stairs")
        assert named(screen.table, "Soldier").position.level == 1
        write_map(tmp_path / "two.yaml", map_of(screen.table.world))
        top, cellar = load_map(tmp_path / "two.yaml").all_levels
        assert (top.stairs, cellar.stairs) == ((Stairs((8, 2), (8, 2), 1),), (Stairs((9, 3), (1, 1), 0),))
        screen.rule(r.RefErase(((8, 2),)))
        assert {each.at for each in site_of(screen.table.world).stairs} == {(9, 3), (1, 1)}
        window.press(*["ctrl+z"] * 4)
        assert (screen.scene.level, map_of(screen.table.world).levels) == (0, ())


def test_after_an_error_in_the_rules_the_save_loads_and_the_report_fails_again(monkeypatch, crows_home):
    with open_table() as window:
        window.top.rule(r.RefSet("stamina", 3, targets=(named(window.top.table, "Soldier").id,)))
        monkeypatch.setitem(RULES, r.RefStartFight, Overrule(lambda world, ruling: 1 / 0, None))
        window.post(pygame.KEYDOWN, key=pygame.K_f, mod=0, unicode="f", scancode=0)
        guarded_tick(window.app, 0)
        assert window.top.title == "Something went wrong"
    assert 3 in [each.health.stamina for each in last_sitting().session.world.creatures]
    (report,) = crows_home.glob("reports/*")
    assert (report / "error.txt").read_text(encoding="utf-8").endswith("\nf")
    with pytest.raises(ZeroDivisionError):
        load_save(report / "table.json")


def test_a_map_that_fits_stays_whole_through_a_resize_and_a_fight():
    rows = "\\n".join(["." * 10] * 14)
    cast = "party: [{crow: soldier, at: [4, 13]}]\nfoes: [{creature: undead_a, at: [4, 0]}]"
    with Driver(TableScreen(sitting_for(f'map: {{grid: "{rows}"}}\n{cast}')), size=(1920, 1080)) as window:
        window.resize((1280, 720))
        window.click("Start the fight")
        window.frames(90)
        view = window.top.stage.board.camera.view
        assert view.inflate(2, 2).collidepoint(corner(window, 0, 0))
        assert view.inflate(2, 2).collidepoint(corner(window, 10, 14))


def test_the_ref_makes_a_guardian_of_a_foe_and_those_near_it():
    with open_table() as window:
        table = window.top.table
        window.right_click(square(window, 3, 2))
        window.click("Its role")
        window.press("3")  # the guardian's row, which is not to be typed into the form
        type_line(window, "4")
        assert "Guardian." in window.text
        (group,) = map_of(table.world).groups
        assert (group.talk.kind, group.leash, group.side, len(group.creatures)) == (("guardian",), 4, "neutral", 2)


def test_a_table_is_named_after_its_map_until_the_ref_names_it():
    def go_to(name):
        window.click("Map")
        window.click(name)
        window.frames()
        return window.top.sitting.title

    with open_table(empty_sitting()) as window:
        assert [go_to("Corridor"), go_to("Field")] == ["Corridor", "Field"]
        window.click("Undo")
        window.frames()
        assert window.top.sitting.title == "Corridor"
        window.top.rename("Tuesday")
        assert go_to("Field") == "Tuesday"


def test_a_fight_on_a_large_map_is_shown_close():
    floor = "\\n".join(["." * 80] * 60)
    sides = "party: [{crow: soldier, at: [70, 5]}]\nfoes: [{creature: wolf, at: [74, 7]}]"
    with open_table(sitting_for(f'map: {{grid: "{floor}"}}\n{sides}')) as window:
        camera = window.top.stage.board.camera
        assert camera.size < 15
        window.click("Start the fight")
        window.frames(3)
        assert camera.size > 30
        assert all(camera.view.collidepoint(square(window, *at)) for at in ((70, 5), (74, 7)))


def test_fights_that_nobody_can_win_do_not_read_as_easy():
    with open_table() as window:
        window.top.meter.tally = Reading(Counter({("stalled", False): 390, ("win", False): 10}))
        window.frames()
        assert "Stand-off" in window.text and "Undecided in 9" in window.text


@pytest.mark.parametrize("tab", ["Build", "Keep"])
def test_the_level_in_view_can_be_undone_while_the_picture_lags(tab):
    with Driver(TableScreen(sitting_for()), animation_speed=100) as window:
        screen = window.top
        screen.rule(r.RefLevel(at=(1, 1)))
        screen.show_level(1)
        window.click(tab)
        screen.playback.update = lambda *_, **__: None
        window.press("ctrl+z")
        assert screen.scene.level == 0
