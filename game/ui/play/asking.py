"""What a prompt tells beyond its bare question, so that nothing is chosen by name alone."""

from collections.abc import Mapping
from typing import Any

from components.base import Choice
from components.decisions import PickEntity, PickOption
from components.delve_commands import LeaveNow
from content.library import Library
from content.schema.basics import EXPERTISES
from game.playing import Game
from game.scene.delving import forgotten_gear
from game.wording import question
from game.wording.registry import Question
from game.wording.rolls import damage_text, figures_text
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
    if isinstance(choice, PickOption) and choice.reason == "conjure_what":
        return asked._replace(answers=[game.world.library.items[id].name for id in choice.options])
    if isinstance(choice, PickEntity | PickOption) and not asked.text:
        return asked._replace(text=_card_text(game.world.library, choice.reason))
    return asked


def _card_text(library: Library, name: str) -> str:
    """A card that asks gives only its name as the reason."""
    cards = (*library.traits.values(), *library.items.values(), *library.spells.values())
    return next((card.text for card in cards if card.name == name), "")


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
        case "which_stone":
            return library.qualities
    return {}


def _texts_behind(library: Library, reason: str) -> dict[str, str]:
    if reason in ("take_which_shape", "summon_what"):  # only of animals: a monster's figures are for the journal
        return {card.name: figures_text(card) for card in library.creatures.values() if card.type == "animal"}
    if reason == "conjure_what":
        return {
            id: "\n".join([*map(damage_text, card.attacks), card.text]).strip() for id, card in library.items.items()
        }
    return {id: row.text for id, row in _rows_behind(library, reason).items()}


def texts_of_options(library: Library, choice: Choice[Any]) -> dict[int, str]:
    texts = _texts_behind(library, choice.reason) if isinstance(choice, PickOption) else {}
    return {index: texts[id] for index, id in enumerate(choice.options) if id in texts} if texts else {}
