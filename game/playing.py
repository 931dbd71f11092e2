"""A game as a person plays it: the AI and standing orders answer what they can, and the person the rest."""

from collections.abc import Callable
from typing import Any

from components.base import Answer, Choice, Command, Decision, Entity
from components.creature import PARTY
from components.decisions import Act, RollDice
from components.delve_commands import KeepGoing
from game.preferences import Order, Preferences
from game.scene.data import Scene, Viewer
from game.scene.projection import Projector
from game.scene.recollection import Recollection
from game.scene.witness import Witness
from game.session import Moment, Session
from game.wording import label, plain
from systems.ai.player import fight_plans
from systems.creature import Creature
from systems.world import World

USUAL_ORDERS: dict[str, Order] = {
    "Counter": "always",
    "OpportunityAttack": "always",
    "SpendExpertise": "ask",
    "Parry": "advised",
    "KnockOut": "ask",
    "PlaceWound": "advised",
    "HealWound": "advised",
}
PLANS_SHOWN = 3
UNDO_DEPTH = 50


def is_optional(choice: Choice[Any]) -> bool:
    """Whether one of its options is to decline, so that "always" and "never" mean something."""
    return any(option is None or option is False for option in choice.options)


def ordered_answer(choice: Choice[Any], order: Order) -> int | None:
    if order == "ask":
        return None
    if order == "advised" or not is_optional(choice):
        return choice.advice
    fitting = [index for index, option in enumerate(choice.options) if bool(option) == (order == "always")]
    return choice.advice if choice.advice in fitting or not fitting else fitting[0]


