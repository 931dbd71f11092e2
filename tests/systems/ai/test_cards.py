"""The AI uses a card where a careful player would, and leaves it alone elsewhere."""

import pytest

from components.commands import Kindle
from components.events import AbilityUsed
from content.loading import load_library
from systems.ai.player import decide, fight_plans
from systems.conditions import put_to_sleep
from systems.engine import advance, resolve
from systems.inventory.slots import held
from systems.movement.footing import is_aloft
from systems.perception import memory_of
from tests.duels import enchanted
from tests.staging import beast, crow, stage
from tests.systems.magic.scenes import leave_lying

MELEE = "..Au..\n.B...."
FIELD = "..........\n..........\n..A......u\n.B.......v\n..........\n.........."
CORRIDOR = "#############\n#...#########\n#.BA......uv#\n#...#########\n#############"
FAR_OFF = "A........u"
CELLS = "#######\n#A.u..#\n#######"
BARS = {"doors": [{"at": [2, 1], "kind": "portcullis"}]}
GHOUL = beast("blood_creature_b", stamina=40)


def holding(*items, **more):
    return {"hands": ["sword", *items]} | more


def sword(enchantment, **more):
    return {"hands": [enchanted("sword", enchantment)]} | more


def hurt(letter, stamina=0, wounds=0, condition=None):
    def prepare(fight):
        health = fight[letter].health
        health.stamina, health.wounds = stamina, dict.fromkeys(range(wounds), "")
        health.conditions += [condition] if condition else []

    return prepare


def both_hurt(fight):
    fight["A"].health.stamina = fight["B"].health.stamina = 0


def lose_the_foe(fight):
    fight["u"].awareness.hidden = True
    memory_of(fight.world, fight["A"].allegiance.group).last_seen[fight["u"].id] = fight["u"].square


def hide(fight):
    fight["A"].awareness.hidden = True


def light_a_torch(fight):
    fight.do("u", Kindle(fight.item("u", "torch")))


def charge(fight):
    fight.world.items[fight.item("A", "sword")].marks["teleporting"] = 9


def staged(kit, drawing, prepare=None, **scene):
    cast = {"A": crow(**{"mind": 3, "strength": 2, "agility": 2} | kit), "B": crow(hands=["sword"])}
    cast |= dict.fromkeys("uv", GHOUL) | scene.pop("cast", {})
    fight = stage(drawing, **{letter: part for letter, part in cast.items() if letter in drawing}, **scene)
    if prepare:
        prepare(fight)
    return fight


def used_in_a_turn(fight):
    fight.begin_turn("A")
    while fight.world.fight and fight.world.fight.active == fight["A"].id:
        resolve(fight.world, advance(fight.world), decide)
    return " ".join(event.name for event in fight.events(AbilityUsed) if event.who == fight["A"].id)


def case(name, kit, drawing, prepare=None, elsewhere=MELEE, **scene):
    return pytest.param(name, kit, drawing, prepare, elsewhere, scene, id=name)


