"""What the actor can do now: each offered command, with its words."""

from typing import NamedTuple

from msgspec.structs import replace

from components.base import Command, Entity
from components.commands import EndTurn, Move, Strike
from components.delve_commands import Interact
from content.schema.dungeon import Approach
from content.schema.effects import Aim
from game.chances import percent
from game.ui import theme
from game.ui.kit import Line
from game.ui.play.casting import risk_lines, spell_stakes, waste_lines
from game.wording import Label, label, plain, refusal_text
from game.wording.rolls import modifiers_text
from game.wording.stakes import stakes_of
from maps.grid import Square
from systems.aiming import can_be_turned
from systems.commands import offers, trial_of
from systems.creature import Creature
from systems.delve.approaches import approach_named
from systems.effects.remedies import wasted_on
from systems.magic.risks import risks_of, tiers_that_work
from systems.power_roll import odds


class Deed(NamedTuple):
    command: Command
    label: Label
    aim: Aim | None
    cost: str  # in words: a part of the turn in a fight, and minutes outside one
    closed: str
    approach: Approach | None  # if it deals with a feature

    @property
    def points_at_the_board(self) -> bool:
        return (
            self.aim is not None
            and self.aim.of not in ("item", "corpse")
            and (self.aim.of != "self" or bool(self.aim.area))
        )

    @property
    def turns(self) -> bool:
        return self.aim is not None and can_be_turned(self.aim)

    def aimed(self, targets: tuple[Entity, ...] = (), at: Square | None = None) -> Command:
        return replace(self.command, targets=targets, at=at)


def deeds_of(actor: Creature, kinds: tuple[type[Command], ...] = (Command,)) -> list[Deed]:
    """Attacks first. Moving is left out, since a click on the board does that."""
    deeds = []
    for offer in offers(actor, kinds):
        if not isinstance(command := offer.command, Move):
            approach = approach_named(actor, command) if isinstance(command, Interact) else None
            minutes = f"{approach.minutes} min" if approach and approach.minutes > 1 else ""
            cost = plain(offer.cost) if actor.world.fight else minutes
            deeds.append(Deed(command, label(command, actor), offer.aim, cost, refusal_text(offer.refusal), approach))
    return sorted(deeds, key=lambda deed: (not isinstance(deed.command, Strike), isinstance(deed.command, EndTurn)))


def chance_note(actor: Creature, command: Command) -> str:
    """How likely its test is to reach tier 2, if it has one. A spell that works at tier 1 fails only by a backlash."""
    if wasted_on(actor, command):
        return "nothing to heal"
    if not (test := trial_of(actor, command)):
        return ""
    risks = risks_of(test) if any(tiers_that_work(actor, command)[:1]) else None
    return f"{percent(1 - (risks.backlash if risks else odds(test).t1))} success"


def deed_tip(actor: Creature, deed: Deed) -> list[Line]:
    lines = [Line(deed.label.text, theme.HEADING), Line(deed.cost.capitalize(), theme.CAPTION), Line(deed.label.tip)]
    if not deed.closed and not deed.points_at_the_board:
        lines += waste_lines(actor, deed.command)
    if not deed.closed and not deed.points_at_the_board and (test := trial_of(actor, deed.command)):
        chances, doer = odds(test), test.context.actor
        known = stakes_of(deed.approach) if deed.approach else spell_stakes(actor, deed.command)
        stakes = [f": {each.lower()}" for each in known] if known else [""] * 3
        for tier, chance in enumerate((chances.t1, chances.t2, chances.t3)):
            lines.append(Line(f"Tier {tier + 1}, {percent(chance)}{stakes[tier]}", theme.STRONG))
        lines.append(Line(modifiers_text(test.modifiers), theme.SMALL))
        lines += risk_lines(test)
        if doer is not actor:
            lines.append(Line(f"{doer.body.name} has the best chance, and steps up.", theme.SMALL))
    return lines
