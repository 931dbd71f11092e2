"""Whole campaigns played by the AI: how they go, whether the books balance, and what they cost to run.

python -m tests.benchmarks.campaigns [CAMPAIGNS] [DAYS] [OUTINGS_A_BACKGROUND]
"""

import gc
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from statistics import mean, median

from components.travel import Region
from components.village import Ledger
from content.loading import load_library
from game.campaign import KIND, found_campaign, load_campaign, play_until, summary_of
from game.saves import SaveFile
from game.session import Session
from game.setup.schema import Entry
from systems.advancement.experience import experience_of
from systems.calendar import today
from systems.phases import phase_of
from systems.village.tables import home_of, home_village
from systems.village.treasury import unaccounted_coins
from systems.world import TABLE
from tests.benchmarks.yardstick import yardstick

STAGES = 4
LONGEST_OUTING = 40  # days


def delves(world):
    return world.get(TABLE, Region).delves


def investments(world):
    return sum(each.level + bool(each.rising) for each in home_village(world).institutions.values())


def first_outing(background, seed):
    """Whether that crow came home alive with loot, and after how many delves the village was first improved."""
    world = found_campaign(load_library(), seed, [Entry(crow=background)])
    crow, at_first = next(each for each in world.handles.values() if each.is_crow), investments(world)

    def is_back(_):
        return home_of(world).chronicle or (delves(world) and phase_of(world) == "village")

    play_until(world, lambda _: is_back(world) or today(world) > LONGEST_OUTING)
    with_loot = not home_of(world).chronicle and phase_of(world) == "village" and experience_of(crow).txp > 0
    play_until(world, lambda _: investments(world) > at_first or delves(world) > 5 or today(world) > 100)
    return with_loot, delves(world) if investments(world) > at_first else 6


def report_outings(each):
    backgrounds = list(load_library().backgrounds)
    results = [first_outing(id, 1_000 * n + seed) for n, id in enumerate(backgrounds) for seed in range(each)]
    print(f"Of {len(results)} first outings, {mean(came for came, _ in results):.0%} come home with loot.")
    print(f"The median first upgrade follows delve {median(after for _, after in results):g}.\n")


def run_campaign(seed, days):
    """The world at the end; and at each stage, a summary and the CPU seconds an action."""
    world, stages = found_campaign(load_library(), seed), []
    for last_day in range(days // STAGES, days + 1, days // STAGES):
        actions, began = Counter(), time.process_time()
        play_until(world, lambda _: actions.update("n") or today(world) >= last_day)  # noqa: B023
        stages.append((summary_of(world), time.process_time() - began, actions["n"]))
    play_until(world, lambda _: phase_of(world) == "village")
    assert unaccounted_coins(world) == 0
    return world, stages


def seconds_to_load(world):
    with tempfile.TemporaryDirectory() as folder:
        SaveFile(path := Path(folder, "save.json")).write(Session(world), KIND, "")
        gc.collect()  # or the load may be charged for sweeping twenty campaigns
        began = time.process_time()
        load_campaign(path)
        return time.process_time() - began, path.stat().st_size


def report_campaigns(count, days):
    worlds, histories = zip(*(run_campaign(seed, days) for seed in range(count)), strict=True)
    print("| Day | Delves | Crows lost | Best living TXP | Prosperity | Yardsticks | An action, ms |")
    print("|---|---|---|---|---|---|---|")
    for stage in zip(*histories, strict=True):
        summaries, seconds, actions = zip(*stage, strict=True)
        figures = [
            (s.day, s.delves, s.deaths, max((c.txp for c in s.crows), default=0), s.prosperity) for s in summaries
        ]
        cells = " | ".join(f"{mean(column):,.1f}" for column in zip(*figures, strict=True))
        print(f"| {cells} | {mean(seconds) / yardstick():.1f} | {1_000 * sum(seconds) / sum(actions):.2f} |")
    for column in ("coins", "goods"):
        totals = Counter()
        for world in worlds:
            totals.update(getattr(world.get(TABLE, Ledger), column))
        print(f"\nMean {column}:", ", ".join(f"{reason} {gc / count:+,.0f}" for reason, gc in totals.most_common()))
    seconds, size = max(map(seconds_to_load, worlds))
    print(f"\nSlowest save: loads in {seconds:.2f} s ({seconds / yardstick():.2f} yardsticks), {size / 1e6:.1f} MB.")


def main(campaigns=20, days=200, outings=10):
    if outings:
        report_outings(outings)
    if campaigns:
        report_campaigns(campaigns, days)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
