"""Doors, thin walls and ledges, drawn on the unlit ground."""

from functools import lru_cache

import pygame

from game.scene.data import Doorway
from game.ui import theme
from game.ui.board import textures
from game.ui.board.textures import TILE, swatch
from game.ui.kit import lettering, paint
from maps.grid import Edge

LEAVES = {"curtain": (142, 44, 52), "window": (150, 196, 214), "secret": theme.MAGIC}
SEAM = (30, 24, 22)


def draw_door(surface: pygame.Surface, door: Doorway, x: int, y: int, size: int) -> None:
    """(x, y) is the pixel at the corner of the door's square."""
    centre = x + (0 if door.side == "w" else size / 2), y + (0 if door.side == "n" else size / 2)
    paint.stamp(surface, _door(door.kind, door.open, door.side == "w" if door.side else door.upright, size), centre)
    if door.note and not door.open:
        paint.stamp(surface, paint.glow(size * 3 // 4, theme.BLACK, 255, 0.6), centre)
        paint.stamp(
            surface, lettering.icon("key" if door.note == "locked" else "chain", size * 2 // 5, theme.WHITE), centre
        )


@lru_cache(64)
def _door(kind: str, is_open: bool, upright: bool, size: int) -> pygame.Surface:
    surface = pygame.Surface((TILE, TILE), pygame.SRCALPHA)
    if not is_open:
        surface.fill((0, 0, 0, 70), (0, 30, TILE, 42))
        surface.blit(_leaf(kind), (8, 34))
    elif kind != "portcullis":
        surface.blit(pygame.transform.smoothscale(pygame.transform.rotate(_leaf(kind), 90), (12, 46)), (9, 48))
    for left in (0, TILE - 11):
        pygame.draw.rect(surface, theme.FLAGSTONE, (left, 29, 11, 38), 0, 2)
        pygame.draw.rect(surface, SEAM, (left, 29, 11, 38), 2, 2)
    return pygame.transform.smoothscale(pygame.transform.rotate(surface, 90 if upright else 0), (size, size))


def _leaf(kind: str) -> pygame.Surface:
    width, height = TILE - 16, 28
    if kind == "portcullis":
        leaf = pygame.Surface((width, height), pygame.SRCALPHA)
        leaf.fill(theme.IRON, (0, 11, width, 6))
        for x in range(8, width, 16):
            pygame.draw.aacircle(leaf, SEAM, (x, 14), 7)
            pygame.draw.aacircle(leaf, theme.STEEL, (x, 14), 5)
        return leaf
    colour = LEAVES.get(kind, theme.TIMBER)
    leaf = paint.gradient((width, height), theme.mix(colour, theme.WHITE, 0.15), theme.mix(colour, SEAM, 0.35))
    for x in range(0, width, 10):
        leaf.fill(theme.mix(colour, SEAM, 0.6), (x, 0, 2, height))
    if kind == "door":
        for y in (5, 19):
            leaf.fill(theme.mix(theme.IRON, SEAM, 0.5), (0, y, width, 4))
        pygame.draw.aacircle(leaf, theme.GOLD, (width - 16, 14), 5, 2)
    pygame.draw.rect(leaf, SEAM, leaf.get_rect(), 2)
    return leaf


def draw_thin_wall(surface: pygame.Surface, edge: Edge, x: int, y: int, size: int, over_art: bool) -> None:
    wall = _thin_wall(edge[2] == "w", size, over_art)
    paint.stamp(surface, wall, (x, y + size / 2) if edge[2] == "w" else (x + size / 2, y))


@lru_cache(16)
def _thin_wall(upright: bool, size: int, over_art: bool) -> pygame.Surface:
    thickness = max(2, size // (14 if over_art else 5))
    stone = swatch(textures.brickwork, 0, 0).subsurface(0, 0, TILE, 16)
    stone.fill((70, 66, 62), special_flags=pygame.BLEND_RGB_ADD)
    wall = pygame.transform.smoothscale(stone, (size + thickness, thickness))
    for y in (0, thickness - max(1, thickness // 6)):
        wall.fill(SEAM, (0, y, wall.width, max(1, thickness // 6)))
    return pygame.transform.rotate(wall, 90 if upright else 0)


def draw_elevation(surface: pygame.Surface, rect: pygame.Rect, height: int, beside: tuple[int, int, int, int]) -> None:
    """High floor is paler, and casts a shadow on the floor below. `beside` is north, east, south and west."""
    surface.blit(paint.wash(rect.size, theme.WHITE if height > 0 else theme.BLACK, min(abs(height) * 26, 150)), rect)
    for side, other in enumerate(beside):
        if other != height:
            depth = max(1, rect.w // 24) if other < height else rect.w // (3 if side == 0 else 6)
            across, down = (rect.w, depth) if side % 2 == 0 else (depth, rect.h)
            corner = rect.right - across if side == 1 else rect.x, rect.bottom - down if side == 2 else rect.y
            surface.blit(paint.wash((across, down), theme.WHITE if other < height else theme.BLACK, 130), corner)
    if height and any(other != height for other in beside) and rect.w >= 24:
        figure = lettering.line(f"{height:+}", lettering.font(theme.CAPTION, rect.w / 50), theme.WHITE)
        surface.blit(figure, figure.get_rect(bottomright=rect.inflate(-rect.w // 6, -rect.w // 8).bottomright))
