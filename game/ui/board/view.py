"""The board: a scene seen through a camera, which the mouse and keyboard steer."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial

import pygame

from components.base import Entity
from game.scene.data import Scene
from game.ui import theme
from game.ui.board.camera import Camera, Point
from game.ui.board.ground import Ground
from game.ui.board.overlays import Overlay, Tint
from game.ui.board.props import Props
from game.ui.board.tokens import draw_tokens
from game.ui.kit import Action, Box, Key, Pointer, Sketch, Ui, key, lettering, paint
from game.ui.kit.controls import ARROWS
from maps.grid import Square

LEAST_DETAILED = 20  # pixels to a square, in a window of up to 1080 rows; below it no badge could be read
CURSOR = {key(f"cursor_{name}", f"Cursor {name}", name): step for name, step in ARROWS.items()}
PAN = {key(f"pan_{name}", f"Pan {name}", f"shift+{name}"): step for name, step in ARROWS.items()}
ZOOM_IN = key("zoom_in", "Zoom in", "+", "=")
ZOOM_OUT = key("zoom_out", "Zoom out", "-", ")")
PICK = key("pick", "Click at the cursor", "return")
PICK_OTHER = key("pick_other", "Right-click at the cursor", "shift+return")


class Board:
    def __init__(self, on_pointer: Callable[[Pointer, Square], object] | None = None, left_pans: bool = True) -> None:
        """Without `left_pans`, dragging with the left button goes to `on_pointer`, for painting."""
        self.on_pointer, self.left_pans = on_pointer, left_pans
        self.camera = Camera()
        self.hovered: Square | None = None
        self.by_keyboard = False
        self.fitted_to: tuple[int, int] | None = None  # a size of window; at any other, a whole map is fitted anew
        self.lively = False  # flames flicker
        self.ground, self._props = Ground(), Props()
        self._least_detailed = LEAST_DETAILED
        self._opening = True  # its first picture waits for all the ground, unless it is veiled

    def draw(
        self,
        ui: Ui,
        box: Box,
        scene: Scene,
        overlays: Sequence[Overlay] = (),
        clear: Box | None = None,
        places: Mapping[Entity, Point] | None = None,
    ) -> None:
        """`clear` is the part of `box` that no panel will cover. `places` moves tokens off their squares."""
        if self.fitted_to and self.camera.zoomed_in:  # a close view outlasts a change in the window's size
            self.fitted_to = ui.sketch.size
        self.camera.view = ui.px(clear or box)
        self._least_detailed = max(LEAST_DETAILED, round(LEAST_DETAILED * ui.sketch.size[1] / 1080))
        deadline, self._opening = math.inf if self._opening and not ui.veiled else ui.deadline, False
        if self.fitted_to != ui.sketch.size:
            self.fitted_to = ui.sketch.size
            self.camera.fit(scene.terrain.width, scene.terrain.height, most=64 * ui.scale)
        self.camera.keep_within(scene.terrain.width, scene.terrain.height)
        spot = ui.spot(box, "Board", pointer=self._point)
        if not self.by_keyboard:
            self.hovered = self.camera.square(ui.controls.mouse) if ui.hot(spot) else None
        with ui.clipped(box):
            ui.unfinished |= not self.paint(ui.sketch, scene, overlays, places or {}, ui.time * self.lively, deadline)

    def paint(
        self,
        sketch: Sketch,
        scene: Scene,
        overlays: Sequence[Overlay],
        places: Mapping[Entity, Point],
        time: float,
        deadline: float = math.inf,
    ) -> bool:
        """Says whether there was time for all the ground."""
        camera, size = self.camera, self.camera.size
        near = pygame.Rect(camera.square(sketch.clip.topleft), (sketch.clip.w // size, sketch.clip.h // size))
        near.inflate_ip(10, 10)
        finished = self.ground.draw(sketch, camera, scene, deadline)
        for patch in scene.patches:
            Tint(patch.squares, theme.MAGIC, 56).draw(sketch, camera)
            for square in patch.squares if patch.icon else ():
                sketch.stamp(lettering.icon(patch.icon, size // 3, theme.MAGIC), camera.middle(square))
        for flame in scene.flames:
            if near.collidepoint(square := (flame.x, flame.y)):
                waver = math.sin(time * 9 + flame.x) + math.sin(time * 14.3 + flame.y)
                sketch.stamp(paint.glow(size * 3, theme.EMBER, 92 + 7 * round(waver)), camera.middle(square))
        self._props.draw(sketch, camera, scene, near)
        for overlay in overlays:
            if overlay.under_tokens:
                overlay.draw(sketch, camera)
        self._paint_tokens(sketch, scene, places, near)
        for overlay in overlays:
            if not overlay.under_tokens:
                overlay.draw(sketch, camera)
        return finished

    def _paint_tokens(self, sketch: Sketch, scene: Scene, places: Mapping[Entity, Point], near: pygame.Rect) -> None:
        size, (left, top), placed = self.camera.size, self.camera.origin, []
        for token in scene.tokens:
            x, y = places.get(token.id) or (token.x, token.y)
            if near.collidepoint(x, y):
                centre = left + (x + token.squares / 2) * size, top + (y + token.squares / 2) * size
                placed.append((token, centre))
                if token.id == scene.active:
                    sketch.stamp(paint.glow(round(size * (token.squares + 0.7)), theme.WHITE, 255, 1.1), centre)
        draw_tokens(sketch, placed, size, far=size < self._least_detailed)

    def _point(self, pointer: Pointer) -> None:
        self.by_keyboard = False
        self.hovered = self.camera.square(pointer.at)
        if pointer.kind == "wheel":
            self.camera.zoom(pointer.wheel, pointer.at)
        elif pointer.kind == "drag" and (self.left_pans or pointer.button != pygame.BUTTON_LEFT):
            self.camera.pan(*pointer.moved)
        elif self.on_pointer:
            self.on_pointer(pointer, self.hovered)

    def keys(self) -> dict[Key, Action]:
        stride = self.camera.view.h / 5
        return {
            **{name: partial(self._move_cursor, *step) for name, step in CURSOR.items()},
            PICK: partial(self._press, pygame.BUTTON_LEFT),
            PICK_OTHER: partial(self._press, pygame.BUTTON_RIGHT),
            **{name: partial(self.camera.pan, -dx * stride, -dy * stride) for name, (dx, dy) in PAN.items()},
            ZOOM_IN: partial(self.camera.zoom, 1),
            ZOOM_OUT: partial(self.camera.zoom, -1),
        }

    def put_cursor(self, square: Square) -> None:
        self.hovered, self.by_keyboard = square, True
        self.camera.look_at(square, slack=0.85)
        self.camera.glide(math.inf)

    def _move_cursor(self, dx: int, dy: int) -> None:
        x, y = self.hovered or self.camera.square(self.camera.view.center)
        self.put_cursor((x + dx, y + dy))

    def _press(self, button: int) -> None:
        if self.on_pointer and (square := self.hovered):
            x, y = self.camera.middle(square)
            for kind in ("down", "up", "click"):
                self.on_pointer(Pointer(kind, (round(x), round(y)), button), square)
