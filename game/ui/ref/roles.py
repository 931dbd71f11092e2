"""Giving a creature a dungeon role, and dealing with one that has it."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from components import ref as r
from game.ref.groups import placed_with
from game.ui.kit import Menu, Option
from game.ui.ref.forms import Field, Form
from game.ui.ref.goods import pick_loot
from game.wording.registry import refusal_text
from game.wording.rulings import ROLE_TEXTS
from systems.creature import Creature
from systems.delve.approaches import hindrance
from systems.delve.fixtures import approaches_of, feature_kinds
from systems.delve.party import party_of
from systems.delve.wardens import OPEN_GROUND
from systems.ref.keying import keyed_group
from systems.ref.roles import ROLES, can_take_a_role, role_of
from systems.space import distance

if TYPE_CHECKING:
    from game.ui.ref.screen import TableScreen

MOST_LEASH = 200


def role_options(screen: TableScreen, creature: Creature) -> list[Option]:
    if not can_take_a_role(creature):
        return []
    role = role_of(creature)
    options = [Option("Its role", partial(_offer_roles, screen, creature), "hood", role)]
    if role:
        trade = partial(pick_loot, screen, (creature.id,), hoarded=True)
        options += [Option("Give it something to trade", trade, "gem"), *_dealings(screen, creature)]
    return options


def _offer_roles(screen: TableScreen, creature: Creature) -> None:
    now, kinds = role_of(creature), feature_kinds(creature.world.library)
    ask = partial(_ask_ground, screen, creature)
    options = [
        Option(role.capitalize(), partial(ask, role), note="its role now" * (role == now), tip=ROLE_TEXTS[role])
        for role in ROLES
        if role in kinds
    ]
    if now:
        options.append(Option("No role", partial(screen.rule, r.RefRole("", _leash(creature), targets=(creature.id,)))))
    screen.app.push(Menu(f"{creature.body.name}'s role", options, "It turns neutral, with all its group."))


def _leash(creature: Creature) -> int | None:
    return keyed[1].leash if (keyed := keyed_group(creature)) else None


def _ask_ground(screen: TableScreen, creature: Creature, role: str) -> None:
    others = [] if keyed_group(creature) else placed_with(creature)
    fields = [Field("leash", "Ground, in squares", _leash(creature) or 0, 0, MOST_LEASH)]
    if others:
        fields.append(Field("followed", f"Those near it ({len(others)}) are its group", True))

    def accept(values: dict[str, Any]) -> None:
        group = [creature, *(others if values.get("followed") else ())]
        screen.rule(r.RefRole(role, values["leash"] or None, targets=tuple(each.id for each in group)))

    ground = f"Its ground lies about where it stands now: with 0, its keyed room or else {OPEN_GROUND} squares."
    text = f"{ROLE_TEXTS[role]} {ground}"
    screen.app.push(Form(f"{creature.body.name}: {role}", fields, accept, text))


def _dealings(screen: TableScreen, creature: Creature) -> list[Option]:
    """Each falls to the nearest of the party who is able to."""
    world, options = creature.world, []
    party = [each for each in party_of(world) if each.conscious and each.position.level == creature.position.level]
    party = sorted((each for each in party if each.body.type == "human"), key=lambda each: distance(each, creature))
    for approach in approaches_of(world, creature.id) if party else ():
        reasons = {each: hindrance(each, creature.id, approach) for each in party}
        doer = min(party, key=lambda each: reasons[each] is not None)
        deal = partial(screen.rule, r.RefDeal(creature.id, approach.name, targets=(doer.id,)))
        closed = refusal_text(reasons[doer])
        options.append(Option(approach.name, deal, "speech-bubble", doer.body.name, closed, approach.text))
    return options
