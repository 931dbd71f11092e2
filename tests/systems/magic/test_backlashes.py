import pytest
from msgspec.structs import replace

from components.commands import EscapeGrab, GiveOrder, Hide, StandUp, Taunt, Wear
from components.delve_commands import LeaveSite
from components.events import NoiseMade
from components.items import Corpse
from components.magic import Backlashed, LendAHand
from components.site import Position
from components.travel import Place
from content.loading import load_library, overlay
from content.reading import Document
from content.schema.basics import Gear, Names
from content.schema.effects import Effect
from content.schema.magic import BacklashTable
from content.vocabulary.core_steps import Lasting
from maps.grid import DIRECTIONS
from systems.combat.surprise import surprise
from systems.creation.bodies import make_object
from systems.damage import deal_damage
from systems.death import die
from systems.effects.context import Context
from systems.effects.hooks import fire_for, has_flag
from systems.inventory.carrying import give, lying_in
from systems.inventory.items import make_items, name_of
from systems.inventory.money import add_coins, coins_of
from systems.inventory.packing import pack
from systems.inventory.slots import carried, carried_with, held, worn
from systems.lasting import begin
from systems.magic.backlash import suffer_backlash
from systems.magic.water import SOAKED
from systems.movement.speed import speed_of
from systems.power_roll import odds, trial
from systems.snapshot import restore, snapshot
from systems.travel.sites import come_out, go_into
from systems.travel.weather import begin_weather
from tests.roads import road
from tests.staging import DOOM, T1, T2, T3, crow, dummy, stage
from tests.systems.magic.scenes import conditions, leave_lying, next_dungeon_turn, scene, under
from tests.villages import village

EAST = DIRECTIONS.index((1, 0)) + 1


def backlash(fight, total, *dice):
    """Past 100, the die is scripted to show what only a rank could add."""
    fight.run(suffer_backlash(Context(fight["A"], fight["e"])), dice=[total, *dice])
    return fight


def caster(**more):
    fight = scene("minor_curse", **{"expertises": {"necromancy": 2}} | more)
    fight["B"].health.stamina = 30
    return fight


def lost(letters):
    return lambda fight: [fight.lost(each) for each in letters]


def flags(*names):
    return lambda fight: all(has_flag(fight["A"], name) for name in names)


def speed(fight):
    return speed_of(fight["A"])


def banes(tag):
    return lambda fight: sum(each.banes for each in trial(fight["A"], "", "agility", tags=[tag]).modifiers)


def after(action, measure):
    return lambda fight: (action(fight), measure(fight))[1]


def blows(*tags):
    return lambda f: [f.run(deal_damage(f["A"], 3, None, "", frozenset(each.split()))).taken for each in tags]


def taunt(*dice):
    return lambda fight: fight.do("A", Taunt(targets=fight.ids("d")), dice=dice)


def curse(*dice):
    return lambda fight: fight.use("A", "Minor", "d", dice=dice)


def wet_turn(fight):
    fight.run(begin(fight["A"], SOAKED, Context(fight["A"])))
    fight.begin_turn("A", dice=[4])


def squares(letters):
    return lambda fight: [fight[each].square for each in letters]


def round_of(hook, *dice):
    return lambda fight: fight.run(fire_for(hook, fight["A"]), dice=dice)


