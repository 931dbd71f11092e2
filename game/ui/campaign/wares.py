"""Price lists."""

from collections.abc import Sequence
from functools import partial

from components.base import Command
from components.village_commands import Buy, Inquire, PlaceOrder, Sell
from content.counting import counted
from content.library import Library
from content.schema.cards import Card
from game.scene.beats import Cue
from game.scene.campaign import compared
from game.scene.sheets import KIND_ICONS, thing_of
from game.ui import theme
from game.ui.campaign.desk import ROW, Desk
from game.ui.kit import Box, Line, Ui
from game.ui.play.things import item_tip
from game.wording import plain, refusal_text
from game.wording.rolls import damage_text
from game.wording.village import materials_text
from systems.commands import refusal
from systems.crafting.designs import recipe_of
from systems.village.commissions import days_for
from systems.village.queries import Listing

MOST_LISTED = 300


def draw_listings(ui: Ui, box: Box, desk: Desk, name: str, listings: Sequence[Listing], level: int = 1) -> None:
    """A click deals in one. Those above `level` stand under the level that they need. Only those in view are vetted."""
    with ui.scroll(box, name) as column:
        for listing in listings[:MOST_LISTED]:
            if listing.level > level and isinstance(listing.command, Buy):
                level = listing.level
                ui.label(column.top(24, 0), f"FROM LEVEL {level}", theme.CAPTION)
            _draw_listing(ui, column.top(ROW, 2), desk, listing)
        if len(listings) > MOST_LISTED:
            ui.paragraph(column, f"There are {len(listings) - MOST_LISTED:,} more. Search for them.", theme.STORY)
        ui.paragraph(column, "" if listings else "There is nothing of the kind.", theme.STORY)


def _draw_listing(ui: Ui, row: Box, desk: Desk, listing: Listing) -> None:
    command = listing.command
    spot = ui.spot(row, listing.name, click=partial(desk.give, command))
    if not spot.shown:
        return
    ui.plate(row, theme.BUTTON if ui.hot(spot) else theme.WELL)
    if not (vetted := desk.soon(ui, _vet, command)):
        return
    closed, verdict = vetted
    spot.closed = closed
    inside, library, icon, kind = row.inset(8, 0), desk.world.library, "gavel", ""
    price = f"{listing.price:,} gc" if listing.price is not None else "ask" if isinstance(command, Inquire) else "bids"
    if listing.price != 0:
        price += " each" * (listing.count > 1 and isinstance(command, Sell))
        room = inside.right(max(70, ui.width(price, theme.STRONG)))
        ui.label(room, price, theme.STRONG, theme.FAINT if closed else theme.GOLD, "right")
    gear = getattr(command, "gear", None)
    if made := command.design if isinstance(command, PlaceOrder) else gear:
        card = library.item(made.item)
        icon, kind = card.icon or KIND_ICONS.get(card.kind, "ammo-bag"), card.kind
        extra = library.enchantments.get(getattr(made, "enchantment", ""))
        spot.tip = partial(_ware_tip, library, listing.name, made.item, extra)
    elif item := getattr(command, "item", None):
        thing = thing_of(desk.world, [item])
        icon, kind, spot.tip = thing.icon, thing.kind, partial(item_tip, desk.world, item)
    if verdict.text:
        room = inside.right(min(ui.width(verdict.text, theme.SMALL), inside.w * 0.55))
        ui.label(room, verdict.text, theme.SMALL, theme.TONES[verdict.tone], "right")
    ui.icon(inside.left(18, 8), icon, theme.FAINT if closed else theme.ITEM_KINDS.get(kind, theme.TONES["story"]))
    name = listing.name + f" \N{MULTIPLICATION SIGN}{listing.count}" * (listing.count > 1)
    ui.label(inside, name, colour=theme.MUTED if closed else None)


def _vet(desk: Desk, command: Command) -> tuple[str, Cue]:
    """Why it is closed, and a remark: what an order needs, how a ware compares, or why a thing will not sell."""
    closed = refusal_text(refusal(desk.actor, command))
    if isinstance(command, PlaceOrder) and (recipe := recipe_of(desk.world.library, command.design)):
        days = "" if closed else f"about {counted(days_for(desk.actor, command), 'day')}"
        return closed, Cue(text=" · ".join(filter(None, (materials_text(recipe), days))), tone="quiet")
    if gear := getattr(command, "gear", None):
        return closed, compared(desk.actor, gear)
    return closed, Cue(text=closed, tone="quiet")


def _ware_tip(library: Library, name: str, id: str, enchantment: Card | None) -> list[Line]:
    card = library.item(id)
    facts = [plain(card.kind).capitalize(), f"{card.slots} slots" * (card.slots > 1)]
    facts += map(damage_text, card.attacks[:1])
    others = [library.qualities[each] for each in card.qualities] + ([enchantment] if enchantment else [])
    return [
        Line(name, theme.HEADING),
        Line(" · ".join(filter(None, facts)), theme.CAPTION),
        Line(card.text),
        *(Line(f"{each.name}: {each.text}", theme.SMALL) for each in others),
    ]
