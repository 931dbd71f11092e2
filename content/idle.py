"""The parts of a card that are well formed, yet do nothing or less than they seem to.

They are remarks and not errors, since a save that holds such a card must still load.
"""

from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import astuple

from content.library import CARD_TYPES, Library
from content.schema.cards import BackgroundCard, Card, ItemCard, MaterialCard
from content.schema.effects import Aim, AttackSpec, Checks, Effect
from content.schema.tactics import TacticsCard
from content.vocabulary import words
from content.vocabulary.core_checks import Under
from content.vocabulary.core_steps import End, Lasting

ROLL_HOOKS = ("test", "targeted", "nearby_test")
_OF_MODIFIERS = ("add", "times", "edge", "bane")
_OF_TRIGGERS = ("do", "may", "cost", "uses", "advised")


def idle_parts(card: Card) -> list[str]:
    remarks = [*_of_card(card)]
    for part in _parts_of(card):
        if isinstance(part, Effect):
            remarks += _of_effect(part)
        elif isinstance(part, AttackSpec) and part.melee is None and part.ranged is None:
            remarks.append("an attack with neither 'melee' nor 'ranged' can never be made")
        elif isinstance(part, Aim) and part.of in ("creature", "enemy") and not part.range:
            remarks.append(f"an 'aim' of '{part.of}' reaches nobody without a 'range'; 1 is adjacent")
        elif isinstance(part, Lasting):
            remarks += _of_lasting(part)
    return list(dict.fromkeys(remarks))


def unmade_lastings(card: Card, library: Library) -> list[str]:
    """A lasting effect's name is free text and is matched exactly, so the loader cannot catch a slip in one."""
    parts = list(_parts_of(card))
    named = [part.end for part in parts if isinstance(part, End)]
    named += [name for part in parts if isinstance(part, Under) for name in part.under]
    if not named:
        return []
    cards = tuple(library.cards(kind) for kind in CARD_TYPES)
    made = {part.lasting for part in _parts_of(cards) if isinstance(part, Lasting)}
    return [f"no card makes a lasting effect named exactly '{name}'" for name in named if name not in made]


def _parts_of(value: object) -> Iterator[object]:
    yield value
    if isinstance(value, Struct):
        value = astuple(value)
    elif isinstance(value, Checks):
        value = value.each
    for part in value.values() if isinstance(value, dict) else value if isinstance(value, tuple) else ():
        yield from _parts_of(part)


def _idle(given: Struct, plain: Struct, keys: Iterable[str], why: str) -> Iterator[str]:
    """A remark on those of the keys that were set."""
    if names := [f"'{key}'" for key in keys if getattr(given, key) != getattr(plain, key)]:
        yield f"{' and '.join(names)} {'does' if len(names) == 1 else 'do'} nothing {why}"


def _of_effect(effect: Effect) -> Iterator[str]:
    hook, plain = effect.when, Effect()
    if hook == plain.when:
        yield from _idle(effect, plain, (*_OF_MODIFIERS, *_OF_TRIGGERS), "in an effect with no 'when'")
    elif hook in words.declared("triggers"):
        yield from _idle(effect, plain, _OF_MODIFIERS, f"at '{hook}', which runs steps (see 'crows list modifiers')")
        if not effect.may and effect.cost == plain.cost:
            yield from _idle(effect, plain, ["advised"], "in an effect without 'may'")
    else:
        yield from _idle(effect, plain, _OF_TRIGGERS, f"at '{hook}', which is a figure (see 'crows list triggers')")
        if hook in ROLL_HOOKS:
            yield from _idle(effect, plain, ["times"], f"at '{hook}', which is a roll")
        else:
            yield from _idle(effect, plain, ["edge", "bane"], f"at '{hook}', only at {', '.join(ROLL_HOOKS)}")
        if effect.add.dice:
            yield f"'add: {effect.add.text}' at '{hook}' is not rolled: it adds the mean, less any fraction"
    if effect.grant and hook != plain.when:
        yield f"'grant' does not wait for '{hook}': it holds whenever the checks pass"


def _of_lasting(lasting: Lasting) -> Iterator[str]:
    for key, options in (("attacks", lasting.attacks), ("abilities", lasting.abilities)):
        if len({option.name for option in options}) < len(options):
            yield f"the {key} of '{lasting.lasting}' need different names, or one takes the place of another"


def _of_card(card: Card) -> Iterator[str]:
    if isinstance(card, BackgroundCard | MaterialCard | TacticsCard):
        yield from _idle(card, Card(name=""), ("attacks", "abilities", "effects"), "on this kind of card")
    if isinstance(card, TacticsCard):
        yield from _of_tactics(card)
    if isinstance(card, ItemCard):
        yield from _of_item(card)


def _of_item(card: ItemCard) -> Iterator[str]:
    if card.ad:
        yield from _idle(card, ItemCard(name=""), ["parry"], "beside 'ad'")
    if all(effect.stowed for effect in card.effects):
        return
    has_a_use = card.attacks or card.abilities or card.ad or card.suit or card.light or card.worn
    if card.works == "held" and card.kind in ("gear", "magic") and not has_a_use:
        yield "its effects hold only in hand, and it starts in the backpack; try 'works: carried', or 'in: hands'"


def _of_tactics(card: TacticsCard) -> Iterator[str]:
    plain = TacticsCard(name="")
    if not (card.weighs and card.moves):
        why = "with 'moves: false'" if card.weighs else "without 'weighs: true'"
        yield from _idle(card, plain, ("patience", "wily", "morale", "weights"), why)
    if card.morale != "kind":
        yield from _idle(card, plain, ("timid", "bold"), "without 'morale: kind'")
    if card.morale != "losing":
        yield from _idle(card.weights, plain.weights, ["nerve"], "without 'morale: losing'")
    elif not card.weights.nerve:
        yield "'morale: losing' does nothing without a 'nerve' under 'weights'"
