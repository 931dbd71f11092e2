"""Menus for one maneuver that handles several items: dumping them, or taking two in hand."""

from functools import partial

from components.base import Entity
from components.commands import Drop, Wield
from game.ui.kit import Option
from game.ui.play.commander import Commander
from systems.commands import refusal
from systems.creature import Creature
from systems.inventory.handling import one_of_each
from systems.inventory.items import name_of
from systems.inventory.slots import held, items_in


def options_with_others(commander: Commander, item: Entity) -> list[Option]:
    """For an item that the actor carries in a fight."""
    actor, options = commander.actor, []
    if pairs := _pairs(commander, item):
        title = f"Hold {name_of(actor.world, item)} with"
        options.append(Option("Hold with…", partial(commander.offer, title, pairs), "hand"))
    if item in (stored := _stored_with(actor, item)) and len(stored) > 1:
        options.append(Option("Drop with…", partial(_pick_drops, commander, stored, (item,)), "fall-down"))
    return options


def _pairs(commander: Commander, item: Entity) -> list[Option]:
    actor = commander.actor
    others = one_of_each(actor, (each for each in items_in(actor, "belt", "hands") if each != item))
    return [
        Option(name_of(actor.world, other), partial(commander.give, Wield((item, other))), "hand")
        for other in others
        if not {item, other} <= set(held(actor)) and not refusal(actor, Wield((item, other)))
    ]


def _stored_with(actor: Creature, item: Entity) -> list[Entity]:
    """One maneuver empties the backpack, and another the hands and belt."""
    packed = items_in(actor, "pack")
    stored = packed if item in packed else items_in(actor, "hands", "belt")
    return [each for each in stored if each != actor.inventory.suit]


def _pick_drops(commander: Commander, stored: list[Entity], picked: tuple[Entity, ...]) -> None:
    """It comes back with each pick, until they are dropped."""
    world, options = commander.actor.world, []
    for item in stored:
        toggled = tuple(each for each in stored if (each in picked) != (each == item))
        note = "drop" if item in picked else "keep"
        options.append(Option(name_of(world, item), partial(_pick_drops, commander, stored, toggled), note=note))
    closed = "" if picked else "Pick something to drop."
    confirm = Option(f"Drop {len(picked)} picked", partial(commander.give, Drop(picked)), "fall-down", closed=closed)
    commander.offer("Drop several", [confirm, *options], "Pick all that you want to drop together.")
