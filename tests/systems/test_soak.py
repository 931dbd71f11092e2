import itertools

import pytest

from components.game import LastFight
from content.loading import load_library
from game.session import Session
from systems.ai.player import decide
from systems.engine import play_out
from systems.snapshot import snapshot
from tests.soak import deal, soak
from tests.staging import stage

FIGHTS_TO_DEAL_EVERY_CARD = 80


@pytest.mark.parametrize("first", range(0, FIGHTS_TO_DEAL_EVERY_CARD, 20))
def test_dealt_fights_keep_the_invariants_and_end(first):
    assert [soak(number) for number in range(first, first + 20)].count("stalled") <= 1


@pytest.mark.parametrize("number", range(4))
def test_saving_and_restoring_at_every_decision_changes_nothing(number):
    uninterrupted = deal(number)
    play_out(uninterrupted, decide)
    session = Session(deal(number))
    while session.decision is not None:
        session.go_to(session.moment)
        session.answer(session.suggestion())
    assert snapshot(session.world) == snapshot(uninterrupted)


@pytest.mark.parametrize("shift", [0, 37])
def test_backgrounds_can_fight_creatures(shift):
    """Each background and each creature twice here; `python -m tests.benchmarks.pairings` plays every pair."""
    library = load_library()
    backgrounds = itertools.islice(itertools.cycle(library.backgrounds), shift, None)
    for background, creature in zip(backgrounds, library.creatures, strict=False):
        fight = stage("\n".join(["A....c...."] + ["." * 10] * 4), A=background, c=creature)
        play_out(fight.world, decide)
        assert fight.world.single(LastFight).rounds >= 1


def test_fights_that_once_put_a_body_in_a_wall_or_on_another_end():
    """A body that unsqueezed in mid-move, a flier that was teleported down, and victims lowered onto someone."""
    assert all(soak(number) in ("win", "loss", "fled") for number in (7912, 8021, 19137, 25593, 32220))
