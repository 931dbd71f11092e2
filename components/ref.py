"""The Ref's table, and the Ref's rulings: commands that cost nothing and that no rule refuses."""

from typing import Literal

from components.base import NOBODY, Command, Component, Entity, Event
from components.site import Door
from content.schema.basics import Brightness, Condition, Expertise, Gear, Stat
from content.schema.dungeon import Feature
from maps.grid import Edge, Square
from maps.mapfile import Art, MapFile

Figure = Literal[Stat, "stamina", "max_stamina", "ad", "wounds", "speed", "height", "actions", "maneuvers", "reactions"]
Mark = Literal[Condition, "asleep", "unaware", "hidden", "surprised", "played"]


class RefTable(Component):
    """`ref` is a body off the map, who is asked to act when nobody else is."""

    ref: Entity
    map: MapFile  # as it is keyed; its ground, doors and lights live in the world
    remembering: bool = False  # what the party sees while the Ref is still building is not remembered
    # The cards and squares of each keyed pack, as it was raised; none, for one that was made at the table.
    packs: dict[Entity, list[tuple[str, Square]]] = {}


class Jotting(Component):
    """A note on the map."""

    text: str
    shown: bool = False  # to the players


class Ruling(Command, kw_only=True):
    level: int = 0


# The ground


class RefPaint(Ruling):
    squares: tuple[Square, ...]
    char: str


class RefRaise(Ruling):
    squares: tuple[Square, ...]
    height: int


class RefWall(Ruling):
    edges: tuple[Edge, ...]


class RefErase(Ruling):
    """All that is on the squares but creatures, and the thin walls and doors on the edges."""

    squares: tuple[Square, ...] = ()
    edges: tuple[Edge, ...] = ()


class RefDoor(Ruling):
    """Hangs a door, or changes the one that is there."""

    door: Door


class RefLamp(Ruling):
    bright: int
    dim: int


class RefNote(Ruling):
    text: str
    shown: bool = False


class RefLevel(Ruling):
    """A new level, with stairs to it from the square."""


class RefStairs(Ruling):
    to_level: int
    to: Square


class RefExit(Ruling):
    pass


class RefAmbient(Ruling):
    light: Brightness


class RefReframe(Ruling):
    """Crops or extends the level at its right and bottom, and lays its picture anew."""

    width: int
    height: int
    art: Art | None


class RefChangeMap(Ruling):
    """Only the party comes along."""

    map: MapFile


class RefFeature(Ruling):
    feature: Feature


class RefFeatureState(Ruling):
    feature: Entity
    state: str
    on: bool


class RefEmpty(Ruling):
    """What a feature holds is laid on the floor."""

    feature: Entity


# The cast


class RefAdd(Ruling):
    card: str
    side: str
    crow: bool = False  # the card is a background


class RefRecast(Ruling):
    """The target takes another stat block."""

    card: str


class RefRemove(Ruling):
    pass


class RefRevive(Ruling):
    pass


class RefPut(Ruling):
    """The first target goes to the square, and any others gather round it."""

    walking: bool = False


class RefSet(Ruling):
    figure: Figure
    value: int


class RefMark(Ruling):
    mark: Mark
    on: bool


class RefEnlist(Ruling):
    """What is left empty stays as it is."""

    name: str = ""
    side: str = ""
    tactics: str = ""


class RefRole(Ruling):
    """The first target leads its group in a role, or in none. If it has no group, the other targets make one."""

    role: str
    leash: int | None = None


class RefLoot(Ruling):
    """To the target, or else to the floor."""

    gear: Gear
    slots: int = 0
    hoarded: bool = False  # the target has a role, and keeps it to trade


class RefTake(Ruling):
    """An item is destroyed, or `dropped` where its holder stands."""

    item: Entity
    dropped: bool = False


class RefKindle(Ruling):
    """Lights an item, or douses it."""

    item: Entity


# Play


class RefStartFight(Ruling):
    pass


class RefEndFight(Ruling):
    pass


class RefGiveTurn(Ruling):
    pass


class RefHurt(Ruling):
    """Damage that was worked out at the table. An attacker, `by`, spends its action."""

    amount: int
    piercing: bool = False
    by: Entity = NOBODY


class RefSway(Ruling):
    """An edge, or a bane, on the target's next test."""

    edge: bool


class RefCallTest(Ruling):
    stat: Stat
    expertise: Expertise | None = None


class RefEndDungeonTurn(Ruling):
    pass


class RefReveal(Ruling):
    """Puts squares on the party's map, or takes them off it."""

    squares: tuple[Square, ...]
    on: bool = True


class RefRemember(Ruling):
    on: bool


class RefSpring(Ruling):
    """Sets a feature off, as if the target had stepped on it."""

    feature: Entity


class RefDeal(Ruling):
    """The target takes one of a feature's approaches, from wherever it is."""

    feature: Entity
    approach: str


class RefRollTable(Ruling):
    """Creatures and finds are staged at the square."""

    table: str


class RefBacklash(Ruling):
    pass


class RefRollDice(Ruling):
    count: int
    sides: int


class RefAwardXp(Ruling):
    xp: int


class RefRest(Ruling):
    pass


# What only the Ref hears: `who` is the Ref's own body, which nobody perceives


class RefChecked(Event):
    die: int
    number: int


class RefRolled(Event):
    table: str
    text: str
    staged: tuple[Entity, ...]
