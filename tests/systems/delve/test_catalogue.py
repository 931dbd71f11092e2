"""The less common things that a Ref can key, and what the party is told of its deeds."""

import pytest

from components.commands import EndTurn, EscapeGrab, Move, UseAbility, UseDoor
from components.delve_commands import Ambush, Interact, RestHere, SearchArea, TakeStairs
from components.delve_events import Altered, Hinted, Narrated, Sighted
from components.height import Topple
from components.rest import Idle
from systems.abilities import powers_of
from systems.delve.encounters import encounter_number
from tests.systems.delve.outing import HALL, Outing
from tests.systems.delve.test_features import WANDERING, door, trap
from tests.systems.delve.test_player import COURT


def said(outing):
    return [each.text for each in outing.heard(Narrated)]


@pytest.mark.parametrize(("tier", "harm", "held"), [(1, 3, True), (2, 3, False), (3, 0, False)])
def test_a_binding_holds_and_cuts_whoever_struggles(tier, harm, held):
    outing = trap("[chest, binding]", tier=tier).use("Open it").do(EscapeGrab())
    assert (outing.harm, "grabbed" in outing.crow.health.conditions) == (harm, held)


def test_a_binding_can_be_slackened():
    outing = trap("[chest, binding]").use("Open it").use("Slacken the wires")
    assert (outing.harm, outing.crow.health.conditions) == (0, [])


def test_acid_burns_a_party_that_wades_on_through_it():
    outing = Outing(HALL + "rooms: [{at: [1, 0], size: [19, 1]}]\nfeatures: [{at: [2, 0], kind: [chest, acid_flood]}]")
    assert outing.go(1).use("Open it").harm < outing.go(7).harm


WARD = """features:
  - {at: [2, 0], id: ward, kind: summoning_ward, coins: 9}
  - {at: [1, 0], id: clue, kind: writing, triggers: {when: read, do: {become: known, of: ward}}}
"""


def test_a_ward_opens_to_the_word_from_a_clue():
    outing = Outing(HALL + WANDERING + WARD).go(1)
    assert outing.session.objection(Interact(outing.feature("ward"), "Speak the word"))
    assert "open" in outing.use("Read it", "clue").use("Speak the word", "ward").states("ward")


def test_a_ward_summons_on_a_wrong_word():
    outing = Outing(HALL + WANDERING + WARD).go(1).use("Guess a word", "ward")
    assert outing.world.fight
    assert min(each.square[0] for each in outing.crow.foes) <= 2


@pytest.mark.parametrize(("crows", "room", "number"), [(2, "Nave", 7), (3, "Nave", 8), (2, "Porch", 8)])
def test_the_encounter_number_follows_the_state_of_the_party(crows, room, number):
    perils = "[{if: {self_is: hurt}, except_in: Porch}, {if: {self_is: hurt}, share: 0.5}]"
    keyed = f"dungeon: {{encounters: blood, perils: {perils}}}\nrooms: [{{at: [0, 0], size: [9, 1], name: {room}}}]"
    outing = Outing(HALL + keyed, crows=crows)
    assert encounter_number(outing.world) == 9
    outing.crow.health.stamina -= 1
    assert encounter_number(outing.world) == number


@pytest.mark.parametrize(("state", "told"), [("asleep", ["Snores."]), ("contained", [])])
def test_a_description_can_depend_on_a_group(state, told):
    keyed = f"""groups: [{{at: [19, 0], id: rat, state: {state}, creatures: {{creature: rat}}}}]
features: [{{at: [3, 0], triggers: {{when: near, if: {{group_is: [rat, asleep]}}, do: {{say: Snores.}}}}}}]"""
    assert said(Outing(HALL + keyed).go(1)) == told


def test_a_feature_hears_of_a_rest_beside_it():
    keyed = "features: [{at: [1, 0], triggers: {when: rested, do: {say: The rite is plain now.}}}]"
    assert said(Outing(HALL + keyed, gear=("ration",)).do(RestHere(), Idle())) == ["The rite is plain now."]


@pytest.mark.parametrize(
    ("keys", "approach", "told"),
    [
        ("locked: true", "Pick the lock", ("locked", False)),
        ("locked: true", "Break it down", ("broken", True)),
        ("kind: door", "Wedge it shut", ("barred", True)),
    ],
)
def test_the_outcome_of_an_approach_is_told(keys, approach, told):
    assert [(each.state, each.on) for each in door(keys).use(approach).heard(Altered)] == [told]


