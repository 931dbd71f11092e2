"""Words for hurling a weapon and for finding where a foe hides."""

from components.skirmish import Hurl, Located
from game.wording.names import Namer
from game.wording.registry import Label, Told, label, tell
from systems.creature import Creature


@label.register
def _(command: Hurl, actor: Creature) -> Label:
    attack = actor.loadout.attacks[command.attack]
    return Label(f"Hurl {attack.name}", "spinning-sword", "It has no range, so each square costs 2.", about=attack.item)


@tell.register
def _(event: Located, name: Namer) -> Told:
    return Told(f"{name(event.who)} makes out something hiding. Its square is marked.", "warning", "There!")
