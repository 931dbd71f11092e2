"""What moves over the board: shots, flashes, rising numbers and tumbling dice."""

import math
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

import pygame

from game.scene.beats import Throw
from game.ui import theme
from game.ui.board import Overlay, Tint
from game.ui.board.camera import Camera
from game.ui.board.tokens import portrait
from game.ui.hud.playback import LINGER, Playback, Showing, middle
from game.ui.kit import Box, Sketch, Ui, lettering, paint

FLOAT_SECONDS = 1.3
TUMBLE = 0.45  # of a roll's beat


@dataclass
class Flourishes(Overlay):
    playback: Playback

    def draw(self, sketch: Sketch, camera: Camera) -> None:
        stacked = Counter[int]()
        for showing in reversed(self.playback.showing):
            cue, share, age = showing.cue, self.playback.progress(showing), self.playback.time - showing.began
            if share < 1:
                _motion(sketch, camera, showing, share)
            if cue.floats and age < FLOAT_SECONDS and (token := showing.token(cue.who)):
                x, y = camera.pixel(*middle(token))
                face = lettering.font(theme.STRONG, max(1, camera.size / (30 if cue.motion == "hurt" else 44)))
                words = lettering.outlined(cue.floats, face, theme.TONES.get(cue.tone, theme.INK))
                rise = camera.size * (0.3 + 0.6 * math.sqrt(age)) + stacked[cue.who]
                stacked[cue.who] += words.height * 2 // 3
                sketch.stamp(_faded(words, 4 * (1 - age / FLOAT_SECONDS)), (x, y - rise))


def _faded(picture: pygame.Surface, opacity: float) -> pygame.Surface:
    if opacity >= 1:
        return picture
    copy = picture.copy()
    copy.set_alpha(round(255 * max(opacity, 0)))
    return copy


def _motion(sketch: Sketch, camera: Camera, showing: Showing, share: float) -> None:
    cue, size, token = showing.cue, camera.size, showing.token(showing.cue.who)
    if cue.squares:
        Tint(cue.squares, theme.MAGIC, 20 * round(7 * math.sin(math.pi * share))).draw(sketch, camera)
    if not token:
        return
    origin = pygame.Vector2(camera.pixel(*middle(token)))
    targets = [pygame.Vector2(camera.pixel(*middle(each))) for each in map(showing.token, cue.targets) if each]
    if cue.motion == "hurt":
        sketch.stamp(_faded(paint.glow(2 * size * token.squares, theme.BAD, 255, 1), 1.2 - share), origin)
        for index in range(9):
            drop = origin + pygame.Vector2(size * (0.3 + share * (0.3 + index % 3 / 6)), 0).rotate(
                index * 41 + token.id
            )
            sketch.disc(drop, size * 0.07 * (1 - share), theme.BLOOD)
    elif cue.motion == "death":
        sketch.stamp(_faded(portrait(token, size * token.squares), 1 - share), origin)
    for target in targets:
        if cue.motion == "shot":
            tail, head = origin.lerp(target, max(share - 0.14, 0)), origin.lerp(target, share)
            sketch.line(tail, head, theme.WHITE, max(2, size // 18))
        elif cue.motion == "spell":
            for lag in range(6):
                spark = paint.glow(size * (8 - lag) // 8, theme.MAGIC if lag else theme.WHITE, 255, 1.4)
                sketch.stamp(spark, origin.lerp(target, min(max(share * 1.3 - lag * 0.04, 0), 1)))
        elif cue.motion == "swing" and share > 0.35:
            sweep = pygame.Vector2(size * 0.55, 0).rotate(-50)
            tip, edge = (
                target - sweep + sweep * 2 * min((share - 0.35) * 2.5, 1),
                sweep.rotate(90) * 0.12 * (1.1 - share),
            )
            waist = (target - sweep).lerp(tip, 0.6)
            sketch.polygon([target - sweep, waist + edge, tip, waist - edge], theme.WHITE)


@lru_cache(128)
def die(face: int, side: int, colour: theme.Colour = (222, 208, 178)) -> pygame.Surface:
    """A d10, seen from above."""
    surface = pygame.Surface((128, 128), pygame.SRCALPHA)
    top, left, right, foot = (64, 2), (2, 58), (126, 58), (64, 126)
    low_left, low_right, kite = (6, 80), (122, 80), [(26, 84), (64, 104), (102, 84)]
    facets = [
        ([top, left, low_left, kite[0]], 0.25),
        ([top, right, low_right, kite[2]], 0.42),
        ([low_left, kite[0], kite[1], foot], 0.5),
        ([low_right, kite[2], kite[1], foot], 0.62),
        ([top, *kite], 0),
    ]
    for corners, shade in facets:
        pygame.draw.polygon(surface, theme.mix(colour, theme.BLACK, shade), corners)
        pygame.draw.polygon(surface, theme.mix(colour, theme.BLACK, 0.75), corners, 2)
    paint.stamp(surface, lettering.line(str(face), lettering.font(theme.FIGURE, 2.2), theme.BLACK), (64, 69))
    return pygame.transform.smoothscale(surface, (side, side))


def draw_die(ui: Ui, box: Box, face: int) -> None:
    rect = ui.px(box)
    ui.sketch.stamp(die(face, min(rect.size)), rect.center)


def draw_announcements(ui: Ui, board: Box, playback: Playback) -> None:
    """The latest roll, in the board's corner, and the start of a round, across it."""
    for showing in [each for each in playback.showing if each.cue.throw][-1:]:
        if showing.cue.throw and playback.time - showing.began < LINGER:
            token = showing.token(showing.cue.who)
            corner = board.inset(10).top(66).right(262)
            _draw_throw(ui, corner, showing.cue.throw, token.name if token else "", playback.progress(showing))
    for showing in playback.showing:
        if showing.cue.motion == "round" and playback.progress(showing) < 1.2 and (now := showing.after.round):
            band = board.inset(0, board.h * 0.16).top(62).centred(340, 62)
            ui.plate(band, theme.TIP)
            inside = band.inset(14, 6)
            draw_die(ui, inside.left(50), now.initiative)
            ui.label(inside.top(30, 0), f"Round {now.number}", theme.TITLE, align="centre")
            ui.label(inside, showing.cue.text.rpartition(": ")[2].rstrip(".").capitalize(), align="centre")


def _draw_throw(ui: Ui, box: Box, throw: Throw, roller: str, share: float) -> None:
    settled, colour = share >= TUMBLE, theme.TIERS[min(max(throw.tier, 1), 3) - 1]
    ui.plate(box, theme.TIP._replace(edge=colour) if settled else theme.TIP)
    inside = box.inset(8, 6)
    for index, face in enumerate(throw.dice[:2]):
        cell = inside.left(42, 2)
        if not settled:
            cell.y -= 9 * abs(math.sin(share * 15 + index)) * (1 - share / TUMBLE)
        draw_die(ui, cell, face if settled else (face + int(share * 26) * (3 + 4 * index)) % 10 + 1)
    inside.left(2)
    ui.label(inside.top(15, 0), f"{roller}: {throw.purpose}", theme.SMALL)
    if settled:
        bonus = throw.total - sum(throw.dice)
        ui.label(inside.top(22, 0), f"{sum(throw.dice)} {'+' if bonus >= 0 else '-'} {abs(bonus)} = {throw.total}", SUM)
        ui.label(inside, throw.result, theme.STRONG._replace(size=12.5), theme.mix(colour, theme.WHITE, 0.3))


SUM = theme.FIGURE._replace(size=18)
