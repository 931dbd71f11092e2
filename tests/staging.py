"""Staging a fight from a drawn map, with scripted dice and answers.

    fight = stage('''
        #####
        #AuB#
        #####''', A="soldier", B="thief", u="undead_a")
    fight.attack("A", "u", dice=[T3])

Capitals are the party and small letters its foes. A cast member is a background or a creature, or `crow(...)` or
`beast(...)` for one made to measure. Dice that are not scripted are rolled from the seed; choices that are not
scripted take their advice, except that no expertise is spent.
"""

from collections import deque

import msgspec

from components.base import Choice
from components.commands import EndTurn, Strike, UseAbility
from components.creature import FOES, PARTY
from components.decisions import Act, RollDice, SpendExpertise
from content.loading import load_library
from content.schema.basics import Gear
from maps.mapfile import MapFile
from systems.abilities import powers_of
from systems.ai.player import decide
from systems.combat.fight import make_sides_known, start_fight
from systems.combat.striking import preview
from systems.combat.turns import end_turn, start_turn
from systems.commands import perform, refusal
from systems.creation.bodies import place
from systems.creation.creatures import make_creature
from systems.creation.crows import make_crow
from systems.creation.levels import raise_map
from systems.engine import new_world, resolve
from systems.inventory.arranging import wear
from systems.inventory.carrying import give, refresh
from systems.inventory.items import card_of, make_items
from systems.inventory.slots import carried_with

# Two d10s that give that result for any bonus from 0 to 3.
DOOM, T1, T2, T3, CRIT = (1, 1), (2, 2), (6, 6), (8, 9), (10, 10)


def crow(traits=(), hands=(), belt=(), pack=(), wears=(), expertises=None, **body):
    """A crow with only what is listed. Gear is an id or a mapping such as {"item": "sword", "material": "steel"}."""
    body = {"agility": 0, "mind": 0, "strength": 0, "stamina": 30, "traits": list(traits)} | body
    return {"background": "beggar", "body": body, "expertises": expertises or {}} | _kit(hands, belt, pack, wears)


def beast(id, hands=(), belt=(), pack=(), wears=(), **body):
    """A creature, with some of its figures changed."""
    return {"creature": id, "body": body} | _kit(hands, belt, pack, wears)


def _kit(hands, belt, pack, wears):
    return {"kit": {"hands": hands, "belt": belt, "pack": pack, "wears": wears}}


def dummy(**body):
    """A foe that is nothing but 100 Stamina, and takes no reaction."""
    return beast("commoner", **{"type": "undead", "stamina": 100, "slots": 0, "reactions": 0} | body)


def _make(world, part, side):
    if isinstance(part, str):
        is_crow = part in world.library.backgrounds and side == PARTY
        return make_crow(world, part) if is_crow else make_creature(world, part, side)
    if "creature" in part:
        creature = make_creature(world, part["creature"], side)
    else:
        creature = make_crow(world, part["background"], side=side, kit=False)
        creature.training.expertises = dict(part["expertises"])
    for name, value in part["body"].items():
        setattr(creature.body, name, value)
    refresh(creature)
    for area, listed in part["kit"].items():
        for gear in listed:
            gear = Gear(gear) if isinstance(gear, str) else msgspec.convert(gear, Gear)
            for item in make_items(world, gear):
                assert give(creature, item, ["pack" if area == "wears" else area]), f"no room for {gear}"
                if area == "wears":
                    assert card_of(world, item).suit or card_of(world, item).worn
                    wear(creature, item)
    creature.health.stamina, creature.turn.reactions = creature.loadout.stamina, creature.body.reactions
    return creature


