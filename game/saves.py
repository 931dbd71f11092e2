"""Saves: a running game as versioned JSON, with the last good copies kept beside it."""

import re
import secrets
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Raw, Struct

from components.base import Command
from components.catalogue import any_of
from components.items import Item
from content.errors import InputError, normal_id
from content.library import Homebrew
from content.loading import restore_library
from content.parsing import parse_json
from content.reading import MEGABYTE, read_bytes
from content.vocabulary.words import encode_word
from content.writing import write_atomically
from game.session import Moment, Session
from game.settings import home
from systems.engine import restored_world

VERSION = 1
BACKUPS = 3
MAX_BYTES = 64 * MEGABYTE


class Label(Struct):
    """What a list of saves shows."""

    save: int
    kind: str = ""  # fight, delve, campaign or table
    title: str = ""
    saved: str = ""


class _Envelope(Label):
    checksum: int = 0
    game: Raw = Raw()


class _Game(Struct):
    homebrew: Homebrew
    world: Raw
    answers: list[Any]
    extras: dict[str, Any]


class NewerSave(InputError):
    pass


@dataclass
class Loaded:
    """`notice` says so if the game came from a backup. Go on saving with `file`."""

    session: Session
    label: Label
    extras: dict[str, Any]
    file: "SaveFile"
    notice: str = ""


class SaveFile:
    """One game's file. It replaces only what this game wrote or read; if it finds anything else, `path` moves on."""

    def __init__(self, path: Path, known: bytes | None = None, damaged: bool = False) -> None:
        self.path = path
        self._known = known
        self._damaged = damaged

    def write(self, session: Session, kind: str, title: str, extras: dict[str, Any] | None = None) -> None:
        """At any moment, a prompt included. `extras` is whatever plain data or structs the caller wants back."""
        moment = session.moment
        game = msgspec.json.encode(
            _Game(session.world.library.homebrew, Raw(moment.world), list(moment.answers), extras or {}),
            enc_hook=encode_word,
        )
        saved = datetime.now().isoformat(" ", "seconds")
        data = msgspec.json.encode(_Envelope(VERSION, kind, title, saved, zlib.crc32(game), Raw(game)))
        if self.path.exists():
            there = read_bytes(self.path, MAX_BYTES)
            if there != self._known:
                self.path = _fresh_path(self.path.parent, self.path.stem)
            elif self._damaged:
                write_atomically(_fresh_path(self.path.parent, self.path.name, ".damaged"), there)
        write_atomically(self.path, data)
        self._known, self._damaged = data, False
        with suppress(OSError, InputError):  # the save itself is safe
            _keep_backup(self.path, data)


def saves_folder() -> Path:
    return home() / "saves"


def new_save(title: str) -> SaveFile:
    """A file of its own for a new game."""
    return SaveFile(_fresh_path(saves_folder(), re.sub(r"\W+", "", normal_id(title))[:40] or "game"))


def list_saves(kind: str = "") -> list[tuple[Path, Label]]:
    """The newest first. One that cannot be read at all is still listed, so that opening it says why."""
    found = [(path, _label_of(path)) for path in saves_folder().glob("*.json")]
    wanted = [(path, label) for path, label in found if not kind or label.kind in (kind, "")]
    return sorted(wanted, key=lambda each: (each[1].saved, each[0]), reverse=True)


def has_backup(path: Path) -> bool:
    """Only in the folder of saves: elsewhere a second download is also called `NAME.json.1`."""
    return path.resolve().parent == saves_folder().resolve() and any(map(Path.is_file, _backups(path)))


def delete_save(path: Path) -> None:
    for copy in (path, *_backups(path)):
        copy.unlink(missing_ok=True)


def load_save(path: Path) -> Loaded:
    """From the newest good backup if the file is damaged. The damaged file is set aside when next saved."""
    data = read_bytes(path, MAX_BYTES)
    try:
        return Loaded(*open_save(data, path), SaveFile(path, data))
    except NewerSave:
        raise
    except InputError as error:
        for backup in _backups(path):
            with suppress(InputError):
                session, label, extras = open_save(read_bytes(backup, MAX_BYTES), backup)
                notice = f"{error}. Going on from its backup of {label.saved}."
                return Loaded(session, label, extras, SaveFile(path, data, damaged=True), notice)
        raise


def open_save(data: bytes, file: object) -> tuple[Session, Label, dict[str, Any]]:
    label, game = _unwrap(data, file)
    library = restore_library(game.homebrew, file)
    try:
        world = restored_world(library, bytes(game.world))
        for _, item in world.all(Item):
            library.item(item.card)
        session = Session(world)
    except KeyError as error:
        raise InputError(f"this save needs the card {error}, which this version of Crows lacks", file) from None
    except msgspec.ValidationError as error:
        raise InputError(f"this save holds something that this version of Crows lacks ({error})", file) from None
    with suppress(msgspec.ValidationError):  # then the action starts again
        answer: Any = any_of(Command) | int | list[int] | None
        answers = [int(each) if isinstance(each, bool) else each for each in game.answers]  # advice may be a bool
        session.go_to(Moment(bytes(game.world), msgspec.convert(answers, tuple[answer, ...])))
    return session, label, game.extras


def _unwrap(data: bytes, file: object) -> tuple[Label, _Game]:
    try:
        written = parse_json(data, file)
    except InputError as error:
        raise InputError(f"this save is damaged ({error.problem})", file) from None
    if not isinstance(written, dict) or not isinstance(written.get("save"), int):
        raise InputError("this is not a save", file)
    if written["save"] > VERSION:
        raise NewerSave(f"this save is from a newer version of Crows (format {written['save']}, not {VERSION})", file)
    with suppress(msgspec.MsgspecError, ValueError, OverflowError, RecursionError):
        game = msgspec.json.encode(written.get("game"))
        if zlib.crc32(game) == written.get("checksum"):
            return msgspec.convert(written, Label), msgspec.json.decode(game, type=_Game)
    raise InputError("this save is damaged (it has changed since it was written)", file)


def _label_of(path: Path) -> Label:
    for copy in (path, *_backups(path)):
        with suppress(InputError, msgspec.MsgspecError, ValueError, RecursionError):
            return msgspec.json.decode(read_bytes(copy, MAX_BYTES), type=Label)
    return Label(VERSION, title=f"{path.stem} (damaged)")


def _backups(path: Path) -> Iterator[Path]:
    return (path.with_name(f"{path.name}.{number}") for number in range(1, BACKUPS + 1))


def _keep_backup(path: Path, data: bytes) -> None:
    """The new copy is whole on disk before an old one makes way."""
    copies = [path.with_name(f"{path.name}.0"), *_backups(path)]
    write_atomically(copies[0], data)
    for newer, older in reversed(list(pairwise(copies))):
        if newer.exists():
            newer.replace(older)


def _fresh_path(folder: Path, stem: str, suffix: str = ".json") -> Path:
    return folder / f"{stem}-{secrets.token_hex(4)}{suffix}"
