"""Dice: seeded streams, and the door through which the rules roll and ask."""

import hashlib
import struct
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Literal, TypeVar

from components.base import NOBODY, Choice, Entity, Resolution
from components.decisions import RollDice
from components.events import DiceRolled
from components.game import Dice

if TYPE_CHECKING:
    from systems.world import World

T = TypeVar("T")

_BLOCK = 128
_unpack_block = struct.Struct(f"<{_BLOCK}I").unpack


class Stream:
    """Counter-based, so that its whole state is one number and it rolls alike on every Python."""

    __slots__ = ("_ahead", "_dice", "_name")

    def __init__(self, dice: Dice, name: Literal["rules", "generation"]) -> None:
        self._dice = dice
        self._name = name
        self._ahead: Iterator[tuple[int, int]] = iter(())  # the rest of a block: each count, and its number

    def die(self, sides: int) -> int:
        rolled, number = next(self._ahead, None) or self._open_a_block()
        if self._name == "rules":
            self._dice.rules = rolled
        else:
            self._dice.generation = rolled
        return number % sides + 1

    def _open_a_block(self) -> tuple[int, int]:
        rolled: int = getattr(self._dice, self._name)
        key = f"{self._dice.seed}/{self._name}/{rolled // _BLOCK}"
        numbers = _unpack_block(hashlib.shake_128(key.encode()).digest(4 * _BLOCK))
        self._ahead = enumerate(numbers[rolled % _BLOCK :], rolled + 1)
        return next(self._ahead)

    def total(self, count: int, sides: int) -> int:
        return sum(self.die(sides) for _ in range(count))

    def pick(self, options: Sequence[T]) -> T:
        return options[self.die(len(options)) - 1]


def throw(world: "World", count: int, sides: int, purpose: str, who: Entity = NOBODY) -> Resolution[tuple[int, ...]]:
    """The faces of some dice, unannounced."""
    if world.dice.typed and (faces := (yield RollDice(who, count, sides, purpose))) is not None:
        return tuple(faces)
    return tuple(map(world.rules.die, [sides] * count))


def roll(world: "World", count: int, sides: int, purpose: str, who: Entity = NOBODY) -> Resolution[int]:
    """The sum of some dice, rolled in the open."""
    faces = yield from throw(world, count, sides, purpose, who)
    world.emit(DiceRolled(who, purpose, sides, faces))
    return sum(faces)


def roll_among(world: "World", options: Sequence[T], purpose: str, who: Entity = NOBODY) -> Resolution[T]:
    if len(options) == 1:
        return options[0]
    (face,) = yield from throw(world, 1, len(options), purpose, who)
    return options[face - 1]


def ask(choice: Choice[T]) -> Resolution[T]:
    """The option that is chosen. Nobody is asked to choose among one."""
    index: int = (yield choice) if len(choice.options) > 1 else 0
    return choice.options[index]
