import pytest

from components.items import Armor
from components.rest import (
    BreakCamp,
    Examine,
    Harvest,
    Identify,
    Idle,
    PrepareFor,
    ReadLore,
    Repair,
    Rest,
    RestDisturbed,
    SecludeCamp,
    Task,
    Tend,
)
from components.site import Light
from game.session import Session
from systems.combat.fight import fight_ended
from systems.commands import offers
from systems.conditions import inflict
from systems.death import die
from systems.inventory.carrying import lying_in
from systems.inventory.usage import kindle
from systems.phases import phase_of
from systems.rest import studies
from systems.rest.resting import start_rest
from systems.snapshot import snapshot
from tests.cards import proves
from tests.staging import T1, T2, T3, beast, crow, play_ai
from tests.villages import camp, listen, village

BOOK = {"item": "lore_book", "variant": "monster_lore"}


def begin(party, number=0, **terms):
    start_rest(
        party.world, rest := Rest([each.id for each in party.cast.values() if each.is_crow], "dungeon", number, **terms)
    )
    return rest


def test_a_rest_takes_six_hours_and_a_ration_and_restores():
    party = camp("A", A=crow(expertises={"search": 2}, pack=["jaunt_book"]))
    hero, book = party["A"], party.world.items[party.item("A", "spellbook")]
    hero.health.stamina, hero.training.spent, book.dice_lost = 0, {"search": 2}, 1
    party.wound("A", 3)
    party.rest()
    assert (hero.health.stamina, party.wounds("A"), hero.training.spent, book.dice_lost) == (30, 2, {}, 0)
    assert len(party.all("ration")) == 5 and party.world.clock.minute == 360 and party.world.clock.dungeon_turn == 2


def test_with_no_food_there_is_no_benefit_and_no_activity():
    party = camp("A", rations=0, A=crow(pack=[BOOK]))
    party["A"].health.stamina = 1
    assert not party.rest(A=ReadLore(party.item("A", "lore_book"))).rested
    assert party["A"].health.stamina == 1 and not party["A"].training.expertises


def test_a_rest_that_does_not_refresh_leaves_expertises_spent():
    party = camp("A", A=crow(expertises={"search": 2}))
    party["A"].training.spent = {"search": 2}
    party.rest("wild", terms={"refreshes": False})
    assert party["A"].training.spent == {"search": 2}


def test_two_magic_items_in_one_slot_allow_no_rest():
    party = camp("A", A=crow(wears=["life_ring", "death_ring"]))
    assert not party.rest(dice=[1]).rested


def test_the_torch_is_doused_for_one_roll_and_lit_again():
    party = camp("A", A=crow(hands=["torch"]))
    kindle(party.world, torch := party.item("A", "torch"))
    party.rest(dice=[3])
    assert [entity for entity, _ in party.world.all(Light)] == [torch]


def test_what_lasts_a_dungeon_turn_ends_in_the_night():
    party = camp("A")
    party.run(inflict(party["A"], "weakened"))
    party.rest()
    assert not party["A"].health.conditions


@pytest.mark.parametrize(
    ("drawing", "dice", "hour", "warned", "asleep"),
    [
        ("AB", [9, 4], 4, True, ""),
        ("AB", [10, 4, 2], 4, False, "A"),
        ("A", [10, 2], 2, False, ""),
        ("A", [10, 3], 3, False, "A"),
    ],
)
def test_an_encounter_finds_only_the_watch_awake_unless_it_gave_warning(
    drawing, dice, hour, warned, asleep, monkeypatch
):
    party, sleepers = camp(drawing), []

    def look(world, rest):
        sleepers.extend(letter for letter in drawing if not party[letter].conscious)

    listen(monkeypatch, "systems.rest.resting.rest_disturbed", look)
    rest = party.rest(number=9, dice=dice)
    (disturbed,) = party.events(RestDisturbed)
    assert (disturbed.hour, disturbed.warned, "".join(sleepers)) == (hour, warned, asleep)
    assert len(rest.rested) == len(drawing) and party["A"].conscious  # nothing came of it


def test_a_fight_breaks_the_rest(monkeypatch):
    party = camp("A")
    party["A"].health.stamina = 1
    listen(
        monkeypatch, "systems.rest.resting.rest_disturbed", lambda world, rest: fight_ended.send(world, "win") or None
    )
    party.rest(number=9, dice=[9, 3])
    assert party["A"].health.stamina == 1 and len(party.all("ration")) == 6 and party.world.clock.minute == 120


def test_one_crow_may_seclude_the_camp_by_one():
    party = camp()
    begin(party, 9)
    party.do("A", SecludeCamp())
    assert (
        party.refusal("B", SecludeCamp()) == "already_secluded"
        and party.refusal("A", SecludeCamp()) == "no_activity_left"
    )
    party.run(party.while_in("rest"), [9], {"Act": Idle()})
    assert not party.events(RestDisturbed)


def test_breaking_camp_costs_nothing():
    party = camp()
    begin(party, 9)
    party.do("A", BreakCamp())
    assert phase_of(party.world) == "" and party.world.clock.minute == 0


