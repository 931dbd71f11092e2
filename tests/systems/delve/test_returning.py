"""What a party finds when it comes back, and making room for what it takes away."""

import pytest

from components.commands import Drop
from components.delve import Pack
from components.delve_commands import LeaveSite, TakeBest, TakeStairs
from content.schema.basics import Gear
from systems.delve.looting import prize
from systems.delve.packs import living, mood_of, rouse
from systems.delve.party import leader_of
from systems.delve.progress import warnings_heeded
from systems.delve.storing import bring_site_back, put_site_away
from systems.delve.visit import begin_delve
from systems.inventory.carrying import put, refresh
from systems.inventory.items import make_item
from systems.inventory.slots import carried_with
from tests.systems.delve.outing import HALL, Outing


def packs_on_return(world):
    bring_site_back(world, put_site_away(world))
    return [mood_of(pack, creatures) for _, pack in world.all(Pack) if (creatures := living(world, pack))]


def test_a_sleeper_that_was_woken_is_asleep_again():
    outing = Outing(HALL + "groups: [{at: [19, 0], state: asleep, creatures: {creature: undead_a}}]").do(LeaveSite())
    rouse(outing.world, outing.world.all(Pack)[0][1])
    assert packs_on_return(outing.world) == ["asleep"]


def test_wanderers_have_moved_on():
    outing = Outing(HALL + "dungeon: {encounters: undead}", dice={"encounter_check": 10}).wait(30)
    assert outing.world.fight and packs_on_return(outing.world) == []


def test_a_pack_is_rearranged_before_anything_is_dropped_from_it():
    outing = Outing(HALL + "loot: [{at: [0, 0], items: [{item: art_object_medium, value: 600}]}]")
    for area, slots in (("pack", (0, 1, 3, 4, 5, 7, 8, 9)), ("belt", range(4))):
        for slot in slots:
            put(outing.crow, make_item(outing.world, Gear("crowbar")), area, slot)
    outing.do(TakeBest())
    assert [len(carried_with(outing.crow, each)) for each in ("art_object_medium", "crowbar")] == [1, 12]


def test_arrows_go_to_whoever_has_a_bow():
    outing = Outing(HALL + "loot: [{at: [0, 0], items: [{item: quiver_of_arrows}]}]", crows=2)
    put(archer := outing.party[1], make_item(outing.world, Gear("shortbow")), "belt", 0)
    outing.do(TakeBest())
    assert carried_with(archer, "quiver_of_arrows")


def test_a_bow_goes_to_whoever_has_only_the_arrows():
    outing = Outing(HALL + "loot: [{at: [0, 0], items: [{item: shortbow}]}]", crows=2)
    put(archer := outing.party[1], make_item(outing.world, Gear("quiver_of_arrows")), "belt", 0)
    outing.do(TakeBest())
    assert carried_with(archer, "shortbow")


def test_the_only_light_is_not_put_out_to_be_packed():
    outing = Outing(HALL + "light: dark", gear=("torch",))
    outing.do(Drop(tuple(carried_with(outing.crow, "torch"))))
    assert outing.session.objection(TakeBest()) == "nothing_better"


def test_after_a_fight_the_lead_passes_from_one_who_cannot_walk():
    outing = Outing(HALL + "groups: [{at: [3, 0], state: alert, creatures: {creature: undead_a}}]", crows=2)
    for slot in range(6):
        put(outing.crow, make_item(outing.world, Gear("crowbar")), "pack", slot)
        outing.crow.health.wounds[slot] = "wound"
    refresh(outing.crow)
    while outing.world.fight:
        outing.do(outing.session.suggestion())
    assert leader_of(outing.world) is outing.party[1]


def test_taking_the_best_tells_nothing_of_an_unknown_rings_worth():
    world = Outing().world
    death, life = (prize(world, make_item(world, Gear(ring), "found")) for ring in ("death_ring", "life_ring"))
    assert death == life


def test_the_ai_goes_down_again_for_what_it_left_below():
    cellar = "levels: [{grid: '......', loot: [{at: [5, 0], coins: 10}]}]"
    outing = Outing(f"grid: <...\nstairs: [{{at: [3, 0], level: 1, to: [0, 0]}}]\n{cellar}").go(3)
    outing.do(TakeStairs(), TakeStairs()).go(0).do(LeaveSite())
    begin_delve(outing.world, outing.party)
    outing.begin(outing.world)
    assert outing.play_out().coins == 10  # no greed bonus on a second visit


@pytest.mark.parametrize(("kind", "warnings"), [("door", 0), ("forbidding", 1)])
def test_a_shut_door_that_bears_a_warning_is_counted(kind, warnings):
    outing = Outing(f"grid: <..+..\nfeatures: [{{at: [3, 0], kind: {kind}}}]")
    assert warnings_heeded(outing.world) == warnings
