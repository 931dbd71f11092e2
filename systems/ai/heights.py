"""Using height: going up or down to a foe, dropping on one, and pushing things over."""

from collections.abc import Iterator

from components.height import LetGo, Rise, Topple, Toppleable
from systems.ai.plans import Plan, proposes
from systems.commands import refusal, trial_of
from systems.creature import Creature
from systems.effects.context import Context
from systems.effects.hooks import adjusted
from systems.effects.worth import as_harm, vitality
from systems.movement.falling import SQUARES_A_DIE
from systems.movement.footing import can_fly, ground_under
from systems.movement.toppling import beneath, crushing_dice, toppleable_by
from systems.perception import knows_of
from systems.power_roll import odds
from systems.space import distance

A_D10, A_D6 = 5.5, 3.5


@proposes(lambda actor: bool(actor.position.z or actor.body.fly or actor.body.climb))
def _change_height(actor: Creature, foes: list[Creature]) -> Iterator[Plan]:
    """Only while no foe is in reach. With none overhead, it comes down."""
    z, reach = actor.position.z, max(actor.loadout.threat, 1)
    if (not z and not any(foe.position.z for foe in foes)) or not foes:
        return
    quarry = min(foes, key=lambda foe: distance(actor, foe))
    if distance(actor, quarry) <= reach:
        return
    over_or_under, above = actor.around(reach) & quarry.mask, z - ground_under(actor)
    if quarry.position.z > z and over_or_under:
        command: Rise | LetGo = Rise(1)
    elif quarry.position.z < z and above and (over_or_under or not can_fly(actor)):
        command = LetGo() if adjusted("fall_distance", actor, above) < SQUARES_A_DIE else Rise(-1)
        command = LetGo() if not can_fly(actor) and refusal(actor, command) == "nothing_to_climb" else command
    else:
        return
    if not refusal(actor, command):
        yield Plan(actor.loadout.menace, command, "close_in")


@proposes(lambda actor: Toppleable in actor.world.kinds_in_play)
def _topple(actor: Creature, foes: list[Creature]) -> Iterator[Plan]:
    for thing in toppleable_by(actor) if actor.body.mind > -2 else ():
        if refusal(actor, command := Topple(targets=(thing.id,))):
            continue
        victims, cause = [each for each in beneath(actor, thing) if knows_of(actor, each)], Context(actor)
        harm = sum(as_harm(cause, each, min(A_D10 * crushing_dice(thing, each), vitality(each))) for each in victims)
        if test := trial_of(actor, command):
            chances = odds(test)
            harm = chances.t3 * harm + chances.t2 * (harm - A_D6)
        if harm > 0:
            yield Plan(harm, command, "attack")
