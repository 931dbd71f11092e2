"""Founding and upgrading institutions, and choosing which merchants to be known at."""

from collections.abc import Iterable

from components.village import Home, Institution, Patronage, Resident, Village
from components.village_commands import Invest, Patronize
from components.village_events import Dealt
from systems.commands import governs
from systems.creature import Creature
from systems.effects.hooks import adjusted
from systems.effects.uses import add_to_tally, tally
from systems.village.errands import Errand
from systems.village.standing import change_prosperity, top_level
from systems.village.tables import here, institutions, is_at_home, name_lists
from systems.village.treasury import funds, pay
from systems.world import World

FAVORS: tuple[Patronage, ...] = ("stock", "discount", "crafting")


def names_borne(world: World) -> set[str]:
    """By the creatures that there are, and the crows of the chronicle."""
    home = world.single(Home)
    living = {each.body.name for each in world.handles.values()}
    return living | {each.name for each in (home.chronicle if home else ())}


def new_name(world: World) -> str:
    """One that nobody in the campaign has had, while there is one."""
    names = name_lists(world.library).people
    taken = names_borne(world) | {each.friend for _, each in world.all(Resident)}
    taken |= {each.steward for _, village in world.all(Village) for each in village.institutions.values()}
    return world.generation.pick([name for name in names if name not in taken] or names)


def price_to_raise(world: World, village: Village, id: str) -> int | None:
    """None at the highest level."""
    row, institution = institutions(world.library)[id], village.institutions.get(id)
    if institution is None:
        return 0 if village.ventures else row.founding
    level = max(institution.level, 1)
    return row.upgrades[level - 1] if level < top_level(world, id) else None


@governs(Invest)
class InvestRule(Errand[Invest]):
    def offers(self, actor: Creature) -> Iterable[Invest]:
        return map(Invest, institutions(actor.world.library)) if is_at_home(actor.world) else ()

    def obstacle(self, actor: Creature, command: Invest) -> str | None:
        world, village = actor.world, here(actor.world)
        institution, price = (
            village.institutions.get(command.institution),
            price_to_raise(world, village, command.institution),
        )
        if institution and institution.rising:
            return "being_built"
        return "at_highest_level" if price is None else "too_little_coin" if price > funds(world) else None

    def perform(self, actor: Creature, command: Invest) -> None:
        """A founding ends a boycott; so does an upgrade, when there is nothing left to found."""
        world, village, id = actor.world, here(actor.world), command.institution
        price, founding = price_to_raise(world, village, id) or 0, id not in village.institutions
        if price and (founding or len(village.institutions) == len(institutions(world.library))):
            village.boycott = 0
        if founding:
            village.institutions[id] = Institution(new_name(world), level=0)
        village.institutions[id].rising = True
        pay(world, price, "investment")
        world.emit(Dealt(actor.id, "founded" if founding else "upgraded", institutions(world.library)[id].name, price))
        if price:
            change_prosperity(world, village, 1)
        else:
            village.ventures -= 1


def merchants_for(crow: Creature, favor: Patronage) -> list[str]:
    rows = institutions(crow.world.library)
    return [
        id for id in here(crow.world).institutions if (rows[id].crafts if favor == "crafting" else rows[id].merchant)
    ]


@governs(Patronize)
class PatronizeRule(Errand[Patronize]):
    """An offer adds one merchant to the crow's choice, in place of the oldest if that is full."""

    def offers(self, actor: Creature) -> Iterable[Patronize]:
        resident = actor.world.find(actor.id, Resident)
        return [
            Patronize(favor, (*chosen, id)[-most:])
            for favor in FAVORS
            if resident and is_at_home(actor.world) and (most := adjusted(f"{favor}_merchants", actor, 0))
            for chosen in (resident.patronage.get(favor, []),)
            for id in merchants_for(actor, favor)
            if id not in chosen
        ]

    def refusal(self, actor: Creature, command: Patronize) -> str | None:
        favor, wanted = command.favor, set(command.merchants)
        if not is_at_home(actor.world) or not actor.world.find(actor.id, Resident):
            return "only_at_home"
        most = adjusted(f"{favor}_merchants", actor, 0)
        if not 0 < len(wanted) == len(command.merchants) <= most or not wanted <= set(merchants_for(actor, favor)):
            return "no_such_option"
        return "once_a_cycle" if tally(actor, f"{favor} merchants") + self._added(actor, command) > most else None

    def _added(self, actor: Creature, command: Patronize) -> int:
        return len(set(command.merchants) - set(actor.world.get(actor.id, Resident).patronage.get(command.favor, ())))

    def perform(self, actor: Creature, command: Patronize) -> None:
        add_to_tally(actor, f"{command.favor} merchants", self._added(actor, command), "cycle")
        actor.world.get(actor.id, Resident).patronage[command.favor] = list(command.merchants)
        name = institutions(actor.world.library)[command.merchants[-1]].name
        actor.world.emit(Dealt(actor.id, "patronized", name))