DANCING_SWORD = {"hands": [enchanted("greatsword", "dancing_weapon")], "belt": ["shield"]}
DANCING_SHIELD = holding(enchanted("shield", "dancing_shield"), belt=["greataxe"])
FLYING_SHIELD = {"hands": ["fire_lance_book", enchanted("shield", "flying")]}
CASES = [
    case("Monster Sense", holding("monster_sense_book"), FAR_OFF, lose_the_foe, light="dark"),
    case("Cacophony", {"hands": ["cacophony_book"]}, "A.....u\n......v", hide, light="dark"),
    case(
        "Create Water",
        {"hands": ["create_water_book"], "traits": ["dark_senses"]},
        "A.........u",
        light_a_torch,
        light="dark",
        cast={"u": crow(hands=["torch", "axe"], strength=3)},
    ),
    case("Teleport Object", {"hands": ["teleport_object_book"]}, FAR_OFF, lambda f: leave_lying(f, "axe", (3, 0))),
    case("Jaunt", holding("jaunt_book"), FAR_OFF),
    case("Animal Form", {"hands": ["animal_form_book"], "stamina": 5, "strength": 0, "agility": 0}, MELEE, None, None),
    case("Summon Object", {"hands": ["summon_object_book"], "strength": 0, "agility": 0}, MELEE, None, None),
    case("Minor Ward", holding("minor_ward_book"), MELEE, None, "Au"),
    case("Wound Closure", holding("wound_closure_book", strength=0), MELEE, hurt("B", wounds=7)),
    case("Soothing Candy", holding("soothing_candy"), MELEE, hurt("A", 30, condition="vulnerable")),
    case("Whistle", holding("whistle"), MELEE, lambda fight: put_to_sleep(fight["B"])),
    case(
        "Telekinesis",
        {"wears": ["minor_telekinesis_ring"]},
        "A" + "." * 14 + "u",
        lambda f: leave_lying(f, "axe", (3, 0)),
    ),
    case("Caltrops", holding("caltrops"), CORRIDOR, None, FIELD),
    case("Ball Bearings", holding("ball_bearings"), CORRIDOR, None, FIELD),
    case("Pour Oil", holding("oil_flask"), CORRIDOR, None, FIELD),
    case("Bear Trap", holding("bear_trap"), CORRIDOR, None, FIELD),
    case(
        "Glue",
        holding("gluepot"),
        CORRIDOR,
        None,
        FIELD,
        cast={"B": crow(hands=["shortbow"], belt=["quiver_of_arrows"])},
    ),
    case(
        "Potion to Gas",
        holding(traits=["potion_to_gas"], belt=["healing_potion"], strength=0),
        "BA...........u",
        both_hurt,
    ),
    case("Dancing Weapon", DANCING_SWORD, MELEE, None, None),
    case("Dancing Shield", DANCING_SHIELD, MELEE, None, None),
    case("Ride Shield", FLYING_SHIELD, FAR_OFF, None, None),
    case("Passthrough", holding(wears=[enchanted("light_armor", "passthrough")]), CELLS, map=BARS),
    case("Hew", sword("hewing"), CELLS, map=BARS),
    case("Drip Poison", sword("poisoning"), MELEE, None, "A" + "." * 14 + "u"),
    case("Blink Away", sword("teleporting"), MELEE, charge, "A" + "." * 14 + "u"),
]


@pytest.mark.parametrize(("name", "kit", "drawing", "prepare", "elsewhere", "scene"), CASES)
def test_a_card_is_used_where_it_helps_and_not_elsewhere(name, kit, drawing, prepare, elsewhere, scene):
    assert name in used_in_a_turn(staged(kit, drawing, prepare, **scene))
    assert not elsewhere or name not in used_in_a_turn(staged(kit, elsewhere))


@pytest.mark.parametrize(("kit", "drawn"), [(DANCING_SWORD, "shield"), (DANCING_SHIELD, "greataxe")])
def test_a_freed_hand_is_filled_and_nothing_floats_with_no_spare_to_draw(kit, drawn):
    fight = staged(kit, MELEE)
    for _ in range(2):
        used_in_a_turn(fight)
    assert fight.item("A", drawn) in held(fight["A"])
    assert not used_in_a_turn(staged(kit | {"belt": []}, MELEE))


def test_a_shooter_rides_its_shield_out_of_reach():
    fight = staged(FLYING_SHIELD, "A" + "." * 13 + "u")
    for _ in range(2):
        used_in_a_turn(fight)
    assert is_aloft(fight["A"])
    assert not used_in_a_turn(staged(FLYING_SHIELD, FAR_OFF, cast={"u": crow(hands=["fire_lance_book"])}))


HOMEBREW = [
    ("[{magically: [{damage: 9}]}]", "enemy", None),
    ("[{lasting: Rot, harmful: true, effects: [{when: turn_start, do: [{damage: 4}]}]}]", "enemy", None),
    ("[{lasting: Stupor, harmful: true, effects: [{grant: cannot_attack}]}]", "enemy", None),
    ("[{lasting: Unseen, effects: [{grant: invisible}]}]", "self", None),
    ("[{stride: 3}]", "self", hurt("A", wounds=8)),
]


@pytest.mark.parametrize(("steps", "aim", "prepare"), HOMEBREW)
def test_a_homebrew_trait_is_read_through_its_steps(steps, aim, prepare, tmp_path):
    (tmp_path / "traits").mkdir()
    ability = f"{{cost: maneuver, aim: {{of: {aim}, range: 3}}, do: {steps}}}"
    (tmp_path / "traits" / "knack.yaml").write_text(f"knack: {{name: Knack, abilities: [{ability}]}}")
    fight = staged(holding(traits=["knack"]), MELEE, prepare, library=load_library((tmp_path,)))
    assert "Knack" in used_in_a_turn(fight)


def test_the_ai_does_not_break_its_lantern_on_a_foe():
    fight = stage("Au", A=crow(traits=["everythings_a_mace"], hands=["lantern"]), u=GHOUL)
    fight.begin_turn("A")
    assert "Lantern" not in fight_plans(fight["A"])[0].command.attack
