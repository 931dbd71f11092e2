"""What the commands that play many games share: their options, the progress bar and Ctrl-C."""

import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, Annotated

from typer import Option

from content.errors import InputError
from game.cli import INTERRUPTED

if TYPE_CHECKING:
    from game.lab.batch import Workers

MAX_TRIALS = 100_000_000

Trials = Annotated[int, Option("-n", min=1, max=MAX_TRIALS, metavar="N", help="How many to play.")]
Jobs = Annotated[int | None, Option("--jobs", min=1, max=256, metavar="N", help="Processes. [default: every core]")]
Scheduler = Annotated[str | None, Option("--scheduler", metavar="ADDRESS", help="Play on this Dask cluster.")]
Csv = Annotated[bool, Option("--csv", help="Print CSV alone.")]


@contextmanager
def working(total: int | None, jobs: int | None, scheduler: str | None) -> Iterator["Workers"]:
    """Workers with a progress bar. Ctrl-C sets their `stopped`, so that the command can print what it has."""
    from game.lab.batch import Workers

    if jobs and scheduler:
        raise InputError("--jobs does not go with --scheduler, whose cluster has its own workers")
    with ExitStack() as stack:
        workers = stack.enter_context(Workers(jobs, scheduler))

        def stop(*_: object) -> None:
            workers.stopped = True
            signal.signal(signal.SIGINT, signal.default_int_handler)

        stack.callback(signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, stop))
        if sys.stderr.isatty():
            from rich.console import Console
            from rich.progress import MofNCompleteColumn, Progress

            columns = (*Progress.get_default_columns(), MofNCompleteColumn())
            # With no thread of its own to refresh it, the workers can be forked.
            progress = Progress(*columns, console=Console(stderr=True), transient=True, auto_refresh=False)
            stack.enter_context(progress)
            task = progress.add_task("Playing", total=total)
            workers.on_progress = lambda played: progress.update(task, advance=played, refresh=True)
        yield workers


def exit_if_stopped(workers: "Workers") -> None:
    """Call after printing, so that a script can tell a part from the whole."""
    if workers.stopped:
        why = "the workers were lost" if workers.lost else "interrupted"
        print(f"crows: {why}; the figures are for the games that were finished", file=sys.stderr)
        raise SystemExit(INTERRUPTED)
