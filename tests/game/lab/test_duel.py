"""Two featureless creatures under `stand`, against an exact calculation from the rules."""

from functools import cache

from game.lab.batch import Workers
from game.lab.fights import fights_from, start_of
from game.lab.intervals import rate
from game.scenario import load_scenario

DUEL = """
map: {grid: ".."}
tactics: {party: stand, foes: stand}
party: [{creature: quick, at: [0, 0]}]
foes: [{creature: heavy, at: [1, 0]}]
creatures:
  quick: {stamina: 9, attacks: [{name: Jab, bonus: 3, melee: 1, t2: 2, t3: 4}]}
  heavy: {stamina: 8, attacks: [{name: Slam, bonus: 0, melee: 1, t2: 3, t3: 5}]}
"""
BONUS, T2, T3 = (3, 0), (2, 3), (4, 5)
NATURALS = {total: (10 - abs(total - 11)) / 100 for total in range(2, 21)}


def hurt(stamina, who, damage):
    return tuple(left - damage * (side == who) for side, left in enumerate(stamina))


@cache
def quick_wins(stamina, to_act=(), can_counter=(True, True)):
    """A crit gives another action. A miss is countered once a round, at tier 3 if it was a doom."""
    if min(stamina) <= 0:
        return float(stamina[0] > 0)
    if not to_act:
        return (quick_wins(stamina, (0, 1)) + quick_wins(stamina, (1, 0))) / 2
    actor, target, chance = to_act[0], 1 - to_act[0], 0
    for natural, likelihood in NATURALS.items():
        total = natural + BONUS[actor]
        if natural >= 19:
            after = hurt(stamina, target, T3[actor]), to_act, can_counter
        elif natural > 3 and total >= 12:
            after = hurt(stamina, target, (T3 if total >= 17 else T2)[actor]), to_act[1:], can_counter
        else:
            blow = (T3 if natural <= 3 else T2)[target] * can_counter[target]
            after = hurt(stamina, actor, blow), to_act[1:], tuple(can_counter[n] and n != target for n in (0, 1))
        chance += likelihood * (quick_wins(*after) if after[1] else quick_wins(after[0]))
    return chance


def test_the_duel_is_won_at_the_exact_rate_and_small_batches_cover_it(tmp_path):
    (tmp_path / "duel.yaml").write_text(DUEL)
    trial, exact = fights_from(start_of(load_scenario(tmp_path / "duel.yaml"))), quick_wins((9, 8))
    wins = [result.outcome == "win" for result in Workers(1).run(trial, 1, 4_000)]
    assert abs(sum(wins) / len(wins) - exact) < 3.3 * (exact * (1 - exact) / len(wins)) ** 0.5
    intervals = [rate(sum(wins[first : first + 40]), 40) for first in range(0, len(wins), 40)]
    assert 88 <= sum(each.low <= exact <= each.high for each in intervals) <= 100
