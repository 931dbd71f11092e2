"""Charts as SVG, drawn by matplotlib."""

import io

import numpy as np
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.colors import LinearSegmentedColormap, ListedColormap
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from game.chances import percent
from game.lab.findings import Bars, HeatMap, Histogram
from game.lab.intervals import Rate
from maps.grid import ends
from maps.terrain import WALL

INK, EMBER, STONE, FLOOR = "#2b2622", "#c8742c", "#4a4540", "#ece6dc"
WIDTH = 5.4  # inches
MAX_LABEL = 32

_STYLE = {
    "text.parse_math": False,  # a name such as $x$ is not a formula
    "svg.fonttype": "none",
    "svg.hashsalt": "crows",
    "font.size": 10,
    "axes.spines.top": False,
    "axes.spines.right": False,
}


def svg_of(chart: Bars | Histogram | HeatMap) -> bytes:
    with rc_context(_STYLE):  # type: ignore[arg-type]
        figure = Figure(figsize=(WIDTH, 2.6), layout="compressed")
        axes = figure.add_subplot()
        if isinstance(chart, Bars):
            figure.set_figheight(max(0.7 + 0.27 * len(chart.bars), 1.4))
            _draw_bars(axes, chart)
        elif isinstance(chart, Histogram):
            axes.bar(list(chart.counts), list(chart.counts.values()), color=EMBER)
            for axis in (axes.xaxis, axes.yaxis):
                axis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
            axes.set_ylabel("fights")
        else:
            figure.set_figheight(min(0.5 + 0.8 * WIDTH * chart.terrain.height / chart.terrain.width, 4.5))
            _draw_heat(figure, axes, chart)
        drawn = io.BytesIO()
        figure.savefig(drawn, format="svg", transparent=True, metadata={"Date": None})
    return drawn.getvalue()


def _draw_bars(axes: Axes, chart: Bars) -> None:
    figures = [figure for _, figure in chart.bars]
    values = [each.rate if isinstance(each, Rate) else each.mean for each in figures]
    rows = range(len(values))
    axes.barh(rows, values, color=EMBER)
    axes.hlines(rows, [each.low for each in figures], [each.high for each in figures], color=INK)
    axes.set_yticks(rows, ["".join(filter(str.isprintable, label))[:MAX_LABEL] for label, _ in chart.bars])
    axes.set_ylim(max(len(values), 1) - 0.4, -0.6)
    style = ",.0f" if max(map(abs, values), default=0) >= 100 else ".2f"
    labels = [format(value, style) for value in values]
    if figures and isinstance(figures[0], Rate):
        labels = [percent(value, 1) for value in values]
        axes.xaxis.set_major_formatter(PercentFormatter(1))
        axes.set_xlim(0, None)
    figure_column = axes.secondary_yaxis("right")
    figure_column.set_ticks(rows, labels)
    figure_column.tick_params(length=0)


def _draw_heat(figure: Figure, axes: Axes, chart: HeatMap) -> None:
    terrain = chart.terrain
    axes.imshow([[square == WALL for square in row] for row in terrain.rows], ListedColormap([FLOOR, STONE]), vmax=1)
    deaths = np.full((terrain.height, terrain.width), np.nan)
    for (x, y), count in chart.counts.items():
        deaths[y, x] = count
    blood = LinearSegmentedColormap.from_list("blood", ["#f0d9b5", EMBER, "#6d0f0f"])
    heat = axes.imshow(deaths, blood, vmin=0, vmax=max(chart.counts.values(), default=1))
    walls = [[(x - 0.5, y - 0.5) for x, y in ends(edge)] for edge in terrain.edges]
    axes.add_collection(LineCollection(walls, colors=STONE))
    if chart.counts:
        figure.colorbar(heat, label="deaths", shrink=0.8, ticks=MaxNLocator(5, integer=True))
    else:
        axes.text(0.5, 0.5, "Nobody died here", transform=axes.transAxes, ha="center", bbox={"color": FLOOR})
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_locator(MaxNLocator(integer=True))
