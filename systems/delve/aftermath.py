"""A fight inside a delve: those who join it, those who get away, and what is left afterwards."""

from components.base import Command, Resolution
from components.commands import Assist, Hide, Strike, Surrender
from components.creature import NEUTRAL, PARTY
from components.delve import Delve, Hoard, Pack, Site, Subject
from components.game import Outcome
from components.height import Topple
from components.rest import Examine
from systems.awareness import make_noise
from systems.combat.fight import fight_ended, fighters, round_ended
from systems.combat.turns import leave
from systems.commands import command_done
from systems.creature import Creature
from systems.damage import damage_taken
from systems.death import creature_died
from systems.delve.battering import besiege
from systems.delve.conduct import set_pace
from systems.delve.descending import relocate
from systems.delve.encounters import bring_on_the_due
from systems.delve.journal import disclose, learn_from
from systems.delve.packs import anger, is_fighting, living, pack_of, packs_on, prowl, send_on
from systems.delve.party import delve_of, members, site_of
from systems.delve.pressure import spend_minutes
from systems.delve.scouting import note_creatures, party_with, survey
from systems.inventory.carrying import lay
from systems.inventory.slots import carried
from systems.movement.speed import unhindered_speed
from systems.movement.stepping import stepped
from systems.perception import knows_of
from systems.world import World

TRUCE = 15  # minutes
HURRY = 5  # steps a round, of a pack that is on its way to a fight


@stepped.connect_with(Delve)
def _map_the_fight(mover: Creature, how: str) -> None:
    world = mover.world
    if world.fight and mover.allegiance.side == PARTY and world.single(Delve):
        survey([mover])


@round_ended.connect_with(Delve)
def _between_rounds(world: World) -> Resolution[None] | None:
    return _go_on_about_the_fight(world) if world.single(Delve) else None


def _go_on_about_the_fight(world: World) -> Resolution[None]:
    """Whatever has run out of the party's sight is gone. Others come nearer."""
    if not (party := members(world)):
        return
    for runner in fighters(world):
        if runner.awareness.fleeing and runner in party[0].foes and not knows_of(party[0], runner):
            drop_hoard(runner)
            leave(runner, "fled")
    for pack in packs_on(world, party[0].position.level):
        for _ in range(HURRY if pack.errand and not is_fighting(world, pack) else 0):
            yield from prowl(world, pack)
    survey(party_with(party[0]))
    note_creatures(party_with(party[0]), party[0].view())
    yield from bring_on_the_due(world)


def drop_hoard(creature: Creature) -> None:
    """So that no key leaves the dungeon."""
    if hoard := creature.world.find(creature.id, Hoard):
        for item in hoard.items:
            lay(creature.world, item, creature.position.level, creature.square)
        hoard.items = []


def strip(creature: Creature) -> None:
    """What it had lies where it is."""
    world, level = creature.world, creature.position.level
    drop_hoard(creature)
    for item in carried(creature):
        lay(world, item, level, creature.square)
    site_of(world).sighted.pop(creature.id, None)


@creature_died.connect_with(Delve)
def _count_the_dead(victim: Creature, killer: Creature | None) -> None:
    if (delve := victim.world.single(Delve)) is None or victim.body.type == "object" or victim.position.level < 0:
        return
    strip(victim)
    delve.disorder += 1
    if victim.allegiance.side != PARTY and any(each.view() & victim.mask for each in members(victim.world)):
        delve.slain += 1
        learn_from(victim)


@damage_taken.connect_with(Site)
def _take_offence(victim: Creature, source: Creature | None) -> None:
    if source and victim.allegiance.side == NEUTRAL and (pack := pack_of(victim)):
        anger(victim.world, pack)


@command_done.connect_with(Delve)
def _after_a_command(actor: Creature, command: Command) -> Resolution[None] | None:
    """A prisoner talks. A blow struck outside the rounds is as loud as a round, and other tries take a minute."""
    world = actor.world
    if type(command) is Surrender and actor.allegiance.side != PARTY and world.single(Delve):
        _question(actor)
    if type(command) is Strike and not world.fight and world.single(Delve):
        return make_noise(world, actor.position.level, actor.square, maker=actor)
    if type(command) is Topple and world.single(Delve) and world.handles.get(command.targets[0]) in world.objects:
        return spend_minutes(world, 1)
    if type(command) in (Hide, Assist, Examine) and not world.fight and world.single(Delve):
        return spend_minutes(world, 1)
    return None


def _question(prisoner: Creature) -> None:
    strip(prisoner)
    for captor in members(prisoner.world)[:1]:
        disclose(captor, Subject("site", site_of(prisoner.world).name), secrets=True)


@fight_ended.connect_with(Delve)
def _after_the_fight(world: World, outcome: Outcome) -> None:
    if world.single(Delve):
        _take_stock(world, outcome)


def _take_stock(world: World, outcome: Outcome) -> None:
    delve = delve_of(world)
    for memory in world.memories.values():
        memory.last_seen.clear()
    for _, pack in world.all(Pack):
        for each in (world.handles[id] for id in pack.members):
            if each.allegiance.gone:
                drop_hoard(each)
                site_of(world).sighted.pop(each.id, None)
        _stand_down(world, pack, outcome)
    _regroup_the_party(world, delve)
    lame = [each.id for each in members(world) if not (unhindered_speed(each) or each.ties.holder)]
    delve.party.sort(key=lambda each: each in lame)  # so that the lead falls to one who can walk
    delve.wary = True
    set_pace(world, False)


def _stand_down(world: World, pack: Pack, outcome: Outcome) -> None:
    for each in living(world, pack):
        if each.health.knocked_out and outcome == "win":
            leave(each, "surrendered")
            _question(each)
    if pack.conduct == "alert" and not pack.errand and living(world, pack):
        pack.truce = world.clock.minute + TRUCE * (outcome == "stalled")
        send_on(world, pack, "home", pack.home)
        if outcome == "stalled" and (party := members(world)) and living(world, pack)[0] in party[0].foes:
            besiege(world, pack, party[0])


def _regroup_the_party(world: World, delve: Delve) -> None:
    """Those who ran come back to any who stood. If all ran by the stairs, they are at the other end."""
    runners = [each for id in delve.party if (each := world.handles.get(id)) and each.allegiance.gone == "fled"]
    if not runners:
        return
    stood = [each for each in members(world) if not each.allegiance.owner]
    stairs = [e for e in site_of(world).stairs if (e.level, e.at) == (runners[0].position.level, runners[0].square)]
    if stood or stairs:
        for each in runners:
            each.allegiance.gone = ""
        level, square = (stood[0].position.level, stood[0].square) if stood else (stairs[0].to_level, stairs[0].to)
        relocate(runners if stood else members(world), level, square)
