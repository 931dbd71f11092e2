"""Words for the Ref's rulings."""

from typing import NamedTuple

from components import ref as r
from game.wording.names import Namer, true_name
from game.wording.registry import REFUSALS, Told, listed, plain, sentence, tell
from maps.terrain import SQUARE_NAMES
from systems.world import World

REFUSALS.update(
    off_the_map="That is off the map.",
    in_a_wall="That is inside a wall.",
    no_room_left="There would be no room for everyone.",
    in_a_fight="End the fight first.",
    feature_there="Something is keyed there already. Erase it first.",
    too_many_levels="The map has as many levels as it can hold.",
    no_fight="There is no fight.",
    needs_two_sides="A fight needs someone of the party and a foe, on one level.",
    its_turn_already="It is that creature's turn already.",
)
FIGURES = {"ad": "AD", "stamina": "Stamina", "max_stamina": "most Stamina"}
STEPS: dict[type[r.Ruling], str] = {  # what undoing each is called, with room for its targets
    r.RefRaise: "changing the floor's height",
    r.RefWall: "building a wall",
    r.RefErase: "erasing",
    r.RefDoor: "the change to a door",
    r.RefLamp: "setting a light",
    r.RefNote: "writing a note",
    r.RefLevel: "adding a level",
    r.RefStairs: "building stairs",
    r.RefExit: "the change to the ways out",
    r.RefAmbient: "changing the light",
    r.RefReframe: "changing the size or grid",
    r.RefChangeMap: "changing the map",
    r.RefFeature: "laying a trap or feature",
    r.RefFeatureState: "the change to a trap or feature",
    r.RefEmpty: "emptying it",
    r.RefRecast: "editing the stat block of {}",
    r.RefRemove: "removing {}",
    r.RefPut: "moving {}",
    r.RefEnlist: "the change to {}",
    r.RefLoot: "leaving loot",
    r.RefTake: "taking an item away",
    r.RefKindle: "lighting or dousing it",
    r.RefStartFight: "the start of the fight",
    r.RefEndFight: "ending the fight",
    r.RefGiveTurn: "giving {} the turn",
    r.RefHurt: "the damage to {}",
    r.RefSway: "the edge or bane for {}",
    r.RefCallTest: "the test for {}",
    r.RefEndDungeonTurn: "ending the dungeon turn",
    r.RefReveal: "the change to the players' map",
    r.RefRemember: "the change to whether the party remembers",
    r.RefSpring: "springing it on {}",
    r.RefRollTable: "the roll on a table",
    r.RefBacklash: "the backlash on {}",
    r.RefRollDice: "the roll",
    r.RefRest: "the rest",
}

ROLE_TEXTS = {
    "parley": "It answers questions, sells secrets and plays cards.",
    "keeper": "It wants 20 rations of whoever comes onto its ground. Fed, it escorts them; unfed, it hunts them.",
    "guardian": "It warns whoever is on its ground twice, and then attacks. A thief or a vandal gets no warning.",
    "seeker": "It makes for a magic ring on its level, and trades or fights for it. With none there, it leaves.",
}


class Described(NamedTuple):
    step: str  # what undoing it is called
    line: str = ""  # for the Ref's log; building is not logged


def describe(ruling: r.Ruling, world: World) -> Described:
    whom = listed([true_name(world, each) for each in ruling.targets])
    match ruling:
        case r.RefPaint(char=char):
            return Described(f"painting {SQUARE_NAMES[char]}")
        case r.RefAdd(card=card, crow=crow):
            cards = world.library.backgrounds if crow else world.library.creatures
            return Described(f"adding {cards[card].name}")
        case r.RefSet(figure=figure, value=value):
            return _logged(f"{whom}, {FIGURES.get(figure, figure)} {value}")
        case r.RefMark(mark="played", on=on):
            return Described(f"handing {whom} to {'the Ref' if on else 'the AI'}")
        case r.RefMark(mark=mark, on=on):
            return _logged(f"{whom}, {mark if on else f'not {mark}'}")
        case r.RefAwardXp(xp=xp):
            return _logged(f"{xp} XP each to {whom}")
        case r.RefRole(role=role):
            return _logged(f"{true_name(world, ruling.targets[0])}'s role is {role or 'none'}")
        case r.RefDeal(approach=approach):
            return Described(f"{whom}, {approach}")
        case r.RefRevive():
            return _logged(f"{whom} lives")
        case r.RefLoot(gear=gear) if whom:
            return _logged(f"{gear.name or world.library.item(gear.item).name} to {whom}")
    return Described(STEPS[type(ruling)].format(whom))


def _logged(what: str) -> Described:
    return Described(what, f"The Ref: {what}.")


def table_name(table: str) -> str:
    return sentence(": ".join(map(plain, table.split("/"))))


@tell.register
def _(event: r.RefRolled, name: Namer) -> Told:
    result = sentence(event.text) or listed([name(each) for each in event.staged]) or "Nothing that there is room for"
    return Told(f"{table_name(event.table)}. {result.rstrip('.')}.", "story")


@tell.register
def _(event: r.RefChecked, name: Namer) -> Told:
    check = f"Encounter check: {event.die} against {event.number}."
    if event.die < event.number:
        return Told(f"{check} Nothing comes.", "quiet")
    when = "They come now." if event.die == 10 else "Give a sign now; they come in the next dungeon turn."
    return Told(f"{check} {when} Roll for them under Keep.", "warning")
