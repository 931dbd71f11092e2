"""The log's words for the core rules."""

from components import events as e
from content.counting import counted
from game.wording.names import UNNAMED, Namer
from game.wording.registry import Told, Tone, listed, plain, sentence, tell
from game.wording.rolls import modifiers_text, roll_result, roll_sum
from systems.pets.riding import RIDING

OUTCOMES: dict[str, tuple[str, Tone]] = {
    "win": ("The fight is won.", "good"),
    "loss": ("The fight is lost.", "bad"),
    "fled": ("The party gets away.", "warning"),
    "stalled": ("The fight ends with no winner.", "quiet"),
}
HANDLING = {
    "wielded": "takes up",
    "stowed": "stows",
    "dropped": "drops",
    "taken": "takes",
    "carried": "carries",
    "worn": "puts on",
    "removed": "takes off",
    "lit": "lights",
    "doused": "douses",
    "destroyed": "loses",
    "not_found": "rummages in vain for",
}
DEEDS: dict[type, tuple[str, Tone, str]] = {
    e.Surprised: ("is surprised.", "warning", "Surprised"),
    e.Hid: ("slips out of sight.", "plain", "Hidden"),
    e.Revealed: ("is revealed.", "warning", "Revealed"),
    e.Alerted: ("is alerted.", "warning", "!"),
}


@tell.register
def _(event: e.Surprised | e.Hid | e.Revealed | e.Alerted, name: Namer) -> Told:
    text, tone, floats = DEEDS[type(event)]
    return Told(
        f"{name(event.who)} {text}",
        tone,
        floats,
        together=("", text[:-1].replace("is ", "are ").replace("slips", "slip")),
    )


@tell.register
def _(event: e.BrokeOff, name: Namer) -> Told:
    return Told(f"{name(event.who)} breaks off and runs.", "warning", "Flees", together=("", "break off and run"))


@tell.register
def _(event: e.OrderGiven, name: Namer) -> Told:
    return Told(f"{name(event.who)} gives {name(event.target)} an order: {plain(event.order)}.", "quiet")


@tell.register
def _(event: e.TurnStarted | e.NoiseMade, name: Namer) -> Told:
    return Told("")


@tell.register
def _(event: e.Stepped, name: Namer) -> Told:
    return Told(f"{name(event.who)} teleports.", "magic") if event.how == "teleport" else Told("")


@tell.register
def _(event: e.FightStarted, name: Namer) -> Told:
    return Told("A fight begins!", "warning")


@tell.register
def _(event: e.FightEnded, name: Namer) -> Told:
    return Told(*OUTCOMES[event.outcome])


@tell.register
def _(event: e.RoundStarted, name: Namer) -> Told:
    first = "the party goes" if event.party_first else "the foes go"
    return Told(f"Round {event.round}. Initiative {event.initiative}: {first} first.", "heading")


@tell.register
def _(event: e.Left, name: Namer) -> Told:
    return Told(f"{name(event.who)} has {plain(event.how)}.", "warning", sentence(event.how))


@tell.register
def _(event: e.DungeonTurnEnded, name: Namer) -> Told:
    return Told(f"Dungeon turn {event.number} ends.", "heading")


@tell.register
def _(event: e.Tested, name: Namer) -> Told:
    roll = event.roll
    if roll.called:
        return Told(f"{name(event.who)}, {plain(event.purpose)}: {roll_result(roll)}, as called.", "quiet")
    text = f"{name(event.who)}, {plain(event.purpose)}: {roll_sum(roll)}, {roll_result(roll)}."
    floats = "Crit!" if roll.crit else "Doom!" if roll.doom else ""
    return Told(text, "warning" if floats else "quiet", floats, modifiers_text(roll.modifiers))


@tell.register
def _(event: e.DiceRolled, name: Namer) -> Told:
    faces = "+".join(map(str, event.faces)) + (f" = {sum(event.faces)}" if len(event.faces) > 1 else "")
    return Told(f"{sentence(plain(event.purpose))}, {len(event.faces)}d{event.sides}: {faces}.", "quiet")


@tell.register
def _(event: e.Attacked, name: Namer) -> Told:
    verb = "seizes an opportunity attack on" if event.opportunity else "attacks"
    whom = listed([name(each) for each in event.targets]) or "blindly"
    return Told(f"{name(event.who)} {verb} {whom} with {event.attack}.")


@tell.register
def _(event: e.Countered, name: Namer) -> Told:
    return Told(f"{name(event.who)} counters {name(event.target)} with {event.attack}.", floats="Counter")


@tell.register
def _(event: e.ShotStrayed, name: Namer) -> Told:
    return Told(f"{name(event.who)}'s shot strays into {name(event.target)}.", "warning")


