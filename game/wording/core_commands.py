"""The core commands as buttons, and why one may be refused."""

from components import commands as c
from components.base import NOBODY, Command, Entity
from components.creature import Order
from components.items import Item
from components.site import Door, Light
from game.wording.names import true_name
from game.wording.registry import REFUSALS, Label, label, listed, plain, sentence
from systems.abilities import powers_of
from systems.ai.orders import GUARD_RADIUS
from systems.creature import Creature
from systems.inventory.handling import draw_number
from systems.inventory.items import card_of
from systems.inventory.slots import held, worn
from systems.loadout import Source

ORDERS: dict[Order, tuple[str, str]] = {
    "none": ("Order: fight freely", "Ends its standing order. It does as the AI thinks best."),
    "guard": ("Order: guard me", f"It keeps by you, and goes only for foes within {GUARD_RADIUS} squares of you."),
    "hold": ("Order: hold", "It goes after nobody, and strikes whatever it can reach."),
    "stay_back": ("Order: stay back", "It goes after nobody, and backs away when it has nothing to strike."),
    "carry_light": ("Order: carry the light", "It keeps by you with a light burning, and goes after nobody."),
}
FIXED: dict[type[Command], Label] = {
    c.EndTurn: Label("End turn", "hourglass", "Give up what is left of this turn.", "main"),
    c.Defer: Label("Let an ally go first", "cycle", "You act straight after them."),
    c.Move: Label("Move", "shoe-prints", "Click a square. A move may be split around your action."),
    c.Shift: Label("Shift", "player-dodge", "A careful step that allows no opportunity attack.", "main"),
    c.Jump: Label("Jump", "heavy-fall", "Leap over a gap or bad ground."),
    c.StandUp: Label("Stand up", "player-lift", "Stop being prone.", "main"),
    c.GoProne: Label("Drop prone", "falling", "Harder to shoot, but easier to hit up close."),
    c.Flee: Label("Flee", "hole-ladder", "Leave the fight by an exit or the edge of the map."),
    c.BreakOff: Label("Break off", "shoe-prints", "Turn to run. Once out of their sight for a while, you are away."),
    c.Surrender: Label("Surrender", "castle-flag"),
    c.Grab: Label("Grab", "hand", "Seize a creature: it cannot move, and attacks on it have an edge."),
    c.Knockback: Label("Knock back", "boot-stomp", "Shove a creature away, off a ledge if there is one."),
    c.EscapeGrab: Label("Break free", "chain", "Try to escape the grab.", "main"),
    c.Release: Label("Let go", "hand", "Release whoever you hold."),
    c.Reposition: Label("Drag round", "cycle", "Move whoever you hold to another square within reach."),
    c.Taunt: Label("Taunt", "speech-bubble", "Draw a foe's attacks to yourself."),
    c.Hide: Label("Hide", "hood", "Nobody may be watching you. Attacks from hiding have an edge."),
    c.Seek: Label("Seek", "eyeball", "Look for hidden creatures."),
}

REFUSALS.update(
    already_assisted="They already have help.",
    cannot_be_worn="That is not something to wear.",
    cannot_hide="You cannot hide as you are.",
    failed_to_hide_here="You have failed to hide here. Try another square.",
    cannot_speak="You cannot speak.",
    cannot_stand="You cannot stand.",
    difficult_ground="The ground is too difficult.",
    door_barred="It is barred.",
    door_broken="It is broken.",
    door_locked="It is locked.",
    door_stuck="It is stuck.",
    doorway_blocked="Someone is in the doorway.",
    hands_full="Your hands are full.",
    has_acted="Choose an ally who has yet to act.",
    needs_a_square="Choose a square.",
    needs_a_target="Choose a target.",
    needs_not_met="It cannot be used as things stand.",
    no_action_left="You have no action left.",
    no_ammunition="You have no ammunition to hand.",
    no_hands="That takes hands.",
    no_line="Something is in the way.",
    no_maneuver_left="You have no maneuver left.",
    no_movement_left="You have no movement left.",
    no_reaction_left="You have no reaction left.",
    no_room="There is no room for it.",
    no_speed="Your speed is 0. If you are grabbed, escape. If wounds are the cause, empty the wounded slots.",
    no_such_target="There is nothing there to aim at.",
    no_usage_dice="Its usage dice are spent.",
    no_uses_left="It has no uses left.",
    no_way_there="You know of no way there.",
    not_at_an_exit="You must stand at an exit.",
    not_carried="You do not have it.",
    not_in_combat="Not in a fight.",
    not_in_hand="It must be in your hand.",
    not_in_the_pack="It must be in your backpack.",
    not_on_the_belt="It must be on your belt.",
    observed="You are being watched.",
    only_in_a_rest="Only during a rest.",
    square_taken="Someone is there.",
    too_big="It is too big.",
    too_far="Too far for this turn.",
    turn_under_way="Only before you have done anything this turn.",
    wrong_target="It does not work on that.",
)


def _fixed(command: Command, actor: Creature) -> Label:
    return FIXED[type(command)]


