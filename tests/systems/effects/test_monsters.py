"""The riders and features of the blood creatures, the undead and the uniques."""

import pytest

from components.commands import Jump, UseAbility
from components.events import AbilityUsed
from systems.ai.player import fight_plans
from systems.conditions import inflict
from systems.death import die
from systems.effects.context import Context
from systems.inventory.slots import carried
from systems.lasting import count_down_rounds
from systems.movement.falling import fall
from systems.perception import knows_of
from systems.wounds import heal
from tests.cards import proof, proves
from tests.staging import CRIT, T1, T2, T3, beast, crow, stage

ROOM = "\n".join(["............"] * 4)


def facing(id, victim=None, **more):
    """Two crows side by side, with the monster against them."""
    return stage(f"...Am.......\n...B........\n{ROOM}", A=victim or crow(), B=crow(), m=id, **more)


def names(fight):
    return sorted(each.body.card for each in fight.world.creatures if not each.is_crow)


@pytest.mark.parametrize(
    ("id", "attack", "dice", "condition"),
    [
        proof("creatures", "blood_creature_b", "Tendril", T3, "grabbed"),
        proof("creatures", "undead_c", "Crush", T3, "grabbed"),
        proof("creatures", "undead_e", "Fist", T3, "grabbed"),
        proof("creatures", "undead_h", "Spineswords", (4, 4), "weakened"),
        proof("creatures", "ring_collector", "Kneel", T3, "prone"),
    ],
)
def test_a_rider_leaves_its_condition(id, attack, dice, condition):
    fight = facing(id)
    fight.attack("m", "A", attack, dice=[dice])
    assert condition in fight["A"].health.conditions


@pytest.mark.parametrize(
    ("id", "grab", "bite", "squeeze"),
    [("blood_creature_b", "Tendril", 3 + 2, "Tendril Snare"), ("undead_c", "Crush", 4 + 2, "Squeeze")],
)
def test_a_holder_bites_harder_and_squeezes_for_2(id, grab, bite, squeeze):
    fight = facing(id)
    fight.attack("m", "A", grab, dice=[T3])
    assert fight.preview("m", "A", "Bite").t2 == bite
    before = fight.lost("A")
    fight.use("m", squeeze)
    assert (fight.lost("A") - before, fight.lost("B")) == (2, 0)


@pytest.mark.parametrize(("id", "dice"), [proof("creatures", "undead_a", T3), proof("creatures", "undead_b", T2)])
def test_lacerations_stack_and_bleed_after_a_busy_turn_until_healed(id, dice):
    fight = facing(id)
    for _ in range(2):
        fight.begin_turn("m")
        fight.attack("m", "A", "Claws", dice=[dice])

    def bleeding(busy):
        fight.begin_turn("A")
        before, fight["A"].turn.acted, fight["A"].turn.maneuvered = fight.lost("A"), True, busy
        fight.end_turn()
        return fight.lost("A") - before

    assert (bleeding(True), bleeding(False)) == (2, 0)
    fight.run(heal(fight["A"], 1, frozenset()))
    assert bleeding(True) == 0


def test_armor_that_takes_the_blow_stops_a_laceration():
    fight = facing("undead_a", crow(wears=["light_armor"]))
    fight.attack("m", "A", "Claws", dice=[T3])
    assert not fight["A"].ties.lasting


def test_the_lesser_undead_leap_their_speed_with_no_test():
    fight = facing("undead_a")
    fight.do("m", Jump(at=(9, 0)), answers={"OpportunityAttack": None})
    assert fight["m"].square == (9, 0)


@proves("creatures", "blood_creature_a")
def test_a_creep_drops_unhurt_and_strikes_the_harder():
    fight = facing("blood_creature_a")
    fight.begin_turn("m")
    fight["m"].position.z = 11
    fight.run(fall(fight["m"]))
    assert (fight.lost("m"), fight.edges("m", "A"), fight.preview("m", "A").t2) == (0, ["Dropping In"], 4)


@proves("creatures", "blood_creature_c")
def test_a_blood_brute_is_never_floored():
    fight = facing("blood_creature_c")
    fight.run(inflict(fight["m"], "prone", Context(fight["A"])))
    assert not fight["m"].health.conditions


def test_a_spiked_counter_deals_5():
    fight = facing("undead_c")
    fight.attack("A", "m", dice=[T1])
    assert fight.lost("A") == 5


