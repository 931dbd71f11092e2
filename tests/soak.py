"""The soak: AI fights dealt at random from every card, with the rules' invariants checked after each action.

Each is also played in a batch, which must come to the same as playing it alone.

python -m tests.soak 50000
"""

import gc
import random
import sys
from collections import Counter

from components.creature import FOES, PARTY
from components.events import Stepped
from components.game import Dice, LastFight
from components.items import AREAS
from components.site import Position
from content.loading import load_library
from content.schema.basics import Gear
from game.cli import OBJECTS_BETWEEN_COLLECTIONS
from game.lab.fights import ring_for, start_from
from maps.loading import load_map
from systems.ai.player import decide
from systems.combat.fight import make_sides_known, start_fight
from systems.creation.creatures import make_creature
from systems.creation.crows import make_crow, make_pets
from systems.creation.deploying import deploy
from systems.creation.levels import raise_map
from systems.engine import advance, new_world, play_out, resolve, restored_world
from systems.inventory.carrying import refresh
from systems.inventory.items import make_item
from systems.inventory.packing import light_the_way, pack
from systems.inventory.slots import carried, stacks
from systems.snapshot import snapshot
from systems.space import taken_squares
from systems.world import TABLE

MAPS = {id: load_map(id) for id in ("arena", "corridor", "doorway", "crypt", "ledges")}
MOST_ACTIONS = 3_000
FITTED_TO = {
    "suit": ["light_armor", "heavy_armor"],
    "shield": ["shield"],
    "bow": ["longbow"],
    "melee": ["axe", "knife"],
}


def dealt_crow(world, side, luck, number):
    """Card `number` of each deck is always dealt, so that a short run meets them all."""
    library = world.library
    backgrounds, traits, items, enchantments = (
        sorted(deck) for deck in (library.backgrounds, library.traits, library.items_and_books, library.enchantments)
    )
    crow = make_crow(world, backgrounds[number % len(backgrounds)], side=side)
    crow.body.traits = sorted({*crow.body.traits, *(traits[(3 * number + n) % len(traits)] for n in range(3))})
    crow.body.traits += [each for each in luck.sample(traits, 5) if each not in crow.body.traits]
    crow.body.stamina = crow.health.stamina = luck.randint(5, 25)
    refresh(crow)
    enchantment = library.enchantments[enchantments[number % len(enchantments)]]
    gear = [Gear(luck.choice(FITTED_TO[luck.choice(enchantment.fits)]), enchantments=(enchantment.id,))]
    gear += [Gear(id) for id in (items[number % len(items)], luck.choice(items)) if library.item(id).listed]
    deploy([crow], [(0, 0)])
    pack(crow, [make_item(world, each) for each in gear])
    return crow


def deal(number):
    luck, world = random.Random(number), new_world(load_library(), number)
    map = MAPS[luck.choice(sorted(MAPS))]
    raise_map(world, map, luck.choice([None, None, "dim", "dark"]))
    creatures = sorted(world.library.creatures)
    crows = [dealt_crow(world, PARTY, luck, 2 * number + n) for n in range(2)]
    party = [*crows, *make_pets(crows[0]), make_creature(world, luck.choice(creatures), PARTY)]
    foes = [make_creature(world, id) for id in (creatures[number % len(creatures)], *luck.sample(creatures, 2))]
    foes += [dealt_crow(world, FOES, luck, luck.randrange(10_000))] if luck.random() < 0.2 else []
    for side, starts in ((party, map.starts.party), (foes, map.starts.foes)):
        deploy(side, starts)
        light_the_way(side if world.levels[0].light == "dark" else [])
    make_sides_known(world)
    start_fight(world, world.creatures)
    return world


def check_invariants(world):
    for creature in world.creatures:
        health, turn, board = creature.health, creature.turn, creature.board
        assert 0 <= health.stamina <= creature.loadout.stamina, creature
        assert len(health.wounds) < max(len(creature.inventory.pack), 1), creature
        assert creature.conscious != ("unconscious" in health.conditions), creature
        assert len(set(health.conditions)) == len(health.conditions), creature
        assert min(turn.actions, turn.maneuvers, turn.crit_actions, turn.reactions, turn.movement) >= 0, creature
        assert turn.commands < 10, f"{creature} dithers"
        assert all(armor.lost >= 0 for _, armor in creature.armor), creature
        assert all(0 <= n <= creature.training.expertises.get(e, n) for e, n in creature.training.spent.items()), (
            creature
        )
        assert board.floor & creature.mask == creature.mask, f"{creature} is in a wall"
        assert creature.position.z >= board.elevation(*creature.square, creature.span), f"{creature} is underground"
        assert not creature.mask & taken_squares(creature), f"{creature} shares a square"
        assert all(world.handles[victim].ties.holder == creature.id for victim in creature.ties.held), creature
        assert all(len(stack) <= 1 for stack in creature.inventory.hands), creature
        for item in carried(creature):
            assert world.items[item].holder == creature.id and not world.find(item, Position), creature
            assert sum(any(item in stack for stack in stacks(creature, area)) for area in AREAS) <= 1, creature


def but_for_steps(events):
    return [event for event in events if not isinstance(event, Stepped)]


def squares_of(world):
    return [creature.square for creature in world.handles.values()]


def check_batch(start, seeds, player=decide):
    """The other world is fresh each time, and all its commands are vetted."""
    ring = ring_for(start)
    position = snapshot(ring.set(0))
    for seed in seeds:
        fresh = restored_world(ring.world.library, position)
        fresh.add(TABLE, Dice(seed))
        play_out(fresh, player)
        ring.fight(seed)
        assert but_for_steps(ring.world.events) == but_for_steps(fresh.events), seed
        assert squares_of(ring.world) == squares_of(fresh), seed


def soak(number):
    """Plays one fight, and returns how it ended."""
    world = deal(number)
    for _ in range(MOST_ACTIONS):
        if (action := advance(world)) is None:
            return world.single(LastFight).outcome
        resolve(world, action, decide)
        check_invariants(world)
    raise AssertionError("the fight does not end")


def tally(numbers):
    outcomes = Counter()
    for number in numbers:
        try:
            check_batch(start_from(deal(number)), (1, 2))
            outcomes[soak(number)] += 1
        except Exception as error:
            outcomes["crashed"] += 1
            print(f"fight {number}: {error!r}", flush=True)
    return outcomes


if __name__ == "__main__":
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    print(dict(tally(range(*map(int, sys.argv[1:])))))
