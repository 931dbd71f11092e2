"""Keying a floor plan: doors, creatures, traps and treasure, in the proportions of the published dungeons."""

from random import Random

from content.errors import InputError, known_id
from content.library import Library
from content.schema.basics import Gear, Names
from content.schema.dungeon import Band, Conduct, Dungeon, Feature, Group, Loot, Rarity, Room, Theme, Themes
from maps.generator.plan import Chamber, Passage, draw_plan
from maps.mapfile import EXIT, MapDoor, MapFile, Starts
from maps.terrain import LOW_OBSTACLE, RUBBLE, SHALLOWS

FEWEST_ROOMS, USUAL_ROOMS, MOST_ROOMS = 2, 12, 200
FULL_SIZE = 8  # rooms: a smaller site has no vault, terror or second way in
OCCUPIED, TRAPPED, FURNISHED, BAITED, SECRET_CACHE = 0.45, 0.25, 0.85, 0.3, 0.15  # the chance in each room
POWER_A_CROW = 2
NEVER_IN_PACKS = 6  # power
VAULT_KEY = "vault"
CONDUCTS: tuple[Conduct, ...] = ("asleep", "asleep", "busy", "busy", "unaware", "unaware", "lurking")
FLOOR_TRAPS = ("dart_plate", "covered_pit", "deadfall")
CHEST_TRAPS = ("blast_rune", "gas_pocket", "contact_poison")
MINOR: tuple[Rarity, ...] = ("minor",)
MAJOR: tuple[Rarity, ...] = ("major",)
GEMS = (25, 75, 100, 250)


def generate(
    library: Library, seed: int, theme: str = "", danger: int = 1, rooms: int = USUAL_ROOMS, name: str = ""
) -> MapFile:
    """Packs are given by the crow, so the same map suits a party of any size."""
    if not FEWEST_ROOMS <= rooms <= MOST_ROOMS:
        raise InputError(f"a generated dungeon has {FEWEST_ROOMS} to {MOST_ROOMS} rooms")
    luck, themes = Random(seed), library.table("dungeon_themes", Themes)
    chosen = themes[known_id("theme", theme, themes) if theme else luck.choice(sorted(themes))]
    name = name or f"The {luck.choice(chosen.names)} {luck.choice(chosen.places)}"
    return _Keying(library, luck, chosen, danger, rooms).map(name)


