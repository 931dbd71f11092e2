import pytest
from msgspec.structs import replace

from components.commands import EndTurn
from components.items import Item
from components.lasting import LastingEffect
from components.magic import Backlashed
from components.rest import TakeUp
from components.site import Light
from content.loading import load_library
from systems.commands import RULES
from systems.conditions import inflict
from systems.damage import deal_damage
from systems.death import die
from systems.effects.context import Context
from systems.effects.hooks import adjust, adjusted, granted, has_flag
from systems.inventory.carrying import give
from systems.inventory.slots import carried_with, free_hands
from systems.magic.summoning import summons_of
from systems.movement.speed import speed_of
from systems.movement.stepping import step_to
from systems.perception import pinpoints
from systems.power_roll import resistance
from tests.cards import proof, proves
from tests.staging import DOOM, T1, T2, T3, crow, dummy, stage
from tests.systems.magic.scenes import conditions, duration_dice, leave_lying, scene, under
from tests.systems.magic.test_spells import healed, squares_offered

AIMS = {
    "animal_form": {},
    "shrink": {"targets": "d"},
    "minor_healing": {"targets": "B"},
    "minor_blessing": {"targets": "B"},
    "wound_closure": {"targets": "B"},
    "jaunt": {},
    "summon_object": {},
    "create_water": {"at": (8, 2)},
    "minor_phantasm": {"at": (3, 3)},
    "minor_curse": {"targets": "d"},
    "monster_sense": {},
}


def cast(spell, *traits, dice=(T2,), answers=None, name="", before=None, **setting):
    """Every optional trait is used."""
    fight = scene(spell, *traits, **setting)
    fight["B"].health.wounds = dict.fromkeys(range(3), "ordinary")
    answers = {fight.world.library.traits[id].name: True for id in traits} | (answers or {})
    if before:
        before(fight)
    if spell in AIMS:
        fight.use("A", name, dice=dice, answers=answers, **AIMS[spell])
    else:
        fight.attack("A", "e", using=fight.world.library.spells[spell].name, dice=dice, answers=answers)
    return fight


def flag(name, letter="A"):
    return lambda fight: has_flag(fight[letter], name)


def aim(fight):
    loadout = fight["A"].loadout
    return next(each.aim for each in (*loadout.powers.values(), *loadout.attacks.values()) if "spell" in each.tags)


def glow(fight):
    return [(light.bright, light.dim) for id, light in fight.world.all(Light) if fight.world.find(id, LastingEffect)]


def penalty_to_resist(fight):
    return [sum(each.add for each in resistance(fight[foe], "agility", "").modifiers) for foe in "de"]


@pytest.mark.parametrize(
    ("id", "spell", "measure", "wanted"),
    [
        proof("traits", "lasting_alteration", "shrink", duration_dice, [2]),
        proof("traits", "lasting_conjuration", "summon_object", duration_dice, [2]),
        proof("traits", "lasting_illusion", "minor_phantasm", duration_dice, [2]),
        proof("traits", "grow_scales", "shrink", lambda f: f.ad("A"), 2),
        proof("traits", "hooves", "shrink", lambda f: speed_of(f["A"]), 7),
        proof("traits", "horns", "shrink", lambda f: f.weapon("A", "Horns").spec.cost, "maneuver"),
        proof("traits", "wings", "shrink", flag("flies"), True),
        proof("traits", "improved_animal", "animal_form", lambda f: f["A"].body.power, 4),
        proof("traits", "enhanced_healing", "minor_healing", healed, 6),
        proof("traits", "many_blessings", "minor_blessing", lambda f: conditions(f, "A"), ["blessed"]),
        proof("traits", "benefaction_ward", "minor_healing", lambda f: f.ad("B"), 2),
        proof("traits", "blessed_benefaction", "minor_healing", lambda f: conditions(f, "B"), ["blessed"]),
        proof("traits", "stitching_magic", "wound_closure", lambda f: len(f["B"].health.wounds), 1),
        proof("traits", "jumper", "jaunt", squares_offered, 9),
        proof("traits", "long_distance_jump", "jaunt", squares_offered, 9),
        proof("traits", "blip", "summon_object", squares_offered, 2),
        proof("traits", "burn_baby", "fire_lance", lambda f: f.lost("e"), 6),
        proof("traits", "water_shield", "fire_lance", lambda f: f.ad("A"), 2),
        proof("traits", "free_light", "minor_phantasm", glow, [(0, 5)]),
        proof("traits", "big_dreams", "minor_phantasm", lambda f: f.world.objects[0].loadout.size, 2),
        proof("traits", "its_real", "minor_phantasm", lambda f: len(carried_with(f["A"], "weapon")), 1),
        proof("traits", "undead_fortitude", "monster_sense", flag("breathless"), True),
        proof("traits", "flow_like_blood", "monster_sense", flag("oozes"), True),
        proof("traits", "demons_sight", "bone_capture", flag("sees_dark"), True),
        proof("traits", "angelic_presence", "monster_sense", penalty_to_resist, [-1, 0]),
    ],
)
def test_what_a_trait_adds_to_a_casting(id, spell, measure, wanted):
    assert measure(cast(spell, id)) == wanted


