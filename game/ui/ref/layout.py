"""Where everything on the Ref's table is drawn, and its keys."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from components.base import Choice
from components.decisions import PickSquare
from components.ref import RefRemove, RefStartFight
from components.site import NOWHERE
from game.ui import theme
from game.ui.board import Overlay, Ring, Tint
from game.ui.hud.banner import draw_banner
from game.ui.hud.flourishes import Flourishes, draw_announcements
from game.ui.hud.log import draw_log
from game.ui.hud.stage import BANNER_HEIGHT, BAR_HEIGHT, LOG, WHOLE_MAP
from game.ui.kit import Action, Box, Key, Ui, key
from game.ui.play import bar
from game.ui.play.intent import Intent
from game.ui.play.prompt import draw_prompt, prompt_keys
from game.ui.ref import files
from game.ui.ref.build import draw_build
from game.ui.ref.cast import draw_cast
from game.ui.ref.dice import DicePrompt
from game.ui.ref.inspector import draw_creature, draw_meter
from game.ui.ref.lenses import LENSES, tints
from game.ui.ref.players import draw_timer
from game.ui.ref.run import FOG, draw_keep, draw_run, suggest
from game.ui.ref.saving import save_scenario
from game.ui.ref.see import draw_see
from game.ui.ref.shade import Lines, Shade
from game.ui.ref.tools import HAND, Stamp
from maps.board import Board, board_for
from maps.layout import joined_walls
from systems.map_memory import explored

if TYPE_CHECKING:
    from game.ui.ref.screen import TableScreen

TOOLS_WIDTH, SIDE_WIDTH = 272, 280
TABS = {"Build": draw_build, "Cast": draw_cast, "See": draw_see, "Run": draw_run, "Keep": draw_keep}
TAB_KEYS = {key(f"table_{tab.lower()}", f"The {tab} tab", tab[0].lower()): tab for tab in TABS}
FIRST_STEPS = (
    "Choose a map, or drop one on the window. Change it under Build.",
    "Under Cast, drag foes to the map. Then choose Party, and drag some crows.",
    "The danger shows above. Start the fight when you like it.",
)
EMPTY_LOG = "Rolls, moves and rulings are logged here."
UNDO = key("table_undo", "Undo", "ctrl+z", "u")
REDO = key("table_redo", "Redo", "ctrl+y", "ctrl+shift+z")
SAVE = key("table_save", "Save as a scenario", "ctrl+s")
OPEN = key("table_open", "Open a file", "ctrl+o")
PLAYERS = key("table_players", "The players' window", "p")
WORK_LIGHT = key("table_work_light", "Work light", "w")
FIGHT = key("table_fight", "Start the fight", "f")
SUGGEST = key("table_suggest", "Suggest a move", "h")
REMOVE = key("table_remove", "Remove the chosen creature", "delete")


def keys(screen: TableScreen) -> dict[Key, Action]:
    table, commander, prompt = screen.table, screen.commander, screen.prompt
    found: dict[Key, Action] = {name: partial(screen.choose_tab, tab) for name, tab in TAB_KEYS.items()}
    found |= {
        UNDO: table.undo if table.history.past else partial(screen.complain, "There is nothing to undo."),
        REDO: table.redo if table.history.future else partial(screen.complain, "There is nothing to redo."),
        SAVE: partial(save_scenario, screen),
        OPEN: partial(files.pick_file, screen),
        PLAYERS: screen.toggle_players,
        WORK_LIGHT: screen.toggle_work_light,
        FIGHT: partial(_start_fight, screen),
        SUGGEST: partial(suggest, screen),
        WHOLE_MAP: screen.fit,
        LOG: screen.stage.keys(screen.app)[LOG],
    }
    if screen.creature:
        found[REMOVE] = partial(screen.rule, RefRemove(targets=(screen.selected,)))
    asked = bar.bar_keys(commander) if commander else prompt_keys(table, prompt) if isinstance(prompt, Choice) else {}
    return found | screen.stage.board.keys() | asked


def _start_fight(screen: TableScreen) -> None:
    if screen.rule(RefStartFight()):
        screen.table.view.level = None
        screen.choose_tab("Run")


def draw(ui: Ui, screen: TableScreen) -> None:
    page = ui.box
    banner, side = page.top(BANNER_HEIGHT, 0), page.right(SIDE_WIDTH, 0)
    foot, tools = page.bottom(BAR_HEIGHT, 0), page.left(TOOLS_WIDTH, 0)
    intent = _draw_board(ui, page, screen)
    if screen.lens and screen.tab != "See":
        hide = partial(setattr, screen, "lens", "")
        ui.button(page.inset(8).top(26).left(190), f"Hide {screen.lens.lower()} overlay", hide, icon="x-mark")
    _draw_banner(ui, ui.panel(banner, pad=5, finish=theme.FRAME).inset(8, 0), screen)
    tools = ui.panel(tools, pad=8, finish=theme.FRAME)
    ui.tabs(tools.top(28), list(TABS), screen.tab, screen.choose_tab)
    TABS[screen.tab](ui, tools, screen)
    _draw_foot(ui, ui.panel(foot, pad=8, finish=theme.FRAME), screen)
    _draw_side(ui, ui.panel(side, pad=10, finish=theme.FRAME), screen)
    if isinstance(prompt := screen.prompt, DicePrompt):
        prompt.draw(ui, page)
    elif prompt:
        draw_prompt(ui, page, screen.table, prompt)
    if screen.tool is HAND and not screen.stroke and screen.playback.idle:
        screen.stage.draw_square_tip(ui, page, intent)


def _draw_board(ui: Ui, box: Box, screen: TableScreen) -> Intent:
    board, hovered = screen.stage.board, screen.stage.board.hovered
    commander = screen.commander if screen.tool is HAND else None
    acting = commander if commander and (screen.tab == "Run" or commander.chosen) else None
    intent = acting.intent(hovered) if acting and hovered and len(screen.stroke) < 2 else Intent()
    marks = [*_lens_marks(screen), *(acting.marks if acting else ()), *intent.overlays]
    if isinstance(prompt := screen.prompt, PickSquare):
        marks.append(Tint(prompt.options, theme.GOLD, 70))
    if token := screen.scene.token(screen.selected):
        marks.append(Ring((token.x, token.y), theme.GOLD, token.squares))
    mouse = (
        (hovered[0] + 0.5, hovered[1] + 0.5) if hovered and board.by_keyboard else board.camera.point(ui.controls.mouse)
    )
    carried = ui.controls.carried.carries if ui.controls.carried else None
    if hovered or screen.stroke:
        marks += (carried if isinstance(carried, Stamp) else screen.tool).marks(screen, screen.stroke or [mouse])
    if hovered and board.by_keyboard:
        marks.append(Ring(hovered))
    board.draw(ui, box, screen.scene, [*marks, Flourishes(screen.playback)], box.inset(10), screen.playback.places())
    ui.spots[0].drop = lambda tool: tool.finish(screen, [board.camera.point(ui.controls.mouse)])
    draw_announcements(ui, box, screen.playback)
    return intent


def _lens_marks(screen: TableScreen) -> list[Overlay]:
    creature, hovered, board = screen.creature, screen.stage.board.hovered, screen.board
    marks: list[Overlay] = screen.remembered(
        "tints", lambda: tints(board, screen.shadings), screen.lens, screen.selected
    )
    if screen.scene.art and screen.tab == "Build":
        marks = marks + screen.remembered("built", partial(_walls_over_art, board))
    if screen.tab == "Keep" and screen.tool in FOG:
        known = explored(screen.table.world, "party", screen.scene.level) & board.everywhere
        marks = [*marks, screen.remembered("known", lambda: Shade(board, known, theme.GOOD, 36))]
    if screen.shadings and creature and hovered and board.floor & board.mask(*hovered) & ~creature.mask:
        point = partial(LENSES[screen.lens].point, creature, hovered)
        marks = [*marks, *screen.remembered("pointed", point, screen.lens, screen.selected, hovered)]
    return marks


def _walls_over_art(board: Board) -> list[Overlay]:
    """A picture hides what has been built on it."""
    rock = Shade(board, board.everywhere & ~board_for(board.terrain).floor, theme.STEEL, 110)
    return [rock, Lines(joined_walls(board.terrain.edges), theme.STEEL)]


def _draw_banner(ui: Ui, box: Box, screen: TableScreen) -> None:
    table, actions, history = screen.table, keys(screen), screen.table.history
    buttons = box.inset(0, 3)
    ui.button(buttons.right(32, 4), "Menu", partial(files.open_menu, screen), icon="cog")
    tip = "A second window for a TV, with only what the party sees and remembers."
    ui.button(
        buttons.right(96, 4), "Players", screen.toggle_players, icon="eyeball", tip=tip, chosen=bool(table.players)
    )
    tip = f"Lights the whole map, for you alone ({screen.app.binding(WORK_LIGHT)})."
    lamp = buttons.right(32, 4)
    ui.button(lamp, WORK_LIGHT.does, actions[WORK_LIGHT], icon="lantern-flame", tip=tip, chosen=table.view.work_light)
    for name, steps in ((REDO, history.future), (UNDO, history.past)):
        tip = f"{name.does} {steps[-1].what} ({screen.app.binding(name)})" if steps else ""
        closed = "" if steps else f"There is nothing to {name.does.lower()}."
        ui.button(buttons.right(58, 4), name.does, actions[name], tip=tip, closed=closed)
    buttons.right(8)
    draw_timer(ui, buttons.right(130, 14), table, screen.toggle_timer)
    if last := max(index for index in table.world.levels if index != NOWHERE):
        ui.stepper(buttons.right(130, 14).centred(130, 26), "Level", screen.scene.level, screen.show_level, 0, last)
    box.w = buttons.w
    draw_banner(ui, box, screen.scene, screen.sitting.title, screen.select)


def _draw_foot(ui: Ui, box: Box, screen: TableScreen) -> None:
    commander, fight = screen.commander, screen.table.world.fight
    if commander and screen.tool is HAND:
        if fight:
            hint = partial(suggest, screen)
            corner = screen.app.binding(SUGGEST)
            ui.card(box.right(64, 4), "Suggest", "light-bulb", corner=corner, finish=theme.BUTTON, click=hint)
        bar.draw_bar(ui, box, commander)
        return
    if not fight:
        start = partial(_start_fight, screen)
        ui.button(box.right(190).centred(190, 44), "Start the fight", start, icon="crossed-swords", primary=True)
        if screen.tab in ("Build", "Cast"):
            tip = "One of ours, a blank one, a picture, or a file from another tool. Or drop it on the window."
            maps = partial(files.offer_maps, screen)
            ui.button(box.right(130).centred(130, 44), "Map", maps, icon="compass", tip=tip)
    if fight and screen.tool is HAND and (token := screen.scene.token(screen.scene.active)):
        ui.label(box.inset(10, 0), f"{token.name} acts…", theme.HEADING, theme.SIDES.get(token.side))
    else:
        ui.label(box.inset(10, 0), screen.tool.hint, theme.STORY)


def _draw_side(ui: Ui, box: Box, screen: TableScreen) -> None:
    draw_meter(ui, box, screen.meter)
    if creature := screen.creature:
        draw_creature(ui, box, screen, creature)
    ui.plate(box, theme.WELL)
    ui.spot(box, "Log", click=screen.stage.keys(screen.app)[LOG])
    draw_log(ui, box.inset(7, 4), screen.playback.log)
    if not screen.playback.log:
        advice = box.inset(10)
        for step in (EMPTY_LOG,) if screen.table.world.creatures else FIRST_STEPS:
            ui.paragraph(advice, step, theme.STORY, gap=10, terms=False)
