"""The ground from before a zoom, stretched over the places whose new chunks have yet to be painted."""

import math

import pygame

from game.ui.kit.sketch import Area, Sketch, area_of


def draw_stand_in(sketch: Sketch, picture: pygame.Surface, place: pygame.Rect, gaps: list[pygame.Rect]) -> None:
    if met := place.clip(sketch.clip).collideobjectsall(gaps):
        shown = place.clip(met[0].unionall(met))
        sketch.add(shown, _stretch, picture, area_of(place), hides=shown)


def _stretch(surface: pygame.Surface, picture: pygame.Surface, place: Area) -> None:
    """Straight onto the surface, since to keep it would cost more than to do it again."""
    shown, (left, top, side, _) = surface.get_clip(), place
    x, y, width, height = (each * picture.width / side for each in shown.move(-left, -top))
    part = picture.subsurface(picture.get_rect().clip(x, y, math.ceil(width), math.ceil(height)))
    if part.get_masks() == surface.get_masks():
        pygame.transform.scale(part, shown.size, surface.subsurface(shown))
    else:  # a display with pixels of another kind
        surface.blit(pygame.transform.scale(part, shown.size), shown)
