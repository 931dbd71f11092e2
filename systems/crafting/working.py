"""The Craft Equipment activity: who may work on what, the roll, and finishing."""

from collections.abc import Iterable

from components.base import NOBODY, Entity, Resolution
from components.crafting import Craft, Crafted, CraftRolled, Design, PickProject, Project, Projects, SpendOnCraft
from components.rest import Rest
from components.rolls import Modifier
from content.schema import basics
from content.schema.cards import Recipe
from systems.commands import governs
from systems.company import deliver, stores
from systems.crafting import designs
from systems.crafting.materials import make, materials_for, use_up
from systems.creature import Creature
from systems.dice import ask, roll
from systems.effects.context import Context
from systems.effects.hooks import adjust, fire, granted
from systems.inventory.familiarity import know_copies_of
from systems.inventory.items import bonus_of, card_of, name_of, tags_of
from systems.odds import DOOM, tally_up
from systems.power_roll import crit_number, trial, uses_of
from systems.rest.activity import ActivityRule
from systems.rest.food import rest_table
from systems.world import TABLE, World

POINTS_A_TIER = 4  # what an expertise, or a double edge, is worth
MOST_USES_A_ROLL = 2


def projects_of(world: World) -> list[Project]:
    return (world.single(Projects) or Projects()).open


class Work:
    """One crafter at one design."""

    def __init__(self, crafter: Creature, design: Design, recipe: Recipe) -> None:
        self.crafter, self.design, self.recipe = crafter, design, recipe
        card = crafter.world.library.item(design.item)
        self.tags = frozenset({"crafting", recipe.by, card.id, card.kind, card.family})
        smiths = recipe.by == "enchanting" and granted("smiths_enchantments", self.context())
        self.crafts: tuple[basics.Craft, ...] = (recipe.by, "blacksmithing") if smiths else (recipe.by,)
        own = crafter.training.expertises
        self.craft: basics.Craft = (
            "blacksmithing" if smiths and own.get("blacksmithing", 0) >= recipe.uses else recipe.by
        )

    def context(self, amount: int = 0) -> Context:
        return Context(self.crafter, None, self.tags, amount=amount)

    def tools(self, at_hand: list[Entity]) -> Entity:
        world = self.crafter.world
        wanted = [rest_table(world.library).tools[craft] for craft in self.crafts]
        sets = [item for item in at_hand if world.items[item].card in wanted]
        return max(sets, key=lambda item: bonus_of(world, item), default=NOBODY)

    def materials(self, at_hand: list[Entity]) -> list[Entity] | None:
        percent = adjust("craft_materials", self.context(self.recipe.goal), 100)
        return materials_for(self.crafter.world, self.recipe, at_hand, percent)

    def obstacle(self, at_hand: list[Entity]) -> str | None:
        if self.crafter.training.expertises.get(self.craft, 0) < self.recipe.uses:
            return "too_unskilled"
        if not (granted("has_tools", self.context()) or self.tools(at_hand)):
            return "no_tools"
        return "no_materials" if self.materials(at_hand) is None else None

    def begin(self) -> Resolution[Project]:
        """The party's project for this design, started now if need be."""
        world = self.crafter.world
        if project := next((each for each in projects_of(world) if each.design == self.design), None):
            return project
        yield from fire("project_begun", context := self.context())
        project = Project(self.design, min(context.amount, self.recipe.goal))
        world.add(TABLE, Projects([*projects_of(world), project]))
        return project

    def roll(self) -> Resolution[None]:
        """A doom adds nothing, and a crit rolls again."""
        crafter, world, crit = self.crafter, self.crafter.world, True
        while crit and designs.is_design(world, self.design) and not self.obstacle(stores(crafter)):
            project, tools, rest = (yield from self.begin()), self.tools(stores(crafter)), world.single(Rest)
            aids = [
                Modifier("tools", bonus_of(world, tools) if tools else 0),
                Modifier("camp", rest.craft_bonus if rest else 0),
            ]
            test = trial(crafter, "crafting", "mind", tags=self.tags, modifiers=aids, item=tools)
            natural = yield from roll(world, 2, 10, "crafting", crafter.id)
            bonus, edge = tally_up(test.modifiers)
            total = max(natural + bonus + POINTS_A_TIER * int(edge / 2), 1)
            gained = 0 if natural <= DOOM else (yield from self._with_expertise(total, project))
            yield from fire("tested", test.context)
            yield from self.add_points(project, gained)
            crit = natural >= crit_number(test.context)

    def _with_expertise(self, total: int, project: Project) -> Resolution[int]:
        crafter, wanted = self.crafter, self.recipe.goal - project.points
        options = tuple(range(min(uses_of(crafter, self.craft), MOST_USES_A_ROLL) + 1))
        points = [adjust("craft_points", self.context(), total + POINTS_A_TIER * uses) for uses in options]
        advice = next((uses for uses in options if points[uses] >= wanted), options[-1])
        uses = yield from ask(SpendOnCraft(crafter.id, options, advice, self.craft, points[0], wanted))
        crafter.training.spent[self.craft] = crafter.training.spent.get(self.craft, 0) + uses
        return points[uses]

    def add_points(self, project: Project, gained: int) -> Resolution[None]:
        """Points left over go toward another copy, if there are materials for one."""
        crafter, world, goal = self.crafter, self.crafter.world, self.recipe.goal
        project.points += gained
        name = designs.name_of_work(world, self.design)
        world.emit(CraftRolled(crafter.id, name, gained, project.points, goal))
        while project.points >= goal and (materials := self.materials(stores(crafter))) is not None:
            project.points -= goal
            yield from self._finish(materials)
            if self.design.onto or not project.points or self.materials(stores(crafter)) is None:
                projects_of(world).remove(project)
                return

    def _finish(self, materials: list[Entity]) -> Resolution[None]:
        crafter, world = self.crafter, self.crafter.world
        made = make(world, self.design, use_up(world, materials), adjust("craft_copies", self.context(), 1))
        for item in made:
            tags = tags_of(world, item).difference(rest_table(world.library).tools) | self.tags
            yield from fire("crafted", Context(crafter, crafter, tags, item=item))
        world.emit(Crafted(crafter.id, name_of(world, made[0]), len(made)))
        if not self.design.onto:
            deliver(crafter, made)
        for item in made:
            know_copies_of(crafter, item)


