"""Maps that are found as treasure."""

from collections.abc import Iterable

from components.base import NOBODY
from components.travel import Place, Region
from components.travel_commands import ReadMap
from components.travel_events import PlaceFound
from maps.hexes import hexes_between
from systems.commands import Rule, governs
from systems.company import consume, stores
from systems.creature import Creature
from systems.delve.treasure import roll_find
from systems.travel.party import journey_of, region_of
from systems.travel.region import hear_of
from systems.travel.roles import set_lost

TO_A_SITE, TO_TREASURE = "site_map", "treasure_map"


@governs(ReadMap)
class ReadMapRule(Rule[ReadMap]):
    """It also shows the lost where they are."""

    phases = ("travel", "village")

    def offers(self, actor: Creature) -> Iterable[ReadMap]:
        world = actor.world
        items = stores(actor) if world.single(Region) else []
        return [ReadMap(item) for item in items if world.items[item].variant in (TO_A_SITE, TO_TREASURE)]

    def refusal(self, actor: Creature, command: ReadMap) -> str | None:
        return None if command in self.offers(actor) else "no_such_option"

    def perform(self, actor: Creature, command: ReadMap) -> None:
        world = actor.world
        leads_to = world.items[command.item].variant
        consume(world, command.item)
        set_lost(world, False)
        if leads_to == TO_A_SITE:
            hear_of(world, ["dungeon", "ruin"])
            return
        hexes = [(x, y) for y, row in enumerate(region_of(world).habitats) for x in range(len(row))]
        away = world.generation.die(6)
        at = world.generation.pick([each for each in hexes if hexes_between(each, journey_of(world).at) == away])
        world.create(cache := Place("Buried treasure", "cache", at, known=True, items=[roll_find(world, "major")]))
        world.emit(PlaceFound(NOBODY, cache.name, by_rumour=True))
