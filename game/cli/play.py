"""The campaign: `crows play`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Context, Option, Typer

from content.errors import InputError
from game.cli.options import Content, Json, Party, Seed, chosen_seed
from game.cli.printing import print_json, print_table, printable
from game.cli.refusing import refuse

if TYPE_CHECKING:
    from game.campaign import Summary
    from game.saves import Loaded

app = Typer()

MAX_DAYS = 10_000
DEFAULT_DAYS = 30


@app.command()
def play(
    context: Context,
    save: Annotated[Path | None, Argument(metavar="SAVE", help="The campaign's file; made if it is absent.")] = None,
    auto: Annotated[bool, Option("--auto", help="Let the AI play, without a window.")] = False,
    days: Annotated[int | None, Option(min=0, max=MAX_DAYS, metavar="D", help="With --auto. [default: 30]")] = None,
    party: Party = None,
    seed: Seed = None,
    content: Content = None,
    as_json: Json = False,
) -> None:
    """Start or continue a campaign."""
    if not auto:
        refuse(context, "--days --party --json", "goes with --auto")
    if save and save.exists():
        refuse(context, "--party --content", f"is for a new campaign, and {save} has its own")
    if auto:
        _play_without_a_window(save, DEFAULT_DAYS if days is None else days, party, seed, content, as_json)
    else:
        _play_in_the_window(save, seed, content)


def _play_in_the_window(save: Path | None, seed: int | None, content: list[Path] | None) -> None:
    from content.loading import load_library
    from game.ui.campaign.window import found, go_on_with

    if save and save.exists():
        go_on_with(_load_with_seed(save, seed))
    else:
        found(save, load_library(content or ()), chosen_seed(seed))


def _load_with_seed(save: Path, seed: int | None) -> "Loaded":
    """The seed that founded it is let through, so that one command can be run again and again."""
    from game.campaign import load_campaign

    loaded = load_campaign(save)
    if seed not in (None, own := loaded.session.world.dice.seed):
        raise InputError(f"--seed is for a new campaign, and this one goes on with its own, {own}", save)
    return loaded


def _play_without_a_window(
    save: Path | None, days: int, party: str | None, seed: int | None, content: list[Path] | None, as_json: bool
) -> None:
    import sys

    from msgspec.structs import asdict

    from content.loading import load_library
    from game.campaign import KIND, LONE_CROW, found_campaign, play_days, summary_of, title_of
    from game.saves import SaveFile
    from game.session import Session
    from game.setup.entries import parse_side

    extras = {}
    if save and save.exists():
        loaded = _load_with_seed(save, seed)
        session, file, extras = loaded.session, loaded.file, loaded.extras
        print(loaded.notice, end="\n" * bool(loaded.notice), file=sys.stderr)
    else:
        library = load_library(content or ())
        crows = LONE_CROW if party is None else parse_side(party, library)
        session = Session(found_campaign(library, chosen_seed(seed), crows))
        file = SaveFile(save or Path())
    session = play_days(session, days)
    if save:
        file.write(session, KIND, title_of(session.world), extras)
    summary, seed = summary_of(session.world), session.world.dice.seed
    if as_json:
        print_json(asdict(summary) | {"seed": seed})
    else:
        _print_summary(summary)
        print(f"Seed {seed}.", *[f"Saved in {file.path}."] * bool(save))


def _print_summary(summary: "Summary") -> None:
    print(printable(f"{summary.village}, day {summary.day}: Prosperity {summary.prosperity}, {summary.coins:,} gc."))
    print(f"Delves: {summary.delves}. Crows lost: {summary.deaths}.")
    print_table(["Crow", "Background", "TXP"], [(crow.name, crow.background, crow.txp) for crow in summary.crows])
    print_table(["Institution", "Level"], summary.institutions.items())
