"""One armed crow, A, against a dummy, d: the stage for most traits and enchantments."""

from content.schema.basics import Names
from systems.clock import end_dungeon_turn
from systems.combat.fight import make_sides_known, start_fight
from systems.conditions import inflict
from systems.damage import deal_damage
from systems.power_roll import attempt, trial
from tests.cards import proof
from tests.staging import crow, dummy, stage

QUIVER = ["quiver_of_arrows"]


def duel(traits=(), hands=(), drawing="Ad", foe=None, others=None, light="bright", map=None, **body):
    """A has Strength 2 and Agility 1, unless told otherwise."""
    hero = crow([traits] if isinstance(traits, str) else traits, hands, **{"strength": 2, "agility": 1} | body)
    return stage(drawing, light=light, map=map, A=hero, d=foe or dummy(), **others or {})


def come_to_blows(party):
    make_sides_known(party.world)
    start_fight(party.world, party.cast.values())


def brute(**body):
    """A foe whose spear deals 3, 7, and 14 on a crit."""
    return crow(hands=["spear"], **{"stamina": 100, "reactions": 0} | body)


def enchanted(item, enchantment, **more):
    return {"item": item, "enchantments": [enchantment]} | more


def bonus(creature, stat, *tags):
    """What cards add to a test."""
    return sum(each.add for each in trial(creature, "", stat, tags=Names(tags)).modifiers[1:])


def roll_test(fight, stat, *tags, **script):
    return fight.run(attempt(trial(fight["A"], "", stat, tags=tags)), **script)


def attack_bonus(fight, *how, target="d"):
    return sum(each.add for each in fight.preview("A", target, *how).modifiers[1:])


def harm(fight, letter, amount, *tags, **script):
    fight.run(deal_damage(fight[letter], amount, None, "staged", frozenset(tags)), **script)


def floor(fight, letter):
    fight.run(inflict(fight[letter], "prone"))


def has(fight, letter, condition):
    return condition in fight[letter].health.conditions


def column(fight, letter):
    return fight[letter].position.x


def magic(id, *row):
    return proof("enchantments", id, *row)


def wielding(id, drawing="Ad", foe=None, weapon="spear", **more):
    """The spear deals 5, 9, and 18 on a crit."""
    return duel((), [enchanted(weapon, id)], drawing, foe, **more)


def strike(fight, *dice, target="d", **how):
    """In a fresh turn."""
    fight.begin_turn("A")
    fight.attack("A", target, dice=dice, **how)


def next_dungeon_turn(fight):
    fight.run(end_dungeon_turn(fight.world))
