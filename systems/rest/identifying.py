"""Finding out what an unknown item is: surely in a rest, or by one risky try at any time."""

from collections.abc import Iterable

from components.base import Entity, Resolution
from components.rest import Examine, Examined, Identified, Identify
from systems.commands import ANYWHERE, Rule, governs
from systems.company import stores
from systems.creature import Creature
from systems.damage import deal_damage
from systems.dice import roll
from systems.inventory.carrying import destroy
from systems.inventory.familiarity import know_copies_of, make_known
from systems.inventory.items import card_of, name_of
from systems.inventory.slots import carried, held
from systems.inventory.usage import roll_on_use
from systems.power_roll import Trial, attempt, trial
from systems.rest.activity import ActivityRule, others_plans


def unknown_items(actor: Creature) -> list[Entity]:
    return [item for item in stores(actor) if not actor.world.items[item].identified]


def identify(knower: Creature, entity: Entity) -> None:
    """The company then knows every copy that it has."""
    world = knower.world
    make_known(world, entity)
    know_copies_of(knower, entity)
    world.emit(Identified(knower.id, name_of(world, entity)))


@governs(Identify)
class IdentifyRule(ActivityRule[Identify]):
    def candidates(self, actor: Creature) -> Iterable[Identify]:
        return [command for command in map(Identify, unknown_items(actor)) if command not in others_plans(actor)]

    def take_effect(self, actor: Creature, command: Identify) -> None:
        identify(actor, command.item)


@governs(Examine)
class ExamineRule(Rule[Examine]):
    phases = ANYWHERE
    price = "action"

    def offers(self, actor: Creature) -> Iterable[Examine]:
        at_hand = held(actor) if actor.world.fight else carried(actor)
        return [Examine(item) for item in at_hand if not actor.world.items[item].identified]

    def refusal(self, actor: Creature, command: Examine) -> str | None:
        if command not in self.offers(actor):
            return "not_in_hand"
        examined = actor.world.find(command.item, Examined)
        return "already_examined" if examined and actor.id in examined.by else None

    def trial(self, actor: Creature, command: Examine) -> Trial:
        recipe = card_of(actor.world, command.item).craft
        return trial(actor, "identify", "mind", ("magic_lore", *([recipe.by] if recipe else [])), tags=("identify",))

    def perform(self, actor: Creature, command: Examine) -> Resolution[None]:
        """Tier 1 sets it off in the holder's face, and spends a use."""
        world, item = actor.world, command.item
        world.add(item, Examined([*(world.find(item, Examined) or Examined([])).by, actor.id]))
        tier = (yield from attempt(self.trial(actor, command))).tier
        if tier == 3:
            identify(actor, item)
        elif tier == 1:
            name, card = name_of(world, item), card_of(world, item)
            if card.kind == "consumable" or card.family == "potion":
                destroy(world, item)
            yield from roll_on_use(world, item)
            harm = yield from roll(world, 1, 6, name, actor.id)
            yield from deal_damage(actor, harm, None, name, frozenset({"piercing", "magic"}))