@pytest.mark.parametrize(
    ("id", "spell", "measure", "wanted"),
    [
        proof("traits", "split_alteration", "shrink", lambda aim: aim.count, 2),
        proof("traits", "split_benefaction", "minor_healing", lambda aim: aim.count, 2),
        proof("traits", "split_conjuration", "teleport_object", lambda aim: aim.count, 2),
        proof("traits", "split_the_sea", "fire_lance", lambda aim: aim.count, 2),
        proof("traits", "split_illusion", "light", lambda aim: aim.count, 2),
        proof("traits", "split_necromancy", "corrupt", lambda aim: aim.count, 2),
        proof("traits", "ranged_benefaction", "minor_ward", lambda aim: aim.range, 5),
        proof("traits", "hurl_the_storm", "fire_lance", lambda aim: aim.range, 12),
        proof("traits", "long_distance_illusion", "cacophony", lambda aim: aim.range, 12),
        proof("traits", "distant_necromancy", "bone_capture", lambda aim: aim.range, 7),
        proof("traits", "spreading_storm", "stream", lambda aim: (aim.area.size, aim.area.width), (6, 2)),
    ],
)
def test_what_a_trait_does_to_an_aim(id, spell, measure, wanted):
    assert measure(aim(scene(spell, id))) == wanted


def test_a_spell_for_two_is_not_split_nor_another_discipline_helped():
    assert aim(scene("spark", "split_the_sea")).count == 2
    assert cast("bone_capture", "burn_baby", "water_shield").lost("e") == 4


@pytest.mark.parametrize(
    ("id", "spell"),
    [
        proof("traits", "alteration_mastery", "shrink"),
        proof("traits", "benefaction_mastery", "minor_healing"),
        proof("traits", "conjuration_mastery", "jaunt"),
        proof("traits", "elemental_mastery", "fire_lance"),
        proof("traits", "illusion_mastery", "minor_phantasm"),
        proof("traits", "necromancy_mastery", "minor_curse"),
    ],
)
def test_a_master_skips_the_chaos_roll_and_softens_a_high_rank(id, spell, monkeypatch):
    assert not cast(spell, id, dice=[T1, 1]).events(Backlashed)
    spells = load_library().spells
    monkeypatch.setitem(spells, spell, replace(spells[spell], rank=5))
    assert [each.total for each in cast(spell, id, dice=[T1, 1, 10]).events(Backlashed)] == [13]


def test_a_backlash_gives_no_riders():
    assert cast("fire_lance", "water_shield", dice=[DOOM, 13]).ad("A") == 0


@proves("traits", "lasting_benefaction")
def test_lasting_benefaction_waits_for_a_spell_that_lasts():
    casting = Context(scene("minor_ward", "lasting_benefaction")["A"], tags=frozenset({"spell", "benefaction"}))
    assert adjust("duration_dice", casting, 1) == 2


@proves("traits", "first_responder")
def test_first_responder_heals_as_a_reaction():
    fight = scene("minor_healing", "first_responder")
    fight.run(deal_damage(fight["B"], 5, fight["d"], "test"), dice=[T3])
    assert (healed(fight), fight["A"].turn.reactions) == (1, 0)


