"""Legal steps, and how far they carry a body within one move."""

from functools import cached_property
from typing import TYPE_CHECKING

from maps.grid import DIRECTIONS, Square
from maps.masks import Frame, Obstacles

if TYPE_CHECKING:
    from maps.routes import Mask2D

_NEAREST_FIRST = {
    ahead: tuple((way, *DIRECTIONS[way]) for turn in (0, 1, -1, 2, -2, 3, -3, 4) for way in [(index + turn) % 8])
    for index, ahead in enumerate(DIRECTIONS)
}


def fitting(frame: Frame, obstacles: Obstacles, size: int) -> int:
    """The anchors at which a body lies on clear squares and straddles no thin wall."""
    fits, north, west = obstacles
    for _ in range(size - 1):  # four overlapping bodies of one size make a body of the next
        fits &= (fits & ~west) >> 1
        fits &= (fits & ~north) >> frame.stride
        fits &= ~(west >> frame.stride + 1) & ~(north >> frame.stride + 1)
    return fits


class Steps:
    """For each of the eight directions, the anchors from which a body of one size may step that way."""

    def __init__(self, frame: Frame, obstacles: Obstacles, size: int, terraces: dict[int, int] | None = None) -> None:
        """With `terraces`, the anchors at each elevation, no step rises or drops more than one square."""
        self.frame = frame
        self.fits = fits = fitting(frame, obstacles, size)
        east = fits & (fits & ~obstacles.west) >> 1
        south = fits & (fits & ~obstacles.north) >> frame.stride
        legal = {(1, 0): east, (-1, 0): east << 1, (0, 1): south, (0, -1): south << frame.stride}
        for dx, dy in DIRECTIONS[1::2]:  # a diagonal needs both ways round its corner
            across, down = legal[dx, 0], legal[0, dy]
            legal[dx, dy] = across & frame.shifted(down, -dx, 0) & down & frame.shifted(across, 0, -dy)
        if terraces:
            for dx, dy in DIRECTIONS:
                gentle = 0
                for height, anchors in terraces.items():
                    near = anchors | terraces.get(height - 1, 0) | terraces.get(height + 1, 0)
                    gentle |= anchors & frame.shifted(near, -dx, -dy)
                legal[dx, dy] &= gentle
        self.toward = legal
        self.legal = tuple(legal[direction] for direction in DIRECTIONS)

    @cached_property
    def arrays(self) -> list["Mask2D"]:
        """The same table in the form that tcod reads."""
        from maps.routes import as_array

        return [as_array(self.frame, mask) for mask in self.legal]

    def flood(self, start: int, budget: int, slow: int = 0, barred: int = 0, until: int = 0) -> list[int]:
        """For each cost up to the budget, the anchors reached for that much or less. It stops on reaching `until`."""
        n, ne, e, se, s, sw, w, nw = self.legal
        stride = self.frame.stride
        quick, slow = ~(slow | barred), slow & ~barred
        reached, wading = start, 0
        rings = [start]
        for _ in range(budget):
            if reached & until:
                break
            beside = (
                (reached & e) << 1
                | (reached & w) >> 1
                | (reached & n | (reached & ne) << 1 | (reached & nw) >> 1) >> stride
                | (reached & s | (reached & se) << 1 | (reached & sw) >> 1) << stride
            )
            grown = reached | beside & quick | wading
            if grown == reached and not beside & slow & ~reached:
                return rings + [reached] * (budget + 1 - len(rings))
            reached = grown
            wading = beside & slow
            rings.append(reached)
        return rings

    def path(self, rings: list[int], goal: Square, slow: int = 0) -> list[Square]:
        """The cheapest steps to a square of a flood, found backwards, keeping as straight as they can."""
        stride, legal = self.frame.stride, self.legal
        start_y, start_x = divmod(rings[0].bit_length() - 1, stride)
        x, y = goal
        here = 1 << y * stride + x
        if not rings[-1] & here:
            raise ValueError(f"{goal} is beyond the flood")
        cost = 0
        while not rings[cost] & here:
            cost += 1
        path = []
        while cost > 0:
            path.append((x, y))
            cost -= 2 if slow & here else 1
            across, down = start_x - x, start_y - y
            wide, deep = across * across, down * down
            ahead = (
                (1 if across > 0 else -1) if 4 * wide > deep else 0,
                (1 if down > 0 else -1) if 4 * deep > wide else 0,
            )
            for index, dx, dy in _NEAREST_FIRST[ahead]:
                if legal[index] & here:
                    before = 1 << (y + dy) * stride + x + dx
                    if rings[cost] & before:
                        x, y, here = x + dx, y + dy, before
                        break
        path.reverse()
        return path
