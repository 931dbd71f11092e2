"""What single backlashes do to a body."""

from components.base import Command, Resolution
from components.commands import GiveOrder, Wear
from components.events import Damaged
from components.lasting import Expiry
from content.schema.basics import EXPERTISES, Gear
from content.vocabulary.core_steps import Call
from maps.grid import DIRECTIONS
from systems.combat.turns import give_up_turn
from systems.commands import bars
from systems.creature import Creature
from systems.death import die
from systems.dice import roll_among
from systems.effects.amounts import rolled
from systems.effects.context import Context
from systems.effects.hooks import has_flag
from systems.effects.registry import STATES, call
from systems.effects.stones import bind_to_body
from systems.inventory.carrying import destroy, detach, give_or_drop
from systems.inventory.items import card_of, make_item
from systems.inventory.slots import carried
from systems.lasting import expire
from systems.magic.spells import bewitch
from systems.movement.forced import shove, teleport
from systems.wounds import mend, take_wounds

TENTACLE = "tentacle"

STATES.update(retrainable=lambda creature, _: 0 < len(creature.training.expertises) < len(EXPERTISES))


@call("pick_a_hand")
def _pick_a_hand(_: Call, context: Context, targets: list[Creature]) -> Resolution[None]:
    """A lost hand is always the last, so the one that is drawn goes there."""
    if hands := context.actor.inventory.hands:
        hands.append(
            hands.pop((yield from roll_among(context.actor.world, range(len(hands)), "hand", context.actor.id)))
        )


@call("gale")
def _gale(word: Call, context: Context, victims: list[Creature]) -> Resolution[None]:
    """Those downwind go first, and so leave room."""
    dx, dy = yield from roll_among(context.actor.world, DIRECTIONS, "direction", context.actor.id)
    squares = yield from rolled(word.amount, context)
    for victim in sorted(victims, key=lambda each: -each.position.x * dx - each.position.y * dy):
        if not victim.health.dead and not has_flag(victim, "immovable"):
            yield from shove(victim, (dx, dy), squares, context)


@call("blink")
def _blink(word: Call, context: Context, travellers: list[Creature]) -> Resolution[None]:
    for each in travellers:
        dx, dy = yield from roll_among(each.world, DIRECTIONS, "direction", each.id)
        squares = yield from rolled(word.amount, context)
        yield from teleport(each, (each.position.x + dx * squares, each.position.y + dy * squares))


@call("sprout_tentacles")
def _sprout_tentacles(word: Call, context: Context, victims: list[Creature]) -> Resolution[None]:
    for victim in victims:
        yield from take_wounds(victim, (yield from rolled(word.amount, context)), context.source.name, kind=TENTACLE)


@call("cut_tentacle")
def _cut_tentacle(_: Call, context: Context, patients: list[Creature]) -> Resolution[None]:
    for patient in patients:
        yield from mend(patient, 1, TENTACLE)
        if TENTACLE not in patient.health.wounds.values():
            yield from expire(patient.world, context.source.lasting)


@call("lose_turn")
def _lose_turn(_: Call, context: Context, targets: list[Creature]) -> None:
    give_up_turn(context.actor)


@call("shed_headgear")
def _shed_headgear(_: Call, context: Context, targets: list[Creature]) -> None:
    for item in list(context.actor.inventory.worn.get("head", ())):
        detach(context.actor.world, item)
        give_or_drop(context.actor, item)


@bars(Wear)
def _will_not_fit(actor: Creature, command: Command) -> str | None:
    if not isinstance(command, Wear) or not has_flag(actor, "antlered"):
        return None
    altered = "altered" in actor.world.items[command.item].marks
    return "antlers_in_the_way" if card_of(actor.world, command.item).worn == "head" and not altered else None


@bars(GiveOrder)
def _goes_unheard(actor: Creature, command: Command) -> str | None:
    return "cannot_speak" if has_flag(actor, "mute") else None


@call("scramble_training")
def _scramble_training(_: Call, context: Context, targets: list[Creature]) -> Resolution[None]:
    caster, training = context.actor, context.actor.training
    unheld = [each for each in EXPERTISES if each not in training.expertises]
    lost = yield from roll_among(caster.world, sorted(training.expertises), "expertise", caster.id)
    gained = yield from roll_among(caster.world, unheld, "expertise", caster.id)
    training.expertises[gained] = training.expertises.pop(lost)
    training.spent.pop(lost, None)


@call("graft_weapon")
def _graft_weapon(_: Call, context: Context, targets: list[Creature]) -> Resolution[None]:
    caster, world = context.actor, context.actor.world
    plain = [card for card in world.library.items.values() if card.kind == "weapon" and card.listed and not card.base]
    ids = sorted(card.id for card in plain if (card.hands or card.slots) == 1 and any(a.melee for a in card.attacks))
    context.item = make_item(world, Gear((yield from roll_among(world, ids, "weapon", caster.id))), "conjured")
    bewitch(caster, context.item, "grafted")
    bind_to_body(caster, context.item, "grafted")


@call("drain_stamina")
def _drain_stamina(_: Call, context: Context, victims: list[Creature]) -> Resolution[None]:
    for victim in victims:
        lost, victim.health.stamina = victim.health.stamina, 0
        victim.world.emit(Damaged(victim.id, 0, context.source.name, lost, 0, 0, ()))
        if not victim.loadout.pack:
            yield from die(victim, None, context.source.name)


@call("damn")
def _damn(_: Call, context: Context, victims: list[Creature]) -> Resolution[None]:
    """What has an expiry leaves no corpse."""
    for victim in victims:
        for item in carried(victim):
            destroy(victim.world, item)
        victim.world.add(victim.id, Expiry())
        yield from die(victim, None, context.source.name)
        victim.world.remove(victim.id, Expiry)
