"""Keepers, guardians, prisoners and sleepers in disguise."""

import pytest

from components.commands import Drop, PickUp, Strike
from components.delve import Journal
from components.delve_commands import CallTime, Interact, March, SearchArea, Sneak, TakeBest
from components.delve_events import Disclosed, Narrated
from game.setup.schema import Carried
from systems.delve.encounters import encounter_number
from systems.delve.sights import landmarks
from systems.inventory.slots import carried_with
from systems.perception import knows_of
from systems.space import distance
from tests.systems.delve.outing import Outing

HALLS = """grid: |
  <.............................
  ..............................
  ..............................
rooms: [{at: [10, 0], size: [20, 3]}]
dungeon: {encounters: undead, lore: [One., Two., Three.]}
"""


def strangers(outing):
    return [each for each in outing.world.creatures if each not in outing.party]


def is_hostile(outing):
    return {each in outing.crow.foes for each in strangers(outing)} == {True}


def strike(outing, target):
    return outing.do(Strike(next(iter(outing.crow.loadout.attacks)), targets=(target,)))


KEEPER = """groups:
  - at: [13, 1]
    side: neutral
    creatures: [{creature: trapper}, {creature: wolf, count: 2}]
    talk: {kind: keeper}
    carries: {item: key, variant: iron}
loot: [{at: [11, 0], coins: 30}]
"""


def kennels(rations=0, **script):
    gear = (Carried("ration", count=rations),) if rations else ()
    return Outing(HALLS + KEEPER, gear, clock="timer", **script).go(10).wait(1)


def test_a_keeper_who_is_not_fed_by_the_end_of_the_turn_hunts_the_party():
    outing = kennels().go(1)
    assert not outing.crow.foes
    assert is_hostile(outing.do(CallTime()))
    assert outing.world.fight


def test_twenty_rations_buy_an_escort_and_safe_conduct_on_its_ground():
    short = kennels(19)
    assert short.session.objection(Interact(short.feature(), "Hand over 20 rations")) == "too_few"
    outing = kennels(21).use("Hand over 20 rations").do(CallTime()).go(28).wait(1)
    assert (len(carried_with(outing.crow, "ration")), outing.crow.foes, encounter_number(outing.world)) == (1, [], 0)
    assert min(distance(outing.crow, each) for each in strangers(outing)) == 1
    assert encounter_number(outing.go(2).world) == 9


@pytest.mark.parametrize(("tier", "turns"), [(1, 0), (2, 2), (3, None)])
def test_a_keeper_can_be_bluffed_and_attacks_a_liar(tier, turns):
    outing, hostile_after = kennels(dice={"Bluff": tier}).use("Bluff"), None
    for turn in range(3):
        if is_hostile(outing):
            hostile_after = turn
            break
        outing.do(CallTime())
    assert hostile_after == turns


def test_a_keeper_attacks_a_thief_but_lets_the_party_pick_up_its_own():
    assert is_hostile(kennels().do(TakeBest()))
    outing = Outing(HALLS + KEEPER, ("crowbar",)).go(17)
    (crowbar,) = carried_with(outing.crow, "crowbar")
    outing.do(Drop((crowbar,)), PickUp(crowbar))
    assert (len(carried_with(outing.crow, "crowbar")), outing.crow.foes) == (1, [])


def test_a_keepers_pack_fights_when_one_of_it_is_hurt():
    outing = kennels()
    wolf = strangers(outing)[1]
    assert is_hostile(strike(outing.go(wolf.square[0] - 1, wolf.square[1]), wolf.id))


GUARDIAN = """groups: [{at: [20, 1], side: neutral, creatures: {creature: undead_g}, talk: {kind: guardian}}]
features:
  - {at: [9, 0], id: bowl, kind: offering_bowl}
  - {at: [11, 0], id: first, kind: urn, coins: 5}
  - {at: [11, 1], id: second, kind: urn, coins: 5}
  - {at: [10, 1], id: cabinet, kind: [chest, lock]}
"""


def test_a_guardian_follows_and_warns_twice_and_then_attacks():
    outing = Outing(HALLS + GUARDIAN).go(8).wait(9)
    assert outing.heard(Narrated) == []
    outing.go(10).wait(2)
    assert distance(outing.crow, strangers(outing)[0]) == 1
    for _ in range(9):
        if not is_hostile(outing):
            outing.wait(1)
    assert (len(outing.heard(Narrated)), is_hostile(outing)) == (2, True)


def test_a_guardian_goes_home_when_its_warning_is_heeded():
    outing = Outing(HALLS + GUARDIAN).go(10).wait(2).go(1).wait(12)
    assert (strangers(outing)[0].square, outing.crow.foes) == ((20, 1), [])