@proves("traits", "some_for_me")
def test_some_for_me_gives_mind_and_rank_once_a_casting():
    fight = scene("group_healing", "some_for_me")
    fight["A"].health.stamina = fight["d"].health.stamina = 1
    fight.use("A", "Group", "Bd", dice=[T2])
    assert fight["A"].health.stamina == 4


def bless(letter):
    return lambda fight: conditions(fight, letter).append("blessed")


@proves("traits", "burn_blessings")
def test_a_burnt_blessing_heals():
    fight = cast(
        "minor_healing", "burn_blessings", before=bless("B"), dice=[T2, 5], answers={"PickOption": "restore_stamina"}
    )
    assert (healed(fight), conditions(fight, "B")) == (9, [])


@proves("traits", "blessings_for_a_curse")
def test_a_friends_blessing_buys_a_curse():
    fight = cast("bone_capture", "blessings_for_a_curse", before=bless("B"))
    assert (conditions(fight, "e"), conditions(fight, "B")) == (["vulnerable"], [])


@pytest.mark.parametrize(
    ("id", "measure", "wanted"),
    [
        proof("traits", "summoning_ward", lambda f, pet: f.ad("p") - f.world.library.creatures[pet.body.card].ad, 2),
        proof("traits", "blessed_summons", lambda f, pet: pet.health.conditions, ["blessed"]),
        proof("traits", "improved_summons", lambda f, pet: pet.body.power, 4),
        proof(
            "traits",
            "telepathic_connection",
            lambda f, pet: (granted("commands_afar", Context(f["A"], pet)), pinpoints(f["A"], f["e"])),
            (True, True),
        ),
    ],
)
def test_summoners_bring_animals(id, measure, wanted):
    fight = cast("summon_object", id, name="Summon Animal")
    (fight.cast["p"],) = summons_of(fight["A"])
    assert measure(fight, fight["p"]) == wanted
    fight.run(die(fight["A"], None, "test"))
    assert fight["p"] not in fight.world.creatures


@proves("traits", "baleful_teleport")
def test_baleful_teleport_deals_twice_mind():
    fight = scene("teleport_object", "baleful_teleport")
    fight.use("A", "Teleport Foe", "d", dice=[T2])
    assert (fight.lost("d"), fight["d"].position.x) == (4, 9)


@proves("traits", "portal_pocket")
def test_a_portal_pocket_is_lost_with_its_owner():
    fight = scene("jaunt", "portal_pocket", belt=["sword"] * 5)
    fight.run(die(fight["A"], None, "test"))
    assert len(carried_with(fight["A"], "sword")) == 4


@proves("traits", "lingering_fire")
def test_lingering_fire_burns_again_next_turn():
    fight = cast("fire_lance", "lingering_fire")
    fight.begin_turn("A")
    assert (fight.lost("e"), fight.lost("d")) == (6, 0)


@proves("traits", "fire_ward")
def test_fire_ward_burns_a_melee_attacker():
    fight = cast("fire_lance", "fire_ward")
    fight.attack("d", "A", dice=[T3, 7])
    assert fight.lost("d") == 7
    fight.begin_turn("A")
    assert not under(fight, "A", "Fire Ward")


@proves("traits", "selective_storm")
def test_selective_storm_spares_a_friend():
    fight = scene("stream", "selective_storm", drawing="ABd")
    fight.attack("A", using="Stream", at=(1, 0), dice=[T2])
    assert (healed(fight), fight.lost("d")) == (0, 4)


@proves("traits", "water_cannon")
def test_water_cannon_slides_by_mind():
    assert cast("fire_lance", "water_cannon", answers={"PickSquare": (6, 4)})["e"].square == (6, 4)


@proves("traits", "might_of_waves")
def test_might_of_waves_deals_the_unspent_push():
    assert cast("thunder", "might_of_waves", drawing="BA.e#", dice=[T3]).lost("e") == 8
    assert cast("thunder", "might_of_waves", "to_the_walls", drawing="BA.e#", dice=[T3]).lost("e") == 8


@pytest.mark.parametrize(
    ("id", "spell", "measure", "wanted"),
    [
        proof("traits", "youre_a_believer", "minor_phantasm", lambda f: f.world.objects[0].loadout.size, 1),
        proof("traits", "youll_suffer", "bone_capture", lambda f: f.lost("e"), 4),
    ],
)
def test_pain_buys_a_point(id, spell, measure, wanted):
    fight = cast(spell, id, dice=[3, (4, 5)])
    assert (fight.lost("A"), measure(fight)) == (3, wanted)


