"""Making a party. A fight and a delve each add a panel that says where it is going."""

import random
from collections.abc import Callable
from functools import partial
from itertools import permutations
from pathlib import Path

from msgspec.structs import replace

from content.library import Library
from content.schema.basics import STATS
from content.schema.cards import BackgroundCard
from game.checking import kind_among
from game.scene.sheets import sheet_of
from game.setup.crowfile import load_crow
from game.setup.entries import entry_id
from game.setup.mustering import muster
from game.setup.schema import Entry
from game.ui import theme
from game.ui.backdrop import draw_page
from game.ui.hud.sheet import draw_slots, draw_vitals
from game.ui.kit import Action, Box, Key, Line, Menu, Option, PickFile, Screen, Ui
from game.ui.kit.dialogs import ACCEPT
from game.ui.play.things import item_tip
from game.wording import plain
from systems.creation.crows import ARRAYS, are_legal
from systems.engine import new_world

MOST_CROWS = 6
MOST_MEMBERS = 10
FIRST_PARTY = ("soldier", "archer", "thief", "acolyte_of_the_healer")
NAMES = (
    *("Aldith", "Bram", "Corvin", "Dagna", "Edric", "Fenna", "Garrick", "Hesper", "Ivo", "Jory", "Kestrel", "Lisbet"),
    *("Marrow", "Nessa", "Odda", "Piers", "Quill", "Rook", "Sabine", "Tam", "Ulric", "Vesna", "Wren", "Ysolde"),
)


