blood_creature_a:
  name: Blood Creature A
  aka: [creep, red drool, spindleclaw]
  icon: gloop
  type: blood
  size: small
  power: 1
  stamina: 5
  speed: 6
  climb: 6
  agility: 2
  mind: -2
  attacks:
    - {name: Claws, bonus: 2, melee: 1, t2: 2, t3: 3}

blood_creature_b:
  name: Blood Creature B
  aka: [blood spider, mouth eyes]
  icon: eye-monster
  type: blood
  size: small
  power: 3
  stamina: 15
  speed: 6
  climb: 6
  agility: 2
  mind: -1
  strength: 1
  attacks:
    - {name: Bite, bonus: 2, melee: 1, t2: 3, t3: 4}
    - {name: Tendril, bonus: 2, melee: 1, t2: 3, t3: 4}
  effects: [{grant: clings}]

blood_creature_c:
  name: Blood Creature C
  aka: [blood brute, tiny arms]
  icon: muscle-fat
  type: blood
  size: large
  power: 8
  stamina: 40
  speed: 5
  strength: 2
  attacks:
    - {name: Punch, bonus: 2, melee: 1, t2: 4, t3: 8}
    - {name: Clot, bonus: 2, ranged: 10, t2: 3, t3: 7}
