"""The register of declared words, and how YAML becomes them."""

import importlib
import pkgutil
from collections import defaultdict
from functools import cache
from typing import Any, Literal, TypeVar

import msgspec

import content.vocabulary
from content.schema.amount import Amount
from content.schema.basics import Names
from content.schema.effects import Check, Checks, Step, Verb

Kind = Literal["modifiers", "triggers", "flags", "tags", "states", "variables", "calls"]
W = TypeVar("W", Verb, Check)

_declared: defaultdict[Kind, dict[str, str]] = defaultdict(dict)


class UnknownWord(ValueError):
    def __init__(self, kind: str, word: str, known: list[str]) -> None:
        super().__init__(f"unknown {kind} '{word}'")
        self.word = word
        self.known = known


def declare(kind: Kind, /, **meanings: str) -> None:
    """Adds words, each with a line that says what it means. Modifiers and triggers are the hooks."""
    _declared[kind].update(meanings)


@cache
def _import_subjects() -> None:
    for module in pkgutil.iter_modules(content.vocabulary.__path__, "content.vocabulary."):
        importlib.import_module(module.name)


def declared(kind: Kind) -> dict[str, str]:
    _import_subjects()
    return _declared[kind]


def _by_word(base: type[W]) -> dict[str, type[W]]:
    _import_subjects()
    return {word.__struct_encode_fields__[0]: word for word in base.__subclasses__()}


@cache
def steps() -> dict[str, type[Verb]]:
    return _by_word(Verb)


@cache
def checks() -> dict[str, type[Check]]:
    return _by_word(Check)


def _decode_step(written: dict[str, Any]) -> Step:
    candidates = [steps()[key] for key in written if key in steps()]
    if not candidates:
        raise UnknownWord("step", str(next(iter(written), "")), list(steps()))
    # One step's word may be another's option, so prefer the step that knows every key.
    verb = next((verb for verb in candidates if set(written) <= set(verb.__struct_encode_fields__)), candidates[0])
    return msgspec.convert(written, verb, dec_hook=decode_word)


def _decode_check(word: str, argument: object) -> Check:
    if word not in checks():
        raise UnknownWord("check", word, list(checks()))
    return msgspec.convert({word: argument}, checks()[word], dec_hook=decode_word)


def _decode_amount(written: int | str) -> Amount:
    amount = Amount(written)
    for _, name in amount.variables:
        if name.partition(":")[0] not in declared("variables"):
            raise UnknownWord("amount", name, list(declared("variables")))
    return amount


def decode_word(expected: type, written: Any) -> Any:
    """msgspec's `dec_hook` for the types that have a short way of writing."""
    if isinstance(written, expected):
        return written
    if expected is Step:
        return _decode_step(msgspec.convert(written, dict[str, Any]))
    if expected is Checks:
        return Checks(*(_decode_check(*pair) for pair in msgspec.convert(written, dict[str, Any]).items()))
    if expected is Amount:
        return _decode_amount(msgspec.convert(written, int | str))
    if expected is Names:
        return Names([written] if isinstance(written, str) else msgspec.convert(written, list[str]))
    raise NotImplementedError(expected)


def encode_word(word: object) -> Any:
    """msgspec's `enc_hook`: the inverse of `decode_word`."""
    if isinstance(word, Amount):
        return word.constant if word.fixed else word.text
    if isinstance(word, Checks):
        return {check.__struct_encode_fields__[0]: msgspec.structs.astuple(check)[0] for check in word.each}
    raise NotImplementedError(type(word))
