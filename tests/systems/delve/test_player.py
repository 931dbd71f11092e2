import pytest

from components.commands import UseAbility
from components.delve_commands import AutoExplore, Interact, Lead, LeaveSite, RestHere, SearchArea, Sneak, Toss
from components.delve_events import Narrated
from components.height import Toppled
from content.schema.basics import Gear
from systems.inventory.carrying import put, refresh
from systems.inventory.items import make_item
from systems.inventory.slots import carried_with
from tests.systems.delve.outing import HALL, Outing


@pytest.mark.parametrize(("stamina", "healed"), [(6, 0), (1, 3)])
def test_the_ai_drinks_a_healing_potion_only_when_winded(stamina, healed):
    outing = Outing(gear=("healing_potion",)).go(9)
    outing.crow.health.stamina = stamina
    outing.do(outing.session.suggestion())
    assert outing.crow.health.stamina == stamina + healed
    assert bool(carried_with(outing.crow, "healing_potion")) is not bool(healed)


def play(outing, commands=40):
    """What the AI does, until the delve ends or a fight begins."""
    done = []
    while outing.session.decision and not outing.world.fight and len(done) < commands:
        done.append(outing.session.suggestion())
        outing.do(done[-1])
    return done


COURT = "grid: |\n  <..............\n" + "  ...............\n" * 12


@pytest.mark.parametrize(("gear", "coins"), [((), 0), (("journal",), 130)])
def test_the_ai_baits_a_guard_that_it_cannot_beat_away_from_the_loot(gear, coins):
    keyed = "loot: [{at: [12, 0], coins: 100}]\ngroups: [{at: [11, 1], state: busy, creatures: {creature: undead_e}}]"
    outing = Outing(COURT + keyed, gear, dice={"suspect_bait": 1})
    assert (Toss in map(type, play(outing))) is bool(gear)
    assert (outing.delve.coins_found, outing.delve.fights) == (coins, 0)


def test_the_ai_sets_its_bear_trap_before_it_attacks():
    keyed = "groups: [{at: [12, 0], state: busy, creatures: {creature: rat}}]\nloot: [{at: [13, 0], coins: 90}]"
    outing = Outing(HALL + keyed, ("bear_trap",))
    assert isinstance(play(outing)[-2], UseAbility)
    assert [zone.squares for zone in outing.world.zones.values()] == [((outing.crow.square[0] + 1, 0),)]


def test_the_ai_brings_a_known_deadfall_down_on_foes():
    keyed = (
        "features: [{at: [5, 0], kind: deadfall}]\ngroups: [{at: [6, 0], state: busy, creatures: {creature: undead_a}}]"
    )
    outing = Outing(HALL + keyed, ("rope",)).go(1).do(SearchArea(), Sneak())
    assert outing.session.suggestion() == Interact(outing.feature(), "Trip it from afar")


def test_the_ai_leaves_alone_a_floor_trap_that_is_not_in_its_way():
    outing = Outing(COURT + "features: [{at: [2, 2], kind: dart_plate}]").do(SearchArea())
    assert Interact not in map(type, play(outing))


def test_the_ai_picks_no_fight_that_would_gain_it_nothing():
    outing = Outing(HALL + "groups: [{at: [12, 0], state: busy, creatures: {creature: rat}}]")
    play(outing)
    assert (outing.session.decision, outing.delve.fights) == (None, 0)


@pytest.mark.parametrize(("x", "due", "coins"), [(18, [], 13), (5, [25], 13), (18, [25], 0)])
def test_the_ai_on_its_way_out_takes_what_it_has_seen_but_only_what_is_at_hand_if_wanderers_are_coming(x, due, coins):
    outing = Outing(HALL + f"loot: [{{at: [{x}, 0], coins: 10}}]")
    outing.crow.health.stamina, outing.delve.due = 0, due
    play(outing)
    assert (outing.session.decision, outing.delve.coins_found) == (None, coins)


ROUND_A_CORNER = """
grid: |
  <.........
  #########.
  ..........
"""


