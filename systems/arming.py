"""Working a creature's figures into the attacks and abilities that its cards print."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from components.base import NOBODY, Entity
from components.items import Item
from components.rolls import Modifier
from content.schema.basics import Names, Stat
from content.schema.effects import Ability, Aim, AttackSpec
from systems.creature import Creature
from systems.effects.context import NO_TAGS, Context
from systems.effects.hooks import adjust, granted
from systems.improvising import swings_of
from systems.inventory.items import card_of, name_of, tags_of, upgrade_of
from systems.inventory.slots import ammunition_at_hand
from systems.loadout import Attack, Power, Source
from systems.odds import odds_with

UNARMED_STRIKE = AttackSpec(1, 2, "Unarmed strike", stat=("strength", "agility"), melee=1, tags=Names(["strike"]))
OVERSHOOT = 8  # squares past its range, by when only a crit could hit
POINTING = Aim("square", 10)
QUICK = ("free", "maneuver", "action")
_RESHAPING_HOOKS = frozenset({"range", "targets", "area"})


def everyday_attacks(creature: Creature, printed: list[Attack]) -> list[Attack]:
    """The unarmed strike, which a stat block's own teeth or claws replace, and a swing of each odd thing in hand."""
    world, in_use, attacks = creature.world, {attack.item for attack in printed}, list[Attack]()
    clawed = any(not (each.item or each.ranged or each.spec.stat) and each.plain for each in printed)
    if not clawed and creature.body.type != "object":
        attacks += attacks_from(creature, replace(UNARMED_STRIKE, melee=creature.reach), Source(UNARMED_STRIKE.name))
    for item in creature.loadout.wielded if creature.is_crow else ():
        card = card_of(world, item)
        if item in in_use or card.kind in ("armor", "spellbook") or card.worn:
            continue
        source = Source(name_of(world, item), card.id, item)
        for spec, clumsy in swings_of(creature, card, source.name, UNARMED_STRIKE):
            attacks += (
                replace(a, roll=replace(a.roll, banes=1), mean=0.7 * a.mean) if clumsy else a
                for a in attacks_from(creature, spec, source)
            )
    return attacks


def attacks_from(
    creature: Creature, spec: AttackSpec, source: Source, in_hand: Sequence[Entity] = ()
) -> Iterator[Attack]:
    """The melee and ranged forms of a printed attack, if what it needs is in hand."""
    item = source.item
    if spec.item is not None:
        item = next((each for each in in_hand if spec.item in tags_of(creature.world, each)), NOBODY)
        if not item or creature.world.items[item].broken:
            return
    if spec.melee is not None:
        yield _fit_attack(creature, spec, source, item, spec.melee, ranged=False)
    if (reach := _throw_range(creature, spec, item) if item and spec.melee else spec.ranged) is not None:
        yield _fit_attack(creature, spec, source, item, reach, ranged=True)


def hurled(creature: Creature, attack: Attack) -> Attack:
    """A melee attack's item, thrown though it has no range."""
    return _fit_attack(creature, attack.spec, attack.source, attack.item, 0, ranged=True)


def _throw_range(creature: Creature, spec: AttackSpec, item: Entity) -> int | None:
    reach = spec.ranged or creature.world.items[item].marks.get("thrown_range", 0)
    if creature.has.throw_range:
        tags = tags_of(creature.world, item).union(spec.tags)
        reach = adjust("throw_range", Context(creature, None, tags, item=item, amount=reach), reach)
    return reach or None


