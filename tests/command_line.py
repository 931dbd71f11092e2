"""Runs `crows` in this process, as a person would from a shell."""

import io
import json
import shlex
from contextlib import redirect_stderr, redirect_stdout
from typing import NamedTuple
from unittest.mock import patch

from game.cli import main


class Ran(NamedTuple):
    code: int
    out: str
    err: str


def crows(line):
    out, err = io.StringIO(), io.StringIO()
    with redirect_stdout(out), redirect_stderr(err):
        try:
            main(shlex.split(line))
        except SystemExit as exit:
            return Ran(exit.code or 0, out.getvalue(), err.getvalue())
    raise AssertionError("the command did not exit")


def crows_json(line):
    """Its JSON, without what varies between runs."""
    ran = crows(line + " --json")
    assert ran.code == 0, ran.err
    result = json.loads(ran.out)
    if isinstance(result, dict):
        result.pop("timing", None)
    return result


def refusal(line):
    """The one line with which bad input is turned away."""
    ran = crows(line)
    assert (ran.code, ran.out, ran.err.count("\n")) == (2, "", 1), ran
    return ran.err


def one_frame():
    """Within this, a window draws its first frame and closes."""

    def draw_and_close(app, seconds):
        app.tick(seconds)
        app.quit()

    return patch("game.ui.launch.guarded_tick", draw_and_close)
