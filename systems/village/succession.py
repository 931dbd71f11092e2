"""Death, the chronicle, and the next crow."""

from collections.abc import Iterable

from components.base import Resolution
from components.crafting import Outlay
from components.creature import NEUTRAL
from components.decisions import Act
from components.items import Corpse
from components.site import NOWHERE
from components.village import Contract, Departed, Fallen, Fate, Home, Recruiting, Resident, Vacancy
from components.village_commands import LeaveVacant, Recruit, SeekRecruit
from components.village_events import Chronicled, Joined
from systems.advancement.experience import bonuses_earned, experience_of, record_of
from systems.calendar import today
from systems.commands import Rule, governs, perform
from systems.company import consume, crows_of
from systems.creation.bodies import place
from systems.creation.crows import are_legal, make_crow, make_pets, roll_background
from systems.creation.naming import numbered
from systems.creature import Creature
from systems.death import creature_died
from systems.inventory.carrying import refresh
from systems.inventory.slots import carried, extract
from systems.phases import phase
from systems.village.connections import connect
from systems.village.errands import Errand
from systems.village.investing import names_borne, new_name
from systems.village.tables import connections, here, home_of, is_at_home, name_lists
from systems.village.treasury import bearers, belongings, settle_accounts
from systems.world import TABLE, World

MOST_CROWS = 6
MOST_HEIRLOOMS = 2
LONGEST_NAME, LONGEST_FEATURE = 40, 200
VETERAN_TXP = 5_000
USUAL_CONNECTION = "caretaker"
_RECRUITED = "sought a recruit"


def chronicle(crow: Creature, fate: Fate, cause: str = "") -> None:
    """Its place falls vacant, and its pets and hirelings go to the next in line."""
    world, body, txp = crow.world, crow.body, experience_of(crow).txp
    home = home_of(world)
    gear = [item for item in carried(crow) if item in home.last_held] if fate != "retired" else []
    home.chronicle.append(
        Fallen(crow.id, body.name, body.background, txp, today(world), fate, cause, body.feature, gear)
    )
    home.vacancies.append(Vacancy(1 + (bonuses_earned(world.library, txp) if fate != "retired" else 0), crow.id))
    world.emit(Chronicled(crow.id, body.name, fate, cause))
    if heir := next((each for each in crows_of(world) if each is not crow), None):
        inherit(heir, crow)


def inherit(heir: Creature, gone: Creature | None = None) -> None:
    """The heir takes on the followers of one who is gone, or all who have nobody."""
    world = heir.world
    living = {each.id for each in bearers(world) if each is not gone}
    for follower in bearers(world):
        if follower.body.type == "animal" and follower.allegiance.owner not in living:
            follower.allegiance.owner = heir.id
        if (contract := world.find(follower.id, Contract)) and contract.employer not in living:
            contract.employer = heir.id


@creature_died.connect_with(Home)
def _mourn(victim: Creature, killer: Creature | None) -> None:
    if victim.is_crow and victim.world.find(victim.id, Resident):
        chronicle(victim, "died", victim.health.cause_of_death)


def step_aside(crow: Creature) -> None:
    crow.allegiance.side = crow.allegiance.group = NEUTRAL
    crow.world.add(crow.id, Departed())
    place(crow, (0, 0), NOWHERE)


def lose_crow(crow: Creature, cause: str) -> None:
    """It is gone, with all that it carried, and leaves no body."""
    chronicle(crow, "lost", cause)
    for item in carried(crow):
        extract(crow, item)  # so that it is refitted once, and not for each
        consume(crow.world, item)
    refresh(crow)
    step_aside(crow)


def _gear_came_home(world: World, dead: Fallen) -> bool:
    """Any of it, or the body that it is on."""
    owned = set(belongings(world))
    return not owned.isdisjoint([*dead.gear, *(item for item, corpse in world.all(Corpse) if corpse.of == dead.crow)])


