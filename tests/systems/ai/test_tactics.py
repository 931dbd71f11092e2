import random

import pytest

from components.commands import BreakOff, EndTurn, GiveOrder, Kindle, Move, Ready, Surrender
from components.events import Attacked, Stepped
from systems.ai.player import decide, fight_plans
from systems.ai.positioning import stay_by
from systems.combat.turns import can_go_on
from systems.commands import perform
from systems.engine import resolve
from systems.inventory.slots import held
from systems.movement.routes import assess
from systems.snapshot import snapshot
from tests.staging import crow, dummy, stage

SWORD = crow(hands=["sword"], strength=2)
BOW = crow(hands=["shortbow"], belt=["quiver_of_arrows"], agility=2)


def take_turn(fight, letter, tactics=None):
    """Returns the commands given."""
    actor, commands = fight[letter], []
    actor.allegiance.tactics = tactics or actor.allegiance.tactics
    fight.world.fight.round = 1
    fight.begin_turn(letter)
    while can_go_on(actor):
        actor.turn.commands += 1
        commands.append(fight_plans(actor)[0].command)
        resolve(fight.world, perform(actor, commands[-1]), decide)
    return commands


def struck(fight, letter):
    letters = {creature.id: letter for letter, creature in fight.cast.items()}
    return "".join(letters[event.targets[0]] for event in fight.events(Attacked) if event.who == fight[letter].id)[:1]


def test_stand_never_moves():
    fight = stage("A..d", A=SWORD, d=dummy())
    take_turn(fight, "A", "stand")
    assert fight.events(Stepped) == fight.events(Attacked) == []


@pytest.mark.parametrize(("tactics", "target"), [("reckless", "d"), ("skilled", "e")])
def test_the_reckless_take_the_nearest_and_the_skilled_the_weakest(tactics, target):
    fight = stage("d.A..e", A=SWORD, d=dummy(), e=dummy(stamina=4))
    take_turn(fight, "A", tactics)
    assert struck(fight, "A") == target


def test_a_pack_flanks():
    fight = stage(".....\nwA...\n....v", A=crow(), w="wolf", v="wolf")
    take_turn(fight, "v")
    assert fight["v"].square == (2, 1)


def test_nobody_walks_in_and_out_of_a_foes_reach():
    walks, foe = 0, dummy(reactions=1)
    for seed in range(200):
        melee = random.Random(seed).sample("BCuvw....", 9)
        rows = "\n".join([".......", *(f"...{''.join(melee[n : n + 3])}." for n in (0, 3, 6)), "A......"])
        fight = stage(rows, A=SWORD, B=SWORD, C=SWORD, u=foe, v=foe, w=foe)
        fight.begin_turn("A")
        move = fight_plans(fight["A"])[0].command
        assert type(move) is not EndTurn, rows
        if type(move) is Move:
            assert assess(fight["A"], move.path).provokes == [], rows
            walks += 1
    assert walks > 150


def test_a_guard_goes_round_a_foe_to_join_its_ward():
    fight = stage("............\n............\nA..u.......B", A=crow(), B=crow(), u=dummy(reactions=1))
    fight.begin_turn("A")
    move = stay_by(fight["A"], fight["B"], [fight["u"]]).command
    assert move.at[0] == 10  # two moves of 5
    assert {(2, 0), (3, 0), (4, 0)} <= set(move.path)


def test_a_foe_who_has_already_countered_is_struck_first():
    fight = stage("uAv", A=SWORD, u="undead_b", v="undead_b")
    fight["v"].turn.reactions = 0
    take_turn(fight, "A")
    assert struck(fight, "A") == "v"


def test_a_shooter_spares_the_foe_that_an_ally_stands_by():
    fight = stage("....Bd\nA.....\n......\n.....e", A=BOW, B=crow(), d=dummy(), e=dummy())
    take_turn(fight, "A")
    assert struck(fight, "A") == "e"


def test_a_shooter_steps_away_before_shooting():
    fight = stage("...Au", A=BOW, u="undead_a")
    take_turn(fight, "A")
    assert fight["A"].square[0] < 3
    assert [event.who for event in fight.events(Attacked)][:1] == [fight["A"].id]


def test_a_better_weapon_is_drawn():
    fight = stage("Ad", A=crow(hands=["torch"], belt=["axe"], strength=2), d=dummy())
    take_turn(fight, "A")
    assert fight.item("A", "axe") in held(fight["A"])


def test_the_patient_hold_a_doorway_with_an_attack_readied():
    fight = stage("...#......\n.........d\nA..#......", A=SWORD, d=dummy())
    commands = take_turn(fight, "A")
    assert fight["A"].square[0] == 2
    assert any(isinstance(command, Ready) for command in commands)


def test_an_ally_in_the_door_is_no_reason_to_idle():
    fight = stage("..#...\nA.Bd..\n..#...", A=SWORD, B=crow(), d=dummy())
    take_turn(fight, "A")
    assert struck(fight, "A") == "d"


