"""What an approach to a feature risks, as a Ref would say before the roll."""

from content.counting import counted
from content.schema.dungeon import Approach
from content.schema.effects import Step, Steps
from content.vocabulary.core_steps import Damage, Noise
from content.vocabulary.delve import Delay, Mishap, Plunge, SendSignal, Wander
from game.wording.registry import listed


def _price(step: Step) -> str:
    match step:
        case Noise(long=long):
            return "is loud enough to draw wanderers" if long else "makes a noise"
        case Wander():
            return "may draw wanderers"
        case Damage() | Plunge():
            return "hurts"
        case Delay(delay=minutes):
            return f"takes {counted(minutes, 'minute')} more"
        case Mishap(mishap=mishap):
            return "damages the tool" if mishap == "tool" else "shakes something from the belt"
        case SendSignal(signal="spring"):
            return "sets it off"
    return ""


def _outcome(works: bool, steps: Steps) -> str:
    prices = listed(list(dict.fromkeys(filter(None, map(_price, steps)))))
    return ("works" + f", but {prices}" * bool(prices)) if works else "fails" + f", and {prices}" * bool(prices)


def stakes_of(approach: Approach) -> tuple[str, str, str]:
    """For each tier."""
    return _outcome(False, approach.t1), _outcome(True, approach.t2), _outcome(True, approach.t3)
