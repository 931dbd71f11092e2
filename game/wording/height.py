"""Words for flying, climbing, toppling and suffocating."""

from components import height as h
from game.wording.names import Namer
from game.wording.registry import REFUSALS, Label, Told, label, tell
from systems.creature import Creature
from systems.movement.footing import can_fly, is_aloft

REFUSALS.update(
    nothing_to_climb="There is no wall beside you to climb.",
    no_headroom="The ceiling is in the way.",
    on_the_ground="You are on the ground.",
    too_heavy_to_topple="It is too big to push over by hand.",
    no_room_to_topple="There is no room for it to fall that way.",
)


@tell.register
def _(event: h.Rose, name: Namer) -> Told:
    if not event.height:
        return Told(f"{name(event.who)} comes down to the ground.", "quiet")
    return Told(f"{name(event.who)} {'rises' if event.squares > 0 else 'sinks'} to height {event.height}.", "quiet")


@tell.register
def _(event: h.Toppled, name: Namer) -> Told:
    onto = f" onto {' and '.join(map(name, event.under))}" if event.under else ""
    return Told(f"{name(event.who)} topples the {event.name.lower()}{onto}.", floats="Crash!")


@tell.register
def _(event: h.HeldBreath, name: Namer) -> Told:
    return Told(f"{name(event.who)} has no air. Rounds of breath left: {event.rounds_left}.", "bad", "No air")


@label.register
def _(command: h.Rise, actor: Creature) -> Label:
    way = "up" if command.squares > 0 else "down"
    if can_fly(actor):
        tip = "One square, for 1 movement. You fall if knocked prone or held."
        return Label(f"Fly {way}", "feathered-wing", tip, "main")
    tip = "One square, for 2 movement, or 1 with a climb speed. Stepping away from the wall is a fall."
    return Label(f"Climb {way}", "grappling-hook", tip, "main" if is_aloft(actor) else "more")


@label.register
def _(command: h.LetGo, actor: Creature) -> Label:
    return Label("Let go", "falling", "Fall to the ground: 1d6 piercing damage for each 2 squares.")


@label.register
def _(command: h.Topple, actor: Creature) -> Label:
    tip = "Push it away from you. One of its size beneath takes 1d10, and 2d10 more for each size smaller."
    return Label("Topple", "falling", tip, "main")
