"""The village: its picture, whose buildings are the way into each institution, and the day's business."""

import math
from functools import partial

from components.travel_commands import AskAround
from components.village_commands import Leave, Restock, Sleep
from content.counting import counted
from game.ui import theme
from game.ui.campaign.activities import ActivitiesPage
from game.ui.campaign.desk import Desk
from game.ui.campaign.easel import Easel
from game.ui.campaign.institution import InstitutionPage
from game.ui.campaign.road import draw_supplies
from game.ui.campaign.skyline import WIDTH, Plot, lay_out, paint_village
from game.ui.campaign.storage import draw_stash
from game.ui.kit import Box, Line, Menu, Ui, paint
from game.wording.registry import listed
from systems.travel.journey import day_is_spent
from systems.village.cycle import days_left_in_cycle
from systems.village.queries import Standing, outlook, standings
from systems.village.tables import here, institutions, is_at_home, village_events
from systems.village.vehicles import without_a_team
from systems.world import World

GLASS = theme.PANEL._replace(alpha=215)


def draw_scenery(ui: Ui, box: Box, easel: Easel, world: World) -> tuple[Plot, ...]:
    built = here(world).institutions
    levels = {
        id: (built[id].level, built[id].rising or not built[id].level) if id in built else (0, False)
        for id in institutions(world.library)
    }
    plots = lay_out(levels)
    easel.draw(ui, box, paint_village, (plots, here(world).prosperity))
    return plots


def cut_bar(ui: Ui, box: Box) -> Box:
    return ui.panel(box.bottom(52, 0), pad=8, finish=theme.FRAME)


def draw_village(ui: Ui, box: Box, desk: Desk) -> None:
    _draw_bar(ui, cut_bar(ui, box), desk)
    known = {each.id: each for each in desk.once(_standings, desk.world)}
    for plot in draw_scenery(ui, box, desk.hub.easel, desk.world):
        _draw_plot(ui, box, desk, plot, known[plot.id])
    sky = box.inset(10).top(132)
    _draw_news(ui, sky.left(390), desk)
    draw_supplies(ui, ui.panel(sky.right(270).top(114), pad=10, finish=GLASS), desk)


def _standings(world: World) -> list[Standing]:
    return standings(world, here(world))


def _draw_plot(ui: Ui, view: Box, desk: Desk, plot: Plot, standing: Standing) -> None:
    row, unit = institutions(desk.world.library)[plot.id], view.w / WIDTH * plot.size
    x, y = view.x + plot.foot[0] * view.w, view.y + plot.foot[1] * view.h
    state = f"Level {standing.level} of {standing.top_level}" if standing.level else "Not built"
    tip = [Line(row.name, theme.HEADING), Line(state + ", with builders at work" * plot.rising, theme.CAPTION)]
    area, enter = Box(x - 80 * unit, y - 92 * unit, 160 * unit, 92 * unit + 32), InstitutionPage(plot.id)
    hot = ui.hot(ui.spot(area, row.name, click=partial(desk.hub.open, enter), tip=[*tip, Line(row.text)]))
    if hot:
        ui.sketch.stamp(paint.glow(round(230 * unit * ui.scale), theme.GOLD, 80), ui.px(area).center)
    if plot.level and desk.app.preferences.flicker:
        _draw_fireflies(ui, x, y)
    style = theme.STRONG._replace(size=13) if plot.level else theme.SMALL
    level = str(standing.level_today) if standing.level_today else "shut" if plot.level else ""
    width = ui.width(row.name, style) + 36 + (ui.width(level, theme.CAPTION) + 7 if level else 0)
    sign = Box(x - width / 2, y + 8, width, 22)
    ui.plate(sign, theme.HOVERED if hot else theme.TIP if plot.level else theme.CLOSED)
    inside = sign.inset(8, 0)
    ui.icon(inside.left(14), row.icon, theme.GOLD if plot.level else theme.FAINT)
    ui.label(inside, row.name, style)
    shift = standing.level_today - standing.level
    ui.label(inside, level, theme.CAPTION, theme.GOOD if shift > 0 else theme.BAD if shift else theme.GOLD, "right")


