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
    from game.checking import check_file, check_shipped

    library = load_library(content or ())
    kind, holds, remarks = check_file(file, library) if file else check_shipped()
    if as_json:
        print_json({"ok": True, "kind": kind, "holds": holds, "remarks": remarks})
    else:
        print(printable("\n  ".join([f"{file or 'The shipped content'}: a good {kind} ({holds})", *remarks])))
