"""Packs: making them, and moving them about their errands outside the rounds of a fight."""

from collections.abc import Iterable, Sequence

from components.base import NOBODY, Entity, Resolution
from components.creature import FOES, NEUTRAL
from components.delve import Delve, Errand, Fixture, Pack
from components.site import Position
from content.schema.dungeon import Conduct
from maps.grid import Square
from systems.awareness import alert, reveal
from systems.combat.fight import join_fight
from systems.conditions import put_to_sleep
from systems.creation.creatures import make_creature
from systems.creation.deploying import Posting, deploy_all
from systems.creation.naming import number_on_its_side
from systems.creature import Creature
from systems.delve.fixtures import squares_under, unfit
from systems.inventory.carrying import destroy
from systems.movement.perching import perch
from systems.movement.routes import passable_board
from systems.movement.walking import walk
from systems.space import distance, distance_to, taken_squares
from systems.world import World

STAYS_FOR: dict[Errand, int] = {
    "noise": 5,
    "hate": 8,
    "like": 20,
    "dread": 20,
    "siege": 10,
    "follow": 2,
}  # minutes, once it is there
DISTRACTIONS: tuple[Errand, ...] = ("noise", "like", "hate", "dread")
# How near the party can come before each kind of pack notices it, or must be sneaked past.
NOTICE = {"asleep": 4, "busy": 3, "distracted": 1, "lurking": 3, "unaware": 10}


def group_of(pack: Entity) -> str:
    return f"pack {pack}"


def enrol(world: World, pack: Pack, creatures: Iterable[Creature]) -> Entity:
    """Makes a new pack of creatures that are on the map already."""
    entity = world.create(pack)
    for creature in creatures:
        pack.members.append(creature.id)
        creature.allegiance.group = group_of(entity)
    return entity


def make_pack(world: World, cards: Iterable[tuple[str, str]], level: int, home: Square, side: str = FOES) -> Pack:
    """From each creature's id and its name, if it has one. They are off the map until `set_down`."""
    pack = Pack([], level, home)
    group = group_of(world.create(pack))
    pack.members = [make_creature(world, id, side, group, name).id for id, name in cards]
    return pack


def set_down(world: World, pack: Pack, conduct: Conduct) -> None:
    pack.conduct = conduct
    set_down_all(world, [pack])


def set_down_all(world: World, packs: Sequence[Pack]) -> None:
    """Each at its home, behaving as its `conduct` says."""
    loose = [pack for pack in packs if pack.conduct != "contained"]
    deploy_all(world, [Posting(survivors(world, pack), [pack.home], pack.level) for pack in loose])
    for pack in packs:
        world.pause()
        _take_up(survivors(world, pack), pack.conduct)


def survivors(world: World, pack: Pack) -> list[Creature]:
    return [each for id in pack.members if not (each := world.handles[id]).health.dead]


def _take_up(creatures: list[Creature], conduct: Conduct) -> None:
    for creature in creatures:
        creature.awareness.state = "alert" if conduct in ("alert", "lurking") else "unaware"
        creature.awareness.hidden = conduct == "lurking"
        if conduct in ("unaware", "lurking"):
            perch(creature)
        if conduct == "asleep":
            put_to_sleep(creature)


def living(world: World, pack: Pack) -> list[Creature]:
    """Those of it that are on the map and in play."""
    return [
        each
        for id in pack.members
        if not ((each := world.handles[id]).health.dead or each.allegiance.gone or each.position.level < 0)
    ]


def mood_of(pack: Pack, creatures: list[Creature]) -> str:
    if pack.conduct == "lurking" and all(each.awareness.hidden for each in creatures):
        return "lurking"
    if any(each.conscious and each.awareness.state == "alert" for each in creatures):
        return "alert"
    if not any(each.conscious for each in creatures):
        return "asleep"
    return "distracted" if pack.errand in DISTRACTIONS else "busy" if pack.conduct == "busy" else "unaware"


def is_in_range(pack: Pack, intruder: Creature) -> bool:
    """Whether it is near enough to a pack, and in its sight, to have to sneak."""
    creatures = living(intruder.world, pack)
    reach = NOTICE.get(mood_of(pack, creatures), 0)
    return any(distance(each, intruder) <= reach and each.mask & intruder.view() for each in creatures)


def packs_on(world: World, level: int) -> list[Pack]:
    return [pack for _, pack in world.all(Pack) if pack.level == level]


def packs_under(world: World, feature: Entity) -> list[Pack]:
    """Those whose home is on its squares."""
    squares = squares_under(world, feature)
    return [pack for pack in packs_on(world, world.get(feature, Fixture).level) if pack.home in squares]


