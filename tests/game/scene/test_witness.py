"""What the log leaves out."""

from game.scene.projection import Projector
from game.scene.witness import Witness
from systems.conditions import seize
from systems.death import die
from systems.effects.context import Context
from tests.staging import crow, dummy, stage


def test_the_dead_are_not_said_to_be_free_of_a_grab():
    fight = stage("BAd", A=crow(), B=crow(), d=dummy())
    fight.run(seize(fight["A"], fight["d"].id, 1, Context(fight["d"])))
    witness = Witness(Projector(fight.world))
    fight.world.emit = witness.hear
    fight.run(die(fight["A"], None, "a fall"))
    log = " ".join(beat.cue.text for beat in witness.beats)
    assert "dies" in log and "no longer grabbed" not in log
