"""`crows delve`."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Context, Option, Typer

from content.errors import InputError, known_id
from game.cli.answering import Report, answer, check_outputs
from game.cli.batches import Csv, Jobs, Scheduler, Trials, working
from game.cli.options import Content, Danger, Json, Party, Rooms, Seed, Theme, chosen_seed
from game.cli.refusing import refuse

if TYPE_CHECKING:
    from content.library import Library
    from game.lab.delves import Expedition

app = Typer()

FIRST_PARTY = "soldier, archer, thief, acolyte_of_the_healer"


def known_theme(written: str, library: "Library") -> str:
    from content.schema.dungeon import Themes

    return written and known_id("theme", written, library.table("dungeon_themes", Themes), "--theme")


def expedition_from(
    map: str | None, party: str | None, packs: Sequence[Path] | None, theme: str = "", danger: int = 1, rooms: int = 12
) -> "Expedition":
    """Checked by setting out once."""
    from content.loading import load_library
    from game.lab.delves import Expedition, set_out
    from game.setup.entries import parse_side
    from maps.loading import load_map

    library = load_library(packs or ())
    entries = parse_side(FIRST_PARTY if party is None else party, library)
    if not entries:
        raise InputError("names nobody", "--party")
    theme = known_theme(theme, library)
    expedition = Expedition(entries, load_map(map) if map else None, library.homebrew, theme, danger, rooms)
    set_out(expedition, 0)
    return expedition


def refuse_what_the_map_settles(context: Context, expedition: "Expedition") -> None:
    from maps.generator.stocking import needs_stocking
    from systems.delve.sites import grows_with_danger

    if map_ := expedition.map:
        refuse(context, "--rooms", "is for a generated dungeon, and a map was given")
        if not needs_stocking(map_):
            refuse(context, "--theme", "is for a dungeon that is generated or stocked, and this map is played as keyed")
            if not grows_with_danger(map_):
                refuse(context, "--danger", "has nothing to raise: this map has no wanderers, and no `per_crow`")


@app.command()
def delve(
    context: Context,
    map: Annotated[
        str | None, Argument(metavar="MAP", help="A file or shipped id; with none, it is generated.")
    ] = None,
    party: Party = None,
    theme: Theme = "",
    danger: Danger = 1,
    rooms: Rooms = 12,
    auto: Annotated[bool, Option("--auto", help="Let the AI play, without a window.")] = False,
    delves: Trials = 100,
    report: Report = None,
    seed: Seed = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    content: Content = None,
    as_json: Json = False,
    as_csv: Csv = False,
) -> None:
    """Play one dungeon, or let the AI play many."""
    import time

    from game.lab.delves import delve_figures, delve_findings, set_out

    check_outputs(as_json, as_csv, report)
    if not auto:
        refuse(context, "-n --report --jobs --scheduler --json --csv", "goes with --auto")
    expedition, seed = expedition_from(map, party, content, theme, danger, rooms), chosen_seed(seed)
    refuse_what_the_map_settles(context, expedition)
    if not auto:
        from game.ui.launch import launch
        from game.ui.play.delving import delve_screen

        print(f"Seed {seed}")
        launch(delve_screen(set_out(expedition, seed, played=True)))
        return
    began = time.perf_counter()
    with working(delves, jobs, scheduler) as workers:
        findings = delve_findings(expedition, delve_figures(expedition, workers, seed, delves), seed)
    findings.data["timing"] = {"seconds": round(time.perf_counter() - began, 3)}
    answer(findings, workers, as_json, as_csv, report, expedition.homebrew)
