"""Planning the day's march: where, how fast and who does what, with the odds of it."""

from functools import partial

from components.base import Entity
from components.pets import SendHome
from components.rolls import Odds
from components.travel import Duty
from components.travel_commands import EnterPlace, PitchCamp, PressOn, SetOut
from content.counting import counted
from content.schema.travel import Pace, Result
from game.chances import percent
from game.ui import theme
from game.ui.campaign.desk import Desk
from game.ui.campaign.region import MARKS, place_note
from game.ui.kit import Box, Line, Menu, Option, Ui
from game.wording import refusal_text, sentence
from game.wording.travel import outcome_of
from maps.grid import Square
from maps.hexes import hexes_between
from systems.calendar import today
from systems.commands import refusal
from systems.company import company
from systems.creature import Creature
from systems.delve.necessities import A_DELVE
from systems.inventory.money import coins_of
from systems.power_roll import odds
from systems.travel.forecast import Forecast, chance_of_meeting, chart, forecast, supplies
from systems.travel.journey import has_marched
from systems.travel.pace import slowest_speed
from systems.travel.party import humans_of, journey_of, travel_table
from systems.travel.player import suggested_duties
from systems.travel.region import dungeons_waiting, home_hex
from systems.travel.roles import duties_refusal, role_trial
from systems.travel.weather import weather_now
from systems.world import World

PANEL = 340
PACES: dict[Pace, str] = {"slow": "Slow", "normal": "Normal", "fast": "Fast"}
CAMP = "If the party camps, and before anyone hides the camp."
HEXES = (
    "The slowest of you has speed {}: 3 or less costs a hex, 7 gains one and 10 two. "
    "A whole day on a road gains one, and a ford or going upstream costs one."
)


def cut_panel(ui: Ui, box: Box) -> Box:
    """It is as wide in every view of the wilds, so that the map beside it does not move."""
    return ui.panel(box.left(PANEL, 0), finish=theme.FRAME)


def draw_supplies(ui: Ui, box: Box, desk: Desk, days_needed: int = 3) -> None:
    have = desk.once(supplies, desk.world)
    lasts = have.light_lasts[A_DELVE - 1]
    ui.heading(box, "Supplies")
    hungry = theme.BAD if have.days_of_food < days_needed else theme.GOOD
    ui.fact(box, "Food lasts", counted(have.days_of_food, "day"), hungry, "What the party carries, with no foraging.")
    purses = sum(map(coins_of, company(desk.world)))
    ui.fact(
        box, "Coin carried", f"{purses:,} gc", tip="For tolls, caravans and other villages. The stash has the rest."
    )
    turns = [Line(f"{counted(n, 'dungeon turn')}: {percent(p)}") for n, p in enumerate(have.light_lasts, 1)]
    tip = [Line("The chance that light lasts", theme.STRONG), *turns]
    ui.fact(box, f"Light for {A_DELVE} dungeon turns", percent(lasts), theme.BAD if lasts < 0.7 else theme.GOOD, tip)


def _likely_goal(world: World) -> Square | None:
    """Home after a delve, and otherwise the safest dungeon that still holds something."""
    known = chart(world)
    fresh = [place for place in dungeons_waiting(world) if place.known]
    if journey_of(world).homeward or not fresh:
        return home_hex(world)
    return min(fresh, key=lambda place: (place.danger, hexes_between(known.party, place.at))).at


