"""Each sort of lock, and the places where things are put away."""

import pytest

from components.delve_commands import Interact, SearchArea
from components.delve_events import Narrated, Uncovered
from tests.systems.delve.outing import HALL, Outing
from tests.systems.delve.test_features import door, gives_way, trap

PICKS = ("lockpick_set",)
SLEEPER = "groups: [{at: [9, 0], state: asleep, creatures: {creature: undead_a}}]\n"


def is_damaged(outing):
    return any("damaged" in each.marks for each in outing.world.items.values())


def has_woken(outing):
    return outing.crow.foes[0].conscious


@pytest.mark.parametrize(("tier", "opens", "long_noise"), [(1, False, True), (2, True, True), (3, True, False)])
def test_a_sturdy_lock_is_loud_short_of_tier_3_and_spares_the_picks(tier, opens, long_noise):
    outing = door("locked: true, lock: sturdy_lock", PICKS, tier=tier).use("Pick the lock")
    assert (gives_way(outing), "encounter_check" in outing.rolled, is_damaged(outing)) == (opens, long_noise, False)


@pytest.mark.parametrize(
    ("approach", "tier", "opens", "wakes"),
    [
        ("Pick the lock", 1, False, True),
        ("Pick the lock", 2, True, True),
        ("Pick the lock", 3, True, False),
        ("Worry at the lock", 1, True, True),
    ],
)
def test_a_rattling_lock_alerts_what_is_in_earshot(approach, tier, opens, wakes):
    keyed = HALL + SLEEPER + "features: [{at: [1, 0], kind: [chest, rattling_lock]}]"
    outing = Outing(keyed, PICKS, dice={approach: tier, "initiative": 10}).use(approach)
    assert ("locked" not in outing.states(), has_woken(outing)) == (opens, wakes)


@pytest.mark.parametrize(("tier", "opens", "harm"), [(1, False, 6), (2, True, 6), (3, True, 0)])
def test_a_trapped_lock_fires_short_of_tier_3(tier, opens, harm):
    outing = trap("[chest, lock, blast_rune]", PICKS, dice={"Pick the lock": tier}, tier=1).use("Pick the lock")
    if opens:
        outing.use("Open it")
    assert ("open" in outing.states(), outing.harm) == (opens, harm)


@pytest.mark.parametrize(("tier", "fires", "wakes"), [(1, True, True), (2, False, True), (3, False, False)])
def test_a_trapped_padlock_beside_a_sleeper(tier, fires, wakes):
    keyed = HALL + SLEEPER + "features: [{at: [1, 0], kind: [chest, rattling_lock, binding]}]"
    outing = Outing(keyed, PICKS, dice={"Pick the lock": tier, "initiative": 10}).use("Pick the lock")
    assert ("sprung" in outing.states(), "armed" in outing.states(), has_woken(outing)) == (fires, False, wakes)


@pytest.mark.parametrize(("tier", "held", "harm"), [(1, True, 0), (2, False, 3), (3, False, 0)])
def test_disarming_a_binding(tier, held, harm):
    outing = trap("[chest, binding]", PICKS, dice={"Disarm the trap": tier}).do(SearchArea()).use("Disarm the trap")
    assert ("grabbed" in outing.crow.health.conditions, outing.harm, "armed" in outing.states()) == (held, harm, False)


@pytest.mark.parametrize(("tier", "clues"), [(1, 0), (2, 1), (3, 1)])
def test_a_niche_behind_furniture_gives_a_clue_to_a_look_and_is_found_by_moving_it(tier, clues):
    outing = trap("dresser, coins: 5", tier=tier).use("Look it over")
    assert [("niche" in each.text) for each in outing.heard(Narrated)] == [tier == 3] * clues
    assert len(outing.use("Swing it out" if clues else "Drag it aside").heard(Uncovered)) == 1


@pytest.mark.parametrize(("tier", "panel", "poison"), [(1, False, False), (2, True, False), (3, True, True)])
def test_a_false_panel_shows_its_trap_only_at_tier_3(tier, panel, poison):
    outing = trap("[false_panel, contact_poison]", tier=tier).use("Sound the panels")
    can = [not outing.session.objection(Interact(outing.feature(), e)) for e in ("Slide it back", "Wipe it clean")]
    assert can == [panel, poison]


def test_what_lives_in_an_urn_attacks_whoever_opens_it():
    outing = trap("brood_urn", dice={"initiative": 10}).use("Open it")
    assert ([each.body.type for each in outing.crow.foes], bool(outing.world.fight)) == (["blood"], True)
