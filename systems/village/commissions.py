"""Having an artisan make something."""

from math import ceil

from components.base import Entity, Resolution
from components.crafting import Design
from components.village import Commission, Village
from components.village_commands import PlaceOrder
from components.village_events import Dealt
from content.schema.cards import Recipe
from systems.calendar import day_began
from systems.commands import governs
from systems.company import crows_of, withdraw
from systems.crafting import designs
from systems.crafting.materials import make, materials_for, use_up
from systems.creature import Creature
from systems.dice import roll, throw
from systems.effects.hooks import has_flag
from systems.inventory.items import name_of
from systems.odds import CRIT, DOOM
from systems.village import standing
from systems.village.buying import pay_for_gear, shortfall_for_gear
from systems.village.errands import Errand, own_goods, receive
from systems.village.tables import here, institutions
from systems.village.treasury import take_stock
from systems.world import World

IN_THE_BACK_PERCENT = 20
SURCHARGE_PERCENT = 10
MEAN_ROLL = 11


def _recipe(world: World, order: PlaceOrder) -> Recipe | None:
    return designs.recipe_of(world.library, order.design) if designs.is_design(world, order.design) else None


def _search_for(world: World, design: Design) -> str:
    """How the village notes that an artisan has looked for the materials."""
    return f"materials for {designs.name_of_design(world.library, design)}"


class Workshop:
    """An artisan's terms for a patron, as things stand. They are worked out once, for a list of any length."""

    def __init__(self, patron: Creature, artisan: str) -> None:
        self._world = world = patron.world
        self._goods = own_goods(patron)
        better = standing.favor_at(patron, "crafting", artisan, "artisan_levels")
        self._level = standing.service_level(world, here(world), artisan) + better
        self._finds_materials = has_flag(patron, "finds_materials") and standing.is_patron(patron, "crafting", artisan)
        self._lacking: dict[tuple[tuple[str, int], ...], bool] = {}  # many recipes have the same needs

    def _lacks_materials(self, recipe: Recipe) -> bool:
        if (needs := tuple(recipe.needs.items())) not in self._lacking:
            self._lacking[needs] = materials_for(self._world, recipe, self._goods) is None
        return self._lacking[needs]

    def price(self, order: PlaceOrder, recipe: Recipe | None) -> int:
        """The item's full price, twice over for a rush job, and more if the artisan must find the materials."""
        surcharge = SURCHARGE_PERCENT if recipe and self._finds_materials and self._lacks_materials(recipe) else 0
        return designs.price_of_design(self._world.library, order.design) * (1 + order.rush) * (100 + surcharge) // 100

    def obstacle(self, design: Design, recipe: Recipe) -> str | None:
        """Why a thing of its craft cannot be made, money aside."""
        if recipe.uses > self._level:
            return "level_too_low"
        if design.onto and design.onto not in self._goods:
            return "not_in_hand"
        may_ask = self._finds_materials and _search_for(self._world, design) not in here(self._world).done
        return "no_materials" if not may_ask and self._lacks_materials(recipe) else None


def commission_price(patron: Creature, order: PlaceOrder) -> int:
    return Workshop(patron, order.artisan).price(order, _recipe(patron.world, order))


def days_for(patron: Creature, order: PlaceOrder) -> int:
    """About how long the work would take, at the mean of each roll."""
    world, recipe = patron.world, _recipe(patron.world, order)
    assert recipe is not None
    work = _commission(patron, order, recipe)
    a_roll = MEAN_ROLL + standing.crafting_bonus(world, here(world), order.artisan) + work.bonus
    return max(ceil((work.goal - work.points) / (a_roll * work.rolls)), 1)


def _commission(patron: Creature, order: PlaceOrder, recipe: Recipe) -> Commission:
    """As yet unpaid."""

    def favor(hook: str) -> int:
        return standing.favor_at(patron, "crafting", order.artisan, hook)

    rolls, start = 1 + order.rush + favor("artisan_rolls"), recipe.goal * favor("artisan_head_start") // 100
    return Commission(order.artisan, order.design, patron.id, recipe.goal, favor("artisan_levels"), rolls, 0, start)


def _hand_in(patron: Creature, item: Entity) -> Creature:
    """Returns who is to have it back: the crow who carried it, or else the patron."""
    world = patron.world
    holder = world.handles.get(world.items[item].holder, patron)
    world.emit(Dealt(holder.id, "handed_in", name_of(world, item)))
    withdraw(world, item)
    return holder if holder.is_crow else patron


@governs(PlaceOrder)
class PlaceOrderRule(Errand[PlaceOrder]):
    def refusal(self, actor: Creature, command: PlaceOrder) -> str | None:
        world, artisan = actor.world, command.artisan
        if reason := standing.closure(world, artisan):
            return reason
        recipe = _recipe(world, command)
        if recipe is None or recipe.by not in institutions(world.library)[artisan].crafts:
            return "not_made_here"
        workshop = Workshop(actor, artisan)
        price = workshop.price(command, recipe)
        return workshop.obstacle(command.design, recipe) or shortfall_for_gear(actor, artisan, price)

    def perform(self, actor: Creature, command: PlaceOrder) -> Resolution[None]:
        world, village, artisan, recipe = actor.world, here(actor.world), command.artisan, _recipe(actor.world, command)
        assert recipe is not None
        name, price = designs.name_of_work(world, command.design), commission_price(actor, command)
        materials = materials_for(world, recipe, own_goods(actor))
        if materials is None:
            village.done[_search_for(world, command.design)] = True
            if (yield from roll(world, 1, 100, "in_the_back", actor.id)) > IN_THE_BACK_PERCENT:
                world.emit(Dealt(actor.id, "no_materials", name))
                return
        use_up(world, materials or ())
        work = _commission(actor, command, recipe)
        if command.design.onto:
            work.patron = _hand_in(actor, command.design.onto).id
        work.outlay = pay_for_gear(actor, artisan, price)
        village.commissions.append(work)
        world.emit(Dealt(actor.id, "commissioned", name, price))


@day_began.connect
def _work(world: World, day: int) -> Resolution[None]:
    for _, village in world.all(Village):
        for commission in village.commissions:
            event = standing.event_at(world, village, commission.artisan)
            idle = event.sabotage or not standing.level_of(world, village, commission.artisan)
            rolls = 0 if idle else commission.rolls + event.rolls
            while rolls and commission.points < commission.goal:
                natural = sum((yield from throw(world, 2, 10, "commission")))
                bonus = standing.crafting_bonus(world, village, commission.artisan) + commission.bonus
                commission.points += natural + bonus if natural > DOOM else 0
                rolls -= natural < CRIT


def collect_commissions(world: World) -> None:
    """What is finished is handed over: to its patron, or to whoever is left."""
    village, crows = here(world), crows_of(world)
    for done in [each for each in village.commissions if each.points >= each.goal]:
        village.commissions.remove(done)
        patron = next((crow for crow in crows if crow.id == done.patron), crows[0])
        receive(patron, make(world, done.design, done.outlay), "collected")
        take_stock(world, "commissions")
