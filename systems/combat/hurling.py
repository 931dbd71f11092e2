"""Throwing a weapon that has no range: every square is past it."""

from collections.abc import Iterable

from components.base import Resolution
from components.skirmish import Hurl
from content.schema.effects import Aim
from systems.aiming import first_target
from systems.arming import hurled
from systems.combat.attack import make_attack
from systems.combat.modifiers import attack_trial
from systems.combat.readiness import attack_refusal
from systems.commands import Rule, governs
from systems.creature import Creature
from systems.inventory.slots import held
from systems.loadout import Attack
from systems.power_roll import Trial


def _hurlable(actor: Creature) -> dict[str, Attack]:
    in_hand = set(held(actor)) - {attack.item for attack in actor.loadout.attacks.values() if attack.ranged}
    best = {attack.item: attack for attack in reversed(actor.loadout.melee) if attack.item in in_hand}
    return {attack.key: hurled(actor, attack) for attack in best.values()}


@governs(Hurl)
class HurlRule(Rule[Hurl]):
    phases = ("fight",)
    price = "action"

    def offers(self, actor: Creature) -> Iterable[Hurl]:
        return map(Hurl, _hurlable(actor))

    def aim(self, actor: Creature, command: Hurl) -> Aim:
        return Aim("any", _hurlable(actor)[command.attack].farthest.range)

    def refusal(self, actor: Creature, command: Hurl) -> str | None:
        attack = _hurlable(actor).get(command.attack)
        return attack_refusal(actor, attack) if attack else "not_in_hand"

    def trial(self, actor: Creature, command: Hurl) -> Trial | None:
        target = first_target(actor, command)
        return attack_trial(actor, _hurlable(actor)[command.attack], target) if target else None

    def perform(self, actor: Creature, command: Hurl) -> Resolution[None]:
        return make_attack(actor, _hurlable(actor)[command.attack], [actor.world.handles[command.targets[0]]])
