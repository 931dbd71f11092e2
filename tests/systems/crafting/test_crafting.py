import pytest

from components import events
from components.crafting import Craft, CraftRolled, Design
from components.items import Armor
from components.rest import TakeUp
from components.village import Institution
from components.village_commands import Buy
from content.loading import load_library, overlay
from content.reading import Document
from content.schema.basics import Gear
from systems.abilities import powers_of
from systems.crafting.working import projects_of
from systems.inventory.carrying import give
from systems.inventory.items import dice_left, name_of, price_of, tags_of
from systems.inventory.slots import room_for
from systems.power_roll import attempt, resistance, trial
from systems.village.treasury import earn
from tests.cards import proof, proves
from tests.staging import CRIT, DOOM, T1, T2, T3, crow, dummy, stage
from tests.villages import camp, village

TOOLS = ["alchemists_tools", "blacksmiths_tools", "enchanters_tools"]
POTION, SWORD, MAIL, WAND = Design("healing_potion"), Design("sword"), Design("medium_armor"), Design("boom_wand")
BOMB, ACID = Design("fire_bomb"), Design("acid_vial")
NO_USES = {"SpendOnCraft": 0}


def shop(*traits, tools=TOOLS, stocked=True, uses=2, mind=2, **more):
    """A crafter at home, with materials for anything below."""
    expertises = more.pop("expertises", dict.fromkeys(("alchemy", "blacksmithing", "enchanting"), uses))
    town = village(A=crow(traits, pack=tools, expertises=expertises, mind=mind, **more))
    if stocked:
        town.add("monster_part", variant="demon_part", count=5)
        town.add("crafting_material_bar", variant="iron_bar", count=4)
        town.add("gem", value=100)
    return town


def gains(town):
    return [event.gained for event in town.events(CraftRolled)]


def finish(town, design, **answers):
    """Makes it, with a project that lacks only one roll."""
    town.do("A", Craft(design), dice=[DOOM], answers=NO_USES)
    projects_of(town.world)[0].points = town.events(CraftRolled)[0].goal - 6
    town.do("A", Craft(design), dice=[T1], answers=NO_USES | answers)
    return town.world.items[town.all(design.item)[-1]]


@pytest.mark.parametrize(
    ("dice", "uses", "mind", "expected"),
    [
        ([T2], 0, 2, [14]),
        ([T2], 2, 2, [22]),
        ([DOOM], 2, 2, [0]),
        ([CRIT, CRIT, T1], 0, 2, [22, 22, 6]),
        ([T1], 0, -5, [1]),
    ],
)
def test_the_crafting_roll(dice, uses, mind, expected):
    town = shop(mind=mind)
    town.do("A", Craft(WAND), dice=dice, answers={"SpendOnCraft": uses})
    assert gains(town) == expected


def test_fine_tools_an_edge_and_the_camp_add_to_the_roll():
    party = camp("A", A=crow(pack=[{"item": "enchanters_tools", "grade": "fine"}], expertises={"enchanting": 2}))
    party.add("gem", value=100)
    party.rest("wild", A=Craft(WAND), dice=[T2], answers=NO_USES, terms={"craft_bonus": 4})
    assert gains(party) == [12 + 1 + 4]


@pytest.mark.parametrize(
    ("lack", "reason"),
    [({"uses": 1}, "too_unskilled"), ({"tools": []}, "no_tools"), ({"stocked": False}, "no_materials")],
)
def test_crafting_needs_uses_tools_and_materials(lack, reason):
    assert shop(**lack).refusal("A", Craft(WAND)) == reason


def test_spare_points_make_more_copies_while_materials_last():
    town = shop()
    town.do("A", Craft(ACID), dice=[T2], answers=NO_USES)
    assert (
        len(town.all("acid_vial")) == 2 and len(town.all("demon_part")) == 3 and projects_of(town.world)[0].points == 4
    )


def test_two_crafters_share_a_project():
    town = village(**dict.fromkeys("AB", crow(pack=TOOLS, expertises={"alchemy": 1})))
    town.add("monster_part", variant="undead_part")
    for letter in "AB":
        town.do(letter, Craft(POTION), dice=[T2], answers=NO_USES)
    assert len(town.all("healing_potion")) == 1 and not projects_of(town.world)


def test_steel_ammunition_comes_in_fives():
    town = shop()
    town.add("crafting_material_bar", variant="treated_iron_bar", count=3)
    finish(town, Design("quiver_of_arrows", material="steel"))
    assert len(town.all("steel")) == 5


