"""Rulings on play: fights, turns, tests, the clock, and what the party knows."""

from components import ref as r
from components.base import NOBODY, Resolution
from components.creature import NEUTRAL, PARTY
from content.schema.effects import Effect
from content.vocabulary.core_steps import End, Lasting
from systems.budget import shortfall, spend
from systems.clock import end_dungeon_turn
from systems.combat.fight import end_fight, join_fight, start_fight
from systems.creature import Creature
from systems.damage import deal_damage
from systems.effects.context import Context
from systems.lasting import begin, lasting_named
from systems.map_memory import explored, remember
from systems.perception import memory_of
from systems.power_roll import attempt, trial
from systems.ref.table import party_of, ruling, table_of, targets_of
from systems.space import distance
from systems.world import World

ENDLESS = 10_000  # rounds: at a table, a fight is over when the Ref says so
AT_HAND = 12  # steps from the party within which a group is drawn into a fight
EDGE, BANE = "The Ref's edge", "The Ref's bane"


def encounter(world: World) -> list[Creature]:
    """The party and the groups at hand or in its view; failing those, the nearest. With no foes, nobody."""
    party = party_of(world)
    foes = [foe for foe in world.creatures if any(foe in member.foes for member in party)]
    if not foes:
        return []
    near = 0
    for member in (member for member in party if member.foes):
        near |= member.board.flood(*member.square, AT_HAND, cliffs=True)[-1] | member.view()
    nearest = min(foes, key=lambda foe: min(distance(foe, member) for member in foe.foes))
    groups = {foe.allegiance.group for foe in foes if foe.mask & near} or {nearest.allegiance.group}
    return party + [foe for foe in foes if foe.allegiance.group in groups]


def open_hostilities(world: World, max_rounds: int) -> None:
    """Those who are alert know where the other side stands, but for any who hide."""
    members = encounter(world)
    for member in members:
        if member.awareness.state == "alert":
            known = {foe.id: foe.square for foe in member.foes if foe in members and not foe.awareness.hidden}
            memory_of(world, member.allegiance.group).last_seen.update(known)
    start_fight(world, members, max_rounds)


def _no_fight_to_start(world: World, command: r.RefStartFight) -> str | None:
    return "in_a_fight" if world.fight else None if encounter(world) else "needs_two_sides"


@ruling(r.RefStartFight, unless=_no_fight_to_start)
def start(world: World, command: r.RefStartFight) -> None:
    table_of(world).remembering = True
    open_hostilities(world, ENDLESS)


@ruling(r.RefEndFight, unless=lambda world, command: None if world.fight else "no_fight")
def stop(world: World, command: r.RefEndFight) -> Resolution[None]:
    sides = {each.allegiance.side for each in world.creatures} - {NEUTRAL}
    return end_fight(world, "win" if sides == {PARTY} else "stalled")


def _cannot_take_a_turn(world: World, command: r.RefGiveTurn) -> str | None:
    return "no_fight" if not world.fight else "its_turn_already" if world.fight.active in command.targets else None


@ruling(r.RefGiveTurn, unless=_cannot_take_a_turn)
def give_turn(world: World, command: r.RefGiveTurn) -> None:
    """Whoever was acting goes on afterwards. One who has had its turn gets another."""
    fight, (creature,) = world.fight, targets_of(world, command)
    assert fight is not None
    join_fight(creature)
    creature.turn.begun = creature.turn.begun and creature.id in fight.waiting
    fight.waiting = [creature.id, fight.active, *(each for each in fight.waiting if each != creature.id)]
    fight.active = NOBODY


@ruling(r.RefHurt)
def hurt(world: World, command: r.RefHurt) -> Resolution[None]:
    attacker = world.handles.get(command.by)
    if attacker and not shortfall(attacker, "action"):
        spend(attacker, "action")
    tags = frozenset({"piercing"} if command.piercing else ())
    for victim in targets_of(world, command):
        yield from deal_damage(victim, command.amount, attacker, "a blow" if attacker else "the Ref", tags)


@ruling(r.RefSway)
def sway(world: World, command: r.RefSway) -> Resolution[None]:
    """A second of the same kind makes it double."""
    for creature in targets_of(world, command):
        name = EDGE if command.edge else BANE
        count = 2 if lasting_named(creature, name) else 1
        modifier = Effect("test", edge=count) if command.edge else Effect("test", bane=count)
        effects = modifier, Effect("tested", do=(End(end=name, to="self"),))
        yield from begin(creature, Lasting(name, harmful=not command.edge, effects=effects), Context(creature))


@ruling(r.RefCallTest)
def call_test(world: World, command: r.RefCallTest) -> Resolution[None]:
    expertises = (command.expertise,) if command.expertise else ()
    for creature in targets_of(world, command):
        yield from attempt(trial(creature, command.expertise or command.stat, command.stat, expertises))


@ruling(r.RefEndDungeonTurn)
def call_time(world: World, command: r.RefEndDungeonTurn) -> Resolution[None]:
    return end_dungeon_turn(world)


@ruling(r.RefReveal)
def reveal_ground(world: World, command: r.RefReveal) -> None:
    board, maps = world.board(command.level), memory_of(world, PARTY).explored
    squares, known = board.mask_of(command.squares), explored(world, PARTY, command.level)
    if maps is not None:
        maps.pop(command.level, None)
    wanted = known | squares | board.faces(squares & board.floor) if command.on else known & ~squares
    remember(world, PARTY, command.level, wanted)


@ruling(r.RefRemember)
def set_remembering(world: World, command: r.RefRemember) -> None:
    table_of(world).remembering = command.on
