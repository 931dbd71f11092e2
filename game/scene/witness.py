"""Listens to the rules on a viewer's behalf, and keeps a beat for each event that the viewer perceives."""

from msgspec.structs import replace

from components import events as e
from components.base import NOBODY, Entity, Event
from components.creature import PARTY
from components.delve_events import Hinted, Interacted, Overheard
from components.site import Position
from components.skirmish import Located
from game.scene.beats import Beat, Cue, Throw
from game.scene.data import REMEMBERED, UNKNOWN, Scene
from game.scene.projection import Projector
from game.wording import Told, plain, sentence, tell
from game.wording.names import UNNAMED, true_name
from game.wording.registry import roll_call
from game.wording.rolls import roll_result

# Even with no die rolled these teach the party something, if only that nothing is there.
_PROBES = (e.Attacked, Interacted, Hinted, Overheard)


class Witness:
    """Pass `hear` to a session as a listener, and call `look` after each answer."""

    def __init__(self, projector: Projector) -> None:
        self.projector, self.world = projector, projector.world
        self.beats = [Beat(projector.scene())]
        self._before = self.scene
        self.findings = 0  # how many `_PROBES` it has heard; a move that adds to them cannot be taken back
        self._attack = ""
        self._pacer = NOBODY  # the first of the party to step since the last look
        self._run: dict[tuple[str, str], tuple[int, list[Entity | str]]] = {}  # each line's last beat, and its list

    @property
    def scene(self) -> Scene:
        return self.beats[-1].scene

    def hear(self, event: Event) -> None:
        self.findings += isinstance(event, _PROBES)
        if isinstance(event, Located) and self.scene.sheet(event.who):
            self.projector.suspect(event.at)
        self._before, now = self.scene, self._scene_after(event)
        self.beats.append(Beat(now))
        if self._perceives(event):
            told = self._gather(tell(self._as_perceived(event), self.name), event.who)
            cue = replace(_motion(event, now), text=told.text, tone=told.tone, floats=told.floats, detail=told.detail)
            targets = tuple(filter(self.knows, cue.targets))
            self.beats[-1] = Beat(
                now, replace(cue, who=event.who if self.knows(event.who) else NOBODY, targets=targets)
            )
            self._mark_misses(event)
        elif now == self._before:
            self.beats.pop()

    def _as_perceived(self, event: Event) -> Event:
        """An area may catch those whom nobody knows to be there."""
        if isinstance(event, e.AbilityUsed):
            return replace(event, targets=tuple(filter(self.knows, event.targets)))
        return event

    def _scene_after(self, event: Event) -> Scene:
        """A marching party's steps are shown together, so one fresh look serves for all of them."""
        if not isinstance(event, e.Stepped):
            self._pacer = NOBODY
            return self.projector.scene_after(event.who)
        scene, token = self.scene, self.scene.token(event.who)
        if scene.round or not token or token.side != PARTY or token.id == self._pacer:
            return self.projector.scene_after(event.who, only_moved=True)
        self._pacer, at = self._pacer or token.id, self.world.get(token.id, Position)
        moved = tuple(replace(each, x=at.x, y=at.y) if each is token else each for each in scene.tokens)
        return replace(scene, tokens=moved)

    def _gather(self, told: Told, who: Entity) -> Told:
        """The same thing said of several in a row becomes one line, which takes the place of the earlier ones."""
        if not told.together:
            if told.text:
                self._run.clear()
            return told
        earlier, members = self._run.get(told.together, (0, []))
        if told.thing or who not in members:
            members.append(told.thing or who)
        self._run[told.together] = len(self.beats) - 1, members
        if not earlier:
            return told
        self.beats[earlier] = replace(self.beats[earlier], cue=replace(self.beats[earlier].cue, text=""))
        names = [each if isinstance(each, str) else self.name(each) for each in members]
        before, after = told.together
        return told._replace(text=f"{before} {roll_call(names)} {after}".strip() + ".") if len(names) > 1 else told

    def _mark_misses(self, event: Event) -> None:
        if isinstance(event, e.Attacked):
            self._attack = event.attack
        elif isinstance(event, e.Tested) and event.purpose == self._attack and event.roll.tier == 1:
            self.beats.append(
                Beat(self.scene, Cue(who=event.target if self.knows(event.target) else NOBODY, floats="Miss"))
            )

    def look(self, text: str = "", tone: str = "quiet", detail: str = "", only_moved: bool = False) -> None:
        """Catches up with what changed without an event, and adds a line to the log if given one."""
        self._pacer = NOBODY
        self._run.clear()
        self._before, now = self.scene, self.projector.scene(only_moved)
        if text or now != self._before:
            self.beats.append(Beat(now, Cue(text=text, tone=tone, detail=detail)))

    def say(self, cue: Cue) -> None:
        """Adds a line to the log, when nothing has changed since the last look."""
        self.beats.append(Beat(self.scene, cue))

    def knows(self, entity: Entity) -> bool:
        """Whether the viewer perceives it now, or did a moment ago."""
        creature = self.world.handles.get(entity)
        if self.projector.viewer == "ref" or (creature and creature.allegiance.side == PARTY):
            return True
        if creature or self._before.token(entity):
            return bool(self.scene.token(entity) or self._before.token(entity))
        at = self.world.find(entity, Position)
        return not at or (
            at.level == self.scene.level and self.scene.light_at((at.x, at.y)) not in UNKNOWN + REMEMBERED
        )

    def name(self, entity: Entity) -> str:
        creature = self.world.handles.get(entity)
        if creature and creature.health.dead and self.projector.has_met(creature):
            return self.projector.name(creature)[0]
        if token := self.scene.token(entity) or self._before.token(entity):
            return token.name
        return true_name(self.world, entity) if not creature or self.knows(entity) else UNNAMED

    def _perceives(self, event: Event) -> bool:
        if event.who == NOBODY:
            return self.projector.viewer == "ref" or not isinstance(event, e.DiceRolled | e.UsageRolled)
        if isinstance(event, e.ConditionEnded) and (who := self.world.handles.get(event.who)) and who.health.dead:
            return False
        if isinstance(event, e.Attacked) and any(self.scene.sheet(target) for target in event.targets):
            return True
        return self.knows(event.who)


def _motion(event: Event, scene: Scene) -> Cue:
    match event:
        case e.Stepped():
            return Cue("step")
        case e.Attacked(targets=targets, ranged=ranged):
            return Cue("shot" if ranged else "swing", targets=targets)
        case e.Countered(target=target):
            return Cue("swing", targets=(target,))
        case e.AbilityUsed(targets=targets, area=area):
            return Cue("spell", targets=targets, squares=tuple(at for at in area if scene.light_at(at) != UNKNOWN))
        case e.Damaged():
            return Cue("hurt")
        case e.Died():
            return Cue("death")
        case e.Tested(purpose=purpose, roll=roll) if not roll.called:
            throw = Throw(
                roll.dice, roll.total, roll.tier, sentence(plain(purpose)), sentence(roll_result(roll, brief=True))
            )
            return Cue("roll", throw=throw)
        case e.RoundStarted():
            return Cue("round")
        case e.TurnStarted():
            return Cue("turn")
    return Cue()
