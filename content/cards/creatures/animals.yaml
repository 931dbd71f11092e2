ape:
  name: Ape
  icon: muscle-up
  type: animal
  power: 4
  stamina: 10
  speed: 5
  climb: 5
  slots: 10
  agility: 1
  mind: -1
  strength: 2
  attacks:
    - {name: Punch, bonus: 2, melee: 1, t2: 3, t3: 5}

bear:
  name: Bear
  icon: pawprint
  type: animal
  size: large
  anatomy: quadruped
  power: 6
  stamina: 20
  speed: 6
  climb: 6
  slots: 10
  mind: -2
  strength: 2
  sees_in: dim
  attacks:
    - {name: Bite, bonus: 2, melee: 1, t2: 4, t3: 6}
    - {name: Claws, bonus: 2, melee: 1, targets: 2, t2: 2, t3: 3}

cave_bear:
  name: Cave Bear
  icon: pawprint
  type: animal
  size: large
  anatomy: quadruped
  power: 9
  stamina: 30
  speed: 6
  slots: 15
  mind: -2
  strength: 3
  sees_in: dim
  attacks:
    - {name: Bite, bonus: 3, melee: 1, t2: 6, t3: 6}
    - {name: Claws, bonus: 3, melee: 1, targets: 2, t2: 2, t3: 3}

camel:
  name: Camel
  icon: horseshoe
  type: animal
  size: large
  anatomy: quadruped
  power: 5
  stamina: 15
  speed: 8
  slots: 10
  mind: -2
  strength: 2
  attacks:
    - {name: Kick, bonus: 2, melee: 1, t2: 3, t3: 6}

cat:
  name: Cat
  icon: cat
  type: animal
  size: tiny
  anatomy: quadruped
  power: 1
  stamina: 4
  speed: 5
  climb: 5
  slots: 1
  agility: 1
  mind: -2
  strength: -3
  sees_in: dim
  attacks:
    - {name: Scratch, bonus: 1, melee: 1, t2: 2, t3: 3}

big_cat:
  name: Big Cat
  icon: lion
  type: animal
  size: large
  anatomy: quadruped
  power: 7
  stamina: 25
  speed: 6
  climb: 6
  slots: 10
  agility: 2
  mind: -2
  strength: 2
  sees_in: dim
  attacks:
    - {name: Bite, bonus: 2, melee: 1, t2: 4, t3: 7}
    - {name: Scratch, bonus: 2, melee: 1, targets: 2, t2: 2, t3: 4}

wildcat:
  name: Wildcat
  icon: cat
  type: animal
  size: small
  anatomy: quadruped
  power: 2
  stamina: 9
  speed: 6
  climb: 6
  slots: 1
  agility: 1
  mind: -2
  sees_in: dim
  attacks:
    - {name: Bite, bonus: 1, melee: 1, t2: 2, t3: 4}
    - {name: Scratch, bonus: 1, melee: 1, targets: 2, t2: 1, t3: 2}

chicken:
  name: Chicken
  icon: chicken-leg
  type: animal
  size: tiny
  power: 0
  stamina: 2
  speed: 2
  fly: 3
  agility: 1
  mind: -2
  strength: -4
  attacks:
    - {name: Peck, bonus: 1, melee: 1, t2: 1, t3: 2}

crocodile:
  name: Crocodile
  icon: croc-sword
  type: animal
  size: large
  anatomy: quadruped
  power: 6
  stamina: 20
  speed: 4
  swim: 6
  slots: 10
  agility: 1
  mind: -3
  strength: 2
  sees_in: dark
  attacks:
    - {name: Bite, bonus: 2, melee: 1, t2: 4, t3: 6}

crow:
  name: Crow
  icon: raven
  type: animal
  size: tiny
  power: 0
  stamina: 2
  speed: 2
  fly: 8
  agility: 1
  mind: -2
  strength: -4
  attacks:
    - {name: Peck, bonus: 1, melee: 1, t2: 1, t3: 2}

