"""The creatures that the Ref has put down with no group: those who stand together are one, wherever they are moved."""

from systems.creature import Creature

TOGETHER = 6  # steps
HUDDLE = "huddle "


def is_loose(creature: Creature) -> bool:
    ties = creature.allegiance
    return ties.group == ties.side or ties.group.startswith(HUDDLE)


def _huddle_round(first: Creature, others: list[Creature]) -> list[Creature]:
    """Each is a short walk from another of it. They are taken out of `others`."""
    huddle, kind = [first], (first.allegiance.side, first.position.level)
    for member in huddle:
        near = member.board.spread(member.mask, TOGETHER)
        for each in [each for each in others if (each.allegiance.side, each.position.level) == kind]:
            if each.mask & near:
                others.remove(each)
                huddle.append(each)
    return huddle


def groups_among(creatures: list[Creature]) -> list[list[Creature]]:
    named: dict[str, list[Creature]] = {}
    loose, huddles = list[Creature](), []
    for each in creatures:
        (loose if is_loose(each) else named.setdefault(each.allegiance.group, [])).append(each)
    while loose:
        huddles.append(_huddle_round(loose.pop(0), loose))
    return [*named.values(), *huddles]


def keep_apart(fighting: list[Creature], absent: list[Creature]) -> None:
    """A group shares what it knows, so as one they would all come running."""
    for each in filter(is_loose, fighting):
        each.allegiance.group = each.allegiance.side
    for group in groups_among(absent):
        for each in filter(is_loose, group):
            each.allegiance.group = f"{HUDDLE}{group[0].id}"
