"""Helpers for tests of the play screen."""

import random

import pygame

from components.creature import PARTY
from game.ui.kit import PickFile
from game.ui.play.screen import PlayScreen
from tests.game.ui.driver import Driver


class Player(Driver):
    def settle(self):
        """Until the person is asked something, or play is over."""
        self.until(lambda: not isinstance(self.top, PlayScreen) or self.top.commander or self.top.choice, 5000)
        self.frames()

    def at(self, square):
        """The pixel of a square, which is brought into view first."""
        camera = self.top.stage.board.camera
        if not camera.view.inflate(-120, -240).collidepoint(camera.middle(square)):
            camera.look_at(square)
            self.frames()
        return camera.middle(square)

    def click_square(self, square, button=pygame.BUTTON_LEFT):
        self.click(self.at(square), button=button)
        self.settle()

    @property
    def scene(self):
        return self.top.playback.scene

    @property
    def log(self):
        return [cue.text for cue in self.top.playback.log]

    def fight_on(self):
        """One input of a plain player: attack if a click would, else close in, else end the turn."""
        if self.top.choice:
            return self.press("space"), self.settle()
        commander = self.top.commander
        foes = [(token.x, token.y) for token in self.scene.tokens if token.side != PARTY]
        if within_reach := [foe for foe in foes if commander.intent(foe).commands]:
            return self.click_square(within_reach[0])
        actor = commander.actor
        if foes and actor.turn.actions and actor.turn.maneuvers:
            near = sorted(actor.board.squares(actor.around(4)), key=lambda at: min(distance(at, foe) for foe in foes))
            if goal := next(
                (at for at in near if commander.intent(at).commands and not commander.intent(at).refusal), None
            ):
                return self.click_square(goal)
        return self.press("space"), self.settle()


def distance(one, other):
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def played(fight):
    """A window on a staged fight, with the party in the person's hands and the first of it to act."""
    for creature in fight.world.creatures:
        creature.allegiance.played = creature.allegiance.side == PARTY
    if fight.world.fight:
        fight.world.fight.round = 1
        fight.begin_turn("A")
    window = Player(PlayScreen(fight.world, "Test"), hints=False)
    window.settle()
    return window


KEYS = [*"123456789mihulncvxeorsjp?+-,.", "space", "space", "return", "escape", "escape", "tab", "shift+tab"]
KEYS += ["up", "down", "left", "right", "shift+up", "shift+return", "page down", "home", "end", "backspace", "é"]


def monkey(window, start, inputs, seed):
    """Random clicks, drags and keys. `start` makes a screen whenever the last has closed."""
    rng = random.Random(seed)

    def somewhere():
        spots = [spot for spot in window.app.ui.spots if spot.label and spot.shown.w and spot.shown.h]
        if isinstance(window.top, PlayScreen) and window.scene.tokens and rng.random() < 0.5:
            token, spread = rng.choice(window.scene.tokens), rng.choice((0, 1, 4))
            square = token.x + rng.randint(-spread, spread), token.y + rng.randint(-spread, spread)
            return window.top.stage.board.camera.middle(square)
        rect = rng.choice(spots).shown if spots else pygame.Rect((0, 0), window.app.window.size)
        return rng.randrange(rect.left, rect.right), rng.randrange(rect.top, rect.bottom)

    for _ in range(inputs):
        if not window.app.screens:
            window.app.push(start(rng))
            window.frames()
        luck = rng.random()
        if isinstance(window.top, PickFile):  # it leads out of the test's folder
            window.top.close()
            window.frames()
        elif luck < 0.45:
            window.click(somewhere(), button=rng.choice((1, 1, 1, 3)))
        elif luck < 0.55:
            window.drag(somewhere(), somewhere())
        elif luck < 0.62:
            window.hover(somewhere())
        elif luck < 0.64:
            window.wheel(somewhere(), rng.randint(-3, 3))
        elif luck < 0.641:
            window.resize((rng.randint(640, 1500), rng.randint(360, 900)))
        else:
            window.press(rng.choice(KEYS))
