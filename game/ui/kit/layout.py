"""Layout by cutting: take a strip off a box, and the box keeps the rest."""

from msgspec import Struct

GAP = 6


class Box(Struct, gc=False):
    """A rectangle in layout units. The window is never smaller than 1280 by 720 of them."""

    x: float
    y: float
    w: float
    h: float

    def top(self, height: float, gap: float = GAP) -> "Box":
        strip = Box(self.x, self.y, self.w, height)
        self.y += height + gap
        self.h -= height + gap
        return strip

    def bottom(self, height: float, gap: float = GAP) -> "Box":
        strip = Box(self.x, self.y + self.h - height, self.w, height)
        self.h -= height + gap
        return strip

    def left(self, width: float, gap: float = GAP) -> "Box":
        strip = Box(self.x, self.y, width, self.h)
        self.x += width + gap
        self.w -= width + gap
        return strip

    def right(self, width: float, gap: float = GAP) -> "Box":
        strip = Box(self.x + self.w - width, self.y, width, self.h)
        self.w -= width + gap
        return strip

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def centred(self, width: float, height: float) -> "Box":
        return self.inset((self.w - width) / 2, (self.h - height) / 2)

    def columns(self, count: int, gap: float = GAP) -> list["Box"]:
        width = (self.w - gap * (count - 1)) / max(count, 1)
        return [Box(self.x + index * (width + gap), self.y, width, self.h) for index in range(count)]

    def grid(self, count: int, columns: int, height: float, gap: float = GAP) -> list["Box"]:
        """Cuts from the top as many rows as `count` cells need."""
        rows = [self.top(height, gap) for _ in range(0, count, columns)]
        return [cell for row in rows for cell in row.columns(columns, gap)][:count]

    def copy(self) -> "Box":
        return Box(self.x, self.y, self.w, self.h)
