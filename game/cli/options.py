"""The options that several commands share."""

import random
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

MAX_SEED = 2**63 - 1

Seed = Annotated[int | None, Option("--seed", min=0, max=MAX_SEED, metavar="N", help="The same seed, the same dice.")]
Json = Annotated[bool, Option("--json", help="Print JSON alone.")]
Content = Annotated[list[Path] | None, Option("--content", metavar="DIR", help="Add a pack of homebrew; repeatable.")]

Setup = Annotated[str | None, Argument(metavar="SETUP", help="A scenario: a file, or a shipped id.")]
Party = Annotated[str | None, Option("--party", metavar="LIST", help='Such as "soldier, archer, 2 sword_warrior_4".')]
Foes = Annotated[str | None, Option("--foes", metavar="LIST", help='Such as "6 undead_a".')]
Map = Annotated[str | None, Option("--map", metavar="MAP", help="A map: a file, or a shipped id. [default: arena]")]
Light = Annotated[str | None, Option("--light", metavar="LEVEL", help="bright, dim or dark.")]
Tactics = Annotated[
    str | None, Option("--tactics", metavar="PARTY[,FOES]", help="How the AI plays. [default: skilled,instinct]")
]

Theme = Annotated[str, Option("--theme", metavar="ID", help="Of a dungeon to generate or stock. [default: any]")]
Danger = Annotated[int, Option("--danger", min=1, max=5, metavar="N", help="Of the dungeon, from 1 to 5.")]
Rooms = Annotated[int, Option("--rooms", min=2, max=60, metavar="N", help="Of a generated dungeon.")]


def chosen_seed(seed: int | None) -> int:
    """The seed that was asked for, or a fresh one that is short enough to type again."""
    return random.SystemRandom().randrange(1_000_000) if seed is None else seed