class PartyMaker(Screen):
    title = "Gather a party"

    def __init__(self, library: Library) -> None:
        self.library = library
        self.party: list[Entry] = []
        for background in FIRST_PARTY:
            self.party.append(Entry(crow=background, name=self._fresh_name()))
        self.select(0)

    def draw_destination(self, ui: Ui, box: Box) -> None:
        raise NotImplementedError

    def begin(self) -> None:
        raise NotImplementedError

    def keys(self) -> dict[Key, Action]:
        return {ACCEPT: self.begin}

    def _fresh_name(self) -> str:
        return random.choice([name for name in NAMES if all(entry.name != name for entry in self.party)])

    def select(self, index: int) -> None:
        """Makes the member in a world of its own, to show what it starts with."""
        self.index = min(index, len(self.party) - 1)
        self.member = muster(new_world(self.library, 0), [replace(self.party[self.index], count=1)])[0]
        self.sheet = sheet_of(self.member)

    def change(self, **fields: object) -> None:
        self.party[self.index] = replace(self.party[self.index], **fields)
        self.select(self.index)

    def become(self, background: str) -> None:
        self.party[self.index] = Entry(crow=background, name=self.party[self.index].name or self._fresh_name())
        self.select(self.index)

    def add(self, entry: Entry) -> None:
        self.party.append(entry)
        self.select(len(self.party))

    def _add_a_crow(self) -> None:
        self.add(Entry(crow=self._rolled(), name=self._fresh_name()))

    def remove(self, index: int) -> None:
        del self.party[index]
        self.select(self.index)

    def _rolled(self) -> str:
        return random.choice(list(self.library.backgrounds))

    def no_room(self, for_a_crow: bool) -> str:
        if for_a_crow and sum(entry.crow is not None for entry in self.party) >= MOST_CROWS:
            return f"A party has at most {MOST_CROWS} crows."
        return f"A party has at most {MOST_MEMBERS} members." if len(self.party) >= MOST_MEMBERS else ""

    def openers(self) -> dict[str, Callable[[Path], None]]:
        """By the kind of file that each takes."""
        return {"crow": self.open_crow}

    def dropped(self, file: Path) -> None:
        openers = self.openers()
        openers[kind_among(file, self.library, openers)](file)

    def open_crow(self, file: Path) -> None:
        if reason := self.no_room(for_a_crow=True):
            self.app.notify(reason)
        else:
            self.add(Entry(crow=load_crow(file, self.library)))

    def _browse(self) -> None:
        self.app.push(PickFile("Bring in a crow", self.open_crow, (".yaml", ".yml", ".json")))

    def _hire(self) -> None:
        cards = sorted(
            (c for c in self.library.creatures.values() if c.type == "human"), key=lambda c: (c.power, c.name)
        )
        options = [
            Option(
                card.name, partial(self.add, Entry(creature=card.id)), card.icon, f"power {card.power}", tip=card.text
            )
            for card in cards
        ]
        self.app.push(Menu("Take on a hireling", options))

    def draw(self, ui: Ui) -> None:
        page = draw_page(ui, self.title, self.close)
        destination, member, party = page.right(316, 8), page.right(328, 8), page.top(146, 8)
        self.draw_destination(ui, ui.panel(destination))
        self._draw_member(ui, ui.panel(member))
        self._draw_party(ui, ui.panel(party, pad=10))
        self._draw_backgrounds(ui, ui.panel(page, pad=10))

    def _draw_party(self, ui: Ui, box: Box) -> None:
        row, crowded = box.bottom(28, 8).columns(3), self.no_room(for_a_crow=True)
        ui.button(row[0], "Add a crow", self._add_a_crow, icon="raven", closed=crowded)
        ui.button(row[1], "Add a hireling", self._hire, icon="double-team", closed=self.no_room(for_a_crow=False))
        ui.button(row[2], "From a file", self._browse, icon="load", closed=crowded)
        cells = box.columns(max(len(self.party), MOST_CROWS), 4)
        for index, (cell, entry) in enumerate(zip(cells, self.party, strict=False)):
            card = (self.library.backgrounds if entry.crow else self.library.creatures)[entry_id(entry)]
            name, count = entry.name or card.name, f"\N{MULTIPLICATION SIGN}{entry.count}" * (entry.count > 1)
            select = partial(self.select, index)
            ui.card(
                cell,
                name,
                card.icon,
                colour=theme.SIDES["party"],
                corner=count,
                chosen=index == self.index,
                click=select,
                tip=card.name,
            )
            if len(self.party) > 1:
                ui.button(
                    cell.inset(2).top(18).right(18), f"Dismiss {name}", partial(self.remove, index), icon="x-mark"
                )

    def _draw_backgrounds(self, ui: Ui, box: Box) -> None:
        head = box.top(28, 8)
        ui.button(head.right(150), "Roll for it", lambda: self.become(self._rolled()), icon="perspective-dice-six")
        ui.label(head, "Background", theme.HEADING)
        cards, chosen = list(self.library.backgrounds.values()), self.member.body.background
        with ui.scroll(box, "backgrounds") as column:
            for cell, card in zip(column.grid(len(cards), 6, (box.h - 20) / 6, 4), cards, strict=True):
                tip, choose = partial(self._background_tip, card), partial(self.become, card.id)
                ui.card(cell, card.name, card.icon, colour=theme.GOLD, chosen=card.id == chosen, click=choose, tip=tip)

    def _background_tip(self, card: BackgroundCard) -> list[Line]:
        trait = self.library.traits[card.trait]
        kit = [self.library.item(gear.item).name for gear in card.equipment]
        pets = [self.library.creatures[pet].name for pet in card.pets]
        return [
            Line(card.name, theme.HEADING),
            Line(f"Stamina {card.stamina}", theme.CAPTION),
            Line(card.text, theme.STORY),
            Line(f"{trait.name}: {trait.text}", colour=theme.MAGIC),
            Line(", ".join([*kit, *pets]), theme.SMALL),
        ]

    def _draw_member(self, ui: Ui, box: Box) -> None:
        entry, body = self.party[self.index], self.member.body
        ui.entry(box.top(30, 8), "Name", entry.name, lambda name: self.change(name=name), limit=24)
        draw_vitals(ui, box, self.sheet)
        if isinstance(entry.crow, str):
            ui.button(box.top(26), "Change characteristics", self._offer_scores)
        world = self.member.world
        draw_slots(
            ui, box, self.sheet, lambda _, __, thing: {"tip": partial(item_tip, world, thing.id)} if thing else {}
        )
        box.top(2)
        with ui.scroll(box, "member") as column:
            for trait in (self.library.traits[each] for each in body.traits):
                ui.paragraph(column, trait.name, theme.STRONG, theme.MAGIC, gap=1)
                ui.paragraph(column, trait.text, theme.BODY._replace(size=13))
            skills = ", ".join(f"{plain(name).title()} {most}" for name, _, most in self.sheet.expertises)
            ui.paragraph(column, f"Expertises: {skills}" if skills else "", theme.SMALL)

    def _offer_scores(self) -> None:
        card = self.library.backgrounds[self.member.body.background]
        orders = sorted({order for array in ARRAYS for order in permutations(array)}, reverse=True)
        spreads = [scores for order in orders if are_legal(card, scores := dict(zip(STATS, order, strict=True)))]
        options = {
            "   ".join(f"{stat.capitalize()} {score:+}" for stat, score in scores.items()): partial(
                self.change, **scores
            )
            for scores in spreads
        }
        self.app.push(Menu("Characteristics", options))
