"""The danger meter: the AI plays the present position out, again and again, in another process."""

from collections import Counter
from dataclasses import dataclass, field
from functools import lru_cache, partial

import msgspec

from components.creature import PARTY
from components.game import Fight, Outcome
from content.loading import restore_library
from game.lab.batch import Batch, Trial, Workers
from game.lab.fights import Ring, Start
from game.lab.intervals import Rate, rate
from systems.combat.fight import DEFAULT_MAX_ROUNDS
from systems.engine import restored_world
from systems.perception import memory_of
from systems.phases import present_phase
from systems.ref.running import encounter, open_hostilities
from systems.snapshot import snapshot
from systems.world import TABLE, World

FIGHTS = 400
SEED = 1  # the same position always reads the same
SETTLING_SECONDS = 0.4  # so that a run of edits is not simulated one by one

Ending = tuple[Outcome, bool]  # and whether anyone of the party died


@lru_cache(1)
def _ring_at(position: bytes) -> Ring | None:
    """The position as a fight for the AI alone; None if there is nobody to fight."""
    start = msgspec.json.decode(position, type=Start)
    world = restored_world(restore_library(start.homebrew), start.world)
    fight = world.fight
    world.remove(TABLE, Fight)
    while outer := present_phase(world):
        world.remove(TABLE, outer.marker)
    world.dice.typed, memory_of(world, PARTY).explored = False, None
    if fight:
        fight.max_rounds = fight.round + DEFAULT_MAX_ROUNDS
        world.add(TABLE, fight)
    elif encounter(world):
        open_hostilities(world, DEFAULT_MAX_ROUNDS)
    return Ring(Start(start.homebrew, snapshot(world))) if world.fight else None


def _fight_out(position: bytes, seed: int) -> Ending | None:
    if not (ring := _ring_at(position)):
        return None
    result = ring.fight(seed)
    fates = zip(ring.roster, result.fates, strict=True)
    return result.outcome, any(fate.died for member, fate in fates if member.side == PARTY and not member.pet)


def _get_ready(seed: int) -> None:
    """To be sent this, a worker has to import the rules."""


@dataclass
class Reading:
    endings: Counter[Ending] = field(default_factory=Counter)

    @property
    def fights(self) -> int:
        return self.endings.total()

    def outcome(self, name: str) -> Rate:
        return rate(sum(count for (outcome, _), count in self.endings.items() if outcome == name), self.fights)

    def any_death(self) -> Rate:
        return rate(sum(count for (_, died), count in self.endings.items() if died), self.fights)


class Meter:
    """`tally` is the reading so far. While `stale`, it is that of an earlier position."""

    def __init__(self, workers: Workers | None = None) -> None:
        self.tally: Reading | None = None
        self.stale = False
        self._workers = workers
        self._running: tuple[Batch[Ending | None], Reading] | None = None
        self._position = b""
        self._wait = 0.0

    def prepare(self) -> None:
        """Starts its worker ahead of need, since that outlasts a frame."""
        self._start(_get_ready, 1).poll()

    def update(self, world: World, position: bytes, seconds: float) -> None:
        """Call each frame, with the snapshot from the start of the present action."""
        if position != self._position:
            self._position, self._wait, self.stale = position, SETTLING_SECONDS, True
            if not any(each.foes for each in world.creatures if each.allegiance.side == PARTY):
                self._blank()
        elif self._wait > 0:
            self._wait -= seconds
            if self._wait <= 0:
                self._restart(msgspec.json.encode(Start(world.library.homebrew, position)))
        elif self._running:
            batch, reading = self._running
            endings = batch.poll()
            reading.endings.update(filter(None, endings))
            if None in endings:
                self._blank()
            elif reading.fights >= FIGHTS // 10:
                self.tally, self.stale = reading, False
            if batch.done:
                self._stop()

    def _stop(self) -> None:
        if self._running:
            self._running[0].cancel()
        self._running = None

    def _blank(self) -> None:
        self._stop()
        self.tally, self.stale, self._wait = None, False, 0

    def _restart(self, position: bytes) -> None:
        self._stop()
        self._running = self._start(partial(_fight_out, position), FIGHTS), Reading()

    def _start(self, trial: Trial[Ending | None], count: int) -> Batch[Ending | None]:
        self._workers = self._workers or Workers(1, background=True)
        return self._workers.start(trial, SEED, count)

    def close(self, exiting: bool = False) -> None:
        """Python prints a traceback if it exits while a pool is still closing, so then the worker is waited for."""
        if self._workers:
            if exiting and self._workers.executor:
                self._workers.executor.shutdown(cancel_futures=True)
            self._workers.close()
