"""What there is one of in a game."""

from typing import Literal

from components.base import NOBODY, Component, Entity, often_changed
from components.commands import Ready

Outcome = Literal["win", "loss", "fled", "stalled"]


@often_changed
class Dice(Component):
    """A stream's state is its name, the seed and how many dice it has rolled."""

    seed: int
    rules: int = 0
    generation: int = 0
    typed: bool = False  # the rules ask for each roll, so that real dice can be entered


@often_changed
class Clock(Component):
    minute: int = 0  # since the game began
    dungeon_turn: int = 1
    points: int = 0  # into this dungeon turn
    points_end_turns: bool = True  # if not, something else calls the end: a timer, a count of rooms


@often_changed
class Fight(Component):
    members: list[Entity]
    round: int = 0
    max_rounds: int = 50
    initiative: int = 0
    sides_to_act: list[bool] = []  # true for the party
    waiting: list[Entity] = []  # of the side that is acting
    active: Entity = NOBODY
    suspended: list[Entity] = []  # whose turns go on when the active one's ends: a pet's owner
    readied: dict[Entity, Ready] = {}
    met: bool = False  # the sides have been in contact
    quiet_rounds: int = 0
    group_sizes: dict[str, int] = {}  # as each joined, for morale
    group_stamina: dict[str, int] = {}


class LastFight(Component):
    outcome: Outcome
    rounds: int
