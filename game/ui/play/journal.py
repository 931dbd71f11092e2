"""The journal: the creatures met and what is known of each, beside the party's notes."""

from functools import partial

from components.delve import Journal
from game.ui import theme
from game.ui.kit import Action, Box, Key, Line, Option, Screen, Ui, key
from game.wording import plain
from game.wording.rolls import damage_text
from systems.delve.journal import ATTACKS, FEATURES, FIGURES
from systems.world import World

JOURNAL = key("journal", "Journal", "j")
HOW_TO_LEARN = "More is learned by fighting it, from books, or with Recall lore under More."


def creatures_met(world: World) -> list[Option]:
    """Each with its entries as its tip."""
    journal = world.single(Journal) or Journal()
    return [
        Option(card.name, None, card.icon, f"{known} of {FEATURES} facts known", tip=_entries(world, id, known))
        for id, known in journal.kinds.items()
        for card in [world.library.creatures[id]]
    ]


def _entries(world: World, id: str, known: int) -> list[Line]:
    card = world.library.creatures[id]
    pages = {
        FIGURES: [f"{plain(card.type).capitalize()}. Stamina {card.stamina}, AD {card.ad}, speed {card.speed}."],
        ATTACKS: [f"{attack.name}: {damage_text(attack)}." for attack in card.attacks],
        FEATURES: [f"{feature.name}: {feature.text}" for feature in card.features],
    }
    lines = [Line(text) for entry, texts in pages.items() if entry <= known for text in texts]
    return [Line(card.name, theme.HEADING), *lines, *[Line(HOW_TO_LEARN, theme.SMALL)] * (known < FEATURES)]


class JournalScreen(Screen):
    modal = True

    def __init__(self, world: World) -> None:
        self.world, self.journal = world, world.single(Journal) or Journal()
        self.kind = next(reversed(self.journal.kinds), "")

    def keys(self) -> dict[Key, Action]:
        return {JOURNAL: self.close}

    def draw(self, ui: Ui) -> None:
        box = ui.dialog("Journal", 980, 560)
        ui.button(box.bottom(32, 10).centred(140, 32), "Close", self.close, primary=True)
        self._draw_notes(ui, box.right(300, 20))
        ui.heading(box, "Creatures met")
        with ui.scroll(box.left(280, 16), "creatures") as column:
            for kind, row in zip(self.journal.kinds, creatures_met(self.world), strict=True):
                choose = partial(setattr, self, "kind", kind)
                ui.row(column.top(30, 2), row.label, choose, icon=row.icon, note=row.note, chosen=kind == self.kind)
            ui.paragraph(column, "" if self.kind else "None yet.", theme.STORY)
        with ui.scroll(box, f"entries of {self.kind}") as column:
            for line in _entries(self.world, self.kind, self.journal.kinds[self.kind]) if self.kind else ():
                ui.paragraph(column, line.text, line.style)

    def _draw_notes(self, ui: Ui, box: Box) -> None:
        ui.heading(box, "Notes")
        with ui.scroll(box, "notes") as column:
            for note in reversed(self.journal.notes or ["Nothing is written yet."]):
                ui.paragraph(column, note, theme.STORY, gap=10)
