"""What the campaign's screens ask of a world: its layer, where each errand is run, and how goods compare."""

from components import village_commands as c
from components.base import Command
from components.crafting import Craft
from components.delve import Delve, LastDelve
from components.items import Armor, Item
from components.travel_commands import TakeSpoil
from components.village import Fallen
from content.counting import counted
from content.schema.basics import Gear
from content.schema.cards import ItemCard
from content.schema.village import Service
from game.scene.beats import Cue
from game.scene.delving import loot_text
from game.wording.village import materials_text
from systems.commands import RULES
from systems.company import company
from systems.crafting.designs import recipe_of
from systems.creature import Creature
from systems.inventory.items import ad_of, card_of, name_of, upgrade_of, worth_of
from systems.inventory.slots import carried
from systems.village.tables import provider
from systems.world import World

SERVICES: dict[type[Command], Service] = {
    c.Hire: "hirelings",
    c.Gamble: "lodging",
    c.Donate: "prayers",
    c.RecallItem: "prayers",
    c.Exchange: "prayers",
    c.Inquire: "auction",
    c.BuyBack: "auction",
    c.BuyPet: "pets",
    c.BuyVehicle: "pets",
    c.BuyBarding: "pets",
    c.SellToStables: "pets",
    c.Inter: "graves",
    c.Pray: "graves",
    c.EnterBeacon: "beacon",
}
FATES = {"died": "Died", "lost": "Was lost", "retired": "Retired"}


def is_on_a_map(world: World) -> bool:
    """In a fight or a dungeon, which the play screen shows."""
    return world.fight is not None or world.single(Delve) is not None


def venue_of(world: World, command: Command) -> str:
    """The institution at which a command is given, if any."""
    if service := SERVICES.get(type(command)):
        return provider(world.library, service)
    return str(getattr(command, "merchant", "") or getattr(command, "artisan", ""))


def kinds_at(world: World, institution: str) -> list[type[Command]]:
    """The kinds of command whose venue it may be."""
    named = [kind for kind in RULES if hasattr(kind, "merchant") or hasattr(kind, "artisan")]
    return named + [kind for kind, service in SERVICES.items() if provider(world.library, service) == institution]


def figures_of(world: World, command: Command) -> str:
    """What to weigh before giving it: a follower's strengths, a recipe's materials or a spoil's worth."""
    match command:
        case c.Hire() | c.BuyPet():
            card = world.library.creatures[command.creature]
            return f"Stamina {card.stamina}, AD {card.ad}, speed {card.speed}"
        case Craft() if recipe := recipe_of(world.library, command.design):
            return materials_text(recipe)
        case TakeSpoil() if world.items[command.item].identified and (worth := worth_of(world, command.item)):
            return f"{worth:,} gc"
    return ""


def epitaph(fallen: Fallen) -> str:
    cause = f": {fallen.cause.replace('_', ' ').replace(':', ',')}" if fallen.cause else ""
    return f"{FATES[fallen.fate]} on day {fallen.day}{cause}."


def delve_report(world: World, last: LastDelve) -> str:
    return (
        f"{counted(last.dungeon_turns, 'dungeon turn')}, with {counted(last.fights, 'fight')} and {last.slain} slain; "
        f"{last.rooms} of {counted(last.of_rooms, 'room')} entered so far. "
        f"You carry out loot worth {loot_text(world, last)}."
    )


def compared(crow: Creature, gear: Gear) -> Cue:
    """A ware beside the best of its sort that the crow carries, or else how many of it the party has."""
    world, card = crow.world, crow.world.library.item(gear.item)
    known = [item for item in carried(crow) if world.items[item].identified]
    ware = Item(gear.item, material=gear.material or "")
    if card.kind == "weapon" and card.attacks:
        rivals = {
            item: _damage(crow, theirs) + _extra_damage(world, world.items[item])
            for item in known
            if (theirs := card_of(world, item)).kind == "weapon" and theirs.attacks
            if bool(theirs.attacks[0].melee) == bool(card.attacks[0].melee)
        }
        return _against(world, _damage(crow, card) + _extra_damage(world, ware), "damage", rivals)
    if card.kind == "armor":
        alike = [
            item for item in known if (theirs := card_of(world, item)).kind == "armor" and theirs.suit == card.suit
        ]
        rivals = {item: armor.most for item in alike if (armor := world.find(item, Armor))}
        return _against(world, ad_of(world.library, ware), "AD", rivals)
    owned = sum(
        (one := world.items[each]).identified and (one.card, one.variant) == (gear.item, gear.variant)
        for member in company(world)
        for each in carried(member)
    )
    return Cue(text=f"you have {owned}" if owned else "", tone="quiet")


def _damage(crow: Creature, card: ItemCard) -> int:
    """On a tier 2, in this crow's hands."""
    attack = card.attacks[0]
    return attack.t2 + max((int(getattr(crow.loadout, stat)) for stat in attack.stat), default=0)


def _extra_damage(world: World, item: Item) -> int:
    upgrade = upgrade_of(world.library, item)
    return upgrade.t2 if upgrade else 0


def _against(world: World, figure: int, unit: str, rivals: dict[int, int]) -> Cue:
    if not rivals:
        return Cue(text=f"{figure} {unit}; you have none", tone="good")
    best = max(rivals, key=rivals.__getitem__)
    gain = figure - rivals[best]
    beside = f"{gain} more than" if gain > 0 else f"{-gain} less than" if gain else "the same as"
    text = f"{figure} {unit}, {beside} your {name_of(world, best)}"
    return Cue(text=text, tone="good" if gain > 0 else "bad" if gain else "quiet")
