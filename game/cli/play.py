"""The campaign: `crows play`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, Typer

from content.errors import InputError
from game.cli.options import Content, Json, Party, Seed, chosen_seed
from game.cli.printing import print_json, print_table, printable

if TYPE_CHECKING:
    from game.campaign import Summary

app = Typer()

MAX_DAYS = 10_000
DEFAULT_DAYS = 30


@app.command()
def play(
    save: Annotated[Path | None, Argument(metavar="SAVE", help="The campaign's file; made if it is absent.")] = None,
    auto: Annotated[bool, Option("--auto", help="Let the AI play, without a window.")] = False,
    days: Annotated[int | None, Option(min=0, max=MAX_DAYS, metavar="D", help="With --auto. [default: 30]")] = None,
    party: Party = None,
    seed: Seed = None,
    content: Content = None,
    as_json: Json = False,
) -> None:
    """Start or continue a campaign."""
    if not auto and (days is not None or as_json or party):
        raise InputError("--days, --party and --json go with --auto")
    continuing = save is not None and save.exists()
    if continuing and (party or content):
        raise InputError("--party and --content are for a new campaign, and this one has its own", save)
    if auto:
        _play_without_a_window(save, DEFAULT_DAYS if days is None else days, party, chosen_seed(seed), content, as_json)
    else:
        from content.loading import load_library
        from game.ui.campaign.window import play as open_campaign

        open_campaign(save, load_library(content or ()), chosen_seed(seed))


def _play_without_a_window(
    save: Path | None, days: int, party: str | None, seed: int, content: list[Path] | None, as_json: bool
) -> None:
    import sys

    from msgspec.structs import asdict

    from content.loading import load_library
    from game.campaign import KIND, LONE_CROW, found_campaign, load_campaign, play_days, summary_of, title_of
    from game.saves import SaveFile
    from game.session import Session
    from game.setup.entries import parse_side

    extras, founded = {}, {}
    if save and save.exists():
        loaded = load_campaign(save)
        session, file, extras = loaded.session, loaded.file, loaded.extras
        print(loaded.notice, end="\n" * bool(loaded.notice), file=sys.stderr)
    else:
        library, founded = load_library(content or ()), {"seed": seed}
        session = Session(found_campaign(library, seed, parse_side(party, library) if party else LONE_CROW))
        file = SaveFile(save or Path())
    session = play_days(session, days)
    if save:
        file.write(session, KIND, title_of(session.world), extras)
    summary = summary_of(session.world)
    if as_json:
        print_json(asdict(summary) | founded)
    else:
        _print_summary(summary)
        print(*[f"Seed {seed}."] * bool(founded), *[f"Saved in {file.path}."] * bool(save))


def _print_summary(summary: "Summary") -> None:
    print(printable(f"{summary.village}, day {summary.day}: Prosperity {summary.prosperity}, {summary.coins:,} gc."))
    print(f"Delves: {summary.delves}. Crows lost: {summary.deaths}.")
    print_table(["Crow", "Background", "TXP"], [(crow.name, crow.background, crow.txp) for crow in summary.crows])
    print_table(["Institution", "Level"], summary.institutions.items())
