"""The Run and Keep tabs: the fight and its dice, the dungeon's clock, what the party knows, and its rewards."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from components import ref as r
from components.creature import PARTY
from game.ref.table import Typing
from game.ui import theme
from game.ui.kit import Box, Menu, Option, Ui
from game.ui.ref import dialogs, files
from game.ui.ref.build import draw_palette
from game.ui.ref.forms import caption, chip
from game.ui.ref.goods import pick_loot
from game.ui.ref.keyed import draw_dungeon
from game.ui.ref.tools import Brush, Tool
from systems.delve.party import party_of
from systems.ref.figures import figure_of
from systems.ref.table import table_of

if TYPE_CHECKING:
    from game.ui.ref.screen import TableScreen

TYPING: dict[Typing, str] = {"nobody": "None", "party": "The party's", "everyone": "All"}
PLAYERS: dict[bool | None, str] = {True: "The Ref", False: "The AI"}
NO_PARTY = "There is no party yet."
FOG: list[Tool] = [
    Brush("Reveal", "eyeball", "Drag to put squares on the players' map.", r.RefReveal, theme.GOOD),
    Brush("Forget", "hood", "Drag to take squares off the players' map.", partial(r.RefReveal, on=False), theme.BAD),
]


def suggest(screen: TableScreen) -> None:
    table = screen.table
    if not (table.actor and table.world.fight):
        screen.app.notify("Nobody is waiting for a move.")
        return
    text = "Its best plans, scored in points of damage:\n" + "\n".join(table.weighing(table.actor))
    options = {"Do the first": lambda: table.answer(table.session.suggestion()), "I will decide": None}
    screen.app.push(Menu(f"A move for {table.actor.body.name}", options, text))


def draw_run(ui: Ui, box: Box, screen: TableScreen) -> None:
    table, world = screen.table, screen.table.world
    caption(ui, box, "Dice typed in from the table")
    ui.tabs(box.top(24), TYPING, table.habits.typing, partial(setattr, table.habits, "typing"))
    caption(ui, box, "Who plays")
    for name, ours in (("The party", True), ("The others", False)):
        side, row = [each for each in world.creatures if (each.allegiance.side == PARTY) == ours], box.top(24, 3)
        played = {each.allegiance.played for each in side}
        hand_over = partial(_hand_over, screen, tuple(each.id for each in side))
        ui.tabs(row.right(120), PLAYERS, played.pop() if len(played) == 1 else None, hand_over)
        ui.label(row, name)
    hold = "While the AI is held, you may act for any creature."
    ui.toggle(box.top(22, 4), "Hold the AI", table.paused, partial(setattr, table, "paused"), hold)
    end, rewind = box.top(24, 8).columns(2, 3)
    chip(
        ui, end, "End the fight", partial(screen.rule, r.RefEndFight()), closed="There is no fight." * (not world.fight)
    )
    tip, closed = "Back to just before the last fight began.", "No fight has begun." * (not table.can_rewind)
    chip(ui, rewind, "Rewind the fight", table.rewind, tip=tip, closed=closed)
    caption(ui, box, "Everyone")
    with ui.scroll(box, "everyone") as column:
        for creature in sorted(world.creatures, key=lambda each: each.allegiance.side != PARTY):
            token, ad = screen.scene.token(creature.id), figure_of(creature, "ad")
            armor = f" + {ad} AD" if ad else ""
            ui.row(
                column.top(23, 1),
                creature.body.name,
                partial(screen.select, creature.id),
                icon=token.icon if token else "hole-ladder",
                colour=theme.FAINT if token and token.acted else theme.SIDES.get(creature.allegiance.side),
                note=f"{creature.health.stamina}{armor}{'' if creature.allegiance.played else ', AI'}",
                chosen=creature.id == screen.selected,
            )


def _hand_over(screen: TableScreen, targets: tuple[int, ...], played: bool | None) -> None:
    screen.rule(r.RefMark("played", bool(played), targets=targets))


def draw_keep(ui: Ui, box: Box, screen: TableScreen) -> None:
    table, world = screen.table, screen.table.world
    party, habits = party_of(world), table.habits
    caption(ui, box, f"Dungeon turn {world.clock.dungeon_turn}")
    ui.stepper(box.top(24, 3), "Minutes in a turn", habits.minutes, partial(setattr, habits, "minutes"), 5, 120, 5)
    timer, end = box.top(24, 8).columns(2, 3)
    chip(ui, timer, "Stop the timer" if table.ticking else "Start the timer", screen.toggle_timer, table.ticking)
    tip = "Rolls the usage dice, and checks for an encounter."
    chip(ui, end, "End the turn now", lambda: screen.complain(table.end_dungeon_turn()), tip=tip)
    caption(ui, box, "The players' map")
    remember = partial(_remember, screen)
    ui.toggle(box.top(22, 4), "The party remembers what it sees", table_of(world).remembering, remember)
    draw_palette(ui, box, screen, FOG)
    if screen.tool in FOG:
        ui.tabs(box.top(24), {False: "Freehand", True: "Rectangle"}, screen.boxed, partial(setattr, screen, "boxed"))
    caption(ui, box, "The party")
    closed = NO_PARTY * (not party)
    test, loot = box.top(24, 3).columns(2, 3)
    chip(ui, test, "Call a test", partial(dialogs.call_test, screen, party), closed=closed)
    receivers = [Option(each.body.name, partial(pick_loot, screen, (each.id,))) for each in party]
    chip(ui, loot, "Award loot", partial(screen.app.push, Menu("To whom?", receivers)), closed=closed)
    onward = "The party goes on as it is, with its wounds, gear, light and clock."
    chip(ui, box.top(24, 3), "Go on to another map", partial(files.offer_maps, screen), tip=onward)
    draw_dungeon(ui, box, screen)


def _remember(screen: TableScreen, on: bool) -> None:
    screen.rule(r.RefRemember(on))
