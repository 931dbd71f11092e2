import pytest

from components.commands import Assist, Drop, Hide, Move, Seek, Strike, Taunt
from components.decisions import Act, Counter, RollDice
from components.site import Position
from content.schema.effects import Amount, Effect
from content.vocabulary.core_steps import Lasting
from systems.commands import perform
from systems.conditions import inflict
from systems.effects.context import Context
from systems.engine import resolve
from systems.inventory.slots import held
from systems.lasting import begin
from tests.staging import CRIT, DOOM, T1, T2, T3, beast, crow, dummy, stage

MACE = crow(hands=["mace"], strength=2)
BOW = crow(hands=["shortbow"], belt=["quiver_of_arrows"], agility=2)
KEPT = (6, 6)  # the quiver's usage dice


@pytest.mark.parametrize(("dice", "damage"), [(T1, 0), (T2, 3 + 2), (T3, 6 + 2)])
def test_a_weapon_deals_its_tier_and_the_characteristic(dice, damage):
    fight = stage("Ad", A=MACE, d=dummy())
    fight.attack("A", "d", dice=[dice])
    assert fight.lost("d") == damage


@pytest.mark.parametrize(
    ("drawing", "edges"),
    [("AdB", ["flanking"]), ("A..\n.d.\n..B", ["flanking"]), ("Ad.\n..B", []), ("Ad.B", [])],
)
def test_only_an_ally_opposite_gives_an_edge(drawing, edges):
    assert stage(drawing, A=MACE, B=crow(), d=dummy()).edges("A", "d") == edges


def test_a_large_foe_is_flanked_across_its_body():
    assert stage("Ad..\n...B", A=MACE, B=crow(), d=dummy(size=3)).edges("A", "d") == ["flanking"]


@pytest.mark.parametrize(
    ("who", "condition", "edges", "banes"),
    [
        ("A", "blessed", ["flanking", "blessed"], []),
        ("A", "weakened", ["flanking"], ["weakened"]),
        ("A", "prone", [], ["prone"]),
        ("B", "prone", [], []),
        ("B", "grabbed", [], []),
        ("d", "prone", ["flanking", "target_prone"], []),
        ("d", "grabbed", ["flanking", "target_grabbed"], []),
    ],
)
def test_conditions_in_melee(who, condition, edges, banes):
    fight = stage("AdB", A=MACE, B=crow(), d=dummy())
    fight.run(inflict(fight[who], condition))
    assert (fight.edges("A", "d"), fight.banes("A", "d")) == (edges, banes)


def test_a_blessing_adds_the_characteristic_again():
    fight = stage("Ad", A=MACE, d=dummy())
    fight.run(inflict(fight["A"], "blessed"))
    assert fight.preview("A", "d").t2 == 3 + 2 + 2


def test_the_unconscious_are_always_hit_hard():
    fight = stage("Ad", A=MACE, d=dummy())
    fight.run(inflict(fight["d"], "unconscious"))
    assert fight.preview("A", "d").odds.t3 == 1
    fight.attack("A", "d", dice=[DOOM])
    assert (fight.lost("d"), fight["d"].health.conditions) == (8, ["prone"])


@pytest.mark.parametrize(
    ("drawing", "light", "banes"),
    [
        ("Ad", "bright", ["adjacent"]),
        ("A....\n...#d", "bright", ["cover"]),
        ("A..d", "dim", ["dim_light"]),
        ("A..d", "dark", ["darkness", "darkness"]),
    ],
)
def test_what_hinders_a_shot(drawing, light, banes):
    assert stage(drawing, light=light, A=BOW, d=dummy()).banes("A", "d") == banes


def test_monsters_see_in_the_dark():
    assert stage("Au", light="dark", A=crow(), u="undead_a").banes("u", "A") == []


def test_each_square_past_range_costs_two():
    fight = stage("A...........d", A=BOW, d=dummy())
    assert sum(each.add for each in fight.preview("A", "d").modifiers) == 2 - 2 * 2


def test_nothing_is_struck_through_a_wall_or_a_pinch():
    for drawing in ("A#d", "A#\n#d"):
        fight = stage(drawing, A=BOW, d=dummy())
        assert fight.refusal("A", Strike(fight.weapon("A").key, targets=fight.ids("d"))) == "no_such_target"


@pytest.mark.parametrize(("dice", "damage"), [([T1, 3], 2 + 2), ([T1, 4], 0), ([DOOM], 4 + 2), ([T2], 0)])
def test_a_miss_may_hit_an_ally_beside_the_target(dice, damage):
    fight = stage("A..Bd", A=BOW, B=crow(), d=dummy())
    fight.attack("A", "d", dice=[*dice, KEPT])
    assert fight.lost("B") == damage


def test_a_quiver_runs_out():
    fight = stage("A..d", A=BOW, d=dummy())
    fight.attack("A", "d", dice=[T2, (1, 2)])
    fight.begin_turn("A")
    assert fight.refusal("A", Strike(fight.weapon("A").key, targets=fight.ids("d"))) == "no_ammunition"


def test_a_thrown_weapon_lands_by_its_target():
    fight = stage("A..d", A=crow(hands=["knife"]), d=dummy())
    knife = fight.item("A", "knife")
    fight.attack("A", "d", "Knife", ranged=True, dice=[T1])
    assert (held(fight["A"]), fight.world.get(knife, Position)) == ([], Position(3, 0))


