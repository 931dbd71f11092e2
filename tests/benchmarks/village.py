"""How long the AI takes over a stay in the village, early and late in a campaign."""

from components.village import Visit
from systems.ai.player import decide
from systems.company import crows_of, stow
from systems.delve.treasure import roll_find
from systems.engine import advance, resolve
from systems.snapshot import snapshot
from tests.benchmarks.yardstick import timed
from tests.villages import village

STAYS, BATCH = 40, 10


def outings(town, count):
    """Each is a stay, then three days away that bring two major finds."""
    world = town.world
    for _ in range(count):
        while world.single(Visit):
            resolve(world, advance(world), decide)
        for _ in range(2):
            stow(crows_of(world)[0], roll_find(world, "major"))
        town.pass_days(3)
        town.come_home()
        world.events.clear()


def main():
    town = village(A="soldier", B="thief", C="archer", D="alchemist")
    print("| Stays | Yardsticks a stay | Snapshot, kB |\n|---|---|---|")
    for first in range(0, STAYS, BATCH):
        _, cost = timed(lambda: outings(town, BATCH))
        print(f"| {first + 1} to {first + BATCH} | {cost / BATCH:.3f} | {len(snapshot(town.world)) // 1000} |")


if __name__ == "__main__":
    main()
