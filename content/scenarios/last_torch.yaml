name: The last torch
text: Three hurt crows, one flame, and things that see without it.
map: crypt
light: dark
party:
  - {crow: bodyguard, stamina: 3, wounds: 2}
  - {crow: thief, gear: [healing_potion]}
  - {crow: acolyte_of_the_warrior, conditions: [weakened]}
foes: [3 blood_creature_a]
