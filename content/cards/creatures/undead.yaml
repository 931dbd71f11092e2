undead_a:
  name: Undead A
  aka: [razorback, spined death]
  icon: bone-bite
  type: undead
  power: 2
  stamina: 10
  speed: 5
  agility: 1
  mind: -3
  strength: 2
  attacks:
    - {name: Claws, bonus: 2, melee: 1, t2: 2, t3: 4}
    - {name: Spine, bonus: 2, ranged: 5, t2: 1, t3: 3}

undead_b:
  name: Undead B
  aka: [longclaw, spined one]
  icon: bone-knife
  type: undead
  power: 4
  stamina: 20
  speed: 6
  agility: 2
  mind: -2
  strength: 2
  attacks:
    - {name: Claws, bonus: 2, melee: 1, t2: 3, t3: 5}
    - {name: Spine, bonus: 2, ranged: 10, t2: 2, t3: 4}

undead_c:
  name: Undead C
  aka: [gray death, rotting breath]
  icon: monster-skull
  type: undead
  size: large
  power: 6
  stamina: 30
  speed: 6
  climb: 6
  agility: 2
  strength: 2
  attacks:
    - {name: Crush, bonus: 2, melee: 2, t2: 4, t3: 6}
    - {name: Bite, bonus: 2, melee: 1, t2: 4, t3: 6}
  effects: [{grant: clings}]

undead_d:
  name: Undead D
  aka: [fire belly, skull mountain]
  icon: death-skull
  type: undead
  size: huge
  power: 10
  stamina: 50
  speed: 5
  agility: -2
  strength: 3
  reactions: 2
  attacks:
    - {name: Claws, bonus: 3, melee: 2, targets: 2, t2: 3, t3: 5}
    - {name: Rend, bonus: 3, melee: 2, t2: 5, t3: 9}

undead_e:
  name: Undead E
  aka: [babbling death, hideous choir]
  icon: player-despair
  type: undead
  size: large
  power: 12
  stamina: 60
  speed: 4
  agility: -2
  strength: 3
  reactions: 2
  attacks:
    - {name: Fist, bonus: 3, melee: 1, targets: 2, t2: 3, t3: 5}
    - {name: Bite, bonus: 3, melee: 1, t2: 6, t3: 10}

undead_f:
  name: Undead F
  aka: [gore beast, rot pile, sludge]
  icon: burst-blob
  type: undead
  size: large
  anatomy: formless
  power: 15
  stamina: 75
  speed: 4
  climb: 4
  agility: -2
  mind: 1
  strength: 4
  reactions: 3
  attacks:
    - {name: Boneshard, bonus: 4, melee: 2, ranged: 5, t2: 7, t3: 12}

undead_g:
  name: Undead G
  aka: [fallen knight, rusted one]
  icon: cracked-helm
  type: undead
  power: 20
  stamina: 100
  speed: 6
  fly: 6
  agility: 2
  mind: 5
  strength: 5
  reactions: 4
  attacks:
    - {name: Rustswords, bonus: 5, melee: 1, t2: 8, t3: 16}
    - {name: Begone, bonus: 5, ranged: 10, t2: 8, t3: 14}

undead_h:
  name: Undead H
  aka: [flayer of souls, spinecruncher]
  icon: decapitation
  type: undead
  size: huge
  power: 25
  stamina: 120
  speed: 7
  agility: 3
  mind: 4
  strength: 5
  reactions: 4
  attacks:
    - {name: Spineswords, bonus: 5, melee: 2, ranged: 5, t2: 10, t3: 19}
    - {name: Bites, bonus: 5, melee: 1, targets: 2, t2: 5, t3: 10}

undead_f_assembled:
  name: Undead F (assembled)
  icon: burst-blob
  type: undead
  size: large
  anatomy: formless
  power: 15
  stamina: 16
  speed: 4
  climb: 4
  agility: -2
  mind: 1
  strength: 4
  reactions: 3
  dungeon_only: true
  attacks:
    - {name: Boneshard, bonus: 4, melee: 2, ranged: 5, t2: 7, t3: 12}

flesh_chunk:
  name: Flesh Chunk
  icon: meat
  type: undead
  anatomy: formless
  power: 0
  stamina: 8
  speed: 4
  reactions: 0
  dungeon_only: true
