"""The Archery, Bashing, Chopping, Slashing and Stabbing trees."""

import pytest

from components.commands import Knockback, Move, Strike
from components.events import UsageRolled
from components.rest import Repair, TakeUp
from content.schema.basics import Gear
from systems.combat.fight import end_fight
from systems.creation.bodies import make_object
from systems.delve.party import gear_with
from systems.inventory.carrying import give
from systems.inventory.items import dice_left, make_item, price_of
from systems.inventory.slots import held
from systems.movement.striding import shift_distance
from tests.cards import proof, proves
from tests.duels import QUIVER, attack_bonus, brute, column, come_to_blows, duel, floor, has
from tests.staging import CRIT, DOOM, T1, T2, T3, crow, dummy, stage
from tests.villages import camp

KEPT = (6, 6)  # a quiver's two usage dice


def trait(id, *row):
    return proof("traits", id, *row)


@pytest.mark.parametrize(
    ("id", "weapon", "squares"),
    [
        trait("range_finder", "longbow", 22),
        trait("greater_range", "shortbow", 12),
        trait("axe_hurler", "handaxe", 7),
        trait("mighty_arm", "handaxe", 7),
        trait("knife_chucker", "knife", 7),
        trait("javelin", "spear", 5),
    ],
)
def test_ranges(id, weapon, squares):
    fight = duel(id, [weapon])
    assert fight.weapon("A", ranged=True).aim.range == squares
    assert fight.weapon("A", ranged=False).aim.range == 1


@pytest.mark.parametrize(
    ("id", "weapon", "drawing", "light", "banes"),
    [
        trait("point_blank", "longbow", "Ad", "bright", 0),
        trait("walls_cant_save_you", "longbow", "A.od", "bright", 0),
        trait("shot_in_the_dark", "longbow", "A.d", "dim", 0),
        trait("shot_in_the_dark", "longbow", "A.d", "dark", 1),
        trait("hurl_in_the_dark", "handaxe", "A.d", "dark", 1),
    ],
)
def test_banes_that_are_lifted(id, weapon, drawing, light, banes):
    assert len(duel(id, [weapon], drawing, light=light).banes("A", "d", ranged=True)) == banes


@pytest.mark.parametrize(
    ("id", "others", "weapon", "in_a_hundred"),
    [
        trait("bashing_crit", [], "mace", 6),
        trait("chopping_crit", [], "axe", 6),
        trait("stabbing_crit", [], "spear", 6),
        trait("improved_chop", ["chopping_crit"], "axe", 10),
        trait("improved_stab", [], "spear", 10),
        trait("improved_stab", ["stabbing_crit"], "spear", 10),
    ],
)
def test_crit_ranges(id, others, weapon, in_a_hundred):
    assert duel([id, *others], [weapon]).preview("A", "d").odds.crit == pytest.approx(in_a_hundred / 100)


@pytest.mark.parametrize(
    ("id", "fits"),
    [
        trait("bashing_holster", "mace"),
        trait("chopping_holster", "axe"),
        trait("scabbard", "sword"),
        trait("stabbing_holster", "spear"),
    ],
)
def test_a_holster_takes_only_its_own_weapons(id, fits):
    fight = duel(id, belt=["rope"] * 4)
    assert [give(fight["A"], make_item(fight.world, Gear(each)), ["belt"]) for each in ("shortbow", fits)] == [0, 1]


@proves("traits", "prone_position")
def test_prone_position_steadies_only_a_crossbow():
    fights = [duel("prone_position", [bow], "A.d") for bow in ("crossbow", "longbow")]
    assert attack_bonus(fights[0]) == 0
    for fight in fights:
        floor(fight, "A")
    assert [attack_bonus(fight) for fight in fights] == [1, 0]


@proves("traits", "aim")
def test_aim_serves_one_shot():
    fight = duel("aim", ["longbow"], "A.d", belt=QUIVER)
    fight.use("A", "Aim")
    assert attack_bonus(fight) == 1
    fight.attack("A", "d", dice=[T2, KEPT])
    assert attack_bonus(fight) == 0


