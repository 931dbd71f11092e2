blood:
  signs:
    - A red thread of liquid runs uphill past your boot.
    - The air turns warm and tastes of iron.
    - Behind you, something drips, and then hurries.
  rows:
    - [{creature: blood_creature_a, count: 1d6}]
    - [{creature: blood_creature_a, count: 2d6}]
    - [{creature: blood_creature_b}]
    - [{creature: blood_creature_b, count: 1d6}]
    - [{creature: blood_creature_c}]
    - [{creature: blood_creature_c}, {creature: blood_creature_a, count: 1d6}]
undead:
  signs:
    - Your breath smokes, and the flame leans away from the way you came.
    - Far off, a door that you shut swings open.
    - Claws tick on stone, and stop when you stop.
  rows:
    - [{creature: undead_a, count: 1d6}]
    - [{creature: undead_b}, {creature: undead_a, count: 1d6}]
    - [{creature: undead_b, count: 1d6}]
    - [{creature: undead_a, count: 2d6}]
    - [{creature: undead_b, count: 1d6}, {creature: undead_a, count: 1d6}]
    - [{creature: undead_c}]
    - [{creature: undead_c, count: 2}]
    - [{creature: undead_d}]
    - [{creature: undead_e}]
    - [{creature: undead_f}]
wild:
  signs:
    - The birds have stopped.
    - A twig snaps, and then nothing does.
  rows:
    - [{creature: wolf, count: 1d4}]
    - [{creature: giant_spider}]
    - [{creature: thief_3, count: 1d4}]
    - [{creature: bear}]
