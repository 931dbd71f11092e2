"""Words for tests and their odds."""

from collections.abc import Sequence

from components.rolls import Modifier, Roll
from content.schema.cards import CreatureCard
from content.schema.effects import AttackSpec
from game.wording.registry import plain, sentence

NET_EDGE = {-2: "double bane", -1: "bane", 1: "edge", 2: "double edge"}
CERTAINTIES = {"target_unconscious": "always tier 3", "unconscious": "always a doom"}


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "\N{MINUS SIGN}")


def modifier_worth(modifier: Modifier) -> str:
    if modifier.source in CERTAINTIES:
        return CERTAINTIES[modifier.source]
    parts = [NET_EDGE[net] for net in (min(modifier.edges, 2), -min(modifier.banes, 2)) if net]
    return ", ".join([signed(modifier.add), *parts] if modifier.add or not parts else parts)


def modifiers_text(modifiers: Sequence[Modifier]) -> str:
    return "\n".join(f"{sentence(plain(each.source))}: {modifier_worth(each)}" for each in modifiers)


def damage_text(attack: AttackSpec) -> str:
    """Such as `3 or 6 damage + Strength`."""
    stats = " or ".join(each.capitalize() for each in attack.stat)
    return f"{attack.t2} or {attack.t3} damage" + (f" + {stats}" if stats else "")


def figures_text(card: CreatureCard) -> str:
    """A stat block in brief, a line for each attack and feature."""
    ways = {"speed": card.speed, "climb": card.climb, "fly": card.fly, "swim": card.swim}
    speeds = ", ".join(f"{way} {squares}" for way, squares in ways.items() if squares)
    lines = [f"{sentence(card.size)}. Stamina {card.stamina}, AD {card.ad}, {speeds or 'speed 0'}."]
    lines += [f"{attack.name}: {damage_text(attack)}." for attack in card.attacks]
    return "\n".join(lines + [f"{feature.name}: {feature.text}" for feature in card.features])


def roll_sum(roll: Roll) -> str:
    """Such as `7+4 +2 = 13`."""
    bonus = roll.total - sum(roll.dice)
    return "+".join(map(str, roll.dice)) + (f" {signed(bonus)}" if bonus else "") + f" = {roll.total}"


def roll_result(roll: Roll, brief: bool = False) -> str:
    """Such as `tier 2 (edge, raised by slashing)`."""
    certain = [plain(each.source) for each in roll.modifiers if each.source in CERTAINTIES]
    spent = roll.expertise and "raised by " * (not brief) + plain(roll.expertise)
    notes = ", ".join(certain or filter(None, (NET_EDGE.get(roll.edge), spent)))
    return ("crit" if roll.crit else "doom" if roll.doom else f"tier {roll.tier}") + (f" ({notes})" if notes else "")
