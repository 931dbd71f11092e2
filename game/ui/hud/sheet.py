"""A member of the party: Stamina, AD, and hands, belt and backpack as cards with the wounds drawn in them."""

from collections.abc import Callable, Iterator
from typing import Any

from components.items import Area
from game.scene.data import Sheet, Slots, Thing
from game.ui import theme
from game.ui.kit import Box, Line, Ui, paint, term_tip

# The keywords of `Ui.spot` for a slot, given its area, its place from 0 and what is in it.
Behaviour = Callable[[Area, int, Thing | None], dict[str, Any]]
PACK_COLUMNS = 5
SCORES = ("Agility", "Mind", "Strength")


def inert(area: Area, slot: int, thing: Thing | None) -> dict[str, Any]:
    return {"tip": thing.name if thing else ""}


def draw_vitals(ui: Ui, box: Box, sheet: Sheet) -> None:
    """This and `draw_slots` cut their height from the top of `box`."""
    line = box.top(22, 3)
    if sheet.calling not in sheet.name:
        ui.label(line.right(min(ui.width(sheet.calling, theme.SMALL), line.w / 2)), sheet.calling, theme.SMALL)
    ui.label(line, sheet.name, theme.HEADING)
    stamina, armor, wounds = box.top(18, 3).columns(3, 3)
    ui.bar(stamina, *sheet.stamina, theme.GOOD, "Stamina {}/{}".format(*sheet.stamina), term_tip("Stamina"))
    ui.bar(armor, *sheet.ad, theme.STEEL, "AD {}/{}".format(*sheet.ad), term_tip("AD"))
    count, most = len(sheet.wounds), len(sheet.pack)
    ui.bar(wounds, count, most, theme.BAD, f"Wounds {count}/{most}", term_tip("wound"))
    _draw_scores(ui, box.top(18, 3), sheet)


def _draw_scores(ui: Ui, row: Box, sheet: Sheet) -> None:
    figures = dict(zip(SCORES, map("{:+}".format, sheet.scores), strict=True))
    figures["Speed"] = f"{sheet.speed}{'↓' * bool(sheet.slowed)}"
    widths = [ui.width(name, theme.SMALL) + ui.width(figure, theme.STRONG) + 3 for name, figure in figures.items()]
    gap = (row.w - sum(widths)) / (len(widths) - 1)
    for (name, figure), width in zip(figures.items(), widths, strict=True):
        both = row.left(width, gap)
        slowed = sheet.slowed if name == "Speed" else 0
        why = [Line(f"Wounds under items cost {slowed}. Move or drop those items.", colour=theme.EMBER)] * bool(slowed)
        ui.explain(both, [*term_tip(name), *why])
        ui.label(both.left(ui.width(name, theme.SMALL), 3), name, theme.SMALL)
        ui.label(both, figure, theme.STRONG, theme.EMBER if slowed else None)


def draw_expertises(ui: Ui, box: Box, sheet: Sheet) -> None:
    """With the uses that are left of each."""
    uses = [f"{name.replace('_', ' ').title()}\N{NO-BREAK SPACE}{left}/{most}" for name, left, most in sheet.expertises]
    if text := ", ".join(uses):
        room = box.top(ui.height(text, box.w, theme.SMALL), 3)
        ui.explain(room, term_tip("expertise"))
        ui.paragraph(room, text, theme.SMALL)


def draw_slots(ui: Ui, box: Box, sheet: Sheet, behaviour: Behaviour = inert, height: float = 58) -> None:
    areas: list[tuple[Area, str, Slots, int, float]] = [
        ("hands", "Hands", sheet.hands, len(sheet.hands), height * 0.66),
        ("belt", "Belt", sheet.belt, len(sheet.belt), height * 0.92),
        ("pack", "Backpack", sheet.pack, PACK_COLUMNS, height if len(sheet.pack) <= 15 else height * 0.6),
    ]
    for area, title, slots, columns, tall in areas:
        if not slots:
            continue
        ui.label(box.top(14, 1), title.upper(), theme.SMALL_CAPTION, theme.FAINT, tip=term_tip(title))
        cells = box.grid(len(slots), columns, tall, 3)
        for first, last in _runs(slots, columns):
            whole = Box(cells[first].x, cells[first].y, cells[last].x + cells[last].w - cells[first].x, tall)
            _draw_slot(ui, whole, f"{title} {first + 1}", slots[first], behaviour(area, first, slots[first]))
            if area == "pack":
                numbers = f"{first + 1}-{last + 1}" if last > first else str(first + 1)
                ui.label(whole.inset(4, 2).top(12), numbers, theme.SMALL_CAPTION)
        for slot, cell in enumerate(cells if area == "pack" else ()):
            if slot in sheet.wounds:
                _draw_wound(ui, cell)


def _runs(slots: Slots, columns: int) -> Iterator[tuple[int, int]]:
    """An item of several slots is one wide card, as far as its row goes."""
    first = 0
    for slot, thing in enumerate(slots):
        following = slots[slot + 1] if slot + 1 < len(slots) and (slot + 1) % columns else None
        if not (thing and following and thing.id == following.id):
            yield first, slot
            first = slot + 1


def _draw_slot(ui: Ui, box: Box, name: str, thing: Thing | None, behaviour: dict[str, Any]) -> None:
    if thing:
        draw_thing(ui, box, thing, **behaviour)
        return
    chosen = behaviour.pop("chosen", False)
    spot = ui.spot(box, name, **behaviour)
    ui.plate(box, theme.WELL._replace(edge=theme.GOLD) if chosen or (spot.drop and ui.hot(spot)) else theme.WELL)


def draw_thing(ui: Ui, box: Box, thing: Thing, **behaviour: Any) -> None:
    colour = theme.ITEM_KINDS.get(thing.kind, theme.TONES["story"])
    finish = theme.CARD._replace(top=theme.mix(theme.CARD.top, colour, 0.26)) if thing.in_use else theme.CARD
    ui.card(box, thing.name, thing.icon, colour=colour, note=thing.note, finish=finish, **behaviour)
    if thing.damaged:
        ui.icon(box.inset(3, 0).centred(box.w - 6, 14).right(14), "cracked-shield", theme.EMBER)


def _draw_wound(ui: Ui, box: Box) -> None:
    ui.plate(box, theme.WOUNDED._replace(alpha=130))
    rect = ui.px(box)
    ui.sketch.stamp(paint.gashes(min(rect.size)), rect.center)
    ui.outline(box, theme.WOUNDED.edge)
