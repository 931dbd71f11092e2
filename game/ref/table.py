"""A game in the Ref's hands: any creature may be played, any die typed, and anything undone."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Literal

from msgspec import Struct

from components.base import Answer, Command, Decision
from components.commands import Strike
from components.creature import PARTY
from components.decisions import Act, RollDice
from components.ref import RefEndDungeonTurn, RefHurt, RefStartFight, Ruling
from game.playing import Game
from game.preferences import Preferences
from game.ref.history import History, Step
from game.ref.views import PlayersView, RefView
from game.scene.data import Scene
from game.scene.recollection import Recollection
from game.scene.witness import Witness
from game.session import Moment, Session
from game.setup.mustering import muster
from game.setup.schema import Entry
from game.wording import label, refusal_text
from game.wording.rulings import STEPS, describe
from maps.grid import Square
from systems.combat.fight import join_fight
from systems.creation.deploying import deploy
from systems.creation.naming import number_namesakes
from systems.creature import Creature
from systems.ref.casting import has_room_for
from systems.ref.table import light_up, table_of, take_in_the_view
from systems.world import World

Typing = Literal["nobody", "party", "everyone"]
ANSWER_FIRST = "Answer the question first, or undo."
THE_FIGHT = STEPS[RefStartFight]


class Habits(Struct):
    """How this table is run. It is saved with the table, but is not undone."""

    typing: Typing = "nobody"  # whose dice are typed in
    minutes: int = 30  # in a dungeon turn
    seconds: float = 0  # of this one, so far
    scenario_file: str = ""
    map_file: str = ""


class Table(Game):
    def __init__(
        self, session: Session, preferences: Preferences, habits: Habits | None = None, seen: Recollection | None = None
    ) -> None:
        super().__init__(session, preferences, "ref")
        self.leave()
        self.view = RefView(self.world)
        self.witness = Witness(self.view)
        session.listeners.append(self.witness.hear)
        self.players: Witness | None = None
        self.habits = habits or Habits()
        self.seen = seen or Recollection()  # what the players' window has shown; it learns nothing while it is shut
        self.history = History()
        self.paused = False  # the AI waits, and the Ref may act for it
        self.ticking = False
        self._unasked = False

    # Who is asked

    @property
    def asked(self) -> Decision | None:
        decision = self.session.decision
        if isinstance(decision, RollDice):
            roller = self.world.handles.get(decision.who)
            theirs = roller.allegiance.side == PARTY if roller else decision.purpose == "initiative"
            return decision if self.habits.typing == "everyone" or (self.habits.typing == "party" and theirs) else None
        return decision if self.paused and isinstance(decision, Act) else super().asked

    @property
    def actor(self) -> Creature | None:
        actor = super().actor
        return None if actor and actor.id == table_of(self.world).ref else actor

    @property
    def between_actions(self) -> bool:
        return isinstance(self.session.decision, Act) and not self.session.moment.answers

    def go_on(self) -> bool:
        """Of what needs no person, only each turn of the AI's is a step to undo."""
        decision = self.session.decision
        if isinstance(decision, Act) and not self.asked:
            creature = self.world.handles[decision.who]
            if self.between_actions and not (creature.turn.acted or creature.turn.maneuvered):
                self.history.mark(self.session.moment, f"{creature.body.name}'s turn")
            self.history.future.clear()
        self._unasked = True
        try:
            return super().go_on()
        finally:
            self._unasked = False

    # What the Ref does

    def answer(self, answer: Answer) -> None:
        if not self._unasked:
            what = "the roll" if isinstance(self.session.decision, RollDice) else "the answer"
            if self.actor and isinstance(answer, Command):
                what = f"{self.actor.body.name}, {label(answer, self.actor).text}"
            self.history.mark(self.session.moment, what)
        self._give(answer)

    def bring_in(self, entries: Sequence[Entry], square: Square, level: int) -> str:
        """Adds crows from their files to the party. Returns why not."""

        def arrive(world: World) -> None:
            newcomers = muster(world, entries)
            number_namesakes(newcomers, world.handles.values())
            deploy(newcomers, [square], level)
            for creature in newcomers:
                creature.allegiance.played = True
                join_fight(creature)
            light_up(world)
            take_in_the_view(world)

        if not self.between_actions:
            return ANSWER_FIRST
        if not has_room_for(self.world, None, level):
            return refusal_text("no_room_left")
        self.history.mark(self.session.moment, "bringing in a crow")
        self.session.intervene(arrive)
        self._changed()
        return ""

    def rule(self, *rulings: Ruling) -> str:
        """Gives rulings as one step to undo. Returns why not, if the first cannot be given."""
        for index, ruling in enumerate(rulings):
            while not self.between_actions and self.go_on():
                pass
            if objection := refusal_text(self.session.objection(ruling)) if self.between_actions else ANSWER_FIRST:
                return objection
            what = describe(ruling, self.world)
            if index == 0:
                self.history.mark(self.session.moment, what.step)
            if what.line:
                self.witness.look(what.line)
            self._follow_up = None
            self._give(ruling)
        return ""

    @property
    def pending_strike(self) -> Strike | None:
        """The attack whose dice are being asked for, if it is all that has happened in this action."""
        answers = self.session.moment.answers
        lone = answers[0] if len(answers) == 1 else None
        return lone if isinstance(lone, Strike) and lone.targets else None

    def type_damage(self, amount: int) -> None:
        """In place of the pending attack's dice."""
        strike, decision = self.pending_strike, self.session.decision
        assert strike and decision
        self.history.mark(self.session.moment, "the damage")
        self.session.go_to(Moment(self.session.moment.world))
        self._give(RefHurt(amount, by=decision.who, targets=strike.targets))

    def _give(self, answer: Answer) -> None:
        self.session.answer(answer)
        self._changed()

    def _changed(self, text: str = "") -> None:
        super()._changed(text)
        if self.players:
            self.players.look()

    # Undo

    @property
    def can_undo(self) -> bool:
        return bool(self.history.past)

    def undo(self) -> None:
        self._return_to(self.history.back(self.session.moment), "Undone")

    def redo(self) -> None:
        self._return_to(self.history.forward(self.session.moment), "Redone")

    @property
    def can_rewind(self) -> bool:
        return any(step.what == THE_FIGHT for step in self.history.past)

    def rewind(self) -> None:
        """To just before the last fight began. Redo walks through it again."""
        step = self.history.back(self.session.moment)
        while step.what != THE_FIGHT:
            step = self.history.back(step.moment)
        self._return_to(step, "Undone, back to before")

    def _return_to(self, step: Step, verb: str) -> None:
        """The AI is held, or it would at once do again what was undone."""
        self.session.go_to(step.moment)
        if self.view.level not in self.world.levels:
            self.view.level = None
        self._follow_up = None
        self.paused = self.world.fight is not None and (self.paused or not self.session.needs_a_person)
        self._changed(f"{verb}: {step.what}.")

    # The players' window, the level and the timer

    def show_players(self) -> Witness:
        self.hide_players()
        self.players = Witness(PlayersView(self.world, recollection=self.seen))
        self.session.listeners.append(self.players.hear)
        return self.players

    def hide_players(self) -> None:
        if self.players:
            self.session.listeners.remove(self.players.hear)
        self.players = None

    def players_scene(self, level: int) -> Scene:
        """With their window's own memory, so that the two agree."""
        view = PlayersView(self.world, recollection=deepcopy(self.seen))
        view.level = level
        return view.scene()

    def leave_the_map(self) -> None:
        """Or a quick save would write the next map over it, and its bodies would lie about the next."""
        self.habits.scenario_file = self.habits.map_file = ""
        if not self.players:  # an open window has seen the change
            self.seen.forget()

    def look_again(self) -> None:
        """After a change to `view`."""
        self._changed()

    def pass_seconds(self, seconds: float) -> bool:
        """Runs the timer. When it is up the dungeon turn ends, as soon as no action is under way; then it is true."""
        habits = self.habits
        habits.seconds = min(habits.seconds + seconds * self.ticking, habits.minutes * 60)
        due = self.ticking and habits.seconds >= habits.minutes * 60 and self.between_actions
        return due and not self.end_dungeon_turn()

    def end_dungeon_turn(self) -> str:
        objection = self.rule(RefEndDungeonTurn())
        self.habits.seconds *= bool(objection)
        return objection
