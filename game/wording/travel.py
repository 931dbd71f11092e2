"""Words for the road."""

from collections import Counter

from components import travel_commands as c
from components import travel_events as e
from components.rest import Rest
from components.travel import Meeting, Place
from content.counting import counted
from content.schema.effects import Step
from content.schema.travel import Result
from content.vocabulary.travel_words import Evade, Forfeit, Gain, LoseHexes
from game.chances import percent
from game.wording.names import Namer, true_name
from game.wording.registry import (
    REFUSALS,
    Label,
    Question,
    Told,
    label,
    listed,
    plain,
    question,
    sentence,
    tell,
)
from systems.creature import Creature
from systems.effects.amounts import figure
from systems.power_roll import odds
from systems.travel.bargains import evasion, toll_paid_with
from systems.travel.caravan import caravan_offer, caravan_wares
from systems.travel.meetings import response_of, speaking
from systems.village.hirelings import has_room_for_a_follower
from systems.village.taming import taming_trial
from systems.village.wares import name_of_gear
from systems.world import TABLE

ENTERING = {"village": "Go into", "cache": "Dig up", "remains": "Search", "goods": "Pick through"}
BARGAINS = {
    "gave": "The party gives up {what}{times}.",
    "got": "The party gets {what}{times}.",
    "left": "The party leaves {what} behind.",
    "bought": "The party buys {what} for {count:,} gc.",
    "sold": "The party sells {what} for {count:,} gc.",
    "spoiled": "Ruined: {what}{times}.",
    "delayed": "It costs the party part of its {what}.",
}
FELLOWS = {
    "joined": "The strangers come along.",
    "left": "A companion of the road takes their leave.",
    "ran": "{who} turns tail at the first sight of blood.",
    "turned": "{who} turns on the party!",
}

REFUSALS.update(
    asked_today="You have heard all of today's gossip.",
    day_is_spent="There is no more marching in today. Make camp.",
    needs_a_shovel="You need a shovel to dig.",
    no_rumours="Nobody knows of anywhere that you do not.",
    one_task_each="Each of you can take one task a day.",
    picked_over="This hex has been searched for treasure already.",
    task_taken="Each task is taken once, and there is one guide.",
)


def _task(key: str) -> str:
    return plain(key).replace("miasma", "Miasma")


def _safety(change: int) -> str:
    return "safer" if change > 0 else "riskier"


def outcome_of(result: Result, rations: int = 0) -> str:
    """What a task's result does to the day, as a phrase."""
    signed = {
        "hexes of march": result.hexes,
        f"to the day's encounter number ({_safety(result.by_day)})": result.by_day,
        f"to the night's encounter number ({_safety(result.by_night)})": result.by_night,
        "to crafting tonight": result.crafting,
        "to the others' tasks": result.support,
    }
    parts = [f"{amount:+} {what}" for what, amount in signed.items() if amount]
    named = {
        f"{counted(result.miasma_edges, 'edge')} against the Miasma": result.miasma_edges,
        counted(rations, "ration") if rations else "food": rations or result.rations != Result().rations,
        plain(result.gear.item if result.gear else ""): result.gear,
        f"a {result.find} find": result.find,
        f"the way is {result.way}": result.way != "kept",
        "game to hunt": result.quarry,
    }
    return listed(parts + [what for what, there in named.items() if there]) or "nothing comes of it"


@label.register
def _(command: c.SetOut | c.PressOn | c.PitchCamp | c.AskAround | c.MoveOn, actor: Creature) -> Label:
    return {
        c.SetOut: Label("Set out", "footprint", "Roll the day's tasks, and march.", "main"),
        c.PressOn: Label("Press on", "footprint", "Use what is left of the day's march.", "main"),
        c.PitchCamp: Label("Make camp", "campfire", "End the day here.", "main"),
        c.AskAround: Label("Ask around", "speech-bubble", "Hear of somewhere new, once a day.", "main"),
        c.MoveOn: Label("Move on", "footprint", "Leave the rest where it lies.", "main"),
    }[type(command)]


@label.register
def _(command: c.EnterPlace, actor: Creature) -> Label:
    place = actor.world.get(command.place, Place)
    return Label(f"{ENTERING.get(place.kind, 'Enter')} {place.name}", "tower", group="main")


@label.register
def _(command: c.ReadMap, actor: Creature) -> Label:
    return Label("Read the map", "scroll-unfurled", "It marks a place, and shows where you are.", "item", command.item)


@label.register
def _(command: c.Respond, actor: Creature) -> Label:
    response = response_of(actor.world, command)
    return Label(response.label, response.icon, _price_of(actor, response.do[0]) if response.do else "", "main")


