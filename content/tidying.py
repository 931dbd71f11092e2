"""Data as people type it, put into the form that a schema expects.

Names and keys ignore letter case, a lone value stands for a list of one, a key left blank takes its default, and
numbers may be quoted. The same walk notes every name that refers to a card or a word.
"""

import re
import unicodedata
from collections.abc import Collection
from typing import Any, NamedTuple

import msgspec

from content.errors import InputError, normal_id, quoted, unknown
from content.parsing import MAX_DEPTH, Keys
from content.shapes import Shape, shape_of
from content.vocabulary import words

_TRUTHS = {"yes": True, "on": True, "true": True, "no": False, "off": False, "false": False}
_WHOLE_NUMBER = re.compile(r"\s*[-+]?([0-9]{1,18}|[1-9][0-9]{0,2}(,[0-9]{3}){1,5})\s*")
_NORMAL_ID = re.compile(r"[a-z0-9]+(_[a-z0-9]+)*")
_PLAIN_WORDS = {
    "`int`": "a whole number",
    "`float`": "a number",
    "`str`": "text",
    "`bool`": "true or false",
    "`array`": "a list",
    "`object`": "keys with values",
    "`null`": "nothing",
    "`int | str`": "a number or a sum",
    " | null": "",
    "Expected": "expected",
    "Object missing required field": "missing the key",
    ">=": "of at least",
    "<=": "of at most",
    "of length of": "of length",
    "`": "'",
}
MAX_KEYS_SHOWN = 40


class Reference(NamedTuple):
    kind: str
    name: str
    keys: Keys


class Fault(Exception):
    """An error, and the keys that lead to it."""

    def __init__(self, error: InputError, keys: Keys) -> None:
        self.error = error
        self.keys = keys


