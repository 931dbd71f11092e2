"""Pushing something tall over, onto whoever is behind it."""

from collections.abc import Iterable

from components.base import Resolution
from components.decisions import UseCard
from components.height import Topple, Toppleable, Toppled
from components.rolls import Modifier
from content.schema.basics import Cost
from content.schema.effects import Aim
from content.vocabulary.core_steps import Zone
from systems.aiming import direction_from
from systems.awareness import make_noise, reveal
from systems.commands import Rule, governs
from systems.creature import Creature
from systems.damage import deal_damage
from systems.dice import ask, roll
from systems.effects.context import Context
from systems.lasting import vanish
from systems.perception import knows_of
from systems.power_roll import Trial, attempt, trial
from systems.space import standing_in, within
from systems.zones import lay_zone

MOST_SIZES_LARGER = 2


def toppleable_by(actor: Creature) -> list[Creature]:
    world = actor.world
    return [
        thing
        for thing in world.objects
        if world.find(thing.id, Toppleable) and within(actor, thing, 1) and knows_of(actor, thing)
    ]


def landing(toppler: Creature, thing: Creature) -> int:
    """The squares that it falls on: its own width straight away from the toppler. 0 if a wall is in the way."""
    (x, y), span, (a, b) = thing.square, thing.span, direction_from(thing, toppler.square)
    dx, dy = direction_from(toppler, (x + (span - 1) * (a > 0), y + (span - 1) * (b > 0)))
    dx, dy = dx if a else 0, dy if b else 0
    if not (dx or dy) or not all(thing.board.can_step(x + dx * n, y + dy * n, dx, dy, span) for n in range(span)):
        return 0
    return thing.board.mask(x + dx * span, y + dy * span, span)


def crushing_dice(thing: Creature, victim: Creature) -> int:
    """A d10, and two more for each size that it is larger. What is smaller does no harm."""
    return max(1 + 2 * (thing.loadout.size - victim.loadout.size), 0)


def beneath(toppler: Creature, thing: Creature) -> list[Creature]:
    there = standing_in(thing.world, thing.position.level, landing(toppler, thing))
    return [each for each in there if each.position.z < thing.position.z + thing.span]


def _sizes_larger(actor: Creature, command: Topple) -> int:
    """Of the thing aimed at or, before it is aimed, the smallest at hand."""
    things = toppleable_by(actor)
    sizes = [thing.loadout.size for thing in things if thing.id in command.targets or not command.targets]
    return min(sizes, default=actor.loadout.size) - actor.loadout.size


@governs(Topple)
class ToppleRule(Rule[Topple]):
    """What is smaller than the toppler takes a maneuver and no test."""

    def offers(self, actor: Creature) -> Iterable[Topple]:
        return [Topple()] if toppleable_by(actor) else []

    def cost(self, actor: Creature, command: Topple) -> Cost:
        return "maneuver" if _sizes_larger(actor, command) < 0 else "action"

    def aim(self, actor: Creature, command: Topple) -> Aim:
        return Aim("object", 1)

    def refusal(self, actor: Creature, command: Topple) -> str | None:
        return "too_heavy_to_topple" if _sizes_larger(actor, command) > MOST_SIZES_LARGER else None

    def misaimed(self, actor: Creature, command: Topple) -> str | None:
        if reason := super().misaimed(actor, command):
            return reason
        if (thing := actor.world.handles[command.targets[0]]) not in toppleable_by(actor):
            return "wrong_target"
        return None if landing(actor, thing) else "no_room_to_topple"

    def trial(self, actor: Creature, command: Topple) -> Trial | None:
        if (larger := _sizes_larger(actor, command)) < 0:
            return None
        weight = [Modifier("larger", banes=larger)] if larger else []
        return trial(actor, "topple", ("strength",), ["lift"], modifiers=weight)

    def perform(self, actor: Creature, command: Topple) -> Resolution[None]:
        world, test, thing = actor.world, self.trial(actor, command), actor.world.handles[command.targets[0]]
        tier = (yield from attempt(test)).tier if test else 3
        reveal(actor)
        if tier == 1:
            return
        if tier == 2 and not (yield from ask(UseCard(actor.id, (False, True), 1, "Heave, for 1d6 damage", thing.id))):
            return
        yield from _bring_down(actor, thing)
        if tier == 2:
            strain = yield from roll(world, 1, 6, "topple", actor.id)
            yield from deal_damage(actor, strain, None, "strain", frozenset({"piercing"}))


def _bring_down(toppler: Creature, thing: Creature) -> Resolution[None]:
    world, name, victims = toppler.world, thing.body.name, beneath(toppler, thing)
    world.emit(Toppled(toppler.id, name, tuple(victim.id for victim in victims)))
    wreck = Zone(f"Fallen {name.lower()}", icon="broken-shield", difficult=True)
    yield from lay_zone(wreck, landing(toppler, thing), Context(toppler, impersonal=True))
    yield from vanish(thing)
    for victim in victims:
        if dice := crushing_dice(thing, victim):
            yield from deal_damage(victim, (yield from roll(world, dice, 10, name, toppler.id)), toppler, name)
    yield from make_noise(world, thing.position.level, thing.square, long=True)
