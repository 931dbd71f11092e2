import gc
import math
from itertools import count, pairwise
from types import SimpleNamespace

import pygame
import pytest

from components.commands import EndTurn, Move
from components.delve import Delve
from components.delve_commands import Sneak
from game.saves import load_save
from game.scene.beats import Cue
from game.ui.board import Board
from game.ui.campaign.easel import Easel, shade
from game.ui.hud.log import WholeLog
from game.ui.kit import Box, Screen, Sketch, Still
from game.ui.kit.allowance import LEAST, Allowance
from systems.calendar import today
from systems.phases import phase_of
from systems.travel.forecast import chart
from tests.game.ui.campaign.campaigning import in_a_village
from tests.game.ui.driver import Driver
from tests.game.ui.playing import played
from tests.game.ui.sketching import painted
from tests.game.ui.test_delving import answer_prompts, delving
from tests.staging import stage

ROOM = """
    ###########
    #A.......u#
    #.........#
    ###########"""


@pytest.fixture
def window():
    with played(stage(ROOM, A="soldier", u="undead_a")) as window:
        yield window


def leave_no_time(monkeypatch):
    monkeypatch.setattr("game.ui.kit.App.deadline", 0)
    monkeypatch.setattr("game.ui.kit.allowance.GRACE_SECONDS", 0)


def test_the_rules_the_scene_and_the_offers_each_have_a_frame(window, monkeypatch):
    screen, offered = window.top, []
    monkeypatch.setattr("game.ui.play.commander.deeds_of", lambda actor: offered.append(actor) or [])
    screen.commander.give(Move(((2, 1),)))
    frames = []
    for _ in range(4):
        window.app.tick(1 / 60)
        frames.append((bool(window.scene.token_at((2, 1))), len(offered), screen.busy))
    assert frames == [(False, 0, True), (True, 0, True), (True, 1, True), (True, 1, False)]


def test_clicks_that_come_while_the_screen_is_busy_wait_for_the_new_offers(window):
    actor = window.top.commander.actor
    for at in (window.at((2, 1)), window.at((3, 2))):
        window.post(pygame.MOUSEBUTTONDOWN, pos=at, button=1)
        window.post(pygame.MOUSEBUTTONUP, pos=at, button=1)
    window.frames()
    assert [beat.cue.motion for beat in window.top.playback.beats].count("step") == 2
    assert actor.square == (3, 2)


def test_the_bar_does_not_blink_when_a_command_takes_no_time():
    with delving() as window:
        answer_prompts(window)
        sneak = next(deed for deed in window.top.commander.deeds if isinstance(deed.command, Sneak))
        window.top.commander.choose(sneak)
        for _ in range(5):
            window.app.tick(1 / 60)
            assert "More" in window.labels
        assert not window.top.busy


def test_pictures_go_on_while_the_rules_run_long_and_show_nothing_early(window, monkeypatch):
    monkeypatch.setattr("game.ui.kit.App.overdue", True)
    before, seen, show = window.scene, [], window.app._show
    monkeypatch.setattr(window.app, "_show", lambda: (show(), seen.append((window.scene, window.top.busy))))
    window.top.commander.give(EndTurn())
    assert len(seen) > 1
    assert seen == [(before, True)] * len(seen)


def test_a_burst_of_new_objects_sets_off_no_full_collection(window):
    window.frames(12)
    before = gc.get_stats()[2]["collections"]
    burst = [[] for _ in range(len(gc.get_objects()) + 500_000)]
    assert burst and gc.get_stats()[2]["collections"] == before


def test_ground_painted_over_several_frames_ends_as_that_painted_at_once(window):
    def pictures(deadline, count):
        board = Board()
        for size in (90, *[100] * count):
            sketch = Sketch((1100, 400))
            board.camera.view, board.camera.size, board.camera.centre = sketch.clip, size, (5.5, 2)
            board.paint(sketch, window.scene, (), {}, 0, deadline)
            yield pygame.image.tobytes(painted(sketch.touches, sketch.size), "RGB")

    *_, whole = pictures(float("inf"), 1)
    _, first, *_, last = pictures(0, 20)
    assert first != whole == last


