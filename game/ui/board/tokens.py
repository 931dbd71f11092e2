"""A foe's token is spiked as well as red, so that no meaning rests on colour alone."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import ceil

import numpy as np
import pygame

from game.scene.data import Token
from game.ui import theme
from game.ui.board.camera import Point
from game.ui.board.textures import Field
from game.ui.kit import Sketch, lettering, paint

MASTER = 176
RING_STEPS = 40
FADED = frozenset(("hidden", "asleep", "unconscious", "surrendered"))
ARMOR = theme.mix(theme.STEEL, theme.WHITE, 0.6)
STATE_ICONS = {
    "blessed": ("angel-wings", theme.GOLD),
    "weakened": ("broken-bone", theme.EMBER),
    "vulnerable": ("cracked-shield", theme.EMBER),
    "grabbed": ("chain", theme.EMBER),
    "prone": ("falling", theme.EMBER),
    "unconscious": ("moon-sun", theme.STEEL),
    "asleep": ("moon-sun", theme.STEEL),
    "unaware": ("uncertainty", theme.STEEL),
    "hidden": ("hood", theme.STEEL),
    "fleeing": ("shoe-prints", theme.GOOD),
    "surrendered": ("castle-flag", theme.WHITE),
}


@cache
def _polar() -> tuple[Field, Field, Field]:
    """Each pixel's radius, its turn clockwise from the top, and how far it lies toward the light."""
    axis = np.linspace(-1, 1, MASTER, dtype=np.float32)
    x, y = axis[:, None], axis[None]
    return np.hypot(x, y), np.arctan2(x, -y) / (2 * np.pi) % 1, -0.45 * x - 0.8 * y


def _layer(colour: theme.Colour, shade: Field, inner: float, outer: Field | float) -> pygame.Surface:
    radius = _polar()[0]
    cover = np.clip(np.minimum(radius - inner, outer - radius) * MASTER / 2 + 0.5, 0, 1)
    surface = pygame.Surface((MASTER, MASTER), pygame.SRCALPHA)
    pygame.surfarray.blit_array(surface, np.clip(shade[..., None] * colour, 0, 255).astype(np.uint8))
    pygame.surfarray.pixels_alpha(surface)[:] = (cover * 255).astype(np.uint8)
    return surface


@cache
def _blank(side: str) -> pygame.Surface:
    radius, turn, lit = _polar()
    colour = theme.SIDES.get(side, theme.SIDES["foes"])
    rim = 0.84 + 0.14 * np.clip(1 - np.abs(turn * 12 % 1 - 0.5) * 4.5, 0, 1) if side == "foes" else 0.87
    surface = _layer(theme.BLACK, lit * 0, -1, rim + 0.035)
    surface.blit(_layer(colour, 0.8 + 0.42 * lit, -1, rim))
    surface.blit(_layer((22, 20, 22), 1 - 0.5 * lit, -1, 0.77))
    surface.blit(_layer(colour, 0.4 + 0.16 * lit - 0.33 * radius, -1, 0.63))
    return surface


@cache
def _ring(colour: theme.Colour) -> pygame.Surface:
    """Armor's lies inside that of health."""
    lit = _polar()[2]
    if colour == ARMOR:
        return _layer(colour, 0.95 + 0.15 * lit, 0.555, 0.625)
    return _layer(colour, 0.95 + 0.2 * lit, 0.655, 0.745)


def _arc(colour: theme.Colour, share: float, diameter: int) -> pygame.Surface:
    """So much of a ring, clockwise from the top."""
    whole = _sized(_ring(colour), diameter)
    if share >= 1:
        return whole
    arc, middle = whole.copy(), pygame.Vector2(diameter / 2)
    spokes = (pygame.Vector2(0, -diameter).rotate(-360 * (1 - share) * part / 4) for part in range(5))
    pygame.draw.polygon(arc, (*colour, 0), [middle, *(middle + spoke for spoke in spokes)])
    return arc


def prepare() -> None:
    """Makes the parts of every token, which would otherwise hold up the frame in which a foe is first seen."""
    for side in theme.SIDES:
        _blank(side)
    for colour in (ARMOR, theme.GOOD, theme.GOLD, theme.EMBER):
        _ring(colour)
    for number in range(100):
        lettering.line(str(number), _pip_face(str(number)), theme.WHITE)


