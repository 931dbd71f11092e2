"""Starting a campaign."""

from collections.abc import Sequence

from components.base import Resolution
from components.delve import DelveSettings
from components.travel import Journey
from systems.creature import Creature
from systems.travel.region import HOME, make_region, survey
from systems.village.founding import found_home
from systems.world import TABLE, World


def begin_campaign(
    world: World,
    crows: Sequence[Creature],
    first_maps: dict[str, str],
    name: str,
    sixth: str,
    connections: Sequence[str] = (),
    settings: DelveSettings | None = None,
) -> Resolution[None]:
    """Founds the village, with the crows in it, and makes the region about it."""
    home = yield from found_home(world, name, sixth, crows, connections)
    world.add(TABLE, Journey(HOME, HOME, settings or DelveSettings()))
    make_region(world, home, first_maps)
    survey(world, HOME)
