import pygame
import pytest
from PIL import Image

from components import ref as r
from game.ref.cards import TYPED_CROW, add_card
from game.ref.opening import empty_sitting, resumed_sitting
from game.ui.ref import dialogs
from game.ui.ref.files import change_map
from game.ui.ref.screen import TableScreen
from maps.mapfile import MapFile
from maps.terrain import WALL
from systems.ref.building import door_at
from systems.ref.table import table_of
from tests.game.ref.tables import named, rule, sitting_for
from tests.game.ui.driver import Driver
from tests.game.ui.ref.test_table_window import open_table, square

pytestmark = pytest.mark.usefixtures("no_meter")
VAULT = """
map:
  grid: |
    ##############
    #....#.......#
    #....#.......#
    #.############
    #......#######
    ##############
  doors: [{at: [5, 1], kind: secret}]
party: [{crow: soldier, at: [2, 1]}]
"""


def save_picture(window, path, view="Your view"):
    window.click("Menu")
    window.click("Save a picture")
    window.type("10")
    window.click(view)
    window.click("OK")
    window.fill("File name", str(path))
    window.press("return")


def put(table, at):
    rule(table, r.RefPut(targets=(named(table, "Soldier").id,), at=at))


def test_each_window_fills_the_screen_by_itself():
    with open_table() as window:
        window.click("Players")
        (players,) = window.app.others
        pygame.event.post(
            pygame.Event(pygame.KEYDOWN, window=players.window, key=pygame.K_F11, mod=0, unicode="", scancode=0)
        )
        window.frames(2)
        assert (players.fullscreen, window.app.fullscreen, window.app.preferences.fullscreen) == (True, False, False)
        window.press("f11")
        assert (players.fullscreen, window.app.fullscreen) == (True, True)


def test_the_screen_can_be_filled_in_the_midst_of_typing():
    with open_table() as window:
        window.fill("Search", "und")
        window.press("f11")
        window.type("ead")
        assert (window.app.fullscreen, window.top.search) == (True, "undead")


def test_the_ref_is_told_the_players_number_for_a_foe():
    foes = [{"creature": "undead_a", "at": at} for at in ([9, 1], [3, 1], [4, 2])]
    with open_table(sitting_for(f"{VAULT}foes: {foes}")) as window:
        window.click("Players")
        window.click(square(window, 4, 2))
        assert window.top.creature.body.name == "Undead A 3"
        assert "To the players: Undead A 2" in window.text


def test_typed_crows_can_be_told_apart_in_both_windows():
    with open_table(sitting_for(VAULT)) as window:
        table = window.top.table
        for name in ("Wren", "Ash"):
            card = add_card(table.world, TYPED_CROW | {"name": name, "stamina": 7})
            rule(table, r.RefAdd(card, "party", at=(1, 1)))
        for scene in (table.view.scene(), table.players_scene(0)):
            assert {each.badge for each in scene.tokens} == {"", "Wr", "As"}


def test_a_long_note_can_be_read_whole_before_it_is_shared():
    text = "A chest stands here. " * 25 + "It is trapped."
    with open_table() as window:
        rule(window.top.table, r.RefNote(text, at=(1, 1)))
        window.frames(2)
        window.right_click(square(window, 1, 1))
        window.click("Note")
        assert window.top.text == text
        window.click("The players can see it")
        window.click("OK")
        assert text in [each.text for each in window.top.table.players_scene(0).props]


def test_resizing_keeps_a_close_view_and_refits_a_whole_one():
    with open_table() as window:
        camera = window.top.stage.board.camera
        window.resize((800, 600))
        assert not camera.zoomed_in
        window.wheel(square(window, 2, 2), 6)
        close = camera.size, camera.centre
        window.resize((1400, 800))
        assert (camera.size, camera.centre) == close


def test_a_secret_door_that_swings_out_of_sight_stays_as_it_was_seen():
    with open_table(sitting_for(VAULT)) as window:
        screen, table = window.top, window.top.table
        window.click("Players")
        door = door_at(table.world, 0, (5, 1), None)

        def shown():
            scenes = table.players.scene, table.players_scene(0)
            return {(scene.terrain.at(5, 1) != WALL, len(scene.doors)) for scene in scenes}

        put(table, (6, 4))
        dialogs.change_door(screen, door, open=True)
        assert shown() == {(False, 0)}
        put(table, (2, 1))
        assert shown() == {(True, 1)}
        put(table, (6, 4))
        dialogs.change_door(screen, door, open=False)
        assert shown() == {(True, 1)}


def test_the_players_picture_has_what_their_window_remembers():
    with open_table() as window:
        table = window.top.table
        window.click("Players")
        rule(table, r.RefHurt(99, targets=(named(table, "Undead B").id,)))
        rule(table, r.RefPut(targets=tuple(each.id for each in table.players.scene.sheets), at=(9, 2)))
        assert "corpse" in [each.kind for each in table.players_scene(0).props]
        assert table.players_scene(0) == table.players.scene


