"""Hatches, skylights and flues over stairs, and a pole to climb."""

import pytest

from components.commands import Flee
from components.delve_commands import Ambush, Interact, SearchArea, TakeStairs, WalkOut
from components.events import Fell
from components.site import Position
from content.schema.basics import SIZES
from systems.delve.sights import landmarks
from systems.inventory.carrying import put, refresh
from systems.inventory.slots import carried_with
from tests.systems.delve.outing import HALL, Outing

SLEEPER = "{at: [9, 0], state: asleep, creatures: {creature: undead_a}}"


def over_stairs(kind, gear=(), below=SLEEPER, **script):
    """A fall is not softened, and each of its dice shows 1."""
    keyed = f"""stairs: [{{at: [3, 0], level: 1, to: [1, 0]}}]
features: [{{at: [3, 0], kind: {kind}}}]
levels: [{{grid: "..........", groups: [{below}]}}]"""
    return Outing(HALL + keyed, gear, dice={"fall": 1, **script.pop("dice", {})}, **script).go(2)


def falls(outing):
    return [each.squares for each in outing.heard(Fell)]


def is_asleep_below(outing):
    return not any(each.conscious for each in outing.world.creatures if each.body.type == "undead")


@pytest.mark.parametrize(("tier", "level", "fell", "knife_on"), [(1, 1, [3], None), (2, 0, [], 1), (3, 0, [], None)])
def test_a_stuck_hatch_always_opens_and_may_take_the_opener_or_its_knife_with_it(tier, level, fell, knife_on):
    outing = over_stairs("stuck_hatch", ("knife",), dice={"Wrench it up": tier})
    put(outing.crow, knife := carried_with(outing.crow, "knife")[0], "belt", 0)
    assert outing.session.objection(TakeStairs()) == "stairs_barred"
    outing.use("Wrench it up")
    lying = outing.world.find(knife, Position)
    assert (outing.crow.position.level, falls(outing), lying and lying.level) == (level, fell, knife_on)
    assert is_asleep_below(outing)
    assert outing.session.objection(TakeStairs()) is None


@pytest.mark.parametrize("tool", ["crowbar", "handaxe"])
def test_prising_a_hatch_needs_no_test_and_wakes_what_is_below(tool):
    outing = over_stairs("stuck_hatch", (tool,)).use("Prise or hack it open")
    assert ("open" in outing.states(), outing.rolled, is_asleep_below(outing)) == (True, [], False)


def test_the_party_follows_one_who_falls_through_a_hatch():
    outing = over_stairs("stuck_hatch", crows=3, dice={"Wrench it up": 1}).use("Wrench it up")
    assert ([each.position.level for each in outing.party], falls(outing)) == ([1, 1, 1], [3])


def test_the_stairs_under_a_covered_hatch_are_unknown_until_it_is_found_and_opened():
    outing = over_stairs("covered_hatch")
    assert outing.session.objection(TakeStairs()) == "no_stairs"
    assert [each.kind for each in landmarks(outing.world, 0)] == ["exit"]
    assert outing.do(SearchArea()).use("Open it").do(TakeStairs()).crow.position.level == 1


def test_nobody_runs_from_a_fight_through_a_shut_hatch():
    keyed = """stairs: [{at: [9, 0], level: 1, to: [1, 0]}]
features: [{at: [9, 0], kind: hatch}]
groups: [{at: [19, 0], state: asleep, creatures: {creature: rat}}]
levels: [{grid: ....}]"""
    assert Outing(HALL + keyed).go(8).go(9).do(Ambush()).session.objection(Flee())
    assert (9, 0) in Outing(HALL + keyed).go(8).use("Open it").go(9).do(Ambush()).world.levels[0].exits


def test_a_skylight_must_be_smashed_and_then_everyone_drops():
    outing = over_stairs("pane", crows=2)
    assert outing.session.objection(Interact(outing.feature(), "Drop through"))
    outing.use("Smash it")
    assert (outing.session.objection(TakeStairs()), is_asleep_below(outing)) == ("stairs_barred", False)
    assert (falls(outing.use("Drop through")), outing.crow.position.level) == ([3, 3], 1)


def test_a_line_through_a_skylight_spares_the_drop():
    outing = over_stairs("pane", ("rope",), below="").use("Smash it").use("Let down a line").do(TakeStairs())
    assert (falls(outing), outing.crow.position.level) == ([], 1)


@pytest.mark.parametrize(("tier", "level", "fell", "harm"), [(1, 0, [3], 1), (2, 1, [], 1), (3, 1, [], 0)])
def test_a_flue(tier, level, fell, harm):
    outing = over_stairs("flue", dice={"Climb the flue": tier}).use("Climb the flue")
    assert (outing.crow.position.level, falls(outing), outing.harm) == (level, fell, harm)


def test_nobody_above_medium_size_fits_a_flue():
    outing = over_stairs("flue")
    outing.crow.body.size = SIZES.index("large")
    refresh(outing.crow)
    assert outing.session.objection(Interact(outing.feature(), "Climb the flue"))


BOTH_ENDS = """stairs: [{at: [3, 0], level: 1, to: [1, 0]}]
features: [{at: [3, 0], kind: KIND}]
levels: [{grid: "......", features: [{at: [1, 0], id: foot, kind: FOOT}], loot: [{at: [5, 0], coins: 50}]}]"""


def test_walking_out_stops_at_a_flue():
    outing = Outing(HALL + BOTH_ENDS.replace("KIND", "flue").replace("FOOT", "flue")).go(2).use("Climb the flue")
    assert outing.go(4).do(WalkOut()).delve.halt == "stairs_barred"


@pytest.mark.parametrize("kind", ["hatch", "covered_hatch", "stuck_hatch", "pane", "flue"])
@pytest.mark.parametrize("foot", ["flue", "writing"])
def test_the_ai_finds_its_way_down_and_back(kind, foot):
    outing = Outing(HALL + "light: dark\n" + BOTH_ENDS.replace("KIND", kind).replace("FOOT", foot), ("torch",), crows=2)
    assert outing.play_out().coins >= 50


POLE = "features: [{at: [1, 0], kind: moving_pole, coins: 5}"


@pytest.mark.parametrize(("tier", "won", "fell"), [(1, False, [6]), (2, True, [6]), (3, True, [])])
def test_a_moving_pole(tier, won, fell):
    outing = Outing(HALL + POLE + "]", dice={"Climb it": tier}).use("Climb it")
    assert ("open" in outing.states(), falls(outing)) == (won, fell)


def test_a_pole_that_is_stopped_needs_no_test():
    outing = Outing(HALL + POLE + "]", ("pitons",)).use("Jam the works").use("Shin up it")
    assert ("open" in outing.states(), outing.rolled) == (True, [])


@pytest.mark.parametrize(("tier", "breaks"), [(1, True), (2, False)])
def test_a_fall_from_the_top_with_no_prize_breaks_a_weak_floor(tier, breaks):
    floor = ", {at: [2, 0], id: floor, kind: weak_floor}]"
    assert ("broken" in Outing(HALL + POLE + floor, dice={"Climb it": tier}).use("Climb it").states("floor")) == breaks
