"""`crows hire`: is a hireling worth the money? Each is set against hiring nobody, on the same seeds."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace

from components.creature import PARTY
from content.errors import InputError
from content.library import Library
from content.schema.cards import CreatureCard
from game.lab.batch import Trial, Workers
from game.lab.fights import ring_for, start_of
from game.lab.findings import Bars, Findings, Table
from game.lab.intervals import Sum, rate
from game.scenario import checked
from game.setup.mustering import muster
from game.setup.schema import Entry, Scenario
from systems.engine import new_world
from systems.village.terms import barracks_level, death_payment, wage

Row = dict[str, Any]


class Outing(NamedTuple):
    """How one fight or delve went for the employers."""

    crow_deaths: int
    loot_gc: int
    hireling_died: bool


class Terms(NamedTuple):
    days: int
    budget: int | None  # for wages and food, which are paid up front
    life: int  # what a crow's life is worth in gc, to rank by


Venture = Callable[[str | None], Trial[Outing]]  # the trial with this hireling along, or with nobody


def _fight(start: bytes, hired: bool, seed: int) -> Outing:
    ring = ring_for(start)
    fates = ring.fight(seed).fates
    party = [(member, fate) for member, fate in zip(ring.roster, fates, strict=True) if member.side == PARTY]
    return Outing(sum(fate.died for member, fate in party if not member.card), 0, hired and party[-1][1].died)


def fight_venture(scenario: Scenario, hireling: str | None) -> Trial[Outing]:
    party = (*scenario.party, Entry(creature=hireling)) if hireling else scenario.party
    return partial(_fight, start_of(checked(replace(scenario, party=party))), bool(hireling))


def _food(library: Library, terms: Terms) -> int:
    return terms.days * (library.items["ration"].price or 0)


def candidates(library: Library, terms: Terms) -> list[CreatureCard]:
    humans = [card for card in library.creatures.values() if card.type == "human" and not card.dungeon_only]
    costs = {card.id: terms.days * wage(card.power) + _food(library, terms) for card in humans}
    if terms.budget is not None and terms.budget < min(costs.values()):
        raise InputError(f"the cheapest hireling costs {min(costs.values())} gc in wages and food", "--budget")
    return [card for card in humans if terms.budget is None or costs[card.id] <= terms.budget]


def rank(venture: Venture, library: Library, terms: Terms, workers: Workers, seed: int, trials: int) -> list[Row]:
    """The best first, with hiring nobody in its place among them."""
    alone = list(workers.run(venture(None), seed, trials))
    deaths = Sum()
    for outing in alone:
        deaths.add(outing.crow_deaths)
    rows: list[Row] = [{"id": "nobody", "name": "Nobody", "crow_deaths": deaths.amount(), "worth_gc": Sum().mean()}]
    for card in candidates(library, terms):
        if workers.stopped:
            break
        pairs = list(zip(alone, workers.run(venture(card.id), seed, trials), strict=False))
        if len(pairs) == trials:
            rows.append(_appraise(card, pairs, library, terms))
    return sorted(rows, key=lambda row: -row["worth_gc"].mean)


def _appraise(card: CreatureCard, pairs: list[tuple[Outing, Outing]], library: Library, terms: Terms) -> Row:
    """A dead hireling's family is owed the death payment, and the wages over again."""
    wages, food = terms.days * wage(card.power), _food(library, terms)
    deaths, averted, loot, payments, net, worth = (Sum() for _ in range(6))
    for alone, together in pairs:
        payment = together.hireling_died * (death_payment(card.power) + wages)
        saved, extra = alone.crow_deaths - together.crow_deaths, together.loot_gc - alone.loot_gc
        deaths.add(together.crow_deaths)
        averted.add(saved)
        loot.add(extra)
        payments.add(payment)
        net.add(extra - wages - food - payment)
        worth.add(extra - wages - food - payment + terms.life * saved)
    (hireling,) = muster(new_world(library, 0), [Entry(creature=card.id)])
    return {
        "id": card.id,
        "name": card.name,
        "barracks": barracks_level(library, card.power),
        "crow_deaths": deaths.amount(),
        "deaths_averted": averted.mean(),
        "free_slots": sum(not slot for slot in hireling.inventory.pack),
        "extra_loot_gc": loot.mean(),
        "wages_gc": wages,
        "food_gc": food,
        "dies": rate(sum(together.hireling_died for _, together in pairs), len(pairs)),
        "death_payments_gc": payments.amount(),
        "net_gc": net.mean(),
        "worth_gc": worth.mean(),
    }


def _shown(row: Row) -> list[object]:
    if row["id"] == "nobody":
        return ["Nobody", *[""] * 7, "0"]
    money = (row["extra_loot_gc"].mean, row["wages_gc"] + row["food_gc"], row["death_payments_gc"].mean)
    figures = (f"{gc:,.0f}" for gc in (*money, row["net_gc"].mean))
    return [
        row["name"],
        row["barracks"],
        f"{row['deaths_averted']:+.2f}",
        row["free_slots"],
        *figures,
        f"{row['worth_gc']:+,.0f}",
    ]


def hire_findings(title: str, conditions: str, rows: list[Row], terms: Terms, seed: int, trials: int) -> Findings:
    best, hired = rows[0], [row for row in rows if row["id"] != "nobody"]
    (nobody,) = (row for row in rows if row["id"] == "nobody")
    advice = "No hireling pays for itself." if best is nobody else f"The best is {best['name']}"
    if best is not nobody:
        advice += "." if best["worth_gc"].clear_of_zero else ", though hiring nobody may be as good."
    headings = (
        "Hireling",
        "Barracks",
        "Deaths averted",
        "Free slots",
        "Extra loot",
        "Wages, food",
        "Death pay",
        "Net gc",
    )
    return Findings(
        title,
        [
            conditions,
            f"Alone, the party loses {nobody['crow_deaths']} crows. {advice}",
            f"Worth is net gc, plus {terms.life:,} gc for each crow saved. Days of service: {terms.days}.",
        ],
        {"name": title, "trials": trials, "seed": seed, **terms._asdict(), "hirelings": rows},
        [*hired, nobody],
        [Table("", (*headings, "Worth"), [_shown(row) for row in rows])],
        [
            Bars("Worth in gc, against hiring nobody", [(row["name"], row["worth_gc"]) for row in hired]),
            Bars("Crow deaths averted", [(row["name"], row["deaths_averted"]) for row in hired]),
        ],
    )
