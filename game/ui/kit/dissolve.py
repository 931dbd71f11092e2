"""The last picture of one screen, fading from over the next, which has that long to paint itself."""

import pygame

SECONDS = 0.18
FIRST_STEP = 0.015
GLIMPSE = 0.2  # as much as shows of a picture that is unfinished
LONGEST_WAIT = 0.6


class Dissolve:
    def __init__(self) -> None:
        self._picture = pygame.Surface((0, 0))
        self._began = self._time = 0.0
        self._share = 1.0  # of the new picture

    @property
    def under_way(self) -> bool:
        return self._share < 1

    def fit(self, surface: pygame.Surface) -> None:
        """Ahead of need, since a whole window is slow to allocate. With an alpha channel it blends faster."""
        if self._picture.size != surface.size:
            self._picture, self._share = pygame.Surface(surface.size, pygame.SRCALPHA), 1

    def begin(self, surface: pygame.Surface, time: float) -> None:
        self._picture.blit(surface)
        self._share, self._began, self._time = 0, time, time - FIRST_STEP

    def draw(self, surface: pygame.Surface, time: float, unfinished: bool, animated: bool) -> None:
        """If not `animated`, it is a cut once the new picture is finished."""
        if not self.under_way:
            return
        waits = unfinished and self._share <= GLIMPSE and time < self._began + LONGEST_WAIT
        most = GLIMPSE * animated if waits else 1
        step = (time - self._time) / SECONDS if animated else 1
        self._share, self._time = min(self._share + step, most), time
        self._picture.set_alpha(round(255 * (1 - self._share)))
        surface.blit(self._picture)
