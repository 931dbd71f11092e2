"""A handle on a creature's entity. It holds no state of its own: only the components, and what follows from them."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from components.base import Entity
from components.creature import Allegiance, Awareness, Body, Health, Ties, Training, Turn
from components.items import Armor, Inventory
from components.site import Position
from maps.board import Board
from maps.grid import SPAN_OF_SIZE, Square
from maps.spots import Spot
from systems.loadout import Bound, Loadout
from systems.presence import Has

if TYPE_CHECKING:
    from systems.world import World

REACH_OF_SIZE = (1, 1, 1, 2, 2, 3)
NO_BULK = -9
DEEP_WATER = "deep water"  # in play once anyone has been on a level that has some

Derived = tuple[Loadout, list[tuple[Entity, Armor]], Spot, int, bool, list["Creature"], list["Creature"]]


class Creature:
    __slots__ = (
        *("world", "id"),
        *("allegiance", "awareness", "body", "health", "inventory", "position", "ties", "training", "turn"),
        *("allies", "armor", "beside", "board", "bulk", "conscious", "foes", "has"),
        *("hooks", "loadout", "mask", "span", "spot", "square"),
    )

    loadout: Loadout
    hooks: dict[str, list[Bound]]
    has: Has
    armor: list[tuple[Entity, Armor]]  # in the order that it drains
    board: Board
    span: int  # squares a side
    bulk: int  # its size, or `NO_BULK` if it needs no room of its own: a rider, or a zone that can be struck
    spot: Spot
    mask: int  # the squares it stands on
    beside: int  # those, and the squares that touch them
    conscious: bool  # alive, awake and still in play
    allies: list["Creature"]  # on its level, itself among them
    foes: list["Creature"]

    def __init__(self, world: "World", entity: Entity, components: Iterable[object]) -> None:
        parts: dict[type, Any] = {type(component): component for component in components}
        self.world = world
        self.id = entity
        self.body: Body = parts[Body]
        self.health: Health = parts[Health]
        self.position: Position = parts[Position]
        self.allegiance: Allegiance = parts[Allegiance]
        self.awareness: Awareness = parts[Awareness]
        self.training: Training = parts[Training]
        self.inventory: Inventory = parts[Inventory]
        self.ties: Ties = parts[Ties]
        self.turn: Turn = parts[Turn]
        self.square: Square = self.position.x, self.position.y
        self.take_pulse()

    def __repr__(self) -> str:
        return f"<{self.body.name} #{self.id} at {self.square}>"

    def take_pulse(self) -> None:
        """Call as it dies, leaves, falls unconscious or wakes, before any event tells of that."""
        health = self.health
        self.conscious = not (health.dead or self.allegiance.gone or "unconscious" in health.conditions)

    def equip(self, loadout: Loadout, armor: list[tuple[Entity, Armor]]) -> None:
        self.loadout, self.hooks, self.has, self.armor = loadout, loadout.hooks, loadout.has, armor
        self.settle()

    def settle(self) -> None:
        """Call after its level, size or squeezing changes."""
        self.board = self.world.board(self.position.level)
        if self.board.deep:
            self.world.note(DEEP_WATER)
        self.span = SPAN_OF_SIZE[self.loadout.size]
        if self.turn.squeezing and self.span > 1:
            self.span -= 1
        self.span = self.ties.seat or self.span
        self.bulk = NO_BULK if self.ties.seat or self.id in self.world.zones else self.loadout.size
        self.put(self.position.x, self.position.y)

    def put(self, x: int, y: int) -> None:
        """Sets its square, with no rule applied."""
        self.stand_on(self.board.spots[x, y, self.span])

    def stand_on(self, spot: Spot) -> None:
        """`put`, for a caller that has the spot."""
        position = self.position
        position.x, position.y = self.square = spot.square
        self.spot = spot
        self.mask = spot.mask
        self.beside = spot.beside
        if self.world.lighting and self.id in self.world.light_bearers:
            self.world.lighting.clear()

    def derived(self) -> Derived:
        return self.loadout, self.armor, self.spot, self.bulk, self.conscious, self.allies, self.foes

    def put_back(self, derived: Derived) -> None:
        """What `derived` gave, once its components are as they were then."""
        self.loadout, self.armor, spot, self.bulk, self.conscious, self.allies, self.foes = derived
        self.hooks, self.has, self.board, self.span = self.loadout.hooks, self.loadout.has, spot.board, spot.span
        self.stand_on(spot)

    def view(self) -> int:
        """The squares in its line of effect."""
        return self.spot.view()

    def around(self, radius: int) -> int:
        """The squares within so many of it, walls or no."""
        return self.spot.around[radius]

    @property
    def reach(self) -> int:
        return REACH_OF_SIZE[self.loadout.size]

    @property
    def is_crow(self) -> bool:
        return bool(self.body.background)
