"""Drawing a simulation's figures."""

from functools import lru_cache

import pygame

from game.chances import percent
from game.lab.comparison import difference_text
from game.lab.experiment import Experiment
from game.lab.intervals import Mean, Rate
from game.lab.simulation import OUTCOME_NAMES
from game.lab.tally import Spread
from game.ui import theme
from game.ui.kit import Box, Ui
from game.ui.theme import Colour
from maps.grid import ends
from maps.layout import terrain_of
from maps.terrain import WALL, Terrain

_COLOURS = {"win": theme.GOOD, "loss": theme.BAD, "fled": theme.EMBER, "stalled": theme.MUTED, "any_death": theme.BAD}
_MEANS = {"deaths": "Deaths", "wounds": "Wounds", "cost_gc": "Cost in gc", "rounds": "Rounds"}
_COLUMNS = {"wounds": "Wounds", "damage_dealt": "Dealt", "damage_taken": "Taken", "used_up_gc": "gc spent"}


def _rate_bar(ui: Ui, box: Box, rate: Rate, colour: Colour) -> None:
    """The line across its end is the 95% interval."""
    ui.plate(box, theme.WELL)
    inside = box.inset(2)
    ui.fill(Box(inside.x, inside.y, inside.w * rate.rate, inside.h), colour, 190)
    width = max(inside.w * (rate.high - rate.low), 1)
    ui.fill(Box(inside.x + inside.w * rate.low, inside.y + inside.h / 2 - 1, width, 2), theme.WHITE)
    ui.explain(box, f"{rate}. The white line is the 95% interval.")


def _change(ui: Ui, box: Box, name: str, difference: Mean | None) -> None:
    """Bright only if the interval leaves out zero."""
    if difference:
        text, clear = difference_text(name, difference), difference.clear_of_zero
        short = text.partition(" ")[0] + ("" if clear else " ?")
        tip = f"Against the baseline: {text}." + ("" if clear else " That may be luck.")
        ui.label(box, short, theme.STRONG if clear else theme.SMALL, theme.GOLD if clear else None, "right", tip)


def draw_outcomes(ui: Ui, box: Box, experiment: Experiment) -> None:
    summary, differences = experiment.summary, experiment.differences
    for name, title in (OUTCOME_NAMES | {"any_death": "A death"}).items():
        row, rate = box.top(22, 5), summary.outcomes.get(name) or summary.any_death
        ui.label(row.left(64), title)
        if differences:
            _change(ui, row.right(66), name, differences[name])
        ui.label(row.right(176), str(rate), align="right")
        _rate_bar(ui, row.inset(0, 2), rate, _COLOURS[name])
    if differences:
        ui.label(box.top(16, 4), "Gold is a clear change from the baseline. ? may be luck.", theme.SMALL, align="right")
    box.top(2)
    for cell, (name, title) in zip(box.top(54).columns(len(_MEANS)), _MEANS.items(), strict=True):
        ui.plate(cell, theme.WELL)
        inside, figure = cell.inset(8, 4), getattr(summary, name)
        ui.explain(cell, f"In the mean fight: {figure}")
        ui.label(inside.top(16, 0), title, theme.CAPTION)
        _change(ui, inside.copy().right(56), name, differences.get(name))
        ui.label(inside, f"{figure.mean:,.0f}" if name == "cost_gc" else f"{figure.mean:.2f}", theme.FIGURE)


def draw_creatures(ui: Ui, box: Box, experiment: Experiment) -> None:
    def cells(row: Box) -> tuple[Box, Box, list[Box]]:
        return row.left(min(row.w * 0.31, 170)), row.left(row.w * 0.45), row.columns(len(_COLUMNS))

    head = box.top(18, 2)
    head.right(12)
    _, died, others = cells(head)
    ui.label(died, "Dies", theme.CAPTION)
    for cell, title in zip(others, _COLUMNS.values(), strict=True):
        ui.label(cell, title, theme.CAPTION, align="right")
    with ui.scroll(box, "creatures") as column:
        for number, member in enumerate(experiment.tally.roster):
            row, colour = column.top(22, 2), theme.SIDES.get(member.side, theme.INK)
            row.w = box.w - 18
            if ui.shows(row):
                creature, (name, died, others) = experiment.figures_of(number), cells(row)
                ui.label(name, creature.name, colour=colour)
                ui.label(died.right(40), percent(creature.died.rate), align="right")
                _rate_bar(ui, died.inset(0, 4), creature.died, colour)
                for cell, field in zip(others, _COLUMNS, strict=True):
                    ui.label(cell, f"{getattr(creature, field).mean:.1f}", align="right")


def draw_rounds(ui: Ui, box: Box, rounds: Spread) -> None:
    """The last column also holds every longer fight."""
    last = min(max(rounds.most, 6), 14)
    counts = [rounds.fights.get(length, 0) for length in range(1, last)]
    counts.append(sum(rounds.fights.values()) - sum(counts))
    for length, (cell, count) in enumerate(zip(box.columns(last, 3), counts, strict=True), 1):
        ui.explain(cell.copy(), f"{count:,} fights")
        ui.label(cell.bottom(14, 2), f"{length}{'+' * (length == last < rounds.most)}", theme.TINY, align="centre")
        ui.fill(cell.bottom(cell.h * count / max(*counts, 1)), theme.GOLD, 190)


@lru_cache(maxsize=2)
def _plan(terrain: Terrain, size: tuple[int, int]) -> pygame.Surface:
    floor, wall = bytes(theme.mix(theme.BLACK, theme.FLAGSTONE, 0.25)), bytes(theme.BLACK)
    pixels = b"".join(wall if square == WALL else floor for row in terrain.rows for square in row)
    squares = pygame.image.frombytes(pixels, (terrain.width, terrain.height), "RGB")
    plan = pygame.transform.scale(squares.convert(32), size)
    side = size[0] / terrain.width
    for edge in terrain.edges:
        start, end = (pygame.Vector2(corner) * side for corner in ends(edge))
        pygame.draw.line(plan, theme.BLACK, start, end, max(round(side / 5), 1))
    return plan


def draw_graves(ui: Ui, box: Box, experiment: Experiment, party: bool) -> None:
    terrain = terrain_of(experiment.scenario.map)
    side = min(box.w / terrain.width, (box.h - 22) / terrain.height)
    plan = box.top(side * terrain.height, 4).centred(side * terrain.width, side * terrain.height)
    ui.sketch.blit(_plan(terrain, ui.px(plan).size), ui.px(plan).topleft)
    graves = {(x, y): count for (x, y, ours), count in experiment.tally.graves.items() if ours == party}
    most = max(graves.values(), default=1)
    for (x, y), count in graves.items():
        square = Box(plan.x + x * side, plan.y + y * side, side, side)
        ui.fill(
            square, theme.mix(theme.BLOOD, theme.GOLD, (count / most) ** 2), round(70 + 185 * (count / most) ** 0.5)
        )
        ui.explain(square, f"{count:,} died at {x}, {y}")
    if graves:
        ui.label(box.top(16), f"Red is few; gold is the most, {most:,} on a square.", theme.SMALL, align="centre")
    elif experiment.summary.fights:
        ui.label(plan, "Nobody died", theme.STORY, align="centre")
