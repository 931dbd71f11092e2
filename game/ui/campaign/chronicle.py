"""What the village remembers: its fallen, and what they learned."""

from components.delve import Journal
from components.travel import Place
from components.village import Fallen
from game.scene.campaign import epitaph
from game.ui import theme
from game.ui.campaign.desk import Desk
from game.ui.campaign.region import MARKS, place_note
from game.ui.kit import Box, Ui
from game.ui.play.journal import creatures_met
from systems.travel.forecast import chart
from systems.village.tables import boons, home_of

HEADSTONE = theme.Finish((74, 72, 76), (36, 35, 40), (98, 96, 100), 22)


def draw_chronicle(ui: Ui, box: Box, desk: Desk) -> None:
    inside, fallen = desk.page(ui, box, "The chronicle", "tombstone"), home_of(desk.world).chronicle[::-1]
    with ui.scroll(inside, "chronicle") as column:
        for cell, each in zip(column.grid(len(fallen), 4, 236, 10), fallen, strict=True):
            if ui.shows(cell):
                _draw_headstone(ui, cell, desk, each)
        ui.paragraph(column, "" if fallen else "No crow has fallen yet.", theme.STORY)


def _draw_headstone(ui: Ui, box: Box, desk: Desk, fallen: Fallen) -> None:
    library = desk.world.library
    card = library.backgrounds[fallen.background]
    ui.plate(box, theme.CHOSEN._replace(radius=22) if fallen.fate == "retired" else HEADSTONE)
    ui.explain(box, fallen.feature)
    inside = box.inset(12, 14)
    ui.icon(inside.top(40), card.icon, theme.INK)
    ui.label(inside.top(24, 0), fallen.name, theme.HEADING, align="centre")
    ui.label(inside.top(18), f"{card.name}, {fallen.txp:,} TXP", theme.SMALL, theme.INK, "centre")
    ui.flourish(inside.top(8))
    ui.paragraph(inside, epitaph(fallen), theme.STORY, align="centre")
    places = [place for _, place in desk.world.all(Place) if place.known and fallen.name in place.bodies]
    resting = ["the wilds, marked on the map" if place.kind == "remains" else place.name for place in places]
    grave = f"Buried here. Boon: {boons(library)[fallen.boon].name}." if fallen.boon else ""
    ui.paragraph(inside, grave or (f"Lies in {resting[0]}." if resting else ""), theme.SMALL, align="centre")


def draw_journal(ui: Ui, box: Box, desk: Desk) -> None:
    world, journal = desk.world, desk.world.single(Journal) or Journal()
    left, right = desk.page(ui, box, "The journal", "book").columns(2, 20)
    with ui.scroll(left, "known") as column:
        ui.heading(column, "Places")
        known = chart(world)
        for _, place in known.places:
            ui.row(column.top(26, 1), place.name, icon=MARKS[place.kind][0], note=place_note(place, known.party))
        column.top(4)
        ui.heading(column, "Creatures met")
        for kind in desk.once(creatures_met, world):
            ui.row(column.top(26, 1), kind.label, icon=kind.icon, note=kind.note, tip=kind.tip)
        ui.paragraph(column, "" if journal.kinds else "None yet.", theme.STORY)
    with ui.scroll(right, "notes") as column:
        ui.heading(column, "Notes")
        for note in reversed(journal.notes or ["Nothing is written yet."]):
            ui.paragraph(column, note, theme.STORY)
