import pytest

from components.commands import Flee, Grab, Move
from components.events import Attacked, Fell
from components.height import Rise
from components.pets import Dismount, Mount, ReinIn
from systems.combat.attack import offer_opportunity_attack
from systems.combat.fight import end_fight
from systems.conditions import inflict
from systems.creation.bodies import place
from systems.death import die
from systems.effects.context import Context
from systems.engine import restored_world
from systems.inventory.carrying import refresh
from systems.movement.falling import fall
from systems.movement.forced import push
from systems.movement.speed import speed_of
from systems.snapshot import snapshot
from systems.space import distance
from tests.cards import proves
from tests.staging import T2, T3, beast, crow, dummy
from tests.systems.pets.kennel import command, play_turn, with_pets

FIELD = """
    ............
    AP.....d....
    ............
    ............"""


def mounted(*traits, mount="riding_horse"):
    """At the start of the rider's next turn."""
    fight = with_pets(FIELD, A=crow(traits, hands=["sword"]), P=mount, d=dummy())
    fight.do("A", Mount(fight["P"].id))
    fight.begin_turn("A")
    return fight


@pytest.mark.parametrize(
    ("pet", "drawing", "reason"),
    [
        ("dog", "AP.\n...", "too_small_to_ride"),
        (beast("riding_horse", pack=["net"] * 5), "AP.\n...", "no_room_to_ride"),
        ("riding_horse", "A.P.\n....", "out_of_reach"),
        (beast("riding_horse", pack=["net"] * 4), "AP.\n...", None),
    ],
)
def test_a_mount_is_larger_adjacent_and_has_six_slots_free(pet, drawing, reason):
    fight = with_pets(drawing, A=crow(), P=pet)
    assert fight.refusal("A", Mount(fight["P"].id)) == reason


def test_a_rider_moves_only_with_its_mount_and_may_strike_on_the_way():
    fight = mounted()
    assert fight.refusal("A", Move(at=(0, 0))) == "in_the_saddle"
    command(fight)
    fight.do("P", Move(at=(5, 1)))
    assert fight["A"].mask == fight["P"].mask and fight["P"].square == (5, 1)
    fight.do("P", ReinIn())
    fight.attack("A", "d", dice=[T2])
    fight.end_turn()
    assert fight.world.fight.active == fight["P"].id and fight["P"].turn.movement == 6
    fight.do("P", Move(at=(1, 2)))
    assert fight["A"].square == (1, 2) and fight.lost("d")


def is_on_foot(fight):
    rider, mount = fight["A"], fight["P"]
    apart = mount.health.dead or not rider.mask & mount.mask
    return apart and rider.span == 1 and speed_of(rider) > 0 and not (rider.ties.saddle or mount.ties.saddle)


@pytest.mark.parametrize(
    "upset",
    [
        lambda fight: inflict(fight["A"], "prone"),
        lambda fight: inflict(fight["P"], "prone"),
        lambda fight: die(fight["P"], None, "arrow"),
        lambda fight: push(fight["A"], 1, Context(fight["d"])),
    ],
)
def test_a_rider_is_thrown_prone(upset):
    fight = mounted()
    fight.run(upset(fight))
    assert is_on_foot(fight) and "prone" in fight["A"].health.conditions


def test_a_mount_that_is_pushed_keeps_its_rider():
    fight = mounted()
    fight.run(push(fight["P"], 1, Context(fight["d"], tags=frozenset({"magic"}))))
    assert fight["A"].square == fight["P"].square != (1, 1)


def test_a_rider_steps_down_for_a_maneuver_or_when_the_fight_ends():
    fight, over = mounted(), mounted()
    fight.do("A", Dismount())
    over.run(end_fight(over.world, "win"))
    assert is_on_foot(fight) and is_on_foot(over)
    assert not fight["A"].health.conditions and fight["A"].turn.maneuvers == 0


def test_a_mount_that_flees_bears_its_rider_away():
    fight = mounted()
    command(fight)
    fight.do("P", Move(at=(0, 1)))
    fight.do("P", Flee())
    assert fight["A"].allegiance.gone == "fled" and not fight["A"].ties.seat


def test_a_save_keeps_the_rider_in_the_saddle():
    fight = mounted()
    world = restored_world(fight.world.library, snapshot(fight.world))
    assert world.handles[fight["A"].id].mask == fight["P"].mask


@proves("traits", "mounted_speed")
def test_mounted_speed_adds_one_while_ridden():
    fight = mounted("mounted_speed")
    assert speed_of(fight["P"]) == 11
    fight.do("A", Dismount())
    assert speed_of(fight["P"]) == 10


