"""Laying a table: from a scenario, a map in any format, or a save."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import msgspec
from msgspec.structs import replace

from content.errors import InputError, normal_id
from content.library import Homebrew
from content.loading import load_library
from game.browsing import shipped_scenarios
from game.checking import check_file, is_save
from game.cli.options import chosen_seed
from game.ref.table import Habits
from game.saves import SaveFile, list_saves, load_save, new_save
from game.scene.recollection import Recollection, recollection_in
from game.session import Session
from game.setup.schema import Scenario
from game.setup.staging import stage
from game.wording import sentence
from maps.layout import exits_of
from maps.loading import load_map, shipped_maps
from maps.mapfile import MapFile
from systems.delve.vetting import crowded_out
from systems.ref.keying import furnish
from systems.ref.table import lay_table

KIND = "table"
UNTITLED = "A new table"


@dataclass
class Sitting:
    """A table, and the file that it saves itself to."""

    session: Session
    title: str
    file: SaveFile
    habits: Habits = field(default_factory=Habits)
    notice: str = ""
    seen: Recollection = field(default_factory=Recollection)

    def save(self) -> None:
        self.file.write(self.session, KIND, self.title, {"habits": self.habits, "seen": self.seen})


def _for_staging(map_: MapFile) -> MapFile:
    """The table keys the map itself, so staging gets no traps or loot. A party with no start is at the way in."""
    lower = tuple(replace(each, features=(), loot=()) for each in map_.levels)
    starts = replace(map_.starts, party=map_.starts.party or tuple(exits_of(map_)[:1]))
    return replace(map_, features=(), loot=(), levels=lower, starts=starts)


def new_sitting(scenario: Scenario, seed: int) -> Sitting:
    world = stage(replace(scenario, map=_for_staging(scenario.map)), seed)
    lay_table(world, scenario.map)
    furnish(world)
    title = scenario.name or scenario.map.name or UNTITLED
    return Sitting(Session(world), title, new_save(title), notice=sentence(crowded_out(world)))


def empty_sitting(homebrew: Homebrew = ()) -> Sitting:
    return new_sitting(Scenario(name=UNTITLED, map=load_map("arena"), homebrew=homebrew), chosen_seed(None))


def last_sitting() -> Sitting:
    """The table as it was left, or else an empty one."""
    saved = [path for path, label in list_saves(KIND) if label.kind]
    return resumed_sitting(saved[0]) if saved else empty_sitting()


def kind_of(name: str, packs: Sequence[Path]) -> str:
    """What a name on the command line is: a save, a map or a scenario."""
    if Path(name).is_file():
        return "save" if is_save(Path(name)) else check_file(Path(name), load_library(packs))[0]
    return "map" if normal_id(name) in shipped_maps().keys() - shipped_scenarios().keys() else "scenario"


def resumed_sitting(path: Path) -> Sitting:
    loaded = load_save(path)
    if loaded.label.kind != KIND:
        raise InputError(f"this is the save of a {loaded.label.kind}, not of a Ref's table", path)
    habits = msgspec.convert(loaded.extras.get("habits", {}), Habits)
    return Sitting(
        loaded.session, loaded.label.title, loaded.file, habits, loaded.notice, recollection_in(loaded.extras)
    )
