"""Each screen's frames at its usual size and at ten times that, drawn in software while the mouse roams.

python -m tests.benchmarks.screens [A WORD OF THE ROWS TO RUN] [--seed 1] [--size 1920x1080]
"""

import argparse
import gc
import os
import random
import subprocess
import sys
import tempfile
import time
from functools import partial

import numpy as np
import pygame
from PIL import Image

from components.creature import PARTY
from components.delve_commands import March
from components.ref import RefAdd, RefAmbient, RefLamp, RefMark, RefPaint, RefStartFight
from content.loading import load_library
from game.campaign import found_campaign, play_until
from game.cli import OBJECTS_BETWEEN_COLLECTIONS
from game.delving import start_delve
from game.ref.opening import new_sitting
from game.saves import new_save
from game.scenario import scenario_from
from game.scene.beats import Cue
from game.scene.campaign import is_on_a_map
from game.session import Session
from game.settings import home
from game.setup.schema import Entry, Scenario
from game.ui.campaign.founding import Founding
from game.ui.campaign.hub import Hub
from game.ui.hud.log import WholeLog
from game.ui.kit import Message
from game.ui.lab.screen import Lab
from game.ui.play.delving import delve_screen
from game.ui.play.inventory import Inventory
from game.ui.play.starting import fight_screen
from game.ui.ref.screen import TableScreen
from game.ui.replay import Replay
from game.ui.settings import Settings
from game.ui.title import Title
from maps.generator.dungeons import generate
from maps.mapfile import Art, MapFile
from systems.calendar import today
from systems.delve.wayfinding import path_to
from systems.engine import restored_world
from systems.map_memory import known_ground
from systems.phases import phase_of
from systems.snapshot import snapshot
from systems.village.tables import home_of
from tests.benchmarks.clicks import journey, open_rows, pass_days, shop
from tests.benchmarks.stopwatch import Stopwatch
from tests.benchmarks.yardstick import yardstick
from tests.staging import play_ai

CROWS = ("soldier", "archer", "thief", "bodyguard")
TO_THE_TITLE = """
import os, time
from game.ui.kit import App
draw = App.tick
App.tick = lambda app, seconds: (draw(app, seconds), print(time.process_time(), flush=True), os._exit(0))
import runpy; runpy.run_module("game", run_name="__main__")
"""


def still(make, window, times):
    window.open(make(times))
    return window.time()


def battle(times):
    party = ", ".join(f"{times} {each}" for each in CROWS)
    return scenario_from(None, party, f"{6 * times} undead_a", map="field" if times > 1 else "crypt")


def fight(window, times, watch=False):
    screen = window.open(fight_screen(battle(times), window.seed, watch))
    return window.time(300, lambda frame: window.top is screen and window.play_on(frame))


def inventory(window, times):
    window.app.push(fight_screen(battle(times), window.seed))
    window.settle()
    window.open(Inventory(window.top))
    return window.time()


def dialogs(window, times):
    window.open(new_delve(window, 12 * times))
    window.settle()
    window.frames(30)
    return window.time_keys(*(each for key in ("i", "j", "l", "m", "?", "escape") for each in (key, "escape")))


def ending(window, times):
    game = window.open(fight_screen(battle(times), window.seed)).game
    while not game.over:
        game.answer(game.session.suggestion())
        window.top.playback.skip()
        window.frames(2)
    return window.time()


def replay(window, times):
    game = window.app.push(fight_screen(battle(times), window.seed, watch=True)).game
    while len(game.witness.beats) < 150 * times and game.go_on():
        pass
    return scrubbed(window, game.witness.beats, 37 * times)


def scrubbed(window, beats, stride):
    screen = window.open(Replay("", beats))
    return window.time() + window.time(act=lambda frame: screen.scrub(frame * stride % (len(beats) - 1)))


def delve_replay(window, times):
    game = window.app.push(new_delve(window, 12)).game
    while len(game.witness.beats) < 150 * times and not game.over:
        game.answer(game.session.suggestion()) if game.asked else game.go_on()
    return scrubbed(window, game.witness.beats, 11)


def new_delve(window, rooms):
    library, party = load_library(), [Entry(crow=each) for each in CROWS]
    map_ = generate(library, window.seed, rooms=rooms)
    return delve_screen(start_delve(library, window.seed, party, map_, played=True))


def wander_about(window, rooms, frames):
    """The party of a new delve is sent to and fro, for long enough that the game saves itself."""
    screen, luck = window.open(new_delve(window, rooms)), random.Random(window.seed)
    world = screen.game.world

    def wander(frame):
        if (actor := screen.game.actor) and screen.playback.idle and not (screen.busy or world.fight):
            path = path_to(actor, luck.choice(actor.board.squares(known_ground(actor))))
            return path and screen.game.command(March(tuple(path)))
        return window.top is screen and window.play_on(frame)

    return window.time(frames, wander)


