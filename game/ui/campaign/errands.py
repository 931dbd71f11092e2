"""The pages that list commands: the stash, the day's activities, and everything that has no other place."""

from functools import partial

from components import village_commands as c
from components.advancement import BuyTrait
from components.base import Entity
from components.crafting import Craft, Stash
from components.travel_commands import AskAround
from components.village import Visit
from game.scene.campaign import venue_of
from game.scene.sheets import thing_of
from game.ui import theme
from game.ui.campaign.desk import Desk
from game.ui.hud.sheet import draw_thing
from game.ui.kit import Box, Ui
from game.ui.play.deeds import Deed
from game.ui.play.things import item_tip
from game.wording import label, plain, refusal_text
from game.wording.registry import listed
from systems.commands import RULES, refusal
from systems.crafting.designs import name_of_design, recipe_of
from systems.crafting.working import all_designs, projects_of
from systems.creature import Creature
from systems.inventory.items import name_of
from systems.inventory.money import coins_of
from systems.rest.activity import ACTIVITIES_A_DAY, ActivityRule, activities_left
from systems.village.hirelings import daily_wages
from systems.village.tables import here
from systems.world import TABLE

Move = type[c.Fetch] | type[c.Store]
FOLLOWERS = (c.Dismiss, c.PayDebt, c.Stable, c.GivePet, c.SeekRecruit, c.Tame)
CONNECTIONS = (c.Patronize, c.Borrow, c.TradeParts, c.Consult, c.Research, c.VisitBenefactor)
COIN = "At home the strongbox pays. On the road you have only what is in your purses."
ELSEWHERE = (
    AskAround,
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
)


def is_activity(deed: Deed) -> bool:
    return isinstance(RULES[type(deed.command)], ActivityRule)


def _strays(desk: Desk) -> list[Deed]:
    """What belongs to no standing building, page or bar."""
    built = here(desk.world).institutions if desk.world.single(Visit) else {}
    return [
        deed
        for deed in desk.deeds
        if not isinstance(deed.command, ELSEWHERE) and not is_activity(deed)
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
    deeds = [deed for deed in desk.deeds if is_activity(deed)]
    with ui.scroll(left, "activities") as column:
        ui.heading(column, "Activities")
        desk.rows(ui, column, [deed for deed in deeds if not isinstance(deed.command, Craft)])
        ui.paragraph(column, "Mending, tending, identifying and study appear here when there is call.", theme.SMALL)
    with ui.scroll(right, "crafting") as column:
        ui.heading(column, "Crafting")
        for project in projects_of(desk.world):
            ui.fact(column, name_of_design(desk.world.library, project.design), f"{project.points} points so far")
        desk.rows(ui, column, [*desk.of(Craft), *desk.once(_recipes, desk.actor)])
        ui.paragraph(column, "A craft takes its expertise, its tools and its materials.", theme.SMALL)


def _recipes(crow: Creature) -> list[Deed]:
    """All that it has the skill for, with what each needs, and not only what it could start today."""
    deeds = []
    for design in all_designs(crow):
        recipe, craft = recipe_of(crow.world.library, design), Craft(design)
        if recipe is None or recipe.by not in crow.training.expertises:
            continue
        if not (reason := refusal(crow, craft)) or recipe.uses <= crow.training.expertises[recipe.by]:
            needs = listed([f"{count} {plain(material)}" for material, count in recipe.needs.items()])
            tip = f"It takes {recipe.goal} points of work{f', and {needs}' * bool(needs)}."
            deeds.append(Deed(craft, label(craft, crow)._replace(tip=tip), None, "", refusal_text(reason)))
    return deeds


def draw_stash(ui: Ui, box: Box, desk: Desk) -> None:
    world, inside = desk.world, desk.page(ui, box, "The stash", "locked-fortress")
    stash = world.get(TABLE, Stash)
    ui.paragraph(inside, "What is left here outlasts any crow. Click a card to move it across.", theme.STORY)
    foot = inside.bottom(32)
    ui.label(foot.left(190), f"{stash.coins:,} gc in the strongbox", theme.STRONG)
    purse = coins_of(desk.actor)
    draws = {f"Take {gc} gc": min(gc, stash.coins) for gc in (10, 100)} | {"Take all": stash.coins, "Put back": -purse}
    for text, coins in draws.items():
        closed = "" if coins else "There is no coin to move."
        ui.button(foot.left(104), text, partial(desk.give, c.DrawCoins(coins)), closed=closed, tip=COIN)
    for deed in desk.of(c.Repack):
        desk.button(ui, foot.right(120), deed)
    stored = [deed.command.item for deed in desk.deeds if isinstance(deed.command, c.Store)]
    moves: tuple[Move, Move] = c.Fetch, c.Store
    halves = zip(inside.columns(2, 18), ("At home", "Carried"), (stash.items, stored), moves, strict=True)
    for half, title, items, move in halves:
        ui.heading(half, title)
        ui.plate(half, theme.WELL)
        ui.spot(half, title, drop=partial(_move, desk, move))
        stacks: dict[str, list[Entity]] = {}
        for item in items:
            stacks.setdefault(name_of(world, item), []).append(item)
        with ui.scroll(half.inset(6), title) as column:
            for cell, stack in zip(column.grid(len(stacks), 5, 72, 4), stacks.values(), strict=True):
                click, tip = partial(_move, desk, move, stack[-1]), partial(item_tip, world, stack[-1])
                draw_thing(ui, cell, thing_of(world, stack), click=click, tip=tip)


def _move(desk: Desk, move: Move, item: Entity) -> None:
    desk.give(move(item))
