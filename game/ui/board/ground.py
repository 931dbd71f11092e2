"""The lit ground, cut into chunks that are painted again only when what they show changes."""

import math
import time
from collections.abc import Sequence
from operator import itemgetter
from typing import NamedTuple

import pygame

from game.scene.data import REMEMBERED, UNKNOWN, Doorway, Flame, Scene
from game.ui import theme
from game.ui.board import fixtures
from game.ui.board.art import draw_art, readable
from game.ui.board.camera import Camera
from game.ui.board.lighting import light_map
from game.ui.board.stand_ins import draw_stand_in
from game.ui.board.textures import SHEET
from game.ui.board.tiles import LITTER, litter, telling, tile
from game.ui.kit.copying import ragged_sheet
from game.ui.kit.sketch import Sketch
from maps.grid import DIRECTIONS, Edge, Square
from maps.mapfile import Art
from maps.terrain import FLOOR, WALL

CHUNK_PIXELS = 256
GRID_SHADE = (150, 150, 150)
SPARE_CHUNKS = 2  # kept beyond the view, on every side

Pictures = dict[Square, pygame.Surface]  # by the corners of their chunks


class Shape(NamedTuple):
    """All that a chunk's unlit picture depends on. Its rows have a margin of one square."""

    rows: tuple[str, ...]
    heights: tuple[tuple[int, ...], ...]
    edges: tuple[Edge, ...]
    doors: tuple[Doorway, ...]
    wild: bool
    art: Art | None


class Lighting(NamedTuple):
    rows: tuple[str, ...]
    flames: tuple[Flame, ...]
    ambient: str


class Chunk(NamedTuple):
    scene: Scene  # the last that it was found to be true of
    shape: Shape
    lighting: Lighting
    unlit: pygame.Surface | None  # none where nothing is known
    lit: pygame.Surface | None


