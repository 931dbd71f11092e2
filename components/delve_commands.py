"""What a party can set out to do in a dungeon, and what it is asked there."""

from components.base import Choice, Command, Entity
from components.delve import Subject
from maps.grid import Square


class March(Command):
    """The party goes to `at`, or beside it if it cannot be stood on; or else along `path`."""

    path: tuple[Square, ...] = ()


class AutoExplore(Command):
    pass


class WalkOut(Command):
    pass


class LeaveSite(Command):
    pass


class TakeStairs(Command):
    pass


class Lead(Command):
    """Puts a companion at the head of the marching order, to act for the party."""

    leader: Entity


class StayPut(Command):
    """A companion waits where it is, or falls in again."""

    member: Entity


class Sneak(Command):
    """Starts or stops."""


class Linger(Command):
    pass


class Bide(Command):
    """Waits for a shape that cannot get through doors to wear off."""


class SearchArea(Command):
    pass


class Interact(Command):
    feature: Entity
    approach: str


class Toss(Command):
    item: Entity


class CryOut(Command):
    """Feigns distress, as bait."""


class Ambush(Command):
    """Starts a fight with the foes in sight."""


class TakeBest(Command):
    """Takes the most value that fits, from what is within reach."""


class Recall(Command):
    subject: Subject


class RestHere(Command):
    pass


class CallTime(Command):
    """On the timer: the dungeon turn's real minutes have run out."""


class LightSpare(Choice[bool]):
    item: Entity


class PickEntrance(Choice[str]):
    pass


class KeepGoing(Choice[bool]):
    """Asked between the steps of a march, so that each can be shown, and the party stopped."""


class LeaveNow(Choice[bool]):
    pass


class PickSubject(Choice[Subject]):
    pass
