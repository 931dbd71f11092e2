"""Words for the choices of a square, a creature, an item or an option. One that a card puts goes by the card's name."""

from components.decisions import PickEntity, PickOption, PickSquare
from game.wording.names import Namer
from game.wording.registry import Question, plain, question, sentence

_A_HALT = "A halt gives up the rest of today's march"
REASONS = {  # a title, and what hangs on the answer
    "attack_with": ("Attack it with what?", ""),
    "best_steward_ever": ("Take charge of what?", ""),
    "borrowed_expertise": ("Borrow which expertise?", "The Miasma lends one use of it."),
    "cold_weather": ("Halt for the cold?", f"{_A_HALT}. Marching on tests the thinly clad every hour."),
    "command_too": ("Command another pet too?", "It acts on the same command."),
    "conjure_what": ("Conjure what?", ""),
    "conjure_what_kind": ("Conjure what kind of thing?", ""),
    "crow_daddy": ("Hand down which trait?", ""),
    "dismember": ("Sever what?", "Losing its head kills it."),
    "escape": ("Break free?", "You can get loose, but whoever holds you may counter."),
    "give_up_whom": ("Give up whom?", "That crow is lost for good."),
    "grab": ("No firm hold", "You may push the target 1 square, or Shift."),
    "hew": ("Cut where?", ""),
    "improvise_what": ("Improvise what?", "It lasts until the end of the dungeon turn."),
    "into_whose_hand": ("Into whose hand?", ""),
    "master_mentor": ("Teach which trait?", ""),
    "miasma": (
        "Whom does your tier 3 help?",
        "Shed your own cruelty, or raise another's roll against the Miasma by one tier.",
    ),
    "pass_through": ("Pass through to where?", ""),
    "push_up_or_down": ("Push at what angle?", ""),
    "read_aloud_to": ("Read aloud to whom?", "A listener learns from the book as you do."),
    "read_which_book_too": ("Read which other book?", ""),
    "ready": ("Move as readied", ""),
    "repair_what_else": ("Repair something else?", "You have time for another."),
    "sketch_which_monster": ("Sketch which monster?", "Attacks on its kind gain a bonus until the next rest."),
    "strike_rider_or_mount": ("Strike the rider or the mount?", "The two give one opportunity between them."),
    "study_which_room": ("Study which room?", "Your tests there gain a bonus, but for attacks and spells."),
    "summon": ("Where does it appear?", ""),
    "summon_what": ("Summon what?", ""),
    "swap_with": ("Swap with which item?", ""),
    "take_what": ("Take what?", "You may have one thing that they carry."),
    "take_which_shape": ("Take which shape?", ""),
    "track_what": ("Track what?", "You will meet one, and see it first."),
    "wet_weather": ("Halt and shelter?", f"{_A_HALT}, and keeps dry those who have a place in a tent."),
    "which_boon": ("Which boon does the grave give?", ""),
    "which_buddy": ("Which pet is a buddy?", ""),
    "which_legacy": ("Leave which legacy?", ""),
    "which_pet_carries_more": ("Which pet carries more?", ""),
    "which_shape": ("Give the stone which shape?", ""),
    "which_stone": ("Make which stone?", "Any older stone of yours crumbles."),
    "who_carries_the_light": ("Who carries the light?", ""),
    "who_vanishes": ("Who vanishes?", ""),
    "whose_blessing": ("Spend whose blessing?", ""),
    "work_with_my_hands": ("Improve which workshop?", ""),
}
DECLINING = {"into_whose_hand": "Onto the ground", "command_too": "No other"}  # where "None" would not say enough


def words_for(reason: str) -> tuple[str, str]:
    return REASONS.get(reason) or (sentence(plain(reason)), "")


@question.register
def _(choice: PickSquare, name: Namer) -> Question:
    text = f"Choose a marked square for {name(choice.subject)}."
    return Question(words_for(choice.reason)[0], [f"Square {x}, {y}" for x, y in choice.options], text)


@question.register
def _(choice: PickEntity, name: Namer) -> Question:
    title, text = words_for(choice.reason)
    none = DECLINING.get(choice.reason, "None")
    return Question(title, [name(each) if each else none for each in choice.options], text)


@question.register
def _(choice: PickOption, name: Namer) -> Question:
    title, text = words_for(choice.reason)
    return Question(title, [sentence(plain(option)) for option in choice.options], text)
