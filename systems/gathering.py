"""Gathering a creature's loadout from its stat block, traits, items and lasting effects."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from components.base import Entity
from components.items import Armor, Item
from components.lasting import LastingEffect
from content.schema.basics import MAX_SLOTS, SIZES
from content.schema.effects import Ability, AttackSpec, Effect, Rules
from content.vocabulary.core_steps import Lasting
from systems.arming import attacks_from, everyday_attacks, power_from
from systems.creature import REACH_OF_SIZE, Creature
from systems.effects.context import Context
from systems.effects.hooks import adjust, adjusted, has_flag
from systems.effects.registry import CHECKS
from systems.inventory.items import card_of, cards_on, name_of, tags_of
from systems.inventory.slots import carried, held, worn
from systems.loadout import Attack, Bound, Loadout, Source

Grant = tuple[Source, Rules | Lasting]
LOWEST_CHARACTERISTIC = -5
_TURN_TRIGGERS = ("turn_start", "turn_end", "round_start", "round_end")


def refit(creature: Creature) -> None:
    """Call after anything changes which cards a creature has, or what its items are."""
    creature.equip(gather(creature, held(creature)))


def refit_for_blunting(creature: Creature, weapon: Entity) -> None:
    """`refit`, after a weapon has parried its last. It happens in most fights, so the result is kept for the next."""
    before = creature.loadout
    if weapon not in before.successors:
        before.successors[weapon] = gather(creature, held(creature))
    creature.equip(before.successors[weapon])


def refit_with(creature: Creature, lasting: Entity) -> bool:
    """The quick `refit` for a new lasting effect that only adds triggers. False if it does more."""
    source, spec = _lasting_grant(creature, lasting)
    if spec.attacks or spec.abilities or spec.ad or not all(effect.when in _TURN_TRIGGERS for effect in spec.effects):
        return False
    hooks = {hook: bounds[:] for hook, bounds in creature.hooks.items()}
    add_hooks(hooks, spec.effects, source)
    # Triggers fire in the order that `gather` would give them: those of items last.
    for effect in spec.effects:
        hooks[effect.when].sort(key=lambda bound: bool(bound.source.item and not bound.source.lasting))
    creature.equip(replace(creature.loadout, hooks=hooks, successors={}))
    return True


def gather(creature: Creature, in_hand: list[Entity]) -> Loadout:
    """The loadout that it would have with these items in hand. It is left on the creature, since cards read it."""
    body = creature.body
    loadout = creature.loadout = Loadout(
        body.size, body.agility, body.mind, body.strength, body.stamina, body.hands, body.belt, body.slots
    )
    grants = list(_own_grants(creature))
    creature.hooks = loadout.hooks = bind(grants)
    if not has_flag(creature, "handless"):
        loadout.wielded = [*in_hand, *creature.inventory.bound, *worn(creature)]
        if item_grants := list(_item_grants(creature)):
            grants += item_grants
            creature.hooks = loadout.hooks = bind(grants)
    _fit_figures(creature, loadout)
    loadout.armor = _armor_pools(creature)
    _fit_attacks(creature, loadout, grants)
    powers = (power_from(creature, ability, source) for source, rules in grants for ability in rules.abilities)
    loadout.powers = {power.key: power for power in powers}
    costs = [power.ability.cost for power in loadout.powers.values()] + [a.spec.cost for a in loadout.worthwhile]
    loadout.uses_maneuvers = "maneuver" in costs or "free" in costs
    loadout.menace = loadout.worthwhile[0].mean + 0.1 if loadout.worthwhile else 0.1
    return loadout


def _own_grants(creature: Creature) -> Iterator[Grant]:
    world, body = creature.world, creature.body
    if body.card:
        card = world.library.creatures[body.card]
        yield Source(card.name, card.id), card
        yield from ((Source(feature.name, card.id), feature) for feature in card.features)
    for id in body.traits:
        trait = world.library.traits[id]
        yield Source(trait.name, id, trait=True), trait
    yield from (_lasting_grant(creature, entity) for entity in creature.ties.lasting)


def _lasting_grant(creature: Creature, entity: Entity) -> tuple[Source, Lasting]:
    lasting = creature.world.get(entity, LastingEffect)
    trait_made = lasting.card in creature.body.traits
    return Source(lasting.spec.lasting, lasting.card, lasting.item, entity, trait=trait_made), lasting.spec


def _item_grants(creature: Creature) -> Iterator[Grant]:
    world, wielded, on_body = creature.world, creature.loadout.wielded, worn(creature)
    for entity in dict.fromkeys([*wielded, *carried(creature)]):
        card = card_of(world, entity)
        if entity in on_body if card.suit or card.worn else card.works == "carried" or entity in wielded:
            yield from grants_of_item(creature, entity)
        elif card.effects or world.get(entity, Item).enchantments:
            for source, rules in grants_of_item(creature, entity):
                if stowed := tuple(effect for effect in rules.effects if effect.stowed):
                    yield source, Rules(effects=stowed)


def grants_of_item(creature: Creature, entity: Entity) -> Iterator[Grant]:
    world = creature.world
    item = world.get(entity, Item)
    if not item.broken:
        for card in cards_on(world.library, item):
            name = name_of(world, entity) if card.id == item.card or not item.identified else card.name
            yield Source(name, card.id, entity), card


def bind(grants: Iterable[Grant]) -> dict[str, list[Bound]]:
    """Files each effect under its hook, and under each flag that it grants."""
    hooks: dict[str, list[Bound]] = {}
    for source, rules in grants:
        add_hooks(hooks, rules.effects, source)
        for attack in rules.attacks:
            if attack.effects:
                name = attack.name or source.name
                add_hooks(hooks, attack.effects, replace(source, name=name, attack=name))
    return hooks


def add_hooks(hooks: dict[str, list[Bound]], effects: Iterable[Effect], source: Source) -> None:
    for effect in effects:
        checks = tuple([(CHECKS[type(word)], word) for word in effect.if_.each])
        bound = Bound(effect, replace(source, name=effect.name) if effect.name else source, checks)
        for hook in effect.grant if effect.when == "always" else (effect.when, *effect.grant):
            hooks.setdefault(hook, []).append(bound)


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


def _fit_attacks(creature: Creature, loadout: Loadout, grants: list[Grant]) -> None:
    specs: list[tuple[AttackSpec, Source]] = [(spec, source) for source, rules in grants for spec in rules.attacks]
    attacks = [attack for spec, source in specs for attack in attacks_from(creature, spec, source, loadout.wielded)]
    # A stat block's line for a weapon stands in for that weapon's own.
    printed = {attack.item for attack in attacks if attack.spec.item and not attack.spec.stat}
    attacks = [attack for attack in attacks if attack.spec.item or attack.item not in printed]
    attacks += everyday_attacks(creature, attacks)
    attacks.sort(key=lambda attack: (-attack.mean, attack.ranged))
    loadout.attacks = {attack.key: attack for attack in attacks}
    for attack in attacks:
        if not any(_outdoes(better, attack) for better in loadout.worthwhile):
            loadout.worthwhile.append(attack)
    loadout.melee = [a for a in attacks if not (a.ranged or a.aim.area or a.spec.spends or "spell" in a.tags)]
    loadout.threat = min(REACH_OF_SIZE[loadout.size], max((attack.aim.range for attack in loadout.melee), default=0))


def _outdoes(better: Attack, attack: Attack) -> bool:
    """Given that it is the stronger."""
    aim, spec = attack.aim, attack.spec
    if not better.plain or better.ranged != attack.ranged or spec.effects or aim.area or spec.cost != better.spec.cost:
        return False
    return (better.aim.range >= aim.range or "strike" in attack.tags) and better.aim.count >= aim.count


def _armor_pools(creature: Creature) -> list[Entity]:
    """Temporary AD drains first, then hide, shield and suit, and a parrying weapon last."""
    world = creature.world
    pools = [entity for entity in (*creature.ties.lasting, creature.id) if world.find(entity, Armor)]
    parrying = []
    for entity in creature.loadout.wielded:
        card = card_of(world, entity)
        if card.ad:
            pools += [entity] if not card.suit or entity == creature.inventory.suit else []
        elif card.parry or (card.kind == "weapon" and "parry" in creature.hooks):
            most = adjust("parry", Context(creature, None, tags_of(world, entity), item=entity), card.parry)
            if armor := world.find(entity, Armor):
                armor.most = most
            elif most:
                world.add(entity, Armor(most))
            parrying += [entity] if most else []
    return pools + parrying


def abilities_of_item(creature: Creature, entity: Entity) -> Iterator[tuple[Ability, Source]]:
    for source, rules in grants_of_item(creature, entity):
        yield from ((ability, source) for ability in rules.abilities)