def _fit_attack(creature: Creature, spec: AttackSpec, source: Source, item: Entity, reach: int, ranged: bool) -> Attack:
    world, loadout, name = creature.world, creature.loadout, spec.name or source.name
    tags = _attack_tags(spec, tags_of(world, item) if item else NO_TAGS, ranged)
    stats: tuple[Stat, ...] = spec.stat or (("mind",) if "spell" in tags else ("strength", "agility"))
    if spec.stat and granted("finesse", Context(creature, None, tags, item=item)):
        stats = (*stats, "agility")
    stat = max(sorted(stats), key=loadout.stat)  # a tie goes to Agility, which more cards reward
    bonus = loadout.stat(stat) if spec.stat else 0
    t2, t3 = spec.t2 + bonus, spec.t3 + bonus
    for part in (item, *ammunition_at_hand(creature, spec.ammo)[:1]) if spec.ammo else (item,):
        if part and (upgrade := upgrade_of(world.library, world.items[part])):
            t2, t3, reach = t2 + upgrade.t2, t3 + upgrade.t3, reach + upgrade.range
    aim = Aim("square" if spec.area else "any", reach, spec.targets, spec.area, "others")
    key = f"{name}{' (ranged)' if ranged and spec.melee is not None else ''}{f' #{item}' if item else ''}"
    plain = not (spec.ammo or spec.uses or spec.if_.each or creature.has.cannot_attack or "spell" in tags)
    roll = Modifier(name, spec.bonus + bonus)
    attack = Attack(
        key, name, spec, source, item, ranged, aim, aim, roll, stat, max(t2, 0), max(t3, 0), tags | {stat}, plain
    )
    context = Context(creature, None, attack.tags, attack, item)
    if creature.has.weapon_damage:
        t2, t3 = adjust("weapon_damage", context, t2), adjust("weapon_damage", context, t3)
        attack = replace(attack, t2=max(t2, 0), t3=max(t3, 0))
    if not _RESHAPING_HOOKS.isdisjoint(creature.hooks):
        attack = replace(attack, aim=_reshaped(aim, context))
    overshoots = ranged and "weapon" in tags and not spec.area
    aim, chances = attack.aim, odds_with([attack.roll])
    return replace(
        attack,
        farthest=replace(aim, range=aim.range + OVERSHOOT) if overshoots else aim,
        mean=chances.t2 * attack.t2 + chances.t3 * attack.t3,
        damage=(0, 0, attack.t2, attack.t3),
        damage_before_floor=(0, 0, t2, t3),
        reach=aim.range + aim.area.size - 1 if aim.area else aim.range,
        struck=2 if aim.area else aim.count,
        routine=plain and not (ranged or aim.area or aim.count > 1 or spec.spends),
    )


def _attack_tags(spec: AttackSpec, item_tags: frozenset[str], ranged: bool) -> frozenset[str]:
    tags = {"attack", "ranged" if ranged else "melee", spec.weapon, *spec.tags, *item_tags}
    if "spell" not in tags:
        tags.add("weapon")
        if ranged and item_tags and not spec.ammo:
            tags.add("thrown")
    if not spec.stat:
        tags.add("printed")
    return frozenset(tags)


def power_from(creature: Creature, ability: Ability, source: Source) -> Power:
    item = creature.world.find(source.item, Item)
    strange = item and not item.identified and not source.lasting
    name = f"Try {source.name}" if strange else ability.name or source.name
    if strange and ability.cost in QUICK:
        ability = _blind_try(ability, card_of(creature.world, source.item).family == "potion")
    tags = (tags_of(creature.world, source.item) if item else NO_TAGS).union(ability.tags)
    if ability.aim.range > 1:
        tags |= {"ranged"}
    if ability.cost == "maneuver":
        tags |= {"maneuver"}
    aim = _reshaped(ability.aim, Context(creature, None, tags, item=source.item))
    return Power(f"{name} #{source.item}" if source.item else name, name, ability, source, aim, tags)


def _blind_try(ability: Ability, is_potion: bool) -> Ability:
    """It stands in for the ability of an unknown item, so that no aim, cost or worth tells what the item is."""
    if is_potion and ability.aim.of == "self":
        return Ability((), cost="maneuver", spends=ability.spends)
    return Ability((), aim=POINTING, spends=ability.spends)


def _reshaped(aim: Aim, context: Context) -> Aim:
    """Cards read the printed figure as `amount`."""

    def changed(hook: str, printed: int) -> int:
        context.amount = printed
        return adjust(hook, context, printed)

    if _RESHAPING_HOOKS.isdisjoint(context.actor.hooks) or aim.of == "self":
        return aim
    area = aim.area
    if area and (growth := changed("area", area.size) - area.size):
        area = replace(area, size=area.size + growth, width=area.width + growth)
    reach = changed("range", aim.range)
    return replace(aim, range=reach, count=aim.count if area else changed("targets", aim.count), area=area)
