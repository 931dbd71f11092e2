"""What a page is given: the crow who acts, what it may do, and ways to draw those deeds."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from msgspec.structs import replace

from components.base import Command, Entity
from components.travel_commands import Respond, TakeSpoil
from components.village_commands import Attend, BuyPet, FoundVillage, Hire, Retire
from game.scene.campaign import figures_of
from game.ui import theme
from game.ui.kit import AskText, Box, Line, Menu, Option, Ui
from game.ui.play.commander import Commander
from game.ui.play.deeds import Deed, deed_tip, deeds_of
from game.ui.play.things import item_tip
from game.wording import label, refusal_text
from game.wording.rolls import damage_text
from systems.aiming import legal_targets
from systems.commands import refusal
from systems.creature import Creature
from systems.travel.meetings import forfeits, response_of
from systems.village.founding import possible_sixths
from systems.village.succession import LONGEST_NAME
from systems.village.tables import institutions

if TYPE_CHECKING:
    from game.ui.campaign.hub import Hub

T = TypeVar("T")
K = TypeVar("K", bound=Hashable)
Page = Callable[[Ui, Box, "Desk"], None]  # one that is opened covers its box with a panel
ROW = 28


class Desk(Commander):
    """A commander with no board to point at. One lasts until the world changes, and so does what it remembers."""

    def __init__(self, hub: Hub, actor: Creature) -> None:
        super().__init__(hub.app, hub.game, actor)
        self.hub, self.world = hub, actor.world
        self._version = hub.game.version
        self._known: dict[Hashable, Any] = {}

    def once(self, query: Callable[..., T], *arguments: Hashable) -> T:
        """The answer to a query, which is not asked again on every frame."""
        if (key := (query, arguments)) not in self._known:
            self._known[key] = query(*arguments)
        answer: T = self._known[key]
        return answer

    def soon(self, ui: Ui, query: Callable[[Desk, K], T], about: K) -> T | None:
        """Like `once`, but a frame that has no time for it gets the last answer given on this page, if any."""
        key = query, about
        if ui.allowance.admits((self._version, key)):
            self.hub.answers[key] = self.once(query, self, about)
        answer: T | None = self.hub.answers.get(key)
        return answer

    def of(self, *kinds: type[Command]) -> list[Deed]:
        """A village has hundreds of offers, so a page asks only for the kinds that it shows."""
        return self.once(deeds_of, self.actor, kinds)

    def deed(self, command: Command) -> Deed:
        """For a command that is not among the offers."""
        return Deed(
            command, label(command, self.actor), None, "", refusal_text(self.once(refusal, self.actor, command)), None
        )

    def give(self, *commands: Command) -> None:
        for command in commands:
            if reason := refusal(self.actor, command):
                self.app.notify(refusal_text(reason))
            else:
                self.hub.give(command)

    def turn_to(self, other: Entity) -> Commander | None:
        if other == self.actor.id:
            return self
        if refusal(self.actor, Attend(other)):
            return None
        self.give(Attend(other))
        return self.hub.desk

    def choose(self, deed: Deed) -> None:
        command = deed.command
        if deed.closed:
            self.app.notify(deed.closed)
        elif isinstance(command, Retire):
            answers = {"Retire for good": partial(self.give, command), "Not yet": None}
            self.app.push(Menu(f"Retire {self.actor.body.name}?", answers, deed.label.tip))
        elif isinstance(command, Respond) and forfeits(response_of(self.world, command), "crow"):
            answers = {"Not yet": None, "Choose who goes": partial(self.give, command)}
            self.app.push(Menu(f"{deed.label.text}?", answers, "It is gone for good, with all that it carries."))
        elif isinstance(command, FoundVillage):
            self.app.push(AskText("Name the new village", partial(self._ask_the_sixth, command), limit=LONGEST_NAME))
        elif deed.aim and deed.aim.of != "self":
            aimed = {each: deed.aimed((each,)) for each in legal_targets(self.actor, deed.aim)}
            options = [Option(self.game.witness.name(each), partial(self.give, aimed[each])) for each in aimed]
            self.app.push(Menu(deed.label.text, options, "" if options else "There is nothing here to use it on."))
        else:
            self.give(command)

    def _ask_the_sixth(self, command: FoundVillage, name: str) -> None:
        rows = institutions(self.world.library)
        options = [
            Option(rows[id].name, partial(self.give, replace(command, name=name, sixth=id)), rows[id].icon)
            for id in possible_sixths(self.world.library)
        ]
        self.app.push(Menu("Its sixth institution", options))

    def button(self, ui: Ui, box: Box, deed: Deed, primary: bool = False) -> None:
        words, tip = deed.label, partial(deed_tip, self.actor, deed)
        click = partial(self.choose, deed)
        ui.button(box, words.text, click, icon=words.icon, closed=deed.closed, tip=tip, primary=primary)

    def rows(self, ui: Ui, column: Box, deeds: Iterable[Deed], heading: str = "", reasons: bool = True) -> None:
        """The open ones first, and look-alikes once. With `reasons`, a closed one says why if it has room."""
        distinct: dict[str, Deed] = {}
        for deed in sorted(deeds, key=lambda deed: bool(deed.closed)):
            distinct.setdefault(deed.label.text, deed)
        if distinct and heading:
            ui.heading(column, heading)
        for deed in distinct.values():
            self.row(ui, column.top(ROW, 2), deed, reasons)
        column.top(0, 8 * bool(distinct))

    def row(self, ui: Ui, row: Box, deed: Deed, reasons: bool = True) -> None:
        text, note = deed.label.text, ""
        if ui.shows(row):
            ui.plate(row, theme.WELL)
            has_room = deed.closed and reasons and ui.width(text) + ui.width(deed.closed, theme.SMALL) + 60 < row.w
            note = deed.closed if has_room else self.once(figures_of, self.world, deed.command)
        click, tip = partial(self.choose, deed), partial(self._tip, deed)
        ui.row(row, text, click, icon=deed.label.icon, note=note, closed=deed.closed, tip=tip)

    def _tip(self, deed: Deed) -> list[Line]:
        """One who is for hire or for sale shows its attacks and features, and a spoil its card."""
        if isinstance(deed.command, TakeSpoil):
            return item_tip(self.world, deed.command.item)
        lines = deed_tip(self.actor, deed)
        if isinstance(deed.command, Hire | BuyPet):
            card = self.world.library.creatures[deed.command.creature]
            lines += [Line(f"{each.name}: {damage_text(each)}", theme.SMALL) for each in card.attacks]
            lines += [Line(f"{each.name}: {each.text}", theme.SMALL) for each in card.features]
        return lines

    def page(self, ui: Ui, box: Box, title: str, icon: str) -> Box:
        """A page's panel, with its title and the way back. Returns the room beneath them."""
        inside = ui.panel(box, pad=16)
        head = inside.top(36, 10)
        ui.button(head.right(90).inset(0, 3), "Back", partial(self.hub.open, None), key="Esc")
        ui.icon(head.left(32, 12), icon, theme.GOLD)
        ui.label(head, title, theme.TITLE)
        return inside
