"""A chance in figures. It stands apart from `game.wording`, since a replay shows chances and loads no rules."""


def percent(chance: float, digits: int = 0) -> str:
    """Only the impossible reads 0%, and only the certain 100%."""
    chance, least = abs(round(chance, 12)), 0.01 / 10**digits  # a sum of chances may miss 0 or 1 by a hair
    text = f"{chance:.{digits}%}"
    if chance > 0 and float(text[:-1]) == 0:
        return f"<{least:.{digits}%}"
    return f">{1 - least:.{digits}%}" if chance < 1 and float(text[:-1]) == 100 else text
