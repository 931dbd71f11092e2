"""Results on standard output: JSON for scripts, tables for people."""

import re
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.console import Console

GUTTER = 3  # between a table's columns


def print_json(result: object) -> None:
    import json

    from content.writing import plain_data

    print(json.dumps(plain_data(result), indent=2))


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]], title: str = "") -> None:
    """Cells are shown as they are: a name such as `[red]` is not markup."""
    from rich import box
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for heading in headings:
        table.add_column(Text(heading), overflow="fold")
    for row in rows:
        table.add_row(*(Text("" if cell is None else printable(str(cell))) for cell in row))
    console = _console()
    if title:
        console.print(Text(printable(title), style="bold"))
    console.print(table)


def print_figures(headings: Sequence[str], rows: Sequence[Sequence[object]], title: str, labels: int) -> None:
    """Wrapped figures are unreadable, so columns that do not fit go in a further table, after the `labels` again."""
    from rich.cells import cell_len

    widths = [max(cell_len(str(cell)) for cell in column) + GUTTER for column in zip(headings, *rows, strict=True)]
    room, parts = _console().width + GUTTER - sum(widths[:labels]), [[labels]]
    for column in range(labels + 1, len(headings)):
        if sum(widths[parts[-1][0] : column + 1]) > room:
            parts.append([])
        parts[-1].append(column)
    for part in parts:
        print()
        names, *cells = ([str(row[column]) for column in (*range(labels), *part)] for row in (headings, *rows))
        print_table(names, cells, title if part is parts[0] else "")


def _console() -> "Console":
    from rich.console import Console

    return Console(width=None if sys.stdout.isatty() else 240)


def printable(text: str) -> str:
    """Text from a file, without the control characters that a terminal would obey."""
    return re.sub(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", " ", text)


def print_csv(rows: Sequence[Mapping[str, object]]) -> None:
    """A nested figure takes a column a part, such as `win.low`. Text that a spreadsheet would run is quoted."""
    import csv

    from content.writing import plain_data

    flat = [dict(_cells("", row)) for row in plain_data(rows)]
    writer = csv.DictWriter(sys.stdout, list(dict.fromkeys(key for row in flat for key in row)), lineterminator="\n")
    writer.writeheader()
    writer.writerows(flat)


def _cells(heading: str, value: object) -> Iterator[tuple[str, object]]:
    if isinstance(value, dict):
        for key, part in value.items():
            yield from _cells(f"{heading}.{key}" if heading else key, part)
    elif isinstance(value, list):
        yield from _cells(heading, "; ".join(map(str, value)))
    elif isinstance(value, str):
        text = printable(value)
        yield heading, f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
    else:
        yield heading, value
