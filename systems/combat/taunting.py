"""Taunting a foe."""

from collections.abc import Iterable

from components.base import Resolution
from components.commands import Taunt
from components.events import Taunted
from content.schema.effects import Aim
from systems.awareness import reveal
from systems.commands import Rule, governs
from systems.creature import Creature
from systems.effects.hooks import fire_for, has_flag

TAUNT_RANGE = 10


@governs(Taunt)
class TauntRule(Rule[Taunt]):
    phases = ("fight",)
    price = "action"

    def offers(self, actor: Creature) -> Iterable[Taunt]:
        return [Taunt()]

    def aim(self, actor: Creature, command: Taunt) -> Aim:
        return Aim("enemy", TAUNT_RANGE)

    def refusal(self, actor: Creature, command: Taunt) -> str | None:
        return "cannot_speak" if has_flag(actor, "mute") else None

    def perform(self, actor: Creature, command: Taunt) -> Resolution[None]:
        target = actor.world.handles[command.targets[0]]
        if actor.id not in target.ties.taunters:
            target.ties.taunters.append(actor.id)
            actor.ties.taunting.append(target.id)
        actor.world.emit(Taunted(actor.id, target.id))
        reveal(actor)
        yield from fire_for("spoke", actor)
