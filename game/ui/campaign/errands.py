"""The page of the commands that have no other place."""

from components import village_commands as c
from components.advancement import BuyTrait, RaiseCharacteristic, TakeBonus
from components.base import Command
from components.travel_commands import (
    AskAround,
    BuyOnTheRoad,
    FadeAway,
    LeaveBehind,
    MoveOn,
    Outrun,
    Respond,
    SellOnTheRoad,
    TakeSpoil,
)
from components.village import Visit
from game.scene.campaign import SERVICES, venue_of
from game.ui import theme
from game.ui.campaign.desk import Desk
from game.ui.kit import Box, Ui
from game.ui.play.deeds import Deed
from systems.aiming import legal_targets
from systems.commands import RULES
from systems.rest.activity import ActivityRule
from systems.village.hirelings import daily_wages
from systems.village.tables import here, provider

FOLLOWERS = (c.Dismiss, c.PayDebt, c.Stable, c.GivePet, c.SeekRecruit)
CONNECTIONS = (c.Patronize, c.Borrow, c.TradeParts, c.Consult, c.Research, c.VisitBenefactor)
IN_A_MEETING = (BuyOnTheRoad, FadeAway, MoveOn, Outrun, Respond, SellOnTheRoad, TakeSpoil)
ELSEWHERE = (
    *IN_A_MEETING,
    AskAround,
    LeaveBehind,
    c.Attend,
    c.Store,
    c.Fetch,
    c.DrawCoins,
    c.Invest,
    c.Sleep,
    c.Leave,
    c.Restock,
    c.Recruit,
    BuyTrait,
    TakeBonus,
    RaiseCharacteristic,
)


def activities() -> tuple[type[Command], ...]:
    return tuple(kind for kind, rule in RULES.items() if isinstance(rule, ActivityRule))


def _strays(desk: Desk) -> list[Deed]:
    """What belongs to no standing building, page or bar."""
    built = here(desk.world).institutions if desk.world.single(Visit) else {}
    elsewhere: tuple[type[Command], ...] = (*ELSEWHERE, *activities())
    elsewhere += tuple(kind for kind, service in SERVICES.items() if provider(desk.world.library, service) in built)
    return [
        deed
        for deed in desk.of(*(kind for kind in RULES if not issubclass(kind, elsewhere)))
        if not (venue := venue_of(desk.world, deed.command)) or (venue not in built and not deed.closed)
        if not deed.aim or deed.aim.of == "self" or legal_targets(desk.actor, deed.aim)  # a trap needs a floor
    ]


def draw_errands(ui: Ui, box: Box, desk: Desk) -> None:
    strays = desk.once(_strays, desk)
    left, right = desk.page(ui, box, f"Errands for {desk.actor.body.name}", "hand").columns(2, 18)
    with ui.scroll(left, "people") as column:
        desk.rows(ui, column, [deed for deed in strays if isinstance(deed.command, FOLLOWERS)], "The party")
        if wages := daily_wages(desk.world):
            ui.paragraph(column, f"Hirelings cost {wages:,} gc a day, and their food.", theme.SMALL, gap=12)
        desk.rows(ui, column, [deed for deed in strays if isinstance(deed.command, CONNECTIONS)], "Friends and favors")
        ui.paragraph(column, "Click a card at the side for what can be done with it, or drag it.", theme.SMALL)
    with ui.scroll(right, "errands") as column:
        desk.rows(ui, column, [d for d in strays if not isinstance(d.command, FOLLOWERS + CONNECTIONS)], "Other things")
