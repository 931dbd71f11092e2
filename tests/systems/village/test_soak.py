"""Random errands in a rich village: whatever is open must work, be worded, balance, and survive a save."""

import random

import pytest

from components.base import Choice
from components.village import Recruiting
from components.village_commands import EnterBeacon, Leave
from game.session import Session
from game.wording import label, question, tell, true_names
from systems.advancement.builds import set_txp
from systems.commands import offers, refusal
from systems.company import stores
from systems.snapshot import restore, snapshot
from systems.village import queries
from systems.village.tables import connections, institutions
from systems.village.treasury import unaccounted_coins
from tests.villages import village

TREES = ("alchemy", "blacksmithing", "camping", "enchantment", "knowledge", "reputation")


def rich_village(seed):
    library = village().world.library
    levels = {id: len(row.upgrades) + seed % 2 for id, row in institutions(library).items()}
    connection = list(connections(library))[seed % 10]
    town = village(200_000, levels, 10, connection, seed, A="tinkerer", B="alchemist", C="farmer")
    town["A"].body.traits = [card.id for card in library.traits.values() if card.tree in TREES]
    set_txp(town["B"], 100_000)
    town.add("monster_part", variant="undead_part", count=10)
    town.add("potion" if seed % 2 else "blood_concoction")
    return town


def an_errand(actor, dice):
    """Each kind of command is as likely as any other."""
    world = actor.world
    open_ = [offer.command for offer in offers(actor) if not offer.refusal and offer.aim is None]
    if not world.single(Recruiting) and dice.random() < 0.3:
        query = dice.choice((queries.stock, queries.sales, queries.commissions))
        listed = query(actor, dice.choice(list(institutions(world.library))))
        open_ = [each.command for each in listed if not refusal(actor, each.command)] or open_
    kind = dice.choice(list(dict.fromkeys(map(type, open_))))
    return dice.choice([command for command in open_ if type(command) is kind])


def soak(seed, steps):
    town, dice = rich_village(seed), random.Random(seed)
    world = town.world
    session = Session(world, lambda event: tell(event, true_names(world)))
    for step in range(steps):
        if isinstance(decision := session.decision, Choice):
            assert len(question(decision, true_names(world)).answers) == len(decision.options)
            session.answer(dice.randrange(len(decision.options)))
            continue
        actor = world.handles[decision.who]
        assert unaccounted_coins(world) == 0 and len(set(stores(actor))) == len(stores(actor))
        if step % 10 == 0:
            restore(world, saved := snapshot(world))
            assert snapshot(world) == saved
            session.go_to(session.moment)
            actor = world.handles[decision.who]
        if not isinstance(command := an_errand(actor, dice), Leave | EnterBeacon):
            assert label(command, actor).text
            session.answer(command)


@pytest.mark.parametrize("seed", range(2))
def test_random_errands(seed):
    soak(seed, 60)
