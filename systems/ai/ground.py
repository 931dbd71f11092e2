"""Using the ground: doorways, cover and light."""

from collections.abc import Iterable
from functools import lru_cache

from components.base import Entity
from components.commands import Kindle, Wield
from components.site import Light
from maps.board import Board
from systems.ai.approach import Footwork
from systems.ai.plans import Plan, proposes, tactics_of
from systems.commands import refusal
from systems.creature import Creature
from systems.inventory.arranging import hands_beside_a_weapon
from systems.inventory.items import card_of, is_spent
from systems.inventory.slots import held, items_in
from systems.light import DARK, carries_light, gloom, sees_in_the_dark
from systems.movement.speed import movement_left
from systems.space import distance

NEAR_ENOUGH_TO_HOLD = 8


@lru_cache(maxsize=16)
def _doorways(board: Board) -> int:
    """Floor with a wall on each hand."""
    walls = board.everywhere & ~board.floor
    pinched = board.shifted(walls, 1, 0) & board.shifted(walls, -1, 0)
    return board.floor & (pinched | (board.shifted(walls, 0, 1) & board.shifted(walls, 0, -1)))


def hold_a_doorway(actor: Creature, foes: list[Creature]) -> Plan | None:
    """Beside a doorway that the foes must come through, where several can strike the one who stands in it."""
    board = actor.board
    doorways = _doorways(board) & actor.around(NEAR_ENOUGH_TO_HOLD) & ~actor.mask
    if not doorways or actor.turn.moved or not (budget := movement_left(actor, keeping_action=True)):
        return None
    this_side = board.flood(*actor.square, 2 * NEAR_ENOUGH_TO_HOLD, barred=doorways)[-1]
    if any(foe.mask & this_side for foe in foes):
        return None
    theirs = board.flood(*foes[0].square, 3 * NEAR_ENOUGH_TO_HOLD, barred=this_side)[-1] & doorways
    posts = 0
    for square in board.squares(theirs):
        posts |= board.around(*square, 1, 1) & this_side
    footwork = Footwork(actor, foes, budget)
    step = footwork.step_to(post) if not posts & actor.mask and (post := footwork.nearest(posts)) else None
    return Plan(0.5, step, "hold_doorway") if step else None


def take_cover(
    actor: Creature, foes: list[Creature], shooters: list[Creature], squares: int, among: int = -1
) -> Plan | None:
    """Out of the shooters' sight, if that is within so many squares and among some anchors."""
    exposed = 0
    for shooter in shooters:
        exposed |= shooter.view()
    if not exposed & actor.mask or not (budget := min(movement_left(actor), squares)):
        return None
    footwork = Footwork(actor, foes, budget)
    shelter = footwork.nearest(among & ~actor.board.anchors_touching(exposed, actor.span))
    step = footwork.step_to(shelter) if shelter else None
    return Plan(0.5, step, "take_cover") if step else None


def _may_need_light(actor: Creature) -> bool:
    return actor.world.levels[actor.position.level].light != "bright" and bool(actor.inventory.hands)


def _lights_to_hand(creature: Creature) -> list[Entity]:
    world = creature.world
    return [i for i in items_in(creature, "hands", "belt") if card_of(world, i).light and not is_spent(world, i)]


def _would_disarm(creature: Creature, light: Entity) -> bool:
    in_hand = held(creature)
    armed = any(card_of(creature.world, item).kind == "weapon" for item in in_hand)
    return armed and light not in in_hand and len(hands_beside_a_weapon(creature, light)) == 1


def _would_light(friend: Creature, foe: Creature) -> bool:
    """It would kindle a light that reaches the foe, and can keep its weapon."""
    willing = friend.allegiance.order == "carry_light" or (tactics_of(friend).wily and not sees_in_the_dark(friend))
    lights = _lights_to_hand(friend) if willing and friend.conscious and not carries_light(friend) else []
    glow = card_of(friend.world, lights[0]).light if lights and not _would_disarm(friend, lights[0]) else None
    return bool(glow and friend.view() & friend.around(glow.bright + glow.dim) & foe.mask)


def _is_served_by_others(actor: Creature, foes: list[Creature]) -> bool:
    """It is the light on its target that a blow needs, and not the light on itself."""
    foe = min(foes, key=lambda each: distance(actor, each))
    return gloom(actor, foe.mask) != DARK or any(_would_light(friend, foe) for friend in actor.allies)


@proposes(_may_need_light, needing=Light)
def _make_light(actor: Creature, foes: list[Creature]) -> Iterable[Plan]:
    """The light-bearer keeps one burning. Anyone wily lights one rather than fight blind, but disarms last."""
    bearer = actor.allegiance.order == "carry_light"
    if not bearer and not (foes and tactics_of(actor).wily and gloom(actor, actor.mask) == DARK):
        return
    if (lights := _lights_to_hand(actor)) and not carries_light(actor):
        if not bearer and _would_disarm(actor, lights[0]) and _is_served_by_others(actor, foes):
            return
        command = Kindle(lights[0]) if lights[0] in held(actor) else Wield(hands_beside_a_weapon(actor, lights[0]))
        if not refusal(actor, command):
            yield Plan(20, command, "make_light")
