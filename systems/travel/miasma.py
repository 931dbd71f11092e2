"""The Miasma: the roll after each rest in it, cruelty, and what it does to a mind."""

from components.base import Command, Resolution
from components.commands import BreakOff, Flee, Surrender
from components.decisions import PickEntity, PickOption
from components.rest import Rest
from components.rolls import Modifier
from components.travel import Cruelty, Journey, Miasma, Place
from components.travel_events import MiasmaLifted, MiasmaTook
from components.village import Contract
from components.village_events import Dealt
from content.schema.basics import EXPERTISES
from content.schema.travel import MiasmaEffect
from systems.commands import bars, command_done
from systems.company import consume
from systems.creature import Creature
from systems.dice import ask, roll, roll_among
from systems.effects.hooks import has_flag
from systems.inventory.items import name_of, tags_of
from systems.inventory.slots import items_in
from systems.lasting import expire, lasting_named
from systems.perception import known_foes
from systems.power_roll import Trial, attempt, resistance
from systems.tables import MOST_REROLLS, row_for
from systems.travel.party import humans_of, journey_of, travel_table
from systems.travel.weather import STRONG_MIASMA, weather_now
from systems.village.errands import bestow
from systems.village.hirelings import part_with
from systems.village.succession import lose_crow
from systems.world import TABLE, World
from systems.wounds import heal, mend

MOST_HEARTENED = 4
TANTRUM_STAMINA = 3


def is_in_miasma(world: World) -> bool:
    return journey_of(world).at not in world.get(TABLE, Miasma).clear


@command_done.connect_with(Journey)
def _seep_into_ruins(actor: Creature, command: Command) -> None:
    """A rest in a ruin is a rest in the Miasma."""
    world = actor.world
    if (rest := world.single(Rest)) and (journey := world.single(Journey)) and journey.inside:
        if world.get(journey.inside, Place).kind == "ruin" and is_in_miasma(world):
            rest.refreshes = False


def cruelty_of(human: Creature) -> int:
    return (human.world.find(human.id, Cruelty) or Cruelty()).level


def miasma_trial(human: Creature, edges: int = 0) -> Trial:
    world, test = human.world, resistance(human, "mind", "The Miasma", tags=["miasma"])
    thick = weather_now(world) and journey_of(world).weather == STRONG_MIASMA
    test.modifiers += [Modifier("cruelty", -cruelty_of(human))] if cruelty_of(human) else []
    test.modifiers += [Modifier("heartened", edges=edges)] if edges else []
    test.modifiers += [Modifier("strong_miasma", banes=1)] if thick else []
    return test


def resist_the_miasma(world: World, edges: int) -> Resolution[None]:
    """All roll. A tier 3 sheds cruelty or raises another's tier; a tier 1 gains cruelty, and worse."""
    humans, rolls = sorted(humans_of(world), key=lambda human: human.loadout.mind - cruelty_of(human)), {}
    for place, human in enumerate(humans):
        rolls[human] = yield from attempt(miasma_trial(human, edges if place < MOST_HEARTENED else 0))
    for human in [each for each in humans if rolls[each].tier == 3]:
        failing = [each.id for each in humans if rolls[each].tier == 1 and not rolls[each].doom]
        cruel = [each.id for each in humans if rolls[each].tier == 2 and cruelty_of(each)]
        options = (human.id, *(() if has_flag(human, "untrusted") else failing + cruel))
        advice = len(options) > 1 and cruelty_of(human) < (2 if failing else 1)
        helped = world.handles[(yield from ask(PickEntity(human.id, options, advice, "miasma")))]
        if rolls[helped].tier == 1:
            rolls[helped].tier = 2
        else:
            yield from shed_cruelty(helped)
    for human in humans:
        if rolls[human].tier == 1:
            yield from _succumb(human)


def _succumb(human: Creature) -> Resolution[None]:
    world = human.world
    world.add(human.id, cruelty := world.find(human.id, Cruelty) or Cruelty())
    cruelty.level += 1
    for _ in range(MOST_REROLLS):
        total = cruelty.level + (yield from roll(world, 1, 10, "miasma_effect", human.id))
        row = row_for(total, travel_table(world).miasma)
        if not lasting_named(human, row.effect.lasting):
            world.emit(MiasmaTook(human.id, cruelty.level, row.effect.lasting, row.effect.text))
            yield from _afflict(human, row, cruelty)
            return


def _afflict(human: Creature, row: MiasmaEffect, cruelty: Cruelty) -> Resolution[None]:
    if row.kind == "corrupted":
        if human.world.find(human.id, Contract):
            part_with(human, "corrupted")
        else:
            lose_crow(human, "the Miasma")
    elif row.kind == "tantrum":
        yield from _throw_a_tantrum(human)
    else:
        yield from bestow(human, row.effect)
    if row.kind == "liar" and (unheld := [each for each in EXPERTISES if each not in human.training.expertises]):
        chosen = yield from ask(PickOption(human.id, tuple(unheld), 0, "borrowed_expertise"))
        cruelty.borrowed = next(each for each in unheld if each == chosen)
        human.training.expertises[cruelty.borrowed] = 1


def _throw_a_tantrum(human: Creature) -> Resolution[None]:
    world = human.world
    if breakable := [item for item in items_in(human, "pack") if "mundane" in tags_of(world, item)]:
        item = yield from roll_among(world, breakable, "tantrum", human.id)
        world.emit(Dealt(human.id, "smashed", name_of(world, item)))
        consume(world, item)
        if not (yield from heal(human, TANTRUM_STAMINA)):
            yield from mend(human, 1)


def _end_effects(human: Creature, bloodlust: bool) -> Resolution[None]:
    for row in travel_table(human.world).miasma:
        if (row.kind == "bloodlust") == bloodlust and (entity := lasting_named(human, row.effect.lasting)):
            yield from expire(human.world, entity)


def shed_cruelty(human: Creature) -> Resolution[None]:
    if (cruelty := human.world.find(human.id, Cruelty)) and cruelty.level:
        cruelty.level = 0
        human.world.emit(MiasmaLifted(human.id))
        yield from _end_effects(human, bloodlust=True)


def leave_the_miasma(world: World) -> Resolution[None]:
    """Its effects end at once, but for bloodlust. Cruelty stays until a rest."""
    for human in humans_of(world):
        yield from _end_effects(human, bloodlust=False)
        if (cruelty := world.find(human.id, Cruelty)) and cruelty.borrowed:
            training = human.training
            training.spent.pop(cruelty.borrowed, None)
            if (uses := training.expertises.pop(cruelty.borrowed, 1) - 1) > 0:
                training.expertises[cruelty.borrowed] = uses
            cruelty.borrowed = None


@bars(Flee, BreakOff, Surrender)
def _will_not_run(actor: Creature, command: Command) -> str | None:
    return "bloodlust" if has_flag(actor, "bloodthirsty") and known_foes(actor) else None
