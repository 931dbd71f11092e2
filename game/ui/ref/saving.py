"""Saving the table as the ordinary scenario, map or pack."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from content.errors import InputError
from content.writing import write_yaml
from game.ref.cards import id_for, pack_of_own_cards
from game.ref.export import map_of, scenario_of
from game.ref.groups import left_out_of_a_map
from game.scenario import checked, write_scenario
from game.ui.kit import PickFile
from game.wording.registry import listed
from maps.checking import USUAL_CROWS, overpeopled
from maps.loading import write_map
from systems.delve.vetting import first_fault

if TYPE_CHECKING:
    from game.ui.ref.screen import TableScreen


def ask_where(
    screen: TableScreen, title: str, last: str, name: str, write: Callable[[Path], object], remark: str = ""
) -> None:
    def accept(path: Path) -> None:
        write(path)
        screen.app.notify(f"Saved {path}{remark}")

    stem, suffix = name.rsplit(".", 1)
    suggested = Path(last).name or f"{id_for(stem)}.{suffix}"
    screen.app.push(PickFile(title, accept, [f".{suffix}"], Path(last).parent if last else None, suggested))


def save_scenario(screen: TableScreen, ask: bool = False) -> None:
    habits, title = screen.table.habits, screen.sitting.title

    def write(path: Path) -> None:
        write_scenario(path, checked(scenario_of(screen.table.world, title)))
        habits.scenario_file = str(path)

    if ask or not habits.scenario_file:
        ask_where(screen, "Save as a scenario", habits.scenario_file, f"{title}.yaml", write)
    else:
        write(Path(habits.scenario_file))
        screen.app.notify(f"Saved {habits.scenario_file}")


def save_map(screen: TableScreen) -> None:
    habits, map_ = screen.table.habits, map_of(screen.table.world)

    def write(path: Path) -> None:
        if fault := first_fault(screen.table.world.library, map_):
            raise InputError(f"The map would not load: {fault[0]}. Undo erasing what it names.")
        if problem := overpeopled(map_, USUAL_CROWS):
            raise InputError(f"The map would not load: {problem}.")
        write_map(path, map_)
        habits.map_file = str(path)

    missing = left_out_of_a_map(screen.table.world)
    remark = f", without {listed(missing)}: a map holds no stat blocks, but a scenario does." if missing else ""
    ask_where(screen, "Save the map", habits.map_file, f"{map_.name or screen.sitting.title}_map.yaml", write, remark)


def save_cards(screen: TableScreen) -> None:
    write = partial(write_yaml, value=pack_of_own_cards(screen.table.world))
    ask_where(screen, "Save your stat blocks", "", f"{screen.sitting.title}_creatures.yaml", write)
