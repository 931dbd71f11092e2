"""The Armor, Thievery, Unarmed and Leverage trees."""

import pytest
from msgspec import convert

from components.commands import EscapeGrab, Grab, Knockback, Move, MoveItem, PickUp, Strike, Wear
from components.items import Armor
from components.rest import Harvest, TakeUp
from content.schema.basics import Gear
from content.schema.effects import Steps
from content.vocabulary.words import decode_word
from systems.abilities import power_refusal
from systems.effects.context import Context
from systems.effects.registry import run_steps
from systems.inventory.carrying import lay, refresh
from systems.inventory.handling import draw_number
from systems.inventory.items import dice_left, make_item
from systems.inventory.money import add_coins
from systems.inventory.slots import carried, carried_with, held
from systems.inventory.usage import kindle, roll_usage
from tests.cards import proof, proves
from tests.duels import attack_bonus, bonus, brute, column, duel, floor, harm, has, roll_test
from tests.staging import CRIT, DOOM, T1, T2, T3, beast, crow, dummy, stage
from tests.villages import camp

SUIT = {"wears": ["light_armor"]}


def trait(id, *row):
    return proof("traits", id, *row)


def suffer(fight, letters, step, **script):
    """The foe does this to them."""
    targets = [fight[letter] for letter in letters]
    steps = convert([step], Steps, dec_hook=decode_word)
    fight.run(run_steps(steps, Context(fight["d"], targets[0], targets=targets)), **script)


@pytest.mark.parametrize(
    ("id", "test", "dressed", "bare"),
    [
        trait("stand_strong", ("strength", "resistance"), 1, 0),
        trait("headgear", ("mind", "resistance"), 1, 0),
        trait("wall_of_protection", ("agility", "resistance"), 1, 0),
        trait("dodgy", ("agility", "resistance"), 0, 2),
        trait("above_it_all", ("strength", "climb"), 0, 2),
    ],
)
def test_bonuses_in_and_out_of_armor(id, test, dressed, bare):
    assert (bonus(duel(id, ["shield"], **SUIT)["A"], *test), bonus(duel(id)["A"], *test)) == (dressed, bare)


@pytest.mark.parametrize(
    ("id", "item", "ad"), [trait("interposing_arm", "shield", 5), trait("interceding_blade", "sword", 4)]
)
def test_taking_a_blow_for_an_ally(id, item, ad):
    fight = duel(id, [item], "ABd", brute(), {"B": crow(stamina=5)})
    harm(fight, "B", 1, "attack", "weapon", "piercing")
    fight.attack("d", "B", dice=[T3])
    assert (fight.lost("B"), fight.ad("A"), fight["A"].turn.reactions) == (1 + 7 - ad, 0, 0)


@proves("traits", "stalwart")
def test_stalwart_gives_less_ground_and_falls_only_on_a_failure():
    fight = duel("stalwart", drawing="...Ad", **SUIT)
    fight.do("d", Knockback(targets=fight.ids("A")), dice=[T3])
    assert column(fight, "A") == 2
    trip = {"resist": "agility", "t1": [{"inflict": "prone"}], "t2": [{"inflict": "prone"}]}
    for dice, floored in ((T2, False), (T1, True)):
        suffer(fight, "A", trip, dice=[dice])
        assert has(fight, "A", "prone") == floored


@proves("traits", "hurl_shield")
def test_a_hurled_shield_leaves_the_hand():
    fight = duel("hurl_shield", ["shield"], "A....d")
    fight.attack("A", "d", "Hurl", dice=[T3])
    assert (fight.lost("d"), fight.ad("A")) == (6 + 2, 0)


@proves("traits", "sacrifice_armor")
def test_sacrifice_armor_stops_the_rest():
    fight = duel("sacrifice_armor", foe=brute(), **SUIT)
    fight.attack("d", "A", dice=[T3], answers={"Sacrifice Armor": True})
    assert (fight.lost("A"), carried(fight["A"])) == (0, [])


@proves("traits", "wall_of_protection")
def test_wall_of_protection_helps_a_neighbour_who_rolls_first():
    fight = duel("wall_of_protection", ["shield"], "BA.Cd", others={"B": crow(), "C": crow()})
    suffer(fight, "BAC", {"resist": "agility", "t1": [{"damage": 3}]}, dice=[(5, 6)] * 3)
    assert (fight.lost("B"), fight.lost("C"), bonus(fight["B"], "agility", "resistance")) == (0, 3, 0)


@proves("traits", "immovable")
def test_immovable_yields_only_to_the_bigger():
    for size, ends_at in ((2, 2), (3, 0)):
        fight = duel("immovable", drawing="..Ad.\n.....", foe=dummy(size=size), wears=["heavy_armor"])
        fight.do("d", Knockback(targets=fight.ids("A")), dice=[T3], answers={"PickSquare": (1, 0)})
        assert column(fight, "A") == ends_at


