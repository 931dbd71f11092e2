"""The hex map: the places, the party, and the way that it means to go."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

import pygame

from components.travel import Place
from game.ui import theme
from game.ui.campaign.desk import Desk
from game.ui.campaign.easel import Easel
from game.ui.campaign.hexart import Ground, Lens, halves, lens_for, paint_ground
from game.ui.kit import Box, Line, Pointer, Sketch, Ui, lettering, paint
from game.wording.registry import listed
from maps.grid import Square
from maps.hexes import centre, hexes_between
from systems.travel.forecast import Chart, chart
from systems.travel.party import journey_of
from systems.travel.region import RUMOURED
from systems.world import World

MARKS = {
    "village": ("capitol", theme.GOLD),
    "dungeon": ("metal-gate", theme.BAD),
    "ruin": ("tower", theme.STEEL),
    "cache": ("shovel", theme.GOOD),
    "goods": ("ammo-bag", theme.INK),
    "remains": ("tombstone", theme.INK),
}
HEXES_A_SECOND = 3.5
ZOOM_A_NOTCH, MOST_NOTCHES = 1.35, 3
LEGEND = "A grey place is picked clean. A skull is a fallen crow. Gold rings the land free of Miasma."


def place_note(place: Place, start: Square) -> str:
    away = hexes_between(start, place.at)
    danger = f"danger {place.danger}" * (place.kind in ("dungeon", "ruin"))
    distance = f"{away} hex{'es' * (away > 1)} away" if away else "here"
    return " · ".join(filter(None, (danger, distance, "picked clean" * place.spent)))


class RegionMap:
    def __init__(self, easel: Easel) -> None:
        self._token: pygame.Vector2 | None = None  # it glides after the party
        self._zoom = 0  # in notches of the wheel, toward the party
        self._easel = easel

    def update(self, world: World, seconds: float) -> None:
        goal = pygame.Vector2(centre(journey_of(world).believed))
        gliding = self._token if seconds else None
        self._token = gliding.move_towards(goal, seconds * HEXES_A_SECOND * 3**0.5) if gliding else goal

    def draw(
        self,
        ui: Ui,
        box: Box,
        world: World,
        route: Sequence[Square] = (),
        today: int = 0,
        choose: Callable[[Square], object] | None = None,
    ) -> None:
        """`today` is how much of the route the day would cover."""
        known, rect = chart(world), ui.px(box)
        seen = known.habitats
        lens = lens_for(rect.size, [*seen, known.party, *(place.at for _, place in known.places)], ui.scale)
        middle = pygame.Vector2(lens.middle).lerp(centre(known.party), min(self._zoom / 2, 1))
        lens = lens._replace(side=lens.side * ZOOM_A_NOTCH**self._zoom, middle=(middle.x, middle.y))
        ways = halves(known.roads, seen), halves(known.rivers, seen)
        ground = Ground(
            known.columns, known.rows, tuple(seen.items()), frozenset(known.clear).intersection(seen), *ways
        )
        lens, _ = self._easel.draw(ui, box, paint_ground, (lens, ground), fineness=1)
        lens = lens._replace(size=rect.size, corner=rect.topleft)  # marks go with what is drawn
        under = partial(_hex_under, lens, known)

        def pointed(pointer: Pointer) -> None:
            if choose and pointer.kind == "click" and (hex := under(pointer.at)):
                choose(hex)
            self._zoom = min(max(self._zoom + pointer.wheel, 0), MOST_NOTCHES)

        spot = ui.spot(box, "The region", pointer=pointed)
        with ui.clipped(box):
            if ui.hot(spot) and (hovered := under(ui.controls.mouse)):
                _outline(ui.sketch, lens, hovered, 0.02)
                spot.tip = _hex_tip(known, hovered)
            _draw_route(ui.sketch, lens, [known.party, *route], today)
            _draw_names(ui, lens, known)
            for _, place in sorted(known.places, key=lambda each: each[1].kind in RUMOURED):  # sites over heaps
                _draw_place(ui, lens, known, place, choose)
            self._draw_party(ui, lens, known)
        ui.fill(foot := box.copy().bottom(22), theme.BLACK, 200)
        ui.label(foot, LEGEND, theme.SMALL, align="centre")

    def _draw_party(self, ui: Ui, lens: Lens, known: Chart) -> None:
        x, y = self._token or centre(known.party)
        beside = any(place.at == known.party for _, place in known.places)
        at, radius = lens.at((x + 0.5 * beside, y - 0.42 * beside)), max(lens.side * 0.34, 10 * ui.scale)
        ui.sketch.stamp(paint.glow(round(radius * 5), theme.SIDES["party"], 150), at)
        _draw_medal(ui.sketch, at, radius, "help" if known.lost else "raven", theme.SIDES["party"])


def _hex_under(lens: Lens, known: Chart, point: tuple[int, int]) -> Square | None:
    column = round((point[0] - lens.at((0, 0)).x) / lens.side / 1.5)
    near = [(x, y) for x in range(max(column - 1, 0), min(column + 2, known.columns)) for y in range(known.rows)]
    nearest = min(near, key=lambda hex: lens.of(hex).distance_to(point), default=None)
    return nearest if nearest and lens.of(nearest).distance_to(point) <= lens.side else None


def _hex_tip(known: Chart, hex: Square) -> list[Line]:
    if hex not in known.habitats:
        return [Line("Unexplored", theme.STRONG)]
    ways = [
        name for name, lines in (("a road", known.roads), ("a river", known.rivers)) if any(hex in w for w in lines)
    ]
    air = "Clear of the Miasma." if hex in known.clear else "In the Miasma."
    return [Line(known.habitats[hex].capitalize() + f", with {listed(ways)}" * bool(ways), theme.STRONG), Line(air)]


def _draw_route(sketch: Sketch, lens: Lens, route: list[Square], today: int) -> None:
    for step, hex in enumerate(route[1:]):
        for share in (0.25, 0.5, 0.75, 1):
            point = lens.of(route[step]).lerp(lens.of(hex), share)
            radius = lens.side * (0.09 if step < today else 0.05) * (1.6 if share == 1 else 1)
            sketch.disc(point, radius + 1.5, theme.BLACK)
            sketch.disc(point, radius, theme.WHITE if step < today else theme.MUTED)
    if len(route) > 1:
        _outline(sketch, lens, route[-1], 0.04)


def _outline(sketch: Sketch, lens: Lens, hex: Square, weight: float) -> None:
    corners = lens.corners(hex, 0.93)
    for index, corner in enumerate(corners):
        sketch.line(corners[index - 1], corner, theme.WHITE, max(round(lens.side * weight), 1), smooth=True)


def _draw_medal(sketch: Sketch, at: pygame.Vector2, radius: float, icon: str, colour: theme.Colour) -> None:
    sketch.stamp(_medal(round(radius), icon, colour), at)


@lru_cache(64)
def _medal(radius: int, icon: str, colour: theme.Colour) -> pygame.Surface:
    medal = pygame.Surface((2 * radius + 7, 2 * radius + 7), pygame.SRCALPHA)
    middle = medal.get_rect().center
    pygame.draw.aacircle(medal, theme.BLACK, middle, radius + 2)
    pygame.draw.aacircle(medal, colour, middle, radius)
    pygame.draw.aacircle(medal, theme.mix(colour, theme.BLACK, 0.82), middle, radius * 0.88)
    paint.stamp(medal, lettering.icon(icon, round(radius * 1.2), theme.mix(colour, theme.WHITE, 0.3)), middle)
    return medal


def _medal_radius(ui: Ui, lens: Lens) -> float:
    return max(lens.side * 0.46, 11 * ui.scale)


def _draw_names(ui: Ui, lens: Lens, known: Chart) -> None:
    """Below a place or above it, the villages first. A name with no room is left to the tooltip."""
    radius, face, leading = _medal_radius(ui, lens), lettering.font(theme.CAPTION, ui.scale), round(11 * ui.scale)
    places = sorted((place for _, place in known.places), key=lambda place: (place.kind != "village", place.spent))
    medals = [pygame.Rect(lens.of(place.at), (0, 0)).inflate(radius * 2, radius * 2) for place in places]
    taken = list(medals)
    for place, medal in zip(places, medals, strict=True):
        if not ui.allowance.admits(place.name):
            continue
        lines = lettering.wrap(place.name.removeprefix("The "), face, round(max(lens.side * 1.5, 60 * ui.scale)))
        block = pygame.Rect(0, 0, max(lettering.width(line, face) for line in lines), leading * len(lines))
        spots = block.move_to(midtop=medal.midbottom), block.move_to(midbottom=medal.midtop).move(0, -leading // 2)
        if free := next((each for each in spots if each.collidelist(taken) < 0), None):
            taken.append(free)
            for index, line in enumerate(lines):
                name = lettering.outlined(line, face, theme.WHITE)
                ui.sketch.blit(name, name.get_rect(midtop=(free.centerx, free.y + index * leading)).topleft)


def _draw_place(ui: Ui, lens: Lens, known: Chart, place: Place, choose: Callable[[Square], object] | None) -> None:
    (icon, colour), at = MARKS[place.kind], lens.of(place.at)
    radius = _medal_radius(ui, lens)
    _draw_medal(ui.sketch, at, radius, icon, theme.MUTED if place.spent else colour)
    if place.bodies:
        _draw_medal(ui.sketch, at - (radius, radius * 0.8), radius * 0.6, "skull", theme.WHITE)
    tip = [
        Line(place.name, theme.HEADING),
        Line(f"{place.kind.capitalize()}: {place_note(place, known.party)}", theme.CAPTION),
        Line("" if place.at in known.habitats else "Known only by rumour.", theme.STORY),
        Line(f"Here lies {listed(place.bodies)}." if place.bodies else "", colour=theme.BAD),
    ]
    area = Box(at.x / ui.scale, at.y / ui.scale, 0, 0).inset(-radius / ui.scale)
    ui.spot(area, place.name, tip=tip, click=partial(choose, place.at) if choose else None)


def draw_atlas(ui: Ui, box: Box, desk: Desk) -> None:
    desk.hub.map.draw(ui, desk.page(ui, box, "The region", "compass"), desk.world)