def test_enchantments_on_one_item_stop_at_four_uses():
    town = shop(uses=4, hands=[{"item": "sword", "enchantments": ["hungry"]}])
    sword = town.item("A", "sword")
    assert finish(town, Design("sword", enchantment="raging", onto=sword)).enchantments == ["hungry", "raging"]
    assert town.refusal("A", Craft(Design("sword", enchantment="vicious", onto=sword))) == "no_such_option"


@pytest.mark.parametrize(
    ("trait", "design", "dice", "expected"),
    [
        proof("traits", "midnight_oil", BOMB, [T2, T1], [14, 6]),
        proof("traits", "double_duty", MAIL, [T2, T1], [14, 6]),
        proof("traits", "twice_enchanted", WAND, [T2, T1], [14, 6]),
        proof("traits", "alchemy_epiphany", BOMB, [9, 9, T1], [20, 6]),
        proof("traits", "smithing_epiphany", MAIL, [9, 9, T1], [20, 6]),
        proof("traits", "enchanting_epiphany", WAND, [9, 9, T1], [20, 6]),
        proof("traits", "armor_expert", MAIL, [T2], [28]),
        proof("traits", "weapon_expert", SWORD, [T1], [12]),
    ],
)
def test_traits_that_add_rolls_or_points(trait, design, dice, expected):
    town = shop(trait)
    town.do("A", Craft(design), dice=dice, answers=NO_USES)
    assert gains(town) == expected


@proves("traits", "five_steps_ahead")
def test_five_steps_ahead_starts_a_project_at_5d10_times_mind():
    town = shop("five_steps_ahead")
    town.do("A", Craft(WAND), dice=[1, 2, 3, 4, 5, DOOM])
    assert projects_of(town.world)[0].points == 30


@pytest.mark.parametrize(
    ("trait", "design", "lack"),
    [
        proof("traits", "eschew_ingredients", BOMB, {"stocked": False}),
        proof("traits", "made_with_spirit", MAIL, {"stocked": False}),
        proof("traits", "hands_for_tools", WAND, {"tools": []}),
        proof("traits", "kitchen_alchemy", BOMB, {"tools": ["cooks_utensils"]}),
    ],
)
def test_traits_that_do_without(trait, design, lack):
    assert shop(trait, **lack).refusal("A", Craft(design)) is None


def test_made_with_spirit_stops_at_a_goal_of_100():
    assert shop("made_with_spirit", stocked=False).refusal("A", Craft(Design("padlock", "fine"))) == "no_materials"


@pytest.mark.parametrize(
    ("trait", "item", "enchantment"),
    [proof("traits", "enchant_armor", "shield", "demons_head"), proof("traits", "enchant_weapons", "sword", "raging")],
)
def test_a_smith_may_enchant(trait, item, enchantment):
    town = shop(trait, tools=["blacksmiths_tools"], expertises={"blacksmithing": 1}, hands=[item])
    assert finish(town, Design(item, enchantment=enchantment, onto=town.item("A", item))).enchantments == [enchantment]


@pytest.mark.parametrize(
    ("trait", "design", "marks"),
    [
        proof("traits", "it_burns", ACID, {"extra_damage": 4}),
        proof("traits", "it_burns", BOMB, {"extra_damage": 2}),
        proof("traits", "potent_potion", POTION, {"extra_healing": 2}),
        proof("traits", "big_boom", BOMB, {"extra_area": 1}),
        proof("traits", "lasting_brew", Design("speed_potion"), {"extra_duration": 1}),
        proof("traits", "lasting_items", WAND, {"extra_dice": 1}),
    ],
)
def test_traits_that_stamp_what_is_made(trait, design, marks):
    assert finish(shop(trait), design).marks == marks


@proves("traits", "two_for_one")
def test_two_for_one():
    finish(town := shop("two_for_one"), POTION)
    assert (len(town.all("healing_potion")), len(town.all("demon_part"))) == (2, 4)


@proves("traits", "no_waste")
def test_no_waste_halves_the_bars():
    finish(town := shop("no_waste"), MAIL)
    assert len(town.all("iron_bar")) == 2


@pytest.mark.parametrize(
    ("trait", "choice", "shows"),
    [
        proof("traits", "weapon_upgrade_i", "Brutal", lambda town, mace: "brutal" in tags_of(town.world, mace)),
        proof("traits", "weapon_upgrade_ii", "Dismember", lambda town, mace: "dismember" in tags_of(town.world, mace)),
        proof("qualities", "guarded", "Parry", lambda town, mace: town.world.get(mace, Armor).ad == 4),
        proof("traits", "weapon_upgrade_ii", "Ranged 5", lambda town, _: town.weapon("A", "Mace", True).aim.range == 5),
    ],
)
def test_weapon_upgrades(trait, choice, shows):
    town = shop(trait if trait != "guarded" else "weapon_upgrade_ii")
    finish(town, Design("mace"), PickOption=choice)
    give(town["A"], mace := town.all("mace")[0], ["hands"])
    assert shows(town, mace)


