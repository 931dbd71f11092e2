"""What a one-off rule is worth to the AI, where that depends on the moment."""

from collections.abc import Callable

from content.vocabulary.core_steps import Call
from systems.creature import Creature
from systems.effects.context import Context
from systems.effects.registry import entering
from systems.effects.worth import Appraisal, appraises, prospects

_OF_CALLS: dict[str, Appraisal[Call]] = {}


def appraises_call(name: str) -> Callable[[Appraisal[Call]], Appraisal[Call]]:
    return entering(_OF_CALLS, name)


@prospects(Call)
def _has_a_worth(word: Call, actor: Creature, foes: list[Creature]) -> bool:
    return word.worth > 0 or word.call in _OF_CALLS


@appraises(Call)
def _call(word: Call, context: Context, targets: list[Creature]) -> float:
    appraisal = _OF_CALLS.get(word.call)
    return word.worth + (appraisal(word, context, targets) if appraisal else 0)
