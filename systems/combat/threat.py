"""Who threatens whom: opportunity attacks, counters and flanks."""

from collections.abc import Iterable

from maps.flanking import opposite
from systems.creature import Creature
from systems.effects.hooks import has_flag
from systems.loadout import Attack
from systems.space import distance, in_line, within


def threats_to(mover: Creature, foes: Iterable[Creature]) -> list[tuple[Creature, int]]:
    """Each foe that could seize an opportunity, with the squares that it guards."""
    if mover.world.fight is None or mover.awareness.hidden or has_flag(mover, "slippery"):
        return []
    return [
        (foe, foe.around(foe.loadout.threat))
        for foe in foes
        if foe.turn.reactions and foe.loadout.threat and "unconscious" not in foe.health.conditions
    ]


def melee_attacks_reaching(attacker: Creature, target: Creature) -> list[Attack]:
    """The strongest first."""
    gap = distance(attacker, target)
    reaching = [attack for attack in attacker.loadout.melee if attack.aim.range >= gap]
    return reaching if reaching and in_line(attacker, target) else []


def can_flank(creature: Creature, target: Creature) -> bool:
    conditions, held = creature.health.conditions, creature.ties.held
    if conditions and ("prone" in conditions or "grabbed" in conditions):
        return False
    return not held or held == [target.id]


def flanking_partners(attacker: Creature, target: Creature) -> list[Creature]:
    beside = target.around(1)
    if not attacker.mask & beside:
        return []
    at, centre = attacker.position, target.position
    return [
        ally
        for ally in attacker.allies
        if ally.mask & beside
        and ally is not attacker
        and opposite(at.x, at.y, attacker.span, *ally.square, ally.span, centre.x, centre.y, target.span)
        and can_flank(attacker, target)
        and can_flank(ally, target)
        and within(ally, target, 1)
        and within(attacker, target, 1)
    ]


def allies_in_the_line_of_fire(attacker: Creature, target: Creature) -> list[Creature]:
    return [
        ally
        for ally in attacker.allies
        if ally is not attacker and ally is not target and within(ally, target, 1) and in_line(attacker, ally)
    ]
