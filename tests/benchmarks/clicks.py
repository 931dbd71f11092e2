"""What a player of a campaign clicks, for `screens` to time: each yields labels or pixels, one at a time."""

from components.travel_commands import MoveOn, Respond
from components.village import Institution
from systems.travel.party import journey_of
from systems.village.tables import here, institutions
from tests.game.ui.campaign.campaigning import ONWARD


def open_rows(window, scroll):
    spots = window.app.ui.spots
    return [spot.shown.center for spot in spots if spot.scroll.startswith(scroll) and spot.shown.h and not spot.closed]


def shop(window):
    """In a village that has every institution."""
    rows, built = institutions(window.world.library), here(window.world).institutions
    window.stage(lambda _: built.update({id: Institution(steward="Hob", level=1) for id in rows if id not in built}))
    window.frames(60)
    for row in rows.values():
        yield row.name
        for tab in [each for each in ("Buy", "Sell", "Order", "Services") if each in window.labels]:
            yield tab
            for _ in range(2 * (tab in ("Buy", "Sell"))):
                yield from open_rows(window, f"{tab} at")[:1]
            yield from ["Take it back"] * window.hub.can_undo
        yield "Back"
    for page in ("Stash", "Activities", "Map", "Errands", "Journal", "Chronicle"):
        yield from (page, "Back")
    yield from ("Sheet and traits", "Traits", "Back", "Restock")


def pass_days(_):
    yield from ["Sleep"] * 12
    yield from ("Stay on", "5 nights", "Stay on", "Until the next cycle") * 2


def journey(window):
    """To a dungeon and back, again and again. The maps themselves have their own rows."""
    for _ in range(100):
        if window.phase == "village":
            yield from ("Restock", "Sleep", "Set out")
        elif window.phase == "meeting":
            yield words_for(window.hub.session.suggestion(), window)
        elif window.phase == "recruiting":
            return
        else:
            doors = ("Enter", "Go into") * (window.hub.planner.goal == journey_of(window.world).believed)
            wanted = (*doors, *ONWARD, "Spend the day")
            yield next(each for each in wanted if any(label.startswith(each) for label in window.labels))


def words_for(command, window):
    """The button of the advised command, or else the last on the meeting's panel."""
    advised = window.hub.desk.deed(command).label.text
    return advised if advised in window.labels else window.hub.desk.of(MoveOn, Respond)[-1].label.text