class Stage:
    def __init__(self, world, cast):
        self.world, self.cast = world, cast
        self.asked = []

    def __getitem__(self, letter):
        return self.cast[letter]

    def run(self, resolution, dice=(), answers=None):
        """Runs a rule. `dice` are faces in the order rolled; `answers` maps a choice's topic or kind to an option."""
        faces = deque(face for each in dice for face in (each if isinstance(each, tuple) else (each,)))
        answers = {SpendExpertise.__name__: None} | (answers or {})

        def player(world, decision):
            self.asked.append(decision)
            if isinstance(decision, RollDice):
                return [faces.popleft() for _ in range(decision.count)] if faces else None
            for key in (decision.topic, type(decision).__name__) if isinstance(decision, Choice) else ():
                if key in answers:
                    return decision.options.index(answers[key])
            if isinstance(decision, Act):
                return answers.get("Act", EndTurn())
            return decision.advice if isinstance(decision, Choice) else decide(world, decision)

        typed, self.world.dice.typed = self.world.dice.typed, True
        result = resolve(self.world, (lambda: (yield from resolution))(), player)
        self.world.dice.typed = typed
        assert not faces, f"dice left unrolled: {list(faces)}"
        return result

    def begin_turn(self, letter, **script):
        """Ends whoever's turn it is, and starts a fresh one for this creature."""
        self.end_turn()
        self[letter].turn.begun = False
        self.run(start_turn(self.world.fight, self[letter]), **script)

    def end_turn(self, **script):
        if active := self.world.handles.get(self.world.fight.active):
            self.run(end_turn(self.world.fight, active), **script)

    def _give_the_turn(self, letter):
        if self.world.fight and self.world.fight.active != self[letter].id:
            self.begin_turn(letter)

    def do(self, letter, command, **script):
        """Gives a command, in the creature's own turn."""
        self._give_the_turn(letter)
        self.run(perform(self[letter], command), **script)

    def refusal(self, letter, command):
        self._give_the_turn(letter)
        return refusal(self[letter], command)

    def ids(self, letters):
        return tuple(self[letter].id for letter in letters)

    def weapon(self, letter, using=None, ranged=None):
        """The strongest attack whose name starts so."""
        attacks = self[letter].loadout.attacks.values()
        return next(a for a in attacks if a.name.startswith(using or "") and ranged in (None, a.ranged))

    def attack(self, letter, targets="", using=None, ranged=None, at=None, **script):
        self.do(letter, Strike(self.weapon(letter, using, ranged).key, targets=self.ids(targets), at=at), **script)

    def use(self, letter, name, targets="", at=None, things=(), **script):
        """Uses the ability whose name starts so."""
        key = next(key for key, power in powers_of(self[letter]).items() if power.name.startswith(name))
        self.do(letter, UseAbility(key, targets=self.ids(targets) + tuple(things), at=at), **script)

    def preview(self, letter, target, using=None, ranged=None):
        return preview(self[letter], self.weapon(letter, using, ranged), self[target])

    def edges(self, *attack, **how):
        return [each.source for each in self.preview(*attack, **how).modifiers for _ in range(each.edges)]

    def banes(self, *attack, **how):
        return [each.source for each in self.preview(*attack, **how).modifiers for _ in range(each.banes)]

    def item(self, letter, tag):
        return carried_with(self[letter], tag)[0]

    def lost(self, letter):
        """Stamina lost, and wounds taken."""
        creature = self[letter]
        return creature.loadout.stamina - creature.health.stamina + len(creature.health.wounds)

    def ad(self, letter):
        return sum(armor.ad for _, armor in self[letter].armor)

    def events(self, kind):
        return [event for event in self.world.events if isinstance(event, kind)]


def stage(drawing, *, light="bright", seed=1, fight=True, library=None, map=None, **cast):
    """`map` holds more keys of a map file, such as heights and doors. Letters stand on floor, so `o` can be a foe."""
    rows = [row.strip() for row in drawing.strip().splitlines()]
    grid = "\n".join("".join("." if char in cast else char for char in row) for row in rows)
    world = new_world(library or load_library(), seed)
    raise_map(world, msgspec.convert({"grid": grid, "light": light} | (map or {}), MapFile))
    squares = {char: (x, y) for y, row in reversed(list(enumerate(rows))) for x, char in reversed(list(enumerate(row)))}
    made = {letter: _make(world, part, PARTY if letter.isupper() else FOES) for letter, part in cast.items()}
    for letter, creature in made.items():
        place(creature, squares[letter])
    if fight:
        make_sides_known(world)
        start_fight(world, made.values())
    world.events.clear()
    return Stage(world, made)


def play_ai(session):
    """Lets the AI answer until a person must, or the game is over."""
    while session.decision is not None and not session.needs_a_person:
        session.answer(session.suggestion())
