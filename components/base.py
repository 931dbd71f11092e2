"""The four kinds of plain data that the rules deal in."""

from collections.abc import Generator
from typing import Any, Generic, TypeAlias, TypeVar, dataclass_transform

from msgspec import Struct

from maps.grid import Square

T = TypeVar("T")

Entity: TypeAlias = int
NOBODY: Entity = 0


def often_changed(kind: type[T]) -> type[T]:
    """For a struct with `gc=False`, where msgspec's setter has nothing to do. Python's own is four times as quick."""
    for name in ("__setattr__", "__delattr__"):
        setattr(kind, name, getattr(object, name))
    return kind


class Component(Struct, tag_field="is", omit_defaults=True, gc=False):
    """State on an entity. A class's name is its tag in saves."""


@dataclass_transform(frozen_default=True)  # type checkers do not know that msgspec's `frozen` is inherited
class Event(Struct, frozen=True, tag_field="is", omit_defaults=True, gc=False):
    """Something that happened, with its resulting values. Whoever perceives `who` witnesses it."""

    who: Entity


@dataclass_transform(frozen_default=True)
class Command(Struct, frozen=True, tag_field="is", omit_defaults=True, kw_only=True, gc=False):
    """Something that a creature sets out to do: the answer to `Act`. Its rule's aim says how to point it."""

    targets: tuple[Entity, ...] = ()
    at: Square | None = None
    facing: Square | None = None  # the way that an area runs from `at`, if not the usual way


@dataclass_transform(frozen_default=True)
class Decision(Struct, frozen=True, gc=False):
    """A question that the rules put to whoever plays `who`."""

    who: Entity


class Choice(Decision, Generic[T]):
    """A decision answered with an index into `options`. `advice` is the index that a sensible player gives."""

    options: tuple[T, ...]
    advice: int

    @property
    def topic(self) -> str:
        """What a standing order for this kind of choice is filed under."""
        return type(self).__name__


Answer: TypeAlias = Command | int | list[int] | None
Resolution: TypeAlias = Generator[Decision, Any, T]
