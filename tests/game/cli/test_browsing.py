from fractions import Fraction

import icepool
import pytest

from content.loading import load_library
from tests.command_line import crows, crows_json, refusal


@pytest.mark.parametrize(
    ("kind", "count", "example"),
    [
        ("backgrounds", 36, {"id": "soldier", "name": "Soldier", "stamina": 9}),
        ("traits", 276, {"id": "stalwart", "cost": 500, "tree": "armor"}),
        ("Items", 109, {"id": "sword", "price": 12}),
        ("spell", 27, {"id": "corrupt", "rank": 1}),
        ("enchantments", 40, {"id": "vicious"}),
        ("creatures", 74, {"id": "bear", "stamina": 20, "power": 6}),
        ("maps", 6, {"id": "arena", "name": "Arena"}),
        ("scenarios", 6, {"id": "toe_to_toe", "name": "Toe to toe"}),
        ("tactics", 4, {"id": "skilled"}),
        ("steps", 30, {"id": "damage", "options": "piercing, to"}),
        ("checks", 20, {"id": "within"}),
        ("triggers", 40, {"id": "was_hit"}),
    ],
)
def test_each_kind_is_listed_and_shown(kind, count, example):
    rows = crows_json(f"list {kind}")
    assert len(rows) >= count
    assert any(example.items() <= row.items() for row in rows)
    assert example.items() <= crows_json(f"show {kind} {example['id']}").items()


def test_a_shown_card_is_homebrew_ready_to_copy(tmp_path):
    (tmp_path / "mine.yaml").write_text(crows("show creature 'Undead D'").out.replace("undead_d:", "copy:"))
    creatures = load_library([tmp_path]).creatures
    assert (creatures["copy"].attacks, creatures["copy"].features) == (
        creatures["undead_d"].attacks,
        creatures["undead_d"].features,
    )


def test_a_wrong_kind_or_id_gives_the_nearest():
    assert "did you mean 'creatures'" in refusal("list creaturs")
    assert "did you mean 'longbow'" in refusal("show items long-bo")


def test_the_schema_offers_the_vocabulary():
    definitions = crows_json("schema pack")["$defs"]
    assert "was_hit" in definitions["hooks"]["examples"]
    assert "target_is" in definitions["content.schema.effects.Checks"]["properties"]
    assert definitions["content.vocabulary.core_steps.Push"]["required"] == ["push"]
    assert {"party", "creatures"} <= crows_json("schema scenario")["properties"].keys()


@pytest.mark.parametrize(("bonus", "edges", "banes"), [(0, 0, 0), (2, 1, 0), (-1, 0, 2), (4, 3, 1)])
def test_odds_equal_icepool(bonus, edges, banes):
    net = min(edges, 2) - min(banes, 2)

    def tier(natural):
        total = natural + bonus + (2 * net if abs(net) == 1 else 0)
        plain = 1 + (total >= 12) + (total >= 17) + int(net / 2)
        return 3 if natural >= 19 else 1 if natural <= 3 else min(max(plain, 1), 3)

    tiers, odds = (2 @ icepool.d10).map(tier), crows_json(f"odds --bonus {bonus} --edges {edges} --banes {banes}")
    assert [Fraction(str(odds[f"t{n}"])) for n in (1, 2, 3)] == [tiers.probability(n) for n in (1, 2, 3)]


def test_check_remarks_on_an_attack_that_reaches_nobody(tmp_path):
    (tmp_path / "creatures.yaml").write_text("troll: {attacks: [{t2: 3, t3: 5}]}")
    assert "can never be made" in crows_json(f"check {tmp_path}")["remarks"][0]


def test_an_accent_is_the_same_however_it_is_stored(tmp_path):
    (tmp_path / "creatures.yaml").write_text("troll: {name: Zoe\u0301}", "utf-8")
    assert crows_json(f"show creature troll --content {tmp_path}")["name"] == "Zoé"