@lru_cache(128)
def _sized(part: pygame.Surface, diameter: int) -> pygame.Surface:
    return pygame.transform.smoothscale(part, (diameter, diameter))


@lru_cache(512)
def _assembled(icon: str, side: str, health: float, armor: float, diameter: int, faded: bool) -> pygame.Surface:
    surface, middle = _sized(_blank(side), diameter).copy(), diameter / 2
    surface.blit(_arc(theme.GOOD if health > 0.6 else theme.GOLD if health > 0.3 else theme.EMBER, health, diameter))
    if armor:
        surface.blit(_arc(ARMOR, armor, diameter))
    side_of_icon = round(diameter * 0.47)
    paint.stamp(surface, lettering.icon(icon, side_of_icon, theme.BLACK), (middle * 1.023, middle * 1.034))
    paint.stamp(surface, lettering.icon(icon, side_of_icon, theme.WHITE), (middle, middle))
    if faded:
        surface.fill((150, 150, 160), special_flags=pygame.BLEND_RGB_MULT)
    return surface


def portrait(token: Token, diameter: int, faded: bool = False) -> pygame.Surface:
    health, armor = ceil(token.health * RING_STEPS) / RING_STEPS, ceil(token.armor * RING_STEPS) / RING_STEPS
    if token.lifeless and token.health == 1:
        health = 0
    return _assembled(token.icon, token.side, health, armor, diameter, faded)


@cache
def _disc(colour: theme.Colour) -> pygame.Surface:
    surface = pygame.Surface((64, 64), pygame.SRCALPHA)
    pygame.draw.aacircle(surface, theme.BLACK, (32, 32), 31)
    pygame.draw.aacircle(surface, theme.mix(colour, theme.BLACK, 0.35), (32, 32), 30, 3)
    return surface


def _pip_face(mark: str) -> lettering.Face:
    return lettering.font(theme.STRONG, 3.2 if len(mark) < 2 else 2.5)


@lru_cache(256)
def _pip(mark: str, is_icon: bool, colour: theme.Colour, diameter: int) -> pygame.Surface:
    surface = _disc(colour).copy()
    sign = lettering.icon(mark, 44, colour) if is_icon else lettering.line(mark, _pip_face(mark), colour)
    paint.stamp(surface, sign, (32, 32))
    return pygame.transform.smoothscale(surface, (diameter, diameter))


def _figure(token: Token, size: int) -> pygame.Surface:
    diameter = max(4, round(size * token.squares * (0.66 if token.riding else 0.82 if token.small else 1.02)))
    return portrait(token, diameter, not FADED.isdisjoint(token.states))


def draw_tokens(sketch: Sketch, placed: Sequence[tuple[Token, Point]], size: int, far: bool) -> None:
    """Each comes with its centre. `size` is a square's. From `far` there may be hundreds, and none has any detail."""
    if far:
        sketch.scatter([paint.centred(_figure(token, size), centre) for token, centre in placed])
    else:
        for token, centre in placed:
            _draw_token(sketch, token, centre, size)


def _draw_token(sketch: Sketch, token: Token, centre: Point, size: int) -> None:
    x, y = (each - size * 0.17 * token.riding for each in centre)  # so that its mount shows too
    diameter = (figure := _figure(token, size)).width
    sketch.stamp(paint.glow(round(diameter * 1.25), theme.BLACK, 235, 0.8), (x + size * 0.04, y + size * 0.08))
    y -= size * 0.16 * bool(token.height)
    sketch.stamp(figure, (x, y))
    pip, reach = round(size * 0.34), diameter * 0.35
    marks = [STATE_ICONS[state] for state in token.states if state in STATE_ICONS]
    for index, (icon, colour) in enumerate(marks + [("aura", theme.MAGIC)] * bool(token.effects)):
        place = pygame.Vector2(0, -diameter * 0.47).rotate(42 - index * 42 / token.squares)
        sketch.stamp(_pip(icon, True, colour, pip), (x + place.x, y + place.y))
    if token.badge:
        sketch.stamp(_pip(token.badge, False, theme.WHITE, pip), (x + reach, y + reach))
    if token.wounds:
        sketch.stamp(_pip(str(token.wounds), False, theme.BAD, pip), (x - reach, y + reach))
    if token.height:
        sketch.stamp(_pip(f"↑{token.height}", False, theme.STEEL, pip), (x, y + diameter * 0.48))
