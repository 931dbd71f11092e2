"""Using height: going up or down to a foe, dropping on one, and pushing things over."""

from collections.abc import Iterator

from components.height import LetGo, Rise, Topple, Toppleable
from systems.ai.habits import BEFORE_ATTACKING
from systems.ai.plans import Plan, proposes
from systems.ai.simple import usable_attacks
from systems.commands import refusal, trial_of
from systems.creature import Creature
from systems.effects.context import Context
from systems.effects.worth import as_harm, vitality
from systems.movement.footing import can_fly, ground_under, headroom, is_aloft
from systems.movement.perching import lands_unhurt
from systems.movement.speed import movement_left
from systems.movement.toppling import beneath, crushing_dice, toppleable_by
from systems.perception import knows_of
from systems.power_roll import odds
from systems.space import distance, least_gap

A_D10, A_D6 = 5.5, 3.5
FAIR_SHOT = 0.6  # of the damage of its best attack


def _in_reach_of(actor: Creature, foes: list[Creature]) -> bool:
    return any(distance(actor, foe) <= foe.loadout.threat for foe in foes)


def _safe_height(actor: Creature, foes: list[Creature]) -> int | None:
    """For a flier with a fair ranged attack: the lowest that no foe can reach, if there is room and it can shoot."""
    attacks = usable_attacks(actor) if can_fly(actor) and not any(map(can_fly, foes)) else []
    shot = next((each for each in attacks if each.ranged and "thrown" not in each.tags), None)
    if shot is None or shot.mean < FAIR_SHOT * attacks[0].mean:
        return None
    reach = max((attack.aim.range for foe in foes for attack in foe.loadout.melee), default=1)
    safe = max(ground_under(foe) + foe.span for foe in foes) + reach
    return safe if safe <= actor.position.z + headroom(actor) and reach < shot.aim.range else None


def _may_leave_the_ground(actor: Creature) -> bool:
    return actor.loadout.leaves_the_ground or actor.position.z != 0


def _takes_wing(actor: Creature, foes: list[Creature]) -> bool:
    """One square up is high ground, and still in reach. Not for one whose cards might end its flight as it moves."""
    if not foes or not can_fly(actor) or is_aloft(actor) or actor.has.moved or not actor.turn.actions:
        return False
    spare = movement_left(actor, keeping_action=True) - least_gap(actor, foes)
    return spare >= 0 and not actor.turn.moved and not actor.ties.held and not refusal(actor, Rise(1))


@proposes(_may_leave_the_ground)
def _change_height(actor: Creature, foes: list[Creature]) -> Iterator[Plan]:
    """Only while no foe is in reach. With none overhead it comes down, unless it shoots on the wing or holds prey."""
    z, reach = actor.position.z, max(actor.loadout.threat, 1)
    if foes and (safe := _safe_height(actor, foes)) is not None:
        budget, unmolested = movement_left(actor, keeping_action=True), not _in_reach_of(actor, foes)
        if 0 < safe - z <= budget and unmolested and not refusal(actor, Rise(safe - z)):
            yield Plan(BEFORE_ATTACKING * actor.loadout.menace, Rise(safe - z), "keep_away")
        return
    if _takes_wing(actor, foes):
        yield Plan(BEFORE_ATTACKING * actor.loadout.menace, Rise(1), "close_in")
        return
    if (not z and not any(foe.position.z for foe in foes)) or not foes:
        return
    quarry = min(foes, key=lambda foe: distance(actor, foe))
    if distance(actor, quarry) <= reach or actor.ties.held:
        return
    over_or_under, above = actor.around(reach) & quarry.mask, z - ground_under(actor)
    if quarry.position.z > z and over_or_under:
        command: Rise | LetGo = Rise(1)
    elif quarry.position.z < z and above and (over_or_under or not can_fly(actor)):
        command = LetGo() if lands_unhurt(actor, above) else Rise(-1)
        command = LetGo() if not can_fly(actor) and refusal(actor, command) == "nothing_to_climb" else command
    else:
        return
    if not refusal(actor, command):
        yield Plan(actor.loadout.menace, command, "close_in")


@proposes(lambda actor: actor.world.all(Toppleable), needing=Toppleable)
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
