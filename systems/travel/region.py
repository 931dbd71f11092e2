"""Making the region, and the places that keep appearing in it."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from typing import get_args

from components.base import NOBODY, Entity
from components.travel import Miasma, Place, PlaceKind, Region
from components.travel_events import PlaceFound
from components.village import Destination, Village
from content.schema.dungeon import Themes
from content.schema.travel import Habitat
from maps.grid import Square
from maps.hexes import hex_line, hexes_between, neighbours
from systems.calendar import day_began
from systems.dice import Stream
from systems.travel.party import is_in_region, journey_of, region_of
from systems.village.beacon import DESTINATION_FINDERS, village_founded
from systems.village.founding import make_village
from systems.village.standing import beacon_radius
from systems.village.tables import home_of
from systems.world import TABLE, World

COLUMNS, ROWS = 21, 15
HOME = (COLUMNS // 2, ROWS // 2)
HABITAT_PATCHES, RIVERS, OTHER_VILLAGES, RUINS = 16, 2, 3, 8
A_DAY_AWAY = 2
DUNGEONS_WAITING = 5
DAYS_BETWEEN_DUNGEONS = 10
MOST_DANGER = 6
FARTHEST_BEACON = 6
BODIES_OF_A_DEATH_TRAP = 2
RUMOURED: tuple[PlaceKind, ...] = ("dungeon", "ruin", "village")


def make_region(world: World, home: Entity, first_maps: dict[str, str]) -> None:
    """Home is in the middle. `first_maps` are the shipped dungeons, by id with their names, the mildest first."""
    dice = world.generation
    region = Region(_habitats(dice), rivers=[_river(dice) for _ in range(RIVERS)])
    world.add(TABLE, region)
    world.add(TABLE, Miasma())
    world.create(Place(world.get(home, Village).name, "village", HOME, known=True, village=home))
    for danger, (id, name) in enumerate(first_maps.items(), 1):
        at = _open_hex(world, A_DAY_AWAY + danger - 1, A_DAY_AWAY + danger - 1)
        world.create(Place(name, "dungeon", at, known=danger == 1, danger=danger, theme="undead", map=id))
    for _ in range(OTHER_VILLAGES):
        village, at = make_village(world), _open_hex(world, 4, 7)
        world.create(Place(world.get(village, Village).name, "village", at, village=village))
        region.roads.append([HOME, *hex_line(HOME, at, lambda _, __: dice.die(2))])
    for _ in range(RUINS):
        add_site(world, "ruin", 1, _open_hex(world, 1, 7))
    while len(dungeons_waiting(world)) < DUNGEONS_WAITING:
        add_dungeon(world, least_danger=1)


def _habitats(dice: Stream) -> list[list[Habitat]]:
    """Each hex is like the nearest of some patches. Those about home are mild."""
    kinds: tuple[Habitat, ...] = get_args(Habitat)
    mild: tuple[Habitat, ...] = ("grassland", "forest", "hills")
    centres = [HOME, *((dice.die(COLUMNS) - 1, dice.die(ROWS) - 1) for _ in range(HABITAT_PATCHES))]
    patches = {at: dice.pick(mild if hexes_between(at, HOME) <= 4 else kinds) for at in centres}
    return [
        [patches[min(patches, key=lambda at: hexes_between(at, (x, y)) + dice.die(2) / 2)] for x in range(COLUMNS)]
        for y in range(ROWS)
    ]


def _river(dice: Stream) -> list[Square]:
    """From north to south, well to one side of home."""
    column = HOME[0] + dice.pick((-1, 1)) * (3 + dice.die(5))
    bends = [(column + dice.die(3) - 2, row) for row in (0, ROWS // 3, 2 * ROWS // 3, ROWS - 1)]
    return [bends[0], *(at for a, b in pairwise(bends) for at in hex_line(a, b, lambda _, __: dice.die(2)))]


def home_hex(world: World) -> Square:
    return next(place.at for _, place in world.all(Place) if place.village == home_of(world).village)


def _open_hex(world: World, nearest: int, farthest: int) -> Square:
    """One with nothing on it, so far from home if there is any."""
    taken, home = {place.at for _, place in world.all(Place)}, home_hex(world)
    free = [(x, y) for y in range(ROWS) for x in range(COLUMNS) if (x, y) not in taken]
    suitable = [at for at in free if nearest <= hexes_between(at, home) <= farthest]
    return world.generation.pick(suitable or free or [home])


def add_site(world: World, kind: PlaceKind, danger: int, at: Square) -> Entity:
    themes, dice = world.library.table("dungeon_themes", Themes), world.generation
    theme = dice.pick(sorted(themes))
    taken = {place.name for _, place in world.all(Place)}
    names = [f"The {name} {place}" for name in themes[theme].names for place in themes[theme].places]
    name = dice.pick([each for each in names if each not in taken] or names)
    return world.create(Place(name, kind, at, danger=danger, theme=theme))


def is_worth_a_try(place: Place) -> bool:
    """It is not picked clean, even up to a lair's door, and has not shown itself a death trap."""
    return not (place.spent or place.only_a_lair_left) and len(place.bodies) < BODIES_OF_A_DEATH_TRAP


