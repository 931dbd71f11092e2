throw_stuff:
  name: Throw Stuff
  tree: unarmed
  cost: 500
  row: 1
  column: 1
  links: [everythings_a_mace]

pack_a_punch:
  name: Pack a Punch
  tree: unarmed
  cost: 500
  row: 1
  column: 2
  links: [wrestle_big]

extra_push:
  name: Extra Push
  tree: unarmed
  cost: 500
  row: 1
  column: 3
  links: [big_push]

everythings_a_mace:
  name: Everything's a Mace
  tree: unarmed
  cost: 1000
  row: 2
  column: 1
  links: [throw_stuff, break_stuff]

wrestle_big:
  name: Wrestle Big
  tree: unarmed
  cost: 1000
  row: 2
  column: 2
  links: [pack_a_punch, hard_to_pin]

big_push:
  name: Big Push
  tree: unarmed
  cost: 1000
  row: 2
  column: 3
  links: [extra_push, to_the_walls]

break_stuff:
  name: Break Stuff
  tree: unarmed
  cost: 1500
  row: 3
  column: 1
  links: [everythings_a_mace, bashing_benefits]

hard_to_pin:
  name: Hard to Pin
  tree: unarmed
  cost: 1500
  row: 3
  column: 2
  links: [wrestle_big, pack_a_big_punch]

to_the_walls:
  name: To the Walls
  tree: unarmed
  cost: 1500
  row: 3
  column: 3
  links: [big_push, you_are_my_weapon]

bashing_benefits:
  name: Bashing Benefits
  tree: unarmed
  cost: 2000
  row: 4
  column: 1
  links: [break_stuff]

pack_a_big_punch:
  name: Pack a Big Punch
  tree: unarmed
  cost: 2000
  row: 4
  column: 2
  links: [hard_to_pin]

you_are_my_weapon:
  name: You Are My Weapon
  tree: unarmed
  cost: 2000
  row: 4
  column: 3
  links: [to_the_walls]