def test_each_weapon_upgrade_adds_one_option_and_nothing_to_the_price():
    town = shop("weapon_upgrade_i", "weapon_upgrade_ii")
    mace = finish(town, Design("mace"))
    assert tags_of(town.world, town.all("mace")[0]) & {"brutal", "dismember", "parry"} == {"brutal", "dismember"}
    assert price_of(town.world.library, mace) == town.world.library.item("mace").price


@pytest.mark.parametrize(("uses", "reason"), [(1, "too_unskilled"), (2, "no_materials")])
def test_a_better_metal_asks_for_more_uses_of_blacksmithing(uses, reason):
    assert shop(uses=uses).refusal("A", Craft(Design("sword", material="archmage_obsidian"))) == reason


def take_up(town, name, *things, **script):
    key = next(key for key, power in powers_of(town["A"]).items() if power.name == name)
    town.do("A", TakeUp(key, targets=things), **script)


@proves("traits", "material_transfer")
def test_material_transfer_moves_steel_from_sword_to_armor():
    town = village(A=crow(["material_transfer"], hands=[{"item": "sword", "material": "steel"}], wears=["heavy_armor"]))
    before = town.world.get(suit := town.item("A", "suit"), Armor).ad
    take_up(town, "Material Transfer", suit)
    assert town.all("steel") == [suit] and town.world.get(suit, Armor).ad == before + 4


@proves("traits", "enchantransfer")
def test_enchantransfer_swaps_only_what_fits():
    kit = [{"item": "sword", "enchantments": ["hewing"]}, "shortbow", "mace"]
    town = village(A=crow(["enchantransfer"], pack=kit))
    take_up(town, "Enchantransfer", town.item("A", "sword"))
    assert town.all("hewing") == town.all("mace")


@proves("traits", "energy_transfer")
def test_energy_transfer_adds_the_goal_of_what_it_destroys():
    town = shop("energy_transfer", hands=[{"item": "mace", "enchantments": ["raging"]}])
    town.do("A", Craft(WAND), dice=[DOOM])
    take_up(town, "Energy Transfer", town.item("A", "mace"))
    assert projects_of(town.world)[0].points == 50 and not town.all("mace")


@pytest.mark.parametrize(
    ("trait", "slot", "stat"),
    [
        proof("traits", "mind_protection", "head", "mind"),
        proof("traits", "strong_back", "waist", "strength"),
        proof("traits", "fast_feet", "feet", "agility"),
    ],
)
def test_a_magic_item_in_the_slot_helps_to_resist(trait, slot, stat):
    party = camp("A", A=crow([trait], wears=["life_ring"]))
    assert sum(each.add for each in resistance(party["A"], stat, "").modifiers) == 0
    party["A"].inventory.worn = {slot: party["A"].inventory.worn["finger"]}
    assert sum(each.add for each in resistance(party["A"], stat, "").modifiers) == 1


@proves("traits", "most_of_magic")
def test_most_of_magic_gives_a_charge_for_each_worn_item():
    party = camp("A", A=crow(["most_of_magic"], wears=["life_ring", "plague_mask"]))
    party.rest()
    party.rest()
    tiers = [party.run(attempt(trial(party["A"], "", "mind")), [5, 6]).tier for _ in range(3)]
    assert tiers == [2, 2, 1]


@proves("traits", "emergency_repairs")
def test_emergency_repairs_once_a_rest():
    party = camp("A", A=crow(["emergency_repairs"], hands=["shield"]))
    party.world.get(shield := party.item("A", "shield"), Armor).lost = 5
    party.use("A", "Emergency", things=[shield], dice=[3])
    assert party.ad("A") == 3
    with pytest.raises(Exception, match="no_uses_left"):
        party.use("A", "Emergency", things=[shield])


@proves("traits", "alchemy_belt")
def test_the_alchemy_belt_holds_only_alchemy():
    party = camp("A", A=crow(["alchemy_belt"], belt=["net"] * 4, pack=["acid_vial", "rope"]))
    assert [room_for(party["A"], party.item("A", id), ["belt"]) for id in ("acid_vial", "rope")] == [("belt", 4), None]


