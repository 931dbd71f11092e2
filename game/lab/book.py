"""An opening book. The AI rolls no dice, so fights whose dice have come to the same thing get the same commands."""

from collections.abc import Hashable, Sequence

from msgspec import Struct

from components.base import Answer, Event, Resolution
from components.decisions import Act
from components.events import DiceRolled, RoundStarted, Tested, UsageRolled
from components.rolls import Roll
from game.lab.positions import Positions
from systems.ai.player import decide
from systems.engine import resolve
from systems.wardrobe import UNSTEADY
from systems.world import World

MOST_PAGES = 80_000
_ROLLS = frozenset({Tested, RoundStarted, UsageRolled, DiceRolled})


class Page(Struct, eq=False, gc=False):
    """A position, and the command given there."""

    command: Answer
    side: tuple[int, int]  # whose go it is: the round, and how many sides are still to act in it


class Book:
    """For fights that all begin at the world's present position. It gives exactly the answers that `decide` would."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._positions = Positions(world)
        self._cover = Page(None, (0, 0))
        self._turnings: dict[tuple[Page, Hashable], Page] = {}  # where each turn of luck has led
        self._chapters: dict[int, Page] = {}  # the positions in which a side has begun its go
        self._glimpsed: set[int] = set()  # their outlines
        self._pages = 0

    def play(self, fight: Resolution[None]) -> None:
        """From the book, adding to it, until a side begins in a position that is new. The AI then plays on."""
        world, page, answer, chapters = self._world, self._cover, None, len(self._chapters)
        events_read, dice_shown = len(world.events), world.dice.rules
        try:
            while True:
                while type(decision := fight.send(answer)) is not Act:
                    answer = decide(world, decision)
                luck, dice = _luck_in(world.events[events_read:]) if world.dice.rules > dice_shown else ((), 0)
                events_read, dice_shown = len(world.events), dice_shown + dice
                if dice_shown != world.dice.rules or world.dice.generation or Roll in world.kinds_in_play:
                    break  # the events do not tell all that the dice did
                if (next_page := self._turnings.get((page, luck))) is None:
                    if len(self._chapters) > chapters or not (next_page := self._turn_from(page, decision)):
                        break
                    self._turnings[page, luck] = next_page
                page, answer = next_page, next_page.command
        except StopIteration:
            return
        resolve(world, fight, decide, decide(world, decision))

    def _turn_from(self, page: Page, act: Act) -> Page | None:
        """The page for a new turn of luck. The same blows in another order leave the next side the same position."""
        world, fight = self._world, self._world.fight
        assert fight is not None
        side = fight.round, len(fight.sides_to_act)
        if side == page.side or act.who != fight.active or UNSTEADY in world.kinds_in_play:
            return self._write(act, side)
        if (outline := self._positions.outline()) not in self._glimpsed:  # most never come again
            if len(self._glimpsed) < MOST_PAGES:
                self._glimpsed.add(outline)
            return None
        position = self._positions.present()
        if position not in self._chapters and (chapter := self._write(act, side)):
            self._chapters[position] = chapter
        return self._chapters.get(position)

    def _write(self, act: Act, side: tuple[int, int]) -> Page | None:
        """Nothing, if the book is full or the AI reads what the luck leaves out."""
        if self._pages >= MOST_PAGES:
            return None
        self._pages += 1
        command = decide(self._world, act)
        return None if Roll in self._world.kinds_in_play else Page(command, side)


def _luck_in(events: Sequence[Event]) -> tuple[tuple[Hashable, ...], int]:
    """What came of the dice that some events show, and how many those were. A tier is the same, however it was got."""
    luck: tuple[Hashable, ...] = ()
    dice = 0
    for event in events:
        if type(event) in _ROLLS:
            if type(event) is Tested:
                roll = event.roll
                luck, dice = (luck, roll.tier, roll.crit, roll.doom), dice + 2
            elif type(event) is RoundStarted:
                luck, dice = (luck, event.party_first), dice + 1
            elif type(event) is UsageRolled:
                luck, dice = (luck, event.left), dice + len(event.faces)
            elif type(event) is DiceRolled:
                luck, dice = (luck, event.faces), dice + len(event.faces)
    return luck, dice