def delve(window, times):
    return wander_about(window, 12 * times, 1000)


def vast_delve(window, _):
    return wander_about(window, 150, 1500)


def campaign_at(phase, days, seed):
    """The first moment after so many days at which a person would be asked something in that phase."""
    world, found = found_campaign(load_library(), seed, [Entry(crow=each) for each in CROWS[:2]]), []

    def note(_):
        if today(world) >= days and phase_of(world) == phase:
            copy = restored_world(world.library, snapshot(world))
            for creature in copy.handles.values():
                creature.allegiance.played = creature.allegiance.side == PARTY or creature.id == home_of(copy).elder
            play_ai(session := Session(copy))
            found.extend([session] * (phase_of(copy) == phase and not is_on_a_map(copy)))
        return found or today(world) > days + 500

    play_until(world, note)
    return found[0]


def open_campaign(phase, window, times):
    hub = window.open(Hub(campaign_at(phase, 10 * times, window.seed), new_save("Rookery"), log_of(times)))
    assert window.top is hub and phase_of(hub.world) == phase


def campaign(phase, labels, window, times):
    open_campaign(phase, window, times)
    for label in labels:
        window.opening = max(window.time_click(label))
    return window.time(40)


def clicking(clicks, window, times):
    """Three clicks a second, from the village, by a party that can afford them."""
    open_campaign("village", window, times)
    window.enrich(5000)
    window.toughen()
    frames = []
    for label in clicks(window):
        frames += window.time_click(label)
        while not (window.top.modal or window.hub.desk):  # a prompt
            frames += window.time_click(open_rows(window, "answers to")[-1])
        if isinstance(window.top, Message):
            frames += window.time_click("Close")
    return frames


def entering(window, times):
    clicking(journey, window, times)
    return window.entries


def leaving(window, times):
    clicking(journey, window, times)
    return window.exits


def log_of(times):
    return [Cue(text=f"Soldier attacks Undead A with a spear for {n} damage, and is prone.") for n in range(60 * times)]


def lab(window, times):
    screen = window.open(Lab(jobs=1))
    screen.scenario = battle(times)
    screen.party = list(screen.scenario.party)
    window.until(lambda: time.sleep(0.05) or (screen.experiment and screen.experiment.summary.fights))
    frames = window.time(act=lambda frame: time.sleep(1 / 60))
    screen.close()
    return frames


def laid_table(window, times):
    """With 5 creatures and 2 lights for each 130 squares, on a picture of 128 pixels a square."""
    width, height = (48, 27) if times > 1 else (13, 10)
    if not (picture := home() / f"{times}.jpg").exists():
        noise = np.random.default_rng(1).integers(60, 200, (height * 16, width * 16, 3), np.uint8)
        Image.fromarray(noise).resize((width * 128, height * 128)).save(picture)
    map_ = MapFile(grid="\n".join(["." * width] * height), art=Art(str(picture), 128))
    screen = window.open(TableScreen(new_sitting(Scenario(map=map_), window.seed)))
    screen.rule(RefAmbient("dark"), *(RefLamp(5, 5, at=(n * 11 % width, n * 7 % height)) for n in range(2 * times)))
    cast = [("sword_warrior_4", "party"), ("archer_4", "party"), *[("undead_a", "foes")] * 3] * times
    screen.rule(*(RefAdd(*who, at=(n * 7 % width, n * 4 % height)) for n, who in enumerate(cast)))
    screen.selected = screen.table.world.creatures[0].id
    gc.collect(1)  # as after any frame; the garbage is that of setting up
    return screen


def vast_table(window, _):
    """With some 660 creatures."""
    screen = window.open(TableScreen(new_sitting(Scenario(map=generate(load_library(), window.seed, rooms=150)), 1)))
    screen.selected = screen.table.world.creatures[0].id
    return screen


def table(tab, act, window, times, lay=laid_table):
    screen = lay(window, times)
    screen.lens = "Sight" * (tab == "See")
    frames = window.time(3, lambda frame: frame or screen.choose_tab(tab))  # in which its creatures first show
    frames += window.time(120, partial(act, screen))
    screen.leave()
    return frames


