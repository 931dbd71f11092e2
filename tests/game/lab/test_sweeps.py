"""Each row of a sweep is the fight that its label says."""

import pytest

from tests.command_line import crows, crows_json, refusal

FEW = "-n 4 --seed 1 --jobs 1"
DUEL = f"--party soldier --foes undead_a {FEW}"


def figures(result):
    return [result[name] for name in ("outcomes", "wounds", "deaths", "cost_gc")], result["rounds"]["mean"]


@pytest.mark.parametrize(
    ("first", "second", "scenario"),
    [
        ("count=4", "foes=wolf", "{party: soldier, foes: 4 wolf}"),
        ("party.speed=0", "party=thief", "{party: {crow: thief, speed: 0}, foes: undead_a}"),
        (
            "foes.reactions=0",
            "creature=undead_d",
            "{party: soldier, foes: undead_d, creatures: {undead_d: {base: undead_d, reactions: 0}}}",
        ),
        ("count=4", "foes.count=1", "{party: soldier, foes: 4 undead_a}"),
        (
            "party.expertises.slashing=9",
            "party.expertises.stabbing=9",
            "{party: {crow: soldier, expertises: {slashing: 9, stabbing: 9}}, foes: undead_a}",
        ),
    ],
)
def test_no_key_undoes_another_in_either_order(first, second, scenario, tmp_path):
    (tmp_path / "same.yaml").write_text(scenario)
    expected = figures(crows_json(f"sim {tmp_path / 'same.yaml'} {FEW}"))
    for one, other in ((first, second), (second, first)):
        assert figures(crows_json(f"sweep {DUEL} --vary {one} --vary {other}")["points"][0]) == expected


@pytest.mark.parametrize(
    "keys",
    [
        "party.stamina=1 party.max_stamina=9",
        "tactics=stand tactics.party=bold",
        "background=thief party.1.creature=rat",
    ],
)
def test_two_spellings_of_one_key_are_refused(keys):
    assert "varies that already" in refusal(f"sweep {DUEL} --vary {keys.replace(' ', ' --vary ')}")


def test_varied_stamina_stands_over_an_entrys_own(tmp_path):
    (tmp_path / "tough.yaml").write_text("{party: soldier, foes: {creature: undead_a, stamina: 90}}")
    varied = crows_json(f"sweep {tmp_path / 'tough.yaml'} --vary foes.stamina=2 {FEW}")
    assert varied["points"] == crows_json(f"sweep {DUEL} --vary foes.stamina=2")["points"]


def test_a_key_that_plays_no_part_is_named():
    line = f"sweep {DUEL} --vary creatures.wolf.stamina=1,60 --vary count=1,4"
    assert crows_json(line)["no_effect"] == ["creatures.wolf.stamina"]
    assert "Varying creatures.wolf.stamina changed no figure" in crows(line).out


def test_a_search_that_runs_out_of_room_says_so(tmp_path):
    (tmp_path / "cell.yaml").write_text("{map: {grid: '...'}, party: {crow: soldier, max_stamina: 900}, foes: wolf}")
    assert "; there is no room for more" in crows(f"sweep {tmp_path / 'cell.yaml'} --target 50% {FEW}").out
