"""Dealing with a feature. Outside a fight the best hand for the job steps up, with the gear of the whole party."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from components.base import NOBODY, Entity, Resolution
from components.creature import PARTY
from components.delve import Fixture, Site
from components.delve_commands import Interact
from components.delve_events import Altered, Interacted
from components.lasting import Expiry
from components.rest import Task
from components.rolls import Modifier, Roll
from components.site import Door
from content.schema.basics import Cost
from content.schema.dungeon import Approach
from content.schema.effects import Steps
from systems.commands import Rule, governs
from systems.creature import Creature
from systems.delve.breaking import attack_feature, blow_trial, pick_a_shot, shot_trials
from systems.delve.fastenings import only_seems_to_open
from systems.delve.fixtures import approaches_of, context_at, fixtures_on, is_known, mask_under, may_be_near, states_of
from systems.delve.party import best_of, first_gear, gear_with, hands_with
from systems.delve.pressure import spend_minutes
from systems.delve.searching import chance_score
from systems.doors import is_beside
from systems.effects.hooks import has_flag
from systems.effects.registry import passes, run_steps
from systems.inventory.carrying import destroy, detach
from systems.inventory.items import bonus_of, card_of, name_of, worth_of
from systems.inventory.usage import roll_usage
from systems.perception import knows_of
from systems.power_roll import Trial, attempt, trial
from systems.rest.studies import TASK_FINDERS, preparation
from systems.space import distance

FARTHEST_REACH = 10


def is_within(actor: Creature, entity: Entity, reach: int) -> bool:
    world = actor.world
    if world.get(entity, Fixture).level != actor.position.level:
        return False
    if world.find(entity, Door) and reach <= 1:
        return is_beside(actor, entity)
    near = actor.around(reach) & mask_under(world, entity)
    if not near or ((body := world.handles.get(entity)) and not knows_of(actor, body)):
        return False
    return bool(near & (actor.view() | actor.board.faces(actor.view())))


def _can_reach(actor: Creature, entity: Entity, approach: Approach) -> bool:
    """The chance to shoot a door would tell from afar that it is fastened."""
    return is_within(actor, entity, approach.reach) and not (
        approach.attack and only_seems_to_open(actor.world, entity)
    )


def needed_items(actor: Creature, entity: Entity, approach: Approach) -> list[Entity]:
    """None unless there are enough; the cheapest, if they are to be given up.

    A key must be the one that was cut for it, and nothing conjured is left in place.
    """
    world, door = actor.world, actor.world.find(entity, Door)
    cut = world.get(entity, Fixture).spec.key or (door.key if door else "")
    items = [(item, world.items[item]) for item in gear_with(actor, approach.needs)]
    items = [each for each in items if not approach.measure or bonus_of(world, each[0]) >= approach.measure]
    items = [each for each in items if approach.spends != "leaves" or not world.find(each[0], Expiry)]
    fitting = [item for item, it in items if it.card != "key" or (cut and it.variant == cut)]
    if approach.spends == "item":
        fitting.sort(key=lambda item: worth_of(world, item))
    return fitting[: approach.count] if len(fitting) >= approach.count else []


def _gear_modifiers(actor: Creature, approach: Approach) -> tuple[list[Modifier], Entity]:
    world, modifiers = actor.world, []
    tools = sorted(gear_with(actor, approach.tool), key=lambda item: (_is_damaged(actor, item), -bonus_of(world, item)))
    tool, aid = next(iter(tools), NOBODY), first_gear(actor, approach.helps)
    if approach.tool and (not tool or _is_damaged(actor, tool)):
        modifiers.append(Modifier("damaged_tool" if tool else "no_tool", banes=1))
    for item, edges in ((tool, 0), (aid, 1)):
        graded = item and card_of(world, item).kind == "tool" and world.items[item].grade != "standard"
        if item and (edges or graded):
            modifiers.append(Modifier(name_of(world, item), min(bonus_of(world, item), 2) if graded else 0, edges))
    return modifiers, tool or aid


def _has_hands(creature: Creature) -> bool:
    return bool(creature.inventory.hands) and not has_flag(creature, "handless")


def _is_damaged(actor: Creature, item: Entity) -> bool:
    return "damaged" in actor.world.items[item].marks


def approach_trial(actor: Creature, entity: Entity, approach: Approach) -> Trial | None:
    """None if it has no test, or if nobody has a better chance than they have already had."""
    if approach.attack == "shot":
        return next(iter(shot_trials(actor, entity)), None)
    if approach.attack:
        return blow_trial(hands_with(actor), entity)
    if not approach.test:
        return None
    tried, (modifiers, item) = actor.world.get(entity, Fixture).tried, _gear_modifiers(actor, approach)
    tests = (
        trial(
            each,
            approach.name,
            approach.test,
            approach.expertise,
            modifiers=modifiers + preparation(each, entity, approach.name),
            item=item,
        )
        for each in hands_with(actor)
        if not approach.tool or _has_hands(each)
    )
    return best_of(
        t for t in tests if approach.again or chance_score(t) > tried.get(f"{t.context.actor.id} {approach.name}", -99)
    )


def hindrance(actor: Creature, entity: Entity, approach: Approach) -> str | None:
    """Why the approach could not be taken, even from beside the feature."""
    if not passes(approach.if_, context_at(actor, entity)):
        return "needs_not_met"
    if (approach.needs or approach.tool) and not any(map(_has_hands, hands_with(actor))):
        return "no_hands"
    if approach.needs and not needed_items(actor, entity, approach):
        if approach.count > 1 and needed_items(actor, entity, replace(approach, count=1)):
            return "too_few"
        if approach.measure and gear_with(actor, approach.needs):
            return "gear_falls_short"
        return "no_key" if approach.needs[0] == "key" else f"needs_{'_or_'.join(approach.needs)}"
    if approach.attack and not approach_trial(actor, entity, approach):
        return "needs_not_met"
    return "already_tried" if approach.test and not approach_trial(actor, entity, approach) else None


def approach_named(actor: Creature, command: Interact) -> Approach | None:
    world = actor.world
    if not world.find(command.feature, Fixture) or not is_known(world, command.feature):
        return None
    return next((each for each in approaches_of(world, command.feature) if each.name == command.approach), None)


def _outcome(approach: Approach, result: Roll) -> Steps:
    special = approach.doom if result.doom else approach.crit if result.crit else ()
    return special or (approach.t1, approach.t2, approach.t3)[result.tier - 1]


def _step_up(actor: Creature, doer: Creature) -> None:
    """They trade places, so that whatever goes wrong goes wrong for the doer."""
    if doer is not actor and distance(actor, doer) <= FARTHEST_REACH:
        mine, theirs = actor.position, doer.position
        here, there, mine.z, theirs.z = actor.square, doer.square, theirs.z, mine.z
        actor.put(*there)
        doer.put(*here)


def _use_up(actor: Creature, entity: Entity, approach: Approach, item: Entity) -> Resolution[None]:
    world = actor.world
    if approach.spends == "leaves":
        detach(world, item)
        world.get(entity, Fixture).contents.append(item)
    elif approach.spends == "dice" and card_of(world, item).usage:
        yield from roll_usage(world, item)
    elif approach.spends != "nothing":
        destroy(world, item)


def _tell_what_changed(doer: Creature, entity: Entity, before: set[str]) -> None:
    """Nothing is said of a trap that went off, or that nobody knew of; nor of the lock of what has been broken."""
    if not doer.world.find(entity, Fixture):
        return
    after = states_of(doer.world, entity)
    told = ["armed"] * ("spotted" in before and "sprung" not in after and "armed" not in after)
    told += ["broken"] if "broken" in after else ["barred", *(e for e in ("locked", "stuck") if e not in after)]
    for state in told:
        if (state in before) != (state in after):
            doer.world.emit(Altered(doer.id, entity, state, state in after))


def take_approach(actor: Creature, entity: Entity, approach: Approach) -> Resolution[None]:
    world = actor.world
    fixture, test = world.get(entity, Fixture), approach_trial(actor, entity, approach)
    if approach.attack == "shot":
        test = yield from pick_a_shot(actor, entity)
    doer, items = test.context.actor if test else actor, needed_items(actor, entity, approach)
    _step_up(actor, doer)
    world.emit(Interacted(doer.id, entity, approach.name))
    fixture.uses[approach.name] = fixture.uses.get(approach.name, 0) + 1
    context = context_at(doer, entity)
    context.item = test.context.item if test and test.context.item else next(iter(items), NOBODY)
    before = states_of(world, entity)
    for item in items:
        yield from _use_up(doer, entity, approach, item)
    yield from run_steps(approach.do, context)
    if test and doer.conscious:
        fixture.tried[f"{doer.id} {approach.name}"] = chance_score(test)
        context.roll = test.context.roll = yield from attack_feature(test, entity) if approach.attack else attempt(test)
        yield from run_steps(_outcome(approach, context.roll), context)
    _tell_what_changed(doer, entity, before)
    if doer.conscious and "grabbed" not in doer.health.conditions and doer.position.level == actor.position.level:
        _step_up(actor, doer)
    yield from spend_minutes(world, 0 if context.roll and context.roll.crit else approach.minutes)


@governs(Interact)
class InteractRule(Rule[Interact]):
    def offers(self, actor: Creature) -> Iterator[Interact]:
        """What needs gear that the party lacks is shown only if it would get the party somewhere."""
        world = actor.world
        if actor.allegiance.side != PARTY or actor.body.type != "human" or not world.single(Site):
            return
        for entity in fixtures_on(world, actor.position.level):
            if may_be_near(actor, entity, FARTHEST_REACH) and is_known(world, entity):
                for each in approaches_of(world, entity):
                    reason = hindrance(actor, entity, each) if _can_reach(actor, entity, each) else "needs_not_met"
                    if reason != "needs_not_met" and (each.worth or reason in (None, "already_tried")):
                        yield Interact(entity, each.name)

    def cost(self, actor: Creature, command: Interact) -> Cost:
        return approach.cost if (approach := approach_named(actor, command)) else "free"

    def refusal(self, actor: Creature, command: Interact) -> str | None:
        approach = approach_named(actor, command)
        if approach is None or not _can_reach(actor, command.feature, approach):
            return "out_of_reach"
        return hindrance(actor, command.feature, approach)

    def trial(self, actor: Creature, command: Interact) -> Trial | None:
        approach = approach_named(actor, command)
        return approach_trial(actor, command.feature, approach) if approach else None

    def perform(self, actor: Creature, command: Interact) -> Resolution[None]:
        approach = approach_named(actor, command)
        assert approach
        return take_approach(actor, command.feature, approach)


def _known_tasks(creature: Creature) -> Iterable[Task]:
    world = creature.world
    return [
        Task(entity, each.name, f"{each.name} ({fixture.name})")
        for entity, fixture in world.all(Fixture)
        if is_known(world, entity)
        for each in approaches_of(world, entity)
        if each.test and each.worth
    ]


TASK_FINDERS.append(_known_tasks)
