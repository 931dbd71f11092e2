"""The party's money, which is pooled, and the ledger of where it and the party's goods come from."""

from components.base import Entity
from components.crafting import Stash
from components.rest import Stabled
from components.village import Contract, Ledger, Vehicle
from systems.company import company, crows_of, open_stash
from systems.creature import Creature
from systems.inventory.items import price_of
from systems.inventory.money import coins_of, share_coins, take_coins
from systems.inventory.slots import carried
from systems.village.standing import event_at
from systems.village.tables import here, home_of
from systems.world import TABLE, World


def bearers(world: World) -> list[Creature]:
    """All who carry the party's things, at home or away."""
    kept = dict.fromkeys(entity for kind in (Stabled, Vehicle) for entity, _ in world.all(kind))
    return company(world) + [world.handles[entity] for entity in kept if not world.handles[entity].health.dead]


def _purses(world: World) -> list[Creature]:
    return bearers(world) if open_stash(world) else [c for c in bearers(world) if not world.find(c.id, Stabled)]


def funds(world: World) -> int:
    """What the party can spend where it is."""
    stash = open_stash(world)
    return (stash.coins if stash else 0) + sum(map(coins_of, _purses(world)))


def wealth(world: World) -> int:
    return world.get(TABLE, Stash).coins + sum(map(coins_of, bearers(world)))


def _enter(column: dict[str, int], reason: str, gc: int) -> None:
    if gc:
        column[reason] = column.get(reason, 0) + gc


def pay(world: World, gc: int, reason: str) -> None:
    _enter(world.get(TABLE, Ledger).coins, reason, -gc)
    if stash := open_stash(world):
        taken = min(gc, stash.coins)
        stash.coins -= taken
        gc -= taken
    for bearer in _purses(world) if gc else ():
        gc -= take_coins(bearer, gc)
    assert gc == 0, "a payment is vetted first"


def _strike_off_lost_bets(world: World, most: int) -> int:
    """Returns how much, which the caller is to hand over."""
    home = home_of(world)
    settled = min(most, home.lost_bets)
    home.lost_bets -= settled
    return settled


def earn(world: World, gc: int, reason: str) -> None:
    """A lost bet is settled first. Away from home, what does not fit in the purses is sent there."""
    _enter(world.get(TABLE, Ledger).coins, reason, gc)
    settled = _strike_off_lost_bets(world, gc)
    _enter(world.get(TABLE, Ledger).coins, "bets", -settled)
    gc -= settled
    world.get(TABLE, Stash).coins += gc if open_stash(world) else share_coins(crows_of(world), gc)


def settle_lost_bets(world: World) -> None:
    """From coins that were found, and so never went through `earn`."""
    pay(world, _strike_off_lost_bets(world, funds(world)), "bets")


def credit_at(crow: Creature, merchant: str) -> int:
    village = here(crow.world)
    return (
        event_at(crow.world, village, merchant).credit - village.credit_used.get(crow.id, 0)
        if crow.is_crow and merchant in village.struck
        else 0
    )


def shortfall_at(crow: Creature, merchant: str, gc: int) -> str | None:
    return "too_little_coin" if gc > credit_at(crow, merchant) + funds(crow.world) else None


def charge(crow: Creature, merchant: str, gc: int, reason: str) -> int:
    """Credit goes first. Returns what was paid in coin."""
    if on_credit := min(gc, credit_at(crow, merchant)):
        used = here(crow.world).credit_used
        used[crow.id] = used.get(crow.id, 0) + on_credit
    pay(crow.world, gc - on_credit, reason)
    return gc - on_credit


def hirelings_kit(world: World) -> set[Entity]:
    return {item for _, contract in world.all(Contract) for item in contract.kit}


def belongings(world: World) -> list[Entity]:
    """All that the party owns, wherever it is. A hireling's own kit is not."""
    lent, stashed = hirelings_kit(world), world.get(TABLE, Stash).items
    return [item for bearer in bearers(world) for item in carried(bearer) if item not in lent] + stashed


def take_stock(world: World, reason: str) -> None:
    """Puts every change in the party's goods since it was last called down to one reason."""
    ledger = world.get(TABLE, Ledger)
    before, ledger.held = ledger.held, {i: price_of(world.library, world.items[i]) for i in belongings(world)}
    _enter(ledger.goods, reason, sum(ledger.held.values()) - sum(before.values()))


def unaccounted_coins(world: World) -> int:
    """In a village this is always 0. Away from one, it is what has been found or lost."""
    return wealth(world) - sum(world.get(TABLE, Ledger).coins.values())


def settle_accounts(world: World, reason: str) -> None:
    """Enters what came and went outside the village's own rules."""
    _enter(world.get(TABLE, Ledger).coins, reason, unaccounted_coins(world))
    take_stock(world, reason)
