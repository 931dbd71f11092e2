import pytest

from components import ref as r
from components.commands import EndTurn, Strike
from components.decisions import RollDice, RollTest
from components.site import Door
from content.errors import InputError
from content.schema.basics import Gear
from game.lab.batch import Workers
from game.ref.cards import add_card
from game.ref.danger import FIGHTS, Meter
from game.ref.typed import read_damage, read_roll
from maps.loading import load_map
from systems.combat.striking import preview
from systems.inventory.items import name_of, worth_of
from systems.inventory.slots import carried
from systems.ref.figures import figure_of
from tests.game.ref.tables import named, rule, settle, table_for


def soldier_attacks():
    """The soldier's spear does 5 or 9, and is about to be rolled against 20 Stamina."""
    table = table_for()
    table.habits.typing = "party"
    rule(table, r.RefStartFight())
    table.answer([9])
    soldier, foe = named(table, "Soldier"), named(table, "Undead B")
    attack = next(
        key for key, attack in soldier.loadout.attacks.items() if attack.name == "Spear" and not attack.ranged
    )
    table.command(Strike(attack, targets=(foe.id,)))
    assert isinstance(table.asked, RollTest)
    return table


@pytest.mark.parametrize(("typed", "left"), [("9 8", 11), ("17", 11), ("t2", 15), ("Tier 3", 11)])
def test_dice_their_sum_or_a_tier_can_be_typed_and_the_program_rolls_nothing(typed, left):
    table = soldier_attacks()
    table.answer(read_roll(typed, table.asked))
    assert named(table, "Undead B").health.stamina == left
    assert table.world.dice.rules == 0


def test_damage_can_be_typed_in_place_of_the_roll_and_spends_the_action():
    table = soldier_attacks()
    table.type_damage(read_damage("d7"))
    assert (named(table, "Undead B").health.stamina, named(table, "Soldier").turn.actions) == (13, 0)
    table.undo()
    assert isinstance(table.asked, RollTest)


@pytest.mark.parametrize("typed", ["21", "1", "11 3", "1 2 3", "t4", "seven", "-4"])
def test_what_two_dice_cannot_show_is_refused(typed):
    with pytest.raises(InputError, match="not a roll of 2d10"):
        read_roll(typed, RollTest(0, 2, 10, "attack", []))


def test_a_nought_on_a_d10_is_ten():
    assert read_roll("0, 4", RollDice(0, 2, 10, "attack")) == [10, 4]


def test_no_ruling_interrupts_a_question():
    table = soldier_attacks()
    assert "Answer the question first" in table.rule(r.RefEndFight())


def test_the_refs_edge_shows_in_the_odds_and_lasts_one_test():
    table = table_for()
    soldier, foe = named(table, "Soldier"), named(table, "Undead B")

    def edges():
        return sum(each.edges for each in preview(soldier, soldier.loadout.melee[0], foe).modifiers)

    rule(table, r.RefSway(True, targets=(soldier.id,)))
    assert edges() == 1
    table.preferences.orders = {"SpendExpertise": "never"}
    rule(table, r.RefCallTest("agility", targets=(soldier.id,)))
    assert edges() == 0


@pytest.mark.parametrize("figure", ["stamina", "max_stamina", "ad", "wounds", "speed", "mind", "height", "reactions"])
def test_any_figure_can_be_set_up_and_down(figure):
    table = table_for()
    soldier = named(table, "Soldier")
    for value in (8, 2):
        rule(table, r.RefSet(figure, value, targets=(soldier.id,)))
        assert figure_of(soldier, figure) == value


def test_a_reinforcement_acts_with_its_side_and_the_ref_can_give_anyone_the_turn():
    table = table_for()
    rule(table, r.RefStartFight(), r.RefAdd("wolf", "foes", at=(5, 1)))
    wolf, acted = named(table, "Wolf"), []
    while table.actor is not wolf:
        acted.append(table.actor)
        table.command(EndTurn())
        settle(table)
    assert table.world.fight.round == 1
    rule(table, r.RefGiveTurn(targets=(acted[0].id,)))
    assert (table.actor, table.actor.turn.actions) == (acted[0], 1)
    table.command(EndTurn())
    assert table.actor is wolf


