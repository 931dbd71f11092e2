"""The table's small questions: numbers, tests, notes, doors, loot, and what a right-click offers."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import partial
from textwrap import shorten
from typing import TYPE_CHECKING, Any, get_args

from msgspec.structs import replace

from components import ref as r
from components.base import Entity
from components.creature import FOES, NEUTRAL, PARTY
from components.items import Corpse
from components.site import Door, Light, Position
from content.errors import InputError, quoted
from content.schema.basics import EXPERTISES, STATS
from game.setup.schema import MAX_NAME
from game.ui.kit import AskText, Menu, Option
from game.ui.ref.forms import Field, Form, titled
from game.ui.ref.goods import GearSheet
from game.ui.ref.keyed import keyed_options
from game.ui.ref.roles import role_options
from game.ui.ref.stat_form import edit_card
from maps.grid import Square
from maps.mapfile import DoorKind
from systems.creature import Creature
from systems.delve.party import party_of
from systems.ref.building import fixture_at
from systems.ref.figures import figure_of

if TYPE_CHECKING:
    from game.ui.ref.screen import TableScreen

NOTE_LINE = 40  # characters that its entry shows; a longer note is written out, to be read before it is shared
MOST_NOTE_SHOWN = 1500
FIGURES: dict[r.Figure, tuple[str, int, int]] = {
    "max_stamina": ("Most Stamina", 1, 9999),
    "speed": ("Speed", 0, 200),
    **{stat: (stat.capitalize(), -20, 20) for stat in STATS},
    "height": ("Height in the air", 0, 100),
    "actions": ("Actions left", 0, 9),
    "maneuvers": ("Maneuvers left", 0, 9),
    "reactions": ("Reactions left", 0, 9),
}


def ask_figure(screen: TableScreen, creature: Creature, figure: r.Figure, name: str) -> None:
    now = figure_of(creature, figure)

    def accept(typed: str) -> None:
        if not re.fullmatch(r"[-+]? *[0-9]{1,4}", typed):
            raise InputError(f"{quoted(typed)} is not a number, or a change such as -3 or +2.")
        value = int(typed.replace(" ", "")) + (now if typed[0] in "-+" else 0)
        screen.rule(r.RefSet(figure, max(value, 0), targets=(creature.id,)))

    screen.app.push(AskText(f"{name}: a number, or -3 or +2", accept, str(now)))


def ask_damage(screen: TableScreen, creature: Creature) -> None:
    fields = [Field("amount", "Damage", 0, 0, 9999), Field("piercing", "Piercing: it skips AD", False)]
    screen.app.push(
        Form(f"Damage {creature.body.name}", fields, lambda v: screen.rule(r.RefHurt(**v, targets=(creature.id,))))
    )


def edit_figures(screen: TableScreen, creature: Creature) -> None:
    targets, allegiance = (creature.id,), creature.allegiance
    fields = [
        Field("name", "Name", creature.body.name, high=MAX_NAME),
        Field("side", "Side", allegiance.side, options=titled([PARTY, FOES, NEUTRAL])),
        Field("tactics", "Tactics", allegiance.tactics, options=titled(list(creature.world.library.tactics))),
        *(Field(key, name, figure_of(creature, key), low, high) for key, (name, low, high) in FIGURES.items()),
    ]

    def accept(values: dict[str, Any]) -> None:
        changed = [
            r.RefSet(key, values[key], targets=targets) for key in FIGURES if values[key] != figure_of(creature, key)
        ]
        screen.rule(r.RefEnlist(values["name"], values["side"], values["tactics"], targets=targets), *changed)

    screen.app.push(Form(creature.body.name, fields, accept))


def call_test(screen: TableScreen, creatures: Sequence[Creature]) -> None:
    fields = [
        Field("stat", "Characteristic", STATS[0], options=titled(STATS)),
        Field("expertise", "Expertise", None, options={None: "None", **titled(EXPERTISES)}),
    ]
    targets = tuple(each.id for each in creatures)
    title = f"A test for {creatures[0].body.name if len(creatures) == 1 else 'the party'}"
    screen.app.push(Form(title, fields, lambda values: screen.rule(r.RefCallTest(**values, targets=targets))))


def write_note(screen: TableScreen, square: Square) -> None:
    world = screen.table.world
    entity = fixture_at(world, screen.scene.level, square, r.Jotting)
    note = world.get(entity, r.Jotting) if entity else r.Jotting("")
    fields = [Field("text", "Note", note.text), Field("shown", "The players can see it", note.shown)]
    whole = shorten(note.text, MOST_NOTE_SHOWN, placeholder="…") if len(note.text) > NOTE_LINE else ""
    screen.app.push(Form("A note", fields, lambda values: screen.rule(r.RefNote(**values, at=square)), whole))


def _edit_lamp(screen: TableScreen, square: Square, lamp: Light) -> None:
    fields = [Field("bright", "Bright squares", lamp.bright, 0, 200), Field("dim", "Then dim", lamp.dim, 0, 200)]
    screen.app.push(Form("A light", fields, lambda values: screen.rule(r.RefLamp(**values, at=square))))


def change_door(screen: TableScreen, entity: Entity, **changes: Any) -> None:
    world = screen.table.world
    at = world.get(entity, Position)
    screen.rule(r.RefDoor(replace(world.get(entity, Door), **changes), at=(at.x, at.y)))


def _door_options(screen: TableScreen, entity: Entity) -> list[Option]:
    door, change = screen.table.world.get(entity, Door), partial(change_door, screen, entity)
    fields = [
        Field("kind", "Kind", door.kind, options=titled(get_args(DoorKind))),
        *(Field(state, state.capitalize(), getattr(door, state)) for state in ("open", "locked", "stuck", "barred")),
        Field("key", "Its key", door.key),
    ]
    options = [
        Option("Shut the door" if door.open else "Open the door", partial(change, open=not door.open), "key-basic"),
        Option(
            "Lock or change the door", partial(screen.app.push, Form("A door", fields, lambda v: change(**v))), "key"
        ),
    ]
    if door.kind == "secret":
        text = "Hide the secret door" if door.found else "Reveal the secret door"
        options.insert(0, Option(text, partial(change, found=not door.found), "eyeball"))
    return options


def _creature_options(screen: TableScreen, creature: Creature) -> list[Option]:
    targets, body = (creature.id,), creature.body

    def giving(ruling: r.Ruling) -> Callable[[], object]:
        return partial(screen.rule, ruling)

    options = [Option("Its gear", partial(screen.app.push, GearSheet(screen, creature.id)), "ammo-bag")]
    if creature.world.fight and body.type != "object":
        options.insert(0, Option("It acts now", giving(r.RefGiveTurn(targets=targets)), "forward"))
    if body.card:
        options.append(Option("Edit its stat block", partial(edit_card, screen, creature), "quill-ink"))
    options += role_options(screen, creature)
    if card := body.card or body.background:
        twin = r.RefAdd(card, creature.allegiance.side, creature.is_crow, at=creature.square)
        options.append(Option("Add another", giving(twin), "doubled"))
    return [*options, Option("Remove it", giving(r.RefRemove(targets=targets)), "x-mark")]


def creature_menu(screen: TableScreen, creature: Creature) -> None:
    screen.app.push(Menu(creature.body.name, _creature_options(screen, creature)))


def square_menu(screen: TableScreen, square: Square) -> None:
    """Everything that the Ref, or whoever is acting, can do to a square and what is on it."""
    scene, world, commander = screen.scene, screen.table.world, screen.commander
    token, options = scene.token_at(square), commander.options_at(square) if commander else []
    if token:
        screen.selected = token.id
        options += _creature_options(screen, world.handles[token.id])
    for door in (door for door in scene.doors if square in door.squares):
        options += _door_options(screen, door.id)
    for prop in (prop for prop in scene.props if (prop.x, prop.y) == square and prop.id):
        if corpse := world.find(prop.id, Corpse):
            options.append(
                Option("Bring it back to life", partial(screen.rule, r.RefRevive(targets=(corpse.of,))), "ankh")
            )
        elif prop.id == fixture_at(world, scene.level, square, Light):
            options.append(
                Option("Change the light", partial(_edit_lamp, screen, square, world.get(prop.id, Light)), "torch")
            )
    if party := sorted(party_of(world), key=lambda each: each.id != screen.selected):
        walk = r.RefPut(walking=True, targets=tuple(each.id for each in party), at=square)
        options += [] if token else [Option("Walk the party here", partial(screen.rule, walk), "shoe-prints")]
    options += keyed_options(screen, square)
    options.append(Option("Note", partial(write_note, screen, square), "quill-ink"))
    screen.app.push(Menu(token.name if token else f"Square {square[0]}, {square[1]}", options))
