"""The figures of weapons, ammunition, armor and their materials."""

import pytest

from components.commands import Strike
from tests.cards import proof
from tests.duels import QUIVER, duel, harm
from tests.staging import T2, T3

WEAPONS = [
    ("hammer", 1, 5, 2, 4, "bashing light pummeling"),
    ("mace", 1, None, 3, 6, "bashing pummeling"),
    ("flail", 2, None, 3, 6, "bashing pummeling"),
    ("maul", 1, None, 4, 8, "bashing pummeling"),
    ("handaxe", 1, 5, 2, 5, "chopping dismember light"),
    ("axe", 1, None, 3, 7, "chopping dismember"),
    ("halberd", 2, None, 3, 7, "chopping dismember"),
    ("greataxe", 1, None, 4, 9, "chopping dismember"),
    ("knife", 1, 5, 2, 4, "slashing disengage light parry"),
    ("sword", 1, None, 3, 6, "slashing disengage parry"),
    ("glaive", 2, None, 3, 6, "slashing disengage parry"),
    ("greatsword", 1, None, 4, 8, "slashing disengage parry"),
    ("stiletto", 1, 5, 2, 5, "stabbing brutal light"),
    ("spear", 1, None, 3, 7, "stabbing brutal"),
    ("pike", 2, None, 3, 7, "stabbing brutal"),
    ("warpick", 1, None, 4, 9, "stabbing brutal"),
    ("shortbow", None, 10, 2, 4, "bow cumbersome"),
    ("longbow", None, 20, 3, 6, "bow"),
    ("crossbow", None, 15, 4, 8, "bow reload"),
    ("steel_knife", 1, 5, 3, 5, "knife steel"),
    ("steel_axe", 1, None, 4, 8, "axe steel"),
    ("exploding_greatsword", 1, None, 4, 8, "greatsword exploding"),
    ("vicious_steel_flail", 2, None, 4, 7, "flail steel vicious"),
]
METALS = [
    ("steel", 1, 1, 4),
    ("archmage_obsidian", 1, 2, 8),
    ("necromancer_silver", 1, 3, 12),
    ("star_diamond", 1, 4, 16),
    ("elemental_essence", 2, 5, 20),
]
WOODS = ["yew", "archmage_willow", "necromancer_deathtree", "starwood", "elemental_essence"]
HIDES = ["bloodhide", "undead_bone", "demon_hide", "angel_hide", "elemental_essence"]


def of(material, item):
    return {"item": item, "material": material}


@pytest.mark.parametrize(("id", "melee", "ranged", "t2", "t3", "tags"), [proof("items", *row) for row in WEAPONS])
def test_weapons(id, melee, ranged, t2, t3, tags):
    attacks = [each for each in duel((), [id], agility=2)["A"].loadout.attacks.values() if each.item]
    ranges = {each.ranged: each.aim.range for each in attacks}
    assert (ranges.get(False), ranges.get(True)) == (melee, ranged)
    assert all((each.t2, each.t3) == (t2 + 2, t3 + 2) and each.tags >= set(tags.split()) for each in attacks)


@pytest.mark.parametrize(
    ("id", "bow"), [proof("items", "quiver_of_arrows", "longbow"), proof("items", "case_of_crossbow_bolts", "crossbow")]
)
def test_ammunition_has_two_dice(id, bow):
    fight = duel((), [bow], "A.d", belt=[id])
    fight.attack("A", "d", dice=[T2, (1, 2)])
    assert fight.refusal("A", Strike(fight.weapon("A").key, targets=fight.ids("d"))) == "no_ammunition"


@pytest.mark.parametrize(
    ("id", "where", "ad"),
    [
        proof("items", "shield", "hands", 5),
        proof("items", "light_armor", "wears", 5),
        proof("items", "medium_armor", "wears", 10),
        proof("items", "heavy_armor", "wears", 15),
    ],
)
def test_armor_guards_only_in_use(id, where, ad):
    for kit, lost in ((where, 20 - ad), ("pack", 20)):
        fight = duel(**{kit: [id]})
        harm(fight, "A", 20)
        assert fight.lost("A") == lost


@pytest.mark.parametrize(("id", "t2", "t3", "ad"), [proof("materials", *row) for row in METALS])
def test_metals(id, t2, t3, ad):
    fight = duel((), [of(id, "mace"), of(id, "shield")], wears=[of(id, "heavy_armor")])
    assert (fight.weapon("A").t2, fight.weapon("A").t3, fight.ad("A")) == (5 + t2, 8 + t3, 20 + ad + ad // 2)
    assert duel(wears=[of(id, "medium_armor")]).ad("A") == 10 + ad


@pytest.mark.parametrize(("id", "t3"), [(id, t3) for id, _, t3, _ in METALS])
def test_metal_arrows_count_until_they_run_out(id, t3):
    fight = duel((), ["longbow"], "A.d", belt=[of(id, *QUIVER), *QUIVER])
    fight.attack("A", "d", dice=[T3, (1, 1)])
    assert (fight.lost("d"), fight.weapon("A").t3) == (7 + t3, 7)


@pytest.mark.parametrize(("id", "squares"), [proof("materials", id, n) for n, id in enumerate(WOODS, 1)])
def test_woods(id, squares):
    assert duel((), [of(id, "longbow")]).weapon("A").aim.range == 20 + squares


@pytest.mark.parametrize(("id", "ad"), [proof("materials", id, 4 * n) for n, id in enumerate(HIDES, 1)])
def test_hides(id, ad):
    assert duel(wears=[of(id, "light_armor")]).ad("A") == 5 + ad
