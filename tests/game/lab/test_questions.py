import base64
import csv
import math
import re
from html.parser import HTMLParser
from unittest.mock import Mock
from xml.etree import ElementTree

import pytest
from rich.console import Console

from content.loading import load_library
from game.lab.bouts import Round
from game.lab.hiring import _advice, fight_venture
from game.lab.intervals import Mean
from game.lab.power import FLOOR, leave_one_out, score_of, shipped_scores
from game.recording import read_recording
from game.scenario import scenario_from
from tests.command_line import crows, crows_json, refusal

DUEL = "--party soldier --foes undead_a --seed 1 --jobs 1"


def test_sim_gives_every_promised_figure():
    result = crows_json("sim --party 'thief, commoner' --foes '3 undead_b' -n 20 --seed 1 --jobs 1 --careless")
    assert (result["fights"], result["seed"], result["tactics"]) == (20, 1, {"party": "skilled", "foes": "instinct"})
    assert sum(result["outcomes"][name]["rate"] for name in ("win", "loss", "fled", "stalled")) == pytest.approx(1)
    assert [(each["name"], each["side"]) for each in result["creatures"]][1:3] == [
        ("Commoner", "party"),
        ("Undead B 1", "foes"),
    ]
    assert result["deaths"]["mean"] == pytest.approx(sum(each["died"]["rate"] for each in result["creatures"][:2]))
    assert sum(result["rounds"]["fights"].values()) == 20 < result["attacks"]
    assert result["examples"]["best"]["wounds"] <= result["examples"]["worst"]["wounds"]
    assert result["careless"]["any_death"]["count"] > 10


def test_a_dead_hireling_costs_500_gc_a_point_of_power():
    result = crows_json("sim --party blacksmith --foes undead_h --tactics reckless -n 3 --jobs 1 --seed 1")
    hired = crows_json("sim --party creature:blacksmith --foes undead_h --tactics reckless -n 3 --jobs 1 --seed 1")
    assert (result["deaths"]["mean"], result["cost_gc"]["mean"], hired["cost_gc"]["mean"]) == (1, 0, 1_500)


def test_precision_stops_at_a_fixed_count_and_equals_a_run_of_that_length():
    result = crows_json(f"sim {DUEL} --precision 8%")
    assert result["fights"] in (100, 200)
    assert all(each["high"] - each["low"] <= 0.16 for each in (*result["outcomes"].values(), result["any_death"]))
    assert result == crows_json(f"sim {DUEL} -n {result['fights']}")


def test_random_crows_are_rolled_for_each_fight():
    result = crows_json("sim --party '2 random' --foes rat -n 3 --jobs 1")
    assert [each["name"] for each in result["creatures"]] == ["Crow 1", "Crow 2", "Rat"]


def test_a_recording_is_of_the_fight_that_was_counted(tmp_path):
    worst = crows_json(f"sim {DUEL} -n 2 --record {tmp_path}")["examples"]["worst"]
    _, beats = read_recording(tmp_path / "worst.json")
    assert sum(beat.cue.motion == "round" for beat in beats) == worst["rounds"]


def test_compare_finds_no_difference_between_twins_and_a_clear_one_between_unequals():
    twins = crows_json("compare toe_to_toe toe-to-toe -n 10 --jobs 1")["difference"]
    assert {each["mean"] for each in twins.values()} == {0}
    unequal = crows_json("compare rat undead_h --party soldier --tactics reckless -n 20 --jobs 1 --seed 1")
    assert unequal["difference"]["win"]["high"] < -0.5


@pytest.mark.parametrize(
    "vary",
    ["count=1,5", "creature=rat,undead_d", "foes.stamina=1,90", "foes.attacks.1.bonus=-20,20", "party.strength=9,-9"],
)
def test_each_kind_of_variation_reaches_the_fight(vary):
    easy, hard = crows_json(f"sweep {DUEL} --tactics reckless --vary {vary} -n 12")["points"]
    assert easy["wounds"]["mean"] < hard["wounds"]["mean"]


