"""Each weapon enchantment's gift, and its drawback."""

import pytest

from components.commands import Strike
from systems.combat.fight import end_fight
from systems.commands import Refused
from systems.conditions import inflict
from systems.inventory.money import add_coins, coins_of
from systems.inventory.slots import carried, held
from systems.light import carries_light
from systems.movement.speed import speed_of
from systems.wounds import heal
from tests.cards import proves
from tests.duels import (
    QUIVER,
    attack_bonus,
    brute,
    column,
    duel,
    enchanted,
    harm,
    has,
    magic,
    next_dungeon_turn,
    strike,
    wielding,
)
from tests.staging import CRIT, DOOM, T1, T2, T3, beast, dummy


@proves("enchantments", "absorbing")
def test_absorbing():
    fight = wielding("absorbing", foe=beast("undead_b", stamina=100, reactions=0))
    strike(fight, CRIT, T3)
    assert (fight.lost("d"), fight["A"].turn.crit_actions) == (18 + 5, 1)
    strike(fight, DOOM)
    for reason in ("weapon_not_ready", None):
        fight.begin_turn("A")
        assert fight.refusal("A", Strike(fight.weapon("A").key, targets=fight.ids("d"))) == reason


@pytest.mark.parametrize(("id", "weapon", "ad"), [magic("defending", "spear", 5), magic("defending", "sword", 9)])
def test_defending(id, weapon, ad):
    fight = wielding(id, weapon=weapon)
    assert (fight.ad("A"), fight.weapon("A", "Defending").t2) == (ad, 5)
    harm(fight, "A", ad)
    assert fight.weapon("A", "Defending").t2 == 5 - 2


@proves("enchantments", "exploding")
def test_exploding():
    others = {"e": dummy(stamina=1), "f": dummy()}
    fight = wielding("exploding", "Adef", dummy(stamina=1), others=others, pack=["rope"])
    strike(fight, T2, 4)
    assert (fight.lost("A"), fight["e"].health.dead, fight.lost("f")) == (4, True, 0)
    fight["A"].put(2, 0)
    strike(fight, DOOM, target="f")
    assert carried(fight["A"]) == held(fight["A"])


@proves("enchantments", "flaming")
def test_flaming():
    fight = wielding("flaming")
    for name, damage in (("Ignite", 7), ("Quench", 5), ("Ignite", 7)):
        fight.begin_turn("A")
        fight.use("A", name)
        assert (fight.weapon("A").t2, carries_light(fight["A"])) == (damage, damage == 7)
    strike(fight, DOOM, 8)
    assert (fight.lost("A"), fight.weapon("A").t2) == (8, 5)
    with pytest.raises(Refused):
        fight.use("A", "Ignite")


@proves("enchantments", "frosty")
def test_frosty():
    fight = wielding("frosty", foe=dummy(speed=4))
    for speed in (3, 2, 2):
        strike(fight, T3)
        assert speed_of(fight["d"]) == speed
    strike(fight, DOOM)
    assert speed_of(fight["A"]) == 2


@proves("enchantments", "gashing")
def test_gashing():
    fight = wielding("gashing")
    strike(fight, T3)
    for dice in ([2], [6], []):
        fight.begin_turn("d", dice=dice)
    assert fight.lost("d") == 9 + 2 + 6
    strike(fight, DOOM)
    fight.begin_turn("A", dice=[3])
    fight.run(heal(fight["A"], 1, frozenset({"magic"})))
    fight.begin_turn("A")
    assert fight.lost("A") == 3 - 1


@proves("enchantments", "hewing")
@pytest.mark.parametrize(("girth", "depth", "square"), [(7, 5, "."), (5, 5, ":"), (10, 4, "#")])
def test_hewing(girth, depth, square):
    fight = wielding("hewing", "#####\n#A#d#\n#####")
    fight.use("A", "Hew", dice=[girth, depth, 2])
    assert fight["A"].board.terrain.at(2, 1) == square and has(fight, "A", "vulnerable")


def test_hewing_opens_a_locked_door_at_any_depth():
    fight = wielding("hewing", "#####\n#A.d#\n#####", map={"doors": [{"at": [2, 1], "locked": True}]})
    fight.use("A", "Hew", dice=[7, 1, 6])
    assert fight["A"].view() & fight["d"].mask


@proves("enchantments", "hungry")
def test_hungry():
    fed = wielding("hungry", "eAd", dummy(stamina=1), others={"e": dummy(stamina=1)})
    for target in "de":
        strike(fed, T2, target=target)
    fed.run(end_fight(fed.world, "win"))
    unfed = wielding("hungry")
    unfed.run(end_fight(unfed.world, "win"), dice=[4])
    assert (fed.ad("A"), fed.lost("A"), unfed.lost("A")) == (6, 0, 4)


