"""What the things on a creature's belt would let it do."""

from components.base import NOBODY, Entity
from components.commands import Wield
from systems.ai.plans import Plan
from systems.arming import attacks_from, power_from
from systems.combat.readiness import attack_refusal
from systems.creature import Creature
from systems.gathering import grants_of_item
from systems.inventory.handling import fits_in_hands, hands_with, one_of_each
from systems.inventory.items import card_of
from systems.inventory.slots import held, items_in
from systems.inventory.usage import burns_down
from systems.light import bearers_of_light, sees_in_the_dark
from systems.loadout import Attack, Power, Source
from systems.space import standing_on

FAR_BETTER = 1.4
SHARED_LIGHT = 5  # squares


def spares_of(creature: Creature) -> list[tuple[Entity, Attack | Power]]:
    loadout = creature.loadout
    if loadout.spares is None:
        belt = [] if creature.has.handless else one_of_each(creature, items_in(creature, "belt"))
        usable = [item for item in belt if fits_in_hands(creature, [item]) and not card_of(creature.world, item).worn]
        loadout.spares = [(item, use) for item in usable for use in _uses_of(creature, item)]
    return loadout.spares


def spares_to_draw(creature: Creature) -> list[tuple[Entity, Attack | Power]]:
    """Not those that it would have to put its only light away for."""
    if creature.world.levels[creature.position.level].light == "dark" and (torch := _only_light(creature)):
        return [(item, use) for item, use in spares_of(creature) if torch in hands_with(creature, item)]
    return spares_of(creature)


def _only_light(creature: Creature) -> Entity:
    """The one in its hand, if it needs light and no friend's is near."""
    bearers = bearers_of_light(creature.world)
    if creature not in bearers or sees_in_the_dark(creature):
        return NOBODY
    near = creature.spot.in_line[SHARED_LIGHT]
    if any(each is not creature and each in creature.allies for each in standing_on(near, bearers)):
        return NOBODY
    return next((item for item in held(creature) if burns_down(creature.world, item)), NOBODY)


def _spare_blades(creature: Creature) -> list[tuple[Entity, Attack]]:
    return [(item, use) for item, use in spares_to_draw(creature) if type(use) is Attack and not use.ranged]


def blades_of(creature: Creature) -> list[Attack]:
    """Its melee attacks, in hand and on the belt."""
    return creature.loadout.melee + [blade for _, blade in _spare_blades(creature)]


def draw_a_better_blade(creature: Creature) -> Plan | None:
    """For one whose quiver is empty, say, or whose weapon is thrown."""
    if (fight := creature.world.fight) and creature.id in fight.readied:
        return None
    in_hand = next((each.mean for each in creature.loadout.attacks.values() if not attack_refusal(creature, each)), 0)
    for item, blade in _spare_blades(creature):
        if blade.mean > FAR_BETTER * in_hand:
            return Plan(1, Wield(hands_with(creature, item)), "draw")
    return None


def _uses_of(creature: Creature, item: Entity) -> list[Attack | Power]:
    block = creature.world.library.creatures.get(creature.body.card)
    lines = [spec for spec in block.attacks if spec.item] if block else []
    printed = [attack for spec in lines for attack in attacks_from(creature, spec, Source(spec.name), [item])]
    uses: list[Attack | Power] = [*printed]
    for source, rules in grants_of_item(creature, item):
        uses += (attack for spec in rules.attacks if not printed for attack in attacks_from(creature, spec, source))
        uses += (power_from(creature, ability, source) for ability in rules.abilities)
    return uses
