"""What the person is told of a spell or a remedy before using it."""

from components.base import Command
from game.chances import percent
from game.scene.data import Scene
from game.ui import theme
from game.ui.hud.forecast import warning
from game.ui.kit import Line
from game.wording.registry import listed
from systems.creature import Creature
from systems.effects.remedies import Ailment, wasted_on
from systems.magic.risks import risks_of, tiers_that_work
from systems.power_roll import Trial

NOT_AILING: dict[Ailment, str] = {
    "stamina": "has lost no Stamina",
    "wounds": "has no wound that this heals",
    "conditions": "has no condition that this ends",
}


def spell_stakes(actor: Creature, command: Command) -> tuple[str, str, str] | None:
    """Many a spell does something even at tier 1, so that is not called a failure."""
    if not (works := tiers_that_work(actor, command)):
        return None
    least, fair, full = (
        word if does else "No effect" for word, does in zip(("Weak", "Fair", "Full"), works, strict=True)
    )
    return least, fair, full


def risk_lines(test: Trial | None) -> list[Line]:
    if not test or not (risks := risks_of(test)):
        return []
    backlash = warning(f"{percent(risks.backlash)} risk of a backlash")
    return [backlash] + [Line(f"{percent(risks.spent)} that this spends the book.", theme.SMALL)] * bool(risks.spent)


def waste_lines(actor: Creature, command: Command, scene: Scene | None = None) -> list[Line]:
    """A warning for each target with nothing to heal. Others than the actor are named only as the scene has them."""
    names = {token.id: token.name for token in scene.tokens} if scene else {actor.id: actor.body.name}
    return [
        warning(f"No help: {names[patient.id]} {listed([NOT_AILING[each] for each in lacks])}.")
        for patient, lacks in wasted_on(actor, command)
        if patient.id in names
    ]