for kind in FIXED:
    label.register(kind, _fixed)


def _icon(actor: Creature, source: Source, otherwise: str, wielded: Entity = NOBODY) -> str:
    world, item = actor.world, source.item or wielded
    if item and world.exists(item):
        return card_of(world, item).icon or otherwise
    trait = world.library.traits.get(source.card)
    return (trait and trait.icon) or otherwise


@label.register
def _(command: c.Strike, actor: Creature) -> Label:
    attack = actor.loadout.attacks[command.attack]
    thrown = attack.ranged and attack.spec.melee is not None
    icon = _icon(actor, attack.source, "hand" if actor.body.type == "human" else "bird-claw", attack.item)
    reach = f"{'Range' if attack.ranged else 'Reach'} {attack.aim.range}"
    tip = f"{attack.roll.add:+} to hit. {attack.t2} damage on tier 2 and {attack.t3} on tier 3. {reach}."
    card = card_of(actor.world, attack.item) if actor.world.find(attack.item, Item) else None
    if card and card.spell:
        return Label(attack.name, icon, f"{card.text} {tip}", "main", attack.item)
    tip += " This uses it up." * attack.spec.spends
    if "improvised" in attack.tags and not attack.spec.name and not thrown:  # no better than a fist
        return Label(f"Swing {attack.name}", icon, tip, "item", attack.item)
    if thrown or (attack.ranged and attack.spec.spends):
        return Label(f"Throw {attack.name}", icon, tip, "main", attack.item)
    return Label(attack.name, icon, tip, "main")


@label.register
def _(command: c.UseAbility, actor: Creature) -> Label:
    world, power = actor.world, powers_of(actor)[command.ability]
    item = power.source.item if world.exists(power.source.item) else NOBODY  # what it left may outlast it
    card = card_of(world, item) if item else world.library.traits.get(power.source.card)
    tip = power.ability.text or (card.text if card else "")
    if item and not world.items[item].identified:
        tip = "Nobody knows what it does. Using it will tell."
    stowed = item and item not in actor.loadout.wielded
    return Label(power.name, _icon(actor, power.source, "aura"), tip, "item" if stowed else "main", item)


@label.register
def _(command: c.Assist, actor: Creature) -> Label:
    text = "Assist a maneuver" if command.maneuver else "Assist"
    deed = "maneuver" if command.maneuver else "action" if actor.world.fight else "test"
    return Label(text, "double-team", f"Test to add to the roll of an ally's next {deed}. A failure takes 1 from it.")


@label.register
def _(command: c.GiveOrder, actor: Creature) -> Label:
    text, tip = ORDERS[command.order]
    return Label(text, "horn-call", tip)


@label.register
def _(command: c.Ready, actor: Creature) -> Label:
    deed = "attack" if command.attack else "move"
    return Label(f"Ready {deed}: {plain(command.trigger)}", "stopwatch", f"Hold your {deed} until then, as a reaction.")


@label.register
def _(command: c.UseDoor, actor: Creature) -> Label:
    verb = "Shut" if actor.world.get(command.door, Door).open else "Open"
    return Label(f"{verb} {true_name(actor.world, command.door)}", "metal-gate", "", "main", command.door)


@label.register
def _(command: c.Wield, actor: Creature) -> Label:
    drawn = [item for item in command.items if item not in held(actor)]
    if not drawn:
        return Label("Stow", "hand", "", "item")
    names = listed([true_name(actor.world, item) for item in drawn])
    return Label(f"Draw {names}", "hand", "What you cannot go on holding goes to your belt.", "item", drawn[0])


@label.register
def _(command: c.DrawFromPack, actor: Creature) -> Label:
    least = draw_number(actor, command.item)
    tip = f"Needs {least} or more on a d10: {max(11 - least, 0) * 10}%."
    return Label(f"Dig out {true_name(actor.world, command.item)}", "ammo-bag", tip, "item", command.item)


@label.register
def _(command: c.PickUp, actor: Creature) -> Label:
    return Label(f"Take {true_name(actor.world, command.item)}", "hand", "", "item", command.item)


@label.register
def _(command: c.Drop, actor: Creature) -> Label:
    names = listed([true_name(actor.world, item) for item in command.items])
    return Label(f"Drop {names}", "fall-down", "", "item", command.items[0])


@label.register
def _(command: c.MoveItem, actor: Creature) -> Label:
    return Label(f"{sentence(command.area)} slot {command.slot + 1}", "hand", "", "item", command.item)


@label.register
def _(command: c.Wear, actor: Creature) -> Label:
    verb = "Take off" if command.item in worn(actor) else "Wear"
    return Label(f"{verb} {true_name(actor.world, command.item)}", "vest", "", "item", command.item)


@label.register
def _(command: c.Kindle, actor: Creature) -> Label:
    name = true_name(actor.world, command.item)
    if actor.world.find(command.item, Light):
        return Label(f"Douse {name}", "torch", "Putting a flame out rolls its usage dice.", "item", command.item)
    return Label(f"Light {name}", "torch", "", "item", command.item)
