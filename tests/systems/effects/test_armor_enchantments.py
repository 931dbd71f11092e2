"""Each armor enchantment's gift, and its drawback."""

import pytest

from components.commands import Assist, Knockback, StandUp, UseAbility
from components.events import Fell
from components.rest import TakeUp
from systems.abilities import powers_of, use_power
from systems.clock import end_dungeon_turn
from systems.commands import Refused
from systems.conditions import inflict
from systems.effects.hooks import fire_for, has_flag
from systems.inventory.carrying import drop
from systems.inventory.slots import carried, carried_with, free_hands, held
from systems.light import carries_light
from systems.movement.falling import fall
from systems.movement.speed import speed_of
from systems.movement.striding import shift_distance
from systems.rest.player import best_activity
from tests.cards import proves
from tests.duels import (
    bonus,
    brute,
    column,
    come_to_blows,
    duel,
    enchanted,
    floor,
    harm,
    has,
    magic,
    next_dungeon_turn,
    roll_test,
    strike,
    wielding,
)
from tests.staging import CRIT, DOOM, T1, T2, T3, crow, dummy, stage
from tests.villages import camp

NO_LANDING = {"Land well": False}


def wearing(id, drawing="Ad", foe=None, **more):
    """In light armor, with 5 AD."""
    return duel(drawing=drawing, foe=foe or brute(), wears=[enchanted("light_armor", id)], **more)


def rest_key(party, name):
    return next(key for key in powers_of(party["A"]) if key.startswith(name))


@proves("enchantments", "banishing")
def test_banishing():
    fight = wearing("banishing", "Ad....\n......", brute(size=3))
    fight.attack("d", "A", dice=[T2, 3], answers={"PickSquare": (2, 0)})
    assert column(fight, "d") == 4
    fight = wearing("banishing")
    fight.attack("d", "A", dice=[CRIT, 6, 4], answers=NO_LANDING)
    assert ([each.squares for each in fight.events(Fell)], fight.lost("A")) == ([2], 14 - 5 + 4)


@proves("enchantments", "climbing")
def test_climbing():
    fight = wearing("climbing")
    assert has_flag(fight["A"], "climbs")
    fight["A"].position.z = 1
    floor(fight, "A")
    assert not has_flag(fight["A"], "climbs")
    next_dungeon_turn(fight)
    assert has_flag(fight["A"], "climbs")


@pytest.mark.parametrize(("id", "item"), [magic("dancing_shield", "shield"), magic("dancing_weapon", "sword")])
def test_dancing(id, item):
    fight, robbed = (wielding(id, foe=brute(), weapon=item) for _ in range(2))
    for each in (fight, robbed):
        each.use("A", "Dancing")
        assert free_hands(each["A"]) == 2 and each.ad("A")
    next_dungeon_turn(fight)
    assert held(fight["A"]) == carried_with(fight["A"], item)
    with pytest.raises(Refused, match="no_uses_left"):
        fight.use("A", "Dancing")
    robbed.attack("d", "A", dice=[CRIT])
    assert carried_with(robbed["d"], item) and not carried(robbed["A"])


@pytest.mark.parametrize(("id", "dice"), [magic("deep", 4 + 1), magic("feather", 4 - 3)])
def test_a_fall_of_eight_squares(id, dice):
    fight = wearing(id)
    fight["A"].position.z = 8
    fight.run(fall(fight["A"]), dice=[1] * dice, answers=NO_LANDING)
    assert fight.lost("A") == dice
    assert has_flag(fight["A"], "swims") == has_flag(fight["A"], "breathless") == (id == "deep")


@pytest.mark.parametrize(("id", "squares", "actions_after_standing"), [magic("feather", 3, 1), magic("heavy", 1, 0)])
def test_a_knockback_of_two(id, squares, actions_after_standing):
    fight = wearing(id, "dA....")
    fight.do("d", Knockback(targets=fight.ids("A")), dice=[T3])
    floor(fight, "A")
    fight.do("A", StandUp())
    assert (column(fight, "A"), fight["A"].turn.actions) == (1 + squares, actions_after_standing)