@tell.register
def _(event: e.AbilityUsed, name: Namer) -> Told:
    whom = listed([name(each) for each in event.targets if each != event.who])
    return Told(f"{name(event.who)} uses {event.name}{whom and f' on {whom}'}.", "magic", event.name)


@tell.register
def _(event: e.CardActed, name: Namer) -> Told:
    return Told(f"{event.card} ({name(event.who)}) comes into play.", "magic", event.card)


@tell.register
def _(event: e.Damaged, name: Namer) -> Told:
    absorbed = [f"{event.absorbed} to AD"] if event.absorbed else []
    notes = ", ".join([*absorbed, *event.cards])
    text = f"{name(event.who)} takes {event.amount} damage{notes and f' ({notes})'}."
    return Told(text, "bad", f"\N{MINUS SIGN}{event.amount}", f"From {plain(event.cause)}.")


@tell.register
def _(event: e.Healed, name: Namer) -> Told:
    return Told(f"{name(event.who)} regains {event.amount} Stamina.", "good", f"+{event.amount}")


@tell.register
def _(event: e.Wounded, name: Namer) -> Told:
    wounds = counted(event.count, "wound")
    return Told(f"{name(event.who)} takes {wounds}, and has {event.total}.", "bad", wounds)


@tell.register
def _(event: e.Mended, name: Namer) -> Told:
    return Told(f"{name(event.who)} heals {counted(event.count, 'wound')}, and has {event.total}.", "good", "Mended")


@tell.register
def _(event: e.Died, name: Namer) -> Told:
    return Told(f"{name(event.who)} dies.", "warning", detail=f"From {plain(event.cause)}.")


@tell.register
def _(event: e.Dismembered, name: Namer) -> Told:
    return Told(f"{name(event.who)} is maimed: {plain(event.limb)}.", "bad", "Maimed")


@tell.register
def _(event: e.ConditionGained, name: Namer) -> Told:
    tone: Tone = "good" if event.condition == "blessed" else "warning"
    return Told(
        f"{name(event.who)} is {event.condition}.",
        tone,
        sentence(event.condition),
        together=("", f"are {event.condition}"),
    )


@tell.register
def _(event: e.ConditionEnded, name: Namer) -> Told:
    if event.condition == "unconscious":
        return Told(f"{name(event.who)} wakes.", "quiet", together=("", "wake"))
    return Told(
        f"{name(event.who)} is no longer {event.condition}.", "quiet", together=("", f"are no longer {event.condition}")
    )


@tell.register
def _(event: e.EffectBegan, name: Namer) -> Told:
    return _change_of_effect(event, "begins", "magic", name)


@tell.register
def _(event: e.EffectEnded, name: Namer) -> Told:
    return _change_of_effect(event, "ends", "quiet", name)


def _change_of_effect(event: e.EffectBegan | e.EffectEnded, verb: str, tone: Tone, name: Namer) -> Told:
    if event.name == RIDING.lasting:  # mounting and dismounting have their own lines
        return Told("")
    return Told(f"{event.name} {verb} for {name(event.who)}." if event.who else f"{event.name} {verb}.", tone)


@tell.register
def _(event: e.Fell, name: Namer) -> Told:
    return Told(f"{name(event.who)} falls {counted(event.squares, 'square')}.", "warning", "Falls")


@tell.register
def _(event: e.Taunted, name: Namer) -> Told:
    return Told(f"{name(event.who)} taunts {name(event.target)}.", floats="Taunt")


@tell.register
def _(event: e.Assisted, name: Namer) -> Told:
    return Told(f"{name(event.who)} assists {name(event.target)}: {event.bonus:+} to the next test.")


@tell.register
def _(event: e.Readied, name: Namer) -> Told:
    return Told(f"{name(event.who)} waits, ready: {plain(event.trigger)}.", floats="Ready")


@tell.register
def _(event: e.DoorMoved, name: Namer) -> Told:
    return Told(f"{name(event.who)} {'opens' if event.open else 'shuts'} a {name(event.door)}.", "quiet")


@tell.register
def _(event: e.ItemMoved, name: Namer) -> Told:
    if name(event.who) == UNNAMED:
        return Told(f"{event.item} is {plain(event.how)}.", "quiet")
    verb = HANDLING.get(event.how, plain(event.how))
    deed = f"{name(event.who)} {verb}"
    tone: Tone = "good" if event.how == "taken" else "quiet"
    return Told(f"{deed} {event.item}.", tone, together=(deed, ""), thing=event.item)


@tell.register
def _(event: e.UsageRolled, name: Namer) -> Told:
    left = f"{event.left} left" if event.left else "spent"
    text = f"{sentence(event.item)}, usage roll of {listed([str(face) for face in event.faces])}: {left}."
    return Told(text, "quiet" if event.left == len(event.faces) else "warning")
