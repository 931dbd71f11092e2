"""Every lasting effect says what it does."""

import ast
from pathlib import Path

import msgspec

from components.base import NOBODY
from components.lasting import LastingEffect
from content.library import CARD_TYPES, table_types
from content.loading import load_library
from content.vocabulary.core_steps import Lasting
from game.scene.effects import meaning_of

LIBRARY = load_library()
SYSTEMS = Path(__file__).parents[3] / "systems"


def effects_in(value):
    if isinstance(value, Lasting):
        yield value
    if isinstance(value, msgspec.Struct):
        value = msgspec.structs.astuple(value)
    for part in value.values() if isinstance(value, dict) else value if isinstance(value, list | tuple) else ():
        yield from effects_in(part)


def test_none_on_a_card_or_in_a_table_is_without_text():
    cards = [(card.id, card) for kind in CARD_TYPES for card in LIBRARY.cards(kind).values()]
    tables = [("", LIBRARY.table(name, expected)) for name, expected in table_types().items()]
    borne = [LastingEffect(spec, NOBODY, NOBODY, id) for id, source in cards + tables for spec in effects_in(source)]
    assert len(borne) > 100
    assert [each.spec.lasting for each in borne if not meaning_of(LIBRARY, each)] == []


def test_none_that_a_rule_makes_is_without_text():
    made = [
        (path.name, node)
        for path in SYSTEMS.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1] == "Lasting"
    ]
    assert made
    assert [(file, call.lineno) for file, call in made if len(call.args) < 2] == []