def corpses(scene):
    return [(each.x, each.y) for each in scene.props if each.kind == "corpse"]


def leave_a_body_behind(window):
    """With the players watching; their window is then shut."""
    table = window.top.table
    window.click("Players")
    rule(table, r.RefAdd("wolf", "foes", at=(3, 1)))
    rule(table, r.RefHurt(99, targets=(named(table, "Wolf").id,)))
    put(table, (6, 4))
    window.click("Players")
    assert not table.players


def test_the_players_window_remembers_after_it_is_shut_and_after_the_table_is():
    with open_table(sitting_for(VAULT)) as window:
        screen = window.top
        leave_a_body_behind(window)
        assert corpses(screen.table.players_scene(0)) == [(3, 1)]
        screen.keep()
        screen.sit_at(resumed_sitting(screen.sitting.file.path))
        window.click("Players")
        assert corpses(screen.table.players.scene) == [(3, 1)]


def test_foes_keep_their_numbers_and_those_met_while_it_was_shut_take_none():
    with open_table(sitting_for(VAULT)) as window:
        table = window.top.table
        rule(table, r.RefAdd("wolf", "foes", at=(9, 1)))
        rule(table, r.RefAdd("wolf", "foes", at=(10, 1)))
        rule(table, r.RefAdd("wolf", "foes", at=(3, 1)))
        secret, later, first = (each.id for each in table.world.creatures[-3:])
        window.click("Players")
        window.click("Players")
        for wolf, at in ((secret, (4, 1)), (secret, (9, 1)), (later, (4, 2))):
            rule(table, r.RefPut(targets=(wolf,), at=at))
        window.click("Players")
        assert [table.players.scene.token(each).name for each in (first, later)] == ["Wolf 1", "Wolf 2"]


def test_what_lay_on_the_last_map_is_not_remembered_on_the_next():
    with open_table(sitting_for(VAULT)) as window:
        screen, table = window.top, window.top.table
        leave_a_body_behind(window)
        change_map(screen, table_of(table.world).map)
        put(table, (2, 1))
        put(table, (6, 4))
        assert not corpses(table.players_scene(0))


def test_the_players_picture_does_not_give_away_the_size_of_the_level(tmp_path):
    with open_table(sitting_for(VAULT)) as window:
        save_picture(window, tmp_path / "ours.png")
        save_picture(window, tmp_path / "theirs.png", "The players' view")
    ours, theirs = (Image.open(tmp_path / name) for name in ("ours.png", "theirs.png"))
    with ours, theirs:
        assert (ours.size, theirs.width) == ((140, 60), 70)


def test_the_refs_picture_has_the_notes_and_the_work_light(tmp_path):
    with open_table(sitting_for('map: {grid: "...\\n...", light: dark}')) as window:
        save_picture(window, tmp_path / "lit.png")
        rule(window.top.table, r.RefNote("A key", at=(1, 1)))
        save_picture(window, tmp_path / "noted.png")
        window.press("w")
        save_picture(window, tmp_path / "dark.png")
    assert len({path.read_bytes() for path in tmp_path.glob("*.png")}) == 3


def test_there_is_no_picture_of_what_nobody_has_seen():
    with open_table(empty_sitting()) as window:
        for label in ("Menu", "Save a picture", "The players' view", "OK"):
            window.click(label)
        assert "seen nothing" in window.app.notice


def test_a_large_map_is_offered_a_scale_that_fits():
    sitting = empty_sitting()
    with open_table(sitting) as window:
        table = window.top.table
        rule(table, r.RefChangeMap(MapFile(grid="\n".join(["." * 200] * 200))))
        window.frames(2)
        window.click("Menu")
        window.click("Save a picture")
        assert window.top.fields[0].read() == 40


def test_a_picture_is_never_saved_over_the_maps_own(tmp_path):
    path = tmp_path / "inn.png"
    Image.new("RGB", (280, 280), "red").save(path)
    art = path.read_bytes()
    with open_table(empty_sitting()) as window:
        window.drop_file(path)
        window.click("Use this map")
        save_picture(window, path)
        window.click("Replace")
        assert "choose another name" in window.text
    assert path.read_bytes() == art


def test_the_work_light_follows_a_new_tab_once_it_is_lettered():
    with Driver(TableScreen(sitting_for(VAULT)), flicker=True, animation_speed=100) as window:
        screen = window.top
        window.frames(30)
        assert screen.scene.ambient == "bright"
        screen.rule(r.RefAmbient("dark"))
        screen.choose_tab("Run")
        window.app.tick(1 / 60)
        assert screen.scene.ambient == "bright"
        for _ in range(60):
            window.app.tick(1 / 60)
        assert screen.scene.ambient == "dark"
