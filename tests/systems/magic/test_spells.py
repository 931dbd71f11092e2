import msgspec
import pytest

from components.advancement import RaiseCharacteristic
from components.commands import PickUp, Strike, UseAbility
from components.delve import Journal
from components.events import Countered, NoiseMade, UsageRolled
from components.magic import Backlashed, EndSpell, ImageBroken
from components.site import Door, Light
from content.schema.effects import Steps
from content.vocabulary.words import decode_word
from systems.advancement.builds import next_advance
from systems.advancement.experience import record_of
from systems.ai.player import fight_plans
from systems.commands import offers, trial_of
from systems.creation.bodies import make_object
from systems.damage import deal_damage
from systems.death import die
from systems.effects.context import Context
from systems.effects.registry import run_steps
from systems.engine import restored_world
from systems.inventory.carrying import lying_in
from systems.inventory.slots import carried_with, held
from systems.inventory.usage import kindle
from systems.magic.sustaining import spells_of
from systems.movement.speed import speed_of
from systems.movement.stepping import step_to
from systems.perception import pinpoints
from systems.snapshot import snapshot
from systems.world import TABLE
from tests.cards import proof, proves
from tests.staging import CRIT, DOOM, T1, T2, T3, beast, crow, dummy, stage
from tests.systems.magic.scenes import CALM, conditions, duration_dice, leave_lying, next_dungeon_turn, scene, under
from tests.villages import village

FAILED = (*T1, CALM)


@pytest.mark.parametrize(
    ("id", "aim", "damage", "squares_pushed", "condition"),
    [
        proof("spells", "fire_hands", "d", (6, 10), (0, 0), None),
        proof("spells", "fire_lance", "e", (4, 6), (0, 0), None),
        proof("spells", "spark", "ed", (3, 5), (0, 0), None),
        proof("spells", "stream", "", (4, 6), (0, 0), None),
        proof("spells", "thunder", "e", (4, 6), (1, 2), None),
        proof("spells", "bone_capture", "e", (4, 6), (0, 0), "prone"),
        proof("spells", "corrupt", "e", (6, 10), (0, 0), "vulnerable"),
    ],
)
def test_attack_spells(id, aim, damage, squares_pushed, condition):
    for tier, dice in enumerate((T2, T3)):
        fight = scene(id)
        fight.attack("A", aim, using=fight.world.library.spells[id].name, at=None if aim else (2, 2), dice=[dice])
        assert [fight.lost(each) for each in aim or "de"] == [damage[tier]] * len(aim or "de")
        assert fight["e"].square == (4 + squares_pushed[tier], 2)
        assert conditions(fight, "e") == ([condition] if condition and tier else [])


def healed(fight):
    return fight["B"].health.stamina - 10


def light_on_the_bar(fight):
    return msgspec.structs.astuple(fight.world.get(fight.item("A", "crowbar"), Light))


def noise_radius(fight):
    return sum(event.radius for event in fight.events(NoiseMade) if event.at == (8, 2))


def squares_offered(fight):
    return (
        max(
            (x for each in fight.asked if getattr(each, "reason", "") == "teleport" for x, _ in each.options), default=1
        )
        - 1
    )


def dearest(fight):
    return max(fight.world.library.item(id).price for id in fight.asked[-2].options)