giant_crow:
  name: Giant Crow
  icon: raven
  type: animal
  size: large
  power: 5
  stamina: 15
  speed: 2
  fly: 10
  slots: 10
  agility: 2
  mind: -2
  strength: 2
  attacks:
    - {name: Peck, bonus: 2, melee: 1, t2: 3, t3: 6}

deer:
  name: Deer
  icon: horns
  type: animal
  anatomy: quadruped
  power: 2
  stamina: 5
  speed: 8
  slots: 5
  agility: 1
  mind: -2
  sees_in: dim
  attacks:
    - {name: Ram, bonus: 2, melee: 1, t2: 2, t3: 4}

dog:
  name: Dog
  icon: wolf-head
  type: animal
  anatomy: quadruped
  power: 2
  stamina: 9
  speed: 7
  slots: 1
  agility: 1
  mind: -2
  sees_in: dim
  attacks:
    - {name: Bite, bonus: 1, melee: 1, t2: 2, t3: 4}

donkey:
  name: Donkey
  icon: horseshoe
  type: animal
  anatomy: quadruped
  power: 3
  stamina: 5
  speed: 6
  slots: 10
  mind: -2
  strength: 1
  attacks:
    - {name: Kick, bonus: 1, melee: 1, t2: 3, t3: 4}

elephant:
  name: Elephant
  icon: boot-stomp
  type: animal
  size: huge
  anatomy: quadruped
  power: 10
  stamina: 25
  speed: 5
  slots: 25
  agility: -1
  mind: -2
  strength: 3
  attacks:
    - {name: Stomp, bonus: 3, melee: 1, t2: 5, t3: 9}

goat:
  name: Goat
  icon: sheep
  type: animal
  anatomy: quadruped
  power: 2
  stamina: 8
  speed: 5
  slots: 2
  mind: -2
  strength: 1
  sees_in: dim
  attacks:
    - {name: Gore, bonus: 1, melee: 1, t2: 2, t3: 4}

hawk:
  name: Hawk
  icon: bird-claw
  type: animal
  size: small
  power: 1
  stamina: 5
  speed: 2
  fly: 8
  agility: 1
  mind: -2
  strength: -1
  attacks:
    - {name: Rake, bonus: 1, melee: 1, t2: 2, t3: 3}

draft_horse:
  name: Draft Horse
  icon: horseshoe
  type: animal
  size: large
  anatomy: quadruped
  power: 5
  stamina: 10
  speed: 8
  slots: 15
  mind: -2
  strength: 2
  attacks:
    - {name: Kick, bonus: 2, melee: 1, t2: 3, t3: 6}

riding_horse:
  name: Riding Horse
  icon: horseshoe
  type: animal
  size: large
  anatomy: quadruped
  power: 5
  stamina: 15
  speed: 10
  slots: 10
  agility: 2
  mind: -2
  strength: 2
  attacks:
    - {name: Kick, bonus: 2, melee: 1, t2: 3, t3: 6}

war_horse:
  name: War Horse
  icon: horseshoe
  type: animal
  size: large
  anatomy: quadruped
  power: 6
  stamina: 20
  speed: 8
  slots: 10
  mind: -2
  strength: 2
  attacks:
    - {name: Kick, bonus: 2, melee: 1, t2: 4, t3: 6}

monitor_lizard:
  name: Monitor Lizard
  icon: gecko
  type: animal
  anatomy: quadruped
  power: 4
  stamina: 15
  speed: 4
  swim: 4
  slots: 5
  agility: 2
  mind: -3
  strength: 1
  attacks:
    - {name: Bite, bonus: 2, melee: 1, t2: 3, t3: 5}

mule:
  name: Mule
  icon: horseshoe
  type: animal
  size: large
  anatomy: quadruped
  power: 4
  stamina: 10
  speed: 7
  slots: 10
  agility: 1
  mind: -2
  strength: 2
  attacks:
    - {name: Kick, bonus: 2, melee: 1, t2: 3, t3: 5}

