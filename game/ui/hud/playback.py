"""Plays beats in time: which scene shows now, and what is in motion on it."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from components.base import Entity
from game.scene.beats import Beat, Cue
from game.scene.data import Scene, Token
from game.ui.board.camera import Point

SECONDS = {
    "step": 0.11,
    "swing": 0.26,
    "shot": 0.3,
    "spell": 0.45,
    "hurt": 0.32,
    "roll": 0.55,
    "death": 0.35,
    "round": 0.7,
    "turn": 0.1,
}
FLOAT_PAUSE = 0.22
LINGER = 2.6  # the longest that anything stays on screen after its beat


class Showing(NamedTuple):
    """A cue that is under way, or whose traces have yet to fade."""

    cue: Cue
    began: float
    before: Scene
    after: Scene

    def token(self, creature: Entity) -> Token | None:
        return self.after.token(creature) or self.before.token(creature)


class Playback:
    def __init__(self, beats: Sequence[Beat]) -> None:
        """`beats` may go on growing."""
        self.beats = beats
        self.index = 0
        self.time = 0.0
        self.log: list[Cue] = []
        self.showing: list[Showing] = []
        self._free_at = 0.0

    @property
    def scene(self) -> Scene:
        return self.beats[self.index].scene

    @property
    def moving(self) -> bool:
        return self.time < self._free_at

    @property
    def idle(self) -> bool:
        return self.index == len(self.beats) - 1 and not self.moving

    @property
    def motion_ahead(self) -> bool:
        return any(beat.cue.motion for beat in self.beats[self.index + 1 :])

    def update(self, seconds: float, paused: bool = False) -> None:
        self.time += seconds
        self.showing = [each for each in self.showing if self.time - each.began < LINGER]
        while not (paused or self.moving) and self.index < len(self.beats) - 1:
            self.step(max(self._free_at, self.time - seconds))

    def step(self, began: float) -> None:
        """Starts the next beat. Outside a fight, the steps of a whole party go together."""
        before, walking = self.scene, set[Entity]()
        while self.index < len(self.beats) - 1:
            cue = self.beats[self.index + 1].cue
            if walking and (cue.motion != "step" or cue.who in walking or before.round):
                break
            self.index += 1
            walking.add(cue.who)
            self.showing.append(Showing(cue, began, before, self.scene))
            self._free_at = began + SECONDS.get(cue.motion, FLOAT_PAUSE if cue.floats else 0)
            if cue.text:
                self.log.append(cue)
            if cue.motion != "step":
                break

    def seek(self, index: int) -> None:
        """Jumps to a beat, with nothing in motion."""
        index = min(max(index, 0), len(self.beats) - 1)
        if index < self.index:
            self.index, self.log = 0, []
        self.log += [beat.cue for beat in self.beats[self.index + 1 : index + 1] if beat.cue.text]
        self.index, self.showing, self._free_at = index, [], self.time

    def skip(self) -> None:
        self.seek(len(self.beats))

    def progress(self, showing: Showing) -> float:
        """From 0 to 1 while the cue holds the stage, and beyond afterwards."""
        return (self.time - showing.began) / SECONDS.get(showing.cue.motion, FLOAT_PAUSE)

    def places(self) -> dict[Entity, Point]:
        """Where the tokens that are off their squares are."""
        places = {}
        for showing in self.showing:
            cue, share = showing.cue, self.progress(showing)
            start, end = showing.before.token(cue.who), showing.after.token(cue.who)
            if share >= 1 or not start or not end:
                continue
            if cue.motion == "step" and max(abs(start.x - end.x), abs(start.y - end.y)) <= 6:
                places[cue.who] = start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share
            elif cue.motion == "swing" and cue.targets and (target := showing.token(cue.targets[0])):
                (x, y), (to_x, to_y) = middle(end), middle(target)
                lunge = 0.42 * math.sin(math.pi * share) ** 2 / max(math.hypot(to_x - x, to_y - y), 1)
                places[cue.who] = end.x + (to_x - x) * lunge, end.y + (to_y - y) * lunge
            elif cue.motion == "hurt":
                places[cue.who] = end.x + 0.09 * (1 - share) * math.sin(share * 28), end.y
        return places


def middle(token: Token) -> Point:
    return token.x + token.squares / 2, token.y + token.squares / 2
