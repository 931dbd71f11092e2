"""A driver of the window that times its frames."""

import math
import time

import pygame

from game.ui.play.screen import PlayScreen
from tests.game.ui.campaign.campaigning import Campaigner
from tests.game.ui.playing import Player


class Stopwatch(Player, Campaigner):
    seed = 1
    opening = 0  # the longest of the three frames in which the row's screen opened
    entries = exits = ()  # the longest frame of each opening of a campaign's map, and of each closing

    def open(self, screen):
        self.opening = max(self.time(3, lambda frame: frame or self.app.push(screen)))
        return screen

    def time(self, frames=60, act=lambda frame: None):
        """CPU milliseconds from each picture to the next. `act` is done as input is."""
        app, (width, height), self.times = self.app, self.app.window.size, []
        take_events, show, shown = app._take_events, app._show, [time.process_time()]

        def timed_show():
            show()
            shown.append(time.process_time())
            self.times.append((shown[-1] - shown[-2]) * 1000)

        app._show = timed_show
        for frame in range(frames):
            across, down = 0.5 + 0.45 * math.sin(app.time * 60 / 9), 0.5 + 0.4 * math.sin(app.time * 60 / 13)
            self._move((int(width * across), int(height * down)))
            app._take_events = lambda frame=frame: (take_events(), act(frame))
            app.tick(1 / 60)
        del app._take_events, app._show
        return self.times

    def time_click(self, target):
        """The frames from a click on. A map that it opens is played out, and only its two ends are timed."""
        at, times = self.point(target), []
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.post(kind, pos=at, button=pygame.BUTTON_LEFT)
        while len(times) < 20 or self.top.busy:
            times += self.time(1)
            if isinstance(self.top, PlayScreen):
                self.entries += (max(times + self.time(30)),)
                self.exits += (max(self.time_the_way_back() + self.time(30)),)
                return []
        return times

    def time_the_way_back(self):
        screen, game, times = self.top, self.top.game, []
        game.session.meanwhile, meanwhile = None, game.session.meanwhile  # nobody watches the AI's part
        while not game.over:
            if way_out := self.way_out():
                screen.playback.skip()
                self.frames(20)
                game.session.meanwhile = meanwhile
                times += self.time(1, lambda _, way_out=way_out: game.answer(way_out))
                game.session.meanwhile = None
            else:
                game.answer(game.session.suggestion())
        screen.playback.skip()
        while self.top is screen:
            times += self.time(1)
        return times

    def time_keys(self, *bindings):
        """Three a second."""
        return [each for binding in bindings for each in self._key_down(binding) or self.time(20)]

    def play_on(self, frame):
        """As a person who takes the AI's advice three times a second."""
        game = self.top.game
        if frame % 20 == 0 and game.asked and not self.top.busy:
            self.top.playback.skip()
            game.answer(game.session.suggestion())
