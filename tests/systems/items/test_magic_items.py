"""Wands, rings and other wonders, and the gear that has rules of its own."""

import pytest

from components.creature import FOES, PARTY
from components.decisions import PickSquare
from components.items import Item
from components.rest import Tend
from components.site import Position
from content.schema.basics import Gear
from systems.ai.player import decide
from systems.conditions import put_to_sleep
from systems.damage import deal_damage
from systems.engine import advance, resolve
from systems.inventory.carrying import lay
from systems.inventory.items import dice_left, make_item
from systems.inventory.slots import carried_with
from systems.lasting import expire_due
from systems.power_roll import resistance, trial
from systems.snapshot import restore, snapshot
from tests.cards import proof, proves
from tests.staging import T1, T2, T3, beast, crow, dummy, stage
from tests.villages import camp

KEPT, LOST = 6, 1  # faces of a usage die


@proves("items", "boom_wand")
def test_a_boom_wand_burns_a_cube_of_five_until_its_die_is_lost():
    fight = stage("A............d...e", A=crow(hands=["boom_wand"]), d=dummy(), e=dummy())
    fight.use("A", "Boom", at=(15, 0), dice=[T1, T2, LOST])
    assert (fight.lost("d"), fight.lost("e")) == (10, 5) and not carried_with(fight["A"], "boom_wand")


@proves("items", "hurling_wand")
@pytest.mark.parametrize(("roll", "squares"), [(T1, 10), (T2, 5)])
def test_a_hurling_wand_slides_its_target(roll, squares):
    fight = stage("A.d" + "." * 12, A=crow(hands=["hurling_wand"]), d=dummy())
    fight.use("A", "Hurling", "d", dice=[roll])
    slide = next(each for each in fight.asked if isinstance(each, PickSquare))
    assert max(slide.options) == (2 + squares, 0)


@proves("items", "death_ring")
@pytest.mark.parametrize(("roll", "sides"), [(T2, [PARTY, FOES]), (T3, [PARTY, PARTY])])
def test_a_death_ring_takes_over_the_turns_of_an_undead(roll, sides):
    fight = stage("A..de", A=crow(wears=["death_ring"]), d=dummy(), e=dummy())
    fight.use("A", "Death Ring", "d", dice=[roll, KEPT])
    for side in sides:
        fight.begin_turn("d")
        assert fight["d"].allegiance.side == side
        assert (fight["e"] in fight["d"].foes) == (side == PARTY)
        fight.end_turn()
        assert fight["d"] in fight["A"].foes


def test_a_death_ring_that_fails_brings_the_undead_to_counter():
    fight = stage("A....d", A=crow(wears=["death_ring"]), d="undead_a")
    fight.use("A", "Death Ring", "d", dice=[T1])
    assert fight["d"].square == (1, 0) and fight.lost("A") > 0


def test_a_game_can_be_saved_in_a_thralls_turn():
    fight = stage("A..de", A=crow(wears=["death_ring"]), d=dummy(), e=dummy())
    fight.use("A", "Death Ring", "d", dice=[T3])
    fight.begin_turn("d")
    restore(fight.world, saved := snapshot(fight.world))
    assert snapshot(fight.world) == saved


@proves("items", "life_ring")
@pytest.mark.parametrize(
    ("stamina", "conditions", "wounds", "dice"),
    [(27, [], {}, [3]), (30, ["weakened"], {}, []), (30, [], {9: "ordinary"}, [])],
)
def test_a_life_ring_cures_whichever_ill_its_wearer_has(stamina, conditions, wounds, dice):
    fight = stage("Ad", A=crow(wears=["life_ring"]), d=dummy())
    health = fight["A"].health
    health.stamina, health.conditions, health.wounds = stamina, list(conditions), dict(wounds)
    fight.use("A", "Life Ring", dice=[*dice, LOST])
    assert (health.stamina, health.conditions, health.wounds) == (30, [], {})
    assert dice_left(fight.world, fight["A"].inventory.worn["finger"][0]) == 0


