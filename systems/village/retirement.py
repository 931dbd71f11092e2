"""Retiring, and what a retired crow leaves to the village."""

from collections.abc import Iterable, Sequence

from components.base import Resolution
from components.crafting import Stash
from components.decisions import PickOption
from components.village_commands import Retire
from components.village_events import Dealt
from systems.advancement.experience import experience_of
from systems.commands import governs
from systems.company import withdraw
from systems.creature import Creature
from systems.dice import ask
from systems.inventory.money import coins_of, take_coins
from systems.inventory.slots import carried
from systems.village.errands import Errand
from systems.village.succession import chronicle, step_aside
from systems.village.tables import here, home_of, institutions, is_at_home, legacies
from systems.village.visiting import open_the_door
from systems.world import TABLE

TXP_FOR_LEGACIES = (60_000, 100_000)
TRAITS_MENTORED = 3
WORKSHOP_BONUS = 4


def _choices(crow: Creature) -> dict[str, Sequence[str]]:
    """Each legacy that it could leave, with what it could apply to."""
    world, home, village = crow.world, home_of(crow.world), here(crow.world)
    traits, rows = world.library.traits, institutions(world.library)
    dearest_first = sorted(crow.body.traits, key=lambda id: -traits[id].cost)
    choices = {
        "best_steward_ever": [id for id, each in village.institutions.items() if not each.run_by_a_crow],
        "crow_daddy": [id for id in crow.body.traits if traits[id].row == 1 and id not in home.heirlooms],
        "generous_benefactor": [crow.body.name],
        "master_mentor": [id for id in dearest_first if id not in home.taught],
        "work_with_my_hands": [id for id in village.institutions if rows[id].crafts],
    }
    return {id: choices[id] for id in legacies(world.library) if choices.get(id)}


def _leave_legacy(crow: Creature, legacy: str, among: Sequence[str]) -> Resolution[None]:
    world, home, left = crow.world, home_of(crow.world), list(among)
    for _ in range(min(TRAITS_MENTORED if legacy == "master_mentor" else 1, len(left))):
        left.remove(subject := (yield from ask(PickOption(crow.id, tuple(left), 0, legacy))))
        if legacy == "best_steward_ever":
            institution = here(world).institutions[subject]
            institution.steward, institution.run_by_a_crow = crow.body.name, True
        elif legacy == "work_with_my_hands":
            here(world).institutions[subject].craft_bonus += WORKSHOP_BONUS
        else:
            lists = {
                "crow_daddy": home.heirlooms,
                "generous_benefactor": home.benefactors,
                "master_mentor": home.taught,
            }
            lists[legacy].append(subject)
    world.emit(Dealt(crow.id, "legacy", legacies(world.library)[legacy].name))


@governs(Retire)
class RetireRule(Errand[Retire]):
    def offers(self, actor: Creature) -> Iterable[Retire]:
        return [Retire()] if actor.is_crow and is_at_home(actor.world) else []

    def obstacle(self, actor: Creature, command: Retire) -> str | None:
        return "too_green_to_retire" if experience_of(actor).txp < TXP_FOR_LEGACIES[0] else None

    def perform(self, actor: Creature, command: Retire) -> Resolution[None]:
        """Its gear goes to the stash, for a successor."""
        world, choices, stash = actor.world, _choices(actor), actor.world.get(TABLE, Stash)
        for _ in range(min(sum(experience_of(actor).txp >= txp for txp in TXP_FOR_LEGACIES), len(choices))):
            legacy = yield from ask(PickOption(actor.id, tuple(choices), 0, "which_legacy"))
            yield from _leave_legacy(actor, legacy, choices.pop(legacy))
        stash.coins += take_coins(actor, coins_of(actor))
        for item in carried(actor):
            withdraw(world, item)
            stash.items.append(item)
        chronicle(actor, "retired")
        step_aside(actor)
        open_the_door(world)