def dungeons_waiting(world: World) -> list[Place]:
    return [place for _, place in world.all(Place) if place.kind == "dungeon" and is_worth_a_try(place)]


def add_dungeon(world: World, least_danger: int) -> Entity:
    """The worse it is, the farther off. There is always one that a new crow could try."""
    waiting = [place.danger for place in dungeons_waiting(world)]
    danger = min(least_danger + world.generation.die(2) - 1, MOST_DANGER) if waiting.count(1) > 1 else 1
    return add_site(world, "dungeon", danger, _open_hex(world, A_DAY_AWAY, A_DAY_AWAY + danger))


@day_began.connect
def _let_dungeons_appear(world: World, day: int) -> None:
    if world.single(Region):
        if day % DAYS_BETWEEN_DUNGEONS == 0 and len(dungeons_waiting(world)) < 2 * DUNGEONS_WAITING:
            add_dungeon(world, least_danger=1 + day // 60)
        if not any(place.danger == 1 for place in dungeons_waiting(world)):
            add_dungeon(world, least_danger=1)
        drive_back_the_miasma(world)


def drive_back_the_miasma(world: World) -> None:
    """Round each village with a beacon."""
    villages = [(place.at, world.get(place.village, Village)) for _, place in world.all(Place) if place.village]
    lit = tuple((at, radius) for at, village in villages if (radius := beacon_radius(world, village)))
    world.get(TABLE, Miasma).clear = list(_in_the_light_of(lit))


@lru_cache(maxsize=4)
def _in_the_light_of(beacons: tuple[tuple[Square, int], ...]) -> tuple[Square, ...]:
    hexes = ((x, y) for y in range(ROWS) for x in range(COLUMNS))
    return tuple(at for at in hexes if any(hexes_between(at, fire) <= radius for fire, radius in beacons))


def survey(world: World, at: Square) -> None:
    """From a hex, the party sees those about it, and whatever stands in them."""
    region = region_of(world)
    in_sight = [each for each in (at, *neighbours(at)) if is_in_region(region, each)]
    region.seen += [each for each in in_sight if each not in region.seen]
    for _, place in world.all(Place):
        if place.at in in_sight and not place.known and place.kind != "cache":
            place.known = True
            world.emit(PlaceFound(NOBODY, place.name, by_rumour=False))


def hear_of(world: World, kinds: Iterable[PlaceKind] = RUMOURED, mildest: bool = False) -> bool:
    """Learns of the nearest unknown place or, as villagers would advise, the nearest of the mildest."""
    at, kinds = journey_of(world).at, tuple(kinds)
    unknown = [place for _, place in world.all(Place) if not place.known and place.kind in kinds]
    if place := min(unknown, key=lambda each: hexes_between(at, each.at) + 10 * each.danger * mildest, default=None):
        place.known = True
        world.emit(PlaceFound(NOBODY, place.name, by_rumour=True))
    return place is not None


@lru_cache(maxsize=4)
def _open_country(about: Square) -> dict[Square, Destination]:
    away = {(x, y): hexes_between(about, (x, y)) for y in range(ROWS) for x in range(COLUMNS)}
    return {at: Destination(at, "the open country", hexes) for at, hexes in away.items() if hexes <= FARTHEST_BEACON}


def _destinations(world: World) -> Iterable[Destination]:
    if (region := world.single(Region)) is None:
        return []
    at = journey_of(world).at
    hexes = dict(_open_country(at))
    for _, place in world.all(Place):
        if place.known and place.kind in RUMOURED and is_in_region(region, place.at):
            ruin = place.kind in ("dungeon", "ruin") and place.spent
            hexes[place.at] = Destination(place.at, place.name, hexes_between(at, place.at), ruin)
    return hexes.values()


DESTINATION_FINDERS.append(_destinations)


@village_founded.connect
def _build_on_the_ruin(world: World, village: Entity, at: Square) -> None:
    for _, place in world.all(Place):
        if place.at == at and place.kind in ("dungeon", "ruin"):
            place.name, place.kind, place.village, place.site = (
                world.get(village, Village).name,
                "village",
                village,
                b"",
            )
