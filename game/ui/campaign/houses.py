"""Buildings, drawn in code. Each grows with its level. Distances are in a picture that is 1,000 wide."""

import random
from collections.abc import Sequence
from typing import Literal, NamedTuple

import pygame

from game.ui import theme
from game.ui.kit import paint
from game.ui.theme import Colour, mix

Point = tuple[float, float]
LAMP: Colour = (255, 206, 116)
BEAM: Colour = (48, 34, 28)
NIGHT: Colour = (16, 16, 30)
PLASTER: Colour = (158, 136, 108)
STONE: Colour = (112, 110, 118)
PLANKS: Colour = (116, 80, 52)
THATCH: Colour = (132, 104, 56)
STOREY = 24


class Look(NamedTuple):
    shape: Literal["house", "tower", "temple", "tomb", "keep"]
    wall: Colour
    roof: Colour
    light: Colour = LAMP


# From the back of the village to its front.
LOOKS = {
    "crypt": Look("tomb", STONE, (70, 74, 86), (150, 214, 196)),
    "temple": Look("temple", (156, 150, 146), (70, 92, 128)),
    "enchanter": Look("tower", (104, 96, 122), (92, 60, 136), theme.MAGIC),
    "beacon": Look("tower", (150, 144, 136), (130, 58, 44)),
    "alchemist": Look("house", PLASTER, (62, 104, 84), (176, 236, 140)),
    "bookseller": Look("house", PLASTER, (64, 78, 116)),
    "auction_house": Look("house", (164, 150, 130), (124, 52, 62)),
    "barracks": Look("keep", STONE, (140, 44, 42)),
    "stables": Look("house", PLANKS, THATCH),
    "blacksmith": Look("house", STONE, (62, 60, 66), theme.EMBER),
    "inn": Look("house", PLASTER, (146, 70, 46)),
    "general_store": Look("house", PLANKS, (98, 108, 66)),
}
COTTAGE = Look("house", (104, 90, 78), (92, 74, 48))


class Brush:
    """Paints about an origin, at a scale. Up is positive."""

    def __init__(self, surface: pygame.Surface, origin: Point, scale: float) -> None:
        self.surface, self.origin, self.scale = surface, origin, scale

    def at(self, x: float, y: float) -> Point:
        return self.origin[0] + x * self.scale, self.origin[1] - y * self.scale

    def moved(self, x: float, y: float, scale: float = 1) -> "Brush":
        return Brush(self.surface, self.at(x, y), self.scale * scale)

    def shape(self, colour: Colour, points: Sequence[Point]) -> None:
        pygame.draw.polygon(self.surface, colour, [self.at(*point) for point in points])

    def block(self, colour: Colour, x: float, y: float, width: float, height: float) -> None:
        self.shape(colour, [(x, y), (x + width, y), (x + width, y + height), (x, y + height)])

    def line(self, colour: Colour, start: Point, end: Point, weight: float = 1.5) -> None:
        pygame.draw.line(self.surface, colour, self.at(*start), self.at(*end), max(1, round(weight * self.scale)))

    def disc(self, colour: Colour, x: float, y: float, radius: float) -> None:
        pygame.draw.circle(self.surface, colour, self.at(x, y), radius * self.scale)

    def glow(self, colour: Colour, x: float, y: float, diameter: float, strength: int) -> None:
        paint.stamp(self.surface, paint.glow(round(diameter * self.scale / 4) * 4, colour, strength), self.at(x, y))

    def arch(self, colour: Colour, x: float, y: float, width: float, height: float) -> None:
        self.block(colour, x - width / 2, y, width, height - width / 2)
        self.disc(colour, x, y + height - width / 2, width / 2)


def _shaded(colour: Colour, share: float = 0.5) -> Colour:
    return mix(colour, NIGHT, share)


