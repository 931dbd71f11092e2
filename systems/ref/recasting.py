"""The ruling that gives a creature another stat block."""

from components import ref as r
from components.creature import Body
from components.items import Armor
from components.site import NOWHERE
from systems.creation.bodies import place
from systems.creation.creatures import body_of
from systems.creation.deploying import deploy
from systems.creation.naming import number_namesakes
from systems.creature import Creature
from systems.holds import break_stretched_holds
from systems.inventory.carrying import refresh
from systems.ref.figures import set_ad
from systems.ref.table import ruling, targets_of
from systems.world import World


@ruling(r.RefRecast)
def recast(world: World, command: r.RefRecast) -> None:
    """Only what differs between the two blocks changes, so it keeps its gear, hurts, effects and the Ref's rulings."""
    (creature,) = targets_of(world, command)
    body, health = creature.body, creature.health
    old, new = (world.library.creatures[id] for id in (body.card, command.card))
    before, after = body_of(old), body_of(new)
    hurt, was_standing = creature.loadout.stamina - health.stamina, health.stamina > 0
    for field in Body.__struct_fields__:
        if field != "size" and getattr(before, field) != getattr(after, field):
            setattr(body, field, getattr(after, field))
    refresh(creature)
    slots = len(creature.inventory.pack)
    health.stamina = max(creature.loadout.stamina - hurt, int(was_standing or not slots))
    if before.slots != after.slots:  # with one to spare, so that it lives
        health.wounds = {slot: kind for slot, kind in health.wounds.items() if slot < slots - 1}
    if old.name != new.name:
        number_namesakes([creature], world.handles.values())
    if old.ad != new.ad:
        _rearmor(creature, new.ad)
    if old.size != new.size:
        _resize(creature, after.size)
    world.regroup()


def _rearmor(creature: Creature, ad: int) -> None:
    """What its gear does not give is its own."""
    lost = sum(armor.lost for _, armor in creature.armor)
    creature.world.remove(creature.id, Armor)
    refresh(creature)
    set_ad(creature, ad)
    set_ad(creature, max(ad, sum(armor.most for _, armor in creature.armor)) - lost)


def _resize(creature: Creature, size: int) -> None:
    """It is lifted off the map, since it may not fit where it stood."""
    square, level = creature.square, creature.position.level
    place(creature, (0, 0), NOWHERE)
    creature.body.size = size
    refresh(creature)
    deploy([creature], [square], level)
    break_stretched_holds(creature)
