"""Writing a stat block, or changing one."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, get_args

from components.creature import PARTY
from components.ref import RefRecast
from content.errors import InputError
from content.schema.basics import SIZES, STATS, CreatureType
from content.schema.cards import CreatureCard
from content.schema.effects import AttackSpec
from content.writing import plain_data
from game.ref.cards import TYPED_CROW, add_card
from game.setup.schema import MAX_NAME
from game.ui.ref.forms import Field, Form, titled
from systems.creation.crows import COMMON_KIT
from systems.creature import Creature

if TYPE_CHECKING:
    from game.ui.ref.screen import TableScreen

A_CROW = CreatureCard(name="", type="human", stamina=7, attacks=(AttackSpec(4, 7, "Weapon", 2, melee=1),))
A_MONSTER = CreatureCard(name="", stamina=10, attacks=(AttackSpec(2, 4, "Claw", 2, melee=1),))
ATTACK_FIGURES = {
    "bonus": ("Bonus", -20, 20),
    "t2": ("Tier 2 damage", 0, 999),
    "t3": ("Tier 3 damage", 0, 999),
    "melee": ("Melee reach", 0, 200),
    "ranged": ("Range", 0, 200),
}
LIGHTLY = (
    "The player keeps the cards. Here the crow has a place, Stamina, AD, wounds and one attack, with its bonuses in. "
    "Its light is what the party sees by, and a rest eats a ration."
)
LIGHTS = {"": "None", "torch": "Torch", "lantern": "Lantern"}
RATIONS = next(gear.count for gear in COMMON_KIT if gear.item == "ration")
MOST_RATIONS = 30


def _figures(card: CreatureCard, whole: bool) -> list[Field]:
    fields = [
        Field("name", "Name", card.name, high=MAX_NAME),
        Field("stamina", "Stamina", card.stamina, 1, 9999),
        Field("ad", "AD", card.ad, 0, 9999),
        Field("speed", "Speed", card.speed, 0, 200),
        *(Field(stat, stat.capitalize(), getattr(card, stat), -20, 20) for stat in STATS),
    ]
    if whole:
        fields += [
            Field("size", "Size", card.size, options=titled(SIZES)),
            Field("type", "Type", card.type, options=titled([t for t in get_args(CreatureType) if t != "object"])),
            Field("fly", "Fly", card.fly, 0, 200),
            Field("reactions", "Reactions", card.reactions, 0, 999),
            Field("power", "Power", card.power, 0, 999),
        ]
    return fields


def _attacks(card: CreatureCard) -> list[Field]:
    fields = []
    for number, attack in enumerate(card.attacks):
        which = f"{attack.name}: " if len(card.attacks) > 1 else ""
        fields.append(Field(f"{number} name", f"Attack {number + 1}", attack.name))
        fields += [
            Field(f"{number} {key}", which + label, getattr(attack, key) or 0, low, high, shown=f"    {label}")
            for key, (label, low, high) in ATTACK_FIGURES.items()
        ]
    return fields


def _written(card: CreatureCard, values: dict[str, Any]) -> dict[str, Any]:
    """The values as a card's keys. An attack keeps all that the form does not show."""
    attacks = plain_data(card.attacks)
    for key, value in values.items():
        number, _, part = key.partition(" ")
        if part:
            attacks[int(number)][part] = value or None if part in ("melee", "ranged") else value
    for attack in attacks:
        if not (attack["melee"] or attack["ranged"]):
            raise InputError(f"{attack['name'] or 'An attack'} needs a melee reach or a range.")
    return {key: value for key, value in values.items() if " " not in key} | {"attacks": attacks}


def _supplies() -> list[Field]:
    """Every new crow has rations, and nearly every one a light."""
    return [Field("light", "Light", "torch", options=LIGHTS), Field("rations", "Rations", RATIONS, 0, MOST_RATIONS)]


def _equipment(light: str, rations: int) -> list[dict[str, Any]]:
    return [{"item": item, "count": count} for item, count in ((light, 1), ("ration", rations)) if item and count]


def write_card(screen: TableScreen) -> None:
    from game.ui.ref.cast import recruiter

    crow = screen.side == PARTY
    card, world = A_CROW if crow else A_MONSTER, screen.table.world

    def accept(values: dict[str, Any]) -> None:
        kind = TYPED_CROW | {"equipment": _equipment(values.pop("light"), values.pop("rations"))} if crow else {}
        written = _written(card, values | {"name": values["name"] or ("Crow" if crow else "Creature")})
        id = add_card(world, written | kind)
        screen.take(recruiter(screen, world.library.creatures[id], screen.side))

    title, figures = "Type in a crow" if crow else "New creature", _figures(card, not crow)
    fields = figures + _attacks(card) + (_supplies() if crow else [])
    screen.app.push(Form(title, fields, accept, LIGHTLY * crow, len(figures)))


def edit_card(screen: TableScreen, creature: Creature) -> None:
    world = creature.world
    card = world.library.creatures[creature.body.card]
    alike = Field("all", f"Change every {card.name} on the table", False)

    def accept(values: dict[str, Any]) -> None:
        everyone = values.pop("all")
        id = add_card(world, _written(card, values | {"name": values["name"] or card.name}), card.id)
        changed = [each for each in world.creatures if each.body.card == card.id] if everyone else [creature]
        screen.rule(*(RefRecast(id, targets=(each.id,)) for each in changed))

    figures = [*_figures(card, True), alike]
    screen.app.push(Form(f"Stat block of {creature.body.name}", figures + _attacks(card), accept, split=len(figures)))