class Planner:
    def __init__(self) -> None:
        self.goal: Square | None = None
        self.pace: Pace = "normal"
        self.duties: tuple[Duty, ...] = ()
        self._leg: object = None
        self._morning: object = None

    def _keep_up(self, world: World) -> None:
        """Each leg of a journey starts with a likely goal, and each day with the advised roles."""
        journey = journey_of(world)
        if self._leg != (leg := (journey.left_village, journey.homeward)):
            self._leg, self.goal, self.pace = leg, _likely_goal(world), journey.pace
        if self._morning != (morning := (today(world), journey.lost, [each.id for each in humans_of(world)])):
            self._morning, self.duties = morning, suggested_duties(world)

    def _aim(self, goal: Square | None) -> None:
        self.goal = goal

    def draw(self, ui: Ui, box: Box, desk: Desk) -> None:
        world, journey = desk.world, journey_of(desk.world)
        self._keep_up(world)
        plan = SetOut(self.pace, self.duties, at=None if self.goal == journey.believed else self.goal)
        ahead, marched = desk.once(forecast, world, plan), has_marched(world)
        panel = cut_panel(ui, box)
        desk.hub.map.draw(ui, box, world, ahead.route, journey.day.hexes_left if marched else ahead.hexes, self._aim)
        self._draw_buttons(ui, panel, desk, plan)
        with ui.scroll(panel, "plan") as column:
            ui.heading(column, "The rest of the day" if marched else "The day's march")
            if journey.lost:
                ui.paragraph(column, "You are lost. The map shows where you think you are.", colour=theme.BAD)
            if weather := weather_now(world):
                ui.paragraph(column, f"{weather.name}. {weather.text}", theme.SMALL, theme.EMBER)
            names = [place.name for _, place in chart(world).places if place.at == plan.at]
            where = f"To {names[0] if names else 'the marked hex'}" if plan.at else "Choose where to go"
            ui.button(column.top(30), where, partial(self._offer_goals, desk), icon="compass", tip="Or click a hex.")
            if marched:
                ui.fact(column, "Hexes left in the day", str(journey.day.hexes_left))
                ui.fact(column, "A meeting by night", percent(chance_of_meeting({journey.day.by_night: 1})), tip=CAMP)
            else:
                ui.tabs(column.top(26, 8), PACES, self.pace, partial(setattr, self, "pace"))
                self._draw_roles(ui, column, desk, ahead)
                _draw_odds(ui, column, world, ahead)
            column.top(0)
            draw_supplies(ui, column, desk, max(ahead.days * (1 if journey.homeward else 2), 1))

    def _draw_buttons(self, ui: Ui, panel: Box, desk: Desk, plan: SetOut) -> None:
        marched, onward = has_marched(desk.world), PressOn(at=plan.at)
        can_go_on, doors = not desk.once(refusal, desk.actor, onward), desk.of(EnterPlace)
        if marched:
            for deed in desk.of(PitchCamp):
                desk.button(ui, panel.bottom(34), deed, primary=not can_go_on and not (doors and not plan.at))
        else:
            closed = refusal_text(desk.once(refusal, desk.actor, plan))
            text, go = "March" if plan.at else "Spend the day here", partial(desk.give, plan)
            ui.button(panel.bottom(34), text, go, icon="footprint", closed=closed, primary=bool(plan.at))
        if can_go_on:
            ui.button(panel.bottom(34), "Press on", partial(desk.give, onward), icon="footprint", primary=True)
        for deed in desk.of(SendHome):
            desk.button(ui, panel.bottom(34), deed)
        for deed in doors:
            desk.button(ui, panel.bottom(34), deed, primary=not plan.at)

    def _offer_goals(self, desk: Desk) -> None:
        known = chart(desk.world)
        places = sorted((place for _, place in known.places), key=lambda place: hexes_between(known.party, place.at))
        options = [
            Option(place.name, partial(self._aim, place.at), MARKS[place.kind][0], place_note(place, known.party))
            for place in places
        ]
        desk.app.push(Menu("Where to?", [*options, Option("Stay here", partial(self._aim, None), "campfire")]))

    def _draw_roles(self, ui: Ui, box: Box, desk: Desk, ahead: Forecast) -> None:
        world, chances = desk.world, dict(ahead.duties)
        for human in humans_of(world):
            row, own = box.top(28, 2), [duty for duty in self.duties if duty.who == human.id]
            tip = partial(_duty_tip, world, own[0], chances[own[0]]) if own and own[0] in chances else ""
            ui.pressable(row, f"Role of {human.body.name}", click=partial(self._offer_roles, desk, human), tip=tip)
            inside = row.inset(8, 0)
            ui.label(inside.left(84), human.body.name, theme.SMALL)
            if own and own[0] in chances:
                ui.label(inside.right(36), percent(1 - chances[own[0]].t1), theme.CAPTION, theme.GOLD, "right")
            ui.label(inside, ", ".join(_duty_name(world, duty) for duty in own) or "No role")
        before = tuple(journey_of(world).duties)
        closed = refusal_text(desk.once(duties_refusal, world, before)) if before else "You have not marched yet."
        again, advised = box.top(26, 8).columns(2, 2)
        ui.button(again, "Yesterday's roles", partial(setattr, self, "duties", before), closed=closed)
        ui.button(advised, "Advised roles", lambda: setattr(self, "duties", suggested_duties(world)))

    def _without(self, who: Entity) -> tuple[Duty, ...]:
        return tuple(duty for duty in self.duties if duty.who != who)

    def _offer_roles(self, desk: Desk, human: Creature) -> None:
        world, others, assign = desk.world, self._without(human.id), partial(setattr, self, "duties")
        idle = tuple(duty for duty in others if duty.helps != human.id)
        options, extras = [], []
        for id, task in travel_table(world).tasks.items():
            duty, chances = Duty(human.id, id), odds(role_trial(human, id, self.pace))
            note, tip = f"{task.role}, {percent(1 - chances.t1)}", _duty_tip(world, duty, chances)
            closed = refusal_text(duties_refusal(world, (*others, duty)))
            options.append(Option(task.name, partial(assign, (*others, duty)), "", note, closed, tip))
            if others != self.duties and not duties_refusal(world, both := (*self.duties, duty)):
                extras.append(Option(f"Also: {task.name}", partial(assign, both), "", note, tip=tip))
        for duty in (Duty(human.id, helps=each.who) for each in idle if each.task):
            closed = refusal_text(duties_refusal(world, (*idle, duty)))
            extras.append(Option(_duty_name(world, duty), partial(assign, (*idle, duty)), closed=closed))
        desk.app.push(Menu(f"{human.body.name}'s role", [*options, *extras, Option("No role", partial(assign, idle))]))


