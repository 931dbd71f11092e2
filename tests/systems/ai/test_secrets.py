"""What is hidden neither lets a creature through nor sways the AI."""

import pytest

from components.commands import Move
from content.schema.basics import Names
from content.schema.effects import Effect
from content.vocabulary.core_steps import Lasting, Zone
from systems.ai.player import fight_plans
from systems.effects.context import Context
from systems.lasting import begin
from systems.zones import lay_zone
from tests.staging import crow, stage
from tests.systems.ai.test_cards import CORRIDOR, GHOUL


@pytest.mark.parametrize(("kind", "passes"), [("door", True), ("secret", False)])
def test_an_ooze_slips_under_a_locked_door_but_not_a_secret_one(kind, passes):
    fight = stage("A...", A=crow(), map={"doors": [{"at": [2, 0], "kind": kind, "locked": True}]})
    fight.run(begin(fight["A"], Lasting("Ooze", effects=(Effect(grant=Names(["oozes"])),)), Context(fight["A"])))
    fight.begin_turn("A")
    if not fight.refusal("A", move := Move(path=((1, 0), (2, 0), (3, 0)))):
        fight.do("A", move)
    assert (fight["A"].square == (3, 0)) == passes


def test_a_zone_that_it_knows_nothing_of_does_not_change_where_the_ai_lays_its_own():
    fight = stage(CORRIDOR, A=crow(hands=["caltrops"]), B=crow(), u=GHOUL, v=GHOUL)
    fight.begin_turn("A")
    before = fight_plans(fight["A"])[0]
    fight.run(lay_zone(Zone("Snare"), fight["A"].board.floor, Context(fight["u"])))
    for zone in fight.world.zones.values():
        zone.hidden = True
    assert before.reason == "use" and fight_plans(fight["A"])[0] == before
