"""A map's creatures are all raised, or else it is refused; and each costs the same however many there are."""

from unittest.mock import patch

import pytest

from content.errors import InputError
from game.ref.export import map_of
from systems import space
from systems.world import World
from tests.command_line import refusal
from tests.game.ref.tables import sitting_for
from tests.systems.delve.outing import Outing

PLAIN = "grid: |\n" + f"  {'.' * 50}\n" * 50
CELL = "grid: <.#...\ngroups: [{at: [4, 0], creatures: {creature: wolf, count: 7}}]"


def horde(band):
    return f"{PLAIN}groups: [{{at: [30, 30], state: asleep, creatures: {{creature: wolf, {band}}}}}]"


def foes(world):
    return [each for each in world.creatures if each.allegiance.side == "foes"]


@pytest.mark.parametrize(("band", "count"), [("count: 45", 45), ("count: 50, per_crow: 10", 60), ("count: 1000", 1000)])
def test_every_keyed_creature_has_a_square_of_its_own(band, count):
    assert len({each.square for each in foes(Outing(horde(band)).world)}) == count


def test_the_limit_holds_for_the_party_that_comes():
    with pytest.raises(InputError, match="holds 1,010 creatures; the limit is 1,000"):
        Outing(horde("count: 960, per_crow: 10"), crows=5)


def test_a_group_with_no_room_is_refused(tmp_path):
    (tmp_path / "cell.yaml").write_text(CELL)
    for command in ("check", "delve --auto"):
        assert "no room for 2 of the 7 in the group at [4, 0]" in refusal(f"{command} {tmp_path / 'cell.yaml'}")


def test_the_ref_is_told_of_a_group_with_no_room():
    assert "no room for 2 of the 7" in sitting_for("map:\n  " + CELL.replace("\n", "\n  ")).notice


def test_a_crowd_at_the_table_is_numbered_in_order_and_saved_whole():
    world = sitting_for("map:\n  " + horde("count: 120").replace("\n", "\n  ")).session.world
    assert [each.body.name for each in foes(world)] == [f"Wolf {n}" for n in range(1, 121)]
    foes(world)[0].health.dead = True
    assert map_of(world).groups[0].creatures[0].count == 119


def test_raising_many_groups_looks_at_each_creature_once():
    groups = "".join(f"- {{at: [{n % 50}, {20 + n // 50}], creatures: {{creature: wolf}}}}\n" for n in range(200))
    with (
        patch.object(World, "regroup", autospec=True, side_effect=World.regroup) as regrouped,
        patch("systems.creation.deploying.taken_squares", side_effect=space.taken_squares) as looked,
    ):
        Outing(f"{PLAIN}groups:\n{groups}")
    assert regrouped.call_count < 10
    assert sum(len(call.args[1]) for call in looked.call_args_list) <= 2 * 200
