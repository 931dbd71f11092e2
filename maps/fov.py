"""A quick first look by tcod. Imported on first use, since numpy is slow to load."""

import numpy as np
import tcod.constants
import tcod.map

from maps.routes import Mask2D


def glimpsed(clear: Mask2D, x: int, y: int, radius: int) -> dict[int, int]:
    """For each row, the squares that may be in sight: every one that is, and a few that a wall only just hides."""
    top, left = max(y - radius, 0), max(x - radius, 0)
    window = clear[top : y + radius + 1, left : x + radius + 1]
    seen = tcod.map.compute_fov(window, (y - top, x - left), 0, False, tcod.constants.FOV_PERMISSIVE_8)
    packed = np.packbits(seen, axis=1, bitorder="little")
    squares, width = packed.tobytes(), packed.shape[1]
    rows = np.flatnonzero(packed.any(axis=1)).tolist()
    return {top + row: int.from_bytes(squares[row * width : (row + 1) * width], "little") << left for row in rows}
