"""Writing files so that a crash or a full disk never leaves half of one."""

import os
import secrets
from pathlib import Path
from typing import Any

import msgspec
import yaml

from content.errors import InputError
from content.vocabulary.words import encode_word

LINE_WIDTH = 120


class _Dumper(yaml.SafeDumper):
    """Writes text of several lines, such as a map's grid, as a block."""

    def represent_str(self, data: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", data, style="|" if "\n" in data else None)

    def ignore_aliases(self, data: object) -> bool:
        return True


_Dumper.add_representer(str, _Dumper.represent_str)


def plain_data(value: object) -> Any:
    """Cards and other structs as the lists, mappings and scalars that a file would hold."""
    return msgspec.json.decode(msgspec.json.encode(value, enc_hook=_encode))


def _encode(value: object) -> Any:
    return list(value) if isinstance(value, tuple) else encode_word(value)


def to_yaml(value: object) -> str:
    data = plain_data(value)
    flat = isinstance(data, dict) and not any(isinstance(each, dict | list) for each in data.values())
    style = False if flat else None
    return yaml.dump(
        data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, default_flow_style=style, width=LINE_WIDTH
    )


def write_yaml(path: Path, value: object) -> None:
    write_atomically(path, to_yaml(value).encode())


def write_atomically(path: Path, data: bytes) -> None:
    """The file holds either all that it held before or all of the new data."""
    try:
        if path.exists() and not path.is_file():  # a device or a pipe cannot be replaced
            path.write_bytes(data)
        else:
            _replace(path.resolve(), data)
    except OSError as error:
        raise InputError(f"cannot be written: {error.strerror}", path) from None


def _replace(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
