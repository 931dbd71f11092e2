"""`crows map`: measuring maps, looking along their lines, and bringing them in."""

import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from content.errors import InputError, known_id, quoted
from game.cli.delve import known_theme
from game.cli.options import Content, Danger, Json, Light, Rooms, Seed, Theme, chosen_seed
from game.cli.overwriting import keep_a_copy
from game.cli.printing import print_json, printable
from game.cli.refusing import refuse

if TYPE_CHECKING:
    from maps.importers.draft import Imported
    from maps.mapfile import MapFile, MapLevel

app = typer.Typer(name="map", help="Measure, import and generate maps.", no_args_is_help=True)

OPTIONS_OF_ONE_FORMAT = {"--walls": "Tiled", "--open-doors": "Universal VTT", "--square --origin": "picture"}

AnyMap = Annotated[str, Argument(metavar="MAP", help="A shipped id, or a file in any format that can be imported.")]
LevelNumber = Annotated[int, Option("--level", min=0, metavar="N", help="Which level, from 0.")]
Output = Annotated[Path, Option("--output", "-o", metavar="OUT.yaml", help="The map file to write.")]


@app.command()
def info(name: AnyMap, as_json: Json = False) -> None:
    """A map's size, floor, doors and lights."""
    from maps.importers.formats import import_map
    from maps.layout import grid_rows
    from maps.loading import find_map

    imported = import_map(find_map(name))
    if as_json:
        print_json(_report(imported))
        return
    _print_report(imported)
    for level in imported.map.all_levels:
        print("", *grid_rows(level.grid), sep="\n")


@app.command(context_settings={"ignore_unknown_options": True})
def sight(
    name: AnyMap, square: Annotated[str, Argument(metavar="X,Y")], level: LevelNumber = 0, as_json: Json = False
) -> None:
    """The squares in line of effect from one square, and which of them have cover."""
    from maps.checking import misplaced
    from maps.layout import board_of
    from maps.loading import load_map

    board = board_of(_level(load_map(name), level))
    x, y = parse_square(square)
    if problem := misplaced((x, y), board.terrain):
        raise InputError(problem, name)
    if not board.sight(x, y):
        raise InputError(f"{[x, y]} is in a shut door", name)
    visible = board.squares(board.sight(x, y, 1, max(board.width, board.height)))
    above = board.elevation(x, y)
    cover = [at for at in visible if board.has_cover(x, y, 1, *at, 1, above > board.elevation(*at))]
    if as_json:
        print_json({"visible": visible, "cover": cover})
        return
    marks = dict.fromkeys(visible, "*") | dict.fromkeys(cover, "c") | {(x, y): "@"}
    for row, squares in enumerate(board.terrain.rows):
        print("".join(marks.get((column, row), "#" if char == "#" else ".") for column, char in enumerate(squares)))
    print(f"\n@ sees {len(visible)} squares (*); {len(cover)} of them have cover (c).")


@app.command("import")
def import_(
    context: typer.Context,
    file: Annotated[Path, Argument(metavar="FILE", help="Universal VTT, Watabou, donjon, Tiled or a picture.")],
    output: Output,
    light: Light = None,
    start: Annotated[str | None, Option(metavar="X,Y", help="Where the party starts.")] = None,
    walls: Annotated[list[str] | None, Option(metavar="LAYER", help="A Tiled layer of walls; repeatable.")] = None,
    open_doors: Annotated[bool, Option("--open-doors", help="See-through portals are doors, not windows.")] = False,
    reachable: Annotated[bool, Option("--reachable", help="What the party cannot reach becomes rock.")] = False,
    double: Annotated[bool, Option("--double", help="Make each cell two squares across.")] = False,
    square: Annotated[float | None, Option(min=2, max=4000, metavar="PIXELS", help="A picture's grid size.")] = None,
    origin: Annotated[str, Option(metavar="X,Y", help="The pixel at which a picture's grid begins.")] = "0,0",
    as_json: Json = False,
) -> None:
    """Turn another tool's map into a map file, and list what was guessed or dropped."""
    from typing import Any, cast

    from maps.importers.draft import Choices
    from maps.importers.formats import NATIVE, import_map

    if output.resolve() == file.resolve():
        raise InputError("is the file being imported; name another to write", output)
    choices = Choices(
        light=cast(Any, light and known_id("light", light, ("bright", "dim", "dark"))),
        start=parse_square(start) if start else None,
        wall_layers=tuple(walls or ()),
        open_doors=open_doors,
        reachable_only=reachable,
        double=double,
        square=square,
        origin=parse_square(origin),
    )
    imported = import_map(file, choices)
    for options, format_ in OPTIONS_OF_ONE_FORMAT.items():
        if imported.format != format_:
            refuse(context, options, f"is for the {format_} format, not {imported.format}")
    if imported.format == NATIVE:
        refuse(context, "--light --start --reachable --double", "is for another tool's map; edit this one's file")
    _write(output, imported.map)
    if as_json:
        print_json(_report(imported))
    else:
        _print_report(imported)
        print(f"Wrote {output}. To correct it: crows ref --map {output}")