@pytest.mark.parametrize(
    ("id", "name", "worst", "uses"),
    [
        proof("creatures", "undead_d", "Fire Beam", 10, 1),
        proof("creatures", "undead_f", "Exploding Mote", 15, 2),
        proof("creatures", "undead_f_assembled", "Exploding Mote", 15, 2),
        proof("creatures", "undead_g", "Insect Breath", 20, 3),
    ],
)
def test_a_blast_deals_all_or_half_and_runs_out(id, name, worst, uses):
    fight = facing(id)
    at = 3, int(name == "Fire Beam")
    fight.use("m", name, at=at, dice=[T1, T2])
    assert (fight.lost("A"), fight.lost("B"), fight.lost("m")) == (worst, worst // 2, 0)
    for _ in range(uses - 1):
        fight.begin_turn("m")
        fight.use("m", name, at=at, dice=[T3, T3])
    fight.begin_turn("m")
    assert fight.refusal("m", UseAbility(name, at=at)) == "no_uses_left"


def test_absorbing_a_corpse_heals_10_and_spares_only_magic():
    fight = facing("undead_d", crow(pack=["rope", "life_ring"]))
    rope, ring = fight.item("A", "rope"), fight.item("A", "life_ring")
    fight.run(die(fight["A"], None, "test"))
    fight["m"].health.stamina = 20
    fight.begin_turn("m")
    fight.do("m", next(plan.command for plan in fight_plans(fight["m"]) if "Absorb" in repr(plan.command)))
    assert (fight["m"].health.stamina, fight.world.exists(rope), fight.world.exists(ring)) == (30, False, True)
    assert not carried(fight["A"])


def test_a_frenzy_bites_everyone_and_the_gnashing_unnerves_the_dull():
    fight = facing("undead_e", crow(mind=2))
    fight.use("m", "Bite Frenzy", dice=[T2])
    assert (fight.lost("A"), fight.lost("B")) == (6, 6)
    fight.begin_turn("A")
    fight.begin_turn("B")
    assert (fight.banes("A", "m"), fight.banes("B", "m")) == ([], ["Unnerved"])


def test_a_sludge_rolls_over_crows_and_bursts_when_it_dies():
    fight = facing("undead_f")
    fight.use("m", "Glorp", at=(2, 0), dice=[4])
    assert (fight.lost("A"), fight.lost("B"), fight["m"].square[0] < 3) == (4, 4, True)
    assert not fight["m"].mask & (fight["A"].mask | fight["B"].mask)
    fight.run(die(fight["m"], None, "test"), dice=[7])
    assert (fight.lost("A"), fight.lost("B")) == (11, 11)


def test_rust_eats_5_more_from_heavy_armor_but_not_from_light():
    for suit, left in (("heavy_armor", 15 - 8 - 5), ("light_armor", 0)):
        fight = facing("undead_g", crow(wears=[suit]))
        fight.attack("m", "A", "Rust", dice=[(4, 4)])
        assert fight.ad("A") == left


def test_a_fallen_knight_acts_twice_and_raises_those_it_kills():
    fight = facing("undead_g", beast("commoner", slots=0))
    fight.attack("m", "A", "Rust", dice=[(4, 4), 2])
    assert fight["m"].turn.actions == 1
    fight.run(count_down_rounds(fight.world))
    assert names(fight) == ["undead_g"]
    fight.run(count_down_rounds(fight.world))
    assert names(fight) == ["undead_a", "undead_g"]
    assert len(fight["B"].foes) == 2


def test_a_flayer_shrieks_whirls_and_beheads():
    fight = facing("undead_h")
    fight.use("m", "Damned", dice=[T1, T2])
    assert [sorted(fight[each].health.conditions) for each in "AB"] == [["prone", "vulnerable"], ["prone"]]
    fight.attack("m", "A", "Bites", dice=[CRIT])
    assert fight["A"].health.dead
    fight.use("m", "Whirlwind", at=(9, 1), dice=[6])
    assert (fight.lost("B"), fight["m"].square) == (6, (8, 0))


@proves("creatures", "flesh_chunk")
def test_chunks_merge_and_grow():
    fight = stage(f"A...abc.....\n....d.......\n{ROOM}", A=crow(), **dict.fromkeys("abcd", "flesh_chunk"))
    fight.use("a", "Merge", "b")
    whole = fight.cast["w"] = fight.world.creatures[-1]
    assert (whole.health.stamina, whole.span) == (16, 2)
    for letter in "cd":
        while not fight[letter].health.dead:
            fight.begin_turn(letter)
            fight.do(letter, fight_plans(fight[letter])[0].command)
    assert (whole.health.stamina, whole.span, names(fight)) == (32, 3, ["undead_f_assembled"])


def test_the_collector_bursts_his_victims_and_leaves_when_losing():
    fight = facing("ring_collector", beast("commoner", slots=0))
    fight.attack("m", "A", "Sword", dice=[T2, 3])
    assert fight.lost("B") == 3
    fight["m"].health.stamina = 20
    fight.do("m", fight_plans(fight["m"])[0].command)
    assert (fight.events(AbilityUsed)[0].name, fight["m"].allegiance.gone) == ("Vanish", "fled")


def test_the_collector_senses_rings_through_walls():
    fight = stage("A#m#B", fight=False, A=crow(pack=["life_ring"]), B=crow(), m="ring_collector")
    assert (knows_of(fight["m"], fight["A"]), knows_of(fight["m"], fight["B"])) == (True, False)
