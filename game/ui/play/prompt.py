"""A choice that interrupts play, with a way to settle its like for good."""

from functools import partial
from typing import Any

from components.base import Choice
from components.decisions import PickEntity, PickSquare
from game.playing import Game, is_optional
from game.preferences import Order
from game.scene.data import Token
from game.ui import theme
from game.ui.kit import Action, Box, Key, Ui, key
from game.ui.kit.dialogs import NUMBERS
from game.ui.play.asking import question_in_context, texts_of_options
from maps.grid import Square

ADVISED = key("advised", "Take the advised answer", "space")
WIDTH = 500
MOST_ROWS = 10  # of answers in view, which is enough for every expertise


def prompt_keys(game: Game, choice: Choice[Any]) -> dict[Key, Action]:
    listed = 0 if isinstance(choice, PickSquare) else len(choice.options)  # squares have no numbers on the board
    numbered = {name: partial(game.answer, index) for index, name in enumerate(NUMBERS[:listed])}
    return {ADVISED: partial(game.answer, choice.advice), **numbered}


def answer_by_click(game: Game, choice: PickSquare | PickEntity, square: Square, token: Token | None) -> None:
    answer: Any = square if isinstance(choice, PickSquare) else token and token.id
    if answer in choice.options:
        game.answer(choice.options.index(answer))


def set_order(game: Game, topic: str, order: Order) -> None:
    game.preferences.change("orders", game.preferences.orders | {topic: order})


def draw_prompt(ui: Ui, board: Box, game: Game, choice: Choice[Any]) -> None:
    asked, tips = question_in_context(game, choice), texts_of_options(game.world.library, choice)
    answers = {choice.advice: "Wherever is best"} if isinstance(choice, PickSquare) else dict(enumerate(asked.answers))
    widest = max(ui.width(text, theme.STRONG) for text in answers.values()) + 44
    columns = max(1, min(len(answers), int((WIDTH - 24) // widest)))
    text_height = ui.height(asked.text, WIDTH - 24) + 6 if asked.text else 0
    answers_height = min(-(-len(answers) // columns), MOST_ROWS) * 34
    height = 24 + 26 + text_height + answers_height + 26
    box = ui.panel(board.inset(8).bottom(height).centred(WIDTH, height), finish=theme.PANEL._replace(edge=theme.GOLD))
    heading = box.top(24, 2)
    if choice.who in game.world.handles:
        who = game.witness.name(choice.who)
        ui.label(heading.right(min(ui.width(who, theme.SMALL), 150)), who, theme.SMALL)
    ui.label(heading, asked.title, theme.HEADING)
    if asked.text:
        ui.paragraph(box, asked.text)
    _draw_orders(ui, box.bottom(20), game, choice)
    with ui.scroll(box, f"answers to {choice.topic}") as column:
        for cell, (index, text) in zip(column.grid(len(answers), columns, 30, 4), answers.items(), strict=True):
            hotkey = str(index + 1) if index < len(NUMBERS) and len(answers) > 1 else ""
            ui.button(
                cell,
                text,
                partial(game.answer, index),
                primary=index == choice.advice,
                key=hotkey,
                tip=tips.get(index, ""),
            )


def _draw_orders(ui: Ui, box: Box, game: Game, choice: Choice[Any]) -> None:
    orders: dict[Order, str] = {"never": "Never", "always": "Always"} if is_optional(choice) else {}
    orders["advised"] = "As advised"
    for order, text in orders.items():
        cell = box.right(ui.width(text, theme.SMALL) + 18, 3)
        ui.pressable(cell, text, click=partial(set_order, game, choice.topic, order), tip="Settings can undo this.")
        ui.label(cell, text, theme.SMALL, align="centre")
    ui.label(box.inset(4, 0), "From now on, without asking:", theme.SMALL, theme.FAINT, "right")
