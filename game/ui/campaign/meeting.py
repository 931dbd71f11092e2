"""A meeting on the road: who they are, what can be said, what they sell and what they leave."""

from collections import Counter
from functools import partial

from components.items import Corpse
from components.travel import Meeting
from components.travel_commands import BuyOnTheRoad, FadeAway, MoveOn, Outrun, Respond, SellOnTheRoad, TakeSpoil
from game.ui import theme
from game.ui.campaign.desk import Desk
from game.ui.campaign.road import cut_panel
from game.ui.campaign.wares import draw_listings
from game.ui.kit import Box, Ui
from game.ui.play.deeds import Deed
from game.wording import refusal_text
from systems.commands import RULES, refusal
from systems.creature import Creature
from systems.inventory.items import name_of, worth_of
from systems.travel.caravan import caravan_offer, caravan_wares
from systems.travel.meetings import account_of, forfeits, response_of
from systems.travel.strangers import party_power, power_among
from systems.village.queries import Listing, gathered
from systems.village.wares import name_of_gear
from systems.world import TABLE


def draw_meeting(ui: Ui, box: Box, desk: Desk) -> None:
    world, meeting = desk.world, desk.world.get(TABLE, Meeting)
    panel, parley = cut_panel(ui, box), meeting.stage == "parley"
    ui.label(panel.top(34, 2), "A meeting" if parley else "For the taking", theme.TITLE, align="centre")
    ui.flourish(panel.top(8, 12))
    if not parley:
        _draw_sharing(ui, panel, desk, meeting)
    with ui.scroll(panel, "meeting") as column:
        if parley:
            _draw_strangers(ui, column, desk, meeting)
        desk.rows(ui, column, _with_counts(desk.of(TakeSpoil)))
        for deed in desk.of(Respond, Outrun, FadeAway):
            desk.button(ui, column.top(36), deed)
            if deed.label.tip:
                ui.paragraph(column, deed.label.tip, theme.SMALL, align="centre")
    if parley and meeting.trades:
        ui.fill(box, theme.BLACK)
        market = ui.panel(box.inset(8))
        buying, selling = desk.once(_market, desk.actor)
        for area, title, listings in ((market.top(market.h * 0.6), "They sell", buying), (market, "They buy", selling)):
            ui.heading(area, title)
            draw_listings(ui, area, desk, title, listings)
    else:
        desk.hub.map.draw(ui, box, world)


def _with_counts(takings: list[Deed]) -> list[Deed]:
    """Look-alikes share a row."""
    counts = Counter(deed.label.text for deed in takings)
    texts = {text: f"{text} (1 of {count})" if count > 1 else text for text, count in counts.items()}
    return [deed._replace(label=deed.label._replace(text=texts[deed.label.text])) for deed in takings]


def _draw_sharing(ui: Ui, box: Box, desk: Desk, meeting: Meeting) -> None:
    world = desk.world
    for deed in desk.of(MoveOn):
        desk.button(ui, box.bottom(36), deed)
    goods = [item for item in meeting.spoils if not world.find(item, Corpse)]
    unknown = [item for item in goods if not world.items[item].identified]  # unsorted, to say nothing of their worth
    known = sorted((item for item in goods if item not in unknown), key=lambda item: -worth_of(world, item))
    takings = [TakeSpoil(item) for item in unknown + known]
    closed = "" if any(not desk.once(refusal, desk.actor, each) for each in takings) else refusal_text("no_room")
    if len(takings) > 1:
        take, tip = partial(desk.hub.give_in_turn, takings), "Unknown things first, then the dearest. No bodies."
        ui.button(box.bottom(36), "Take all that fits", take, icon="hand", closed=closed, tip=tip, primary=True)
    ui.paragraph(box, "To make room, click a card at the side and leave it behind.", theme.SMALL)


def _draw_strangers(ui: Ui, box: Box, desk: Desk, meeting: Meeting) -> None:
    kinds = Counter(meeting.strangers)
    for cell, (id, count) in zip(box.grid(len(kinds), min(len(kinds), 4) or 1, 92), kinds.items(), strict=True):
        card = desk.world.library.creatures[id]
        note = f"\N{MULTIPLICATION SIGN}{count}" * (count > 1)
        ui.card(cell.centred(min(cell.w, 130), cell.h), card.name, card.icon, colour=theme.SIDES["neutral"], note=note)
    box.top(2)
    ui.paragraph(box, account_of(desk.world, meeting), theme.STORY._replace(size=16), gap=10, terms=False)
    theirs, ours = power_among(desk.world, meeting.strangers), party_power(desk.world)
    ui.fact(box, "Their power, and yours", f"{theirs} against {ours}", theme.BAD if theirs > ours else None)
    box.top(2)
    if meeting.read == 2:
        ui.paragraph(box, "Something about them seems off.", colour=theme.EMBER, gap=10)
    answers = [response_of(desk.world, d.command) for d in desk.of(Respond) if isinstance(d.command, Respond)]
    if any(forfeits(answer, "toll") for answer in answers):
        ui.fact(box, "They ask", f"{meeting.toll:,} gc")
        box.top(2)


def _market(speaker: Creature) -> tuple[list[Listing], list[Listing]]:
    world = speaker.world
    buying = [
        Listing(name_of_gear(world.library, gear), price, BuyOnTheRoad(gear))
        for gear, price in caravan_wares(world).items()
    ]
    selling = [
        Listing(name_of(world, sale.item), caravan_offer(world, sale.item), sale)
        for sale in RULES[SellOnTheRoad].offers(speaker)
    ]
    return buying, gathered(sorted(selling, key=lambda each: -(each.price or 0)))