@proves("traits", "sacrifice")
@pytest.mark.parametrize(("spell", "foe"), [("bone_capture", "e"), ("minor_curse", "d")])
def test_sacrifice_adds_what_it_costs(spell, foe):
    fight = cast(spell, "sacrifice", dice=[5, T2])
    assert (fight.lost("A"), fight.lost(foe), under(fight, "A", "Sacrifice")) == (5, 9, False)


@proves("traits", "soul_absorption")
def test_a_kill_gives_ad():
    assert cast("minor_curse", "soul_absorption", foe=dummy(stamina=4)).ad("A") == 2
    assert cast("minor_curse", "soul_absorption").ad("A") == 0


@proves("traits", "many_curses")
def test_tier_3_weakens():
    assert conditions(cast("bone_capture", "many_curses", dice=[T3]), "e") == ["prone", "weakened"]
    assert not conditions(cast("bone_capture", "many_curses"), "e")


@proves("traits", "mind_shatter")
def test_walking_into_an_image_hurts():
    fight = cast("minor_phantasm", "mind_shatter")
    fight.run(step_to(fight["d"], (3, 3), "walk"), dice=[4])
    assert (fight.lost("d"), fight.world.zones) == (4, {})


@proves("traits", "strong_glow")
def test_strong_glow():
    assert glow(cast("minor_phantasm", "free_light", "strong_glow")) == [(5, 5)]


@proves("traits", "goodbye")
def test_goodbye_hides_until_an_attack():
    fight = cast("minor_phantasm", "free_light", "goodbye")
    assert (has_flag(fight["A"], "invisible"), glow(fight)) == (True, [])
    fight.attack("A", "d", dice=[T2])
    assert not has_flag(fight["A"], "invisible")


@proves("traits", "telepathic_connection_illusion")
def test_goodbye_can_be_lent():
    fight = scene("minor_phantasm", "free_light", "goodbye", "telepathic_connection_illusion")
    fight.use("A", "Minor", at=(8, 2), dice=[T2], answers={"PickEntity": fight["B"].id})
    assert [has_flag(fight[each], "invisible") for each in "AB"] == [False, True]


def in_a_rest(fight, name, things=(), **answers):
    key = next(key for key, power in fight["A"].loadout.powers.items() if power.name == name)
    fight.run(
        RULES[TakeUp].take_effect(fight["A"], TakeUp(key, targets=tuple(things) or fight.ids("A"))), answers=answers
    )


def with_a_stone(gift, *traits, **caster):
    fight = scene("shrink", "alteration_stone", *traits, **caster)
    in_a_rest(fight, "Alteration Stone", PickOption=gift)
    return fight, fight.item("A", "alteration_stone")


@pytest.mark.parametrize(
    ("id", "measure"),
    [
        proof("qualities", "sustaining_stone", lambda f: adjusted("food_needed", f["A"], 1) == 0),
        proof("qualities", "airless_stone", flag("breathless")),
        proof("qualities", "glowing_stone", lambda f: f.world.get(f.item("A", "alteration_stone"), Light).bright == 5),
        proof("qualities", "swimming_stone", flag("swims")),
        proof("qualities", "climbing_stone", flag("climbs")),
    ],
)
@proves("items", "alteration_stone")
def test_a_stones_gift(id, measure):
    assert measure(with_a_stone(id, "movement_stone")[0])


@proves("traits", "alteration_stone", "movement_stone")
def test_a_new_stone_replaces_the_old():
    fight, old = with_a_stone("climbing_stone", "movement_stone")
    in_a_rest(fight, "Alteration Stone", PickOption="airless_stone")
    assert (fight.world.exists(old), has_flag(fight["A"], "climbs")) == (False, False)


