"""The riders and features of the human and animal stat blocks."""

import pytest

from components.commands import EscapeGrab, Grab, Move, UseAbility
from components.rest import ReadLore, TakeUp
from content.schema.basics import Gear
from systems.ai.player import fight_plans
from systems.clock import end_dungeon_turn
from systems.commands import trial_of
from systems.conditions import seize
from systems.effects.context import Context
from systems.effects.hooks import adjust, granted
from systems.inventory.carrying import drop, give
from systems.inventory.items import adjust_for_item, make_item, make_items
from systems.inventory.slots import carried_with, held
from systems.inventory.usage import kindle
from systems.movement.speed import speed_of
from systems.movement.striding import shift_distance
from systems.power_roll import resistance
from systems.village.vehicles import hitch_teams, make_vehicle
from tests.cards import proof, proves
from tests.staging import T1, T2, T3, beast, crow, dummy, stage
from tests.systems.effects.test_monsters import facing
from tests.villages import camp


def row(id, *rest):
    return proof("creatures", id, *rest)


@pytest.mark.parametrize(
    ("id", "attack", "dice", "conditions"),
    [
        row("crocodile", "Bite", T3, ["grabbed"]),
        row("giant_scorpion", "Pincers", T3, ["grabbed"]),
        row("giant_scorpion", "Sting", T2, ["weakened"]),
        row("venomous_snake", "Bite", T3, ["weakened"]),
        row("giant_venomous_snake", "Bite", T3, ["vulnerable", "weakened"]),
        row("giant_spider", "Bite", T2, ["weakened"]),
        row("dire_wolf", "Bite", T3, ["prone"]),
    ],
)
def test_a_rider_leaves_its_conditions(id, attack, dice, conditions):
    fight = facing(id)
    fight.attack("m", "A", attack, dice=[dice])
    assert sorted(fight["A"].health.conditions) == conditions


@proves("creatures", "monitor_lizard")
def test_a_lizard_lacerates():
    fight = facing("monitor_lizard")
    fight.attack("m", "A", dice=[T3])
    assert len(fight["A"].ties.lasting) == 1


@pytest.mark.parametrize(("id", "stamina", "t2"), [row("ape", 0, 3), row("bear", 15, 4), row("cave_bear", 22, 6)])
def test_a_cornered_beast_deals_2_more(id, stamina, t2):
    fight = facing(id)
    for fight["m"].health.stamina, extra in ((stamina + 1, 0), (stamina, 2)):
        assert fight.preview("m", "A").t2 == t2 + extra


@pytest.mark.parametrize(("id", "t2", "extra"), [row("big_cat", 4, 3), row("wildcat", 2, 2), row("deer", 2, 2)])
def test_a_charge_of_4_squares_deals_more(id, t2, extra):
    fight = facing(id)
    for fight["m"].turn.moved, wanted in ((3, t2), (4, t2 + extra)):
        assert fight.preview("m", "A").t2 == wanted


@proves("creatures", "wolf")
def test_wolves_flank_for_1_more():
    def bonus(partner):
        return sum(each.add for each in stage("wAp", A=crow(), w="wolf", p=partner).preview("w", "A").modifiers)

    assert (bonus("wolf"), bonus("dog")) == (2, 1)


def test_a_crocodile_bites_only_what_it_holds():
    fight = facing("crocodile")
    fight.attack("m", "A", dice=[T3])
    fight.use("m", "Vise Grip")
    fight.begin_turn("m")
    fight.attack("m", "B", dice=[(5, 5)])
    assert (fight.lost("A"), fight.lost("B")) == (6 + 3 + 4, 0)


@pytest.mark.parametrize(("id", "height"), [row("constrictor_snake", 0), row("giant_crow", 1)])
def test_a_grabber_has_an_edge_and_is_hard_to_escape(id, height):
    fight = facing(id)
    fight["m"].position.z = height
    assert [m.source for m in trial_of(fight["m"], Grab(targets=fight.ids("A"))).modifiers if m.edges] == ["Grabber"]
    fight.run(seize(fight["A"], fight["m"].id, 2, Context(fight["m"])))
    assert [m.source for m in trial_of(fight["A"], EscapeGrab()).modifiers if m.banes] == ["Grabber"]


