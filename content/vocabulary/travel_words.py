"""The words of overland travel. In a meeting on the road, the bearer is whoever speaks for the party."""

from typing import Literal

from content.schema.amount import ONE, Amount
from content.schema.effects import Check, Steps, Verb
from content.vocabulary.words import declare

Due = Literal["rations", "toll", "dearest", "shiny", "lore_book", "necromancy", "soap", "healing", "crow"]
Fellowship = Literal["raid", "bravado", "hatred", "wicked", "sluggish", "escort"]

declare(
    "tags",
    role="A test for a travel role.",
    guide="A guide's test.",
    scout="A scout's test.",
    tracker="A tracker's test.",
    supporter="A supporter's test.",
    forage="The Forage task.",
    hunt="The Hunt task.",
    miasma="A resistance roll against the Miasma.",
    undead_part="A part of an undead.",
    blood_creature_part="A part of a blood creature.",
    weather="A resistance roll against the weather.",
)

declare(
    "modifiers",
    rations_found="Rations that I bring in as a tracker, when I bring any.",
    support_given="A bonus that I give to another's role test.",
    hexes_guided="Hexes added to the day when I guide without losing the way.",
    tracker_tasks="Tasks that I may take as a tracker.",
)

declare(
    "flags",
    fades_away="As a scout, starts a meeting hidden, and may lead the party off unseen.",
    outruns="As a scout, lets the party outrun a meeting at a cost.",
    ambushes="A tier 3 as a scout surprises whatever is met that day.",
    wards_camp="A tier 3 to make camp may keep the Miasma out.",
    shuns_roles="Takes no travel role.",
    withdrawn="Does not speak for the party, or fight the Miasma.",
    untrusted="Cannot assist or support.",
    bloodthirsty="Cannot leave a fight while a foe is known.",
)

declare(
    "variables",
    strangers="How many have been met.",
    appetite="The rations that would feed those met for as many days as they ask.",
    crows="How many crows the party has.",
    rations="The rations that the party has.",
    days_out="Days since the party was last in a village.",
    hexes_left="Hexes that the party can still go today.",
)

declare(
    "calls",
    redirect="Those met leave for a known ruin within three hexes; with none, they attack.",
    swear_fealty="Each crow is blessed. The next tyrant met is the same one, and wants tribute.",
)


class Battle(Verb):
    """A fight with those met. `rescue` is against their enemies, with them as allies. `won` follows a victory."""

    battle: Literal["fair", "ambush", "pounce", "rescue"]
    won: Steps = ()
    asleep: bool = False


class Evade(Verb):
    """A group test to slip away. Failing it brings these steps."""

    evade: Steps


class LoseHexes(Verb):
    """Loses so many of today's hexes, or of tomorrow's if none are left."""

    lose_hexes: Amount


class Forfeit(Verb):
    """Gives something up."""

    forfeit: Due
    count: Amount = ONE


class Gain(Verb):
    """Something comes the party's way."""

    gain: Literal["reward", "rumour", "bearings", "supper", "minor", "major", "prize", "pet", "dungeon"]


class Stalk(Verb):
    """Those met come back in the next rest, as an ambush."""

    stalk: Literal[True]


class Join(Verb):
    """Those met go along with the party."""

    join: Fellowship


class Champion(Verb):
    """These steps fall to the crow with the highest characteristic."""

    champion: Steps


class TurnInto(Verb):
    """The meeting turns into another scene of the same table."""

    turn_into: str


class Outmatched(Check):
    """Those met are stronger than the party (or not)."""

    outmatched: bool


class CanSpare(Check):
    """The party has this to give."""

    can_spare: Due


class Shows(Check):
    """Someone has an item with one of these tags in hand, on the belt or round the neck."""

    shows: tuple[str, ...]


class Hauls(Check):
    """The party has an item with one of these tags, anywhere in its baggage."""

    hauls: tuple[str, ...]


class Forewarned(Check):
    """The party saw the meeting coming (or did not)."""

    forewarned: bool


class SeenThrough(Check):
    """The party has read the strangers' intent to at least this tier."""

    seen_through: int
