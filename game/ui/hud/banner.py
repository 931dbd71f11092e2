"""The strip along the top: the place, the round and who has acted, and the dungeon's clock."""

from collections.abc import Callable, Iterator
from functools import partial

from components.base import Entity
from game.glossary import meaning
from game.scene.data import JOINT, Hour, Round, Scene, Token
from game.ui import theme
from game.ui.board.tokens import portrait
from game.ui.hud.flourishes import draw_die
from game.ui.kit import Box, Line, Ui, lettering, paint, term_tip

PORTRAIT = 36
CLOSEST_PORTRAITS = 18


def draw_banner(ui: Ui, box: Box, scene: Scene, title: str, pick: Callable[[Entity], object]) -> None:
    if scene.hour:
        _draw_hour(ui, box.right(200, 16), scene.hour)
    if scene.round:
        _draw_round(ui, box, scene, scene.round, pick)
    else:
        room = f": {scene.hour.room}" if scene.hour and scene.hour.room else ""
        ui.label(box, title + room, theme.PLACE)


def _draw_hour(ui: Ui, box: Box, hour: Hour) -> None:
    ui.explain(box, [*term_tip("dungeon turn"), *(term_tip("greed bonus") if hour.greed else ())])
    ui.icon(box.left(24).centred(24, 24), "hourglass", theme.GOLD)
    inside = box.inset(0, 4)
    words = inside.top(18, 2)
    ui.label(words, f"Dungeon turn {hour.turn}", theme.STRONG._replace(size=12.5))
    ui.label(words, f"Greed +{hour.greed}%" if hour.greed else "", theme.CAPTION, theme.GOLD, "right")
    ui.bar(inside.top(9), hour.spent, 1, theme.EMBER if hour.spent > 0.75 else theme.GOLD)


def _draw_round(ui: Ui, box: Box, scene: Scene, now: Round, pick: Callable[[Entity], object]) -> None:
    ui.label(box.left(104), f"Round {now.number}" if now.number else "Fight!", theme.PLACE)
    initiative = box.left(36, 12)
    if now.initiative:
        draw_die(ui, initiative, now.initiative)
        ui.explain(initiative, term_tip("initiative"))
    by_id = {token.id: token for token in scene.tokens}
    tokens = [by_id[each] for each in now.order if each in by_id]
    tokens = those_about(scene.active, tokens, room=max(int((box.w - PORTRAIT) / CLOSEST_PORTRAITS), 1))
    stride = min(PORTRAIT + 2, (box.w - PORTRAIT) / max(len(tokens), 1))
    for index, token in enumerate(tokens):
        cell = Box(box.x + index * stride, box.y, PORTRAIT, box.h)
        draw_portrait(ui, cell, token, token.id == scene.active, partial(pick, token.id))


def those_about(one: Entity, crowd: list[Token], room: int) -> list[Token]:
    """As many as there is room for, with some before that one and more after."""
    place = next((index for index, token in enumerate(crowd) if token.id == one), 0)
    first = max(min(place - room // 4, len(crowd) - room), 0)
    return crowd[first : first + room]


def draw_portrait(ui: Ui, box: Box, token: Token, lit: bool, click: Callable[[], object]) -> None:
    """One who has acted is greyed and ticked off."""
    rect = ui.px(box)
    spot = ui.spot(box, token.name, click=click, tip=partial(token_tip, token))
    side = min(rect.size)
    if lit or ui.hot(spot):
        ui.sketch.stamp(paint.glow(side * 3 // 2, theme.WHITE if lit else theme.GOLD, 255, 1), rect.center)
    ui.sketch.stamp(portrait(token, side, token.acted), rect.center)
    if token.acted:
        ui.icon(box.copy().bottom(13).left(13), "x-mark", theme.INK)
    if token.badge and ui.allowance.admits(("badge", token.badge)):
        badge = lettering.outlined(token.badge, lettering.font(theme.CAPTION, ui.scale), theme.WHITE)
        ui.sketch.blit(badge, badge.get_rect(bottomright=rect.bottomright).topleft)


def token_tip(token: Token) -> list[Line]:
    wounds = f", {token.wounds} wounded slots" if token.wounds else ""
    lines = [Line(token.name, theme.HEADING), Line(token.status + wounds)]
    if token.height:
        lines.append(Line(f"{token.height} above the floor", theme.SMALL))
    for state in token.states:
        lines += [Line(state.capitalize(), theme.STRONG, theme.EMBER), Line(meaning(state), theme.SMALL)]
    return [line for line in (*lines, *effect_lines(token)) if line.text]


def effect_lines(token: Token) -> Iterator[Line]:
    for name, _, text in (each.partition(JOINT) for each in token.effects):
        yield Line(name, theme.STRONG, theme.MAGIC)
        yield Line(text, theme.SMALL)
