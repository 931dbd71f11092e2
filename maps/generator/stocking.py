"""Creatures, traps and loot for a dungeon that came with none, such as one from another tool."""

from random import Random

from msgspec.structs import replace

from content.library import Library
from maps.board import Board, board_for
from maps.generator.furnishing import CONDUCTS, FEWEST_SQUARES, UNWATCHFUL, Furnisher, pick_theme
from maps.grid import Square
from maps.layout import board_of, doors_of, exits_of, terrain_of
from maps.mapfile import MapFile

LEAST_FLOOR = 60  # a smaller map is a room, not a dungeon
PATCH = 3  # with no rooms, places reach this many steps from their middles
SAFE_STEPS = 6  # from the way in
MOST_PLACES = 150
APART = 16  # squares between packs that are in sight of each other


def _places(map_: MapFile, board: Board, ways_in: list[Square]) -> list[list[Square]]:
    """The free squares of each room or patch that can be reached and is clear of the way in, the nearest first."""
    start = ways_in[0]
    doorways = board.mask_of(door.at for door in doors_of(map_))
    left = board.region(board.mask(*start)) & ~doorways & ~board.mask_of(ways_in) & ~board.flood(*start, SAFE_STEPS)[-1]
    places = [
        left & board.rectangle(*room.at, room.at[0] + room.size[0], room.at[1] + room.size[1]) for room in map_.rooms
    ]
    while not map_.rooms and (middles := left & left >> 1 & left >> board.stride) and len(places) < MOST_PLACES:
        (middle,) = board.squares(middles & -middles)
        places.append(left & board.flood(*middle, 2 * PATCH, barred=doorways)[-1])
        left &= ~places[-1]
    steps = board.distances((start,), 1, True)
    roomy = [board.squares(place) for place in places[:MOST_PLACES] if place.bit_count() >= FEWEST_SQUARES]
    return sorted(roomy, key=lambda squares: steps[squares[0][1]][squares[0][0]])


def needs_stocking(map_: MapFile) -> bool:
    """Whether it is big enough for a dungeon, and has nothing keyed in it."""
    keyed = any(each.groups or each.loot or each.features for each in map_.all_levels)
    return not keyed and board_for(terrain_of(map_)).floor.bit_count() >= LEAST_FLOOR


def stocked(library: Library, map_: MapFile, seed: int, theme: str = "", danger: int = 1) -> MapFile:
    """A map that needs no stocking is left as it is. The farthest place holds a guarded hoard."""
    if not needs_stocking(map_):
        return map_
    board, luck = board_for(terrain_of(map_)), Random(seed)
    ways_in = [*map_.starts.party[:1], *exits_of(map_)] or board.squares(board.rim or board.floor)[:1]
    stock = Furnisher(library, luck, pick_theme(library, luck, theme), danger)
    places = [luck.sample(each, len(each)) for each in _places(map_, board, ways_in)]
    sights, exposed = board_of(map_), 0
    for at in board.squares(board.flood(*ways_in[0], 2)[-1]):
        exposed |= sights.sight(*at)
    for free in reversed(places):
        # On open ground, packs that could see the way in or hear each other would all attack at once.
        post = free[0]
        stock.conducts = UNWATCHFUL if exposed & board.around(*post, 1, PATCH) else CONDUCTS
        crowded = sights.sight(*post, 1, APART) & board.mask_of(each.at for each in stock.groups)
        if free is places[-1]:
            stock.stock_a_vault(post, free)
        else:
            stock.furnish(post, free, safe=bool(crowded))
    if places:
        stock.leave_the_key(luck.choice([each for each in places if each])[-1])
    dungeon = replace(map_.dungeon, encounters=map_.dungeon.encounters or stock.theme.encounters)
    return replace(stock.keyed(map_), dungeon=dungeon)