def test_a_web_holds_or_slows_until_it_is_cut():
    fight = facing("giant_spider")
    fight.use("m", "Web", at=(3, 1), dice=[T1, T2])
    assert (speed_of(fight["A"]), speed_of(fight["B"])) == (0, 2)
    (web,) = fight.world.objects
    fight.cast["w"], web.health.stamina = web, 1
    fight.attack("B", "w", dice=[T3])
    assert speed_of(fight["A"]) == 5


@pytest.mark.parametrize(
    ("id", "prey", "felt"),
    [row("spider", "undead_a", True), row("venomous_snake", "dog", True), ("venomous_snake", "undead_a", False)],
)
def test_a_keen_sense_needs_no_light(id, prey, felt):
    assert (stage("Am", light="dark", A=beast(prey), m=id).banes("m", "A") == []) == felt


@proves("creatures", "chicken")
def test_a_chicken_cannot_stay_up():
    fight = stage("A...m.", A=crow(), m="chicken")
    fight["m"].position.z = 1
    fight.do("m", Move(at=(5, 0)))
    assert fight["m"].position.z == 0


@proves("creatures", "hawk")
def test_a_hawk_carries_one_tiny_thing():
    fight = facing("hawk")
    things = [make_items(fight.world, Gear(id))[0] for id in ("sword", "life_ring", "acid_vial")]
    assert [bool(give(fight["m"], thing)) for thing in things] == [False, True, False]


@proves("creatures", "camel")
def test_a_camel_eats_at_every_fourth_rest():
    party, hungry = camp("AC", C=beast("camel")), []
    for _ in range(5):
        hungry.append(adjust("food_needed", Context(party["C"]), 1))
        party.add("animal_feed", count=2)
        party.rest()
    assert hungry == [0, 0, 0, 1, 0]


@pytest.mark.parametrize(
    ("id", "hook", "tags", "gain"),
    [
        row("conjurer", "teleport", "spell conjuration", 1),
        row("illusionist", "duration_dice", "spell illusion", 1),
        row("transmuter", "duration_dice", "spell alteration", 1),
        row("priest", "healing_given", "spell benefaction", 1),
        row("pike_warrior_4", "crit_range", "attack pike", 1),
    ],
)
def test_a_specialist_gains_in_its_own_field_alone(id, hook, tags, gain):
    fight = facing(id)
    gains = [adjust(hook, Context(fight["m"], fight["A"], frozenset(each.split())), 0) for each in (tags, "spell")]
    assert gains == [gain, 0]


@pytest.mark.parametrize(
    ("id", "tags", "other"),
    [
        row("guide", "role", "hide"),
        row("thief_3", "sneak", "pick_lock"),
        row("thief_6", "pick_lock", "resistance agility"),
        row("thief_6_mutated", "hide", "resistance agility"),
        row("thief_9", "resistance agility", "resistance mind"),
    ],
)
def test_an_expert_rolls_twice(id, tags, other):
    expert = facing(id)["m"]
    assert [granted("rolls_twice", Context(expert, None, frozenset(t.split()))) for t in (tags, other)] == [True, False]


@pytest.mark.parametrize(("id", "squares"), [row("sword_warrior_4", 3), ("thief_3", 2), ("torchbearer", 2)])
def test_a_blade_lengthens_a_shift(id, squares):
    assert shift_distance(facing(id)["m"]) == squares


@pytest.mark.parametrize(("id", "targets"), [row("archer_7", 1), row("archer_10", 2)])
def test_a_master_archer_ignores_cover(id, targets):
    fight = facing(id)
    bow = fight.weapon("m", "Longbow")
    assert granted("ignores_cover", Context(fight["m"], fight["A"], bow.tags)) and bow.aim.count == targets


@pytest.mark.parametrize(("id", "t3", "splash"), [row("pike_warrior_7", 9, 2), row("pike_warrior_10", 10, 3)])
def test_a_pike_crits_on_18_and_its_shaft_hits_another(id, t3, splash):
    fight = facing(id)
    fight.attack("m", "A", dice=[(9, 9)])
    assert (fight.lost("A"), fight.lost("B")) == (2 * t3, splash)


