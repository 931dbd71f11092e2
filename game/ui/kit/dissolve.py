"""A change of screen: the next is painted out of sight, and then fades in. No frame has to do both."""

import pygame

SECONDS = 0.18
LONGEST_WAIT = 0.6
FADING_OUT = (204, 204, 204)  # multiplies the last picture at once, so that a click is seen to have told


class Dissolve:
    def __init__(self) -> None:
        self.picture = pygame.Surface((0, 0))  # of the next screen
        self.waiting = False  # for that picture to be finished
        self._since = 0.0  # the wait began, or the fade
        self._share = 1.0  # of that picture, in what is on show

    @property
    def fading(self) -> bool:
        return self._share < 1

    def fit(self, window: pygame.Surface) -> None:
        """Ahead of need, since a whole window is slow to allocate."""
        if self.picture.size != window.size:
            self.picture, self.waiting, self._share = window.copy(), False, 1

    def begin(self, window: pygame.Surface, time: float, animated: bool) -> None:
        if animated and not self.waiting:
            window.fill(FADING_OUT, special_flags=pygame.BLEND_RGB_MULT)
        self.waiting, self._since, self._share = True, time, 1

    def review(self, time: float, unfinished: bool, animated: bool) -> None:
        """After each painting of the picture. If not `animated`, there is a cut in place of the fade."""
        if self.waiting and not (unfinished and time < self._since + LONGEST_WAIT):
            self.waiting, self._since, self._share = False, time, 0 if animated else 1

    def fade(self, window: pygame.Surface, time: float) -> None:
        """The window holds the last frame's blend, so each frame adds only its own step."""
        before, self._share = self._share, min((time - self._since) / SECONDS, 1)
        alpha = round(255 * (self._share - before) / (1 - before))
        self.picture.set_alpha(alpha if alpha < 255 else None)  # SDL takes ten times as long to blend at 255
        window.blit(self.picture)
        self.picture.set_alpha(None)
