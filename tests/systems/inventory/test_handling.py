from components.commands import DrawFromPack, Drop, MoveItem
from components.items import Corpse
from components.site import NOWHERE
from content.schema.basics import Gear
from systems.creation.bodies import place
from systems.death import die
from systems.effects.stones import bind_to_body
from systems.inventory.carrying import destroy, give, lying_in
from systems.inventory.handling import pick_up
from systems.inventory.items import make_item, name_of
from systems.inventory.slots import place_of
from tests.staging import crow, dummy, stage


def test_a_failed_draw_lets_the_backpack_be_reordered():
    fight = stage("A.d", A=crow(pack=["rope", "shovel", "knife"]), d=dummy())
    knife = fight.item("A", "knife")
    assert fight.refusal("A", MoveItem(knife, "pack", 0)) == "not_in_combat"
    fight.do("A", DrawFromPack(knife), dice=[1])
    fight.do("A", MoveItem(knife, "pack", 0))
    assert (place_of(fight["A"], knife), fight["A"].turn.actions) == (("pack", 0), 1)


def test_a_corpse_is_no_way_to_carry_more():
    scene = stage("AB", fight=False, A=crow(), B=crow(pack=["rope"]))
    rope = scene.item("B", "rope")
    scene.run(die(scene["B"], None, "test"))
    scene.run(pick_up(scene["A"], scene.world.all(Corpse)[0][0]))
    assert lying_in(scene.world, 0, scene["B"].mask) == [rope]


def test_what_was_left_outside_is_out_of_reach():
    scene = stage("AB", fight=False, A=crow(pack=["rope"]), B=crow())
    place(scene["B"], (0, 0), NOWHERE)
    assert scene.refusal("A", MoveItem(scene.item("A", "rope"), "pack", 0, scene["B"].id)) == "out_of_reach"


def test_a_grafted_weapon_binds_whoever_plays_it():
    fight = stage("A.d", A=crow(hands=["knife"]), d=dummy())
    bind_to_body(fight["A"], knife := fight.item("A", "knife"), "grafted")
    assert (fight["A"].allegiance.played, fight.refusal("A", Drop((knife,)))) == (False, "part_of_you")


def test_found_magic_is_strange_unless_a_known_copy_is_carried():
    scene = stage("A", fight=False, A=crow(pack=["healing_potion"]))
    finds = [make_item(scene.world, Gear(id), "found") for id in ("healing_potion", "rage_potion", "rope")]
    for find in finds:
        scene.run(pick_up(scene["A"], find))
    assert [name_of(scene.world, find) for find in finds] == ["Healing Potion", "Unknown Potion", "Rope"]


def test_a_strange_item_keeps_its_secret_until_it_is_tried():
    fight = stage("A.d", A=crow(), d=dummy())
    give(fight["A"], sword := make_item(fight.world, Gear("sword", enchantments=("sworn_foe",)), "found"), ["hands"])
    assert [power.name for power in fight["A"].loadout.powers.values()] == ["Try Unknown Sword"]
    fight.use("A", "Try", at=(2, 0))
    assert name_of(fight.world, sword) == "Sworn Foe Sword"


def test_a_kind_of_potion_is_still_known_when_the_last_is_gone():
    fight = stage("AB", A=crow(), B=crow(belt=["healing_potion"]), fight=False)
    destroy(fight.world, fight.item("B", "healing_potion"))
    finds = [make_item(fight.world, Gear(id), "found") for id in ("healing_potion", "rage_potion")]
    for find in finds:
        fight.run(pick_up(fight["A"], find))
    assert [fight.world.items[find].identified for find in finds] == [True, False]
