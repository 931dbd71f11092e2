"""Words for spells and backlashes."""

from components import magic as m
from components.base import Entity
from components.items import Item
from components.lasting import LastingEffect
from game.wording.names import Namer, true_name
from game.wording.registry import REFUSALS, Label, Told, label, tell
from systems.creature import Creature
from systems.world import World

_BEWITCHED = {
    "conjured": "{who} conjures {item}.",
    "shining": "{item} begins to shine.",
    "sent": "{item} blinks away.",
    "mended": "{item} is whole again.",
    "absorbed": "{item} crumbles, and its spell lives on.",
    "morphed": "{who} now holds {item}.",
    "goat": "{who}'s {item} is a goat now, until the goat dies.",
    "duster": "{who}'s {item} turns into a feather duster.",
    "exiled": "{who}'s {item} is gone to some far dungeon.",
    "grafted": "{who} has a {item} for a hand.",
}

REFUSALS.update(
    not_your_spell="Only its caster can end a spell.",
    cannot_help="You must be beside them, with what the job needs.",
    will_not_budge="A spell holds it, and you are not strong enough.",
    in_another_shape="Take your own shape first.",
    part_of_you="It is part of you.",
    antlers_in_the_way="It must be altered to fit your antlers.",
)


@tell.register
def _(event: m.Backlashed, name: Namer) -> Told:
    return Told(
        f"Backlash on {name(event.who)}: {event.name}! {event.text}", "bad", event.name, f"Rolled {event.total}"
    )


@tell.register
def _(event: m.ShapeTaken, name: Namer) -> Told:
    return Told(f"{name(event.who)} changes shape: {event.kind}.", "magic", event.kind)


@tell.register
def _(event: m.Summoned, name: Namer) -> Told:
    return Told(f"{name(event.target)} appears near {name(event.who)}.", "magic")


@tell.register
def _(event: m.ImageBroken, name: Namer) -> Told:
    return Told(f"{name(event.who)} finds nothing there, and the {event.name.lower()} fades.", "magic")


@tell.register
def _(event: m.ItemBewitched, name: Namer) -> Told:
    return Told(_BEWITCHED[event.how].format(who=name(event.who), item=event.item), "magic")


@label.register
def _(command: m.EndSpell, actor: Creature) -> Label:
    """A foe is not named, since the caster may not know its true name. Its own menu offers this too."""
    world, subject = actor.world, _subject_of(actor.world, command.spell)
    named = subject != actor.id and (world.find(subject, Item) or world.handles.get(subject) in actor.allies)
    text = f"End {world.get(command.spell, m.Sustained).name}" + (f": {true_name(world, subject)}" if named else "")
    return Label(text, "cancel", "End your spell. It costs nothing.", about=subject)


def _subject_of(world: World, spell: Entity) -> Entity:
    """What a spell lies on, or else what it made."""
    if lasting := world.find(spell, LastingEffect):
        return lasting.bearer
    if pin := world.find(spell, m.Pinning):
        return pin.thing
    return gleam.item if (gleam := world.find(spell, m.Gleam)) else spell


@label.register
def _(command: m.LendAHand, actor: Creature) -> Label:
    friend = actor.world.handles[command.friend]
    power = friend.loadout.powers[command.ability]
    return Label(f"{power.name}: {friend.body.name}", "hand", power.ability.text, "main")
