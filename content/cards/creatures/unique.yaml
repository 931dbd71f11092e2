ring_collector:
  name: Ring Collector
  aka: [Namlin]
  icon: crown
  type: unique
  power: 20
  stamina: 100
  speed: 7
  agility: 4
  mind: 5
  strength: 4
  reactions: 4
  attacks:
    - {name: Kneel, bonus: 5, ranged: 10, t2: 8, t3: 14}
    - {name: Sword, bonus: 4, melee: 1, t2: 7, t3: 12, weapon: slashing}
    - {name: Punches, bonus: 4, melee: 1, targets: 2, t2: 4, t3: 8}
