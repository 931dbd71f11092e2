"""Whether two bodies stand on opposite sides of a third."""


def opposite(ax: int, ay: int, a_size: int, bx: int, by: int, b_size: int, x: int, y: int, size: int) -> bool:
    """The line between their centres touches two opposite sides of the target. A corner belongs to both its sides."""
    # In half squares from the target's centre, so that everything is a whole number.
    ax, ay = 2 * (ax - x) + a_size - size, 2 * (ay - y) + a_size - size
    bx, by = 2 * (bx - x) + b_size - size, 2 * (by - y) + b_size - size
    return _crosses_both(ax, ay, bx, by, size) or _crosses_both(ay, ax, by, bx, size)


def _crosses_both(ax: int, ay: int, bx: int, by: int, half: int) -> bool:
    """Whether a segment meets both the left and the right side of a square centred on the origin."""
    if ax > bx:
        ax, ay, bx, by = bx, by, ax, ay
    if ax > -half or bx < half:
        return False
    run, rise = bx - ax, by - ay
    return abs(ay * run - rise * ax) + abs(rise * half) <= half * run
