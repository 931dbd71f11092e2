"""A remedy says before the click when it would heal nothing. The friend begins with 10 Stamina of 30."""

import pygame
import pytest

from components.commands import UseAbility
from content.vocabulary.core_steps import Lasting
from systems.effects.context import Context
from systems.effects.remedies import wasted_on
from systems.inventory.carrying import refresh
from systems.lasting import begin
from systems.wounds import ORDINARY
from tests.game.ui.playing import played
from tests.systems.magic.scenes import scene

FRIEND = (1, 1)


@pytest.mark.parametrize(
    ("spell", "stamina", "wounds", "warning"),
    [
        ("minor_healing", 30, {0: ORDINARY}, "has lost no Stamina"),
        ("group_healing", 30, {}, "has lost no Stamina"),
        ("minor_healing", 29, {}, ""),
        ("wound_closure", 10, {}, "has no wound"),
        ("wound_closure", 30, {0: ORDINARY}, ""),
        ("minor_ward", 30, {}, ""),
    ],
)
def test_pointing_at_a_patient_warns_if_the_spell_has_nothing_to_heal(spell, stamina, wounds, warning):
    fight = scene(spell)
    fight["B"].health.stamina, fight["B"].health.wounds = stamina, dict(wounds)
    with played(fight) as window:
        window.click(spell.replace("_", " ").title())
        window.hover(window.at(FRIEND))
        assert f"No help: Beggar 2 {warning}" in window.text if warning else "No help" not in window.text


def test_a_patients_menu_says_so_in_place_of_the_odds():
    with played(scene("wound_closure")) as window:
        window.click(window.at(FRIEND), button=pygame.BUTTON_RIGHT)
        assert "nothing to heal" in window.text


@pytest.mark.parametrize(("stamina", "wounds", "warns"), [(30, {}, True), (29, {}, False), (30, {0: ORDINARY}, False)])
def test_a_potion_heals_stamina_or_else_a_wound(stamina, wounds, warns):
    fight = scene("jaunt", hands=["healing_potion"])
    fight["A"].health.stamina, fight["A"].health.wounds = stamina, dict(wounds)
    with played(fight) as window:
        window.hover("Healing Potion", -1)
        assert ("No help" in window.text) == warns


def test_an_unknown_potion_is_not_given_away():
    fight = scene("jaunt", hands=["healing_potion"])
    fight.world.items[fight.item("A", "potion")].identified = False
    refresh(fight["A"])
    assert not any(wasted_on(fight["A"], UseAbility(key)) for key in fight["A"].loadout.powers)


def test_healing_is_not_wasted_on_one_who_is_lame_until_healed():
    fight = scene("minor_healing")
    friend = fight["B"]
    friend.health.stamina = 30
    fight.run(begin(friend, Lasting("Lamed", until="healed"), Context(friend)))
    assert not wasted_on(fight["A"], UseAbility(next(iter(fight["A"].loadout.powers)), targets=(friend.id,)))
