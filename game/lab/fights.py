"""One AI fight from a seed, and the facts that the lab keeps of it."""

from functools import lru_cache, partial
from itertools import compress, filterfalse

import msgspec
from msgspec import Struct

from components.base import Entity, often_changed
from components.creature import PARTY
from components.events import Attacked, Damaged, Died, TurnStarted, UsageRolled, Wounded
from components.game import Dice, LastFight, Outcome
from content.library import Homebrew
from content.loading import restore_library
from content.vocabulary.words import decode_word, encode_word
from game.lab.batch import Trial
from game.lab.book import Book
from game.setup.schema import Scenario
from game.setup.staging import build_fight, rolls_its_crows
from systems.ai.player import decide
from systems.checkpoint import Checkpoint
from systems.combat.fight import advance_fight
from systems.creature import Creature
from systems.effects.worth import vitality
from systems.engine import play_out, restored_world
from systems.inventory.items import worth_of
from systems.inventory.slots import carried
from systems.snapshot import snapshot
from systems.world import World

SPOT_CHECK = 50  # the AI gives only legal commands, so they are vetted in one fight of so many
_COUNTED = frozenset({Damaged, Wounded, UsageRolled, Died})


class Start(Struct, frozen=True):
    """Where every fight of a batch begins: a snapshot, or a scenario whose crows are rolled for each."""

    homebrew: Homebrew = ()
    world: bytes = b""
    scenario: Scenario | None = None


class Member(Struct, frozen=True):
    entity: Entity
    name: str
    side: str
    card: str  # nothing, for a crow
    pet: bool
    vitality: int
    expertise_spent: int
    goods: dict[Entity, int]  # what it carries, and the worth of each


@often_changed
class Fate(Struct, gc=False, array_like=True):
    """What one fight did to one member."""

    died: bool = False
    fled: bool = False
    wounds: int = 0
    damage_dealt: int = 0
    damage_taken: int = 0
    kills: int = 0
    expertise_spent: int = 0
    usage_dice_lost: int = 0
    used_up_gc: int = 0


@often_changed
class FightResult(Struct, gc=False, array_like=True):
    seed: int
    outcome: Outcome
    rounds: int
    turns: int
    attacks: int
    fates: list[Fate]  # in the order of the roster
    graves: list[tuple[int, int, bool]]  # each death on level 0, and whether it was the party's


class Ring:
    """A world that is put back to its start for each fight."""

    def __init__(self, start: Start) -> None:
        self._scenario = start.scenario
        if start.scenario:
            self.world = build_fight(start.scenario, 0)
        else:
            self.world = restored_world(restore_library(start.homebrew), start.world)
        self._start = Checkpoint(self.world)
        self._book = Book(self.world)
        self.roster = self._call_roll()

    def _call_roll(self) -> list[Member]:
        """Rolled crows differ from fight to fight, so they go by number and their pets are not listed."""
        if not self._scenario:
            return [_member(each, each.body.name) for each in self.world.creatures]
        listed = enumerate((each for each in self.world.creatures if not each.allegiance.owner), 1)
        return [_member(each, f"Crow {number}" if each.is_crow else each.body.name) for number, each in listed]

    def set(self, seed: int) -> World:
        if self._scenario:
            self.world = build_fight(self._scenario, seed)
            self.roster = self._call_roll()
        else:
            self._start.rewind(Dice(seed))
        self.world.events.clear()
        return self.world

    def fight(self, seed: int) -> FightResult:
        """Afterwards `world` holds the end of the fight, and its events."""
        world = self.set(seed)
        world.unwatched = seed % SPOT_CHECK != 0
        if self._scenario:
            play_out(world, decide)
        else:
            self._book.play(advance_fight(world, pausing=False))
        end = world.single(LastFight)
        assert end is not None
        result = FightResult(seed, end.outcome, end.rounds, 0, 0, [_fate(world, each) for each in self.roster], [])
        _count_events(world, result, {each.entity: fate for each, fate in zip(self.roster, result.fates, strict=True)})
        return result


def _member(creature: Creature, name: str) -> Member:
    allegiance, spent = creature.allegiance, sum(creature.training.spent.values())
    goods = {item: worth_of(creature.world, item) for item in carried(creature)}
    pet = bool(allegiance.owner)
    return Member(creature.id, name, allegiance.side, creature.body.card, pet, vitality(creature), spent, goods)


def _fate(world: World, member: Member) -> Fate:
    creature = world.handles.get(member.entity)
    if creature is None:
        return Fate()
    fate = Fate(False, creature.allegiance.gone == "fled")
    fate.expertise_spent = sum(creature.training.spent.values()) - member.expertise_spent
    for item in filterfalse(world.items.__contains__, member.goods):
        fate.used_up_gc += member.goods[item]
    return fate


def _count_events(world: World, result: FightResult, fates: dict[Entity, Fate]) -> None:
    unlisted, kinds = Fate(), [*map(type, world.events)]
    result.turns, result.attacks = kinds.count(TurnStarted), kinds.count(Attacked)
    for event in compress(world.events, map(_COUNTED.__contains__, kinds)):
        if type(event) is Damaged:
            fates.get(event.who, unlisted).damage_taken += event.amount
            if _are_foes(world, event.source, event.who):
                fates.get(event.source, unlisted).damage_dealt += event.amount
        elif type(event) is Wounded:
            fates.get(event.who, unlisted).wounds += event.count
        elif type(event) is UsageRolled:
            fates.get(event.who, unlisted).usage_dice_lost += len(event.faces) - event.left
        elif type(event) is Died:
            fates.get(event.who, unlisted).died = True
            fates.get(event.killer, unlisted).kills += _are_foes(world, event.killer, event.who)
            if event.who in fates and (grave := grave_of(world, event)):
                result.graves.append(grave)


def _are_foes(world: World, one: Entity, other: Entity) -> bool:
    """Harm to oneself, a friend or an object is to nobody's credit."""
    handles = world.handles
    if one not in handles or other not in handles:
        return False
    dealer, victim = handles[one], handles[other]
    return dealer.allegiance.side != victim.allegiance.side and victim.body.type != "object"


def grave_of(world: World, death: Died) -> tuple[int, int, bool] | None:
    """Where it was and whether it was the party's, if it was on the first level."""
    victim = world.handles.get(death.who)
    if victim is None or victim.position.level != 0 or victim.body.type == "object":
        return None
    return *death.at, victim.allegiance.side == PARTY


def start_of(scenario: Scenario) -> bytes:
    """As bytes, which are cheap to send to a worker and to look up there."""
    if rolls_its_crows(scenario):
        return msgspec.json.encode(Start(scenario=scenario), enc_hook=encode_word)
    return start_from(build_fight(scenario, 0))


def start_from(world: World) -> bytes:
    """From the present position of a fight, between two actions."""
    return msgspec.json.encode(Start(world.library.homebrew, snapshot(world)))


@lru_cache(maxsize=8)
def ring_for(start: bytes) -> Ring:
    return Ring(msgspec.json.decode(start, type=Start, dec_hook=decode_word))


def _fight(start: bytes, seed: int) -> FightResult:
    return ring_for(start).fight(seed)


def fights_from(start: bytes) -> Trial[FightResult]:
    return partial(_fight, start)
