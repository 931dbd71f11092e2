"""What creatures do by their nature, and what the AI does with pets and gear."""

from systems.ai.player import decide
from systems.combat.fight import advance_fight
from systems.engine import resolve
from tests.staging import beast, crow, dummy, stage
from tests.systems.ai.test_tactics import SWORD
from tests.systems.pets.kennel import with_pets


def play(fight, rounds=50):
    while fight.world.fight and fight.world.fight.round <= rounds:
        resolve(fight.world, advance_fight(fight.world), decide)


def test_one_who_flees_takes_its_pet_along():
    fight = with_pets("..........AP........d", map={"exits": [[0, 0]]}, A=SWORD, P="dog", d=dummy(speed=0))
    fight["A"].awareness.fleeing = True
    play(fight)
    assert fight["A"].allegiance.gone == fight["P"].allegiance.gone == "fled"


def test_a_pet_too_far_off_to_strike_is_brought_up():
    fight = with_pets("P........Ad", A=SWORD, P=beast("dog", speed=4), d=dummy())
    play(fight, rounds=1)
    assert fight["P"].square == (8, 0)


def test_a_fight_goes_on_while_someone_is_drowning():
    fight = stage("AB.d", map={"grid": ".=.."}, A=SWORD, B=crow(speed=0, stamina=1), d=dummy(stamina=1))
    play(fight)
    assert fight["d"].health.dead and fight["B"].health.dead
