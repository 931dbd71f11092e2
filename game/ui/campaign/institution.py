"""Inside an institution: its steward, its level, and all that is done there."""

from functools import partial
from itertools import groupby

from msgspec.structs import replace

from components.village_commands import (
    Buy,
    BuyPet,
    Donate,
    EnterBeacon,
    Exchange,
    Gamble,
    Hire,
    Inquire,
    Invest,
    PlaceOrder,
    RecallItem,
    Sell,
)
from content.counting import counted
from game.scene.campaign import kinds_at, venue_of
from game.ui import theme
from game.ui.campaign.desk import ROW, Desk
from game.ui.campaign.portraits import HEIGHT, WIDTH, draw_portrait
from game.ui.campaign.wares import draw_listings
from game.ui.kit import Box, Menu, Option, Ui
from game.ui.kit.dialogs import matches
from game.ui.play.deeds import Deed
from maps.grid import Square
from systems.commands import refusal
from systems.crafting.designs import name_of_work
from systems.village import queries
from systems.village.errands import own_goods
from systems.village.inn import largest_bet
from systems.village.selling import offer_for
from systems.village.standing import beacon_radius, stock_level
from systems.village.tables import boons, here, institutions, is_at_home
from systems.village.temple import value_of
from systems.village.terms import level_for_power
from systems.village.treasury import funds
from systems.world import World

SEARCHED_FROM = 16  # lines in a list
VETTED_SINGLY = (Buy, Sell, PlaceOrder, EnterBeacon)  # since there are hundreds
ORDERING = "You bring the materials and pay the full price. A thing to be enchanted stays here meanwhile."
EMPTY = "An empty plot. Once founded, it opens at level 1 when the next cycle begins."
ASKING = "Click a ware to ask for it. If the house has one, it comes to the top of the list with its price."
IDLE = "There is nothing to do here today. Services are listed when somebody has need of them."


