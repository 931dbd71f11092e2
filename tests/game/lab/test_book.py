import pytest

from components.commands import EndTurn
from components.decisions import Act
from components.game import Dice
from content.loading import load_library
from game.lab import book
from game.lab.fights import ring_for, start_from, start_of
from game.lab.positions import Positions
from game.scenario import scenario_from
from systems.ai.player import decide
from systems.checkpoint import Checkpoint
from systems.power_roll import uses_of
from tests.soak import check_batch, deal
from tests.staging import T2, T3, crow, dummy, stage
from tests.systems.test_wardrobe import ADRENALINE

# Both cards leave a hit where the dice gave a miss, and only a miss that is mended uses the card up.
LUCKY = """
creatures:
  gambler:
    name: Gambler
    type: undead
    stamina: 12
    attacks: [{name: Knife, bonus: 0, melee: 1, t2: 3, t3: 4}]
    features:
      - name: Luck
        text: Once, a miss is a hit.
        effects: [{when: rolled, if: {tier: 1}, quiet: true, do: [{improve: 1}, {damage: 3, to: self}]}]
"""


@pytest.mark.parametrize("party", ["2 sword_warrior_4", "archer, pyromancer"])
def test_a_batch_plays_each_fight_as_it_would_be_played_alone(party):
    check_batch(start_of(scenario_from(None, party, "2 undead_a", "arena")), range(60))


@pytest.mark.parametrize("number", range(6))
def test_so_it_does_whatever_the_cards(number):
    check_batch(start_from(deal(number)), range(6))


def test_a_card_that_alters_a_roll_does_not_pass_for_luck(tmp_path):
    (pack := tmp_path / "lucky.yaml").write_text(LUCKY)
    scenario = scenario_from(None, "sword_warrior_4", "2 gambler", "arena", packs=[pack])
    check_batch(start_of(scenario), range(80))


def test_an_ai_that_counts_its_expertises_is_not_answered_from_the_book(monkeypatch):
    def decide_by_expertise(world, decision):
        actor = world.handles[decision.who]
        if type(decision) is Act and actor.is_crow and not uses_of(actor, "bow"):
            return EndTurn()
        return decide(world, decision)

    monkeypatch.setattr(book, "decide", decide_by_expertise)
    start = start_of(scenario_from(None, "archer", "undead_b", "arena"))
    check_batch(start, range(200), decide_by_expertise)


def test_the_ai_is_not_asked_again_what_the_book_holds(monkeypatch):
    asked = []
    monkeypatch.setattr(book, "decide", lambda world, decision: asked.append(decision) or decide(world, decision))
    ring, counts = ring_for(start_of(scenario_from(None, "sword_warrior_4", "rat", "arena"))), []
    for _ in range(30):
        asked.clear()
        ring.fight(7)
        counts.append(sum(type(each) is Act for each in asked))
    assert counts[0] > 0 == counts[-1]


def test_the_same_blows_in_another_order_lead_to_the_same_position():
    fight = stage("A.d\nB..", A=crow(hands=["sword"]), B=crow(hands=["sword"]), d=dummy())
    fight["d"].put(1, 0)
    start, positions = Checkpoint(fight.world), Positions(fight.world)

    def after(first, second):
        start.rewind(Dice(0))
        fight.attack("A", "d", dice=[first])
        fight.attack("B", "d", dice=[second])
        return positions.present()

    assert after(T2, T3) == after(T3, T2) != after(T2, T2)


def test_a_loadout_that_hangs_on_when_it_was_gathered_is_not_known_by_its_position(tmp_path):
    (pack := tmp_path / "pack.yaml").write_text(ADRENALINE)
    fight = stage("A.d", library=load_library([pack]), A=crow(["adrenaline"], hands=["sword"]), d="undead_a")
    check_batch(start := start_from(fight.world), range(20))
    assert not ring_for(start)._book._chapters
