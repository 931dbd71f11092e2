"""A master control and a ritual station."""

import pytest

from components.delve_commands import CallTime, Interact, LeaveSite, RestHere
from components.events import Died
from components.items import Corpse
from components.rest import Idle, TakeUp
from game.setup.schema import Carried
from systems.abilities import powers_of
from systems.company import company
from systems.inventory.slots import carried_with
from tests.systems.delve.outing import HALL, Outing
from tests.systems.delve.test_occupants import strike

WORKS = """features:
  - {at: [1, 0], kind: master_control, key: twin}
  - {at: [9, 0], id: chest, kind: [chest, live_surface]}
levels: [{grid: ...., features: [{at: [1, 0], id: pole, kind: moving_pole}]}]
"""
TOKEN = Carried("key", variant="twin")


@pytest.mark.parametrize(("tier", "harm"), [(1, 10), (2, 5), (3, 0)])
def test_a_master_control_hurts_and_stops_the_whole_site(tier, harm):
    outing = Outing(HALL + WORKS, tier=tier).toughen().use("Lay hands on it")
    assert (outing.harm, "halted" in outing.states("pole")) == (harm, True)
    assert outing.go(8).use("Open it", "chest").harm == harm


def test_a_master_control_starts_it_all_again():
    outing = Outing(HALL + WORKS).use("Lay hands on it").use("Lay hands on it")
    assert ("halted" in outing.states("pole"), outing.go(8).use("Open it", "chest").harm) == (False, 3)


@pytest.mark.parametrize(
    ("tokens", "approach", "edges"),
    [(0, "Lay hands on it", [0]), (1, "Work it with one token", [1]), (2, "Work it with both tokens", [])],
)
def test_one_token_gives_an_edge_and_two_spare_the_roll(tokens, approach, edges):
    outing = Outing(HALL + WORKS, (TOKEN,) * tokens)
    assert bool(outing.session.objection(Interact(outing.feature(), "Work it with both tokens"))) == (tokens < 2)
    assert (outing.use(approach).edges(), "dark" in outing.states(), outing.crow.ties.lasting) == (edges, True, [])


PARTS = Carried("monster_part", variant="blood_creature_part", count=4)
RITE = "Perform the rite"


def versed(**script):
    keyed = 'grid: "<.....\\n......\\n......"\nfeatures: [{at: [1, 0], kind: ritual_station}]'
    outing = Outing(keyed, (PARTS, "ration"), clock="timer", **script).use("Copy out the rite")
    assert outing.session.objection(Interact(outing.feature(), RITE))
    (study,) = [key for key, power in powers_of(outing.crow).items() if power.name == "Study the rite"]
    return outing.do(RestHere(), TakeUp(study), *[Idle()] * (len(outing.party) - 1))


def made(outing):
    return [each for each in outing.world.creatures if each.body.type == "blood"]


def test_a_rite_that_fails_deals_3d6_and_uses_up_its_parts():
    outing = versed(tier=1).toughen().use(RITE)
    assert (outing.harm, made(outing), len(carried_with(outing.crow, "monster_part"))) == (9, [], 1)


def test_one_whom_the_rite_kills_becomes_a_monster_of_power_8():
    outing = versed(tier=1, crows=2, dice={"Quickening table": [1, 6], "initiative": 10})
    outing.crow.health.stamina = 1
    outing.use(RITE)
    assert [each.who for each in outing.heard(Died)] == [outing.crow.id]
    assert ([each.body.power for each in outing.party[1].foes], outing.world.all(Corpse)) == ([8], [])


@pytest.mark.parametrize(("tier", "loyal"), [(2, False), (3, True)])
def test_a_servant_of_power_3_obeys_for_the_turn_or_for_good(tier, loyal):
    outing = versed(tier=tier).toughen().use(RITE)
    (servant,) = made(outing)
    assert (servant.body.power, servant.allegiance.owner) == (3, outing.crow.id)
    assert (servant in outing.do(CallTime()).crow.allies, bool(outing.world.fight)) == (loyal, not loyal)


def test_a_bound_servant_turns_on_a_party_that_harms_it():
    outing = versed(tier=2).toughen().use(RITE)
    assert made(strike(outing, made(outing)[0].id)) == outing.crow.foes


@pytest.mark.parametrize(("tier", "leaving"), [(2, 1), (3, 2)])
def test_only_a_pet_comes_home(tier, leaving):
    assert len(company(versed(tier=tier).use(RITE).do(LeaveSite()).world)) == leaving
