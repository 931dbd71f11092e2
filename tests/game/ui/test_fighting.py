import pytest

from components.commands import Kindle
from components.decisions import SpendExpertise
from game.playing import Game
from game.preferences import Preferences
from game.scenario import scenario_from
from game.setup.staging import build_fight
from game.ui import theme
from game.ui.board import Caption
from game.ui.play.screen import PlayScreen
from game.ui.play.starting import fight_screen
from game.ui.play.summary import Summary
from game.ui.title import Title
from systems.ai.player import decide
from systems.engine import play_out
from systems.snapshot import snapshot
from tests.game.ui.playing import Player, played
from tests.staging import crow, dummy, stage

ROOM = """
    ##########
    #........#
    #.Au.....#
    #......B.#
    ##########"""


def test_hovering_a_foe_shows_the_odds_each_edge_and_the_counter_and_rolls_nothing():
    fight = stage("#####\n#AuB#\n#####", A=crow(hands=["sword"], strength=2), B="thief", u="undead_a")
    with played(fight) as window:
        before = snapshot(fight.world)
        window.hover(window.at((2, 1)))
        # +2 and an edge miss on 7 or less of 2d10, and reach tier 3 on 13 or more.
        for expected in ("21% Miss", "43%", "36%", "Flanking edge", "21% risk of a counter"):
            assert expected in window.text
        assert snapshot(fight.world) == before


def test_hovering_a_square_names_who_gets_an_opportunity_attack():
    with played(stage(ROOM, A="soldier", B="thief", u="undead_a")) as window:
        window.hover(window.at((6, 1)))
        assert "Opportunity attack from Undead A" in window.text


def test_one_click_on_a_distant_foe_moves_and_attacks():
    fight = stage("########\n#A...u.#\n########", A=crow(hands=["sword"]), u=dummy())
    with played(fight) as window:
        window.click_square((5, 1))
        assert fight["A"].square == (4, 1)
        assert any("attacks" in line and "Sword" in line for line in window.log)


def test_the_keyboard_alone_moves_and_a_move_can_be_taken_back_until_a_die_is_rolled():
    fight = stage("#######\n#A..u.#\n#######", A=crow(hands=["sword"]), u=dummy())
    with played(fight) as window:
        window.press("n", "left", "return")
        assert fight["A"].square == (3, 1)
        window.press("u")
        assert window.top.commander.actor.square == (1, 1)
        window.press("n", "return")
        window.settle()
        assert not window.top.game.can_undo


def test_an_area_marks_the_allies_that_it_would_catch():
    fight = stage(ROOM, A=crow(hands=["fire_bomb"]), B=crow(name="Bram"), u=dummy())
    with played(fight) as window:
        window.click("Fire Bomb", -1)
        window.hover(window.at((6, 3)))
        assert "Catches Bram" in window.text
        assert Caption((7, 3), "Ally", theme.GOLD, 0.66) in window.top.commander.intent((6, 3)).overlays


def test_a_key_turns_the_area_being_aimed():
    fight = stage(ROOM, A=crow(hands=["fire_bomb"]), B=crow(name="Bram"), u=dummy())
    with played(fight) as window:
        window.click("Fire Bomb", -1)
        window.hover(window.at((5, 3)))
        assert "Catches Bram" not in window.text and "R turns the area" in window.text
        for _ in range(3):
            window.press("r")
        assert "Catches Bram" in window.text
        assert window.top.commander.intent((5, 3)).commands[0].facing == (1, 0)


def test_a_standing_order_answers_this_prompt_and_the_next():
    fight = stage("####\n#Au#\n####", A=crow(hands=["sword"], expertises={"slashing": 9}), u=dummy(), seed=2)
    with played(fight) as window:
        while not window.top.choice:
            window.fight_on()
        assert isinstance(window.top.choice, SpendExpertise)
        window.click("Always")
        for _ in range(6):
            window.settle()
            assert not window.top.choice
            window.fight_on()
        assert fight["A"].training.spent["slashing"] >= 2


def test_a_card_dragged_from_belt_to_hand_is_wielded_for_a_maneuver():
    fight = stage(ROOM, A=crow(belt=["sword"]), B="thief", u=dummy())
    with played(fight) as window:
        window.drag("Sword", "Hands 1")
        assert fight["A"].inventory.hands[0] == [fight.item("A", "sword")]
        assert fight["A"].turn.maneuvers == 0


def test_a_party_handed_to_the_ai_fights_on_by_itself_and_explains():
    with Player(fight_screen(scenario_from(None, "soldier", "undead_a"), 1), explain_ai=True) as window:
        window.settle()
        screen = window.top
        window.click("Menu")
        window.click("Who plays whom")
        window.click("The AI")
        window.click("Close")
        window.until(lambda: isinstance(window.top, Summary))
        assert any(cue.text.startswith("Soldier weighs:") for cue in screen.playback.log)


@pytest.mark.parametrize("explain", [False, True])
def test_a_watched_fight_is_the_fight_that_a_batch_runs(explain):
    scenario = scenario_from(None, "soldier, pyromancer", "3 undead_a")
    watched, batch = Game(build_fight(scenario, 5), Preferences(explain_ai=explain), "ref"), build_fight(scenario, 5)
    while watched.go_on():
        pass
    play_out(batch, decide)
    assert snapshot(watched.world) == snapshot(batch)


def test_closing_the_window_mid_fight_keeps_it_for_continue():
    with Player(Title(), fight_screen(scenario_from(None, "bodyguard", "2 undead_a"), 3)) as window:
        window.settle()
        window.fight_on()
        moment = window.top.game.session.moment
        window.app.quit()
    with Player(Title()) as window:
        window.click("Continue")
        assert isinstance(window.top, PlayScreen)
        assert window.top.game.session.moment == moment


@pytest.mark.parametrize("size", [(640, 360), (1280, 720), (1920, 1080), (2561, 1081), (3840, 2160)])
def test_a_click_lands_on_the_square_that_is_drawn_there_at_any_size_and_zoom(size):
    with played(stage(ROOM, A="soldier", B="thief", u=dummy())) as window:
        window.resize(size)
        board, clicked = window.top.stage.board, []
        board.on_pointer = lambda pointer, square: pointer.kind == "click" and clicked.append(square)
        for notches in (-6, 3, 2):
            window.wheel(window.at((5, 2)), notches)
            left, top = board.camera.pixel(5, 2)
            last = board.camera.size - 1
            for dx, dy in ((0, 0), (last, last), (-1, last + 1)):
                window.click((left + dx, top + dy))
        assert clicked == [(5, 2), (5, 2), (4, 3)] * 3


def test_a_click_beyond_the_turns_reach_goes_part_of_the_way():
    fight = stage("#" * 18 + "\n#A..............u#\n" + "#" * 18, A=crow(), u=dummy())
    with played(fight) as window:
        window.click_square((15, 1))
        assert fight["A"].square == (11, 1)  # twice a speed of 5


def test_a_power_that_outlasts_its_item_is_still_offered():
    fight = stage("#######\n#A...u#\n#######", A=crow(hands=["oil_flask", "torch"]), u=dummy())
    fight.do("A", Kindle(fight.item("A", "torch")))
    fight.begin_turn("A")
    fight.use("A", "Pour Oil", at=(2, 1))
    with played(fight) as window:
        assert "Light Oil" in [deed.label.text for deed in window.top.commander.deeds]
