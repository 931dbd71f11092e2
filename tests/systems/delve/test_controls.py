"""Tokens, sockets, climbs and linked groups."""

import pytest

from components.commands import UseDoor
from components.delve import Pack
from components.delve_commands import Interact, TakeBest
from components.delve_events import WanderersCame
from systems.delve.packs import living
from tests.systems.delve.outing import HALL, Outing

TOKEN = "loot: [{at: [0, 0], items: [{item: key, variant: moon}]}]\n"
TOKEN_DOOR = "doors: [{at: [2, 0], locked: true, lock: token_lock, key: moon}]\ndungeon: {encounters: undead}\n"


def test_a_token_door_cannot_be_picked_and_opens_to_its_token():
    outing = Outing(HALL + TOKEN + TOKEN_DOOR).do(TakeBest()).go(1)
    assert outing.session.objection(Interact(outing.feature(), "Pick the lock"))
    assert "open" in outing.use("Fit the token").do(UseDoor(outing.feature())).states()


def test_breaking_a_token_door_brings_wanderers_with_no_check():
    outing = Outing(HALL + TOKEN_DOOR).go(1).use("Batter it down")
    assert (len(outing.heard(WanderersCame)), "encounter_check" in outing.rolled) == (1, False)


def test_a_socket_changes_another_feature():
    gate = "doors: [{at: [5, 0], kind: portcullis}]\nfeatures:\n- {at: [5, 0], id: gate}\n"
    opens = "{when: fitted, do: [{become: open, of: gate}]}"
    socket = f"- {{at: [1, 0], id: socket, kind: socket, key: moon, triggers: [{opens}]}}"
    outing = Outing(HALL + TOKEN + gate + socket).do(TakeBest())
    assert "open" in outing.use("Press the token in", "socket").states("gate")


@pytest.mark.parametrize(("tier", "x", "harm"), [(1, 0, 0), (2, 9, 2), (3, 9, 0)])
def test_a_hard_climb(tier, x, harm):
    cliff = "features: [{at: [1, 0], kind: climb, triggers: [{when: climbed, do: [{convey: [9, 0]}]}]}]"
    outing = Outing(HALL + cliff, tier=tier).use("Climb it")
    assert (outing.crow.square[0], outing.harm) == (x, harm)


@pytest.mark.parametrize(("tier", "checked", "opens"), [(1, False, False), (2, True, True), (3, False, True)])
def test_a_shutter_is_worked_with_a_knife(tier, checked, opens):
    keyed = "doors: [{at: [1, 0], kind: window}]\ndungeon: {encounters: undead}"
    outing = Outing(HALL + keyed, ("knife",), tier=tier).use("Work the catch")
    assert ("encounter_check" in outing.rolled, "open" in outing.states()) == (checked, opens)


@pytest.mark.parametrize(("gear", "wakes"), [((), False), (("torch",), True)])
def test_bright_light_can_rouse_a_group(gear, wakes):
    eye = "features: [{at: [5, 0], triggers: [{when: lit, do: [{stir: den}]}]}]\nlight: dark\n"
    den = "groups: [{at: [19, 0], id: den, state: asleep, creatures: {creature: undead_a}}]"
    outing = Outing(HALL + eye + den, gear).go(1)
    assert living(outing.world, outing.world.all(Pack)[0][1])[0].conscious == wakes


@pytest.mark.parametrize(("answers", "comes"), [("[Porch]", True), ("[]", False)])
def test_a_group_comes_to_a_noise_in_a_room_that_it_answers(answers, comes):
    keyed = "grid: <" + "." * 39 + "\nrooms: [{at: [0, 0], size: [3, 1], name: Porch}]\n"
    gong = "features: [{at: [1, 0], name: Gong, approaches: [{name: Strike, do: [{noise: 10}]}]}]\n"
    den = f"groups: [{{at: [30, 0], state: asleep, answers: {answers}, creatures: {{creature: undead_a}}}}]"
    assert bool(Outing(keyed + gong + den).use("Strike").world.fight) == comes
