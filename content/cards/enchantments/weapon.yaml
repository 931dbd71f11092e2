# Each price is on top of the plain item's.

absorbing:
  name: Absorbing
  fits: [melee, bow]
  price: 500
  craft: {by: enchanting, goal: 25, needs: {plant_part: 5}}

dancing_weapon:
  name: Dancing
  fits: [melee, bow]
  price: 5000
  craft: {by: enchanting, goal: 250, uses: 3, needs: {angel_part: 10}}

defending:
  name: Defending
  fits: [melee, bow]
  price: 1000
  craft: {by: enchanting, goal: 50, needs: {undead_part: 10}}

exploding:
  name: Exploding
  fits: [melee, bow]
  price: 2000
  craft: {by: enchanting, goal: 100, uses: 2, needs: {blood_creature_part: 5}}

flaming:
  name: Flaming
  fits: [melee, bow]
  price: 5000
  craft: {by: enchanting, goal: 250, uses: 3, needs: {demon_part: 10}}

frosty:
  name: Frosty
  fits: [melee, bow]
  price: 4000
  craft: {by: enchanting, goal: 200, uses: 2, needs: {demon_part: 10}}

gashing:
  name: Gashing
  fits: [melee, bow]
  price: 10000
  craft: {by: enchanting, goal: 500, uses: 4, needs: {demon_part: 20}}

hewing:
  name: Hewing
  fits: [melee]
  price: 7500
  craft: {by: enchanting, goal: 375, uses: 4, needs: {angel_part: 20}}

hungry:
  name: Hungry
  fits: [melee, bow]
  price: 5000
  craft: {by: enchanting, goal: 250, uses: 3, needs: {undead_part: 10}}

impact:
  name: Impact
  fits: [melee, bow]
  price: 1000
  craft: {by: enchanting, goal: 50, needs: {undead_part: 5}}

infinity:
  name: Infinity
  fits: [bow]
  price: 5000
  craft: {by: enchanting, goal: 250, uses: 3, needs: {angel_part: 10}}

lightning:
  name: Lightning
  fits: [melee, bow]
  price: 2000
  craft: {by: enchanting, goal: 100, uses: 2, needs: {angel_part: 5}}

poisoning:
  name: Poisoning
  fits: [melee, bow]
  price: 2000
  craft: {by: enchanting, goal: 100, uses: 2, needs: {blood_creature_part: 5}}

raging:
  name: Raging
  fits: [melee, bow]
  price: 1000
  craft: {by: enchanting, goal: 50, needs: {demon_part: 5}}

returning:
  name: Returning
  fits: [melee]
  price: 7500
  craft: {by: enchanting, goal: 375, uses: 4, needs: {plant_part: 20}}

slaying:
  name: Slaying
  fits: [melee, bow]
  price: 1000
  craft: {by: enchanting, goal: 50, needs: {monster_part: 5}}

sworn_foe:
  name: Sworn Foe
  fits: [melee, bow]
  price: 2000
  craft: {by: enchanting, goal: 100, uses: 2, needs: {undead_part: 5}}

teleporting:
  name: Teleporting
  fits: [melee, bow]
  price: 10000
  craft: {by: enchanting, goal: 500, uses: 4, needs: {angel_part: 20}}

vicious:
  name: Vicious
  fits: [melee, bow]
  price: 500
  craft: {by: enchanting, goal: 25, needs: {undead_part: 5}}

weakening:
  name: Weakening
  fits: [melee, bow]
  price: 7500
  craft: {by: enchanting, goal: 375, uses: 4, needs: {plant_part: 20}}
