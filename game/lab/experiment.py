"""A simulation that runs in other processes and is looked at now and then."""

import time
from functools import cache
from typing import Any

from game.lab.batch import Batch, Workers
from game.lab.comparison import Comparison
from game.lab.fights import fights_from, start_of
from game.lab.intervals import Mean
from game.lab.tally import Tally
from game.setup.schema import Scenario


class Experiment:
    """With a `baseline`, each fight is paired with that setup's on the same seed."""

    def __init__(self, scenario: Scenario, baseline: Scenario | None, workers: Workers, seed: int, fights: int) -> None:
        self.scenario, self.seed, self.fights, self.began = scenario, seed, fights, time.perf_counter()
        self.comparison = Comparison(baseline, scenario) if baseline else None
        self._batch: Batch[Any]
        if self.comparison:
            self.tally, self._batch = self.comparison.tallies[1], workers.start(self.comparison.trial, seed, fights)
        else:
            start = start_of(scenario)
            self.tally, self._batch = Tally(start), workers.start(fights_from(start), seed, fights)
        self.differences: dict[str, Mean] = {}
        self._take_stock()

    def _take_stock(self) -> None:
        """Of a hundred creatures few are on show, so their figures are worked out as they are asked for."""
        self.summary = self.tally.summary(by_creature=False)
        self.figures_of = cache(self.tally.figures_of)

    @property
    def running(self) -> bool:
        return not self._batch.done

    def poll(self) -> None:
        if results := self._batch.poll():
            for result in results:
                (self.comparison or self.tally).add(result)
            self._take_stock()
            self.differences = self.comparison.differences() if self.comparison else {}

    def stop(self) -> None:
        self._batch.cancel()
