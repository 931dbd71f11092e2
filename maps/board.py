"""The board answers every question of space for one terrain with one set of doors shut, and remembers its answers."""

from collections.abc import Callable
from functools import lru_cache

from maps.grid import Square, footprint
from maps.masks import Frame, barred_by, ground_of
from maps.memo import Memo
from maps.sight import UNIT, Lines, Point, points, touches_square
from maps.spots import Flood, Spot, trail
from maps.steps import Steps
from maps.terrain import Barrier, Terrain

SIGHT_RADIUS = 30
FAR = 1_000_000  # the distance to a square that cannot be reached
CONTOURS = 60
NEAR = 60  # the cost up to which a flood finds a route sooner than tcod can
COVER_SAMPLES = (UNIT // 4, 3 * UNIT // 4)
CACHE_BYTES = 4_000_000  # for each kind of answer, on each board


@lru_cache(maxsize=16)
def board_for(terrain: Terrain, barriers: frozenset[Barrier] = frozenset()) -> "Board":
    """The shared board, so that ten thousand fights on one map work out each line once."""
    return Board(terrain, barriers)


@lru_cache(maxsize=4)
def _surroundings(width: int, height: int) -> Callable[[int, int, int, int], int]:
    """Boards of one size share these masks, so that a door's opening does not make everyone's anew."""
    frame = Frame(width, height)

    @lru_cache(maxsize=4 * CACHE_BYTES // (frame.stride * height // 8 + 200))
    def around(x: int, y: int, size: int, radius: int) -> int:
        """The squares within a grid distance of a footprint, walls or not."""
        return frame.rectangle(x - radius, y - radius, x + size + radius, y + size + radius)

    return around


class Board(Frame):
    """Sight, cover, steps and routes. A body is `size` squares across and is placed by its top-left square."""

    __slots__ = (
        *("_opaque", "_solid", "barriers", "is_plain", "level_ground", "lines", "terrain"),
        *("deep", "difficult", "floor", "liquid", "low", "narrow", "rim"),
        *("_far_route", "_steps", "around", "contours", "covered_by", "distances", "flood_from"),
        *("has_cover", "has_line", "sight", "spots", "trail"),
    )

    def __init__(self, terrain: Terrain, barriers: frozenset[Barrier]) -> None:
        super().__init__(terrain.width, terrain.height)
        self.terrain, self.barriers = terrain, barriers
        walls, self.difficult, self.liquid, self.deep, self.narrow, self.low = ground_of(terrain)
        self._solid = barred_by((each for each in barriers if each.steps), walls, self.stride)
        self._opaque = barred_by((each for each in barriers if each.lines), walls, self.stride)
        self.floor = self._solid.clear
        self.rim = self._find_rim()
        self.level_ground = not terrain.heights
        self.is_plain = self.level_ground and not (self.difficult or self.deep or self.narrow)
        self.lines = Lines(self._opaque, Frame(self.width, self.height))

        area = self.stride * self.height
        masks = lru_cache(maxsize=CACHE_BYTES // (area // 8 + 200))
        verdicts = lru_cache(maxsize=CACHE_BYTES // 200)
        self.around = _surroundings(self.width, self.height)
        self.sight = masks(self._sight)
        self.has_line = verdicts(self._has_line)
        self.has_cover = verdicts(self._has_cover)
        self.distances = lru_cache(maxsize=max(4, CACHE_BYTES // (area * 8 + 1000)))(self._distances)
        self.contours = lru_cache(maxsize=max(4, CACHE_BYTES // (CONTOURS * (area // 8 + 40))))(self._contours)
        self.covered_by = masks(self.mask_of)
        self.spots: Memo[tuple[int, int, int], Spot] = Memo(lambda at: Spot(self, *at), CACHE_BYTES // (area + 1000))
        self.flood_from = lru_cache(maxsize=4 * CACHE_BYTES // (area + 1500))(Flood)
        self.trail = masks(trail)
        self._far_route = masks(self._find_far_route)
        self._steps = lru_cache(maxsize=None)(self._find_steps)

    def elevation(self, x: int, y: int, size: int = 1) -> int:
        """The highest floor under a footprint."""
        if self.level_ground:
            return 0
        rows = self.terrain.heights[max(y, 0) : max(y + size, 0)]
        return max((height for row in rows for height in row[max(x, 0) : max(x + size, 0)]), default=0)

    def _find_rim(self) -> int:
        """The floor from which one can step off the map."""
        _, north, west = self._solid
        upright = self.rectangle(0, 0, 1, self.height)
        level = self.rectangle(0, 0, self.width, 1)
        sides = upright & ~west | upright << self.width - 1 & ~(west >> 1)
        ends = level & ~north | level << (self.height - 1) * self.stride & ~(north >> self.stride)
        return (sides | ends) & self.floor

    # Lines

    def _sight(self, x: int, y: int, size: int = 1, radius: int = SIGHT_RADIUS) -> int:
        """The squares within the radius to which a body has line of effect."""
        seen = 0
        for square in footprint(x, y, size):
            seen |= self.lines.from_square(*square, radius + size - 1)
        return seen & self.around(x, y, size, radius)

    def faces(self, mask: int) -> int:
        """The walls and shut doors that bound a seen area, and so are seen with it."""
        clear, north, west = self._opaque

        def sideways(squares: int) -> int:
            return (squares << 1 & ~west | (squares & ~west) >> 1) & self.everywhere

        def lengthways(squares: int) -> int:
            return squares << self.stride & ~north | (squares & ~north) >> self.stride

        across, down = sideways(mask), lengthways(mask)
        return (across | down | lengthways(across) & sideways(down)) & self.everywhere & ~clear

    def _has_line(self, x1: int, y1: int, size1: int, x2: int, y2: int, size2: int) -> bool:
        """Whether any corner of one body has a clear line to any corner of the other."""
        if self.lines.stop(points(x1, y1, 1)[0], points(x2, y2, 1)[0]) is None:
            return True
        apart = max(abs(x1 - x2), abs(y1 - y2)) + size2
        seen = self.sight(x1, y1, size1, SIGHT_RADIUS if apart <= SIGHT_RADIUS else max(self.width, self.height))
        return bool(seen & self.mask(x2, y2, size2))

    def _has_cover(self, x1: int, y1: int, size1: int, x2: int, y2: int, size2: int, high_ground: bool = False) -> bool:
        """Whether half the second body is hidden from even the best corner of the first.

        A low obstacle beside the target hides it too, except from high ground.
        """
        bodies = self.mask(x1, y1, size1) | self.mask(x2, y2, size2)
        low = [] if high_ground else self.squares(self.low & self.around(x2, y2, size2, 1) & ~bodies)
        samples = points(x2, y2, size2, COVER_SAMPLES)

        def hidden(corner: Point, sample: Point) -> bool:
            return self.lines.stop(corner, sample) is not None or any(touches_square(corner, sample, *at) for at in low)

        return all(
            2 * sum(hidden(corner, sample) for sample in samples) >= len(samples) for corner in points(x1, y1, size1)
        )

    # Steps

    def _terraces(self, size: int) -> dict[int, int]:
        """The anchors at each elevation."""
        terraces, higher = {}, 0
        for height, squares in _elevations(self.terrain):
            terraces[height] = self.anchors_touching(squares, size) & ~higher
            higher |= terraces[height]
        return terraces

    def _find_steps(self, size: int, cliffs: bool) -> Steps:
        return Steps(self, self._solid, size, None if cliffs else self._terraces(size))

    def fits(self, size: int) -> int:
        """The anchors at which a body lies on floor and straddles no thin wall."""
        return self._steps(size, True).fits

    def can_step(self, x: int, y: int, dx: int, dy: int, size: int = 1) -> bool:
        """Whether walls, corners and doors allow a step, whatever its height."""
        legal = self._steps(size, True).toward[dx, dy]
        return 0 <= x < self.width and y >= 0 and legal >> y * self.stride + x & 1 == 1

    def flood(
        self, x: int, y: int, budget: int, size: int = 1, slow: int = 0, barred: int = 0, cliffs: bool = False
    ) -> list[int]:
        """Element c holds the anchors reached for at most c. A `slow` anchor costs 2; none is `barred`."""
        return self._steps(size, cliffs).flood(1 << y * self.stride + x, budget, slow, barred)

    def path(self, rings: list[int], goal: Square, size: int = 1, slow: int = 0, cliffs: bool = False) -> list[Square]:
        """The cheapest steps to a square of a flood, without the start."""
        return self._steps(size, cliffs).path(rings, goal, slow)

    def spread(self, starts: int, steps: int) -> int:
        """Every square within so many steps of these, with no climb."""
        return self._steps(1, False).flood(starts, steps)[-1]

    def region(self, starts: int, size: int = 1) -> int:
        """Every anchor that can be walked or climbed to from these."""
        steps = self._steps(size, True)
        while (grown := steps.flood(starts, 8)[-1]) != starts:
            starts = grown
        return starts

    def _arrivals(self, goals: tuple[Square, ...], size: int) -> int:
        """The anchors that count as being at a goal. One that is too tight for the body need only be touched."""
        wanted, fits = self.mask_of(goals), self.fits(size)
        return wanted | self.anchors_touching(wanted & ~fits, size) & fits

    def _contours(self, goals: tuple[Square, ...], size: int = 1, cliffs: bool = False, barred: int = 0) -> list[int]:
        """Element d holds the anchors within d steps of a goal, for as long as that grows, up to `CONTOURS`."""
        rings = self._steps(size, cliffs).flood(self._arrivals(goals, size), CONTOURS, 0, barred)
        return rings[: rings.index(rings[-1]) + 1]

    def _distances(self, goals: tuple[Square, ...], size: int = 1, cliffs: bool = False) -> list[list[int]]:
        """The steps from each anchor, [y][x], to the nearest goal."""
        from maps.routes import step_counts

        return step_counts(self._steps(size, cliffs).arrays, self.squares(self._arrivals(goals, size)), FAR)

    def route(
        self, start: Square, goal: Square, size: int = 1, slow: int = 0, barred: int = 0, cliffs: bool = True
    ) -> list[Square] | None:
        """The cheapest steps to a square at any distance, without the start; None if there is no way."""
        if not (self.terrain.holds(*start) and self.terrain.holds(*goal)):
            return None
        there, steps = self.mask(*goal), self._steps(size, cliffs)
        rings = steps.flood(self.mask(*start), NEAR, slow, barred, until=there)
        if rings[-1] & there and self.level_ground:
            return steps.path(rings, goal, slow)
        if not rings[-1] & there and rings[-1] == rings[-3]:  # the flood has filled all that it can
            return None
        path = self._far_route(start, goal, size, slow, barred, cliffs)
        return None if path is None else path.copy()

    def _find_far_route(
        self, start: Square, goal: Square, size: int, slow: int, barred: int, cliffs: bool
    ) -> list[Square] | None:
        """Beyond a flood, or where climbs have a cost."""
        from maps.routes import cheapest_route

        return cheapest_route(self, self._steps(size, cliffs).arrays, start, goal, slow, barred, self._terraces(size))


@lru_cache(maxsize=32)
def _elevations(terrain: Terrain) -> list[tuple[int, int]]:
    """Each elevation with its squares, highest first."""
    elevations: dict[int, int] = {}
    for y, row in enumerate(terrain.heights):
        for height in set(row):
            squares = sum(1 << x for x, here in enumerate(row) if here == height)
            elevations[height] = elevations.get(height, 0) | squares << y * (terrain.width + 1)
    return sorted(elevations.items(), reverse=True)
