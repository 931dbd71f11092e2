"""The log's words for the village, and why it may refuse."""

from components import village_events as e
from content.counting import counted
from content.schema.cards import Recipe
from game.wording.names import Namer
from game.wording.registry import REFUSALS, Told, Tone, listed, plain, tell
from systems.crafting.materials import GEMS_BY_VALUE

DEALINGS: dict[str, tuple[str, Tone]] = {
    "asked": ("{who} leaves a question about {what}. The answer will come tomorrow.", "plain"),
    "beacon": ("The party pays {gc} gc, steps into the flame, and steps out at {what}.", "magic"),
    "bet_lost": ("{what} did better, and {who} is {gc} gc the poorer.", "bad"),
    "bet_won": ("{who} did better than {what}, and wins {gc} gc.", "good"),
    "borrowed": ("{who} borrows {gc} gc.", "plain"),
    "bought": ("{who} buys {what} for {gc} gc.", "plain"),
    "collected": ("{who} collects {what}.", "good"),
    "commissioned": ("{who} orders {what} for {gc} gc.", "plain"),
    "debt_paid": ("The {gc} gc owed for {what} is paid.", "plain"),
    "donated": ("{who} gives up {what}.", "plain"),
    "extra_die": ("{what} gains a usage die, for {gc} gc.", "magic"),
    "founded": ("Work starts on the {what}, for {gc} gc. It opens next cycle.", "good"),
    "given": ("{who} is given {what}.", "good"),
    "heal": ("The priests lay hands on {what}.", "magic"),
    "hone": ("{what} is honed, for {gc} gc.", "plain"),
    "identify": ("{who} pays {gc} gc to have {what} looked at.", "plain"),
    "handed_in": ("{who} leaves {what} with the artisan until the work is done.", "warning"),
    "interred": ("{what} is laid in the crypt.", "story"),
    "legacy": ("{who} leaves the village a legacy: {what}.", "story"),
    "mount": ("The priests bless {what}.", "magic"),
    "no_materials": ("There is nothing in the back to make {what} from.", "warning"),
    "not_on_offer": ("The auction house has nothing like that this cycle.", "warning"),
    "on_offer": ("The auction house has {what}, for {gc} gc.", "good"),
    "out_of_stock": ("{what} is out of stock this cycle.", "warning"),
    "patronized": ("{who} is now a name at the {what}.", "plain"),
    "pets": ("The {what} is mended, for {gc} gc.", "plain"),
    "prayed": ("{who} prays at the grave of {what}.", "story"),
    "recalled": ("{what} appears on the altar.", "magic"),
    "repaid": ("{who} pays back {gc} gc.", "plain"),
    "repair": ("{who} pays the smith {gc} gc.", "quiet"),
    "smashed": ("{who}'s {what} is smashed.", "bad"),
    "sold": ("{who} sells {what} for {gc} gc.", "plain"),
    "stranded": ("The {what} stays behind, with its load.", "warning"),
    "trailed": ("The {what} keeps its distance, but follows {who}. Bond with it in the next rest.", "good"),
    "shied": ("The {what} shies from {who}, and stays wild.", "plain"),
    "upgraded": ("{gc} gc go into the {what}. It grows next cycle.", "good"),
    "village_founded": ("Settlers set out to build {what}. It will take ten days.", "story"),
    "village_opened": ("{what} is built, and is now home.", "story"),
    "ward": ("{what} is warded, for {gc} gc.", "magic"),
    "workshop": ("{who} rents a workshop for the day, for {gc} gc.", "plain"),
}
JOININGS = {"recruited": "joins the crows", "hired": "is hired", "bought": "is bought", "tamed": "is tamed"}
PARTINGS: dict[e.Parting, tuple[str, Tone]] = {
    "dismissed": ("{} is paid off.", "plain"),
    "unpaid": ("{} has not been paid, and leaves. Nobody will hire on until that is put right.", "bad"),
    "unfed": ("{} has not been fed, and leaves. Nobody will hire on until that is put right.", "bad"),
    "sold": ("", "quiet"),
    "corrupted": ("The Miasma claims {}, who walks off into the haze.", "bad"),
}
FATES = {"died": "{} will not come home.", "lost": "{} is lost for good.", "retired": "{} hangs up the pack."}

