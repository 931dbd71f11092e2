"""The See tab: overlays, the ruler, area templates, and the odds between two creatures."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from game.chances import percent
from game.ui import theme
from game.ui.board import Caption, Overlay, Ring, Tint
from game.ui.kit import Box, Ui
from game.ui.ref.build import draw_palette
from game.ui.ref.forms import caption
from game.ui.ref.lenses import LENSES, line_of_effect
from game.ui.ref.tools import Stroke, Tool, square_at
from game.wording import plain, refusal_text, sentence
from game.wording.rolls import modifier_worth
from maps import areas
from maps.grid import DIRECTIONS
from systems.aiming import target_refusal
from systems.combat.striking import preview
from systems.creature import Creature
from systems.loadout import Attack
from systems.space import distance, standing_in

if TYPE_CHECKING:
    from game.ui.ref.screen import TableScreen

MAKESHIFT = frozenset({"improvised", "strike"})
FEET_A_SQUARE = 5
UNLOCATED = "It does not know where its target is."


@dataclass
class Ruler(Tool):
    def marks(self, screen: TableScreen, stroke: Stroke) -> list[Overlay]:
        board, start, end = screen.board, square_at(stroke[0]), square_at(stroke[-1])
        if start == end or not (board.terrain.holds(*start) and board.terrain.holds(*end)):
            return [Ring(end, theme.GOLD)]
        far = max(abs(start[0] - end[0]), abs(start[1] - end[1]))
        reading = Caption(end, f"{far} squares, {far * FEET_A_SQUARE} ft", theme.GOLD, 0.8)
        return [Ring(start, theme.GOLD), Ring(end, theme.GOLD), *line_of_effect(board, start, 1, end), reading]


@dataclass
class Template(Tool):
    def marks(self, screen: TableScreen, stroke: Stroke) -> list[Overlay]:
        board, size, (x, y) = screen.board, screen.template_size, square_at(stroke[-1])
        if self.name == "Burst":
            area = areas.burst(board, x, y, 1, size)
        elif self.name == "Cube":
            area = areas.cube(board, (x, y), size, (x - (size - 1) // 2, y - (size - 1) // 2))
        else:
            (x1, y1), (x2, y2) = stroke[0], stroke[-1]
            eighths = round(math.atan2(x2 - x1, y1 - y2) / math.tau * 8) if len(stroke) > 1 else 2
            area = areas.line(board, square_at(stroke[0]), DIRECTIONS[eighths % 8], size)
        caught = standing_in(screen.table.world, screen.scene.level, area)
        return [
            Tint(board.squares(area), theme.EMBER, 90),
            *(Ring(each.square, theme.BAD, each.span) for each in caught),
        ]


MEASURES: list[Tool] = [
    Ruler("Ruler", "compass", "Drag to measure, and to see the line of effect."),
    Template("Burst", "implosion", "Everything within so many squares of the mouse."),
    Template("Cube", "cubes", "A cube centred on the mouse."),
    Template("Line", "supersonic-arrow", "Drag from where the line starts, the way it runs."),
]


def draw_see(ui: Ui, box: Box, screen: TableScreen) -> None:
    creature = screen.creature
    caption(ui, box, f"Overlays for {creature.body.name}" if creature else "Overlays: choose a creature")
    for cell, (name, lens) in zip(box.grid(len(LENSES), 3, 44, 3), LENSES.items(), strict=True):
        pick = partial(setattr, screen, "lens", "" if screen.lens == name else name)
        ui.card(cell, name, lens.icon, colour=theme.GOLD, chosen=screen.lens == name, finish=theme.BUTTON, click=pick)
    for shading in screen.shadings:
        row = box.top(17, 0)
        ui.fill(row.left(11).centred(11, 11), shading.colour)
        ui.label(row, shading.meaning, theme.SMALL, theme.INK)
    box.top(3, 0)
    caption(ui, box, "Measures")
    draw_palette(ui, box, screen, MEASURES)
    if isinstance(screen.tool, Template):
        ui.stepper(box.top(24), "Size", screen.template_size, partial(setattr, screen, "template_size"), 1, 30)
    other = screen.living(screen.compared)
    if not creature or not other or other is creature:
        caption(ui, box, "Odds")
        ui.paragraph(box, "Choose one creature and point at another.", theme.SMALL)
        return
    caption(ui, box, f"Odds, at a distance of {distance(creature, other)}")
    with ui.scroll(box, "odds") as column:
        for attacker, target in ((creature, other), (other, creature)):
            colour = theme.SIDES.get(attacker.allegiance.side)
            ui.paragraph(column, f"{attacker.body.name} against {target.body.name}", theme.STRONG, colour, gap=2)
            distinct = {(each.name, each.ranged, each.damage): each for each in attacker.loadout.attacks.values()}
            for attack in [each for each in distinct.values() if MAKESHIFT.isdisjoint(each.tags)] or distinct.values():
                _draw_attack(ui, column, attacker, attack, target)


def _draw_attack(ui: Ui, box: Box, attacker: Creature, attack: Attack, target: Creature) -> None:
    seen, row = preview(attacker, attack, target), box.top(17, 1)
    odds = seen.odds
    ui.label(row, attack.name + ", ranged" * attack.ranged, theme.SMALL, theme.WHITE)
    ui.label(row, f"crit {percent(odds.crit)}, doom {percent(odds.doom)}", theme.TINY, theme.MUTED, "right")
    strip = box.top(5, 1)
    cells, whole = box.top(15, 1).columns(3, 0), strip.w
    stakes = "miss", f"for {seen.t2}", f"for {seen.t3}"
    for cell, chance, stake, colour in zip(cells, (odds.t1, odds.t2, odds.t3), stakes, theme.TIERS, strict=True):
        ui.fill(strip.left(whole * chance, 0), colour)
        ui.label(cell, f"{percent(chance)} {stake}", theme.CAPTION, theme.mix(colour, theme.WHITE, 0.4), "centre")
    items = [f"{sentence(plain(each.source))} {modifier_worth(each)}" for each in seen.modifiers]
    items += [f"countered {percent(seen.counter_chance)} for {seen.counter_damage}"] * bool(seen.counter_chance)
    ui.paragraph(box, "; ".join(items), theme.TINY, theme.MUTED, gap=0, terms=False)
    if not attack.aim.area and (reason := target_refusal(attacker, attack.farthest, target.id)):
        ui.label(
            box.top(14, 0), UNLOCATED if reason == "no_such_target" else refusal_text(reason), theme.TINY, theme.EMBER
        )
    box.top(0, 5)
