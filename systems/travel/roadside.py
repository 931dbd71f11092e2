"""What is left or dropped by the road. It stays in its hex, to be fetched."""

from collections.abc import Iterable

from components.base import Entity
from components.items import Corpse
from components.site import Light
from components.travel import Meeting, Place
from components.travel_commands import LeaveBehind
from components.travel_events import Bargained
from systems.commands import Rule, governs
from systems.company import crows_of, lying_off_the_map, withdraw
from systems.creature import Creature
from systems.inventory.items import name_of
from systems.inventory.slots import carried
from systems.rest.food import larder
from systems.travel.party import journey_of, places_at, spokesman
from systems.travel.spoils import bodies_among, mark_the_spot, offer_spoils
from systems.village.errands import own_goods
from systems.village.lost import note_lost
from systems.world import World


def _leave_here(world: World, items: list[Entity]) -> Entity:
    """Returns the place where they lie."""
    for item in items:
        world.remove(item, Light)
        withdraw(world, item)
    note_lost(world, items)
    heaps = [entity for entity, place in places_at(world, journey_of(world).at) if place.kind == "goods"]
    if bodies_among(world, items) or not heaps:
        return mark_the_spot(world, items)
    world.get(heaps[0], Place).items += items
    return heaps[0]


def gather_what_fell(world: World, but_food: bool) -> bool:
    """What was dropped for want of room, and whoever died on the march, is put before the party. Says if any was."""
    food = larder(spokesman(world)) if but_food and crows_of(world) else []
    if not (items := [item for item in lying_off_the_map(world) if item not in food]):
        return False
    dead = [world.handles.get(corpse.of) for item in items if (corpse := world.find(item, Corpse))]
    place = _leave_here(world, items + [item for each in dead if each for item in carried(each)])
    offer_spoils(world, world.get(place, Place).items, place)
    return True


@governs(LeaveBehind)
class LeaveBehindRule(Rule[LeaveBehind]):
    phases = ("travel", "meeting")

    def offers(self, actor: Creature) -> Iterable[LeaveBehind]:
        return map(LeaveBehind, own_goods(actor))

    def refusal(self, actor: Creature, command: LeaveBehind) -> str | None:
        meeting = actor.world.single(Meeting)
        if meeting and meeting.stage != "spoils":  # or a toll could be hidden in the grass
            return "not_now"
        return None if command.item in own_goods(actor) else "no_such_option"

    def perform(self, actor: Creature, command: LeaveBehind) -> None:
        world, item, meeting = actor.world, command.item, actor.world.single(Meeting)
        world.emit(Bargained(actor.id, "left", name_of(world, item)))
        if meeting and meeting.place:
            withdraw(world, item)
            meeting.spoils.append(item)
        else:
            _leave_here(world, [item])
