"""The table's menu, and opening any file, map or other table."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from components.ref import RefChangeMap
from game.browsing import shipped_scenarios
from game.checking import kind_among
from game.cli.options import chosen_seed
from game.ref.cards import add_pack, own_cards
from game.ref.opening import KIND, empty_sitting, new_sitting, resumed_sitting
from game.saves import list_saves
from game.scenario import load_scenario
from game.setup.crowfile import load_crow
from game.setup.schema import CrowFile, Entry
from game.ui.kit import AskText, Menu, Option, PickFile
from game.ui.ref.forms import Field, Form, titled
from game.ui.ref.importing import ImportPreview
from game.ui.ref.saving import save_cards, save_map, save_scenario
from game.ui.ref.snapshot import save_picture
from game.ui.settings import Settings
from game.wording import refusal_text, sentence
from game.wording.registry import listed
from maps.importers.formats import NATIVE, import_map
from maps.loading import load_map, shipped_maps
from maps.mapfile import MAX_SIDE, MapFile
from maps.terrain import FLOOR, WALL
from systems.delve.party import party_of
from systems.delve.vetting import crowded_out
from systems.ref.table import table_of

if TYPE_CHECKING:
    from game.ui.ref.screen import TableScreen

MOST_NAMED = 4


class FileMenu(Menu):
    """A menu that offers to open a file, and so takes one that is dropped on it."""

    def dropped(self, file: Path) -> None:
        self.close()
        self.app.top.dropped(file)


def open_menu(screen: TableScreen) -> None:
    app, no_cards = screen.app, "You have written none. See Cast, New creature." * (not own_cards(screen.table.world))
    options = [
        Option("Open a file", partial(pick_file, screen), "load", "or drop it on the window"),
        Option("Another map", partial(offer_maps, screen), "compass", "the party comes along"),
        Option("Another table", partial(_offer_tables, screen), "castle-flag", "this one is kept"),
        Option("Save as a scenario", partial(save_scenario, screen, ask=True), "save", "for sim and fight"),
        Option("Save the map", partial(save_map, screen), "save", "for delve"),
        Option("Save your stat blocks", partial(save_cards, screen), "save", "for power and --content", no_cards),
        Option("Save a picture", partial(save_picture, screen), "mirror"),
        Option(
            "Rename this table",
            partial(app.push, AskText("Its name", screen.rename, screen.sitting.title, 80)),
            "quill-ink",
        ),
        Option("Settings and standing orders", lambda: app.push(Settings()), "cog"),
        Option("Keys", app.list_keys, "key"),
        Option("Leave", screen.leave, "hole-ladder", "the table keeps itself"),
    ]
    app.push(FileMenu("The table", options, screen.sitting.title))


def pick_file(screen: TableScreen) -> None:
    screen.app.push(PickFile("Open a map, picture, scenario, crow or pack", partial(open_file, screen)))


def open_file(screen: TableScreen, path: Path) -> None:
    library = screen.table.world.library
    kind = kind_among(path, library, ("map", "scenario", "crow", "pack", "save"))
    if kind == "save":
        _resume(screen, path)
    elif kind == "scenario":
        screen.sit_at(new_sitting(load_scenario(path, library), chosen_seed(None)))
    elif kind == "crow":
        _bring_in(screen, load_crow(path, library))
    elif kind == "pack":
        _add_pack(screen, path)
    elif screen.table.world.fight:  # said now, before any work goes into correcting an import
        screen.complain(refusal_text("in_a_fight"))
    else:
        _open_map(screen, path)


def _add_pack(screen: TableScreen, path: Path) -> None:
    added = add_pack(screen.table.world, path)
    names = listed(added) if len(added) <= MOST_NAMED else f"{len(added)} more cards"
    screen.app.notify(f"This table now has {names}." if added else "This table has those cards already.")
    screen.choose_tab("Cast")


def _open_map(screen: TableScreen, path: Path) -> None:
    """One of ours has nothing to guess or correct, whatever it is called."""
    screen.reread_art()
    imported = import_map(path)
    if imported.format == NATIVE:
        change_map(screen, imported.map)
    else:
        screen.app.push(ImportPreview(path, imported, partial(change_map, screen)))


def _bring_in(screen: TableScreen, crow: CrowFile) -> None:
    """Beside the party, or else at the map's start, or else in the middle of the view."""
    world, camera, level = screen.table.world, screen.stage.board.camera, screen.scene.level
    if party := party_of(world):
        near, level = party[0].square, party[0].position.level
    elif not level and (starts := table_of(world).map.starts.party or world.levels[0].exits):
        near = starts[0]
    else:
        near = camera.square(camera.view.center)
    before = set(world.creatures)
    if objection := screen.table.bring_in([Entry(crow=crow)], near, level):
        screen.complain(objection)
    else:
        newcomer = next(each for each in world.creatures if each not in before)
        screen.select(newcomer.id)
        screen.app.notify(f"{newcomer.body.name} joins the party.")


def _resume(screen: TableScreen, path: Path) -> None:
    screen.keep()  # first, since it may be this table's own file
    screen.sit_at(resumed_sitting(path))


def change_map(screen: TableScreen, map_: MapFile) -> None:
    screen.table.view.level = None
    if screen.rule(RefChangeMap(map_), level=0):
        screen.table.leave_the_map()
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
    screen.app.push(FileMenu("Another map", options, "The party comes along as it is. Undo brings the old map back."))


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
    screen.app.push(FileMenu("Another table", options))
