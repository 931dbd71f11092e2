"""The lab's questions: `crows sim`, `compare`, `sweep`, `power` and `hire`."""

import time
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Context, Option, Typer

from content.errors import InputError, known_id
from game.cli.answering import Report, Share, answer, check_outputs, parse_share, setup_arguments
from game.cli.batches import MAX_TRIALS, Csv, Jobs, Scheduler, Trials, working
from game.cli.delve import expedition_from, refuse_what_the_map_settles
from game.cli.options import Content, Danger, Foes, Json, Light, Map, Party, Seed, Setup, Tactics, chosen_seed
from game.cli.refusing import refuse

if TYPE_CHECKING:
    from game.lab.delves import Expedition

app = Typer()

DEFAULT_FIGHTS = 1_000

Delve = Annotated[bool, Option("--delve", help="Play whole delves of --map, or of generated dungeons.")]


def _expedition(
    context: Context, setup: str | None, map: str | None, party: str | None, packs: list[Path] | None, danger: int
) -> "Expedition":
    """What `--delve` plays in place of a fight."""
    why = "does not go with --delve; give --party, and --map or --danger"
    if setup:
        raise InputError(f"a scenario {why}")
    refuse(context, "--foes --light --tactics --target", why)
    expedition = expedition_from(map, party, packs, danger=danger)
    refuse_what_the_map_settles(context, expedition)
    return expedition


def _names_a_side(name: str, packs: list[Path] | None) -> bool:
    from content.loading import load_library
    from game.setup.entries import parse_side

    try:
        return bool(parse_side(name, load_library(packs or ())))
    except InputError:
        return False


@app.command()
def sim(
    setup: Setup = None,
    party: Party = None,
    foes: Foes = None,
    map: Map = None,
    light: Light = None,
    tactics: Tactics = None,
    fights: Annotated[int | None, Option("-n", min=1, max=MAX_TRIALS, metavar="N", help="[default: 1000]")] = None,
    precision: Annotated[Share, Option(metavar="1%", help="Go on until each rate is this sure; -n caps it.")] = None,
    careless: Annotated[bool, Option("--careless", help="Also show how a reckless party would fare.")] = False,
    record: Annotated[Path | None, Option(metavar="DIR", help="Record the typical, best, worst and first 20.")] = None,
    report: Report = None,
    seed: Seed = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    content: Content = None,
    as_json: Json = False,
    as_csv: Csv = False,
) -> None:
    """Play a fight many times without a window."""
    from game.lab.comparison import add_careless_play, is_careless
    from game.lab.simulation import sim_findings, simulate, widest_margin
    from game.scenario import scenario_from

    check_outputs(as_json, as_csv, report, record)
    scenario, seed = scenario_from(setup, party, foes, map, light, tactics, content), chosen_seed(seed)
    if careless and is_careless(scenario):
        raise InputError("--careless has nothing to compare: the party is reckless already")
    margin, began = parse_share(precision, "--precision"), time.perf_counter()
    fights = fights or (MAX_TRIALS if margin else DEFAULT_FIGHTS)
    with working(None if margin else fights * (1 + careless), jobs, scheduler) as workers:
        tally = simulate(scenario, workers, seed, fights, margin)
        flags = setup_arguments(setup, content, party=party, foes=foes, map=map, light=light, tactics=tactics)
        findings = sim_findings(scenario, tally, seed, began, flags)
        if margin and widest_margin(tally) > margin:
            findings.lines.append(f"That was too few for the precision asked: it is {widest_margin(tally):.2%}.")
        if careless and not workers.stopped:
            add_careless_play(findings, scenario, tally, workers, seed)
    if record:
        from game.lab.replays import record_fights

        findings.lines.append(record_fights(record, scenario, tally, seed))
    answer(findings, workers, as_json, as_csv, report, scenario.homebrew)


@app.command()
def compare(
    first: Annotated[str, Argument(metavar="A", help="A scenario; with --foes, a party; with --party, foes.")],
    second: Annotated[str, Argument(metavar="B", help="The same for the other setup.")],
    party: Party = None,
    foes: Foes = None,
    map: Map = None,
    light: Light = None,
    tactics: Tactics = None,
    fights: Trials = DEFAULT_FIGHTS,
    report: Report = None,
    seed: Seed = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    content: Content = None,
    as_json: Json = False,
    as_csv: Csv = False,
) -> None:
    """Play two setups on the same seeds, and say which is better."""
    from game.lab import comparison
    from game.scenario import names_a_scenario, scenario_from

    check_outputs(as_json, as_csv, report)
    for name in (first, second) if bool(party) == bool(foes) else ():
        if not names_a_scenario(name) and _names_a_side(name, content):
            raise InputError(
                "is not a scenario; to compare two parties give only --foes, and for two foes only --party", name
            )
    setups = [
        (name, party, foes)
        if bool(party) == bool(foes) or names_a_scenario(name)
        else (None, party or name, foes or name)
        for name in (first, second)
    ]
    a, b = (scenario_from(setup, ours, theirs, map, light, tactics, content) for setup, ours, theirs in setups)
    flags = [
        setup_arguments(setup, content, party=ours, foes=theirs, map=map, light=light, tactics=tactics)
        for setup, ours, theirs in setups
    ]
    seed = chosen_seed(seed)
    with working(fights, jobs, scheduler) as workers:
        compared = comparison.compare(a, b, workers, seed, fights)
    findings = comparison.comparison_findings(compared, seed, flags)
    answer(findings, workers, as_json, as_csv, report, a.homebrew, b.homebrew)