class Tidier:
    """A `careful` walk also converts each value, innermost first, to find where a conversion fails."""

    def __init__(self, careful: bool = False) -> None:
        self.careful = careful
        self.references: list[Reference] = []

    def tidy(self, value: Any, shape: Shape, keys: Keys) -> Any:
        if len(keys) > MAX_DEPTH:
            raise Fault(InputError(f"nested more than {MAX_DEPTH} levels deep"), keys[:3])
        tidied = None if value is None else getattr(self, "_" + shape.form)(value, shape, keys)
        if self.careful:
            try:
                msgspec.convert(tidied, shape.whole, dec_hook=words.decode_word)
            except msgspec.ValidationError as error:
                raise Fault(_explain(error, tidied, shape), keys) from None
        return tidied

    def _union(self, value: Any, shape: Shape, keys: Keys) -> Any:
        option = shape.option_for(value)
        return value if option is None else self.tidy(value, option, keys)

    def _choice(self, value: Any, shape: Shape, keys: Keys) -> Any:
        if isinstance(value, dict | list):
            return value
        name = str(value) if str(value) in shape.choices else normal_id(str(value))
        if name not in shape.choices:
            raise Fault(unknown("choice", value, shape.choices, most_shown=MAX_KEYS_SHOWN), keys)
        return shape.choices[name]

    def _plain(self, value: Any, shape: Shape, keys: Keys) -> Any:
        if shape.core is str and isinstance(value, str | int | float):
            return self._name(str(value), shape, keys)
        if isinstance(value, str):
            if shape.core is bool:
                return _TRUTHS.get(normal_id(value), value)
            if shape.core in (int, float) and _WHOLE_NUMBER.fullmatch(value):
                return int(value.replace(",", ""))
            if shape.core is float and re.fullmatch(r"-?[0-9]{1,18}(\.[0-9]+)?([eE][-+]?[0-9]{1,2})?", value):
                return float(value)
        if shape.core is int and isinstance(value, float) and value.is_integer():
            return int(value)
        return value

    def _name(self, written: str, shape: Shape, keys: Keys) -> str:
        if not shape.refers_to:
            return unicodedata.normalize("NFC", written)  # macOS writes an accent as a character of its own
        name = written if _NORMAL_ID.fullmatch(written) else normal_id(written)
        self.references.append(Reference(shape.refers_to, name, keys))
        return name

    def _names(self, value: Any, shape: Shape, keys: Keys) -> Any:
        names = value if isinstance(value, list) else [value]
        return [self._name(name, shape, keys) if isinstance(name, str) else name for name in names]

    def _list(self, value: Any, shape: Shape, keys: Keys) -> Any:
        if not isinstance(value, list | tuple):
            return [] if value == {} else [self.tidy(value, shape.parts[0], keys)]
        return [self.tidy(each, shape.parts[0], (*keys, index)) for index, each in enumerate(value)]

    def _row(self, value: Any, shape: Shape, keys: Keys) -> Any:
        cells = value.strip("() ").split(",") if isinstance(value, str) else value
        if not isinstance(cells, list | tuple) or len(cells) != len(shape.parts):
            return value
        return [self.tidy(cell, shape.parts[index], (*keys, index)) for index, cell in enumerate(cells)]

    def _mapping(self, value: Any, shape: Shape, keys: Keys) -> Any:
        if not isinstance(value, dict):
            return {} if value == [] else value
        key_shape, value_shape = shape.parts
        tidied: dict[Any, Any] = {}
        for written, each in value.items():
            key = self.tidy(written, key_shape, (*keys, str(written)))
            _refuse_repeat(key, tidied, (*keys, str(written)))
            tidied[key] = self.tidy(each, value_shape, (*keys, str(written)))
        return tidied

    def _struct(self, value: Any, shape: Shape, keys: Keys) -> Any:
        if not isinstance(value, dict):
            return {} if value == [] else value
        tidied: dict[str, Any] = {}
        for written, each in value.items():
            if written not in shape.fields and not shape.core.__struct_config__.forbid_unknown_fields:
                continue
            key = _known_key("key", written, shape.fields, keys)
            _refuse_repeat(key, tidied, (*keys, key))
            if each is not None or shape.fields[key].takes_none:
                tidied[key] = self.tidy(each, shape.fields[key], (*keys, key))
        return tidied

    def _step(self, value: Any, shape: Shape, keys: Keys) -> Any:
        if not isinstance(value, dict) or not value:
            return value
        written = [normal_id(str(key)) for key in value]
        verbs = [shape_of(words.steps()[key]) for key in written if key in words.steps()]
        if not verbs:
            raise Fault(unknown("step", written[0], words.steps()), keys)
        verb = min(verbs, key=lambda verb: len(written - verb.fields.keys()))
        if second := next((key for key in written if key in words.steps() and key not in verb.fields), None):
            raise Fault(InputError(f"'{second}' is a step of its own; write [{{...}}, {{{second}: ...}}]"), keys)
        return self._struct(value, verb, keys)

    def _checks(self, value: Any, shape: Shape, keys: Keys) -> Any:
        if not isinstance(value, dict):
            return value
        tidied: dict[str, Any] = {}
        for written, argument in value.items():
            word = _known_key("check", written, words.checks(), keys)
            _refuse_repeat(word, tidied, (*keys, word))
            tidied[word] = self.tidy(argument, shape_of(words.checks()[word]).fields[word], (*keys, word))
        return tidied


def _known_key(noun: str, written: Any, known: Collection[str], keys: Keys) -> str:
    key = written if written in known else normal_id(str(written))
    if key not in known:
        raise Fault(unknown(noun, written, known, most_shown=MAX_KEYS_SHOWN), (*keys, str(written)))
    return str(key)


def _refuse_repeat(key: object, seen: Collection[object], keys: Keys) -> None:
    if key in seen:
        raise Fault(InputError(f"the key {quoted(key)} appears twice"), keys)


def _explain(error: msgspec.ValidationError, value: object, shape: Shape) -> InputError:
    if isinstance(cause := error.__cause__, words.UnknownWord):
        return unknown("name", cause.word, cause.known)
    problem = str(error).partition(" - at `")[0]
    if error.__cause__ is not None:
        return InputError(problem)
    if problem.startswith("Expected") and isinstance(value, str | int | float):
        problem = f"{problem.partition(', got')[0]}, got {quoted(value) if isinstance(value, str) else value}"
    for jargon, plain in _PLAIN_WORDS.items():
        problem = problem.replace(jargon, plain)
    if shape.form == "struct" and isinstance(value, str):
        required = [field.encode_name for field in msgspec.structs.fields(shape.core) if field.required]
        problem += f"; write {{{required[0]}: ...}}" if len(required) == 1 else ""
    return InputError(problem)
