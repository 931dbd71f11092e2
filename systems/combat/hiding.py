"""Hiding, and seeking what hides."""

from collections.abc import Iterable

from components.base import Entity, Resolution
from components.commands import Hide, Seek
from components.events import Hid
from components.rolls import Modifier
from components.skirmish import Located
from systems.awareness import alert, expose_foes, reveal, reveal_if_exposed
from systems.commands import Rule, governs
from systems.creature import Creature
from systems.dice import roll_among
from systems.doors import door_moved
from systems.effects.hooks import has_flag
from systems.inventory.carrying import drop
from systems.inventory.slots import items_in
from systems.light import gloom
from systems.perception import is_screened, known_foes, memory_of, observes
from systems.power_roll import Trial, attempt, trial
from systems.space import within

SEEK_RANGE = 10


def fumble_while_hiding(creature: Creature) -> Resolution[None]:
    """The cost of a tier 2: something slips from the belt or, if it is bare, foes nearby grow alert."""
    if belt := items_in(creature, "belt"):
        drop(creature, (yield from roll_among(creature.world, belt, "fumble", creature.id)))
        return
    for foe in creature.foes:
        if foe.conscious and within(creature, foe, SEEK_RANGE):
            alert(foe)


@governs(Hide)
class HideRule(Rule[Hide]):
    price = "maneuver"

    def offers(self, actor: Creature) -> Iterable[Hide]:
        return [] if actor.awareness.hidden else [Hide()]

    def refusal(self, actor: Creature, command: Hide) -> str | None:
        if has_flag(actor, "conspicuous") or any(has_flag(ally, "announced") for ally in actor.allies):
            return "cannot_hide"
        return "observed" if any(observes(foe, actor) for foe in known_foes(actor)) else None

    def trial(self, actor: Creature, command: Hide) -> Trial:
        return trial(actor, "hide", "agility", ["stealth"], tags=["hide"])

    def perform(self, actor: Creature, command: Hide) -> Resolution[None]:
        tier = (yield from attempt(self.trial(actor, command))).tier
        if tier == 1 or any(observes(foe, actor) and not is_screened(actor, foe) for foe in actor.foes):
            return
        actor.awareness.hidden = True
        actor.world.emit(Hid(actor.id))
        if tier == 2:
            yield from fumble_while_hiding(actor)


@governs(Seek)
class SeekRule(Rule[Seek]):
    phases = ("fight",)
    price = "maneuver"

    def offers(self, actor: Creature) -> Iterable[Seek]:
        return [Seek()]

    def trial(self, actor: Creature, command: Seek) -> Trial:
        darkness = gloom(actor, actor.mask)
        modifiers = [Modifier("dim_light" if darkness == 1 else "darkness", banes=darkness)] if darkness else []
        return trial(actor, "seek", "mind", ["search"], modifiers=modifiers)

    def perform(self, actor: Creature, command: Seek) -> Resolution[None]:
        tier = (yield from attempt(self.trial(actor, command))).tier
        for foe in actor.foes if tier > 1 else ():
            if foe.awareness.hidden and within(actor, foe, SEEK_RANGE):
                memory_of(actor.world, actor.allegiance.group).last_seen[foe.id] = foe.square
                if tier == 3:
                    reveal(foe)
                else:
                    actor.world.emit(Located(actor.id, foe.square))


@door_moved.connect
def _look_through(opener: Creature, door: Entity) -> None:
    expose_foes(opener)
    if opener.awareness.hidden and opener.world.fight:
        reveal_if_exposed(opener)
