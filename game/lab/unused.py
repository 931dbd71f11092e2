"""What a creature's rating leaves out: the parts of its card that played no part in its bouts."""

from collections.abc import Collection, Iterator, Sequence
from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from content.library import Library
from content.loading import overlay
from content.reading import Document
from content.schema.cards import CreatureCard, Talent
from content.schema.effects import Effect
from content.writing import plain_data
from game.lab.batch import Workers
from game.lab.bouts import Round, play_round, starts_of

Part = TypeVar("Part", CreatureCard, Talent)

MOVEMENTS = ("climb", "fly", "swim")


def warnings_for(library: Library, id: str, rounds: Sequence[Round], workers: Workers, seed: int) -> list[str]:
    card, used = library.creatures[id], {name for each in rounds for name in each.used}
    unused = [name for name in dict.fromkeys(_choices(card)) if name not in used]
    passives = [name for name in dict.fromkeys(_passives(card)) if name not in map(_rider_of, unused)]
    idle = _idle_among(passives, library, card, rounds, workers, seed)
    bare = [feature.name for feature in card.features if _is_only_text(feature, card)]
    return [
        *(f"The AI never used {name}, so the rating may leave it out." for name in unused),
        *(f"{name} never came into play, so the rating leaves it out." for name in idle),
        *(f"{name} is only text, so the rating leaves it out." for name in bare),
    ]


def _is_only_text(feature: Talent, card: CreatureCard) -> bool:
    """One that speaks of an attack or a tier is taken to describe what an attack, or its weapon, does."""
    words = f"{feature.name} {feature.text}".lower()
    describes = any(name.lower().removesuffix("s") in words for name in ("tier", *_choices(card)))
    return not (feature.effects or feature.attacks or feature.abilities or describes)


def _parts(card: CreatureCard) -> list[CreatureCard | Talent]:
    return [card, *card.features]


def _choices(card: CreatureCard) -> Iterator[str]:
    for part in _parts(card):
        yield from (attack.name or part.name for attack in part.attacks)
        yield from (ability.name or part.name for ability in part.abilities)


def _passives(card: CreatureCard) -> Iterator[str]:
    yield from (_speed_of(movement) for movement in MOVEMENTS if getattr(card, movement))
    for part in _parts(card):
        yield from (_name_in(part, effect) for effect in part.effects)
        yield from (_rider_of(attack.name or part.name) for attack in part.attacks if attack.effects)


def _speed_of(movement: str) -> str:
    return f"Its {movement} speed"


def _rider_of(attack: str) -> str:
    return f"The effect of {attack}"


def _name_in(part: CreatureCard | Talent, effect: Effect) -> str:
    if isinstance(part, Talent):
        return part.name
    return effect.name or f"Its '{', '.join(sorted(effect.grant)) or effect.when}' effect"


def _stripped(part: Part, passives: Collection[str]) -> Part:
    attacks = (
        replace(attack, effects=()) if _rider_of(attack.name or part.name) in passives else attack
        for attack in part.attacks
    )
    effects = (effect for effect in part.effects if _name_in(part, effect) not in passives)
    return replace(part, effects=tuple(effects), attacks=tuple(attacks))


def _starts_without(passives: Collection[str], library: Library, card: CreatureCard) -> tuple[bytes, ...]:
    own = _stripped(card, passives)
    changes = {"base": card.id, "effects": own.effects, "attacks": own.attacks}
    changes["features"] = tuple(_stripped(feature, passives) for feature in card.features)
    speeds = {movement: 0 for movement in MOVEMENTS if _speed_of(movement) in passives}
    return starts_of(overlay(library, [("creatures", Document({card.id: plain_data(changes | speeds)}))]), card.id)


def _idle_among(
    suspects: list[str], library: Library, card: CreatureCard, rounds: Sequence[Round], workers: Workers, seed: int
) -> list[str]:
    """A passive is idle if every fight goes the same without it. All are left out at once, until a fight differs."""

    def first_change(left_out: list[str], first: int, count: int) -> int | None:
        replayed = workers.run(partial(play_round, _starts_without(left_out, library, card)), seed, count, first)
        return next((number for number, each in enumerate(replayed, first) if each != rounds[number]), None)

    checked = 0
    while suspects and (changed := first_change(suspects, checked, len(rounds) - checked)) is not None:
        # If none matters alone, then two stood in for each other, and there is no telling which.
        idle = [name for name in suspects if len(suspects) > 1 and first_change([name], changed, 1) is None]
        suspects, checked = idle if len(idle) < len(suspects) else [], changed + 1
    return [] if workers.stopped else suspects
