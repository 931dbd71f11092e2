"""The marks that show how far the actor can go or aim."""

from functools import reduce
from operator import or_

from components.base import Entity
from components.commands import Move
from components.creature import PARTY
from game.scene.data import UNKNOWN, Scene
from game.ui import theme
from game.ui.board import Caption, Overlay, Ring, Tint
from game.ui.play.deeds import Deed
from game.ui.play.placing import land_over
from game.ui.play.riding import mover_for
from maps.grid import Square
from systems.aiming import area_of
from systems.commands import refusal
from systems.creature import Creature
from systems.movement.routes import reachable
from systems.movement.speed import movement_left

MOST_SQUARES_VETTED = 130  # a wider range is shown by sight alone


def known_squares(actor: Creature, scene: Scene, mask: int) -> list[Square]:
    return [at for at in actor.board.squares(mask) if scene.light_at(at) != UNKNOWN]


def _reach_with_gaps_filled(actor: Creature, budget: int) -> int:
    """Allies can be walked through, so the border does not go round each of them."""
    reach = reachable(actor, budget)
    if actor.span > 1:
        reach = reduce(or_, (actor.board.mask(*at, actor.span) for at in actor.board.squares(reach)), 0)
    reach |= actor.mask
    for ally in actor.allies:
        reach |= ally.mask & actor.around(budget) if ally.around(1) & reach else 0
    return reach


def range_marks(actor: Creature, scene: Scene, deed: Deed | None, picked: tuple[Entity, ...]) -> list[Overlay]:
    """Where the actor can go, or where the chosen deed can be aimed."""
    board = actor.board
    if deed is None or deed.aim is None:
        with mover_for(actor) as mover:
            if not actor.world.fight or refusal(mover, Move(path=(mover.square,))):
                return []
            near, far = (_reach_with_gaps_filled(mover, movement_left(mover, keeping)) for keeping in (True, False))
        return [
            Tint(board.squares(far), theme.GOLD, 0, terrain=scene.terrain),
            Tint(board.squares(near), theme.SIDES[PARTY], 24, terrain=scene.terrain),
        ]
    if deed.aim.of == "self":
        return [Tint(known_squares(actor, scene, area_of(actor, deed.aim, None)), theme.SIDES[PARTY], 36)]
    if deed.aim.of == "square":
        known = known_squares(actor, scene, actor.around(deed.aim.range) & actor.view() & board.floor)
        if len(known) <= MOST_SQUARES_VETTED:
            known = [at for at in known if not refusal(actor, deed.aimed(at=land_over(actor, deed, at)))]
        return [Tint(known, theme.SIDES[PARTY], 36)]
    fair = [token for token in scene.tokens if not refusal(actor, deed.aimed((token.id,)))]
    marks: list[Overlay] = [Ring((token.x, token.y), theme.GOLD, token.squares) for token in fair]
    chosen = (token for token in fair if token.id in picked)
    return marks + [Caption((token.x, token.y), "Chosen", theme.GOLD, 0.66) for token in chosen]
