"""What a Ref types in place of the program's dice."""

import re

from components.decisions import RollDice, RollTest
from content.errors import InputError

CALLS = ("Doom", "Tier 1", "Tier 2", "Tier 3", "Crit")  # in the order of the answers to `RollTest`


def read_damage(typed: str) -> int | None:
    """`d5`, or `5 damage`."""
    found = re.fullmatch(r"d[a-z]* *([0-9]{1,4})|([0-9]{1,4}) *d[a-z]*", typed.strip().lower())
    return int(found[1] or found[2]) if found else None


def read_roll(typed: str, roll: RollDice) -> list[int] | int | None:
    """Each die, their sum, or for a test its result. Nothing at all lets the program roll."""
    text = typed.strip().lower()
    if not text:
        return None
    call = re.sub(r"^t(ier)? *", "tier ", text).capitalize()
    if isinstance(roll, RollTest) and call in CALLS:
        return CALLS.index(call)
    faces = [int(face) for face in re.findall("[0-9]+", text)] if re.fullmatch(r"[0-9 ,+]{1,200}", text) else []
    if len(faces) == 1 < roll.count:
        each, over = divmod(faces[0], roll.count)
        faces = [each + (die < over) for die in range(roll.count)]
    elif roll.sides in (10, 100):  # such a die shows its highest face as noughts
        faces = [face or roll.sides for face in faces]
    if len(faces) != roll.count or not all(1 <= face <= roll.sides for face in faces):
        raise InputError(f"That is not a roll of {roll.count}d{roll.sides}.")
    return faces
