"""The camp: each human's one activity for the night, and XP to spend on waking."""

from __future__ import annotations

import math
import random
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

import pygame

from components.base import Command
from components.crafting import Craft
from components.rest import BreakCamp, Idle, Rest
from game.playing import Game
from game.scene.sheets import creature_icon
from game.ui import theme
from game.ui.backdrop import draw_flame
from game.ui.campaign import houses
from game.ui.campaign.crow import CrowPage, draw_bonuses
from game.ui.campaign.desk import Desk
from game.ui.campaign.easel import Painting, shade
from game.ui.campaign.errands import activities
from game.ui.campaign.road import cut_panel, draw_supplies
from game.ui.kit import Box, Ui, paint
from systems.commands import refusal
from systems.company import company
from systems.rest.player import best_activity
from systems.world import TABLE

if TYPE_CHECKING:
    from game.ui.campaign.hub import Hub

SEATS = ((130, -20), (200, 40), (110, 80), (230, -50), (160, -100), (200, 125), (270, 70), (70, -120), (40, 130))
TALL = 680  # the picture, in the brush's units
HEARTH = 0.72  # of the way down the picture


def draw_camp(ui: Ui, box: Box, desk: Desk) -> None:
    rest, name = desk.world.get(TABLE, Rest), desk.actor.body.name
    panel, waking = cut_panel(ui, box), rest.stage == "waking"
    draw_fireside(ui, box, desk.hub)
    ui.heading(panel, "Morning" if waking else "Camp")
    go_on = partial(desk.give, Idle())
    ui.button(panel.bottom(34), "Go on" if waking else "Just sleep", go_on, icon="moon-sun", primary=waking)
    if waking:
        ui.paragraph(panel, f"{name} wakes the wiser, and has XP to spend.", theme.STORY)
        ui.button(panel.top(34), "Choose traits", partial(desk.hub.open, CrowPage()), icon="muscle-up")
        draw_bonuses(ui, panel, desk)
        return
    tip = "Everyone who has not chosen does what seems best."
    ui.button(
        panel.bottom(34), "Rest as advised", partial(_rest_as_advised, desk), icon="campfire", tip=tip, primary=True
    )
    draw_supplies(ui, panel.bottom(100), desk, 1)
    ui.paragraph(panel, f"How does {name} spend the evening?", theme.STORY)
    if not rest.refreshes:
        ui.paragraph(panel, "The Miasma is about the camp. No expertise comes back tonight.", theme.SMALL, theme.MAGIC)
    with ui.scroll(panel, "camp") as column:
        deeds = desk.of(*activities())
        desk.rows(ui, column, [deed for deed in deeds if not isinstance(deed.command, Idle | Craft)])
        desk.rows(ui, column, desk.of(BreakCamp))
        desk.rows(ui, column, [deed for deed in deeds if isinstance(deed.command, Craft)], "Crafting")


def _rest_as_advised(desk: Desk) -> None:
    desk.hub.give_in_turn(_advised_activities(desk.game))


def _advised_activities(game: Game) -> Iterator[Command]:
    """For each in turn. XP is the person's to spend."""
    while (actor := game.actor) and (rest := game.world.single(Rest)) and rest.stage == "planning":
        activity = best_activity(actor)
        yield activity if activity and not refusal(actor, activity) else Idle()


def draw_fireside(ui: Ui, box: Box, hub: Hub) -> None:
    hub.easel.draw(ui, box, _paint_clearing, None)
    x, y, members = box.x + box.w / 2, box.y + box.h * HEARTH, company(hub.world)
    draw_fire(ui, box, ui.time * hub.app.preferences.flicker)
    for index, member in enumerate(members):
        across, down = SEATS[index // 2 % len(SEATS)]
        seat = Box(x + across * (1 if index % 2 else -1), y + down, 0, 0).inset(-26)
        ui.plate(seat, (theme.CHOSEN if member is hub.game.actor else theme.CARD)._replace(radius=26))
        ui.icon(seat.inset(11), creature_icon(member), theme.GOLD)
        ui.label(Box(seat.x - 30, seat.y + 54, 112, 16), member.body.name, theme.SMALL, theme.INK, "centre")


def draw_fire(ui: Ui, view: Box, time: float) -> None:
    x, y = view.x + view.w / 2, view.y + view.h * HEARTH
    for across, size in ((-17, 0.8), (17, 0.9), (0, 1.3)):
        draw_flame(ui, x + across, y - 8, time, size)


def _paint_clearing(surface: pygame.Surface, _: None) -> Painting:
    dice = random.Random(2)
    width, height = surface.size
    yield from shade(surface, 0, height, (8, 9, 22), (66, 56, 92))
    brush = houses.Brush(surface, (width / 2, height * HEARTH), height / TALL)
    for _star in range(140):
        brush.disc(
            theme.mix(houses.NIGHT, theme.WHITE, dice.random()), dice.uniform(-600, 600), dice.uniform(200, 490), 0.9
        )
    yield from shade(surface, height * 0.54, height // 2, (20, 28, 28), (10, 13, 14))
    surface.fill((16, 22, 32), (0, height * 0.47, width, height * 0.08))  # so that no sky shows between the trunks
    for y, colour in ((130, (16, 22, 32)), (112, (20, 32, 34))):
        for x in range(-600, 600, 34):
            yield
            houses.pine(
                brush.moved(x + dice.uniform(-12, 12), y + dice.uniform(-16, 8), dice.uniform(1.8, 3.6)), colour
            )
    for stone in range(12):
        brush.disc((92, 78, 68), 44 * math.cos(stone * math.pi / 6), 13 * math.sin(stone * math.pi / 6) - 4, 7)
    for lean in (-1, 1):
        brush.line(houses.BEAM, (-30 * lean, -8), (22 * lean, 12), 9)
    yield from _cast_firelight(surface, pygame.Rect(brush.at(-320, 340), [640 * brush.scale] * 2))


def _cast_firelight(surface: pygame.Surface, place: pygame.Rect) -> Painting:
    """A small glow, stretched a row at a time."""
    glow = paint.glow(paint.FINEST_GLOW, theme.EMBER, 130)
    for row in range(glow.height):
        top, foot = (place.y + place.h * each // glow.height for each in (row, row + 1))
        band = pygame.transform.scale(glow.subsurface(0, row, glow.width, 1), (place.w, foot - top))
        surface.blit(band, (place.x, top))
        yield
