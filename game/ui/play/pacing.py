"""One heavy job a frame: running the rules, showing what came of it, or working out what the person may do next."""

import time

from game.playing import Game
from game.ui.hud.stage import Stage
from game.ui.kit import App
from game.ui.play.commander import Commander
from systems.combat.fight import fighters

THINKING_SECONDS = 0.003  # of a frame, for the AI


class Pacer:
    def __init__(self, app: App, game: Game, stage: Stage) -> None:
        self.app, self.game, self.stage, self.playback = app, game, stage, stage.playback
        self._version = game.version  # as the last frame left it
        self._lagging = False
        self._prepared: tuple[int, Commander] | None = None
        for fighter in fighters(game.world) if game.world.fight else ():
            fighter.view()  # or the first of a crowd to act would wait for the lines of sight of all

    @property
    def behind(self) -> bool:
        """Whether the controls for the next question are still a frame or two away."""
        return self._lagging or self._version != self.game.version

    @property
    def commander(self) -> Commander | None:
        """There is one while the person is asked to act and all has been shown. It is made now if need be."""
        if not (self.playback.idle and self.game.actor):
            return None
        self._prepare()
        return self._prepared[1] if self._prepared else None

    def update(self, seconds: float, speed: float, paused: bool) -> bool:
        """Says whether this frame has had its job. If the person's input ran the rules, that was it."""
        answered, beat = self._version != self.game.version, self.playback.index
        self.stage.update(seconds, self.app.preferences, speed, paused or answered)
        worked = answered or beat != self.playback.index or (not paused and self._think(speed)) or self._prepare()
        self._lagging = answered or (worked and not self.playback.moving and self.game.asked is not None)
        self._version = self.game.version
        return worked

    def mark_time(self, seconds: float, speed: float) -> None:
        """For a frame drawn while the rules are still running: what is in motion goes on, and nothing new starts."""
        self._lagging = True
        self.stage.update(seconds, self.app.preferences, speed, paused=True)

    def _think(self, speed: float) -> bool:
        """A march's next step is worked out while the tokens slide through the last."""
        game, playback = self.game, self.playback
        if not playback.idle:
            return game.marching and not playback.motion_ahead and game.go_on()
        deadline, thought = time.perf_counter() + THINKING_SECONDS, game.go_on()
        while thought and (playback.idle or not speed) and time.perf_counter() < deadline and game.go_on():
            pass
        return thought

    def _prepare(self) -> bool:
        actor = self.game.actor
        if not actor or (self._prepared and self._prepared[0] == self.game.version):
            return False
        self._prepared = self.game.version, Commander(self.app, self.game, actor)
        _ = self._prepared[1].deeds  # now, since they stay on show while the world moves on
        return True
