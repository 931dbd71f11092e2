import pytest

from components.events import ConditionEnded, Died
from components.items import Corpse
from systems.conditions import inflict, put_to_sleep
from systems.damage import deal_damage
from systems.inventory.slots import held
from systems.movement.speed import speed_of
from systems.wounds import STARVATION, mend, take_wounds
from tests.staging import T3, beast, crow, dummy, stage


def hurt(fight, letter, amount, tags=(), **script):
    fight.run(deal_damage(fight[letter], amount, None, "test", frozenset(tags)), **script)
    health = fight[letter].health
    return fight.ad(letter), health.stamina, len(health.wounds)


def knight():
    return stage("A", A=crow(hands=["shield", "sword"], wears=["light_armor"], stamina=9))


@pytest.mark.parametrize(("amount", "left"), [(6, (8, 9, 0)), (14, (0, 9, 0)), (23, (0, 0, 0)), (26, (0, 0, 3))])
def test_damage_spills_through_ad_and_stamina_into_wounds(amount, left):
    assert hurt(knight(), "A", amount) == left


def test_piercing_damage_skips_ad():
    assert hurt(knight(), "A", 11, ["piercing"]) == (14, 0, 2)


def test_the_shield_drains_before_the_suit_and_a_parry_can_be_declined():
    fight = knight()
    hurt(fight, "A", 6)
    assert [armor.ad for _, armor in fight["A"].armor] == [0, 4, 4]
    assert hurt(fight, "A", 9, answers={"Parry": False}) == (4, 4, 0)


def test_a_stowed_shield_stops_nothing():
    assert stage("A", A=crow(belt=["shield"])).ad("A") == 0


def test_vulnerability_adds_a_die_to_each_blow():
    fight = stage("d", d=dummy())
    fight.run(inflict(fight["d"], "vulnerable"))
    assert hurt(fight, "d", 2, dice=[5]) == (0, 93, 0)


def test_a_wound_slows_only_where_it_shares_a_slot():
    fight = stage("A", A=crow(pack=["rope", "pot"], stamina=1))
    hurt(fight, "A", 1 + 8)
    assert (sorted(fight["A"].health.wounds), speed_of(fight["A"])) == (list(range(2, 10)), 5)
    hurt(fight, "A", 1, answers={"PlaceWound": 1})
    assert speed_of(fight["A"]) == 4
    fight.run(mend(fight["A"], 1))
    assert speed_of(fight["A"]) == 5


@pytest.mark.parametrize(
    ("victim", "fatal"),
    [(crow(hands=["sword"], stamina=5), 4 + 5 + 10), (beast("wolf"), 10 + 5), (beast("undead_a"), 10)],
)
def test_death_comes_with_the_last_slot_or_for_a_monster_at_no_stamina(victim, fatal):
    fight = stage("A", A=victim)
    hurt(fight, "A", fatal - 1)
    assert not fight["A"].health.dead
    hurt(fight, "A", 1)
    assert fight["A"].health.dead
    assert (held(fight["A"]), fight.world.creatures, len(fight.world.all(Corpse))) == ([], [], 1)


def test_a_human_can_be_knocked_out_instead():
    fight = stage("Ah", A=crow(hands=["sword"]), h="commoner")
    fight.attack("A", "h", dice=[T3], answers={"KnockOut": True})
    assert (fight["h"].health.stamina, fight["h"].conscious) == (1, False)


def test_an_onlooker_who_hears_of_a_waking_or_a_death_finds_it_so():
    fight, heard = stage("Ad", A=crow(), d=dummy(stamina=5)), {}
    put_to_sleep(fight["d"])
    fight.world.emit = lambda event: heard.update({type(event): fight["d"].conscious})
    fight.run(deal_damage(fight["d"], 1, None, "a pinch"))
    fight.run(deal_damage(fight["d"], 9, None, "a blow"))
    assert (heard[ConditionEnded], heard[Died]) == (True, False)


def test_healing_mends_starvation_wounds_after_the_others():
    fight = stage("Ad", A=crow(), d=dummy())
    fight.run(take_wounds(fight["A"], 2, "hunger", kind=STARVATION))
    fight.run(take_wounds(fight["A"], 1, "test"))
    fight.run(mend(fight["A"], 2))
    assert list(fight["A"].health.wounds.values()) == [STARVATION]
