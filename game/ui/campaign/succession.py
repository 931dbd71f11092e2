"""A place in the party is empty: how that came about, and who fills it."""

from collections.abc import Callable
from functools import partial
from itertools import permutations

from msgspec.structs import replace

from components.village import Recruiting
from components.village_commands import LeaveVacant, Recruit
from content.library import Library
from content.schema.basics import STATS
from content.schema.cards import BackgroundCard
from game.scene.campaign import epitaph
from game.ui import theme
from game.ui.campaign.desk import Desk
from game.ui.campaign.village import draw_scenery
from game.ui.kit import App, Box, Menu, Option, Ui
from game.wording.registry import listed
from systems.calendar import today
from systems.creation.crows import ARRAYS, are_legal, default_characteristics
from systems.village.succession import LONGEST_FEATURE, LONGEST_NAME, MOST_HEIRLOOMS, USUAL_CONNECTION
from systems.village.tables import connections, home_of
from systems.world import TABLE

REMAINS = "The stash, the maps and the journal remain."
MOURNED = 3  # of the latest in the chronicle have a line each
DAYS_OF_MOURNING = 10


def draw_connection(ui: Ui, box: Box, app: App, library: Library, chosen: str, choose: Callable[[str], object]) -> None:
    ties = connections(library)
    options = [Option(tie.name, partial(choose, id), tie.icon, tip=tie.text) for id, tie in ties.items()]
    ui.button(box.top(30), f"Connection: {ties[chosen].name}", lambda: app.push(Menu("Who is at home?", options)))
    ui.paragraph(box, ties[chosen].text, theme.SMALL, gap=10)


class Succession:
    def __init__(self) -> None:
        self.recruit = Recruit("", connection=USUAL_CONNECTION)

    def _change(self, field: str, value: object) -> None:
        self.recruit = replace(self.recruit, **{field: value})

    def _become(self, background: str) -> None:
        self.recruit = replace(self.recruit, background=background, characteristics=())

    def _take(self, desk: Desk) -> None:
        desk.give(self.recruit)
        desk.hub.succession = Succession()

    def draw(self, ui: Ui, box: Box, desk: Desk) -> None:
        world, terms = desk.world, desk.world.get(TABLE, Recruiting)
        if self.recruit.background not in terms.backgrounds:
            self._become(terms.backgrounds[0])
        draw_scenery(ui, box, desk.hub.easel, world)
        panel = box.centred(min(box.w - 40, 860), min(box.h - 30, 640))
        ui.dim(box, 130)
        inside = ui.panel(panel, pad=20)
        _draw_the_gone(ui, inside, desk)
        foot = inside.bottom(40)
        ui.button(foot.right(280), "Take up the torch", partial(self._take, desk), icon="torch", primary=True)
        for deed in desk.of(LeaveVacant):
            desk.button(ui, foot.left(180).inset(0, 4), deed)
        left, right = inside.columns(2, 20)
        with ui.scroll(left, "candidates") as column:
            ui.heading(column, "Who steps forward?")
            cards = [world.library.backgrounds[id] for id in terms.backgrounds]
            for cell, card in zip(column.grid(len(cards), 4, 76), cards, strict=True):
                chosen, click = card.id == self.recruit.background, partial(self._become, card.id)
                ui.card(cell, card.name, card.icon, colour=theme.GOLD, chosen=chosen, click=click)
            _draw_background(ui, column, world.library, world.library.backgrounds[self.recruit.background])
            if terms.txp:
                ui.paragraph(column, f"Starts with {terms.txp:,} XP, and {terms.allowance:,} gc for equipment.")
        with ui.scroll(right, "particulars") as column:
            self._draw_particulars(ui, column, desk)

    def _draw_particulars(self, ui: Ui, box: Box, desk: Desk) -> None:
        recruit, library = self.recruit, desk.world.library
        ui.heading(box, "Particulars")
        ui.entry(box.top(30), "Name (rolled if blank)", recruit.name, partial(self._change, "name"), limit=LONGEST_NAME)
        describe = partial(self._change, "feature")
        ui.entry(box.top(30), "Feature (rolled if blank)", recruit.feature, describe, limit=LONGEST_FEATURE)
        card = library.backgrounds[recruit.background]
        scores = dict(recruit.characteristics) or default_characteristics(card)
        ui.button(box.top(30), _spread([scores[stat] for stat in STATS]), partial(self._offer_scores, desk, card))
        draw_connection(ui, box, desk.app, library, recruit.connection, partial(self._change, "connection"))
        heirlooms = list(dict.fromkeys(home_of(desk.world).heirlooms))
        taken = heirlooms[:MOST_HEIRLOOMS] if recruit.traits is None else list(recruit.traits)
        for id in heirlooms:
            after = [each for each in taken if each != id] if id in taken else [*taken, id][-MOST_HEIRLOOMS:]
            trait, click = library.traits[id], partial(self._change, "traits", tuple(after))
            ui.row(box.top(26, 1), trait.name, click, note="passed on", chosen=id in taken, tip=trait.text)

    def _offer_scores(self, desk: Desk, card: BackgroundCard) -> None:
        orders = sorted({order for array in ARRAYS for order in permutations(array)}, reverse=True)
        options = {
            _spread(list(order)): partial(self._change, "characteristics", scores)
            for order in orders
            if are_legal(card, dict(scores := tuple(zip(STATS, order, strict=True))))
        }
        desk.app.push(Menu("Characteristics", options))


def _spread(scores: list[int]) -> str:
    return "   ".join(f"{stat.capitalize()} {score:+}" for stat, score in zip(STATS, scores, strict=True))


def _draw_the_gone(ui: Ui, box: Box, desk: Desk) -> None:
    chronicle, lately = home_of(desk.world).chronicle, today(desk.world) - DAYS_OF_MOURNING
    recent = [each for each in chronicle if each.day >= lately]
    gone, others = recent[-MOURNED:], [each.name for each in recent[:-MOURNED]]
    ui.icon(box.top(44, 4), "tombstone" if gone and gone[-1].fate != "retired" else "raven", theme.INK)
    ui.label(box.top(36, 2), f"{gone[-1].name} is gone" if gone else "A new crow", theme.TITLE, align="centre")
    for each in reversed(gone):
        text = epitaph(each) if each is gone[-1] else f"{each.name}. {epitaph(each)}"
        ui.paragraph(box, text, theme.STORY._replace(size=16), align="centre", gap=2)
    earlier = f"Also gone: {listed(others)}. " if others else ""
    ui.paragraph(box, earlier + REMAINS * bool(gone), theme.SMALL, align="centre")
    ui.flourish(box.top(8, 10))


def _draw_background(ui: Ui, box: Box, library: Library, card: BackgroundCard) -> None:
    trait = library.traits[card.trait]
    kit = [library.item(gear.item).name for gear in card.equipment] + [library.creatures[id].name for id in card.pets]
    ui.paragraph(box, card.text, theme.STORY)
    ui.fact(box, "Stamina", str(card.stamina))
    ui.paragraph(box, f"{trait.name}: {trait.text}", colour=theme.MAGIC)
    ui.paragraph(box, ", ".join(kit), theme.SMALL)
