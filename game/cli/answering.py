"""Giving the lab's findings in the form that was asked for."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from content.errors import InputError, quoted
from game.cli.batches import exit_if_stopped
from game.cli.overwriting import RECORDING_NAMES, REPLAY_NAMES, spare_other_files, spare_other_pages
from game.cli.printing import print_csv, print_figures, print_json, printable

if TYPE_CHECKING:
    from content.library import Homebrew
    from game.lab.batch import Workers
    from game.lab.findings import Findings

LEAST_SHARE = 0.0001

Report = Annotated[Path | None, Option("--report", metavar="FILE.html", help="Also write a page with charts.")]
Share = str | None


def parse_share(written: Share, option: str) -> float | None:
    """`5%` or `0.05`."""
    if written is None:
        return None
    text = written.strip()
    try:
        share = float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    except ValueError:
        share = 0
    if not LEAST_SHARE <= share < 1:
        raise InputError(f"expected a share from 0.01% to under 100%, such as 5% or 0.05, not {quoted(text)}", option)
    return share


def check_outputs(as_json: bool, as_csv: bool, report: Path | None, folder: Path | None = None) -> None:
    """Before the work, so that an hour's fights are not lost to a wrong path."""
    if as_json and as_csv:
        raise InputError("choose either --json or --csv")
    if report and (report.is_dir() or report.suffix.lower() not in (".html", ".htm")):
        raise InputError("a report must be a file whose name ends in .html", report)
    if report:
        from game.lab.replays import replays_folder

        _check_folder(report.parent)
        _check_folder(replays_folder(report))
        spare_other_pages(report)
        spare_other_files(replays_folder(report), REPLAY_NAMES)
    if folder:
        _check_folder(folder)
        spare_other_files(folder, RECORDING_NAMES)


def _check_folder(place: Path) -> None:
    existing = next(each for each in (place, *place.absolute().parents) if os.path.exists(each))
    if not existing.is_dir() or not os.access(existing, os.W_OK):
        raise InputError("is not a folder that can be written to", existing)


def setup_arguments(setup: str | None, packs: Sequence[Path] | None, **flags: str | None) -> list[str]:
    """The part of a command line that names a scenario."""
    given = [*((name, value) for name, value in flags.items() if value), *(("content", pack) for pack in packs or ())]
    return [*([setup] if setup else []), *(word for name, value in given for word in (f"--{name}", str(value)))]


def _warnings_about(*setups: "Homebrew") -> list[str]:
    from content.loading import restore_library
    from game.lab.idle_homebrew import idle_homebrew

    remarks = (remark for homebrew in setups for remark in idle_homebrew(restore_library(homebrew), homebrew))
    return [f"Homebrew {remark}." for remark in dict.fromkeys(remarks)]


def answer(
    findings: "Findings", workers: "Workers", as_json: bool, as_csv: bool, report: Path | None, *homebrew: "Homebrew"
) -> None:
    """`homebrew` is that of each setup that was played."""
    findings.lines += (warnings := _warnings_about(*homebrew))
    if as_json or as_csv:
        print(printable("".join(f"crows: {each}\n" for each in warnings)), end="", file=sys.stderr)
    if workers.stopped:
        findings.lines.append("Interrupted: this is only part of what was asked.")
    if as_json:
        print_json(findings.data | ({"interrupted": True} if workers.stopped else {}))
    elif as_csv:
        print_csv(findings.rows)
    else:
        print(printable("\n".join([findings.title, *findings.lines])))
        for table in findings.tables:
            print_figures(table.headings, table.rows, table.title, table.labels)
        if findings.commands:
            print(printable("".join(f"\n{what}\n  {command}" for what, command in findings.commands.items())))
    if report:
        from game.lab.report import write_report

        write_report(report, findings)
        if not (as_json or as_csv):
            print(printable(f"\nThe report is {report}"))
    exit_if_stopped(workers)