class Game:
    def __init__(
        self,
        source: Session | World,
        preferences: Preferences,
        viewer: Viewer = "party",
        until: Callable[[World], bool] = lambda world: False,
        recollection: Recollection | None = None,
    ) -> None:
        """Given a world, it also hears what happens before the first question."""
        self.world = source if isinstance(source, World) else source.world
        self.preferences, self._until = preferences, until
        self.witness = Witness(Projector(self.world, viewer, recollection))
        if isinstance(source, Session):
            source.listeners.append(self.witness.hear)
        self.session = source if isinstance(source, Session) else Session(source, self.witness.hear)
        self.version = 0  # rises whenever the world may have changed
        self._follow_up: tuple[Entity, tuple[Command, ...]] | None = None
        self._undo: list[Moment] = []
        self._handovers: dict[Entity, bool] = {}
        self.witness.look()

    def leave(self) -> None:
        """Stops listening to a session that goes on."""
        self.session.listeners = [each for each in self.session.listeners if each != self.witness.hear]
        self.session.meanwhile = None

    @property
    def over(self) -> bool:
        return self.session.decision is None or self._until(self.world)

    def order(self, choice: Choice[Any]) -> Order:
        """The one for its topic, or else one for its whole kind."""
        orders = USUAL_ORDERS | self.preferences.orders
        return orders.get(choice.topic) or orders.get(type(choice).__name__, "ask")

    @property
    def asked(self) -> Decision | None:
        """What the person must answer now."""
        decision = self.session.decision
        if self.over or not self.session.needs_a_person or isinstance(decision, RollDice | KeepGoing):
            return None
        return None if isinstance(decision, Choice) and self.order(decision) != "ask" else decision

    @property
    def actor(self) -> Creature | None:
        """Whom the person may give a command now."""
        asked = self.asked
        return self.world.handles[asked.who] if isinstance(asked, Act) else None

    def go_on(self) -> bool:
        """Gives one answer that needs no person, and says whether there was one to give."""
        decision = self.session.decision
        if isinstance(decision, KeepGoing) and not self.over:
            self.answer(decision.advice)
        elif self._handovers and not self.over and not self.session.moment.answers:
            self.session.intervene(self._hand_over)
            self._changed()
        elif self._follow_up and (self.actor or self.over):
            who, commands = self._follow_up
            self._follow_up = None
            if self.actor and self.actor.id == who and not self.session.objection(commands[0]):
                self.command(*commands)
        elif self.over or self.asked:
            return False
        elif isinstance(decision, Choice) and self.session.needs_a_person:
            self.answer(ordered_answer(decision, self.order(decision)))
        else:
            if isinstance(decision, Act):
                self._follow_up = None
            if self.preferences.explain_ai and isinstance(decision, Act):
                self._explain(self.world.handles[decision.who])
            self.answer(self.session.suggestion())
        return True

    @property
    def marching(self) -> bool:
        """Whether the party is between two steps of a walk."""
        return isinstance(self.session.decision, KeepGoing)

    def halt(self) -> None:
        if isinstance(decision := self.session.decision, KeepGoing):
            self._follow_up = None
            self.answer(decision.options.index(False))

    def command(self, first: Command, *later: Command) -> None:
        """The person's. The later ones follow for as long as the turn lasts and they are allowed."""
        assert self.actor
        self._follow_up = (self.actor.id, later) if later else None
        self._undo = [*self._undo[-UNDO_DEPTH:], self.session.moment]
        self.answer(first)

    def answer(self, answer: Answer) -> None:
        dice, beats = self.world.dice, self.witness.beats
        rolled, first, findings = (dice.rules, dice.generation), len(beats) - 1, self.witness.findings
        self.session.answer(answer)
        self._changed()
        if self._undo and (
            rolled != (self.world.dice.rules, self.world.dice.generation)
            or findings != self.witness.findings
            or any(_reveals(beats[first].scene, beat.scene) for beat in beats[first + 1 :])
        ):
            self._undo.clear()

    def _changed(self, text: str = "") -> None:
        self.version += 1
        self.witness.look(text, only_moved=self.marching)

    @property
    def can_undo(self) -> bool:
        """Only what rolled and revealed nothing can be taken back."""
        return bool(self._undo)

    def undo(self) -> None:
        self.session.go_to(self._undo.pop())
        self._changed("Taken back.")

    def is_played(self, creature: Entity) -> bool:
        return self._handovers.get(creature, self.world.handles[creature].allegiance.played)

    def hand_over(self, creature: Entity, played: bool) -> None:
        """To the person, or to the AI, from the next action on."""
        self._handovers[creature] = played

    def _hand_over(self, world: World) -> None:
        for creature in world.handles.values():
            master = creature.allegiance.owner or creature.id
            if master in self._handovers and creature.allegiance.side == PARTY:
                creature.allegiance.played = self._handovers[master]
        self._handovers.clear()
        self._undo.clear()

    def weighing(self, actor: Creature) -> list[str]:
        """The AI's best plans for a creature, with their scores."""
        lines = []
        for plan in fight_plans(actor)[:PLANS_SHOWN]:
            whom = ", ".join(map(self.witness.name, plan.command.targets))
            deed = label(plan.command, actor).text + (f" on {whom}" if whom else "")
            lines.append(f"{deed} ({plain(plan.reason)}) {plan.score:.1f}")
        return lines

    def _explain(self, actor: Creature) -> None:
        if self.world.fight and self.witness.knows(actor.id):
            self.witness.look(f"{self.witness.name(actor.id)} weighs: {'; '.join(self.weighing(actor))}.")


def _reveals(before: Scene, after: Scene) -> bool:
    """The mark of where a creature was last seen does not count as knowing where it is."""
    known = {each.id for each in before.tokens} | {each.id for each in before.props if each.kind != "figure"}
    known |= {thing.id for sheet in before.sheets for thing in (*sheet.hands, *sheet.belt, *sheet.pack) if thing}
    met = [each.id for each in after.tokens] + [each.id for each in after.props if each.kind != "figure"]
    noted = {door.id for door in after.doors if door.note} - {door.id for door in before.doors if door.note}
    return before.terrain != after.terrain or not known.issuperset(met) or bool(noted)
