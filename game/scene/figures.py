"""Creatures as tokens."""

import math

from components.creature import MEDIUM, PARTY
from components.delve import Fixture
from game.scene.data import Token
from game.scene.effects import effects_on
from game.scene.sheets import armor_of, creature_icon
from maps.grid import SPAN_OF_SIZE
from systems.creature import Creature
from systems.delve.sights import describe

ROUGH_HEALTH = ("Down to its wounds", "Near death", "Badly hurt", "Hurt", "Unhurt")


def token_of(creature: Creature, name: str, badge: str, exact: bool) -> Token:
    """Unless the viewer can read it `exact`ly, its health is known to the nearest quarter and its AD not at all."""
    world, health, at, awareness = creature.world, creature.health, creature.position, creature.awareness
    share, (ad, most_ad) = health.stamina / max(creature.loadout.stamina, 1), armor_of(creature)
    quarters = 4 if share >= 1 else min(math.ceil(share * 4), 3)
    figures = f"Stamina {health.stamina}/{creature.loadout.stamina}" + (f", AD {ad}/{most_ad}" if most_ad else "")
    states = [each for each in health.conditions if awareness.state != "asleep" or each not in ("unconscious", "prone")]
    side, fight = creature.allegiance.side, world.fight
    moods = {
        awareness.state: awareness.state != "alert" and creature.body.type != "object",
        "hidden": awareness.hidden,
        "fleeing": awareness.fleeing,
        "surprised": creature.turn.surprised,
    }
    return Token(
        creature.id,
        name,
        creature_icon(creature),
        side if creature.body.type != "object" else "neutral",
        at.x,
        at.y,
        SPAN_OF_SIZE[creature.loadout.size] if creature.ties.seat else creature.span,
        creature.loadout.size < MEDIUM,
        max(at.z - creature.board.elevation(at.x, at.y, creature.span), 0),
        share if exact else quarters / 4,
        ad / most_ad if exact and most_ad else 0,
        len(health.wounds),
        (*states, *(mood for mood, holds in moods.items() if holds)),
        effects_on(creature, exact),
        badge,
        figures if exact or side == PARTY else ROUGH_HEALTH[quarters],
        bool(fight and creature.turn.begun and fight.active != creature.id and creature.id not in fight.suspended),
        creature.body.type == "object",
        describe(world, creature.id) if world.find(creature.id, Fixture) else "",
        bool(creature.ties.seat),
    )
