"""A part of a screen that seldom changes, kept as its touches and spots."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from game.ui.kit.layout import Box
from game.ui.kit.sketch import Touch
from game.ui.kit.spots import Spot
from game.ui.kit.widgets import Ui


class _Take(NamedTuple):
    """All that describing the part did to its frame."""

    setting: object
    subject: object
    hot: Hashable
    cut: float
    touches: list[Touch]
    spots: list[Spot]
    namesakes: dict[str, int]
    texts: list[str]
    admitted: list[Hashable]


class Still:
    def __init__(self) -> None:
        self._take: _Take | None = None
        self._begun = False

    def draw(self, ui: Ui, box: Box, describe: Callable[..., object], *arguments: object, state: object = None) -> None:
        """As `describe(ui, box, *arguments)`, which either fills `box` or draws on what it cuts from the top.

        It is called again only when its arguments, its place or the mouse's spot in it change. `state` stands for
        anything else that it reads.
        """
        first, self._begun = not self._begun, True
        if first and ui.veiled:  # a screen's first picture has enough else to make
            ui.unfinished = True
            return
        subject, take = (describe, arguments, state), self._take
        if take and take.subject == subject and take.hot == _hot_among(ui, take.spots) and self.repeat(ui, box):
            return
        setting, top, self._take = _setting(ui, box), box.y, None
        touches, spots = len(ui.sketch.touches), len(ui.spots)
        texts, admitted = len(ui.texts), len(ui.allowance.admitted)
        describe(ui, box, *arguments)
        if not ui.allowance.spent:
            cut, drawn, own = box.y - top, ui.sketch.touches[touches:], ui.spots[spots:]
            said = ui.texts[texts:], ui.allowance.admitted[admitted:]
            self._take = _Take(setting, subject, _hot_among(ui, own), cut, drawn, own, ui.namesakes.copy(), *said)

    def repeat(self, ui: Ui, box: Box) -> bool:
        """Draws it as it last was, if it was finished and is still in the same place. Says whether it could."""
        take = self._take
        if not take or take.setting != _setting(ui, box):
            return False
        box.top(take.cut, 0)
        ui.sketch.touches += take.touches
        ui.spots += take.spots
        ui.namesakes |= take.namesakes
        ui.texts += take.texts
        ui.allowance.admitted += take.admitted
        return True


def _setting(ui: Ui, box: Box) -> object:
    """The spots that came before are part of it, since those of the same label are told apart by their order."""
    return box.copy(), ui.scale, ui.sketch.clip, ui.namesakes.copy()


def _hot_among(ui: Ui, spots: list[Spot]) -> Hashable:
    return next((spot.id for spot in spots if ui.hot(spot)), None)
