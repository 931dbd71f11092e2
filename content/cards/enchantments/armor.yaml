# Each price is on top of the plain item's.

banishing:
  name: Banishing
  fits: [suit, shield]
  price: 5000
  craft: {by: enchanting, goal: 250, uses: 3, needs: {undead_part: 10}}

climbing:
  name: Climbing
  fits: [suit]
  price: 7500
  craft: {by: enchanting, goal: 375, uses: 4, needs: {plant_part: 20}}

dancing_shield:
  name: Dancing
  fits: [shield]
  price: 5000
  craft: {by: enchanting, goal: 250, uses: 3, needs: {angel_part: 10}}

deep:
  name: Deep
  fits: [suit]
  price: 3000
  craft: {by: enchanting, goal: 150, uses: 2, needs: {blood_creature_part: 10}}

demons_head:
  name: Demon's Head
  fits: [shield]
  price: 1000
  craft: {by: enchanting, goal: 50, needs: {demon_part: 5}}

feather:
  name: Feather
  fits: [suit]
  price: 1000
  craft: {by: enchanting, goal: 50, needs: {plant_part: 5}}

flying:
  name: Flying
  fits: [shield]
  price: 7500
  craft: {by: enchanting, goal: 375, uses: 4, needs: {angel_part: 20}}

glow:
  name: Glow
  fits: [suit, shield]
  price: 1000
  craft: {by: enchanting, goal: 50, needs: {undead_part: 5}}

heavy:
  name: Heavy
  fits: [suit]
  price: 500
  craft: {by: enchanting, goal: 25, needs: {undead_part: 5}}

luring:
  name: Luring
  fits: [suit, shield]
  price: 1000
  craft: {by: enchanting, goal: 50, needs: {angel_part: 5}}

passthrough:
  name: Passthrough
  fits: [suit]
  price: 7500
  craft: {by: enchanting, goal: 375, uses: 4, needs: {blood_creature_part: 20}}

revenge:
  name: Revenge
  fits: [suit]
  price: 10000
  craft: {by: enchanting, goal: 500, uses: 4, needs: {demon_part: 20}}

silent:
  name: Silent
  fits: [suit]
  price: 1000
  craft: {by: enchanting, goal: 50, needs: {undead_part: 5}}

slick:
  name: Slick
  fits: [suit]
  price: 1000
  craft: {by: enchanting, goal: 50, needs: {blood_creature_part: 5}}

speedy:
  name: Speedy
  fits: [suit]
  price: 5000
  craft: {by: enchanting, goal: 250, uses: 3, needs: {angel_part: 10}}

spell_storing:
  name: Spell-Storing
  fits: [suit, shield]
  price: 1000
  craft: {by: enchanting, goal: 50, needs: {plant_part: 5}}

sustaining:
  name: Sustaining
  fits: [suit]
  price: 5000
  craft: {by: enchanting, goal: 250, uses: 3, needs: {plant_part: 10}}

telepathic_node:
  name: Telepathic Node
  fits: [suit]
  price: 2000
  craft: {by: enchanting, goal: 100, uses: 2, needs: {angel_part: 5}}

victory:
  name: Victory
  fits: [suit]
  price: 5000
  craft: {by: enchanting, goal: 250, uses: 3, needs: {demon_part: 10}}

waterwalking:
  name: Waterwalking
  fits: [suit]
  price: 500
  craft: {by: enchanting, goal: 25, needs: {blood_creature_part: 5}}
