"""What a prompt tells beyond its bare question, so that nothing is chosen by name alone."""

from collections.abc import Mapping
from typing import Any

from components.base import Choice
from components.decisions import PickOption
from components.delve_commands import LeaveNow
from content.library import Library
from content.schema.basics import EXPERTISES
from game.playing import Game
from game.scene.delving import forgotten_gear
from game.wording import question
from game.wording.registry import Question
from systems.advancement.growth import own_uses
from systems.advancement.spending import TRAINING
from systems.village.tables import boons, institutions, legacies


def question_in_context(game: Game, choice: Choice[Any]) -> Question:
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


def _rows_behind(library: Library, reason: str) -> Mapping[str, Any]:
    """The cards or the rows of a table whose ids are the options."""
    match reason:
        case "which_legacy":
            return legacies(library)
        case "which_boon":
            return boons(library)
        case "crow_daddy" | "master_mentor":
            return library.traits
        case "best_steward_ever" | "work_with_my_hands":
            return institutions(library)
        case "conjure_what":
            return library.items
        case "which_stone":
            return library.qualities
    return {}


def texts_of_options(library: Library, choice: Choice[Any]) -> dict[int, str]:
    rows = _rows_behind(library, choice.reason) if isinstance(choice, PickOption) else {}
    return {index: rows[id].text for index, id in enumerate(choice.options) if id in rows} if rows else {}