@proves("traits", "scrap_arrows")
@pytest.mark.parametrize(("dice", "left"), [((3, 3), [2]), ((3, 4), [1, 2])])
def test_scrap_arrows_fill_a_quiver_and_then_make_another(dice, left):
    party = camp("A", A=crow(["scrap_arrows"], belt=QUIVER))
    party.world.items[party.item("A", "ammo")].dice_lost = 1
    party.rest(A=TakeUp("Scrap Arrows"), dice=[dice])
    assert sorted(dice_left(party.world, each) for each in party.all("ammo")) == left


def test_scrap_arrows_do_not_top_up_steel_ones_and_fetch_nothing():
    party = camp("A", A=crow(["scrap_arrows"], belt=[{"item": "quiver_of_arrows", "material": "steel"}]))
    steel = party.world.items[party.item("A", "ammo")]
    steel.dice_lost = 1
    party.rest(A=TakeUp("Scrap Arrows"), dice=[(3, 3)])
    (scrap,) = (item for each in party.all("ammo") if (item := party.world.items[each]) is not steel)
    assert (steel.dice_lost, price_of(party.world.library, scrap)) == (1, 0)


@proves("traits", "double_tap")
def test_double_tap_adds_agility_for_a_second_arrow():
    fight = duel("double_tap", ["longbow"], "A.d", belt=QUIVER, agility=2)
    fight.attack("A", "d", dice=[KEPT, T2, KEPT], answers={"Double Tap": True})
    assert (fight.lost("d"), len(fight.events(UsageRolled))) == (3 + 2 + 2, 2)


@proves("traits", "split_shot")
def test_split_shot_spends_an_arrow_on_each_of_two():
    fight = duel("split_shot", ["longbow"], "A.de", others={"e": dummy()}, belt=QUIVER, agility=2)
    fight.attack("A", "de", dice=[KEPT, T2, KEPT])
    assert (fight.lost("d"), len(fight.events(UsageRolled))) == (5, 2) and fight.lost("e")


@proves("traits", "careful_shot")
def test_careful_shot_strays_only_on_a_doom():
    fight = duel("careful_shot", ["longbow"], "A.dB", others={"B": crow()}, belt=QUIVER)
    fight.attack("A", "d", dice=[T1, (5, 5)])
    assert fight.lost("B") == 0
    fight.begin_turn("A")
    fight.attack("A", "d", dice=[DOOM, KEPT])
    assert fight.lost("B") == 6 + 1


@proves("traits", "double_quiver")
def test_double_quiver_puts_two_in_a_slot():
    assert [len(stack) for stack in duel("double_quiver", belt=QUIVER * 3)["A"].inventory.belt] == [2, 1, 0, 0]


@pytest.mark.parametrize(
    ("id", "others", "size", "squares"),
    [
        trait("push_em_back", [], 2, 2),
        trait("further_back", ["push_em_back"], 2, 3),
        trait("big_aint_nothing", [], 3, 1),
    ],
)
def test_a_mace_pushes(id, others, size, squares):
    fight = duel([id, *others], ["mace"], "Ad.....\n.......", dummy(size=size))
    fight.attack("A", "d", dice=[T3], answers={"PickSquare": (2, 0)})
    assert column(fight, "d") == 1 + squares


@pytest.mark.parametrize(
    ("id", "others", "weapon", "dice", "damage"),
    [
        trait("piledriver", [], "mace", CRIT, 6 + 2 + 2),
        trait("collision_damage", ["push_em_back"], "mace", T3, 6 + 2 + 2),
        trait("triple_crit", [], "spear", CRIT, 3 * (7 + 2)),
    ],
)
def test_damage_against_a_wall(id, others, weapon, dice, damage):
    fight = duel([id, *others], [weapon], "Ad#")
    fight.attack("A", "d", dice=[dice])
    assert fight.lost("d") == damage


def test_a_collision_counts_once():
    fight = duel(["collision_damage", "to_the_walls"], ["mace"], "Ad#")
    fight.attack("A", "d", dice=[T3])
    assert fight.lost("d") == 6 + 2 + 1


@proves("traits", "knock_em_together")
def test_knock_em_together_hurts_both():
    fight = duel("knock_em_together", ["mace"], "Ade", others={"e": dummy()})
    fight.attack("A", "d", dice=[T3])
    assert (fight.lost("d"), fight.lost("e")) == (6 + 2 + 1, 1)


@proves("traits", "destructive")
def test_destructive_doubles_damage_to_objects():
    fight = duel("destructive", ["mace"], ".Ad")
    fight.cast["x"] = make_object(fight.world, "Crate", 20, 0, (0, 0))
    assert (fight.preview("A", "x").t2, fight.preview("A", "d").t2) == (10, 5)


