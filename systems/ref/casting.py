"""Rulings on creatures: who is there, where, and in what state."""

from components import ref as r
from components.base import NOBODY, Resolution
from components.creature import NEUTRAL, PARTY
from components.items import Armor, Corpse, Item
from components.site import NOWHERE, Light
from content.schema.basics import SIZES, STATS
from systems.combat.fight import join_fight
from systems.conditions import cure, inflict, put_to_sleep, seize
from systems.creation.bodies import place
from systems.creation.creatures import make_creature
from systems.creation.crows import make_crow
from systems.creation.levels import deploy
from systems.creature import SPAN_OF_SIZE, Creature
from systems.death import die
from systems.holds import break_stretched_holds
from systems.inventory.carrying import destroy, drop, give_or_drop, lay, refresh
from systems.inventory.items import is_spent, make_items
from systems.inventory.slots import carried
from systems.inventory.usage import kindle
from systems.lasting import vanish
from systems.ref.table import light_up, needs_floor, ruling, square_of, table_of, take_in_the_view, targets_of
from systems.space import nearest_free, within
from systems.world import World
from systems.wounds import mend, take_wounds


def _number_namesakes(newcomer: Creature) -> None:
    name = newcomer.body.name
    others = [each.body for each in newcomer.world.handles.values() if each is not newcomer]
    for body in others:
        body.name = f"{name} 1" if body.name == name else body.name
    taken = [int(n) for body in others if (n := body.name.removeprefix(f"{name} ")).isdecimal()]
    newcomer.body.name = f"{name} {max(taken) + 1}" if taken else name


def _no_room(world: World, command: r.RefAdd) -> str | None:
    sizes = dict(zip(SIZES, SPAN_OF_SIZE, strict=True))
    span = 1 if command.crow else sizes[world.library.creatures[command.card].size]
    board, taken = world.board(command.level), 0
    for other in world.creatures + world.objects:
        taken |= other.mask if other.position.level == command.level else 0
    return None if board.fits(span) & ~board.anchors_touching(taken, span) else "no_room_left"


@ruling(r.RefAdd, unless=_no_room)
def add(world: World, command: r.RefAdd) -> None:
    """In a fight it is a reinforcement, and acts when its side next begins."""
    if command.crow:
        newcomer = make_crow(world, command.card, side=command.side)
    else:
        newcomer = make_creature(world, command.card, command.side)
    peers = [each for each in world.creatures if each.allegiance.side == command.side]
    newcomer.allegiance.played = peers[-1].allegiance.played if peers else True
    _number_namesakes(newcomer)
    deploy([newcomer], [square_of(command)], command.level)
    join_fight(newcomer)
    if command.side == PARTY:
        light_up(world)


@ruling(r.RefRecast)
def recast(world: World, command: r.RefRecast) -> Resolution[None]:
    """It keeps its place, its hurts and its turn."""
    (old,) = targets_of(world, command)
    new = make_creature(world, command.card, old.allegiance.side, old.allegiance.group)
    renamed = new.body.name != world.library.creatures[old.body.card].name
    new.body.name = new.body.name if renamed else old.body.name
    new.allegiance.played, new.allegiance.tactics = old.allegiance.played, old.allegiance.tactics
    new.awareness.state, new.awareness.hidden = old.awareness.state, old.awareness.hidden
    new.health.stamina = max(new.health.stamina - old.loadout.stamina + old.health.stamina, min(old.health.stamina, 1))
    new.health.stamina = max(new.health.stamina, int(not new.inventory.pack))
    new.health.wounds = {slot: kind for slot, kind in old.health.wounds.items() if slot < len(new.inventory.pack) - 1}
    new.health.conditions = [each for each in old.health.conditions if each != "grabbed"]
    set_ad(new, sum(armor.most for _, armor in new.armor) - sum(armor.lost for _, armor in old.armor))
    if (fight := world.fight) and old.id in fight.members:
        fight.members.append(new.id)
        to_act = [fight.active, *fight.waiting] if fight.active == old.id else fight.waiting
        fight.waiting = [new.id if each == old.id else each for each in to_act]
    square, level = old.square, old.position.level
    yield from take_away(old)
    deploy([new], [square], level)


def take_away(creature: Creature) -> Resolution[None]:
    """As if it had never been there: no corpse, and none of its gear."""
    for item in carried(creature):
        destroy(creature.world, item)
    if (fight := creature.world.fight) and fight.active == creature.id:
        fight.active = fight.suspended.pop() if fight.suspended else NOBODY
    yield from vanish(creature)
    creature.allegiance.side = NEUTRAL
    place(creature, (0, 0), NOWHERE)


@ruling(r.RefRemove)
def remove(world: World, command: r.RefRemove) -> Resolution[None]:
    for creature in targets_of(world, command):
        yield from take_away(creature)


@ruling(r.RefRevive)
def revive(world: World, command: r.RefRevive) -> None:
    """With 1 Stamina, and one wound short of dying."""
    (risen,) = targets_of(world, command)
    for entity, corpse in world.all(Corpse):
        if corpse.of == risen.id:
            destroy(world, entity)
    risen.health.dead, risen.health.stamina, risen.health.cause_of_death = False, 1, ""
    risen.health.wounds.pop(len(risen.inventory.pack) - 1, None)
    deploy([risen], [risen.square], risen.position.level)


