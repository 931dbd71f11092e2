"""A map's own picture, kept at several sizes so that any part can be scaled quickly."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import pygame

from content.errors import InputError
from game.ui.kit import App
from maps.mapfile import Art


@lru_cache(2)
def _picture(file: str, turned: bool) -> list[pygame.Surface]:
    from maps.pictures import load_picture  # Pillow is slow to load, and most maps have no picture

    loaded = load_picture(Path(file), turned)
    picture = pygame.Surface(loaded.size, depth=32)
    picture.blit(pygame.image.frombuffer(loaded.tobytes(), loaded.size, "RGB"))
    sizes = [picture]
    while min(sizes[-1].size) >= 256:
        sizes.append(pygame.transform.smoothscale_by(sizes[-1], 0.5))
    return sizes


def load_art(art: Art) -> None:
    """Reads the picture now, so that a bad file is refused before anything is drawn."""
    _picture(art.file, art.turned)


def forget_art() -> None:
    """A file that is opened again may have been painted over, mended or put back since."""
    _picture.cache_clear()
    readable.cache_clear()


@lru_cache(8)
def readable(art: Art | None) -> Art | None:
    """A save or a recording may outlive its map's picture. The map is then drawn in plain stone."""
    with suppress(InputError):
        return art if art and _picture(art.file, art.turned) else None
    return None


def tell_of_lost_art(app: App, art: Art | None) -> None:
    if art and not readable(art):
        app.notify(f"The map's picture cannot be read: {art.file}")


def draw_art(surface: pygame.Surface, art: Art, left: int, top: int, size: int) -> None:
    """Fills the surface with the picture from the square (left, top) on, at `size` pixels a square."""
    sizes = _picture(art.file, art.turned)
    picture = next((each for each in reversed(sizes) if art.square * each.width / sizes[0].width >= size), sizes[0])
    shrink = picture.width / sizes[0].width
    zoom = size / (art.square * shrink)
    x, y = (art.origin[0] + left * art.square) * shrink, (art.origin[1] + top * art.square) * shrink
    part = pygame.Rect(int(x) - 1, int(y) - 1, surface.width / zoom + 4, surface.height / zoom + 4)
    if part := part.clip(picture.get_rect()):
        scaled = pygame.transform.smoothscale_by(picture.subsurface(part), zoom)
        surface.blit(scaled, (round((part.x - x) * zoom), round((part.y - y) * zoom)))