def test_a_sweep_crosses_its_axes_and_says_what_it_cannot_stage():
    line = f"sweep {DUEL} --map corridor --vary creature=rat,elephant --vary light=bright,dark -n 1 --csv"
    rows = list(csv.DictReader(crows(line).out.splitlines()))
    assert [(row["creature"], row["light"]) for row in rows[:2]] == [("rat", "bright"), ("rat", "dark")]
    assert "no room" in rows[2]["skipped"]


def test_a_sweep_takes_whatever_names_a_crow(tmp_path):
    (tmp_path / "giant.yaml").write_text("{background: thief, max_stamina: 900}")
    points = crows_json(f"sweep {DUEL} --foes undead_d --vary background=random,{tmp_path}/giant.yaml -n 4")["points"]
    assert points[0]["wounds"]["mean"] > points[1]["wounds"]["mean"] == 0


def test_varying_a_sides_tactics_reaches_those_who_had_their_own(tmp_path):
    (tmp_path / "own.yaml").write_text("party: {crow: archer, tactics: instinct}\nfoes: 2 undead_a")
    options = "--vary tactics=skilled,reckless -n 6 --seed 1 --jobs 1"
    points = crows_json(f"sweep {tmp_path / 'own.yaml'} {options}")["points"]
    assert points == crows_json(f"sweep --party archer --foes '2 undead_a' {options}")["points"]


def test_compare_sets_the_same_foes_against_a_scenario_that_has_none_and_a_crows_file(tmp_path):
    (tmp_path / "a.yaml").write_text("Party: 2 thief")
    (tmp_path / "b.yaml").write_text("background: archer")
    result = crows_json(f"compare {tmp_path}/a.yaml {tmp_path}/b.yaml --foes rat -n 1")
    assert [each["name"] for side in "ab" for each in result[side]["creatures"]] == [
        *("Thief 1", "Thief 2", "Rat"),
        *("Archer", "Rat"),
    ]


@pytest.mark.parametrize("question", ["sim", "compare wolves wolves", "sweep --vary count=1", "hire --budget 12"])
def test_every_row_of_a_csv_says_how_to_get_it_again(question):
    rows = csv.DictReader(crows(f"{question} {DUEL} -n 2 --csv").out.splitlines())
    assert {(row["seed"], row.get("fights") or row["trials"]) for row in rows} == {("1", "2")}


def test_the_tactics_are_given_even_when_they_are_the_defaults():
    usual = {"party": "skilled", "foes": "instinct"}
    assert crows_json(f"compare wolves wolves {DUEL} -n 1")["b"]["tactics"] == crows_json("sim wolves -n 1")["tactics"]
    assert crows_json(f"sweep {DUEL} --vary count=1 -n 1")["tactics"] == usual
    row = next(csv.DictReader(crows(f"sim {DUEL} -n 1 --csv").out.splitlines()))
    assert {side: row[f"tactics.{side}"] for side in usual} == usual


def test_hire_does_not_rule_out_a_hireling_whose_interval_reaches_a_profit():
    def advice(high):
        return _advice([{"id": "nobody", "worth_gc": Mean(0, 0, 0)}, {"id": "guide", "worth_gc": Mean(-5, -20, high)}])

    assert (advice(-1), advice(10)) == (
        "No hireling pays for itself.",
        "Hiring nobody is best, though 1 may be as good.",
    )


def test_hire_names_no_sole_best_while_anothers_interval_overlaps():
    rows = [
        {"id": id, "name": id, "worth_gc": Mean(mean, mean - 60, mean + 60)} for id, mean in (("a", 300), ("b", 200))
    ]
    assert _advice(rows) == "The best is a, though 1 other may be as good."


def test_a_score_from_few_fights_has_students_interval():
    """Losses of 0.4 and 0.6 lie a fifth either side of their mean, so the standard error of its log is 0.2."""
    score = score_of([Round(loss - FLOOR, 0.25 - FLOOR, set(), []) for loss in (0.4, 0.6)])
    assert (score.mean, score.high - score.mean) == pytest.approx((math.log(2), 12.706 * 0.2), abs=1e-4)


