"""Doors, traps, searching and stairs."""

import pytest

from components.commands import EndTurn, UseAbility, UseDoor
from components.delve import Fixture
from components.delve_commands import CallTime, Interact, SearchArea, TakeStairs, WalkOut
from components.delve_events import Hinted, Uncovered
from components.events import RoundStarted
from components.lasting import Expiry
from content.schema.basics import Gear
from game.setup.schema import Carried
from systems.abilities import powers_of
from systems.inventory.carrying import put, refresh
from systems.inventory.items import make_item
from systems.inventory.slots import carried_with
from tests.systems.delve.outing import CRIT, DOOM, HALL, Outing

WANDERING = "dungeon: {encounters: undead}\n"


def door(keys, gear=(), **script):
    return Outing(HALL + WANDERING + f"doors: [{{at: [2, 0], {keys}}}]", gear, **script).go(1)


def gives_way(outing):
    swing = UseDoor(outing.feature())
    return "open" in outing.states() or (not outing.session.objection(swing) and "open" in outing.do(swing).states())


@pytest.mark.parametrize(
    ("keys", "approach", "tier", "opens", "harm", "loud"),
    [
        ("locked: true", "Pick the lock", DOOM, False, 0, True),
        ("locked: true", "Pick the lock", 1, False, 0, False),
        ("locked: true", "Pick the lock", 2, True, 0, False),
        ("locked: true", "Pick the lock", 3, True, 0, False),
        ("locked: true", "Force the lock", 1, False, 0, True),
        ("locked: true", "Force the lock", 2, True, 0, True),
        ("locked: true", "Force the lock", 3, True, 0, False),
        ("locked: true", "Break it down", 1, True, 0, True),
        ("stuck: true", "Shoulder it", DOOM, False, 3, True),
        ("stuck: true", "Shoulder it", 1, False, 0, True),
        ("stuck: true", "Shoulder it", 2, True, 2, True),
        ("stuck: true", "Shoulder it", CRIT, True, 0, False),
        ("barred: true", "Break it down", 1, True, 0, True),
        ("kind: portcullis", "Heave it up", 1, False, 0, True),
        ("kind: portcullis", "Heave it up", 2, True, 2, True),
        ("kind: portcullis", "Heave it up", CRIT, True, 0, False),
        ("kind: window", "Smash it", 1, True, 0, True),
        ("kind: curtain", "Peer round it", 1, True, 0, False),
        ("kind: door", "Wedge it shut", 1, True, 0, False),
        ("kind: door", "Wedge it shut", 3, False, 0, False),
    ],
)
def test_a_door_answers_an_approach(keys, approach, tier, opens, harm, loud):
    outing = door(keys, tier=tier).use(approach)
    assert (gives_way(outing), outing.harm, "encounter_check" in outing.rolled) == (opens, harm, loud)


@pytest.mark.parametrize(
    ("gear", "tier", "minutes"), [((), 2, 3), (("lockpick_set",), 2, 1), ((), 3, 1), ((), CRIT, 0)]
)
def test_picking_a_lock_by_a_hair_costs_the_picks_or_else_time(gear, tier, minutes):
    assert door("locked: true", gear, tier=tier).use("Pick the lock").world.clock.points == minutes


@pytest.mark.parametrize(("cut", "fits"), [("iron", True), ("brass", False)])
def test_only_its_own_key_fits_a_lock(cut, fits):
    outing = door("locked: true, key: iron", (Carried("key", variant=cut),))
    assert bool(outing.session.objection(Interact(outing.feature(), "Use the key"))) is not fits


@pytest.mark.parametrize(("keys", "approach"), [("locked: true", "Pick the lock"), ("barred: true", "Lift the bar")])
def test_a_failed_lock_and_a_bar_on_the_far_side_are_not_to_be_tried(keys, approach):
    outing = door(keys, tier=1)
    if "locked" in keys:
        outing.use(approach)
    assert outing.session.objection(Interact(outing.feature(), approach))


@pytest.mark.parametrize(("tier", "found", "minutes"), [(DOOM, False, 6), (1, False, 3), (2, True, 5), (3, True, 3)])
def test_a_search_finds_a_secret_door(tier, found, minutes):
    outing = door("kind: secret", tier=tier).do(SearchArea())
    assert (gives_way(outing), outing.world.clock.points) == (found, minutes)


