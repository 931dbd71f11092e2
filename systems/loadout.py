"""A loadout: everything that a creature's cards give it, gathered once so that an absent rule costs nothing."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct

from components.base import NOBODY, Entity
from components.rolls import Modifier
from content.schema.basics import Stat
from content.schema.effects import Ability, Aim, AttackSpec, Effect
from systems.presence import Has, presence_of


class Source(Struct, frozen=True):
    """The card that a rule comes from, and the thing that bears it."""

    name: str
    card: str = ""
    item: Entity = NOBODY
    lasting: Entity = NOBODY  # a lasting effect or a zone
    attack: str = ""  # of a rider: the name of the one attack that it rides on
    trait: bool = False
    text: str = ""  # as far as its bearer knows it


class Bound(Struct, frozen=True):
    """An effect, with its checks ready to call."""

    effect: Effect
    source: Source
    checks: tuple[tuple[Callable[[Any, Any], bool], Any], ...]


class Attack(Struct, frozen=True):
    """One way to attack, with its bearer's figures worked in. A weapon that can be thrown gives two."""

    key: str
    name: str
    spec: AttackSpec
    source: Source
    item: Entity
    ranged: bool
    aim: Aim
    farthest: Aim  # a weapon may be shot past its range
    roll: Modifier
    stat: Stat
    t2: int
    t3: int
    tags: frozenset[str]
    plain: bool  # nothing but a target is needed to make it
    mean: float = 0  # its damage, on average, with nothing for or against it
    damage: tuple[int, ...] = ()  # by tier
    damage_before_floor: tuple[int, ...] = ()  # what bonuses are added to; it may be negative
    reach: int = 0  # to the far side of any area
    struck: int = 1  # how many it may be expected to strike
    routine: bool = False  # a plain swing at one foe, which uses nothing up


class Power(Struct, frozen=True):
    """An ability, with its bearer's figures worked in."""

    key: str
    name: str
    ability: Ability
    source: Source
    aim: Aim
    tags: frozenset[str]


class Loadout(Struct, eq=False):
    """Not changed once gathered, so the fights of a batch share them."""

    size: int
    agility: int
    mind: int
    strength: int
    stamina: int
    hands: int
    belt: int
    pack: int
    hooks: dict[str, list[Bound]] = {}
    has: Has = presence_of(frozenset())
    attacks: dict[str, Attack] = {}  # the strongest first
    melee: list[Attack] = []  # those that can counter or seize an opportunity
    worthwhile: list[Attack] = []  # those that no other outdoes
    shots: list[Attack] = []  # those of them that are ranged, and not thrown
    powers: dict[str, Power] = {}
    armor: list[Entity] = []
    wielded: list[Entity] = []  # held or worn
    threat: int = 0  # how near a foe must be for its leaving to provoke
    menace: float = 0  # the mean damage of its strongest attack
    steady_speed: int = 0  # its speed while nothing ails it, unless that depends on where it is or on its cards
    leaves_the_ground: bool = False  # it may be able to fly or climb
    shoots: bool = False  # its strongest attack is ranged, or it has none in melee
    uses_maneuvers: bool = False  # it has an attack or ability that needs no action
    wielded_tags: frozenset[str] = frozenset()
    parries: dict[Entity, int] = {}  # the AD of each weapon in hand
    sums: dict[str, int] = {}  # what a hook adds, where that cannot change
    spares: "list[tuple[Entity, Attack | Power]] | None" = None  # what the belt would give; the AI fills this in
    best_shot: float | None = None  # filled in likewise
    ammunition: dict[str | None, Entity] = {}  # what feeds next, of each kind that has been asked for
    carried_tags: frozenset[str] | None = None  # of all its items; filled in when first asked for

    def stat(self, stat: Stat) -> int:
        return self.agility if stat == "agility" else self.mind if stat == "mind" else self.strength
