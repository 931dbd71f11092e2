"""The Python in the page on architecture, run as it stands."""

import re
from collections.abc import Iterable
from pathlib import Path

from components.base import Command, Resolution
from content.schema.effects import Aim
from game.ui.kit import Screen, Ui
from systems.commands import RULES, Rule, offers
from systems.conditions import inflict
from systems.creature import Creature
from systems.power_roll import Trial, attempt, trial
from tests.game.ui.driver import Driver
from tests.staging import crow, dummy, stage

PAGE = Path(__file__).parents[2] / "docs" / "architecture.md"
IMPORTS = (Iterable, Command, Aim, Screen, Ui, Rule, inflict, Creature, Trial, attempt, trial)


def example(number, **names):
    names |= {each.__name__: each for each in IMPORTS} | {"Resolution": Resolution, "__name__": __name__}
    exec(re.findall(r"```python\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)[number], names)
    return names


def test_the_maneuver_is_offered_and_works(monkeypatch):
    def governs(kind):
        return lambda rule: monkeypatch.setitem(RULES, kind, rule())

    fight = stage("Ad", A=crow(), d=dummy())
    trip = example(0, governs=governs)["Trip"]
    fight.begin_turn("A")
    assert trip() in [offer.command for offer in offers(fight["A"]) if not offer.refusal]
    fight.do("A", trip(targets=fight.ids("d")), dice=[6, 6])
    assert fight["d"].health.conditions == ["prone"]


def test_the_screen_draws_and_answers():
    with Driver(screen := example(1)["Tally"]()) as window:
        window.click("One more")
        assert screen.torches == 1 and "Burnt" in window.text
