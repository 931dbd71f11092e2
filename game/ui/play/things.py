"""Handling items: their tooltips, their menus, and dragging them between slots, companions and the floor."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from components.base import Choice, Command, Entity
from components.commands import DrawFromPack, Drop, MoveItem, PickUp, Wear
from components.decisions import HealWound, PlaceWound
from components.items import AREAS, Area, Item
from components.site import NOWHERE
from game.playing import Game
from game.scene.data import Thing
from game.ui import theme
from game.ui.hud.sheet import draw_thing
from game.ui.kit import Box, Line, Option, Ui
from game.ui.play.commander import Commander
from game.ui.play.several import options_with_others
from game.wording import label, plain, refusal_text
from game.wording.rolls import damage_text
from systems.commands import refusal
from systems.company import porters
from systems.creature import Creature
from systems.inventory.handling import within_reach
from systems.inventory.items import card_of, cards_on, dice_left, most_dice, name_of, worth_of
from systems.inventory.slots import carried, items_in, place_of, room_for
from systems.pets.saddle_room import takes_the_saddle
from systems.world import World

AREA_NAMES: dict[Area, str] = {"hands": "Take in hand", "belt": "Put on the belt", "pack": "Put in the backpack"}


def item_tip(world: World, entity: Entity) -> list[Line]:
    if (item := world.find(entity, Item)) is None:
        return []
    card, title = card_of(world, entity), Line(name_of(world, entity), theme.HEADING)
    if not item.identified:
        return [title, Line("Nobody knows what it does. It can be identified during a rest.")]
    slots, worth = item.slots or card.slots, worth_of(world, entity)
    facts = [plain(card.kind).capitalize(), f"{slots} slots" * (slots > 1), f"{worth:,} gc" * bool(worth)]
    facts.append("broken" if item.broken else "damaged: a bane until it is repaired" * ("damaged" in item.marks))
    if most := most_dice(world, entity):
        facts.append(f"usage dice {dice_left(world, entity)}/{most}")
    lines = [title, Line(" · ".join(filter(None, facts)), theme.CAPTION)]
    lines += [Line(damage_text(attack), theme.STRONG) for attack in card.attacks]
    own, *others = cards_on(world.library, item)
    lines += [Line(own.text), *(Line(f"{each.name}: {each.text}", theme.SMALL) for each in others)]
    return lines + [Line(f"Beneath it: {name}", theme.SMALL) for name in _unlike_in_its_stack(world, entity)]


def _unlike_in_its_stack(world: World, entity: Entity) -> list[str]:
    holder = world.handles.get(world.items[entity].holder)
    stacks = (*holder.inventory.hands, *holder.inventory.belt, *holder.inventory.pack) if holder else ()
    stack = next((each for each in stacks if entity in each), [])
    return [name for each in stack if (name := name_of(world, each)) != name_of(world, entity)]


@dataclass(frozen=True)
class SlotsInPlay:
    """The `Behaviour` of a sheet beside the board. It is a value, so that a `Still` can tell when it has changed."""

    game: Game
    owner: Entity
    commander: Commander | None
    choice: Choice[Any] | None

    def __call__(self, area: Area, slot: int, thing: Thing | None) -> dict[str, Any]:
        choice = self.choice
        if isinstance(choice, PlaceWound | HealWound) and area == "pack" and slot in choice.options:
            return {"click": partial(self.game.answer, choice.options.index(slot)), "chosen": True}
        if self.commander:
            return slot_behaviour(self.commander, self.owner, area, slot, thing)
        return {"tip": partial(item_tip, self.game.world, thing.id)} if thing else {}


def slot_behaviour(commander: Commander, owner: Entity, area: Area, slot: int, thing: Thing | None) -> dict[str, Any]:
    behaviour: dict[str, Any] = {"drop": partial(_put, commander, owner, area, slot)}
    return behaviour | (card_behaviour(commander, thing) if thing else {})


def card_behaviour(commander: Commander, thing: Thing) -> dict[str, Any]:
    menu = partial(_offer, commander, thing)
    return {
        "tip": partial(item_tip, commander.actor.world, thing.id),
        "carries": thing.id,
        "click": menu,
        "right_click": menu,
    }


def _put(commander: Commander, owner: Entity, area: Area, slot: int, item: Entity) -> None:
    actor = commander.actor
    if actor.world.fight and area == "hands" and item in items_in(actor, "pack"):
        commander.give(DrawFromPack(item))
    elif actor.world.fight and item in within_reach(actor):
        commander.give(PickUp(item))
    elif place_of(actor.world.handles[owner], item) != (area, slot):
        commander.give(MoveItem(item, area, slot, owner))


def drop_on_the_floor(commander: Commander, item: Entity) -> None:
    if holder := commander.actor.world.items[item].holder:
        commander.give_as(holder, Drop((item,)))


def _option(commander: Commander, text: str, icon: str, command: Command) -> Option:
    return Option(text, partial(commander.give, command), icon, closed=refusal_text(refusal(commander.actor, command)))


def _moves(commander: Commander, item: Entity, holder: Creature | None) -> list[Option]:
    actor, options = commander.actor, []
    areas: tuple[Area, ...] = ("belt",) if actor.world.fight else AREAS
    for area in areas:
        if holder and item not in items_in(holder, area) and (room := room_for(holder, item, [area]) or _swap(area)):
            options.append(_option(commander, AREA_NAMES[area], "hand", MoveItem(item, *room, holder.id)))
    for ally in [] if actor.world.fight else porters(actor) if actor.position.level == NOWHERE else actor.allies:
        if ally is not holder and (ally is not actor or holder) and (room := room_for(ally, item)):
            text = f"Give to {ally.body.name}" + " (no room to ride)" * takes_the_saddle(ally, item, *room)
            options.append(_option(commander, text, "double-team", MoveItem(item, *room, ally.id)))
    return options


def _swap(area: Area) -> tuple[Area, int] | None:
    return ("hands", 0) if area == "hands" else None


def _offer(commander: Commander, thing: Thing) -> None:
    world = commander.actor.world
    holder = world.handles.get(world.items[thing.id].holder)
    if holder and holder is not commander.actor and (theirs := commander.turn_to(holder.id)):
        commander = theirs
    actor = commander.actor
    alike = [each for each in carried(actor) if name_of(world, each) == thing.name] if holder is actor else []
    options = commander.options_about(thing.id, *alike) + _moves(commander, thing.id, holder)
    if holder is actor:
        card = card_of(world, thing.id)
        for command in [Wear(thing.id)] * bool(card.suit or card.worn) + [Drop((thing.id,))] * (
            actor.position.level != NOWHERE
        ):
            words = label(command, actor)
            options.append(_option(commander, words.text, words.icon, command))
        options += options_with_others(commander, thing.id) if world.fight else []
    distinct = list({option.label: option for option in options}.values())
    commander.offer(thing.name, distinct, "\n".join(line.text for line in item_tip(world, thing.id)[1:] if line.text))


def draw_loot(ui: Ui, cells: list[Box], commander: Commander, loot: list[Thing]) -> None:
    """A click takes one."""
    for cell, thing in zip(cells, loot, strict=False):
        take = partial(commander.give, PickUp(thing.id))
        draw_thing(ui, cell, thing, **card_behaviour(commander, thing) | {"click": take})
