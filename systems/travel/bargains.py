"""The steps and checks that meetings are written in."""

from components.base import NOBODY, Entity, Resolution
from components.decisions import PickEntity, PickOption
from components.rest import Rest
from components.travel import Meeting, Place
from components.travel_events import Bargained, Met
from content.schema.basics import SIZES, STATS, Gear
from content.vocabulary import travel_words as words
from content.vocabulary.core_steps import Call
from maps.hexes import hexes_between
from systems.calendar import today
from systems.company import consume, crows_of, stores
from systems.conditions import inflict
from systems.creation.creatures import make_creature
from systems.creature import Creature
from systems.delve.treasure import make_loot, roll_find
from systems.dice import ask
from systems.effects.amounts import rolled
from systems.effects.context import Context
from systems.effects.registry import VARIABLES, call, check, run_steps, step
from systems.group_test import leaders_sneak, sneak_as_group
from systems.inventory.items import card_of, make_item, name_of, price_of, tags_of
from systems.inventory.slots import items_in, worn
from systems.inventory.usage import roll_usage
from systems.power_roll import Trial
from systems.rest.resting import break_rest
from systems.travel.battles import give_battle
from systems.travel.fellows import take_along
from systems.travel.pace import delay
from systems.travel.party import humans_of, journey_of, party_items, region_of, spokesman, travel_table
from systems.travel.region import hear_of
from systems.travel.roles import set_lost
from systems.travel.spoils import offer_spoils
from systems.travel.strangers import monsters, party_power, power_among, scene_of
from systems.village.hirelings import has_room_for_a_follower
from systems.village.succession import lose_crow
from systems.village.taming import tame
from systems.village.treasury import funds, pay
from systems.village.wares import name_of_gear
from systems.world import TABLE, World

REDIRECT_HEXES = 3


def meeting_of(context: Context) -> Meeting:
    return context.actor.world.get(TABLE, Meeting)


def _appetite(context: Context, _: str) -> int:
    meeting = meeting_of(context)
    sizes = (SIZES.index(context.actor.world.library.creatures[id].size) for id in meeting.strangers)
    return meeting.days_hungry * sum(1 << max(size - SIZES.index("medium"), 0) for size in sizes)


VARIABLES.update(
    strangers=lambda context, _: len(meeting_of(context).strangers),
    appetite=_appetite,
    crows=lambda context, _: len(crows_of(context.actor.world)),
    rations=lambda context, _: len(things_due(context.actor.world, "rations")),
    days_out=lambda context, _: today(context.actor.world) - journey_of(context.actor.world).left_village,
    hexes_left=lambda context, _: min(len((journey := journey_of(context.actor.world)).route), journey.day.hexes_left),
)


def things_due(world: World, due: words.Due) -> list[Entity]:
    """The items that could be given up, in the order that they would go. The party offers only what it knows."""
    snatched = due in ("dearest", "shiny")
    return [item for item in _things_that_fit(world, due) if snatched or world.items[item].identified]


def _things_that_fit(world: World, due: words.Due) -> list[Entity]:
    gear = travel_table(world).gear
    tags = {"rations": gear.ration, "soap": gear.soap, "lore_book": gear.lore_book}
    if due in tags:
        return party_items(world, tags[due])
    if due == "necromancy":
        return [book for book in party_items(world, "spellbook") if due in tags_of(world, book)]
    if due == "healing":
        return party_items(world, "healing_potion") + party_items(world, "surgical_kit")
    on_show = [item for each in humans_of(world) for item in items_in(each, "hands", "belt")]
    items = on_show if due == "shiny" else [i for i in stores(spokesman(world)) if card_of(world, i).listed]
    return sorted(items, key=lambda item: -price_of(world.library, world.items[item]))


def toll_paid_with(world: World, toll: int) -> list[Entity] | None:
    """What must go beside the party's coin, the cheapest that will do. None if even all is too little."""
    owed, paid = toll - funds(world), list[Entity]()
    prices = {item: price_of(world.library, world.items[item]) for item in things_due(world, "toll")}
    while owed > 0 and prices:
        enough = [item for item in prices if prices[item] >= owed]
        paid.append(item := enough[-1] if enough else next(iter(prices)))
        owed -= prices.pop(item)
    return paid if owed <= 0 else None