def pack_of(creature: Creature) -> Pack | None:
    kind, _, entity = creature.allegiance.group.partition(" ")
    return creature.world.find(int(entity), Pack) if kind == "pack" else None


def is_fighting(world: World, pack: Pack) -> bool:
    return world.fight is not None and any(each in world.fight.members for each in pack.members)


def take_side(world: World, pack: Pack, side: str) -> None:
    for id in pack.members:
        world.handles[id].allegiance.side = side
    world.regroup()


def recruit(owner: Creature, pack: Pack) -> None:
    """A human joins as a companion, and anything else as a pet."""
    world, delve = owner.world, owner.world.single(Delve)
    for creature in living(world, pack):
        ties = creature.allegiance
        ties.side, ties.group, ties.tactics = owner.allegiance.side, owner.allegiance.group, owner.allegiance.tactics
        if creature.body.type != "human":
            ties.owner, ties.played = owner.id, owner.allegiance.played
        number_on_its_side(creature)
        pack.members.remove(creature.id)
        unfit(world, creature.id)
        if delve:
            delve.party.append(creature.id)
        join_fight(creature)
    world.regroup()


def defect(creature: Creature) -> None:
    """One of the party becomes a hostile pack of its own, at home where it stands."""
    world, ties = creature.world, creature.allegiance
    enrol(world, Pack([], creature.position.level, creature.square, conduct="alert"), [creature])
    ties.side, ties.tactics = FOES, "instinct"
    ties.owner, ties.played, creature.awareness.hidden = NOBODY, False, False
    if delve := world.single(Delve):
        delve.party = [each for each in delve.party if each != creature.id]
    world.regroup()
    alert(creature)


def rouse(world: World, pack: Pack) -> None:
    """It drops whatever it was doing, and is on its guard."""
    pack.conduct, pack.passed, pack.truce, pack.skirted = "alert", "", 0, False
    if pack.errand in DISTRACTIONS:
        pack.errand, pack.goal = "", None
    for creature in living(world, pack):
        alert(creature)


def anger(world: World, pack: Pack) -> None:
    if any(each.allegiance.side == NEUTRAL for each in living(world, pack)):
        take_side(world, pack, FOES)
    rouse(world, pack)


def send_on(world: World, pack: Pack, errand: Errand, goal: Square, bait: Entity = NOBODY) -> None:
    """A distraction takes up all of its attention."""
    pack.errand, pack.goal, pack.bait, pack.until = errand, goal, bait, 0
    if errand in DISTRACTIONS:
        pack.conduct = "unaware"
        for creature in living(world, pack):
            reveal(creature)
            if creature.conscious:
                creature.awareness.state = "unaware"


def _next_square(mover: Creature, goal: Square) -> Square | None:
    """One step nearer, through any doors that it can pass."""
    board = passable_board(mover)
    span, here = max(mover.span - (not mover.turn.squeezing), 1), board.mask(*mover.square)
    contours = board.contours((goal,), span, True)
    nearer = next((contours[d - 1] for d in range(1, len(contours)) if contours[d] & here), 0)
    taken = board.anchors_touching(taken_squares(mover, sharing=False), span)
    open_squares = board.flood(*mover.square, 1, span, cliffs=True)[-1] & nearer & ~taken
    return min(board.squares(open_squares), key=lambda at: abs(at[0] - goal[0]) + abs(at[1] - goal[1]), default=None)


def prowl(world: World, pack: Pack) -> Resolution[bool]:
    """One step of its errand. False if nobody moved, when the errand's own business begins."""
    goal, moved = pack.goal, 0
    if goal is None:
        return False
    movers = sorted((each for each in living(world, pack) if each.conscious), key=lambda each: distance_to(each, goal))
    for mover in movers:
        if "prone" in mover.health.conditions:
            mover.health.conditions.remove("prone")
        if mover.conscious and not mover.ties.holder and mover.square != goal and (to := _next_square(mover, goal)):
            moved += yield from walk(mover, [to], paying=False, provoking=False)
    if not moved:
        pack.goal, pack.until = None, world.clock.minute + STAYS_FOR.get(pack.errand, 0)
        if pack.errand == "home":
            pack.errand = ""
    return bool(moved)


def tire(world: World, pack: Pack) -> None:
    """When it has had enough of an errand, it finishes off any bait and goes home."""
    if pack.errand and pack.goal is None and world.clock.minute >= pack.until:
        if pack.errand in DISTRACTIONS and pack.bait in world.items and is_at_its_bait(world, pack):
            destroy(world, pack.bait)
        send_on(world, pack, "home", pack.home)


def is_at_its_bait(world: World, pack: Pack) -> bool:
    at = world.find(pack.bait, Position)
    return at is not None and any(distance_to(each, (at.x, at.y)) <= 1 for each in living(world, pack))
