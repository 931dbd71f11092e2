"""The Camping and Knowledge trees."""

import pytest

from components.commands import UseAbility
from components.delve import Delve, Journal, Site
from components.items import Armor
from components.rest import PrepareFor, ReadLore, Repair, RestDisturbed, TakeUp, Task
from content.schema.dungeon import Room
from systems.clock import end_dungeon_turn
from systems.creation.bodies import place
from systems.effects.hooks import has_flag
from systems.inventory.handling import draw_number
from systems.inventory.items import dice_left
from systems.power_roll import attempt, trial
from systems.rest import studies
from systems.world import TABLE
from tests.cards import proof, proves
from tests.staging import T1, T3, crow, dummy
from tests.villages import camp

PEN, LUTE, POTS = ["journal", "quill_and_inkpot"], ["musical_instrument"], ["cooks_utensils"]
MONSTERS, HISTORY = ({"item": "lore_book", "variant": subject} for subject in ("monster_lore", "historical_lore"))


def party_with(*traits, pack=(), drawing="AB", **cast):
    return camp(drawing, A=crow(traits, pack=pack, mind=2), **cast)


def activity(party, *targets):
    """A's first trait."""
    return TakeUp(party.world.library.traits[party["A"].body.traits[0]].name, targets=targets)


def bonus(creature, *tags, item=0):
    return sum(each.add for each in trial(creature, "", "strength", tags=tags, item=item).modifiers)


@pytest.mark.parametrize(
    ("trait", "dice", "made", "count"),
    [
        proof("traits", "hearty_meals", [], "hearty_ration", 1),
        proof("traits", "soothing_candies", [7], "soothing_candy", 7),
    ],
)
def test_cooking_turns_a_ration_into_something(trait, dice, made, count):
    party = party_with(trait, pack=POTS, drawing="A")
    party.rest(A=activity(party), dice=dice)
    assert len(party.all(made)) == count and len(set(party.all("ration")) - set(party.all(made))) == 4


@proves("traits", "leftovers")
def test_leftovers_feed_four_on_two_rations():
    party = party_with("leftovers", pack=POTS, drawing="ABCD")
    assert len(party.rest(A=activity(party)).rested) == 4 and len(party.all("ration")) == 4


@proves("traits", "plotting")
def test_plotting_gives_anyone_two_once_with_each_item():
    party = party_with("plotting", pack=["net", "chalk"], B=crow(pack=["rope"]))
    net, rope = party.item("A", "net"), party.item("B", "rope")
    party.rest(A=activity(party, net, rope))
    assert (bonus(party["B"], "climb"), bonus(party["B"], "swim"), bonus(party["A"], item=net)) == (2, 0, 2)
    party.run(attempt(trial(party["B"], "", "strength", tags=["climb"])))
    assert (bonus(party["B"], "climb"), bonus(party["A"], item=net)) == (0, 2)
    party.rest()
    assert bonus(party["A"], item=net) == 0


@pytest.mark.parametrize(
    ("trait", "before", "turns"),
    [
        proof("traits", "song_of_rest", [], 1),
        proof("traits", "delayed_inspiration", ["song_of_rest"], 1),
        proof("traits", "bard", ["song_of_rest", "delayed_inspiration"], 2),
    ],
)
def test_songs_bless_the_camp(trait, before, turns):
    party = party_with(*before, trait, pack=LUTE)
    party.rest(A=activity(party), answers={"Inspired": False})
    blessed = ["blessed" in party["B"].health.conditions]
    for _ in range(3):
        party.run(end_dungeon_turn(party.world), answers={"Inspired": True})
        blessed.append("blessed" in party["B"].health.conditions)
    assert blessed[0] == (not before) and sum(blessed) == turns


@proves("traits", "song_of_travel")
def test_the_song_of_travel_helps_roles_until_the_next_rest():
    party = party_with("song_of_travel", pack=LUTE)
    party.rest(A=activity(party))
    assert (bonus(party["B"], "role"), bonus(party["B"])) == (2, 0)
    party.rest()
    assert bonus(party["B"], "role") == 0


@proves("traits", "prepare_campsite")
def test_a_planned_campsite_is_safer_by_one():
    party = party_with("prepare_campsite", pack=PEN)
    assert party.rest(A=activity(party), number=8, dice=[8]).encounter_number == 9 and not party.events(RestDisturbed)


@proves("traits", "weakness_diagram")
def test_a_weakness_diagram_gives_one_against_that_kind():
    party = party_with("weakness_diagram", pack=PEN, drawing="AuBd", u="undead_a", d=dummy())
    party.world.add(TABLE, Journal({"undead_a": 0}))
    party.rest(A=activity(party))
    assert [sum(each.add for each in party.preview("B", foe).modifiers) for foe in "ud"] == [1, 0]


@proves("traits", "prepare_your_gear")
def test_prepared_gear_has_a_die_more_until_the_next_rest():
    party = party_with("prepare_your_gear", pack=["lantern", "torch"])
    gear = [party.item("A", id) for id in ("lantern", "torch")]
    for plan, dice in (({"A": activity(party)}, [3, 2]), ({"A": activity(party)}, [3, 2]), ({}, [2, 1])):
        party.rest(**plan)
        assert [dice_left(party.world, item) for item in gear] == dice


