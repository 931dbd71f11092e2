"""Potions, poisons, bombs, and what is laid on the ground."""

import pytest

from components.commands import EscapeGrab, Grab, Kindle, Move, Wield
from components.items import Corpse
from components.site import Position
from systems.combat.fight import _end_round
from systems.commands import trial_of
from systems.conditions import inflict
from systems.creation.bodies import place
from systems.damage import deal_damage
from systems.death import die
from systems.inventory.carrying import give, lying_in, refresh
from systems.inventory.items import dice_left
from systems.inventory.slots import carried_with
from systems.lasting import count_down_rounds, expire_due, roll_durations
from systems.light import CLEAR, DARK, DIM, concealment
from systems.movement.speed import speed_of
from systems.wounds import heal
from tests.cards import proof, proves
from tests.staging import T1, T2, T3, beast, crow, dummy, stage


def holding(*hands, drawing="Ad", **marks):
    """A has these in hand, and the first bears the marks of its maker."""
    fight = stage(drawing, A=crow(hands=hands), d=dummy(speed=6))
    fight.world.items[fight.item("A", hands[0])].marks = marks
    refresh(fight["A"])
    return fight


@proves("items", "healing_potion")
@pytest.mark.parametrize(("potency", "stamina", "wounds"), [(0, 14, 2), (2, 16, 1)])
def test_a_healing_potion_restores_stamina_or_else_heals_wounds(potency, stamina, wounds):
    for before, dice, expected in ((10, [4], (stamina, 3)), (30, [], (30, wounds))):
        fight = holding("healing_potion", extra_healing=potency)
        health = fight["A"].health
        health.stamina, health.wounds = before, dict.fromkeys((7, 8, 9), "ordinary")
        fight.use("A", "Healing Potion", dice=dice)
        assert (health.stamina, len(health.wounds)) == expected
        assert not carried_with(fight["A"], "potion")


@proves("items", "rage_potion")
def test_rage_lasts_until_a_round_without_an_attack():
    fight = holding("rage_potion", "mace")
    fight.use("A", "Rage")
    fight.run(_end_round(fight.world, fight.world.fight))
    fight.attack("A", "d", "Mace", dice=[T2])
    fight.run(_end_round(fight.world, fight.world.fight))
    assert (fight.lost("d"), fight.ad("A")) == (3 + 2, 5)
    fight.run(_end_round(fight.world, fight.world.fight))
    assert fight.ad("A") == 0


@proves("items", "speed_potion")
@pytest.mark.parametrize("extra", [0, 1])
def test_a_speed_potion_lasts_its_usage_dice(extra):
    fight = holding("speed_potion", extra_duration=extra)
    fight.use("A", "Speed")
    assert speed_of(fight["A"]) == 6
    fight.run(roll_durations(fight.world), dice=[1] * (1 + extra))
    assert speed_of(fight["A"]) == 5


@proves("items", "blood_concoction")
@pytest.mark.parametrize(("roll", "speed", "sees"), [(T1, 3, False), (T2, 3, True), (T3, 5, True)])
def test_a_blood_concoction_gives_a_tail_or_eyes(roll, speed, sees):
    fight = holding("blood_concoction")
    fight.use("A", "Blood", dice=[roll])
    assert (speed_of(fight["A"]), "sees_dark" in fight["A"].hooks) == (speed, sees)


@proves("items", "soothing_candy")
def test_a_candy_ends_one_condition():
    fight = holding("soothing_candy")
    fight.run(inflict(fight["A"], "weakened"))
    fight.use("A", "Soothing")
    assert fight["A"].health.conditions == []


@pytest.mark.parametrize(("picked", "left"), [("weakened", "vulnerable"), ("vulnerable", "weakened")])
def test_the_eater_of_a_candy_picks_which_condition_ends(picked, left):
    fight = holding("soothing_candy")
    for condition in (picked, left):
        fight.run(inflict(fight["A"], condition))
    fight.use("A", "Soothing", answers={"PickOption": picked})
    assert fight["A"].health.conditions == [left]


@pytest.mark.parametrize(("id", "damage"), [proof("items", "acid_vial", 8), proof("items", "strong_acid_vial", 14)])
def test_acid_is_thrown_or_poured(id, damage):
    fight = holding(id, drawing="A..d", extra_damage=4)
    fight.attack("A", "d", ranged=True, dice=[T3])
    assert fight.lost("d") == damage + 4 and not carried_with(fight["A"], id)
    fight = holding(id, "padlock")
    fight.use("A", "Pour", things=[fight.item("A", "padlock")])
    assert not carried_with(fight["A"], "mundane")


