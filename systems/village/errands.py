"""What the village's commands have in common."""

from collections.abc import Iterable
from typing import Generic, TypeVar

from components.base import Command, Entity, Resolution
from components.village import Lapses
from components.village_events import Dealt
from content.schema.village import Favor
from content.vocabulary.core_steps import Lasting
from systems.calendar import today
from systems.commands import Rule
from systems.company import deliver, is_in_stores, stores
from systems.creature import Creature
from systems.effects.context import Context
from systems.inventory.familiarity import know_copies_of
from systems.inventory.items import name_of
from systems.lasting import begin
from systems.loadout import Source
from systems.village.treasury import hirelings_kit
from systems.world import World

C = TypeVar("C", bound=Command)


class Errand(Rule[C], Generic[C]):
    """Unless it says otherwise, a command is open if it is offered and nothing stands in its way."""

    phases = ("village",)

    def obstacle(self, actor: Creature, command: C) -> str | None:
        return None

    def refusal(self, actor: Creature, command: C) -> str | None:
        return self.obstacle(actor, command) if command in self.offers(actor) else "no_such_option"


def own_goods(actor: Creature) -> list[Entity]:
    """The items at hand that are the party's to part with."""
    return _ours(actor.world, stores(actor))


def is_own_good(actor: Creature, item: Entity) -> bool:
    return is_in_stores(actor, item) and bool(_ours(actor.world, [item]))


def _ours(world: World, items: list[Entity]) -> list[Entity]:
    lent = hirelings_kit(world)
    return [item for item in items if item not in lent and "inseparable" not in world.items[item].marks]


def receive(taker: Creature, items: Iterable[Entity], how: str, gc: int = 0) -> None:
    items = list(items)
    if items:
        taker.world.emit(Dealt(taker.id, how, name_of(taker.world, items[0]), gc, len(items)))
    deliver(taker, items)
    for item in items:
        know_copies_of(taker, item)


def bestow(bearer: Creature, effect: Lasting, days: int = 0, told: bool = True) -> Resolution[None]:
    """A lasting effect that no card made. With `days`, it lapses."""
    entity = yield from begin(bearer, effect, Context(bearer, bearer, source=Source(effect.lasting)), told=told)
    if days:
        bearer.world.add(entity, Lapses(today(bearer.world) + days))


def as_effect(favor: Favor) -> Lasting:
    return Lasting(favor.name, favor.text, effects=favor.effects, abilities=favor.abilities)
