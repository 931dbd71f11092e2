import pytest

from components import ref as r
from content.schema.basics import Gear
from game.ref.cards import add_card
from systems.inventory.slots import carried
from systems.lasting import lasting_named
from systems.ref.figures import figure_of
from systems.ref.running import EDGE
from tests.game.ref.tables import named, rule, table_for

WARRIOR = "Sword Warrior (Power 4)"


def edit(table, creature, **changes):
    card = add_card(table.world, {"name": creature.body.name} | changes, creature.body.card)
    rule(table, r.RefRecast(card, targets=(creature.id,)))


def test_an_edited_creature_keeps_its_gear_effects_and_rulings():
    table = table_for()
    warrior = named(table, WARRIOR)
    targets = (warrior.id,)
    rule(table, r.RefLoot(Gear("gem"), targets=targets), r.RefSway(True, targets=targets))
    rule(table, r.RefSet("speed", 9, targets=targets), r.RefSet("height", 2, targets=targets))
    gear = list(carried(warrior))
    edit(table, warrior, stamina=30)
    warrior = named(table, WARRIOR)
    assert [figure_of(warrior, each) for each in ("stamina", "speed", "height")] == [30, 9, 2]
    assert list(carried(warrior)) == gear
    assert lasting_named(warrior, EDGE)


def test_an_edit_gives_no_second_action():
    table = table_for()
    foe = named(table, "Undead B")
    rule(table, r.RefStartFight())
    table.rule(r.RefGiveTurn(targets=(foe.id,)))
    rule(table, r.RefSet("actions", 0, targets=(foe.id,)))
    edit(table, foe, speed=1)
    assert (table.actor.body.name, table.actor.turn.actions) == ("Undead B", 0)


@pytest.mark.parametrize(("name", "typed", "left"), [("Undead B", (8, 6), 4), (WARRIOR, (20, 14), 12)])
def test_an_edit_of_ad_keeps_what_was_lost(name, typed, left):
    table = table_for()
    creature = named(table, name)
    edit(table, creature, ad=typed[0])
    rule(table, r.RefHurt(2, targets=(creature.id,)))
    edit(table, creature, ad=typed[1])
    assert figure_of(creature, "ad") == left


def test_one_that_grows_moves_to_where_it_fits():
    table = table_for()
    edit(table, cornered := named(table, "Undead A"), size="large")
    assert (cornered.mask & cornered.board.floor).bit_count() == 4


def test_a_human_that_becomes_a_monster_has_no_wounds_and_lives():
    table = table_for()
    foe = named(table, "Undead B")
    edit(table, foe, type="human")
    rule(table, r.RefHurt(23, targets=(foe.id,)))
    assert (foe.health.stamina, len(foe.health.wounds)) == (0, 3)
    edit(table, foe, type="undead")
    assert (foe.health.stamina, foe.health.wounds) == (1, {})
