import pytest

from components.commands import Defer, EndTurn, Flee, Move
from components.decisions import Act, RollDice
from components.events import RoundStarted, Surprised, TurnStarted
from components.game import LastFight
from systems.combat.fight import start_fight
from systems.conditions import put_to_sleep
from systems.engine import play_out
from tests.staging import crow, dummy, stage


def play(fight, initiative=(), commands=(), rounds=2):
    """Everyone passes, but for the commands given. Returns who had turns, and the outcome."""
    world, initiative, commands = fight.world, list(initiative), list(commands)
    world.dice.typed, world.fight.max_rounds = True, rounds

    def player(world, decision):
        if isinstance(decision, RollDice):
            return [initiative.pop(0)] if decision.purpose == "initiative" and initiative else None
        if isinstance(decision, Act):
            return commands.pop(0) if commands else EndTurn()
        return decision.advice

    play_out(world, player)
    letters = {creature.id: letter for letter, creature in fight.cast.items()}
    return "".join(letters[event.who] for event in fight.events(TurnStarted)), world.single(LastFight).outcome


def test_initiative_is_rolled_each_round_and_the_nearest_foe_goes_first():
    fight = stage("AB..e.d", A=crow(), B=crow(), d=dummy(), e=dummy())
    assert play(fight, [6, 5]) == ("ABed" + "edAB", "stalled")


def test_the_party_picks_its_own_order():
    fight = stage("AB..d", A=crow(), B=crow(), d=dummy())
    turns, _ = play(fight, [6], [Defer(targets=fight.ids("B")), Move(at=(2, 0))], rounds=1)
    assert (turns, fight["B"].square) == ("ABd", (2, 0))


def test_the_surprised_lose_a_turn_and_are_easier_to_hit():
    fight = stage("A..h", light="dark", fight=False, A=crow(), h=dummy())
    fight["h"].awareness.state = "unaware"
    start_fight(fight.world, fight.cast.values())
    assert [event.who for event in fight.events(Surprised)] == [fight["h"].id]
    assert sum(each.add for each in fight.preview("A", "h").modifiers) == 1
    assert play(fight, [1, 1])[0] == "A" + "hA"


@pytest.mark.parametrize(("initiative", "outcome"), [(6, "fled"), (5, "win")])
def test_whoever_leaves_the_map_gives_up_the_field(initiative, outcome):
    assert play(stage("A..d", A=crow(), d=dummy()), [initiative], [Flee()])[1] == outcome


def test_three_rounds_out_of_contact_end_a_fight():
    fight = stage("#####\n#A#d#\n#####", A=crow(), d=dummy())
    fight.world.fight.met = True
    assert play(fight, rounds=50)[1] == "stalled"
    assert len(fight.events(RoundStarted)) == 3


def test_the_din_carries_ten_squares_from_every_fighter():
    fight = stage("A" + "." * 11 + "Bd" + "." * 9 + "st", A=crow(), B=crow(), d=dummy(), s=dummy(), t=dummy())
    put_to_sleep(fight["s"])
    put_to_sleep(fight["t"])
    play(fight, rounds=1)
    assert (fight["s"].awareness.state, fight["t"].awareness.state) == ("alert", "asleep")
