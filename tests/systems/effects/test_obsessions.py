"""The Ring Collector's rings and his hold over blood creatures, and the smashing of the assembled undead."""

import pytest

from components.commands import Drop, EndTurn
from components.events import Attacked
from content.schema.basics import Gear
from systems.ai.player import fight_plans
from systems.death import die
from systems.delve.packs import living, packs_on
from systems.effects.coveting import loose_prizes
from systems.inventory.carrying import lay
from systems.inventory.items import make_items
from systems.inventory.slots import carried_with
from systems.space import distance
from tests.cards import proves
from tests.staging import T2, crow, play_ai, stage
from tests.systems.delve.outing import Outing
from tests.systems.pets.kennel import play_turn


def struck(fight):
    return [target for attack in fight.events(Attacked) for target in attack.targets]


def lay_a(fight, card, square):
    (item,) = make_items(fight.world, Gear(card))
    lay(fight.world, item, 0, square)
    return item


@proves("creatures", "ring_collector")
def test_he_senses_a_loose_ring_through_walls_within_twenty_squares():
    fight = stage("m#" + "." * 20, fight=False, m="ring_collector")
    near, _far, _other = (
        lay_a(fight, "life_ring", (20, 0)),
        lay_a(fight, "life_ring", (21, 0)),
        lay_a(fight, "net", (2, 0)),
    )
    assert loose_prizes(fight["m"]) == [(near, (20, 0))]


def test_he_leaves_the_fight_for_a_loose_ring_and_vanishes_with_it():
    fight = stage("A..m......", A=crow(), m="ring_collector")
    ring = lay_a(fight, "magic_ring", (9, 0))
    play_turn(fight, "m")
    assert fight["m"].allegiance.gone and not fight.world.exists(ring) and not fight.lost("A")


def test_he_goes_for_the_bearer_of_a_ring():
    fight = stage("Am...B", A=crow(stamina=5), B=crow(pack=["death_ring"], stamina=200), m="ring_collector")
    play_turn(fight, "m")
    assert set(struck(fight)) == {fight["B"].id}


@pytest.mark.parametrize(("drawing", "gone"), [("A....m", "fled"), ("A.....m", "")])
def test_a_hurt_crow_within_five_squares_buys_him_off(drawing, gone):
    fight = stage(drawing, A=crow(pack=["life_ring"]), m="ring_collector")
    fight["A"].health.stamina -= 1
    fight.begin_turn("A")
    fight.do("A", fight_plans(fight["A"])[0].command)
    assert fight["m"].allegiance.gone == gone and bool(carried_with(fight["A"], "life_ring")) != bool(gone)


def test_a_ring_dropped_while_exploring_draws_him_from_behind_a_wall():
    keyed = "grid: |\n  <.#...\n  ..#...\n  ......\n"
    keyed += "groups: [{at: [5, 0], creatures: {creature: ring_collector}, side: neutral}]"
    outing = Outing(keyed, gear=["life_ring"])
    (collector,), (ring,) = living(outing.world, packs_on(outing.world, 0)[0]), carried_with(outing.crow, "life_ring")
    outing.do(Drop((ring,))).wait(2)
    assert collector.allegiance.gone and not outing.world.exists(ring)


def test_blood_creatures_keep_five_squares_from_him_and_spare_those_near_him():
    fight = stage("mA.b........", A=crow(), b="blood_creature_a", m="ring_collector")
    play_turn(fight, "b")
    assert distance(fight["b"], fight["m"]) >= 5 and not struck(fight)


def test_a_repelled_creature_still_goes_for_those_beyond_him_and_for_its_attackers():
    row = "." * 12
    fight = stage(
        f"mA...b...B..\n{row}",
        A=crow(hands=["shortbow"], belt=["quiver_of_arrows"]),
        B=crow(),
        b="blood_creature_c",
        m="ring_collector",
    )
    play_turn(fight, "b")
    assert set(struck(fight)) == {fight["B"].id}
    fight = stage(
        f"mA...b......\n{row}",
        A=crow(hands=["shortbow"], belt=["quiver_of_arrows"]),
        b="blood_creature_c",
        m="ring_collector",
    )
    fight.attack("A", "b", "Shortbow", dice=[T2])
    fight.world.events.clear()
    play_turn(fight, "b")
    assert set(struck(fight)) == {fight["A"].id} and distance(fight["b"], fight["m"]) >= 5


VATS = """
grid: |
  <...........
  ............
  ............
groups:
  - {at: [4, 0], creatures: {creature: undead_f_assembled}, state: alert, side: %s}
  - {id: more, at: [11, 1], creatures: {creature: flesh_chunk}, state: contained}
features:
  - {id: vat, name: Vat, at: [11, 0], stamina: %d, triggers: [{when: broken, do: [{stir: more, how: release}]}]}
"""


@proves("creatures", "undead_f_assembled")
@pytest.mark.parametrize("stamina", [0, 5])
def test_the_assembled_undead_smashes_a_vat_of_chunks_before_it_fights(stamina):
    outing = Outing(VATS % ("foes", stamina))
    outing.world.dice.typed = False
    for _ in range(4):
        play_ai(outing.session)
        if "broken" not in outing.states("vat"):
            outing.session.answer(EndTurn())
    assert "broken" in outing.states("vat") and not outing.harm
    assert packs_on(outing.world, 0)[1].conduct != "contained"


def test_it_smashes_them_between_fights_too():
    assert "broken" in Outing(VATS % ("neutral", 5)).wait(2).states("vat")


@pytest.mark.parametrize(("kind", "chases"), [("blood_creature_c", False), ("undead_c", True)])
def test_what_kills_for_food_does_not_chase_the_rest(kind, chases):
    groups = f"groups: [{{at: [5, 0], creatures: {{creature: {kind}}}, state: alert}}]"
    outing = Outing(f"grid: |\n  <.......\n  ........\n{groups}", crows=2)
    (hunter,) = living(outing.world, packs_on(outing.world, 0)[0])
    outing.world.dice.typed, outing.crow.awareness.fleeing = False, True
    outing.session.intervene(lambda world: die(outing.party[1], hunter, "bite"))
    hunter.turn.actions = hunter.turn.maneuvers = 1
    assert (fight_plans(hunter)[0].command != EndTurn()) == chases
