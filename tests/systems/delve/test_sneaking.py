"""The party's group test, and what each result costs."""

import msgspec
import pytest

from components import events
from components.commands import UseDoor
from components.delve_commands import Sneak, TakeBest
from components.delve_events import Stirred
from components.events import FightStarted, Surprised
from content.loading import load_library
from content.schema.basics import Gear
from content.schema.effects import Effect
from content.vocabulary.core_steps import Lasting
from content.vocabulary.words import decode_word, encode_word
from systems.effects.context import Context
from systems.group_test import sneak_as_group
from systems.inventory.carrying import put
from systems.inventory.items import make_item
from systems.inventory.slots import items_in
from systems.lasting import begin
from tests.staging import T2, T3, crow, stage
from tests.systems.delve.outing import CRIT, DOOM, HALL, Outing

DEN = """
grid: |
  <...................
  ....................
  ....................
rooms: [{{at: [1, 0], size: [5, 3]}}, {{at: [6, 0], size: [14, 3]}}]
loot: [{{at: [13, 0], coins: 50}}]
groups: [{{at: [13, 2], state: {}, creatures: {{creature: undead_a}}}}]
"""
GUARD = "groups: [{at: [13, 0], creatures: {creature: undead_a}}]"


def sneak(state, results, crows=1):
    return Outing(DEN.format(state), crows=crows, dice={"sneak": results}).do(Sneak())


@pytest.mark.parametrize(("result", "noticed", "surprised"), [(DOOM, True, True), (1, True, False), (3, False, False)])
def test_a_failure_is_noticed_and_a_doom_surprises_the_party(result, noticed, surprised):
    outing = sneak("busy", [3, result], crows=2).go(12)
    caught = {each.who for each in outing.heard(Surprised)} == {each.id for each in outing.party}
    assert (bool(outing.heard(FightStarted)), caught) == (noticed, surprised)


@pytest.mark.parametrize(("assist", "kept"), [(1, [0, 0]), (2, [0, 1])])
def test_a_tier_2_costs_the_leader_and_each_clumsy_helper(assist, kept):
    outing = Outing(HALL + "doors: [{at: [6, 0]}]\n" + GUARD, crows=2, dice={"sneak": [assist, 2]}).do(Sneak())
    for member in outing.party:
        put(member, make_item(outing.world, Gear("chalk")), "belt", 0)
    outing.go(5).do(UseDoor(outing.feature()))
    assert sorted(len(items_in(each, "belt")) for each in outing.party) == kept


@pytest.mark.parametrize(
    ("results", "stirs", "wakes"),
    [([3, 3], 0, False), ([3, 1], 0, True), ([3, 2], 1, False), ([2, 2], 1, True), ([CRIT], 0, False)],
)
def test_a_sleeper_is_tested_again_when_loot_is_handled(results, stirs, wakes):
    outing = sneak("asleep", results).go(12).do(TakeBest())
    assert (len(outing.heard(Stirred)), bool(outing.world.fight)) == (stirs, wakes)


def test_a_pack_is_tested_again_by_a_party_that_comes_back_from_another_room():
    outing = sneak("busy", [3, 1]).go(12).go(3)
    assert not outing.world.fight
    assert outing.go(12).world.fight


def test_a_busy_pack_that_half_noticed_attacks_on_the_next_pass():
    outing = sneak("busy", [2]).go(12).go(3)
    assert not outing.world.fight
    assert outing.go(12).world.fight


@pytest.mark.parametrize(("results", "wakes"), [([3, 3], False), ([3, 2], False), ([2, 2], True), ([3, 1], True)])
def test_a_sleeper_is_tested_again_as_the_party_leaves(results, wakes):
    outing = sneak("asleep", results).go(12).go(7)
    assert (results, bool(outing.world.fight)) == ([], wakes)


def test_a_pack_is_not_tested_again_by_a_party_that_changes_rooms_under_its_eye():
    keyed = "rooms: [{at: [1, 0], size: [5, 1]}, {at: [6, 0], size: [14, 1]}]\ndoors: [{at: [1, 0]}]\n"
    outing = Outing(HALL + keyed + GUARD).do(Sneak()).go(1).go(6).go(4)
    assert outing.rolled.count("sneak") == 1


def sneaking_pair(helpers_effects, dice, leaders_effects=()):
    """A leads. Returns the stage, and what each roll had added to it."""
    pair = stage("AB", A=crow(agility=2), B=crow(), fight=False)
    for letter, effects in (("A", leaders_effects), ("B", helpers_effects)):
        word = Lasting("Marked", effects=tuple(msgspec.convert(effects, list[Effect], dec_hook=decode_word)))
        pair.run(begin(pair[letter], word, Context(pair[letter])))
    pair.run(sneak_as_group([pair["A"], pair["B"]]), dice=dice)
    return pair, [
        each.roll.total - sum(each.roll.dice) for each in pair.events(events.Tested) if each.purpose == "sneak"
    ]


@pytest.mark.parametrize("flag", ["mute", "untrusted"])
def test_one_who_cannot_assist_neither_helps_nor_hinders(flag):
    assert sneaking_pair([{"grant": flag}], [T2])[1] == [2]


def test_linked_minds_assist_without_a_voice_and_at_plus_one():
    node = load_library().enchantments["telepathic_node"].abilities[0].do[1].effects
    linked = msgspec.to_builtins(node, enc_hook=encode_word)
    assert sneaking_pair([{"grant": "mute"}, *linked], [T3, T2], linked)[1] == [1, 2 + 2]


def test_assisting_a_group_is_speech():
    pair, _ = sneaking_pair([{"when": "spoke", "do": [{"damage": 3, "to": "self"}]}], [T2, T2])
    assert pair.lost("B") == 3


def test_a_boon_adds_to_an_assist_in_a_group():
    boon = {"when": "spoke", "if": {"with": "assist"}, "do": [{"call": "aid_more", "amount": 4}]}
    assert sneaking_pair([boon], [T2, T2])[1] == [0, 2 + 1 + 4]
