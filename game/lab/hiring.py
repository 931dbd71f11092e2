"""`crows hire`: is a hireling worth the money? Each is set against hiring nobody, on the same seeds."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from components.base import Entity
from components.creature import PARTY
from content.counting import counted
from content.errors import InputError
from content.library import Library
from content.schema.cards import CreatureCard
from game.lab.batch import Trial, Workers
from game.lab.fights import ring_for, start_of
from game.lab.findings import Bars, Case, Closeup, Findings, Table
from game.lab.intervals import Sum, rate
from game.lab.simulation import fights_closeup
from game.scenario import checked
from game.setup.mustering import muster
from game.setup.schema import Entry, Scenario
from systems.creature import Creature
from systems.engine import new_world
from systems.inventory.slots import carried
from systems.village.terms import barracks_level, death_payment, humans_for_hire, wage
from systems.world import World

Row = dict[str, Any]

HEADINGS = (
    "Hireling",
    "Barracks",
    "Deaths averted",
    "Free slots",
    "Extra loot",
    "Wages, food",
    "Death pay",
    "Net gc",
    "Worth",
)
SHOWN = 3  # the best hirelings, whose fights a report shows beside those of hiring nobody


class Outing(NamedTuple):
    """How one fight or delve went for the employers."""

    crow_deaths: int
    loot_gc: int
    hireling_died: bool
    gear_owed_gc: int
    result: Any  # the whole of it, for the venture's `closeup`


class Terms(NamedTuple):
    days: int
    budget: int | None  # for wages and food, which are paid up front
    life: int  # what a crow's life is worth in gc, to rank by


class Venture(NamedTuple):
    """The fight or delve with one hireling along, or with nobody."""

    trial: Trial[Outing]
    closeup: Callable[[list[Any]], Closeup]  # of the results


def gear_owed(world: World, kit: Iterable[tuple[Entity, int]], survivors: Iterable[Creature]) -> int:
    """The worth of what a dead hireling came with and nobody brings back. What was used up is not owed."""
    brought_back = {item for each in survivors for item in carried(each)}
    return sum(worth for item, worth in kit if world.exists(item) and item not in brought_back)


def _fight(start: bytes, hired: bool, seed: int) -> Outing:
    """A party that holds the field gathers up its hireling's gear. One that runs has only what it carries."""
    ring = ring_for(start)
    result = ring.fight(seed)
    party = [(member, fate) for member, fate in zip(ring.roster, result.fates, strict=True) if member.side == PARTY]
    deaths, (hireling, fate) = sum(fate.died for member, fate in party if not member.card), party[-1]
    if not (hired and fate.died):
        return Outing(deaths, 0, False, 0, result)
    survivors = [ring.world.handles[member.entity] for member, fate in party if not fate.died]
    owed = 0 if result.outcome == "win" else gear_owed(ring.world, hireling.goods.items(), survivors)
    return Outing(deaths, 0, True, owed, result)


def fight_venture(scenario: Scenario, hireling: str | None) -> Venture:
    party = (*scenario.party, Entry(creature=hireling)) if hireling else scenario.party
    start = start_of(joined := checked(replace(scenario, party=party)))
    return Venture(partial(_fight, start, bool(hireling)), partial(fights_closeup, joined))


def _food(library: Library, terms: Terms) -> int:
    return terms.days * (library.items["ration"].price or 0)


def candidates(library: Library, terms: Terms) -> list[CreatureCard]:
    humans = humans_for_hire(library)
    costs = {card.id: terms.days * wage(card.power) + _food(library, terms) for card in humans}
    if terms.budget is not None and terms.budget < min(costs.values()):
        raise InputError(f"the cheapest hireling costs {min(costs.values())} gc in wages and food", "--budget")
    return [card for card in humans if terms.budget is None or costs[card.id] <= terms.budget]


def rank(
    venture_with: Callable[[str | None], Venture],
    library: Library,
    terms: Terms,
    workers: Workers,
    seed: int,
    trials: int,
) -> list[Row]:
    """The best first, with hiring nobody in its place among them."""

    def play(hireling: str | None, label: str) -> tuple[list[Outing], Case]:
        venture = venture_with(hireling)
        outings = list(workers.run(venture.trial, seed, trials))
        return outings, Case(label, partial(venture.closeup, [each.result for each in outings]))

    alone, case = play(None, "With nobody")
    deaths = Sum()
    for outing in alone:
        deaths.add(outing.crow_deaths)
    toll = {"crow_deaths": deaths.amount(), "any_death": rate(sum(each.crow_deaths > 0 for each in alone), len(alone))}
    rows: list[Row] = [{"id": "nobody", "name": "Nobody", "trials": len(alone), **toll, "worth_gc": Sum().mean()}]
    rows[0]["case"] = case
    for card in candidates(library, terms):
        if workers.stopped:
            break
        together, case = play(card.id, f"With {card.name}")
        if len(together) == trials:
            rows.append(_appraise(card, list(zip(alone, together, strict=True)), library, terms) | {"case": case})
            rows.sort(key=lambda row: -row["worth_gc"].mean)
            for outranked in [row for row in rows if row["id"] != "nobody"][SHOWN:]:
                outranked.pop("case", None)  # it holds every result
    return rows