def test_careless_play_is_set_beside_the_tactics_that_were_played(tmp_path):
    (tmp_path / "own.yaml").write_text("party: {crow: archer, tactics: stand}\nfoes: rat\ntactics: {party: reckless}")
    assert re.search("The party plays +stand +reckless", crows(f"sim {tmp_path / 'own.yaml'} --careless -n 1").out)


def test_figures_that_leave_out_hirelings_say_that_they_are_of_crows():
    for line in ("hire --foes undead_h --budget 12", "delve doorway --auto"):
        assert "crow's death" in crows(f"{line} --party commoner -n 1 --jobs 1").out


def test_ctrl_c_while_starting_exits_quietly(monkeypatch):
    monkeypatch.setattr("game.cli.build_app", Mock(side_effect=KeyboardInterrupt))
    assert crows("sim wolves") == (130, "", "")


@pytest.mark.parametrize("question", ["sim", "sweep --vary count=1 --vary light=dim", "hire --budget 35"])
def test_a_narrow_terminal_breaks_no_figure_or_name(question, monkeypatch):
    def cells(text):
        return {cell for line in text.splitlines() if "   " in line.strip() for cell in re.split(" {3,}", line.strip())}

    wide = crows(f"{question} {DUEL} -n 3").out
    monkeypatch.setattr("game.cli.printing._console", lambda: Console(width=70))
    narrow = crows(f"{question} {DUEL} -n 3").out
    assert narrow.count("─\n") > wide.count("─\n")
    assert cells(narrow) >= {cell for cell in cells(wide) if "median" not in cell}


def test_stalled_fights_are_named_at_the_top(tmp_path):
    (tmp_path / "apart.yaml").write_text("{map: {grid: .#.}, party: thief, foes: rat, max_rounds: 2}")
    assert "stalled" in crows(f"sim {tmp_path / 'apart.yaml'} -n 2").out.splitlines()[3]


def test_a_target_risk_lies_between_the_two_counts_found():
    within, beyond = crows_json(f"sweep {DUEL} --tactics reckless --target 50% -n 20")["points"]
    assert within["count"] + 1 == beyond["count"]
    assert within["risk"]["rate"] <= 0.5 < beyond["risk"]["rate"]


@pytest.mark.parametrize(
    ("vary", "message"),
    [
        ("cuont=1", "did you mean 'count'"),
        ("gear=sheild", "did you mean 'shield'"),
        ("foes.sped=3", "did you mean 'speed'"),
        ("count=1..999999999", "more than 2,000"),
        ("foes.attacks.9.t2=1", "has nothing at"),
        ("count", "KEY=VALUES"),
        ("stamina=1", "as in foes.stamina"),
        ("traits=all:zzz", "use alchemy, alteration"),
        ("light=dark --vary Light=dim", "--vary light varies that already"),
        ("count=1,2 --target 10%", "--target varies that already"),
        ("count=1 --risk loss", "goes with --target"),
    ],
)
def test_a_bad_variation_is_refused_before_any_fight(vary, message):
    assert message in refusal(f"sweep {DUEL} --vary {vary}")


def test_power_rates_a_copy_as_its_original_and_warns_of_what_went_unused(tmp_path):
    idle = "{name: Brood, cost: rest_activity, do: [{heal: 1}]}"
    (tmp_path / "creatures.yaml").write_text(f"copy: {{base: undead_b, abilities: [{idle}]}}")
    result = crows_json(f"power copy --content {tmp_path} -n 32 --seed 1 --jobs 1")
    assert result["power"]["low"] < result["power"]["mean"] < result["power"]["high"]
    assert abs(result["power"]["mean"] - 4) < 2
    assert len(result["peers"]) == 5
    assert any("Brood" in warning for warning in result["warnings"])


def test_power_warns_of_the_passives_that_never_came_into_play_and_of_no_others(tmp_path):
    (tmp_path / "creatures.yaml").write_text("""
    eel:
      stamina: 20
      swim: 6
      attacks: [{name: Bite, melee: 1, t2: 2, t3: 4, effects: [{when: hit, do: [{damage: 3}]}]}]
      features:
        - {name: Fierce, effects: [{when: attack_damage, add: 2}]}
        - {name: Night Hunter, effects: [{when: attack_damage, if: {target_is: blessed}, add: 5}]}
        - {name: Slimy, text: It is hard to hold.}
    """)
    assert crows_json(f"power {tmp_path} -n 8 --seed 1 --jobs 1")["warnings"] == [
        "Its swim speed never came into play, so the rating leaves it out.",
        "Night Hunter never came into play, so the rating leaves it out.",
        "Slimy is only text, so the rating leaves it out.",
    ]


