"""Rulings on a creature's numbers and states."""

from components import ref as r
from components.base import NOBODY, Resolution
from components.items import Armor
from content.schema.basics import STATS
from systems.awareness import hide
from systems.conditions import cure, inflict, put_to_sleep, seize
from systems.creature import Creature
from systems.death import die
from systems.inventory.carrying import refresh
from systems.ref.table import (
    ruling,
    targets_of,
)
from systems.space import within
from systems.world import World
from systems.wounds import mend, take_wounds


def set_ad(creature: Creature, ad: int) -> None:
    """Its armor is worn down, or mended, to this much. Any more is its own."""
    world, spare = creature.world, max(ad, 0)
    if (short := ad - sum(armor.most for _, armor in creature.armor)) > 0:
        own = world.find(creature.id, Armor)
        world.add(creature.id, Armor((own.most if own else 0) + short))
        refresh(creature)
    for _, armor in reversed(creature.armor):
        armor.lost = max(armor.most - spare, 0)
        spare -= armor.ad
    refresh(creature)


def figure_of(creature: Creature, figure: r.Figure) -> int:
    match figure:
        case "stamina":
            return creature.health.stamina
        case "max_stamina":
            return creature.loadout.stamina
        case "ad":
            return sum(armor.ad for _, armor in creature.armor)
        case "wounds":
            return len(creature.health.wounds)
        case "height":
            return creature.position.z - creature.board.elevation(*creature.square, creature.span)
    value: int = getattr(creature.body if figure in (*STATS, "speed") else creature.turn, figure)
    return value


@ruling(r.RefSet)
def set_figure(world: World, command: r.RefSet) -> Resolution[None]:
    (creature,) = targets_of(world, command)
    body, figure, value = creature.body, command.figure, command.value
    more = value - figure_of(creature, figure)
    match figure:
        case "stamina":
            body.stamina += max(value - creature.loadout.stamina, 0)
            creature.health.stamina = max(value, 0)
        case "max_stamina":
            body.stamina = max(body.stamina + more, 1)
            creature.health.stamina += max(more, 0)
        case "ad":
            set_ad(creature, value)
        case "wounds":
            yield from take_wounds(creature, more, "the Ref")
            for kind in sorted(set(creature.health.wounds.values())):
                yield from mend(creature, len(creature.health.wounds) - value, kind)
        case "height":
            creature.position.z += more
        case _:
            setattr(body if figure in (*STATS, "speed") else creature.turn, figure, value)
    refresh(creature)
    if not creature.health.stamina and not creature.inventory.pack:
        yield from die(creature, None, "the Ref")


def has_mark(creature: Creature, mark: r.Mark) -> bool:
    flags = {
        "hidden": creature.awareness.hidden,
        "surprised": creature.turn.surprised,
        "played": creature.allegiance.played,
    }
    return flags.get(mark, mark in creature.health.conditions or mark == creature.awareness.state)


@ruling(r.RefMark)
def set_mark(world: World, command: r.RefMark) -> Resolution[None]:
    for creature in targets_of(world, command):
        match command.mark, command.on:
            case "hidden", on:
                creature.awareness.hidden = False
                if on:
                    hide(creature)
            case "surprised", on:
                creature.turn.surprised = on
            case "played", on:
                creature.allegiance.played = on
            case "asleep", True:
                put_to_sleep(creature)
            case "asleep" | "unaware", on:
                if creature.awareness.state == "asleep":
                    cure(creature, "unconscious")
                    cure(creature, "prone")
                creature.awareness.state = "unaware" if on else "alert"
            case "grabbed", True:
                yield from _seized_by_the_nearest(creature)
            case condition, True:
                yield from inflict(creature, condition)
            case condition, _:
                cure(creature, condition)


def _seized_by_the_nearest(victim: Creature) -> Resolution[None]:
    """With no foe beside it, it is held by something that the Ref has in mind."""
    holder = next((foe for foe in victim.foes if within(foe, victim, foe.reach)), None)
    yield from seize(victim, holder.id if holder else NOBODY, holder.reach if holder else 1)