def test_only_the_lines_of_a_price_list_that_are_in_view_are_vetted():
    with in_a_village() as window:
        window.enrich(0)
        window.click("Blacksmith")
        lines = [spot for spot in window.app.ui.spots if spot.scroll.startswith("Buy at")]
        assert {(bool(line.shown), bool(line.closed)) for line in lines} == {(True, True), (False, False)}
        window.click(lines[-1].label, -1)
        assert window.app.notice == window.find(lines[-1].label, -1).closed != ""


def test_a_stay_passes_a_night_a_frame_and_input_waits_for_it():
    with in_a_village() as window:
        first, days = today(window.world), []
        window.click("Stay on")
        window.find("3 nights").click()
        window.post(pygame.KEYDOWN, key=pygame.K_j, mod=0, unicode="j", scancode=0)
        while window.top.busy:
            window.app.tick(0)
            days.append(today(window.world) - first)
        assert days == [1, 2, 3, 3] and window.hub.page is None
        window.frames()
        assert window.hub.page is not None


def test_the_last_picture_stands_in_while_the_next_is_painted(window, monkeypatch):
    def painter(surface, colour):
        return shade(surface, 0, surface.height, colour, colour)

    monkeypatch.setattr("game.ui.campaign.easel.time", SimpleNamespace(perf_counter=count(0, 1e-4).__next__))
    easel, ui, box, red, blue = Easel(), window.app.ui, Box(0, 0, 40, 100), (255, 0, 0), (0, 0, 255)
    assert easel.draw(ui, box, painter, red) == red
    ui.deadline = 0
    shown = [
        (easel.draw(ui, box, painter, blue), painted(ui.sketch.touches, (40, 100)).get_at((20, 99))[:3])
        for _ in range(60)
    ]
    assert [subject for subject, _ in shown[:2] + shown[-1:]] == [red, red, blue]
    assert all(math.dist(subject, pixel) < 4 for subject, pixel in shown)


def test_a_campaign_is_saved_on_the_frame_after_it_moves_on():
    with in_a_village() as window:
        window.click("Set out")
        window.frames()
        assert phase_of(load_save(window.hub.file.path).session.world) == "travel"


def test_text_that_a_new_page_had_no_time_for_comes_with_the_next_frames(monkeypatch):
    with in_a_village() as window:
        window.click("Journal")
        whole = window.pixels()
        window.click("Journal")
        leave_no_time(monkeypatch)
        window.click("Journal")
        first = window.pixels()
        window.frames(20)
        assert first != whole == window.pixels()


def test_a_frame_out_of_time_keeps_what_was_on_show_and_adds_a_little(monkeypatch):
    leave_no_time(monkeypatch)
    before = Allowance()
    before.admits("old")
    late = Allowance(0, before)
    assert [late.admits(str(number)) for number in range(LEAST + 1)] == [True] * LEAST + [False]
    assert late.admits("old")


def test_a_campaign_is_saved_though_the_ai_leaves_no_frame_idle(monkeypatch):
    with in_a_village() as window:
        monkeypatch.setattr("game.ui.campaign.hub.SETTLING_SECONDS", 0)
        window.hub.game.hand_over(window.hub.desk.actor.id, False)
        window.frames(3, seconds=4)
        assert load_save(window.hub.file.path).session.moment == window.hub.session.moment


def brightness(window):
    return sum(pygame.transform.average_color(window.app.window.get_surface())[:3])


