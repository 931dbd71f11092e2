"""A new campaign: the crows, and the village that they found."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from components.delve import DelveSettings
from content.library import Library
from game.campaign import found_campaign, title_of
from game.saves import SaveFile, new_save
from game.session import Session
from game.setup.schema import CrowFile, Entry
from game.ui import theme
from game.ui.campaign.hub import Hub
from game.ui.campaign.succession import draw_connection
from game.ui.kit import Box, Ui
from game.ui.play import delve_rules
from game.ui.play.party import PartyMaker
from systems.village.founding import ADVISED_SIXTH, possible_sixths
from systems.village.succession import LONGEST_FEATURE, LONGEST_NAME, USUAL_CONNECTION
from systems.village.tables import institutions, name_lists

ADVICE = "A lone crow is advised to take the barracks."


@dataclass
class Life:
    feature: str
    connection: str = USUAL_CONNECTION


class Founding(PartyMaker):
    title = "Found a village"

    def __init__(self, library: Library, seed: int, file: SaveFile | None = None) -> None:
        super().__init__(library)
        self.seed, self.file, self.sixth = seed, file, ADVISED_SIXTH
        self.name = random.choice(name_lists(library).villages)
        self.settings = DelveSettings()
        del self.party[1:]
        self.lives = [Life(self._any_feature())]

    def _any_feature(self) -> str:
        return random.choice(name_lists(self.library).features)

    def add(self, entry: Entry) -> None:
        self.lives.append(Life(entry.crow.feature if isinstance(entry.crow, CrowFile) else self._any_feature()))
        super().add(entry)

    def remove(self, index: int) -> None:
        del self.lives[index]
        super().remove(index)

    def no_room(self, for_a_crow: bool) -> str:
        return super().no_room(for_a_crow) if for_a_crow else "Hirelings are hired in the village, at the barracks."

    def draw_destination(self, ui: Ui, box: Box) -> None:
        ui.button(box.bottom(44), "Found the village", self.begin, icon="castle-flag", primary=True)
        rules = box.bottom(delve_rules.HEIGHT)
        delve_rules.draw_delve_rules(ui, rules, self.settings, partial(setattr, self, "settings"))
        life, villages = self.lives[self.index], name_lists(self.library).villages
        ui.heading(box, self.member.body.name)
        _draw_rollable(ui, box, "Feature", life.feature, partial(setattr, life, "feature"), self._any_feature)
        draw_connection(ui, box, self.app, self.library, life.connection, partial(setattr, life, "connection"))
        ui.heading(box, "The village")
        rename = partial(setattr, self, "name")
        _draw_rollable(ui, box, "Village name", self.name, rename, partial(random.choice, villages), LONGEST_NAME)
        ui.paragraph(box, "It has a smith, a store, an inn, a temple and a crypt. Choose the sixth:", theme.SMALL)
        rows = institutions(self.library)
        with ui.scroll(box, "sixth") as column:
            sixths = possible_sixths(self.library)
            for cell, id in zip(column.grid(len(sixths), 2, 26, 1), sixths, strict=True):
                row, choose = rows[id], partial(setattr, self, "sixth", id)
                ui.row(cell, row.name, choose, icon=row.icon, chosen=id == self.sixth, tip=row.text)
            column.top(2)
            ui.paragraph(column, f"{rows[self.sixth].text} {ADVICE}", theme.SMALL)

    def begin(self) -> None:
        party = [_with_feature(entry, life.feature) for entry, life in zip(self.party, self.lives, strict=True)]
        ties = [life.connection for life in self.lives]
        world = found_campaign(
            self.library,
            self.seed,
            party,
            played=True,
            name=self.name,
            sixth=self.sixth,
            connections=ties,
            settings=self.settings,
        )
        self.app.replace(self, Hub(Session(world), self.file or new_save(title_of(world))))


def _with_feature(entry: Entry, feature: str) -> Entry:
    sheet = entry.crow if isinstance(entry.crow, CrowFile) else CrowFile(str(entry.crow))
    return replace(entry, crow=replace(sheet, feature=feature.strip()))


def _draw_rollable(
    ui: Ui,
    box: Box,
    label: str,
    text: str,
    change: Callable[[str], object],
    roll: Callable[[], str],
    limit: int = LONGEST_FEATURE,
) -> None:
    row = box.top(30)
    ui.button(row.right(30), f"Roll a {label.lower()}", lambda: change(roll()), icon="perspective-dice-six")
    ui.entry(row, label, text, change, limit=limit)
