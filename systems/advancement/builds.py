"""How a sensible player spends XP."""

from collections.abc import Sequence

from components.advancement import BuyTrait, RaiseCharacteristic, TakeBonus
from content.schema.basics import STATS, Expertise
from systems.advancement import growth
from systems.advancement.experience import (
    advancement_table,
    bonuses_due,
    experience_of,
    raises_due,
    record_of,
    spendable_xp,
)
from systems.commands import barred
from systems.creature import Creature
from systems.inventory.items import card_of
from systems.inventory.slots import carried

SURVIVAL_SKILLS: tuple[Expertise, ...] = ("endurance", "gymnastics", "search", "stealth", "athletics")
EVERY_THIRD = 3


def fighting_skills(crow: Creature) -> list[Expertise]:
    """Those of its best attack, and then of whatever else it carries to fight with."""
    world = crow.world
    cards = [card_of(world, item) for item in carried(crow)]
    best = [attack.spec.weapon for attack in crow.loadout.worthwhile[:1]]
    books = [world.library.spells[card.spell].discipline for card in cards if card.spell]
    weapons = [attack.weapon for card in cards if card.kind == "weapon" for attack in card.attacks]
    return list(dict.fromkeys([*books, *best, *weapons] if crow.body.mind >= 2 else [*best, *weapons, *books]))


def advised_expertise(crow: Creature, chosen: Sequence[Expertise]) -> Expertise:
    open_ = growth.trainable(crow, chosen)
    return next(each for each in (*fighting_skills(crow)[:2], *SURVIVAL_SKILLS, *open_) if each in open_)


def _advised_trait(crow: Creature) -> str | None:
    """The cheapest in the trees that suit it, the most suitable first. It saves up rather than buy elsewhere."""
    library = crow.world.library
    favorites = advancement_table(library).favorites
    own_tree = library.traits[library.backgrounds[crow.body.background].trait].tree
    trees = [*(tree for skill in (*fighting_skills(crow)[:2], "any") for tree in favorites.get(skill, ())), own_tree]

    def rank(id: str) -> tuple[bool, int]:
        tree = library.traits[id].tree
        return tree not in trees, growth.trait_cost(crow, id) + (600 * trees.index(tree) if tree in trees else 0)

    wanted = min(growth.open_traits(crow), key=rank, default=None)
    return wanted if wanted and growth.trait_cost(crow, wanted) <= spendable_xp(crow) else None


def next_advance(crow: Creature) -> TakeBonus | RaiseCharacteristic | BuyTrait | None:
    """Stamina keeps a crow alive, so two bonuses in three go on that."""
    may_grow = not barred(crow, RaiseCharacteristic("mind"))
    if may_grow and bonuses_due(crow) > 0:
        uses: list[Expertise] = []
        stamina = 0 if experience_of(crow).bonuses % EVERY_THIRD == 2 and len(growth.trainable(crow)) > 2 else 2
        for _ in range(growth.USES_BESIDE_STAMINA[stamina]):
            uses.append(advised_expertise(crow, uses))
        return TakeBonus(stamina, tuple(uses))
    if may_grow and raises_due(crow) > 0:
        return RaiseCharacteristic(max(growth.raisable(crow) or STATS, key=crow.loadout.stat))
    trait = _advised_trait(crow) if spendable_xp(crow) > 0 else None
    return BuyTrait(trait) if trait else None


def set_txp(crow: Creature, txp: int) -> None:
    """For a crow that is written out in full: its bonuses count as taken, and its traits as paid for."""
    library, record = crow.world.library, record_of(crow)
    record.txp, record.unsettled, record.bonuses, record.raises = txp, 0, 0, 0
    record.bonuses, record.raises = bonuses_due(crow), raises_due(crow)
    inborn = library.backgrounds[crow.body.background].trait
    record.spent = min(sum(library.traits[id].cost for id in crow.body.traits if id != inborn), txp)


def build_up(crow: Creature, txp: int) -> None:
    """Gives a new crow a legal, sensible build for so much TXP. Traits that it has already are paid for first."""
    set_txp(crow, txp)
    record = record_of(crow)
    record.bonuses = record.raises = 0
    while advance := next_advance(crow):
        match advance:
            case TakeBonus():
                growth.take_bonus(crow, advance.stamina, advance.uses)
            case RaiseCharacteristic():
                growth.raise_characteristic(crow, advance.stat)
            case BuyTrait():
                growth.buy_trait(crow, advance.trait)
