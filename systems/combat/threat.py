"""Who threatens whom: opportunity attacks, counters and flanks."""

from collections.abc import Iterable

from systems.creature import Creature
from systems.effects.hooks import has_flag
from systems.loadout import Attack
from systems.space import distance, in_line, within


def threats_to(mover: Creature, foes: Iterable[Creature]) -> list[tuple[Creature, int]]:
    """Each foe that could seize an opportunity, with the squares that it guards."""
    if (
        mover.world.fight is None
        or mover.awareness.hidden
        or ("slippery" in mover.hooks and has_flag(mover, "slippery"))
    ):
        return []
    threats = []
    for foe in foes:
        if foe.turn.reactions and foe.loadout.threat and "unconscious" not in foe.health.conditions:
            threats.append((foe, foe.spot.around[foe.loadout.threat]))
    return threats


def melee_attacks_reaching(attacker: Creature, target: Creature) -> list[Attack]:
    """The strongest first."""
    gap = distance(attacker, target)
    reaching = [attack for attack in attacker.loadout.melee if attack.aim.range >= gap]
    return reaching if reaching and in_line(attacker, target) else []


def can_flank(creature: Creature, target: Creature) -> bool:
    """Given that it stands beside the target, as seen from above."""
    conditions, held = creature.health.conditions, creature.ties.held
    if "prone" in conditions or "grabbed" in conditions or (held and held != [target.id]):
        return False
    return creature.position.z == target.position.z or distance(creature, target) <= 1


def flanking_anchors(attacker: Creature, target: Creature, allies: Iterable[Creature], among: int = -1) -> int:
    """Those of some anchors where the attacker would flank the target with one of the allies."""
    beside, anchors = target.beside, 0
    for ally in allies:
        if ally.mask & beside and ally is not attacker:
            if (opposite := target.spot.flanks[ally.spot, attacker.span] & among) and can_flank(ally, target):
                anchors |= opposite
    return anchors


def is_flanking(attacker: Creature, target: Creature, allies: Iterable[Creature]) -> bool:
    return flanking_anchors(attacker, target, allies, attacker.spot.anchor) > 0 and can_flank(attacker, target)


def allies_in_the_line_of_fire(attacker: Creature, target: Creature) -> list[Creature]:
    return [
        ally
        for ally in attacker.allies
        if ally.mask & target.beside and ally is not attacker and ally is not target
        if within(ally, target, 1) and in_line(attacker, ally)
    ]