@pytest.mark.parametrize(("dice", "damage"), [(T1, 2), (DOOM, 4), (T2, 0)])
def test_a_melee_miss_is_countered(dice, damage):
    fight = stage("Au", A=MACE, u="undead_a")
    fight.attack("A", "u", dice=[dice])
    assert fight.lost("A") == damage


def test_there_is_one_counter_a_round():
    fight = stage("AuB", A=crow(), B=crow(), u="undead_a")
    fight.attack("A", "u", dice=[T1])
    fight.attack("B", "u", dice=[T1])
    assert (fight.lost("A"), fight.lost("B")) == (2, 0)


def test_a_pike_strikes_from_beyond_a_counter():
    fight = stage("A.u", A=crow(hands=["pike"]), u="undead_a")
    assert fight.preview("A", "u").counter_chance == 0
    fight.attack("A", "u", dice=[T1])
    assert not any(isinstance(asked, Counter) for asked in fight.asked)


def test_one_roll_serves_two_targets_at_their_own_tiers():
    fight = stage("Ab.\nB..", A=crow(), B=crow(), b=beast("bear"))
    fight.run(inflict(fight["B"], "prone"))
    fight.attack("b", "AB", "Claws", dice=[(7, 6)])
    assert (fight.lost("A"), fight.lost("B")) == (2, 3)


def test_a_crit_earns_an_action_and_nothing_else():
    fight = stage("Ad", A=crow(hands=["sword"]), d=dummy())
    fight.attack("A", "d", dice=[CRIT])
    fight.attack("A", "d", dice=[T2])
    assert fight.lost("d") == 6 + 3
    assert fight.refusal("A", Strike(fight.weapon("A").key, targets=fight.ids("d"))) == "no_action_left"


def test_a_crowbar_hits_like_a_hammer_with_a_bane():
    fight = stage("Ad", A=crow(hands=["crowbar"]), d=dummy())
    assert (fight.preview("A", "d", "Crowbar as").t3, len(fight.banes("A", "d", "Crowbar as"))) == (4, 1)


def test_a_taunt_hinders_attacks_on_others_until_the_taunters_next_turn():
    fight = stage("AuB", A=crow(), B=crow(), u="undead_a")
    fight.do("A", Taunt(targets=fight.ids("u")))
    assert (fight.banes("u", "A"), fight.banes("u", "B")) == ([], ["taunted"])
    fight.begin_turn("A")
    assert fight.banes("u", "B") == []


@pytest.mark.parametrize(("dice", "bonus"), [(T1, -1), (T2, 1), (T3, 2)])
def test_an_assist_changes_the_allys_next_test(dice, bonus):
    fight = stage("BAd", A=crow(), B=crow(), d=dummy())
    fight.do("B", Assist(targets=fight.ids("A")), dice=[dice])
    assert sum(each.add for each in fight.preview("A", "d").modifiers) == bonus
    fight.attack("A", "d", dice=[T2])
    assert fight["A"].ties.assist == 0


def test_the_hidden_strike_with_an_edge_and_are_then_seen():
    fight = stage("A..h", light="dark", A=BOW, h=beast("commoner"))
    fight.do("A", Hide(), dice=[T3])
    assert fight.edges("A", "h") == ["hidden"]
    fight.attack("A", "h", dice=[T1, KEPT])
    assert not fight["A"].awareness.hidden


def test_nobody_hides_in_plain_view():
    assert stage("A..u", A=crow(), u="undead_a").refusal("A", Hide()) == "observed"


def test_a_hidden_foe_must_be_guessed_at_or_sought():
    fight = stage("Ad.", light="dim", A=crow(hands=["sword"]), d=dummy())
    fight["d"].awareness.hidden = True
    assert fight.refusal("A", Strike(fight.weapon("A").key, targets=fight.ids("d"))) == "no_such_target"
    fight.attack("A", at=(1, 0), dice=[(7, 7)])
    fight.do("A", Seek(), dice=[CRIT])
    assert (fight.lost("d"), fight["d"].awareness.hidden) == (3, False)


def test_a_free_act_does_not_forfeit_a_crit_action_off_ones_turn():
    fight = stage("eAd..", A=crow(hands=["sword", "torch"]), d=dummy(), e=dummy())
    acts = [Drop((fight.item("A", "torch"),)), Strike(fight.weapon("A", "Sword").key, targets=fight.ids("e"))]
    rolls = [CRIT, T2]

    def player(world, decision):
        if isinstance(decision, RollDice):
            return list(rolls.pop(0))
        return acts.pop(0) if isinstance(decision, Act) else decision.advice

    fight.begin_turn("d")
    fight.world.dice.typed = True
    resolve(fight.world, perform(fight["d"], Move(at=(3, 0))), player)
    assert (fight.lost("e"), fight["A"].turn.crit_actions) == (3, 0)


@pytest.mark.parametrize(("bonus", "damage"), [(0, 0), (3, 1 - 2 + 3)])
def test_damage_is_floored_after_flat_bonuses(bonus, damage):
    fight = stage("Ad", A=crow(agility=-2, strength=-2), d=dummy())
    boon = Lasting("Boon", effects=(Effect(when="attack_damage", add=Amount(f"{bonus}")),))
    fight.run(begin(fight["A"], boon, Context(fight["A"])))
    assert fight.preview("A", "d").t2 == damage