@check(words.CanSpare)
def _can_spare(word: words.CanSpare, context: Context) -> bool:
    world = context.actor.world
    if word.can_spare == "toll":
        return toll_paid_with(world, meeting_of(context).toll) is not None
    return len(crows_of(world)) > 1 if word.can_spare == "crow" else bool(things_due(world, word.can_spare))


@check(words.Outmatched)
def _outmatched(word: words.Outmatched, context: Context) -> bool:
    world = context.actor.world
    return (power_among(world, meeting_of(context).strangers) > party_power(world)) == word.outmatched


@check(words.Shows)
def _shows(word: words.Shows, context: Context) -> bool:
    world = context.actor.world
    shown = [item for each in humans_of(world) for item in (*items_in(each, "hands", "belt"), *worn(each))]
    return any(not tags_of(world, item).isdisjoint(word.shows) for item in shown)


@check(words.Hauls)
def _hauls(word: words.Hauls, context: Context) -> bool:
    return any(party_items(context.actor.world, tag) for tag in word.hauls)


@check(words.Forewarned)
def _forewarned(word: words.Forewarned, context: Context) -> bool:
    return meeting_of(context).warned == word.forewarned


@check(words.SeenThrough)
def _seen_through(word: words.SeenThrough, context: Context) -> bool:
    return meeting_of(context).read >= word.seen_through


@step(words.Battle)
def _battle(word: words.Battle, context: Context, _: list[Creature]) -> Resolution[None]:
    return give_battle(context.actor.world, meeting_of(context), word)


def evasion(world: World) -> Trial:
    return leaders_sneak(humans_of(world))


@step(words.Evade)
def _evade(word: words.Evade, context: Context, _: list[Creature]) -> Resolution[None]:
    world = context.actor.world
    tier = (yield from sneak_as_group(humans_of(world)))[0].tier
    if tier == 1:
        yield from run_steps(word.evade, context)
    elif tier == 2 and world.single(Rest):
        world.emit(Bargained(NOBODY, "delayed", "rest"))
        break_rest(world)
    elif tier == 2:
        _lose_time(world, 1)


def _lose_time(world: World, hexes: int) -> None:
    """In camp the day's march is done, whatever was left of it."""
    journey = journey_of(world)
    world.emit(Bargained(NOBODY, "delayed", "march", hexes))
    if world.single(Rest):
        journey.hexes_owed += hexes
    else:
        delay(journey, hexes)


@step(words.LoseHexes)
def _lose_hexes(word: words.LoseHexes, context: Context, _: list[Creature]) -> Resolution[None]:
    _lose_time(context.actor.world, (yield from rolled(word.lose_hexes, context)))


@step(words.Forfeit)
def _forfeit(word: words.Forfeit, context: Context, _: list[Creature]) -> Resolution[None]:
    world, due = context.actor.world, word.forfeit
    if due == "crow":
        crows = sorted(crows_of(world), key=lambda crow: (crow.allegiance.played, crow.body.stamina))
        chosen = yield from ask(PickEntity(context.actor.id, tuple(crow.id for crow in crows), 0, "give_up_whom"))
        lose_crow(world.handles[chosen], "given up to the Miasma-touched")
        if (rest := world.single(Rest)) and chosen in rest.resters:
            rest.resters.remove(chosen)
        return
    given = things_due(world, due)[: (yield from rolled(word.count, context))]
    if due == "toll":
        given, coins = (
            toll_paid_with(world, meeting_of(context).toll) or [],
            min(meeting_of(context).toll, funds(world)),
        )
        pay(world, coins, "tolls")
        world.emit(Bargained(NOBODY, "gave", f"{coins} gc"))
    for item in given:
        world.emit(Bargained(NOBODY, "gave", name_of(world, item)))
        if due in ("soap", "healing") and card_of(world, item).usage:
            yield from roll_usage(world, item)
        else:
            consume(world, item)


