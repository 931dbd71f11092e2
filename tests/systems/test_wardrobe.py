from components.commands import Wield
from content.loading import load_library
from systems.gathering import refit
from tests.staging import crow, dummy, stage

ADRENALINE = """
traits:
  adrenaline:
    name: Adrenaline
    effects: [{when: strength, if: {self_is: hurt}, add: 2}]
"""


def test_a_crow_who_draws_a_weapon_again_gets_the_loadout_that_it_had():
    fight = stage("A.d", fight=False, A=crow(hands=["sword"], belt=["axe"]), d=dummy())
    sword, axe = fight.item("A", "sword"), fight.item("A", "axe")
    fight.do("A", Wield((axe,)))
    with_axe = fight["A"].loadout
    fight.do("A", Wield((sword,)))
    assert fight["A"].loadout.melee[0].item == sword
    fight.do("A", Wield((axe,)))
    assert fight["A"].loadout is with_axe


def test_a_changed_item_is_gathered_anew():
    fight = stage("A.d", A=crow(hands=["sword"]), d=dummy())
    assert fight["A"].loadout.sums == {"shift": 1}
    fight.world.items[fight.item("A", "sword")].broken = True
    refit(fight["A"])
    assert not fight["A"].loadout.sums


def test_a_figure_that_hangs_on_the_creatures_state_is_never_taken_from_the_wardrobe(tmp_path):
    (tmp_path / "pack.yaml").write_text(ADRENALINE)
    fight = stage("A.d", library=load_library([tmp_path]), A=crow(["adrenaline"], strength=1), d=dummy())
    refit(fight["A"])
    assert fight["A"].loadout.strength == 1
    fight["A"].health.stamina -= 1
    refit(fight["A"])
    assert fight["A"].loadout.strength == 3
