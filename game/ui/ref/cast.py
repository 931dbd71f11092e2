"""The Cast tab: a bestiary to search, and to drag creatures from."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from components.creature import FOES, NEUTRAL, PARTY
from components.ref import RefAdd
from content.library import Library
from content.schema.basics import NOT_MONSTERS, STATS
from content.schema.cards import BackgroundCard, CreatureCard
from content.schema.effects import AttackSpec
from game.ref.cards import is_edit, is_typed_crow, own_cards
from game.scene.sheets import TYPE_ICONS
from game.ui import theme
from game.ui.kit import Box, Line, Ui
from game.ui.kit.dialogs import matches
from game.ui.ref import files, stat_form
from game.ui.ref.forms import chip
from game.ui.ref.tools import Stamp
from game.wording import plain
from game.wording.rolls import damage_text
from systems.space import span_of

if TYPE_CHECKING:
    from game.ui.ref.screen import TableScreen

SIDES = {FOES: "Foes", PARTY: "Party", NEUTRAL: "Neutral"}
Recruit = CreatureCard | BackgroundCard


def recruits(screen: TableScreen) -> list[Recruit]:
    """Crows come first for the party, and last for anyone else."""
    world, search = screen.table.world, screen.search
    own = {card.id for card in own_cards(world)}
    creatures = [
        card
        for card in world.library.creatures.values()
        if (not is_edit(card.id) or card.id in own)
        and matches(search, card.name, card.type, card.size, *card.aka, f"power {card.power}.")
    ]
    creatures.sort(key=lambda card: (not is_edit(card.id), card.type in NOT_MONSTERS, card.type, card.power))
    backgrounds = [card for card in world.library.backgrounds.values() if matches(search, card.name, "crow")]
    crows: list[Recruit] = [*filter(is_typed_crow, creatures), *backgrounds]
    others = [card for card in creatures if not is_typed_crow(card)]
    return [*crows, *others] if screen.side == PARTY else [*others, *crows]


def attack_line(attack: AttackSpec) -> Line:
    reach = ", ".join(f"{kind} {far}" for kind, far in (("melee", attack.melee), ("ranged", attack.ranged)) if far)
    return Line(f"{attack.name} {attack.bonus:+} ({reach or 'area'}): {damage_text(attack)}", theme.STRONG)


def stat_card(card: Recruit, library: Library) -> list[Line]:
    title = Line(card.name, theme.HEADING)
    if isinstance(card, BackgroundCard):
        trait, kit = library.traits[card.trait], ", ".join(library.item(gear.item).name for gear in card.equipment)
        facts = f"A new crow. Stamina {card.stamina}."
        return [title, Line(facts), Line(f"{trait.name}: {trait.text}", theme.SMALL), Line(kit, theme.SMALL)]
    speeds = [f"{way} {getattr(card, way)}" for way in ("speed", "climb", "fly", "swim") if getattr(card, way)]
    lines = [
        title,
        Line(f"{plain(card.size).capitalize()} {card.type}, power {card.power}", theme.CAPTION),
        Line(", ".join([f"Stamina {card.stamina}", *[f"AD {card.ad}"] * bool(card.ad), *speeds])),
        Line(", ".join(f"{stat.capitalize()} {getattr(card, stat):+}" for stat in STATS)),
        *map(attack_line, card.attacks),
        *(Line(f"{feature.name}: {feature.text}", theme.SMALL) for feature in card.features),
        Line(card.text, theme.STORY),
    ]
    return [line for line in lines if line.text]


def recruiter(screen: TableScreen, card: Recruit, side: str) -> Stamp:
    crow = isinstance(card, BackgroundCard)

    def add(at: tuple[int, int]) -> None:
        if screen.rule(RefAdd(card.id, side, crow, at=at)):
            screen.selected = screen.table.world.creatures[-1].id

    span = 1 if isinstance(card, BackgroundCard) else span_of(card)
    return Stamp(f"{card.id} {crow}", "", f"Click to place {card.name}. Right-click when done.", add, span)


def _choose_side(screen: TableScreen, side: str) -> None:
    screen.side = side
    screen.put_down()


def draw_cast(ui: Ui, box: Box, screen: TableScreen) -> None:
    ui.tabs(box.top(26, 4), SIDES, screen.side, partial(_choose_side, screen))
    ui.entry(box.top(26), "Search: name, type, size", screen.search, partial(setattr, screen, "search"))
    typed, brought = box.bottom(24).columns(2, 3)
    if screen.side == PARTY:
        chip(
            ui, typed, "Type in a crow", partial(stat_form.write_card, screen), tip="For a player who holds the cards."
        )
    else:
        chip(ui, typed, "New creature", partial(stat_form.write_card, screen))
    chip(ui, brought, "Crow from a file", partial(files.pick_file, screen), tip="One of ours, or from The Nest.")
    with ui.scroll(box, f"bestiary {screen.side} {screen.search}") as column:
        for card in recruits(screen):
            tool = recruiter(screen, card, screen.side)
            creature = card if isinstance(card, CreatureCard) else None
            ui.row(
                column.top(25, 1),
                card.name,
                partial(screen.take, tool),
                icon=card.icon or TYPE_ICONS.get(creature.type if creature else "human", "monster-skull"),
                note=f"power {creature.power}" if creature else "crow",
                chosen=tool.name == screen.tool.name,
                carries=tool,
                tip=partial(stat_card, card, screen.table.world.library),
            )
