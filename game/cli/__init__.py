"""The `crows` command. Each module here with a Typer named `app` adds its commands, and imports the engine late."""

import atexit
import gc
import importlib
import io
import os
import pkgutil
import sys
from collections.abc import Sequence

import typer

from content.errors import InputError

BAD_INPUT = 2
INTERRUPTED = 130
OBJECTS_BETWEEN_COLLECTIONS = 100_000


def build_app() -> typer.Typer:
    app = typer.Typer(
        help="Crows: Fortune or Death. With no command, opens the game's window.",
        callback=_open_title_screen,
        invoke_without_command=True,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 120},
    )
    for module in pkgutil.iter_modules(__path__, f"{__name__}."):
        if commands := getattr(importlib.import_module(module.name), "app", None):
            app.add_typer(commands)
    return app


def _open_title_screen(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        importlib.import_module("game.cli.windows").title()


def _spare_the_cpu() -> None:
    """Left alone, the collector takes a quarter of the start-up, and numpy spins up threads that nothing here uses."""
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def main(arguments: Sequence[str] | None = None) -> None:
    _spare_the_cpu()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name need not fit the terminal's encoding
    try:
        build_app()(arguments, prog_name="crows")
    except InputError as error:
        print(f"crows: {error}", file=sys.stderr)
        raise SystemExit(BAD_INPUT) from None
    except KeyboardInterrupt:
        raise SystemExit(INTERRUPTED) from None
