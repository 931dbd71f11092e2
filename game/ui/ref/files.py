"""The table's menu: opening anything, and saving as the ordinary scenario, map or picture."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from components.ref import RefChangeMap
from content.errors import InputError
from content.reading import YAML_SUFFIXES
from content.writing import write_yaml
from game.browsing import shipped_scenarios
from game.checking import check_file, is_save
from game.cli.options import chosen_seed
from game.ref.cards import id_for, own_cards, pack_of_own_cards
from game.ref.export import map_of, scenario_of
from game.ref.groups import left_out_of_a_map
from game.ref.opening import KIND, empty_sitting, new_sitting, resumed_sitting
from game.ref.views import PlayersView
from game.saves import list_saves
from game.scenario import checked, load_scenario, write_scenario
from game.scene.projection import Projector
from game.setup.crowfile import load_crow
from game.setup.schema import Entry
from game.ui.kit import AskText, Menu, Option, PickFile
from game.ui.pictures import write_png
from game.ui.ref.forms import Field, Form, titled
from game.ui.ref.importing import ImportPreview
from game.ui.settings import Settings
from game.wording import sentence
from game.wording.registry import listed
from maps.checking import USUAL_CROWS, overpeopled
from maps.loading import load_map, shipped_maps, write_map
from maps.mapfile import MAX_SIDE, MapFile
from maps.terrain import FLOOR, WALL
from systems.delve.party import party_of
from systems.delve.vetting import crowded_out, first_fault

if TYPE_CHECKING:
    from game.ui.ref.screen import TableScreen


def open_menu(screen: TableScreen) -> None:
    app, no_cards = screen.app, "You have written none. See Cast, New creature." * (not own_cards(screen.table.world))
    options = [
        Option("Open a file", partial(pick_file, screen), "load", "or drop it on the window"),
        Option("Another map", partial(offer_maps, screen), "compass", "the party comes along"),
        Option("Another table", partial(_offer_tables, screen), "castle-flag", "this one is kept"),
        Option("Save as a scenario", partial(save_scenario, screen, ask=True), "save", "for sim and fight"),
        Option("Save the map", partial(_save_map, screen), "save", "for delve"),
        Option("Save your stat blocks", partial(_save_cards, screen), "save", "for power and --content", no_cards),
        Option("Save a picture", partial(_save_picture, screen), "mirror"),
        Option(
            "Rename this table",
            partial(app.push, AskText("Its name", screen.rename, screen.sitting.title, 80)),
            "quill-ink",
        ),
        Option("Settings and standing orders", lambda: app.push(Settings()), "cog"),
        Option("Keys", app.list_keys, "key"),
        Option("Leave", screen.leave, "hole-ladder", "the table keeps itself"),
    ]
    app.push(Menu("The table", options, screen.sitting.title))


def pick_file(screen: TableScreen) -> None:
    screen.app.push(PickFile("Open a map, picture, scenario or crow", partial(open_file, screen)))


def open_file(screen: TableScreen, path: Path) -> None:
    library = screen.table.world.library
    kind = "save" if is_save(path) else check_file(path, library)[0]
    if kind == "save":
        _resume(screen, path)
    elif kind == "scenario":
        screen.sit_at(new_sitting(load_scenario(path, library), chosen_seed(None)))
    elif kind == "crow":
        party = party_of(screen.table.world)
        near = party[0].square if party else screen.stage.board.camera.square(screen.stage.board.camera.view.center)
        level = party[0].position.level if party else screen.scene.level
        screen.complain(screen.table.bring_in([Entry(crow=load_crow(path, library))], near, level))
    elif kind != "map":
        raise InputError(f"is a {kind}, which the table does not open", path)
    elif path.suffix.lower() in YAML_SUFFIXES:
        change_map(screen, load_map(path))
    else:
        screen.app.push(ImportPreview(path, partial(change_map, screen)))


def _resume(screen: TableScreen, path: Path) -> None:
    screen.keep()  # first, since it may be this table's own file
    screen.sit_at(resumed_sitting(path))


def change_map(screen: TableScreen, map_: MapFile) -> None:
    screen.table.view.level = None
    if screen.rule(RefChangeMap(map_), level=0):
        screen.table.habits.forget_files()
        screen.fit()
        if problem := crowded_out(screen.table.world):
            screen.app.notify(sentence(problem))


def offer_maps(screen: TableScreen) -> None:
    options = [
        Option("A blank map", partial(_ask_blank_map, screen), "chessboard"),
        Option("From a file", partial(pick_file, screen), "load"),
    ]
    options += [
        Option(each.name, partial(change_map, screen, each), "compass") for each in map(load_map, shipped_maps())
    ]
    screen.app.push(Menu("Another map", options, "The party comes along as it is. Undo brings the old map back."))


def _ask_blank_map(screen: TableScreen) -> None:
    def accept(values: dict[str, Any]) -> None:
        rows = [values["ground"] * values["width"]] * values["height"]
        rows[len(rows) // 2] = (FLOOR * 8 + rows[0])[: values["width"]]  # somewhere for the party to stand
        change_map(screen, MapFile(grid="\n".join(rows), name=values["name"]))

    fields = [
        Field("name", "Name", "A new map"),
        Field("width", "Squares across", 24, 1, MAX_SIDE),
        Field("height", "Squares down", 18, 1, MAX_SIDE),
        Field("ground", "Filled with", FLOOR, options={FLOOR: "Floor", WALL: "Rock, to dig out"}),
    ]
    screen.app.push(Form("A blank map", fields, accept))


def _offer_tables(screen: TableScreen) -> None:
    library = screen.table.world.library

    def lay(id: str) -> None:
        screen.sit_at(new_sitting(load_scenario(id, library), chosen_seed(None)))

    options = [Option("An empty table", lambda: screen.sit_at(empty_sitting(library.homebrew)), "chessboard")]
    options += [
        Option(label.title, partial(_resume, screen, path), "save", label.saved)
        for path, label in list_saves(KIND)
        if path != screen.sitting.file.path
    ]
    options += [
        Option(name, partial(lay, id), "crossed-swords", "example")
        for id, name in titled(list(shipped_scenarios())).items()
    ]
    screen.app.push(Menu("Another table", options))


def _ask_where(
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
        _ask_where(screen, "Save as a scenario", habits.scenario_file, f"{title}.yaml", write)
    else:
        write(Path(habits.scenario_file))
        screen.app.notify(f"Saved {habits.scenario_file}")


def _save_map(screen: TableScreen) -> None:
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
    _ask_where(screen, "Save the map", habits.map_file, f"{map_.name or screen.sitting.title}_map.yaml", write, remark)


def _save_cards(screen: TableScreen) -> None:
    write = partial(write_yaml, value=pack_of_own_cards(screen.table.world))
    _ask_where(screen, "Save your stat blocks", "", f"{screen.sitting.title}_creatures.yaml", write)


def _save_picture(screen: TableScreen) -> None:
    def accept(values: dict[str, Any]) -> None:
        world = screen.table.world
        view = PlayersView(world) if values["view"] == "players" else Projector(world, "ref")
        view.level = screen.scene.level
        write = partial(write_png, scene=view.scene(), square=values["size"])
        _ask_where(screen, "Save a picture", "", f"{screen.sitting.title}.png", write)

    fields = [
        Field("size", "Pixels a square", 70, 4, 280),
        Field("view", "Showing", "ref", options={"ref": "Everything", "players": "The players' view"}),
    ]
    screen.app.push(Form("Save a picture", fields, accept))
