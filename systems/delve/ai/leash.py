"""How far a pack will chase the party."""

from collections.abc import Iterator

from components.commands import EndTurn, Move
from components.delve import Pack
from systems.ai.approach import advance_on
from systems.ai.plans import Plan, proposes
from systems.creature import Creature
from systems.delve.packs import pack_of
from systems.movement.speed import movement_left
from systems.space import distance, distance_to

WEAK, WEAK_LEASH = 9, 15  # in power; squares from home


def _in_a_pack(creature: Creature) -> bool:
    return creature.allegiance.group.startswith("pack")


@proposes(_in_a_pack, needing=Pack)
def _keep_to_the_leash(actor: Creature, foes: list[Creature]) -> Iterator[Plan]:
    """It lets go of quarry that has left its ground, unless that quarry has hurt it and is still in sight."""
    pack = pack_of(actor)
    if pack is None or (pack.leash is None and actor.body.power > WEAK):
        return
    leash, hurt = WEAK_LEASH if pack.leash is None else pack.leash, actor.health.stamina < actor.loadout.stamina
    if any(hurt or distance_to(foe, pack.home) <= leash or distance(actor, foe) <= actor.reach for foe in foes):
        return
    if foes or distance_to(actor, pack.home) > leash:
        budget = movement_left(actor) if distance_to(actor, pack.home) > 1 else 0
        move: Move | None = advance_on(actor, foes, (pack.home,), budget) if budget else None
        yield Plan(50, move or EndTurn(), "go_home")
