"""A whole dungeon: floor plans, with their doors, ways in, stairs and the names of their rooms."""

from collections.abc import Iterator
from itertools import count, product
from random import Random

from msgspec.structs import asdict

from content.errors import InputError
from content.library import Library
from content.schema.basics import Names
from content.schema.dungeon import Dungeon, Feature, Room, Theme
from maps.generator.furnishing import KEY, Furnisher, pick_theme
from maps.generator.plan import Chamber, Passage, draw_plan
from maps.grid import Square
from maps.mapfile import EXIT, MapDoor, MapFile, MapLevel, Stairs, Starts
from maps.terrain import LOW_OBSTACLE, RUBBLE, SHALLOWS

FEWEST_ROOMS, USUAL_ROOMS, MOST_ROOMS = 2, 12, 200
FULL_SIZE = 8  # rooms: a smaller site has no lower level, terror or second way in
MOST_ROOMS_BELOW = 5
STATUE = 0.35  # the chance of one beside a pack
HATCH, HATCHED = "stuck_hatch", 0.3  # and the chance that it covers the stairs
HAZARD, HAZARD_SIDE = 0.2, 3  # the chance of one in a room that has space for it; squares


def generate(
    library: Library, seed: int, theme: str = "", danger: int = 1, rooms: int = USUAL_ROOMS, name: str = ""
) -> MapFile:
    """Packs are given by the crow, so the same map suits a party of any size."""
    if not FEWEST_ROOMS <= rooms <= MOST_ROOMS:
        raise InputError(f"a generated dungeon has {FEWEST_ROOMS} to {MOST_ROOMS} rooms")
    luck = Random(seed)
    chosen = pick_theme(library, luck, theme)
    name = name or f"The {luck.choice(chosen.names)} {luck.choice(chosen.places)}"
    below, titles = min(rooms // 4, MOST_ROOMS_BELOW) * (rooms >= FULL_SIZE), _titles(luck, chosen)
    upper = _Storey(Furnisher(library, luck, chosen, danger), rooms - below)
    starts = Starts(party=(upper.open_a_way_in(upper.first),))
    upper.stock.leave_the_key(luck.choice(upper.common or [upper.first]).free.pop())
    if below:
        lower = _Storey(Furnisher(library, luck, chosen, danger), below)
        upper.open_a_way_in(upper.common[len(upper.common) // 2])
        upper.stairs.append(Stairs(max(upper.common, key=lambda e: e.depth).free.pop(), lower.first.free.pop(), 1))
        if upper.stock.chance(HATCHED) and upper.stock.has_kind(HATCH):
            upper.stock.features.append(Feature(at=upper.stairs[0].at, kind=Names([HATCH])))
        lair_door = next(each.path[-1] for each in upper.plan.passages if each.far is upper.last)
        upper.stock.stock_a_lair(upper.last.middle, upper.last.free, lair_door)
        lower.stock.stock_a_vault(lower.last.middle, lower.last.free)
        levels = [
            upper.finish(titles, name, chosen.text, locked=True),
            lower.finish(titles, "The lower level", locked=True),
        ]
    else:
        upper.stock.stock_a_vault(upper.last.middle, upper.last.free, rich=False)
        levels = [upper.finish(titles, name, chosen.text)]
    dungeon = Dungeon(chosen.encounters, perils=chosen.perils)
    return MapFile(**asdict(levels[0]), starts=starts, dungeon=dungeon, levels=tuple(levels[1:]))


def _titles(luck: Random, theme: Theme) -> Iterator[tuple[str, str]]:
    """The names and texts of rooms. Names are numbered once the theme has run out of them."""
    kinds = luck.sample(theme.chambers, len(theme.chambers))
    return ((f"{each.name} {lap}" if lap > 1 else each.name, each.text) for lap in count(1) for each in kinds)


class _Storey:
    """It is entered at its `first` room, and its `last` is the deepest dead end."""

    def __init__(self, stock: Furnisher, rooms: int) -> None:
        self.stock, self.plan = stock, draw_plan(stock.luck, rooms)
        self.first, self.last = self.plan.chambers[0], self.plan.dead_end
        self.common = [each for each in self.plan.chambers[1:] if each is not self.last]
        self.safe = [self.first]
        self.stairs: list[Stairs] = []

    def open_a_way_in(self, chamber: Chamber) -> Square:
        self.safe.append(chamber)
        return self._mark(chamber, EXIT)

    def finish(self, titles: Iterator[tuple[str, str]], name: str, text: str = "", locked: bool = False) -> MapLevel:
        for chamber in (self.first, *self.common):
            self._furnish(chamber)
        level = MapLevel(
            name=name,
            text=text,
            grid="\n".join(map("".join, self.plan.grid)),
            light="dark",
            doors=tuple(door for passage in self.plan.passages for door in self._doors(passage, locked)),
            stairs=tuple(self.stairs),
            rooms=tuple(Room(each.at, each.size, *next(titles)) for each in self.plan.chambers),
        )
        return self.stock.keyed(level)

    def _mark(self, chamber: Chamber, ground: str) -> Square:
        x, y = chamber.free.pop()
        self.plan.grid[y][x] = ground
        return x, y

    def _furnish(self, chamber: Chamber) -> None:
        stock = self.stock
        if stock.theme.hazards and chamber not in self.safe and stock.chance(HAZARD):
            self._foul_a_corner(chamber)
        stock.furnish(chamber.middle, chamber.free, safe=chamber in self.safe)
        if stock.groups and stock.groups[-1].at == chamber.middle and stock.chance(STATUE):
            self._raise_a_statue(chamber)
        ground = stock.luck.choice((RUBBLE, SHALLOWS, LOW_OBSTACLE))
        for _ in range(len(chamber.free) // 10):
            self._mark(chamber, ground)

    def _foul_a_corner(self, chamber: Chamber) -> None:
        """One that is clear of the doors and of the middle of the room."""
        (left, top), (across, down) = chamber.at, chamber.size
        for (x, dx), (y, dy) in product(((left, 1), (left + across - 1, -1)), ((top, 1), (top + down - 1, -1))):
            under = [(x + dx * a, y + dy * b) for a, b in product(range(HAZARD_SIDE), repeat=2)]
            if chamber.middle not in under and all(each in chamber.free for each in under):
                chamber.free = [each for each in chamber.free if each not in under]
                self.stock.foul_a_corner(min(under), (HAZARD_SIDE, HAZARD_SIDE), (x, y))
                return

    def _raise_a_statue(self, chamber: Chamber) -> None:
        """Where it would fall on the middle of the room, with floor behind it to push from."""
        (x, y), floor = chamber.middle, chamber.squares()
        for at, behind in (((x - 2, y), (x - 3, y)), ((x, y - 2), (x, y - 3)), ((x + 1, y), (x + 3, y))):
            under = list(product((at[0], at[0] + 1), (at[1], at[1] + 1)))
            if behind in floor and all(each in chamber.free for each in under):
                chamber.free = [each for each in chamber.free if each not in under]
                self.stock.features.append(Feature(at=at, kind=Names(["statue"])))
                return

    def _doors(self, passage: Passage, locked: bool) -> list[MapDoor]:
        """Only a loop is ever secret or stuck, so that no room is lost to a failed test; nor is the key locked away."""
        at, chance = passage.path[-1], self.stock.chance
        if passage.far is self.last:
            return [MapDoor(at, locked=True, key=KEY) if locked else MapDoor(at)]
        if passage.loop and chance(0.4):
            return [MapDoor(end, kind="secret") for end in dict.fromkeys((passage.path[0], at))]
        if passage.loop and chance(0.6):
            return [MapDoor(at, locked=True, key=KEY)]
        return [MapDoor(at, stuck=passage.loop and chance(0.5))] if chance(0.65) else []
