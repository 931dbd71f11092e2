"""The pages that list commands: the day's activities, and everything that has no other place."""

from functools import partial

from components import village_commands as c
from components.advancement import BuyTrait, RaiseCharacteristic, TakeBonus
from components.base import Command
from components.crafting import Craft
from components.travel_commands import AskAround, LeaveBehind
from components.village import Visit
from content.schema.cards import Recipe
from game.scene.campaign import SERVICES, venue_of
from game.ui import theme
from game.ui.campaign.desk import ROW, Desk
from game.ui.kit import Box, Ui
from game.ui.play.deeds import Deed
from game.wording import label
from game.wording.village import materials_text
from systems.commands import RULES
from systems.crafting.designs import name_of_design, recipe_of
from systems.crafting.working import all_designs, projects_of
from systems.creature import Creature
from systems.rest.activity import ACTIVITIES_A_DAY, ActivityRule, activities_left
from systems.village.hirelings import daily_wages
from systems.village.tables import here, provider

FOLLOWERS = (c.Dismiss, c.PayDebt, c.Stable, c.GivePet, c.SeekRecruit, c.Tame)
CONNECTIONS = (c.Patronize, c.Borrow, c.TradeParts, c.Consult, c.Research, c.VisitBenefactor)
ELSEWHERE = (
    AskAround,
    LeaveBehind,
    c.Attend,
    c.Store,
    c.Fetch,
    c.DrawCoins,
    c.Invest,
    c.Sleep,
    c.Leave,
    c.Restock,
    c.Recruit,
    BuyTrait,
    TakeBonus,
    RaiseCharacteristic,
)


def activities() -> tuple[type[Command], ...]:
    return tuple(kind for kind, rule in RULES.items() if isinstance(rule, ActivityRule))


def _strays(desk: Desk) -> list[Deed]:
    """What belongs to no standing building, page or bar."""
    built = here(desk.world).institutions if desk.world.single(Visit) else {}
    elsewhere: tuple[type[Command], ...] = (*ELSEWHERE, *activities())
    elsewhere += tuple(kind for kind, service in SERVICES.items() if provider(desk.world.library, service) in built)
    return [
        deed
        for deed in desk.of(*(kind for kind in RULES if not issubclass(kind, elsewhere)))
        if not (venue := venue_of(desk.world, deed.command)) or (venue not in built and not deed.closed)
    ]


def draw_errands(ui: Ui, box: Box, desk: Desk) -> None:
    strays = desk.once(_strays, desk)
    left, right = desk.page(ui, box, f"Errands for {desk.actor.body.name}", "hand").columns(2, 18)
    with ui.scroll(left, "people") as column:
        desk.rows(ui, column, [deed for deed in strays if isinstance(deed.command, FOLLOWERS)], "The party")
        if wages := daily_wages(desk.world):
            ui.paragraph(column, f"Hirelings cost {wages:,} gc a day, and their food.", theme.SMALL, gap=12)
        desk.rows(ui, column, [deed for deed in strays if isinstance(deed.command, CONNECTIONS)], "Friends and favors")
        ui.paragraph(column, "Click a card at the side for what can be done with it, or drag it.", theme.SMALL)
    with ui.scroll(right, "errands") as column:
        desk.rows(ui, column, [d for d in strays if not isinstance(d.command, FOLLOWERS + CONNECTIONS)], "Other things")


def draw_activities(ui: Ui, box: Box, desk: Desk) -> None:
    inside = desk.page(ui, box, f"{desk.actor.body.name}'s day", "hammer")
    ui.paragraph(inside, f"{activities_left(desk.actor)} of {ACTIVITIES_A_DAY} activities are left today.", theme.STORY)
    left, right = inside.columns(2, 18)
    deeds = desk.of(*activities())
    with ui.scroll(left, "activities") as column:
        ui.heading(column, "Activities")
        desk.rows(ui, column, [deed for deed in deeds if not isinstance(deed.command, Craft)])
        ui.paragraph(column, "Mending, tending, identifying and study appear here when there is call.", theme.SMALL)
    with ui.scroll(right, "crafting") as column:
        ui.heading(column, "Crafting")
        for project in projects_of(desk.world):
            ui.fact(column, name_of_design(desk.world.library, project.design), f"{project.points} points so far")
        ready = [deed for deed in deeds if isinstance(deed.command, Craft)]
        desk.rows(ui, column, ready)
        _draw_recipes(ui, column, desk, {deed.label.text for deed in ready})
        ui.paragraph(column, "A craft takes its expertise, its tools and its materials.", theme.SMALL)


def _draw_recipes(ui: Ui, column: Box, desk: Desk, listed: set[str]) -> None:
    """They are many, and are vetted as they come into view."""
    for name, (craft, recipe) in desk.once(_recipes, desk.actor).items():
        if name not in listed:
            if ui.shows(row := column.top(ROW, 2)):
                desk.row(ui, row, _with_its_needs(desk.deed(craft), recipe))
            else:
                ui.spot(row, name, click=partial(desk.give, craft))


def _recipes(crow: Creature) -> dict[str, tuple[Craft, Recipe]]:
    """All that it has the skill for, by label, and not only what it could start today."""
    found: dict[str, tuple[Craft, Recipe]] = {}
    for design in all_designs(crow):
        recipe, craft = recipe_of(crow.world.library, design), Craft(design)
        if recipe and recipe.uses <= crow.training.expertises.get(recipe.by, -1):
            found.setdefault(label(craft, crow).text, (craft, recipe))
    return found


def _with_its_needs(deed: Deed, recipe: Recipe) -> Deed:
    needs = materials_text(recipe)
    tip = f"It takes {recipe.goal} points of work{f', and {needs}' * bool(needs)}."
    return deed._replace(label=deed.label._replace(tip=tip))
