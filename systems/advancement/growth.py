"""What XP may buy, and buying it."""

from collections import Counter
from collections.abc import Sequence

from components.advancement import Advanced, Lessons
from components.rest import Studies
from content.schema.basics import EXPERTISES, STATS, Expertise, Stat
from systems.advancement.experience import most_uses, record_of, spendable_xp
from systems.creature import Creature
from systems.inventory.carrying import refresh

USES_BESIDE_STAMINA = {2: 0, 1: 1, 0: 3}
HIGHEST_CHARACTERISTIC = 4
STAMINA_FOR_A_RAISE = 2


def trait_cost(crow: Creature, trait: str) -> int:
    cost, lessons = crow.world.library.traits[trait].cost, crow.world.single(Lessons)
    return cost // 2 if lessons and trait in lessons.traits else cost


def open_traits(crow: Creature) -> list[str]:
    """Those it lacks that start a tree or are linked to one that it has."""
    owned = set(crow.body.traits)
    return [
        card.id
        for card in crow.world.library.traits.values()
        if card.id not in owned and (card.row == 1 or not owned.isdisjoint(card.links))
    ]


def trait_refusal(crow: Creature, trait: str) -> str | None:
    card, owned = crow.world.library.traits.get(trait), crow.body.traits
    if card is None or not crow.is_crow:
        return "no_such_option"
    if trait in owned:
        return "trait_owned"
    if card.row != 1 and not any(link in owned for link in card.links):
        return "trait_unlinked"
    return "too_little_xp" if trait_cost(crow, trait) > spendable_xp(crow) else None


def buy_trait(crow: Creature, trait: str) -> None:
    record_of(crow).spent += trait_cost(crow, trait)
    crow.body.traits.append(trait)
    _grow(crow, 0, [crow.world.library.traits[trait].name])


def own_uses(crow: Creature, expertise: Expertise) -> int:
    """Without what it has from books."""
    studies = crow.world.find(crow.id, Studies) or Studies()
    learned = studies.borrowed.get(expertise, 0) + studies.memorized.get(expertise, 0)
    return crow.training.expertises.get(expertise, 0) - learned


def trainable(crow: Creature, chosen: Sequence[Expertise] = ()) -> list[Expertise]:
    """The expertises with room for one more use, after those already chosen."""
    cap = most_uses(crow)
    return [each for each in EXPERTISES if own_uses(crow, each) + chosen.count(each) < cap]


def take_bonus(crow: Creature, stamina: int, uses: Sequence[Expertise]) -> None:
    record_of(crow).bonuses += 1
    for expertise in uses:
        crow.training.expertises[expertise] = crow.training.expertises.get(expertise, 0) + 1
    _grow(crow, stamina, [f"+{count} {expertise}" for expertise, count in Counter(uses).items()])


def raisable(crow: Creature) -> list[Stat]:
    return [stat for stat in STATS if getattr(crow.body, stat) < HIGHEST_CHARACTERISTIC]


def raise_characteristic(crow: Creature, stat: Stat) -> None:
    """With all three at their highest, it is Stamina that grows."""
    record_of(crow).raises += 1
    if raisable(crow):
        setattr(crow.body, stat, getattr(crow.body, stat) + 1)
        _grow(crow, 0, [f"+1 {stat}"])
    else:
        _grow(crow, STAMINA_FOR_A_RAISE, [])


def _grow(crow: Creature, stamina: int, gains: list[str]) -> None:
    before = crow.loadout.stamina
    crow.body.stamina += stamina
    refresh(crow)
    crow.health.stamina += max(crow.loadout.stamina - before, 0)
    crow.world.emit(Advanced(crow.id, tuple([f"+{stamina} stamina", *gains] if stamina else gains)))
