import pytest

from components.commands import Shift, Strike
from tests.cards import proof, proves
from tests.staging import CRIT, T2, T3, beast, crow, dummy, stage


@pytest.mark.parametrize(
    ("quality", "hands", "dice", "damage"),
    [
        proof("qualities", "brutal", ["spear"], CRIT, 2 * (7 + 2)),
        proof("qualities", "light", ["hammer", "stiletto"], T2, 2 + 2 + 2),
        proof("qualities", "light", ["knife"], T2, 2 + 2 + 1),
    ],
)
def test_qualities_that_add_damage(quality, hands, dice, damage):
    fight = stage("Ad", A=crow(hands=hands, strength=2), d=dummy())
    fight.attack("A", "d", dice=[dice])
    assert fight.lost("d") == damage


def test_a_light_weapon_beside_a_torch_adds_nothing():
    fight = stage("Ad", A=crow(hands=["knife", "torch"]), d=dummy())
    assert fight.preview("A", "d").t2 == 2


@proves("qualities", "disengage")
def test_each_disengaging_weapon_lengthens_a_shift():
    fight = stage("dA....", A=crow(hands=["knife", "sword"]), d=dummy())
    assert fight.refusal("A", Shift(at=(4, 0))) is None
    assert fight.refusal("A", Shift(at=(5, 0))) == "no_way_there"


@proves("qualities", "cumbersome")
def test_a_shortbow_takes_one_slot_and_two_hands():
    fight = stage("A", A=crow(hands=["shortbow"], belt=["shortbow"]))
    assert [bool(stack) for stack in fight["A"].inventory.hands + fight["A"].inventory.belt[:2]] == [1, 1, 1, 0]


@proves("qualities", "parry")
def test_a_sword_parries_four_and_is_then_blunt():
    fight = stage("Ad", A=crow(hands=["sword"]), d=beast("undead_b"))
    fight.attack("d", "A", dice=[T3])
    assert (fight.lost("A"), fight.preview("A", "d").t2) == (5 - 4, 3 - 1)


@proves("qualities", "pummeling")
def test_a_pummeling_crit_pushes_and_knocks_down():
    fight = stage("Ad..", A=crow(hands=["mace"]), d=dummy())
    fight.attack("A", "d", dice=[CRIT])
    assert (fight["d"].square, fight["d"].health.conditions) == ((2, 0), ["prone"])


@proves("qualities", "reload")
def test_a_crossbow_needs_loading_between_shots():
    fight = stage("A..d", A=crow(hands=["crossbow"], belt=["case_of_crossbow_bolts"]), d=dummy())
    fight.attack("A", "d", dice=[T2, 6, 6])
    fight.begin_turn("A")
    again = Strike(fight.weapon("A").key, targets=fight.ids("d"))
    assert fight.refusal("A", again) == "weapon_not_ready"
    fight.use("A", "Reload")
    assert fight.refusal("A", again) is None


@proves("qualities", "dismember")
@pytest.mark.parametrize(
    ("victim", "faces", "check"),
    [
        (dummy(), [6], lambda d: d.health.dead),
        (dummy(), [1], lambda d: d.loadout.hands == 1),
        (dummy(anatomy="formless"), [], lambda d: d.health.stamina == 100 - 2 * 7),
    ],
)
def test_a_chopping_crit_takes_a_limb(victim, faces, check):
    fight = stage("Ad", A=crow(hands=["axe"]), d=victim)
    fight.attack("A", "d", dice=[CRIT, *faces])
    assert check(fight["d"])


def test_a_lost_arm_no_longer_wields_what_it_held():
    fight = stage("Ad", A=crow(hands=["axe"]), d=crow(hands=["hammer", "mace"]))
    fight.attack("A", "d", dice=[CRIT, 1])
    assert fight["d"].loadout.wielded == [fight.item("d", "hammer")]
