"""The rooms of a level that keys none, told from its shape."""

from maps.board import Board

WIDTHS = (3, 2, 1)  # of the narrowest room; a level that has nothing so wide is judged by the next


def chambers_of(board: Board) -> list[int]:
    """The squares of each wide stretch of floor. Shut doors and narrower passages part one from another."""
    width = next((each for each in WIDTHS if board.fits(each)), 1)
    chambers, anchors = [], board.fits(width)
    while anchors:
        squares = board.region(anchors & -anchors, width)
        anchors &= ~squares
        for _ in range(width - 1):
            squares |= squares << 1
            squares |= squares << board.stride
        chambers.append(squares)
    return chambers
