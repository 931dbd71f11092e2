"""What a person's cards say that will not happen in play, so that nobody trusts a figure that leaves it out."""

from collections import Counter
from collections.abc import Iterator

from content.idle import idle_parts, unmade_lastings
from content.library import CARD_TYPES, Homebrew, Library
from content.loading import load_library
from content.schema.cards import Card, CreatureCard, ItemCard
from systems.creation.creatures import make_creature
from systems.engine import new_world
from systems.inventory.items import card_of, material_fit, tags_of
from systems.inventory.slots import carried


def idle_homebrew(library: Library, layers: Homebrew) -> list[str]:
    """Of the cards that those layers of the library hold."""
    written = dict.fromkeys(
        (kind, id) for layer in layers for kind in layer if kind in CARD_TYPES for id in layer[kind]
    )
    remarks = []
    for kind, id in written:
        card = library.cards(kind)[id]
        of_gear = _idle_equipment(library, card) if isinstance(card, CreatureCard) else ()
        of_card = (*_lost_attacks(kind, card), *idle_parts(card), *unmade_lastings(card, library), *of_gear)
        remarks += [f"{id}: {remark}" for remark in of_card]
    return list(dict.fromkeys(remarks))


def _lost_attacks(kind: str, card: Card) -> Iterator[str]:
    """`wolf: {stamina: 30}` looks like a tougher wolf, and is a toothless one."""
    shipped = load_library().cards(kind).get(card.id)
    if isinstance(card, CreatureCard | ItemCard) and shipped and shipped.attacks and not (card.attacks or card.base):
        yield f"it replaces the shipped card whole, and has no attacks; 'base: {card.id}' keeps what it leaves out"


def _idle_equipment(library: Library, card: CreatureCard) -> Iterator[str]:
    attacks = [attack for part in (card, *card.features) for attack in part.attacks]
    needed = [id for attack in attacks for id in (attack.item, attack.ammo) if id]
    if not (card.equipment or needed):
        return
    creature = make_creature(world := new_world(library, 0), card.id)
    kept = Counter(card_of(world, item).id for item in carried(creature))
    for gear in card.equipment:
        item = library.item(gear.item)
        kept[item.id] -= gear.count
        if item.id != "coins" and kept[item.id] < 0:
            yield f"it has no room for its {item.id}, and goes without; give it more 'slots'"
        elif item.suit and not creature.inventory.suit:
            yield f"it cannot wear its {item.id}, which takes {item.slots} of its 'slots'"
        if gear.material and material_fit(item) not in library.materials[gear.material].upgrades:
            yield f"'material: {gear.material}' does nothing for its {item.id}"
        if gear.grade != "standard" and not getattr(item, gear.grade):
            yield f"'grade: {gear.grade}' does nothing for its {item.id}"
    at_hand = {tag for item in carried(creature) for tag in tags_of(world, item)}
    yield from (f"an attack needs '{id}', which it does not carry" for id in needed if id not in at_hand)
    if card.ad and (total := sum(armor.ad for _, armor in creature.armor)) > card.ad:
        yield f"'ad: {card.ad}' does nothing: it is the AD in all, and its equipment gives {total}"
