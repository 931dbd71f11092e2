"""The play screen's lesser controls: its menu, undo, advice, the loot in reach, and watching."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from components.items import Corpse
from game.ui import theme
from game.ui.hud.speed import PAUSE, draw_speed
from game.ui.hud.stage import LOG, WHOLE_MAP
from game.ui.kit import Action, Box, Key, Menu, Option, Screen, Ui, key
from game.ui.kit.keys import BACK
from game.ui.play.bar import TURN_AREA
from game.ui.play.commander import Commander
from game.ui.play.inventory import INVENTORY, Inventory
from game.ui.play.journal import JOURNAL, JournalScreen
from game.ui.play.things import draw_loot
from game.ui.settings import Settings
from systems.combat.turns import can_go_on

if TYPE_CHECKING:
    from game.ui.play.screen import PlayScreen

UNDO = key("undo", "Take back a move", "u", "ctrl+z")
ADVICE = key("advice", "What would the AI do?", "h")
NEXT = key("next", "Cursor to the next creature", "n")
NO_UNDO = "Only a move that rolled and revealed nothing can be taken back."
MOST_LOOT_SHOWN = 8


def is_watching(screen: PlayScreen) -> bool:
    """Not once the map has been put away."""
    creatures = screen.game.world.creatures
    return bool(creatures) and not any(each.allegiance.played for each in creatures)


def keys(screen: PlayScreen) -> dict[Key, Action]:
    found: dict[Key, Action] = {NEXT: partial(_next_creature, screen)}
    if commander := screen.commander:
        found |= {UNDO: partial(_undo, screen), INVENTORY: lambda: screen.app.push(Inventory(screen))}
        found |= {JOURNAL: partial(_open_journal, screen)} if screen.playback.scene.hour else {}
        found |= {ADVICE: partial(_advise, commander)} if commander.actor.world.fight else {}
    elif is_watching(screen):
        found[PAUSE] = partial(setattr, screen, "paused", not screen.paused)
    return found


def _open_journal(screen: PlayScreen) -> None:
    screen.app.push(JournalScreen(screen.game.world))


def _undo(screen: PlayScreen) -> None:
    if screen.game.can_undo:
        screen.game.undo()
    else:
        screen.app.notify(NO_UNDO)


def _next_creature(screen: PlayScreen) -> None:
    scene, board = screen.playback.scene, screen.stage.board
    squares = [(token.x, token.y) for token in sorted(scene.tokens, key=lambda token: bool(scene.sheet(token.id)))]
    if squares:
        board.put_cursor(squares[(squares.index(board.hovered) + 1) % len(squares) if board.hovered in squares else 0])


def _advise(commander: Commander) -> None:
    game = commander.game
    text = "Its best plans, scored in points of damage:\n" + "\n".join(game.weighing(commander.actor))
    options = {"Do the first": commander.take_advice, "I will decide": None}
    commander.app.push(Menu("What the AI would do", options, text))


def open_menu(screen: PlayScreen) -> None:
    app = screen.app
    options = [
        Option("Resume", icon="forward"),
        Option("Journal", partial(_open_journal, screen), "book"),
        Option("Who plays whom", lambda: app.push(WhoPlays(screen)), "double-team"),
        Option("Settings and standing orders", lambda: app.push(Settings()), "cog"),
        Option("Keys", app.list_keys, "key"),
        Option("Save and leave" if screen.save else "Leave", screen.save_and_leave, "save"),
    ]
    app.push(Menu(screen.title, options))


class WhoPlays(Screen):
    modal = True

    def __init__(self, screen: PlayScreen) -> None:
        self.screen = screen

    def draw(self, ui: Ui) -> None:
        game = self.screen.game
        party = [sheet for sheet in game.witness.scene.sheets if not game.world.handles[sheet.id].allegiance.owner]
        box = ui.dialog("Who plays whom", 460, 176 + 34 * len(party))
        ui.label(box.top(18, 8), "Hirelings and pets go with their crow.", theme.SMALL, align="centre")
        ui.button(box.bottom(32).centred(140, 32), "Close", self.close, primary=True)
        with ui.scroll(box, "players") as column:
            for sheet in party:
                row = column.top(30, 4)
                choose = partial(game.hand_over, sheet.id)
                ui.tabs(row.right(180), {True: "You", False: "The AI"}, game.is_played(sheet.id), choose)
                ui.label(row, sheet.name)

    def close(self) -> None:
        self.screen.paused = False
        super().close()


def draw_corner(ui: Ui, box: Box, screen: PlayScreen) -> None:
    listing, menu = box.inset(0, 2).columns(2, 4)
    ui.button(listing, "Keys", screen.app.list_keys, icon="help")
    ui.button(menu, "Menu", partial(open_menu, screen), icon="cog")


def draw_aids(ui: Ui, board: Box, screen: PlayScreen, commander: Commander) -> None:
    """Small buttons at the foot of the board, and beside them whatever can be picked up."""
    actions, foot = screen.keys(), board.inset(8)
    row = foot.copy().bottom(32)
    aids = (
        (UNDO, "cycle"),
        (INVENTORY, "ammo-bag"),
        (ADVICE, "light-bulb"),
        (JOURNAL, "book"),
        (LOG, "scroll-unfurled"),
        (WHOLE_MAP, "compass"),
    )
    for name, icon in reversed(aids):
        if name in actions:
            closed = NO_UNDO if name == UNDO and not screen.game.can_undo else ""
            tip = f"{name.does} ({screen.app.binding(name)})"
            ui.button(row.right(32, 4), name.does, actions[name], icon=icon, closed=closed, tip=tip)
    _draw_within_reach(ui, foot, commander, actions[INVENTORY])
    if text := _aiming_text(commander) or _pet_text(commander):
        strip = board.inset(8).top(28).centred(min(ui.width(text) + 24, board.w - 16), 28)
        ui.plate(strip, theme.TIP)
        ui.label(strip, text, align="centre")


def _aiming_text(commander: Commander) -> str:
    if not (deed := commander.chosen):
        return ""
    aim, app = deed.aim, commander.app
    if aim and aim.of == "self":
        return f"{deed.label.text} spreads from you: click the board. Right-click or {app.binding(BACK)} cancels."
    if not aim or aim.area or aim.of == "square":
        what = "where"
    elif commander.picked:
        what = "another target, or a chosen one to stop there"
    else:
        what = f"up to {aim.count} targets" if aim.count > 1 else "a target"
    text = f"{deed.label.text}: choose {what}. Right-click or {app.binding(BACK)} cancels."
    return text + f" {app.binding(TURN_AREA)} turns the area." * deed.turns


def _pet_text(commander: Commander) -> str:
    """A pet's turn lies inside its owner's, and nothing else on the screen says so."""
    actor, name = commander.actor, commander.game.witness.name
    owner, fight = actor.world.handles.get(actor.allegiance.owner), actor.world.fight
    if not (owner and fight and owner.id in fight.suspended):
        return ""
    back = f" End its turn to go back to {name(owner.id)}." * can_go_on(owner)
    return f"{name(actor.id)} acts on command.{back}"


def _draw_within_reach(ui: Ui, foot: Box, commander: Commander, show_all: Action) -> None:
    """In a fight, corpses are left to the inventory."""
    world = commander.actor.world
    loot = [each for each in commander.loot if not (world.fight and world.find(each.id, Corpse))]
    if not loot:
        return
    shown = loot if len(loot) <= MOST_LOOT_SHOWN else loot[: MOST_LOOT_SHOWN - 1]
    box = ui.panel(foot.bottom(88).left(max(min(len(loot), MOST_LOOT_SHOWN) * 67 + 13, 100)), pad=8)
    ui.label(box.top(13, 3), "WITHIN REACH", theme.SMALL_CAPTION)
    draw_loot(ui, [box.left(64, 3) for _ in shown], commander, shown)
    if more := len(loot) - len(shown):
        ui.card(box.left(64), f"{more} more", "ammo-bag", finish=theme.BUTTON, click=show_all)


def draw_waiting(ui: Ui, box: Box, screen: PlayScreen) -> None:
    scene = screen.playback.scene
    if is_watching(screen):
        controls = box.right(330).centred(330, 34)
        ui.button(controls.left(110), "Go on" if screen.paused else "Pause", keys(screen)[PAUSE], primary=True)
        draw_speed(ui, controls, screen.app.preferences)
    if screen.game.marching:
        ui.card(
            box.right(84, 8), "Stop", "hand", corner=screen.app.binding(BACK), finish=theme.BUTTON, click=screen.halt
        )
        ui.label(box.inset(10, 0), "Click a square to go there instead. Any key hurries the walk.", theme.SMALL)
    elif token := scene.token(scene.active):
        ui.label(box.inset(10, 0), f"{token.name} acts…", theme.HEADING, theme.SIDES.get(token.side))
