"""What an owner's traits make of its pets: buddies, tricks and heavier loads."""

from components.base import NOBODY, Command, Entity, Resolution
from components.decisions import PickEntity, PickOption
from components.lasting import LastingEffect
from components.pets import Tricks
from components.rest import Rest
from components.village import Visit
from components.village_commands import GivePet
from content.schema.amount import Amount
from content.schema.basics import Expertise
from content.schema.effects import Effect
from content.vocabulary.core_steps import Call, Lasting
from content.vocabulary.pet_words import ForMyPets
from systems.commands import command_done
from systems.company import company, stow
from systems.creature import Creature
from systems.dice import ask
from systems.effects.context import Context
from systems.effects.hooks import adjusted
from systems.effects.registry import call, run_steps, state, step
from systems.inventory.carrying import detach
from systems.lasting import begin, expire, lasting_named
from systems.pets.commanding import pets_in_play
from systems.rest.resting import rest_ended
from systems.world import World

TRICKS: tuple[Expertise, ...] = ("endurance", "athletics", "stealth", "search", "lift")
TRICKS_A_CARD = 2
EXTRA_SLOTS = 2
BUDDY = "Buddy"
_STURDIER = (Effect("stamina", add=Amount("value")),)
LADEN = Lasting("Beast of Burden", "Two more backpack slots.", effects=(Effect("pack_slots", add=Amount(EXTRA_SLOTS)),))


def pets_with(owner: Creature) -> list[Creature]:
    """On the map or off it; not its summons, nor those left at home."""
    return [each for each in company(owner.world) if each.allegiance.owner == owner.id]


def _giver(pet: Creature, name: str) -> Entity:
    """Who gave the pet the lasting effect of this name."""
    lasting = pet.world.find(lasting_named(pet, name), LastingEffect)
    return lasting.maker if lasting else NOBODY


def _pick(owner: Creature, pets: list[Creature], count: int, reason: str) -> Resolution[list[Creature]]:
    """The first are advised."""
    if len(pets) <= count:
        return pets
    left, picked = [pet.id for pet in pets], []
    for _ in range(count):
        left.remove(pet := (yield from ask(PickEntity(owner.id, tuple(left), 0, reason))))
        picked.append(owner.world.handles[pet])
    return picked


@step(ForMyPets)
def _for_my_pets(word: ForMyPets, context: Context, _: list[Creature]) -> Resolution[None]:
    with context.aiming_at(pets_in_play(context.actor)):
        yield from run_steps(word.for_my_pets, context)


@state("with_a_pet")
def _is_with_a_pet(creature: Creature, context: Context) -> bool:
    return bool(pets_with(creature))


@state("my_buddy")
def _is_my_buddy(creature: Creature, context: Context) -> bool:
    return _giver(creature, BUDDY) == context.actor.id


@state("short_of_buddies")
def _is_short_of_buddies(creature: Creature, context: Context) -> bool:
    pets = pets_with(creature)
    return sum(_giver(pet, BUDDY) == creature.id for pet in pets) < min(len(pets), max(creature.loadout.mind, 1))


@call("choose_buddies")
def _choose_buddies(word: Call, context: Context, _: list[Creature]) -> Resolution[None]:
    owner, world = context.actor, context.actor.world
    buddies = yield from _pick(owner, pets_with(owner), max(owner.loadout.mind, 1), "which_buddy")
    for pet in list(world.handles.values()):
        if pet not in buddies and _giver(pet, BUDDY) == owner.id:
            yield from expire(world, lasting_named(pet, BUDDY))
    stamina = Amount(adjusted("buddy_stamina", owner, 0) * len(buddies))
    for pet in buddies:
        hurt = pet.health.stamina < pet.loadout.stamina
        yield from begin(pet, Lasting(BUDDY, "Heeds its owner well.", value=stamina, effects=_STURDIER), context)
        if not hurt:  # the rest has already healed it
            pet.health.stamina = pet.loadout.stamina


@call("teach_tricks")
def _teach_tricks(word: Call, context: Context, _: list[Creature]) -> Resolution[None]:
    owner, world, card = context.actor, context.actor.world, context.source.card
    for pet in pets_with(owner):
        _forget_old_tricks(pet)
        tricks = world.find(pet.id, Tricks) or Tricks(owner.id)
        if card in tricks.learned:
            continue
        left, learned = list(TRICKS), []
        for _trick in range(TRICKS_A_CARD):
            picked = yield from ask(PickOption(owner.id, tuple(left), 0, f"a trick for {pet.body.name}"))
            learned.append(left.pop([*map(str, left)].index(picked)))
        for trick in learned:
            pet.training.expertises[trick] = pet.training.expertises.get(trick, 0) + 1
        tricks.learned[card] = learned
        world.add(pet.id, tricks)


def _forget_old_tricks(pet: Creature) -> None:
    tricks, known = pet.world.find(pet.id, Tricks), pet.training.expertises
    if tricks and tricks.teacher != pet.allegiance.owner:
        pet.world.remove(pet.id, Tricks)
        for trick in (trick for learned in tricks.learned.values() for trick in learned):
            if (uses := known.pop(trick, 0)) > 1:
                known[trick] = uses - 1


@call("load_a_pet")
def _load_a_pet(word: Call, context: Context, _: list[Creature]) -> Resolution[None]:
    owner = context.actor
    pets = sorted(pets_with(owner), key=lambda pet: (not lasting_named(pet, LADEN.lasting), -pet.loadout.pack))
    for pet in (yield from _pick(owner, pets, 1, "which_pet_carries_more")):
        if not lasting_named(pet, LADEN.lasting):
            yield from begin(pet, LADEN, context)
        for other in list(owner.world.handles.values()):
            if other is not pet and _giver(other, LADEN.lasting) == owner.id:
                yield from _unload(other)


def _unload(pet: Creature) -> Resolution[None]:
    """What was in the extra slots goes to whoever has room. Their wounds move too, but never fill the last slot."""
    displaced = list(dict.fromkeys(item for stack in pet.inventory.pack[-EXTRA_SLOTS:] for item in stack))
    for item in displaced:
        detach(pet.world, item)
    yield from expire(pet.world, lasting_named(pet, LADEN.lasting))
    wounds, slots = pet.health.wounds, range(len(pet.inventory.pack))
    kinds = [wounds.pop(slot) for slot in sorted(wounds) if slot not in slots]
    wounds.update(zip([slot for slot in slots if slot not in wounds][:-1], kinds, strict=False))
    for item in displaced:
        stow(pet, item)


def _break_old_bonds(world: World) -> Resolution[None]:
    """A pet that has changed hands loses what its last owner gave it."""
    for pet in [each for each in company(world) if each.allegiance.owner]:
        _forget_old_tricks(pet)
        if _giver(pet, BUDDY) not in (NOBODY, pet.allegiance.owner):
            yield from expire(world, lasting_named(pet, BUDDY))
        if _giver(pet, LADEN.lasting) not in (NOBODY, pet.allegiance.owner):
            yield from _unload(pet)


@rest_ended.connect
def _after_a_rest(world: World, rest: Rest, finished: bool) -> Resolution[None]:
    return _break_old_bonds(world)


@command_done.connect_with(Visit)
def _after_a_gift(actor: Creature, command: Command) -> Resolution[None] | None:
    return _break_old_bonds(actor.world) if isinstance(command, GivePet) else None