ox:
  name: Ox
  icon: desert-skull
  type: animal
  size: large
  anatomy: quadruped
  power: 8
  stamina: 20
  speed: 5
  slots: 20
  agility: -1
  mind: -2
  strength: 3
  attacks:
    - {name: Kick, bonus: 3, melee: 1, t2: 4, t3: 8}

rat:
  name: Rat
  icon: cheese
  type: animal
  size: tiny
  anatomy: quadruped
  power: 0
  stamina: 2
  speed: 4
  climb: 4
  agility: 1
  mind: -3
  strength: -5
  sees_in: dim
  attacks:
    - {name: Bite, bonus: 1, melee: 1, t2: 1, t3: 2}

giant_scorpion:
  name: Giant Scorpion
  icon: crab-claw
  type: animal
  size: large
  anatomy: quadruped
  power: 7
  stamina: 25
  speed: 6
  climb: 6
  slots: 10
  agility: 2
  mind: -4
  strength: 2
  attacks:
    - {name: Pincers, bonus: 2, melee: 1, targets: 2, t2: 2, t3: 4}
    - {name: Sting, bonus: 2, melee: 2, t2: 4, t3: 7}
  effects: [{grant: clings}]

constrictor_snake:
  name: Constrictor Snake
  icon: snake
  type: animal
  size: huge
  anatomy: limbless
  power: 5
  stamina: 15
  speed: 6
  climb: 6
  slots: 10
  agility: 2
  mind: -3
  strength: 2
  attacks:
    - {name: Bite, bonus: 2, melee: 1, t2: 3, t3: 6}

venomous_snake:
  name: Venomous Snake
  icon: venomous-snake
  type: animal
  size: tiny
  anatomy: limbless
  power: 1
  stamina: 5
  speed: 6
  climb: 6
  agility: 1
  mind: -3
  strength: -4
  attacks:
    - {name: Bite, bonus: 1, melee: 1, t2: 1, t3: 2}

giant_venomous_snake:
  name: Giant Venomous Snake
  icon: venomous-snake
  type: animal
  size: large
  anatomy: limbless
  power: 4
  stamina: 15
  speed: 6
  climb: 6
  slots: 5
  agility: 2
  mind: -4
  strength: 1
  attacks:
    - {name: Bite, bonus: 2, melee: 1, t2: 3, t3: 5}

spider:
  name: Spider
  icon: spider-face
  type: animal
  size: tiny
  anatomy: quadruped
  power: 0
  stamina: 2
  speed: 5
  climb: 5
  agility: 1
  mind: -4
  strength: -5
  attacks:
    - {name: Bite, bonus: 1, melee: 1, t2: 1, t3: 2}
  effects: [{grant: clings}]

giant_spider:
  name: Giant Spider
  icon: spider-face
  type: animal
  size: huge
  anatomy: quadruped
  power: 10
  stamina: 30
  speed: 8
  climb: 8
  slots: 20
  agility: 2
  mind: -4
  strength: 3
  attacks:
    - {name: Bite, bonus: 3, melee: 1, t2: 5, t3: 9}
  effects: [{grant: clings}]

wolf:
  name: Wolf
  icon: wolf-head
  type: animal
  anatomy: quadruped
  power: 3
  stamina: 10
  speed: 7
  slots: 5
  agility: 1
  mind: -2
  sees_in: dim
  attacks:
    - {name: Bite, bonus: 1, melee: 1, t2: 3, t3: 4}

dire_wolf:
  name: Dire Wolf
  icon: wolf-howl
  type: animal
  size: large
  anatomy: quadruped
  power: 5
  stamina: 15
  speed: 7
  slots: 10
  agility: 2
  mind: -2
  strength: 2
  sees_in: dim
  attacks:
    - {name: Bite, bonus: 2, melee: 1, t2: 3, t3: 6}
