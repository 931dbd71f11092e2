"""The last steps of every import: a start, a way out, and the Ref's corrections."""

from msgspec.structs import replace

from content.errors import InputError
from maps.board import Board, board_for
from maps.checking import first_problem, misplaced
from maps.grid import Square
from maps.importers.draft import Choices, Draft, Imported
from maps.layout import with_shape
from maps.mapfile import MAX_SIDE, MAX_THINGS, MapFile, Starts
from maps.terrain import WALL

PARTY_SQUARES = 8


def finish(draft: Draft, choices: Choices) -> Imported:
    """The draft as a map, with a start, a way out and a word on whatever cannot be reached."""
    if max(len(draft.doors), len(draft.lights), len(draft.notes), len(draft.exits), len(draft.rooms)) > MAX_THINGS:
        raise InputError(f"the map has more than the limit of {MAX_THINGS:,} doors, lights, notes, exits or rooms")
    if choices.double:
        draft = _doubled(draft)
    if not choices.light:
        draft.guessed.append(f"the light is {draft.light}")
    board = board_for(draft.terrain())
    if not board.floor:
        raise InputError("the map has no floor")
    start = _start(draft, board, choices.start)
    reached = board.region(board.mask(*start))
    cut_off = board.squares(board.floor & ~reached)
    if choices.reachable_only:
        _fill_with_rock(draft, cut_off)
    else:
        draft.guess(len(cut_off), "square", "that cannot be reached from the start kept as floor")
    if not reached & (board.mask_of(draft.exits) or board.rim):
        draft.exits.append(start)
        draft.guessed.append("the way out is at the start")
    map_ = MapFile(
        name=draft.name,
        text=draft.text,
        grid="",
        light=choices.light or draft.light,
        lights=tuple(draft.lights),
        notes=tuple(draft.notes),
        rooms=tuple(draft.rooms),
        art=draft.art,
        starts=Starts(party=_gathered(draft, board, start)),
    )
    map_ = with_shape(map_, draft.terrain(), draft.doors.values(), dict.fromkeys(draft.exits))
    if problem := first_problem(map_):
        raise InputError(problem[0])
    return Imported(map_, draft.format, draft.guessed, draft.dropped)


def _start(draft: Draft, board: Board, chosen: Square | None) -> Square:
    if chosen and (problem := misplaced(chosen, board.terrain)):
        raise InputError(f"the start {problem}")
    if start := chosen or draft.start or next(iter(draft.exits), None):
        return start
    region = _main_region(board)
    squares = board.squares(region & board.rim or region)
    start = min(squares, key=lambda at: ((*at, None) in draft.doors, at[0] + abs(at[1] - board.height // 2)))
    draft.guessed.append(f"the party starts at {list(start)}")
    return start


def _main_region(board: Board) -> int:
    """The largest stretch of floor. One within walls counts for more than the margin around it."""
    best, best_worth, rest = 0, 0, board.floor
    for _ in range(MAX_SIDE):  # a map that has more pieces than this is noise
        region = board.region(rest & -rest)
        worth = region.bit_count() * (1 if (region & board.rim).bit_count() > 4 else 4)
        if worth > best_worth:
            best, best_worth = region, worth
        if not (rest := rest & ~region):
            break
    return best


def _gathered(draft: Draft, board: Board, start: Square) -> tuple[Square, ...]:
    """The squares nearest the start on this side of any door."""
    walled = replace(board.terrain, edges=(*draft.edges, *((x, y, side) for x, y, side in draft.doors if side)))
    doorways = board.mask_of((x, y) for x, y, side in draft.doors if side is None)
    rings = board_for(walled).flood(*start, PARTY_SQUARES, barred=doorways)
    squares = list(dict.fromkeys(at for ring in rings for at in board.squares(ring & ~doorways)))
    if not squares:
        raise InputError(f"there is no room to stand at the start, {list(start)}")
    return tuple(squares[:PARTY_SQUARES])


def _fill_with_rock(draft: Draft, squares: list[Square]) -> None:
    draft.squares.update(dict.fromkeys(squares, WALL))
    draft.doors = {place: door for place, door in draft.doors.items() if door.side or draft.is_floor(*door.at)}
    draft.lights = [light for light in draft.lights if draft.is_floor(*light.at)]
    draft.exits = [at for at in draft.exits if draft.is_floor(*at)]
    draft.drop(len(squares), "square", "that cannot be reached from the start")


def _doubled(draft: Draft) -> Draft:
    """Every square becomes four, so that a corridor takes a large creature."""

    def twice(at: Square) -> Square:
        return 2 * at[0], 2 * at[1]

    def halves(x: int, y: int, upright: bool) -> tuple[Square, Square]:
        return (2 * x, 2 * y), (2 * x + (not upright), 2 * y + upright)

    big = Draft(draft.format, 2 * draft.width, 2 * draft.height, draft.ground, draft.light, draft.name, draft.text)
    for (x, y), char in draft.squares.items():
        big.squares.update({(2 * x + dx, 2 * y + dy): char for dx in (0, 1) for dy in (0, 1)})
    big.edges = {(*at, side) for x, y, side in draft.edges for at in halves(x, y, side == "w")}
    for (x, y, side), door in draft.doors.items():
        upright = side == "w" if side else not (draft.is_floor(x, y - 1) or draft.is_floor(x, y + 1))
        for at in halves(x, y, upright):
            big.add_door(door.moved_to(*at, side, big.width, big.height))
    big.lights = [replace(light, at=twice(light.at)) for light in draft.lights]
    big.notes = [replace(note, at=twice(note.at)) for note in draft.notes]
    big.rooms = [replace(room, at=twice(room.at), size=twice(room.size)) for room in draft.rooms]
    big.exits, big.start = list(map(twice, draft.exits)), draft.start and twice(draft.start)
    big.art = draft.art and replace(draft.art, square=draft.art.square / 2)
    big.guessed, big.dropped = draft.guessed, draft.dropped
    return big
