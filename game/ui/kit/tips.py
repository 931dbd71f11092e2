"""What floats over a screen: the tooltip, the focus ring, a dragged card and passing notices."""

from collections.abc import Sequence

from game.ui import theme
from game.ui.kit.layout import Box
from game.ui.kit.spots import Line, Spot
from game.ui.kit.widgets import Ui

WIDEST = 310
PAD = 10


def tip_lines(spot: Spot) -> list[Line]:
    tip = spot.tip() if callable(spot.tip) else spot.tip
    lines = list(tip) if not isinstance(tip, str) else [Line(tip)]
    return [line for line in (*lines, Line(spot.closed, theme.STRONG, theme.EMBER)) if line.text]


def beside(ui: Ui, anchor: Box, width: float, height: float) -> Box:
    """A place for something that size next to `anchor`, inside the window."""
    window = ui.box
    y = anchor.y + anchor.h + 8 if anchor.y + anchor.h + height + 12 < window.h else anchor.y - height - 8
    x = anchor.x + anchor.w / 2 - width / 2
    if y < 4:
        x = anchor.x + anchor.w + 8 if anchor.x < window.w / 2 else anchor.x - width - 8
    return Box(max(4, min(x, window.w - width - 4)), max(4, y), width, height)


def draw_tip(ui: Ui, anchor: Box, lines: Sequence[Line]) -> None:
    if not lines:
        return
    width = min(WIDEST, max(ui.width(part, line.style) for line in lines for part in line.text.split("\n")) + 1)
    height = sum(ui.height(line.text, width, line.style) + 3 for line in lines) - 3
    box = beside(ui, anchor, width + 2 * PAD, height + 2 * PAD)
    ui.plate(box, theme.TIP)
    inside = box.inset(PAD)
    for line in lines:
        ui.paragraph(inside, line.text, line.style, line.colour, gap=3, terms=False)


def draw_floating(ui: Ui, lingered: bool) -> None:
    controls = ui.controls
    mouse = Box(controls.mouse[0] / ui.scale, controls.mouse[1] / ui.scale, 0, 0)
    if carried := controls.carried:
        ui.plate(mouse.centred(44, 44), theme.CHOSEN)
        ui.icon(mouse.centred(28, 28), carried.icon, theme.WHITE)
        return
    spot = controls.focused or controls.hovered
    if not spot:
        return
    box = Box(*(side / ui.scale for side in spot.shown))
    if controls.focused and not controls.editor:
        ui.outline(box.inset(-2), theme.WHITE)
    if lingered and not controls.pressed and not controls.editor:
        draw_tip(ui, box if box.h < 160 or controls.focused else mouse.inset(-12), tip_lines(spot))


def draw_notice(ui: Ui, text: str) -> None:
    width = min(ui.width(text) + 2, 640)
    box = ui.box.inset(0, 84).top(ui.height(text, width) + 18)
    box = box.centred(width + 36, box.h)
    ui.plate(box, theme.TIP._replace(edge=theme.EMBER))
    ui.paragraph(box.inset(18, 9), text, colour=theme.WHITE, align="centre")
