"""Between fights: what a click would do, what waits at the end of a walk, and the real-time clock."""

from components.delve import Delve
from components.delve_commands import March
from game.scene.data import UNKNOWN, Scene
from game.ui import theme
from game.ui.board import Route
from game.ui.play.intent import Intent
from game.wording import refusal_text
from maps.grid import Square
from systems.commands import refusal
from systems.creature import Creature
from systems.delve.wayfinding import Ways, known_dangers, path_to
from systems.space import on_map
from systems.world import World

FIXED_DOORS = ("portcullis", "window")
FARTHEST_GUESS = 6  # squares into the unknown that a click still means "that way"


def things_to_try(scene: Scene, square: Square) -> list[int]:
    """The features there, and a door that is known not to open."""
    features = [prop.id for prop in scene.props if (prop.x, prop.y) == square and prop.kind in ("feature", "danger")]
    token = scene.token_at(square)
    bodies = [token.id] if token and token.side == "neutral" else []
    barriers = (door for door in scene.doors if door.note or (door.kind in FIXED_DOORS and not door.open))
    return features + bodies + [door.id for door in barriers if square in door.squares]


def _toward(actor: Creature, square: Square) -> list[Square] | None:
    """To the known ground that is nearest to an unknown square."""
    ways = Ways(actor, careful=False)
    board = ways.board
    known = board.floor & ~ways.unknown if on_map(actor, square) else 0
    rings = (board.around(*square, 1, reach) & known for reach in range(1, FARTHEST_GUESS + 1)) if known else ()
    return ways.to(next(filter(None, rings), 0))


def walking_click(actor: Creature, scene: Scene, square: Square) -> Intent:
    """The party walks there; to a feature, it walks up beside it, and into the unknown as far as the map goes."""
    way = _toward(actor, square) if scene.light_at(square) == UNKNOWN else path_to(actor, square)
    path, tries = way or [], bool(things_to_try(scene, square))
    if (token := scene.token_at(square)) and actor.beside & actor.view() & actor.world.handles[token.id].mask:
        path = []  # it is near enough to a large thing already, and which side it is on may matter
    elif tries and path[-1:] == [square]:
        path = path[:-1]
    command = March(tuple(path), at=square)
    if not path and (tries or actor.beside & actor.board.mask(*square)):
        return Intent()
    intent = Intent(commands=[command], refusal=refusal_text(refusal(actor, command)))
    if path:
        risky = known_dangers(actor) & actor.board.mask_of(path)
        intent.overlays.append(Route([actor.square, *path], theme.EMBER if risky else theme.WHITE))
        if risky:
            intent.warn("This way crosses a known danger")
    return intent


class Hourglass:
    """The printed clock, on which a dungeon turn lasts so many real minutes."""

    def __init__(self) -> None:
        self._turn, self._seconds = 0, 0.0

    def has_run_out(self, world: World, seconds: float) -> bool:
        delve = world.single(Delve)
        if delve is None or delve.settings.clock != "timer":
            return False
        if self._turn != world.clock.dungeon_turn:
            self._turn, self._seconds = world.clock.dungeon_turn, 0
        self._seconds += seconds
        return self._seconds >= 60 * delve.settings.timer_minutes
