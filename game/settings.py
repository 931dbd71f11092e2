"""Where saves and settings live, and the files that keep a person's preferences."""

import os
from pathlib import Path
from typing import TypeVar

import platformdirs

from content.reading import read_bytes, yaml_document
from content.writing import write_yaml

T = TypeVar("T")


def home() -> Path:
    """`CROWS_HOME`, or the platform's place for an application's data."""
    chosen = os.environ.get("CROWS_HOME")
    return Path(chosen).expanduser() if chosen else platformdirs.user_data_path("crows", appauthor=False)


def load_settings(name: str, expected: type[T]) -> T:
    """The struct kept under this name; its defaults, if there is no file yet."""
    path = home() / f"{name}.yaml"
    document = yaml_document(read_bytes(path) if path.exists() else b"", path)
    return document.part(data=document.data or {}).convert(expected)


def save_settings(name: str, settings: object) -> None:
    write_yaml(home() / f"{name}.yaml", settings)
