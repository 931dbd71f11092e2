"""Helpers for tests of the play screen."""

import pygame

from components.creature import PARTY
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
