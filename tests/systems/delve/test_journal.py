import pytest

from components.delve import Subject
from components.delve_commands import Recall
from components.delve_events import Disclosed
from systems.delve.journal import entries_known
from tests.systems.delve.outing import CRIT, DOOM, HALL, Outing

TOMB = HALL + "groups: [{at: [12, 0], state: asleep, creatures: {creature: undead_a}}]\ndungeon: {lore: [It floods.]}"


@pytest.mark.parametrize(("tier", "entries"), [(DOOM, 0), (1, 0), (2, 1), (3, 2), (CRIT, 3)])
def test_a_lore_test_fills_the_journal_and_is_tried_once(tier, entries):
    outing = Outing(TOMB, tier=tier)
    (monster,) = outing.crow.foes
    recall = Recall(Subject("creature", outing.world.library.creatures["undead_a"].name, "undead_a"))
    assert entries_known(monster) == 0
    outing.do(recall)
    assert entries_known(monster) == entries
    assert outing.session.objection(recall)


def test_a_setting_shows_all():
    assert [entries_known(each) for each in Outing(TOMB, show_all=True).crow.foes] == [3]


def test_a_site_gives_up_its_residents_then_its_riches_then_its_lore():
    outing = Outing("name: Tomb\nloot: [{at: [9, 0], coins: 70}]\n" + TOMB, tier=CRIT)
    residents, riches, lore = outing.do(Recall(Subject("site", "Tomb"))).heard(Disclosed)
    assert (len(residents.names), riches.figure, lore.text) == (1, 70, "It floods.")
