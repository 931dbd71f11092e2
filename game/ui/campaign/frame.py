"""What stands around every page: the day and the purse above, and the party and the log at the side."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from components.village import Visit
from game.scene.sheets import creature_icon, sheet_of
from game.ui import theme
from game.ui.campaign.chronicle import draw_chronicle, draw_journal
from game.ui.campaign.crow import CrowPage, has_growth_due
from game.ui.campaign.desk import Page
from game.ui.campaign.errands import draw_errands
from game.ui.campaign.region import draw_atlas
from game.ui.campaign.storage import draw_load, hand_to
from game.ui.hud.log import WholeLog, draw_log
from game.ui.hud.sheet import draw_slots, draw_thing, draw_vitals, inert
from game.ui.kit import Action, Box, Key, Ui, key
from game.ui.play import things
from systems.calendar import today
from systems.company import company, vehicles_of
from systems.creature import Creature
from systems.village.cycle import cycle_of
from systems.village.tables import here, home_village, is_at_home
from systems.village.treasury import bearers, funds

if TYPE_CHECKING:
    from game.ui.campaign.hub import Hub

PAGES: dict[Key, tuple[str, Page]] = {
    key("campaign_map", "Map", "m"): ("compass", draw_atlas),
    key("campaign_errands", "Errands", "e"): ("hand", draw_errands),
    key("campaign_journal", "Journal", "j"): ("book", draw_journal),
    key("campaign_chronicle", "Chronicle", "h"): ("tombstone", draw_chronicle),
}
SHEET = key("campaign_sheet", "Sheet and traits", "c")
UNDO = key("campaign_undo", "Take it back", "ctrl+z")
TABS_A_ROW = 9


def keys(hub: Hub) -> dict[Key, Action]:
    bound: dict[Key, Action] = {name: partial(_toggle, hub, page) for name, (_, page) in PAGES.items()}
    return bound | {SHEET: partial(_open_sheet, hub)} | ({UNDO: hub.undo} if hub.can_undo else {})


def _toggle(hub: Hub, page: Page) -> None:
    hub.open(None if hub.page is page else page)


def _open_sheet(hub: Hub) -> None:
    hub.open(None if isinstance(hub.page, CrowPage) else CrowPage())


def draw_header(ui: Ui, box: Box, hub: Hub) -> None:
    world, bar = hub.world, ui.panel(box, pad=8, finish=theme.FRAME)
    village = here(world) if world.single(Visit) else home_village(world)
    ui.button(bar.right(30, 4), "Menu", hub.open_menu, icon="cog")
    undone = "" if hub.can_undo else "Only a plain purchase, sale or move of goods can be taken back."
    ui.button(bar.right(30, 12), UNDO.does, hub.undo, icon="cycle", closed=undone)
    for name, (icon, page) in reversed(PAGES.items()):
        cell = bar.right(ui.width(name.does) + 46, 4)
        ui.button(cell, name.does, partial(_toggle, hub, page), icon=icon, chosen=hub.page is page)
    bar.left(4, 0)
    title = village.name if world.single(Visit) else "The wilds"
    ui.label(bar.left(300, 16), title, theme.DIALOG_TITLE)
    figures = [
        ("sun", f"Day {today(world)}, cycle {cycle_of(today(world))}", "A cycle is ten days."),
        ("castle-emblem", f"Prosperity {village.prosperity}", f"Of {village.name}. It sets prices and events."),
        ("gold-bar", f"{funds(world):,} gc", "What the party can spend here. At home the stash counts."),
    ]
    for icon, text, tip in figures:
        ui.icon(bar.left(18, 7), icon, theme.GOLD)
        ui.label(bar.left(ui.width(text, theme.STRONG), 22), text, theme.STRONG, tip=tip)


def draw_side(ui: Ui, box: Box, hub: Hub) -> None:
    inside, world = ui.panel(box, pad=10, finish=theme.FRAME), hub.world
    at_hand = bearers(world) if is_at_home(world) else company(world)
    members = sorted((each for each in at_hand if each.body.type != "object"), key=_precedence)
    tabs = members + [each for each in vehicles_of(world) if each.inventory.pack]
    if shown := next((each for each in members if each.id == hub.member), members[0] if members else None):
        if len(tabs) > 1:
            for cell, each in zip(inside.grid(len(tabs), TABS_A_ROW, 31, 3), tabs, strict=True):
                turn = (
                    partial(_turn_to, hub, each) if each in members else partial(hub.open, partial(draw_load, each.id))
                )
                icon = creature_icon(each) if each in members else "cog-wheel"
                if desk := hub.desk:
                    ui.spot(cell, "", drop=partial(hand_to, desk, [each]))
                ui.button(cell, each.body.name, turn, icon=icon, chosen=each is shown)
        _draw_member(ui, inside, hub, shown)
    ui.plate(inside, theme.WELL)
    ui.spot(inside, "The whole log", click=lambda: hub.app.push(WholeLog(hub.log)))
    draw_log(ui, inside.inset(8, 6), hub.log)


def _precedence(member: Creature) -> tuple[bool, bool]:
    """Crows, then hirelings, then animals."""
    return not member.is_crow, member.body.type != "human"


def _turn_to(hub: Hub, member: Creature) -> None:
    if desk := hub.desk:
        desk.turn_to(member.id)
    hub.member = member.id


def _draw_member(ui: Ui, box: Box, hub: Hub, member: Creature) -> None:
    desk = hub.desk
    sheet = desk.once(sheet_of, member) if desk else sheet_of(member)
    draw_vitals(ui, box, sheet)
    draw_slots(ui, box, sheet, partial(things.slot_behaviour, desk, member.id) if desk else inert, 54)
    if sheet.worn:
        for cell, thing in zip(box.top(28, 3).columns(len(sheet.worn), 3), sheet.worn, strict=True):
            draw_thing(ui, cell, thing, **(things.card_behaviour(desk, thing) if desk else {}))
    box.top(0, 3)
    if member.is_crow:
        due = bool(desk and desk.once(has_growth_due, member))
        click, tip = partial(_open_sheet, hub), "There is XP to spend." * due
        ui.button(box.top(28), SHEET.does, click, icon="muscle-up", primary=due, tip=tip, key=hub.app.binding(SHEET))
