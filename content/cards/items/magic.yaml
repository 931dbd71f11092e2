blood_concoction:
  name: Blood Concoction
  icon: fizzing-flask
  kind: magic
  family: potion
  xp: 500
  stack: 5

boom_wand:
  name: Boom Wand
  icon: crystal-wand
  kind: magic
  price: 500
  stack: 2
  usage: {dice: 1}
  craft: {by: enchanting, goal: 100, uses: 2, needs: {gem_gc: 100}}

hurling_wand:
  name: Hurling Wand
  icon: fairy-wand
  kind: magic
  price: 500
  stack: 2
  usage: {dice: 1}
  craft: {by: enchanting, goal: 100, uses: 2, needs: {gem_gc: 100}}

death_ring:
  name: Death Ring
  aka: [Death's Ring]
  icon: slash-ring
  kind: magic
  price: 1000
  stack: 10
  worn: finger
  usage: {dice: 1, refill: rest}
  craft: {by: enchanting, goal: 200, uses: 2, needs: {gem_gc: 200}}

life_ring:
  name: Life Ring
  icon: fire-ring
  kind: magic
  price: 500
  stack: 10
  worn: finger
  usage: {dice: 1, refill: rest}
  craft: {by: enchanting, goal: 100, uses: 2, needs: {gem_gc: 100}}

minor_telekinesis_ring:
  name: Minor Telekinesis Ring
  icon: radial-balance
  kind: magic
  price: 500
  stack: 10
  worn: finger
  usage: {dice: 1, refill: rest}
  craft: {by: enchanting, goal: 100, uses: 2, needs: {gem_gc: 100}}

necklace_of_teeth:
  name: Necklace of Teeth
  icon: tooth
  kind: magic
  price: 500
  stack: 3
  worn: neck
  craft: {by: enchanting, goal: 100, uses: 2, needs: {gem_gc: 100}}

plague_mask:
  name: Plague Mask
  icon: bird-mask
  kind: magic
  price: 500
  worn: head
  bonus: 2
  craft: {by: enchanting, goal: 100, needs: {gem_gc: 100}}

whistle_of_dog_summoning:
  name: Whistle of Dog Summoning
  icon: wolf-howl
  kind: magic
  price: 500
  stack: 5
  usage: {dice: 1, refill: rest}
  craft: {by: enchanting, goal: 100, uses: 2, needs: {gem_gc: 100}}
