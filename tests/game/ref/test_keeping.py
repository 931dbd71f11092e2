"""Whatever the Ref does can be undone, redone, saved and written out."""

from random import Random
from typing import get_args

import pytest

from components import ref as r
from components.decisions import RollDice
from components.site import Door
from content.schema.basics import Gear, Names
from content.schema.dungeon import Feature
from game.preferences import Preferences
from game.ref.export import map_of, scenario_of
from game.ref.opening import new_sitting, resumed_sitting
from game.ref.table import Table
from game.scenario import load_scenario, write_scenario
from game.setup.schema import Scenario
from maps.layout import doors_of, exits_of, terrain_of
from maps.loading import load_map, shipped_maps, write_map
from maps.mapfile import DoorKind
from systems.delve.fixtures import feature_kinds, fixtures_on
from systems.ref.figures import figure_of
from systems.ref.roles import ROLES
from systems.ref.rolling import rollable_tables
from tests.game.ref.tables import settle, sitting_for


def random_ruling(dice, world):
    terrain = world.levels[0].terrain

    def square():
        return dice.randrange(terrain.width), dice.randrange(terrain.height)

    at, squares, edges = square(), (square(), square()), ((*square(), dice.choice("nw")),)
    someone = (dice.choice(world.creatures or list(world.handles.values())[-1:]).id,)
    ground = [
        r.RefPaint(squares, dice.choice("#.,~=o:")),
        r.RefRaise(squares, dice.randint(-2, 2)),
        r.RefWall(edges),
        r.RefErase(squares, edges),
        r.RefDoor(Door(dice.choice([None, "n", "w"]), dice.choice(get_args(DoorKind)), dice.random() < 0.5), at=at),
        r.RefLamp(2, 3, at=at),
        r.RefNote("Mind the <step>: it's #3", at=at),
        r.RefExit(at=at),
        r.RefAmbient(dice.choice(["bright", "dim", "dark"])),
        r.RefReframe(dice.randint(9, 14), dice.randint(5, 8), None),
        r.RefLoot(Gear("torch"), at=at),
        r.RefReveal(squares, dice.random() < 0.5),
        r.RefAdd(dice.choice(["undead_a", "undead_d", "wolf", "archer_4"]), dice.choice(["party", "foes"]), at=at),
        r.RefAdd("thief", "party", crow=True, at=at),
        r.RefFeature(Feature(at=at, kind=Names([dice.choice(list(feature_kinds(world.library)))])), at=at),
        r.RefRollTable(dice.choice(list(rollable_tables(world.library))), at=at),
        r.RefStartFight(),
        r.RefStartFight(),
        dice.choice([r.RefEndFight(), r.RefRest(), r.RefEndDungeonTurn(), r.RefChangeMap(load_map("doorway"))]),
    ]
    cast = [
        r.RefPut(dice.random() < 0.5, targets=someone, at=at),
        r.RefAwardXp(600, targets=someone),
        r.RefBacklash(targets=someone),
        *(r.RefSpring(entity, targets=someone) for entity in fixtures_on(world, 0)[-1:]),
        r.RefSet(dice.choice(get_args(r.Figure)), dice.randint(0, 11), targets=someone),
        r.RefMark(dice.choice(get_args(r.Mark)), dice.random() < 0.7, targets=someone),
        r.RefEnlist(side=dice.choice(["party", "foes"]), targets=someone),
        r.RefHurt(dice.randint(1, 15), targets=someone),
        r.RefSway(dice.random() < 0.5, targets=someone),
        r.RefCallTest("mind", "search", targets=someone),
        r.RefLoot(Gear("shield"), targets=someone),
        r.RefRole(dice.choice(["", *ROLES]), dice.choice([None, 3]), targets=someone),
        r.RefLoot(Gear("gem"), hoarded=True, targets=someone),
        r.RefGiveTurn(targets=someone),
        r.RefRemove(targets=someone),
    ]
    return dice.choice(ground + cast * bool(world.creatures))


def play_at_random(table, dice, steps):
    """Yields after each thing that the Ref does."""
    table.habits.typing, table.paused = dice.choice(["nobody", "party", "everyone"]), True
    for _ in range(steps):
        asked = table.asked
        if isinstance(asked, RollDice):
            table.answer(dice.choice([None, [dice.randint(1, asked.sides)] * asked.count]))
        elif not table.between_actions or (table.actor and dice.random() < 0.5):
            table.answer(table.session.suggestion())
        else:
            table.rule(random_ruling(dice, table.world))
        settle(table)
        yield


@pytest.mark.parametrize("seed", range(6))
def test_any_sequence_undone_gives_the_same_world_and_redone_the_same_result(seed):
    table = Table(sitting_for(seed=seed).session, Preferences())
    moments = {0: table.session.moment}
    for _ in play_at_random(table, Random(seed), 50):
        moments[len(table.history.past)] = table.session.moment
    assert len(moments) > 30
    for step in (table.undo, table.redo):
        for _ in range(len(moments) - 1):
            step()
            assert table.session.moment == moments[len(table.history.past)]


@pytest.mark.parametrize("seed", range(6))
def test_any_table_can_be_saved_and_written_as_a_map_and_a_scenario(seed, tmp_path):
    sitting = sitting_for(seed=seed)
    table = Table(sitting.session, Preferences(), sitting.habits)
    list(play_at_random(table, Random(100 + seed), 40))
    world = table.world
    sitting.save()
    resumed = resumed_sitting(sitting.file.path)
    assert (resumed.session.moment, resumed.habits) == (sitting.session.moment, sitting.habits)

    write_map(tmp_path / "map.yaml", map_of(world))
    reopened = load_map(tmp_path / "map.yaml")
    assert reopened == map_of(world)
    assert terrain_of(reopened) == world.levels[0].terrain

    def cast(world):
        return sorted(
            (
                each.allegiance.side,
                each.square,
                *(figure_of(each, f) for f in ("stamina", "ad", "wounds", "speed", "mind")),
            )
            for each in world.creatures
            if each.allegiance.side != "neutral"  # a scenario holds none
        )

    write_scenario(tmp_path / "fight.yaml", scenario_of(world, "Fight"))
    assert cast(new_sitting(load_scenario(tmp_path / "fight.yaml"), 0).session.world) == cast(world)


@pytest.mark.parametrize("name", shipped_maps())
def test_a_map_that_is_only_opened_is_saved_as_it_was(name):
    brought = load_map(name)
    written = map_of(new_sitting(Scenario(map=brought), 0).session.world)
    assert written.starts == brought.starts
    for before, after in zip(brought.all_levels, written.all_levels, strict=True):
        assert terrain_of(after) == terrain_of(before)
        assert {door.place: door.kind for door in doors_of(after)} == {
            door.place: door.kind for door in doors_of(before)
        }
        assert set(exits_of(after)) == set(exits_of(before))
        for key in ("name", "text", "light", "lights", "stairs", "notes", "rooms", "groups", "loot", "features"):
            assert getattr(after, key) == getattr(before, key)
