"""The scene that a scenario or a map file opens on."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from content.errors import InputError, normal_id
from content.loading import load_library
from content.reading import read_document
from game.browsing import shipped_scenarios
from game.scenario import load_scenario
from game.scene.data import Scene, Viewer, evenly_lit
from game.scene.projection import Projector
from game.setup.schema import Scenario
from game.setup.staging import stage
from maps.loading import find_map, load_map

SCENARIO_KEYS = {"map", "party", "foes"}


def _is_scenario(name: str) -> bool:
    if normal_id(name) in shipped_scenarios() and not Path(name).is_file():
        return True
    path = find_map(name)
    data = read_document(path).data if path.suffix.lower() in (".yaml", ".yml") else None
    return isinstance(data, dict) and bool(SCENARIO_KEYS & {normal_id(str(key)) for key in data})


def staged_scene(name: str, viewer: Viewer, level: int | None, packs: Sequence[Path]) -> Scene:
    """With no party to see it, a map is evenly lit, and the players' view is all of it but its secrets."""
    library = load_library(packs)
    scenario = (
        load_scenario(name, library) if _is_scenario(name) else Scenario(map=load_map(name), homebrew=library.homebrew)
    )
    if level is not None and level >= len(scenario.map.all_levels):
        raise InputError(f"there is no level {level}; the last is {len(scenario.map.levels)}", name)
    projector = Projector(stage(scenario, 0), viewer)
    projector.level, projector.unveiled = level, not scenario.party
    scene = projector.scene()
    return scene if scenario.party else replace(scene, light=evenly_lit(scene.terrain), ambient="bright")
