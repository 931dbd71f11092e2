"""Starting a campaign, letting the AI play it, and summing it up."""

from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec import Struct

from components.base import Event
from components.delve import DelveSettings
from components.travel import Region
from content.errors import InputError
from content.library import Library
from game.saves import Loaded, load_save
from game.session import Session
from game.setup.mustering import muster
from game.setup.schema import Entry
from maps.loading import SHIPPED, load_map
from systems.advancement.experience import experience_of
from systems.ai.player import decide
from systems.calendar import today
from systems.company import crows_of
from systems.engine import advance, new_world, resolve, restored_world
from systems.phases import phase_of
from systems.travel.campaign import begin_campaign
from systems.village.founding import ADVISED_SIXTH
from systems.village.succession import MOST_CROWS
from systems.village.tables import home_of, home_village
from systems.village.treasury import wealth
from systems.world import TABLE, World

KIND = "campaign"
MOST_ACTIONS_A_DAY = 10_000
LONE_CROW = (Entry(crow="random"),)


class Stalled(RuntimeError):
    """The AI has stopped making time pass, which is a fault in it."""


class CrowSummary(Struct):
    name: str
    background: str
    txp: int


class Summary(Struct):
    village: str
    day: int
    delves: int
    deaths: int
    prosperity: int
    coins: int
    institutions: dict[str, int]
    crows: list[CrowSummary]


def first_dungeons() -> dict[str, str]:
    """The shipped dungeons' names by id, the smallest first."""
    maps = {path.stem: load_map(path) for path in sorted((SHIPPED / "dungeons").glob("*.yaml"))}
    return {
        id: maps[id].name for id in sorted(maps, key=lambda id: sum(len(each.rooms) for each in maps[id].all_levels))
    }


def found_campaign(
    library: Library,
    seed: int,
    party: Sequence[Entry] = LONE_CROW,
    *,
    played: bool = False,
    name: str = "",
    sixth: str = ADVISED_SIXTH,
    connections: Sequence[str] = (),
    settings: DelveSettings | None = None,
) -> World:
    """The party, in its village on the first day. A name or a connection that is left out is rolled."""
    world = new_world(library, seed)
    everyone = muster(world, party)
    for creature in everyone:
        creature.allegiance.played = played
    crows = [each for each in everyone if each.is_crow]
    if not crows or any(not each.is_crow and not each.allegiance.owner for each in everyone):
        raise InputError("a campaign starts with crows alone; hirelings are hired in the village")
    if len(crows) > MOST_CROWS:
        raise InputError(f"a campaign has at most {MOST_CROWS} crows")
    resolve(world, begin_campaign(world, crows, first_dungeons(), name, sixth, connections, settings), decide)
    return world


def load_campaign(path: Path) -> Loaded:
    loaded = load_save(path)
    if loaded.label.kind != KIND:
        raise InputError(f"this is a saved {loaded.label.kind}, not a campaign", path)
    return loaded


def title_of(world: World) -> str:
    return home_village(world).name


def play_until(world: World, done: Callable[[World], bool], listener: Callable[[Event], None] | None = None) -> None:
    """The AI answers for everybody, and stops between two actions."""
    if listener:
        world.emit = listener
    day, actions = today(world), 0
    while not done(world) and (action := advance(world)):
        resolve(world, action, decide)
        day, actions = today(world), actions + 1 if today(world) == day else 0
        if actions > MOST_ACTIONS_A_DAY:
            raise Stalled(f"day {day} does not end, in the phase {phase_of(world)}")


def play_days(session: Session, days: int) -> Session:
    """From wherever the game stands, a prompt included. Go on with the session that it returns."""
    last_day = today(session.world) + days
    while session.moment.answers:
        session.answer(session.suggestion())
    world = restored_world(session.world.library, session.moment.world)
    play_until(world, lambda _: today(world) >= last_day)
    return Session(world)


def summary_of(world: World) -> Summary:
    village = home_village(world)
    return Summary(
        village.name,
        today(world),
        world.get(TABLE, Region).delves,
        sum(each.fate in ("died", "lost") for each in home_of(world).chronicle),
        village.prosperity,
        wealth(world),
        {id: institution.level for id, institution in village.institutions.items()},
        [CrowSummary(crow.body.name, crow.body.background, experience_of(crow).txp) for crow in crows_of(world)],
    )
