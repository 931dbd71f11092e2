"""No card is a stub, and the engine knows none by name."""

import ast
from pathlib import Path

import pytest

from content.loading import load_library
from tests.cards import has_rules

ROOT = Path(__file__).parents[2]
LIBRARY = load_library()


@pytest.fixture
def proofs(request, proven):
    if any(Path(path).resolve() != ROOT / "tests" for path in request.config.args):
        pytest.skip("only a run of all the tests collects every proof")
    return proven


def is_plain_gear(card):
    """A weapon, a suit or a treasure is only figures, which the tests of fighting and trading cover."""
    return card.kind in ("weapon", "armor", "ammo", "treasure") and not card.effects and not card.abilities


def is_a_stand_in(card):
    """It only takes up room, in the place of something that the Ref knows."""
    return (card.kind == "unidentified" or card.id == "blank") and not has_rules("items", card)


@pytest.mark.parametrize(
    ("kind", "needs_proof"),
    [
        ("traits", lambda card: True),
        ("spells", lambda card: True),
        ("enchantments", lambda card: True),
        ("items", lambda card: not is_plain_gear(card) and not is_a_stand_in(card)),
        ("materials", lambda card: has_rules("materials", card)),
        ("qualities", lambda card: has_rules("qualities", card)),
        ("creatures", lambda card: has_rules("creatures", card)),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_each_card_has_a_test_that_proves_it(kind, needs_proof, proofs):
    assert [id for id, card in LIBRARY.cards(kind).items() if needs_proof(card) and (kind, id) not in proofs] == []


def test_every_trait_says_its_rule_in_the_vocabulary():
    assert len(LIBRARY.traits) == 276
    assert [id for id, card in LIBRARY.traits.items() if not has_rules("traits", card)] == []


def test_the_engine_names_no_trait_spell_enchantment_or_creature():
    """An id of one word is often a plain word too, so those of several are looked for."""
    ids = {id for kind in ("traits", "spells", "enchantments", "creatures") for id in LIBRARY.cards(kind) if "_" in id}
    ids -= set(LIBRARY.items)  # some traits are named after the item that they make or use
    named = [
        f"{path.relative_to(ROOT)}: {node.value}"
        for path in sorted((ROOT / "systems").rglob("*.py"))
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.Constant) and node.value in ids
    ]
    assert named == []
