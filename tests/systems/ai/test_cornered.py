"""A big creature whose nerve has broken."""

from components.game import LastFight
from systems.ai.player import decide
from systems.engine import play_out
from tests.staging import beast, crow, stage


def broken(drawing):
    fight = stage(drawing, A=crow(speed=0, stamina=1), u=beast("undead_d"))
    fight["u"].health.stamina = 9
    play_out(fight.world, decide)
    return fight.world.single(LastFight).outcome


def test_it_fights_on_if_the_way_out_is_too_tight_for_it():
    assert broken("#########\n#A...u..#\n#........\n#.......#\n#########") == "loss"


def test_it_squeezes_out_of_the_far_edge():
    assert broken("############\n#A.....u...#\n#...........\n#...........\n#..........#\n############") == "win"
