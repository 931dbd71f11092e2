"""The parts of a scene that only a dungeon has."""

from collections.abc import Iterator

from components.base import Entity
from components.delve import LastDelve, Site
from components.site import Door
from content.counting import counted
from game.scene.data import Hour, Prop, Viewer
from game.scene.ground import Sight
from game.scene.recollection import Recollection
from game.wording.registry import roll_call
from systems.creature import Creature
from systems.delve import sights
from systems.delve.fastenings import has_come_up_to
from systems.delve.journal import FIGURES, entries_known
from systems.inventory.items import card_of, worth_of
from systems.world import World

WAYS = {"exit": ("Way out", "shoe-prints"), "up": ("Stairs up", "hole-ladder"), "down": ("Stairs down", "hole-ladder")}
WORTH_FETCHING = ("weapon", "armor", "spellbook", "magic")


def door_note(world: World, entity: Entity, viewer: Viewer) -> str:
    """The party can tell what holds a door once it has come up to it."""
    door = world.get(entity, Door)
    note = "barred" if door.barred else "locked" if door.locked else "stuck" if door.stuck else ""
    return note if note and (viewer == "ref" or has_come_up_to(world, entity)) else ""


def loot_text(world: World, last: LastDelve) -> str:
    """What is unidentified is counted, not valued."""
    unknown = [item for item in last.haul if world.exists(item) and not world.items[item].identified]
    appraised = max(last.loot_gc - sum(worth_of(world, item) for item in unknown), 0)
    return f"{appraised:,} gc" + f", and {counted(len(unknown), 'thing')} of unknown worth" * bool(unknown)


def hour_of(world: World) -> Hour | None:
    outlook = sights.outlook(world)
    return Hour(outlook.turn, outlook.spent, outlook.greed, outlook.room) if outlook else None


def landmarks(world: World, level: int, viewer: Viewer, sight: Sight, among: list[Entity]) -> Iterator[Prop]:
    """Exits, stairs, and such of those features as show."""
    if world.single(Site):
        found = sights.landmarks(world, level, viewer == "ref", among)
    else:
        found = [sights.Landmark("exit", at) for at in world.levels[level].exits]
    for each in found:
        if world.board(level).mask(*each.at) & sight.known:
            if each.kind in ("feature", "danger"):
                yield Prop(each.name, each.icon or "cog", *each.at, each.kind, each.id, each.text, each.spent)
            else:
                yield Prop(*WAYS[each.kind], *each.at, "way")


def reads_exactly(creature: Creature) -> bool:
    return entries_known(creature) >= FIGURES


def forgotten_gear(world: World, recollection: Recollection) -> str:
    """A warning of the party's own arms that it last saw on the floor, as after a throw or a drop in a fight."""
    lying = (prop for floor in recollection.floors.values() for prop in floor if prop.id in world.items)
    own = (prop for prop in lying if world.items[prop.id].origin not in ("found", "conjured"))
    names = [prop.name for prop in own if card_of(world, prop.id).kind in WORTH_FETCHING]
    return f"Still on the floor: {roll_call(names)}." if names else ""
