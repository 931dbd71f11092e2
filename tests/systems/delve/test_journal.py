import pytest

from components.delve import Subject
from components.delve_commands import Recall, TakeBest
from components.delve_events import Disclosed, TreasureSensed
from systems.delve.journal import entries_known, subjects
from systems.delve.riches import greed_bearings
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


def test_each_unknown_potion_is_a_subject_of_its_own():
    outing = Outing(HALL + "loot: [{at: [0, 0], items: [{item: healing_potion}, {item: rage_potion}]}]").do(TakeBest())
    potions = [each for each in subjects(outing.world) if each.kind == "item"]
    outing.do(*map(Recall, potions))
    assert [outing.world.items[each.item].identified for each in potions] == [True, True]


def test_greed_senses_a_unique_item_before_coins_and_counts_the_hall_on_the_way():
    rooms = "rooms: [{at: [0, 0], size: [3, 1]}, {at: [16, 0], size: [4, 1]}]\n"
    outing = Outing(HALL + rooms + "loot: [{at: [18, 0], items: [{item: blood_concoction}]}, {at: [2, 0], coins: 5}]")
    greed_bearings(outing.crow, 2)
    assert [each.rooms for each in outing.heard(TreasureSensed)] == [3, 1]
