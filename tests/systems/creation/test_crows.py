from collections import Counter

import pytest

from components.items import Item
from content.loading import load_library
from systems.creation.creatures import make_creature
from systems.creation.crows import are_legal, default_characteristics, make_crow, make_pets, roll_background
from systems.engine import new_world
from systems.inventory.items import card_of
from systems.inventory.money import coins_of
from systems.inventory.packing import light_the_way
from systems.inventory.slots import carried, held, items_in
from systems.light import carries_light

LIBRARY = load_library()


def ids(crow, items):
    return [card_of(crow.world, item).id for item in items]


@pytest.mark.parametrize("background", LIBRARY.backgrounds.values(), ids=LIBRARY.backgrounds)
def test_every_crow_carries_its_whole_kit_ready_to_fight(background):
    crow = make_crow(new_world(LIBRARY, 1), background.id)
    assert are_legal(background, default_characteristics(background))
    assert sorted(carried(crow)) == [item for item, _ in crow.world.all(Item)]
    assert Counter(ids(crow, carried(crow))) >= Counter({"knife": 1, "rope": 1, "coin_purse": 1, "ration": 6})
    assert 3 <= coins_of(crow) - background.extra_gold <= 18
    assert next(a.item for a in crow.loadout.attacks.values() if a.item) in held(crow)
    assert "quiver_of_arrows" not in ids(crow, items_in(crow, "pack"))
    assert [pet.body.card for pet in make_pets(crow)] == list(background.pets)


def test_two_dice_reach_all_36_backgrounds():
    world = new_world(LIBRARY, 1)
    assert len({roll_background(world) for _ in range(400)}) == 36


def test_the_light_goes_to_a_hand_that_can_spare_it():
    world = new_world(LIBRARY, 1)
    party = [make_crow(world, background) for background in ("executioner", "duelist")]
    light_the_way(party)
    assert [carries_light(crow) for crow in party] == [False, True]
    assert ids(party[1], held(party[1])) == ["torch", "sword"]


@pytest.mark.parametrize("card", [card for card in LIBRARY.creatures.values() if card.ad], ids=lambda card: card.id)
def test_a_stat_blocks_gear_comes_to_its_printed_ad(card):
    assert sum(armor.ad for _, armor in make_creature(new_world(LIBRARY, 1), card.id).armor) == card.ad