@proves("enchantments", "demons_head")
def test_demons_head():
    fight = duel((), ["spear", enchanted("shield", "demons_head")], foe=brute(reactions=1))
    fight.attack("d", "A", dice=[T1])
    strike(fight, T1)
    assert (fight.lost("d"), fight.ad("A")) == (5 + 2, 5 - 3 - 1)


@proves("enchantments", "flying")
def test_flying():
    fight = wielding("flying", weapon="shield")
    fight.use("A", "Ride", "A")
    assert has_flag(fight["A"], "flies") and fight.ad("A") == 5
    fight["A"].position.z = 1
    harm(fight, "A", 5)
    assert not has_flag(fight["A"], "flies") and fight["A"].position.z == 0


def test_a_friend_can_ride_a_flying_shield_and_it_flies_once_a_rest_whoever_holds_it():
    fight = stage("AB..d", A=crow(hands=[enchanted("shield", "flying")]), B=crow(), d=dummy())
    fight.use("A", "Ride", "B")
    assert [(has_flag(fight[each], "flies"), fight.ad(each)) for each in "AB"] == [(False, 0), (True, 5)]
    fight.run(end_dungeon_turn(fight.world))
    (power,) = fight["B"].loadout.powers
    assert not has_flag(fight["B"], "flies") and fight.refusal("B", UseAbility(power, targets=fight.ids("B")))
    fight.run(fire_for("rest_finished", fight["B"]))
    fight.use("B", "Ride", "A")
    assert has_flag(fight["A"], "flies")


@proves("enchantments", "glow")
def test_glow():
    party = camp("A", A=crow(pack=[enchanted("shield", "glow")]))
    roll_test(party, "mind", dice=[DOOM])
    assert carries_light(party["A"])
    with pytest.raises(Refused):
        party.use("A", "Glow")
    party.run(end_dungeon_turn(party.world), dice=[(1, 2)])
    assert not carries_light(party["A"])
    party.rest()
    party.use("A", "Glow")
    assert carries_light(party["A"])


@proves("enchantments", "luring")
def test_luring():
    fight = wearing("luring", ".Ad\n...", reactions=2)
    fight.attack("d", "A", dice=[T2], answers={"Luring": True, "PickSquare": (2, 1)})
    fight.begin_turn("d")
    fight.attack("d", "A", dice=[CRIT], answers={"Luring": True, "PickSquare": (1, 1)})
    assert (fight["d"].square, fight["A"].square, fight["A"].turn.reactions) == ((2, 1), (1, 1), 1)


@proves("enchantments", "passthrough")
def test_passthrough():
    fight = wearing("passthrough", "A#.##.d")
    fight.use("A", "Passthrough", dice=[(3, 3), 1], answers={"PickSquare": (4, 0)})
    assert (column(fight, "A"), fight.lost("A")) == (2, 6)
    with pytest.raises(Refused):
        fight.use("A", "Passthrough")


@proves("enchantments", "revenge")
def test_revenge():
    fight = wearing("revenge", hands=["spear"])
    harm(fight, "A", 1, dice=[4])
    strike(fight, T2)
    assert fight.lost("d") == 5 + 4
    harm(fight, "A", 1, dice=[6])
    harm(fight, "A", 1, dice=[6, 1])
    assert fight.lost("A") == 12
    next_dungeon_turn(fight)
    strike(fight, T2)
    assert fight.lost("d") == 9 + 5


@pytest.mark.parametrize(
    ("id", "tag", "dice", "condition", "shift"),
    [magic("silent", "sneak", T1, "weakened", 1), magic("slick", "escape", DOOM, "prone", 2)],
)
def test_a_bonus_with_a_price_for_failing(id, tag, dice, condition, shift):
    fight = wearing(id)
    assert (bonus(fight["A"], "agility", tag), shift_distance(fight["A"])) == (1, shift)
    roll_test(fight, "agility", tag, dice=[dice])
    assert has(fight, "A", condition)


@proves("enchantments", "speedy")
def test_speedy():
    fight = wearing("speedy")
    fight.attack("d", "A", dice=[CRIT])
    fight.begin_turn("A")
    assert speed_of(fight["A"]) == 0
    fight.end_turn()
    assert speed_of(fight["A"]) == 6


