"""The danger meter: the AI plays the present position out, again and again, in another process."""

from components.creature import PARTY
from components.game import Fight
from game.lab.batch import Batch, Workers
from game.lab.fights import FightResult, fights_from, start_from
from game.lab.tally import Tally
from systems.combat.fight import DEFAULT_MAX_ROUNDS
from systems.engine import restored_world
from systems.perception import memory_of
from systems.phases import present_phase
from systems.ref.running import encounter, open_hostilities
from systems.world import TABLE, World

FIGHTS = 400
SEED = 1  # the same position always reads the same
SETTLING_SECONDS = 0.4  # so that a run of edits is not simulated one by one


def trial_start(world: World, position: bytes) -> bytes | None:
    """A position as a fight for the AI alone; None if there is nobody to fight."""
    copy = restored_world(world.library, position)
    fight = copy.fight
    copy.remove(TABLE, Fight)
    while outer := present_phase(copy):
        copy.remove(TABLE, outer.marker)
    copy.dice.typed, memory_of(copy, PARTY).explored = False, None
    if fight:
        fight.max_rounds = fight.round + DEFAULT_MAX_ROUNDS
        copy.add(TABLE, fight)
    elif encounter(copy):
        open_hostilities(copy, DEFAULT_MAX_ROUNDS)
    return start_from(copy) if copy.fight else None


class Meter:
    """`tally` is the reading so far. While `stale`, it is that of an earlier position."""

    def __init__(self, workers: Workers | None = None) -> None:
        self.tally: Tally | None = None
        self.stale = False
        self._workers = workers
        self._running: tuple[Batch[FightResult], Tally] | None = None
        self._position = b""
        self._wait = 0.0

    def update(self, world: World, position: bytes, seconds: float) -> None:
        """Call each frame, with the snapshot from the start of the present action."""
        if position != self._position:
            self._position, self._wait, self.stale = position, SETTLING_SECONDS, True
        elif self._wait > 0:
            self._wait -= seconds
            if self._wait <= 0:
                self._restart(trial_start(world, position))
        elif self._running:
            batch, tally = self._running
            for result in batch.poll():
                tally.add(result)
            if tally.fights >= FIGHTS // 10:
                self.tally, self.stale = tally, False
            if batch.done:
                self._running = None

    def _restart(self, start: bytes | None) -> None:
        if self._running:
            self._running[0].cancel()
        if start is None:
            self._running, self.tally, self.stale = None, None, False
            return
        self._workers = self._workers or Workers(1, background=True)
        self._running = self._workers.start(fights_from(start), SEED, FIGHTS), Tally(start)

    def close(self) -> None:
        if self._workers:
            self._workers.close()