ROWS = [
    (2, [], flags("mute"), True),
    (4, [], lambda f: (speed(f), banes("climb")(f), banes("jump")(f)), (3, 1, 0)),
    (6, [], lambda f: odds(trial(f["B"], "", "agility", tags=["sneak"])).t2, 0),
    (8, [], after(taunt(10, 4), lost("ABde")), [0, 4, 4, 4]),
    (10, [], after(lambda f: next_dungeon_turn(f, 5), lost("A")), [5]),
    (12, [], after(wet_turn, lambda f: (speed(f), f.lost("A"))), (4, 4)),
    (14, [], lambda f: conditions(f, "A"), ["weakened"]),
    (16, [], blows("", ""), [6, 3]),
    (18, [], lambda f: conditions(f, "A"), ["vulnerable"]),
    (20, [1], lambda f: f["A"].inventory.hands, [[]]),
    (22, [2], lambda f: len(carried_with(f["A"], "ration")), 1),
    (24, [], lambda f: f.events(NoiseMade)[0].radius, 100),
    (26, [EAST, 3], squares("ABde"), [(4, 2), (4, 1), (5, 2), (7, 2)]),
    (28, [4], lost("A"), [4]),
    (30, [EAST, 5], squares("A"), [(6, 2)]),
    (32, [1], lambda f: (held(f["A"]), f.world.creatures[-1].body.card), ([], "goat")),
    (34, [1, 1], lambda f: len(carried_with(f["B"], "spell")), 1),
    (36, [1], lambda f: (name_of(f.world, held(f["A"])[0]), f["A"].loadout.powers), ("Feather Duster", {})),
    (38, [], after(lambda f: backlash(f, 37), speed), 1),
    (40, [], banes("jump"), 1),
    (42, [3], lost("ABde"), [3, 3, 0, 0]),
    (44, [], after(taunt(*T1, 2), lost("A")), [2]),
    (46, [], blows("", "piercing"), [6, 3]),
    (48, [], lambda f: f.preview("d", "A").modifiers[-1].add, 2),
    (50, [5], lost("ABde"), [5, 5, 5, 0]),
    (52, [*T1, *T2, *T3, *T2], lambda f: (lost("ABde")(f), conditions(f, "A")), ([6, 3, 0, 3], ["weakened"])),
    (54, [2], lost("ABde"), [5, 2, 2, 2]),
    (56, [*T1, *T2, *T3], lambda f: (lost("ABde")(f), conditions(f, "A")), ([6, 3, 0, 0], ["prone"])),
    (58, [3], lambda f: sum(each.body.card == "blood_creature_a" for each in f["A"].foes), 3),
    (60, [], lambda f: (conditions(f, "A"), bool(f.refusal("A", StandUp()))), (["prone"], True)),
    (62, [], lambda f: (speed(f), held(f["A"])), (7, [])),
    (
        64,
        [*T1, *T2, *T3],
        after(round_of("round_end", 4), lambda f: (f.lost("A"), *(conditions(f, c) for c in "Bd"))),
        (4, ["grabbed"], []),
    ),
    (66, [], lambda f: under(f, "A", "Watched"), True),
    (68, [EAST, 1, 2, 3, 4, 5], squares("A"), [(16, 2)]),
    (70, [2], after(round_of("round_start", 3), lambda f: (f.lost("A"), conditions(f, "A"))), (5, ["grabbed"])),
    (72, [], after(curse(*DOOM, 71), lost("Ad")), [4, 0]),
    (74, [], after(lambda f: f.begin_turn("A", dice=[1]), lambda f: f["A"].turn.actions), 0),
    (76, [2], lambda f: coins_of(f["A"]), 50),
    (78, [], lambda f: (f["A"].loadout.size, f["A"].health.stamina, f["A"].loadout.wielded), (0, 1, [])),
    (80, [1], lambda f: carried_with(f["A"], "spell"), []),
    (82, [], flags("mute", "deaf"), True),
    (84, [], lambda f: f.banes("A", "d"), ["darkness"] * 2),
    (86, [], flags("cannot_rest"), True),
    (88, [], after(lambda f: backlash(f, 87), lambda f: f["A"].loadout.strength), -2),
    (90, [], lambda f: f["A"].loadout.agility, -1),
    (92, [], lambda f: f["A"].loadout.mind, 1),
    (94, [4], lambda f: len(f["A"].health.wounds), 4),
    (96, [1, 2, 3], lost("ABde"), [6] * 4),
    (98, [], after(curse(3, *T2), lost("A")), [3]),
    (100, [], after(curse(*T2, 14), lambda f: (f.lost("d"), conditions(f, "A"))), (0, ["weakened"])),
    (101, [], lambda f: f.refusal("A", Wear(f.item("A", "plague_mask"))), "antlers_in_the_way"),
    (102, [1], lambda f: f["A"].training.expertises, {"athletics": 2}),
    (103, [2, 1], lambda f: (f["A"].loadout.hands, f.weapon("A").name), (1, "Axe")),
    (104, [1, 2], lambda f: (f["A"].health.stamina, len(f["A"].health.wounds)), (0, 3)),
    (105, [], lambda f: (f["A"].health.dead, carried(f["A"]), f.world.all(Corpse)), (True, [], [])),
]


