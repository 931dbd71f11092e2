"""What the person is told of a spell before casting it."""

from components.base import Command
from game.chances import percent
from game.ui import theme
from game.ui.kit import Line
from systems.creature import Creature
from systems.magic.risks import risks_of, tiers_that_work
from systems.power_roll import Trial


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
    backlash = Line(f"{percent(risks.backlash)} risk of a backlash", theme.STRONG._replace(size=12.5), theme.EMBER)
    return [backlash] + [Line(f"{percent(risks.spent)} that this spends the book.", theme.SMALL)] * bool(risks.spent)
