"""An opening book. The AI rolls no dice, so fights whose dice have come to the same thing get the same commands."""

from collections.abc import Hashable, Sequence

from msgspec import Struct

from components.base import Answer, Event, Resolution
from components.decisions import Act
from components.events import DiceRolled, RoundStarted, Tested, UsageRolled
from components.rolls import Roll
from systems.ai.player import decide
from systems.engine import resolve
from systems.world import World

MOST_PAGES = 50_000
ADDED_A_FIGHT = 2
_ROLLS = frozenset({Tested, RoundStarted, UsageRolled, DiceRolled})


class Page(Struct, gc=False):
    """A position: the command given there, and where each turn of luck has led next."""

    command: Answer
    turnings: "dict[Hashable, Page]"


class Book:
    """For fights that all begin at one position. It gives exactly the answers that `decide` would."""

    def __init__(self) -> None:
        self._cover = Page(None, {})
        self._pages = 0

    def play(self, world: World, fight: Resolution[None]) -> None:
        """From the book as far as it goes. A few more turns of luck are then added to it, and the AI plays on."""
        page, answer, added = self._cover, None, 0
        events_read, dice_shown = len(world.events), world.dice.rules
        try:
            while True:
                while type(decision := fight.send(answer)) is not Act:
                    answer = decide(world, decision)
                luck, dice = _luck_in(world.events[events_read:])
                events_read, dice_shown = len(world.events), dice_shown + dice
                if dice_shown != world.dice.rules or world.dice.generation or Roll in world.kinds_in_play:
                    break  # the events do not tell all that the dice did
                if luck not in page.turnings:
                    added += bool(luck)
                    if added > ADDED_A_FIGHT or self._pages >= MOST_PAGES:
                        break
                    command = decide(world, decision)
                    if Roll in world.kinds_in_play:
                        break  # the AI read what the luck leaves out
                    page.turnings[luck] = Page(command, {})
                    self._pages += 1
                page = page.turnings[luck]
                answer = page.command
        except StopIteration:
            return
        resolve(world, fight, decide, decide(world, decision))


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
