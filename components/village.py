"""Villages, the party's home, and what the crows owe and are owed."""

from typing import Literal

from msgspec import Struct

from components.base import NOBODY, Component, Entity
from components.crafting import Design
from components.delve import Subject
from components.items import Item
from content.schema.basics import Gear
from maps.grid import Square

Patronage = Literal["stock", "discount", "crafting"]
Fate = Literal["died", "lost", "retired"]


class Institution(Struct, omit_defaults=True, gc=False):
    steward: str
    level: int = 1  # 0 while it is being built
    rising: bool = False  # a level has been paid for, and comes with the next cycle
    run_by_a_crow: bool = False
    craft_bonus: int = 0


class Commission(Struct, omit_defaults=True, gc=False):
    artisan: str
    design: Design
    patron: Entity
    goal: int
    bonus: int  # to the artisan's rolls, for the patron's sake
    rolls: int  # a day
    outlay: int
    points: int = 0


class Lot(Struct, omit_defaults=True, gc=False):
    """What the auction house was asked for this cycle. With no price, it has none."""

    gear: Gear
    price: int = 0


class Village(Component):
    name: str
    institutions: dict[str, Institution]
    prosperity: int = 0
    opens: int = 0  # the day, while it is being built
    boycott: int = 0  # cycles left
    ventures: int = 0  # foundings that the villagers will pay for
    commissions: list[Commission] = []
    # The rest is wiped as each cycle ends.
    event: str = ""
    struck: list[str] = []
    sale_bonus: int = 0
    thriving: bool = False  # something has happened that could raise Prosperity
    spent: int = 0
    credit_used: dict[Entity, int] = {}
    done: dict[str, bool] = {}  # what may be done or rolled for once a cycle, and how it went
    lots: list[Lot] = []
    auctioned: dict[Entity, int] = {}  # with the price of buying each back


class Destination(Struct, frozen=True, gc=False):
    """A hex, as the region describes it to the village."""

    at: Square
    name: str
    hexes: int  # from the village that the party is in
    ruin: bool = False  # a village could be founded in it


class Fallen(Struct, omit_defaults=True, gc=False):
    """A line of the chronicle."""

    crow: Entity
    name: str
    background: str
    txp: int
    day: int
    fate: Fate
    cause: str = ""
    feature: str = ""
    gear: list[Entity] = []
    boon: str = ""  # once it is buried
    favored: Entity = NOBODY  # who last prayed at its grave


class Vacancy(Struct, omit_defaults=True, gc=False):
    rolls: int = 1
    predecessor: Entity = NOBODY


class Debt(Struct, omit_defaults=True, gc=False):
    """To a hireling, or to a dead one's family."""

    name: str
    gc: int
    kit: dict[Entity, int] = {}  # owed as it is or, failing that, at this value


class LostItem(Struct, gc=False):
    entity: Entity
    item: Item
    name: str
    day: int
    outlay: int | None = None


class Home(Component):
    """There is one in a campaign. The elder is who is asked when no crow can be."""

    village: Entity
    elder: Entity
    chronicle: list[Fallen] = []
    vacancies: list[Vacancy] = []
    debts: list[Debt] = []
    loan: int = 0
    lost_bets: int = 0
    heirlooms: list[str] = []  # traits that a new crow may start with
    taught: list[str] = []
    benefactors: list[str] = []
    last_held: dict[Entity, int] = {}  # the last day that the party had each item of worth
    lost: list[LostItem] = []
    recalled: list[Entity] = []  # lost items that a prayer has fetched from a stored site
    delves_away: int = 0  # since the party was last home
    placed: list[str] = []  # the unique items that have been left in some site


class Visit(Component):
    """The party is in a village."""

    village: Entity
    shopper: Entity = NOBODY  # who is asked to act
    nights: int = 0  # still to be slept
    lent: list[Entity] = []  # whom the AI plays, but not here
    arrived: int = 0  # the day


class Recruiting(Component):
    """A place in the party is being filled, by a crow of one of these backgrounds."""

    backgrounds: list[str]
    txp: int = 0
    allowance: int = 0


class Ledger(Component):
    """Coins, and goods at their list price, by where they came from (+) or went (-)."""

    coins: dict[str, int] = {}
    goods: dict[str, int] = {}
    held: dict[Entity, int] = {}


class Resident(Component):
    """A crow's life in the village."""

    friend: str
    relation: str
    connection: str
    patronage: dict[Patronage, list[str]] = {}
    usual_kit: list[Gear] = []
    allowance: int = 0  # for equipment, until it first leaves
    question: Subject | None = None  # being researched


class Contract(Component):
    """On a hireling."""

    employer: Entity
    kit: dict[Entity, int]  # its own things, with their values
    paid: int = 0


class Departed(Component):
    """On someone who has left the party, and is forgotten at dawn."""


class Lapses(Component):
    """On a lasting effect that ends at the dawn of this day."""

    day: int


class Vehicle(Component):
    kind: str
    team: list[Entity] = []