def test_one_shot_at_from_where_it_cannot_go_takes_cover():
    bars = {"doors": [{"at": [4, 1], "kind": "portcullis"}]}
    fight = stage("#####...#\nA.......d\n#####...#\n#####...#", map=bars, A=BOW, d=dummy())
    take_turn(fight, "d")
    assert not fight["A"].view() & fight["d"].mask


def test_one_who_waits_behind_a_blocked_door_does_not_pace_in_and_out_of_cover():
    fight = stage("...##..\n...##..\nA.DCBu.\n...##..", A=SWORD, B=SWORD, C=SWORD, D=SWORD, u="undead_a")
    take_turn(fight, "A")
    stops = [event.to for event in fight.events(Stepped)]
    assert len(stops) == len(set(stops)) > 0


def test_a_wolf_that_its_pack_keeps_from_the_door_readies_a_blow():
    fight = stage("#######\nAbcd..#\n#######", A=SWORD, b="wolf", c="wolf", d="wolf")
    take_turn(fight, "d")
    assert fight["d"].id in fight.world.fight.readied


def test_a_bow_is_not_put_away_to_draw_the_poison_that_is_meant_for_it():
    archer = crow(hands=["shortbow"], belt=["quiver_of_arrows", "poison_vial"], agility=0)
    fight = stage("A.......d", A=archer, d=dummy())
    bow = held(fight["A"])
    take_turn(fight, "A")
    assert (held(fight["A"]), struck(fight, "A")) == (bow, "d")


def test_a_torch_is_lit_in_the_dark():
    fight = stage("A...u", light="dark", A=crow(hands=["sword", "torch"]), u="undead_a")
    assert isinstance(take_turn(fight, "A")[0], Kindle)


@pytest.mark.parametrize(("stamina", "breaks"), [(3, False), (2, True)])
def test_monsters_in_a_dungeon_break_at_a_quarter_of_their_stamina(stamina, breaks):
    fight = stage("A..u....", A=crow(), u="undead_a")
    fight["u"].health.stamina = stamina
    assert isinstance(take_turn(fight, "u")[0], BreakOff) == breaks


def test_a_beaten_human_with_no_way_out_surrenders():
    fight = stage("####\n#Ah#\n####", A=crow(), h="commoner")
    fight["h"].health.stamina = 0
    assert take_turn(fight, "h") == [Surrender()]


def test_the_skilled_run_from_a_hopeless_fight():
    fight = stage("#######\n..A...h\n#######", A="thief", h="undead_g")
    take_turn(fight, "A")
    assert fight["A"].allegiance.gone == "fled"


@pytest.mark.parametrize(
    ("order", "columns"), [("none", [8]), ("hold", [5]), ("stay_back", range(5)), ("guard", range(3))]
)
def test_standing_orders(order, columns):
    fight = stage("A....H...d", A=crow(), H="sword_warrior_4", d=dummy())
    fight.do("A", GiveOrder(order, targets=fight.ids("H")))
    take_turn(fight, "H")
    assert fight["H"].square[0] in columns


def test_explaining_a_choice_changes_nothing_and_ranks_it_first():
    fight = stage(".....\nBu.v.\nA....", A=SWORD, B=crow(), u="undead_a", v="undead_b")
    fight.begin_turn("A")
    before, plans = snapshot(fight.world), fight_plans(fight["A"])
    assert snapshot(fight.world) == before
    assert isinstance(plans[0].command, Move)
    assert (plans[0].reason, plans[0].score) == ("flank", max(plan.score for plan in plans))


def at_deaths_door(drawing):
    fight = stage(drawing, A=crow(hands=["mace"], strength=2), B=SWORD, u="undead_b")
    fight["A"].health.stamina, fight["A"].health.wounds = 0, dict.fromkeys(range(8), "ordinary")
    take_turn(fight, "A")
    return fight


def test_one_whom_a_counter_would_kill_backs_away_and_leaves_the_foe_to_an_ally():
    fight = at_deaths_door("#########\n#...Au.B#\n#########")
    assert (struck(fight, "A"), fight["A"].square[0] < 4) == ("", True)


def test_but_strikes_if_it_is_cornered():
    assert struck(at_deaths_door("######\n#Au.B#\n######"), "A") == "u"


@pytest.mark.parametrize(("height", "flanks"), [(0, True), (2, False)])
def test_nobody_goes_round_to_flank_a_foe_that_only_a_taller_ally_can_reach(height, flanks):
    fight = stage("B..d..\n......\n...A..", A=SWORD, B="war_horse", d=dummy())
    fight["B"].allegiance.side, fight["d"].position.z = fight["A"].allegiance.side, height
    fight["B"].put(1, 0)
    fight.world.regroup()
    fight.begin_turn("A")
    fight["A"].allegiance.tactics = "skilled"
    assert (fight_plans(fight["A"])[0].reason == "flank") == flanks
