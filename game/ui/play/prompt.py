"""A choice that interrupts play, with a way to settle its like for good."""

from functools import partial
from typing import Any

from components.base import Choice
from components.decisions import PickEntity, PickOption, PickSquare
from components.delve_commands import LeaveNow
from content.schema.basics import EXPERTISES
from game.playing import Game, is_optional
from game.preferences import Order
from game.scene.data import Token
from game.scene.delving import forgotten_gear
from game.ui import theme
from game.ui.kit import Action, Box, Key, Ui, key
from game.ui.kit.dialogs import NUMBERS
from game.wording import question
from game.wording.registry import Question
from maps.grid import Square
from systems.advancement.growth import own_uses
from systems.advancement.spending import TRAINING

ADVISED = key("advised", "Take the advised answer", "space")
WIDTH = 500
MOST_ROWS = 10  # of answers in view, which is enough for every expertise


def prompt_keys(game: Game, choice: Choice[Any]) -> dict[Key, Action]:
    numbered = {name: partial(game.answer, index) for index, name in enumerate(NUMBERS[: len(choice.options)])}
    return {ADVISED: partial(game.answer, choice.advice), **numbered}


def answer_by_click(game: Game, choice: PickSquare | PickEntity, square: Square, token: Token | None) -> None:
    answer: Any = square if isinstance(choice, PickSquare) else token and token.id
    if answer in choice.options:
        game.answer(choice.options.index(answer))


def set_order(game: Game, topic: str, order: Order) -> None:
    game.preferences.change("orders", game.preferences.orders | {topic: order})


def _question_of(game: Game, choice: Choice[Any]) -> Question:
    """With whatever of the world bears on the answer."""
    asked = question(choice, game.witness.name)
    if isinstance(choice, LeaveNow):
        return asked._replace(text=f"{asked.text} {forgotten_gear(game.world, game.witness.projector.recollection)}")
    if isinstance(choice, PickOption) and choice.reason == TRAINING:
        uses = {each: own_uses(game.world.handles[choice.who], each) for each in EXPERTISES}
        known = {str(each): f" ({count})" for each, count in uses.items() if count}
        answers = [text + known.get(each, "") for text, each in zip(asked.answers, choice.options, strict=True)]
        return Question("Train which expertise?", answers, "In brackets are the uses that it had before this bonus.")
    return asked


def draw_prompt(ui: Ui, board: Box, game: Game, choice: Choice[Any]) -> None:
    asked = _question_of(game, choice)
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
            ui.button(cell, text, partial(game.answer, index), primary=index == choice.advice, key=hotkey)


def _draw_orders(ui: Ui, box: Box, game: Game, choice: Choice[Any]) -> None:
    orders: dict[Order, str] = {"never": "Never", "always": "Always"} if is_optional(choice) else {}
    orders["advised"] = "As advised"
    for order, text in orders.items():
        cell = box.right(ui.width(text, theme.SMALL) + 18, 3)
        ui.pressable(cell, text, click=partial(set_order, game, choice.topic, order), tip="Settings can undo this.")
        ui.label(cell, text, theme.SMALL, align="centre")
    ui.label(box.inset(4, 0), "From now on, without asking:", theme.SMALL, theme.FAINT, "right")
