"""The bar under the board: what is left of the turn, and the deeds that are open."""

from functools import partial

from components import delve_commands as d
from components.commands import BreakOff, EndTurn, Flee, GiveOrder, Grab, Knockback, Shift, Strike, UseAbility
from components.crafting import Craft
from components.rest import BreakCamp, Idle
from game.ui import theme
from game.ui.kit import Action, Box, Key, Line, Option, Ui, key, term_tip
from game.ui.kit.dialogs import NUMBERS
from game.ui.play.commander import Commander
from game.ui.play.deeds import Deed, deed_tip
from game.ui.play.prompt import ADVISED
from systems.phases import phase_of

END_TURN = key("end_turn", "End the turn", "space")
MORE = key("more", "More actions", "m")
TURN_AREA = key("turn_area", "Turn the area being aimed", "r")
CARD_WIDTH = 70
MOST_ON_THE_BAR = 8
WARLIKE = (Strike, UseAbility, Grab, Knockback, Shift)
# Outside a fight these keep their places and their keys, and what comes and goes stands after them.
STEADY = (d.AutoExplore, d.SearchArea, d.Sneak, d.RestHere, d.WalkOut, d.LeaveSite, Idle, BreakCamp)
# There is one of these for each companion, thing carried, order or recipe, so they have menus of their own.
FOLDS: dict[type, str] = {
    d.Lead: "Marching orders",
    d.StayPut: "Marching orders",
    d.Toss: "Toss something",
    GiveOrder: "Give an order",
    Craft: "Craft something",
}


def _place(deed: Deed) -> int:
    return STEADY.index(type(deed.command)) if isinstance(deed.command, STEADY) else len(STEADY)


def on_the_bar(commander: Commander) -> list[Deed]:
    main = [deed for deed in commander.deeds if deed.label.group == "main" and not isinstance(deed.command, EndTurn)]
    if not commander.actor.world.fight:  # then weapons and spells wait under More
        main = [deed for deed in main if not isinstance(deed.command, WARLIKE)]
        main = sorted(
            {deed.label: deed for deed in reversed(main)}.values(),
            key=lambda deed: (_place(deed), commander.deeds.index(deed)),
        )
    ways_out = (Flee, BreakOff) if commander.scene.hour else (Flee,)  # in a dungeon, running is often the best move
    escapes = [deed for deed in commander.deeds if isinstance(deed.command, ways_out) and not deed.closed]
    return main[: MOST_ON_THE_BAR - len(escapes)] + escapes


def offer_more(commander: Commander) -> None:
    barred = on_the_bar(commander)
    rest = [deed for deed in commander.deeds if deed not in barred and not isinstance(deed.command, EndTurn)]
    if not commander.actor.world.fight:
        rest.sort(key=lambda deed: (not isinstance(deed.command, d.Interact), isinstance(deed.command, Strike)))
    rest.sort(key=lambda deed: (bool(deed.closed), deed.label.group == "item"))
    options, folded = [], dict[str, list[Option]]()
    for deed in rest:
        option, fold = commander.option(deed), FOLDS.get(type(deed.command))
        if fold and fold not in folded:
            folded[fold] = []
            options.append(Option(f"{fold}…", partial(commander.offer, fold, folded[fold]), option.icon))
        (folded[fold] if fold else options).append(option)
    commander.offer("More actions", options)


def bar_keys(commander: Commander) -> dict[Key, Action]:
    keys: dict[Key, Action] = {MORE: partial(offer_more, commander)}
    if commander.chosen and commander.chosen.turns:
        keys[TURN_AREA] = commander.turn_area
    if commander.actor.world.fight:
        keys[END_TURN] = partial(commander.give, EndTurn())
    elif phase_of(commander.actor.world) == "rest":
        keys[ADVISED] = commander.take_advice
    return keys | {
        name: partial(commander.choose, deed) for name, deed in zip(NUMBERS, on_the_bar(commander), strict=False)
    }


def draw_bar(ui: Ui, box: Box, commander: Commander) -> None:
    app, actor = commander.app, commander.actor
    if actor.world.fight:
        _draw_budget(ui, box.left(104, 8), commander)
        spent = not (actor.turn.actions or actor.turn.crit_actions)
        end = partial(commander.give, EndTurn())
        ui.card(
            box.right(84, 8),
            "End turn",
            "hourglass",
            corner=app.binding(END_TURN),
            colour=theme.GOLD,
            click=end,
            finish=theme.PRIMARY if spent else theme.BUTTON,
        )
    elif phase_of(actor.world) == "rest":
        ui.paragraph(box.left(104, 8), f"What does {actor.body.name} do in this rest?", theme.SMALL)
        ui.card(
            box.right(84, 8),
            "As advised",
            "light-bulb",
            corner=app.binding(ADVISED),
            colour=theme.GOLD,
            click=commander.take_advice,
            finish=theme.PRIMARY,
            tip=partial(_advice_tip, commander),
        )
    deeds = on_the_bar(commander)
    width = min(CARD_WIDTH + 14, box.w / (len(deeds) + 1) - 4)
    for name, deed in zip(NUMBERS, deeds, strict=False):
        ui.card(
            box.left(width, 4),
            deed.label.text,
            deed.label.icon,
            colour=theme.GOLD,
            corner=app.binding(name),
            note={"action": "●", "maneuver": "○"}.get(deed.cost, ""),
            chosen=deed == commander.chosen,
            finish=theme.CLOSED if deed.closed else theme.BUTTON,
            click=partial(commander.choose, deed),
            closed=deed.closed,
            tip=partial(deed_tip, actor, deed),
        )
    aside = commander.chosen if commander.chosen not in deeds else None
    ui.card(
        box.left(width),
        aside.label.text if aside else "More",
        aside.label.icon if aside else "all-for-one",
        corner=app.binding(MORE),
        chosen=bool(aside),
        finish=theme.BUTTON,
        click=partial(offer_more, commander),
    )


def _advice_tip(commander: Commander) -> list[Line]:
    advised = commander.game.session.suggestion()
    return [Line(deed.label.text, theme.STRONG) for deed in commander.deeds if deed.command == advised][:1] or [
        Line("Do what the AI would.")
    ]


def _draw_budget(ui: Ui, box: Box, commander: Commander) -> None:
    turn = commander.actor.turn
    rows = (
        ("● Action", turn.actions + turn.crit_actions, "maneuver"),
        ("○ Maneuver", turn.maneuvers, "maneuver"),
        ("Squares", commander.movement, "speed"),
        ("Reaction", turn.reactions, "reaction"),
    )
    for name, left, term in rows:
        row = box.top(15, 0)
        ui.label(row, name, theme.SMALL, theme.INK if left else theme.FAINT, tip=term_tip(term))
        ui.label(row, str(left), theme.CAPTION._replace(size=12), theme.GOLD if left else theme.FAINT, "right")
