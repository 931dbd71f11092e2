"""Words for what the rules report, ask, offer and refuse. Every module in this package is loaded, so add your own:

    @tell.register
    def _(event: TrapSprung, name: Namer) -> Told:
        return Told(f"{name(event.who)} springs a trap!", "bad", floats="Trap!")

    @question.register
    def _(choice: PickWatch, name: Namer) -> Question:
        return Question("Who keeps watch?", [name(crow) for crow in choice.options])

    @label.register
    def _(command: Search, actor: Creature) -> Label:
        return Label("Search", "eyeball", "Look for traps and secret doors nearby.", group="main")

    REFUSALS.update(door_locked="It is locked.")

Whatever is not registered is worded from its class and fields.
"""

import sys

from components.catalogue import import_all
from game.wording.names import Namer, true_names
from game.wording.registry import (
    REFUSALS,
    Label,
    Question,
    Told,
    label,
    plain,
    question,
    refusal_text,
    sentence,
    tell,
)

__all__ = [
    "REFUSALS",
    "Label",
    "Namer",
    "Question",
    "Told",
    "label",
    "plain",
    "question",
    "refusal_text",
    "sentence",
    "tell",
    "true_names",
]

import_all(sys.modules[__name__])
