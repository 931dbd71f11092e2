"""What the lab counts of a fight."""

import csv

from components.events import Died
from game.lab.fights import ring_for, start_of
from game.scenario import scenario_from
from tests.command_line import crows, crows_json


def fights(party, foes, count=60):
    """Each result, with the world as that fight left it."""
    ring = ring_for(start_of(scenario_from(None, party, foes, "arena")))
    for seed in range(count):
        result = ring.fight(seed)
        yield result, list(zip(ring.roster, result.fates, strict=True)), ring.world


def test_the_csv_has_each_creatures_own_flight_beside_the_partys():
    line = "sim --party hunter --foes '3 undead_b' -n 100 --seed 1"
    rows, creatures = list(csv.DictReader(crows(f"{line} --csv").out.splitlines())), crows_json(line)["creatures"]
    assert [int(row["creature_fled.count"]) for row in rows] == [each["fled"]["count"] for each in creatures]


def test_a_party_whose_pet_alone_got_away_has_lost():
    outcomes = {result.outcome for result, fates, _ in fights("hunter", "3 undead_b", 200) if fates[0][1].died}
    assert "loss" in outcomes and "fled" not in outcomes


def test_a_side_has_no_more_kills_than_the_other_has_deaths():
    for _, fates, _ in fights("soldier, 3 archer", "3 undead_b"):
        kills = sum(fate.kills for member, fate in fates if member.side == "party")
        assert kills <= sum(fate.died for member, fate in fates if member.side != "party")


def test_merging_is_not_dying():
    for _, fates, world in fights("soldier", "3 flesh_chunk", 20):
        dead = {event.who for event in world.events if isinstance(event, Died)}
        assert all(fate.died == (member.entity in dead) for member, fate in fates)


def test_surrender_is_not_flight(tmp_path):
    (cell := tmp_path / "cell.yaml").write_text(
        'map: {grid: "######\\n#....#\\n######"}\n'
        "party: [{creature: sword_warrior_4, at: [1, 1]}]\nfoes: [{creature: commoner, count: 2}]"
    )
    assert [each["fled"]["count"] for each in crows_json(f"sim {cell} -n 20 --seed 1")["creatures"]] == [0, 0, 0]
