"""`crows odds`."""

from typing import Annotated

from typer import Option, Typer

from game.chances import percent
from game.cli.options import Json
from game.cli.printing import print_json, print_table

app = Typer()


@app.command()
def odds(
    bonus: Annotated[int, Option(min=-100, max=100, help="Added to 2d10.")] = 0,
    edges: Annotated[int, Option(min=0, max=100)] = 0,
    banes: Annotated[int, Option(min=0, max=100)] = 0,
    expertise: Annotated[bool, Option("--expertise", help="Spend an expertise whenever it helps.")] = False,
    as_json: Json = False,
) -> None:
    """Give the exact odds of a test."""
    from components.rolls import Modifier
    from systems.odds import odds_with

    chances = odds_with([Modifier("", bonus, edges, banes)], expertise=expertise)
    if as_json:
        print_json(chances)
    else:
        row = [percent(chance) for chance in (chances.t1, chances.t2, chances.t3, chances.crit, chances.doom)]
        print_table(["Tier 1", "Tier 2", "Tier 3", "Crit", "Doom"], [row])