def _walls(brush: Brush, look: Look, width: float, height: float, depth: float) -> None:
    left, dice = -width / 2, random.Random(round(width * height))
    brush.shape(
        _shaded(look.wall), [(-left, 0), (depth - left, depth / 2), (depth - left, height + depth / 2), (-left, height)]
    )
    brush.block(look.wall, left, 0, width, height)
    if look.shape == "house" and look.wall != STONE:
        for post in range(bays := round(width / 22) + 1):
            brush.block(BEAM, left + post * (width - 2) / (bays - 1), 0, 2, height)
        for y in range(0, int(height), STOREY):
            brush.block(BEAM, left, y, width, 2.2)
    else:
        for _ in range(int(width * height / 60)):
            tint = _shaded(look.wall, dice.uniform(0.05, 0.3))
            brush.block(tint, left + dice.uniform(0, width - 8), dice.randrange(0, int(height) - 3, 5), 8, 3.6)
    brush.block(_shaded(look.wall, 0.6), left, height - 3, width, 3)


def _openings(brush: Brush, look: Look, width: float, storeys: int) -> None:
    bays = round(width / 22)
    for storey in range(storeys):
        for bay in range(bays):
            x, y = (bay + 0.5) * width / bays - width / 2, storey * STOREY
            if not storey and bay == bays // 2:
                brush.glow(look.light, x, -2, 64, 110)
                brush.arch(BEAM, x, 0, 14, 20)
                brush.arch(mix(look.light, BEAM, 0.4), x, 0, 9, 17)
                continue
            brush.glow(look.light, x, y + 13, 40, 110)
            brush.block(BEAM, x - 4.6, y + 7, 9.2, 11.6)
            brush.block(look.light, x - 3.4, y + 8.2, 6.8, 9.2)
            brush.line(BEAM, (x, y + 8), (x, y + 18), 0.9)


def house(brush: Brush, look: Look, width: float, storeys: int) -> None:
    height, depth, rise, half = storeys * STOREY + 2, 20, 20 + width / 9, width / 2
    brush.shape((18, 22, 22), [(-half - 14, -6), (half + 4, -6), (half + depth + 6, 10), (-half, 6)])
    _walls(brush, look, width, height, depth)
    ridge = height + rise
    brush.shape(_shaded(look.wall, 0.58), [(half, height), (half + depth, height + 10), (half + 10, ridge)])
    brush.block(_shaded(STONE, 0.3), -half + 16, ridge - 6, 8, 15)
    for course in range(6):
        low, high = course / 6, (course + 1) / 6
        edges = [(-half - 5 + 13 * share, half + 2 + 8 * share, height - 1 + rise * share) for share in (low, high)]
        (left, right, y), (top_left, top_right, top) = edges
        brush.shape(
            _shaded(look.roof, 0.34 - course * 0.06), [(left, y), (right, y), (top_right, top), (top_left, top)]
        )
        brush.line(_shaded(look.roof, 0.55), (left, y), (right, y), 0.8)
    brush.line(_shaded(look.roof, 0.4), (half + 10, ridge - 1), (half + depth + 3, height + 8), 3)
    _openings(brush, look, width, storeys)


def _tower(brush: Brush, look: Look, width: float, storeys: int, spire: float) -> float:
    """With no spire it has battlements. Returns its height."""
    height, half = storeys * STOREY + 8, width / 2
    _walls(brush, look, width, height, 10)
    if spire:
        brush.shape(look.roof, [(-half - 5, height), (half + 2, height), (4, height + spire)])
        brush.shape(_shaded(look.roof), [(half + 2, height), (half + 14, height + 5), (4, height + spire)])
    else:
        brush.shape(
            _shaded(look.wall, 0.65),
            [(-half, height), (half, height), (half + 10, height + 5), (10 - half, height + 5)],
        )
        for merlon in range(count := round(width / 11)):
            brush.block(look.wall, -half + merlon * (width - 6) / (count - 1), height, 6, 6)
    _openings(brush, look, width, storeys)
    return height + spire


def _banner(brush: Brush, colour: Colour, x: float, y: float) -> None:
    brush.line(BEAM, (x, y), (x, y + 22))
    brush.shape(colour, [(x, y + 22), (x + 20, y + 18), (x + 12, y + 16), (x + 18, y + 11), (x, y + 12)])


