"""A caster with Mind 2, a hurt friend and two foes."""

from components.lasting import Expiry
from content.schema.basics import Gear
from systems.clock import end_dungeon_turn
from systems.inventory.carrying import lay
from systems.inventory.items import make_item
from systems.lasting import lasting_named
from tests.staging import crow, dummy, stage

HALL = """
    ..................
    .B................
    .Ad.e.............
    ..................
    .................."""
CALM = 6  # a chaos roll that brings nothing


def scene(spell, *traits, drawing=HALL, foe=None, light="bright", fight=True, map=None, **caster):
    caster = {"hands": [f"{spell}_book"], "mind": 2} | caster
    cast = {"A": crow(traits, **caster), "B": crow(), "d": foe or dummy(), "e": dummy()}
    cast = {letter: part for letter, part in cast.items() if letter in drawing}
    staged = stage(drawing, light=light, fight=fight, map=map, **cast)
    if "B" in cast:
        staged["B"].health.stamina = 10
    return staged


def under(fight, letter, name):
    return bool(lasting_named(fight[letter], name))


def conditions(fight, letter):
    return fight[letter].health.conditions


def duration_dice(fight):
    return [expiry.dice for _, expiry in fight.world.all(Expiry) if expiry.dice]


def leave_lying(fight, id, square):
    lay(fight.world, item := make_item(fight.world, Gear(id)), 0, square)
    return item


def next_dungeon_turn(fight, *dice):
    fight.run(end_dungeon_turn(fight.world), dice=dice)