@proves("traits", "jury_rig_repairs")
def test_jury_rig_repairs_once():
    party = camp("A", A=crow(["jury_rig_repairs"], **SUIT))
    suit = party.item("A", "suit")
    party.world.get(suit, Armor).lost = 5
    party.use("A", "Jury", things=[suit], dice=[3])
    assert party.ad("A") == 3
    with pytest.raises(Exception, match="no_uses_left"):
        party.use("A", "Jury", things=[suit])


@proves("traits", "shield_bash")
def test_shield_bash_floors_on_tier_3():
    for dice, floored in ((T2, False), (T3, True)):
        fight = duel("shield_bash", ["shield"], "Ad..")
        fight.do("A", Knockback(targets=fight.ids("d")), dice=[dice])
        assert has(fight, "d", "prone") == floored


@proves("traits", "second_skin")
def test_second_skin_frees_a_slot_as_soon_as_it_is_learned():
    wearer = duel(wears=["heavy_armor"])["A"]
    wearer.body.traits.append("second_skin")
    refresh(wearer)
    assert sum(map(bool, wearer.inventory.pack)) == 3


def test_second_skin_is_only_for_the_suit_that_is_worn():
    scene = stage("A", fight=False, A=crow(["second_skin"], wears=["heavy_armor"], pack=["light_armor"]))
    suit, pack = scene["A"].inventory.suit, scene["A"].inventory.pack
    scene.do("A", MoveItem(suit, "pack", 7))
    assert (scene["A"].inventory.suit, sum(map(bool, pack))) == (suit, 3 + 2)
    scene.do("A", Wear(suit))
    assert sum(map(bool, pack)) == 4 + 2


@proves("traits", "pierce_this")
def test_pierce_this_once():
    fight = duel("pierce_this", wears=["medium_armor"])
    harm(fight, "A", 4, "piercing")
    harm(fight, "A", 3, "piercing")
    assert (fight.ad("A"), fight.lost("A")) == (6, 3)


@proves("traits", "seize_the_advantage")
def test_seize_the_advantage_needs_an_edge_and_no_bane():
    fight = duel("seize_the_advantage", ["knife", "torch"], agility=2)
    damage = [fight.preview("A", "d").t2]
    for letter in "dA":
        floor(fight, letter)
        damage.append(fight.preview("A", "d").t2)
    assert damage == [4, 4 + 4, 4]


@pytest.mark.parametrize(
    ("id", "tag"), [trait("safe_cracking", "pick_lock"), trait("stealthy", "sneak"), trait("seeing_things", "hide")]
)
def test_second_rolls(id, tag):
    assert roll_test(duel(id, pack=["lockpick_set"]), "agility", tag, dice=[T1, T3]).tier == 3
    assert roll_test(duel(id, **SUIT), "agility", tag, dice=[T1]).tier == 1


def test_safe_cracking_works_with_a_companions_picks():
    party = stage("AB", A=crow(["safe_cracking"]), B=crow(pack=["lockpick_set"]), fight=False)
    assert roll_test(party, "agility", "pick_lock", dice=[T1, T3]).tier == 3


@proves("traits", "from_the_shadows")
def test_from_the_shadows_adds_one_to_the_edge():
    fight = duel("from_the_shadows", ["knife"], agility=2)
    fight["A"].awareness.hidden = True
    assert (attack_bonus(fight), fight.edges("A", "d")) == (1, ["hidden"])


@proves("traits", "into_the_pack")
def test_into_the_pack_takes_one_thing_in_passing():
    fight = duel("into_the_pack", ["maul"], "A.....d")
    things = [make_item(fight.world, Gear("rope")) for _ in range(2)]
    for thing in things:
        lay(fight.world, thing, 0, (2, 0))
    fight.do("A", Move(at=(2, 0)))
    for thing, actions in zip(things, (1, 0), strict=True):
        fight.do("A", PickUp(thing))
        assert thing in carried(fight["A"]) and fight["A"].turn.actions == actions


@proves("traits", "dark_senses")
def test_dark_senses_need_no_shield():
    assert [len(duel("dark_senses", hands, light="dark").banes("A", "d")) for hands in ([], ["shield"])] == [0, 2]


@proves("traits", "out_of_the_pack")
def test_out_of_the_pack():
    packer = duel("out_of_the_pack", pack=["rope"] * 3)["A"]
    assert [draw_number(packer, item) for item in carried(packer)] == [1, 1, 2]


@proves("traits", "bursting_purse")
def test_a_bursting_purse_holds_a_thousand():
    fight = duel("bursting_purse", pack=["coin_purse"])
    add_coins(fight["A"], 1100)
    assert fight.world.items[fight.item("A", "coin_purse")].coins == 1000