REFUSALS.update(
    ask_first="Ask whether they have it.",
    at_highest_level="It can grow no further.",
    being_built="The builders are at it until the next cycle.",
    bet_not_taken="The inn will not take that bet.",
    boon_is_held="Someone already bears this boon.",
    boycotted="Nobody will serve the crows until they found something.",
    cannot_restock="What is missing is not to be had, or not for the coin that you have.",
    closed_this_cycle="It is shut until the next cycle.",
    enough_for_today="Come back tomorrow.",
    fully_stocked="Nothing is missing.",
    hirelings_are_owed="Word has got round that you owe a hireling. Settle it under Errands.",
    holds_coins="Empty it first.",
    illegal_characteristics="Characteristics are 2, 1 and 0, or 2, 2 and -1, with a 2 where the background says.",
    level_too_low="That takes a higher level of this institution.",
    loan_unpaid="The last loan has not been paid back.",
    lost_too_long="It was lost too long ago for a temple of this level.",
    name_too_long="A name may have 40 letters, and a feature 200.",
    no_such_institution="This village has none.",
    nobody_left="There must be at least one crow.",
    not_bought_here="They do not deal in that.",
    not_for_sale="Starting kit, gifts and conjured things cannot be sold.",
    not_made_here="They do not make that.",
    not_sold_here="They do not sell that.",
    nothing_to_ask="You have met nothing that you do not know about.",
    offering_too_small="That is not worth enough.",
    once_a_cycle="Not again until the next cycle.",
    only_at_home="That can be done only in your own village.",
    only_one="They have only one.",
    out_of_stock="It is out of stock this cycle.",
    part_used="Nobody buys what is broken or part used.",
    party_is_full="Six crows are as many as go together.",
    too_green_to_retire="A crow may retire at 60,000 TXP.",
    too_little_coin="You cannot afford it.",
    too_many_followers="Twelve hirelings and pets are as many as you can manage.",
    too_many_for_the_beacon="The flame takes five creatures at most.",
    unidentified="Nobody buys it until it is identified.",
    will_not_bleed="A hireling will not hurt itself for you.",
    will_not_go_first="A hireling will not be first into that.",
    will_not_strike_a_friend="A hireling will not attack one of your own.",
    worthless="They would give nothing for it.",
)


@tell.register
def _(event: e.Dealt, name: Namer) -> Told:
    text, tone = DEALINGS[event.how]
    what = event.what if event.count == 1 else f"{event.what} x{event.count}"
    return Told(text.format(who=name(event.who) if event.who else "", what=what, gc=f"{event.gc:,}"), tone)


@tell.register
def _(event: e.Arrived, name: Namer) -> Told:
    return Told(f"Home, in {event.village}." if event.home else f"The party comes to {event.village}.", "heading")


@tell.register
def _(event: e.LeftVillage, name: Namer) -> Told:
    return Told(f"The party sets out from {event.village}.", "heading")


@tell.register
def _(event: e.CycleBegan, name: Namer) -> Told:
    return Told(f"Cycle {event.cycle} begins at home.", "heading")


@tell.register
def _(event: e.VillageStirred, name: Namer) -> Told:
    return Told(f"{event.name}. {event.text.replace('{}', listed(event.struck))}", "good" if event.good else "bad")


@tell.register
def _(event: e.ProsperityChanged, name: Namer) -> Told:
    if event.by > 0:
        return Told(f"Prosperity rises to {event.prosperity}.", "good")
    return Told(f"Prosperity falls to {event.prosperity}.", "bad")


@tell.register
def _(event: e.InstitutionChanged, name: Namer) -> Told:
    if event.level:
        return Told(f"The {event.institution} is now level {event.level}.")
    return Told(f"The {event.institution} is destroyed.", "bad")


@tell.register
def _(event: e.Gambled, name: Namer) -> Told:
    if event.won:
        return Told(f"{name(event.who)} bets {event.bet} gc, and takes {event.won} from the table.", "good")
    return Told(f"{name(event.who)} bets {event.bet} gc, and loses.", "bad")


@tell.register
def _(event: e.Joined, name: Namer) -> Told:
    return Told(f"{name(event.who)} {JOININGS[event.how]}.", "good")


@tell.register
def _(event: e.Parted, name: Namer) -> Told:
    text, tone = PARTINGS[event.how]
    return Told(text.format(event.name), tone)


@tell.register
def _(event: e.Chronicled, name: Namer) -> Told:
    return Told(FATES[event.fate].format(event.name), "story", detail=plain(event.cause))


def materials_text(recipe: Recipe) -> str:
    needs = recipe.needs.items()
    return listed([f"{count} gc of gems" if id == GEMS_BY_VALUE else counted(count, plain(id)) for id, count in needs])
