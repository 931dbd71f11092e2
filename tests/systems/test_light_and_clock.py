import pytest

from components.commands import Drop, UseDoor, Wield
from components.site import Door, Light, Position
from systems.awareness import make_noise
from systems.clock import pass_time
from systems.conditions import inflict, put_to_sleep
from systems.inventory.usage import kindle
from systems.light import CLEAR, DARK, DIM, carries_light, gloom
from tests.cards import proves
from tests.staging import crow, stage


def lit(drawing, light="torch", **more):
    fight = stage(drawing, light="dark", A=crow(hands=[light]), **more)
    kindle(fight.world, fight.item("A", light))
    return fight


def gloom_at(fight, *xs):
    return [gloom(fight["A"], fight["A"].board.mask(x, 0)) for x in xs]


@proves("items", "candle", "torch", "lantern")
@pytest.mark.parametrize(
    ("light", "xs", "seen"),
    [
        ("candle", (1, 5, 6), [DIM, DIM, DARK]),
        ("torch", (5, 6, 10, 11), [CLEAR, DIM, DIM, DARK]),
        ("lantern", (10, 11, 20, 21), [CLEAR, DIM, DIM, DARK]),
    ],
)
def test_light_fades_from_bright_through_dim(light, xs, seen):
    assert gloom_at(lit("A" + "." * 22, light), *xs) == seen


def test_a_shut_door_stops_light():
    fight = lit("A+..")
    assert gloom_at(fight, 2) == [DARK]
    fight.do("A", UseDoor(fight.world.all(Door)[0][0]))
    assert gloom_at(fight, 2) == [CLEAR]


def test_a_dropped_torch_burns_on_and_a_stowed_one_is_doused_at_a_risk():
    fight = lit("A..")
    fight.do("A", Drop((fight.item("A", "torch"),)))
    assert gloom_at(fight, 1) == [CLEAR]
    fight = lit("A..")
    fight.do("A", Wield(()), dice=[2])
    assert (gloom_at(fight, 1), any(fight["A"].inventory.belt)) == ([DARK], False)


@pytest.mark.parametrize(("face", "burning"), [(2, False), (3, True)])
def test_a_dungeon_turn_is_thirty_points_and_rolls_the_torch(face, burning):
    fight = lit("A", fight=False)
    fight.run(inflict(fight["A"], "weakened"))
    fight.run(pass_time(fight.world, 29))
    assert fight["A"].health.conditions == ["weakened"]
    fight.run(pass_time(fight.world, 3), [face])
    assert (carries_light(fight["A"]), fight["A"].health.conditions) == (burning, [])
    assert (fight.world.clock.dungeon_turn, fight.world.clock.points) == (2, 2)


def test_noise_goes_through_doors_and_round_walls_for_ten_squares():
    fight = stage("A+........uv", fight=False, A=crow(), u="undead_a", v="undead_a")
    put_to_sleep(fight["u"])
    put_to_sleep(fight["v"])
    fight.run(make_noise(fight.world, 0, (0, 0)))
    assert (fight["u"].health.conditions, fight["v"].conscious) == (["prone"], False)


def test_a_lamp_shines_through_a_door_as_soon_as_it_is_opened():
    fight = stage("..+A.", light="dark", A=crow())
    fight.world.create(Light(5, 5), Position(0, 0))
    assert gloom_at(fight, 4) == [DARK]
    fight.begin_turn("A")
    fight.do("A", UseDoor(fight.world.all(Door)[0][0]))
    assert gloom_at(fight, 4) == [CLEAR]
