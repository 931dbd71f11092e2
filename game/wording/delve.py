"""Words for what happens in a dungeon."""

import re

from components import delve_events as e
from content.counting import counted
from game.wording.names import Namer
from game.wording.registry import Told, listed, roll_call, sentence, tell

HALTS = {
    "blocked": "The way is blocked.",
    "darkness": "Your light has failed.",
    "door": "You stop at a door that will not open.",
    "foes": "You stop: there are foes in sight.",
    "fumble": "You stop: in keeping quiet, somebody let a thing slip from the belt.",
    "hint": "You stop: something here is not right.",
    "hurt": "You stop: someone is hurt.",
    "no_way_out": "You know of no way out from here.",
    "nothing_left": "There is nowhere left to explore without opening, finding or climbing something.",
    "only_danger_left": "All that is left to explore lies past a known danger.",
    "secret": "You stop at what you have found.",
    "sign": "You stop: something is on its way.",
    "sounds": "You stop to listen.",
    "stairs_barred": "You stop: the way on is no plain stair.",
    "stirring": "You freeze: something stirs.",
    "strangers": "You stop: there is somebody here.",
    "trap": "You stop short of a trap.",
    "wanderers": "You are no longer alone.",
}
ALTERATIONS = {
    ("armed", False): "The trap is made safe.",
    ("locked", False): "The lock opens.",
    ("stuck", False): "It comes free.",
    ("barred", False): "It is no longer held shut.",
    ("barred", True): "It is held fast.",
    ("broken", True): "It gives way.",
    ("carried", True): "Two of you take it up between you.",
    ("carried", False): "The load is set down.",
}
CONDUCTS = {
    "asleep": ", asleep",
    "busy": ", busy with something",
    "unaware": ", unaware of you",
    "contained": ", shut in",
}
ERRANDS = {
    "noise": "goes to look into the noise",
    "like": "is drawn to the bait",
    "hate": "rushes at the hated thing",
    "dread": "flees from so much of what it hates",
}
CREATURE_ENTRIES = ("figures", "attacks", "tricks")
BEARINGS = (("north-west", "north", "north-east"), ("west", "close by", "east"), ("south-west", "south", "south-east"))


def _bare(thing: str) -> str:
    return re.sub(r"(?i)^(the|an?) ", "", thing)


def _the(thing: str) -> str:
    """A name in capitals, such as a person's, is left as it is."""
    return thing if " " in thing and thing.split()[-1].istitle() else "the " + _bare(thing[:1].lower() + thing[1:])


@tell.register
def _(event: e.PlaceEntered, name: Namer) -> Told:
    return Told(". ".join(filter(None, (event.name, event.text))), "story")


@tell.register
def _(event: e.Narrated, name: Namer) -> Told:
    return Told(event.text, "story")


@tell.register
def _(event: e.Overheard, name: Namer) -> Told:
    dx, dy = event.direction
    return Told(event.text + f" It comes from the {BEARINGS[dy + 1][dx + 1]}." * bool(dx or dy), "story")


@tell.register
def _(event: e.Hinted | e.SignGiven, name: Namer) -> Told:
    return Told(event.text, "warning")


@tell.register
def _(event: e.Spotted, name: Namer) -> Told:
    finder = f"{name(event.who)} finds" if event.who else "You learn of"
    found = f"{'a trap' if event.trap else 'something hidden'}: {name(event.feature)}"
    return Told(f"{finder} {found}.", "warning" if event.trap else "good")


@tell.register
def _(event: e.FoundNothing, name: Namer) -> Told:
    return Told("Nothing turns up.", "quiet")


@tell.register
def _(event: e.Sighted, name: Namer) -> Told:
    return Told(
        f"In sight: {roll_call([name(each) for each in event.seen])}{CONDUCTS.get(event.conduct, '')}.", "warning"
    )


@tell.register
def _(event: e.Altered, name: Namer) -> Told:
    return Told(ALTERATIONS[event.state, event.on], "good")


@tell.register
def _(event: e.Battered, name: Namer) -> Told:
    thing = sentence(_the(name(event.feature)))
    return Told(f"{thing} takes {event.damage} damage, and has {event.stamina} Stamina left.")


