"""The creatures on the table as a map keys them, so that a delve finds them there."""

from collections import Counter

from msgspec.structs import replace

from components.creature import PARTY
from components.delve import Fixture, Pack
from content.schema.dungeon import Band, Conduct, Group
from game.ref.cards import EDIT
from maps.checking import misplaced
from systems.creation.naming import kind_of
from systems.creature import Creature
from systems.delve.packs import living, pack_of
from systems.ref.huddles import TOGETHER
from systems.ref.keying import keyed_packs, roster_of
from systems.ref.roles import can_take_a_role
from systems.ref.table import table_of
from systems.space import within
from systems.world import World


def groups_of(world: World, level: int, peopled: bool) -> tuple[Group, ...]:
    """A keyed group that is untouched stays as it was written. Unless `peopled`, only the contained have anyone."""
    table, terrain, groups = table_of(world), world.levels[level].terrain, []
    for group, entity in zip(table.map.all_levels[level].groups, keyed_packs(world, level), strict=True):
        pack = world.find(entity, Pack)
        here = [each for each in living(world, pack) if _is_keyed_on(each, level)] if pack else []
        untouched = not pack or (table.packs[entity] and roster_of(world, pack) == table.packs[entity])
        if untouched and (peopled or not here) and not misplaced(group.at, terrain):
            groups.append(group)
        elif peopled and here and (bands := _bands(here)):
            led = group if world.find(here[0].id, Fixture) else replace(group, talk=None, carries=())
            groups.append(replace(led, at=here[0].square, creatures=bands))
        elif group.id:  # a feature may name it
            nobody = (Band(group.creatures[0].creature, 0),)
            groups.append(Group(world.board(level).squares(world.board(level).floor)[0], nobody, group.id))
    return (*groups, *(_placed_groups(world, level) if peopled else ()))


def _is_keyed_on(creature: Creature, level: int) -> bool:
    return creature.position.level == level and creature.allegiance.side != PARTY


def _bands(creatures: list[Creature]) -> tuple[Band, ...]:
    """A map holds no cards, so an edited creature is keyed as the one that it was made from."""
    cards, bands = creatures[0].world.library.creatures, Counter[tuple[str, str]]()
    for body in (each.body for each in creatures):
        if (card := EDIT.sub("", body.card)) in cards:
            name = kind_of(body.name)
            bands[card, "" if name == cards[card].name else name] += 1
    return tuple(Band(card, count, name=name) for (card, name), count in bands.items())


def _conduct(creature: Creature) -> Conduct:
    return "lurking" if creature.awareness.hidden else creature.awareness.state


def _is_placed_on(creature: Creature, level: int) -> bool:
    return _is_keyed_on(creature, level) and not ((pack := pack_of(creature)) and pack.level == level)


def placed_with(creature: Creature) -> list[Creature]:
    """The others that the Ref placed, and that would be keyed as one group with it."""
    others = (each for each in creature.world.creatures if each is not creature and can_take_a_role(each))
    return [
        each for each in others if _is_placed_on(each, creature.position.level) and _belong_together(creature, each)
    ]


def _placed_groups(world: World, level: int) -> list[Group]:
    clusters: list[list[Creature]] = []
    for creature in world.creatures:
        if _is_placed_on(creature, level):
            kin = (each for each in clusters if _belong_together(each[0], creature))
            if cluster := next(kin, None):
                cluster.append(creature)
            else:
                clusters.append([creature])
    return [
        Group(first.square, bands, state=_conduct(first), side=first.allegiance.side, tactics=first.allegiance.tactics)
        for first, *rest in clusters
        if (bands := _bands([first, *rest]))
    ]


def _belong_together(one: Creature, other: Creature) -> bool:
    return (one.allegiance.side, _conduct(one)) == (other.allegiance.side, _conduct(other)) and within(
        one, other, TOGETHER
    )
