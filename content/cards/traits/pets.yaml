buddy:
  name: Buddy
  tree: pets
  cost: 500
  row: 1
  column: 1
  links: [pack_animals]

tricks:
  name: Tricks
  tree: pets
  cost: 500
  row: 1
  column: 2
  links: [travel_animal, dungeon_critter]

mounted_speed:
  name: Mounted Speed
  tree: pets
  cost: 500
  row: 1
  column: 3
  links: [travel_animal, dungeon_critter]

pack_animals:
  name: Pack Animals
  tree: pets
  cost: 1000
  row: 2
  column: 1
  links: [buddy, move_together]

travel_animal:
  name: Travel Animal
  tree: pets
  cost: 1000
  row: 2
  column: 2
  links: [tricks, mounted_speed, extra_tricks]

dungeon_critter:
  name: Dungeon Critter
  tree: pets
  cost: 1000
  row: 2
  column: 3
  links: [tricks, mounted_speed, charge]

move_together:
  name: Move Together
  tree: pets
  cost: 1500
  row: 3
  column: 1
  links: [pack_animals, beastheart]

extra_tricks:
  name: Extra Tricks
  tree: pets
  cost: 1500
  row: 3
  column: 2
  links: [travel_animal, share_food, beast_of_burden]

charge:
  name: Charge
  tree: pets
  cost: 1500
  row: 3
  column: 3
  links: [dungeon_critter, share_food, beast_of_burden]

beastheart:
  name: Beastheart
  tree: pets
  cost: 2000
  row: 4
  column: 1
  links: [move_together]

share_food:
  name: Share Food
  tree: pets
  cost: 2000
  row: 4
  column: 2
  links: [extra_tricks, charge]

beast_of_burden:
  name: Beast of Burden
  tree: pets
  cost: 2000
  row: 4
  column: 3
  links: [extra_tricks, charge]
