"""How the AI spends a rest."""

from components.base import Command
from components.crafting import Craft
from components.items import Armor
from components.rest import Harvest, Identify, Idle, PrepareFor, ReadLore, Repair, Rest, SecludeCamp, TakeUp, Tend
from systems.abilities import context_for, powers_of
from systems.advancement.builds import next_advance
from systems.ai.plans import plays
from systems.commands import RULES
from systems.crafting.designs import price_of_design
from systems.creature import Creature
from systems.effects.registry import passes
from systems.rest.activity import ActivityRule
from systems.rest.chores import HIGHEST_ENCOUNTER_NUMBER
from systems.world import TABLE

CHEAPEST_WORTH_MAKING = 50


def _appeal(actor: Creature, command: Command) -> float:
    """In points of damage, roughly. A card's own activity says what it is worth, and when."""
    world = actor.world
    match command:
        case Tend():
            return 4 + len(world.handles[command.patient].health.wounds)
        case Repair():
            return 2 + (world.find(command.item, Armor) or Armor(0, 2)).lost
        case SecludeCamp():
            return 5 * (world.get(TABLE, Rest).encounter_number < HIGHEST_ENCOUNTER_NUMBER)
        case Identify():
            return 3
        case Craft():
            return 2.5 * (price_of_design(world.library, command.design) >= CHEAPEST_WORTH_MAKING)
        case TakeUp():
            power = powers_of(actor)[command.ability]
            advised = passes(power.ability.advised, context_for(actor, power))
            return (power.ability.worth or 1) * advised
        case Harvest() | PrepareFor():
            return 1.5
        case ReadLore():
            return 0.5
    return 0


def best_activity(actor: Creature, kinds: tuple[type[Command], ...] = ()) -> Command | None:
    """Of those kinds or, with none given, of any."""
    rules = [
        (kind.__name__, rule)
        for kind, rule in RULES.items()
        if isinstance(rule, ActivityRule) and (not kinds or kind in kinds)
    ]
    open_ = [
        c
        for _, rule in sorted(rules, key=lambda pair: pair[0])
        for c in rule.offers(actor)
        if not rule.refusal(actor, c)
    ]
    best = max(open_, key=lambda command: _appeal(actor, command), default=None)
    return best if best is not None and _appeal(actor, best) > 0 else None


@plays("rest")
def _rest(actor: Creature) -> Command:
    return (actor.is_crow and next_advance(actor)) or best_activity(actor) or Idle()
