"""The backlash table."""

from typing import Annotated

from msgspec import Meta

from content.schema.basics import Count, Spec
from content.schema.effects import ALWAYS, Checks, Steps


class Backlash(Spec):
    """Its steps happen to the caster; `other` is the spell's first target."""

    up_to: Count
    name: str
    text: str
    do: Steps = ()
    if_: Checks = ALWAYS  # otherwise it is rolled again
    turns_spell: bool = False  # the spell takes effect after all, on the wrong creature


class BacklashTable(Spec):
    rows: Annotated[tuple[Backlash, ...], Meta(min_length=1)]


TABLES = {"backlashes": BacklashTable}