def trap(kind, gear=(), **script):
    return Outing(HALL + f"features: [{{at: [4, 0], kind: {kind}}}]", gear, **script).go(3)


@pytest.mark.parametrize(
    ("kind", "approach", "harms"),
    [
        ("dart_plate", None, (6, 3, 0)),
        ("deadfall", None, (10, 5, 0)),
        ("[chest, blast_rune]", "Open it", (6, 3, 0)),
        ("[chest, gas_pocket]", "Open it", (6, 3, 0)),
        ("[chest, contact_poison]", "Open it", (4, 2, 0)),
        ("[chest, live_surface]", "Open it", (3, 3, 3)),
    ],
)
@pytest.mark.parametrize("tier", [1, 2, 3])
def test_a_trap_is_hinted_and_then_strikes(kind, approach, harms, tier):
    outing = trap(kind, tier=tier)
    assert (len(outing.heard(Hinted)), outing.harm) == (1, 0)
    assert (outing.use(approach) if approach else outing.go(4)).harm == harms[tier - 1]


@pytest.mark.parametrize(("tier", "hurt"), [(1, True), (3, False)])
def test_a_covered_pit_drops_whoever_is_slow(tier, hurt):
    assert bool(trap("covered_pit", tier=tier).go(4).harm) is hurt


@pytest.mark.parametrize(("lift", "harm", "won"), [(1, 4, False), (2, 4, True), (3, 0, True)])
def test_a_balanced_prize_brings_the_roof_down(lift, harm, won):
    outing = trap("balanced_prize", dice={"Lift it off": lift}, tier=2).use("Lift it off")
    assert (outing.harm, "open" in outing.states()) == (harm, won)


def test_a_found_trap_is_stepped_over_and_a_crit_disarms_it():
    found = trap("dart_plate", dice={"search": 3}, tier=1).do(SearchArea()).go(6)
    assert (found.harm, "armed" in found.states()) == (0, True)
    assert "armed" not in trap("dart_plate", dice={"search": CRIT}).do(SearchArea()).states()


def test_a_doomed_search_springs_the_trap_with_no_resistance():
    assert trap("dart_plate", dice={"search": DOOM}).do(SearchArea()).harm == 6


@pytest.mark.parametrize(("tier", "harm"), [(DOOM, 6), (1, 3), (2, 0), (3, 0)])
def test_disarming(tier, harm):
    outing = trap("dart_plate", dice={"search": 3, "Disarm the trap": tier}, tier=2).do(SearchArea())
    assert (outing.use("Disarm the trap").harm, "armed" in outing.states()) == (harm, False)


def test_each_crow_searches_a_place_once():
    outing = Outing(crows=2, tier=1).do(SearchArea(), SearchArea())
    assert outing.session.objection(SearchArea())


def test_the_party_takes_the_stairs_together_and_finds_its_way_back():
    outing = Outing(HALL + "stairs: [{at: [5, 0], level: 1, to: [1, 0]}]\nlevels: [{grid: '......'}]", crows=2)
    outing.go(5).do(TakeStairs())
    assert [each.position.level for each in outing.party] == [1, 1]
    assert outing.go(5).do(WalkOut()).session.decision is None


@pytest.mark.parametrize(("crows", "breaks"), [(1, False), (2, True)])
def test_a_weak_floor_bears_one_and_not_two(crows, breaks):
    outing = Outing(HALL + "features: [{at: [4, 0], size: [3, 1], kind: weak_floor}]", crows=crows, tier=2).go(6)
    assert ("broken" in outing.states(), outing.harm) == (breaks, 5 * breaks)


def test_acid_deepens_and_drains_as_the_turn_ends():
    outing = trap("[chest, acid_flood]", clock="timer").use("Open it")
    assert (outing.harm, outing.wait(1).harm, outing.do(CallTime()).wait(1).harm) == (3, 9, 9)


@pytest.mark.parametrize(("keyed", "finds"), [("rubble", 1), ("rubble, coins: 5", 2)])
def test_rubble_gives_up_a_find_with_whatever_is_keyed_in_it(keyed, finds):
    assert [len(each.items) for each in trap(keyed).use("Sift it").heard(Uncovered)] == [finds]