def _appraise(card: CreatureCard, pairs: list[tuple[Outing, Outing]], library: Library, terms: Terms) -> Row:
    """A dead hireling's family is owed the death payment, the wages over again, and any gear left behind."""
    wages, food = terms.days * wage(card.power), _food(library, terms)
    deaths, averted, loot, gear, payments, net, worth = (Sum() for _ in range(7))
    for alone, together in pairs:
        payment = together.hireling_died * (death_payment(card.power) + wages) + together.gear_owed_gc
        saved, extra = alone.crow_deaths - together.crow_deaths, together.loot_gc - alone.loot_gc
        deaths.add(together.crow_deaths)
        averted.add(saved)
        loot.add(extra)
        gear.add(together.gear_owed_gc)
        payments.add(payment)
        net.add(extra - wages - food - payment)
        worth.add(extra - wages - food - payment + terms.life * saved)
    (hireling,) = muster(new_world(library, 0), [Entry(creature=card.id)])
    return {
        "id": card.id,
        "name": card.name,
        "barracks": barracks_level(library, card.power),
        "crow_deaths": deaths.amount(),
        "any_death": rate(sum(together.crow_deaths > 0 for _, together in pairs), len(pairs)),
        "deaths_averted": averted.mean(),
        "free_slots": sum(not slot for slot in hireling.inventory.pack),
        "extra_loot_gc": loot.mean(),
        "wages_gc": wages,
        "food_gc": food,
        "dies": rate(sum(together.hireling_died for _, together in pairs), len(pairs)),
        "gear_owed_gc": gear.amount(),
        "death_payments_gc": payments.amount(),
        "net_gc": net.mean(),
        "worth_gc": worth.mean(),
    }


def _shown(row: Row) -> dict[str, object]:
    if row["id"] == "nobody":
        return {"Hireling": "Nobody", "Worth": "0"}
    money = (row["extra_loot_gc"].mean, row["wages_gc"] + row["food_gc"], row["death_payments_gc"].mean)
    figures = (f"{gc:z,.0f}" for gc in (*money, row["net_gc"].mean))
    first = row["name"], row["barracks"], f"{row['deaths_averted']:+z.2f}", row["free_slots"]
    return dict(zip(HEADINGS, (*first, *figures, f"{row['worth_gc']:+z,.0f}"), strict=True))


def _advice(rows: list[Row]) -> str:
    """It claims no more than the intervals bear out."""
    best, *others = rows
    if not others:
        return "No hireling was tried."
    if best["id"] == "nobody":
        hopeful = sum(row["worth_gc"].high > 0 for row in others)
        return f"Hiring nobody is best, though {hopeful} may be as good." if hopeful else "No hireling pays for itself."
    close = [row for row in others if row["worth_gc"].high >= best["worth_gc"].low]
    if any(row["id"] == "nobody" for row in close):
        return f"The best is {best['name']}, though hiring nobody may be as good."
    return f"The best is {best['name']}" + (
        f", though {counted(len(close), 'other')} may be as good." if close else "."
    )


def hire_findings(
    title: str, conditions: Callable[[int, int], str], rows: list[Row], terms: Terms, seed: int, looted: bool
) -> Findings:
    """`conditions` describes so many trials from a seed."""
    hired = [row for row in rows if row["id"] != "nobody"]
    (nobody,) = (row for row in rows if row["id"] == "nobody")
    trials = nobody["trials"]
    cases = [row.pop("case") for row in (nobody, *hired[:SHOWN])]
    headings = [each for each in HEADINGS if looted or each != "Extra loot"]
    no_loot = "A fight has no loot, so Free slots is what each could carry out. --delve puts a figure in gc on that."
    return Findings(
        title,
        [
            conditions(trials, seed),
            f"Alone, the party has a crow's death in {nobody['any_death']}, and loses {nobody['crow_deaths']} crows.",
            _advice(rows),
            f"Worth is net gc, plus {terms.life:,} gc for each crow saved. Days of service: {terms.days}.",
            *[no_loot] * (not looted),
        ],
        {"name": title, "trials": trials, "seed": seed, **terms._asdict(), "hirelings": rows},
        [row | {"trials": trials, "seed": seed} for row in (*hired, nobody)],
        [Table("", headings, [[shown.get(each, "") for each in headings] for shown in map(_shown, rows)])],
        [
            Bars("Worth in gc, against hiring nobody", [(row["name"], row["worth_gc"]) for row in hired]),
            Bars("Crow deaths averted", [(row["name"], row["deaths_averted"]) for row in hired]),
        ],
        cases=cases,
    )
