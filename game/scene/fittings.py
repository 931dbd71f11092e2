"""Doors, features and what lies on the floor. Out of sight they stay as last seen, so only those in view cost time."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from components.base import Entity
from components.delve import Fixture
from components.items import Corpse, Item
from components.site import Door, Position
from game.scene.data import Doorway, Prop, Token, Viewer
from game.scene.delving import door_note, landmarks
from game.scene.ground import Bounds, Place, Sight, bounds_of
from game.scene.recollection import Recollection
from game.scene.sheets import item_icon
from maps.terrain import WALL, Terrain
from systems.delve.fixtures import fixtures_on
from systems.doors import squares_of
from systems.inventory.items import card_of, name_of
from systems.world import World

MARGIN = 12  # squares beyond sight in which a search may still turn something up


class Fittings:
    """Call `survey` for each scene, before the rest."""

    def __init__(self, world: World, viewer: Viewer, recollection: Recollection) -> None:
        self.world, self.viewer, self.recollection = world, viewer, recollection
        self._ground: object = None  # the level as last surveyed; a load or an undo replaces it
        self._forgot = False  # the viewer may know less than at the last survey
        self._level, self._sight, self._near = 0, Sight(0, 0, 0, 0), Bounds(0, 0, 0, 0)
        self._doors: list[tuple[Entity, Door, Position]] = []
        self._lying: list[tuple[Entity, Position]] = []
        self._fixtures: list[tuple[Entity, Fixture]] = []
        self._features: list[Prop] = []

    def survey(self, level: int, sight: Sight, take_stock: bool) -> None:
        """Settles where to look: at what is in sight, and at what has come onto the map since the last time.

        Unless it is to `take_stock`, what has been made, dropped or picked up since the last stock waits for the next.
        """
        world, before = self.world, self._sight.known
        self._forgot = self._ground is not world.levels[level] or bool(before & ~sight.known)
        if self._forgot:
            before, take_stock, self._features = 0, True, []
        self._ground, self._level, self._sight = world.levels[level], level, sight
        self._near = bounds_of(world.board(level), sight.seen | sight.known & ~before, MARGIN)
        if take_stock:
            self._doors = [(each, door, at) for each, door in world.all(Door) if (at := self._place(each))]
            loose = (each for each, item in world.all(Item) if not item.holder)
            self._lying = [(each, at) for each in loose if (at := self._place(each))]
            self._fixtures = [(each, world.get(each, Fixture)) for each in fixtures_on(world, level)]

    def _place(self, entity: Entity) -> Position | None:
        at = self.world.find(entity, Position)
        return at if at and at.level == self._level else None

    def _in_sight(self, x: int, y: int) -> bool:
        return self._near.holds(x, y) and bool(self.world.board(self._level).mask(x, y) & self._sight.seen)

    def _is_secret(self, entity: Entity, door: Door) -> bool:
        """One that has not been found gives itself away only by being open when it was last in sight."""
        if door.kind != "secret" or self.viewer != "party" or door.found:
            return False
        last = self.recollection.doors.get(self._level, {}).get(entity)
        was_open = bool(last and last.open)
        if door.open == was_open or not self.world.exists(entity):
            return not was_open
        seen = any(self._in_sight(x, y) for x, y in squares_of(self.world, entity))
        return not (door.open if seen else was_open)

    def secret_doors(self) -> tuple[Place, ...]:
        return tuple([(at.x, at.y, door.side) for each, door, at in self._doors if self._is_secret(each, door)])

    def doorways(self, terrain: Terrain) -> tuple[Doorway, ...]:
        """One that has never been seen is taken to be shut."""
        board, before, now = self.world.board(self._level), self.recollection.doors.get(self._level, {}), {}
        for entity, door, at in self._doors:
            if not (self._near.holds(at.x, at.y) and self.world.exists(entity)):
                if entity in before:
                    now[entity] = before[entity]
                continue
            squares = board.mask_of(squares_of(self.world, entity))
            if self._is_secret(entity, door) or not squares & self._sight.known:
                continue
            seen = bool(squares & self._sight.seen)
            if entity in before and not seen:
                now[entity] = before[entity]
            else:
                upright = WALL in (terrain.at(at.x, at.y - 1), terrain.at(at.x, at.y + 1))
                note = door_note(self.world, entity, self.viewer) if seen else ""
                now[entity] = Doorway(entity, at.x, at.y, door.side, upright, door.kind, door.open and seen, note)
        self.recollection.doors[self._level] = now
        return tuple(now.values())

    def features(self) -> list[Prop]:
        """With the exits and the stairs."""
        looks, spent, near = self.recollection.looks, self.recollection.spent, self._near
        among = [each for each, fixture in self._fixtures if near.meets(fixture.spec.at, fixture.spec.size)]
        among = [each for each in among if self.world.exists(each) and self.world.find(each, Fixture)]
        standing = {each for each, _ in self._fixtures}.difference(among)
        props = [prop for prop in self._features if prop.id in standing]
        for prop in landmarks(self.world, self._level, self.viewer, self._sight, among):
            if self._in_sight(prop.x, prop.y):
                looks[prop.id] = prop.text
                (spent.add if prop.spent else spent.discard)(prop.id)
            props.append(replace(prop, text=looks.get(prop.id, ""), spent=prop.id in spent))
        self._features = sorted(props, key=lambda prop: prop.id)
        return self._features

    def floor(self, strangers: Sequence[Token]) -> list[Prop]:
        """Items and corpses, and a mark for each of the `strangers` of earlier scenes that was left behind."""
        floors, present = self.recollection.floors, {token.id for token in strangers}
        kept = [p for p in floors.get(self._level, ()) if not self._in_sight(p.x, p.y) and p.id not in present]
        if self._forgot:
            kept = [p for p in kept if self.world.board(self._level).mask(p.x, p.y) & self._sight.known]
        floors[self._level] = (*kept, *self._items(), *map(_last_seen, strangers))
        return [prop for prop in floors[self._level] if prop.id not in present]

    def _items(self) -> Iterator[Prop]:
        world = self.world
        for entity, at in self._lying:
            if self._in_sight(at.x, at.y) and world.find(entity, Position) is at:
                if world.find(entity, Corpse):
                    yield Prop(name_of(world, entity), "crossed-bones", at.x, at.y, "corpse", entity)
                else:
                    precious = card_of(world, entity).kind in ("treasure", "magic")
                    icon = item_icon(world, entity)
                    yield Prop(name_of(world, entity), icon, at.x, at.y, "treasure" if precious else "item", entity)


def _last_seen(token: Token) -> Prop:
    if token.lifeless:
        return Prop(token.name, token.icon, token.x, token.y, "feature", token.id, token.text)
    return Prop(token.name, token.icon, token.x, token.y, "figure", token.id, "Last seen here.")
