searching: [magnifying_glass, eleven_foot_pole, mirror]  # an edge
retracing: [chalk, string, compass]  # going back through a room costs no time
recalling: [journal, quill_and_inkpot]  # an edge, as has a lore book on the subject
studying: [spyglass]  # a creature sighted from afar gives up a journal entry
camping: [tent]  # it screens the fire: the rest's encounter number is 1 higher
healing: [healing_potion]  # the AI uses it between fights, when winded
lighting: [light_book]  # the AI uses it on something that it carries, when it has nothing to burn
keeping: [key, coin_purse, ammo, light_source, weapon, spellbook]
