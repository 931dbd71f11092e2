import pytest

from components.commands import EndTurn
from components.decisions import Act
from components.events import Stepped
from components.game import Dice
from game.lab import book
from game.lab.fights import ring_for, start_from, start_of
from game.scenario import scenario_from
from systems.ai.player import decide
from systems.engine import play_out, restored_world
from systems.power_roll import uses_of
from systems.snapshot import snapshot
from systems.world import TABLE
from tests.soak import deal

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


def but_for_steps(events):
    return [event for event in events if not isinstance(event, Stepped)]


def squares_of(world):
    return [creature.square for creature in world.handles.values()]


def assert_plays_as_without_a_book(start, seeds, player=decide):
    """The other world is fresh each time, and all its commands are vetted."""
    ring = ring_for(start)
    position = snapshot(ring.set(0))
    for seed in seeds:
        fresh = restored_world(ring.world.library, position)
        fresh.add(TABLE, Dice(seed))
        play_out(fresh, player)
        ring.fight(seed)
        assert but_for_steps(ring.world.events) == but_for_steps(fresh.events), seed
        assert squares_of(ring.world) == squares_of(fresh), seed


@pytest.mark.parametrize("party", ["2 sword_warrior_4", "archer, pyromancer"])
def test_a_batch_plays_each_fight_as_it_would_be_played_alone(party):
    assert_plays_as_without_a_book(start_of(scenario_from(None, party, "2 undead_a", "arena")), range(60))


@pytest.mark.parametrize("number", range(6))
def test_so_it_does_whatever_the_cards(number):
    assert_plays_as_without_a_book(start_from(deal(number)), range(6))


def test_a_card_that_alters_a_roll_does_not_pass_for_luck(tmp_path):
    (pack := tmp_path / "lucky.yaml").write_text(LUCKY)
    scenario = scenario_from(None, "sword_warrior_4", "2 gambler", "arena", packs=[pack])
    assert_plays_as_without_a_book(start_of(scenario), range(80))


def test_an_ai_that_counts_its_expertises_is_not_answered_from_the_book(monkeypatch):
    def decide_by_expertise(world, decision):
        actor = world.handles[decision.who]
        if type(decision) is Act and actor.is_crow and not uses_of(actor, "bow"):
            return EndTurn()
        return decide(world, decision)

    monkeypatch.setattr(book, "decide", decide_by_expertise)
    start = start_of(scenario_from(None, "archer", "undead_b", "arena"))
    assert_plays_as_without_a_book(start, range(200), decide_by_expertise)


def test_the_ai_is_not_asked_again_what_the_book_holds(monkeypatch):
    asked = []
    monkeypatch.setattr(book, "decide", lambda world, decision: asked.append(decision) or decide(world, decision))
    ring, counts = ring_for(start_of(scenario_from(None, "sword_warrior_4", "rat", "arena"))), []
    for _ in range(30):
        asked.clear()
        ring.fight(7)
        counts.append(sum(type(each) is Act for each in asked))
    assert counts[0] > 0 == counts[-1]
