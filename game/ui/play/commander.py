"""The person's hand on the game: which deed is chosen, what a click would do, and the commands that wait their turn."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial

import msgspec

from components.base import NOBODY, Command, Entity
from components.commands import Strike
from components.delve_commands import Lead, LeaveSite
from components.height import Topple, Toppleable
from game.playing import Game
from game.scene.delving import forgotten_gear
from game.ui.board import Overlay
from game.ui.kit import App, Menu, Option
from game.ui.play.deeds import Deed, chance_note, deed_tip, deeds_of
from game.ui.play.exploring import things_to_try, walking_click
from game.ui.play.intent import Intent, aimed_click, ground_command, plain_click
from game.ui.play.loot import loot_in_reach
from game.ui.play.ranges import range_marks
from game.ui.play.riding import mover_for
from game.wording import refusal_text, sentence
from maps.grid import DIRECTIONS, Square
from systems.aiming import legal_targets
from systems.commands import refusal
from systems.creature import Creature
from systems.movement.speed import movement_left
from systems.phases import phase_of

WORTH_OF_UNDOING = 1  # an approach such as knocking out one's own wedge


def _harshness(deed: Deed) -> tuple[bool, bool]:
    """So that a friend's menu does not open with a blow."""
    return isinstance(deed.command, Strike), not (deed.aim and deed.aim.of == "ally")


