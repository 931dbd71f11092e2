"""What a campaign would otherwise make on first use, in the middle of a frame. Its screen makes it as it opens."""

from components.base import Command
from content.library import table_types
from game.ui import theme
from game.ui.campaign.camp import draw_fire
from game.ui.campaign.desk import Desk
from game.ui.campaign.portraits import HEIGHT, WIDTH, draw_portrait
from game.ui.hud import warming
from game.ui.kit import Box, Ui
from systems.crafting.designs import name_of_design, new_designs
from systems.village.queries import inquiries, standings
from systems.village.tables import home_village
from systems.village.wares import wares_of
from systems.world import World

STYLES = (
    theme.STORY._replace(size=16),
    *(each._replace(size=13) for each in (theme.BODY, theme.STRONG, theme.STORY)),
)
FLICKERS = 10  # moments of a fire, which between them show nearly every spark


def warm_up(ui: Ui, view: Box, world: World, desk: Desk | None) -> None:
    """`view` is where the pictures go."""
    for wild in (False, True):  # the maps that it will hand to the play screen
        warming.warm_up(ui.scale, wild)
    warming.prepare_memory(ui.scale, screens=2)  # its own, and a map's
    warming.warm_letters(ui.scale, STYLES)
    for name, expected in table_types().items():
        world.library.table(name, expected)
    inquiries(world.library)
    if desk:
        desk.of(Command)  # the rules fill their caches as they first make their offers
    for design in new_designs(world.library):
        name_of_design(world.library, design)
    with ui.clipped(Box(0, 0, 0, 0)):
        for standing in standings(world, home_village(world)):
            wares_of(world.library, standing.id)
            draw_portrait(ui, Box(0, 0, WIDTH, HEIGHT), standing)
        for moment in range(FLICKERS):
            draw_fire(ui, view, moment / FLICKERS)
