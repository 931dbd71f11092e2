stand:
  name: Stand
  text: Never moves. Strikes whatever is in range with its strongest attack, and always counters.
  moves: false

reckless:
  name: Reckless
  text: Runs at the nearest foe it knows of and uses its strongest attack. Takes every reaction and never retreats.

instinct:
  name: Instinct
  text: Does what its kind does. Packs flank, features get used, hates draw attacks, and morale breaks.
  weighs: true
  morale: kind
  weights: {focus: 0.3, kill: 1, stray: 0.5}

timid:
  name: Timid
  text: Like Instinct, but runs as soon as the crows outnumber its group.
  weighs: true
  morale: kind
  timid: true
  weights: {focus: 0.3, kill: 1, stray: 0.5}

bold:
  name: Bold
  text: Like Instinct, but a human who is outmatched attacks anyway, and runs only once it is hurt.
  weighs: true
  morale: kind
  bold: true
  weights: {focus: 0.3, kill: 1, stray: 0.5}

skilled:
  name: Skilled
  text: Plays as a careful person does, with focus, flanks, cover, doorways, spells, potions and retreat.
  weighs: true
  wily: true
  patience: 4
  expertise: wisely
  morale: losing
  weights: {focus: 1, kill: 2, counter: 1, stray: 1.5, thrift: 1, rotation: 0.8, nerve: 0.12}