@pytest.mark.parametrize(("approach", "id"), [("Open it", "first"), ("Force the lock", "cabinet")])
def test_a_guardian_attacks_at_once_for_theft_or_vandalism(approach, id):
    assert is_hostile(Outing(HALLS + GUARDIAN).go(10).use(approach, id))


def test_an_offering_appeases_a_guardian_and_buys_one_container():
    outing = Outing(HALLS + GUARDIAN, ("holy_symbol",)).go(8).use("Make an offering", "bowl").go(10).wait(12)
    outing.use("Open it", "first").do(TakeBest())
    assert (carried_with(outing.crow, "holy_symbol"), outing.crow.foes) == ([], [])
    assert is_hostile(outing.use("Open it", "second"))


def test_the_ai_heeds_a_guardians_warning():
    outing = Outing(HALLS + GUARDIAN, crows=3)
    last = outing.play_out()
    assert (last.ending, last.fights) == ("returned", 0)


PRISON = """grid: |
  <.....#.......
  ......+.......
  ......#.......
dungeon: {lore: [One., Two., Three.]}
doors: [{at: [6, 1], locked: true}]
groups:
  - at: [1, 1]
    side: neutral
    state: contained
    creatures: {creature: ring_collector}
    talk: {kind: seeker}
    carries: {item: gem}
features:
  - {at: [1, 1], id: prison, kind: prison}
  - {at: [6, 1], id: door}
"""


def freed(more="", gear=(), **script):
    outing = Outing(PRISON + more, gear, clock="timer", **script)
    prison = outing.world.handles[outing.feature("prison")]
    prison.health.stamina = 1
    return strike(outing, prison.id)


def test_a_prisoner_tells_one_thing_by_touch_and_the_rest_when_it_is_out():
    outing = Outing(PRISON).use("Put your palm to its palm", "prison").wait(2)
    assert (len(outing.heard(Disclosed)), strangers(outing), outing.world.objects[0].health.stamina) == (1, [], 50)
    assert freed().world.single(Journal).notes == ["One.", "Two.", "Three."]


def test_a_freed_prisoner_breaks_through_to_what_it_wants_and_leaves_with_it():
    outing = freed("  - {at: [13, 0], id: box, kind: chest, items: {item: life_ring}}")
    assert len(strangers(outing)) == 1
    outing.wait(5)
    assert ("broken" in outing.states("door"), strangers(outing)) == (True, [])
    assert "life_ring" not in [each.card for each in outing.world.items.values()]


def test_a_freed_prisoner_with_nothing_to_seek_leaves():
    assert strangers(freed().wait(1)) == []


def test_a_freed_prisoner_trades_for_what_the_party_has():
    outing = freed(gear=("life_ring",)).wait(1).use("Hand over what it wants").do(TakeBest())
    assert (strangers(outing), carried_with(outing.crow, "life_ring")) == ([], [])
    assert "gem" in [each.card for each in outing.world.items.values() if each.holder == outing.crow.id]


def test_a_freed_prisoner_that_is_kept_waiting_fights():
    outing = freed(gear=("life_ring",)).wait(1)
    assert not outing.crow.foes
    outing.do(CallTime())
    assert outing.world.fight or outing.crow.health.dead


POOL = """groups: [{at: [12, 0], state: asleep, creatures: {creature: blood_creature_c}}]
features: [{at: [12, 0], kind: sleeping_pool}]
"""


def is_a_pool(outing):
    """Rather than a creature."""
    pool = "Dark pool" in [each.name for each in landmarks(outing.world, 0)]
    assert pool != knows_of(outing.crow, strangers(outing)[0])
    return pool


@pytest.mark.parametrize(("tier", "told", "pool"), [(1, 0, True), (2, 1, True), (3, 1, False)])
def test_a_sleeper_passes_for_a_pool_short_of_tier_3(tier, told, pool):
    outing = Outing(HALLS + POOL, tier=tier).go(4).use("Look closely")
    assert (len(outing.heard(Narrated)), is_a_pool(outing), strangers(outing)[0].conscious) == (told, pool, False)


def test_a_search_does_not_see_through_a_disguise():
    assert is_a_pool(Outing(HALLS + POOL).do(Sneak()).go(10).do(SearchArea()))


def test_a_pool_that_is_woken_is_a_pool_no_more():
    outing = Outing(HALLS + POOL).toughen().go(10)
    assert outing.world.fight
    assert not is_a_pool(outing)


def test_a_sleeper_that_is_trodden_on_wakes_however_softly_the_party_came():
    outing = Outing(HALLS + POOL, dice={"initiative": 10}).do(Sneak()).go(11)
    assert not outing.world.fight
    assert outing.do(March(path=((12, 0),))).world.fight
