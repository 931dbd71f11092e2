import pytest

from game.ref.danger import Meter


@pytest.fixture
def no_meter(monkeypatch):
    monkeypatch.setattr(Meter, "update", lambda *_: None)
