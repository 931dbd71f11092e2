"""`crows crow new` and `crows crow import`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, Typer

from content.errors import InputError
from game.cli.options import Content, Json, Seed, chosen_seed
from game.cli.printing import print_json, printable

if TYPE_CHECKING:
    from game.setup.schema import CrowFile

app = Typer(name="crow", help="Make a crow, or bring one in.", no_args_is_help=True)

Output = Annotated[Path | None, Option("-o", "--output", metavar="FILE", help="Write the crow's file here.")]
Force = Annotated[bool, Option("--force", help="Replace the file if it exists.")]


@app.command()
def new(
    background: Annotated[str | None, Option(metavar="ID", help="With none, it is rolled.")] = None,
    name: Annotated[str, Option("--name", metavar="NAME")] = "",
    txp: Annotated[int, Option(min=0, max=1_000_000, metavar="N", help="Total XP, spent on a legal build.")] = 0,
    output: Output = None,
    force: Force = False,
    seed: Seed = None,
    content: Content = None,
    as_json: Json = False,
) -> None:
    """Make a new crow, with its kit packed."""
    from content.loading import load_library
    from game.setup.crowfile import sheet_of
    from game.setup.mustering import muster
    from game.setup.schema import MAX_NAME, RANDOM, Entry
    from systems.engine import new_world

    library, seed = load_library(content or ()), chosen_seed(seed)
    chosen = library.known_id("backgrounds", background) if background else RANDOM
    if len(name) > MAX_NAME:
        raise InputError(f"a name may have at most {MAX_NAME} characters", "--name")
    crow, *_ = muster(new_world(library, seed), [Entry(crow=chosen, name=name, txp=txp)])
    _deliver(sheet_of(crow), output, force, as_json, {"seed": seed}, [f"seed {seed}"])


@app.command("import")
def import_(
    file: Annotated[Path, Argument(metavar="FILE", help="The JSON that The Nest's 'Save file' wrote.")],
    output: Output = None,
    force: Force = False,
    content: Content = None,
    as_json: Json = False,
) -> None:
    """Bring in a crow from The Nest, and list what was moved or left out."""
    from content.loading import load_library
    from content.reading import json_document, read_bytes
    from game.setup.nest import MAX_BYTES, import_crow

    crow, remarks = import_crow(json_document(read_bytes(file, MAX_BYTES), file), load_library(content or ()))
    _deliver(crow, output, force, as_json, {"remarks": remarks}, remarks)


def _deliver(
    crow: "CrowFile", output: Path | None, force: bool, as_json: bool, facts: dict[str, object], remarks: list[str]
) -> None:
    """With no file, the YAML goes to standard output and all else to standard error."""
    from content.writing import plain_data, to_yaml, write_yaml

    if force and not output:
        raise InputError("--force goes with -o")
    if output and output.is_file() and not force:
        raise InputError("already exists; --force replaces it", output)
    if output:
        write_yaml(output, crow)
    if as_json:
        print_json(plain_data(crow) | facts)
    elif output:
        print(printable("\n  ".join([f"{crow.name or 'The crow'} ({crow.background}) is in {output}", *remarks])))
    else:
        print(to_yaml(crow), end="")
        print(printable("".join(f"{remark}\n" for remark in remarks)), end="", file=sys.stderr)
