"""Reading a person's YAML or JSON into typed values, with errors that say where and what."""

import stat
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar, cast

import msgspec

from content.errors import InputError, nearest_name, quoted
from content.parsing import Keys, line_of, parse_json, parse_yaml
from content.shapes import shape_of
from content.tidying import Fault, Reference, Tidier
from content.vocabulary.words import decode_word

MEGABYTE = 1 << 20
MAX_BYTES = 4 * MEGABYTE
YAML_SUFFIXES = (".yaml", ".yml")

T = TypeVar("T")


@dataclass
class Document:
    """Plain data, and where it came from. `references` gathers the names met by `convert`, for a library to verify."""

    data: Any
    file: str = ""
    source: bytes | str = b""
    keys: Keys = ()
    references: list[Reference] = field(default_factory=list)

    def part(self, *keys: str | int, data: Any) -> "Document":
        """The piece of this document that lies under those keys."""
        return Document(data, self.file, self.source, (*self.keys, *keys), self.references)

    def convert(self, expected: type[T]) -> T:
        tidier, shape = Tidier(), shape_of(cast(Any, expected))
        try:
            tidied = tidier.tidy(self.data, shape, self.keys)
            try:
                converted = msgspec.convert(tidied, expected, dec_hook=decode_word)
            except msgspec.ValidationError as error:
                Tidier(careful=True).tidy(self.data, shape, self.keys)
                raise self.error(str(error)) from None
        except Fault as fault:
            raise self.located(fault.error, fault.keys) from None
        self.references.extend(tidier.references)
        return converted

    def error(self, problem: str | InputError, *keys: str | int) -> InputError:
        """The error to raise about the value under those keys."""
        return self.located(InputError(problem) if isinstance(problem, str) else problem, (*self.keys, *keys))

    def located(self, error: InputError, keys: Keys) -> InputError:
        line = line_of(self.source, keys) if 0 < len(self.source) <= MAX_BYTES else 0
        path = "".join(f"[{key}]" if isinstance(key, int) else f".{quoted(key)[1:-1]}" for key in keys)
        return InputError(error.problem, self.file, line, path.removeprefix("."), error.nearest)


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    try:
        if stat.S_ISDIR(path.stat().st_mode):
            raise InputError("is a folder, not a file", path)
        with path.open("rb") as file:
            source = file.read(limit + 1)
    except FileNotFoundError:
        raise missing_file(path) from None
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror}", path) from None
    if len(source) > limit:
        raise InputError(f"is larger than the limit of {limit // MEGABYTE} MB", path)
    return source


def missing_file(path: Path) -> InputError:
    neighbours = [each.name for each in path.parent.glob("*")]
    return InputError("no such file", path, nearest=nearest_name(path.name, neighbours))


def yaml_document(source: bytes | str, file: object = "") -> Document:
    return Document(parse_yaml(source, file), str(file), source)


def json_document(source: bytes | str, file: object = "") -> Document:
    return Document(parse_json(source, file), str(file), source)


def read_document(path: Path, limit: int = MAX_BYTES) -> Document:
    """A `.json` file as JSON, and any other as YAML."""
    parse = json_document if path.suffix.lower() == ".json" else yaml_document
    document = parse(read_bytes(path, limit), path)
    if document.data is None:
        raise InputError("is empty", path)
    return document
