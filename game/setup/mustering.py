"""Making the crows and creatures that entries name."""

from collections import Counter
from collections.abc import Sequence

from components.creature import PARTY
from content.parsing import Keys
from game.setup.outfitting import fault, outfit
from game.setup.schema import MAX_A_SIDE, RANDOM, CrowFile, Entry
from systems.conditions import put_to_sleep
from systems.creation.creatures import make_creature, make_pet
from systems.creation.crows import make_crow, roll_background
from systems.creature import Creature
from systems.world import World


def muster(world: World, entries: Sequence[Entry], side: str = PARTY, tactics: str = "") -> list[Creature]:
    """Everyone whom the entries name, each followed by its pets, and all still off the map."""
    return [creature for band in muster_bands(world, entries, side, tactics) for creature in band]


def muster_bands(world: World, entries: Sequence[Entry], side: str, tactics: str = "") -> list[list[Creature]]:
    """The creatures of each entry. Those who would share a name are numbered."""
    bands: list[list[Creature]] = []
    for index, entry in enumerate(entries):
        bands.append([])
        for _ in range(entry.count):
            bands[-1] += _one(world, entry, side, tactics, (side, index))
            if sum(map(len, bands)) > MAX_A_SIDE:
                raise fault(f"a side may have at most {MAX_A_SIDE} creatures", side, index)
    bodies = [creature.body for band in bands for creature in band]
    namesakes, numbered = Counter(body.name for body in bodies), Counter[str]()
    for body in bodies:
        if namesakes[body.name] > 1:
            numbered[body.name] += 1
            body.name += f" {numbered[body.name]}"
    return bands


def crow_from(world: World, sheet: CrowFile, side: str = PARTY, keys: Keys = ()) -> Creature:
    crow = make_crow(world, sheet.background, sheet.name, side=side, kit=sheet.kit)
    crow.body.feature = sheet.feature
    outfit(crow, sheet, keys)
    return crow


def _one(world: World, entry: Entry, side: str, tactics: str, keys: Keys) -> list[Creature]:
    pets = entry.pets
    if entry.crow is None:
        creature = make_creature(world, str(entry.creature), side)
    else:
        sheet = entry.crow
        if isinstance(sheet, str):
            sheet = CrowFile(roll_background(world) if sheet == RANDOM else sheet)
        creature = crow_from(world, sheet, side, (*keys, "crow"))
        if pets is None:
            pets = world.library.backgrounds[sheet.background].pets if sheet.pets is None else sheet.pets
    creature.body.name = entry.name or creature.body.name
    creature.allegiance.group = entry.group or side
    outfit(creature, entry, keys)
    band = [creature, *(make_pet(world, pet, creature) for pet in pets or ())]
    for member in band:
        member.allegiance.tactics = entry.tactics or tactics or member.allegiance.tactics
        member.awareness.hidden = entry.hidden
        if entry.awareness == "asleep":
            put_to_sleep(member)
        elif entry.awareness == "unaware":
            member.awareness.state = "unaware"
    return band
