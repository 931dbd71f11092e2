"""Rulings on a creature that can be dealt with: its role, its ground, what it has to trade, and its dealings."""

from msgspec.structs import replace

from components import ref as r
from components.base import Entity, Resolution
from components.creature import NEUTRAL, PARTY
from components.delve import Fixture, Hoard, Pack
from content.schema.basics import Gear, Names
from content.schema.dungeon import Band, FeatureKind, Group
from systems.creature import Creature
from systems.death import creature_died
from systems.delve.aftermath import drop_hoard
from systems.delve.approaches import hindrance, take_approach
from systems.delve.fixtures import answers_to, approaches_of, send, unfit
from systems.delve.packs import enrol, take_side
from systems.delve.party import site_of
from systems.delve.sites import fit_talk
from systems.delve.wardens import entrust_the_loot, wardens_on
from systems.ref.keying import keyed_group, rekey_group
from systems.ref.table import ruling, table_of, targets_of
from systems.world import World

ROLES = ("parley", "keeper", "guardian", "seeker")


def can_take_a_role(creature: Creature) -> bool:
    """A map must be able to key it."""
    return bool(creature.body.card) and creature.allegiance.side != PARTY and not creature.allegiance.owner


def role_of(creature: Creature) -> str:
    fixture = creature.world.find(creature.id, Fixture)
    return next((each for each in fixture.spec.kind if each in ROLES), "") if fixture else ""


def _unfit_for_a_role(world: World, command: r.RefRole) -> str | None:
    fit = command.targets and all(map(can_take_a_role, targets_of(world, command)))
    return None if fit and command.role in ("", *ROLES) else "wrong_target"


@ruling(r.RefRole, unless=_unfit_for_a_role)
def give_role(world: World, command: r.RefRole) -> None:
    """It is keyed in the table's map too, so that a delve of that map finds it as it is here."""
    first, *followers = targets_of(world, command)
    entity, group = keyed_group(first) or _key_a_pack(first, followers)
    pack, talk = world.get(entity, Pack), group.talk or FeatureKind()
    talk = replace(talk, kind=Names(filter(None, (command.role, *(each for each in talk.kind if each not in ROLES)))))
    group = replace(group, at=first.square, leash=command.leash, talk=None if talk == FeatureKind() else talk)
    if command.role:
        group = replace(group, side=NEUTRAL)
        take_side(world, pack, NEUTRAL)
    rekey_group(world, entity, group)
    pack.home, pack.leash = group.at, group.leash
    _put_first(first, pack)
    fit_talk(world, site_of(world), first, group, pack.level)
    entrust_the_loot(world, pack.level)


def _key_a_pack(first: Creature, followers: list[Creature]) -> tuple[Entity, Group]:
    """Its roster is left empty, so that it is written out from the creatures as they then stand."""
    world, ties = first.world, first.allegiance
    for each in (first, *followers):
        leave_its_pack(each)
    entity = enrol(world, Pack([], first.position.level, first.square), [first, *followers])
    table_of(world).packs[entity] = []
    return entity, Group(first.square, (Band(first.body.card),), side=ties.side, tactics=ties.tactics)


def _put_first(creature: Creature, pack: Pack) -> None:
    """Only the first of a pack is dealt with, and has its hoard."""
    world = creature.world
    for member in pack.members:
        unfit(world, member)
        if hoard := world.find(member, Hoard):
            world.remove(member, Hoard)
            world.add(creature.id, hoard)
    pack.members.sort(key=lambda each: each != creature.id)


def leave_its_pack(creature: Creature) -> None:
    """It gives up any role, and puts down what it had to trade."""
    for _, pack in creature.world.all(Pack):
        if creature.id in pack.members:
            pack.members.remove(creature.id)
            unfit(creature.world, creature.id)
            drop_hoard(creature)


def add_to_hoard(bearer: Creature, gear: Gear, items: list[Entity]) -> None:
    world, keyed = bearer.world, keyed_group(bearer)
    assert keyed is not None
    entity, group = keyed
    rekey_group(world, entity, replace(group, carries=(*group.carries, gear)))
    world.add(bearer.id, Hoard([*(world.find(bearer.id, Hoard) or Hoard([])).items, *items]))


@creature_died.connect_with(r.RefTable)
def _spill_its_hoard(victim: Creature, killer: Creature | None) -> None:
    drop_hoard(victim)


def pass_the_wardens(walker: Creature) -> Resolution[None]:
    """The table keeps no minutes, so to those who keep ground each walk of the party is one."""
    world = walker.world
    for warden, _ in list(wardens_on(world, walker.position.level)):
        if answers_to(world, warden.id, "theft"):
            yield from send(walker, warden.id, "minute", personal=False)


def _cannot_deal(world: World, command: r.RefDeal) -> str | None:
    open_now = approaches_of(world, command.feature) if world.find(command.feature, Fixture) else []
    approach = next((each for each in open_now if each.name == command.approach), None)
    return hindrance(targets_of(world, command)[0], command.feature, approach) if approach else "not_now"


@ruling(r.RefDeal, unless=_cannot_deal)
def deal(world: World, command: r.RefDeal) -> Resolution[None]:
    approach = next(each for each in approaches_of(world, command.feature) if each.name == command.approach)
    return take_approach(targets_of(world, command)[0], command.feature, replace(approach, minutes=0))
