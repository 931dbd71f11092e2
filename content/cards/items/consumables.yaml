ration:
  name: Ration
  icon: meat
  kind: consumable
  price: 2
  stack: 6

animal_feed:
  name: Animal Feed
  icon: carrot
  kind: consumable
  price: 1
  stack: 6

oil_flask:
  name: Oil Flask
  icon: flask
  kind: consumable
  price: 5
  stack: 2
  craft: {by: alchemy, goal: 5, needs: {monster_part: 5}}

acid_vial:
  name: Acid Vial
  icon: acid
  kind: consumable
  family: acid
  price: 10
  stack: 5
  craft: {by: alchemy, goal: 5, needs: {monster_part: 1}}
  attacks:
    - {stat: [agility], ranged: 5, t2: 4, t3: 8, spends: true}

strong_acid_vial:
  name: Strong Acid Vial
  aka: ['Acid Vial, Strong']
  icon: acid
  kind: consumable
  family: acid
  price: 250
  stack: 5
  craft: {by: alchemy, goal: 50, uses: 2, needs: {monster_part: 2}}
  attacks:
    - {stat: [agility], ranged: 5, t2: 7, t3: 14, spends: true}

poison_vial:
  name: Poison Vial
  icon: vial
  kind: consumable
  family: poison
  price: 10
  stack: 5
  craft: {by: alchemy, goal: 5, needs: {monster_part: 1}}

strong_poison:
  name: Strong Poison
  aka: ['Poison Vial, Strong']
  icon: vial
  kind: consumable
  family: poison
  price: 250
  stack: 5
  craft: {by: alchemy, goal: 50, uses: 2, needs: {monster_part: 2}}

fire_bomb:
  name: Fire Bomb
  icon: fire-bomb
  kind: consumable
  family: bomb
  price: 250
  stack: 2
  craft: {by: alchemy, goal: 50, needs: {demon_part: 3}}

smoke_bomb:
  name: Smoke Bomb
  icon: bottle-vapors
  kind: consumable
  family: bomb
  price: 50
  stack: 2
  craft: {by: alchemy, goal: 10, needs: {demon_part: 1}}

gluepot:
  name: Glue Pot
  aka: [Gluepot]
  icon: gloop
  kind: consumable
  family: glue
  price: 125
  stack: 2
  craft: {by: alchemy, goal: 25, needs: {monster_part: 2}}

healing_potion:
  name: Healing Potion
  icon: heart-bottle
  kind: consumable
  family: potion
  price: 100
  stack: 5
  craft: {by: alchemy, goal: 20, needs: {monster_part: 1}}

rage_potion:
  name: Rage Potion
  icon: bubbling-potion
  kind: consumable
  family: potion
  price: 250
  stack: 5
  craft: {by: alchemy, goal: 50, uses: 2, needs: {monster_part: 2}}

speed_potion:
  name: Speed Potion
  icon: bottled-bolt
  kind: consumable
  family: potion
  price: 100
  stack: 5
  craft: {by: alchemy, goal: 20, needs: {monster_part: 1}}
