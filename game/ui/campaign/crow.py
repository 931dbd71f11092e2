"""A crow's sheet: who it is, what it has earned, and the trait trees."""

from functools import partial

from components.advancement import BuyTrait, RaiseCharacteristic, TakeBonus
from components.lasting import LastingEffect
from components.travel import Cruelty
from components.village import Resident
from components.village_commands import Retire
from content.schema.cards import TraitCard
from game.scene.effects import meaning_of
from game.scene.sheets import creature_icon, sheet_of
from game.ui import theme
from game.ui.campaign.desk import Desk
from game.ui.kit import Box, Line, Menu, Ui
from game.wording import plain, refusal_text
from systems.advancement.experience import advancement_table, bonuses_due, experience_of, raises_due, spendable_xp
from systems.advancement.growth import open_traits, trait_cost, trait_refusal
from systems.commands import refusal
from systems.company import crows_of
from systems.creature import Creature
from systems.village.tables import connections

TABS = ("Traits", "Sheet")
NOT_NOW = "XP is spent in a village, or in a camp on this crow's turn."


def has_growth_due(crow: Creature) -> bool:
    if bonuses_due(crow) > 0 or raises_due(crow) > 0:
        return True
    return spendable_xp(crow) > 0 and any(not trait_refusal(crow, trait) for trait in open_traits(crow))


class CrowPage:
    def __init__(self) -> None:
        self.tab, self.tree = "", ""

    def __call__(self, ui: Ui, box: Box, desk: Desk) -> None:
        crows = crows_of(desk.world)
        if not (crow := next((each for each in crows if each.id == desk.hub.member), crows[0] if crows else None)):
            ui.paragraph(desk.page(ui, box, "No crow", "raven"), "Nobody is left.", theme.STORY)
            return
        inside = desk.page(ui, box, crow.body.name, creature_icon(crow))
        head, record = inside.top(30, 10), experience_of(crow)
        self.tab = self.tab or TABS[bonuses_due(crow) > 0 or raises_due(crow) > 0]
        ui.tabs(head.left(260, 16), TABS, self.tab, partial(setattr, self, "tab"))
        waiting = f", and {record.unsettled:,} more after a rest" * bool(record.unsettled)
        ui.label(head, f"{spendable_xp(crow):,} XP to spend{waiting}", theme.STRONG, theme.GOLD)
        ui.label(head, f"{record.txp:,} TXP", theme.STRONG, align="right", tip="All the XP that it has ever earned.")
        if self.tab == "Sheet":
            _draw_sheet(ui, inside, desk, crow)
        else:
            self._draw_trees(ui, inside, desk, crow)

    def _draw_trees(self, ui: Ui, box: Box, desk: Desk, crow: Creature) -> None:
        traits = desk.world.library.traits
        owned = [traits[id].tree for id in crow.body.traits]
        trees = sorted({card.tree for card in traits.values()})
        tree = self.tree or next(iter(owned), trees[0])
        with ui.scroll(box.left(150, 14), "trees") as column:
            for name in trees:
                choose, note = partial(setattr, self, "tree", name), str(owned.count(name) or "")
                ui.row(column.top(23, 0.5), plain(name).title(), choose, note=note, chosen=name == tree)
        cards = [card for card in traits.values() if card.tree == tree]
        rows, columns = max(card.row for card in cards), max(card.column for card in cards)
        if len({(card.row, card.column) for card in cards}) < len(cards):  # homebrew that gives no places
            with ui.scroll(box, "unplaced traits") as column:
                cells = column.grid(len(cards), 3, 104)
                for card, cell in zip(cards, cells, strict=True):
                    _draw_trait(ui, cell, desk, crow, card)
            return
        grid = [box.top((box.h + 38) / (rows - row) - 38, 38).columns(columns, 22) for row in range(rows)]
        places = {card.id: grid[max(card.row, 1) - 1][max(card.column, 1) - 1] for card in cards}
        links = [(card.id, other) for card in cards for other in card.links if other in places]
        for one, other in sorted(links, key=lambda link: link[0] in crow.body.traits):
            _draw_link(ui, places[one], places[other], one in crow.body.traits)
        for card in cards:
            _draw_trait(ui, places[card.id], desk, crow, card)


def _draw_link(ui: Ui, one: Box, other: Box, lit: bool) -> None:
    upper, lower = sorted((ui.px(one), ui.px(other)), key=lambda rect: (rect.y, rect.x))
    ends = (upper.midright, lower.midleft) if upper.y == lower.y else (upper.midbottom, lower.midtop)
    ui.sketch.line(*ends, theme.GOLD if lit else theme.FAINT, round(2 * ui.scale), smooth=True)


