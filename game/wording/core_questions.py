"""Words for the core rules' choices."""

from components import decisions as d
from game.wording.names import Namer
from game.wording.registry import Question, plain, question, sentence
from game.wording.rolls import roll_result, roll_sum

OPTIONS_OF_THE_RULES = {  # asked as cards are, though no card has them
    "Ready": ("Act now, as readied?", "It costs your reaction."),
    "Land well": (
        "Try to land well?",
        "As a reaction, test Agility: tier 2 takes one die off the damage, tier 3 two.",
    ),
    "Heave, for 1d6 damage": ("Heave it over?", "It will fall, but the strain deals you 1d6 piercing damage."),
}
DECLINING = {"into_whose_hand": "Onto the ground", "command_too": "No other"}  # where "None" would not say enough


def _attacks(options: tuple[str | None, ...]) -> list[str]:
    return [sentence(plain(option.partition("#")[0])) if option else "Hold back" for option in options]


@question.register
def _(choice: d.SpendExpertise, name: Namer) -> Question:
    roll = choice.roll
    stakes = " Damage goes from {} to {}.".format(*choice.stakes) if choice.stakes else ""
    rolled = f"{sentence(plain(choice.purpose))}: {roll_sum(roll)}, {roll_result(roll)}."
    answers = [f"Spend {plain(option).title()}" if option else "Keep the roll" for option in choice.options]
    return Question("Spend an expertise?", answers, f"{rolled} A use makes it tier {roll.tier + 1}.{stakes}")


@question.register
def _(choice: d.Counter, name: Namer) -> Question:
    return Question("Counter?", _attacks(choice.options), f"{name(choice.target)} missed. It costs your reaction.")


@question.register
def _(choice: d.OpportunityAttack, name: Namer) -> Question:
    text = f"{name(choice.target)} is leaving your reach. It costs your reaction."
    return Question("Opportunity attack?", _attacks(choice.options), text)


@question.register
def _(choice: d.Parry, name: Namer) -> Question:
    text = f"Parrying this {choice.damage} damage uses up the AD of {name(choice.item)}, and blunts it."
    return Question("Parry?", ["Parry" if option else "Take the blow" for option in choice.options], text)


@question.register
def _(choice: d.KnockOut, name: Namer) -> Question:
    return Question(f"Spare {name(choice.target)}?", ["Knock out" if option else "Kill" for option in choice.options])


@question.register
def _(choice: d.PlaceWound, name: Namer) -> Question:
    text = "Choose a backpack slot. A wound that shares its slot with an item costs 1 speed."
    return Question("Where is the wound?", [f"Slot {slot + 1}" for slot in choice.options], text)


@question.register
def _(choice: d.HealWound, name: Namer) -> Question:
    return Question("Which wound heals?", [f"Slot {slot + 1}" for slot in choice.options])


@question.register
def _(choice: d.UseCard, name: Namer) -> Question:
    title, text = OPTIONS_OF_THE_RULES.get(choice.card, (f"Use {plain(choice.card)}?", choice.text))
    target = f"On {name(choice.target)}." if choice.target and choice.target != choice.who else ""
    return Question(title, ["Yes" if option else "No" for option in choice.options], f"{target} {text}".strip())


@question.register
def _(choice: d.PickSquare, name: Namer) -> Question:
    text = f"Choose a marked square for {name(choice.subject)}."
    return Question(sentence(plain(choice.reason)), [f"Square {x}, {y}" for x, y in choice.options], text)


@question.register
def _(choice: d.PickEntity, name: Namer) -> Question:
    none = DECLINING.get(choice.reason, "None")
    return Question(sentence(plain(choice.reason)), [name(each) if each else none for each in choice.options])


@question.register
def _(choice: d.PickOption, name: Namer) -> Question:
    return Question(sentence(plain(choice.reason)), [sentence(plain(option)) for option in choice.options])
