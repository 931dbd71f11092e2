"""Connections, the crypt, retirement, and the next crow."""

import contextlib

import pytest

from components.commands import Assist
from components.crafting import Craft, CraftRolled, Design
from components.delve import Delve, Journal
from components.events import EffectBegan
from components.items import Corpse
from components.village import Destination, Recruiting, Village
from components.village_commands import (
    Borrow,
    Buy,
    Consult,
    EnterBeacon,
    FoundVillage,
    Inter,
    Invest,
    Leave,
    LeaveVacant,
    Pray,
    Recruit,
    Research,
    Retire,
    SeekRecruit,
    TradeParts,
    VisitBenefactor,
)
from content.loading import load_library
from content.schema.basics import Gear
from maps.mapfile import MapFile
from systems.advancement.builds import set_txp
from systems.advancement.experience import experience_of
from systems.advancement.growth import trait_cost
from systems.combat.fight import make_sides_known, start_fight
from systems.commands import perform, refusal
from systems.company import crows_of, stores
from systems.creation.bodies import place
from systems.creation.levels import raise_map
from systems.death import die
from systems.effects.hooks import has_flag
from systems.inventory.carrying import give
from systems.lasting import count_down_rounds, lasting_named
from systems.movement.speed import speed_of
from systems.phases import phase_of
from systems.power_roll import attempt, resistance
from systems.village import beacon, standing
from systems.village.succession import lose_crow
from systems.village.tables import boons, connections, legacies
from systems.world import TABLE
from systems.wounds import heal
from tests.staging import T1, T2, _make, beast, crow, dummy
from tests.villages import listen, village

LIBRARY = load_library()


def healed_overnight(town, letter):
    town[letter].health.wounds = dict.fromkeys(range(5), "ordinary")
    town.sleep()
    return 5 - town.wounds(letter)


def pet_healed(town):
    town["P"].allegiance.owner = town["A"].id
    return healed_overnight(town, "P")


def packed(item):
    def after_leaving_twice(town):
        for _ in range(2):
            town.do("A", Leave())
            town.come_home()
        return len(town.all(item))

    return after_leaving_twice


def crafting_roll(town):
    town.add("monster_part", variant="undead_part")
    town.do("A", Craft(Design("healing_potion")), dice=[T2], answers={"SpendOnCraft": 0})
    return town.events(CraftRolled)[0].gained


def identified_in_a_day(town):
    cards = ("boom_wand", "hurling_wand", "life_ring", "death_ring", "plague_mask", "rage_potion", "speed_potion")
    for item in (items := [town.add(card) for card in cards]):
        town.world.items[item].identified = False
    return sum(not town.refusal("A", Consult(item)) and not town.do("A", Consult(item)) for item in items)


def largest_loan(town):
    most = max(coins for coins in range(50, 1000, 50) if not town.refusal("A", Borrow(coins)))
    assert town.cost("A", Borrow(most)) == -most and town.refusal("A", Borrow(1)) == "loan_unpaid"
    town.do("A", Borrow(-most))
    return most


def parts_traded(town):
    town.add("monster_part", variant="undead_part", count=6)
    town.do("A", TradeParts("undead_part", "angel_part"))
    return len(town.all("undead_part")), len(town.all("angel_part"))


def bets(town):
    for dice in ([2 if town.village.prosperity else 1], []):
        town.do("A", Leave())
        town.home.delves_away = 1
        town.come_home(dice=dice)
    return town.funds, town.home.lost_bets


def researched(town):
    town.world.add(TABLE, journal := Journal({"undead_a": 0}))
    town.do("A", Research())
    before = journal.kinds["undead_a"]
    town.sleep()
    return before, journal.kinds["undead_a"]


# Each connection: what is tried, and how it comes out at Prosperity 0 and at 6.
CONNECTIONS = {
    "animal_lover": (pet_healed, 3, 4),
    "caretaker": (lambda town: healed_overnight(town, "A"), 3, 4),
    "concerned": (packed("torch"), 1, 1),
    "crafty": (crafting_roll, 14, 14),
    "foodie": (packed("ration"), 1, 3),
    "magic_enthusiast": (identified_in_a_day, 1, 6),
    "money_bags": (largest_loan, 100, 600),
    "monster_collector": (parts_traded, (1, 1), (1, 1)),
    "rival": (bets, (0, 30), (70, 0)),
    "smarty_pants": (researched, (0, 1), (0, 1)),
}


@pytest.mark.parametrize("id", connections(LIBRARY))
def test_each_connection(id):
    tried, *outcomes = CONNECTIONS[id]
    cast = {"A": crow(pack=["alchemists_tools"], expertises={"alchemy": 1}), "P": beast("dog", slots=10)}
    assert [tried(village(20, prosperity=each, connection=id, **cast)) for each in (0, 6)] == outcomes


