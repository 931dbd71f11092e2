"""Rulings on play: fights, turns, tests, the clock, and what the party knows."""

from components import ref as r
from components.base import NOBODY, Resolution
from components.creature import NEUTRAL, PARTY
from components.rest import Rest
from components.site import NOWHERE
from content.schema.effects import Effect
from content.vocabulary.core_steps import End, Lasting
from systems.advancement.experience import gain_xp
from systems.budget import shortfall, spend
from systems.clock import AT_ONCE, end_dungeon_turn
from systems.combat.fight import end_fight, join_fight, start_fight
from systems.creation.bodies import place
from systems.creature import Creature
from systems.damage import deal_damage
from systems.delve.fixtures import send
from systems.delve.party import party_of, room_at, site_of
from systems.dice import throw
from systems.doors import open_the_way
from systems.effects.context import Context
from systems.holds import break_stretched_holds
from systems.lasting import begin, lasting_named
from systems.map_memory import explored, remember
from systems.perception import memory_of
from systems.phases import phase_of
from systems.power_roll import attempt, trial
from systems.ref.huddles import groups_among, keep_apart
from systems.ref.keying import describe_the_room, trap_underfoot
from systems.ref.roles import pass_the_wardens
from systems.ref.table import ruling, square_of, table_of, take_in_the_view, targets_of
from systems.rest.resting import start_rest
from systems.space import least_gap, nearest_free
from systems.world import World

ENDLESS = 10_000  # rounds: at a table, a fight is over when the Ref says so
AT_HAND = 12  # steps from the party within which a group is drawn into a fight
EDGE, BANE = "The Ref's edge", "The Ref's bane"


def _foes_of_the_party(world: World) -> list[Creature]:
    foes = {foe for member in party_of(world) for foe in member.foes}
    return [each for each in world.creatures if each in foes]


def encounter(world: World) -> list[Creature]:
    """The party and the groups at hand or in its view; failing those, the nearest. With no foes, nobody."""
    if not (foes := _foes_of_the_party(world)):
        return []
    party, near = party_of(world), 0
    for member in (member for member in party if member.foes):
        near |= member.board.flood(*member.square, AT_HAND, cliffs=True)[-1] | member.view()
    met = [foe for foe in foes if foe.mask & near]
    met = met or [min(foes, key=lambda foe: least_gap(foe, foe.foes))]
    drawn_in = {foe for group in groups_among(foes) if any(each in met for each in group) for foe in group}
    return party + [foe for foe in foes if foe in drawn_in]


def open_hostilities(world: World, max_rounds: int) -> None:
    """Those who are alert know where the other side stands, but for any who hide."""
    members = encounter(world)
    keep_apart(members, [foe for foe in _foes_of_the_party(world) if foe not in members])
    for member in members:
        if member.awareness.state == "alert":
            known = {foe.id: foe.square for foe in member.foes if foe in members and not foe.awareness.hidden}
            memory_of(world, member.allegiance.group).last_seen.update(known)
    start_fight(world, members, max_rounds)


def _no_fight_to_start(world: World, command: r.RefStartFight) -> str | None:
    return "in_a_fight" if world.fight else None if _foes_of_the_party(world) else "needs_two_sides"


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
        text = f"{'Two' if count > 1 else 'One'} on its next test."
        yield from begin(creature, Lasting(name, text, harmful=not command.edge, effects=effects), Context(creature))


@ruling(r.RefCallTest)
def call_test(world: World, command: r.RefCallTest) -> Resolution[None]:
    expertises = (command.expertise,) if command.expertise else ()
    for creature in targets_of(world, command):
        yield from attempt(trial(creature, command.expertise or command.stat, command.stat, expertises))


@ruling(r.RefPut)
def put(world: World, command: r.RefPut) -> Resolution[None]:
    """No rule is applied to one creature. A party opens doors, sees what is on its way, and springs traps."""
    leader, *_ = company = targets_of(world, command)
    goal, trap = square_of(command), NOBODY
    origins = [(each.square, each.position.level) for each in company]
    if command.walking and leader.position.level == command.level:
        for step in world.board(command.level, doors_opened=True).route(leader.square, goal, leader.span) or ():
            yield from open_the_way(leader, step)
            leader.put(*step)
            take_in_the_view(world)
            if trap := trap_underfoot(leader):
                goal = step
                break
    for creature in company:
        place(creature, goal, NOWHERE)
    for creature, origin in zip(company, origins, strict=True):
        place(creature, goal, command.level)
        square = nearest_free(creature, goal)
        place(creature, *((square, command.level) if square else origin))
    for creature in company:
        break_stretched_holds(creature)
    if leader.allegiance.side == PARTY and table_of(world).remembering:
        describe_the_room(leader)
    if trap:
        yield from send(leader, trap, "enter")
    if command.walking:
        yield from pass_the_wardens(leader)


@ruling(r.RefEndDungeonTurn)
def call_time(world: World, command: r.RefEndDungeonTurn) -> Resolution[None]:
    """The encounter check is told to the Ref alone, who stages whatever comes of it."""
    yield from end_dungeon_turn(world)
    site, ref = site_of(world), table_of(world).ref
    rooms = (room_at(site, each.position.level, each.square) for each in party_of(world))
    peril = max((room.peril for room in rooms if room), default=0)
    (die,) = yield from throw(world, 1, 10, "encounter_check", ref)
    world.emit(r.RefChecked(ref, die, min(max(site.dungeon.encounter_number - site.peril - peril, 1), AT_ONCE)))


@ruling(r.RefAwardXp)
def award_xp(world: World, command: r.RefAwardXp) -> None:
    for crow in targets_of(world, command):
        gain_xp(crow, command.xp)


@ruling(r.RefRest, unless=lambda world, command: None if phase_of(world) == "table" and party_of(world) else "not_now")
def rest(world: World, command: r.RefRest) -> None:
    start_rest(world, Rest([each.id for each in party_of(world)], "dungeon"))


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
