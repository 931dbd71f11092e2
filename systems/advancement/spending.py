"""The commands that spend XP. They are open in a village, and around a rest."""

from collections.abc import Iterable

from components.advancement import BuyTrait, RaiseCharacteristic, TakeBonus
from components.base import Resolution
from components.decisions import PickOption
from content.schema.basics import STATS
from systems.advancement import growth
from systems.advancement.builds import advised_expertise
from systems.advancement.experience import bonuses_due, raises_due, spendable_xp
from systems.commands import Rule, governs
from systems.creature import Creature
from systems.dice import ask

AT_LEISURE = ("rest", "village")
TRAINING = "train_which_expertise"


@governs(BuyTrait)
class BuyTraitRule(Rule[BuyTrait]):
    phases = AT_LEISURE

    def offers(self, actor: Creature) -> Iterable[BuyTrait]:
        traits = growth.open_traits(actor) if spendable_xp(actor) > 0 else []
        return [BuyTrait(trait) for trait in traits if not growth.trait_refusal(actor, trait)]

    def refusal(self, actor: Creature, command: BuyTrait) -> str | None:
        return growth.trait_refusal(actor, command.trait)

    def perform(self, actor: Creature, command: BuyTrait) -> None:
        growth.buy_trait(actor, command.trait)


@governs(TakeBonus)
class TakeBonusRule(Rule[TakeBonus]):
    phases = AT_LEISURE

    def offers(self, actor: Creature) -> Iterable[TakeBonus]:
        return [TakeBonus(stamina) for stamina in growth.USES_BESIDE_STAMINA if bonuses_due(actor) > 0]

    def refusal(self, actor: Creature, command: TakeBonus) -> str | None:
        uses, wanted = command.uses, growth.USES_BESIDE_STAMINA.get(command.stamina)
        if bonuses_due(actor) <= 0:
            return "no_bonus_due"
        if wanted is None or len(uses) not in (0, wanted):
            return "no_such_option"
        fits = all(each in growth.trainable(actor, uses[:index]) for index, each in enumerate(uses))
        return None if fits and len(growth.trainable(actor)) >= wanted else "expertise_at_cap"

    def perform(self, actor: Creature, command: TakeBonus) -> Resolution[None]:
        uses = list(command.uses)
        while len(uses) < growth.USES_BESIDE_STAMINA[command.stamina]:
            options = growth.trainable(actor, uses)
            advice = options.index(advised_expertise(actor, uses))
            chosen = yield from ask(PickOption(actor.id, tuple(options), advice, TRAINING))
            uses += [each for each in options if each == chosen]
        growth.take_bonus(actor, command.stamina, uses)


@governs(RaiseCharacteristic)
class RaiseCharacteristicRule(Rule[RaiseCharacteristic]):
    phases = AT_LEISURE

    def offers(self, actor: Creature) -> Iterable[RaiseCharacteristic]:
        return [RaiseCharacteristic(stat) for stat in growth.raisable(actor) or STATS[:1] if raises_due(actor) > 0]

    def refusal(self, actor: Creature, command: RaiseCharacteristic) -> str | None:
        if raises_due(actor) <= 0:
            return "no_bonus_due"
        return None if command.stat in (growth.raisable(actor) or STATS) else "characteristic_at_cap"

    def perform(self, actor: Creature, command: RaiseCharacteristic) -> None:
        growth.raise_characteristic(actor, command.stat)
