"""Rolling who is met. Unless the printed tables are asked for, those who might be fought are scaled to the party."""

from collections.abc import Callable, Iterable, Sequence

from components.travel import Meeting, Place, SceneTable
from content.schema.dungeon import EncounterTable, EncounterTables, Themes
from content.schema.travel import Company, Scene
from maps.hexes import hexes_between
from systems.company import company
from systems.creation.crows import power_of
from systems.delve.encounters import MOST_FOR_EACH, within_budget
from systems.delve.party import crows_worth
from systems.tables import dice_total, id_for, roll_band, roll_numbers
from systems.travel.party import fellows_of, habitat_at, humans_of, journey_of, meetings_table, region_of
from systems.world import World

MONSTER_TABLES = ("blood", "undead")
TRIES_TO_FIT = 8
MOST_IN_A_FIGHT = 24


def party_power(world: World) -> int:
    return sum(map(power_of, company(world) + fellows_of(world)))


def power_among(world: World, ids: Iterable[str]) -> int:
    return sum(world.library.creatures[id].power for id in ids)


def _scaled(world: World, roll_band: Callable[[], list[str]]) -> list[str]:
    """As many of a band as the party could face. If it could not face one, another is rolled."""
    if journey_of(world).settings.printed_encounters:
        return roll_band()
    cards, weakest = world.library.creatures, list[str]()
    for _ in range(TRIES_TO_FIT):
        band, budget = roll_band(), MOST_FOR_EACH * crows_worth(company(world) + fellows_of(world))
        if kept := within_budget(world, band, budget):
            return kept
        weakest += band
    return [min(weakest, key=lambda id: cards[id].power)]


def _monster_tables(world: World, nearby: bool) -> list[EncounterTable]:
    at, tables = journey_of(world).at, world.library.table("dungeon_encounters", EncounterTables)
    dungeons = [place for _, place in world.all(Place) if place.kind == "dungeon"]
    names: Sequence[str] = MONSTER_TABLES
    if nearby and (nearest := min(dungeons, key=lambda place: hexes_between(at, place.at), default=None)):
        theme = world.library.table("dungeon_themes", Themes).get(nearest.theme)
        names = theme.encounters if theme and theme.encounters else names
    return [tables[name] for name in names]


def quarries(world: World) -> list[str]:
    """The animals of this habitat and the monsters of the nearest dungeon, the weakest first."""
    bands = [band.creatures for band in meetings_table(world).animals[habitat_at(world, journey_of(world).at)]]
    bands += [row for table in _monster_tables(world, nearby=True) for row in table.rows]
    ids = dict.fromkeys(each.creature for band in bands for each in band)
    return sorted(ids, key=lambda id: world.library.creatures[id].power)


def monsters(world: World, nearby: bool) -> list[str]:
    rows = world.generation.pick(_monster_tables(world, nearby)).rows
    return _scaled(world, lambda: roll_numbers(world.generation.pick(rows), world.generation))


def animals(world: World) -> list[str]:
    bands = meetings_table(world).animals[habitat_at(world, journey_of(world).at)]
    return _scaled(world, lambda: roll_band(bands, world.generation))


def humans(world: World, count: int, touched: bool) -> list[str]:
    table = meetings_table(world)
    ids = [table.only_touched if touched and not world.library.creatures[id].power else id for id in table.humans]
    return _scaled(world, lambda: [world.generation.pick(ids) for _ in range(count)])


def scene_of(world: World, meeting: Meeting) -> Scene:
    return meetings_table(world).scenes[meeting.table][meeting.scene]


def roll_scene(world: World, table: SceneTable) -> str:
    return id_for(world.generation.die(100), meetings_table(world).scenes[table])


def roll_company(world: World) -> Company:
    rolled = world.generation.die(100)
    return next(kind for kind, up_to in meetings_table(world).kinds.items() if rolled <= up_to)


def roll_meeting(world: World, kind: Company) -> Meeting:
    dice = world.generation
    if kind == "merchant":
        return _caravan(world)
    if kind == "animals":
        meeting = Meeting("animals", roll_scene(world, "animals"), animals(world))
    elif kind == "travelers":
        meeting = Meeting("travelers", roll_scene(world, "travelers"), humans(world, dice.die(10), touched=False))
    elif kind == "touched":
        scene = roll_scene(world, "touched")
        scene = "tribute" if scene == "tyrant" and region_of(world).sworn else scene
        meeting = Meeting("touched", scene, humans(world, dice.die(6), touched=True), toll=10 * dice.total(10, 10))
    else:
        meeting = Meeting("monsters", roll_scene(world, "monsters"), monsters(world, nearby=kind == "nearby"))
    meeting.days_hungry = dice_total(scene_of(world, meeting).days_hungry, dice)
    match scene_of(world, meeting).enemies:
        case "touched":
            meeting.enemies = humans(world, dice.total(2, 6), touched=True)
        case "animals":
            meeting.enemies = animals(world)
        case "monsters":
            meeting.enemies = monsters(world, nearby=True)
    return meeting


def _caravan(world: World) -> Meeting:
    table, dice, trades, wanted = meetings_table(world), world.generation, dict[str, int](), 1
    while len(trades) < wanted:
        rolled = dice.die(100)
        if caravan := next((each for each in table.caravans if rolled <= each.levels[-1]), None):
            trades.setdefault(caravan.institution, 1 + sum(rolled > top for top in caravan.levels))
        else:
            wanted = 2
    trader = next(each.trader for each in table.caravans if each.institution in trades)
    guards = [dice.pick(table.guards) for _ in range(min(dice.total(len(humans_of(world)), 6), MOST_IN_A_FIGHT))]
    return Meeting("merchant", roll_scene(world, "merchant"), [trader, *guards], trades=trades, pays=dice.die(10))
