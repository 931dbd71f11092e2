import itertools

import icepool
import pytest

from components.decisions import SpendExpertise
from components.rolls import Modifier
from content.schema.amount import Amount
from content.schema.effects import Effect
from content.vocabulary.core_steps import Damage, Lasting, Resist
from systems.conditions import inflict
from systems.effects.context import Context
from systems.effects.registry import run_steps
from systems.lasting import begin
from systems.odds import odds_with
from systems.power_roll import attempt, odds, trial
from tests.staging import CRIT, DOOM, T1, T2, T3, crow, dummy, stage


def icepool_tiers(bonus, edges, banes, expertise, dice):
    def tier(natural):
        net = min(edges, 2) - min(banes, 2)
        total = natural + bonus + {1: 2, -1: -2}.get(net, 0)
        tier = 1 + (total >= 12) + (total >= 17) + {2: 1, -2: -1}.get(net, 0)
        return 1 if natural <= 3 else 3 if natural >= 19 else min(max(tier, 1) + expertise, 3)

    return dice.map(tier)


@pytest.mark.parametrize("twice", [False, True])
def test_odds_are_exact(twice):
    dice = (2 @ icepool.d10).highest(2) if twice else 2 @ icepool.d10
    for bonus, edges, banes, expertise in itertools.product(range(-9, 14, 2), range(4), range(4), (False, True)):
        exact = icepool_tiers(bonus, edges, banes, expertise, dice)
        odds = odds_with([Modifier("", bonus, edges, banes)], expertise=expertise, twice=twice)
        assert [odds.t1, odds.t2, odds.t3] == pytest.approx([float(exact.probability(tier)) for tier in (1, 2, 3)])


def roll(dice, add=0, edges=0, banes=0, uses=0, spend=True):
    fight = stage("A", A=crow(expertises={"lift": uses}))
    test = trial(fight["A"], "lift", "strength", ["lift"], modifiers=[Modifier("", add, edges, banes)])
    return fight, fight.run(attempt(test), [dice], {"SpendExpertise": "lift" if spend else None})


@pytest.mark.parametrize(
    ("dice", "how", "tier"),
    [
        ((5, 6), {}, 1),
        ((6, 6), {}, 2),
        ((8, 8), {}, 2),
        ((8, 9), {}, 3),
        ((5, 5), {"edges": 5, "banes": 1}, 2),
        ((6, 7), {"edges": 1, "banes": 3}, 1),
        ((6, 6), {"edges": 3, "banes": 2}, 2),
        ((2, 2), {"edges": 2}, 2),
        ((9, 9), {"banes": 2}, 2),
        ((9, 10), {"add": -20, "banes": 2}, 3),
        ((1, 2), {"add": 20, "edges": 2, "uses": 1}, 1),
        ((2, 2), {"banes": 2, "uses": 1}, 2),
        ((6, 6), {"uses": 1}, 3),
    ],
)
def test_tiers(dice, how, tier):
    assert roll(dice, **how)[1].tier == tier


@pytest.mark.parametrize(("dice", "offered"), [(DOOM, False), (T1, True), (T2, True), (T3, False)])
def test_expertise_is_offered_after_the_roll_and_only_where_it_helps(dice, offered):
    fight, result = roll(dice, uses=2)
    assert any(isinstance(asked, SpendExpertise) for asked in fight.asked) == offered
    assert fight["A"].training.spent.get("lift", 0) == offered
    assert not result.crit


def test_a_sleeper_dooms_every_bodily_test():
    fight = stage("A", A=crow(agility=4))
    fight.run(inflict(fight["A"], "unconscious"))
    assert fight.run(attempt(trial(fight["A"], "dodge", "agility")), [CRIT]).doom


def blast(fight, dice):
    steps = (Resist("agility", t1=(Damage(Amount(10)),), t2=(Damage(Amount(5)),)),)
    fight.run(run_steps(steps, Context(fight["d"], targets=[fight["A"], fight["B"]])), dice)
    return fight.lost("A"), fight.lost("B")


@pytest.mark.parametrize(
    ("dice", "damage"),
    [([T1, T2], (10, 5)), ([CRIT, T1], (0, 0)), ([DOOM, T3, 7], (17, 0))],
    ids=["plain", "crit", "doom"],
)
def test_resistance_rolls(dice, damage):
    assert blast(stage("AB.d", A=crow(), B=crow(), d=dummy()), dice) == damage


def test_the_odds_count_a_card_that_makes_every_result_a_tier_worse():
    scene = stage("A", A=crow(mind=0))
    worse = Lasting("Worse", effects=(Effect("tier", add=Amount(-1)),))
    scene.run(begin(scene["A"], worse, Context(scene["A"])))
    chances = odds(trial(scene["A"], "recall", "mind"))
    assert (chances.t1, chances.t2, chances.t3) == (0.9, 0.1, 0)  # 2d10 makes 17 or more one time in ten