@proves("items", "minor_telekinesis_ring")
def test_a_telekinesis_ring_fetches_a_loose_thing():
    fight = stage("A.........d", A=crow(wears=["minor_telekinesis_ring"]), d=dummy())
    lay(fight.world, key := make_item(fight.world, Gear("key")), 0, (9, 0))
    fight.use("A", "Minor", things=[key])
    assert fight.world.items[key].holder == fight["A"].id and not fight.world.find(key, Position)


@proves("items", "necklace_of_teeth")
def test_a_necklace_of_teeth_adds_to_unarmed_strikes():
    fight = stage("Ad", A=crow(wears=["necklace_of_teeth"]), d=dummy())
    fight.attack("A", "d", "Unarmed", dice=[T3])
    assert fight.lost("d") == 2 + 1


@proves("items", "plague_mask")
def test_a_plague_mask_helps_against_the_miasma_alone():
    wearer = camp("A", A=crow(wears=["plague_mask"]))["A"]
    tests = (resistance(wearer, "mind", "", tags=tags) for tags in (["miasma"], []))
    assert [sum(each.add for each in test.modifiers) for test in tests] == [2, 0]


@proves("items", "compass")
def test_only_the_best_compass_helps_a_guide():
    guide = camp("A", A=crow(pack=["compass", {"item": "compass", "grade": "masterwork"}]))["A"]
    assert sum(each.add for each in trial(guide, "", "mind", tags=["guide"]).modifiers) == 3


@proves("items", "whistle_of_dog_summoning")
@pytest.mark.parametrize("slain", [False, True])
def test_a_summoned_dog_goes_with_the_dungeon_turn_or_its_stamina(slain):
    fight = stage("A..d", A=crow(hands=["whistle_of_dog_summoning"]), d=dummy())
    fight.use("A", "Whistle")
    (dog,) = [each for each in fight["A"].allies if each.allegiance.owner]
    assert dog.body.card == "dog"
    blow = deal_damage(dog, dog.health.stamina, fight["d"], "a blow", frozenset())
    fight.run(blow if slain else expire_due(fight.world, "dungeon_turn"))
    assert dog.health.dead


@proves("items", "whistle")
def test_a_whistle_wakes_those_within_twenty_squares():
    fight = stage("A" + "." * 19 + "de", fight=False, A=crow(hands=["whistle"]), d=dummy(), e=dummy())
    put_to_sleep(fight["d"])
    put_to_sleep(fight["e"])
    fight.use("A", "Whistle")
    assert (fight["d"].conscious, fight["e"].conscious) == (True, False)


@proves("items", "surgical_kit")
def test_a_surgical_kit_heals_one_more_wound_and_may_be_used_up():
    party = camp(A=crow(pack=["surgical_kit", "surgical_kit"]))
    party.wound("B", 5)
    party.rest(A=Tend(party["B"].id), dice=[LOST])
    assert party.wounds("B") == 5 - 3 and len(party.all("surgical_kit")) == 1


@pytest.mark.parametrize(("id", "healed"), [proof("items", "ration", 1), proof("items", "hearty_ration", 2)])
def test_a_rest_takes_a_ration_and_a_hearty_one_heals_more(id, healed):
    party = camp("A", rations=0, A=crow(pack=[id]))
    party.wound("A", 3)
    party.rest()
    assert party.wounds("A") == 3 - healed and not party.all(id)


@pytest.mark.parametrize(
    ("id", "where"),
    [("healing_potion", "belt"), ("fire_bomb", "belt"), ("strong_poison", "hands"), ("rage_potion", "hands")],
)
def test_the_ai_uses_what_is_worth_its_price(id, where):
    kit = {"hands": ["mace"], "belt": []}
    kit[where].append(id)
    foe = beast("undead_a", stamina=30)
    fight = stage("A........d\n.........e", A=crow(**kit, strength=2), d=foe, e=foe)
    fight["A"].health.stamina = 0 if id == "healing_potion" else 30
    while fight.world.fight and fight.world.fight.round < 5:
        resolve(fight.world, advance(fight.world), decide)
    assert not [item for _, item in fight.world.all(Item) if item.card == id]
