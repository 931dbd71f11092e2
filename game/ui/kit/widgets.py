"""The widgets. Each draws itself and says what to call when it is worked."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial
from typing import Any, TypeVar

from game.ui import theme
from game.ui.kit.canvas import Canvas, term_tip
from game.ui.kit.entry import Editor
from game.ui.kit.inscription import inscription
from game.ui.kit.layout import Box
from game.ui.kit.spots import Action, Pointer, Spot, Tip
from game.ui.theme import Colour

T = TypeVar("T")
FRAME_SECONDS = 1 / 60
SMALLEST_ICON = 6
CORNER_HEIGHT = 9  # of a card, which its name leaves to the figures there


@lru_cache(256)
def _edged(finish: theme.Finish, edge: Colour) -> theme.Finish:
    return finish._replace(edge=edge)


class Ui(Canvas):
    def pressable(self, box: Box, label: str, chosen: bool = False, primary: bool = False, **behaviour: Any) -> Spot:
        """A button's plate with nothing on it, to draw your own contents over."""
        spot = self.spot(box, label, **behaviour)
        finish = theme.CHOSEN if chosen else theme.PRIMARY if primary else theme.BUTTON
        if self.hot(spot):
            finish = finish._replace(top=theme.mix(finish.top, theme.GOLD, 0.2), edge=theme.GOLD)
        self.plate(box, theme.CLOSED if spot.closed else finish)
        return spot

    def button(
        self,
        box: Box,
        label: str,
        click: Action,
        *,
        icon: str = "",
        closed: str = "",
        tip: Tip = "",
        chosen: bool = False,
        primary: bool = False,
        key: str = "",
    ) -> None:
        """`closed` is why it cannot be used now. A button with an icon and no room for its label shows the icon."""
        inside = box.inset(8, 0)
        bare = bool(icon) and box.w < 1.7 * box.h
        self.pressable(box, label, chosen, primary, click=click, closed=closed, tip=tip or (label if bare else ""))
        ink = theme.FAINT if closed else theme.WHITE if primary or chosen else theme.INK
        accent = ink if closed or primary else theme.GOLD
        if bare:
            self.icon(box.centred(box.h * 0.6, box.h * 0.6), icon, accent)
            return
        if key:
            self.label(
                inside.right(self.width(key, theme.CAPTION), 4), key, theme.CAPTION, theme.mix(ink, theme.LINE, 0.4)
            )
        style = theme.HEADING if box.h >= 40 else theme.STRONG if primary else theme.BODY
        side = min(box.h * 0.55, 22) if icon else 0
        content = inside.centred(min(inside.w, self.width(label, style) + side + (7 if icon else 0)), box.h)
        if icon:
            self.icon(content.left(side, 7), icon, accent)
        self.label(content, label, style, ink)

    def row(
        self,
        box: Box,
        label: str,
        click: Action | None = None,
        *,
        icon: str = "",
        note: str = "",
        colour: Colour | None = None,
        chosen: bool = False,
        **behaviour: Any,
    ) -> None:
        """A line of a list: icon, label, and a note at the right. Put rows in a `scroll`."""
        spot = self.spot(box, label, click=click, icon=icon, **behaviour)
        if not self.shows(box):
            return
        if chosen or (spot.focusable and self.hot(spot)):
            self.plate(box, theme.CHOSEN if chosen else theme.BUTTON)
        inside = box.inset(7, 0)
        if icon:
            self.icon(inside.left(min(box.h - 8, 22), 8), icon, theme.FAINT if spot.closed else colour or theme.GOLD)
        if note:
            room = inside.right(min(self.width(note, theme.SMALL), inside.w * 0.6))
            self.label(room, note, theme.SMALL, theme.INK if chosen else None)
        self.label(inside, label, colour=theme.FAINT if spot.closed else colour)

    def listing(
        self, box: Box, name: str, options: Mapping[T, str], chosen: T | None, choose: Callable[[T], object]
    ) -> None:
        """A scrolling list of labels, one of them chosen."""
        with self.scroll(box, name) as column:
            for value, label in options.items():
                self.row(column.top(26, 1), label, partial(choose, value), chosen=value == chosen)

    def tabs(self, box: Box, options: Mapping[T, str] | Sequence[T], chosen: T, choose: Callable[[T], object]) -> None:
        """A strip of which one is chosen. `options` maps values to labels, or is the labels."""
        labels = options if isinstance(options, Mapping) else {value: str(value) for value in options}
        cells, needs = box.columns(len(labels), 2), [self.width(text, theme.STRONG) + 6 for text in labels.values()]
        if cells and max(needs) > cells[0].w:
            rest, share = box.copy(), cells[0].w * len(cells) / sum(needs)
            cells = [rest.left(need * share, 2) for need in needs]
        for cell, (value, label) in zip(cells, labels.items(), strict=True):
            self.pressable(cell, label, value == chosen, click=partial(choose, value))
            style = theme.STRONG if value == chosen else theme.BODY
            self.label(cell.inset(3, 0), label, style, theme.WHITE if value == chosen else theme.MUTED, "centre")

    def toggle(self, box: Box, label: str, on: bool, change: Callable[[bool], object], tip: Tip = "") -> None:
        spot = self.spot(box, label, click=partial(change, not on), tip=tip)
        inside = box.copy()
        mark = inside.left(18, 8).centred(18, 18)
        self.plate(mark, theme.CHOSEN if on else theme.HOVERED if self.hot(spot) else theme.SOCKET)
        if on:
            self.icon(mark.inset(3), "diamonds", theme.GOLD)
        self.label(inside, label, colour=theme.WHITE if self.hot(spot) else None)

    def stepper(
        self,
        box: Box,
        label: str,
        value: int,
        change: Callable[[int], object],
        low: int = 0,
        high: int = 99,
        step: int = 1,
        shown: str = "",
        tip: Tip = "",
    ) -> None:
        """A number between two buttons, which tests find as `LABEL -` and `LABEL +`."""

        def nudge(direction: int) -> None:
            change(min(max(value + direction * step, low), high))

        inside, shown = box.copy(), shown or str(value)
        self.spot(box, label, nudge=nudge, tip=tip or term_tip(label))
        more = inside.right(box.h, 0)
        number = inside.right(max(34, self.width(shown, theme.STRONG) + 12), 0)
        for cell, sign, direction, end in ((inside.right(box.h), "-", -1, low), (more, "+", 1, high)):
            self.pressable(cell, f"{label} {sign}", click=partial(nudge, direction))
            glyph = sign.replace("-", "\N{MINUS SIGN}")
            self.label(cell, glyph, theme.STRONG, theme.FAINT if value == end else theme.GOLD, "centre")
        self.label(number, shown, theme.STRONG, align="centre")
        self.label(inside, label)

    def slider(self, box: Box, label: str, value: int, most: int, change: Callable[[int], object]) -> None:
        rect = self.px(box)

        def slide(pointer: Pointer) -> None:
            if pointer.kind in ("down", "drag"):
                change(round(most * min(max((pointer.at[0] - rect.x) / rect.w, 0), 1)))

        self.spot(box, label, pointer=slide, nudge=lambda by: change(min(max(value + by, 0), most)))
        self.bar(box.centred(box.w, 8), value, most, theme.GOLD)
        self.plate(Box(box.x + (box.w - 10) * value / max(most, 1), box.y, 10, box.h), theme.PRIMARY)

    def entry(
        self,
        box: Box,
        label: str,
        text: str,
        change: Callable[[str], object],
        submit: Action | None = None,
        limit: int = 60,
        focus: bool = False,
    ) -> None:
        """A line of text to edit. `label` shows while it is empty. `focus` takes the keyboard on this frame."""
        controls, rect = self.controls, self.px(box.inset(2))

        def edit() -> None:
            controls.editor = Editor(spot.id, rect, self.scale, text, limit)

        spot = self.spot(box, label, click=edit, takes_text=True)
        editing = controls.editor and controls.editor.spot == spot.id
        if focus:
            edit()
        elif editing and (old := controls.editor) and old.rect.size != rect.size:
            cursor = old.cursor
            controls.editor = Editor(spot.id, rect, self.scale, text, limit)
            controls.editor.cursor = cursor  # or the next key would type over it all
        self.plate(box, theme.WELL._replace(edge=theme.GOLD if editing else theme.BUTTON.edge))
        if controls.editor and controls.editor.spot == spot.id:
            controls.editor.change, controls.editor.submit = change, submit
            controls.editor.draw(self.sketch, rect, FRAME_SECONDS)
            self.texts.append(text)
        elif text:
            self.label(box.inset(8, 0), text)
        if not text:
            self.label(box.inset(10, 0), label, colour=theme.FAINT)

    def card(
        self,
        box: Box,
        name: str,
        icon: str,
        *,
        colour: Colour = theme.INK,
        corner: str = "",
        note: str = "",
        chosen: bool = False,
        finish: theme.Finish = theme.CARD,
        **behaviour: Any,
    ) -> None:
        """An item as a small card. `carries=VALUE` lets it be dragged to a spot whose `drop` takes that value."""
        spot = self.spot(box, name, icon=icon, **behaviour)
        if not self.shows(box):
            return
        edge = theme.GOLD if chosen or self.hot(spot) else theme.mix(finish.edge, colour, 0.2)
        self.plate(box, _edged(theme.CHOSEN if chosen else finish, edge))
        if not self.allowance.admits(name):
            return
        inside = box.inset(1, 3)
        if box.w > 2.4 * box.h and box.h < 48:
            self.icon(inside.inset(7, 2).left(inside.h - 4), icon, colour)
            inside.left(inside.h + 10, 0)
            self.label(inside.right(self.width(note, theme.CAPTION) + 7, 2), note, theme.CAPTION, theme.WHITE)
            lines, style, leading = inscription(name, inside.w, inside.h, theme.SMALL, 2, self.scale)
            column = inside.centred(inside.w, len(lines) * leading)
            for text in lines:
                self.label(column.top(leading, 0), text, style, theme.INK)
            return
        largest, tall = theme.TINY if box.w < 90 else theme.SMALL, box.h >= 48
        height = inside.h - CORNER_HEIGHT * tall
        margin = 6 if largest is theme.SMALL else 0  # a narrow card has none to spare
        lines, style, leading = inscription(name, inside.w - margin, height, largest, 1 + tall, self.scale)
        ink = theme.FAINT if spot.closed else theme.INK
        for text in reversed(lines):
            self.label(inside.bottom(leading, 0), text, style, ink, "centre")
        if (side := min(inside.h - 3, box.h * 0.46)) >= SMALLEST_ICON:
            self.icon(inside.centred(side, side), icon, theme.FAINT if spot.closed else colour)
        key_ink = theme.INK if finish is theme.PRIMARY else theme.MUTED
        if corner:
            self.label(box.inset(4, 2).top(12), corner, theme.SMALL_CAPTION, key_ink)
        if note:
            self.label(box.inset(4, 2).top(12), note, theme.CAPTION, theme.WHITE, "right")

    def dialog(self, title: str, width: float, height: float) -> Box:
        """A framed panel in the middle of the window. Returns its inside."""
        whole = self.box
        inside = self.panel(whole.centred(min(width, whole.w - 24), min(height, whole.h - 24)), pad=20)
        self.label(inside.top(34, 4), title, theme.DIALOG_TITLE, align="centre")
        self.flourish(inside.top(8, 10))
        return inside

    def flourish(self, box: Box) -> None:
        """An ornamental rule."""
        left, right = box.centred(box.w, 1).columns(2, 26)
        self.fill(left, theme.BRONZE)
        self.fill(right, theme.BRONZE)
        self.icon(box.centred(10, 10), "diamonds", theme.GOLD)