@proves("traits", "morphing_stone")
@proves("qualities", "morphing")
@pytest.mark.parametrize("id", [proof("qualities", f"stone_{form}") for form in ("mace", "flail", "maul")])
def test_a_stone_fights_as_the_weapon_and_keeps_its_gift(id):
    fight, stone = with_a_stone("airless_stone", "morphing_stone", hands=[])
    give(fight["A"], stone, ["hands"])
    weapon = fight.world.library.item(id.removeprefix("stone_"))
    fight.use("A", "Morph", answers={"PickOption": weapon.id})
    attack, printed = fight.weapon("A"), weapon.attacks[0]
    assert (attack.t2, attack.t3, attack.aim.range) == (printed.t2, printed.t3, printed.melee)
    assert (free_hands(fight["A"]), has_flag(fight["A"], "breathless")) == (2 - weapon.slots, True)
    fight.use("A", "Morph", answers={"PickOption": "stone"})
    assert "bashing" not in fight.weapon("A").tags


@proves("traits", "spell_stone")
@proves("qualities", "spell_holding")
def test_a_spell_stone_lends_its_books_to_whoever_wields_it():
    fight, stone = with_a_stone("airless_stone", "spell_stone")
    in_a_rest(fight, "Spell Stone", [fight.item("A", "shrink")])
    give(fight["B"], stone, ["hands"])
    fight.do("A", EndTurn())
    fight.use("B", "Shrink", "d", dice=[T2])
    assert (fight["d"].loadout.size, carried_with(fight["A"], "shrink")) == (1, [])


@proves("traits", "burned_in_the_brain")
def test_an_absorbed_book_needs_no_hand_and_replaces_the_last():
    fight = scene("spark", "burned_in_the_brain")
    in_a_rest(fight, "Burned in the Brain", [spark := fight.item("A", "spark")])
    in_a_rest(fight, "Burned in the Brain", [leave_lying(fight, "fire_lance_book", (1, 2))])
    fight.attack("A", "e", dice=[T2])
    assert (fight.lost("e"), free_hands(fight["A"]), fight.world.find(spark, Item)) == (4, 2, None)


def test_a_summons_vanishes_with_its_stamina():
    fight = cast("summon_object", "improved_summons", name="Summon Animal")
    (pet,) = summons_of(fight["A"])
    fight.run(deal_damage(pet, pet.health.stamina, None, "test", frozenset({"piercing"})))
    assert (bool(pet.loadout.pack), summons_of(fight["A"])) == (True, [])


@pytest.mark.parametrize("order", ["BC", "CB"])
def test_burn_blessings_heals_only_the_blessed_of_several(order):
    fight = stage("ABC..d", A=crow(["burn_blessings"], hands=["group_healing_book"]), B=crow(), C=crow(), d=dummy())
    fight["B"].health.wounds, fight["C"].health.wounds = {9: "ordinary"}, {9: "ordinary"}
    fight.run(inflict(fight["B"], "blessed"))
    fight.use("A", "Group", order, dice=[T2], answers={"Burn Blessings": True, "PickOption": "close_a_wound"})
    assert [len(fight[each].health.wounds) for each in "BC"] == [0, 1]


@pytest.mark.parametrize(("id", "curse"), [("many_curses", "weakened"), ("blessings_for_a_curse", "vulnerable")])
def test_a_curse_passes_over_a_first_target_that_has_it(id, curse):
    fight = stage("A.de", A=crow([id, "split_necromancy"], hands=["bone_capture_book"]), d=dummy(), e=dummy())
    fight.run(inflict(fight["d"], curse))
    fight.run(inflict(fight["A"], "blessed"))
    fight.attack("A", "de", "Bone", dice=[T3])
    assert curse in fight["e"].health.conditions


def test_two_casters_fires_both_linger():
    caster = crow(["lingering_fire"], hands=["fire_lance_book"], mind=2)
    fight = stage("AB..d", A=caster, B=caster, d=dummy())
    fight.attack("A", "d", "Fire", dice=[T2])
    fight.attack("B", "d", "Fire", dice=[T2])
    burnt = fight.lost("d")
    fight.begin_turn("A")
    fight.begin_turn("B")
    assert fight.lost("d") - burnt == 2 + 2


def test_horns_gain_what_an_unarmed_strike_does():
    fight = scene("shrink", "horns", "pack_a_punch", "pack_a_big_punch", strength=2)
    fight.use("A", "Shrink", "d", dice=[T2])
    assert fight.weapon("A", "Horns").damage == fight.weapon("A", "Unarmed").damage