class InstitutionPage:
    def __init__(self, id: str) -> None:
        self.id, self.tab, self.sought = id, "", ""
        self.rush, self.bet, self.number = False, 5, 6

    def __call__(self, ui: Ui, box: Box, desk: Desk) -> None:
        row, standing = institutions(desk.world.library)[self.id], desk.once(_standing, desk.world, self.id)
        inside = desk.page(ui, box, row.name, row.icon)
        self._draw_standing(ui, inside.left(WIDTH, 16), desk, standing)
        if not standing.level:
            ui.paragraph(inside, "It opens when the next cycle begins." if standing.rising else EMPTY, theme.STORY)
            for level, gain in enumerate(row.gains, 1):
                ui.paragraph(inside, f"Level {level}: {gain}", colour=theme.MUTED)
            return
        trades, pedlar = row.lines or row.goods, standing.has_perk and row.perk.markup
        offered = {"Buy": trades or pedlar, "Sell": trades, "Services": row.services, "Order": row.crafts}
        tabs = [name for name, there in offered.items() if there] or ["Services"]
        self.tab = tab = self.tab if self.tab in tabs else self._first_tab(desk, tabs, bool(row.lines))
        if len(tabs) > 1:
            ui.tabs(inside.top(30, 8), tabs, tab, self._turn_to)
        if tab == "Services":
            self._draw_services(ui, inside, desk, desk.once(_services, desk, self.id))
        else:
            self._draw_goods(ui, inside, desk, tab)

    def _first_tab(self, desk: Desk, tabs: list[str], is_a_shop: bool) -> str:
        """Whatever the party most likely came for."""
        if "Sell" in tabs and desk.once(queries.treasure_sales, desk.actor, self.id):
            return "Sell"
        return "Services" if "Services" in tabs and not is_a_shop else tabs[0]

    def _turn_to(self, tab: str) -> None:
        self.tab, self.sought = tab, ""

    def _draw_standing(self, ui: Ui, box: Box, desk: Desk, standing: queries.Standing) -> None:
        world, row = desk.world, institutions(desk.world.library)[self.id]
        draw_portrait(ui, box.top(HEIGHT, 8), standing)
        if is_at_home(world) and standing.price_to_raise is not None:
            deed = desk.deed(Invest(self.id))
            text = f"{'Upgrade' if standing.level else 'Found it'} for {standing.price_to_raise:,} gc"
            invest = partial(desk.choose, deed)
            ui.button(box.bottom(36), text, invest, closed=deed.closed, tip=deed.label.tip, primary=True)
        with ui.scroll(box, "standing") as column:
            ui.paragraph(column, row.text, theme.STORY)
            if standing.level:
                ui.fact(column, "Steward", standing.steward)
                ui.fact(column, "Level", f"{standing.level} of {standing.top_level}{', rising' * standing.rising}")
            if standing.level_today != standing.level:
                ui.fact(column, "This cycle", f"counts as level {standing.level_today}", theme.EMBER)
            column.top(2)
            if standing.level and standing.level < standing.top_level:
                ui.paragraph(column, f"Next level: {standing.next_gain or 'nothing new for sale.'}")
            for order in here(world).commissions:
                if order.artisan == self.id:
                    text = f"{name_of_work(world, order.design)} {order.points}/{order.goal}"
                    ui.bar(column.top(20), order.points, order.goal, theme.GOLD, text)
            when = "" if standing.has_perk else " (at the top level, with Prosperity 10)"
            perk = f"{row.perk.name}{when}: {row.perk.text}"
            ui.paragraph(column, perk, theme.SMALL, theme.MAGIC if standing.has_perk else None)

    def _listings(self, desk: Desk, tab: str) -> list[queries.Listing]:
        if tab == "Order":
            return desk.once(queries.commissions, desk.actor, self.id, self.rush)
        return desk.once(queries.sales if tab == "Sell" else queries.stock, desk.actor, self.id)

    def _draw_goods(self, ui: Ui, box: Box, desk: Desk, tab: str) -> None:
        listings = self._listings(desk, tab)
        if tab == "Order":
            ui.paragraph(box, ORDERING, theme.STORY)
            ui.toggle(
                box.bottom(24),
                "Rush the work: twice as fast, at twice the price",
                self.rush,
                partial(setattr, self, "rush"),
            )
        if any(isinstance(each.command, Inquire) for each in listings[-1:]):
            ui.paragraph(box, ASKING, theme.STORY)
        if tab == "Sell" and (sales := desk.once(queries.treasure_sales, desk.actor, self.id)):
            text = f"Sell all gems and art ({sum(offer_for(desk.world, self.id, each.item) for each in sales):,} gc)"
            ui.button(box.bottom(36), text, partial(desk.hub.give_in_turn, sales), icon="gold-bar", primary=True)
        if len(listings) >= SEARCHED_FROM or self.sought:
            ui.entry(box.top(28), "Search", self.sought, partial(setattr, self, "sought"))
        found = [each for each in listings if matches(self.sought, each.name)] if self.sought else listings
        level = desk.once(stock_level, desk.actor, self.id)
        draw_listings(ui, box, desk, f"{tab} at {self.id} {self.sought}", found, level)

    def _draw_services(self, ui: Ui, box: Box, desk: Desk, services: list[Deed]) -> None:
        if EnterBeacon in kinds_at(desk.world, self.id) and (reach := beacon_radius(desk.world, here(desk.world))):
            ui.paragraph(box, f"Click a hex no more than {reach} away, and the flame will send you.", theme.STORY)
            desk.hub.map.draw(ui, box, desk.world, choose=partial(_offer_passage, desk))
            return
        if any(isinstance(deed.command, Gamble) for deed in services):
            bets = box.top(28, 8)
            stake, guess = bets.left(150, 40), bets.left(200)
            most = max(min(largest_bet(desk.world), funds(desk.world)), 1)
            ui.stepper(stake, "Bet", min(self.bet, most), partial(setattr, self, "bet"), 1, most, max(most // 15, 1))
            ui.stepper(guess, "Lucky number", self.number, partial(setattr, self, "number"), 1, 6)
            services = [
                desk.deed(replace(deed.command, bet=min(self.bet, most), number=self.number))
                if isinstance(deed.command, Gamble)
                else deed
                for deed in services
            ]
        with ui.scroll(box, f"services at {self.id}") as column:
            needed, paid = partial(self._level_needed, desk), _draw_offerings(ui, column, desk, services)
            for level, deeds in groupby(sorted(paid, key=needed), needed):
                if level:
                    ui.label(column.top(24, 0), f"FROM LEVEL {level}", theme.CAPTION)
                desk.rows(ui, column, deeds, reasons=not level)
            ui.paragraph(column, "" if services else IDLE, theme.STORY)
            if "graves" in institutions(desk.world.library)[self.id].services:
                _draw_boons(ui, column, desk.world)

    def _level_needed(self, desk: Desk, deed: Deed) -> int:
        """0 if the institution has it already."""
        if not isinstance(deed.command, Hire | BuyPet):
            return 0
        library = desk.world.library
        level = level_for_power(library, self.id, library.creatures[deed.command.creature].power) or 0
        return level if level > desk.once(stock_level, desk.actor, self.id) else 0


def _draw_offerings(ui: Ui, column: Box, desk: Desk, services: list[Deed]) -> list[Deed]:
    """What costs an item for good is kept in a menu, so that no stray click gives one up. Returns the rest."""
    rest, menus = [], dict[str, dict[str, Option]]()
    for deed in services:
        if isinstance(deed.command, Exchange | Donate | RecallItem) and deed.command.item:
            title = "Exchange an item" if isinstance(deed.command, Exchange) else "Pay for a prayer with an item"
            menus.setdefault(title, {}).setdefault(deed.label.text, desk.option(deed))
        else:
            rest.append(deed)
    for title, options in menus.items():
        menu = Menu(title, list(options.values()), "The item is given up for good.")
        ui.plate(row := column.top(ROW, 2), theme.WELL)
        ui.row(row, f"{title}…", partial(desk.app.push, menu), icon="hand", note=counted(len(options), "choice"))
    return rest


def _offer_passage(desk: Desk, at: Square) -> None:
    if refusal(desk.actor, passage := EnterBeacon(at=at)) == "no_such_option":
        desk.app.notify("The beacon cannot send you there.")
    else:
        desk.app.push(Menu("Step into the flame?", [desk.option(desk.deed(passage)), Option("Not yet", None)]))


def _draw_boons(ui: Ui, box: Box, world: World) -> None:
    ui.heading(box, "What a grave may give")
    for boon in boons(world.library).values():
        ui.paragraph(box, f"{boon.name}. {boon.text}", colour=theme.MUTED)


def _standing(world: World, id: str) -> queries.Standing:
    return queries.standing_of(world, here(world), id)


def _services(desk: Desk, id: str) -> list[Deed]:
    """What is done there, beside what the price lists and the beacon's map hold."""
    deeds = [
        deed
        for deed in desk.of(*(kind for kind in kinds_at(desk.world, id) if kind not in VETTED_SINGLY))
        if venue_of(desk.world, deed.command) == id
        if not (isinstance(deed.command, Inquire) and deed.command.gear)
    ]
    prayers = [deed.command for deed in deeds if isinstance(deed.command, Donate | RecallItem)]
    goods = sorted(own_goods(desk.actor), key=partial(value_of, desk.world), reverse=True) if prayers else []
    for prayer in prayers:
        for in_kind in (replace(prayer, item=item) for item in goods):
            if not (reason := desk.once(refusal, desk.actor, in_kind)):
                deeds.append(desk.deed(in_kind))
            elif reason not in ("not_in_hand", "not_for_sale"):  # nor will anything of less worth do
                break
    return deeds