@proves("traits", "repair_repair")
def test_repair_repair_mends_two():
    party = camp("A", A=crow(["repair_repair"], hands=["shield"], wears=["light_armor"]))
    whole = party.ad("A")
    for _, armor in party.world.all(Armor):
        armor.lost = armor.most
    party.rest(A=Repair(party.item("A", "shield")))
    assert party.ad("A") == whole


@pytest.mark.parametrize(
    ("trait", "learned"),
    [
        proof("traits", "cram", [{"monster_lore": 1, "historical_lore": 1}, {}]),
        proof("traits", "shared_knowledge", [{"monster_lore": 1}, {"monster_lore": 1}]),
    ],
)
def test_reading_more_or_aloud(trait, learned):
    party = party_with(trait, pack=[MONSTERS, HISTORY])
    party.rest(A=ReadLore(party.item("A", "monster_lore")))
    assert [party[letter].training.expertises for letter in "AB"] == learned


@proves("traits", "memorization")
def test_one_book_is_kept_by_heart():
    party = party_with("memorization", pack=[MONSTERS | {"grade": "fine"}, HISTORY], drawing="A")
    party.rest(A=activity(party, party.item("A", "monster_lore")))
    party.rest()
    assert party["A"].training.expertises == {"monster_lore": 2}
    party.rest(A=activity(party, party.item("A", "historical_lore")))
    assert party["A"].training.expertises == {"historical_lore": 1}


@proves("traits", "monster_expert")
def test_the_monster_expert_needs_the_book_in_hand():
    party = camp(A=crow(["monster_expert"], hands=[MONSTERS]), B=crow(["monster_expert"], pack=[MONSTERS]))
    assert [has_flag(party[letter], "reads_monsters") for letter in "AB"] == [True, False]


@proves("traits", "expert_plan")
def test_an_expert_plan_prepares_everyone(monkeypatch):
    party, task = party_with("expert_plan", pack=PEN), Task(99, "pick", "Pick the lock")
    monkeypatch.setattr(studies, "TASK_FINDERS", [lambda _: [task]])
    party.rest(A=PrepareFor(task))
    assert [each.add for each in studies.preparation(party["B"], 99, "pick")] == [2]


@proves("traits", "specific_research")
def test_specific_research_learns_three_things_on_the_books_subject():
    party = party_with("specific_research", pack=[MONSTERS])
    party.world.add(TABLE, journal := Journal({"dog": 0, "undead_a": 1, "undead_b": 1}))
    party.rest(A=activity(party))
    assert journal.kinds == {"dog": 0, "undead_a": 3, "undead_b": 2}


@proves("traits", "quick_reference")
def test_quick_reference_rerolls_failed_lore_as_often_as_mind():
    party = party_with("quick_reference", pack=[MONSTERS])
    tries = [("nature_lore", [T1]), ("monster_lore", [T1, T3]), ("monster_lore", [T1, T3]), ("monster_lore", [T1])]
    assert [party.run(attempt(trial(party["A"], "", "mind", [lore])), dice).tier for lore, dice in tries] == [
        1,
        3,
        3,
        1,
    ]


@proves("traits", "labeled_inventory")
def test_a_labeled_pack_is_easier_to_draw_from():
    party = party_with("labeled_inventory", pack=["net", "rope", "chain"])
    assert [draw_number(party["A"], party.item("A", id)) for id in ("net", "rope", "chain")] == [1, 1, 2]


@proves("traits", "improvised_bomb")
def test_an_improvised_bomb_keeps_until_the_next_rest():
    party = party_with("improvised_bomb")
    party.rest(A=activity(party))
    assert len(party.all("fire_bomb")) == 1
    party.rest()
    assert not party.all("fire_bomb")


@proves("traits", "improvised_equipment")
@pytest.mark.parametrize("ending", ["a test", "a dungeon turn"])
def test_improvised_equipment_serves_once(ending):
    party = party_with("improvised_equipment")
    party.rest(A=activity(party))
    party.do("A", UseAbility("Improvise"), answers={"PickOption": "Crowbar"})
    assert party.all("crowbar") and party.refusal("A", UseAbility("Improvise"))
    party.run(
        attempt(trial(party["A"], "", "strength", ["lift"])) if ending == "a test" else end_dungeon_turn(party.world)
    )
    assert not party.all("crowbar")


@proves("traits", "special_item")
def test_one_special_item_gives_one():
    party = party_with("special_item", pack=["rope", "crowbar"])
    for item, bonuses in (("rope", [1, 0]), ("crowbar", [0, 1])):
        party.rest(A=activity(party, party.item("A", item)))
        party.rest()
        assert [bonus(party["A"], tag) for tag in ("climb", "lift")] == bonuses


@proves("traits", "schematics")
def test_schematics_give_two_in_one_room():
    party = party_with("schematics", pack=PEN, drawing="A...B")
    party.world.add(TABLE, Site("Vault", rooms=[(Room((0, 0), (2, 1)),)]))
    party.world.add(TABLE, Delve([]))
    party.rest(A=activity(party))
    assert (bonus(party["A"]), bonus(party["A"], "attack")) == (2, 0)
    place(party["A"], (3, 0))
    assert bonus(party["A"]) == 0
