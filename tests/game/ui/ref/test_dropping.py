import json

import pytest
from PIL import Image

from components import ref as r
from game.ref.opening import empty_sitting, resumed_sitting
from game.scenario import scenario_from
from game.ui.play.delve_setup import DelveSetup
from game.ui.play.fight_setup import FightSetup
from game.ui.play.starting import fight_screen
from game.ui.ref.importing import ImportPreview
from game.ui.replay import Replay
from systems.delve.party import party_of
from systems.light import carries_light
from tests.command_line import crows
from tests.game.ref.tables import HALL, named, rule, sitting_for
from tests.game.ui.driver import Driver
from tests.game.ui.ref.test_table_window import open_table, square
from tests.maps.test_importers import HUT

pytestmark = pytest.mark.usefixtures("no_meter")
PIP = "name: Pip\nbackground: archer"


@pytest.fixture
def file(tmp_path):
    def write(name, text):
        (tmp_path / name).write_text(text)
        return tmp_path / name

    return write


def test_the_preview_draws_notes_and_reads_them_out(file):
    with open_table() as window:
        window.drop_file(file("keep.txt", "SUU\tSU\tF\nF\tF\tF\n"))
        assert [(each.x, each.y) for each in window.top.scene.props if each.kind == "note"] == [(0, 0)]
        window.hover(window.top.board.camera.middle((0, 0)))
        assert "Stairs up." in window.text


@pytest.mark.parametrize("button", ["Menu", "Map"])
def test_a_menu_and_a_preview_give_way_to_a_dropped_file(file, button):
    with open_table() as window:
        window.click(button)
        window.drop_file(file("keep.txt", "F\tF\tF\nF\tF\tF\n"))
        window.drop_file(file("hut.dd2vtt", json.dumps(HUT)))
        assert [each.path.name for each in window.app.screens[1:]] == ["hut.dd2vtt"]


def test_a_map_is_refused_in_a_fight_before_its_preview(file):
    with open_table() as window:
        window.click("Start the fight")
        window.drop_file(file("hut.dd2vtt", json.dumps(HUT)))
        assert not isinstance(window.top, ImportPreview)
        assert window.app.notice == "End the fight first."


def test_our_map_as_json_is_checked_and_needs_no_preview(file):
    room = {"name": "Cell", "grid": "....\n...."}
    with open_table() as window:
        window.drop_file(file("cell.json", json.dumps(room)))
        assert window.top.scene.terrain.width == 4
        window.drop_file(file("bad.json", json.dumps(room | {"loot": [{"at": [0, 0], "items": ["tortch"]}]})))
        assert "tortch" in window.text


def test_a_damaged_picture_is_refused_and_a_mended_one_read_again(tmp_path):
    path = tmp_path / "inn.png"
    Image.new("RGB", (700, 700), "red").save(path)
    path.write_bytes(path.read_bytes()[:200])
    with open_table(empty_sitting()) as window:
        window.drop_file(path)
        assert "its picture is damaged" in window.text
        window.press("return")
        for channel, colour in enumerate(("red", "lime")):
            Image.new("RGB", (700, 700), colour).save(path)
            window.drop_file(path)
            window.click("Use this map")
            window.frames(3)
            pixel = window.app.window.get_surface().get_at(square(window, 5, 5))
            assert pixel[channel] > 100 > pixel[1 - channel]


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("letter.txt", "Dear Ref", "is not a map, scenario, crow, pack or save"),
        ("walls.tsx", '<tileset name="w" tilewidth="8" tilecount="1"/>', "is a Tiled tileset"),
        ("walls.tsj", '{"tilewidth": 8, "tilecount": 1}', "is a Tiled tileset"),
    ],
)
def test_a_wrong_file_is_named_for_what_it_is(file, name, text, said):
    with open_table() as window:
        window.drop_file(file(name, text))
        assert said in window.text


def test_a_dropped_pack_joins_the_bestiary_and_is_kept_with_the_table(file):
    with open_table() as window:
        screen, pack = window.top, file("ogre.yaml", "creatures: {ogre: {name: Ogre, stamina: 9}}")
        window.drop_file(pack)
        assert window.app.notice == "This table now has Ogre."
        window.drop_file(pack)
        assert window.app.notice == "This table has those cards already."
        rule(screen.table, r.RefAdd("ogre", "foes", at=(5, 5)))
        screen.keep()
        screen.sit_at(resumed_sitting(screen.sitting.file.path))
        assert named(screen.table, "Ogre").health.stamina == 9


