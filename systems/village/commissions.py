"""Having an artisan make something."""

from components.base import Resolution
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
from systems.odds import CRIT, DOOM
from systems.village import standing
from systems.village.buying import pay_for_goods
from systems.village.errands import Errand, own_goods, receive
from systems.village.tables import here, institutions
from systems.village.treasury import shortfall_at, take_stock
from systems.world import World

IN_THE_BACK_PERCENT = 20
SURCHARGE_PERCENT = 10


def _recipe(world: World, order: PlaceOrder) -> Recipe | None:
    return designs.recipe_of(world.library, order.design) if designs.is_design(world, order.design) else None


def _lacks_materials(patron: Creature, recipe: Recipe) -> bool:
    return materials_for(patron.world, recipe, own_goods(patron)) is None


def _may_ask(patron: Creature, artisan: str) -> bool:
    """For the artisan to find the materials."""
    return has_flag(patron, "finds_materials") and standing.is_patron(patron, "crafting", artisan)


def commission_price(patron: Creature, order: PlaceOrder) -> int:
    """The item's full price, twice over for a rush job, and more if the artisan must find the materials."""
    recipe, price = _recipe(patron.world, order), designs.price_of_design(patron.world.library, order.design)
    must_find = recipe and _may_ask(patron, order.artisan) and _lacks_materials(patron, recipe)
    surcharge = SURCHARGE_PERCENT if must_find else 0
    return price * (1 + order.rush) * (100 + surcharge) // 100


@governs(PlaceOrder)
class PlaceOrderRule(Errand[PlaceOrder]):
    def refusal(self, actor: Creature, command: PlaceOrder) -> str | None:
        world, village, artisan = actor.world, here(actor.world), command.artisan
        if reason := standing.closure(world, artisan):
            return reason
        recipe = _recipe(world, command)
        if recipe is None or recipe.by not in institutions(world.library)[artisan].crafts:
            return "not_made_here"
        better = standing.favor_at(actor, "crafting", artisan, "artisan_levels")
        if recipe.uses > standing.service_level(world, village, artisan) + better:
            return "level_too_low"
        if command.design.onto and command.design.onto not in own_goods(actor):
            return "not_in_hand"
        may_ask = _may_ask(actor, artisan) and self._asked(world, command) not in village.done
        if _lacks_materials(actor, recipe) and not may_ask:
            return "no_materials"
        return shortfall_at(actor, artisan, commission_price(actor, command))

    def _asked(self, world: World, command: PlaceOrder) -> str:
        return f"materials for {designs.name_of_design(world.library, command.design)}"

    def perform(self, actor: Creature, command: PlaceOrder) -> Resolution[None]:
        world, village, artisan, recipe = actor.world, here(actor.world), command.artisan, _recipe(actor.world, command)
        assert recipe is not None
        name, price = designs.name_of_design(world.library, command.design), commission_price(actor, command)
        materials = materials_for(world, recipe, own_goods(actor))
        if materials is None:
            village.done[self._asked(world, command)] = True
            if (yield from roll(world, 1, 100, "in_the_back", actor.id)) > IN_THE_BACK_PERCENT:
                world.emit(Dealt(actor.id, "no_materials", name))
                return
        use_up(world, materials or ())
        if command.design.onto:
            withdraw(world, command.design.onto)

        def favor(hook: str) -> int:
            return standing.favor_at(actor, "crafting", artisan, hook)

        rolls, start = 1 + command.rush + favor("artisan_rolls"), recipe.goal * favor("artisan_head_start") // 100
        paid = pay_for_goods(actor, artisan, price)
        work = Commission(artisan, command.design, actor.id, recipe.goal, favor("artisan_levels"), rolls, paid, start)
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