@pytest.mark.parametrize(("wounds", "wish"), [(3, AutoExplore), (4, LeaveSite)])
def test_the_ai_goes_home_for_one_badly_wounded_crow_of_four(wounds, wish):
    outing = Outing(ROUND_A_CORNER, crows=4)
    outing.party[-1].health.wounds = dict.fromkeys(range(wounds), "wound")
    assert type(outing.session.suggestion()) is wish


@pytest.mark.parametrize(("rations", "wish"), [(4, RestHere), (3, LeaveSite)])
def test_the_ai_rests_for_one_spent_crow_of_four_or_else_goes_home(rations, wish):
    outing = Outing(ROUND_A_CORNER, gear=("torch", *["ration"] * rations), crows=4)
    outing.party[-1].health.stamina = 0
    assert type(outing.session.suggestion()) is wish


def test_the_ai_goes_behind_a_statue_to_drop_it_on_a_guard():
    keyed = """features: [{at: [6, 4], kind: statue}]
loot: [{at: [9, 5], coins: 90}]
groups: [{at: [8, 4], state: asleep, creatures: {creature: undead_a}}]"""
    outing = Outing(COURT + keyed, crows=2)
    play(outing)
    assert [len(each.under) for each in outing.heard(Toppled)] == [1]


@pytest.mark.parametrize(("kind", "coins"), [("barrier", 130), ("forbidding", 0)])
def test_the_ai_heeds_a_warning_on_a_door(kind, coins):
    keyed = f"doors: [{{at: [4, 0], locked: true}}]\nfeatures: [{{at: [4, 0], kind: {kind}}}]\n"
    outing = Outing(HALL + keyed + "loot: [{at: [6, 0], coins: 100}]").go(2)
    play(outing)
    assert (outing.delve.coins_found, len(outing.heard(Narrated))) == (coins, not coins)


@pytest.mark.parametrize(("gear", "crows", "coins"), [((), 1, 0), (("light_book",), 1, 13), (("light_book",), 2, 13)])
def test_the_ai_with_nothing_to_burn_casts_light_if_it_can(gear, crows, coins):
    outing = Outing(HALL + "light: dark\nloot: [{at: [15, 0], coins: 10}]", ("knife", *gear), crows)
    if crows > 1:
        outing.do(Lead(outing.party[1].id))
    play(outing)
    assert (outing.session.decision, outing.delve.coins_found) == (None, coins)


DORMITORY = """grid: |
  <.............#......
  ########...........##
  ########......#######
loot: [{at: [20, 0], coins: 100}]
"""


@pytest.mark.parametrize(
    ("agility", "sleeper", "coins"), [(3, "undead_b", 130), (0, "undead_b", 0), (3, "undead_e", 0)]
)
def test_the_ai_creeps_past_a_sleeper_if_it_is_soft_footed_and_no_terror_bars_the_way(agility, sleeper, coins):
    outing = Outing(DORMITORY + f"groups: [{{at: [10, 2], state: asleep, creatures: {{creature: {sleeper}}}}}]")
    outing.crow.body.agility, outing.crow.health.stamina, outing.crow.body.stamina = agility, 9, 9
    refresh(outing.crow)
    play(outing)
    assert (outing.session.decision, outing.delve.coins_found, outing.delve.fights) == (None, coins, 0)


def test_the_lead_is_not_passed_to_and_fro_when_only_the_patient_is_at_the_way_out():
    outing = Outing(crows=2).go(2)
    patient = outing.party[1]
    put(patient, make_item(outing.world, Gear("healing_potion")), "belt", 0)
    patient.health.stamina = 0
    assert patient.square == (1, 0) and outing.session.suggestion() != Lead(patient.id)


@pytest.mark.parametrize(
    ("state", "gear", "tried"),
    [("lurking", (), "Shoulder it"), ("asleep", (), None), ("asleep", ("crowbar",), "Lever it")],
)
def test_the_ai_with_loot_in_hand_does_not_force_a_door_behind_which_it_has_heard_something(state, gear, tried):
    keyed = f"""doors: [{{at: [6, 0], stuck: true}}]
loot: [{{at: [2, 0], coins: 100}}]
groups: [{{at: [12, 0], creatures: {{creature: undead_a}}, state: {state}, sound: Breathing.}}]"""
    done = play(Outing(HALL + keyed, gear, crows=3))
    assert next((each.approach for each in done if isinstance(each, Interact)), None) == tried
