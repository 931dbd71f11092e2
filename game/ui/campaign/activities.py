"""A day's activities in a village, with every recipe that the crow has the skill for."""

from functools import partial

from components.crafting import Craft
from game.ui import theme
from game.ui.campaign.desk import ROW, Desk
from game.ui.campaign.errands import activities
from game.ui.campaign.institution import SEARCHED_FROM
from game.ui.kit import Box, Ui
from game.ui.kit.dialogs import matches
from game.wording import label
from systems.crafting.designs import name_of_work, recipe_of
from systems.crafting.working import all_designs, projects_of
from systems.creature import Creature
from systems.rest.activity import ACTIVITIES_A_DAY, activities_left

ON_CALL = "Mending, tending, identifying and study appear here when there is call."


class ActivitiesPage:
    def __init__(self) -> None:
        self.sought = ""

    def __call__(self, ui: Ui, box: Box, desk: Desk) -> None:
        inside = desk.page(ui, box, f"{desk.actor.body.name}'s day", "hammer")
        to_go = activities_left(desk.actor)
        ui.paragraph(inside, f"{to_go} of {ACTIVITIES_A_DAY} activities are left today.", theme.STORY)
        with ui.scroll(inside.left(inside.w * 0.38, 18), "activities") as column:
            ui.heading(column, "Activities")
            desk.rows(ui, column, [deed for deed in desk.of(*activities()) if not isinstance(deed.command, Craft)])
            ui.paragraph(column, ON_CALL, theme.SMALL)
        self._draw_crafting(ui, inside, desk)

    def _draw_crafting(self, ui: Ui, box: Box, desk: Desk) -> None:
        library, recipes = desk.world.library, desk.once(_recipes, desk)
        ui.heading(box, "Crafting")
        if len(recipes) >= SEARCHED_FROM or self.sought:
            ui.entry(box.top(28), "Search", self.sought, partial(setattr, self, "sought"))
        with ui.scroll(box, f"crafting {self.sought}") as column:
            for project in projects_of(desk.world):
                if recipe := recipe_of(library, project.design):
                    text = f"{name_of_work(desk.world, project.design)} {project.points}/{recipe.goal}"
                    ui.bar(column.top(20), project.points, recipe.goal, theme.GOLD, text)
            for name in [name for name in recipes if matches(self.sought, name)] if self.sought else recipes:
                if ui.shows(row := column.top(ROW, 2)):  # they are many, and are vetted as they come into view
                    desk.row(ui, row, desk.deed(recipes[name]), reasons=False)
                else:
                    ui.spot(row, name, click=partial(desk.give, recipes[name]))
            ui.paragraph(column, "A craft takes its expertise, its tools and its materials.", theme.SMALL)


def _recipes(desk: Desk) -> dict[str, Craft]:
    """By label, and first what it could work on today."""
    ready = {deed.label.text: deed.command for deed in desk.of(Craft) if isinstance(deed.command, Craft)}
    return ready | {name: craft for name, craft in _within_its_skill(desk.actor).items() if name not in ready}


def _within_its_skill(crow: Creature) -> dict[str, Craft]:
    found: dict[str, Craft] = {}
    for design in all_designs(crow):
        recipe, craft = recipe_of(crow.world.library, design), Craft(design)
        if recipe and recipe.uses <= crow.training.expertises.get(recipe.by, -1):
            found.setdefault(label(craft, crow).text, craft)
    return found
