"""Drawing in layout units: text, icons, plates, bars and scrolling."""

import re
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import lru_cache
from math import floor, inf
from typing import Any, Literal

import pygame

from game.glossary import TERMS, meaning
from game.ui import theme
from game.ui.kit import lettering
from game.ui.kit.allowance import Allowance
from game.ui.kit.controls import Controls
from game.ui.kit.layout import Box
from game.ui.kit.plates import draw_plate
from game.ui.kit.sketch import Sketch
from game.ui.kit.spots import Line, Pointer, Scroll, Spot, Tip
from game.ui.theme import Colour, Finish, Style

Align = Literal["left", "centre", "right"]
SLACK_AT_THE_LEFT: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}
LEADING = 1.32
ENDLESS = 1e6


class Canvas:
    """One frame of one screen."""

    def __init__(self, size: tuple[int, int], scale: float, controls: Controls, time: float) -> None:
        self.sketch = Sketch(size)
        self.veiled = False  # nobody sees it yet, so even a first picture may be unfinished
        self.scale = scale
        self.controls = controls
        self.time = time
        self.deadline = inf  # by `perf_counter`; what can wait for the next frame then does
        self.unfinished = False  # some of the picture has had to wait
        self.allowance = Allowance()
        self.spots: list[Spot] = []
        self.texts: list[str] = []
        self.namesakes = dict[str, int]()  # how many spots have each label
        self._scroll = ""
        controls.live_scrolls = []

    @property
    def box(self) -> Box:
        """The whole window, fresh to cut up."""
        return Box(0, 0, *(side / self.scale for side in self.sketch.size))

    def px(self, box: Box) -> pygame.Rect:
        """`floor` is much the quickest way to round."""
        scale, w, h = self.scale, box.w, box.h
        width, height = floor(w * scale + 0.5) if w > 0 else 0, floor(h * scale + 0.5) if h > 0 else 0
        return pygame.Rect(floor(box.x * scale + 0.5), floor(box.y * scale + 0.5), width, height)

    def shows(self, box: Box) -> bool:
        return self.sketch.clip.colliderect(self.px(box))

    def spot(self, box: Box, label: str, **behaviour: Any) -> Spot:
        """Makes a place answer the mouse and keyboard. The keywords are the fields of `Spot`."""
        rect = self.px(box)
        place = self.namesakes[label] = self.namesakes.get(label, 0) + 1
        spot = Spot(label, rect, rect.clip(self.sketch.clip), (label, place), self._scroll, **behaviour)
        self.spots.append(spot)
        return spot

    def hot(self, spot: Spot) -> bool:
        return spot.id == self.controls.pointed_at

    def explain(self, box: Box, tip: Tip) -> None:
        self.spot(box, "", tip=tip)

    def plate(self, box: Box, finish: Finish = theme.CARD) -> None:
        draw_plate(self.sketch, self.px(box), finish, self.scale)

    def fill(self, box: Box, colour: Colour, alpha: int = 255) -> None:
        self.sketch.fill(self.px(box), colour, alpha)

    def dim(self, box: Box, light: int) -> None:
        """Leaves so much of its light, of 255."""
        self.sketch.blend(self.px(box), (light, light, light), pygame.BLEND_RGB_MULT)

    def outline(self, box: Box, colour: Colour, weight: float = 1.5) -> None:
        self.sketch.outline(self.px(box), colour, round(weight * self.scale), round(4 * self.scale))

    def icon(self, box: Box, name: str, colour: Colour = theme.INK) -> None:
        if self.sketch.clip.colliderect(rect := self.px(box)) and self.allowance.admits(
            (name, round(min(box.w, box.h)))
        ):
            self.sketch.stamp(lettering.icon(name, min(rect.size), colour), rect.center)

    def width(self, text: str, style: Style = theme.BODY) -> float:
        return (lettering.width(text, lettering.font(style, self.scale)) + 1) / self.scale

    def label(
        self,
        box: Box,
        text: str,
        style: Style = theme.BODY,
        colour: Colour | None = None,
        align: Align = "left",
        tip: Tip = "",
    ) -> None:
        """One line, centred in the box's height and cut to its width."""
        self.texts.append(text)
        if tip:
            self.explain(box, tip)
        if text and self.sketch.clip.colliderect(rect := self.px(box)) and self.allowance.admits((text, style.size)):
            line = lettering.line(text, lettering.font(style, self.scale), colour or style.colour, rect.w)
            slack = SLACK_AT_THE_LEFT[align] * (rect.w - line.width)
            self.sketch.blit(line, (rect.x + slack, rect.centery - line.height // 2))

    def lines(self, text: str, width: float, style: Style = theme.BODY) -> tuple[str, ...]:
        return lettering.wrap(text, lettering.font(style, self.scale), round(width * self.scale))

    def height(self, text: str, width: float, style: Style = theme.BODY) -> float:
        return len(self.lines(text, width, style)) * style.size * LEADING

    def paragraph(
        self,
        box: Box,
        text: str,
        style: Style = theme.BODY,
        colour: Colour | None = None,
        align: Align = "left",
        gap: float = 6,
        terms: bool = True,
    ) -> None:
        """Wrapped text, which cuts the height it needs from the top of `box`. Game terms get tooltips."""
        for text_line in self.lines(text, box.w, style):
            row = box.top(style.size * LEADING, 0)
            self.label(row, text_line, style, colour, align)
            if terms and align == "left" and self.shows(row):
                self._mark_terms(row, text_line, style)
        box.top(0, gap)

    def _mark_terms(self, row: Box, text: str, style: Style) -> None:
        for found in _terms_in(text):
            word = Box(row.x + self.width(text[: found.start()], style) - 1, row.y, self.width(found[0], style), row.h)
            self.fill(Box(word.x, word.y + word.h - 1.5, word.w - 1, 1), theme.LINE)
            self.explain(word, term_tip(found[0]))

    def heading(self, box: Box, text: str) -> None:
        """A section's name over a rule, cut from the top of `box`."""
        self.label(box.top(24, 1), text, theme.HEADING)
        self.fill(box.top(1, 7), theme.LINE)

    def fact(self, box: Box, name: str, value: str, colour: Colour | None = None, tip: Tip = "") -> None:
        """A name at the left and its value at the right, cut from the top of `box`."""
        row = box.top(20, 1)
        self.explain(row, tip or term_tip(name))
        self.label(row.right(min(self.width(value, theme.STRONG), row.w * 0.7)), value, theme.STRONG, colour, "right")
        self.label(row, name, colour=theme.MUTED)

    def bar(self, box: Box, value: float, most: float, colour: Colour, text: str = "", tip: Tip = "") -> None:
        self.plate(box, theme.WELL)
        filled = box.inset(1.5)
        filled.w *= min(max(value / most, 0), 1) if most else 0
        if filled.w >= 1:
            dark = theme.mix(colour, theme.BLACK, 0.55)
            self.plate(filled, Finish(theme.mix(colour, theme.BLACK, 0.25), dark, dark, 2))
        self.label(box, text, theme.CAPTION, theme.WHITE, "centre", tip)

    def panel(self, box: Box, title: str = "", pad: float = 12, finish: Finish = theme.PANEL) -> Box:
        """A slab that hides what is under it from the mouse. Returns its inside."""
        self.plate(box, finish)
        self.spot(box, "")
        inside = box.inset(pad)
        if title:
            self.heading(inside, title)
        return inside

    def clipped(self, box: Box) -> AbstractContextManager[None]:
        return self.sketch.clipped(self.px(box))

    @contextmanager
    def scroll(self, box: Box, name: str, follow: bool = False) -> Iterator[Box]:
        """Yields an endless column to cut from the top. With `follow` it stays at its end as it grows."""
        state = self.controls.scrolls.setdefault(name, Scroll(self.px(box), ENDLESS * follow))
        state.view = self.px(box)
        self.controls.live_scrolls.append(name)
        start = box.y - state.offset / self.scale
        column = Box(box.x, start, box.w - (10 if state.limit else 0), ENDLESS)
        outer, self._scroll = self._scroll, name
        with self.clipped(box):
            yield column
        self._scroll = outer
        at_end = follow and state.offset >= state.limit
        state.limit = max(0, (column.y - start - 6 - box.h) * self.scale)
        state.move(state.limit if at_end else 0)
        if state.limit:
            self._scrollbar(box.copy().right(6), state)

    def _scrollbar(self, track: Box, state: Scroll) -> None:
        def slide(pointer: Pointer) -> None:
            if pointer.kind in ("down", "drag"):
                state.move(
                    (pointer.at[1] - state.view.y) / state.view.h * 1.2 * state.limit - 0.1 * state.limit - state.offset
                )

        length = max(24, track.h * state.view.h / (state.view.h + state.limit))
        self.fill(track, theme.WELL.top)
        self.fill(Box(track.x, track.y + (track.h - length) * state.offset / state.limit, 6, length), theme.BRONZE)
        self.spot(track.inset(-3, 0), "", pointer=slide)


@lru_cache(1024)
def _terms_in(text: str) -> tuple[re.Match[str], ...]:
    return tuple(TERMS.finditer(text))


@lru_cache(512)
def term_tip(term: str) -> tuple[Line, ...]:
    """The glossary's entry as a tooltip; empty if it has none."""
    text = meaning(term)
    return (Line(term[:1].upper() + term[1:], theme.HEADING), Line(text)) if text else ()