@app.command()
def generate(
    output: Output,
    theme: Theme = "",
    danger: Danger = 1,
    rooms: Rooms = 12,
    seed: Seed = None,
    content: Content = None,
    as_json: Json = False,
) -> None:
    """Generate a stocked dungeon."""
    from content.loading import load_library
    from maps.generator import dungeons
    from maps.importers.formats import import_map

    if output.suffix.lower() not in (".yaml", ".yml"):
        raise InputError("a map's file must end in .yaml", output)
    library, seed = load_library(content or ()), chosen_seed(seed)
    _write(output, dungeons.generate(library, seed, known_theme(theme, library), danger, rooms))
    if as_json:
        print_json({"seed": seed} | _report(import_map(output)))
    else:
        _print_report(import_map(output))
        print(f"Wrote {output}, from seed {seed}. To play it: crows delve {output}")


def _write(output: Path, map_: "MapFile") -> None:
    """Importing again is the way to try other options, so a file that is there is not refused, but kept."""
    from maps.loading import write_map

    copy = keep_a_copy(output)
    write_map(output, map_)
    if copy:
        print(printable(f"crows: what was in {output} is now in {copy}"), file=sys.stderr)


def parse_square(typed: str) -> tuple[int, int]:
    if found := re.fullmatch(r"[\[( ]*(-?[0-9]{1,5}) *[, ] *(-?[0-9]{1,5})[\]) ]*", typed):
        return int(found[1]), int(found[2])
    raise InputError(f"{quoted(typed)} is not a place; write it as X,Y, such as 3,4")


def _level(map_: "MapFile", number: int) -> "MapLevel":
    if number > len(map_.levels):
        raise InputError(f"there is no level {number}; the last is {len(map_.levels)}")
    return map_.all_levels[number]


def _report(imported: "Imported") -> dict[str, object]:
    """The size is level 0's; the counts are of all levels."""
    from maps.layout import doors_of, exits_of, terrain_of

    levels, terrain = imported.map.all_levels, terrain_of(imported.map)
    return {
        "name": imported.map.name,
        "format": imported.format,
        "width": terrain.width,
        "height": terrain.height,
        "levels": len(levels),
        "floor": sum(len(row) - row.count("#") for level in levels for row in terrain_of(level).rows),
        "doors": sum(len(doors_of(level)) for level in levels),
        "lights": sum(len(level.lights) for level in levels),
        "exits": sum(len(exits_of(level)) for level in levels),
        "light": imported.map.light_on(0),
        "guessed": imported.guessed,
        "dropped": imported.dropped,
    }


def _print_report(imported: "Imported") -> None:
    summary = (
        "{name} ({format}): {width} by {height} squares, {light}\n"
        "floor {floor}, doors {doors}, lights {lights}, exits {exits}, levels {levels}"
    )
    print(printable(summary.format_map(_report(imported)).lstrip()))
    for heading, lines in (("Guessed", imported.guessed), ("Dropped", imported.dropped)):
        if lines:
            print(f"{heading}:", *(printable(line) for line in lines), sep="\n  - ")