def work_on(crafter: Creature, design: Design) -> Work | None:
    recipe = designs.recipe_of(crafter.world.library, design) if designs.is_design(crafter.world, design) else None
    return Work(crafter, design, recipe) if recipe else None


def all_designs(actor: Creature) -> list[Design]:
    """Every new item, and every enchantment that something at hand could take. Of like items, one stands for all."""
    world = actor.world
    arms = {
        name_of(world, item): item for item in reversed(stores(actor)) if designs.enchantment_fit(card_of(world, item))
    }
    begun = [project.design for project in projects_of(world) if project.design.onto in stores(actor)]
    enchantments = [design for item in reversed(arms.values()) for design in designs.enchantments_for(world, item)]
    return list(
        dict.fromkeys(
            [*designs.new_designs(world.library), *enchantments, *(d for d in begun if designs.is_design(world, d))]
        )
    )


@governs(Craft)
class CraftRule(ActivityRule[Craft]):
    def candidates(self, actor: Creature) -> Iterable[Craft]:
        """Only what it could work on now; ask `refusal` about the rest of `all_designs`."""
        world = actor.world
        if actor.training.expertises.keys().isdisjoint(rest_table(world.library).tools):
            return []
        at_hand = [item for item in stores(actor) if card_of(world, item).kind in ("material", "treasure", "tool")]
        works = [Work(actor, d, recipe) for d in all_designs(actor) if (recipe := designs.recipe_of(world.library, d))]
        begun = [project.design for project in projects_of(world)]
        ready = [work.design for work in works if not work.obstacle(at_hand)]
        return [Craft(design) for design in sorted(ready, key=lambda design: design not in begun)]

    def obstacle(self, actor: Creature, command: Craft) -> str | None:
        work, at_hand = work_on(actor, command.design), stores(actor)
        if work is None or (command.design.onto and command.design.onto not in at_hand):
            return "no_such_option"
        return work.obstacle(at_hand)

    def take_effect(self, actor: Creature, command: Craft) -> Resolution[None]:
        """A second roll may go to another item of the same craft."""
        first = work_on(actor, command.design)
        assert first is not None
        yield from first.roll()
        for _ in range(adjust("craft_rolls", first.context(), 1) - 1):
            works = [w for each in self.candidates(actor) if (w := work_on(actor, each.design))]
            open_ = {work.design: work for work in works if work.recipe.by == first.recipe.by}
            if options := tuple(sorted(open_, key=lambda design: design != command.design)):
                names = tuple(designs.name_for(actor, design) for design in options)
                yield from open_[(yield from ask(PickProject(actor.id, options, 0, names)))].roll()
