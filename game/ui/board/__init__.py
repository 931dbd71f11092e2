"""Draws a `Scene`. Keep one `Board` on your screen:

    self.board = Board(on_pointer=self.pointed)     # called with (Pointer, square); right-drag and the wheel are taken
    self.board.draw(ui, ui.box, scene, [Tint(squares, theme.GOOD), Route(path), Caption(square, "3")])

`board.camera` converts between pixels and squares, `board.hovered` is the square under the mouse or the keyboard's
cursor, and `board.keys()` are the keys that pan, zoom and move that cursor.
"""

from game.ui.board.overlays import Caption, Overlay, Ray, Ring, Route, Tint
from game.ui.board.view import Board

__all__ = ["Board", "Caption", "Overlay", "Ray", "Ring", "Route", "Tint"]