def test_the_scale_of_power_fits_the_bestiary():
    assert leave_one_out(shipped_scores())["mean"] < 2


def test_a_hostile_name_stays_text_in_the_page_and_the_csv(tmp_path):
    path, page, tags = tmp_path / "fight.yaml", tmp_path / "report.html", []
    path.write_text(
        "name: <script>x</script>\nparty: {crow: thief, name: '=1+1'}\nfoes: {creature: rat, name: <script>$^$}"
    )
    rows = list(csv.DictReader(crows(f"sim {path} -n 2 --csv --report {page}").out.splitlines()))
    assert [row["name"] for row in rows] == ["'=1+1", "<script>$^$"]
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, _: tags.append(tag)
    parser.feed(html := page.read_text("utf-8"))
    assert "script" not in tags
    assert "&lt;script&gt;" in html
    assert f"crows fight {path} --watch --seed" in html
    last_chart = ElementTree.fromstring(base64.b64decode(re.findall('base64,([^"]+)', html)[-1]))
    assert "<script>$^$" in last_chart.itertext()


def test_hire_ranks_those_within_the_budget_against_nobody():
    line = "hire --party thief --foes '2 undead_a' --tactics reckless --budget 90 --days 2 -n 8 --seed 1 --jobs 1"
    rows = {row["id"]: row for row in crows_json(line)["hirelings"]}
    guard = rows["sword_warrior_4"]
    assert "guide" not in rows  # power 5 costs 104 gc for two days
    assert (guard["wages_gc"], guard["food_gc"], guard["barracks"], rows["commoner"]["barracks"]) == (80, 4, 2, 1)
    owed = guard["dies"]["rate"] * (2_000 + 80) + guard["gear_owed_gc"]["mean"]
    assert guard["death_payments_gc"]["mean"] == pytest.approx(owed)
    assert guard["net_gc"]["mean"] == pytest.approx(-84 - guard["death_payments_gc"]["mean"])
    saved = rows["nobody"]["crow_deaths"]["mean"] - guard["crow_deaths"]["mean"]
    assert guard["deaths_averted"]["mean"] == pytest.approx(saved)
    assert list(rows).index("sword_warrior_4") < list(rows).index("nobody")


def test_a_dead_hirelings_gear_is_owed_unless_the_party_holds_the_field():
    def outings(party, foes):
        trial = fight_venture(scenario_from(None, party, foes, tactics="reckless,reckless"), "sword_warrior_4").trial
        return [outing for outing in map(trial, range(6)) if outing.hireling_died]

    library = load_library()
    kit = sum(library.items[gear.item].price * gear.count for gear in library.creatures["sword_warrior_4"].equipment)
    assert {outing.gear_owed_gc for outing in outings("thief", "4 undead_e")} == {kit}


@pytest.mark.parametrize(
    ("line", "remark", "claim"),
    [
        ("sweep toe_to_toe --vary count=1,2", "The last row has only 1 fight.", "\n2 "),
        ("sweep toe_to_toe --target 10%", "the search was interrupted", "The most"),
        ("sweep toe_to_toe --target 10% -n 1", "interrupted; 1 gave", "The most"),
        ("hire toe_to_toe", "No hireling was tried", "pays for itself"),
        ("hire toe_to_toe", "1 fight on", "200 fights"),
    ],
)
def test_an_interrupted_question_claims_only_what_was_played(line, remark, claim, monkeypatch):
    def one_trial(workers, trial, seed, count):
        workers.stopped = True
        yield trial(seed)

    monkeypatch.setattr("game.lab.batch.Workers.run", one_trial)
    ran = crows(line)
    assert (ran.code, remark in ran.out, claim in ran.out) == (130, True, False)
