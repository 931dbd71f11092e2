"""Findings as one HTML page that needs no other file. The fights that it names are recorded in a folder beside it."""

import base64
import warnings
from collections.abc import Iterable
from pathlib import Path

from jinja2 import Environment, FileSystemLoader

from content.writing import write_atomically
from game.lab.charts import svg_of
from game.lab.findings import Bars, Findings, HeatMap, Histogram
from game.lab.replays import record_case, replays_folder

MOST_CASES = 8


def write_report(path: Path, findings: Findings) -> None:
    folder, count = replays_folder(path), len(findings.cases)
    spread = sorted({round(n * (count - 1) / (MOST_CASES - 1)) for n in range(MOST_CASES) if count})
    cases = []
    for number, case in enumerate((findings.cases[n] for n in spread), 1):
        maps, showings = case.closeup()
        cases.append((case.label, _pictures(maps), record_case(folder, number, case.label, showings)))
    templates = Environment(loader=FileSystemLoader(Path(__file__).parent), autoescape=True, trim_blocks=True)
    page = templates.get_template("report.html").render(
        findings=findings, charts=_pictures(findings.charts), cases=cases
    )
    write_atomically(path, page.encode(errors="replace"))


def _pictures(charts: Iterable[Bars | Histogram | HeatMap]) -> list[tuple[str, str]]:
    with warnings.catch_warnings(action="ignore", category=UserWarning):  # of glyphs that only the browser has
        return [(chart.title, base64.b64encode(svg_of(chart)).decode()) for chart in charts]
