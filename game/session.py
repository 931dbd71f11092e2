"""A running game: the last snapshot, the answers given since, and the question that a person must answer now."""

from collections.abc import Callable

from msgspec import Struct

from components.base import Answer, Choice, Command, Decision, Event, Resolution
from components.decisions import Act, RollDice, RollTest
from systems.ai.player import decide
from systems.commands import Refused, refusal
from systems.engine import advance, resolve
from systems.power_roll import NOMINAL_DICE
from systems.snapshot import restore, snapshot
from systems.world import World


class Moment(Struct, frozen=True):
    """Any point in a game, a prompt included, as plain data."""

    world: bytes
    answers: tuple[Answer, ...] = ()


class Session:
    """`decision` is what the rules are asking, or None once the game is over."""

    def __init__(self, world: World, listener: Callable[[Event], None] | None = None) -> None:
        self.world = world
        self.listeners = [listener] if listener else []
        self.meanwhile: Callable[[], object] | None = None  # called often while the rules run; it may only read
        self.decision: Decision | None = None
        self._action: Resolution[None] | None = None
        self._start = b""
        self._answers: list[Answer] = []
        world.emit, world.pause = self._tell, self._pause
        self._begin_action()

    def _tell(self, event: Event) -> None:
        self._pause()
        for listener in self.listeners:
            listener(event)

    def _pause(self) -> None:
        if self.meanwhile:
            self.meanwhile()

    @property
    def moment(self) -> Moment:
        return Moment(self._start, tuple(self._answers))

    @property
    def needs_a_person(self) -> bool:
        """Typed dice and the questions put to the party as a whole always do."""
        if self.decision is None:
            return False
        creature = self.world.handles.get(self.decision.who)
        return isinstance(self.decision, RollDice) or creature is None or creature.allegiance.played

    def objection(self, answer: Answer) -> str | None:
        """Why that is no answer to the present decision."""
        match self.decision, answer:
            case Act(who), Command():
                return refusal(self.world.handles[who], answer)
            case Choice(options=options), int():
                return None if 0 <= answer < len(options) else "no_such_option"
            case RollTest(), int():
                return None if 0 <= answer < len(NOMINAL_DICE) else "no_such_roll"
            case RollDice(), None:
                return None
            case RollDice(count=count, sides=sides), list():
                return None if len(answer) == count and all(1 <= face <= sides for face in answer) else "no_such_roll"
        return "not_now"

    def answer(self, answer: Answer) -> None:
        """Runs the rules on to their next question. A refused answer changes nothing."""
        if reason := self.objection(answer):
            raise Refused(reason)
        assert self._action is not None
        self._answers.append(answer)
        self._pause()
        try:
            self.decision = self._action.send(answer)
        except StopIteration:
            self._pause()
            self._begin_action()
        self._pause()

    def suggestion(self) -> Answer:
        """What the AI would answer."""
        assert self.decision is not None
        return decide(self.world, self.decision)

    def go_to(self, moment: Moment) -> None:
        """For loading and undo; no event is heard. If the answers no longer fit, that action starts again."""
        listeners, self.listeners = self.listeners, []
        try:
            self._restart(moment.world)
            for answer in moment.answers:
                self.answer(answer)
        except Refused:
            self._restart(moment.world)
        finally:
            self.listeners = listeners

    def intervene(self, edit: Callable[[World], Resolution[None] | None]) -> None:
        """Changes the world between two actions. An edit that asks a question is given its advice."""
        if self._answers:
            self.go_to(Moment(self._start))
        if (resolution := edit(self.world)) is not None:
            resolve(self.world, resolution, decide)
        self._begin_action()

    def _restart(self, data: bytes) -> None:
        restore(self.world, data)
        self._begin_action()

    def _begin_action(self) -> None:
        self.decision = None
        while self.decision is None:
            self._start, self._answers = snapshot(self.world), []
            self._pause()
            self._action = advance(self.world)
            if self._action is None:
                return
            self.decision = next(self._action, None)
