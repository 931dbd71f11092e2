"""The right-hand panel: the danger meter, and the chosen creature with every number open to change."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from components import ref as r
from content.schema.basics import CONDITIONS
from game.chances import percent
from game.glossary import meaning
from game.ref.danger import Meter
from game.scene.data import JOINT
from game.ui import theme
from game.ui.hud.banner import effect_lines
from game.ui.kit import Action, Box, Line, Ui
from game.ui.ref import dialogs
from game.ui.ref.cast import attack_line, stat_card
from game.ui.ref.forms import chip
from game.wording.rulings import ROLE_TEXTS
from systems.creature import Creature
from systems.delve.sights import describe
from systems.ref.figures import figure_of, has_mark
from systems.ref.roles import role_of

if TYPE_CHECKING:
    from game.ui.ref.screen import TableScreen

MARKS: tuple[r.Mark, ...] = (*CONDITIONS, "hidden", "unaware", "asleep")
OUTCOMES = ("win", "fled", "stalled", "loss")
SHADES = (theme.TIERS[2], theme.EMBER, theme.STEEL, theme.FAINT, theme.TIERS[0])  # a win is split in two
MOSTLY = 0.5
MOST_ATTACKS = 3  # listed; the tooltip has the rest
VERDICTS = (  # by the chance that someone of the party dies
    (0.02, "Easy", theme.GOOD),
    (0.15, "Risky", theme.GOLD),
    (0.5, "Dangerous", theme.EMBER),
    (1.01, "Deadly", theme.BAD),
)


def draw_meter(ui: Ui, box: Box, meter: Meter) -> None:
    title, tally = box.top(22, 3), meter.tally
    ui.label(title, "Danger", theme.HEADING)
    strip, words = box.top(9, 3), box.top(16, 8)
    ui.plate(strip, theme.WELL)
    if tally is None:
        ui.label(words, "Fighting it out…" if meter.stale else "Place a party and its foes.", theme.SMALL)
        return
    death, win, whole = tally.any_death(), tally.outcome("win"), strip.w
    verdict, colour = next((name, colour) for limit, name, colour in VERDICTS if death.rate < limit)
    gist, stalled = f"The party wins {percent(win.rate)}", tally.outcome("stalled").rate
    if stalled > MOSTLY:
        gist = f"Undecided in {percent(stalled)}"
        verdict, colour = ("Stand-off", theme.MUTED) if death.rate < VERDICTS[0][0] else (verdict, colour)
    ui.label(title, verdict + "…" * meter.stale, theme.HEADING, theme.FAINT if meter.stale else colour, "right")
    clean = tally.endings["win", False] / tally.fights
    shares = {"Won, with nobody dead": clean, "Won, with a death": win.rate - clean}
    shares |= {outcome.capitalize(): tally.outcome(outcome).rate for outcome in OUTCOMES[1:]}
    for share, shade in zip(shares.values(), SHADES, strict=True):
        ui.fill(strip.left(whole * share, 0), shade, 90 if meter.stale else 255)
    ui.label(words, f"{gist}; someone dies {percent(death.rate)}", theme.SMALL, theme.INK)
    lines = [
        Line(f"{tally.fights} fights from this position", theme.HEADING),
        *(Line(f"{outcome.capitalize()}: {tally.outcome(outcome)}") for outcome in OUTCOMES),
        Line(f"A death in the party: {death}"),
        *(Line(f"● {name}", theme.SMALL, shade) for name, shade in zip(shares, SHADES, strict=True)),
        Line("The AI plays both sides. The ranges are 95% intervals.", theme.SMALL),
    ]
    ui.explain(Box(title.x, title.y, title.w, 54), lines)


def draw_creature(ui: Ui, box: Box, screen: TableScreen, creature: Creature) -> None:
    """Cuts its height from the top of `box`."""
    targets, library, body = (creature.id,), creature.world.library, creature.body
    ui.fill(box.top(1, 6), theme.LINE)
    title = box.top(24, 4)
    played = {True: "Ref", False: "AI"}
    ui.tabs(title.right(84), played, creature.allegiance.played, partial(_mark, screen, creature, "played"))
    card = library.backgrounds.get(body.background) or library.creatures.get(body.card)
    tip = partial(stat_card, card, library) if card else ""
    style = theme.HEADING if ui.width(body.name, theme.HEADING) <= title.w else theme.STRONG
    ui.label(title, body.name, style, theme.SIDES.get(creature.allegiance.side), tip=tip)
    _draw_players_name(ui, box, screen, creature)
    most_ad = sum(armor.most for _, armor in creature.armor)
    _draw_gauge(ui, box.top(22, 3), screen, creature, "stamina", "Stamina", creature.loadout.stamina, theme.GOOD)
    _draw_gauge(ui, box.top(22, 3), screen, creature, "ad", "AD", most_ad, theme.STEEL)
    if slots := len(creature.inventory.pack):
        _draw_gauge(ui, box.top(22, 3), screen, creature, "wounds", "Wounds", slots, theme.BAD)
    for cell, mark in zip(box.grid(len(MARKS), 3, 20, 2), MARKS, strict=True):
        on = has_mark(creature, mark)
        chip(ui, cell, mark.capitalize(), partial(_mark, screen, creature, mark, not on), on, meaning(mark))
    box.top(3, 0)
    deeds: dict[str, Action] = {
        "Damage": partial(dialogs.ask_damage, screen, creature),
        "Edge": partial(screen.rule, r.RefSway(True, targets=targets)),
        "Bane": partial(screen.rule, r.RefSway(False, targets=targets)),
        "Test": partial(dialogs.call_test, screen, [creature]),
        "Figures": partial(dialogs.edit_figures, screen, creature),
        "More": partial(dialogs.creature_menu, screen, creature),
    }
    for cell, (name, deed) in zip(box.grid(len(deeds), 3, 24, 2), deeds.items(), strict=True):
        ui.button(cell, name, deed)
    if (token := screen.scene.token(creature.id)) and token.effects:
        names = ", ".join(each.partition(JOINT)[0] for each in token.effects)
        ui.label(box.top(16, 0), names, theme.SMALL, theme.MAGIC, tip=lambda: [*effect_lines(token)])
    if role := role_of(creature):
        line = f"{role.capitalize()}. {describe(creature.world, creature.id)}".strip()
        ui.label(box.top(16, 0), line, theme.SMALL, theme.GOLD, tip=f"{line} {ROLE_TEXTS[role]}")
    if block := library.creatures.get(body.card):
        facts = ", ".join([f"Speed {figure_of(creature, 'speed')}", *(feature.name for feature in block.features)])
        for text in (*(attack_line(attack).text for attack in block.attacks[:MOST_ATTACKS]), facts):
            ui.label(box.top(16, 0), text, theme.SMALL, theme.INK, tip=tip)
    box.top(4, 0)


def _draw_players_name(ui: Ui, box: Box, screen: TableScreen, creature: Creature) -> None:
    """They number look-alikes as they meet them, so "number 2" may be another creature to them than to the Ref."""
    token = screen.table.players.scene.token(creature.id) if screen.table.players else None
    if token and token.badge and token.name != creature.body.name:
        ui.label(box.top(16, 3), f"To the players: {token.name}", theme.SMALL, theme.GOLD)


def _mark(screen: TableScreen, creature: Creature, mark: r.Mark, on: bool) -> None:
    screen.rule(r.RefMark(mark, on, targets=(creature.id,)))


def _draw_gauge(
    ui: Ui,
    row: Box,
    screen: TableScreen,
    creature: Creature,
    figure: r.Figure,
    name: str,
    most: int,
    colour: theme.Colour,
) -> None:
    now = figure_of(creature, figure)
    for cell, sign, value in ((row.left(22, 3), "-", now - 1), (row.right(22, 3), "+", now + 1)):
        change = partial(screen.rule, r.RefSet(figure, value, targets=(creature.id,)))
        ui.pressable(cell, f"{name} {sign}", click=change, closed="It cannot go lower." * (value < 0))
        ui.label(cell, sign.replace("-", "\N{MINUS SIGN}"), theme.STRONG, theme.GOLD, "centre")
    ui.bar(row, now, most, colour, f"{name} {now}/{most}")
    ui.spot(row, name, click=partial(dialogs.ask_figure, screen, creature, figure, name), tip="Click to type it.")
