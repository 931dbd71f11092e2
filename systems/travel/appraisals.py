"""What the steps of a meeting are worth to the AI."""

from content.vocabulary import travel_words as words
from systems.creature import Creature
from systems.effects.amounts import expected
from systems.effects.context import Context
from systems.effects.worth import appraises, worth_of_steps
from systems.inventory.items import worth_of
from systems.power_roll import odds
from systems.travel.bargains import evasion, for_the_champion, meeting_of, things_due
from systems.travel.forecast import days_of_food
from systems.travel.player import HEXES_A_DAY
from systems.travel.strangers import party_power, power_among

GC_A_POINT = 40
_GAINS = {"reward": 5.0, "rumour": 1.0, "dungeon": 1.0, "bearings": 0.5, "supper": 1.0, "minor": 4.0, "major": 12.0}


def _risk(context: Context, foes: list[str]) -> float:
    world = context.actor.world
    odds_against = max(power_among(world, foes), 1) / max(party_power(world), 1)
    return -2 - 14 * odds_against * odds_against


@appraises(words.Battle)
def _battle(word: words.Battle, context: Context, _: list[Creature]) -> float:
    meeting = meeting_of(context)
    risk = _risk(context, meeting.enemies if word.battle == "rescue" else meeting.strangers)
    return risk + 0.5 * worth_of_steps(word.won, context)


@appraises(words.Evade)
def _evade(word: words.Evade, context: Context, _: list[Creature]) -> float:
    chances = odds(evasion(context.actor.world), expertise=True)
    return chances.t1 * worth_of_steps(word.evade, context) - 2 * chances.t2


@appraises(words.Stalk)
def _stalk(word: words.Stalk, context: Context, _: list[Creature]) -> float:
    return 1.5 * _risk(context, meeting_of(context).strangers)


@appraises(words.LoseHexes)
def _lose_hexes(word: words.LoseHexes, context: Context, _: list[Creature]) -> float:
    return -2.5 * min(expected(word.lose_hexes, context), HEXES_A_DAY)


@appraises(words.Forfeit)
def _forfeit(word: words.Forfeit, context: Context, _: list[Creature]) -> float:
    world, count = context.actor.world, round(expected(word.count, context))
    if word.forfeit in ("toll", "crow"):
        return -meeting_of(context).toll / GC_A_POINT if word.forfeit == "toll" else -1_000
    if word.forfeit == "rations":
        return -count * (0.7 if days_of_food(world) > count + 2 else 3)
    return -sum(worth_of(world, item) for item in things_due(world, word.forfeit)[:count]) / GC_A_POINT


@appraises(words.Gain)
def _gain(word: words.Gain, context: Context, _: list[Creature]) -> float:
    return _GAINS.get(word.gain, 1)


@appraises(words.Join)
def _join(word: words.Join, context: Context, _: list[Creature]) -> float:
    return {"raid": 3.0, "hatred": 3.0, "escort": 4.0}.get(word.join, -5)


@appraises(words.Champion)
def _champion(word: words.Champion, context: Context, _: list[Creature]) -> float:
    return worth_of_steps(word.champion, for_the_champion(context))


@appraises(words.TurnInto)
def _turn_into(word: words.TurnInto, context: Context, _: list[Creature]) -> float:
    return 1 if word.turn_into in ("friendly", "curious") else 5 if word.turn_into == "found" else -5