def test_tending_heals_two_wounds_of_someone_with_two():
    party = camp("ABC")
    party.wound("B", 3)
    party.wound("C", 1)
    begin(party)
    assert party.refusal("A", Tend(party["C"].id)) == "too_few_wounds"
    party.rest(A=Tend(party["B"].id))
    assert party.wounds("B") == 1


@pytest.mark.parametrize(
    ("size", "dice", "parts"), [(1, [4], 4), (2, [4], 4), (3, [4, 2], 6), (4, [1, 2, 3], 6), (5, [1, 1, 1, 2], 5)]
)
def test_harvesting_gives_a_die_of_parts_for_each_size_above_small(size, dice, parts):
    party = camp("A.u...\n......\n......\n......", u=beast("undead_a", size=size))
    party.run(die(party["u"], None, "a blow"))
    (corpse,) = lying_in(party.world, 0, party["u"].mask)
    party.rest(A=Harvest(corpse), dice=dice)
    assert len(party.all("undead_part")) == parts and not party.world.exists(corpse)


def test_a_human_cannot_be_harvested():
    party = camp("Au", u="commoner")
    party.run(die(party["u"], None, "a blow"))
    begin(party)
    assert not [offer for offer in offers(party["A"]) if isinstance(offer.command, Harvest)]


def test_repair_and_identify():
    party = camp(A=crow(hands=["shield"]), B=crow(pack=["boom_wand"]))
    shield, wand = party.item("A", "shield"), party.item("B", "boom_wand")
    party.world.get(shield, Armor).lost, party.world.items[wand].identified = 5, False
    party.rest(A=Repair(shield), B=Identify(wand))
    assert party.ad("A") == 5 and party.world.items[wand].identified


@pytest.mark.parametrize(("dice", "known", "lost"), [([T3], True, 0), ([T2], False, 0), ([T1, 6, 4], False, 4)])
def test_examining_an_item_is_one_risky_try(dice, known, lost):
    party = camp("A", A=crow(hands=["boom_wand"]))
    item = party.world.items[wand := party.item("A", "boom_wand")]
    item.identified = False
    party.do("A", Examine(wand), dice=dice)
    assert (item.identified, party.lost("A")) == (known, lost) and party.refusal("A", Examine(wand))


@proves("items", "lore_book")
@pytest.mark.parametrize(("grade", "uses"), [("standard", 1), ("fine", 2), ("masterwork", 3)])
def test_a_lore_book_lends_its_uses_until_the_next_rest(grade, uses):
    party = camp("A", A=crow(pack=[BOOK | {"grade": grade}], expertises={"monster_lore": 1}))
    party.rest(A=ReadLore(party.item("A", "lore_book")))
    assert party["A"].training.expertises == {"monster_lore": 1 + uses}
    party.rest()
    assert party["A"].training.expertises == {"monster_lore": 1}


def test_preparing_gives_two_on_that_task_until_the_next_rest(monkeypatch):
    party, task = camp("A"), Task(99, "pick", "Pick the lock")
    monkeypatch.setattr(studies, "TASK_FINDERS", [lambda _: [task]])
    party.rest(A=PrepareFor(task))
    assert [each.add for each in studies.preparation(party["A"], 99, "pick")] == [2]
    assert not studies.preparation(party["A"], 99, "force")
    party.rest()
    assert not studies.preparation(party["A"], 99, "pick")


def test_each_day_without_food_is_a_wound_and_one_meal_clears_them():
    party = camp("A", rations=1)
    party.pass_days(4)
    assert party.wounds("A") == 3
    party.add("ration")
    party.pass_days(1)
    assert party.wounds("A") == 0


@proves("items", "animal_feed")
@pytest.mark.parametrize(("size", "feed"), [(2, 1), (3, 2), (4, 4), (5, 8)])
def test_a_pet_in_a_dungeon_eats_feed_by_its_size(size, feed):
    party = camp("A.P...\n......\n......\n......", P=beast("dog", size=size))
    party.add("animal_feed", count=8)
    assert len(party.rest().rested) == 2 and len(party.all("animal_feed")) == 8 - feed


def test_a_pet_outdoors_feeds_itself():
    party = camp("AP", P="dog")
    assert len(party.rest().rested) == 1
    party.world.levels[0].wild = True
    assert len(party.rest("wild").rested) == 2


def test_a_village_day_has_four_activities_and_tending_waits_for_sleep():
    town = village(A=crow(pack=[BOOK]), B=crow())
    town.wound("B", 4)
    town.do("A", tend := Tend(town["B"].id))
    assert town.wounds("B") == 4 and town.refusal("A", tend) == "already_tended"
    for _ in range(3):
        town.do("A", read := ReadLore(town.item("A", "lore_book")))
    assert town.refusal("A", read) == "no_activity_left" and town["A"].training.expertises == {"monster_lore": 1}
    town.sleep()
    assert town.wounds("B") == 2 and not town.refusal("A", read)


def test_the_ai_tends_the_wounded_and_a_saved_rest_goes_on_alike():
    party = camp("ABC")
    party.wound("C", 4)
    begin(party, 9)
    session = Session(party.world)
    assert session.suggestion() == Tend(party["C"].id)
    session.answer(session.suggestion())
    moment = session.moment
    play_ai(session)
    finished = snapshot(party.world)
    session.go_to(moment)
    play_ai(session)
    assert snapshot(party.world) == finished
