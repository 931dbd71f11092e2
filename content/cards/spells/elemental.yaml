create_water:
  name: Create Water
  icon: water-drop
  discipline: elemental

fire_hands:
  name: Fire Hands
  icon: flaming-claw
  discipline: elemental
  attacks:
    - {weapon: elemental, stat: [mind], melee: 1, t2: 4, t3: 8}

fire_lance:
  name: Fire Lance
  icon: flaming-arrow
  discipline: elemental
  attacks:
    - {weapon: elemental, stat: [mind], ranged: 10, t2: 2, t3: 4}

spark:
  name: Spark
  icon: lightning-trio
  discipline: elemental
  attacks:
    - {weapon: elemental, stat: [mind], ranged: 5, targets: 2, t2: 1, t3: 3}

stream:
  name: Stream
  icon: splash
  discipline: elemental
  attacks:
    - {weapon: elemental, stat: [mind], ranged: 1, area: {shape: line, size: 5}, t2: 2, t3: 4}

thunder:
  name: Thunder
  icon: lightning-storm
  discipline: elemental
  attacks:
    - {weapon: elemental, stat: [mind], ranged: 5, t2: 2, t3: 4}
