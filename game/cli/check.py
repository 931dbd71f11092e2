"""`crows check`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Typer

from game.cli.options import Content, Json
from game.cli.printing import print_json, printable

app = Typer()


@app.command()
def check(
    file: Annotated[Path | None, Argument(metavar="FILE", help="With none, the shipped content.")] = None,
    content: Content = None,
    as_json: Json = False,
) -> None:
    """Validate a scenario, map, crow, content pack, save or recording."""
    from content.loading import load_library
    from game.checking import check_file, check_library

    library = load_library(content or ())
    kind, holds, remarks = check_file(file, library) if file else check_library(library)
    if as_json:
        print_json({"ok": True, "kind": kind, "holds": holds, "remarks": remarks})
    else:
        what = file or " with ".join(["The shipped content", *map(str, content or ())])
        print(printable("\n  ".join([f"{what}: a good {kind} ({holds})", *remarks])))