@app.command()
def sweep(
    context: Context,
    setup: Setup = None,
    party: Party = None,
    foes: Foes = None,
    map: Map = None,
    light: Light = None,
    tactics: Tactics = None,
    vary: Annotated[
        list[str] | None,
        Option(metavar="KEY=VALUES", help="Such as count=1..8, creature=all:undead, gear=none,shield; repeatable."),
    ] = None,
    target: Annotated[Share, Option(metavar="10%", help="Find how many of the first foe give this risk.")] = None,
    risk: Annotated[str | None, Option(metavar="KIND", help="Of a death (the default), loss or any defeat.")] = None,
    delve: Delve = False,
    danger: Danger = 1,
    fights: Trials = 500,
    report: Report = None,
    seed: Seed = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    content: Content = None,
    as_json: Json = False,
    as_csv: Csv = False,
) -> None:
    """Vary a count, creature, item, light or any figure."""
    from content.loading import restore_library
    from game.lab import sweeping
    from game.lab.variations import parse_axes
    from game.scenario import scenario_from

    check_outputs(as_json, as_csv, report)
    seed = chosen_seed(seed)
    if target is None:
        refuse(context, "--risk", "goes with --target")
    aim, risk = parse_share(target, "--target"), known_id("risk", risk or "death", sweeping.RISKS, "--risk")
    if not vary and not aim:
        raise InputError("say what to vary, as in --vary count=1..8, or give a --target risk")
    if delve:
        from game.lab import delve_questions as asked

        expedition = _expedition(context, setup, map, party, content, danger)
        points = asked.delve_points(expedition, parse_axes(vary or (), restore_library(expedition.homebrew)))
        with working(fights * len(points), jobs, scheduler) as workers:
            row = partial(asked.delve_row, expedition=expedition, workers=workers, seed=seed, delves=fights)
            rows = sweeping.sweep(points, row, workers)
        findings = asked.delve_sweep_findings(expedition, rows, seed, fights)
        return answer(findings, workers, as_json, as_csv, report, expedition.homebrew)
    refuse(context, "--danger", "goes with --delve")
    scenario = scenario_from(setup, party, foes, map, light, tactics, content)
    points = sweeping.points_of(scenario, parse_axes(vary or (), restore_library(scenario.homebrew), bool(aim)))
    with working(None if aim else fights * len(points), jobs, scheduler) as workers:
        measure = partial(sweeping.count_for_risk, risk=risk, target=aim) if aim else sweeping.fight_row
        rows = sweeping.sweep(points, partial(measure, workers=workers, seed=seed, fights=fights), workers)
    findings = sweeping.sweep_findings(scenario, rows, seed, fights, risk, aim)
    return answer(findings, workers, as_json, as_csv, report, scenario.homebrew)


@app.command()
def power(
    creature: Annotated[str, Argument(metavar="CREATURE", help="An id, or a pack that holds one creature.")],
    fights: Trials = 800,
    report: Report = None,
    seed: Seed = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    content: Content = None,
    as_json: Json = False,
    as_csv: Csv = False,
) -> None:
    """Rate a creature's power, and name its nearest peers."""
    from content.loading import load_library
    from game.lab.bouts import BOUTS
    from game.lab.power import creature_named, play_bouts, power_findings
    from game.lab.unused import warnings_for

    check_outputs(as_json, as_csv, report)
    library, id = creature_named(creature, load_library(content or ()))
    seed, rounds = chosen_seed(seed), max(fights // len(BOUTS), 2)
    with working(None, jobs, scheduler) as workers:
        played = play_bouts(library, id, workers, seed, rounds)
        warnings = warnings_for(library, id, played, workers, seed)
    answer(power_findings(library, id, played, warnings, seed), workers, as_json, as_csv, report, library.homebrew)


@app.command()
def hire(
    context: Context,
    setup: Setup = None,
    party: Party = None,
    foes: Foes = None,
    map: Map = None,
    light: Light = None,
    tactics: Tactics = None,
    budget: Annotated[int | None, Option(min=0, metavar="GC", help="The most to pay in wages and food.")] = None,
    days: Annotated[int, Option(min=1, max=1_000, metavar="N", help="Days of service, travel included.")] = 1,
    life: Annotated[int, Option(min=0, max=10**9, metavar="GC", help="What a crow's life is worth.")] = 2_000,
    delve: Delve = False,
    danger: Danger = 1,
    trials: Trials = 200,
    report: Report = None,
    seed: Seed = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    content: Content = None,
    as_json: Json = False,
    as_csv: Csv = False,
) -> None:
    """Rank the hirelings against hiring nobody."""
    from content.loading import restore_library
    from game.lab import hiring
    from game.lab.simulation import conditions_line
    from game.scenario import scenario_from
    from game.setup.entries import side_text

    check_outputs(as_json, as_csv, report)
    seed, terms = chosen_seed(seed), hiring.Terms(days, budget, life)
    if delve:
        from game.lab.delve_questions import delve_venture
        from game.lab.delves import expedition_line

        expedition = _expedition(context, setup, map, party, content, danger)
        library, venture = restore_library(expedition.homebrew), partial(delve_venture, expedition)
        title, conditions = side_text(expedition.party, expedition.homebrew), partial(expedition_line, expedition)
    else:
        refuse(context, "--danger", "goes with --delve")
        scenario = scenario_from(setup, party, foes, map, light, tactics, content)
        library, venture = restore_library(scenario.homebrew), partial(hiring.fight_venture, scenario)
        title, conditions = scenario.name, partial(conditions_line, scenario)
    with working(trials * (1 + len(hiring.candidates(library, terms))), jobs, scheduler) as workers:
        rows = hiring.rank(venture, library, terms, workers, seed, trials)
    findings = hiring.hire_findings(title, conditions, rows, terms, seed, looted=delve)
    answer(findings, workers, as_json, as_csv, report, library.homebrew)
