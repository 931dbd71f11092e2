"""The pages on which cards are moved across: the stash, and a vehicle's load."""

from collections.abc import Callable, Iterable
from functools import partial

from components import village_commands as c
from components.base import Entity
from components.commands import MoveItem
from components.crafting import Stash
from game.scene.sheets import thing_of
from game.ui import theme
from game.ui.campaign.desk import Desk
from game.ui.hud.sheet import draw_thing
from game.ui.kit import Box, Ui
from game.ui.play.things import item_tip
from game.wording import refusal_text
from game.wording.registry import listed
from systems.company import company, vehicles_of
from systems.creature import Creature
from systems.inventory.items import name_of
from systems.inventory.money import coins_of
from systems.inventory.slots import carried, room_for
from systems.village.errands import own_goods
from systems.village.vehicles import teams_of
from systems.world import TABLE

COIN = "At home the strongbox pays. On the road you have only what is in your purses."
Move = Callable[[Entity], object]


def draw_stash(ui: Ui, box: Box, desk: Desk) -> None:
    inside, stash = desk.page(ui, box, "The stash", "locked-fortress"), desk.world.get(TABLE, Stash)
    ui.paragraph(inside, "What is left here outlasts any crow. Click a card to move it across.", theme.STORY)
    foot = inside.bottom(32)
    ui.label(foot.left(190), f"{stash.coins:,} gc in the strongbox", theme.STRONG)
    draws = {f"Take {gc} gc": min(gc, stash.coins) for gc in (10, 100)}
    for text, coins in (draws | {"Take all": stash.coins, "Put back": -coins_of(desk.actor)}).items():
        closed = "" if coins else "There is no coin to move."
        ui.button(foot.left(104), text, partial(desk.give, c.DrawCoins(coins)), closed=closed, tip=COIN)
    for deed in desk.of(c.Repack):
        desk.button(ui, foot.right(120), deed)
    store, fetch = partial(_move, desk, c.Store), partial(_move, desk, c.Fetch)
    left, right = inside.columns(2, 18)
    _draw_heap(ui, left, desk, "At home", stash.items, fetch, store)
    _draw_heap(ui, right, desk, f"Carried by {desk.actor.body.name}", carried(desk.actor), store, fetch)


def _move(desk: Desk, way: type[c.Store] | type[c.Fetch], item: Entity) -> None:
    desk.give(way(item))


def draw_load(id: Entity, ui: Ui, box: Box, desk: Desk) -> None:
    world = desk.world
    if (vehicle := next((each for each in vehicles_of(world) if each.id == id), None)) is None:
        ui.plate(box, theme.PANEL)
        desk.hub.open(None)
        return
    inside, slots = desk.page(ui, box, vehicle.body.name, "cog-wheel"), vehicle.inventory.pack
    team = [world.handles[each].body.name for each in desk.once(teams_of, world).get(id, ())]
    hauled = f"Hauled by {listed(team)}" if team else "It has no team: that takes Large animals with nothing to carry"
    room = f"{sum(map(bool, slots))} of {len(slots)} slots are filled, and a passenger takes six"
    ui.paragraph(inside, f"{hauled}. {room}. Click a card to move it across.", theme.STORY)
    cargo, crew = carried(vehicle), sorted(company(world), key=lambda each: each is not desk.actor)
    borne = {item for each in crew for item in carried(each)}
    load, unload = partial(hand_to, desk, [vehicle]), partial(hand_to, desk, [e for e in crew if e.inventory.hands])
    left, right = inside.columns(2, 18)
    _draw_heap(ui, left, desk, "Loaded", cargo, unload, load)
    _draw_heap(ui, right, desk, "Carried", [item for item in own_goods(desk.actor) if item in borne], load, unload)


def hand_to(desk: Desk, takers: list[Creature], item: Entity) -> None:
    for taker in takers:
        if room := room_for(taker, item, ("pack", "belt")):
            desk.give(MoveItem(item, *room, taker.id))
            return
    desk.app.notify(refusal_text("no_room"))


def _draw_heap(ui: Ui, box: Box, desk: Desk, title: str, items: Iterable[Entity], send: Move, take: Move) -> None:
    """A click sends a card away, and one that is dropped here is taken."""
    ui.heading(box, title)
    ui.plate(box, theme.WELL)
    ui.spot(box, title, drop=take)
    stacks: dict[str, list[Entity]] = {}
    for item in items:
        stacks.setdefault(name_of(desk.world, item), []).append(item)
    with ui.scroll(box.inset(6), title) as column:
        for cell, stack in zip(column.grid(len(stacks), 5, 72, 4), stacks.values(), strict=True):
            click, tip = partial(send, stack[-1]), partial(item_tip, desk.world, stack[-1])
            draw_thing(ui, cell, thing_of(desk.world, stack), click=click, tip=tip, carries=stack[-1])
