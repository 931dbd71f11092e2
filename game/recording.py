"""Recordings: an opening scene, and then each witnessed event with what it changed. They play without the rules."""

import codecs
import math
import operator
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from functools import reduce
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Raw, Struct
from msgspec.structs import astuple, replace

from content.errors import InputError
from content.reading import MEGABYTE, read_bytes
from content.writing import write_atomically
from game.scene.beats import Beat, Cue
from game.scene.data import Scene
from game.settings import home
from maps.mapfile import MAX_SIDE

VERSION = 1
MAX_BYTES = 64 * MEGABYTE
KEPT = 30  # of the recordings that the window makes by itself

Change = tuple[list[str | int], Any]  # a path into the scene, and its new value


class Header(Struct):
    recording: int
    title: str


class Recording(Header):
    opening: dict[str, Any]
    beats: list[tuple[Cue, list[Change]]]


def _changes(old: Any, new: Any, path: list[str | int]) -> Iterator[Change]:
    parts: Iterable[tuple[str | int, Any, Any]]
    if isinstance(new, Struct) and type(old) is type(new):
        parts = zip(new.__struct_fields__, astuple(old), astuple(new), strict=True)
    elif isinstance(new, tuple) and isinstance(old, tuple) and len(old) == len(new):
        parts = zip(range(len(new)), old, new, strict=True)
    else:
        yield path, new
        return
    for key, before, after in parts:
        if before is not after and before != after:
            yield from _changes(before, after, [*path, key])


class Recorder:
    """Of beats that may go on growing. What it has caught up with is quick to write."""

    def __init__(self, beats: Sequence[Beat]) -> None:
        self._beats = beats
        self._encoded: list[Any] = []  # each beat's changes; its cue may yet be reworded

    @property
    def behind(self) -> bool:
        return len(self._encoded) < len(self._beats) - 1

    def catch_up(self, seconds: float = math.inf) -> None:
        beats, deadline = self._beats, time.perf_counter() + seconds
        while self.behind and time.perf_counter() < deadline:
            last = len(self._encoded)
            changes = list(_changes(beats[last].scene, beats[last + 1].scene, []))
            self._encoded.append(Raw(msgspec.json.encode(changes)))

    def write(self, path: Path, title: str) -> None:
        self.catch_up()
        first, *later = self._beats
        played = [(beat.cue, changes) for beat, changes in zip(later, self._encoded, strict=True)]
        write_atomically(path, msgspec.json.encode(Recording(VERSION, title, msgspec.to_builtins(first.scene), played)))


def write_recording(path: Path, title: str, beats: Sequence[Beat]) -> None:
    Recorder(beats).write(path, title)


def is_recording(path: Path) -> bool:
    try:
        return path.is_file() and bool(msgspec.json.decode(_contents(path), type=Header))
    except msgspec.MsgspecError:
        return False


def _contents(path: Path) -> bytes:
    return read_bytes(path, MAX_BYTES).removeprefix(codecs.BOM_UTF8)


def read_recording(path: Path) -> tuple[str, list[Beat]]:
    """Its title and its beats."""
    data = _contents(path)
    try:
        if msgspec.json.decode(data, type=Header).recording > VERSION:
            raise InputError("this recording was made by a newer version of Crows", path)
        recording = msgspec.json.decode(data, type=Recording)
        state: Any = recording.opening
        beats = [Beat(_checked(msgspec.convert(state, Scene)))]
        for cue, changes in recording.beats:
            for (*parents, last), value in changes:
                reduce(operator.getitem, parents, state)[last] = value
            changed = {str(where[0]): state[str(where[0])] for where, _ in changes}
            fields = {name: msgspec.convert(value, _FIELDS[name]) for name, value in changed.items()}
            beats.append(Beat(_checked(replace(beats[-1].scene, **fields), beats[-1].scene), cue))
    except (msgspec.MsgspecError, LookupError, TypeError, ValueError, RecursionError) as error:
        raise InputError(f"this is not a whole recording ({error})", path) from None
    return recording.title, beats


_FIELDS = {field.name: field.type for field in msgspec.structs.fields(Scene)}


def _checked(scene: Scene, before: Scene | None = None) -> Scene:
    """Refuses a map that could not be drawn."""
    terrain = scene.terrain
    if before and terrain is before.terrain and scene.light is before.light:
        return scene
    grids = [terrain.rows, scene.light, terrain.heights or terrain.rows]
    if any(len(grid) != terrain.height or set(map(len, grid)) != {terrain.width} for grid in grids):
        raise ValueError("its map is ragged")
    if not 0 < terrain.width <= MAX_SIDE >= terrain.height or not "".join(scene.light).isascii():
        raise ValueError("its map cannot be drawn")
    return scene


def recordings_folder() -> Path:
    return home() / "recordings"


def _automatic() -> list[Path]:
    return sorted(recordings_folder().glob("auto-*.json"), reverse=True)


def recent_recordings() -> Iterator[tuple[Path, str, str]]:
    """Each with its title and when it was made, the newest first."""
    for path in _automatic():
        with suppress(msgspec.MsgspecError):
            made = datetime.fromtimestamp(path.stat().st_mtime).isoformat(" ", "minutes")
            yield path, msgspec.json.decode(_contents(path), type=Header).title, made


def keep_recording(title: str, recorder: Recorder, path: Path | None = None) -> Path:
    """Among the recent ones, of which the oldest then makes way. With a `path` from an earlier call, replaces that."""
    path = path or recordings_folder() / f"auto-{datetime.now():%Y-%m-%d-%H%M%S-%f}.json"
    recorder.write(path, title)
    for old in _automatic()[KEPT:]:
        old.unlink(missing_ok=True)
    return path