def test_a_lock_picked_at_tier_3_has_its_trap_disarmed():
    outing = Outing(HALL + "features: [{at: [1, 0], kind: [chest, lock, blast_rune]}]", ("lockpick_set",), tier=1)
    outing.dice["Pick the lock"] = 3
    assert outing.use("Pick the lock").use("Open it").harm == 0


def test_whoever_steps_up_and_is_snared_stays_in_the_snare_until_it_is_slackened():
    keyed = HALL + "features: [{at: [9, 0], kind: [chest, lock, binding]}]"
    outing = Outing(keyed, ("lockpick_set",), crows=4, dice={"Pick the lock": 1}).go(8)
    (last := outing.party[3]).body.agility = 4
    refresh(last)
    outing.use("Pick the lock")
    assert (last.square, last.health.conditions) == ((8, 0), ["grabbed"])
    last.body.agility = -1
    refresh(last)
    outing.go(8).use("Slacken the wires")
    assert not last.health.conditions


@pytest.mark.parametrize(("qualities", "harm"), [([], 6), (["airless_stone"], 0)])
def test_gas_spares_one_who_needs_no_air(qualities, harm):
    outing = Outing(HALL + "features: [{at: [1, 0], kind: [chest, gas_pocket]}]", tier=1)
    outing.world.items[stone := make_item(outing.world, Gear("crowbar"))].qualities = qualities
    put(outing.crow, stone, "hands", 0)
    assert outing.use("Open it").harm == harm


def test_acid_drains_from_a_room_and_leaves_its_ground_as_it_was():
    keyed = "grid: <..,,~=.\nrooms: [{at: [0, 0], size: [8, 1]}]\nfeatures: [{at: [1, 0], kind: [chest, acid_flood]}]"
    outing = Outing(keyed, clock="timer")
    outing.crow.body.stamina = outing.crow.health.stamina = 99
    refresh(outing.crow)
    level = outing.world.levels[0]
    outing.use("Open it").wait(2)
    assert level.terrain.rows[0].endswith("======")
    outing.do(CallTime())
    assert level.terrain.rows[0].endswith(".,,~=.")


def test_a_conjured_padlock_cannot_be_left_on_a_door():
    outing = door("kind: door", ("padlock",))
    fasten = Interact(outing.feature(), "Fasten it")
    assert not outing.session.objection(fasten)
    outing.world.add(*carried_with(outing.crow, "padlock"), Expiry(dice=1))
    assert outing.session.objection(fasten)


@pytest.mark.parametrize(("item", "at"), [("whistle", None), ("fire_bomb", (8, 0)), ("boom_wand", (9, 0))])
def test_whistles_and_explosions_draw_an_encounter_check(item, at):
    outing = Outing(HALL + WANDERING, (item,))
    name = outing.world.library.item(item).name
    (key,) = [key for key, power in powers_of(outing.crow).items() if power.name == name]
    assert "encounter_check" in outing.do(UseAbility(key, at=at)).rolled


@pytest.mark.parametrize(("kind", "stamina"), [("statue", 40), ("bookcase", 10)])
def test_what_topples_has_the_stamina_of_its_size_and_stuff(kind, stamina):
    outing = Outing(f'grid: "<....\\n.....\\n....."\nfeatures: [{{at: [3, 1], kind: {kind}}}]')
    assert [each.health.stamina for each in outing.world.objects] == [stamina]


def test_a_feature_hears_a_fight_once_a_round():
    room = 'grid: "<......#..\\n.......#.."\n'
    bell = "features: [{at: [3, 1], name: Bell, triggers: [{when: noise, do: [{tick: 1}]}]}]"
    rat = "creatures: {creature: rat}"
    foes = f"\ngroups: [{{at: [5, 0], state: alert, {rat}}}, {{at: [9, 0], state: asleep, {rat}}}]"
    outing = Outing(room + bell + foes, crows=3, tier=1)
    while len(outing.heard(RoundStarted)) < 2:
        outing.do(EndTurn())
    assert outing.world.get(outing.feature(), Fixture).ticks == 1
