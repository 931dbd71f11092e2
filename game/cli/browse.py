"""`crows list`, `crows show` and `crows schema`."""

from typing import Annotated

from typer import Argument, Typer

from game.cli.options import Content, Json
from game.cli.printing import print_json, print_table, printable

app = Typer()

_KINDS = "backgrounds, traits, items, spells, enchantments, materials, qualities, creatures, tactics, maps, scenarios"
_WORDS = "steps, checks, modifiers, triggers, flags, tags, states, variables, calls"
Kind = Annotated[str, Argument(metavar="KIND", help=f"One of: {_KINDS}. Or, of the words that cards use: {_WORDS}.")]


@app.command("list")
def list_(kind: Kind, content: Content = None, as_json: Json = False) -> None:
    """List the cards of a kind, or the shipped maps or scenarios."""
    from content.loading import load_library
    from game.browsing import kind_named, listing

    rows = listing(kind_named(kind), load_library(content or ()))
    if as_json:
        print_json(rows)
    elif rows:
        print_table(list(rows[0]), [list(row.values()) for row in rows])


@app.command()
def show(
    kind: Kind, id: Annotated[str, Argument(metavar="ID")], content: Content = None, as_json: Json = False
) -> None:
    """Show a card, map or scenario as YAML to copy."""
    from content.loading import load_library
    from game.browsing import entry, kind_named

    data, text = entry(kind_named(kind), id, load_library(content or ()))
    if as_json:
        print_json(data)
    else:
        print(printable(text), end="")


@app.command()
def schema(
    kind: Annotated[str, Argument(metavar="KIND", help="pack, scenario, map, crow, or a kind of card.")] = "pack",
    content: Content = None,
    as_json: Json = False,
) -> None:
    """Print a JSON Schema, for completion in an editor."""
    from content.loading import load_library
    from game.browsing import schema_of

    print_json(schema_of(kind, load_library(content or ())))
