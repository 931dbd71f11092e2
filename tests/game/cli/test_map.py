import json

import pytest

from game.cli import main


def run(capsys, *arguments):
    with pytest.raises(SystemExit) as stop:
        main(["map", *map(str, arguments)])
    printed = capsys.readouterr()
    return json.loads(printed.out) if stop.value.code == 0 else (stop.value.code, printed.err)


def test_info_counts_a_doorway_as_floor(capsys, tmp_path):
    (tmp_path / "cell.txt").write_text("F\tDL\tF\n\t\tF\n")
    run(capsys, "import", tmp_path / "cell.txt", "-o", tmp_path / "cell.yaml", "--json")
    for name in ("cell.txt", "cell.yaml"):
        info = run(capsys, "info", tmp_path / name, "--json")
        assert [info[key] for key in ("width", "height", "floor", "doors", "lights")] == [3, 2, 4, 1, 0]


def test_sight_lists_what_is_seen_and_what_has_cover(capsys, tmp_path):
    (tmp_path / "hall.yaml").write_text("grid: |\n  .....\n  ...#.\n  ####.\n")
    seen = run(capsys, "sight", tmp_path / "hall.yaml", "0,0", "--json")
    assert seen["visible"] == [[x, 0] for x in range(5)] + [[0, 1], [1, 1], [2, 1], [4, 1]]
    assert seen["cover"] == [[4, 1]]


@pytest.mark.parametrize(("square", "message"), [("5,2", "in a wall"), ("-1,2", "off the map"), ("five", "X,Y")])
def test_sight_from_a_bad_square_is_refused(capsys, square, message):
    code, error = run(capsys, "sight", "arena", square)
    assert code == 2
    assert message in error
