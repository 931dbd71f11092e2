"""A crow's connection, and the words that the village's tables use."""

from collections.abc import Iterable

from components.base import Entity, Resolution
from components.village import Home, Resident
from components.village_commands import Borrow, Consult, TradeParts
from components.village_events import Dealt
from content.schema.basics import Gear
from content.vocabulary.core_steps import Call
from content.vocabulary.village_words import AtHome
from systems.commands import governs
from systems.company import consume
from systems.creature import Creature
from systems.dice import roll
from systems.effects.amounts import figure
from systems.effects.context import Context
from systems.effects.hooks import has_flag
from systems.effects.registry import call, check, variable
from systems.effects.uses import add_to_tally, tally
from systems.inventory.items import make_items
from systems.rest.food import rest_table
from systems.rest.identifying import identify, unknown_items
from systems.village.errands import Errand, as_effect, bestow, own_goods, receive
from systems.village.investing import new_name
from systems.village.tables import connections, home_of, home_village, is_at_home, name_lists
from systems.village.treasury import earn, funds, pay
from systems.world import World

LOAN_A_POINT = 100
PARTS_FOR_ONE = 5
_CONSULTED = "items consulted on"


def connect(crow: Creature, connection: str) -> Resolution[None]:
    world = crow.world
    relation = world.generation.pick(name_lists(world.library).relations)
    world.add(crow.id, Resident(new_name(world), relation, connection))
    yield from bestow(crow, as_effect(connections(world.library)[connection]), told=False)  # a friend is not news


@check(AtHome)
def _at_home(word: AtHome, context: Context) -> bool:
    return is_at_home(context.actor.world) == word.at_home


@variable("prosperity")
def _prosperity(context: Context, _: str = "") -> int:
    return home_village(context.actor.world).prosperity if context.actor.world.single(Home) else 0


@variable("half_prosperity")
def _half_prosperity(context: Context, _: str) -> int:
    return max(_prosperity(context, "") // 2, 1)


@call("wager")
def _wager(word: Call, context: Context, _: list[Creature]) -> Resolution[None]:
    """What cannot be paid now comes out of the next coins earned."""
    crow, world, stake = context.actor, context.actor.world, figure(word.amount, context)
    won = (yield from roll(world, 1, 6, "rival_loses_if_even", crow.id)) % 2 == 0
    if won:
        earn(world, stake, "bets")
    else:
        pay(world, paid := min(stake, funds(world)), "bets")
        home_of(world).lost_bets += stake - paid
    world.emit(Dealt(crow.id, "bet_won" if won else "bet_lost", world.get(crow.id, Resident).friend, stake))


def calls_on(crow: Creature, flag: str) -> bool:
    return is_at_home(crow.world) and has_flag(crow, flag)


def _points(world: World) -> int:
    return max(home_village(world).prosperity, 1)


@governs(Borrow)
class BorrowRule(Errand[Borrow]):
    """Anyone may repay, since a loan outlives its borrower."""

    def offers(self, actor: Creature) -> Iterable[Borrow]:
        world, loan = actor.world, home_of(actor.world).loan
        if loan and is_at_home(world):
            return [Borrow(-loan)]
        return [Borrow(LOAN_A_POINT * _points(world))] if calls_on(actor, "borrows") else []

    def refusal(self, actor: Creature, command: Borrow) -> str | None:
        world, loan = actor.world, home_of(actor.world).loan
        if -loan <= command.coins < 0 and is_at_home(world):
            return "too_little_coin" if -command.coins > funds(world) else None
        if not calls_on(actor, "borrows") or not 0 < command.coins <= LOAN_A_POINT * _points(world):
            return "no_such_option"
        return "loan_unpaid" if loan else None

    def perform(self, actor: Creature, command: Borrow) -> None:
        world, coins = actor.world, command.coins
        home_of(world).loan += coins
        if coins > 0:
            earn(world, coins, "loans")
        else:
            pay(world, -coins, "loans")
        world.emit(Dealt(actor.id, "borrowed" if coins > 0 else "repaid", "", abs(coins)))


@governs(TradeParts)
class TradePartsRule(Errand[TradeParts]):
    def _parts(self, actor: Creature, part: str) -> list[Entity]:
        return [item for item in own_goods(actor) if actor.world.items[item].variant == part]

    def offers(self, actor: Creature) -> Iterable[TradeParts]:
        parts = [part for kind, part in rest_table(actor.world.library).parts.items() if kind != "animal"]
        spare = [p for p in parts if calls_on(actor, "trades_parts") and len(self._parts(actor, p)) >= PARTS_FOR_ONE]
        return [TradeParts(give, take) for give in spare for take in parts if take != give]

    def perform(self, actor: Creature, command: TradeParts) -> None:
        world = actor.world
        for item in self._parts(actor, command.give)[:PARTS_FOR_ONE]:
            consume(world, item)
        receive(
            actor, make_items(world, Gear(rest_table(world.library).part, variant=command.take), "claimed"), "given"
        )


@governs(Consult)
class ConsultRule(Errand[Consult]):
    def offers(self, actor: Creature) -> Iterable[Consult]:
        return map(Consult, unknown_items(actor)) if calls_on(actor, "knows_an_expert") else ()

    def obstacle(self, actor: Creature, command: Consult) -> str | None:
        return "enough_for_today" if tally(actor, _CONSULTED) >= _points(actor.world) else None

    def perform(self, actor: Creature, command: Consult) -> None:
        add_to_tally(actor, _CONSULTED, 1, "day")
        identify(actor, command.item)
