"""Creatures, traps and treasure for the places of a level, in the proportions of the published dungeons."""

from random import Random
from typing import TypeVar

from msgspec.structs import replace

from content.errors import known_id
from content.library import Library
from content.schema.basics import Gear, Names
from content.schema.dungeon import Band, Conduct, Feature, FeatureKinds, Group, Loot, Rarity, Theme, Themes
from maps.grid import Square
from maps.mapfile import MapLevel

AnyLevel = TypeVar("AnyLevel", bound=MapLevel)

# The chance of each in a place.
OCCUPIED, TRAPPED, FURNISHED, STRONGBOX, TRINKET, BAITED, SECRET_CACHE = 0.6, 0.15, 0.55, 0.25, 0.4, 0.4, 0.12
FEWEST_SQUARES = 4  # that a place needs
POWER_A_CROW, GUARDS_A_CROW = 2.4, 3.4  # of a pack, and of the one in a rich vault
NEVER_IN_PACKS = 6  # power
LEASH = 15
KEY = "vault"  # it fits every lock
CONDUCTS: tuple[Conduct, ...] = ("asleep", "asleep", "busy", "busy", "unaware", "unaware", "lurking")
UNWATCHFUL: tuple[Conduct, ...] = ("asleep", "busy")
FLOOR_TRAPS = ("dart_plate", "covered_pit", "deadfall")
CHEST_TRAPS = ("blast_rune", "gas_pocket", "contact_poison", "binding")
MINOR: tuple[Rarity, ...] = ("minor",)
MAJOR: tuple[Rarity, ...] = ("major",)
GEMS = (25, 75, 100, 250)


def pick_theme(library: Library, luck: Random, id: str) -> Theme:
    themes = library.table("dungeon_themes", Themes)
    return themes[known_id("theme", id, themes) if id else luck.choice(sorted(themes))]


class Furnisher:
    """Of one level. A place is its `post`, where creatures stand, and its `free` squares, which get used up."""

    def __init__(self, library: Library, luck: Random, theme: Theme, danger: int) -> None:
        self.library, self.luck, self.theme, self.danger = library, luck, theme, danger
        self.groups: list[Group] = []
        self.conducts = CONDUCTS
        self.loot: list[Loot] = []
        self.features: list[Feature] = []

    def keyed(self, level: AnyLevel) -> AnyLevel:
        return replace(level, groups=tuple(self.groups), loot=tuple(self.loot), features=tuple(self.features))

    def chance(self, share: float) -> bool:
        return self.luck.random() < share

    def has_kind(self, kind: str) -> bool:
        """A pack's own table of features may lack some that a shipped theme names."""
        return kind in self.library.table("dungeon_features", FeatureKinds)

    def _coins(self, least: int, most: int) -> int:
        return self.luck.randint(least, most) * (self.danger + 1) // 2

    def _trinket(self) -> Gear:
        if self.chance(0.3):
            return Gear("gem", value=self.luck.choice(GEMS))
        size = self.luck.choice(("tiny", "tiny", "small", "medium"))
        return Gear(f"art_object_{size}", name=self.luck.choice(self.theme.art), value=5 * self._coins(3, 20))

    def _occupy(self, post: Square, creature: str, state: Conduct, power_a_crow: float = POWER_A_CROW) -> None:
        power = max(self.library.creatures[creature].power, 1)
        band = Band(creature) if power >= NEVER_IN_PACKS else Band(creature, 0, round(power_a_crow / power, 2))
        self.groups.append(Group(post, (band,), state=state, leash=LEASH))
        if state == "asleep" and self.has_kind(self.theme.disguises.get(creature, "")):
            self.features.append(Feature(at=post, kind=Names([self.theme.disguises[creature]])))

    def _chest(self, at: Square, trapped: bool) -> Feature:
        return Feature(at=at, kind=Names(["chest", "lock", *[self.luck.choice(CHEST_TRAPS)] * trapped]), key=KEY)

    def leave_the_key(self, at: Square) -> None:
        self.loot.append(Loot(at, (Gear("key", variant=KEY),)))

    def furnish(self, post: Square, free: list[Square], safe: bool = False) -> None:
        luck, theme = self.luck, self.theme
        if not safe and self.chance(OCCUPIED):
            self._occupy(post, luck.choice(theme.creatures[: self.danger + 1]), luck.choice(self.conducts))
        if free and not safe and self.chance(TRAPPED):
            self.features.append(Feature(at=free.pop(), kind=Names([luck.choice(FLOOR_TRAPS)])))
        if free and self.chance(STRONGBOX):
            box = self._chest(free.pop(), trapped=not safe and self.chance(0.5))
            self.features.append(replace(box, coins=self._coins(30, 130), finds=MINOR))
        elif free and self.chance(FURNISHED / (1 - STRONGBOX)):
            furniture = [*filter(self.has_kind, theme.furniture)] or theme.furniture
            kind, finds = Names([luck.choice(furniture)]), MINOR * self.chance(0.5)
            self.features.append(Feature(at=free.pop(), kind=kind, coins=self._coins(5, 60), finds=finds))
        if free and self.chance(TRINKET):
            bait = [luck.choice(theme.bait)] if theme.bait and self.chance(BAITED) else []
            self.loot.append(Loot(free.pop(), (self._trinket(), *bait)))
        if free and self.chance(SECRET_CACHE):
            self.features.append(Feature(at=free.pop(), kind=Names(["niche"]), items=(self._trinket(),), finds=MINOR))

    def foul_a_corner(self, at: Square, size: Square, deepest: Square) -> None:
        """With one of the theme's hazards, and a reason to go in."""
        self.features.append(Feature(at=at, size=size, kind=Names([self.luck.choice(self.theme.hazards)])))
        self.loot.append(Loot(deepest, (self._trinket(),)))

    def stock_a_vault(self, post: Square, free: list[Square], rich: bool = True) -> None:
        """About half of all the value, guarded and trapped."""
        guard = self.theme.creatures[min(self.danger * rich, len(self.theme.creatures) - 1)]
        self._occupy(post, guard, self.luck.choice(self.conducts), GUARDS_A_CROW if rich else POWER_A_CROW)
        coins = self._coins(300, 700) if rich else self._coins(40, 120)
        finds = MAJOR * (1 + self.danger // 2) * rich + MINOR * 2
        chest = self._chest(free.pop(), trapped=True)
        self.features.append(replace(chest, items=(self._trinket(), self._trinket()), coins=coins, finds=finds))

    def stock_a_lair(self, post: Square, free: list[Square], door: Square) -> None:
        """A terror that is best left asleep, a warning, and a reason not to heed it."""
        self.features.append(Feature(at=door, kind=Names(["forbidding"])))
        self._occupy(post, self.luck.choice(self.theme.terrors), "asleep")
        self.loot.append(Loot(free.pop(), (self._trinket(),), self._coins(100, 300), MAJOR))
