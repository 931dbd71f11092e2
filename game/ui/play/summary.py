"""How a fight or a delve ended."""

from collections.abc import Sequence
from typing import NamedTuple

from components.base import Entity
from components.creature import PARTY
from components.delve import LastDelve
from components.game import LastFight
from content.counting import counted
from game.scene.delving import loot_text
from game.scene.sheets import creature_icon, item_icon
from game.ui import theme
from game.ui.backdrop import draw_backdrop
from game.ui.kit import Action, Box, Key, Screen, Ui
from game.ui.kit.dialogs import ACCEPT
from game.wording import plain
from game.wording.registry import roll_call
from systems.creature import Creature
from systems.inventory.items import name_of, worth_of
from systems.world import World


class Verdict(NamedTuple):
    title: str
    icon: str
    colour: theme.Colour
    facts: Sequence[tuple[str, str]] = ()
    haul: Sequence[tuple[str, str, str]] = ()  # name, icon and worth


FIGHT_VERDICTS = {
    "win": Verdict("Victory", "crossed-swords", theme.GOLD),
    "loss": Verdict("Death", "tombstone", theme.BAD),
    "fled": Verdict("Escape", "shoe-prints", theme.STEEL),
    "stalled": Verdict("Stand-off", "hourglass", theme.MUTED),
}


def fight_verdict(world: World) -> Verdict:
    last = world.single(LastFight) or LastFight("stalled", 0)
    foes = [each for each in world.handles.values() if each.allegiance.side != PARTY and each.body.type != "object"]
    met = [each for each in foes if each.health.dead or not each.awareness.hidden]
    slain = f"{sum(each.health.dead for each in met)} of {len(met)}"
    facts = [("Rounds", str(last.rounds)), ("Foes slain", slain), ("Seed", str(world.dice.seed))]
    return FIGHT_VERDICTS[last.outcome]._replace(facts=facts)


def delve_verdict(world: World, last: LastDelve) -> Verdict:
    facts = [
        ("Loot", loot_text(world, last)),
        ("Rooms entered", f"{last.rooms} of {last.of_rooms}"),
        ("Dungeon turns", str(last.dungeon_turns)),
        ("Fights", str(last.fights)),
        ("Foes slain", str(last.slain)),
        ("Seed", str(world.dice.seed)),
    ]
    haul = [("Coins", "gold-bar", f"{last.coins:,} gc")] * bool(last.coins)
    stacks: dict[str, list[Entity]] = {}
    for item in sorted(last.haul, key=lambda item: -worth_of(world, item) * world.items[item].identified):
        stacks.setdefault(name_of(world, item), []).append(item)
    for name, stack in stacks.items():
        total = sum(worth_of(world, item) for item in stack)
        worth = f"{total:,} gc" * bool(total)
        known = world.items[stack[0]].identified
        haul.append((roll_call([name] * len(stack)), item_icon(world, stack[0]), worth if known else "unknown"))
    if last.ending == "wiped":
        return FIGHT_VERDICTS["loss"]._replace(facts=facts)
    return Verdict("Fortune" if haul else "Alive, at least", "gold-bar", theme.GOLD, facts, haul)


def verdict_of(world: World) -> Verdict:
    return delve_verdict(world, last) if (last := world.single(LastDelve)) else fight_verdict(world)


def fate(creature: Creature) -> str:
    health = creature.health
    if health.dead:
        return f"Died: {plain(health.cause_of_death).replace(': ', ', ')}"
    hurts = counted(len(health.wounds), "wound") if health.wounds else "no wounds"
    return f"Stamina {health.stamina}/{creature.loadout.stamina}, {hurts}"


class Summary(Screen):
    def __init__(self, world: World, verdict: Verdict, title: str, choices: dict[str, Action]) -> None:
        self.verdict, self.title, self.choices = verdict, title, choices
        self.party = [each for each in world.handles.values() if each.allegiance.side == PARTY]

    def keys(self) -> dict[Key, Action]:
        return {ACCEPT: self.close}

    def draw(self, ui: Ui) -> None:
        verdict = self.verdict
        draw_backdrop(ui, torches=True, lively=self.app.preferences.flicker)
        rows = 30 * len(self.party) + 21 * len(verdict.facts) + (25 * len(verdict.haul) + 44) * bool(verdict.haul)
        box = ui.panel(ui.box.centred(580, min(290 + rows, ui.box.h - 30)), pad=22)
        ui.icon(box.top(56, 4), verdict.icon, verdict.colour)
        ui.label(box.top(50, 0), verdict.title, theme.TITLE._replace(size=42), verdict.colour, "centre")
        ui.label(box.top(22), self.title, theme.STORY, align="centre")
        ui.flourish(box.top(10, 12))
        buttons = self.choices | {"Done": self.close}
        for cell, (text, action) in zip(box.bottom(34, 12).columns(len(buttons)), buttons.items(), strict=True):
            ui.button(cell, text, action, primary=text == "Done")
        with ui.scroll(box, "summary") as column:
            self._draw_details(ui, column)

    def _draw_details(self, ui: Ui, column: Box) -> None:
        for creature in self.party:
            dead = creature.health.dead
            icon, colour = ("tombstone", theme.BAD) if dead else (creature_icon(creature), None)
            ui.row(column.top(29, 1), creature.body.name, icon=icon, note=fate(creature), colour=colour)
        column.top(4)
        for name, value in self.verdict.facts:
            ui.fact(column.top(20, 1).inset(7, 0), name, value)
        if self.verdict.haul:
            column.top(4)
            ui.heading(column, "The haul")
        for name, icon, worth in self.verdict.haul:
            ui.row(column.top(24, 1), name, icon=icon, note=worth)
