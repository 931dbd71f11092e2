"""Bad input, and the one short message that explains it."""

import difflib
import re
import unicodedata
from collections.abc import Collection, Iterable

MAX_QUOTED = 60
MAX_CHOICES_SHOWN = 8
SLIP = 0.7  # a name that is less like the nearest than this may well mean another
LISTED_WORDS = ("step", "check")


class InputError(Exception):
    """Something that a person typed or brought cannot be used. Commands print it and exit 2."""

    def __init__(self, problem: str, file: object = "", line: int = 0, key: str = "", nearest: str = "") -> None:
        super().__init__(problem, str(file), line, key, nearest)
        self.problem = problem
        self.file = str(file)
        self.line = line
        self.key = key
        self.nearest = nearest

    def __str__(self) -> str:
        place = ", ".join(part for part in (self.file, self.line and f"line {self.line}", self.key) if part)
        hint = f"; did you mean '{self.nearest}'?" if self.nearest else ""
        return f"{place}: {self.problem}{hint}" if place else self.problem + hint


def normal_id(written: str) -> str:
    """Ids ignore letter case and apostrophes, and take spaces or hyphens for underscores."""
    plain = unicodedata.normalize("NFKC", written).casefold().strip()
    return re.sub(r"[\s_\u2010-\u2015-]+", "_", re.sub("['\u2019]", "", plain))


def quoted(written: object) -> str:
    """A person's text as a message shows it: short, and with no control characters."""
    text = str(written)
    return repr(text if len(text) <= MAX_QUOTED else text[:MAX_QUOTED] + "...")


def nearest_name(written: str, known: Iterable[str]) -> str:
    """The known name that was most likely meant, or nothing."""
    name, names = normal_id(written[:MAX_QUOTED]), sorted(known)
    close = difflib.get_close_matches(name, names, n=1) or [each for each in names if name and name in each]
    return close[0] if close else ""


def unknown(
    noun: str, written: object, known: Collection[str], file: object = "", most_shown: int = MAX_CHOICES_SHOWN
) -> InputError:
    """The error for a name that is not among the known ones."""
    nearest = nearest_name(str(written), known)
    is_a_slip = difflib.SequenceMatcher(None, normal_id(str(written)[:MAX_QUOTED]), nearest).ratio() >= SLIP
    choices = f" (use {', '.join(known)})" if not is_a_slip and 0 < len(known) <= most_shown else ""
    if not (is_a_slip or choices) and noun in LISTED_WORDS:
        choices = f" (see 'crows list {noun}s')"
    return InputError(f"unknown {noun} {quoted(written)}{choices}", file, nearest=nearest)


def known_id(noun: str, written: str, known: Collection[str], file: object = "") -> str:
    """The id that a person typed, if there is one."""
    if (name := normal_id(written)) not in known:
        raise unknown(noun, written, known, file)
    return name