@proves("traits", "tumble")
def test_tumble_halves_as_often_as_agility():
    fight = duel("tumble", reactions=2)
    harm(fight, "A", 7)
    harm(fight, "A", 7)
    assert fight.lost("A") == 3 + 7


@proves("traits", "throw_stuff")
def test_throw_stuff_of_one_slot():
    assert duel("throw_stuff", ["bucket"]).weapon("A", "Bucket", ranged=True).aim.range == 5
    assert not any(attack.ranged for attack in duel("throw_stuff", ["ladder"])["A"].loadout.attacks.values())


@pytest.mark.parametrize(
    ("id", "hands", "t2", "t3"),
    [
        trait("pack_a_punch", [], 2 + 2 + 2, 4 + 2 + 2),
        trait("pack_a_punch", ["shield"], 2 + 2, 4 + 2),
        trait("pack_a_punch", ["stiletto"], 2 + 2 + 2, 5 + 2 + 2),
        trait("pack_a_big_punch", [], 1 + 2 + 2, 2 + 2 + 2),
        trait("everythings_a_mace", ["torch"], 2 + 2, 4 + 2),
        trait("everythings_a_mace", ["bucket"], 3 + 2, 6 + 2),
        trait("everythings_a_mace", ["tent"], 4 + 2, 8 + 2),
    ],
)
def test_fists_and_odd_things(id, hands, t2, t3):
    seen = duel(id, hands).preview("A", "d")
    assert (seen.t2, seen.t3) == (t2, t3)


def test_a_ladder_reaches_like_a_flail():
    assert duel("everythings_a_mace", ["ladder"]).weapon("A").aim.range == 2


@proves("traits", "extra_push")
def test_extra_push_needs_a_free_hand():
    for hands, ends_at in (([], 3), (["maul"], 2)):
        fight = duel("extra_push", hands, "Ad...")
        fight.do("A", Knockback(targets=fight.ids("d")), dice=[T2])
        assert column(fight, "d") == ends_at


@pytest.mark.parametrize(("id", "maneuver"), [trait("wrestle_big", Grab), trait("big_push", Knockback)])
def test_wrestling_one_size_up(id, maneuver):
    for hands, reason in (([], None), (["maul"], "too_big")):
        fight = duel(id, hands, "Ad.\n...", dummy(size=3))
        assert fight.refusal("A", maneuver(targets=fight.ids("d"))) == reason


@proves("traits", "break_stuff")
def test_break_stuff():
    fight = duel("break_stuff", ["bucket"])
    fight.attack("A", "d", "Bucket", dice=[T2], answers={"Break Stuff": True})
    assert (fight.lost("d"), held(fight["A"])) == (1 + 2 + 2, [])


@proves("traits", "hard_to_pin")
def test_hard_to_pin_rolls_twice_and_counters():
    fight = duel("hard_to_pin", ["mace"])
    fight.do("d", Grab(targets=fight.ids("A")), dice=[T3])
    fight.do("A", EscapeGrab(), dice=[T1, T3])
    assert not has(fight, "A", "grabbed") and fight.lost("d") == 3 + 2


@pytest.mark.parametrize(
    ("id", "drawing", "bystander"), [trait("to_the_walls", "Ad#e", 0), trait("you_are_my_weapon", "Ade", 2)]
)
def test_knockback_into_something(id, drawing, bystander):
    fight = duel(id, drawing=drawing, others={"e": dummy()})
    fight.do("A", Knockback(targets=fight.ids("d")), dice=[T3])
    assert (fight.lost("d"), fight.lost("e")) == (2, bystander)


@proves("traits", "bashing_benefits")
def test_a_bucket_pummels_and_bashes():
    fight = duel(["bashing_benefits", "push_em_back"], ["bucket"], "Ad...")
    fight.attack("A", "d", "Bucket", dice=[CRIT])
    assert has(fight, "d", "prone") and column(fight, "d") == 3


@proves("traits", "one_more_spell")
def test_one_more_spell_destroys_the_book():
    fight = duel("one_more_spell", ["fire_lance_book"], "A.d")
    fight.world.items[fight.item("A", "spellbook")].dice_lost = 1
    assert fight.refusal("A", Strike(fight.weapon("A", "Fire").key, targets=fight.ids("d"))) == "no_usage_dice"
    fight.use("A", "One More Spell")
    fight.attack("A", "d", "Fire", dice=[T3])
    assert fight.lost("d") and not held(fight["A"])


@proves("traits", "more_for_less")
def test_more_for_less_guards_only_the_last_die():
    fight = duel("more_for_less", ["lantern"])
    lantern = fight.item("A", "lantern")
    for faces, left in (((2, 6), 1), (2, 1), (1, 0)):
        fight.run(roll_usage(fight.world, lantern), dice=[faces])
        assert dice_left(fight.world, lantern) == left


