"""Who notices whom while the party explores: sightings, sounds, sneaking, and the start of a fight."""

from components.base import NOBODY, Entity, Resolution
from components.creature import PARTY
from components.delve import Delve, Pack
from components.delve_events import Overheard, Sighted, Sneaked, Stirred
from components.site import Door, Position
from systems.awareness import earshot, reveal, reveal_if_exposed
from systems.combat.fight import start_fight
from systems.combat.hiding import fumble_while_hiding
from systems.combat.surprise import surprise
from systems.creature import Creature
from systems.delve.disguises import drop_the_disguises
from systems.delve.journal import learn_from, meet
from systems.delve.packs import NOTICE, is_in_range, living, mood_of, pack_of, packs_on, prowl, rouse, send_on, tire
from systems.delve.party import aids_of, bearing_of, delve_of, first_gear, halt, leader_of, members, place_key, site_of
from systems.delve.stairways import mark_exits
from systems.effects.hooks import has_flag
from systems.group_test import sneak_as_group
from systems.inventory.handling import item_taken
from systems.inventory.items import bonus_of
from systems.map_memory import perceived_squares, remember
from systems.perception import known_foes, knows_of, memory_of, observes
from systems.space import distance, in_line, level_with, within
from systems.world import World

OVERHEARD = 9  # steps, through doors
AFAR, ZOOM_AN_ENTRY = 6, 3
SIGHT = 30
MOST_ROUNDS = 20


def survey(party: list[Creature]) -> int:
    """Puts what the party perceives on its map, and returns what is new."""
    world, level, seen = party[0].world, party[0].position.level, 0
    for member in party:
        seen |= perceived_squares(member)
    return (
        remember(world, PARTY, level, seen | party[0].board.faces(seen) | _curtains(world, level, seen)) if seen else 0
    )


def _curtains(world: World, level: int, seen: int) -> int:
    """One that fills a square hides that square from the north and west, but is itself in plain view."""
    board = world.board(level)
    hung = [world.get(entity, Position) for entity, door in world.all(Door) if door.kind == "curtain" and not door.side]
    return board.mask_of(
        (at.x, at.y)
        for at in hung
        if at.level == level and seen & board.rectangle(at.x - 1, at.y - 1, at.x + 1, at.y + 1)
    )


def party_with(leader: Creature) -> list[Creature]:
    return [
        leader,
        *(e for e in members(leader.world) if e is not leader and e.position.level == leader.position.level),
    ]


def note_creatures(party: list[Creature], view: int) -> list[Pack]:
    """Remembers where creatures are seen, and forgets those not where they were. Returns the packs newly sighted."""
    leader = party[0]
    world, level, sighted, fresh = leader.world, leader.position.level, site_of(leader.world).sighted, []
    in_view = [e for e in world.creatures if e.mask & view and e.position.level == level and e not in leader.allies]
    seen = [each for each in in_view if knows_of(leader, each)]
    for each in seen:
        pack = pack_of(each)
        if pack and not any(id in sighted for id in pack.members):
            fresh.append(pack)
            members = tuple(other.id for other in seen if other.id in pack.members)
            if not world.fight:
                mood = mood_of(pack, living(world, pack)) if each in leader.foes else "calm"
                world.emit(Sighted(each.id, members, mood))
            halt(world, "foes" if each in leader.foes else "strangers")
            pack.heard = True
            _study_from_afar(leader, each)
        meet(each)
        sighted[each.id] = level, each.square
    for id, (on, at) in list(sighted.items()):
        square, other = leader.board.mask(*at), world.handles.get(id)
        if on == level and leader.view() & square and other not in seen and perceived_squares(leader) & square:
            felt = other in world.creatures and other and other.mask & square & leader.beside
            if not felt:
                del sighted[id]
    return fresh


