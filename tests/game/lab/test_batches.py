import json
import os
import random
import signal
import subprocess
import sys
import threading
from concurrent.futures import BrokenExecutor, CancelledError, ThreadPoolExecutor
from contextlib import nullcontext
from math import comb

import pytest

from game.lab.batch import Batch, Workers, trial_seed
from game.lab.fights import Ring, Start, ring_for, start_of
from game.lab.intervals import Sum, rate, rate_difference
from game.scenario import scenario_from
from tests.command_line import crows, crows_json

SIM = "sim --party soldier,archer,pyromancer,hunter --foes '3 undead_a, wolf' --map crypt -n 12 --seed 7"
INTERRUPTED_SIM = """
import os, signal, game.cli, game.lab.tally
add = game.lab.tally.Tally.add
def add_then_interrupt(tally, result):
    add(tally, result)
    if tally.fights == 3:
        os.kill(os.getpid(), signal.SIGINT)
game.lab.tally.Tally.add = add_then_interrupt
game.cli.main("sim toe_to_toe -n 1000000 --jobs 1 --json".split())
"""


def test_the_json_is_the_same_in_another_process_with_another_hash_seed_and_two_jobs():
    command = f"{sys.executable} -m game {SIM} --jobs 2 --json"
    ran = subprocess.run(command, shell=True, capture_output=True, env=os.environ | {"PYTHONHASHSEED": "4242"})
    there = json.loads(ran.stdout)
    del there["timing"]
    assert (there, ran.stderr) == (crows_json(f"{SIM} --jobs 1"), b"")


def test_the_json_is_the_same_on_a_dask_cluster_whose_worker_has_threads():
    from distributed import LocalCluster

    options = {"host": "127.0.0.1", "protocol": "tcp://", "dashboard_address": "127.0.0.1:0", "processes": False}
    with LocalCluster(n_workers=2, threads_per_worker=2, **options) as cluster:
        assert crows_json(f"{SIM} --scheduler {cluster.scheduler_address}") == crows_json(f"{SIM} --jobs 1")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signal to send")
def test_ctrl_c_prints_what_there_is():
    ran = subprocess.run([sys.executable, "-c", INTERRUPTED_SIM], capture_output=True, text=True, timeout=60)
    result = json.loads(ran.stdout)
    assert (ran.returncode, result["interrupted"]) == (128 + signal.SIGINT, True)
    assert 3 <= result["fights"] == sum(each["count"] for each in result["outcomes"].values())


@pytest.mark.parametrize("loss", [BrokenExecutor, CancelledError])
def test_losing_the_workers_prints_what_there_is(loss, monkeypatch):
    poll, failures = Batch.poll, iter([None, loss])

    def poll_once(batch, patience):
        if failure := next(failures):
            raise failure
        return poll(batch, patience)

    monkeypatch.setattr(Batch, "poll", poll_once)
    ran = crows("sim toe_to_toe --jobs 1 --json")
    assert (ran.code, json.loads(ran.out)["fights"], "workers were lost" in ran.err) == (130, 1, True)


def test_a_trial_depends_only_on_the_seed_and_its_number():
    with Workers(1) as workers:
        assert list(workers.run(int, 5, 3, first=40)) == [trial_seed(5, number) for number in (40, 41, 42)]
    assert len({trial_seed(seed, number) for seed in range(30) for number in range(30)}) == 900


def test_one_slow_trial_leaves_no_worker_idle_and_the_order_holds(monkeypatch):
    others_played, released = threading.Semaphore(0), []

    def trial(seed):
        if seed == trial_seed(1, 0):
            released.append(all(others_played.acquire(timeout=10) for _ in range(20)))
        others_played.release()
        return seed

    monkeypatch.setattr("game.lab.batch._one_world_at_a_time", nullcontext())
    with Workers(1) as workers, ThreadPoolExecutor(2) as workers.executor:
        assert list(workers.run(trial, 1, 25)) == [trial_seed(1, number) for number in range(25)]
    assert released == [True]


def test_a_fight_in_a_batch_is_the_fight_that_its_seed_builds_afresh():
    scenario = scenario_from(None, "soldier, duelist, pyromancer, assassin", "4 undead_a, thief_3")
    batch, afresh = ring_for(start_of(scenario)), Ring(Start(scenario=scenario))
    assert all(batch.fight(seed) == afresh.fight(seed) for seed in range(8))


@pytest.mark.parametrize(("truth", "trials"), [(0.5, 100), (0.2, 200), (0.02, 1000), (0.9, 60)])
def test_a_rates_interval_covers_the_truth_about_95_times_in_100(truth, trials):
    chances = {k: comb(trials, k) * truth**k * (1 - truth) ** (trials - k) for k in range(trials + 1)}
    covered = sum(chance for k, chance in chances.items() if rate(k, trials).low <= truth <= rate(k, trials).high)
    assert 0.93 < covered < 0.97


def test_the_intervals_of_a_mean_and_of_a_paired_difference_cover_the_truth():
    dice, means, differences = random.Random(1), 0, 0
    for _ in range(1_000):
        total = Sum()
        for face in dice.choices(range(1, 7), k=30):
            total.add(face)
        means += total.mean().low <= 3.5 <= total.mean().high
        swings = dice.choices((1, -1, 0), (0.2, 0.1, 0.7), k=100)
        difference = rate_difference(swings.count(1), swings.count(-1), 100)
        differences += difference.low <= 0.1 <= difference.high
    assert 930 < means < 970
    assert 930 < differences < 975


def test_what_never_happened_is_given_with_its_upper_bound():
    assert str(rate(0, 1_000)) == "0% (under 0.38%)"
    assert str(rate(1_000, 1_000)) == "100% (over 99.62%)"
