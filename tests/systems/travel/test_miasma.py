import pytest

from components.commands import Surrender
from components.rest import Idle, Rest
from components.travel import Cruelty, Duty, Place
from components.travel_commands import SetOut
from components.village_events import Dealt
from systems.company import crows_of
from systems.power_roll import odds, trial
from systems.rest.resting import start_rest
from systems.travel.miasma import cruelty_of, leave_the_miasma, miasma_trial, resist_the_miasma
from systems.travel.party import travel_table
from systems.travel.roles import role_trial
from tests.roads import road
from tests.staging import T1, T3, crow, stage


def afflicted(total, more=(), **cast):
    """After a night whose effect roll came to that total."""
    trip = road(**cast)
    trip.world.add(trip["A"].id, Cruelty(earlier := max(total - 11, 0)))
    trip.camp(dice=[T1, total - earlier - 1, *more])
    return trip


def refused(trip, task):
    return trip.refusal("A", SetOut(duties=(Duty(trip["A"].id, task),)))


def test_every_effect_has_a_test_here():
    effects = {row.effect.lasting.lower() for row in travel_table(road().world).miasma}
    assert len(effects) == 7
    assert all(any(name.startswith(f"test_{effect}") for name in globals()) for effect in effects)


@pytest.mark.parametrize(("dice", "cruelty"), [([T1, 1], 3), ([(7, 7)], 2), ([(9, 10)], 0)])
def test_the_roll_after_a_rest_moves_cruelty(dice, cruelty):
    trip = road()
    trip.world.add(trip["A"].id, Cruelty(2))
    trip.camp(dice=dice)
    assert cruelty_of(trip["A"]) == cruelty


def test_cruelty_counts_against_the_roll():
    trip = road()
    trip.world.add(trip["A"].id, Cruelty(2))
    assert odds(miasma_trial(trip["A"])).t1 == pytest.approx(0.72)


def test_a_tier_3_can_steady_another():
    trip = road(B=crow())
    trip.camp(dice=[T3, T1])
    assert cruelty_of(trip["B"]) == 0


def test_expertises_come_back_only_out_of_the_miasma():
    trip = road(A=crow(expertises={"search": 1}))
    trip["A"].training.spent["search"] = 1
    trip.world.add(trip["A"].id, Cruelty(1))
    trip.camp(dice=[(7, 7)])
    assert trip["A"].training.spent == {"search": 1}
    trip.clear_the_air()
    trip.camp()
    assert (sum(trip["A"].training.spent.values()), cruelty_of(trip["A"])) == (0, 0)


def test_withdrawn_will_not_hearten_but_sneaks_well():
    trip = afflicted(2)
    assert refused(trip, "fight_the_miasma") == "unwilling"
    assert odds(trial(trip["A"], "sneak", "agility", tags=["sneak"])).t1 == pytest.approx(0.36)


def test_gluttony_eats_double_and_forages_well():
    trip = afflicted(4)
    assert odds(role_trial(trip["A"], "forage", "normal")).t1 == pytest.approx(0.36)
    trip.camp(dice=[(7, 7)])
    assert len(trip.all("ration")) == 6 - 1 - 2


def test_tantrum_breaks_something_and_heals():
    trip = road(rations=1, A=crow(pack=["rope"]))
    trip.wound("A", 3)
    trip.camp(dice=[T1, 5])
    assert (trip.all("rope"), trip.wounds("A")) == ([], 1)
    assert [(each.how, each.what) for each in trip.events(Dealt)] == [("smashed", "Rope")]


def test_liar_cannot_support_and_borrows_an_expertise_while_it_lasts():
    trip = afflicted(8)
    assert (refused(trip, "support_everyone"), list(trip["A"].training.expertises.values())) == ("unwilling", [1])
    trip.run(leave_the_miasma(trip.world))
    assert (refused(trip, "support_everyone"), trip["A"].training.expertises) == (None, {})


def test_sloth_takes_no_role_and_heals_more():
    trip = afflicted(10)
    trip.wound("A", 3)
    assert refused(trip, "forage") == "unwilling"
    trip.camp(dice=[(7, 7)])
    assert trip.wounds("A") == 1


def test_bloodlust_will_not_run_hits_harder_and_outlasts_the_miasma():
    trip = afflicted(12, A=crow(hands=["sword"]))
    trip.run(leave_the_miasma(trip.world))
    trip.meet("monsters", "ambush", ["undead_a"], warned=True)
    trip.do("A", next(iter(trip.responses().values())))
    trip["A"].allegiance.played = True
    assert trip.refusal("A", Surrender()) == "bloodlust"
    sober = stage("Au", A=crow(hands=["sword"]), u="undead_a").preview("A", "u")
    trip.cast["u"] = trip["A"].foes[0]
    assert trip.preview("A", "u").t2 == sober.t2 + 1


def test_corrupted_is_lost_to_the_party():
    trip = afflicted(13)
    assert (crows_of(trip.world), trip.home.chronicle[0].fate) == ([], "lost")


def test_a_ruin_does_not_keep_it_out():
    for kind, refreshes in (("ruin", False), ("dungeon", True)):
        trip = road()
        trip.march()
        trip.journey.inside = trip.world.create(Place("Somewhere", kind, trip.journey.at))
        start_rest(trip.world, rest := Rest([trip["A"].id], "dungeon", 0))
        trip.do("A", Idle())
        assert rest.refreshes == refreshes


def test_a_tier_3_can_lift_a_friend_to_tier_3():
    trip = road(B=crow())
    trip.world.add(trip["B"].id, Cruelty(1))
    trip.run(resist_the_miasma(trip.world, 0), [(7, 7), (9, 9)])
    assert cruelty_of(trip["B"]) == 0


def test_a_hungry_night_out_of_the_miasma_sheds_no_cruelty():
    trip = road(rations=0)
    trip.world.add(trip["A"].id, Cruelty(3))
    trip.clear_the_air()
    trip.camp()
    assert cruelty_of(trip["A"]) == 3
