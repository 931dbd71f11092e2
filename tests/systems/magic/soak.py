"""AI fights between casters who have random books and spell traits, and a backlash each round.

python -m tests.systems.magic.soak 1000
"""

import random
import sys
from collections import Counter

from components.creature import FOES, PARTY
from components.events import AbilityUsed, Attacked
from components.game import LastFight
from content.loading import load_library
from content.schema.basics import Gear
from systems.ai.player import decide
from systems.combat.fight import make_sides_known, start_fight
from systems.creation.creatures import make_creature
from systems.creation.crows import make_crow
from systems.creation.deploying import deploy
from systems.creation.levels import raise_map
from systems.effects.context import Context
from systems.engine import advance, new_world, resolve
from systems.inventory.carrying import give_or_drop
from systems.inventory.items import make_item
from systems.magic.backlash import suffer_backlash
from tests.soak import MAPS, MOST_ACTIONS, check_invariants


def dealt_caster(world, side, luck):
    library = world.library
    caster, spells = make_crow(world, "beggar", side=side, kit=False), luck.sample(sorted(library.spells), 4)
    trees = {library.spells[id].discipline for id in spells}
    caster.body.traits = luck.sample(sorted(id for id, trait in library.traits.items() if trait.tree in trees), 8)
    caster.body.mind, caster.body.stamina, caster.health.stamina = 2, 20, 20
    for id in [*(f"{spell}_book" for spell in spells), "knife"]:
        give_or_drop(caster, make_item(world, Gear(id)), ("hands", "belt"))
    return caster


def deal(number):
    luck, world = random.Random(number), new_world(load_library(), number)
    map = MAPS[luck.choice(sorted(MAPS))]
    raise_map(world, map, luck.choice([None, None, "dim", "dark"]))
    deploy([dealt_caster(world, PARTY, luck) for _ in range(3)], map.starts.party)
    beasts = [make_creature(world, id) for id in luck.sample(sorted(world.library.creatures), 2)]
    deploy([dealt_caster(world, FOES, luck), *beasts], map.starts.foes)
    make_sides_known(world)
    start_fight(world, world.creatures)
    return world


def play(number):
    """Returns the world as the fight left it."""
    world, rounds = deal(number), 0
    for _ in range(MOST_ACTIONS):
        if (action := advance(world)) is None:
            return world
        resolve(world, action, decide)
        crows = [each for each in world.creatures if each.is_crow]
        if world.fight and crows and rounds < min(world.fight.round, 3):
            rounds += 1
            resolve(world, suffer_backlash(Context(crows[number % len(crows)])), decide)
        check_invariants(world)
    raise AssertionError("the fight does not end")


def tally(numbers):
    outcomes, used = Counter(), Counter()
    for number in numbers:
        try:
            world = play(number)
        except Exception as error:
            outcomes["crashed"] += 1
            print(f"fight {number}: {error!r}", flush=True)
            continue
        outcomes[world.single(LastFight).outcome] += 1
        used.update(each.name for each in world.events if isinstance(each, AbilityUsed))
        used.update(each.attack for each in world.events if isinstance(each, Attacked))
    return outcomes, used


if __name__ == "__main__":
    print(*map(dict, tally(range(*map(int, sys.argv[1:])))), sep="\n")
