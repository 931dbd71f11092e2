"""Words for commanding and riding pets."""

from components import pets as p
from game.chances import percent
from game.wording.names import Namer, true_names
from game.wording.registry import REFUSALS, Label, Question, Told, label, question, tell
from systems.creature import Creature

REFUSALS.update(
    not_your_pet="That is no pet of yours.",
    already_commanded="It has had its turn this round.",
    pet_cannot_act="It is in no state to obey.",
    too_small_to_ride="A mount must be larger than its rider.",
    no_room_to_ride="A rider needs six of its backpack slots, empty and unwounded.",
    already_riding="One rider, one mount.",
    not_steady="Neither of you may be prone or in a grab.",
    in_the_saddle="You are riding. Command your mount to move, or dismount.",
    not_riding="Nobody is in the saddle.",
    rider_is_done="Its rider has nothing left to do.",
)


@label.register
def _(command: p.CommandPet, actor: Creature) -> Label:
    tip = "It takes a turn now: an action and a maneuver, or two maneuvers."
    return Label(f"Command {true_names(actor.world)(command.pet)}", "pawprint", tip, "main", command.pet)


@label.register
def _(command: p.Mount, actor: Creature) -> Label:
    tip = "In a fight a click on a square then commands it to go there, and you can strike from the saddle."
    return Label(f"Mount {true_names(actor.world)(command.pet)}", "horseshoe", tip, "main", command.pet)


@label.register
def _(command: p.Dismount, actor: Creature) -> Label:
    return Label("Dismount", "horseshoe", "Get down beside your mount.", "main", actor.ties.saddle)


@label.register
def _(command: p.ReinIn, actor: Creature) -> Label:
    return Label(
        "Rein in", "horseshoe", "The rider acts now, and the mount goes on afterwards.", "main", actor.ties.saddle
    )


@label.register
def _(command: p.LeadIn, actor: Creature) -> Label:
    tip = "It has been waiting outside. It squeezes through where it must, and can be ridden."
    return Label(f"Lead in {true_names(actor.world)(command.pet)}", "horseshoe", tip, "main")


@label.register
def _(command: p.SendHome, actor: Creature) -> Label:
    tip = "It flies to your village with what it carries, and waits there."
    return Label(f"Send {true_names(actor.world)(command.pet)} home", "raven", tip, about=command.pet)


@question.register
def _(choice: p.Urge, name: Namer) -> Question:
    risks = (
        f"It takes a Mind test: {percent(choice.refuses)} that {name(choice.pet)} refuses and loses the turn, "
        f"{percent(choice.falters)} that it obeys and is weakened."
    )
    return Question("A dangerous order", ["Urge it on" if each else "Think again" for each in choice.options], risks)


@tell.register
def _(event: p.LedIn, name: Namer) -> Told:
    return Told(f"{name(event.who)} leads {name(event.pet)} in.")


@tell.register
def _(event: p.SentHome, name: Namer) -> Told:
    return Told(f"{name(event.who)} sends {name(event.pet)} flying home.")


@tell.register
def _(event: p.Commanded, name: Namer) -> Told:
    return Told(f"{name(event.who)} commands {name(event.pet)}.")


@tell.register
def _(event: p.Overladen, name: Namer) -> Told:
    return Told(f"{name(event.who)} is too laden to ride: a rider needs {event.slots_needed} free slots.", "warning")


@tell.register
def _(event: p.Balked, name: Namer) -> Told:
    return Told(f"{name(event.who)} will not do it.", "bad", "Balks")


@tell.register
def _(event: p.Mounted, name: Namer) -> Told:
    return Told(f"{name(event.who)} mounts {name(event.pet)}.")


@tell.register
def _(event: p.Dismounted, name: Namer) -> Told:
    if event.how == "thrown":
        return Told(f"{name(event.who)} is thrown from {name(event.pet)}.", "bad", "Thrown")
    return Told(f"{name(event.who)} gets down from {name(event.pet)}.")