def bereaved(txp=0, survivor_txp=0, fetched=True, **more):
    """D has died on an outing, and A and B are home."""
    town = village(B=crow(), D=crow(pack=["tent"]), **{"A": crow(hands=["sword"])} | more)
    for letter, total in zip("ABD", (survivor_txp, survivor_txp + 1000, txp), strict=True):
        set_txp(town[letter], total)
    town.do("A", Leave())
    town.run(die(town["D"], None, "a pit"))
    if fetched:
        give(town["A"], town.world.all(Corpse)[0][0])
    town.come_home()
    return town


def blessed_with(boon):
    """At a level 3 crypt."""
    town = bereaved(levels={"crypt": 3})
    town.do("A", Inter(town.item("A", "corpse"), boon))
    town.do("A", Pray(town["D"].id))
    return town


def in_a_fight(town):
    town.do("A", Leave())
    raise_map(town.world, MapFile(grid="." * 14))
    town.cast["d"] = _make(town.world, dummy(), "foes")
    for x, letter in enumerate("BAd"):
        place(town[letter], (x, 0))
    make_sides_known(town.world)
    start_fight(town.world, town.world.creatures)
    return town


def rounds_of(flag):
    def counted(fight):
        fight.use("A", "Boon")
        rounds = 0
        while has_flag(fight["A"], flag):
            fight.run(count_down_rounds(fight.world))
            rounds += 1
        return rounds

    return counted


def assisted(fight):
    fight.do("A", Assist(targets=fight.ids("B")), dice=[T2])
    return fight["B"].ties.assist


def escaped(fight):
    fight.use("A", "Boon", answers={"PickSquare": (10, 0)})
    return max(fight.asked[-1].options), fight["A"].square


def struck(fight):
    fight.attack("A", "d", dice=[T2, 1, 2, 3], answers={"Boon of Fury": True})
    return fight.lost("d") - fight.weapon("A").t2


def hastened(fight):
    fight.use("A", "Boon")
    return speed_of(fight["A"])


def revived(fight):
    fight["A"].health.stamina = 0
    return fight.run(heal(fight["A"], 1))


def enlightened(fight):
    fight.world.add(TABLE, journal := Journal({"undead_a": 0}))
    fight.use("A", "Boon")
    return journal.kinds["undead_a"]


def greedy(fight):
    asked = []
    fight.world.add(TABLE, Delve([]))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("systems.rest.lore_words.greed_bearings", lambda _, count: asked.append(count))
        fight.use("A", "Boon")
    return asked


BOONS = {
    "cooperation": (assisted, 1 + 6),
    "disappearance": (rounds_of("invisible"), 3),
    "escape": (escaped, ((10, 0), (10, 0))),
    "flight": (rounds_of("flies"), 3),
    "fury": (struck, 6),
    "greed": (greedy, [3]),
    "knowledge": (enlightened, 3),
    "rescue": (lambda f: [f.run(attempt(resistance(f["A"], "mind", "")), [T1]).tier for _ in range(4)], [2, 2, 2, 1]),
    "swiftness": (hastened, 8),
    "vitality": (revived, 1 + 6),
}


@pytest.mark.parametrize("id", boons(LIBRARY))
def test_each_boon_works_once(id):
    tried, outcome = BOONS[id]
    fight = in_a_fight(blessed_with(id))
    assert tried(fight) == outcome and not lasting_named(fight["A"], boons(LIBRARY)[id].name)


def test_a_grave_gives_once_a_cycle_to_one_crow_and_its_gear_goes_to_the_living():
    town = blessed_with("swiftness")
    prayer = Pray(town["D"].id)
    assert town.all("tent") and town.refusal("B", prayer) == "boon_is_held"
    town.use("A", "Boon")
    assert town.refusal("B", prayer) == "once_a_cycle"
    town.pass_days(10, dice=[10])
    assert not town.refusal("B", prayer)


def recruit(town, **how):
    town.go_on()
    terms, elder = town.world.get(TABLE, Recruiting), town.world.handles[town.home.elder]
    town.run(perform(elder, Recruit(terms.backgrounds[0], **how)))
    town.cast["N"] = crows_of(town.world)[-1]
    return terms


def test_the_next_crow_has_a_roll_more_for_each_bonus_of_the_dead():
    town = bereaved(txp=1250)
    assert [(each.fate, each.txp, each.cause) for each in town.home.chronicle] == [("died", 1250, "a pit")]
    assert town.home.vacancies[0].rolls == 4
    assert 1 < len(recruit(town, name=" Odda ", connection="rival").backgrounds) <= 4
    assert town["N"].body.name == "Odda" and town["N"].body.feature and lasting_named(town["N"], "Rival")


@pytest.mark.parametrize(
    ("txp", "fetched", "starts", "allowance"), [(4999, False, 0, 0), (6000, True, 6000, 0), (6000, False, 6000, 3000)]
)
def test_starting_with_more(txp, fetched, starts, allowance):
    town = bereaved(survivor_txp=txp, fetched=fetched)
    assert recruit(town).allowance == allowance and experience_of(town["N"]).txp == starts
    assert bool(town.refusal("N", Buy("blacksmith", Gear("heavy_armor")))) == (not allowance)
    assert town.refusal("N", Invest("inn")) == "too_little_coin"