def test_every_row_is_tested():
    assert [row.up_to for row in load_library().table("backlashes", BacklashTable).rows] == [row[0] for row in ROWS]
    assert len(ROWS) == 55


@pytest.mark.parametrize(("total", "dice", "measure", "wanted"), ROWS, ids=[str(row[0]) for row in ROWS])
def test_backlash(total, dice, measure, wanted):
    fight = caster(pack=[{"item": "ration", "count": 3}])
    give(fight["B" if total < 101 else "A"], leave_lying(fight, "plague_mask", (0, 0)), ["hands"])
    add_coins(fight["A"], 250)
    fight["A"].allegiance.played = total == 101
    assert measure(backlash(fight, total, *dice)) == wanted


def test_a_timed_backlash_that_the_caster_has_is_rolled_again():
    fight = backlash(backlash(caster(), 39), 40, 14)
    assert [each.total for each in fight.events(Backlashed)] == [39, 14]


def test_hurting_someone_cools_a_hot_temper():
    fight = backlash(caster(), 9)
    fight.attack("A", "d", dice=[T2])
    next_dungeon_turn(fight)
    assert fight.lost("A") == 0


def test_what_was_changed_comes_back():
    fight = backlash(caster(), 35)
    next_dungeon_turn(fight)
    assert fight["A"].loadout.powers
    backlash(fight, 31)
    goat = fight.world.creatures[-1]
    fight.run(die(goat, None, "test"))
    assert "minor_curse_book" in [fight.world.items[each].card for each in lying_in(fight.world, 0, goat.mask)]
    fight["A"].health.stamina = 12
    next_dungeon_turn(backlash(fight, 77), 1)
    assert (fight["A"].health.stamina, fight["A"].loadout.size) == (12, 2)


def test_a_kindly_spell_turned_about_heals_the_nearest_foe_and_an_attack_hits_its_caster():
    fight = scene("minor_healing")
    fight["d"].health.stamina = 50
    fight.use("A", "Minor", "B", dice=[DOOM, 71])
    assert (fight["d"].health.stamina, fight["B"].health.stamina) == (54, 10)
    fight = scene("thunder")
    fight.attack("A", "e", dice=[DOOM, 72])
    assert lost("Ae")(fight) == [4, 0]


def test_a_spell_turned_about_passes_over_a_foe_that_nobody_has_found():
    fight = scene("minor_healing")
    fight["d"].awareness.hidden = True
    fight["d"].health.stamina = fight["e"].health.stamina = 50
    fight.use("A", "Minor", "B", dice=[DOOM, 71])
    assert (fight["d"].health.stamina, fight["e"].health.stamina) == (50, 54)


@pytest.mark.parametrize(("effect", "stamina"), [({"damage": 5}, [15, 20, 20]), ({"heal": 5}, [20, 25, 20])])
def test_an_area_spell_turned_about_falls_on_one_wrong_target(effect, stamina):
    aim = {"of": "square", "range": 9, "area": {"shape": "cube", "size": 3}}
    ability = {"name": "Squall", "aim": aim, "do": [{"cast": [effect], "by_tier": [None, 1, 1]}]}
    cards = {"squall": {"name": "Squall", "discipline": "elemental", "abilities": [ability]}}
    library = overlay(load_library(), [("spells", Document(cards))])
    fight = stage("A.d...e", A=crow(hands=["squall_book"]), d=dummy(), e=dummy(), library=library)
    for letter in "Ade":
        fight[letter].health.stamina = 20
    fight.use("A", "Squall", at=(6, 0), dice=[DOOM, 71])
    assert [fight[letter].health.stamina for letter in "Ade"] == stamina


def test_a_mislaid_item_waits_in_another_dungeon():
    trip = road(rations=0, A=crow(pack=["tent"]))
    world, tent = trip.world, trip.item("A", "tent")
    here, there = (world.create(Place(name, "dungeon", (0, 0), theme="undead")) for name in ("Here", "There"))
    trip.run(go_into(world, here))
    trip.run(suffer_backlash(Context(trip["A"])), dice=[79])
    assert not world.exists(tent) and not world.get(here, Place).mislaid
    trip.do("A", LeaveSite())
    come_out(world, trip.journey)
    restore(world, snapshot(world))
    trip.run(go_into(world, there))
    assert world.get(tent, Position).level == 0 and not world.get(there, Place).mislaid


