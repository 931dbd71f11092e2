"""Wounds fill backpack slots; healing restores Stamina and clears them."""

from components.base import NOBODY, Entity, Resolution
from components.decisions import HealWound, PlaceWound
from components.events import Healed, Mended, Wounded
from systems.creature import Creature
from systems.death import die
from systems.dice import ask
from systems.effects.context import NO_TAGS, Context
from systems.effects.hooks import fire
from systems.lasting import expire_own

ORDINARY, STARVATION = "ordinary", "starvation"
MENDABLE = (ORDINARY, STARVATION)  # by ordinary healing


def take_wounds(
    victim: Creature,
    count: int,
    cause: str,
    source: Creature | None = None,
    kind: str = ORDINARY,
    tags: frozenset[str] = NO_TAGS,
    item: Entity = NOBODY,
) -> Resolution[None]:
    """The victim picks the slots. With a wound in every slot it is dead."""
    wounds, pack = victim.health.wounds, victim.inventory.pack
    if count <= 0 or victim.health.dead or not pack:
        return
    clear = _clear_slots(victim)
    fatal, count = count >= len(clear), min(count, len(clear))
    for _ in range(count):
        slot = clear[0]
        if victim.is_crow and not fatal:
            options = sorted(clear)
            slot = yield from ask(PlaceWound(victim.id, tuple(options), options.index(slot)))
        clear.remove(slot)
        wounds[slot] = kind
    victim.world.emit(Wounded(victim.id, count, len(wounds)))
    if fatal:
        yield from die(victim, source, cause, tags, item)


def _clear_slots(victim: Creature) -> list[int]:
    """Those with no wound, the empty first."""
    empty: list[int] = []
    filled: list[int] = []
    for slot, stack in enumerate(victim.inventory.pack):
        if slot not in victim.health.wounds:
            (filled if stack else empty).append(slot)
    return empty + filled


def mend(patient: Creature, count: int, kind: str = ORDINARY) -> Resolution[int]:
    """Removes up to so many wounds of one kind, and returns how many. Starvation's count as ordinary too."""
    kinds = MENDABLE if kind == ORDINARY else (kind,)
    wounds, pack, mended = patient.health.wounds, patient.inventory.pack, 0
    while mended < count and (options := sorted(slot for slot in wounds if wounds[slot] in kinds)):
        slot = max(options, key=lambda slot: (slot < len(pack) and bool(pack[slot]), wounds[slot] == ORDINARY))
        if patient.is_crow and count - mended < len(options):
            slot = yield from ask(HealWound(patient.id, tuple(options), options.index(slot)))
        del wounds[slot]
        mended += 1
    if mended:
        patient.world.emit(Mended(patient.id, mended, len(wounds)))
    return mended


def heal(patient: Creature, amount: int, tags: frozenset[str] = NO_TAGS) -> Resolution[int]:
    """Restores Stamina, and returns how much."""
    health = patient.health
    if health.dead or amount <= 0:
        return 0
    if health.stamina >= patient.loadout.stamina:
        yield from expire_own(patient, "healed")  # armor may have spared its Stamina
        return 0
    context = Context(patient, patient, tags, amount=amount)
    yield from fire("healed", context)
    regained = min(context.amount, patient.loadout.stamina - health.stamina)
    health.stamina += regained
    patient.world.emit(Healed(patient.id, regained, health.stamina))
    yield from expire_own(patient, "healed")
    return regained