def test_undoing_a_turn_of_the_ais_holds_it_so_that_the_ref_can_act_instead():
    table = table_for()
    foes = tuple(each.id for each in named(table, "Soldier").foes)
    table.habits.typing = "party"
    table.preferences.orders = {"Counter": "never"}
    rule(table, r.RefMark("played", False, targets=foes), r.RefStartFight())
    table.answer([1])
    settle(table)
    assert table.actor.allegiance.side == "party"
    table.undo()
    settle(table)
    assert table.paused
    assert table.actor.id in foes


def test_a_wall_painted_on_a_creature_moves_it_aside_and_a_door_pierces_a_wall():
    table = table_for()
    rule(table, r.RefPaint(((2, 2),), "#"), r.RefDoor(Door(open=True), at=(6, 1)))
    soldier = named(table, "Soldier")
    assert soldier.square != (2, 2)
    assert soldier.mask & soldier.board.floor
    assert soldier.board.can_step(5, 1, 1, 0)
    assert "no room" in table.rule(r.RefPaint(tuple(soldier.board.squares(soldier.board.floor)), "#"))


def test_an_edited_stat_block_changes_one_creature_and_keeps_its_hurts():
    table = table_for()
    foe = named(table, "Undead B")
    claws = {"name": "Claws", "bonus": 5, "melee": 1, "t2": 30, "t3": 40}
    card = add_card(table.world, {"name": "Undead B", "stamina": 50, "attacks": [claws]}, "undead_b")
    rule(table, r.RefHurt(6, targets=(foe.id,)), r.RefRecast(card, targets=(foe.id,)))
    foe = named(table, "Undead B")
    assert (foe.square, foe.health.stamina, foe.loadout.melee[0].damage[2]) == ((3, 2), 44, 30)
    assert table.world.library.creatures["undead_b"].stamina == 20


def test_the_party_goes_on_to_another_map_with_its_wounds_gear_and_clock():
    table = table_for()
    soldier = (named(table, "Soldier").id,)
    idol = r.RefLoot(Gear("blank", name="Jade idol", value=250), targets=soldier)
    rule(table, r.RefSet("wounds", 3, targets=soldier), idol, r.RefEndDungeonTurn(), r.RefChangeMap(load_map("crypt")))
    world, soldier = table.world, named(table, "Soldier")
    assert [each.body.name for each in world.creatures] == ["Soldier", "Sword Warrior (Power 4)"]
    assert (soldier.square, len(soldier.health.wounds), world.clock.dungeon_turn) == ((3, 5), 3, 2)
    assert ("Jade idol", 250) in [(name_of(world, item), worth_of(world, item)) for item in carried(soldier)]


def test_the_timer_ends_the_dungeon_turn_after_thirty_minutes_and_only_while_it_runs():
    table = table_for()
    assert not table.pass_seconds(9999)
    table.ticking = True
    assert not table.pass_seconds(30 * 60 - 1)
    assert table.pass_seconds(1)
    settle(table)
    assert (table.world.clock.dungeon_turn, table.habits.seconds) == (2, 0)


def test_the_danger_meter_follows_the_position_and_leaves_the_table_alone(monkeypatch):
    monkeypatch.setattr("game.ref.danger.FIGHTS", FIGHTS // 20)
    table, meter = table_for(), Meter(Workers(1))
    meter.prepare()
    assert meter.tally is None

    def chance_of_winning():
        before = table.session.moment
        for _ in range(40):
            meter.update(table.world, before.world, 1)
        assert table.session.moment == before
        return meter.tally.outcome("win").rate

    assert chance_of_winning() > 0.5
    rule(table, r.RefStartFight(), *[r.RefAdd("undead_b", "foes", at=(3, 1))] * 6)
    assert chance_of_winning() < 0.5


def test_a_fight_that_the_ref_ends_is_not_said_to_have_lost_contact():
    table = table_for()
    rule(table, r.RefStartFight())
    settle(table)
    rule(table, r.RefEndFight())
    assert "The fight ends with no winner." in [beat.cue.text for beat in table.witness.beats]


def test_a_stat_block_that_was_given_xp_rests_and_has_nothing_to_spend_it_on():
    table = table_for("{map: arena, party: [sword_warrior_4]}")
    targets = (table.world.creatures[0].id,)
    rule(table, r.RefLoot(Gear("ration"), targets=targets), r.RefAwardXp(20, targets=targets), r.RefRest())
    while table.actor:
        table.answer(table.session.suggestion())
        settle(table)
    assert table.between_actions
