"""A creature's lasting effects, in words."""

from components.lasting import LastingEffect
from components.village import Resident
from content.library import Library
from content.schema.magic import BacklashTable
from game.scene.data import JOINT
from systems.creature import Creature
from systems.village.tables import connections


def effects_on(creature: Creature, exact: bool) -> tuple[str, ...]:
    """What one does is told only if the viewer can read its bearer `exact`ly, or a foe of the bearer's gave it."""
    if not creature.ties.lasting:
        return ()
    world, told = creature.world, {}
    resident = world.find(creature.id, Resident)
    tie = connections(world.library).get(resident.connection) if resident else None  # lifelong, and on its sheet
    for effect in filter(None, (world.find(each, LastingEffect) for each in creature.ties.lasting)):
        name, cause = effect.spec.lasting, world.items.get(effect.item)
        if tie and name == tie.name:
            continue
        known = (exact or world.handles.get(effect.maker) in creature.foes) and (not cause or cause.identified)
        count = f" \N{MULTIPLICATION SIGN}{effect.stacks}" * (effect.stacks > 1)
        text = meaning_of(world.library, effect) if known else ""
        told[name] = name + count + (JOINT + text if text else "")
    return tuple(told.values())


def meaning_of(library: Library, effect: LastingEffect) -> str:
    """One with no text of its own has that of the card or the backlash that it came from."""
    if effect.spec.text:
        return effect.spec.text
    for cards in (library.traits, library.items_and_books, library.enchantments, library.spells):
        if effect.card in cards:
            return cards[effect.card].text
    rows = library.table("backlashes", BacklashTable).rows
    return next((row.text for row in rows if row.name == effect.spec.lasting), "")