def with_a_stored_spell():
    mage = crow(pack=["fire_lance_book"], wears=[enchanted("light_armor", "spell_storing")])
    party = camp("A.d", A=mage, d=dummy())
    party.rest(A=TakeUp(rest_key(party, "Store")))
    return party


@proves("qualities", "stored")
def test_a_stored_spell_is_cast_once():
    party = with_a_stored_spell()
    come_to_blows(party)
    party.attack("A", "d", "Fire", dice=[T3])
    assert party.lost("d") and len(party.all("spellbook")) == 1


@proves("enchantments", "spell_storing")
def test_a_doom_looses_a_stored_spell():
    party = with_a_stored_spell()
    roll_test(party, "strength", dice=[DOOM, T3])
    assert party.lost("d") and len(party.all("spellbook")) == 1


def test_a_spell_loosed_at_nothing_risks_chaos():
    party = with_a_stored_spell()
    harm(party, "d", 100)
    roll_test(party, "strength", dice=[DOOM, 6])
    assert len(party.all("spellbook")) == 1


def test_a_stored_spell_goes_with_its_armor():
    party = with_a_stored_spell()
    drop(party["A"], party.item("A", "suit"))
    next_dungeon_turn(party)
    assert len(party.all("spellbook")) == 1


@proves("enchantments", "sustaining")
def test_sustaining():
    party = camp("A", 0, A=crow(hands=["mace"], belt=["rope"], wears=[enchanted("light_armor", "sustaining")]))
    gear = [party.item("A", each) for each in ("mace", "rope", "suit")]
    assert party.rest().rested
    harm(party, "A", 100)
    assert list(map(party.world.exists, gear)) == [False, False, True]


@proves("enchantments", "telepathic_node")
def test_telepathic_node():
    party = camp("ABC", A=crow(wears=[enchanted("light_armor", "telepathic_node")]))
    party.rest(A=TakeUp(rest_key(party, "Link")))
    assert (bonus(party["B"], "mind", "assist"), bonus(party["B"], "strength", "assist")) == (1, 0)
    harm(party, "C", 100, dice=[4])
    assert (party.lost("A"), party.lost("B")) == (4, 4)
    harm(party, "A", 100, dice=[(5, 6)])
    assert (party.lost("B"), bonus(party["B"], "mind", "assist")) == (4 + 11, 0)


def test_the_ai_links_minds_once():
    party = camp("AB", A=crow(wears=[enchanted("light_armor", "telepathic_node")]))
    link = TakeUp(rest_key(party, "Link"))
    assert best_activity(party["A"], (TakeUp,)) == link
    party.rest(A=link)
    assert best_activity(party["A"], (TakeUp,)) is None


def test_linked_minds_assist_from_afar():
    fight = stage(
        "A" + "." * 12 + "B.C", A=crow(wears=[enchanted("light_armor", "telepathic_node")]), B=crow(), C=crow()
    )
    link = next(iter(fight["A"].loadout.powers.values()))
    fight.run(use_power(fight["A"], link, UseAbility(link.key, targets=fight.ids("B"))))
    assert fight.refusal("A", Assist(targets=fight.ids("C"))) == "out_of_reach"
    fight.do("A", Assist(targets=fight.ids("B")), dice=[(5, 6)])
    assert fight["B"].ties.assist == 1


@proves("enchantments", "victory")
def test_victory():
    fight = wearing("victory", foe=dummy(stamina=1))
    strike(fight, T2)
    assert has(fight, "A", "blessed")
    fight = wearing("victory")
    harm(fight, "A", 36)
    assert not fight.run(inflict(fight["A"], "blessed"))


@proves("enchantments", "waterwalking")
def test_waterwalking():
    fight = wearing("waterwalking", "A=.d")
    fight["A"].put(1, 0)
    assert has_flag(fight["A"], "walks_on_water")
    floor(fight, "A")
    assert not has_flag(fight["A"], "walks_on_water") and bonus(fight["A"], "strength", "swim") == -2
