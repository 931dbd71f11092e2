"""Setting up one fight."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from content.loading import load_library, restore_library
from game.browsing import shipped_scenarios
from game.cli.options import chosen_seed
from game.scenario import changed, checked, load_scenario
from game.setup.entries import entry_id
from game.setup.schema import Entry, Scenario
from game.ui import theme
from game.ui.kit import Box, Menu, Option, PickFile, Ui
from game.ui.play.party import PartyMaker
from game.ui.play.starting import fight_screen
from maps.loading import load_map, shipped_maps

MOST_ALIKE = 20


class FightSetup(PartyMaker):
    title = "Pick a fight"

    def __init__(self) -> None:
        super().__init__(load_library())
        self.scenario = Scenario(map=load_map("arena"), foes=(Entry(creature="undead_a", count=3),))

    def _alter(self, **fields: object) -> None:
        self.scenario = replace(self.scenario, name="", text="", **fields)

    def openers(self) -> dict[str, Callable[[Path], None]]:
        return super().openers() | {"map": self._move_to, "scenario": self._load}

    def _load(self, name: str | Path) -> None:
        self.scenario = load_scenario(name)
        self.library = restore_library(self.scenario.homebrew)
        self.party = list(self.scenario.party) or self.party
        self.select(0)

    def _offer_scenarios(self) -> None:
        loaded = {id: load_scenario(id) for id in shipped_scenarios()}
        options = [
            Option(each.name, partial(self._load, id), "scroll-unfurled", tip=each.text) for id, each in loaded.items()
        ]
        browse = Option("From a file", lambda: self.app.push(PickFile("Open a scenario", self._load)), "load")
        self.app.push(Menu("Scenarios", [*options, browse]))

    def _move_to(self, map: str | Path) -> None:
        moved = changed(replace(self.scenario, party=tuple(self.party)), map=str(map))
        self.party = list(moved.party)
        self._alter(map=moved.map, foes=moved.foes)

    def _offer_maps(self) -> None:
        options = [Option(load_map(id).name or id, partial(self._move_to, id), "compass") for id in shipped_maps()]
        browse = Option("From a file", lambda: self.app.push(PickFile("Open a map", self._move_to)), "load")
        self.app.push(Menu("Maps", [*options, browse]))

    def _offer_foes(self) -> None:
        cards = sorted(
            (c for c in self.library.creatures.values() if c.type != "object"), key=lambda c: (c.type, c.power)
        )
        options = [
            Option(
                card.name, partial(self._add_foe, card.id), card.icon, f"{card.type}, power {card.power}", tip=card.text
            )
            for card in cards
        ]
        self.app.push(Menu("Add a foe", options))

    def _add_foe(self, creature: str) -> None:
        self._alter(foes=(*self.scenario.foes, Entry(creature=creature)))

    def _count(self, index: int, count: int) -> None:
        foes = self.scenario.foes
        self._alter(foes=(*foes[:index], *[replace(foes[index], count=count)] * bool(count), *foes[index + 1 :]))

    def draw_destination(self, ui: Ui, box: Box) -> None:
        scenario = self.scenario
        unopposed = "" if scenario.foes else "Add a foe first."
        ui.button(box.bottom(42), "Fight", self.begin, icon="crossed-swords", primary=True, closed=unopposed)
        ui.button(
            box.bottom(30), "Watch the AI play it", partial(self.begin, watch=True), icon="eyeball", closed=unopposed
        )
        ui.heading(box, scenario.name or "The fight")
        if scenario.text:
            ui.paragraph(box, scenario.text, theme.STORY)
        ui.button(box.top(30), "Choose a scenario", self._offer_scenarios, icon="scroll-unfurled")
        ui.button(box.top(30), f"Map: {scenario.map.name or 'its own'}", self._offer_maps, icon="compass")
        lights = {"bright": "Bright", "dim": "Dim", "dark": "Dark"}
        ui.tabs(
            box.top(28, 12), lights, scenario.light or scenario.map.light_on(0), lambda light: self._alter(light=light)
        )
        ui.heading(box, "Foes")
        with ui.scroll(box, "foes") as column:
            for index, entry in enumerate(scenario.foes):
                card = (self.library.backgrounds if entry.crow else self.library.creatures)[entry_id(entry)]
                row = column.top(28)
                ui.icon(row.left(22).centred(22, 22), card.icon or "monster-skull", theme.SIDES["foes"])
                ui.stepper(
                    row, entry.name or card.name, entry.count, partial(self._count, index), 0, MOST_ALIKE, tip=card.text
                )
            ui.button(column.top(28), "Add a foe", self._offer_foes, icon="monster-skull")

    def begin(self, watch: bool = False) -> None:
        if self.scenario.foes:
            name = self.scenario.name or self.scenario.map.name or "A fight"
            scenario = checked(replace(self.scenario, party=tuple(self.party), name=name))
            self.app.push(fight_screen(scenario, chosen_seed(None), watch))