def look_about(screen, frame):
    camera = screen.stage.board.camera
    camera.pan(14 if frame // 30 % 2 else -14, 0) if frame % 6 else camera.zoom(-1 if frame // 30 % 2 else 1)


def paint(screen, frame):
    return frame % 10 or screen.rule(RefPaint(((frame // 10, 5),), "#"))


def search(screen, frame):
    if frame % 40 == 0:
        screen.app.ui.controls.activate(next(spot for spot in screen.app.ui.spots if spot.takes_text))
    elif frame % 5 == 0:
        pygame.event.post(pygame.Event(pygame.TEXTINPUT, text="undead a"[frame % 40 // 5 - 1]))


def let_the_ai_fight(screen, frame):
    """With two clicks, as the Ref would."""
    if frame == 0:
        screen.rule(RefMark("played", False, targets=tuple(each.id for each in screen.table.world.creatures)))
    elif frame == 1:
        screen.rule(RefStartFight())


DAYS, SIDES, SQUARES = "10 days", "10 creatures", "5 creatures, 130 squares"
ROWS = [  # the screen, what there is ten times as much of, and how it is timed
    ("Title", "", partial(still, lambda _: Title())),
    ("Settings", "", partial(still, lambda _: Settings())),
    ("Fight, played", SIDES, fight),
    ("Fight, watched", SIDES, partial(fight, watch=True)),
    ("Fight, ending", SIDES, ending),
    ("Delve, marching", "12 rooms", delve),
    ("Delve, on a 204x204 map", "", vast_delve),
    ("Delve, opening and closing dialogs", "12 rooms", dialogs),
    ("Inventory", "4 crows' gear", inventory),
    ("The whole log", "60 lines", partial(still, lambda times: WholeLog(log_of(times)))),
    ("Replay, played and scrubbed", SIDES, replay),
    ("Replay of a delve", "150 beats", delve_replay),
    ("Campaign: founding", "", partial(still, lambda _: Founding(load_library(), 1))),
    *(
        (f"Campaign: {each}", DAYS, partial(campaign, each, []))
        for each in ("village", "travel", "meeting", "rest", "recruiting")
    ),
    *(
        (f"Campaign: {labels[-1].lower()}", DAYS, partial(campaign, "village", labels))
        for labels in (
            ["General Store"],
            ["Stash"],
            ["Activities"],
            ["Map"],
            ["Errands"],
            ["Journal"],
            ["Chronicle"],
            ["Sheet and traits"],
            ["Sheet and traits", "Traits"],
        )
    ),
    ("Campaign, clicking: every shop and page", DAYS, partial(clicking, shop)),
    ("Campaign, clicking: passing days", DAYS, partial(clicking, pass_days)),
    ("Campaign, clicking: on the road", DAYS, partial(clicking, journey)),
    ("Campaign, opening a map", DAYS, entering),
    ("Campaign, closing a map", DAYS, leaving),
    ("The lab, running", SIDES, lab),
    ("Table: searching the bestiary", SQUARES, partial(table, "Cast", search)),
    ("Table: panning and zooming, with sight shown", SQUARES, partial(table, "See", look_about)),
    ("Table: the same, on a 204x204 dungeon", "", partial(table, "See", look_about, lay=vast_table)),
    ("Table: painting walls", SQUARES, partial(table, "Build", paint)),
    ("Table: the AI fights", SQUARES, partial(table, "Run", let_the_ai_fight)),
]


def figures(scene, times, seed=1, size=(1920, 1080)):
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)  # as the command does
    with Stopwatch(Title(), size=size, flicker=True, hints=False, animation_speed=220) as window:
        window.seed = seed
        window.frames(2)  # of the title screen, from which a player comes
        frames = scene(window, times)
    return " | ".join(f"{each:.1f}" for each in (*np.percentile(frames, (50, 95, 100)), window.opening))


def from_cold(row, *details):
    """In a process of its own, so that no row finds the caches warmed by another."""
    code = f"from tests.benchmarks.screens import ROWS, figures; print(figures(ROWS[{row}][2], *{details}))"
    return subprocess.check_output([sys.executable, "-c", code], text=True).splitlines()[-1]


def main(word="", seed=1, size="1920x1080"):
    setting = seed, tuple(map(int, size.split("x")))
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {"CROWS_HOME": folder, "SDL_VIDEODRIVER": "dummy", "OPENBLAS_NUM_THREADS": "1"}
        seconds = float(subprocess.check_output([sys.executable, "-c", TO_THE_TITLE]).split()[-1])
        print(f"`crows` draws the title screen after {seconds / yardstick():.2f} yardsticks of {yardstick():.2f} s.\n")
        rest = "95th | Worst | Opening"
        print(f"| Screen | Usual size | Median, ms | {rest} | Ten times: median | {rest} |\n" + "|---" * 10 + "|")
        for row, (name, usual, _) in enumerate(ROWS):
            if word.lower() in name.lower():
                once, tenfold = from_cold(row, 1, *setting), from_cold(row, 10, *setting) if usual else "| | |"
                print(f"| {name} | {usual} | {once} | {tenfold} |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(argument_default=argparse.SUPPRESS)
    parser.add_argument("word", nargs="?")
    parser.add_argument("--seed", type=int)
    parser.add_argument("--size")
    main(**vars(parser.parse_args()))
