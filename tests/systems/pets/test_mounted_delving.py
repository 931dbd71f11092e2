"""Leading a horse into a dungeon, and riding it there."""

from components.delve_commands import LeaveSite, March, RestHere
from components.pets import Dismount, LeadIn, Mount
from components.site import NOWHERE
from systems.combat.fight import end_fight
from systems.commands import refusal
from systems.creation.creatures import make_pet
from systems.space import is_crowded
from tests.systems.delve.outing import Outing

WINDING = "grid: |\n  <...####........\n  ................\n  ....####........\n"


def with_a_horse(keyed=WINDING, kind="riding_horse", **how):
    outing = Outing(keyed, **how)
    horse = make_pet(outing.world, kind, outing.crow)
    outing.delve.party.append(horse.id)
    return outing, horse


def riding(keyed=WINDING, **how):
    outing, horse = with_a_horse(keyed, **how)
    return outing.do(LeadIn(horse.id), Mount(horse.id)), horse


def test_a_large_pet_is_led_in_at_the_door_and_follows_through_a_corridor():
    outing, horse = with_a_horse()
    assert horse.position.level == NOWHERE
    outing.do(LeadIn(horse.id)).go(12, 1)
    assert horse.square == (11, 1)


def test_a_huge_pet_stays_outside():
    outing, elephant = with_a_horse(kind="elephant")
    assert refusal(outing.crow, LeadIn(elephant.id))


def test_a_rider_leads_the_march_from_the_saddle_and_gets_down_when_it_likes():
    outing, horse = riding(crows=3)
    outing.go(12, 1)
    assert outing.crow.square == horse.square == (12, 1) and outing.crow.ties.seat
    assert max(abs(each.square[0] - 12) for each in outing.party) <= 2
    outing.go(1, 1).do(Dismount())
    assert not any(map(is_crowded, outing.world.creatures)) and not horse.ties.saddle


def test_a_rider_meets_a_fight_in_the_saddle_and_rides_on_after_it():
    outing, horse = riding(WINDING + "groups: [{at: [15, 0], creatures: {creature: flesh_chunk}, state: alert}]")
    outing.go(12, 1)
    assert outing.world.fight and outing.crow.ties.saddle == horse.id
    outing.session.intervene(lambda world: end_fight(world, "stalled"))
    assert outing.crow.ties.saddle == horse.id and horse.span == outing.crow.span == 1


def test_leaving_the_dungeon_ends_the_ride_and_the_squeeze():
    outing, horse = riding()
    outing.do(LeaveSite())
    assert not outing.crow.ties.saddle and not outing.crow.ties.lasting and horse.span == 2


def test_a_rider_opens_the_doors_on_its_way():
    outing, horse = riding("grid: <..+...\n")
    assert outing.go(2).do(March(((3, 0), (4, 0)))).crow.square == horse.square == (4, 0)


def test_a_rider_gets_down_to_rest():
    outing, horse = riding(gear=["ration"])
    outing.session.answer(RestHere())
    assert not horse.ties.saddle