def _draw_fireflies(ui: Ui, x: float, y: float) -> None:
    for index in range(2):
        phase = ui.time * 0.5 + x + index * 2.6
        at = x + 80 * math.sin(phase * 0.7), y - 26 + 20 * math.cos(phase)
        glow = paint.glow(round(9 * ui.scale), theme.GOLD, 30 * round(4 + 4 * math.sin(phase * 3)), 1.2)
        ui.sketch.stamp(glow, (at[0] * ui.scale, at[1] * ui.scale))


def _draw_news(ui: Ui, box: Box, desk: Desk) -> None:
    world, lines = desk.world, list[Line]()
    village, rows = here(world), institutions(world.library)
    if is_at_home(world):
        ahead = desk.once(outlook, world)
        price = f"{ahead.price:,}\N{NO-BREAK SPACE}gc"
        cure = f"spend {price} more on goods"
        if ahead.cheapest:
            id = ahead.cheapest.institution
            cure = f"{'upgrade' if id in village.institutions else 'found'} the {rows[id].name} for {price}"
        urgent = theme.EMBER if ahead.days <= 3 else None
        lines.append(Line(f"Prosperity falls in {counted(ahead.days, 'day')}", theme.HEADING, urgent))
        advice = "This cycle is safe. In the next" if ahead.safe_this_cycle else "The cheapest way to stop it"
        lines.append(Line(f"{advice}: {cure}.", theme.BODY._replace(size=13)))
    else:
        lines.append(Line("You are guests here", theme.HEADING))
    event = village_events(world.library).get(village.event)
    struck = listed([rows[id].name for id in village.struck])
    news = f"{event.name}. {event.text.replace('{}', struck)}" if event else "Nothing stirs this cycle."
    lines.append(Line(news, theme.STORY._replace(size=13)))
    height = 17 + sum(ui.height(line.text, box.w - 20, line.style) + 3 for line in lines)
    inside = ui.panel(box.top(height), pad=10, finish=GLASS)
    for line in lines:
        ui.paragraph(inside, line.text, line.style, line.colour, gap=3)


def _draw_bar(ui: Ui, bar: Box, desk: Desk) -> None:
    spent = day_is_spent(desk.world)
    for deed in desk.of(Leave):
        words, leave = deed.label, partial(_warn_of_dusk, desk) if spent else partial(_set_out, desk)
        ui.button(bar.right(150), words.text, leave, icon=words.icon, tip=words.tip, primary=not spent)
    for deed in desk.of(Restock):
        desk.button(ui, bar.left(170), deed)
    cells = iter(bar.columns(5))
    if is_at_home(desk.world):
        ui.button(next(cells), "Stash", partial(desk.hub.open, draw_stash), icon="locked-fortress")
    ui.button(next(cells), "Activities", partial(desk.hub.open, ActivitiesPage()), icon="hammer")
    for deed in desk.of(AskAround, Sleep):
        desk.button(ui, next(cells), deed, primary=spent and isinstance(deed.command, Sleep))
    ui.button(next(cells), "Stay on", partial(_offer_a_stay, desk), icon="hourglass", tip="Sleep several nights.")


def _warn_of_dusk(desk: Desk) -> None:
    answers = {"Sleep here first": partial(desk.give, Sleep()), "Go anyway": partial(_set_out, desk)}
    desk.app.push(Menu("The day is spent", answers, "There is no more marching in it. You would camp at the gate."))


def _set_out(desk: Desk) -> None:
    if stranded := [each.body.name for each in without_a_team(desk.world)]:
        text = "A team is of Large animals that carry nothing. Without one, a vehicle stays here with its load."
        answers = {"Not yet": None, "Leave it here": partial(desk.give, Leave())}
        desk.app.push(Menu(f"Nothing hauls the {listed(stranded)}", answers, text))
    else:
        desk.give(Leave())


def _offer_a_stay(desk: Desk) -> None:
    stays = {f"{nights} nights": nights for nights in (2, 3, 5)} | {
        "Until the next cycle": days_left_in_cycle(desk.world)
    }
    night_by_night = {text: partial(desk.hub.give_in_turn, [Sleep()] * nights) for text, nights in stays.items()}
    desk.app.push(Menu("Stay how long?", night_by_night))
