"""Homebrew can put a word where it has nothing to work on, or make a figure depend on itself."""

from typing import Any, cast

from content.errors import InputError, quoted
from content.schema.effects import Check, Step
from content.vocabulary.core_steps import Call
from systems.effects.context import Context

MISFITS = LookupError, ValueError, RecursionError


def blame_homebrew(word: Step | Check | str, error: Exception, context: Context) -> None:
    """Call when a step, check or variable has failed. In a homebrew card that is bad input; elsewhere, a bug."""
    source, layers = context.source, context.actor.world.library.homebrew
    if any(source.card in cards for layer in layers for cards in layer.values()):
        kind, name = _kind_and_name(word)
        fault = "depends on itself" if isinstance(error, RecursionError) else "has nothing to work on"
        problem = f"the {kind} {quoted(name)} {fault} where {quoted(source.name)} uses it"
        raise InputError(f"{problem}; see `crows list {kind}s`", key=source.card)


def _kind_and_name(word: Step | Check | str) -> tuple[str, str]:
    if isinstance(word, str):
        return "variable", word
    if isinstance(word, Call):
        return "call", word.call
    return "check" if isinstance(word, Check) else "step", cast(Any, word).__struct_encode_fields__[0]