@step(words.Gain)
def _gain(word: words.Gain, context: Context, _: list[Creature]) -> Resolution[None]:
    world, meeting = context.actor.world, meeting_of(context)
    match word.gain:
        case "reward":
            reward(world)
        case "rumour" | "dungeon":
            hear_of(world, ["dungeon"]) if word.gain == "dungeon" else hear_of(world)
        case "bearings":
            set_lost(world, False)
        case "supper":
            journey_of(world).day.fed = True
            if rest := world.single(Rest):
                rest.provided = True
        case "minor" | "major":
            offer_spoils(world, [roll_find(world, word.gain)])
        case "prize":
            offer_spoils(world, [make_item(world, (yield from _pick_a_prize(world, meeting)), "found")])
        case "pet" if has_room_for_a_follower(world):
            animal = make_creature(world, meeting.strangers[0])
            meeting.field_from = meeting.field_from or animal.id
            yield from tame(context.actor, animal)


def _pick_a_prize(world: World, meeting: Meeting) -> Resolution[Gear]:
    """Any one thing that the strangers carry."""
    library = world.library
    owned = [gear for id in meeting.strangers for gear in library.creatures[id].equipment] or [Gear("knife")]
    owned.sort(key=lambda gear: -(library.item(gear.item).price or 0))
    prizes = {name_of_gear(library, gear): gear for gear in owned}
    return prizes[(yield from ask(PickOption(spokesman(world).id, tuple(prizes), 0, "take_what")))]


def reward(world: World) -> None:
    """What grateful travelers have to give."""
    dice = world.generation
    match dice.die(6):
        case 2:
            hear_of(world)
        case 3 | 4 as face:
            offer_spoils(world, make_loot(world, [], 100 * (dice.die(6) if face == 3 else dice.total(2, 10))))
        case 5 | 6 as face:
            offer_spoils(world, [roll_find(world, "minor" if face == 5 else "major")])


@step(words.Stalk)
def _stalk(word: words.Stalk, context: Context, _: list[Creature]) -> None:
    journey_of(context.actor.world).stalkers = meeting_of(context).strangers


@step(words.Join)
def _join(word: words.Join, context: Context, _: list[Creature]) -> None:
    take_along(context.actor.world, word.join, meeting_of(context).strangers)


def for_the_champion(context: Context) -> Context:
    champion = max(crows_of(context.actor.world), key=lambda crow: max(map(crow.loadout.stat, STATS)))
    return Context(champion, champion, source=context.source)


@step(words.Champion)
def _champion(word: words.Champion, context: Context, _: list[Creature]) -> Resolution[None]:
    return run_steps(word.champion, for_the_champion(context))


@step(words.TurnInto)
def _turn_into(word: words.TurnInto, context: Context, _: list[Creature]) -> None:
    """`monsters` is the one way out of a table: an ambush by those of the nearest dungeon."""
    world, meeting = context.actor.world, meeting_of(context)
    meeting.stage, meeting.scene = "parley", word.turn_into
    if word.turn_into == "monsters":
        meeting.table, meeting.scene, meeting.warned = "monsters", "ambush", False
        meeting.strangers = monsters(world, nearby=True)
    world.emit(Met(NOBODY, tuple(meeting.strangers), scene_of(world, meeting).text))


@call("redirect")
def _redirect(word: Call, context: Context, _: list[Creature]) -> Resolution[None] | None:
    world, at = context.actor.world, journey_of(context.actor.world).at
    ruins = [place for _, place in world.all(Place) if place.known and place.kind in ("dungeon", "ruin")]
    if any(hexes_between(at, ruin.at) <= REDIRECT_HEXES for ruin in ruins):
        return None
    return give_battle(world, meeting_of(context), words.Battle("fair"))


@call("swear_fealty")
def _swear_fealty(word: Call, context: Context, _: list[Creature]) -> Resolution[None]:
    region_of(context.actor.world).sworn = True
    for crow in crows_of(context.actor.world):
        yield from inflict(crow, "blessed")
