"""Whether packs notice the party as it explores, and the start of a fight."""

from components.base import NOBODY, Entity, Resolution
from components.delve import Delve, Pack
from components.delve_events import Sneaked, Stirred
from systems.awareness import reveal, reveal_if_exposed
from systems.combat.fight import start_fight
from systems.combat.hiding import fumble_while_hiding
from systems.combat.surprise import surprise
from systems.creature import Creature
from systems.delve.disguises import drop_the_disguises
from systems.delve.packs import NOTICE, is_in_range, living, mood_of, packs_on, prowl, rouse, send_on, tire
from systems.delve.party import delve_of, halt, leader_of, members, place_key, site_of
from systems.delve.scouting import note_creatures, overhear, party_with, survey
from systems.delve.stairways import mark_exits
from systems.effects.hooks import has_flag
from systems.group_test import sneak_as_group
from systems.inventory.handling import item_taken
from systems.perception import knows_of, memory_of, observes
from systems.space import distance, in_line, within
from systems.world import World

MOST_ROUNDS = 20


def look_out(world: World) -> Resolution[None]:
    """After anyone has moved: the party takes in what it can, and whatever notices it attacks."""
    if world.fight or (leader := leader_of(world) or next(iter(members(world)), None)) is None:
        return
    party, view = party_with(leader), 0
    survey(party)
    for member in party:
        view |= member.view()
    fresh, packs = note_creatures(party, view), packs_on(world, leader.position.level)
    overhear(leader, packs)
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