def _draw_trait(ui: Ui, box: Box, desk: Desk, crow: Creature, card: TraitCard) -> None:
    owned, cost, reason = card.id in crow.body.traits, trait_cost(crow, card.id), trait_refusal(crow, card.id)
    at_leisure = crow is desk.actor and not desk.once(refusal, crow, BuyTrait(card.id))
    closed = refusal_text(reason) or ("" if at_leisure else NOT_NOW)
    answers = {f"Learn it for {cost:,} XP": partial(desk.give, BuyTrait(card.id)), "Not yet": None}
    tip = [Line(card.name, theme.HEADING), Line(card.text)]
    spot = ui.spot(
        box, card.name, click=lambda: desk.app.push(Menu(card.name, answers, card.text)), closed=closed, tip=tip
    )
    locked = reason == "trait_unlinked"
    finish = theme.CHOSEN if owned else theme.CLOSED if locked else theme.CARD
    ui.plate(
        box, theme.HOVERED if ui.hot(spot) and not closed else finish if closed else finish._replace(edge=theme.GOOD)
    )
    inside = box.inset(9, 6)
    head, price = inside.top(20, 2), "known" if owned else f"{cost:,} XP"
    ui.label(
        head.right(ui.width(price, theme.CAPTION)),
        price,
        theme.CAPTION,
        theme.INK if owned else None if closed else theme.GOOD,
    )
    ui.label(head, card.name, theme.STRONG, theme.MUTED if locked else theme.WHITE)
    if not ui.allowance.admits(card.text):
        return
    style = theme.BODY if inside.h >= 90 else theme.SMALL
    leading = style.size * 1.25
    lines, room = ui.lines(card.text, inside.w, style), max(int(inside.h // leading), 1)
    for text in [*lines[: room - 1], " ".join(lines[room - 1 :])]:
        ui.label(inside.top(leading, 0), text, style, theme.MUTED if locked else theme.INK)


def _draw_sheet(ui: Ui, box: Box, desk: Desk, crow: Creature) -> None:
    world, (left, right) = desk.world, box.columns(2, 20)
    library, txp = world.library, experience_of(crow).txp
    with ui.scroll(left, "who") as column:
        ui.heading(column, library.backgrounds[crow.body.background].name)
        ui.paragraph(column, crow.body.feature, theme.STORY, terms=False)
        if resident := world.find(crow.id, Resident):
            tie = connections(library)[resident.connection]
            ui.paragraph(column, f"At home is {resident.friend}, {resident.relation} ({tie.name}).")
        if (cruelty := world.find(crow.id, Cruelty)) and cruelty.level:
            ui.fact(column, "Cruelty", str(cruelty.level), theme.MAGIC)
        for name, text in desk.once(_lasting_effects, crow):
            ui.paragraph(column, f"{name}. {text}", colour=theme.MAGIC)
        column.top(4)
        ui.heading(column, "Expertises")
        for name, uses, most in desk.once(sheet_of, crow).expertises:
            ui.fact(column, plain(name).title(), f"{uses} of {most}")
    with ui.scroll(right, "growth") as column:
        ui.heading(column, "Advancement")
        if goal := next((each.txp for each in advancement_table(library).bonuses if each.txp > txp), None):
            ui.bar(column.top(20, 8), txp, goal, theme.GOLD, f"The next bonus comes at {goal:,} TXP")
        if crow is desk.actor:
            draw_bonuses(ui, column, desk)
            desk.rows(ui, column, desk.of(Retire))
        ui.heading(column, "Traits")
        for trait in (library.traits[id] for id in crow.body.traits):
            ui.paragraph(column, trait.name, theme.STRONG, theme.MAGIC, gap=1)
            ui.paragraph(column, trait.text)


def draw_bonuses(ui: Ui, box: Box, desk: Desk) -> None:
    for kind, due in ((TakeBonus, bonuses_due(desk.actor)), (RaiseCharacteristic, raises_due(desk.actor))):
        if deeds := desk.of(kind):
            ui.label(box.top(18, 2), "Choose one" + f", {due} times" * (due > 1), theme.CAPTION)
            desk.rows(ui, box, deeds)


def _lasting_effects(crow: Creature) -> list[tuple[str, str]]:
    borne = (each for _, each in crow.world.all(LastingEffect) if each.bearer == crow.id)
    return [(each.spec.lasting, meaning_of(crow.world.library, each)) for each in borne]
