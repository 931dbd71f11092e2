"""The registries, and what they say of anything that has no words of its own."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import singledispatch
from string import digits
from typing import Any, Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import fields

from components.base import NOBODY, Choice, Command, Entity, Event
from game.wording.names import Namer, true_names
from systems.creature import Creature

Tone = Literal["plain", "quiet", "good", "bad", "warning", "heading", "magic", "story"]
ENTITY_FIELDS = ("target", "targets", "item", "items", "subject", "source", "door", "feature", "held", "patient")
_TRADES = re.compile(r"^(\w+)s (?=tools|utensils|pick|scales)")  # a tag has lost its apostrophe

REFUSALS: dict[str, str] = {}


class Told(NamedTuple):
    """A line of the log; with no text, none. `floats` rises from the creature's token."""

    text: str
    tone: Tone = "plain"
    floats: str = ""
    detail: str = ""  # the line's tooltip
    together: tuple[str, str] | None = None  # the words before and after a list, when its like comes in a run
    thing: str = ""  # what it adds to that list, if not the creature


class Question(NamedTuple):
    title: str
    answers: Sequence[str]  # one for each option
    text: str = ""


class Label(NamedTuple):
    """A command as a button. `main` ones stand on the action bar, and `more` and `item` ones in menus."""

    text: str
    icon: str = "hand"
    tip: str = ""
    group: Literal["main", "more", "item"] = "more"
    about: Entity = NOBODY  # the item, door, feature or pet whose card or square also offers it


def plain(key: object) -> str:
    """A key such as `high_ground`, or a class name such as `StandUp`, as lower-case words. A name stays as it is."""
    if isinstance(key, type):
        return re.sub(r"(?<=[a-z])(?=[A-Z])", " ", key.__name__).lower()
    return str(key).replace("_", " ")


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def roll_call(names: Sequence[str]) -> str:
    """Twins are counted, and look-alikes share their name: "Torch (2), Wolf 1, 2 and 3"."""
    names = [name if count == 1 else f"{name} ({count})" for name, count in Counter(names).items()]
    order = list(dict.fromkeys(name.rstrip(digits) for name in names))
    names.sort(key=lambda name: (order.index(name.rstrip(digits)), len(name), name))
    kinds = [name.rstrip(digits) for name in names]
    before = ["", *kinds]
    return listed(
        [
            name.removeprefix(kind) or name if kind == last else name
            for name, kind, last in zip(names, kinds, before, strict=False)
        ]
    )


def _particulars(struct: Struct, name: Namer, skipped: Sequence[str]) -> list[str]:
    found = []
    for field in fields(struct):
        value = getattr(struct, field.name)
        if not value or field.name in skipped:
            continue
        if field.name in ENTITY_FIELDS and not isinstance(value, str):
            found.append(listed([name(each) for each in (value if isinstance(value, tuple) else (value,))]))
        elif isinstance(value, str):
            found.append(plain(value))
        elif isinstance(value, int):
            found.append(plain(field.name) if value is True else f"{plain(field.name)} {value}")
    return found


@singledispatch
def tell(event: Event, name: Namer) -> Told:
    what = ", ".join([plain(type(event)), *_particulars(event, name, ("who",))])
    return Told(f"{sentence(what) if event.who == NOBODY else f'{name(event.who)}: {what}'}.")


@singledispatch
def question(choice: Choice[Any], name: Namer) -> Question:
    def answer(option: object) -> str:
        if isinstance(option, bool) or option is None:
            return "Yes" if option else "No"
        return sentence(plain(option))

    about = ", ".join(_particulars(choice, name, ("who", "options", "advice")))
    return Question(f"{sentence(plain(type(choice)))}?", [answer(each) for each in choice.options], sentence(about))


@singledispatch
def label(command: Command, actor: Creature) -> Label:
    details = ", ".join(_particulars(command, true_names(actor.world), ("targets", "at")))
    return Label(sentence(plain(type(command))) + (f": {details}" if details else ""))


def refusal_text(reason: str | None) -> str:
    if not reason:
        return ""
    return REFUSALS.get(reason) or (_needs(reason) if reason.startswith("needs_") else f"{sentence(plain(reason))}.")


def _needs(reason: str) -> str:
    """The key lists the tags of the gear that would do."""
    gear = [_TRADES.sub(r"\1's ", plain(each)) for each in reason.removeprefix("needs_").split("_or_")]
    return f"Needs one of: {', '.join(gear)}." if len(gear) > 1 else f"Needs {gear[0]}."
