"""Playing many seeded trials: here, on every core, or on a Dask cluster, with the same results in the same order."""

import gc
import hashlib
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import (
    FIRST_COMPLETED,
    BrokenExecutor,
    CancelledError,
    Executor,
    Future,
    ProcessPoolExecutor,
    wait,
)
from contextlib import ExitStack
from typing import Generic, Self, TypeVar

from content.errors import InputError

R = TypeVar("R")
Trial = Callable[[int], R]  # from a seed to a result; it must pickle, as a `partial` of a module's function does

CHUNK_SECONDS = 0.15
WORTH_SHARING_SECONDS = {"fork": 0.1, "spawn": 2.0}  # less work is over before more processes could start
CHUNKS_A_JOB = 3  # under way, so that a worker always has the next one
MOST_CHUNKS_A_JOB = 30  # counting those that are finished, but behind a slow one
CONNECT_SECONDS = 10

_one_world_at_a_time = threading.Lock()  # esper's world is a module global, and Dask's workers have threads


def trial_seed(seed: int, number: int) -> int:
    """Trial `number` of a batch depends on nothing but this."""
    return int.from_bytes(hashlib.blake2b(f"{seed}/{number}".encode(), digest_size=6).digest())


def _play_chunk(trial: Trial[R], seed: int, numbers: range) -> tuple[list[R], float]:
    with _one_world_at_a_time:
        began = time.perf_counter()
        return [trial(trial_seed(seed, number)) for number in numbers], time.perf_counter() - began


def _start_worker(background: bool, gc_threshold: int) -> None:
    """Ctrl-C is the parent's to handle, and a worker does not outlive it."""

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(gc_threshold)
    threading.Thread(target=follow_parent, daemon=True).start()
    if background and hasattr(os, "nice"):
        os.nice(10)


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Workers:
    """Where trials are played. With no `jobs`: in this process, then on every core if the work proves long.

    `background` workers leave a window its frames: they are other processes, of low priority.
    """

    def __init__(self, jobs: int | None = None, scheduler: str | None = None, background: bool = False) -> None:
        self.jobs = jobs or core_count()
        self.stopped = self.lost = False
        self.on_progress: Callable[[int], None] = lambda played: None
        self.executor: Executor | None = None
        self._background = background
        self._began = time.perf_counter()
        self._cleanup = ExitStack()
        if scheduler:
            self._join_cluster(scheduler)
        elif background or (jobs or 1) > 1:
            self._start_processes()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._cleanup.close()

    @property
    def _start_method(self) -> str:
        """A fork has the rules and cards loaded already, but is safe only on Linux, with no window and one thread."""
        return "fork" if sys.platform == "linux" and not self._background and threading.active_count() == 1 else "spawn"

    def _start_processes(self) -> None:
        context = multiprocessing.get_context(self._start_method)
        self.executor = ProcessPoolExecutor(
            self.jobs, context, _start_worker, (self._background, gc.get_threshold()[0])
        )
        self._cleanup.callback(self.executor.shutdown, wait=not self._background, cancel_futures=True)

    def _join_cluster(self, address: str) -> None:
        try:
            from distributed import Client
        except ImportError:
            raise InputError("--scheduler needs the cluster extra: pip install 'crows[cluster]'") from None
        try:
            client = self._cleanup.enter_context(Client(address, timeout=CONNECT_SECONDS))  # type: ignore[no-untyped-call]
            client.wait_for_workers(1, timeout=CONNECT_SECONDS)
        except (OSError, ValueError) as error:
            raise InputError(f"no Dask scheduler with a worker answers: {error}", address) from None
        self.jobs = len(client.nthreads())
        self.executor = client.get_executor(pure=False)

    def start(self, trial: Trial[R], seed: int, count: int, first: int = 0) -> "Batch[R]":
        """Trials `first` to `first + count - 1`, to poll."""
        return Batch(self, trial, seed, range(first, first + count))

    def run(self, trial: Trial[R], seed: int, count: int, first: int = 0) -> Iterator[R]:
        """Each result in turn. It ends early once `stopped` is set."""
        batch = self.start(trial, seed, count, first)
        try:
            while not batch.done and not self.stopped:
                results = batch.poll(CHUNK_SECONDS)
                yield from results
                self.on_progress(len(results))
                seconds = time.perf_counter() - self._began + batch.seconds_left
                if self.executor is None and self.jobs > 1 and seconds > WORTH_SHARING_SECONDS[self._start_method]:
                    self._start_processes()
        except (BrokenExecutor, CancelledError):  # a worker was killed, or the scheduler went away
            self.stopped = self.lost = True
        finally:
            batch.cancel()


class Batch(Generic[R]):
    """Trials under way. Few chunks are out at once, so memory is flat and stopping is quick."""

    def __init__(self, workers: Workers, trial: Trial[R], seed: int, numbers: range) -> None:
        self._workers = workers
        self._trial = trial
        self._seed = seed
        self._unsent = numbers
        self._sent: deque[Future[tuple[list[R], float]]] = deque()
        self._played = 0
        self._seconds = 0.0  # of all but the first trial, which also fills the caches

    @property
    def done(self) -> bool:
        return not self._unsent and not self._sent

    @property
    def _seconds_each(self) -> float:
        return self._seconds / max(self._played - 1, 1)

    @property
    def seconds_left(self) -> float:
        return self._seconds_each * len(self._unsent)

    def poll(self, patience: float = 0) -> Sequence[R]:
        """The next results that are ready, in order. With other processes at work, it waits at most `patience`."""
        executor = self._workers.executor
        if executor is None:
            return self._take(*_play_chunk(self._trial, self._seed, self._next_chunk()))
        jobs, under_way = self._workers.jobs, [each for each in self._sent if not each.done()]
        while self._unsent and len(under_way) < CHUNKS_A_JOB * jobs and len(self._sent) < MOST_CHUNKS_A_JOB * jobs:
            under_way.append(executor.submit(_play_chunk, self._trial, self._seed, self._next_chunk()))
            self._sent.append(under_way[-1])
        if self._sent and not self._sent[0].done():
            wait(under_way, patience, FIRST_COMPLETED)
        return self._take(*self._sent.popleft().result()) if self._sent and self._sent[0].done() else []

    def cancel(self) -> None:
        self._unsent = range(0)
        while self._sent:
            self._sent.pop().cancel()

    def _next_chunk(self) -> range:
        """Chunks grow as the pace becomes known, and shrink toward the end so that the workers finish together."""
        size = int(CHUNK_SECONDS / self._seconds_each) if self._seconds else 1
        size = max(1, min(size, 2 * self._played, len(self._unsent) // (2 * self._workers.jobs)))
        chunk, self._unsent = self._unsent[:size], self._unsent[size:]
        return chunk

    def _take(self, results: list[R], seconds: float) -> list[R]:
        self._seconds += seconds if self._played else 0
        self._played += len(results)
        return results