@pytest.mark.parametrize(("tier", "told"), [(1, []), (3, ["armed"])])
def test_a_trap_is_said_to_be_safe_only_if_it_did_not_go_off(tier, told):
    outing = trap("dart_plate", dice={"Disarm the trap": tier}).do(SearchArea()).use("Disarm the trap")
    assert [each.state for each in outing.heard(Altered)] == told


def test_the_party_steps_over_its_own_bear_trap():
    outing = Outing(gear=("bear_trap",), crows=3).go(4)
    key = next(key for key, power in powers_of(outing.crow).items() if "Bear" in power.name)
    outing.do(UseAbility(key, at=(5, 0))).go(12)
    assert len(outing.world.zones) == 1
    assert all(each.square[0] > 5 and each.health.stamina == each.loadout.stamina for each in outing.party)


def fight(outing, *commands):
    """The crow gives these commands, and then passes until the fight is over or six rounds have gone."""
    commands = list(commands)
    while outing.world.fight and outing.world.fight.round < 6:
        ours = outing.session.decision.who == outing.crow.id
        outing.do((commands.pop(0) if commands else EndTurn()) if ours else outing.session.suggestion())
    return outing


BEYOND = "doors: [{at: [3, 0], open: true}]\ngroups: [{at: [14, 0], state: busy, creatures: {creature: undead_a}}]\n"


@pytest.mark.parametrize(("tier", "minutes"), [(1, None), (2, 4), (3, 2)])
def test_a_pack_that_is_shut_out_batters_the_door(tier, minutes):
    outing = Outing(HALL + BEYOND, gear=("pitons", "ration"), dice={"batter_door": tier}).go(2).do(Ambush())
    fight(outing, UseDoor(outing.feature()), Interact(outing.feature(), "Spike it shut")).wait(2)
    assert outing.session.objection(RestHere())
    for _ in range(12):
        if not outing.world.fight:
            outing.wait(1)
    assert outing.rolled.count("batter_door") == (minutes or 10)
    assert ("broken" in outing.states(), bool(outing.world.fight)) == (bool(minutes), bool(minutes))


def test_a_siege_does_not_keep_the_party_from_resting_on_another_level():
    below = "stairs: [{at: [1, 0], level: 1, to: [1, 0]}]\nlevels: [{grid: '....'}]\n"
    outing = Outing(HALL + BEYOND + below, gear=("pitons", "ration"), dice={"batter_door": 1}).go(2).do(Ambush())
    fight(outing, UseDoor(outing.feature()), Interact(outing.feature(), "Spike it shut")).go(1)
    assert outing.session.objection(RestHere()) == "foes_in_sight"
    assert outing.do(TakeStairs()).session.objection(RestHere()) is None


@pytest.mark.parametrize(("tier", "minutes"), [(1, 1), (3, 0)])
def test_a_vain_heave_at_a_statue_takes_a_minute(tier, minutes):
    outing = Outing(COURT + "features: [{at: [6, 4], kind: statue}]", dice={"topple": tier}).go(5, 4)
    before = outing.world.clock.minute
    outing.do(Topple(targets=(outing.feature(),)))
    assert outing.world.clock.minute - before == minutes


def test_a_fight_is_not_interrupted_by_sightings_or_by_hints_of_what_cannot_be_trodden_on():
    keyed = """light: dark
features: [{at: [3, 0], kind: niche}]
groups: [{at: [19, 0], state: alert, creatures: {creature: undead_a}}]"""
    outing = fight(Outing(HALL + keyed, gear=("torch",)), Move(at=(2, 0)))
    assert (outing.heard(Hinted), outing.heard(Sighted)) == ([], [])


@pytest.mark.parametrize(("feet", "refusal"), [(50, None), (60, "gear_falls_short")])
def test_a_shaft_can_be_too_deep_for_a_rope(feet, refusal):
    outing = Outing(
        HALL + f"features: [{{at: [1, 0], approaches: {{name: Go, needs: rope, measure: {feet}}}}}]", ("rope",)
    )
    assert outing.session.objection(Interact(outing.feature(), "Go")) == refusal
