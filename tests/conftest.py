import inspect
import os

import pytest

from content.loading import load_library
from tests.cards import has_rules, without_rules

PROVEN = pytest.StashKey()

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"


@pytest.fixture(autouse=True)
def crows_home(tmp_path, monkeypatch):
    """No test touches a real player's saves or settings."""
    monkeypatch.setenv("CROWS_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


def pytest_configure(config):
    config.addinivalue_line("markers", "proves(kind, *ids): the test shows these cards' effects; see tests/cards.py")


def pytest_itemcollected(item):
    for mark in item.iter_markers("proves"):
        item.config.stash.setdefault(PROVEN, set()).update((mark.args[0], id) for id in mark.args[1:])


@pytest.fixture
def proven(request):
    """The cards that some collected test proves."""
    return request.config.stash.get(PROVEN, set())


@pytest.hookimpl(wrapper=True)
def pytest_pyfunc_call(pyfuncitem):
    passed = yield
    for mark in pyfuncitem.iter_markers("proves"):
        for id in mark.args[1:]:
            _must_fail_without(pyfuncitem, mark.args[0], id)
    return passed


def _must_fail_without(test, kind, id):
    library = load_library()
    cards = library.cards(kind)
    if not has_rules(kind, cards[id]):
        return
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(cards, id, without_rules(kind, cards[id]))
        patch.delitem(vars(library), "items_and_books", raising=False)
        try:
            test.obj(**{name: test.funcargs[name] for name in inspect.signature(test.obj).parameters})
        except (Exception, pytest.fail.Exception):
            return
        finally:
            vars(library).pop("items_and_books", None)
    pytest.fail(f"this passes without the rules of {id}, so it does not prove them")
