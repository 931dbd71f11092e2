"""A pack that has lost the party behind a fastened door tries for a while to break it in."""

from components.base import Entity, Resolution
from components.delve import Delve, Fixture, Pack
from components.rolls import Modifier
from components.site import Door
from maps.grid import apart
from systems.clock import time_passed
from systems.creature import Creature
from systems.delve.fixtures import mask_under, send, states_of
from systems.delve.packs import STAYS_FOR, living, send_on
from systems.delve.party import halt
from systems.doors import is_beside, squares_of
from systems.inventory.items import bonus_of, name_of
from systems.power_roll import attempt, trial
from systems.space import distance_to
from systems.world import World

FASTENED = frozenset({"wedged", "chained"})


def besiege(world: World, pack: Pack, quarry: Creature) -> None:
    """It goes to the fastened door nearest its quarry, if there is no way round and the door is on its ground."""
    board = world.board(pack.level, doors_opened=True)
    ground = board.region(living(world, pack)[0].mask)
    if quarry.position.level != pack.level or ground & quarry.mask:
        return
    posts = [
        (distance_to(quarry, at), entity, at)
        for entity, _ in world.all(Door)
        if (fixture := world.find(entity, Fixture)) and fixture.level == pack.level and FASTENED & {*fixture.state}
        for at in board.squares(mask_under(world, entity, 1) & ground)
        if pack.leash is None or apart(at, pack.home) <= pack.leash
    ]
    if posts:
        _, door, post = min(posts)
        send_on(world, pack, "siege", post, door)
        pack.blows = 0


@time_passed.connect_with(Delve)
def _go_on_battering(world: World) -> Resolution[None]:
    for _, pack in world.all(Pack):
        if pack.errand == "siege" and pack.goal is None and not world.fight:
            yield from _batter(world, pack, pack.bait)


def _batter(world: World, pack: Pack, door: Entity) -> Resolution[None]:
    """The strongest at the door makes a test each minute, and strains it once for each tier above the first."""
    there = [each for each in living(world, pack) if each.conscious and is_beside(each, door)]
    if not there:
        return
    strongest = max(there, key=lambda each: each.loadout.strength)
    locks = [
        Modifier(name_of(world, item), bonus)
        for item in world.get(door, Fixture).contents
        if (bonus := bonus_of(world, item)) < 0  # a better lock; a chain's figure is its length
    ]
    minutes = STAYS_FOR["siege"] - max(pack.until - world.clock.minute, 0)
    while pack.blows < minutes and FASTENED & states_of(world, door):
        pack.blows += 1
        for _ in range((yield from attempt(trial(strongest, "batter_door", "strength", modifiers=locks))).tier - 1):
            yield from send(strongest, door, "strained", personal=False)
            halt(world, "event")
    if not FASTENED & states_of(world, door):
        pack.truce = 0
        send_on(world, pack, "hunt", max(squares_of(world, door), key=lambda at: distance_to(strongest, at)))