@pytest.mark.parametrize("speed", [0, 100])
def test_a_map_opens_saved_and_whole_with_no_black_frame_however_slow_the_machine(speed, monkeypatch):
    with in_a_village("soldier", "archer") as window:
        window.toughen()
        window.do("Restock", "Set out")
        goal = next(place for _, place in chart(window.world).places if place.at == window.hub.planner.goal)
        door = window.find(window.go_until(f"Enter {goal.name}"))
        window.app.paced, window.app.preferences.animation_speed = True, speed
        leave_no_time(monkeypatch)
        before, lights = brightness(window), []
        door.click()
        for _ in range(80):
            window.app.tick(1 / 60)
            lights.append(brightness(window))
        assert load_save(window.hub.file.path).session.world.single(Delve)
        assert min(lights) > 0.75 * min(before, lights[-1])
        late = window.pixels()
        monkeypatch.setattr("game.ui.kit.App.deadline", math.inf)
        window.frames(seconds=0)
        assert window.pixels() == late


def test_the_screen_beneath_a_dialog_loses_its_tooltip():
    def backdrop(hovering):
        with in_a_village() as window:
            window.app.paced = True
            window.hover("Stay on" if hovering else (0, 0))
            window.press("?")
            window.frames(60)
            return window.pixels()

    assert backdrop(hovering=True) == backdrop(hovering=False)


def test_a_price_list_with_no_time_keeps_its_last_verdicts_and_then_catches_up(monkeypatch):
    def lines():
        return [bool(spot.closed) for spot in window.app.ui.spots if spot.scroll.startswith("Buy at") and spot.shown]

    with in_a_village() as window:
        window.enrich(0)
        window.click("Blacksmith")
        names = [label for label in window.labels if label in window.app.ui.texts]
        leave_no_time(monkeypatch)
        window.enrich(100_000)
        assert lines()[-1] and not lines()[0]
        assert set(names) <= set(window.app.ui.texts)
        window.frames(40)
        late = window.pixels()
        monkeypatch.setattr("game.ui.kit.App.deadline", math.inf)
        window.frames()
        assert window.pixels() == late


class Counter(Screen):
    def __init__(self, through_a_still):
        self.count = self.descriptions = 0
        self.still = Still() if through_a_still else None

    def draw(self, ui):
        box = ui.box.inset(20.3)
        self.still.draw(ui, box, self.describe, self.count) if self.still else self.describe(ui, box, self.count)
        ui.button(box.top(30), "More", self.close)

    def describe(self, ui, box, total):
        self.descriptions += 1
        ui.label(box.top(20), f"{total} so far")
        ui.button(box.top(30), "More", lambda: setattr(self, "count", total + 1))


def test_a_still_looks_and_answers_as_what_it_keeps_and_is_described_only_when_that_changes():
    def play(screen):
        with Driver(screen) as window:
            for step in (
                lambda: window.hover("More", 1),
                lambda: window.click("More"),
                lambda: window.click("More"),
                lambda: window.hover((0, 0)),
                lambda: window.press("tab"),
                lambda: window.resize((1500, 900)),
            ):
                step()
                window.frames(10)
                yield window.text, [spot.id for spot in window.app.ui.spots], window.pixels()

    kept = Counter(through_a_still=True)
    assert list(play(kept)) == list(play(Counter(through_a_still=False)))
    assert kept.count == 2
    assert kept.descriptions < 10


def test_a_campaigns_side_catches_up_a_frame_after_a_command_and_input_waits_for_it():
    with in_a_village() as window:
        window.app.paced, frames = True, []
        window.find("Restock").click()
        for _ in range(2):
            window.app.tick(0)
            frames.append((window.hub.log[-1].text[:12] in window.text, window.top.busy))
        assert frames == [(False, True), (True, False)]


def test_the_whole_log_opens_at_its_end_and_scrolls_to_its_start_with_no_lines_overlapping():
    log = [Cue(text=f"Line {number}:" + " WOW" * (number % 40), detail="Why") for number in range(300)]
    with Driver(Counter(through_a_still=False), WholeLog(log)) as window:
        assert "Line 0:" not in window.text
        window.frames(3)
        assert "Line 299:" in window.text
        window.wheel((640, 360), 1000)
        window.frames(2)
        lines = [spot.rect for spot in window.app.ui.spots if spot.tip == "Why"]
        assert "Line 0:" in window.text
        assert all(upper.bottom <= lower.top for upper, lower in pairwise(lines))