@pytest.mark.parametrize("id", [row("sword_warrior_7"), row("sword_warrior_10")])
def test_a_swordsman_shields_a_friend(id):
    fight = stage("Afm", A=crow(), f="commoner", m=id)
    before = fight.ad("m")
    fight.attack("A", "f", dice=[T3])
    assert (fight.lost("f"), before - fight.ad("m")) == (0, 2)


@proves("creatures", "torchbearer")
def test_a_torchbearers_torch_has_two_dice():
    fight = facing("torchbearer")
    assert adjust_for_item("usage_dice", fight.world, fight.item("m", "torch"), 1) == 2


@proves("creatures", "trapper")
def test_a_trappers_snares_are_harder_to_dodge():
    fight = facing("trapper")
    dodge = resistance(fight["A"], "agility", "trap", fight["m"], ["ground"])
    assert [each.source for each in dodge.modifiers if each.banes] == ["Trap Master"]


@proves("creatures", "enchanter")
def test_an_enchanter_moves_steel_from_sword_to_armor():
    town = camp(A=beast("enchanter", pack=[{"item": "sword", "material": "steel"}], wears=["heavy_armor"]))
    town.rest(A=TakeUp("Material Transfer", targets=(suit := town.item("A", "suit"),)))
    assert town.world.items[suit].material == "steel"


@pytest.mark.parametrize(("id", "attack"), [("cultist", "Bone"), ("blacksmith", "Hammer")])
def test_what_a_human_holds_lends_its_riders(id, attack):
    fight = facing(id)
    fight.attack("m", "A", attack, dice=[(10, 10)])
    assert "prone" in fight["A"].health.conditions


@pytest.mark.parametrize(("id", "listeners"), [row("sage_3", 1), row("sage_6", 2)])
def test_a_sage_reads_aloud(id, listeners):
    party = camp("ABCS", S=beast(id))
    party.rest(S=ReadLore(party.item("S", "monster_lore")))
    assert sum("monster_lore" in party[letter].training.expertises for letter in "ABC") == listeners


@pytest.mark.parametrize(("id", "slots"), [row("draft_horse", 5), row("ox", 10), row("elephant", 15)])
def test_a_draft_animal_pulls_with_a_load(id, slots):
    party = camp("AB", B=beast(id, pack=["sword"] * slots))
    cart = make_vehicle(party.world, "cart")
    assert hitch_teams(party.world) == []
    give(party["B"], make_items(party.world, Gear("sword"))[0])
    assert hitch_teams(party.world) == [cart]


def test_a_constrictor_grabs_and_then_squeezes():
    fight = facing("constrictor_snake")
    fight.begin_turn("m")
    fight.do("m", grab := fight_plans(fight["m"])[0].command, dice=[T3])
    fight.begin_turn("m")
    fight.do("m", fight_plans(fight["m"])[0].command)
    assert isinstance(grab, Grab) and fight.lost("A") + fight.lost("B") == 2


@pytest.mark.parametrize(("drawing", "spins"), [("A.B\n.C.\n.m.", True), ("A.........m", False)])
def test_a_spider_spins_only_over_its_foes(drawing, spins):
    crows = {letter: crow() for letter in "ABC" if letter in drawing}
    fight = stage(drawing, m=beast("giant_spider", size=2), **crows)
    fight.begin_turn("m")
    assert any(isinstance(plan.command, UseAbility) for plan in fight_plans(fight["m"])) == spins


def test_a_torch_that_only_its_torchbearer_kept_alive_goes_out():
    party = stage("AB", A="torchbearer", B=crow(), fight=False)
    give(party["A"], torch := carried_with(party["A"], "torch")[0], ["hands"])
    kindle(party.world, torch)
    party.run(end_dungeon_turn(party.world), dice=[1, 6])
    give(party["B"], torch, ["hands"])
    party.run(end_dungeon_turn(party.world))
    assert not party.world.exists(torch)


@proves("creatures", "elementalist")
def test_an_elementalist_adds_1_to_any_elemental_spell():
    fight = stage("A.d", A="elementalist", d=dummy())
    for item in held(fight["A"]):
        drop(fight["A"], item)
    give(fight["A"], make_item(fight.world, Gear("thunder_book")), ["hands"])
    assert fight.weapon("A", "Thunder").damage[2:] == (4, 6)
