"""Snapshots: a whole world, or a site that waits its turn, as JSON."""

from collections.abc import Callable, Iterable
from functools import cache, partial
from operator import attrgetter
from typing import Any, get_type_hints

import msgspec

from components.base import Component, Entity
from components.catalogue import any_of
from content.vocabulary.words import decode_word, encode_word
from systems.gathering import refit
from systems.world import World

Rows = list[tuple[Entity, list[Component]]]

_KIND = attrgetter("__class__.__name__")
_encoder = msgspec.json.Encoder(enc_hook=encode_word)


@cache
def _decoder() -> msgspec.json.Decoder[tuple[Entity, Rows]]:
    rows: Any = list[tuple[Entity, list[any_of(Component)]]]  # type: ignore[misc]
    return msgspec.json.Decoder(tuple[Entity, rows], dec_hook=decode_word)


def _encode(world: World, entities: Iterable[Entity]) -> bytes:
    rows = [(entity, sorted(world.components(entity), key=_KIND)) for entity in entities]
    world.pause()
    return _encoder.encode((world.next_id, rows))


def snapshot(world: World) -> bytes:
    """The next id, and every entity with its components. The dice are among them."""
    return _encode(world, world.entities())


def restore(world: World, data: bytes) -> None:
    """Makes the world what it was."""
    next_id, rows = _decoder().decode(data)
    world.clear()
    world.next_id = next_id
    _revive(world, rows)


def copier_of(component: Component, field: str) -> Callable[[], object]:
    """What makes deep copies of a field's value as it is now."""
    return partial(_decoder_of(type(component), field).decode, _encoder.encode(getattr(component, field)))


@cache
def _decoder_of(kind: type[Component], field: str) -> msgspec.json.Decoder[object]:
    return msgspec.json.Decoder(get_type_hints(kind)[field], dec_hook=decode_word)


def put_away(world: World, entities: Iterable[Entity]) -> bytes:
    """Takes entities out of the world, to be brought back under the same ids."""
    entities = sorted(entities)
    data = _encode(world, entities)
    for entity in entities:
        world.delete(entity)
    world.reshape()
    return data


def bring_back(world: World, data: bytes) -> list[Entity]:
    _, rows = _decoder().decode(data)
    _revive(world, rows)
    world.reshape()
    return [entity for entity, _ in rows]


def _revive(world: World, rows: Rows) -> None:
    for entity, components in rows:
        world.create(*components, entity=entity)
    world.rebuild()
    for entity, _ in rows:
        if creature := world.handles.get(entity):
            refit(creature)