@pytest.mark.parametrize(("id", "damage"), [proof("items", "poison_vial", 5), proof("items", "strong_poison", 10)])
def test_poison_harms_the_first_creature_that_the_weapon_damages(id, damage):
    fight = holding(id, "mace", extra_damage=2)
    fight.use("A", "", things=[fight.item("A", "mace")])
    for dice in ([T1], [T2, T1], [T2]):
        fight.begin_turn("A")
        fight.attack("A", "d", "Mace", dice=dice)
    assert (fight.lost("d"), fight["d"].health.conditions) == (3 + damage + 2 + 3, ["weakened"])


@pytest.mark.parametrize("extra", [0, 1])
def test_poison_dries_with_the_dungeon_turn_unless_it_was_brewed_to_last(extra):
    fight = holding("poison_vial", "mace", extra_duration=extra)
    fight.use("A", "Poison", things=[fight.item("A", "mace")])
    fight.run(expire_due(fight.world, "dungeon_turn"))
    assert len(fight["A"].ties.lasting) == extra


def test_poison_goes_with_the_weapon():
    fight = stage("AdB", A=crow(hands=["poison_vial", "mace"]), B=crow(), d=dummy())
    fight.use("A", "Poison", things=[mace := fight.item("A", "mace")])
    give(fight["B"], mace, ["hands"])
    fight.attack("B", "d", "Mace", dice=[T2, T2])
    assert fight.lost("d") == 3 + 5 and fight["A"].ties.lasting == fight["B"].ties.lasting == []


def test_a_poisoned_arrow_that_misses_is_gone():
    fight = stage("A..d", A=crow(hands=["poison_vial"], belt=["shortbow", "quiver_of_arrows"]), d=dummy())
    fight.use("A", "Poison", things=[fight.item("A", "shortbow")])
    fight.begin_turn("A")
    fight.do("A", Wield((fight.item("A", "shortbow"),)))
    fight.attack("A", "d", "Shortbow", dice=[T1])
    assert not fight["A"].ties.lasting


@proves("items", "fire_bomb")
@pytest.mark.parametrize(
    ("marks", "x", "dice", "lost"),
    [({}, 5, [T1], 10), ({}, 5, [T2], 5), ({}, 4, [], 0), ({"extra_area": 1, "extra_damage": 2}, 4, [T1], 12)],
)
def test_a_fire_bomb_burns_a_cube(marks, x, dice, lost):
    fight = holding("fire_bomb", drawing="A.....d", **marks)
    fight.use("A", "Fire Bomb", at=(x, 0), dice=dice)
    assert fight.lost("d") == lost


@proves("items", "smoke_bomb")
def test_smoke_thins_and_then_clears():
    fight = holding("smoke_bomb", drawing="A.....d")
    fight.use("A", "Smoke", at=(5, 0), dice=[2])
    assert concealment(fight["d"]) == DARK
    fight.run(count_down_rounds(fight.world, 2), dice=[3])
    assert concealment(fight["d"]) == DIM
    fight.run(count_down_rounds(fight.world, 3))
    assert concealment(fight["d"]) == CLEAR


def walk_into(id, dice, name="", to=(2, 0)):
    fight = holding(id, "torch", drawing="A...d")
    fight.use("A", name, at=(1, 0))
    fight.do("d", Move(tuple((x, 0) for x in range(3, to[0] - 1, -1))), dice=dice)
    return fight


@pytest.mark.parametrize(
    ("id", "name", "roll", "lost", "conditions", "speed"),
    [
        proof("items", "ball_bearings", "", T1, 4, ["prone"], 3),
        proof("items", "ball_bearings", "", T2, 0, ["prone"], 3),
        proof("items", "caltrops", "", T1, 4, [], 4),
        proof("items", "caltrops", "", T2, 2, [], 6),
        proof("items", "gluepot", "", T1, 0, ["grabbed"], 0),
        proof("items", "gluepot", "", T2, 0, [], 3),
        proof("items", "oil_flask", "Pour", T1, 0, ["prone"], 3),
        proof("items", "oil_flask", "Pour", T2, 0, [], 4),
    ],
)
def test_what_is_spread_on_the_ground_catches_whoever_enters(id, name, roll, lost, conditions, speed):
    fight = walk_into(id, [roll], name)
    assert (fight.lost("d"), fight["d"].health.conditions, speed_of(fight["d"])) == (lost, conditions, speed)
    assert fight["d"].turn.movement == max(speed - 2, 0)


def test_healing_ends_the_limp_from_caltrops():
    fight = walk_into("caltrops", [T1])
    fight.run(heal(fight["d"], 1, frozenset()))
    assert speed_of(fight["d"]) == 6


