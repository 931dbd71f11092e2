"""Keeping the party fit to go on, and knowing when it is not."""

from collections.abc import Container, Iterator

from components.base import Command
from components.commands import Drop, EscapeGrab, UseAbility
from components.delve_commands import (
    Bide,
    Lead,
)
from components.items import Item
from systems.abilities import power_refusal, powers_of
from systems.commands import refusal
from systems.creature import Creature
from systems.delve.looting import prize
from systems.delve.party import aids_of, delve_of, gear_with, is_misshapen, marching_with
from systems.delve.pressure import spare_lights
from systems.delve.wayfinding import (
    is_at_a_way_out,
)
from systems.effects.worth import vitality
from systems.inventory.slots import carried
from systems.light import carries_light
from systems.loadout import Power
from systems.movement.speed import unhindered_speed

TOO_MANY_WOUNDS = 4
WINDED, TIRED = 0.45, 0.7  # shares of Stamina
MOST_RESTS, MOST_TURNS, MOST_STEPS = 3, 12, 1_200


def drink(actor: Creature, party: list[Creature]) -> Iterator[Command]:
    """Whoever is winded takes the lead to heal itself, unless a rest or the way out is at hand."""
    world = actor.world
    for patient in (each for each in party if freshness_of([each]) < WINDED and not each.allegiance.owner):
        for power in _powers_among(patient, aids_of(world).healing):
            if not is_at_a_way_out(patient) and not should_rest(patient, party):
                yield UseAbility(power.key) if patient is actor else Lead(patient.id)


def _powers_among(creature: Creature, cards: Container[str]) -> Iterator[Power]:
    """Those that it could use now, of such items."""
    for power in powers_of(creature).values():
        item = creature.world.find(power.source.item, Item)
        if item and item.identified and item.card in cards and not power_refusal(creature, power):
            yield power


def _is_in_the_dark(party: list[Creature]) -> bool:
    """With nothing left to burn."""
    dark = party[0].world.levels[party[0].position.level].light == "dark"
    return dark and not any(map(carries_light, party)) and not spare_lights(party)


def conjure_light(actor: Creature, party: list[Creature]) -> Iterator[Command]:
    """Whoever can takes the lead, and makes something that it carries shine."""
    for caster in party if _is_in_the_dark(party) else ():
        for power in _powers_among(caster, aids_of(actor.world).lighting):
            for item in carried(caster):
                if not refusal(caster, casting := UseAbility(power.key, targets=(item,))):
                    yield casting if caster is actor else Lead(caster.id)


def get_moving(actor: Creature) -> Iterator[Command]:
    """Out of a hold, and out from under whatever weighs on a wound."""
    if "grabbed" in actor.health.conditions:
        yield EscapeGrab()
    if unhindered_speed(actor) < 3:
        burdens = [stack for slot, stack in enumerate(actor.inventory.pack) if stack and slot in actor.health.wounds]
        if burdens and not unhindered_speed(actor):
            yield Drop(tuple(min(burdens, key=lambda stack: prize(actor.world, *stack))))
    able = [each for each in marching_with(actor) if _can_lead(each)]
    if able and (vitality(stoutest := max(able, key=vitality)) > vitality(actor) + 3 or actor not in able):
        yield Lead(stoutest.id)
    elif not able and delve_of(actor.world).halt == "blocked":
        yield Bide()


def _can_lead(creature: Creature) -> bool:
    """It must fit the corridors and open the doors."""
    return not is_misshapen(creature) and unhindered_speed(creature) > 0 and not creature.allegiance.owner


def freshness_of(party: list[Creature]) -> float:
    return sum(each.health.stamina for each in party) / sum(each.loadout.stamina for each in party)


def _people_of(party: list[Creature]) -> list[Creature]:
    return [each for each in party if not each.allegiance.owner]


def _is_out_of_time(actor: Creature, party: list[Creature]) -> bool:
    world = actor.world
    return _is_in_the_dark(party) or world.clock.dungeon_turn > MOST_TURNS or delve_of(world).steps > MOST_STEPS


def _is_beaten(actor: Creature, party: list[Creature]) -> bool:
    """Beyond what a rest would mend."""
    world = actor.world
    fallen = any(each.is_crow and each.health.dead for id in delve_of(world).party if (each := world.handles.get(id)))
    return fallen or any(len(each.health.wounds) >= TOO_MANY_WOUNDS for each in _people_of(party))


def should_leave(actor: Creature, party: list[Creature]) -> bool:
    """Unless it can rest. It goes by its weakest, who is the one that the next fight would kill."""
    spent = any(not each.health.stamina for each in _people_of(party))
    return spent or _is_beaten(actor, party) or _is_out_of_time(actor, party)


def has_time_to_glean(actor: Creature, party: list[Creature]) -> bool:
    """On its way out: it has light, and no sign that wanderers are coming."""
    return not (_is_out_of_time(actor, party) or delve_of(actor.world).due)


def should_rest(actor: Creature, party: list[Creature]) -> bool:
    delve, people = delve_of(actor.world), _people_of(party)
    if delve.rests >= MOST_RESTS or delve.due or all(freshness_of([each]) >= TIRED for each in people):
        return False
    supplied = len(gear_with(actor, ["ration"])) >= len(people) and bool(spare_lights(party))
    return supplied and not _is_beaten(actor, party)