@pytest.mark.parametrize(
    ("id", "aim", "measure", "by_tier"),
    [
        proof("spells", "minor_healing", "B", healed, (3, 4, 6)),
        proof("spells", "group_healing", "Bd", healed, (3, 4, 6)),
        proof("spells", "minor_ward", "B", lambda f: f.ad("B"), (0, 3, 5)),
        proof("spells", "wound_closure", "B", lambda f: 3 - len(f["B"].health.wounds), (0, 1, 2)),
        proof("spells", "minor_blessing", "Bd", lambda f: len(conditions(f, "B") + conditions(f, "d")), (0, 1, 2)),
        proof(
            "spells", "minor_curse", "d", lambda f: (f.lost("d"), *conditions(f, "d")), ((0,), (4,), (6, "weakened"))
        ),
        proof("spells", "shrink", "d", lambda f: f["d"].loadout.size, (2, 1, 0)),
        proof("spells", "jaunt", "", squares_offered, (0, 7, 12)),
        proof(
            "spells",
            "animal_form",
            "",
            lambda f: (f["A"].body.type, f["A"].body.power),
            [("animal", n) for n in (0, 2, 4)],
        ),
        proof("spells", "light", "crowbar", light_on_the_bar, ((0, 5), (5, 5), (10, 10))),
        proof("spells", "cacophony", (8, 2), noise_radius, (0, 7, 12)),
        proof("spells", "minor_phantasm", (8, 2), lambda f: f.world.objects[0].loadout.size, (0, 1, 2)),
        proof("spells", "create_water", (3, 2), lambda f: under(f, "d", "Soaked"), (False, True, True)),
        proof("spells", "monster_sense", "", lambda f: sum(pinpoints(f["A"], f[c]) for c in "Bde"), (1, 2, 2)),
    ],
)
def test_what_each_tier_gives(id, aim, measure, by_tier):
    for dice, wanted in zip((FAILED, T2, T3), by_tier, strict=True):
        fight = scene(id, belt=["crowbar"])
        fight["B"].health.wounds = dict.fromkeys(range(3), "ordinary")
        pointed = {"at": aim} if isinstance(aim, tuple) else {"targets": aim}
        fight.use("A", "", dice=[dice], **({"things": [fight.item("A", "crowbar")]} if aim == "crowbar" else pointed))
        assert measure(fight) == wanted


def test_a_shrunken_weapon_deals_less_and_a_giant_finds_room_to_grow_back():
    fight = scene("shrink", foe=beast("bear"), drawing=".....\n.Ad..\n.....\n.....")
    bite = fight.weapon("d").t3
    fight.use("A", "Shrink", "d", dice=[T3])
    assert fight.weapon("d").t3 == bite - 4
    fight["d"].put(4, 3)
    next_dungeon_turn(fight, 1)
    assert fight["d"].span == 2
    assert fight["d"].board.fits(2) & fight["d"].board.mask(*fight["d"].square)


@proves("spells", "repair")
def test_repair_restores_an_object_and_mends_gear():
    fight = scene("repair", fight=False, belt=["crowbar"])
    fight.cast["o"] = make_object(fight.world, "Statue", 40, 0, (0, 2))
    fight["o"].health.stamina = 1
    fight.use("A", "Repair", "o", dice=[T3, 6])
    assert fight["o"].health.stamina == 11
    crowbar = fight.world.items[fight.item("A", "crowbar")]
    crowbar.broken = True
    fight.use("A", "Repair Gear", things=[fight.item("A", "crowbar")], dice=[T2])
    assert not crowbar.broken


@proves("spells", "take_shape")
def test_take_shape_gives_size_and_then_speed_and_stamina():
    for dice, wanted in ((T2, (3, 5, 30)), (T3, (3, None, None))):
        fight = scene("take_shape", drawing="....\n.A..\n....\n....\n...d")
        horse = fight.world.library.creatures["riding_horse"]
        fight.use("A", "Take", dice=[dice], answers={"PickOption": horse.name})
        figures = fight["A"].loadout.size, speed_of(fight["A"]), fight["A"].health.stamina
        assert figures == (3, wanted[1] or horse.speed, wanted[2] or horse.stamina)


def test_an_animal_that_dies_is_a_crow_again_even_after_a_save():
    fight = scene("animal_form")
    fight["A"].health.stamina = 7
    fight.use("A", "Animal", dice=[T2], answers={"PickOption": "Goat"})
    assert (fight["A"].health.stamina, fight["A"].loadout.wielded) == (8, [])
    assert snapshot(restored_world(fight.world.library, snapshot(fight.world))) == snapshot(fight.world)
    fight.run(deal_damage(fight["A"], 100, None, "test"))
    health = fight["A"].health
    assert (health.dead, health.stamina, health.wounds, fight["A"].body.type) == (False, 0, {}, "human")


