"""Findings as one HTML page that needs no other file."""

import base64
import warnings
from pathlib import Path

from jinja2 import Environment, FileSystemLoader

from content.writing import write_atomically
from game.lab.charts import svg_of
from game.lab.findings import Findings


def write_report(path: Path, findings: Findings) -> None:
    with warnings.catch_warnings(action="ignore", category=UserWarning):  # of glyphs that only the browser has
        charts = [(chart.title, base64.b64encode(svg_of(chart)).decode()) for chart in findings.charts]
    templates = Environment(loader=FileSystemLoader(Path(__file__).parent), autoescape=True, trim_blocks=True)
    page = templates.get_template("report.html").render(findings=findings, charts=charts)
    write_atomically(path, page.encode(errors="replace"))
