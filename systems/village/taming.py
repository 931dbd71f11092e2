"""Taming a friendly animal."""

from components.base import Resolution
from components.creature import NEUTRAL
from components.lasting import LastingEffect
from components.site import NOWHERE
from components.village_events import Dealt, Joined
from content.schema.effects import Ability
from content.vocabulary.core_steps import Call, End, Lasting
from systems.creation.creatures import make_pet
from systems.creation.deploying import deploy
from systems.creation.naming import number_on_its_side
from systems.creature import Creature
from systems.effects.context import Context
from systems.effects.registry import call
from systems.gathering import refit
from systems.lasting import lasting_named, vanish
from systems.power_roll import Trial, attempt, trial
from systems.village.errands import bestow

TRAILED = "Trailed by an Animal"
DAYS_OF_TRAILING = 2  # past tonight's rest, however late that ends
_BOND = Ability((Call("bond"), End(TRAILED, to="self")), "Bond", "Make the animal yours.", "rest_activity", worth=8.0)


def taming_trial(tamer: Creature, animal: Creature | None = None) -> Trial:
    return trial(tamer, "taming", "mind", ("handle_pet",), target=animal)


def tame(tamer: Creature, animal: Creature) -> Resolution[int]:
    """Returns the tier. At 2 it trails the tamer, who may spend a rest activity to bond with it."""
    world = tamer.world
    animal.allegiance.side = NEUTRAL
    world.regroup()
    tier = (yield from attempt(taming_trial(tamer, animal))).tier
    if tier == 3:
        adopt(tamer, animal)
    elif tier == 2:
        text = f"{animal.body.name} follows you. Bond with it in your next rest."
        yield from bestow(tamer, Lasting(TRAILED, text, abilities=(_BOND,)), DAYS_OF_TRAILING)
        world.get(lasting_named(tamer, TRAILED), LastingEffect).card = animal.body.card
        refit(tamer)
        world.emit(Dealt(tamer.id, "trailed", animal.body.name))
        yield from vanish(animal)
    else:
        world.emit(Dealt(tamer.id, "shied", animal.body.name))
    return tier


def adopt(owner: Creature, animal: Creature) -> None:
    pet, theirs = animal.allegiance, owner.allegiance
    pet.side, pet.group, pet.tactics, pet.played, pet.owner = (
        theirs.side,
        theirs.group,
        "skilled",
        theirs.played,
        owner.id,
    )
    number_on_its_side(animal)
    owner.world.regroup()
    owner.world.emit(Joined(animal.id, "tamed"))


@call("bond")
def _bond(word: Call, context: Context, _: list[Creature]) -> None:
    """The animal kept its distance until now, so only its kind was noted."""
    owner = context.actor
    adopt(owner, pet := make_pet(owner.world, context.source.card, owner))
    if owner.position.level != NOWHERE:
        deploy([pet], [owner.square], owner.position.level)