@pytest.mark.parametrize(
    ("id", "dice", "stacks"), [trait("lasting_light", 2, [2, 1, 1]), trait("stacks_on_stacks", 1, [3, 1, 1])]
)
def test_three_torches_and_ropes(id, dice, stacks):
    fight = duel(id, belt=["torch"] * 3 + ["rope"] * 2)
    assert dice_left(fight.world, fight.item("A", "torch")) == dice
    assert [len(stack) for stack in fight["A"].inventory.belt[:3]] == stacks


@proves("traits", "recycling")
def test_ten_vials_make_a_potion():
    potions = ["healing_potion"] * 5
    party = camp("AB", A=crow(["recycling", "drink_fully"], pack=potions), B=crow(["drink_fully"], pack=potions))
    for letter in "AB" * 5:
        assert power_refusal(party["A"], party["A"].loadout.powers["Recycling"]) == "needs_not_met"
        party[letter].health.stamina = 1
        party.use(letter, "Drink Fully")
    party.rest(A=TakeUp("Recycling"))
    assert len(party.all("healing_potion")) == 1


@proves("traits", "break_it")
def test_break_it_trades_gear_for_a_tier_but_not_on_a_doom():
    fight = duel("break_it", pack=["rope"])
    assert roll_test(fight, "strength", "climb", dice=[DOOM]).tier == 1 and carried(fight["A"])
    assert roll_test(fight, "strength", "climb", dice=[T1]).tier == 2 and not carried(fight["A"])


@pytest.mark.parametrize(
    ("id", "others", "damage"), [trait("torch_warrior", [], 6 + 2), trait("lights_out", ["torch_warrior"], 16)]
)
def test_a_burning_torch(id, others, damage):
    fight = duel([id, *others], ["torch"])
    assert fight.refusal("A", Strike(fight.weapon("A", "Burning").key, targets=fight.ids("d"))) == "needs_not_met"
    kindle(fight.world, fight.item("A", "torch"))
    fight.attack("A", "d", "Burning", dice=[T3], answers={"Lights Out": True})
    assert (fight.lost("d"), bool(held(fight["A"]))) == (damage, not others)


@proves("traits", "organ_harvester")
def test_organ_harvester_doubles_one_in_four():
    for face, parts in ((3, 2), (4, 4)):
        party = camp("A", A=crow(["organ_harvester"]))
        party.rest(A=Harvest(party.add("corpse", variant="undead")), dice=[2, face])
        assert len(party.all("monster_part")) == parts


@proves("traits", "half_portions")
def test_a_ration_lasts_two_rests():
    party = camp("A", A=crow(["half_portions"]))
    assert party.rest().rested and party.rest().rested and len(party.all("ration")) == 5


@proves("traits", "drink_fully")
def test_drink_fully_heals_six_for_an_action():
    fight = duel("drink_fully", ["healing_potion"])
    harm(fight, "A", 10)
    fight.use("A", "Drink Fully")
    assert (fight.lost("A"), fight["A"].turn.actions, held(fight["A"])) == (4, 0, [])


@proves("traits", "fire_bomb")
def test_a_lantern_bursts_like_a_fire_bomb():
    fight = duel("fire_bomb", ["lantern"], "A....de", others={"e": dummy()})
    kindle(fight.world, fight.item("A", "lantern"))
    fight.use("A", "Hurl Lantern", at=(5, 0), dice=[T1, T2])
    assert (fight.lost("d"), fight.lost("e"), carried_with(fight["A"], "lantern")) == (10, 5, [])


def test_a_hurled_lantern_lights_oil():
    fight = duel("fire_bomb", ["lantern", "oil_flask"], "A......d")
    kindle(fight.world, fight.item("A", "lantern"))
    fight.use("A", "Pour Oil", at=(1, 0))
    fight.use("A", "Hurl Lantern", at=(3, 0))
    assert [zone.spec.zone for zone in fight.world.zones.values()] == ["Burning Oil"]


def test_a_second_guard_keeps_its_reaction_when_the_first_takes_the_whole_blow():
    guard = crow(["interposing_arm"], hands=["shield"])
    fight = stage("ABd\n.C.", A=guard, C=guard, B=crow(stamina=10), d=beast("commoner", hands=["knife"]))
    fight.attack("d", "B", "Knife", False, dice=[T2])
    assert sorted(fight[each].turn.reactions for each in "AC") == [0, 1]


def test_an_interposed_shield_can_be_sacrificed():
    guard = crow(["interposing_arm", "sacrifice_armor"], hands=["shield"])
    fight = stage("ABd", A=guard, B=crow(), d=beast("commoner", hands=["maul"], strength=3))
    fight.attack("d", "B", "Maul", dice=[T3], answers={"Interposing Arm": True, "Sacrifice Armor": True})
    assert not fight.lost("B") and not any(fight["A"].inventory.hands)