@pytest.mark.parametrize(("id", "weapon", "squares"), [magic("impact", "spear", 1), magic("impact", "mace", 2)])
def test_impact(id, weapon, squares):
    fight = wielding(id, "Ad...", weapon=weapon)
    strike(fight, T3)
    assert column(fight, "d") == 1 + squares
    fight = wielding(id, "dA....", weapon=weapon)
    strike(fight, DOOM, 3, 3)  # three squares, in the third direction: east
    assert column(fight, "A") == 4


@proves("enchantments", "infinity")
def test_infinity():
    for belt, damage in ((QUIVER, 4), ([], 3)):
        fight = wielding("infinity", "A.d", weapon="longbow", belt=belt)
        strike(fight, T2, using="Infinity")
        assert fight.lost("d") == damage


@proves("enchantments", "lightning")
def test_lightning():
    fight = wielding("lightning", "Ad..e", others={"e": dummy()})
    strike(fight, T2, 3)
    strike(fight, T3, 2)
    strike(fight, CRIT)
    assert fight.lost("e") == 5 + 9 and has(fight, "A", "weakened")


@proves("enchantments", "poisoning")
def test_poisoning():
    for dice, who, condition in ((T2, "d", "weakened"), (T1, "A", "vulnerable")):
        fight = wielding("poisoning")
        fight.use("A", "Drip", dice=[2])
        strike(fight, dice)
        assert has(fight, who, condition)
        with pytest.raises(Refused):
            fight.use("A", "Drip")


@proves("enchantments", "raging")
def test_raging():
    fight = wielding("raging", "eAd", dummy(stamina=1), others={"e": dummy()})
    strike(fight, T2)
    assert (fight.preview("A", "e").t2, speed_of(fight["A"]), fight["A"].turn.reactions) == (7, 6, 0)
    next_dungeon_turn(fight)
    assert has(fight, "A", "weakened") and speed_of(fight["A"]) == 5


@pytest.mark.parametrize(
    ("id", "weapon", "squares", "t3"), [magic("returning", "stiletto", 10, 7), magic("returning", "spear", 5, 9)]
)
def test_returning(id, weapon, squares, t3):
    fight = wielding(id, "A..d", weapon=weapon)
    strike(fight, DOOM, ranged=True)
    assert (fight.weapon("A", ranged=True).aim.range, fight.lost("A")) == (squares, t3)


@proves("enchantments", "slaying")
def test_slaying():
    fight = duel((), [enchanted("spear", "slaying", variant="undead")], "eAd", others={"e": brute()})
    assert (attack_bonus(fight), attack_bonus(fight, target="e")) == (1, -1)
    found = wielding("slaying")
    found.begin_turn("A")
    assert found.world.items[found.item("A", "spear")].variant


@proves("enchantments", "sworn_foe")
def test_sworn_foe():
    fight = wielding("sworn_foe", "eAd", brute(reactions=1), others={"e": dummy()})
    for target, damage in (("e", (5, 7)), ("d", (7, 5))):
        fight.use("A", "Swear", target)
        assert (fight.preview("A", "d").t2, fight.preview("A", "e").t2) == damage
    strike(fight, T1)
    assert fight.lost("A") == 3 + 2


@proves("enchantments", "teleporting")
def test_teleporting():
    fight = wielding("teleporting", "....Ad")
    strike(fight, T2, 3)
    fight.use("A", "Blink", answers={"PickSquare": (1, 0)})
    assert column(fight, "A") == 1
    fight["A"].put(4, 0)
    strike(fight, T2, 6)
    strike(fight, T2, 6)
    assert fight.lost("A") == 12


@proves("enchantments", "vicious")
def test_vicious():
    fight = wielding("vicious", wears=["light_armor"])
    strike(fight, CRIT, 7)
    strike(fight, DOOM, 4)
    assert (fight.lost("d"), fight.lost("A")) == (18 + 7, 4)


@proves("enchantments", "weakening")
def test_weakening():
    fight = wielding("weakening")
    for dice, weakened in ((T3, False), (T2, False), (T3, False), (T3, True)):
        strike(fight, dice)
        assert has(fight, "d", "weakened") == weakened
    strike(fight, DOOM)
    assert has(fight, "A", "weakened")


def test_weakening_keeps_track_of_each_foe():
    fight = wielding("weakening", "eAd", others={"e": dummy()})
    for target in "ded":
        fight["A"].turn.actions = 1
        fight.attack("A", target, dice=[T3])
    assert (has(fight, "d", "weakened"), has(fight, "e", "weakened")) == (True, False)


def test_exploding_destroys_no_coins():
    fight = wielding("exploding", "Ad", dummy(), pack=["coin_purse"])
    add_coins(fight["A"], 400)
    strike(fight, DOOM)
    assert coins_of(fight["A"]) == 400


def test_lightning_arcs_the_attacks_damage_and_not_what_the_first_victim_took():
    fight = wielding("lightning", "Ade", others={"e": dummy()})
    fight.run(inflict(fight["d"], "vulnerable"))
    strike(fight, T2, 6, 6)
    assert fight.lost("e") == fight.lost("d") - 6
