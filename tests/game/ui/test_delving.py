import msgspec
import pytest

from components.delve import DelveSettings, LastDelve
from content.loading import load_library
from content.vocabulary.words import decode_word
from game.delving import start_delve
from game.glossary import meaning
from game.saves import list_saves
from game.setup.schema import Entry
from game.ui.kit import Menu
from game.ui.kit.tips import tip_lines
from game.ui.play.bar import on_the_bar
from game.ui.play.delving import delve_screen
from game.ui.play.screen import PlayScreen
from game.ui.play.summary import Summary
from game.ui.title import Title
from maps.mapfile import MapFile
from systems.awareness import alert
from tests.game.ui.playing import Player

HALL = """
################
#<...........#.#
#............#.#
#............#.#
################"""


def delving(settings=None, party=("soldier",), **keys):
    map = msgspec.convert({"name": "Hall", "grid": HALL.strip()} | keys, MapFile, dec_hook=decode_word)
    world = start_delve(load_library(), 1, [Entry(crow=each) for each in party], map, settings, played=True)
    window = Player(delve_screen(world), hints=False)
    window.settle()
    return window


def answer_prompts(window):
    while isinstance(window.top, PlayScreen) and window.top.choice:
        window.press("space")
        window.settle()


def test_from_the_title_through_a_fight_to_leaving_with_loot(monkeypatch, tmp_path):
    monkeypatch.setattr("game.ui.play.delve_setup.chosen_seed", lambda _: 1)
    keys = (
        "groups: [{at: [8, 2], creatures: [{creature: undead_a}], tactics: reckless}]\nloot: [{at: [12, 2], coins: 90}]"
    )
    (tmp_path / "hall.yaml").write_text("name: Hall\ngrid: |" + HALL.replace("\n", "\n  ") + f"\n{keys}\n")
    with Player(Title(), hints=False) as window:
        window.click("Delve")
        window.top.open_map(tmp_path / "hall.yaml")
        window.click("Go in")
        window.settle()
        world = window.top.game.world
        if not world.fight:
            window.click("Attack")
            window.settle()
        while world.fight:
            window.fight_on()
        window.click_square((11, 2))
        window.click("Take the best")
        window.settle()
        window.click("Walk out")
        window.settle()
        window.click("Leave")
        window.until(lambda: isinstance(window.top, Summary))
        assert (world.single(LastDelve).slain, world.single(LastDelve).coins) == (1, 117)  # with 30% for greed
        assert "Fortune" in window.text


def test_a_click_on_a_chest_walks_up_and_offers_its_approaches_with_odds():
    with delving(features=[{"at": [8, 2], "kind": ["chest", "lock"], "coins": 5}]) as window:
        window.click_square((8, 2))
        assert isinstance(window.top, Menu)
        assert "Pick the lock" in window.labels
        assert "% success" in window.text


def test_picking_a_companion_puts_it_in_the_lead():
    with delving(party=("soldier", "thief")) as window:
        thief = window.scene.tokens[1]
        window.click_square((thief.x, thief.y))
        assert window.top.commander.actor.id == thief.id


def test_on_the_timer_a_dungeon_turn_ends_after_its_real_minutes():
    with delving(DelveSettings(clock="timer", timer_minutes=1)) as window:
        window.top.update(59)
        assert window.top.game.world.clock.dungeon_turn == 1
        window.top.update(2)
        assert window.top.game.world.clock.dungeon_turn == 2


def test_leaving_keeps_a_save_that_the_title_screen_continues():
    with delving() as window:
        window.click_square((6, 2))
        log = window.log
        window.app.screens.insert(0, Title())
        window.app.screens[0].app = window.app
        window.click("Menu")
        window.click("Save and leave")
    assert len(list_saves("delve")) == 1
    with Player(Title(), hints=False) as window:
        window.click("Continue")
        window.settle()
        assert window.top.commander.actor.square == (6, 2)
        assert window.log == log


