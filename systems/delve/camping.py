"""Resting in a dungeon. The rest itself is `systems.rest`; this is its place and its encounter."""

from collections.abc import Iterable

from components.base import Resolution
from components.delve import Delve
from components.delve_commands import RestHere
from components.rest import Rest
from systems.clock import AT_ONCE
from systems.commands import Rule, governs
from systems.creature import Creature
from systems.delve.conduct import set_pace
from systems.delve.encounters import arrive, encounter_number, take_queued
from systems.delve.party import aids_of, delve_of, first_gear, members
from systems.delve.scouting import danger_is_near
from systems.rest.resting import rest_disturbed, rest_ended, start_rest
from systems.world import World


@governs(RestHere)
class RestHereRule(Rule[RestHere]):
    phases = ("explore",)

    def offers(self, actor: Creature) -> Iterable[RestHere]:
        return [RestHere()]

    def refusal(self, actor: Creature, command: RestHere) -> str | None:
        return "foes_in_sight" if danger_is_near(actor.world) else None

    def perform(self, actor: Creature, command: RestHere) -> None:
        world, number = actor.world, encounter_number(actor.world)
        if number and first_gear(actor, aids_of(world).camping):
            number = min(number + 1, AT_ONCE)
        if delve_of(world).rest_broken_in == world.clock.dungeon_turn:
            number = 0  # a rest that is begun again has had its check
        set_pace(world, False)
        delve_of(world).rests += 1
        resters = [each.id for each in members(world)]
        start_rest(world, Rest(resters, "dungeon", number, encounter_due=bool(delve_of(world).due)))


@rest_disturbed.connect
def _bring_wanderers(world: World, rest: Rest) -> Resolution[None] | None:
    return _disturb(world, rest) if world.single(Delve) else None


def _disturb(world: World, rest: Rest) -> Resolution[None]:
    take_queued(world)
    delve_of(world).wary = rest.warned
    yield from arrive(world)


@rest_ended.connect
def _start_afresh(world: World, rest: Rest, finished: bool) -> None:
    if (delve := world.single(Delve)) and rest.stage != "planning":
        delve.checked, delve.rooms_left, delve.lit = [], 0, True
        delve.rest_broken_in = 0 if finished else world.clock.dungeon_turn
