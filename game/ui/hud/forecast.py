"""The card beside the cursor: what is on the square, and the odds and risks of clicking it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import pygame

from components.rolls import Odds
from game.chances import percent
from game.ui import theme
from game.ui.kit import Box, Line, Ui
from maps.grid import Square

WIDTH = 250
ODDS_HEIGHT = 68
ROW = 17


class Reason(NamedTuple):
    source: str
    worth: str
    helps: bool


@dataclass
class Forecast:
    title: str = ""
    refusal: str = ""
    odds: Odds | None = None
    stakes: tuple[str, str, str] = ("Failure", "Partial", "Success")
    modifiers: Sequence[Reason] = ()
    notes: list[Line] = field(default_factory=list)
    area: Sequence[Square] = ()  # which the card keeps off if it can

    def warn(self, text: str) -> None:
        self.notes.append(warning(text))


def warning(text: str) -> Line:
    return Line(text, theme.STRONG._replace(size=12.5), theme.EMBER)


def _clearest(ui: Ui, board: Box, square: Box, width: float, height: float, figures: Sequence[pygame.Rect]) -> Box:
    """The place near the square that hides the fewest `figures`."""
    gap, room = square.w * 0.6, board.inset(4)
    right, left = square.x + square.w + gap, square.x - width - gap
    below, above = square.y + square.h + gap, square.y - height - gap
    middle_x, middle_y = square.x + (square.w - width) / 2, square.y + (square.h - height) / 2
    corners = [(right, middle_y), (left, middle_y), (middle_x, above), (middle_x, below)]
    corners += [(x, y) for x in (right, left) for y in (above + gap, below - gap)]
    for far in (square.w, 2 * square.w, 4 * square.w):
        corners += [(right + far, middle_y), (left - far, middle_y), (middle_x, above - far), (middle_x, below + far)]
    places = [
        Box(max(room.x, min(x, room.x + room.w - width)), max(room.y, min(y, room.y + room.h - height)), width, height)
        for x, y in corners
    ]
    return min(
        places, key=lambda box: len(ui.px(box).collidelistall(figures)) + 99 * ui.px(box).colliderect(ui.px(square))
    )


def draw_forecast(
    ui: Ui, board: Box, square: Box, about: Sequence[Line], forecast: Forecast, figures: Sequence[pygame.Rect]
) -> None:
    after = [*forecast.notes, *([Line(forecast.refusal, theme.SMALL, theme.EMBER)] if forecast.refusal else [])]
    before = [*about, *([Line(forecast.title, theme.STRONG, theme.WHITE)] if forecast.title else [])]
    if not before and not after:
        return
    width = WIDTH if forecast.odds else min(WIDTH, max(ui.width(line.text, line.style) for line in (*before, *after)))
    height = sum(ui.height(line.text, width, line.style) + 2 for line in (*before, *after))
    height += ODDS_HEIGHT + ROW * len(forecast.modifiers) + 4 if forecast.odds else 0
    box = _clearest(ui, board, square, width + 20, height + 16, figures)
    ui.plate(box, theme.TIP._replace(alpha=238))
    inside = box.inset(10, 8)
    for line in before:
        ui.paragraph(inside, line.text, line.style, line.colour, gap=2, terms=False)
    if forecast.odds:
        _draw_odds(ui, inside.top(ODDS_HEIGHT, 0), forecast.odds, forecast.stakes)
        for reason in forecast.modifiers:
            row = inside.top(ROW, 0)
            ui.label(row, reason.source, theme.SMALL, theme.INK)
            ui.label(row, reason.worth, theme.CAPTION, theme.GOOD if reason.helps else theme.BAD, "right")
        inside.top(4, 0)
    for line in after:
        ui.paragraph(inside, line.text, line.style, line.colour, gap=2, terms=False)


def _draw_odds(ui: Ui, box: Box, odds: Odds, stakes: Sequence[str]) -> None:
    chances, strip = (odds.t1, odds.t2, odds.t3), box.top(10, 3).inset(0, 1)
    whole = strip.w
    for chance, colour in zip(chances, theme.TIERS, strict=True):
        ui.fill(strip.left(whole * chance, 0), colour)
    for tier, cell in enumerate(box.columns(3, 0)):
        colour = theme.mix(theme.TIERS[tier], theme.WHITE, 0.3)
        ui.label(cell.top(21, 0), percent(chances[tier]), theme.FIGURE._replace(size=19), colour, "centre")
        ui.label(cell.top(15, 0), stakes[tier], theme.SMALL, theme.INK, "centre")
        extreme = (f", doom {percent(odds.doom)}", "", f", crit {percent(odds.crit)}")[tier]
        ui.label(cell.top(13), f"Tier {tier + 1}{extreme}", theme.TINY._replace(size=9.5), theme.MUTED, "centre")