def test_the_bar_keeps_its_order_as_loot_and_exits_come_and_go():
    with delving(loot=[{"at": [8, 2], "coins": 5}]) as window:
        window.click_square((7, 2))
        names = [deed.label.text for deed in on_the_bar(window.top.commander)]
        assert names == ["Explore", "Search", "Sneak", "Rest", "Walk out", "Take the best"]


def test_a_locked_door_is_walked_up_to_and_broken_down():
    grid = "#######\n#<..+.#\n#######"
    with delving(grid=grid, doors=[{"at": [4, 1], "locked": True}]) as window:
        assert not window.scene.doors[0].note
        window.click_square((4, 1))
        assert "Pick the lock" in window.labels
        window.click("Break it down")
        window.settle()
        assert window.scene.doors[0].open


@pytest.mark.parametrize(("known", "status"), [(False, "Hurt"), (True, "Stamina 9/10")])
def test_an_unknown_monsters_health_is_rough(known, status):
    sleeper = {"at": [9, 2], "creatures": [{"creature": "undead_a"}], "state": "asleep"}
    with delving(DelveSettings(show_all=known), groups=[sleeper]) as window:
        game = window.top.game
        game.actor.foes[0].health.stamina -= 1
        assert game.witness.projector.scene().token_at((9, 2)).status == status


def test_a_rest_can_be_taken_with_the_space_bar():
    with delving(party=("soldier", "thief")) as window:
        window.click("Rest")
        window.settle()
        for _ in range(2):
            window.press("space")
            window.settle()
        assert "The rest is over." in window.log


def test_a_pack_that_is_alerted_takes_one_line_of_the_log():
    pack = {"at": [9, 2], "creatures": [{"creature": "undead_a", "count": 3}], "state": "asleep"}
    with delving(groups=[pack]) as window:
        game = window.top.game
        for foe in game.actor.foes:
            alert(foe)
        window.settle()
        assert [line for line in window.log if "alerted" in line] == ["Undead A 1, 2 and 3 are alerted."]


SECRETS = {
    "ambusher": {"groups": [{"at": [10, 2], "creatures": [{"creature": "undead_a"}], "state": "lurking"}]},
    "trap": {"features": [{"at": [10, 2], "kind": ["dart_plate"]}]},
    "door": {
        "doors": [{"at": [13, 2], "kind": "secret"}],
        "grid": HALL.strip().replace("#............#.#", "#..............#", 1),
    },
}


BESIDE_IT = {"ambusher": (9, 2), "trap": (9, 2), "door": (12, 2)}


def all_that_shows(window):
    commander = window.top.commander
    intents = [commander.intent((x, 2)) for x in range(2, 15)]
    window.hover(window.at((10, 2)))
    return {
        "screen": window.pixels(),
        "log": window.log,
        "options": [(deed.label.text, deed.closed) for deed in commander.deeds],
        "previews": [(each.refusal, each.notes, each.overlays) for each in intents],
    }


def walk(window, square):
    """Through every halt, unless a fight begins."""
    while window.top.commander.actor.square != square and not window.top.game.world.fight:
        window.click_square(square)
        answer_prompts(window)


@pytest.mark.parametrize("secret", SECRETS)
def test_a_secret_changes_nothing_that_shows_until_it_is_revealed_and_everything_afterwards(secret):
    before, after = [], []
    for keys in ({}, SECRETS[secret]):
        with delving(party=("thief",), **keys) as window:
            walk(window, (3, 2))
            before.append(all_that_shows(window))
            walk(window, BESIDE_IT[secret])
            if not window.top.game.world.fight:
                window.click("Search")
                window.settle()
                answer_prompts(window)
            after.append(all_that_shows(window))
    assert [part for part in before[0] if before[0][part] != before[1][part]] == []
    assert [part for part in after[0] if after[0][part] == after[1][part]] == []
    assert any(
        {"ambusher": "Undead A", "trap": "a trap", "door": "secret door"}[secret] in line for line in after[1]["log"]
    )


