"""Gambling at the inn. It takes one of the day's activities."""

from collections.abc import Iterable

from components.base import Resolution
from components.village_commands import Gamble, Game
from components.village_events import Gambled
from systems.commands import governs
from systems.creature import Creature
from systems.dice import roll
from systems.rest.activity import activities_left, spend_activity
from systems.village import standing
from systems.village.errands import Errand
from systems.village.tables import here, institutions, provider
from systems.village.treasury import earn, funds, pay
from systems.world import World

PAYOUTS: dict[Game, int] = {"under": 2, "seven": 4, "over": 2, "number": 5}  # the stake included


def largest_bet(world: World) -> int:
    inn, village = provider(world.library, "lodging"), here(world)
    level = standing.level_of(world, village, inn)
    return level and institutions(world.library)[inn].limits[level - 1] + standing.prosperity_at(village, inn)


@governs(Gamble)
class GambleRule(Errand[Gamble]):
    def offers(self, actor: Creature) -> Iterable[Gamble]:
        return [Gamble(game, max(min(largest_bet(actor.world), funds(actor.world)), 1)) for game in PAYOUTS]

    def refusal(self, actor: Creature, command: Gamble) -> str | None:
        if reason := standing.closure_of(actor.world, "lodging"):
            return reason
        if not 1 <= command.bet <= largest_bet(actor.world) or not 1 <= command.number <= 6:
            return "bet_not_taken"
        if activities_left(actor) <= 0:
            return "no_activity_left"
        return "too_little_coin" if command.bet > funds(actor.world) else None

    def perform(self, actor: Creature, command: Gamble) -> Resolution[None]:
        world, game = actor.world, command.game
        spend_activity(actor)
        pay(world, command.bet, "bets")
        thrown = yield from roll(world, 1 if game == "number" else 2, 6, "gambling", actor.id)
        right = {"under": thrown < 7, "seven": thrown == 7, "over": thrown > 7, "number": thrown == command.number}[
            game
        ]
        earn(world, won := command.bet * PAYOUTS[game] * right, "bets")
        world.emit(Gambled(actor.id, command.bet, won))