def test_a_pack_that_would_change_a_card_is_refused_whole(file):
    with open_table() as window:
        table = window.top.table
        window.drop_file(file("both.yaml", "creatures: {ogre: {stamina: 9}, wolf: {stamina: 99}}"))
        assert "would change 'wolf'" in window.text
        assert "ogre" not in table.world.library.creatures


def test_a_pack_that_would_change_a_table_is_refused(file):
    with open_table() as window:
        window.drop_file(file("gifts.yaml", "tables: {legacies: {crow_daddy: {name: Elder, text: Nothing.}}}"))
        assert "would change 'legacies'" in window.text


def test_crows_arrive_at_the_start_with_a_light_and_names_of_their_own(file):
    cave = 'map: {grid: ".........\\n.........", light: dark, starts: {party: [[8, 1]]}}'
    with open_table(sitting_for(cave)) as window:
        window.drop_file(file("pip.yaml", PIP))
        window.drop_file(file("pip.yaml", PIP))
        first, second = party_of(window.top.table.world)
        assert (first.square, first.body.name, second.body.name) == ((8, 1), "Pip 1", "Pip 2")
        assert carries_light(first)
        assert window.app.notice == "Pip 2 joins the party."


def test_a_crow_with_nowhere_to_stand_is_refused(file):
    with open_table(sitting_for('map: {grid: "."}\nparty: [{crow: soldier}]')) as window:
        window.drop_file(file("pip.yaml", PIP))
        assert "room" in window.app.notice
        assert not window.top.table.can_undo


def test_a_crow_joins_a_fight(file):
    with open_table() as window:
        table = window.top.table
        rule(table, r.RefStartFight())
        window.drop_file(file("pip.yaml", PIP))
        assert named(table, "Pip").id in table.world.fight.members


def test_the_fight_page_takes_scenarios_maps_and_crows(file):
    with Driver(FightSetup()) as window:
        window.drop_file(file("hall.yaml", HALL))
        window.drop_file(file("yard.yaml", 'name: Yard\ngrid: ".....\\n....."'))
        window.drop_file(file("pip.yaml", PIP))
        assert (window.top.scenario.map.name, len(window.top.party)) == ("Yard", 3)


def test_a_fight_and_its_replay_say_that_their_picture_is_damaged(tmp_path):
    path = tmp_path / "inn.png"
    Image.new("RGB", (700, 700), "red").save(path)
    path.write_bytes(path.read_bytes()[:200])
    with Driver(fight_screen(scenario_from(None, "soldier", "wolf", str(path), None, None, None), 1)) as window:
        assert window.app.notice == f"The map's picture cannot be read: {path}"
        beats = window.top.playback.beats
    with Driver(Replay("Inn", beats)) as window:
        assert window.app.notice == f"The map's picture cannot be read: {path}"


def test_the_delve_page_takes_a_map_but_no_scenario(file):
    with Driver(DelveSetup()) as window:
        window.drop_file(file("hut.dd2vtt", json.dumps(HUT)))
        assert window.top.map.name == "Hut"
        window.drop_file(file("hall.yaml", HALL))
        assert "is a scenario, but this screen takes a crow or map" in window.text


def test_the_delve_page_names_a_pack_for_what_it_is(file):
    with Driver(DelveSetup()) as window:
        window.drop_file(file("ogre.yaml", "creatures: {ogre: {name: Ogre, stamina: 9}}"))
        assert "is a pack, but this screen takes a crow or map" in window.text


def test_a_map_on_the_command_line_opens_in_its_preview(file, monkeypatch):
    opened = []
    monkeypatch.setattr("game.ui.launch.launch", lambda *screens: opened.extend(screens))
    assert crows(f"ref '{file('hut.dd2vtt', json.dumps(HUT))}'").code == 0
    with Driver(*opened) as window:
        window.click("Use this map")
        assert window.top.sitting.title == "Hut"