def test_oil_burns_once_a_flame_is_put_to_it():
    fight = walk_into("oil_flask", [T3], "Pour")
    refresh(fight["A"])  # as loading a save does, with the flask gone
    fight.do("A", Kindle(fight.item("A", "torch")))
    fight.use("A", "Light Oil", at=(1, 0), dice=[2])
    fight.begin_turn("d")
    fight.end_turn(dice=[5])
    fight.run(count_down_rounds(fight.world, 2))
    assert fight.lost("d") == 5 and not fight.world.zones


@pytest.mark.parametrize("caster", [crow(hands=["fire_lance_book"]), beast("elementalist")])
def test_a_fire_spell_lights_the_oil_under_its_target(caster):
    fight = stage("Ad...B\n......", A=crow(hands=["oil_flask"]), B=caster, d=dummy())
    fight.use("A", "Pour", at=(1, 0))
    fight.attack("B", "d", "Fire Lance", dice=[T3])
    assert [zone.spec.zone for zone in fight.world.zones.values()] == ["Burning Oil"]


def test_oil_fills_a_lantern():
    fight = holding("oil_flask", "lantern")
    fight.world.items[lantern := fight.item("A", "lantern")].dice_lost = 2
    fight.use("A", "Refill", things=[lantern])
    assert dice_left(fight.world, lantern) == 2 and not carried_with(fight["A"], "oil_flask")


@proves("items", "bear_trap")
@pytest.mark.parametrize("smashed", [False, True])
def test_a_bear_trap_holds_until_it_is_escaped_or_smashed(smashed):
    fight = walk_into("bear_trap", [4], to=(1, 0))
    assert (fight.lost("d"), fight["d"].health.conditions) == (4, ["grabbed"])
    if smashed:
        fight.run(deal_damage(fight.world.objects[0], 10, fight["d"], "a blow", frozenset()))
    else:
        fight.do("d", EscapeGrab(), dice=[T2])
    assert not fight["d"].health.conditions and not fight.world.zones
    assert len(lying_in(fight.world, 0, fight["d"].mask)) == (not smashed)


@proves("items", "net")
def test_a_net_helps_to_grab_and_to_hold_until_it_is_torn():
    fight = stage("Ad", A=crow(hands=["net"]), d=crow(strength=2))
    grab = Grab(targets=fight.ids("d"))
    assert [each.source for each in trial_of(fight["A"], grab).modifiers if each.edges] == ["Net"]
    fight.do("A", grab, dice=[T3])
    assert [each.source for each in trial_of(fight["d"], EscapeGrab()).modifiers if each.banes] == ["Net"]
    fight.use("d", "Tear")
    assert fight["d"].health.conditions == ["grabbed"]
    fight.begin_turn("d")
    fight.use("d", "Tear")
    assert not fight["d"].health.conditions and not carried_with(fight["A"], "net")


def test_caltrops_lame_until_healing_though_armor_took_the_damage():
    fight = stage("A..d", A=crow(hands=["caltrops"], wears=["light_armor"]), d=dummy())
    fight.use("A", "Caltrops", at=(1, 0))
    fight.do("A", Move(path=((1, 0),)), dice=[T1])
    assert (speed_of(fight["A"]), fight.lost("A")) == (3, 0)
    fight.run(heal(fight["A"], 1))
    assert speed_of(fight["A"]) == 5


def test_caltrops_do_not_give_away_whoever_laid_them():
    fight = stage("A...d.........", A=crow(hands=["caltrops"]), d=dummy(), light="dark")
    fight.use("A", "Caltrops", at=(1, 0))
    place(fight["A"], (13, 0))
    fight["A"].awareness.hidden, fight["d"].body.sees_in = True, "bright"
    fight.do("d", Move(path=((3, 0), (2, 0), (1, 0))), dice=[T3])
    assert fight["A"].awareness.hidden


def test_poison_takes_hold_on_a_counter():
    fight = stage("Ad", A=crow(hands=["spear", "poison_vial"]), d=dummy())
    fight.use("A", "Poison", things=[fight.item("A", "spear")])
    fight.attack("d", "A", dice=[T1, T1])
    assert fight.lost("d") > fight.weapon("A").t2


def test_a_dissolved_corpse_leaves_its_gear():
    cast = {"A": crow(hands=["strong_acid_vial"]), "d": beast("commoner", pack=["boom_wand"]), "e": dummy()}
    fight = stage("Ad.e", **cast)
    wand = fight.item("d", "boom_wand")
    fight.run(die(fight["d"], None, "a fall"))
    fight.use("A", "Pour", things=[fight.world.all(Corpse)[0][0]])
    assert fight.world.find(wand, Position)
