"""The game's terms, each in a sentence or two."""

import re

GLOSSARY = {
    "stamina": "What you can shrug off. Damage drains AD, then Stamina, and then causes wounds. A rest restores it.",
    "ad": "Armor Defense: a pool in armor or a shield that soaks damage first. Only repair brings it back.",
    "wound": "Each marks a backpack slot. A slot with both a wound and an item costs 1 speed. All marked is death.",
    "speed": "Squares covered by one move. A diagonal step costs the same as a straight one.",
    "agility": "Aim, dodging, stealth and light weapons.",
    "mind": "Spells, lore, and noticing what is hidden.",
    "strength": "Melee, climbing, lifting, and resisting poison or force.",
    "tier": "A test is 2d10 plus a characteristic. Up to 11 is tier 1 (failure), 12-16 tier 2, 17 or more tier 3.",
    "edge": "One edge adds 2 to a test. Two raise the result a tier instead. Edges and banes cancel.",
    "bane": "One bane takes 2 from a test. Two lower the result a tier instead. Edges and banes cancel.",
    "crit": "The dice alone show 19 or 20: tier 3 whatever else applies, and something extra.",
    "doom": "The dice alone show 2 or 3: tier 1 whatever else applies, and something worse.",
    "expertise": "After a fitting roll, spend one use to raise the result a tier. A rest brings uses back.",
    "maneuver": "A small deed, like a move or drawing an item. A turn has a maneuver and an action, or two maneuvers.",
    "reaction": "A deed outside your turn, such as a counter. Most creatures have one a round.",
    "counter": "When a melee attack misses, its target may spend a reaction to hit back with no roll.",
    "opportunity attack": "Leaving a foe's reach lets it spend a reaction to strike you.",
    "flanking": "An ally on the far side of your target gives your melee attacks an edge.",
    "cover": "Something stands partly in the way, and attacks take a bane.",
    "piercing": "Damage that ignores AD.",
    "initiative": "Each round one d10 decides which side goes first: the party on 6 or more.",
    "surprised": "Caught unready: no turn in the first round.",
    "hidden": "Unnoticed. Your attacks have an edge, and attacking gives you away.",
    "blessed": "An edge on every test and extra damage on attacks, until the dungeon turn ends.",
    "weakened": "A bane on every test, until the dungeon turn ends.",
    "vulnerable": "Every hurt deals 1d6 more, until the dungeon turn ends.",
    "grabbed": "Speed 0, and attacks on you have an edge, until you escape or are let go.",
    "prone": "Half speed and a bane on your melee attacks. Melee attacks on you have an edge; ranged ones a bane.",
    "unconscious": "Helpless: every attack on you is tier 3. Damage or a loud noise wakes you.",
    "asleep": "Prone and unconscious: every attack on you is tier 3. Damage or a loud noise wakes you.",
    "dim light": "Attacks on what stands in it, and searches there, take a bane.",
    "darkness": "Attacks on what stands in it, and searches there, take a double bane. Most monsters do not care.",
    "usage dice": "A pool of d6s, rolled as a thing is used. Each 1 or 2 is lost; with none left it is spent.",
    "dungeon turn": "The dungeon's clock. When one ends, lights may gutter and something may come looking.",
    "greed bonus": "On a first visit, treasure is worth 30%, 20% and 10% more in the first three dungeon turns.",
    "encounter check": "A d10 at the end of each dungeon turn or after a din. A high roll brings company.",
    "encounter number": "What an encounter check must roll to bring company. Higher is safer.",
    "backlash": "What a spell does when it goes wrong.",
    "belt": "Four slots. In a fight, one maneuver swaps things between belt and hands.",
    "backpack": "Ten numbered slots. In a fight, a draw takes a maneuver and a d10 of at least the slot's number.",
    "miasma": "The blight over the wilds. Resting in it restores no expertises and may warp a human.",
    "prosperity": "How well the village is doing.",
    "txp": "All the experience a crow has ever earned, spent or not.",
    "gc": "Gold coins.",
}

TERMS = re.compile(rf"\b({'|'.join(sorted(GLOSSARY, key=len, reverse=True))})s?\b", re.IGNORECASE)


def meaning(term: str) -> str:
    term = term.lower().replace("_", " ")
    return GLOSSARY.get(term) or GLOSSARY.get(term.removesuffix("s"), "")