def plot(brush: Brush, institution: str, level: int, rising: bool) -> None:
    if level:
        _building(brush, LOOKS.get(institution, COTTAGE), level)
    else:
        _empty_plot(brush)
    if rising:
        _scaffold(brush)


def _building(brush: Brush, look: Look, level: int) -> None:
    if level >= 3 and look.shape != "tomb":
        house(brush.moved(-50 - level * 2, 3, 0.85), look._replace(shape="house"), 48, 1 + (level >= 5))
    if look.shape == "house":
        house(brush, look, 58 + level * 8, 1 + min(level // 2, 2))
    elif look.shape == "tower":
        top = _tower(brush, look, 34 + level * 2, 2 + level // 2, 26 + level * 4)
        brush.glow(look.light, 4, top, 50 + level * 22, 200)
        brush.disc(theme.WHITE, 4, top, 2.5)
    elif look.shape == "temple":
        house(brush.moved(-8, 0), look, 56 + level * 8, 1 + (level >= 3))
        top = _tower(brush.moved(30 + level * 4, -3), look, 26, 2 + level // 2, 34 + level * 4)
        brush.disc(theme.GOLD, 34 + level * 4, top, 3)
    elif look.shape == "keep":
        top = _tower(brush, look, 62 + level * 6, 1 + level // 2, 0)
        _banner(brush, look.roof, -14, top)
        _tower(brush.moved(40 + level * 3, -3), look, 26, 2 + level // 3, 22 * (level >= 2))
    else:
        _tomb(brush, look, level)
    if level >= 4:
        _banner(brush.moved(0, 0, 1.5), theme.GOLD, 52, 0)


def _tomb(brush: Brush, look: Look, level: int) -> None:
    half, height = 20 + level * 5, 24 + level * 5
    _walls(brush, look, half * 2, height, 16)
    brush.shape(_shaded(look.roof), [(half + 4, height), (half + 20, height + 8), (16, height + 26), (0, height + 18)])
    brush.shape(mix(look.wall, theme.WHITE, 0.12), [(-half - 5, height), (half + 5, height), (0, height + 18)])
    for x in (-half + 2, half - 7):
        brush.block(mix(look.wall, theme.WHITE, 0.25), x, 0, 5, height)
    brush.arch(NIGHT, 0, 0, 16, 22)
    brush.glow(look.light, 0, 8, 60, 150)
    for grave in range(2 + level * 2):
        side = 1 if grave % 2 else -1
        brush.arch(_shaded(look.wall, 0.2), side * (half + 18 + grave // 2 * 9) + 6, -4 + grave % 3 * 4, 7, 12)


def _empty_plot(brush: Brush) -> None:
    corners = [(-38, 0), (30, 0), (46, 16), (-22, 16)]
    brush.shape((50, 48, 40), corners)
    for (x, y), (next_x, next_y) in zip(corners, [*corners[1:], corners[0]], strict=True):
        brush.line(PLANKS, (x, y), (x, y + 10), 2)
        brush.line((124, 112, 86), (x, y + 7), (next_x, next_y + 7), 0.7)


def _scaffold(brush: Brush) -> None:
    timber = (190, 146, 84)
    for x in (-48, -16, 16, 48):
        brush.line(timber, (x, -3), (x, 66), 1.8)
    for y in (20, 42, 62):
        brush.line(timber, (-53, y), (53, y), 2)
    brush.line(timber, (-48, 20), (-16, 42), 1.2)
    brush.line(timber, (16, 62), (48, 42), 1.2)


def pine(brush: Brush, colour: Colour) -> None:
    brush.block(_shaded(colour, 0.4), -1.5, 0, 3, 8)
    for tier in range(3):
        half, y = 14 - tier * 3.5, 6 + tier * 11
        brush.shape(colour, [(-half, y), (half, y), (0, y + 20)])
        brush.shape(_shaded(colour, 0.3), [(2, y), (half, y), (0, y + 20)])
