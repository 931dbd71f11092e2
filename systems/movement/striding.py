"""Short moves that a rule grants in passing."""

from components.base import Resolution
from components.decisions import PickSquare
from maps.grid import Square
from maps.spots import Flood
from systems.creature import Creature
from systems.dice import ask
from systems.effects.hooks import adjusted
from systems.movement.routes import rough_ground, slow_squares
from systems.movement.speed import speed_of
from systems.movement.walking import walk
from systems.perception import crowd, known_foes
from systems.space import distance_to, taken_squares
from systems.zones import known_hazards


def shift_distance(creature: Creature) -> int:
    """None at speed 0, or from difficult terrain."""
    if not speed_of(creature) or creature.mask & rough_ground(creature):
        return 0
    return adjusted("shift", creature, 1)


def careful_flood(creature: Creature, squares: int, foes: list[Creature], avoiding: int = 0) -> Flood:
    """Over easy ground with none of the foes on it."""
    board, spot = creature.board, creature.spot
    barred = board.anchors_touching(slow_squares(creature, foes) | avoiding, creature.span) & spot.around[squares]
    return board.flood_from(spot, squares, 0, barred, False)


def careful_steps(creature: Creature, squares: int) -> int:
    """The squares within so many careful steps that, for all it knows, are free to stop on."""
    foes = known_foes(creature)
    return careful_flood(creature, squares, foes).rings[-1] & room_to_stop(creature, foes)


def room_to_stop(mover: Creature, foes: list[Creature]) -> int:
    """The anchors where neither these foes nor anyone else that it knows of is in the way."""
    return ~mover.board.anchors_touching(taken_squares(mover, crowd(mover, foes)), mover.span)


def single_step(creature: Creature, goal: Square) -> tuple[Square, ...]:
    return (goal,) if creature.span == 1 and creature.spot.steps[goal] else ()


def careful_path(creature: Creature, squares: int, goal: Square) -> tuple[Square, ...]:
    """To a square that `careful_steps` allows, round known hazards if it can."""
    foes = known_foes(creature)
    if creature.world.zones:
        safely = careful_flood(creature, squares, foes, known_hazards(creature) & ~creature.mask)
        if safely.reached & creature.board.mask(*goal):
            return safely.path(goal)
    return careful_flood(creature, squares, foes).path(goal)


def step_carefully(creature: Creature, squares: int, goal: Square, provoking: bool = False) -> Resolution[int]:
    return walk(creature, single_step(creature, goal) or careful_path(creature, squares, goal), False, provoking)


def safest(creature: Creature, squares: list[Square]) -> int:
    """The index of the square that is farthest from its nearest foe, and no hazard."""
    foes, hazards, board = known_foes(creature), known_hazards(creature), creature.board

    def safety(index: int) -> tuple[bool, int, int]:
        square = squares[index]
        gap = min((distance_to(foe, square) for foe in foes), default=0)
        return not hazards & board.mask(*square), gap, -distance_to(creature, square)

    return max(range(len(squares)), key=safety)


def stride(creature: Creature, squares: int, reason: str, provoking: bool = False) -> Resolution[None]:
    """Asks where, up to so many squares away. Staying put is an option, and is advised for one with work to do."""
    if squares <= 0 or not speed_of(creature) or creature.health.dead:
        return
    options = creature.board.squares(careful_steps(creature, squares) | creature.board.mask(*creature.square))
    advice = options.index(creature.square) if creature.turn.actions else safest(creature, options)
    goal = yield from ask(PickSquare(creature.id, tuple(options), advice, reason, creature.id))
    yield from step_carefully(creature, squares, goal, provoking)