def open_recruiting(world: World) -> None:
    """When all the others are veterans, a newcomer starts level with the least of them."""
    home = home_of(world)
    vacancy = home.vacancies.pop(0)
    backgrounds = list(dict.fromkeys(roll_background(world) for _ in range(vacancy.rolls)))
    txp = min((experience_of(crow).txp for crow in crows_of(world)), default=0)
    txp = txp if txp >= VETERAN_TXP else 0
    dead = next((e for e in home.chronicle if e.crow == vacancy.predecessor and e.fate != "retired"), None)
    bereft = dead is not None and not _gear_came_home(world, dead)
    world.add(TABLE, Recruiting(backgrounds, txp, txp // 2 * bereft))


@phase("recruiting", Recruiting, 35)
def _advance(world: World) -> Resolution[None]:
    elder = world.handles[home_of(world).elder]
    yield from perform(elder, (yield Act(elder.id)))


def settle_in(crow: Creature, connection: str = "") -> Resolution[None]:
    """What a newcomer brings with it is not for sale."""
    for pet in bearers(crow.world):
        if pet.allegiance.owner == crow.id:
            crow.world.add(pet.id, Outlay(0))
    yield from connect(crow, connection or USUAL_CONNECTION)


@governs(Recruit)
class RecruitRule(Rule[Recruit]):
    phases = ("recruiting",)

    def offers(self, actor: Creature) -> Iterable[Recruit]:
        return map(Recruit, actor.world.get(TABLE, Recruiting).backgrounds)

    def refusal(self, actor: Creature, command: Recruit) -> str | None:
        world, traits = actor.world, command.traits or ()
        if command.background not in world.get(TABLE, Recruiting).backgrounds:
            return "no_such_option"
        if len(command.name) > LONGEST_NAME or len(command.feature) > LONGEST_FEATURE:
            return "name_too_long"
        scores = dict(command.characteristics)
        if scores and not are_legal(world.library.backgrounds[command.background], scores):
            return "illegal_characteristics"
        known = command.connection in ("", *connections(world.library)) and set(traits) <= set(home_of(world).heirlooms)
        return None if known and len(traits) <= MOST_HEIRLOOMS else "no_such_option"

    def perform(self, actor: Creature, command: Recruit) -> Resolution[None]:
        world, home, terms = actor.world, home_of(actor.world), actor.world.get(TABLE, Recruiting)
        name, taken = command.name.strip() or new_name(world), names_borne(world)
        name = numbered(name, taken) if name in taken else name  # the dead are known by name, and keep theirs
        crow = make_crow(world, command.background, name, dict(command.characteristics))
        crow.body.feature = command.feature or world.generation.pick(name_lists(world.library).features)
        crow.allegiance.played, crow.allegiance.tactics = actor.allegiance.played, actor.allegiance.tactics
        taught = [
            t for t in (home.heirlooms if command.traits is None else command.traits) if t not in crow.body.traits
        ]
        crow.body.traits += list(dict.fromkeys(taught))[:MOST_HEIRLOOMS]
        refresh(crow)
        make_pets(crow)
        yield from settle_in(crow, command.connection)
        inherit(crow)
        record_of(crow).txp = terms.txp
        world.get(crow.id, Resident).allowance = terms.allowance
        world.remove(TABLE, Recruiting)
        world.emit(Joined(crow.id, "recruited"))
        settle_accounts(world, "recruits")


@governs(LeaveVacant)
class LeaveVacantRule(Rule[LeaveVacant]):
    phases = ("recruiting",)

    def offers(self, actor: Creature) -> Iterable[LeaveVacant]:
        return [LeaveVacant()]

    def refusal(self, actor: Creature, command: LeaveVacant) -> str | None:
        return None if crows_of(actor.world) else "nobody_left"

    def perform(self, actor: Creature, command: LeaveVacant) -> None:
        actor.world.remove(TABLE, Recruiting)


@governs(SeekRecruit)
class SeekRecruitRule(Errand[SeekRecruit]):
    def offers(self, actor: Creature) -> Iterable[SeekRecruit]:
        return [SeekRecruit()] if is_at_home(actor.world) else []

    def obstacle(self, actor: Creature, command: SeekRecruit) -> str | None:
        if len(crows_of(actor.world)) >= MOST_CROWS:
            return "party_is_full"
        return "once_a_cycle" if _RECRUITED in here(actor.world).done else None

    def perform(self, actor: Creature, command: SeekRecruit) -> None:
        here(actor.world).done[_RECRUITED] = True
        home_of(actor.world).vacancies.append(Vacancy())