class _Keying:
    def __init__(self, library: Library, luck: Random, theme: Theme, danger: int, rooms: int) -> None:
        self.library, self.luck, self.theme, self.danger = library, luck, theme, danger
        self.full_size = rooms >= FULL_SIZE
        self.plan = draw_plan(luck, rooms, dead_ends=2)
        self.doors: list[MapDoor] = []
        self.groups: list[Group] = []
        self.loot: list[Loot] = []
        self.features: list[Feature] = []

    def map(self, name: str) -> MapFile:
        entrance, (vault, *lairs) = self.plan.chambers[0], self.plan.dead_ends
        lairs = lairs if self.full_size else []
        common = [each for each in self.plan.chambers[1:] if each not in (vault, *lairs)]
        starts = Starts(party=(entrance.free[-1],))
        self._mark(entrance, EXIT)
        back_door = common[len(common) // 2] if self.full_size else None
        if back_door:
            self._mark(back_door, EXIT)
            self.loot.append(Loot(self.luck.choice(common).free.pop(), (Gear("key", variant=VAULT_KEY),)))
        self._stock_the_vault(vault)
        for lair in lairs:
            self._stock_the_lair(lair)
        for chamber in (entrance, *common):
            self._furnish(chamber, safe=chamber in (entrance, back_door))
        for passage in self.plan.passages:
            self._hang_a_door(passage, locked=self.full_size and passage.far is vault, shut=passage.far in lairs)
        return MapFile(
            name=name,
            text=self.theme.text,
            grid="\n".join(map("".join, self.plan.grid)),
            light="dark",
            starts=starts,
            dungeon=Dungeon(self.theme.encounters),
            rooms=self._rooms(),
            doors=tuple(self.doors),
            groups=tuple(self.groups),
            loot=tuple(self.loot),
            features=tuple(self.features),
        )

    def _rooms(self) -> tuple[Room, ...]:
        """Names are numbered once the theme has run out of them."""
        kinds = self.luck.sample(self.theme.chambers, len(self.theme.chambers))
        return tuple(
            Room(
                chamber.at,
                chamber.size,
                f"{kinds[index].name} {lap + 1}" if lap else kinds[index].name,
                kinds[index].text,
            )
            for number, chamber in enumerate(self.plan.chambers)
            for lap, index in [divmod(number, len(kinds))]
        )

    def _chance(self, share: float) -> bool:
        return self.luck.random() < share

    def _mark(self, chamber: Chamber, ground: str) -> None:
        x, y = chamber.free.pop()
        self.plan.grid[y][x] = ground

    def _hang_a_door(self, passage: Passage, locked: bool, shut: bool) -> None:
        """Only a loop is ever secret, so that no room is lost to a failed search."""
        at = passage.path[-1]
        if locked:
            self.doors.append(MapDoor(at, locked=True, key=VAULT_KEY))
        elif passage.loop and self._chance(0.4):
            self.doors += [MapDoor(end, kind="secret") for end in dict.fromkeys((passage.path[0], at))]
        elif shut or self._chance(0.65):
            self.doors.append(MapDoor(at, stuck=passage.loop and self._chance(0.5)))

    def _coins(self, least: int, most: int) -> int:
        return self.luck.randint(least, most) * (self.danger + 1) // 2

    def _trinket(self) -> Gear:
        if self._chance(0.3):
            return Gear("gem", value=self.luck.choice(GEMS))
        size = self.luck.choice(("tiny", "tiny", "small", "medium"))
        return Gear(f"art_object_{size}", name=self.luck.choice(self.theme.art), value=5 * self._coins(3, 20))

    def _post(self, chamber: Chamber, creature: str, state: Conduct) -> None:
        power = max(self.library.creatures[creature].power, 1)
        band = Band(creature) if power >= NEVER_IN_PACKS else Band(creature, 0, POWER_A_CROW / power)
        middle = chamber.at[0] + chamber.size[0] // 2, chamber.at[1] + chamber.size[1] // 2
        self.groups.append(Group(middle, (band,), state=state, leash=15))

    def _furnish(self, chamber: Chamber, safe: bool) -> None:
        luck, theme, free = self.luck, self.theme, chamber.free
        if not safe and self._chance(OCCUPIED):
            self._post(chamber, luck.choice(theme.creatures[: self.danger + 1]), luck.choice(CONDUCTS))
        if not safe and self._chance(TRAPPED):
            self.features.append(Feature(at=free.pop(), kind=Names([luck.choice(FLOOR_TRAPS)])))
        if self._chance(FURNISHED):
            finds = MINOR * self._chance(0.6)
            kind = Names([luck.choice(theme.furniture)])
            self.features.append(Feature(at=free.pop(), kind=kind, coins=self._coins(5, 80), finds=finds))
        if self._chance(0.5):
            bait = [luck.choice(theme.bait)] if theme.bait and self._chance(BAITED) else []
            self.loot.append(Loot(free.pop(), (self._trinket(), *bait)))
        if free and self._chance(SECRET_CACHE):
            self.features.append(Feature(at=free.pop(), kind=Names(["niche"]), items=(self._trinket(),), finds=MINOR))
        ground = luck.choice((RUBBLE, SHALLOWS, LOW_OBSTACLE))
        for _ in range(len(free) // 10):
            self._mark(chamber, ground)

    def _stock_the_vault(self, vault: Chamber) -> None:
        """About half of all the value, guarded and trapped."""
        luck, creatures = self.luck, self.theme.creatures
        self._post(
            vault, creatures[min(self.danger if self.full_size else 0, len(creatures) - 1)], luck.choice(CONDUCTS)
        )
        self.features.append(
            Feature(
                at=vault.free.pop(),
                kind=Names(["chest", "lock", luck.choice(CHEST_TRAPS)]),
                key=VAULT_KEY,
                items=(self._trinket(), self._trinket()),
                coins=self._coins(200, 600) if self.full_size else self._coins(40, 120),
                finds=MAJOR * (1 + self.danger // 2) if self.full_size else MINOR * 2,
            )
        )

    def _stock_the_lair(self, lair: Chamber) -> None:
        """A terror that is best left asleep, and a reason not to."""
        self._post(lair, self.luck.choice(self.theme.terrors), "asleep")
        self.loot.append(Loot(lair.free.pop(), (self._trinket(),), self._coins(100, 300), MAJOR))