def test_a_place_may_be_left_empty_unless_nobody_is_left():
    town = village(A="noble")
    lose_crow(town["A"], "the Miasma")
    town.go_on()
    elder = town.world.handles[town.home.elder]
    assert phase_of(town.world) == "recruiting" and refusal(elder, LeaveVacant()) == "nobody_left"
    background = town.world.get(TABLE, Recruiting).backgrounds[0]
    assert refusal(elder, Recruit(background, characteristics=(("mind", 4),))) == "illegal_characteristics"


def test_a_recruits_connection_is_not_told_as_an_effect_beginning():
    town = bereaved(txp=0)
    recruit(town)
    assert lasting_named(town["N"], "Caretaker")
    assert not town.events(EffectBegan)


def test_another_crow_can_be_sought_once_a_cycle():
    town = village()
    town.do("A", SeekRecruit())
    recruit(town)
    assert len(crows_of(town.world)) == 2 and town.refusal("A", SeekRecruit()) == "once_a_cycle"


def gifts(town):
    before, visit = len(stores(town["B"])), VisitBenefactor("Beggar")
    town.do("B", visit)
    return len(stores(town["B"])) - before, town.refusal("B", visit)


def inherited(town):
    recruit(town)
    return "cram" in town["N"].body.traits


LEGACIES = {
    "best_steward_ever": (
        lambda t: [standing.sale_percent(t.world, t.village, id) for id in ("barracks", "inn")],
        [70, 50],
    ),
    "crow_daddy": (inherited, True),
    "generous_benefactor": (gifts, (1, "once_a_cycle")),
    "master_mentor": (
        lambda t: [trait_cost(t["B"], id) for id in ("bard", "leftovers", "cram", "plotting")],
        [1000, 500, 250, 500],
    ),
    "work_with_my_hands": (lambda t: standing.crafting_bonus(t.world, t.village, "blacksmith"), 5),
}


@pytest.mark.parametrize("id", legacies(LIBRARY))
def test_each_legacy(id):
    tried, outcome = LEGACIES[id]
    town = village(A=crow(["cram", "plotting", "leftovers", "bard"], pack=["tent"]), B=crow())
    set_txp(town["A"], 60000)
    retiring = perform(town["A"], Retire())
    asked = next(retiring)
    with contextlib.suppress(StopIteration):
        asked = retiring.send(asked.options.index(id))
        while True:
            asked = retiring.send(asked.advice)
    assert crows_of(town.world) == [town["B"]] and len(town.stash.items) == 1 and tried(town) == outcome


@pytest.mark.parametrize(("txp", "left"), [(59999, 0), (60000, 1), (100000, 2)])
def test_retiring_takes_sixty_thousand_txp(txp, left):
    town = village()
    set_txp(town["A"], txp)
    if not town.refusal("A", Retire()):
        town.do("A", Retire())
    assert sum(getattr(event, "how", "") == "legacy" for event in town.world.events) == left


@pytest.fixture
def region(monkeypatch):
    sent = []
    hexes = [Destination((2, 0), "Moor", 2), Destination((3, 0), "Old Keep", 3, ruin=True)]
    monkeypatch.setattr(beacon, "DESTINATION_FINDERS", [lambda _: hexes])
    listen(monkeypatch, "systems.village.beacon.village_founded", lambda *_: None)
    listen(monkeypatch, "systems.village.visiting.party_left", lambda world, _, at: sent.append(at))
    return sent


def test_the_beacon_sends_five_within_its_radius_for_a_hundred_a_hex(region):
    assert village(999, {"beacon": 2}, **dict.fromkeys("BCDEF", crow())).refusal("A", EnterBeacon(at=(2, 0)))
    town = village(999, {"beacon": 2})
    assert town.refusal("A", EnterBeacon(at=(3, 0)))
    town.do("A", EnterBeacon(at=(2, 0)))
    assert region == [(2, 0)] and town.stash.coins == 799


def test_a_new_village_costs_fifteen_thousand_and_is_home_in_ten_days(region):
    town = village(15000, prosperity=5)
    old = town.village
    assert town.cost("A", FoundVillage("Newhold", "stables", at=(3, 0))) == 15000
    town.pass_days(9)
    assert town.village is old
    town.pass_days(1, dice=[10])
    assert (town.village.name, town.village.prosperity, old.prosperity) == ("Newhold", 0, 5) and not town.stash.open
    assert len(town.world.all(Village)) == 2 and "stables" in town.village.institutions


def test_the_boon_of_knowledge_tells_of_one_subject():
    town = blessed_with("knowledge")
    town.world.add(TABLE, journal := Journal({"undead_a": 2, "undead_b": 2}))
    town.use("A", "Boon")
    assert journal.kinds == {"undead_a": 3, "undead_b": 2}
