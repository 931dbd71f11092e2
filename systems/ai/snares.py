"""Zones in a fight: laying a hazard in the foes' way and waiting behind it, or smoke to shoot from."""

from components.commands import Move
from content.schema.tactics import TacticsCard
from content.vocabulary.core_steps import Zone
from content.vocabulary.gear import Leave
from systems.ai.gifts import USES_IN_A_FIGHT
from systems.ai.judging import price_in_damage
from systems.ai.plans import tactics_of
from systems.ai.ranks import could_be_upon, prefers_range, shooters_among
from systems.ai.spares import spares_of
from systems.creature import Creature
from systems.effects.context import Context
from systems.effects.worth import appraises, prospects, worth_of_steps
from systems.loadout import Attack
from systems.perception import known_foes
from systems.space import distance, squares_near, standing_on, within
from systems.zones import known_hazards, known_zone_squares

SHOTS_SPOILED = 0.5
MOST_CAUGHT = 3
LONG_WAIT = 3  # times its patience, after which one side must cross or the fight would never end
UNDER_FIRE = 1.5  # how much more a hindrance is worth to a side that can shoot meanwhile


@prospects(Zone)
def _may_serve(word: Zone, actor: Creature, foes: list[Creature]) -> bool:
    if word.conceals == "heavy" and not standing_on(actor.beside, foes) and _anyone_shoots(foes):
        return True
    if {effect.when for effect in word.effects} == {"entered"}:
        return bool(_coming(actor, foes)) and _will_wait(actor, foes)
    return bool(word.effects)


@appraises(Zone)
def _zone(word: Zone, context: Context, _: list[Creature]) -> float:
    if not context.area or context.area & known_zone_squares(context.actor):
        return 0
    return (_screening(context) if word.conceals == "heavy" else 0) + (_snaring(word, context) if word.effects else 0)


def _snaring(word: Zone, context: Context) -> float:
    """What it does to those in it at the turn's start or end, and to the foes who have no way but through it."""
    actor, foes, worth = context.actor, known_foes(context.actor), 0.0
    inside = [each for each in (*foes, *actor.allies) if each.mask & context.area]
    coming = [foe for foe in _coming(actor, foes) if foe not in inside][: 1 if word.once else MOST_CAUGHT]
    caught = coming if coming and _will_wait(actor, foes) and _bars_the_way(context, coming[0]) else []
    for effect in word.effects if caught or inside else ():
        with context.aiming_at(caught if effect.when == "entered" else inside):
            worth += worth_of_steps(effect.do, context)
    if not caught:
        return worth
    comes_back = context.item and any(isinstance(step, Leave) for step in word.ending)
    worth *= UNDER_FIRE if _anyone_shoots(actor.allies) else 1
    return worth + (price_in_damage(actor, context.item) if comes_back else 0)


def _will_wait(actor: Creature, foes: list[Creature]) -> bool:
    """Or else it would be the one to cross what it has laid."""
    fight = actor.world.fight
    is_patient = prefers_range(actor) or (fight is not None and fight.round < tactics_of(actor).patience)
    return is_patient and not _anyone_shoots(foes)


def leaves_the_hazard_to_them(actor: Creature, foes: list[Creature], tactics: TacticsCard, move: Move) -> bool:
    """While its patience lasts, if they have blades to bring across; and longer, until it is pressed to go."""
    fight = actor.world.fight
    if not fight or not actor.board.mask_of(move.path) & known_hazards(actor) & ~actor.mask:
        return False
    if any(within(foe, actor, attack.aim.range) for foe in foes for attack in foe.loadout.melee):
        return False  # it would be struck, with no answer
    if fight.round <= tactics.patience:
        return not all(map(prefers_range, foes))
    return fight.round <= LONG_WAIT * tactics.patience and not _is_pressed(actor, foes)


def _is_pressed(actor: Creature, foes: list[Creature]) -> bool:
    """By a foe that can shoot, or one that is upon an ally with no Stamina left."""
    fighting = [foe for foe in foes if not foe.awareness.fleeing]
    spent = [ally for ally in actor.allies if not ally.health.stamina]
    return bool(shooters_among(fighting) or standing_on(squares_near(spent, 2), fighting))


def _coming(actor: Creature, foes: list[Creature]) -> list[Creature]:
    """Those that are near enough to be waited for, and not yet fighting anyone."""
    thick = squares_near(actor.allies, 2)
    return [foe for foe in foes if not foe.mask & thick and not foe.awareness.fleeing and could_be_upon(foe, actor)]


def _anyone_shoots(creatures: list[Creature]) -> bool:
    return any(map(_shot_of, creatures))


def _shot_of(creature: Creature) -> float:
    """The damage of its best bow or spell, in hand or on the belt."""
    loadout = creature.loadout
    if loadout.best_shot is None:
        uses = [*loadout.worthwhile, *(use for _, use in spares_of(creature))]
        shots = (use for use in uses if isinstance(use, Attack) and use.ranged and "thrown" not in use.tags)
        loadout.best_shot = max((shot.mean for shot in shots), default=0)
    return loadout.best_shot


def _bars_the_way(context: Context, foe: Creature) -> bool:
    """Whether a foe has no short way to any of the actor's side but through the area."""
    board, steps = foe.board, 2 * distance(context.actor, foe)
    reached = board.flood_from(foe.spot, steps, 0, board.anchors_touching(context.area, foe.span), False).rings[-1]
    return not reached & board.anchors_touching(squares_near(context.actor.allies, 1), foe.span)


def _screening(context: Context) -> float:
    """Smoke spoils some of the shots at those who can stay in it and shoot back, and any at a foe inside."""
    actor, foes = context.actor, known_foes(context.actor)
    if standing_on(context.area, foes):
        return 0
    hidden = sum(1 for ally in actor.allies if not ally.mask & ~context.area and _shot_of(ally))
    incoming = sum(_shot_of(foe) for foe in foes if foe.view() & context.area)
    return SHOTS_SPOILED * USES_IN_A_FIGHT * incoming * hidden / len(actor.allies)