def test_a_caster_ends_a_spell_at_will_and_has_its_own_stamina_back():
    fight = scene("animal_form")
    fight["A"].health.stamina = 7
    fight.use("A", "Animal", dice=[T3])
    (offer,) = [each for each in offers(fight["A"]) if isinstance(each.command, EndSpell)]
    fight.do("A", offer.command)
    assert (offer.cost, fight["A"].health.stamina, fight["A"].loadout.stamina) == ("free", 7, 30)


def test_a_spell_ends_with_its_caster_but_a_ward_stays():
    fight = scene("shrink", hands=["shrink_book", "minor_ward_book"])
    fight.use("A", "Shrink", "d", dice=[T2, 6])
    fight.use("A", "Minor Ward", "B", dice=[T2, 6])
    fight.run(die(fight["A"], None, "test"))
    assert (fight["d"].loadout.size, fight.ad("B")) == (2, 3)


@proves("spells", "stubborn_object")
def test_a_stubborn_thing_yields_only_to_strength():
    fight = scene("stubborn_object")
    fight["B"].allegiance.played = True
    fight.use("A", "Stubborn Object", things=[pole := leave_lying(fight, "knife", (0, 2))], dice=[T2])
    assert fight.refusal("B", PickUp(pole)) == "will_not_budge"
    fight["B"].loadout.strength = 3
    fight.do("B", PickUp(pole))
    assert not fight.world.zones


def test_a_stubborn_door_holds_until_a_strong_foe_comes():
    fight = scene("stubborn_object", drawing="###.#\n.A+.d\n#####", foe=dummy(strength=3))
    ((_, door),) = fight.world.all(Door)
    fight.use("A", "Stubborn Door", dice=[T2])
    assert door.barred
    fight.run(step_to(fight["d"], (3, 1), "walk"))
    assert not door.barred


@proves("spells", "summon_object")
def test_summoned_gear_is_within_the_price_worthless_and_brief():
    for dice, most in ((FAILED, 10), (T2, 50), (T3, 100)):
        fight = scene("summon_object")
        fight.use("A", "Summon Object", dice=[dice])
        assert dearest(fight) <= most
    assert fight.world.items[fight.item("A", "weapon")].value == 0
    next_dungeon_turn(fight, 2)
    assert not carried_with(fight["A"], "weapon")


@proves("spells", "teleport_object")
def test_teleport_object_fetches_what_is_near_enough():
    for dice, fetched in ((T2, False), (T3, True)):
        fight = scene("teleport_object")
        fight.use("A", "Teleport Object", things=[gem := leave_lying(fight, "gem", (10, 2))], dice=[dice])
        assert (gem in held(fight["A"])) == fetched


@proves("spells", "deadspeech")
def test_the_dead_answer_one_or_three_questions():
    for dice, answers in ((FAILED, 1), (T2, 3)):
        fight = scene("deadspeech")
        fight.world.add(TABLE, journal := Journal({"undead_a": 0, "wolf": 0}))
        fight.run(die(fight["d"], None, "test"))
        fight.use("A", "Deadspeech", things=lying_in(fight.world, 0, fight["d"].mask)[-1:], dice=[dice])
        assert sum(journal.kinds.values()) == answers


def test_water_puts_out_a_torch():
    fight = scene("create_water", foe=dummy() | {"kit": {"hands": ["torch"]}})
    kindle(fight.world, torch := fight.item("d", "torch"))
    fight.use("A", "Create", at=(2, 2), dice=[T2, 6])
    assert not fight.world.find(torch, Light)


def test_a_foe_wastes_its_attack_on_a_nearer_image_hit_or_miss():
    for dice in (T1, T3):
        fight = scene("minor_phantasm", drawing="A......d")
        fight.use("A", "Minor", at=(6, 0), dice=[T3])
        fight.begin_turn("d")
        command = fight_plans(fight["d"])[0].command
        assert isinstance(command, Strike)
        fight.do("d", command, dice=[dice])
        assert fight.events(ImageBroken)
        assert not fight.world.zones


