"""What the actor can do now: each offered command, with its words."""

from typing import NamedTuple

from msgspec.structs import replace

from components.base import Command, Entity
from components.commands import EndTurn, Move, Strike
from content.schema.effects import Aim
from game.ui import theme
from game.ui.kit import Line
from game.wording import Label, label, plain, refusal_text
from game.wording.rolls import modifiers_text, percent
from maps.grid import Square
from systems.commands import offers, trial_of
from systems.creature import Creature
from systems.power_roll import odds


class Deed(NamedTuple):
    command: Command
    label: Label
    aim: Aim | None
    cost: str  # in words; outside a fight nothing has one
    closed: str

    @property
    def points_at_the_board(self) -> bool:
        return (
            self.aim is not None
            and self.aim.of not in ("item", "corpse")
            and (self.aim.of != "self" or bool(self.aim.area))
        )

    def aimed(self, targets: tuple[Entity, ...] = (), at: Square | None = None) -> Command:
        return replace(self.command, targets=targets, at=at)


def deeds_of(actor: Creature) -> list[Deed]:
    """Attacks first. Moving is left out, since a click on the board does that."""
    deeds = [
        Deed(
            offer.command,
            label(offer.command, actor),
            offer.aim,
            plain(offer.cost) if actor.world.fight else "",
            refusal_text(offer.refusal),
        )
        for offer in offers(actor)
        if not isinstance(offer.command, Move)
    ]
    return sorted(deeds, key=lambda deed: (not isinstance(deed.command, Strike), isinstance(deed.command, EndTurn)))


def chance_note(actor: Creature, command: Command) -> str:
    """How likely its test is to reach tier 2, if it has one."""
    test = trial_of(actor, command)
    return f"{percent(1 - odds(test).t1)} success" if test else ""


def deed_tip(actor: Creature, deed: Deed) -> list[Line]:
    lines = [Line(deed.label.text, theme.HEADING), Line(deed.cost.capitalize(), theme.CAPTION), Line(deed.label.tip)]
    if not deed.closed and not deed.aim and (test := trial_of(actor, deed.command)):
        chances = odds(test)
        tiers = f"Tier 1 {percent(chances.t1)}, tier 2 {percent(chances.t2)}, tier 3 {percent(chances.t3)}"
        lines += [Line(tiers, theme.STRONG), Line(modifiers_text(test.modifiers), theme.SMALL)]
    return lines
