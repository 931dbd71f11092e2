"""All monsters like a cry of distress, and a shout carries 10 steps."""

import pytest

from components.delve import Pack
from components.delve_commands import CryOut
from components.delve_events import Lured
from systems.delve.packs import send_on
from tests.systems.delve.outing import Outing

CELLS = "grid: |\n  <.......#......\n  ........+......\n  ........#......\n"


def cried_at(creature="undead_a", at=(12, 0), keys="", tier=1):
    group = f"groups: [{{at: {list(at)}, creatures: {{creature: {creature}}}, {keys}}}]"
    outing = Outing(CELLS + group, dice={"suspect_bait": tier}).go(2, 0)
    return outing.do(CryOut()), outing.crow.foes[0]


@pytest.mark.parametrize(("tier", "comes"), [(1, True), (2, True), (3, False)])
def test_a_monster_comes_to_a_cry_unless_its_mind_test_reaches_tier_3(tier, comes):
    outing, monster = cried_at(tier=tier)
    assert monster.square == (12, 0)  # the party has time to get clear
    outing.go(0, 2).wait(2)
    assert monster.square == ((2, 0) if comes else (12, 0))
    assert (monster.awareness.state, outing.world.fight) == ("unaware" if comes else "alert", None)


@pytest.mark.parametrize(
    ("creature", "x", "keys", "lured"),
    [
        ("blood_creature_a", 12, "", 1),
        ("undead_a", 12, "state: asleep", 1),
        ("undead_a", 13, "", 0),
        ("undead_a", 12, "leash: 0", 0),
        ("wolf", 12, "", 0),
        ("commoner", 12, "", 0),
    ],
)
def test_only_monsters_in_earshot_that_may_leave_their_posts_are_drawn(creature, x, keys, lured):
    assert len(cried_at(creature, (x, 1), keys)[0].heard(Lured)) == lured


def test_a_monster_that_can_see_the_crier_attacks():
    outing, _ = cried_at(at=(7, 0), keys="state: busy")
    assert outing.world.fight and not outing.heard(Lured)


@pytest.mark.parametrize("errand", ["hunt", "siege"])
def test_a_cry_does_not_call_off_those_who_are_after_the_party(errand):
    outing = Outing(CELLS + "groups: [{at: [9, 1], creatures: {creature: undead_a}}]", dice={"suspect_bait": 1})
    ((_, pack),) = outing.world.all(Pack)
    send_on(outing.world, pack, errand, (9, 1))
    outing.do(CryOut())
    assert pack.errand == errand


def test_the_third_cry_fools_nobody():
    outing, monster = cried_at()
    outing.do(CryOut(), CryOut())
    assert (len(outing.heard(Lured)), monster.awareness.state) == (2, "alert")