def test_mounted_speed_does_not_go_with_the_pet_to_its_next_owner():
    fight = with_pets("B...\nAP..\n...d", A=crow(["mounted_speed"]), B=crow(), P="riding_horse", d=dummy())
    fight.do("A", Mount(fight["P"].id))
    fight.do("A", Dismount())
    fight["P"].allegiance.owner = fight["B"].id
    fight.do("B", Mount(fight["P"].id))
    assert speed_of(fight["P"]) == 10


def extra_damage_after_a_ride(fight, goal):
    """Against the same blow in the next turn."""
    command(fight)
    fight.do("P", Move(at=goal))
    fight.end_turn()
    place(fight["d"], (goal[0] + 2, 1))
    fight.attack("A", "d", dice=[T2])
    charging = fight.lost("d")
    fight.begin_turn("A")
    fight.attack("A", "d", dice=[T2])
    return 2 * charging - fight.lost("d")


@proves("traits", "charge")
def test_charge_adds_two_after_two_squares_in_the_same_turn():
    assert [extra_damage_after_a_ride(mounted("charge"), (x, 1)) for x in (2, 3)] == [0, 2]


@proves("creatures", "war_horse")
def test_a_war_horse_adds_two_after_four_squares():
    assert [extra_damage_after_a_ride(mounted(mount="war_horse"), (x, 1)) for x in (4, 5)] == [0, 2]


@pytest.mark.parametrize("victim", "AP")
def test_an_opportunity_attack_goes_to_rider_or_mount_as_the_attacker_picks(victim):
    fight = with_pets("AP....\n......\n.d....", A=crow(), P="riding_horse", d="dog")
    fight.do("A", Mount(fight["P"].id))
    fight.run(offer_opportunity_attack(fight["d"], fight["P"]), answers={"PickEntity": fight[victim].id})
    assert [attack.targets for attack in fight.events(Attacked)] == [fight.ids(victim)]


def afield(foe, *traits, mount="riding_horse"):
    rows = ("." * 20, "......AP..........d.", "." * 20)
    return with_pets("\n".join(rows), A=crow(traits, hands=["sword"]), P=mount, d=foe, map={"exits": [[0, 1]]})


@pytest.mark.parametrize(
    ("foe", "traits", "mount", "rides"),
    [
        ("archer_4", (), "riding_horse", True),
        ("wolf", (), "riding_horse", False),
        ("wolf", ("charge",), "riding_horse", True),
        ("wolf", (), "war_horse", True),
    ],
)
def test_the_ai_mounts_to_run_down_a_shooter_or_to_charge(foe, traits, mount, rides):
    fight = afield(foe, *traits, mount=mount)
    play_turn(fight, "A")
    assert bool(fight["A"].ties.seat) == rides


def test_the_ai_rides_up_to_an_archer_and_both_strike():
    fight = afield(beast("archer_4", stamina=100))
    fight.do("A", Mount(fight["P"].id))
    play_turn(fight, "A")
    assert {each.who for each in fight.events(Attacked)} == set(fight.ids("AP"))


def test_the_ai_flees_on_horseback():
    fight = afield("undead_h")
    fight["A"].awareness.fleeing = True
    play_turn(fight, "A")
    assert fight["A"].allegiance.gone == fight["P"].allegiance.gone == "fled"


def test_the_ai_gets_down_from_a_mount_that_cannot_move():
    fight = afield("wolf")
    fight.do("A", Mount(fight["P"].id))
    fight["P"].body.speed = 0
    refresh(fight["P"])
    play_turn(fight, "A")
    assert not fight["A"].ties.seat


def test_a_rider_falls_as_far_as_its_mount():
    fight = with_pets(FIELD, A=crow(), P="giant_crow", d=dummy(), map={"ceiling": 8})
    fight.do("A", Mount(fight["P"].id))
    fight.begin_turn("A")
    command(fight)
    fight.do("P", Rise(4))
    fight.run(fall(fight["P"]))
    assert [(each.who, each.squares) for each in fight.events(Fell)] == [(fight[each].id, 4) for each in "PA"]


def beside_a_foe():
    fight = with_pets("......\n.AP...\n....d.\n......", A=crow(), P="bear", d=dummy())
    fight.do("A", Mount(fight["P"].id))
    return fight


def test_a_rider_who_is_thrown_out_of_the_grabbers_reach_is_free():
    fight = beside_a_foe()
    fight.do("d", Grab(targets=fight.ids("A")), dice=[T3])
    assert distance(fight["A"], fight["d"]) > 1
    assert (fight["A"].health.conditions, fight["d"].ties.held) == (["prone"], [])


def test_a_rider_loses_its_hold_as_the_mount_bears_it_away():
    fight = beside_a_foe()
    fight.begin_turn("A")
    fight.do("A", Grab(targets=fight.ids("d")), dice=[T3])
    command(fight)
    fight.do("P", Move(at=(0, 0)))
    assert fight["d"].health.conditions == []