class Commander:
    """One is made for each time that the person is asked to act, so nothing in it can go stale."""

    def __init__(self, app: App, game: Game, actor: Creature) -> None:
        self.app, self.game, self.actor = app, game, actor
        self.scene = game.witness.scene
        self.loot = loot_in_reach(actor)
        with mover_for(actor) as mover:
            self.movement = movement_left(mover, keeping_action=True)
        self.chosen: Deed | None = None
        self.picked: tuple[Entity, ...] = ()
        self.facing: Square | None = None  # of the chosen deed's area
        self.marks: list[Overlay] = range_marks(actor, self.scene, None, ())
        self._intents: dict[Square, Intent] = {}
        self._to_gather: tuple[Creature, Deed, tuple[Entity, ...]] | None = None  # once a move has been made
        self._to_relay: list[tuple[Entity, Command]] = []  # between a rider and its mount
        self._bound_for: Square | None = None  # a ride that stops short is left to the person
        self._attended: Square | None = None  # whose approaches were offered

    @cached_property
    def deeds(self) -> list[Deed]:
        return deeds_of(self.actor)

    def give(self, *commands: Command) -> None:
        if reason := refusal(self.actor, commands[0]):
            self.app.notify(refusal_text(reason))
        else:
            self.game.command(*commands)

    def take_advice(self) -> None:
        self.game.answer(self.game.session.suggestion())

    def turn_to(self, other: Entity) -> "Commander | None":
        """Between fights, whoever is picked takes the lead."""
        if other == self.actor.id:
            return self
        if refusal(self.actor, Lead(other)):
            return None
        self.game.command(Lead(other))
        return Commander(self.app, self.game, self.game.actor) if self.game.actor else None

    def give_as(self, other: Entity, command: Command) -> None:
        (self.turn_to(other) or self).give(command)

    def aim(self, deed: Deed | None, picked: tuple[Entity, ...] = ()) -> None:
        self.chosen, self.picked, self.facing, self._intents = deed, picked, None, {}
        self.marks = range_marks(self.actor, self.scene, deed, picked)

    def turn_area(self) -> None:
        """Clockwise from north, and then back to the usual way."""
        ways = (None, *DIRECTIONS)
        self.facing, self._intents = ways[(ways.index(self.facing) + 1) % len(ways)], {}

    def choose(self, deed: Deed) -> None:
        if deed.closed:
            self.app.notify(deed.closed)
        elif deed.points_at_the_board:
            self.aim(None if deed == self.chosen else deed)
        elif deed.aim and deed.aim.of != "self":
            things = legal_targets(self.actor, deed.aim)
            options = [Option(self.game.witness.name(each), partial(self.give, deed.aimed((each,)))) for each in things]
            self.app.push(Menu(deed.label.text, options, "On what?" if options else "There is nothing to use it on."))
        elif isinstance(deed.command, LeaveSite):
            self._leave()
        else:
            self.give(deed.command)

    def _leave(self) -> None:
        leave = partial(self.give, LeaveSite())
        if warning := forgotten_gear(self.game.world, self.game.witness.projector.recollection):
            self.app.push(Menu("Leave now?", {"Stay": None, "Leave": leave}, warning))
        else:
            leave()

    def intent(self, square: Square) -> Intent:
        if square not in self._intents:
            if self.chosen:
                deed = self.chosen._replace(command=msgspec.structs.replace(self.chosen.command, facing=self.facing))
                self._intents[square] = aimed_click(self.actor, self.scene, deed, square, self.picked)
            elif self._would_walk(square):
                walk = walking_click(self.actor, self.scene, square)
                self._intents[square] = walk if walk.commands else self._fall_of(square) or walk
            else:
                self._intents[square] = plain_click(self.actor, self.scene, self.deeds, square)
        return self._intents[square]

    def _toppling(self, square: Square) -> Deed | None:
        token = self.scene.token_at(square)
        if not token or not self.actor.world.find(token.id, Toppleable):
            return None
        beside = self.actor.beside & self.actor.world.handles[token.id].mask
        return next((deed for deed in self.deeds if isinstance(deed.command, Topple)), None) if beside else None

    def _fall_of(self, square: Square) -> Intent | None:
        """Where what stands there would land. It only shows: the click goes on to the approaches."""
        deed = self._toppling(square)
        fall = aimed_click(self.actor, self.scene, deed, square, ()) if deed else None
        return replace(fall, commands=[]) if fall and not fall.refusal else None

    def _would_walk(self, square: Square) -> bool:
        token = self.scene.token_at(square)
        return phase_of(self.actor.world) == "explore" and (not token or token.side == "neutral")

    def offer_approaches(self, square: Square) -> None:
        """To whatever is there, if the actor is near enough to try any."""
        scene, things = self.scene, things_to_try(self.scene, square)
        texts = {each.id: each.text for each in scene.props} | {each.id: each.text for each in scene.tokens}
        texts = {door.id: f"It is {door.note}." for door in scene.doors if door.note} | texts
        options = self.options_about(*things)
        if (deed := self._toppling(square)) and (token := scene.token_at(square)):
            push = deed.aimed((token.id,))
            closed = refusal_text(refusal(self.actor, push))
            note, fall = closed or chance_note(self.actor, push), self._fall_of(square) or Intent()
            texts[token.id] = " ".join([token.text, *(f"{line.text}." for line in fall.notes)])
            options.insert(0, Option(deed.label.text, partial(self.give, push), deed.label.icon, note, closed))
        if options:
            self._attended = square
            self.offer(sentence(self.game.witness.name(things[0])), options, texts.get(things[0], ""))
        elif things and self.actor.beside & self.actor.board.mask(*square) and not self.game.world.fight:
            self.app.notify(f"{texts.get(things[0], '')} There is nothing more to try here.".strip())

    def carry_on(self, earlier: "Commander") -> None:
        """Goes on with a ride, or with aiming after a move, or offers what is left to try after a lock is picked."""
        if earlier._to_relay:
            (who, command), *later = earlier._to_relay
            arrived = earlier._bound_for in (None, earlier.actor.square)
            if arrived and who == self.actor.id and not refusal(self.actor, command):
                self._to_relay, self._to_gather, self._bound_for = later, earlier._to_gather, command.at
                self.give(command)
        elif earlier._to_gather and earlier._to_gather[0] is self.actor:
            _, deed, picked = earlier._to_gather
            if not refusal(self.actor, deed.aimed(picked)):
                self.aim(deed, picked)
        if (square := earlier._attended) and not self.game.world.fight:
            before, now = earlier._promising(square), self._promising(square)
            if now and now != before:
                self.offer_approaches(square)

    def _promising(self, square: Square) -> list[Command]:
        things = things_to_try(self.scene, square)
        about = (deed for deed in self.deeds if deed.label.about in things and not deed.closed)
        return [deed.command for deed in about if deed.approach and deed.approach.worth > WORTH_OF_UNDOING]

    def click(self, square: Square) -> None:
        intent = self.intent(square)
        if intent.refusal:
            self.app.notify(intent.refusal)
        elif intent.commands:
            self._to_relay = intent.relayed
            self._to_gather = (self.actor, *intent.gathers) if intent.gathers else None
            self.give(*intent.commands)
        elif intent.gathers:
            self.aim(*intent.gathers)
        else:
            self.offer_approaches(square)

    def option(self, deed: Deed) -> Option:
        chance = "" if deed.closed or deed.points_at_the_board else chance_note(self.actor, deed.command)
        note = deed.closed if deed.closed and deed.approach else ", ".join(filter(None, (deed.cost, chance)))
        tip = partial(deed_tip, self.actor, deed)
        return Option(deed.label.text, partial(self.choose, deed), deed.label.icon, note, deed.closed, tip)

    def options_about(self, *things: Entity) -> list[Option]:
        """Those that are open first, and of them the most promising."""
        about = [deed for deed in self.deeds if deed.label.about != NOBODY and deed.label.about in things]
        about.sort(key=lambda deed: (bool(deed.closed), -deed.approach.worth if deed.approach else 0))
        return [self.option(deed) for deed in about]

    def options_at(self, square: Square) -> list[Option]:
        """All that can be done to a square and what is on it, from where the actor stands."""
        scene, token = self.scene, self.scene.token_at(square)
        things = [prop.id for prop in scene.props if (prop.x, prop.y) == square]
        things += [each.id for each in scene.tokens if each.covers(square)]
        options = self.options_about(*things, *(door.id for door in scene.doors if square in door.squares))
        friend = bool(token and token.side == self.actor.allegiance.side)
        for deed in sorted(self.deeds, key=_harshness) if friend else self.deeds:
            if deed.aim and deed.points_at_the_board and deed.aim.of != "self" and not deed.closed:
                guess = isinstance(deed.command, Strike) and not token
                at_square = deed.aim.of == "square" or guess
                at_token = deed.aimed((token.id,) if token else ())
                command = ground_command(self.actor, scene, deed, square) if at_square else at_token
                if not refusal(self.actor, command):
                    text = f"{deed.label.text}, blindly" if guess and not deed.aim.area else deed.label.text
                    note = chance_note(self.actor, command) or deed.cost
                    options.append(Option(text, partial(self.give, command), deed.label.icon, note, tip=deed.label.tip))
        return options

    def offer(self, title: str, options: Sequence[Option], text: str = "") -> None:
        if options:
            self.app.push(Menu(title, options, text))
        else:
            self.app.notify("There is nothing to do there from here.")
