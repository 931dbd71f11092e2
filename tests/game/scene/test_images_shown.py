"""How a phantasm is shown to its maker's side, to its foes and to the Ref."""

import pytest

from game.scene.projection import Projector
from tests.staging import T3, beast, crow, stage


def conjured(maker):
    book = ["minor_phantasm_book"]
    fight = stage("A.....d", A=crow(hands=book), d=beast("commoner", hands=book))
    fight.use(maker, "Minor Phantasm", at=(3, 0), dice=[T3, 6])
    return fight.world


@pytest.mark.parametrize(("maker", "viewer"), [("A", "party"), ("d", "ref")])
def test_those_in_the_know_see_what_it_is_and_how_big(maker, viewer):
    (image,) = Projector(conjured(maker), viewer).scene().props
    assert (image.name, image.x, image.y) == ("Phantasm", 3, 0) and "medium image" in image.text


def test_a_foes_is_seen_but_not_seen_through():
    scene = Projector(conjured("d")).scene()
    assert [(each.name, each.text) for each in scene.props] == [("A strange shape", "")] and not scene.patches