def test_a_friend_digs_out_the_buried_who_alone_need_tier_3():
    fight = backlash(caster(), 69, 1)
    fight.do("A", EscapeGrab(), dice=[T2])
    assert conditions(fight, "A") == ["grabbed"]
    fight.do("B", LendAHand(fight["A"].id, "Dig Out"))
    assert (conditions(fight, "A"), under(fight, "A", "Buried"), fight["B"].turn.actions) == ([], False, 0)


def test_only_a_blade_takes_off_tentacles():
    fight = backlash(caster(), 53, 1)
    cut = LendAHand(fight["A"].id, "Cut Off a Tentacle")
    assert fight.refusal("B", cut) == "cannot_help"
    give(fight["B"], leave_lying(fight, "knife", (0, 0)), ["hands"])
    fight.do("B", cut)
    assert len(fight["A"].health.wounds) == 2
    fight.run(fire_for("fight_end", fight["A"]))
    assert (fight["A"].health.wounds, under(fight, "A", "Tentacles")) == ({}, False)


def test_a_huge_corpse_feeds_the_swarm():
    fight = backlash(caster(), 85)
    fight["d"].loadout = replace(fight["d"].loadout, size=4)
    fight.run(die(fight["d"], None, "test"))
    fight.use("A", "Feed", things=[fight.world.all(Corpse)[0][0]])
    assert not has_flag(fight["A"], "cannot_rest")


def test_a_butcher_is_paid_from_the_partys_money():
    home = village(coins=130)
    home.run(suffer_backlash(Context(home["A"])), dice=[85])
    home.use("A", "Pay a Butcher")
    assert (home.funds, has_flag(home["A"], "cannot_rest")) == (30, False)


def test_antlers_keep_a_hat_off_whoever_packs_the_kit():
    scene = stage("A", fight=False, A=crow())
    hat = next(card.id for card in scene.world.library.items.values() if card.worn == "head" and card.kind == "magic")
    scene.run(begin(scene["A"], Lasting("Antlers", effects=(Effect(grant=Names(["antlered"])),)), Context(scene["A"])))
    pack(scene["A"], make_items(scene.world, Gear(hat)))
    assert (worn(scene["A"]), len(carried(scene["A"]))) == ([], 1)


def test_the_accordion_keeps_foes_from_being_surprised():
    fight = backlash(caster(), 5)
    for letter in "Bd":
        surprise(fight[letter])
    assert (fight["B"].turn.surprised, fight["d"].turn.surprised) == (True, False)


def test_nobody_hides_beside_the_accordion():
    fight = caster()
    fight["B"].awareness.hidden = True
    assert not backlash(fight, 5)["B"].awareness.hidden and fight.refusal("B", Hide()) == "cannot_hide"


def test_a_donkey_gives_no_orders():
    assert backlash(caster(), 1).refusal("A", GiveOrder("hold", targets=(caster()["B"].id,))) == "cannot_speak"


def test_a_nightmare_meant_for_an_object_is_centred_on_the_caster():
    fight = caster()
    crate = make_object(fight.world, "Crate", 5, 0, (16, 2))
    fight.run(suffer_backlash(Context(fight["A"], crate)), dice=[42, 3])
    assert fight.lost("A") == 3


@pytest.mark.parametrize(("weather", "lost"), [("rain", 4), ("strong_miasma", 0)])
def test_rain_is_wet_enough_for_a_deep_chill(weather, lost):
    trip = road(rations=0)
    trip.run(begin_weather(trip.world, weather, in_camp=True))
    trip.meet("monsters", "hunting", ["undead_a"])
    trip.do("A", trip.responses()["Stand and fight"])
    trip.run(suffer_backlash(Context(trip["A"])), dice=[11])
    before = trip.lost("A")
    trip.run(fire_for("turn_start", trip["A"]), dice=[4] if lost else [])
    assert trip.lost("A") - before == lost


def test_hurting_an_object_cools_no_hot_temper():
    fight = backlash(caster(), 9)
    fight["d"].body.type = "object"
    fight.run(deal_damage(fight["d"], 1, fight["A"], "kick"))
    next_dungeon_turn(fight)
    assert fight.lost("A") > 0