def test_a_march_is_drawn_step_by_step_and_escape_stops_it():
    with delving() as window:
        window.app.preferences.animation_speed = 100
        window.click(window.at((12, 2)))
        window.until(lambda: window.scene.tokens[0].x == 4)
        assert window.top.game.world.creatures[0].square[0] <= 5
        window.press("escape")
        window.settle()
        assert window.top.commander.actor.square[0] <= 5


def test_a_lock_that_gives_way_leads_straight_to_opening_the_chest():
    keyed = {"features": [{"at": [3, 2], "kind": ["chest", "lock"], "key": "iron", "coins": 5}]}
    with delving(loot=[{"at": [2, 1], "items": [{"item": "key", "variant": "iron"}]}], **keyed) as window:
        window.click("Take the best")
        window.click_square((3, 2))
        window.press("1")
        window.settle()
        assert isinstance(window.top, Menu)
        window.click("Open it")
        window.settle()
        assert [prop.spent for prop in window.scene.props if prop.kind == "feature"] == [True]


def test_an_approach_says_what_each_tier_risks():
    with delving(features=[{"at": [2, 2], "kind": ["chest", "lock"]}]) as window:
        window.click_square((2, 2))
        window.hover("Force the lock")
        assert "works, but is loud enough to draw wanderers" in window.text


def test_a_click_on_a_statue_offers_to_topple_it_and_on_a_portcullis_to_heave_it():
    with delving(features=[{"at": [5, 1], "kind": "statue"}]) as window:
        window.click_square((5, 1))
        assert "Topple" in window.labels
    with delving(grid="#######\n#<..+.#\n#######", doors=[{"at": [4, 1], "kind": "portcullis"}]) as window:
        window.click_square((4, 1))
        assert "Heave it up" in window.labels


def test_a_click_into_the_unknown_walks_that_way_and_a_sleeper_left_behind_is_marked():
    grid = "#########\n#<......#\n###.#####\n###.#####\n###.....#\n#########"
    with delving(
        grid=grid, groups=[{"at": [7, 1], "creatures": [{"creature": "undead_a"}], "state": "asleep"}]
    ) as window:
        window.click("Sneak")
        for _ in range(3):
            window.click_square((5, 4))
            answer_prompts(window)
        assert window.top.commander.actor.square == (5, 4)
        assert [(prop.x, prop.y) for prop in window.scene.props if prop.kind == "figure"] == [(7, 1)]


def test_leaving_warns_of_the_partys_own_arms_on_the_floor_but_not_of_loot():
    with delving(loot=[{"at": [5, 3], "items": [{"item": "axe"}]}]) as window:
        window.click_square((8, 2))
        window.drag("Shortbow", window.at((8, 3)))
        window.settle()
        window.click("Walk out")
        window.settle()
        assert "Still on the floor: Shortbow." in window.text
        window.click("Stay")
        window.settle()
        window.click("Leave")
        assert isinstance(window.top, Menu) and "Still on the floor: Shortbow." in window.text
        window.click("Leave")
        window.until(lambda: isinstance(window.top, Summary))


def test_a_word_in_a_rooms_description_is_not_taken_for_a_rule():
    with delving(rooms=[{"at": [6, 1], "size": [5, 3], "name": "Shop", "text": "A counter."}]) as window:
        window.click_square((8, 2))
        assert "A counter." in window.text
        assert not any(meaning("counter") in line.text for spot in window.app.ui.spots for line in tip_lines(spot))


def test_a_foe_in_sight_is_in_view_when_the_window_opens():
    grid = "\n".join(["#" * 17, "#<" + "." * 14 + "#", "#" * 17])
    with delving(grid=grid, groups=[{"at": [14, 1], "creatures": [{"creature": "undead_a"}]}]) as window:
        camera, foe = window.top.stage.board.camera, window.scene.token_at((14, 1))
        assert foe and camera.view.collidepoint(camera.middle((14, 1)))
