"""A keyed dungeon at the table: its rooms, stairs and features, and the tables that stock it."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from components import ref as r
from components.base import Entity
from components.delve import Fixture
from content.schema.basics import Names
from content.schema.dungeon import Feature, Room
from game.ui import theme
from game.ui.kit import Action, Box, Line, Menu, Option, Ui
from game.ui.ref.forms import Field, Form, caption, chip
from game.ui.ref.tools import Stamp
from game.wording import plain, sentence
from game.wording.rulings import table_name
from maps.grid import Square
from systems.delve.fixtures import feature_kinds, first_of, fixtures_on, makeup, mask_under, states_of
from systems.delve.party import party_of, room_at, room_key, room_mask, site_of
from systems.ref.rolling import rollable_tables

if TYPE_CHECKING:
    from game.ui.ref.screen import TableScreen

OF_DOORS = ("door", "secret", "curtain", "portcullis", "window")


def lay_feature(screen: TableScreen, square: Square) -> None:
    """Traps come first."""
    library, rows = screen.table.world.library, []
    for id, kind in feature_kinds(library).items():
        parts = makeup(library, kind)
        armed, name = any("armed" in part.state for part in parts), first_of(part.name for part in parts)
        if id not in OF_DOORS and (name or (armed and kind.hint)):
            lay = partial(screen.rule, r.RefFeature(Feature(at=square, kind=Names([id])), at=square))
            icon, text = first_of(part.icon for part in parts) or "bear-trap", first_of(p.text or p.hint for p in parts)
            note = ("trap" if name else "trap, for a door") * armed
            rows.append(Option(name or sentence(plain(id)), lay, icon, note, tip=text))
    screen.app.push(Menu("Lay what?", sorted(rows, key=lambda row: (row.note != "trap", not row.note))))


def _feature_options(screen: TableScreen, entity: Entity) -> list[Option]:
    world = screen.table.world
    states, name = states_of(world, entity), world.get(entity, Fixture).name.lower() or "trap"

    def setting(**changes: bool) -> Action:
        return partial(screen.rule, *(r.RefFeatureState(entity, state, on) for state, on in changes.items()))

    options = []
    if "hidden" in states or ("armed" in states and "spotted" not in states):
        options.append(Option(f"Reveal the {name}", setting(hidden=False, spotted=True), "eyeball"))
    if "armed" in states:
        options.append(Option(f"Disarm the {name}", setting(armed=False), "wrench"))
        if victim := screen.creature:
            spring = partial(screen.rule, r.RefSpring(entity, targets=(victim.id,)))
            options.append(Option(f"Spring it on {victim.body.name}", spring, "bear-trap"))
    if contents := world.get(entity, Fixture).contents:
        inside = ", ".join(map(screen.table.witness.name, contents))
        options.append(Option(f"Empty the {name}", partial(screen.rule, r.RefEmpty(entity)), "gem", tip=inside))
    return options


def reveal_room(screen: TableScreen, room: Room) -> None:
    squares = screen.board.squares(room_mask(screen.table.world, screen.scene.level, room))
    screen.rule(r.RefReveal(tuple(squares)))


def keyed_options(screen: TableScreen, square: Square) -> list[Option]:
    world, level = screen.table.world, screen.scene.level
    site, options = site_of(world), []
    for entity in fixtures_on(world, level):
        if mask_under(world, entity) & screen.board.mask(*square):
            options += _feature_options(screen, entity)
    party = tuple(each.id for each in party_of(world))
    for stairs in (each for each in site.stairs if party and (each.level, each.at) == (level, square)):
        options.append(
            Option(
                "Take the party by the stairs",
                partial(_climb, screen, party, stairs.to, stairs.to_level),
                "hole-ladder",
            )
        )
    if room := room_at(site, level, square):
        options.append(
            Option(f"Reveal {room.name or 'the room'}", partial(reveal_room, screen, room), "eyeball", tip=room.text)
        )
    return options


def ask_stairs(screen: TableScreen, head: Square) -> None:
    level, count = screen.scene.level, len(site_of(screen.table.world).rooms)

    def dig() -> None:
        if screen.rule(r.RefLevel(at=head)):
            screen.put_down()
            screen.show_level(count)

    def land(other: int, foot: Square) -> None:
        if screen.rule(r.RefStairs(other, foot, at=head), level=level):
            screen.put_down()

    def look_at(other: int) -> None:
        screen.show_level(other)
        screen.take(Stamp("Stairs", "", "Click where the stairs come out.", partial(land, other)))

    others = [Option(f"Level {each}", partial(look_at, each), "compass") for each in range(count) if each != level]
    screen.app.push(Menu("Stairs to where?", [Option("A new level", dig, "cubes", "rock, to dig out"), *others]))


def _climb(screen: TableScreen, party: tuple[Entity, ...], to: Square, level: int) -> None:
    if screen.rule(r.RefPut(targets=party, at=to), level=level):
        screen.show_level(level)


def _offer_tables(screen: TableScreen) -> None:
    def stage(table: str, at: Square) -> None:
        screen.rule(r.RefRollTable(table, at=at))
        screen.put_down()

    rows = []
    for id, table in rollable_tables(screen.table.world.library).items():
        tool = Stamp(id, "", f"{table_name(id)}. Click where the result is to be staged.", partial(stage, id))
        roll = partial(screen.take, tool) if table.staged else partial(screen.rule, r.RefRollTable(id))
        rows.append(Option(table_name(id), roll, "perspective-dice-six", "staged on the map" * table.staged))
    if caster := screen.creature:
        backlash = partial(screen.rule, r.RefBacklash(targets=(caster.id,)))
        rows.append(Option("Backlash", backlash, "burning-book", f"on {caster.body.name}"))
    fields = [Field("count", "Dice", 1, 1, 100), Field("sides", "Sides", 10, 2, 1000)]
    dice = Form("Roll some dice", fields, lambda values: screen.rule(r.RefRollDice(**values)))
    screen.app.push(Menu("Roll on a table", [*rows, Option("Any dice", partial(screen.app.push, dice), "dice-six")]))


def _ask_xp(screen: TableScreen) -> None:
    crows = tuple(each.id for each in party_of(screen.table.world) if each.is_crow)

    def award(values: dict[str, Any]) -> None:
        screen.rule(r.RefAwardXp(values["xp"], targets=crows))

    screen.app.push(Form("Award XP", [Field("xp", "XP for each", 100, 1, 10**6)], award))


def draw_dungeon(ui: Ui, box: Box, screen: TableScreen) -> None:
    world, level = screen.table.world, screen.scene.level
    closed, site = "There is no party yet." * (not party_of(world)), site_of(world)
    no_crows = "XP is kept only for a crow whose cards are here." * (not any(each.is_crow for each in party_of(world)))
    xp, rest = box.top(24, 8).columns(2, 3)
    chip(ui, xp, "Award XP", partial(_ask_xp, screen), closed=closed or no_crows)
    chip(ui, rest, "Rest", partial(screen.rule, r.RefRest()), closed=closed)
    ui.button(box.top(28, 8), "Roll on a table", partial(_offer_tables, screen), icon="perspective-dice-six")
    if site.rooms[level]:
        caption(ui, box, "Rooms: click to look, right-click to reveal")
    with ui.scroll(box, f"rooms of level {level}") as column:
        for room in site.rooms[level]:
            middle = room.at[0] + room.size[0] // 2, room.at[1] + room.size[1] // 2
            ui.row(
                column.top(22, 1),
                room.name or "A room",
                partial(screen.stage.board.put_cursor, middle),
                note="entered" * (room_key(level, room) in site.entered),
                right_click=partial(reveal_room, screen, room),
                tip=[Line(room.name, theme.HEADING), Line(room.text, theme.STORY)] if room.text else "",
            )
