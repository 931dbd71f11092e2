"""A delve that stands alone."""

from components.delve import Site
from game.ui.kit import Action
from game.ui.play.screen import PlayScreen
from game.ui.play.starting import standalone
from systems.world import TABLE, World


def delve_screen(world: World, again: Action | None = None) -> PlayScreen:
    return standalone(world, "delve", world.get(TABLE, Site).name or "A delve", again=again)
