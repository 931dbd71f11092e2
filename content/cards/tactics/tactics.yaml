stand:
  name: Stand
  text: Never moves. Strikes whatever is in range with its strongest attack, and always counters.
  moves: false

reckless:
  name: Reckless
  text: Runs at the nearest foe it knows of and uses its strongest attack. Takes every reaction and never retreats.

instinct:
  name: Instinct
  text: Does what its kind does. Packs flank, features get used, and morale breaks.
  weighs: true
  morale: kind

skilled:
  name: Skilled
  text: Plays as a careful person does, with focus, flanks, cover, doorways, spells, potions and retreat.
  weighs: true
  expertise: wisely
  morale: losing
