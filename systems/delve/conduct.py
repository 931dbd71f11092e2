"""How the party carries itself: who leads, who waits, sneaking, lingering, and striking first."""

from collections.abc import Iterable

from components.base import Resolution
from components.delve_commands import Ambush, Lead, Linger, Sneak, StayPut
from components.delve_events import PaceChanged
from systems.commands import Rule, governs
from systems.creature import Creature
from systems.delve.contact import begin_fight
from systems.delve.packs import pack_of
from systems.delve.party import delve_of, marching_with, members
from systems.delve.pressure import spend_minutes
from systems.delve.scouting import foes_in_sight, party_with
from systems.effects.hooks import has_flag
from systems.group_test import leaders_sneak
from systems.perception import observes, watchers_of
from systems.power_roll import Trial
from systems.space import distance
from systems.world import World


def keep_low(world: World) -> None:
    """A sneaking party is hidden, until a test says otherwise; but not from foes who are already watching it."""
    for member in members(world) if delve_of(world).sneaking else ():
        if not member.awareness.hidden and not has_flag(member, "conspicuous"):
            watched = any(foe.awareness.state == "alert" and observes(foe, member) for foe in watchers_of(member))
            member.awareness.hidden = not watched


def set_pace(world: World, sneaking: bool) -> None:
    delve_of(world).sneaking = sneaking
    for member in members(world):
        member.awareness.hidden = False
    keep_low(world)


@governs(Sneak)
class SneakRule(Rule[Sneak]):
    phases = ("explore",)

    def offers(self, actor: Creature) -> Iterable[Sneak]:
        return [Sneak()]

    def trial(self, actor: Creature, command: Sneak) -> Trial | None:
        return None if delve_of(actor.world).sneaking else leaders_sneak(marching_with(actor))

    def perform(self, actor: Creature, command: Sneak) -> None:
        set_pace(actor.world, not delve_of(actor.world).sneaking)
        actor.world.emit(PaceChanged(actor.id, delve_of(actor.world).sneaking))


def _could_lead(actor: Creature) -> list[int]:
    able = [each for each in members(actor.world) if each.conscious and not each.allegiance.owner]
    return [each.id for each in able if each is not actor and each.allegiance.played == actor.allegiance.played]


@governs(Lead)
class LeadRule(Rule[Lead]):
    phases = ("explore",)

    def offers(self, actor: Creature) -> Iterable[Lead]:
        return map(Lead, _could_lead(actor))

    def refusal(self, actor: Creature, command: Lead) -> str | None:
        return None if command.leader in _could_lead(actor) else "wrong_target"

    def perform(self, actor: Creature, command: Lead) -> None:
        """Taking up one who was waiting leaves the others waiting in its stead."""
        delve = delve_of(actor.world)
        delve.party.sort(key=lambda each: each != command.leader)
        if command.leader in delve.staying:
            delve.staying = [each for each in delve.party if each not in delve.staying]


@governs(StayPut)
class StayPutRule(Rule[StayPut]):
    phases = ("explore",)

    def offers(self, actor: Creature) -> Iterable[StayPut]:
        return [StayPut(each.id) for each in party_with(actor)[1:]]

    def refusal(self, actor: Creature, command: StayPut) -> str | None:
        return None if command in self.offers(actor) else "wrong_target"

    def perform(self, actor: Creature, command: StayPut) -> None:
        delve = delve_of(actor.world)
        delve.staying = sorted({*delve.staying} ^ {command.member})


@governs(Linger)
class LingerRule(Rule[Linger]):
    phases = ("explore",)

    def offers(self, actor: Creature) -> Iterable[Linger]:
        return [Linger()]

    def perform(self, actor: Creature, command: Linger) -> Resolution[None]:
        return spend_minutes(actor.world, 1)


@governs(Ambush)
class AmbushRule(Rule[Ambush]):
    phases = ("explore",)

    def offers(self, actor: Creature) -> Iterable[Ambush]:
        return self.if_open(actor, Ambush())

    def refusal(self, actor: Creature, command: Ambush) -> str | None:
        return None if any(map(pack_of, foes_in_sight(actor))) else "no_such_target"

    def perform(self, actor: Creature, command: Ambush) -> None:
        foes = sorted(foes_in_sight(actor), key=lambda foe: distance(actor, foe))
        begin_fight(party_with(actor), [next(filter(None, map(pack_of, foes)))], ambushed=False)
