"""Generated dungeons are in the proportions of the published ones, for four crows."""

from collections import Counter
from functools import cache
from statistics import mean

import pytest

from components.delve import Fixture, Pack
from components.site import Door
from content.loading import load_library
from content.vocabulary.core_steps import Lasting
from game.delving import start_delve
from game.setup.schema import Entry
from maps.generator.dungeons import USUAL_ROOMS, generate
from systems.ai.player import decide
from systems.combat.fight import start_fight
from systems.delve.encounters import encounter_number
from systems.delve.party import members, room_at
from systems.delve.riches import riches
from systems.delve.sites import raise_site
from systems.effects.context import Context
from systems.engine import new_world, resolve
from systems.inventory.items import card_of, worth_of
from systems.lasting import begin

SEEDS = 60


@cache
def measured(seed):
    world = new_world(load_library(), seed)
    site = raise_site(world, generate(world.library, seed), crows=4)
    powers = [[world.handles[each].body.power for each in pack.members] for _, pack in world.all(Pack)]
    states = Counter(state for _, fixture in world.all(Fixture) for state in fixture.state)
    by_room, by_card = Counter(), Counter()
    for item, level, at in riches(world):
        by_room[room_at(site, level, at).name] += worth_of(world, item)
        by_card[card_of(world, item).id] += worth_of(world, item)
    return {
        "occupied": len(powers) / USUAL_ROOMS,
        "power": (sum(map(sum, powers)) - max(map(max, powers))) / USUAL_ROOMS,
        "traps": states["armed"] / USUAL_ROOMS,
        "locks": (states["locked"] + sum(door.locked for _, door in world.all(Door))) / USUAL_ROOMS,
        "gc": by_room.total() / USUAL_ROOMS,
        "in coin": by_card["coins"] / by_room.total(),
        "in the richest room": max(by_room.values()) / by_room.total(),
    }


@pytest.mark.parametrize(
    ("figure", "least", "most"),
    [
        ("occupied", 0.45, 0.65),
        ("power", 4, 5),
        ("traps", 0.2, 0.4),
        ("locks", 0.4, 0.6),
        ("gc", 380, 735),
        ("in coin", 0.17, 0.26),
        ("in the richest room", 0.35, 0.55),
    ],
)
def test_the_mean_room(figure, least, most):
    assert least <= mean(measured(seed)[figure] for seed in range(SEEDS)) <= most


def four_in(theme):
    """A site too small to be crowded."""
    return start_delve(load_library(), 1, [Entry(crow="soldier", kit=False)] * 4, theme=theme, rooms=3)


def test_bloodstains_lower_the_encounter_number():
    world, numbers = four_in("blood"), []
    for crow in members(world):
        numbers.append(encounter_number(world))
        resolve(world, begin(crow, Lasting("Bloodstained"), Context(crow)), decide)
    assert numbers == [9, 8, 7, 7]


def test_a_fight_among_the_undead_lowers_the_encounter_number():
    world = four_in("undead")
    before = encounter_number(world)
    start_fight(world, members(world))
    assert (before, encounter_number(world)) == (9, 8)
