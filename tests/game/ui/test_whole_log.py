"""The dialog that holds the whole log."""

from game.ui.hud.log import WholeLog
from tests.game.ui.driver import Driver


def test_an_empty_log_says_so():
    with Driver(WholeLog([])) as window:
        assert "Nothing has happened yet." in window.text
