"""What exploring costs in time and light."""

from collections.abc import Iterable

from components.base import NOBODY, Entity, Resolution
from components.delve import Delve, Pack
from components.delve_commands import CallTime, LightSpare
from components.delve_events import ClockStarted, PlaceEntered
from components.site import Light
from systems.clock import dungeon_turn_ended, end_dungeon_turn, pass_time
from systems.commands import Rule, governs
from systems.creature import Creature
from systems.delve.hauling import is_bearing
from systems.delve.packs import is_in_range, living, packs_on
from systems.delve.party import aids_of, delve_of, first_gear, halt, members, room_at, room_key, site_of
from systems.delve.progress import note_the_tread
from systems.dice import ask, roll
from systems.inventory.arranging import hands_beside_a_weapon
from systems.inventory.carrying import destroy
from systems.inventory.handling import fits_in_hands, take_in_hand
from systems.inventory.items import card_of, is_spent
from systems.inventory.slots import carried_with, held, items_in
from systems.inventory.usage import kindle
from systems.world import World

NEW_ROOM, KNOWN_ROOM, SNEAKING = 4, 1, 1  # minutes
STEPS_A_MINUTE = 25  # so that a map with no rooms still costs time
REVISITS_A_ROOM = 5


def set_the_clock(world: World, running: bool) -> None:
    """To the start of the first dungeon turn."""
    delve, clock = delve_of(world), world.clock
    delve.outside = not running
    clock.dungeon_turn, clock.points, clock.points_end_turns = 1, 0, running and delve.settings.clock == "points"


def spend_minutes(world: World, minutes: int) -> Resolution[None]:
    """In a fight the rounds keep the time."""
    if minutes and not world.fight:
        yield from pass_time(world, minutes)


def count_step(leader: Creature) -> Resolution[None]:
    delve = delve_of(leader.world)
    delve.steps += 1
    if delve.steps % STEPS_A_MINUTE == 0 and not site_of(leader.world).rooms[leader.position.level]:
        yield from _spend_on_a_room(leader.world, NEW_ROOM, new=True)


def note_room(leader: Creature) -> Resolution[None]:
    """Entering a room takes time, and more the first time."""
    world, level = leader.world, leader.position.level
    delve, site = delve_of(world), site_of(world)
    note_the_tread(leader)
    room = room_at(site, level, leader.square)
    if room is None or (key := room_key(level, room)) == delve.room:
        return
    delve.room = key
    if delve.outside and not room.outside:
        set_the_clock(world, running=True)
        world.emit(ClockStarted(NOBODY))
    for pack in packs_on(world, level):
        if pack.passed not in ("", key) and not is_in_range(pack, leader):  # it must be sneaked past afresh
            pack.passed = ""
    if key in site.entered:
        minutes = 0 if first_gear(leader, aids_of(world).retracing) else KNOWN_ROOM
        yield from _spend_on_a_room(world, minutes, new=False)
    else:
        site.entered.append(key)
        world.emit(PlaceEntered(NOBODY, room.name, room.text))
        yield from _spend_on_a_room(world, NEW_ROOM + SNEAKING * delve.sneaking, new=True)


def _spend_on_a_room(world: World, minutes: int, new: bool) -> Resolution[None]:
    delve = delve_of(world)
    yield from spend_minutes(world, minutes)
    if delve.settings.clock != "rooms" or delve.outside:
        return
    delve.revisits += not new
    if new or delve.revisits % REVISITS_A_ROOM == 0:
        delve.rooms_left = (delve.rooms_left or (yield from roll(world, 1, 6, "rooms_this_turn"))) - 1
        if not delve.rooms_left:
            yield from end_dungeon_turn(world)


@governs(CallTime)
class CallTimeRule(Rule[CallTime]):
    def refusal(self, actor: Creature, command: CallTime) -> str | None:
        delve = actor.world.single(Delve)
        return None if delve and delve.settings.clock == "timer" and not delve.outside else "not_now"

    def perform(self, actor: Creature, command: CallTime) -> Resolution[None]:
        return end_dungeon_turn(actor.world)


@dungeon_turn_ended.connect
def _settle_down(world: World) -> None:
    """Outside a fight, alertness lapses; and feeders look up from their meal, once the party has seen them."""
    if world.single(Delve) is None or world.fight:
        return
    for _, pack in world.all(Pack):
        if pack.conduct == "busy" and any(each in site_of(world).sighted for each in pack.members):
            pack.conduct = "unaware"
        if pack.conduct != "lurking" and pack.errand != "hunt":
            for creature in living(world, pack):
                if creature.conscious:
                    creature.awareness.state = "unaware"


def is_lit(party: Iterable[Creature]) -> bool:
    return any(each.world.find(item, Light) for each in party for item in held(each))


def _fuel_for(bearer: Creature, item: Entity) -> list[Entity]:
    fuel = card_of(bearer.world, item).fuel
    return carried_with(bearer, fuel) if fuel else []


def _can_burn(bearer: Creature, item: Entity) -> bool:
    return not is_spent(bearer.world, item) or bool(_fuel_for(bearer, item))


def spare_lights(party: list[Creature]) -> list[tuple[Creature, Entity]]:
    """Each with its bearer: first those who can hold one beside their weapon, then the foremost, then the brightest."""
    spares = [
        (
            is_bearing(each),
            len(hands_beside_a_weapon(each, item)) == 1,
            not each.inventory.hands.count([]),
            party.index(each),
            -card.light.bright,
            each.id,
            item,
        )
        for each in party
        if each.inventory.hands and each.conscious
        for item in items_in(each, "hands", "belt", "pack")
        if (card := card_of(each.world, item)).light and card.usage and _can_burn(each, item)
    ]
    return [(party[0].world.handles[bearer], item) for *_, bearer, item in sorted(spares)]


def light_up(bearer: Creature, item: Entity) -> Resolution[None]:
    if item not in held(bearer):
        hands = hands_beside_a_weapon(bearer, item)
        arms = [each for each in items_in(bearer, "belt") if card_of(bearer.world, each).kind == "weapon"]
        sidearms = [each for each in arms if len(hands) == 1 and fits_in_hands(bearer, (item, each))]
        yield from take_in_hand(bearer, (*hands, *sidearms[:1]), ("belt", "pack"))
    if is_spent(bearer.world, item):
        destroy(bearer.world, _fuel_for(bearer, item)[0])
        bearer.world.items[item].dice_lost = 0
    kindle(bearer.world, item)


def offer_a_spare(leader: Creature) -> Resolution[None]:
    """Asked once, when the last light has gone out."""
    world, delve = leader.world, delve_of(leader.world)
    party = members(world)
    was_lit, delve.lit = delve.lit, is_lit(party)
    if delve.lit or not was_lit or world.levels[leader.position.level].light == "bright":
        return
    halt(world, "darkness")
    for bearer, item in spare_lights(party)[:1]:
        if (yield from ask(LightSpare(leader.id, (False, True), 1, item))):
            yield from light_up(bearer, item)
            delve.lit, delve.halt = True, "" if delve.halt == "darkness" else delve.halt
