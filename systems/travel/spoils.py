"""Spoils: taking what fits, and what becomes of the rest."""

from collections.abc import Iterable

from components.base import NOBODY, Entity
from components.items import Corpse
from components.magic import Duster, Gleam
from components.travel import Meeting, Place, PlaceKind
from components.travel_commands import MoveOn, TakeSpoil
from components.travel_events import Bargained
from systems.advancement.experience import claim_loot
from systems.calendar import today
from systems.commands import Rule, governs
from systems.company import company, crows_of, first_with_room, load, porters
from systems.creature import Creature
from systems.inventory.familiarity import recognise
from systems.inventory.items import name_of
from systems.inventory.money import coin_capacity, share_coins
from systems.inventory.slots import carried
from systems.travel.party import fellows_of, journey_of, spokesman
from systems.village.lost import note_lost
from systems.village.treasury import belongings
from systems.world import TABLE, World


def porter_for(world: World, item: Entity) -> Creature | None:
    """A vehicle or a pet sooner than a crow, whose slots its wounds will want."""
    order = sorted(
        porters(spokesman(world)), key=lambda e: (e.body.type != "object", e.body.type == "human", e.is_crow)
    )
    return first_with_room(order, item)


def offer_spoils(world: World, items: list[Entity], place: Entity = NOBODY) -> None:
    """Adds to those of the meeting under way, or else opens one for them."""
    if (meeting := world.single(Meeting)) is None:
        world.add(TABLE, meeting := Meeting("travelers", "", [], place=place))
    meeting.spoils += filter(world.exists, items)  # magic can unmake a thing where it lies
    if meeting.stage != "battle":
        meeting.stage = "spoils"


@governs(TakeSpoil)
class TakeSpoilRule(Rule[TakeSpoil]):
    phases = ("meeting",)

    def offers(self, actor: Creature) -> Iterable[TakeSpoil]:
        meeting = actor.world.get(TABLE, Meeting)
        return map(TakeSpoil, meeting.spoils if meeting.stage == "spoils" else ())

    def refusal(self, actor: Creature, command: TakeSpoil) -> str | None:
        if command not in self.offers(actor):
            return "no_such_option"
        world = actor.world
        purses = (item for crow in crows_of(world) for item in carried(crow) if world.items[command.item].coins)
        pourable = any(world.items[purse].coins < coin_capacity(world, purse) for purse in purses)
        return None if pourable or porter_for(world, command.item) else "no_room"

    def perform(self, actor: Creature, command: TakeSpoil) -> None:
        world, item = actor.world, actor.world.items[command.item]
        recognise(actor, command.item)
        world.emit(Bargained(actor.id, "got", name_of(world, command.item)))
        claim_loot(world, [command.item], crows_of(world))
        item.coins = share_coins(crows_of(world), item.coins)
        if item.card == "coins" and not item.coins:
            world.delete(command.item)
        elif porter := porter_for(world, command.item):
            load(porter, command.item)
        if item.holder or not world.exists(command.item):
            world.get(TABLE, Meeting).spoils.remove(command.item)


@governs(MoveOn)
class MoveOnRule(Rule[MoveOn]):
    phases = ("meeting",)

    def offers(self, actor: Creature) -> Iterable[MoveOn]:
        return self.if_open(actor, MoveOn())

    def refusal(self, actor: Creature, command: MoveOn) -> str | None:
        return None if actor.world.get(TABLE, Meeting).stage == "spoils" else "not_now"

    def perform(self, actor: Creature, command: MoveOn) -> None:
        actor.world.get(TABLE, Meeting).stage = "over"


def leave_the_rest(world: World, meeting: Meeting) -> None:
    """A fallen crow and its gear stay where they lie, marked on the map. All else is gone."""
    bodies = bodies_among(world, meeting.spoils)
    lying = [item for item in meeting.spoils if item < meeting.field_from or item in bodies] if bodies else []
    if meeting.place:
        place = world.get(meeting.place, Place)
        place.items = lying = meeting.spoils
        place.bodies = list(bodies.values())
        if not lying:
            world.delete(meeting.place)
    elif bodies:
        mark_the_spot(world, lying)
    note_lost(world, lying)
    for item in meeting.spoils:
        if item not in lying:
            world.delete(item)
    if meeting.field_from:
        _clear_the_field(world, meeting.field_from)


def mark_the_spot(world: World, items: list[Entity]) -> Entity:
    """The party's hex, as where these lie. The lost cannot mark it on their map."""
    journey, names = journey_of(world), list(bodies_among(world, items).values())
    name = f"Where {names[0]} fell" if names else f"Goods left on day {today(world)}"
    kind: PlaceKind = "remains" if names else "goods"
    return world.create(Place(name, kind, journey.at, not journey.lost, bodies=names, items=items))


def bodies_among(world: World, items: Iterable[Entity]) -> dict[Entity, str]:
    """The dead crows' names, by corpse."""
    dead = {item: world.handles.get(corpse.of) for item in items if (corpse := world.find(item, Corpse))}
    return {item: each.body.name for item, each in dead.items() if each and each.is_crow}


def _clear_the_field(world: World, first: Entity) -> None:
    kept = {*belongings(world), *(item for _, place in world.all(Place) for item in place.items)}
    for member in company(world) + fellows_of(world):
        kept |= {member.id, *carried(member), *member.ties.lasting}
    kept |= {corpse.of for item in kept if (corpse := world.find(item, Corpse))}
    # A spell on an item must run its course, since its ending is what puts the item back as it was.
    spells: list[tuple[Entity, Duster | Gleam]] = [*world.all(Duster), *world.all(Gleam)]
    kept |= {entity for entity, spell in spells if spell.item in kept}
    for entity in world.entities():
        if entity >= first and entity not in kept and not world.find(entity, Place):
            world.delete(entity)
    for creature in world.handles.values():  # the party's dead outlast what the battle laid on them
        creature.ties.lasting = [each for each in creature.ties.lasting if world.exists(each)]
