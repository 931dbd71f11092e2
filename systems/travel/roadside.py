"""Leaving things by the road. They stay in their hex, to be fetched."""

from collections.abc import Iterable

from components.site import Light
from components.travel import Meeting, Place
from components.travel_commands import LeaveBehind
from components.travel_events import Bargained
from systems.calendar import today
from systems.commands import Rule, governs
from systems.company import withdraw
from systems.creature import Creature
from systems.inventory.items import name_of
from systems.travel.party import journey_of, places_at
from systems.travel.spoils import bodies_among
from systems.village.errands import own_goods
from systems.village.lost import note_lost
from systems.world import World


def _heap(world: World) -> Place:
    """The lost cannot mark it on their map."""
    journey = journey_of(world)
    heap = next((place for _, place in places_at(world, journey.at) if place.kind == "goods"), None)
    if heap is None:
        world.create(heap := Place(f"The goods left on day {today(world)}", "goods", journey.at, not journey.lost))
    return heap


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
        world.remove(item, Light)
        withdraw(world, item)
        world.emit(Bargained(actor.id, "left", name_of(world, item)))
        if meeting and meeting.place:
            meeting.spoils.append(item)
        else:
            heap = _heap(world)
            heap.items.append(item)
            heap.bodies = list(bodies_among(world, heap.items).values())
            note_lost(world, [item])
