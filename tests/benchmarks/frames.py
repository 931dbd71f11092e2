"""How long the window takes over a frame, in software at 1920x1080."""

import os
import random
import statistics
import tempfile
import time
from pathlib import Path

import numpy as np
import pygame

from components.delve_commands import March
from content.loading import load_library
from game.delving import start_delve
from game.scenario import scenario_from
from game.scene.data import Flame, Scene, Token, evenly_lit
from game.setup.schema import Entry
from game.ui import theme
from game.ui.board import Board, Tint
from game.ui.kit import Screen
from game.ui.play.delving import delve_screen
from game.ui.play.starting import fight_screen
from game.ui.title import Title
from maps.generator.dungeons import generate
from maps.mapfile import Art
from maps.terrain import Terrain
from systems.delve.wayfinding import path_to
from systems.map_memory import known_ground
from tests.benchmarks.yardstick import yardstick
from tests.game.ui.driver import Driver
from tests.game.ui.playing import Player

FULL_HD = (1920, 1080)


def frame_times(window, count, before=lambda frame: None):
    times = []
    for frame in range(count):
        start = time.process_time()
        before(frame)
        window.frames()
        times.append((time.process_time() - start) * 1000)
    return times


def report(name, times):
    median, worst = statistics.median(times), max(times)
    slow = statistics.quantiles(times, n=20)[-1]
    print(f"| {name} | {median:.1f} | {slow:.1f} | {worst:.1f} | {median / 1000 / yardstick():.4f} |")


class Table(Screen):
    def __init__(self, picture):
        terrain = Terrain(("." * 48,) * 27, tuple((x, y, "n") for x in range(48) for y in (5, 13, 20)))
        tokens = tuple(Token(n, "", "skull", "foes", n * 7 % 48, n * 11 % 27, badge=str(n)) for n in range(50))
        flames = tuple(Flame(n * 5 % 48, n * 4 % 27, 10) for n in range(20))
        self.scene = Scene(
            terrain, evenly_lit(terrain), "dark", art=Art(str(picture), 128), tokens=tokens, flames=flames
        )
        self.overlay = Tint([(x, y) for x in range(14, 34) for y in range(6, 21)], theme.GOOD)
        self.board = Board()
        self.board.lively = True

    def draw(self, ui):
        self.board.draw(ui, ui.box, self.scene, [self.overlay])


def picture_map(folder):
    pixels = np.random.default_rng(0).integers(60, 200, (384, 216, 3), dtype=np.uint8)
    pygame.image.save(
        pygame.transform.smoothscale(pygame.surfarray.make_surface(pixels), (6144, 3456)), folder / "art.jpg"
    )
    with Driver(Table(folder / "art.jpg"), size=FULL_HD) as window:
        camera = window.top.board.camera
        camera.resize(70)
        window.frames(30)
        pan = frame_times(
            window, 200, lambda frame: camera.pan(12 if frame // 50 % 2 else -12, 4 - frame // 50 % 2 * 8)
        )
        report("Panning a 6144x3456 picture with 50 tokens, 20 lights and an overlay", pan)
        zoom = frame_times(window, 160, lambda frame: frame % 4 or camera.zoom(1 if frame // 16 % 2 else -1))
        report("Zooming it", zoom)


def fight(size):
    scenario = scenario_from(None, "soldier, archer, pyromancer, bodyguard", "6 undead_a")
    with Driver(fight_screen(scenario, 1, watch=True), size=size, animation_speed=220, flicker=True) as window:
        report(f"Watching a fight at {size[0]}x{size[1]}", frame_times(window, 600))


def exploration(rooms):
    """From the order to the redrawn frame: the rules, the scene and the picture, for one square of the party's walk."""
    library = load_library()
    map = generate(library, 1, rooms=rooms)
    party = [Entry(crow=each) for each in ("soldier", "archer", "thief", "bodyguard")]
    world = start_delve(library, 1, party, map, played=True)
    with Player(delve_screen(world), size=FULL_HD, hints=False, flicker=True, animation_speed=100) as window:
        stops = []
        game, times, luck, path = window.top.game, [], random.Random(1), []
        while len(times) < 200 and not game.over:
            if world.fight or not game.actor:
                game.answer(game.session.suggestion())
                path = []
            elif path:
                step = March((path.pop(0),))
                times += frame_times(window, 1, lambda _, step=step: game.command(step))
                stops += frame_times(window, 1, lambda _: window.top.playback.skip())
            else:
                actor = game.actor
                goal = luck.choice(list(actor.board.squares(known_ground(actor))))
                path = path_to(actor, goal) or []
        terrain = window.scene.terrain
        report(f"A step of exploration on a {terrain.width}x{terrain.height} map", times)
        report("Stopping there, when the bar is worked out anew", stops)


def main():
    print("| Frame | Median, ms | 95th percentile | Worst | Median, yardsticks |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["CROWS_HOME"] = folder
        with Driver(Title(), size=FULL_HD, flicker=True) as window:
            report("The title screen", frame_times(window, 100))
        fight(FULL_HD)
        fight((3840, 2160))
        exploration(110)  # as many squares as 200x200
        exploration(150)
        picture_map(Path(folder))


if __name__ == "__main__":
    main()
