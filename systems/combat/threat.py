"""Who threatens whom: opportunity attacks, counters and flanks."""

from collections.abc import Iterable

from maps.flanking import opposite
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
    return [
        (foe, foe.beside if foe.loadout.threat == 1 else foe.around(foe.loadout.threat))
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
    beside, partners = target.beside, list[Creature]()
    if attacker.mask & beside:
        for ally in attacker.allies:
            if ally.mask & beside and ally is not attacker and _are_opposite(attacker, ally, target):
                if all(can_flank(each, target) and within(each, target, 1) for each in (attacker, ally)):
                    partners.append(ally)
    return partners


def _are_opposite(one: Creature, other: Creature, target: Creature) -> bool:
    a, b, centre = one.position, other.position, target.position
    if one.span == other.span == target.span == 1:
        return a.x + b.x == 2 * centre.x and a.y + b.y == 2 * centre.y and one.mask != other.mask
    return opposite(a.x, a.y, one.span, b.x, b.y, other.span, centre.x, centre.y, target.span)


def allies_in_the_line_of_fire(attacker: Creature, target: Creature) -> list[Creature]:
    return [
        ally
        for ally in attacker.allies
        if ally is not attacker and ally is not target and within(ally, target, 1) and in_line(attacker, ally)
    ]