@proves("traits", "tripping_counter")
def test_tripping_counter_floors_a_giant_that_rolled_a_doom():
    fight = duel("tripping_counter", ["mace"], "Ad.\n...", brute(size=3))
    for dice, floored in ((T1, False), (DOOM, True)):
        fight["A"].turn.reactions = 1
        fight.begin_turn("d")
        fight.attack("d", "A", dice=[dice])
        assert has(fight, "d", "prone") == floored


@proves("traits", "bone_breaker")
def test_bone_breaker_adds_strength_against_the_prone():
    fight = duel("bone_breaker", ["mace"])
    standing = fight.preview("A", "d").t2
    floor(fight, "d")
    assert (standing, fight.preview("A", "d").t2) == (5, 7)


@proves("traits", "down_you_go")
def test_down_you_go_floors_in_place_of_a_push():
    fight = duel("down_you_go", ["mace"], "Ad.")
    fight.attack("A", "d", dice=[T3])
    assert has(fight, "d", "prone") and column(fight, "d") == 1


@proves("traits", "hone_the_blade")
def test_a_honed_blade_lasts_until_the_next_rest_in_any_hand():
    party = camp("AB", A=crow(["hone_the_blade"], ["axe"]), B=crow(hands=["greataxe"]))
    party.rest(A=TakeUp("Hone the Blade"))
    assert (party.weapon("A").t2, party.weapon("B").t2) == (3 + 1, 4 + 1)
    party.rest()
    assert (party.weapon("A").t2, party.weapon("B").t2) == (3, 4)


@proves("qualities", "whetted")
def test_a_miss_dulls_a_honed_blade():
    party = camp("Ad", A=crow(["hone_the_blade"], ["axe"]), d=dummy())
    party.rest(A=TakeUp("Hone the Blade"))
    assert party.weapon("A").t2 == 4
    come_to_blows(party)
    party.attack("A", "d", dice=[T1])
    assert party.weapon("A").t2 == 3


@proves("traits", "chop_em_down")
def test_chop_em_down_picks_from_two_rolls():
    fight = duel("chop_em_down", ["axe"])
    fight.attack("A", "d", dice=[CRIT, 1, 6])
    assert fight["d"].health.dead


@proves("traits", "where_i_want_you")
def test_where_i_want_you_slides_after_tier_3():
    fight = duel("where_i_want_you", ["axe"], "Ad\n..")
    fight.attack("A", "d", dice=[T3], answers={"PickSquare": (0, 1)})
    assert fight["d"].square == (0, 1)


@pytest.mark.parametrize(
    ("id", "weapon", "unarmed"), [trait("unrelenting_death", "axe", 0), trait("stabathon", "spear", 2)]
)
def test_a_crit_helps_the_rest_of_the_turn(id, weapon, unarmed):
    fight = duel(id, [weapon], foe=dummy(anatomy="formless"))
    fight.attack("A", "d", dice=[CRIT])
    assert (attack_bonus(fight), attack_bonus(fight, "Unarmed")) == (2, unarmed)
    fight.end_turn()
    assert attack_bonus(fight) == 0


@pytest.mark.parametrize(("id", "weapon"), [trait("stop", "axe"), trait("nope", "spear")])
def test_an_opportunity_attack_stops_a_runner_for_the_turn(id, weapon):
    fight = duel(id, [weapon], "Ad...")
    fight.do("d", Move(at=(4, 0)), dice=[T2])
    assert column(fight, "d") == 1
    fight.begin_turn("d")
    assert fight.refusal("d", Move(at=(4, 0))) is None


@pytest.mark.parametrize(
    ("id", "weapon", "damage"), [trait("double_axe", "handaxe", 14), trait("double_knife", "knife", 12)]
)
def test_throwing_a_pair(id, weapon, damage):
    alone = duel(id, [weapon], "A..d")
    assert alone.refusal("A", Strike(alone.weapon("A", "Double").key, targets=alone.ids("d"))) == "needs_not_met"
    fight = duel(id, [weapon, weapon], "A..d")
    fight.attack("A", "d", "Double", dice=[T3])
    assert (fight.lost("d"), held(fight["A"])) == (damage, [])