class Ground:
    def __init__(self) -> None:
        self.ruled = False  # a map's picture may have no grid of its own, or one that is not yet aligned
        self._level, self._size = 0, 0
        self._chunks: dict[Square, Chunk] = {}
        self._stale: tuple[int, Pictures] | None = None  # from before a zoom, with their size
        self._edges: tuple[object, dict[Square, list[Edge]]] = (None, {})

    def draw(self, sketch: Sketch, camera: Camera, scene: Scene, deadline: float = math.inf) -> bool:
        """It paints from the middle out. Past the `deadline` the rest shows as it was.

        A frame that zooms, as the first does, has tokens to make, and only stretches what ground there was.
        Says whether it finished.
        """
        if scene.level != self._level:
            self._level, self._chunks, self._stale = scene.level, {}, None
        if zoomed := camera.size != self._size:
            self._stale = self._stale or ((self._size, self._pictures()) if self._chunks else None)
            self._size, self._chunks = camera.size, {}
        span, clip = _span(camera.size), sketch.clip
        (left, top), (right, bottom) = camera.square(clip.topleft), camera.square(clip.bottomright)
        columns = range(max(left, 0) // span, min(right, scene.terrain.width) // span + 1)
        rows = range(max(top, 0) // span, min(bottom, scene.terrain.height) // span + 1)
        wanted = [(column * span, row * span) for row in rows for column in columns]
        if any(corner not in self._chunks for corner in wanted):
            near = pygame.Rect(left, top, right - left, bottom - top).inflate([span * 2 * (SPARE_CHUNKS + 1)] * 2)
            self._chunks = {corner: chunk for corner, chunk in self._chunks.items() if near.collidepoint(corner)}
        middle = (left + right - span) / 2, (top + bottom - span) / 2
        wanted.sort(key=lambda corner: (corner in self._chunks, math.dist(corner, middle)))
        if finished := not (zoomed and deadline < math.inf) and self._catch_up(scene, wanted, deadline):
            self._stale = None
        self._show(sketch, camera, unpainted=[corner for corner in wanted if corner not in self._chunks])
        return finished

    def forget(self) -> None:
        self._chunks, self._stale = {}, None

    def _pictures(self) -> Pictures:
        """Row by row, which is the order of memory."""
        in_rows = sorted(self._chunks, key=itemgetter(1, 0))
        return {corner: lit for corner in in_rows if (lit := self._chunks[corner].lit)}

    def _show(self, sketch: Sketch, camera: Camera, unpainted: Sequence[Square]) -> None:
        gaps = [_place(camera, corner, self._size) for corner in unpainted]
        size, stale = self._stale or (0, {})
        for corner, picture in stale.items() if gaps else ():
            draw_stand_in(sketch, picture, _place(camera, corner, size), gaps)
        for corner, picture in self._pictures().items():
            sketch.blit(picture, camera.pixel(*corner), solid=True)

    def _catch_up(self, scene: Scene, corners: Sequence[Square], deadline: float) -> bool:
        """Says whether there was time for all. There is always time for one."""
        behind = [corner for corner in corners if not (old := self._chunks.get(corner)) or old.scene is not scene]
        for done, corner in enumerate(behind):
            if done and time.perf_counter() > deadline:
                return False
            self._chunks[corner] = self._chunk(scene, corner, self._chunks.get(corner))
        return True

    def _chunk(self, scene: Scene, corner: Square, old: Chunk | None) -> Chunk:
        span = _span(self._size)
        shape = old.shape if old and _same_ground(old.scene, scene) else self._shape(scene, corner, span)
        lighting = _lighting(scene, corner, span)
        unlit, lit = (old.unlit, old.lit) if old and old.shape == shape else (None, None)
        if not "".join(lighting.rows).strip():
            lit = None
        elif not (lit and old and old.lighting == lighting):
            unlit = unlit or _paint(shape, corner, self._size, self.ruled)
            lit = light_map(lighting.rows, *corner, lighting.flames, lighting.ambient, self._size)
            lit.blit(unlit, special_flags=pygame.BLEND_RGB_MULT)
            lit.fill(theme.BLACK, special_flags=pygame.BLEND_RGB_MAX)
        return Chunk(scene, shape, lighting, unlit, lit)

    def _shape(self, scene: Scene, corner: Square, span: int) -> Shape:
        (left, top), terrain = corner, scene.terrain
        if self._edges[0] != (terrain.edges, span):
            self._edges = (terrain.edges, span), _by_chunk(terrain.edges, span)
        heights = tuple(
            tuple(terrain.heights[y][x] if terrain.holds(x, y) else 0 for x in range(left - 1, left + span + 1))
            for y in (range(top - 1, top + span + 1) if terrain.heights else ())
        )
        doors = tuple(door for door in scene.doors if 0 <= door.x - left <= span and 0 <= door.y - top <= span)
        edges = tuple(self._edges[1].get(corner, ()))
        return Shape(_block(terrain.rows, corner, span), heights, edges, doors, scene.wild, readable(scene.art))


def _place(camera: Camera, corner: Square, size: int) -> pygame.Rect:
    """Of a chunk that was painted with squares of that size."""
    side = _span(size) * camera.size
    return pygame.Rect(camera.pixel(*corner), (side, side))


def _same_ground(one: Scene, other: Scene) -> bool:
    return one.terrain is other.terrain and (one.doors, one.wild, one.art) == (other.doors, other.wild, other.art)


def _span(size: int) -> int:
    return min(max(CHUNK_PIXELS // size, 2), 16)


def _block(rows: Sequence[str], corner: Square, span: int) -> tuple[str, ...]:
    left, top = corner
    inside = [rows[y] if 0 <= y < len(rows) else "" for y in range(top - 1, top + span + 1)]
    return tuple([(UNKNOWN + row)[left : left + span + 2].ljust(span + 2) for row in inside])


def _by_chunk(edges: Sequence[Edge], span: int) -> dict[Square, list[Edge]]:
    found: dict[Square, list[Edge]] = {}
    for edge in edges:
        for corner in {((edge[0] + dx) // span * span, (edge[1] + dy) // span * span) for dx, dy in DIRECTIONS}:
            found.setdefault(corner, []).append(edge)
    return found


def _lighting(scene: Scene, corner: Square, span: int) -> Lighting:
    rows, x, y = _block(scene.light, corner, span), corner[0] + span / 2, corner[1] + span / 2
    flames = scene.flames if "".join(rows).strip(UNKNOWN + REMEMBERED) else ()
    near = tuple(flame for flame in flames if max(abs(flame.x - x), abs(flame.y - y)) <= flame.reach + 2 + span / 2)
    return Lighting(rows, near, scene.ambient)


def _paint(shape: Shape, corner: Square, size: int, ruled: bool) -> pygame.Surface:
    (left, top), rows = corner, shape.rows
    span = len(rows) - 2
    surface = ragged_sheet((span * size, span * size))
    if shape.art:
        draw_art(surface, shape.art, left, top, size)
    for y in range(1, span + 1):
        for x, char in enumerate(rows[y][1:-1], 1):
            rect = pygame.Rect((x - 1) * size, (y - 1) * size, size, size)
            if char == UNKNOWN:
                surface.fill((0, 0, 0), rect)
            elif not shape.art or char not in (WALL, FLOOR):
                around = _around(rows, x, y)
                if around or char != WALL or shape.wild:
                    surface.blit(tile(char, (left + x) % SHEET, (top + y) % SHEET, around, shape.wild, size), rect)
            if char == FLOOR and not shape.art and (variant := hash((left + x, top + y)) % (7 * LITTER)) < LITTER:
                surface.blit(litter(variant, size), rect)
            if shape.heights and char not in (WALL, UNKNOWN):
                here = shape.heights[y][x]
                north, east, south, west = (
                    here if rows[y + dy][x + dx] in (WALL, UNKNOWN) else shape.heights[y + dy][x + dx]
                    for dx, dy in DIRECTIONS[::2]
                )
                fixtures.draw_elevation(surface, rect, here, (north, east, south, west))
    for edge in shape.edges:
        fixtures.draw_thin_wall(surface, edge, (edge[0] - left) * size, (edge[1] - top) * size, size, bool(shape.art))
    for door in shape.doors:
        fixtures.draw_door(surface, door, (door.x - left) * size, (door.y - top) * size, size)
    for at in range(0, span * size, size) if ruled and shape.art else ():
        surface.fill(GRID_SHADE, (at, 0, 1, surface.height), pygame.BLEND_RGB_MULT)
        surface.fill(GRID_SHADE, (0, at, surface.width, 1), pygame.BLEND_RGB_MULT)
    return surface


def _around(rows: Sequence[str], x: int, y: int) -> int:
    beside = [rows[y + dy][x + dx] for dx, dy in DIRECTIONS]
    if rows[y][x] == WALL:
        return telling(sum(1 << bit for bit, char in enumerate(beside) if char not in (WALL, UNKNOWN)))
    return telling(sum(1 << bit for bit, char in enumerate(beside) if char == WALL))
