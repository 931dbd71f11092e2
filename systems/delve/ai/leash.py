"""How far a pack will chase the party."""

from collections.abc import Iterator

from components.commands import EndTurn, Move
from components.creature import PARTY
from components.delve import Pack
from maps.grid import Square
from systems.ai.advancing import advance_on
from systems.ai.plans import Plan, proposes
from systems.combat.fight import QUIET_ROUNDS, fighters, round_ended
from systems.creature import Creature
from systems.delve.packs import pack_of
from systems.movement.speed import movement_left
from systems.perception import known_foes
from systems.space import distance, distance_to
from systems.world import World

WEAK, WEAK_LEASH = 9, 15  # in power; squares from home


def _in_a_pack(creature: Creature) -> bool:
    return creature.allegiance.group.startswith("pack")


def _lets_go(actor: Creature, foes: list[Creature]) -> Square | None:
    """Its home, if its quarry has left its ground. Not if that quarry has hurt it and is still in sight."""
    pack = pack_of(actor)
    if pack is None or (pack.leash is None and actor.body.power > WEAK):
        return None
    leash, hurt = WEAK_LEASH if pack.leash is None else pack.leash, actor.health.stamina < actor.loadout.stamina
    if any(hurt or distance_to(foe, pack.home) <= leash or distance(actor, foe) <= actor.reach for foe in foes):
        return None
    return pack.home if foes or distance_to(actor, pack.home) > leash else None


@proposes(_in_a_pack, needing=Pack)
def _keep_to_the_leash(actor: Creature, foes: list[Creature]) -> Iterator[Plan]:
    if home := _lets_go(actor, foes):
        budget = movement_left(actor) if distance_to(actor, home) > 1 else 0
        move: Move | None = advance_on(actor, foes, (home,), budget) if budget else None
        yield Plan(50, move or EndTurn(), "go_home")


@round_ended.connect_with(Pack)
def _end_a_vigil(world: World) -> None:
    """Guards who only watch the party from the dark are no reason to go on counting rounds."""
    guards = [each for each in fighters(world) if each.allegiance.side != PARTY]
    if world.fight and guards and all(_lets_go(each, known_foes(each)) for each in guards):
        if not any(known_foes(each) for each in fighters(world) if each.allegiance.side == PARTY):
            world.fight.quiet_rounds = QUIET_ROUNDS
