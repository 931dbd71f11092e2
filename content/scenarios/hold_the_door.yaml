name: Hold the door
text: Two veterans and a hired pike have one doorway to even the odds.
map: doorway
party:
  - {crow: bodyguard, txp: 5000}
  - {crow: archer, txp: 5000}
  - {creature: pike_warrior_4}
foes: [6 undead_a]