@proves("traits", "finesse_the_blade")
def test_finesse_is_for_the_sword_alone():
    assert [
        duel("finesse_the_blade", [each], agility=3).weapon("A", each.title()).t2 for each in ("sword", "glaive")
    ] == [6, 5]


@proves("traits", "quickstep")
def test_quickstep_adds_to_disengage():
    assert [shift_distance(duel("quickstep", [each])["A"]) for each in ("sword", "mace")] == [3, 1]


@pytest.mark.parametrize(
    ("id", "others", "ad"), [trait("swordplay", [], 4 + 2), trait("swift_block", ["swordplay"], 4 + 2 + 1)]
)
def test_better_parries(id, others, ad):
    assert duel([id, *others], ["sword", "mace"]).ad("A") == ad


@proves("traits", "dance_away")
def test_dance_away_shifts_with_a_counter():
    fight = duel("dance_away", ["sword"], "...Ad", brute())
    fight.attack("d", "A", dice=[T1])
    assert (fight.lost("d"), column(fight, "A")) == (5, 1)


@proves("traits", "follow_up")
def test_follow_up_steps_into_cleared_ground():
    fight = duel("follow_up", ["sword"], "Ad...")
    fight.do("A", Knockback(targets=fight.ids("d")), dice=[T3])
    assert (column(fight, "A"), column(fight, "d")) == (2, 3)


@proves("traits", "break_the_blade")
def test_break_the_blade_stops_the_rest():
    fight = duel("break_the_blade", ["sword"], foe=brute())
    fight.attack("d", "A", dice=[T3], answers={"Break the Blade": True})
    assert (fight.lost("A"), held(fight["A"])) == (0, [])


@proves("traits", "on_the_move")
def test_on_the_move_provokes_nothing():
    fight = duel("on_the_move", ["sword"], "..Ad", brute(reactions=1))
    fight.attack("A", "d", dice=[T2])
    assert (column(fight, "A"), fight["d"].turn.reactions) == (1, 1)


@proves("traits", "bury_the_point")
def test_bury_the_point_doubles_and_needs_a_repair():
    party = camp("Ad", A=crow(["bury_the_point"], ["spear"], strength=2), d=dummy())
    come_to_blows(party)
    party.attack("A", "d", dice=[T2], answers={"Bury the Point": True})
    assert party.lost("d") == 10 and party.weapon("A").t2 == 1 + 2
    party.run(end_fight(party.world, "win"))
    party.rest(A=Repair(party.item("A", "spear")))
    assert party.weapon("A").t2 == 3 + 2


@proves("traits", "grappling_spear")
def test_a_spear_and_a_rope_make_a_hook():
    hooks = [
        gear_with(duel("grappling_spear", ["spear"], pack=pack)["A"], ["grappling_hook"]) for pack in ([], ["rope"])
    ]
    assert list(map(len, hooks)) == [0, 1]


@proves("traits", "spinning_shaft")
def test_spinning_shaft_goes_as_far_as_the_weapon():
    for weapon, damage in (("spear", 0), ("pike", 2)):
        fight = duel("spinning_shaft", [weapon], "e.Ad", others={"e": dummy()})
        fight.attack("A", "d", dice=[T3])
        assert (fight.lost("d"), fight.lost("e")) == (9, damage)


@proves("traits", "get_over_here")
def test_get_over_here_needs_a_rope():
    for pack, ends_at in (([], 3), (["rope"], 2)):
        fight = duel("get_over_here", ["stiletto"], "A..d", pack=pack)
        fight.attack("A", "d", ranged=True, dice=[T2], answers={"Get Over Here": True})
        assert column(fight, "d") == ends_at


@proves("traits", "wind_up")
def test_wind_up_adds_strength_once():
    fight = duel("wind_up", ["spear"])
    fight.use("A", "Wind Up")
    fight.attack("A", "d", dice=[T2])
    assert (fight.lost("d"), fight.preview("A", "d").t2) == (3 + 2 + 2, 3 + 2)


def test_get_over_here_does_not_move_the_stalwart():
    stalwart = dummy(traits=["stalwart"], slots=10, wears=["light_armor"])
    fight = stage("A...d", A=crow(["get_over_here", "javelin"], hands=["spear"], pack=["rope"]), d=stalwart)
    fight.attack("A", "d", "Spear", True, dice=[T2], answers={"Get Over Here": True})
    assert fight["d"].square == (4, 0)
