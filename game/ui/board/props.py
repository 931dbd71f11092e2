"""What lies on the map. A feature of several squares is a wash of colour, with its icon on the middle one."""

import math
from collections.abc import Sequence
from functools import lru_cache

import pygame

from game.scene.data import REMEMBERED, Prop, Scene
from game.ui import theme
from game.ui.board.camera import Camera
from game.ui.board.overlays import Tint
from game.ui.kit import Sketch, lettering, paint

PROP_COLOURS = {
    "item": theme.INK,
    "treasure": theme.ITEM_KINDS["treasure"],
    "corpse": theme.MUTED,
    "feature": theme.TONES["story"],
    "danger": theme.BAD,
    "way": theme.GOOD,
    "light": theme.mix(theme.EMBER, theme.WHITE, 0.45),
    "note": theme.MAGIC,
    "figure": theme.EMBER,
}


class Props:
    def __init__(self) -> None:
        self._props: Sequence[Prop] = ()
        self._icons: list[Prop] = []  # the part of each that bears its icon
        self._washes: list[tuple[pygame.Rect, Tint]] = []

    def draw(self, sketch: Sketch, camera: Camera, scene: Scene, near: pygame.Rect) -> None:
        """Those that are `near`, which is in squares."""
        if scene.props != self._props:
            self._sort(scene.props)
        for bounds, wash in self._washes:
            if near.colliderect(bounds):
                wash.draw(sketch, camera)
        size, (left, top) = camera.size, camera.origin
        sketch.scatter(
            [
                (
                    _picture(prop.icon, prop.kind, size, scene.light_at((prop.x, prop.y)) == REMEMBERED, prop.spent),
                    (left + prop.x * size, top + prop.y * size),
                )
                for prop in self._icons
                if near.collidepoint(prop.x, prop.y)
            ]
        )

    def _sort(self, props: Sequence[Prop]) -> None:
        self._props, self._icons, self._washes, wholes = props, [], [], dict[object, list[Prop]]()
        for prop in props:
            wholes.setdefault((prop.id, prop.kind) if prop.id else prop, []).append(prop)
        for parts in wholes.values():
            self._icons.append(_middlemost(parts))
            if len(parts) > 1:
                squares = [(each.x, each.y) for each in parts]
                bounds = pygame.Rect(squares[0], (1, 1)).unionall([(square, (1, 1)) for square in squares])
                self._washes.append((bounds, Tint(squares, PROP_COLOURS[parts[0].kind], 44)))


def _middlemost(parts: list[Prop]) -> Prop:
    middle = (parts[0].x + parts[-1].x) / 2, (parts[0].y + parts[-1].y) / 2
    return min(parts, key=lambda each: math.dist(middle, (each.x, each.y)))


@lru_cache(256)
def _picture(icon: str, kind: str, size: int, remembered: bool, spent: bool) -> pygame.Surface:
    surface = pygame.Surface((size, size), pygame.SRCALPHA)
    middle, colour = (size / 2, size / 2), PROP_COLOURS[kind]
    side = round(size * (0.5 if spent or kind in ("item", "treasure", "corpse", "figure") else 0.72))
    surface.blit(
        paint.glow(size, theme.mix(theme.BLOOD, theme.BLACK, 0.4) if kind == "corpse" else theme.BLACK, 255, 0.8)
    )
    paint.stamp(surface, lettering.icon(icon, side, theme.BLACK), (size * 0.53, size * 0.54))
    paint.stamp(surface, lettering.icon(icon, side, theme.mix(colour, theme.REMEMBERED, 0.6 * remembered)), middle)
    if kind == "note":  # a note, a suspicion or an image, which the ground would otherwise swallow
        pygame.draw.aacircle(surface, colour, middle, size * 0.48, max(1, size // 16))
    if kind == "figure":
        pygame.draw.aacircle(surface, theme.mix(colour, theme.REMEMBERED, 0.6), middle, size * 0.46, max(1, size // 24))
    surface.set_alpha(120 if spent else 255)
    return surface
