"""A scene as a PNG, and a recording as a GIF, with no window."""

import io
import math
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path

import pygame
from PIL import Image

from content.errors import InputError
from content.writing import write_atomically
from game.scene.beats import Beat
from game.scene.data import UNKNOWN, Scene
from game.ui import theme
from game.ui.board import Board
from game.ui.board.art import load_art
from game.ui.hud.flourishes import Flourishes, draw_announcements
from game.ui.hud.log import draw_log
from game.ui.hud.playback import FLOAT_PAUSE, SECONDS, Playback
from game.ui.kit import Sketch, Ui
from game.ui.kit.controls import Controls
from game.ui.kit.pane import Pane

PNG_SQUARE = 70  # what most virtual tabletops use
GIF_SQUARE = 44
MOST_PIXELS = 64_000_000
GIF_VIEW = (20, 14)  # squares; on a larger map the view follows the action
GIF_LEAST_WIDTH = 420
GIF_FRAME_SECONDS = 0.08
MOST_GIF_PIXELS = 500_000_000  # in all its frames; a longer recording plays faster to fit
LOG_HEIGHT = 58


def _board(size: tuple[int, int], square: int, centre: tuple[float, float]) -> Board:
    pygame.font.init()
    board = Board()
    board.camera.view, board.camera.size, board.camera.centre = pygame.Rect((0, 0), size), square, centre
    return board


def _image(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def largest_square(width: int, height: int) -> int:
    """In pixels, for a picture of so many squares."""
    return math.isqrt(MOST_PIXELS // (width * height))


def known_part(scene: Scene) -> pygame.Rect:
    """All that the viewer knows of the level, which may be nothing, with a margin for the doors on its edge."""
    rows = [
        pygame.Rect(len(row) - len(row.lstrip(UNKNOWN)), y, len(row.strip(UNKNOWN)), 1)
        for y, row in enumerate(scene.light)
        if row.strip(UNKNOWN)
    ]
    level = pygame.Rect(0, 0, scene.terrain.width, scene.terrain.height)
    return rows[0].unionall(rows).inflate(2, 2).clip(level) if rows else pygame.Rect(0, 0, 0, 0)


def write_png(path: Path, scene: Scene, square: int | None = None, part: pygame.Rect | None = None) -> None:
    """The whole level or a `part`, edge to edge, so that its grid lines up in another tabletop."""
    left, top, width, height = part or (0, 0, scene.terrain.width, scene.terrain.height)
    most = largest_square(width, height)
    if square and square > most:
        raise InputError(
            f"a picture may have {MOST_PIXELS // 10**6} million pixels; for this map, --scale {most} at most"
        )
    if scene.art:
        load_art(scene.art)
    square = square or min(PNG_SQUARE, most)
    sketch = Sketch((width * square, height * square))
    board = _board(sketch.size, square, (left, top))
    board.camera.view = pygame.Rect(0, 0, 0, 0)
    board.paint(sketch, scene, (), {}, 0)
    Pane(surface := pygame.Surface(sketch.size, depth=32)).show(sketch.touches)
    data = io.BytesIO()
    _image(surface).save(data, "PNG", compress_level=3)
    write_atomically(path, data.getvalue())


def write_gif(path: Path, beats: Sequence[Beat], square: int | None = None) -> None:
    frames = _frames(beats, square or GIF_SQUARE)
    first = next(frames)
    palette = _palette(first)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in chain([first], frames))
    data = io.BytesIO()
    first.save(data, "GIF", save_all=True, append_images=rest, duration=GIF_FRAME_SECONDS * 1000, loop=0, optimize=True)
    write_atomically(path, data.getvalue())


def _palette(first: Image.Image) -> Image.Image:
    """One palette for all frames, so that what stands still costs nothing."""
    inks = [*theme.TONES.values(), *theme.SIDES.values(), *theme.TIERS, theme.WHITE, theme.STEEL, theme.TORCHLIGHT[1]]
    shades = [theme.mix(ink, theme.BLACK, step / 7) for ink in inks for step in range(7)]
    own = first.quantize(256 - len(shades), Image.Quantize.MEDIANCUT).getpalette() or []
    palette = Image.new("P", (1, 1))
    palette.putpalette([*own[: 3 * (256 - len(shades))], *chain.from_iterable(shades)])
    return palette


def _frames(beats: Sequence[Beat], square: int) -> Iterator[Image.Image]:
    terrain, playback = beats[0].scene.terrain, Playback(beats)
    across, down = min(terrain.width, GIF_VIEW[0]), min(terrain.height, GIF_VIEW[1])
    view = max(across * square, GIF_LEAST_WIDTH), down * square
    surface = pygame.Surface((view[0], view[1] + LOG_HEIGHT), depth=32)
    pane, board = Pane(surface), _board(view, square, (terrain.width / 2, terrain.height / 2))
    length = sum(SECONDS.get(beat.cue.motion, FLOAT_PAUSE * bool(beat.cue.floats)) for beat in beats) + 1.5
    stride = max(GIF_FRAME_SECONDS, length / (MOST_GIF_PIXELS // (surface.width * surface.height)))
    for frame in range(math.ceil(length / stride)):
        scene = playback.scene
        token = scene.token(scene.active) or next((scene.token(sheet.id) for sheet in scene.sheets), None)
        if token and (across, down) != (scene.terrain.width, scene.terrain.height):
            board.camera.look_at((token.x, token.y), slack=0.6 if frame else 0)
            board.camera.glide(math.inf)
        ui = Ui(surface.size, 1, Controls(), 0)
        page = ui.box
        foot = page.bottom(LOG_HEIGHT, 0)
        board.paint(ui.sketch, scene, [Flourishes(playback)], playback.places(), 0)
        draw_announcements(ui, page, playback)
        ui.fill(foot, theme.BLACK)
        draw_log(ui, foot.inset(8, 2), playback.log)
        pane.show(ui.sketch.touches)
        yield _image(surface)
        if playback.idle and not playback.showing:
            return
        playback.update(stride)
