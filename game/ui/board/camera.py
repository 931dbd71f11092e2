"""Which part of the map is on screen, and how large."""

import math

import pygame

from maps.grid import Square

Point = tuple[float, float]
SMALLEST_SQUARE = 4
LARGEST_SQUARE = 280
ZOOM_STEP = 1.2
GLIDE = 7  # how fast the camera closes on its goal, per second


class Camera:
    def __init__(self) -> None:
        self.view = pygame.Rect(0, 0, 1, 1)  # the part of the window that no panel covers
        self.size = 48  # of a square, in whole pixels so that the ground has no seams
        self.centre: Point = (0, 0)
        self.goal: Point | None = None
        self._extent = 0, 0  # of the map, in squares

    @property
    def origin(self) -> tuple[int, int]:
        """The pixel of the map's top-left corner."""
        x, y = self.centre
        return self.view.centerx - round(x * self.size), self.view.centery - round(y * self.size)

    def pixel(self, x: float, y: float) -> Point:
        left, top = self.origin
        return left + x * self.size, top + y * self.size

    def middle(self, square: Point, squares: int = 1) -> Point:
        return self.pixel(square[0] + squares / 2, square[1] + squares / 2)

    def point(self, pixel: Point) -> Point:
        """Where a pixel is on the map, in squares and fractions of one."""
        left, top = self.origin
        return (pixel[0] - left) / self.size, (pixel[1] - top) / self.size

    def square(self, pixel: Point) -> Square:
        x, y = self.point(pixel)
        return math.floor(x), math.floor(y)

    def pan(self, dx: float, dy: float) -> None:
        """Drags the map by so many pixels."""
        self.centre, self.goal = (self.centre[0] - dx / self.size, self.centre[1] - dy / self.size), None

    def zoom(self, notches: int, about: Point | None = None) -> None:
        about = about or self.view.center
        fixed = self.point(about)
        self.resize(self.size * ZOOM_STEP**notches)
        moved = self.pixel(*fixed)
        self.pan(about[0] - moved[0], about[1] - moved[1])

    def resize(self, size: float) -> None:
        self.size = min(max(round(size), SMALLEST_SQUARE), LARGEST_SQUARE)

    def fit(self, width: int, height: int, least: float = SMALLEST_SQUARE, most: float = LARGEST_SQUARE) -> None:
        self.resize(min(max(min(self.view.w // width, self.view.h // height), least), most))
        self.centre, self.goal = (width / 2, height / 2), None

    def look_at(self, square: Point, slack: float = 0) -> None:
        """Glides until the square is within `slack` of the middle, as a fraction of the way to the view's edge."""
        if slack and not self.goal and self._shows_it_all():
            return
        x, y = self.goal or self.centre
        across, down = (slack * side / 2 / self.size for side in self.view.size)
        wanted_x, wanted_y = square[0] + 0.5, square[1] + 0.5
        self.goal = min(max(x, wanted_x - across), wanted_x + across), min(max(y, wanted_y - down), wanted_y + down)

    @property
    def zoomed_in(self) -> bool:
        """The map is too large for the view."""
        width, height = self._extent
        return width * self.size > self.view.w or height * self.size > self.view.h

    def _shows_it_all(self) -> bool:
        width, height = self._extent
        return width > 0 and self.view.contains((*self.origin, width * self.size, height * self.size))

    def glide(self, seconds: float) -> None:
        if self.goal:
            share = 1 - math.exp(-GLIDE * seconds)
            (x, y), (goal_x, goal_y) = self.centre, self.goal
            self.centre = x + (goal_x - x) * share, y + (goal_y - y) * share
            if math.dist(self.centre, self.goal) * self.size < 1:
                self.centre, self.goal = self.goal, None

    def keep_within(self, width: int, height: int) -> None:
        self._extent = width, height
        self.centre = min(max(self.centre[0], 0), width), min(max(self.centre[1], 0), height)
