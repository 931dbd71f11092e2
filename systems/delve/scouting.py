"""What the party takes in as it explores: ground, creatures and sounds."""

from components.base import NOBODY
from components.creature import PARTY
from components.delve import Pack
from components.delve_events import Overheard, Sighted
from components.site import Door, Position
from systems.awareness import earshot
from systems.creature import Creature
from systems.delve.journal import learn_from, meet
from systems.delve.packs import living, mood_of, pack_of, packs_on
from systems.delve.party import aids_of, bearing_of, first_gear, halt, leader_of, members, site_of
from systems.inventory.items import bonus_of
from systems.map_memory import perceived_squares, remember
from systems.perception import known_foes, knows_of
from systems.space import distance, level_with, within
from systems.world import World

OVERHEARD = 9  # steps, through doors
AFAR, ZOOM_AN_ENTRY = 6, 3
SIGHT = 30


def survey(party: list[Creature]) -> int:
    """Puts what the party perceives on its map, and returns what is new."""
    world, level, seen = party[0].world, party[0].position.level, 0
    for member in party:
        seen |= perceived_squares(member)
    return (
        remember(world, PARTY, level, seen | party[0].board.faces(seen) | _curtains(world, level, seen)) if seen else 0
    )


def _curtains(world: World, level: int, seen: int) -> int:
    """One that fills a square hides that square from the north and west, but is itself in plain view."""
    board = world.board(level)
    hung = [world.get(entity, Position) for entity, door in world.all(Door) if door.kind == "curtain" and not door.side]
    return board.mask_of(
        (at.x, at.y)
        for at in hung
        if at.level == level and seen & board.rectangle(at.x - 1, at.y - 1, at.x + 1, at.y + 1)
    )


def party_with(leader: Creature) -> list[Creature]:
    return [
        leader,
        *(e for e in members(leader.world) if e is not leader and e.position.level == leader.position.level),
    ]


def note_creatures(party: list[Creature], view: int) -> list[Pack]:
    """Remembers where creatures are seen, and forgets those not where they were. Returns the packs newly sighted."""
    leader = party[0]
    world, level, sighted, fresh = leader.world, leader.position.level, site_of(leader.world).sighted, []
    in_view = [e for e in world.creatures if e.mask & view and e.position.level == level and e not in leader.allies]
    seen = [each for each in in_view if knows_of(leader, each)]
    for each in seen:
        pack = pack_of(each)
        if pack and not any(id in sighted for id in pack.members):
            fresh.append(pack)
            members = tuple(other.id for other in seen if other.id in pack.members)
            if not world.fight:
                mood = mood_of(pack, living(world, pack)) if each in leader.foes else "calm"
                world.emit(Sighted(each.id, members, mood))
            halt(world, "foes" if each in leader.foes else "strangers")
            pack.heard = True
            _study_from_afar(leader, each)
        meet(each)
        sighted[each.id] = level, each.square
    for id, (on, at) in list(sighted.items()):
        square, other = leader.board.mask(*at), world.handles.get(id)
        if on == level and leader.view() & square and other not in seen and perceived_squares(leader) & square:
            felt = other in world.creatures and other and other.mask & square & leader.beside
            if not felt:
                del sighted[id]
    return fresh


def _study_from_afar(leader: Creature, creature: Creature) -> None:
    """A stronger glass gives more entries."""
    if distance(leader, creature) >= AFAR and (glass := first_gear(leader, aids_of(leader.world).studying)):
        for _ in range(max(bonus_of(leader.world, glass) // ZOOM_AN_ENTRY, 1)):
            learn_from(creature)


def overhear(leader: Creature, packs: list[Pack]) -> None:
    """What is not lying in wait gives itself away from round a corner, or behind a door."""
    world, around = leader.world, leader.around(OVERHEARD)
    about = {each.id for each in level_with(leader, OVERHEARD) if each.mask & around}
    heard_in = earshot(world, leader.position.level, leader.square, OVERHEARD)
    for pack in packs:
        if not pack.heard and pack.sound and pack.conduct != "lurking" and not about.isdisjoint(pack.members):
            near = [each for each in living(world, pack) if each.id in about]
            if any(each.mask & heard_in for each in near):
                pack.heard = True
                world.emit(Overheard(NOBODY, pack.sound, bearing_of(leader, near[0].square)))
                halt(world, "sounds")


def foes_in_sight(actor: Creature) -> list[Creature]:
    party = party_with(actor)
    awake = (foe for foe in known_foes(actor) if not foe.health.knocked_out)
    return [foe for foe in awake if any(within(each, foe, SIGHT) for each in party)]


def danger_is_near(world: World) -> bool:
    if (leader := leader_of(world)) is None:
        return False
    besieged = any(pack.errand == "siege" and living(world, pack) for pack in packs_on(world, leader.position.level))
    return besieged or bool(foes_in_sight(leader))
