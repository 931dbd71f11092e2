"""What can be done in a village. A merchant or an artisan is the id of an institution."""

from typing import Literal

from components.base import NOBODY, Command, Entity
from components.crafting import Design
from components.village import Patronage
from content.schema.basics import Gear, Stat
from content.schema.village import Service

Game = Literal["under", "seven", "over", "number"]


class Attend(Command):
    """Makes another member of the party the one who acts."""

    member: Entity


class Sleep(Command):
    nights: int = 1


class Leave(Command):
    pass


class Store(Command):
    item: Entity


class Fetch(Command):
    item: Entity


class DrawCoins(Command):
    """From the stash; or, below 0, back into it."""

    coins: int


class Repack(Command):
    pass


class Invest(Command):
    """Founds an institution, or raises it a level."""

    institution: str


class Buy(Command):
    merchant: str
    gear: Gear


class Sell(Command):
    merchant: str
    item: Entity


class Restock(Command):
    """Makes up the party's usual kit."""


class Inquire(Command):
    """Asks the auction house for an item or, with none, for something unique."""

    gear: Gear | None = None


class BuyBack(Command):
    item: Entity


class BuyService(Command):
    """One of an institution's fixed services, for an item or a creature."""

    merchant: str
    service: Service
    subject: Entity


class Donate(Command):
    """100 gc, or an item worth as much, for a prayer."""

    prayer: Literal["heal", "mount"]
    patient: Entity
    item: Entity = NOBODY


class Exchange(Command):
    item: Entity


class RecallItem(Command):
    """The Prayer of Returning. For a unique item, another may be given in place of coins."""

    lost: Entity
    item: Entity = NOBODY


class Gamble(Command):
    game: Game
    bet: int
    number: int = 1


class PlaceOrder(Command):
    """Commissions an item."""

    artisan: str
    design: Design
    rush: bool = False


class Patronize(Command):
    favor: Patronage
    merchants: tuple[str, ...]


class Hire(Command):
    creature: str


class Dismiss(Command):
    hireling: Entity


class PayDebt(Command):
    index: int


class BuyPet(Command):
    creature: str


class BuyVehicle(Command):
    kind: str


class SellToStables(Command):
    """A pet or a vehicle."""

    subject: Entity


class BuyBarding(Command):
    pet: Entity
    gear: Gear


class Stable(Command):
    """Leaves a pet at home, or takes it along again."""

    pet: Entity


class GivePet(Command):
    pet: Entity
    owner: Entity


class Inter(Command):
    corpse: Entity
    boon: str = ""  # asked for, if left out


class Pray(Command):
    grave: Entity  # the dead crow


class Borrow(Command):
    """From the crow's connection; or, below 0, repays."""

    coins: int


class TradeParts(Command):
    give: str
    take: str


class Consult(Command):
    """Has the crow's connection identify an item."""

    item: Entity


class Research(Command):
    """Sets the crow's connection a question."""


class VisitBenefactor(Command):
    name: str


class Retire(Command):
    pass


class SeekRecruit(Command):
    pass


class Recruit(Command):
    """Whatever is left out is rolled, or chosen sensibly."""

    background: str
    name: str = ""
    feature: str = ""
    characteristics: tuple[tuple[Stat, int], ...] = ()
    connection: str = ""
    traits: tuple[str, ...] | None = None  # of those that retired crows pass on


class LeaveVacant(Command):
    pass


class EnterBeacon(Command):
    """To the hex `at`."""


class FoundVillage(Command):
    """In the ruin `at`."""

    name: str = ""
    sixth: str = "barracks"
