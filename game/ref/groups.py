"""The creatures on the table as a map keys them, so that a delve finds them there."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from msgspec.structs import replace

from components.creature import PARTY
from components.delve import Fixture, Pack
from content.schema.dungeon import Band, Conduct, Group
from game.ref.cards import unedited
from maps.checking import misplaced
from systems.creation.naming import kind_of
from systems.creature import Creature
from systems.delve.packs import living, pack_of
from systems.ref.huddles import groups_among
from systems.ref.keying import keyed_packs, roster_of
from systems.ref.roles import can_take_a_role
from systems.ref.table import table_of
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
        if body.card and (card := unedited(cards[body.card])):
            name = kind_of(body.name)
            bands[card, "" if name == cards[card].name else name] += 1
    return tuple(Band(card, count, name=name) for (card, name), count in bands.items())


def left_out_of_a_map(world: World) -> list[str]:
    """The names of those with no card that a map could name."""
    unkeyed = (each for each in world.creatures if each.allegiance.side != PARTY and not _bands([each]))
    return list(dict.fromkeys(kind_of(each.body.name) for each in unkeyed))


def _conduct(creature: Creature) -> Conduct:
    return "lurking" if creature.awareness.hidden else creature.awareness.state


def _placed_on(world: World, level: int) -> list[list[Creature]]:
    """The groups of those who are with no pack of that level."""
    here = (each for each in world.creatures if _is_keyed_on(each, level))
    return groups_among([each for each in here if not ((pack := pack_of(each)) and pack.level == level)])


def placed_with(creature: Creature) -> list[Creature]:
    """The others of its group who could follow it into a role."""
    group = next((each for each in _placed_on(creature.world, creature.position.level) if creature in each), [])
    return [each for each in group if each is not creature and can_take_a_role(each)]


def _placed_groups(world: World, level: int) -> Iterator[Group]:
    """A map gives a group one side, state and tactics, so those who differ in these are keyed apart."""
    for group in _placed_on(world, level):
        alike = defaultdict[tuple[str, Conduct, str], list[Creature]](list)
        for each in group:
            alike[each.allegiance.side, _conduct(each), each.allegiance.tactics].append(each)
        for (side, state, tactics), creatures in alike.items():
            if bands := _bands(creatures):
                yield Group(creatures[0].square, bands, state=state, side=side, tactics=tactics)
