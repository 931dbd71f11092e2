"""The table as it stands, written as the ordinary map and scenario."""

from msgspec.structs import replace

from components.creature import FOES, NEUTRAL, PARTY, Body
from components.ref import Jotting
from components.site import Door, Light
from content.library import Homebrew
from content.schema.basics import STATS
from content.schema.dungeon import Feature, Room
from game.ref.cards import is_edit
from game.ref.groups import groups_of
from game.setup.crowfile import gear_of, sheet_of
from game.setup.schema import Entry, Scenario, Tactics
from maps.checking import misplaced
from maps.grid import SPAN_OF_SIZE
from maps.layout import Level, with_shape
from maps.mapfile import MapDoor, MapFile, MapLight, Note, Starts
from maps.terrain import Terrain
from systems.creation.naming import kind_of
from systems.creature import Creature
from systems.delve.packs import pack_of
from systems.inventory.items import card_of
from systems.inventory.slots import carried
from systems.ref.building import fixture_at, fixtures
from systems.ref.figures import figure_of
from systems.ref.huddles import is_loose
from systems.ref.table import table_of
from systems.space import standing_in
from systems.world import World

USUAL_TACTICS = {PARTY: Tactics().party, FOES: Tactics().foes}
USUAL_SPEED = Body("", 1).speed


def map_of(world: World, peopled: bool = True) -> MapFile:
    """Its starts are where the sides stand. If `peopled`, its creatures are keyed in it."""
    brought = table_of(world).map
    top = _level_of(world, 0, brought, peopled)
    terrain, starts = world.levels[0].terrain, {}
    for side in (PARTY, FOES):
        standing = [
            each.square
            for each in world.creatures
            if each.allegiance.side == side and not each.position.level and not pack_of(each)
        ]
        before = getattr(brought.starts, side)
        squares = before if set(standing) <= set(before) else standing
        starts[side] = tuple(at for at in squares if not misplaced(at, terrain))
    levels = tuple(_level_of(world, index, level, peopled) for index, level in enumerate(brought.levels, 1))
    return replace(top, starts=Starts(**starts), levels=levels)


def _level_of(world: World, index: int, brought: Level, peopled: bool) -> Level:
    level, doors, lights, notes = world.levels[index], [], [], []
    terrain = level.terrain
    for entity, at in fixtures(world, index):
        if door := world.find(entity, Door):
            written = MapDoor(
                (0, 0), None, door.kind, door.open, door.locked, door.stuck, door.barred, door.key, door.lock
            )
            doors.append(written.moved_to(at.x, at.y, door.side, terrain.width, terrain.height))
        elif note := world.find(entity, Jotting):
            notes.append(Note((at.x, at.y), note.text))
        elif (lamp := world.find(entity, Light)) and entity == fixture_at(world, index, (at.x, at.y), Light):
            lights.append(MapLight((at.x, at.y), lamp.bright, lamp.dim))
    stairs = [
        each
        for each in brought.stairs
        if not misplaced(each.at, terrain) and not misplaced(each.to, world.levels[each.level].terrain)
    ]
    inherited = world.levels[0].light if index else "bright"
    light = None if brought.light is None and level.light == inherited else level.light
    furnished = replace(brought, light=light, lights=tuple(lights), notes=tuple(notes), stairs=tuple(stairs))
    keyed = replace(
        furnished,
        art=level.art,
        rooms=tuple(each for each in brought.rooms if _lies_on(each, terrain)),
        features=tuple(each for each in brought.features if _lies_on(each, terrain)),
        groups=groups_of(world, index, peopled),
    )
    return with_shape(keyed, terrain, doors, level.exits)


def _lies_on(block: Room | Feature, terrain: Terrain) -> bool:
    return terrain.holds(block.at[0] + block.size[0] - 1, block.at[1] + block.size[1] - 1)


def scenario_of(world: World, name: str) -> Scenario:
    """Those who are neutral are left out, and no light is lit that is not lit now."""
    sides = {
        side: tuple(_entry(each) for each in world.creatures if _side_of(each) == side and not each.allegiance.owner)
        for side in (PARTY, FOES)
    }
    return Scenario(
        name=name,
        torches=False,
        map=map_of(world, peopled=False),
        party=sides[PARTY],
        foes=sides[FOES],
        homebrew=_homebrew(world),
    )


def _side_of(creature: Creature) -> str:
    """A scenario has no factions."""
    return creature.allegiance.side if creature.allegiance.side in (PARTY, NEUTRAL) else FOES


def _homebrew(world: World) -> Homebrew:
    """Without the edited stat blocks that nobody has any more."""
    used = {each.body.card for each in world.creatures}
    return tuple(
        layer
        for layer in world.library.homebrew
        if not any(is_edit(id) and id not in used for id in layer.get("creatures", ()))
    )


def _is_placeable(creature: Creature) -> bool:
    """A scenario cannot start one creature squeezed, or on top of another; that one is placed with its side."""
    under = standing_in(creature.world, creature.position.level, creature.mask)
    stacked = any(each.id < creature.id and abs(each.loadout.size - creature.loadout.size) < 2 for each in under)
    fits = creature.board.fits(SPAN_OF_SIZE[creature.loadout.size]) & creature.board.mask(*creature.square)
    return bool(fits) and not stacked


def _entry(creature: Creature) -> Entry:
    allegiance, awareness = creature.allegiance, creature.awareness
    asleep = ("unconscious", "prone") if awareness.state == "asleep" else ()
    placeable = _is_placeable(creature)
    entry = Entry(
        at=creature.square if placeable else None,
        level=creature.position.level * placeable,
        tactics=None if allegiance.tactics == USUAL_TACTICS[_side_of(creature)] else allegiance.tactics,
        group="" if is_loose(creature) else allegiance.group.replace("pack ", "band "),
        awareness=awareness.state,
        hidden=awareness.hidden,
    )
    conditions = tuple(each for each in creature.health.conditions if each not in ("grabbed", *asleep))
    if not creature.is_crow:
        return _with_differences(replace(entry, conditions=conditions), creature)
    own_ad = any(entity == creature.id or armor.lost for entity, armor in creature.armor)
    return replace(
        entry,
        crow=replace(sheet_of(creature), conditions=conditions),
        speed=None if creature.body.speed == USUAL_SPEED else creature.body.speed,
        ad=figure_of(creature, "ad") if own_ad else None,
    )


def _with_differences(entry: Entry, creature: Creature) -> Entry:
    """Only what sets it apart from its stat block."""
    world, body, health = creature.world, creature.body, creature.health
    card = world.library.creatures[body.card]
    issued = sorted(gear.item for gear in card.equipment for _ in range(gear.count))
    regeared = sorted(card_of(world, item).id for item in carried(creature)) != issued
    regeared |= any(gear.lit or gear.dice_lost for gear in gear_of(creature))
    figures = {stat: getattr(body, stat) for stat in (*STATS, "speed") if getattr(body, stat) != getattr(card, stat)}
    pets = tuple(each.body.card for each in world.creatures if each.allegiance.owner == creature.id)
    return replace(
        entry,
        creature=body.card,
        name="" if kind_of(body.name) == card.name else body.name,
        max_stamina=None if body.stamina == card.stamina else body.stamina,
        stamina=None if health.stamina == creature.loadout.stamina else health.stamina,
        ad=None if figure_of(creature, "ad") == card.ad and not regeared else figure_of(creature, "ad"),
        wounds=len(health.wounds),
        kit=not regeared,
        gear=gear_of(creature) if regeared else (),
        spent={name: uses for name, uses in creature.training.spent.items() if uses},
        pets=pets or None,
        **figures,
    )