@proves("traits", "dont_waste_a_drop")
def test_a_vial_serves_twice():
    fight = stage("A.d", A=crow(["dont_waste_a_drop"], hands=["acid_vial"]), d=dummy())
    for _ in range(2):
        fight.begin_turn("A")
        fight.attack("A", "d", "Acid", dice=[T3])
    assert fight.lost("d") == 16 and not fight["A"].inventory.hands[0]


def with_homebrew():
    blast = {"aim": {"of": "square", "range": 9, "area": {"shape": "cube", "size": 3}}, "do": [{"resist": "agility"}]}
    cards = {
        "tonic": {"kind": "consumable", "family": "potion", "abilities": [{"do": [{"heal": "1d6"}]}]},
        "petard": {"kind": "consumable", "family": "bomb", "abilities": [blast]},
    }
    return overlay(load_library(), [("items", Document(cards))])


@proves("traits", "potion_to_gas")
def test_a_potion_turned_to_gas_heals_two():
    fight = stage("AB.d", A=crow(["potion_to_gas"], belt=["tonic"]), B=crow(), d=dummy(), library=with_homebrew())
    fight["A"].health.stamina = fight["B"].health.stamina = 10
    fight.use("A", "Potion to Gas", things=[potion := fight.item("A", "potion")], dice=[4, 4])
    assert [fight[letter].health.stamina for letter in "AB"] == [14, 14] and not fight.world.exists(potion)


@proves("traits", "you_in_particular")
def test_one_victim_of_a_bomb_has_two_less_to_resist():
    bomber = crow(["you_in_particular"], hands=["petard"])
    fight = stage("A....de", A=bomber, d=dummy(), e=dummy(), library=with_homebrew())
    fight.use("A", "Petard", at=(5, 0), answers={"PickEntity": fight["e"].id})
    totals = [
        event.roll.total - sum(event.roll.dice) for event in fight.events(events.Tested) if event.who != fight["A"].id
    ]
    assert totals == [0, -2]


def test_a_lasting_wand_has_two_dice():
    finish(town := shop("lasting_items"), WAND)
    assert dice_left(town.world, town.all("boom_wand")[0]) == 2


def test_a_head_start_past_the_goal_goes_toward_no_second_copy():
    town = shop("five_steps_ahead", mind=4)
    town.add("gem", value=100, count=6)
    town.do("A", Craft(WAND), dice=[10, 10, 10, 10, 10, DOOM])
    assert len(town.all(WAND.item)) == 1 and not projects_of(town.world)


@pytest.mark.parametrize(("more", "left"), [([25], [25]), ([25, 75], [100]), ([50, 250], [50, 250])])
def test_no_more_gems_are_used_than_make_up_the_hundred(more, left):
    town = shop()
    for value in more:
        town.add("gem", value=value)
    finish(town, WAND)
    assert sorted(town.world.items[gem].value for gem in town.all("gem")) == left


@pytest.mark.parametrize("craft", ["blacksmithing", "enchanting"])
@pytest.mark.parametrize("tools", ["blacksmiths_tools", "enchanters_tools"])
def test_a_smith_who_may_enchant_uses_either_craft_with_either_tools(craft, tools):
    town = shop("enchant_weapons", tools=[tools], hands=["sword"], expertises={craft: 1})
    town.add("monster_part", variant="undead_part", count=5)
    assert town.refusal("A", Craft(Design("sword", enchantment="vicious", onto=town.item("A", "sword")))) is None


def test_a_kind_that_is_made_or_bought_is_known_from_then_on():
    town = shop()
    town.village.institutions["alchemist"] = Institution("Hob", 5)
    earn(town.world, 1_000, "staged")
    finds = [town.world.items[town.add(id, "found")] for id in ("healing_potion", "rage_potion", "speed_potion")]
    finish(town, POTION)
    town.do("A", Buy("alchemist", Gear("rage_potion")))
    assert [each.identified for each in finds] == [True, True, False]


def test_a_potion_turned_to_gas_shows_what_its_like_are():
    party = camp("A", A=crow(["potion_to_gas"]))
    first, second = (party.add("healing_potion", "found") for _ in range(2))
    party.use("A", "Potion to", things=[first])
    assert party.world.items[second].identified


def test_an_unknown_enchantment_is_still_unknown_when_it_has_been_moved():
    party = camp("A", A=crow(["enchantransfer"], hands=["sword"]))
    sword, mace = party.item("A", "sword"), party.add("mace", "found", enchantments=["vicious"])
    party.rest(A=TakeUp("Enchantransfer", targets=(sword,)))
    assert [name_of(party.world, each) for each in (sword, mace)] == ["Unknown Sword", "Mace"]
