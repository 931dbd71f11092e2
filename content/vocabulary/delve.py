"""The words of a dungeon's features. They concern the feature in question, unless `of` names another by its id."""

from typing import Annotated, Literal

from msgspec import Meta

from content.schema.amount import Amount
from content.schema.basics import Count, CreatureId, Names, Size, Squares
from content.schema.dungeon import Rarity, Spot
from content.schema.effects import Check, Steps, Verb
from content.vocabulary.words import declare


class Become(Verb):
    """The feature enters these states, and its triggers of those names fire."""

    become: Names
    of: str = ""


class Cease(Verb):
    """The feature leaves these states."""

    cease: Names
    of: str = ""


class SendSignal(Verb):
    """Fires the feature's triggers of this name or, `across` its room or the site, those of all the others there."""

    signal: str
    of: str = ""
    across: Literal["room", "site"] | None = None


class Say(Verb):
    """Tells the party something. With `note`, the journal keeps it."""

    say: str
    note: bool = False


class Contents(Verb):
    """What the feature holds is spilled on the floor, or ruined."""

    contents: Literal["spill", "ruin"]
    of: str = ""


class Unearth(Verb):
    """Rolls on a treasure table, and leaves the find at the feature."""

    unearth: Rarity


class Blast(Verb):
    """Runs steps on everyone within so many squares of the feature, or in its room."""

    blast: Squares | Literal["room"]
    do: Steps
    of: str = ""


class Ground(Verb):
    """Turns the feature's squares, or its room's floor, into this kind of square. In a room, `.` undoes that."""

    ground: Literal[".", ",", "~", "="]
    room: bool = False
    of: str = ""


class Spill(Verb):
    """A shallow sheet runs so far on from the feature, or its room, and steps run on all in it. 0 drains it."""

    spill: Squares
    room: bool = False
    do: Steps = ()


class Through(Verb):
    """The party, up to a size, takes any stairs on the feature's square. Then these steps run on all who went."""

    through: Steps
    max_size: Size = "huge"


class Spawn(Verb):
    """A creature appears at the feature, or out of the bearer's corpse. It is a foe, or else the bearer's pet."""

    spawn: CreatureId
    serves: Literal["never", "this_turn", "ever"] = "never"
    of_the_dead: bool = False


class Plunge(Verb):
    """The creature falls so many squares."""

    plunge: Squares


class Convey(Verb):
    """Takes the creature, and those marching with it, to a square of this level or another."""

    convey: Spot
    level: Annotated[int, Meta(ge=0, le=20)] | None = None


class Stir(Verb):
    """Does something to the group with this id or, with none, to the one that is spoken to or lives on the feature.

    `lure` draws it to the feature, `follow` keeps it at the party's heels for a while, and `recruit` makes a pet of it.
    """

    stir: str
    how: Literal["wake", "release", "anger", "calm", "lure", "follow", "dismiss", "recruit"] = "wake"


class Wander(Verb):
    """Draws an encounter check, or wanderers with no check: `now` from nearby, or `here` beside the feature."""

    wander: Literal["check", "now", "here"]
    number: Annotated[int, Meta(ge=0, le=10)] = 0  # 0: the dungeon's own


class Peril(Verb):
    """Lowers the site's encounter number for good."""

    peril: Annotated[int, Meta(ge=-9, le=9)]


class Delay(Verb):
    """Costs minutes."""

    delay: Count


class Mishap(Verb):
    """Something slips from the belt, or the tool in use is damaged."""

    mishap: Literal["fumble", "tool"]


class Pay(Verb):
    """Takes coins from the party or, if negative, gives them."""

    pay: Amount


class Divulge(Verb):
    """Discloses so many entries about the site, secrets included."""

    divulge: Count


class Tick(Verb):
    """Adds to the feature's count, of rounds or warnings, say. 0 clears it."""

    tick: Count
    of: str = ""


class Haul(Verb):
    """Two of the party take up the feature, with both hands each, or set it down."""

    haul: bool


class Bearers(Check):
    """The party has (or has not) two who could take up a load."""

    bearers: bool


class Ticks(Check):
    """The feature's count is at least this."""

    ticks: Count


class GroupIs(Check):
    """The group with this id is asleep, awake at home, away from home, or gone: dead, fled or not yet released."""

    group_is: tuple[str, Literal["asleep", "home", "away", "gone"]]


class FeatureIs(Check):
    """The feature with this id is in this state."""

    feature_is: tuple[str, str]


class Load(Check):
    """At least so many creatures of medium size or more stand on the feature."""

    load: Count


class Behind(Check):
    """The bearer is (or is not) on the door's far side from the way in."""

    behind: bool


class Trespassing(Check):
    """The creature that is spoken to sees one of the party on its ground (or does not)."""

    trespassing: bool


class Coins(Check):
    """The party has at least so many coins."""

    coins: Annotated[int, Meta(ge=0, le=1_000_000)]


declare(
    "calls",
    listen="Tells what can be heard beyond the door.",
    peek="Shows what is beyond the door.",
    stand_guard="The party cannot be surprised until the dungeon turn ends.",
    pick_pocket="Takes what the creature has on it.",
    drop_through="Something slips from the belt, and down any stairs on the feature's square.",
    wake_beyond="Makes a loud noise at the far end of any stairs on the feature's square.",
    seek="The creature makes for what its approaches need, and leaves with it; or signals `found` at a crow.",
    unmask="The feature is gone, and the sleepers that it disguised are in plain sight.",
    turn_feral="A servant becomes a foe.",
)