@proves("qualities", "spellbook")
@pytest.mark.parametrize(("dice", "total"), [([DOOM, 27, 4], 27), ([T1, 1, 28, 4], 28)])
def test_a_doom_or_a_chaos_roll_of_1_backlashes_in_place_of_the_spell(dice, total):
    for id in ("fire_hands", "minor_curse"):
        fight = scene(id, foe=dummy(reactions=1))
        if id == "fire_hands":
            fight.attack("A", "d", dice=dice)
        else:
            fight.use("A", "Minor", "d", dice=dice)
        assert [each.total for each in fight.events(Backlashed)] == [total]
        assert (fight.lost("A"), fight.lost("d"), fight.events(Countered)) == (4, 0, [])
        assert fight.events(UsageRolled)


def test_a_calm_miss_can_be_countered_and_the_rank_joins_the_backlash_roll():
    fight = scene("fire_hands", foe=dummy(reactions=1))
    fight.attack("A", "d", dice=[T1, 2])
    assert fight.events(Countered)
    fight = scene("corrupt")
    fight.attack("A", "e", dice=[DOOM, 12])
    assert conditions(fight, "A") == ["weakened"]


def test_an_expertise_that_lifts_the_tier_spares_the_chaos_roll():
    fight = scene("minor_healing", expertises={"benefaction": 1})
    fight.use("A", "Minor", "B", dice=[T1, 1], answers={"SpendExpertise": "benefaction"})
    assert (healed(fight), fight.events(Backlashed)) == (4, [])
    key = next(iter(fight["A"].loadout.powers))
    assert fight.refusal("A", UseAbility(key, targets=fight.ids("B"))) == "no_usage_dice"
    assert trial_of(fight["A"], UseAbility(key)).expertises == ("benefaction",)


def test_a_crit_keeps_the_books_dice():
    fight = scene("fire_lance", hands=["fire_lance_book", "minor_healing_book"])
    fight.attack("A", "e", dice=[CRIT])
    fight.use("A", "Minor", "B", dice=[CRIT])
    assert not fight.events(UsageRolled)
    assert not duration_dice(fight)


def test_an_aura_goes_with_its_maker():
    fight = stage("A....d", A=crow(), d=dummy())
    chill = {"zone": "Chill", "effects": [{"when": "entered", "if": {"target_is": "enemy"}, "do": [{"damage": 3}]}]}
    steps = msgspec.convert([{"aura": 2, "do": [chill]}], Steps, dec_hook=decode_word)
    fight.run(run_steps(steps, Context(fight["A"], fight["A"])))
    for x, lost in ((1, 0), (2, 0), (3, 3), (4, 3)):
        fight.run(step_to(fight["A"], (x, 0), "walk"))
        assert fight.lost("d") == lost


def test_a_shape_with_the_same_stamina_is_no_cure():
    fight = scene("animal_form", stamina=9)
    fight["A"].health.stamina = 1
    fight.use("A", "Animal Form", dice=[T2, CALM], answers={"take_which_shape": "Dog"})
    fight.do("A", EndSpell(*spells_of(fight["A"])))
    assert fight["A"].health.stamina == 1


def test_nothing_is_gained_that_would_go_with_a_borrowed_shape():
    town = village(A=crow(hands=["take_shape_book"], mind=2))
    record_of(town["A"]).txp = record_of(town["A"]).spent = 20_000
    town.use("A", "Take Shape", dice=[T2, CALM], answers={"take_which_shape": "Dog"})
    assert town.refusal("A", RaiseCharacteristic("mind")) == "in_another_shape" and not next_advance(town["A"])


def test_magic_does_not_move_a_stubborn_object():
    fight = scene("stubborn_object", wears=["minor_telekinesis_ring"])
    knife = leave_lying(fight, "knife", (1, 3))
    fight.use("A", "Stubborn Object", things=[knife], dice=[T3, CALM])
    fight.use("A", "Minor Tele", things=[knife], dice=[CALM])
    assert not fight.world.items[knife].holder