@ruling(r.RefPut)
def put(world: World, command: r.RefPut) -> None:
    """No rule is applied, but a party that is led somewhere sees what is on the way."""
    leader, *others = company = targets_of(world, command)
    goal, origin = square_of(command), (leader.square, leader.position.level)
    if others and table_of(world).remembering and leader.position.level == command.level:
        for step in leader.board.route(leader.square, goal, leader.span) or ():
            leader.put(*step)
            take_in_the_view(world)
    for creature in company:
        origin = origin if creature is leader else (creature.square, creature.position.level)
        place(creature, goal, command.level)
        square = nearest_free(creature, goal)
        place(creature, *((square, command.level) if square else origin))
    for creature in company:
        break_stretched_holds(creature)


def set_ad(creature: Creature, ad: int) -> None:
    """Its armor is worn down, or mended, to this much. Any more is its own."""
    world, spare = creature.world, max(ad, 0)
    if (short := ad - sum(armor.most for _, armor in creature.armor)) > 0:
        own = world.find(creature.id, Armor)
        world.add(creature.id, Armor((own.most if own else 0) + short))
        refresh(creature)
    for _, armor in reversed(creature.armor):
        armor.lost = max(armor.most - spare, 0)
        spare -= armor.ad
    refresh(creature)


def figure_of(creature: Creature, figure: r.Figure) -> int:
    match figure:
        case "stamina":
            return creature.health.stamina
        case "max_stamina":
            return creature.loadout.stamina
        case "ad":
            return sum(armor.ad for _, armor in creature.armor)
        case "wounds":
            return len(creature.health.wounds)
        case "height":
            return creature.position.z - creature.board.elevation(*creature.square, creature.span)
    value: int = getattr(creature.body if figure in (*STATS, "speed") else creature.turn, figure)
    return value


@ruling(r.RefSet)
def set_figure(world: World, command: r.RefSet) -> Resolution[None]:
    (creature,) = targets_of(world, command)
    body, figure, value = creature.body, command.figure, command.value
    more = value - figure_of(creature, figure)
    match figure:
        case "stamina":
            body.stamina += max(value - creature.loadout.stamina, 0)
            creature.health.stamina = max(value, 0)
        case "max_stamina":
            body.stamina = max(body.stamina + more, 1)
            creature.health.stamina += max(more, 0)
        case "ad":
            set_ad(creature, value)
        case "wounds":
            yield from take_wounds(creature, more, "the Ref")
            for kind in sorted(set(creature.health.wounds.values())):
                yield from mend(creature, len(creature.health.wounds) - value, kind)
        case "height":
            creature.position.z += more
        case _:
            setattr(body if figure in (*STATS, "speed") else creature.turn, figure, value)
    refresh(creature)
    if not creature.health.stamina and not creature.inventory.pack:
        yield from die(creature, None, "the Ref")


def has_mark(creature: Creature, mark: r.Mark) -> bool:
    flags = {
        "hidden": creature.awareness.hidden,
        "surprised": creature.turn.surprised,
        "played": creature.allegiance.played,
    }
    return flags.get(mark, mark in creature.health.conditions or mark == creature.awareness.state)


@ruling(r.RefMark)
def set_mark(world: World, command: r.RefMark) -> Resolution[None]:
    for creature in targets_of(world, command):
        match command.mark, command.on:
            case "hidden", on:
                creature.awareness.hidden = on
            case "surprised", on:
                creature.turn.surprised = on
            case "played", on:
                creature.allegiance.played = on
            case "asleep", True:
                put_to_sleep(creature)
            case "asleep" | "unaware", on:
                if creature.awareness.state == "asleep":
                    cure(creature, "unconscious")
                    cure(creature, "prone")
                creature.awareness.state = "unaware" if on else "alert"
            case "grabbed", True:
                yield from _seized_by_the_nearest(creature)
            case condition, True:
                yield from inflict(creature, condition)
            case condition, _:
                cure(creature, condition)


def _seized_by_the_nearest(victim: Creature) -> Resolution[None]:
    """With no foe beside it, it is held by something that the Ref has in mind."""
    holder = next((foe for foe in victim.foes if within(foe, victim, foe.reach)), None)
    yield from seize(victim, holder.id if holder else NOBODY, holder.reach if holder else 1)


@ruling(r.RefEnlist)
def enlist(world: World, command: r.RefEnlist) -> None:
    for creature in targets_of(world, command):
        creature.body.name = command.name or creature.body.name
        creature.allegiance.tactics = command.tactics or creature.allegiance.tactics
        if command.side and command.side != creature.allegiance.side:
            creature.allegiance.side = creature.allegiance.group = command.side
    world.regroup()


@ruling(r.RefLoot, unless=lambda world, command: None if command.targets else needs_floor(world, command))
def loot(world: World, command: r.RefLoot) -> None:
    receiver = next(iter(targets_of(world, command)), None)
    for item in make_items(world, command.gear, "gift" if receiver and receiver.allegiance.side == PARTY else "found"):
        world.get(item, Item).slots = command.slots
        if receiver:
            give_or_drop(receiver, item)
        else:
            lay(world, item, command.level, square_of(command))


@ruling(r.RefTake)
def take(world: World, command: r.RefTake) -> None:
    holder = world.handles.get(world.get(command.item, Item).holder)
    if holder and command.dropped:
        drop(holder, command.item)
    else:
        destroy(world, command.item)


@ruling(r.RefKindle)
def light_or_douse(world: World, command: r.RefKindle) -> None:
    """A light that the Ref kindles is as good as new, if it was spent."""
    if world.find(command.item, Light):
        world.remove(command.item, Light)
    else:
        world.get(command.item, Item).dice_lost *= not is_spent(world, command.item)
        kindle(world, command.item)
