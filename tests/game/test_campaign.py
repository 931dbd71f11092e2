import pytest

from components.delve import Site
from components.items import Corpse
from components.travel import Place
from components.travel_commands import EnterPlace
from content.loading import load_library
from game.campaign import found_campaign, play_until, summary_of
from game.session import Session
from game.setup.schema import Entry
from maps.hexes import hexes_between
from systems.calendar import today
from systems.company import crows_of
from systems.death import die
from systems.delve.descending import relocate
from systems.delve.party import members, room_key
from systems.delve.visit import end_delve
from systems.engine import resolve, restored_world
from systems.phases import phase_of
from systems.snapshot import snapshot
from systems.travel.party import journey_of
from systems.travel.region import HOME
from systems.travel.sites import come_out
from systems.village.treasury import unaccounted_coins
from tests.command_line import crows, crows_json, refusal

PARTY = [Entry(crow=id) for id in ("soldier", "archer", "knight")]


def campaign(seed=1, party=PARTY):
    return found_campaign(load_library(), seed, party)


def play_to(world, phase):
    play_until(world, lambda _: phase_of(world) == phase)
    return world


def test_the_first_dungeon_is_known_and_a_day_away_and_worse_ones_are_farther():
    dungeons = [place for _, place in campaign().all(Place) if place.kind == "dungeon"]
    assert [(hexes_between(HOME, each.at), each.danger) for each in dungeons if each.known] == [(2, 1)]
    assert all(hexes_between(HOME, each.at) <= 2 + each.danger for each in dungeons)


@pytest.mark.parametrize("seed", [1, 2])
def test_the_ai_plays_a_month_and_the_coins_balance(seed):
    world = campaign(seed, PARTY[:seed])
    play_until(world, lambda _: today(world) >= 30 and phase_of(world) == "village")
    assert summary_of(world).delves >= 2
    assert unaccounted_coins(world) == 0


def test_a_game_restored_at_each_change_of_phase_goes_as_an_unbroken_one():
    unbroken, broken = campaign(), campaign()
    play_until(unbroken, lambda world: today(world) >= 8)
    while today(broken) < 8:
        play_until(broken, lambda world, was=phase_of(broken): today(world) >= 8 or phase_of(world) != was)  # noqa: B008
        broken = restored_world(broken.library, snapshot(broken))
    assert snapshot(broken) == snapshot(unbroken)


def test_a_dungeon_keeps_its_map_and_its_dead():
    world = play_to(campaign(), "explore")
    play_until(world, lambda _: len(world.single(Site).entered) > 1 and phase_of(world) == "explore")
    entity, rooms, fallen = journey_of(world).inside, list(world.single(Site).entered), crows_of(world)
    for crow in fallen:
        resolve(world, die(crow, None, "a test", frozenset()), lambda *_: 0)
    play_to(world, "village")
    place = world.get(entity, Place)
    assert (sorted(place.bodies), world.single(Site)) == (sorted(crow.body.name for crow in fallen), None)
    play_to(world, "travel")
    journey_of(world).at = journey_of(world).believed = place.at
    Session(world).answer(EnterPlace(entity))
    assert world.single(Site).entered[: len(rooms)] == rooms
    assert {corpse.of for _, corpse in world.all(Corpse)} >= {crow.id for crow in fallen}


def test_auto_makes_a_save_and_goes_on_from_it(tmp_path):
    first = crows_json(f"play {tmp_path}/a.json --auto --days 3 --seed 5")
    assert {"day", "delves", "deaths", "prosperity", "institutions", "crows"} <= first.keys()
    assert (first["day"], first["institutions"]["barracks"]) == (4, 1)
    later = crows_json(f"play {tmp_path}/a.json --auto --days 3")
    assert later == crows_json("play --auto --days 6 --seed 5")


def test_auto_prints_a_summary():
    assert "day 1: Prosperity 0" in crows("play --auto --days 0 --party soldier").out


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("play --days 3", "--auto"),
        ("play --auto --party '2 sword_warrior_4'", "crows alone"),
        ("play --auto --party '7 soldier'", "at most 6"),
    ],
)
def test_bad_options_are_refused(line, cause):
    assert cause in refusal(line)


def test_a_file_that_is_no_campaign_is_left_alone(tmp_path):
    (path := tmp_path / "notes.json").write_text("{}")
    assert "not a save" in refusal(f"play {path} --auto")
    assert path.read_text() == "{}"


@pytest.mark.parametrize(("unseen", "spent"), [(0, True), (1, False)])
def test_a_dungeon_of_two_levels_is_picked_clean_when_every_room_has_been_entered(unseen, spent):
    world = play_to(campaign(), "travel")
    entity, place = next(each for each in world.all(Place) if each[1].kind == "dungeon" and not each[1].map)
    journey_of(world).at = journey_of(world).believed = place.at
    place.known = True
    Session(world).answer(EnterPlace(entity))
    site = world.single(Site)
    rooms = [room_key(level, room) for level, each in enumerate(site.rooms) for room in each]
    site.entered = rooms[unseen:]
    relocate(members(world), 1, site.stairs[0].to)
    resolve(world, end_delve(world), lambda *_: 0)
    come_out(world, journey_of(world))
    assert place.spent is spent
