"""An institution's building, on its own against the dusk."""

from functools import lru_cache

import pygame

from game.ui import theme
from game.ui.campaign import houses
from game.ui.campaign.easel import FINENESS
from game.ui.kit import Box, Ui, paint
from systems.village.queries import Standing

WIDTH, HEIGHT = 270, 170


def draw_portrait(ui: Ui, frame: Box, standing: Standing) -> None:
    rect = ui.px(frame)
    ui.sketch.blit(_portrait(rect.size, standing.id, standing.level, standing.rising), rect.topleft)
    ui.outline(frame, theme.BRONZE)


@lru_cache(2)
def _dusk(width: int, height: int) -> tuple[pygame.Surface, pygame.Surface]:
    """The background, and a sheet of its size, since a new one takes longer to allocate than to paint."""
    dusk = paint.gradient((width, height), (16, 16, 34), (170, 92, 66))
    dusk.blit(paint.gradient((width, height // 3), (44, 54, 46), (16, 24, 22)), (0, height * 0.72))
    return dusk, dusk.copy()


@lru_cache(16)
def _portrait(size: tuple[int, int], id: str, level: int, rising: bool) -> pygame.Surface:
    dusk, sheet = _dusk(size[0] * FINENESS, size[1] * FINENESS)
    sheet.blit(dusk)
    brush = houses.Brush(sheet, (sheet.width / 2, sheet.height * 0.88), sheet.height / (128 + 15 * level))
    houses.plot(brush, id, level, rising)
    return pygame.transform.smoothscale(sheet, size)
