"""Counts in words. This is apart from `game.wording`, which the lab would take a tenth of a second to load."""


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"