def _price_of(speaker: Creature, deed: Step) -> str:
    """What the party itself would do or give. How the strangers will take it is not told."""
    world = speaker.world
    match deed:
        case Evade():
            chances = odds(evasion(world))
            risks = f"{percent(chances.t3)} to get clear, {percent(chances.t2)} to lose time, {percent(chances.t1)}"
            return f"A group test of Agility. Before help and expertise: {risks} to be caught."
        case Gain(gain="pet") if not has_room_for_a_follower(world):
            return REFUSALS["too_many_followers"]
        case Gain(gain="pet"):
            chances = odds(taming_trial(speaker))
            hopes = f"{percent(chances.t3)} that it is yours, {percent(chances.t2)} that it follows"
            return f"One Mind test. Before expertise: {hopes} and can be won over in a rest."
        case LoseHexes():
            return "It costs some of tomorrow's march." if world.single(Rest) else "It costs marching time."
        case Forfeit(forfeit="rations"):
            return f"It takes {counted(figure(deed.count, speaking(speaker)), 'ration')}."
        case Forfeit(forfeit="toll"):
            goods = [true_name(world, item) for item in toll_paid_with(world, world.get(TABLE, Meeting).toll) or ()]
            return f"Your coin falls short, so they also take: {listed(goods)}." if goods else ""
    return ""


@label.register
def _(command: c.Outrun, actor: Creature) -> Label:
    return Label("Outrun them", "footprint", "You get clear, and each of you takes 3d6 piercing damage.", "main")


@label.register
def _(command: c.FadeAway, actor: Creature) -> Label:
    return Label("Fade away", "hood", "The scout's Agility test hides you all, on tier 2 or better.", "main")


@label.register
def _(command: c.BuyOnTheRoad, actor: Creature) -> Label:
    price = caravan_wares(actor.world).get(command.gear, 0)
    return Label(f"Buy {name_of_gear(actor.world.library, command.gear)} ({price:,} gc)", "gold-bar")


@label.register
def _(command: c.SellOnTheRoad, actor: Creature) -> Label:
    return Label(
        f"Sell {true_name(actor.world, command.item)} ({caravan_offer(actor.world, command.item):,} gc)", "gold-bar"
    )


@label.register
def _(command: c.TakeSpoil, actor: Creature) -> Label:
    return Label(f"Take {true_name(actor.world, command.item)}", group="main")


@label.register
def _(command: c.LeaveBehind, actor: Creature) -> Label:
    tip = "It stays in this hex, marked on the map."
    return Label(f"Leave {true_name(actor.world, command.item)} behind", "footprint", tip, "item", command.item)


@question.register
def _(choice: c.PickResult, name: Namer) -> Question:
    return Question(f"{sentence(_task(choice.task))}: which?", [sentence(outcome_of(each)) for each in choice.options])


@tell.register
def _(event: e.TaskDone, name: Namer) -> Told:
    return Told(f"{name(event.who)}, {_task(event.task)}: {outcome_of(event.result, event.rations)}.")


@tell.register
def _(event: e.HexEntered, name: Namer) -> Told:
    return Told("")


@tell.register
def _(event: e.WayChanged, name: Namer) -> Told:
    return Told("The party is lost.", "bad") if event.lost else Told("The party knows where it is again.", "good")


@tell.register
def _(event: e.PlaceFound, name: Namer) -> Told:
    return Told(f"{'You hear of' if event.by_rumour else 'You sight'} {event.name}.", "good")


@tell.register
def _(event: e.WeatherCame, name: Namer) -> Told:
    return Told(f"{event.name}. {event.text}", "warning")


@tell.register
def _(event: e.Met, name: Namer) -> Told:
    who = listed([f"{count} {plain(id)}" for id, count in Counter(event.strangers).items()])
    return Told(event.text, "story", detail=sentence(who))


@tell.register
def _(event: e.Bargained, name: Namer) -> Told:
    times = f" x{event.count:,}" * (event.count > 1)
    text = BARGAINS[event.how].format(what=event.what, count=event.count, times=times)
    return Told(text, "good" if event.how == "got" else "plain")


@tell.register
def _(event: e.FellowsChanged, name: Namer) -> Told:
    return Told(FELLOWS[event.how].format(who=name(event.who) if event.who else ""), "story")


@tell.register
def _(event: e.MiasmaTook, name: Namer) -> Told:
    return Told(f"The Miasma works on {name(event.who)} (cruelty {event.cruelty}): {event.effect}. {event.text}", "bad")


@tell.register
def _(event: e.MiasmaLifted, name: Namer) -> Told:
    return Told(f"{name(event.who)} is free of the Miasma.", "good")
