import msgspec
import pytest

from content.loading import load_library
from content.schema.cards import TraitCard
from content.vocabulary import words
from systems.damage import deal_damage
from systems.effects import registry
from systems.engine import load_rules
from tests.staging import T2, crow, dummy, stage


@pytest.fixture
def homebrew(monkeypatch):
    def write(*effects):
        card = msgspec.convert({"name": "Homebrew", "effects": effects}, TraitCard, dec_hook=words.decode_word)
        monkeypatch.setitem(load_library().traits, "homebrew", card)
        return ["homebrew"]

    return write


def test_every_declared_word_is_implemented():
    load_rules()
    assert set(words.steps().values()) == set(registry.STEPS)
    assert set(words.checks().values()) == set(registry.CHECKS)
    assert set(words.declared("calls")) == set(registry.CALLS)
    assert set(words.declared("variables")) == set(registry.VARIABLES)


def test_modifiers_add_before_they_multiply_and_the_log_names_them(homebrew):
    traits = homebrew({"when": "attack_damage", "times": 2}, {"when": "attack_damage", "add": "strength"})
    fight = stage("Ad", A=crow(traits, hands=["mace"], strength=0), d=dummy())
    fight.attack("A", "d", dice=[T2])
    assert fight.lost("d") == (3 + 1) * 2
    assert fight.world.events[-1].cards == ("Homebrew", "Homebrew")


@pytest.mark.parametrize("blows", [1, 10])
def test_cards_that_set_each_other_off_come_to_a_stop(homebrew, blows):
    thorns = homebrew({"when": "damaged", "do": [{"damage": 1}] * blows})
    fight = stage("Ab", A=crow(thorns, stamina=99_999), b=crow(thorns, stamina=99_999))
    fight.run(deal_damage(fight["A"], 1, fight["b"], "test"))
    assert fight.lost("A") + fight.lost("b") == 1 + (12 if blows == 1 else 10_000)


def test_limited_uses_run_out(homebrew):
    traits = homebrew({"when": "taking_damage", "uses": {"count": 2}, "do": [{"change": -9}]})
    fight = stage("A", A=crow(traits))
    for _ in range(3):
        fight.run(deal_damage(fight["A"], 5, None, "test"))
    assert fight.lost("A") == 5
