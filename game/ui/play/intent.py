"""What a click on a square would do, worked out before the click by the code that will resolve it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from components.base import Command, Entity
from components.commands import Jump, Move, Strike
from components.delve import Site
from components.height import Topple
from components.pets import CommandPet, ReinIn
from components.rolls import Modifier
from content.counting import counted
from content.schema.effects import Aim
from game.chances import percent
from game.scene.data import UNKNOWN, Scene, Token
from game.scene.delving import reads_exactly
from game.ui import theme
from game.ui.board import Caption, Overlay, Ray, Ring, Route, Tint
from game.ui.hud.forecast import Forecast, Reason
from game.ui.hud.playback import middle
from game.ui.kit import Line
from game.ui.play.casting import risk_lines, spell_stakes, waste_lines
from game.ui.play.deeds import Deed
from game.ui.play.placing import area_over, land_over, stand_over, standing_at
from game.ui.play.ranges import known_squares
from game.ui.play.riding import can_command_and_act, mover_for, why_not_ride
from game.wording import plain, refusal_text, sentence
from game.wording.registry import listed
from game.wording.rolls import modifier_worth
from maps.grid import Square
from maps.terrain import WALL
from systems.aiming import area_of, caught, target_refusal
from systems.combat.modifiers import attack_trial
from systems.combat.striking import preview
from systems.commands import refusal, trial_of
from systems.creature import Creature
from systems.delve.wayfinding import known_dangers
from systems.effects.hooks import granted
from systems.movement.footing import is_aloft
from systems.movement.jumping import jump_length
from systems.movement.routes import MovePlan, plan_move, reachable
from systems.movement.speed import movement_left
from systems.movement.toppling import beneath, landing
from systems.power_roll import odds
from systems.zones import known_hazards

MOST_NAMED = 4  # of those in an area


@dataclass
class Intent(Forecast):
    commands: list[Command] = field(default_factory=list)  # given in turn, for as long as each is still allowed
    relayed: list[tuple[Entity, Command]] = field(default_factory=list)  # then these, as the turn changes hands
    gathers: tuple[Deed, tuple[Entity, ...]] | None = None  # then a deed to go on aiming, and its targets so far
    overlays: list[Overlay] = field(default_factory=list)


def names_of(scene: Scene, creatures: Sequence[Creature]) -> str:
    return listed([token.name for each in creatures if (token := scene.token(each.id))])


def plain_click(actor: Creature, scene: Scene, deeds: Sequence[Deed], square: Square) -> Intent:
    """With no deed chosen: attack a foe, or go there."""
    token = scene.token_at(square)
    if token and token.side not in (actor.allegiance.side, "neutral"):
        return _attack(actor, scene, deeds, token)
    if token or scene.terrain.at(*square) in (WALL, UNKNOWN):
        return Intent()
    if reason := why_not_ride(actor):
        return Intent(refusal=reason)
    with mover_for(actor) as mover:
        intent = _walk(mover, scene, square)
    return intent if mover is actor or intent.refusal else _ridden(intent, actor, mover)


def _ridden(intent: Intent, rider: Creature, mount: Creature) -> Intent:
    """Hands the move to the mount, which is reined in for any blow that follows."""
    move, *blows = intent.commands
    intent.commands, intent.relayed = [CommandPet(mount.id)], [(mount.id, move)]
    if blows or intent.gathers:
        intent.relayed += [(mount.id, ReinIn()), *((rider.id, blow) for blow in blows)]
    if can_command_and_act(rider):
        intent.notes.append(Line(f"Commanding {mount.body.name} takes your maneuver.", theme.SMALL))
    else:
        intent.notes.append(Line(f"Commanding {mount.body.name} takes your action.", theme.SMALL, theme.GOLD))
    return intent


def _walk(actor: Creature, scene: Scene, square: Square) -> Intent:
    square = stand_over(actor, square)
    plan, reason = plan_move(actor, square), refusal(actor, Move(at=square))
    if plan and reason == "too_far" and (partway := _as_far_as_can_be(actor, scene, plan.path)):
        return partway
    intent = Intent(commands=[Move(at=square)], refusal=refusal_text(reason))
    if plan:
        _show_move(intent, actor, scene, plan)
    return intent


def _as_far_as_can_be(actor: Creature, scene: Scene, path: Sequence[Square]) -> Intent | None:
    near = reachable(actor, movement_left(actor))
    stops = (at for at in reversed(path) if actor.board.mask(*at) & near and not refusal(actor, Move(at=at)))
    if not (stop := next(stops, None)) or not (plan := plan_move(actor, stop)):
        return None
    intent = Intent(commands=[Move(at=stop)], overlays=[Route(path[path.index(stop) :], theme.FAINT)])
    intent.notes.append(Line("Too far for one turn: a click goes part of the way.", theme.SMALL))
    _show_move(intent, actor, scene, plan)
    return intent


def _show_move(intent: Intent, actor: Creature, scene: Scene, plan: MovePlan) -> None:
    hurried = plan.cost > movement_left(actor, keeping_action=True) and actor.turn.actions
    colour = theme.BAD if intent.refusal else theme.GOLD if hurried else theme.WHITE
    intent.overlays += [Route([actor.square, *plan.path], colour), Caption(plan.path[-1], str(plan.cost), colour, 0.36)]
    if actor.span > 1:
        intent.overlays.append(Ring(plan.path[-1], colour, actor.span))
    if hurried and not intent.refusal:
        whose = "your" if actor.is_crow else f"{actor.body.name}'s"
        intent.notes.append(Line(f"This far takes {whose} action too.", theme.SMALL, theme.GOLD))
    if _crosses_danger(actor, plan.path):
        intent.warn("This way crosses a known danger")
    for foe in plan.provokes:
        intent.overlays += [Ring(foe.square, theme.EMBER, foe.span), Caption(foe.square, "!", theme.EMBER, 0.66)]
    if plan.provokes:
        intent.warn(f"Opportunity attack from {names_of(scene, plan.provokes)}")


def _crosses_danger(actor: Creature, path: Sequence[Square]) -> bool:
    dangers = known_dangers(actor) if actor.world.single(Site) else known_hazards(actor)
    return not is_aloft(actor) and any(actor.board.mask(*at, actor.span) & dangers for at in path)


def _attack(actor: Creature, scene: Scene, deeds: Sequence[Deed], token: Token) -> Intent:
    """The best attack that keeps the weapon in hand, after a move if none reaches from here."""
    target, attacks = actor.world.handles[token.id], actor.loadout.attacks
    strikes = [(deed, attacks[deed.command.attack]) for deed in deeds if isinstance(deed.command, Strike)]
    kept = [(d, a) for d, a in strikes if not (a.aim.area or a.spec.spends or (a.ranged and a.spec.melee))]
    ready = [(deed, attack) for deed, attack in kept if not deed.closed]
    if not ready:
        return Intent(refusal=next((deed.closed for deed, _ in kept), ""))

    def best_from_here() -> tuple[float, Deed] | None:
        reaching = [(d, preview(actor, a, target)) for d, a in ready if not target_refusal(actor, a.aim, target.id)]
        worths = [(p.odds.t2 * p.t2 + p.odds.t3 * p.t3, deed) for deed, p in reaching]
        return max(worths, key=lambda pair: pair[0], default=None)

    if best := best_from_here():
        return _at_creature(actor, scene, best[1], token, ())
    near = target.around(max(attack.aim.range for _, attack in ready) + actor.span - 1)
    ways = []
    with mover_for(actor) as mover:
        budget = movement_left(mover, keeping_action=True) if mover is actor or can_command_and_act(actor) else 0
        for square in actor.board.squares(reachable(mover, budget) & near)[:40]:
            with standing_at(square, actor, mover):
                best = best_from_here()
            if best and (plan := plan_move(mover, square)):
                ways.append(((len(plan.provokes), -round(best[0], 1), plan.cost), plan, best[1]))
    if not ways and is_aloft(actor) and actor.position.z > target.position.z + target.span:
        return Intent(refusal="Too high to reach. Fly down first.")
    if not ways:
        return Intent(
            refusal="Out of reach this turn." if actor.world.fight else "Too far off to strike. Go nearer first."
        )
    _, plan, deed = min(ways, key=lambda way: way[0])
    with standing_at(plan.path[-1], actor, mover):
        intent = _at_creature(actor, scene, deed, token, ())
    intent.title = f"{'Move' if mover is actor else 'Ride'} {plan.cost}, then {intent.title}"
    intent.commands.insert(0, Move(at=plan.path[-1]))
    with mover_for(actor) as mover:
        _show_move(intent, mover, scene, plan)
    return intent if mover is actor else _ridden(intent, actor, mover)


def aimed_click(actor: Creature, scene: Scene, deed: Deed, square: Square, picked: tuple[Entity, ...]) -> Intent:
    aim, token = deed.aim, scene.token_at(square)
    if aim and (aim.area or aim.of == "square"):
        return _at_ground(actor, scene, deed, aim, ground_command(actor, scene, deed, square), square)
    if not token:
        return Intent(deed.label.text, refusal=refusal_text("needs_a_target"))
    return _at_creature(actor, scene, deed, token, picked)


def ground_command(actor: Creature, scene: Scene, deed: Deed, square: Square) -> Command:
    if deed.aim and deed.aim.of == "self":
        return deed.aimed()
    if scene.light_at(square) == UNKNOWN:
        return deed.aimed(at=square)
    return area_over(actor, deed, land_over(actor, deed, square))


def _others_to_pick(actor: Creature, scene: Scene, deed: Deed, token: Token, targets: tuple[Entity, ...]) -> bool:
    """Only those on the same side are waited for, so that a lone foe or friend takes one click."""
    friendly = token.side == actor.allegiance.side
    others = (t for t in scene.tokens if t.id not in targets and not t.lifeless)
    alike = (t for t in others if (t.side == actor.allegiance.side) == friendly)
    return any(not refusal(actor, deed.aimed((each.id,))) for each in alike)


def _at_creature(actor: Creature, scene: Scene, deed: Deed, token: Token, picked: tuple[Entity, ...]) -> Intent:
    target, command = actor.world.handles[token.id], deed.aimed((token.id,))
    intent = Intent(deed.label.text, refusal=refusal_text(refusal(actor, command)))
    if intent.refusal:
        return intent
    targets = tuple(dict.fromkeys((*picked, token.id)))
    most = deed.aim.count if deed.aim else 1
    if token.id not in picked and len(targets) < most and _others_to_pick(actor, scene, deed, token, targets):
        intent.gathers = deed, targets
        intent.notes.append(Line(f"Target {len(targets)} of up to {most}. Click again to stop there.", theme.SMALL))
    else:
        intent.commands = [deed.aimed(targets)]
    origin = actor.square[0] + actor.span / 2, actor.square[1] + actor.span / 2
    kindly = token.side == actor.allegiance.side and not isinstance(command, Strike)
    intent.overlays.append(Ring(target.square, theme.GOOD if kindly else theme.BAD, target.span))
    if math.dist(origin, middle(token)) > 2.2:
        intent.overlays.append(Ray(origin, middle(token), theme.GOLD))
    if isinstance(command, Strike):
        _show_strike(intent, actor, scene, command, [actor.world.handles[each] for each in reversed(targets)])
    else:
        intent.notes += waste_lines(actor, deed.aimed(targets), scene)
        _show_test(intent, actor, deed, command)
    if isinstance(command, Topple):
        _show_area(intent, actor, scene, landing(actor, target), beneath(actor, target))
    return intent


def _show_strike(intent: Intent, actor: Creature, scene: Scene, command: Strike, targets: Sequence[Creature]) -> None:
    """The odds are those against the first."""
    attack, target = actor.loadout.attacks[command.attack], targets[0]
    seen = preview(actor, attack, target)
    intent.odds, intent.modifiers = seen.odds, _reasons(seen.modifiers)
    intent.stakes = "Miss", f"{seen.t2} damage", f"{seen.t3} damage"
    if seen.odds_with_expertise != seen.odds:
        intent.notes.append(Line(f"With an expertise, {percent(1 - seen.odds_with_expertise.t1)} to hit.", theme.SMALL))
    if target in actor.allies:
        intent.warn(f"{names_of(scene, [target])} is on your side")
    if attack.spec.spends:
        intent.notes.append(Line("This uses it up.", theme.SMALL))
    elif "thrown" in attack.tags and not granted("returns", attack_trial(actor, attack, target).context):
        intent.notes.append(Line("It will lie where it falls.", theme.SMALL))
    if seen.counter_chance:
        harm = f" for {seen.counter_damage}" if reads_exactly(target) else ""
        intent.warn(f"{percent(seen.counter_chance)} risk of a counter{harm}")
    if seen.endangered:
        intent.warn(f"A miss may hit {names_of(scene, seen.endangered)}")
        intent.overlays += [Ring(ally.square, theme.EMBER, ally.span) for ally in seen.endangered]
    # A spell goes wrong only if it misses them all.
    intent.notes += risk_lines(min((attack_trial(actor, attack, each) for each in targets), key=lambda t: odds(t).t1))


def _reasons(modifiers: Sequence[Modifier]) -> list[Reason]:
    return [Reason(sentence(plain(m.source)), modifier_worth(m), m.add + m.edges - m.banes >= 0) for m in modifiers]


def _show_test(intent: Intent, actor: Creature, deed: Deed, command: Command) -> None:
    if test := trial_of(actor, command):
        intent.odds, intent.modifiers = odds(test), _reasons(test.modifiers)
    if stakes := spell_stakes(actor, command):
        intent.stakes = stakes
        intent.notes += [Line(deed.label.tip, theme.SMALL), *risk_lines(test)]
    if isinstance(command, Jump):
        short, fair, long = (counted(jump_length(actor, tier), "square") for tier in (1, 2, 3))
        intent.stakes = short, fair, long


def _at_ground(actor: Creature, scene: Scene, deed: Deed, aim: Aim, command: Command, pointed_at: Square) -> Intent:
    intent = Intent(deed.label.text, commands=[command], refusal=refusal_text(refusal(actor, command)))
    if intent.refusal:
        return intent
    area, others = area_of(actor, aim, command.at, command.facing), []
    if aim.area:
        others = _show_area(intent, actor, scene, area, caught(actor, aim, area))
    else:
        intent.overlays.append(Tint(known_squares(actor, scene, area), theme.WHITE, 90))
    if isinstance(command, Strike) and others:
        token = scene.token_at(pointed_at)
        others.sort(key=lambda each: not token or each.id != token.id)
        if len(others) > 1:
            intent.title += f", against {names_of(scene, others[:1])}"
        _show_strike(intent, actor, scene, command, others)
    else:
        _show_test(intent, actor, deed, command)
        if not intent.odds:  # so it is not a spell, which has told what it does
            intent.notes.append(Line(deed.label.tip, theme.SMALL))
    return intent


def _show_area(intent: Intent, actor: Creature, scene: Scene, area: int, inside: Sequence[Creature]) -> list[Creature]:
    """Marks it and the allies in it, and returns the others who are known to be there."""
    within = [each for each in inside if scene.token(each.id)]
    allies = [each for each in within if each.allegiance.side == actor.allegiance.side]
    others = [each for each in within if each not in allies]
    intent.area = known_squares(actor, scene, area)
    intent.overlays.append(Tint(intent.area, theme.EMBER, 90))
    intent.overlays += [Ring(each.square, theme.GOLD if each in allies else theme.BAD, each.span) for each in within]
    intent.overlays += [Caption(each.square, "You" if each is actor else "Ally", theme.GOLD, 0.66) for each in allies]
    if allies:
        intent.warn(f"Catches {names_of(scene, allies)}")
    if others:
        whom = names_of(scene, others) if len(others) <= MOST_NAMED else counted(len(others), "other")
        intent.notes.append(Line(f"{'Also catches' if allies else 'Catches'} {whom}", theme.SMALL))
    elif not allies:
        intent.notes.append(Line("Catches nobody that you know of", theme.SMALL))
    return others