def _duty_name(world: World, duty: Duty) -> str:
    return travel_table(world).tasks[duty.task].name if duty.task else f"Assist {world.handles[duty.helps].body.name}"


def _promise(result: Result) -> str:
    return outcome_of(result).replace("food", f"food ({result.rations})")


def _duty_tip(world: World, duty: Duty, chances: Odds) -> list[Line]:
    task = travel_table(world).tasks[duty.task]
    tiers = zip((chances.t1, chances.t2, chances.t3), task.tiers, theme.TIERS, strict=True)
    outcomes = [
        Line(f"{percent(chance)}: {sentence(', or '.join(map(_promise, results)))}", theme.SMALL, colour)
        for chance, results, colour in tiers
    ]
    return [Line(task.name, theme.HEADING), Line(task.text), *outcomes]


def _draw_odds(ui: Ui, box: Box, world: World, ahead: Forecast) -> None:
    ui.heading(box, "The odds")
    if ahead.route:
        covered = f"{min(ahead.hexes, len(ahead.route))} of {len(ahead.route)}"
        days, tip = f" ({counted(ahead.days, 'day')} in all)" * (ahead.days > 1), HEXES.format(slowest_speed(world))
        ui.fact(box, "Hexes today", covered + days, tip=tip)
        if owed := journey_of(world).hexes_owed:
            ui.paragraph(box, f"Yesterday's delay takes {owed} from today's hexes.", theme.SMALL, theme.EMBER)
    risks = {
        "A meeting by day": ahead.meeting_by_day,
        "A meeting by night": ahead.meeting_by_night,
        "Getting lost": ahead.getting_lost,
    }
    for name, chance in risks.items():
        ui.fact(box, name, percent(chance), tip="Before any expertise, support or assist.")
    if ahead.miasma:
        each = [Line(f"{world.handles[who].body.name}: {percent(chances.t1)}") for who, chances in ahead.miasma]
        worst = max(chances.t1 for _, chances in ahead.miasma)
        ui.fact(box, "Miasma tonight, at worst", percent(worst), theme.MAGIC, [Line("The chance of tier 1"), *each])
