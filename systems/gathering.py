"""Gathering a creature's loadout from its stat block, traits, items and lasting effects."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from msgspec.structs import replace

from components.base import Entity
from components.items import Armor
from components.lasting import LastingEffect
from content.schema.basics import MAX_SLOTS, SIZES
from content.schema.cards import CreatureCard, ItemCard
from content.schema.effects import Ability, AttackSpec, Effect, Rules
from content.vocabulary.core_checks import Wielding
from content.vocabulary.core_steps import Lasting
from systems.arming import attacks_from, everyday_attacks, power_from
from systems.creature import REACH_OF_SIZE, Creature
from systems.effects.context import NO_TAGS, Context
from systems.effects.hooks import adjust, adjusted, has_flag
from systems.effects.registry import CHECKS
from systems.inventory.items import card_of, cards_on, name_of, tags_of
from systems.inventory.slots import carried, held, worn
from systems.loadout import Attack, Bound, Loadout, Power, Source
from systems.presence import presence_of
from systems.wardrobe import makings, put_by

Option = TypeVar("Option", Attack, Power)
Grant = tuple[Source, Rules | Lasting]
LOWEST_CHARACTERISTIC = -5
_OFTEN_ASKED = ("speed", "shift")


def refit(creature: Creature) -> None:
    """Call after anything changes which cards a creature has, or what its items are."""
    world, key = creature.world, makings(creature)
    if key in world.wardrobe:
        loadout = world.wardrobe[key][0]
    else:
        put_by(creature, key, loadout := _gather(creature))
    _fit_parries(creature, loadout)
    world.note(*loadout.hooks)
    creature.equip(loadout, [(entity, world.get(entity, Armor)) for entity in loadout.armor])


def _gather(creature: Creature) -> Loadout:
    """The loadout is left on the creature as it grows, since cards read it."""
    body = creature.body
    loadout = creature.loadout = Loadout(
        body.size, body.agility, body.mind, body.strength, body.stamina, body.hands, body.belt, body.slots
    )
    grants = list(_own_grants(creature))
    _fit_hooks(creature, loadout, grants)
    if not has_flag(creature, "handless"):
        loadout.wielded = [*held(creature), *creature.inventory.bound, *worn(creature)]
        loadout.wielded_tags = NO_TAGS.union(*(tags_of(creature.world, item) for item in loadout.wielded))
        if item_grants := list(_item_grants(creature)):
            grants += item_grants
            _fit_hooks(creature, loadout, grants)
    _fit_figures(creature, loadout)
    _fit_armor(creature, loadout)
    _fit_parries(creature, loadout)
    _fit_attacks(creature, loadout, grants)
    powers = (power_from(creature, ability, source) for source, rules in grants for ability in rules.abilities)
    loadout.powers = _by_key(powers)
    costs = [power.ability.cost for power in loadout.powers.values()] + [a.spec.cost for a in loadout.worthwhile]
    loadout.shots = [attack for attack in loadout.worthwhile if attack.ranged and "thrown" not in attack.tags]
    loadout.shoots = not loadout.melee or loadout.worthwhile[0].ranged
    loadout.uses_maneuvers = "maneuver" in costs or "free" in costs
    if not (body.fly or body.swim or loadout.has.speed or loadout.has.rooted):
        loadout.steady_speed = max(body.speed, 0)
    loadout.leaves_the_ground = bool(body.fly or body.climb) or loadout.has.flies or loadout.has.climbs
    loadout.menace = loadout.worthwhile[0].mean + 0.1 if loadout.worthwhile else 0.1
    return loadout


def _own_grants(creature: Creature) -> Iterator[Grant]:
    world, body = creature.world, creature.body
    if body.card:
        card = world.library.creatures[body.card]
        yield Source(card.name, card.id, text=card.text), card
        yield from ((Source(feature.name, card.id, text=feature.text), feature) for feature in card.features)
    for id in body.traits:
        trait = world.library.traits[id]
        yield Source(trait.name, id, trait=True, text=trait.text), trait
    yield from (_lasting_grant(creature, entity) for entity in creature.ties.lasting)


def _lasting_grant(creature: Creature, entity: Entity) -> tuple[Source, Lasting]:
    lasting = creature.world.get(entity, LastingEffect)
    trait_made = lasting.card in creature.body.traits
    spec = lasting.spec
    return Source(spec.lasting, lasting.card, lasting.item, entity, trait=trait_made, text=spec.text), spec


def _item_grants(creature: Creature) -> Iterator[Grant]:
    world, wielded, on_body = creature.world, creature.loadout.wielded, worn(creature)
    for entity in dict.fromkeys([*wielded, *carried(creature)]):
        if entity in (on_body if is_apparel(card_of(world, entity)) else wielded):
            yield from grants_of_item(creature, entity)
        else:
            yield from grants_when_stowed(creature, entity)


def is_apparel(card: ItemCard) -> bool:
    """It works by being worn, and not by being held."""
    return bool(card.suit or card.worn)


def grants_when_stowed(creature: Creature, entity: Entity) -> Iterator[Grant]:
    """What an item does while it is neither wielded nor worn."""
    card = card_of(creature.world, entity)
    if card.works == "carried" and not is_apparel(card):
        yield from grants_of_item(creature, entity)
    elif card.effects or creature.world.items[entity].enchantments:
        for source, rules in grants_of_item(creature, entity):
            if stowed := tuple(effect for effect in rules.effects if effect.stowed):
                yield source, Rules(effects=stowed)


def grants_of_item(creature: Creature, entity: Entity) -> Iterator[Grant]:
    world = creature.world
    item = world.items[entity]
    if not item.broken:
        for card in cards_on(world.library, item):
            name = name_of(world, entity) if card.id == item.card or not item.identified else card.name
            yield Source(name, card.id, entity, text=card.text if item.identified else ""), card


def bind(grants: Iterable[Grant]) -> dict[str, list[Bound]]:
    """Files each effect under its hook, and under each flag that it grants."""
    hooks: dict[str, list[Bound]] = {}
    for source, rules in grants:
        add_hooks(hooks, rules.effects, source)
        for attack in rules.attacks:
            if attack.effects:
                name = attack.name or source.name
                features = rules.features if isinstance(rules, CreatureCard) else ()  # which spell out its riders
                text = " ".join(each.text for each in features if name in each.text) or source.text
                add_hooks(hooks, attack.effects, replace(source, name=name, attack=name, text=text))
    return hooks


def add_hooks(hooks: dict[str, list[Bound]], effects: Iterable[Effect], source: Source) -> None:
    for effect in effects:
        checks = tuple([(CHECKS[type(word)], word) for word in effect.if_.each])
        bound = Bound(effect, replace(source, name=effect.name) if effect.name else source, checks)
        for hook in effect.grant if effect.when == "always" else (effect.when, *effect.grant):
            hooks.setdefault(hook, []).append(bound)


def _fit_hooks(creature: Creature, loadout: Loadout, grants: list[Grant]) -> None:
    creature.hooks = loadout.hooks = bind(grants)
    creature.has = loadout.has = presence_of(frozenset(loadout.hooks))


def _fit_figures(creature: Creature, loadout: Loadout) -> None:
    if not loadout.hooks:
        return
    loadout.agility = max(adjusted("agility", creature, loadout.agility), LOWEST_CHARACTERISTIC)
    loadout.mind = max(adjusted("mind", creature, loadout.mind), LOWEST_CHARACTERISTIC)
    loadout.strength = max(adjusted("strength", creature, loadout.strength), LOWEST_CHARACTERISTIC)
    loadout.size = min(max(adjusted("size", creature, loadout.size), 0), len(SIZES) - 1)
    loadout.stamina = max(adjusted("stamina", creature, loadout.stamina), 1)
    loadout.hands = min(max(adjusted("hands", creature, loadout.hands), 0), loadout.hands)
    loadout.pack = min(max(adjusted("pack_slots", creature, loadout.pack), 0), MAX_SLOTS)
    loadout.belt += len(loadout.hooks.get("belt_slots", ()))
    for hook in _OFTEN_ASKED:
        if hook in loadout.hooks and all(map(_is_constant, loadout.hooks[hook])):
            loadout.sums[hook] = adjusted(hook, creature, 0)


def _is_constant(bound: Bound) -> bool:
    effect = bound.effect
    return effect.add.fixed and effect.times == 1 and all(isinstance(word, Wielding) for word in effect.if_.each)


def _fit_attacks(creature: Creature, loadout: Loadout, grants: list[Grant]) -> None:
    specs: list[tuple[AttackSpec, Source]] = [(spec, source) for source, rules in grants for spec in rules.attacks]
    attacks = [attack for spec, source in specs for attack in attacks_from(creature, spec, source, loadout.wielded)]
    # A stat block's line for a weapon stands in for that weapon's own.
    printed = {attack.item for attack in attacks if attack.spec.item and not attack.spec.stat}
    attacks = [attack for attack in attacks if attack.spec.item or attack.item not in printed]
    attacks += everyday_attacks(creature, attacks)
    attacks.sort(key=lambda attack: (-attack.mean, attack.ranged))
    loadout.attacks = _by_key(attacks)
    attacks = [*loadout.attacks.values()]
    for attack in attacks:
        if not any(_outdoes(better, attack) for better in loadout.worthwhile):
            loadout.worthwhile.append(attack)
    loadout.melee = [a for a in attacks if not (a.ranged or a.aim.area or a.spec.spends or "spell" in a.tags)]
    loadout.threat = min(REACH_OF_SIZE[loadout.size], max((attack.aim.range for attack in loadout.melee), default=0))


def _by_key(options: Iterable[Option]) -> dict[str, Option]:
    """Namesakes from different cards are both kept. What one card grants twice counts once."""
    found: dict[str, Option] = {}
    for option in options:
        if (namesake := found.get(option.key)) and namesake.source.name != option.source.name:
            option = replace(option, key=f"{option.key} ({option.source.name})")
        found[option.key] = option
    return found


def _outdoes(better: Attack, attack: Attack) -> bool:
    """Given that it is the stronger."""
    aim, spec = attack.aim, attack.spec
    if not better.plain or better.spec.spends or spec.effects or aim.area:
        return False
    if better.ranged != attack.ranged or spec.cost != better.spec.cost:
        return False
    return (better.aim.range >= aim.range or "strike" in attack.tags) and better.aim.count >= aim.count


def _fit_armor(creature: Creature, loadout: Loadout) -> None:
    """Temporary AD drains first, then hide, shield and suit, and a parrying weapon last."""
    world = creature.world
    loadout.armor = [entity for entity in (*creature.ties.lasting, creature.id) if world.find(entity, Armor)]
    for entity in loadout.wielded:
        card = card_of(world, entity)
        if card.ad:
            loadout.armor += [entity] if not card.suit or entity == creature.inventory.suit else []
        elif card.parry or (card.kind == "weapon" and creature.has.parry):
            weapon = Context(creature, None, tags_of(world, entity), item=entity)
            loadout.parries[entity] = adjust("parry", weapon, card.parry)
    loadout.armor += [entity for entity, most in loadout.parries.items() if most]


def _fit_parries(creature: Creature, loadout: Loadout) -> None:
    """How much a weapon parries depends on who holds it."""
    for weapon, most in loadout.parries.items():
        if armor := creature.world.find(weapon, Armor):
            armor.most = most
        elif most:
            creature.world.add(weapon, Armor(most))


def abilities_of_item(creature: Creature, entity: Entity) -> Iterator[tuple[Ability, Source]]:
    for source, rules in grants_of_item(creature, entity):
        yield from ((ability, source) for ability in rules.abilities)