@tell.register
def _(event: e.ClockStarted, name: Namer) -> Told:
    return Told("You are inside. The first dungeon turn begins.", "story")


@tell.register
def _(event: e.Noticed, name: Namer) -> Told:
    names = tuple(re.sub(r"^(The|An?) ", lambda article: article[0].lower(), each) for each in event.names)
    return Told(f"In sight: {roll_call(names)}.")


@tell.register
def _(event: e.Glimpsed, name: Namer) -> Told:
    return Told(f"Through the gap: {roll_call(event.names) or 'nothing that moves'}.", "story")


@tell.register
def _(event: e.Halted, name: Namer) -> Told:
    return Told(HALTS.get(event.reason, ""), "quiet")


@tell.register
def _(event: e.Interacted, name: Namer) -> Told:
    return Told(f"{name(event.who)}, at {_the(name(event.feature))}: {event.approach.lower()}.")


@tell.register
def _(event: e.Uncovered, name: Namer) -> Told:
    return (
        Told(f"Uncovered: {roll_call(event.items)}.", "good")
        if event.items
        else Told("Nothing comes out of it.", "quiet")
    )


@tell.register
def _(event: e.Tossed, name: Namer) -> Told:
    return Told(f"{name(event.who)} tosses the {_bare(event.item)}, and it lands with a clatter.")


@tell.register
def _(event: e.CriedOut, name: Namer) -> Told:
    return Told(f"{name(event.who)} cries out as if in pain.")


@tell.register
def _(event: e.Lured, name: Namer) -> Told:
    return Told(f"{name(event.who)} {ERRANDS.get(event.errand, 'moves off')}.", floats="?")


@tell.register
def _(event: e.Sneaked, name: Namer) -> Told:
    return Told("You go unnoticed.", "good") if event.unnoticed else Told("You are noticed.", "warning")


@tell.register
def _(event: e.Stirred, name: Namer) -> Told:
    return Told(f"{name(event.who)} stirs.", "warning", "!", together=("", "stir"))


@tell.register
def _(event: e.PaceChanged, name: Namer) -> Told:
    return Told("The party goes softly." if event.sneaking else "The party stops sneaking.", "quiet")


@tell.register
def _(event: e.StairsTaken, name: Namer) -> Told:
    return Told(f"The party goes {'down' if event.down else 'up'}.")


@tell.register
def _(event: e.EncounterChecked, name: Namer) -> Told:
    return Told(
        f"{'That was loud. ' * event.loud}Encounter check: {event.die}. Something comes on {event.number} or more.",
        "quiet",
    )


@tell.register
def _(event: e.WanderersCame, name: Namer) -> Told:
    return Told(
        "Something tries a door, and goes away." if event.barred_out else "Something has come looking.", "warning"
    )


@tell.register
def _(event: e.GreedPaid, name: Namer) -> Told:
    pays = f"Greed adds {event.percent}% to"
    return Told(f"{pays} {event.item}.", "quiet", together=(pays, ""), thing=event.item)


@tell.register
def _(event: e.Disclosed, name: Namer) -> Told:
    if event.subject.kind == "creature":
        return Told(f"The journal now has {event.subject.name}'s {CREATURE_ENTRIES[event.entry - 1]}.", "magic")
    if event.text:
        learned = event.text.rstrip(".")
    elif event.entry == 1:
        learned = f"it holds {listed(event.names) or 'nothing living'}, and wanderers come on {event.figure} or more"
    else:
        learned = f"about {event.figure:,} gc of treasure lies in it"
    return Told(f"You note of {event.subject.name}: {learned}.", "magic")


@tell.register
def _(event: e.TreasureSensed, name: Namer) -> Told:
    dx, dy = ((each > 0) - (each < 0) for each in event.direction)
    return Told(f"You sense treasure: {BEARINGS[dy + 1][dx + 1]}, {counted(event.rooms, 'chamber')} off.", "magic")


@tell.register
def _(event: e.DelveEnded, name: Namer) -> Told:
    return Told("You are out." if event.ending == "returned" else "Nobody comes out.", "heading")