def _study_from_afar(leader: Creature, creature: Creature) -> None:
    """A stronger glass gives more entries."""
    if distance(leader, creature) >= AFAR and (glass := first_gear(leader, aids_of(leader.world).studying)):
        for _ in range(max(bonus_of(leader.world, glass) // ZOOM_AN_ENTRY, 1)):
            learn_from(creature)


def _overhear(leader: Creature, packs: list[Pack]) -> None:
    """What is not lying in wait gives itself away from round a corner, or behind a door."""
    world, around = leader.world, leader.around(OVERHEARD)
    about = {each.id for each in level_with(leader, OVERHEARD) if each.mask & around}
    heard_in = earshot(world, leader.position.level, leader.square, OVERHEARD)
    for pack in packs:
        if not pack.heard and pack.sound and pack.conduct != "lurking" and not about.isdisjoint(pack.members):
            near = [each for each in living(world, pack) if each.id in about]
            if any(each.mask & heard_in for each in near):
                pack.heard = True
                world.emit(Overheard(NOBODY, pack.sound, bearing_of(leader, near[0].square)))
                halt(world, "sounds")


def look_out(world: World) -> Resolution[None]:
    """After anyone has moved: the party takes in what it can, and whatever notices it attacks."""
    if world.fight or (leader := leader_of(world) or next(iter(members(world)), None)) is None:
        return
    party, view = party_with(leader), 0
    survey(party)
    for member in party:
        view |= member.view()
    fresh, packs = note_creatures(party, view), packs_on(world, leader.position.level)
    _overhear(leader, packs)
    for pack in packs:
        if pack.skirted:
            yield from _creep_away(pack, party)
    if not any(foe.mask & view for foe in leader.foes):
        return
    for pack in packs:
        watchers = [e for e in living(world, pack) if e.mask & view and e in leader.foes and not e.health.knocked_out]
        if watchers and (yield from _notices(pack, watchers, party, pack in fresh)):
            begin_fight(party, [pack], ambushed=True)
            return


def _creep_away(pack: Pack, party: list[Creature]) -> Resolution[None]:
    """Sleepers are tested once more as the party leaves them."""
    world, sleepers = party[0].world, living(party[0].world, pack)
    if not sleepers or mood_of(pack, sleepers) != "asleep":
        pack.skirted = False
    elif not any(is_in_range(pack, each) for each in party):
        pack.skirted = False
        if not (yield from _sneak_past(pack, sleepers[0], party)):
            _give_away(pack, party)
            send_on(world, pack, "hunt", party[0].square)
            halt(world, "stirring")


def _give_away(pack: Pack, party: list[Creature]) -> None:
    rouse(party[0].world, pack)
    for member in party:
        reveal(member)


def _notices(pack: Pack, watchers: list[Creature], party: list[Creature], just_sighted: bool) -> Resolution[bool]:
    world, mood = party[0].world, mood_of(pack, watchers)
    gap = min(distance(a, b) for a in watchers for b in party if in_line(a, b) or b is party[0])
    if mood == "alert":
        for member in party:
            reveal_if_exposed(member)
        provoked = gap <= 2 or world.clock.minute >= pack.truce
        return provoked and any(observes(a, b) for a in watchers for b in party)
    if mood == "lurking":
        return gap <= NOTICE[mood]
    if not all(member.awareness.hidden for member in party):
        if mood == "unaware":
            return any(observes(a, b) for a in watchers for b in party)
        noticed = gap <= NOTICE[mood] and not just_sighted and not all(has_flag(a, "deaf") for a in watchers)
    else:
        place = place_key(site_of(world), pack.level, watchers[0].square)
        if gap > NOTICE[mood] or pack.passed == place:
            return False
        pack.passed, pack.skirted = place, mood == "asleep"
        noticed = (mood == "busy" and pack.stirred) or not (yield from _sneak_past(pack, watchers[0], party))
    if noticed:
        _give_away(pack, party)
    return noticed


def _sneak_past(pack: Pack, watcher: Creature, party: list[Creature]) -> Resolution[bool]:
    world, delve = watcher.world, delve_of(watcher.world)
    if delve.sure_footed:
        delve.sure_footed = False
        return True
    result, fumblers = yield from sneak_as_group(party, watcher)
    delve.sure_footed, unnoticed = result.crit, result.tier > 1
    if result.doom:
        for member in party:
            surprise(member)
    elif result.tier == 2 and watcher.conscious and pack.conduct != "busy":
        for fumbler in fumblers:
            yield from fumble_while_hiding(fumbler)
        halt(world, "fumble")
    elif result.tier == 2 and pack.stirred:
        unnoticed = False
    elif result.tier == 2:
        pack.stirred = True
        world.emit(Stirred(watcher.id))
        halt(world, "stirring")
    world.emit(Sneaked(NOBODY, unnoticed))
    return unnoticed


@item_taken.connect_with(Delve)
def _clink(taker: Creature, item: Entity) -> None:
    """Sleepers must be sneaked past afresh when loot is handled beside them."""
    for pack in packs_on(taker.world, taker.position.level):
        creatures = living(taker.world, pack)
        if mood_of(pack, creatures) == "asleep" and any(within(taker, each, NOTICE["asleep"]) for each in creatures):
            pack.passed = ""


def begin_fight(party: list[Creature], packs: list[Pack], ambushed: bool) -> None:
    """A party that has had no warning is surprised by what it cannot see."""
    world, delve = party[0].world, delve_of(party[0].world)
    foes = [each for pack in packs for each in living(world, pack)]
    for member in party:
        if ambushed and member.conscious and not delve.wary:
            member.awareness.state = "unaware"
            if any(observes(member, foe) or knows_of(member, foe) for foe in foes):
                member.awareness.state = "alert"
    for pack in packs:
        pack.errand, pack.goal, pack.heard = "", None, True
        if ambushed:
            group = world.handles[pack.members[0]].allegiance.group
            memory_of(world, group).last_seen.update({each.id: each.square for each in party})
    drop_the_disguises(world, packs)
    delve.fights, delve.settled = delve.fights + 1, False
    halt(world, "fight")
    mark_exits(world, party[0].position.level)
    start_fight(world, [*party, *foes], MOST_ROUNDS)
    for pack in packs:
        pack.conduct = "alert"


def roam(world: World, steps: int) -> Resolution[None]:
    """The packs that have somewhere to be go so far toward it, unless they meet the party first."""
    for _ in range(steps):
        if world.fight or not (party := members(world)):
            return
        moved = False
        for pack in packs_on(world, party[0].position.level):
            if pack.errand:
                tire(world, pack)
                moved |= yield from prowl(world, pack)
        if not moved:
            return
        yield from look_out(world)


def foes_in_sight(actor: Creature) -> list[Creature]:
    party = party_with(actor)
    awake = (foe for foe in known_foes(actor) if not foe.health.knocked_out)
    return [foe for foe in awake if any(within(each, foe, SIGHT) for each in party)]


def danger_is_near(world: World) -> bool:
    if (leader := leader_of(world)) is None:
        return False
    besieged = any(pack.errand == "siege" and living(world, pack) for pack in packs_on(world, leader.position.level))
    return besieged or bool(foes_in_sight(leader))
