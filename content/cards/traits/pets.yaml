buddy:
  name: Buddy
  text: >-
    In a rest, bond with as many of your pets as your Mind (at least one).
    Until you do so again, your Mind tests to handle them have +2.
  tree: pets
  cost: 500
  row: 1
  column: 1
  links: [pack_animals]
  effects: [{when: test, if: {with: mind, without: resistance, target_is: my_buddy}, add: 2}]
  abilities:
    - cost: rest_activity
      if: {self_is: with_a_pet}
      advised: {self_is: short_of_buddies}
      worth: 3
      do: [{call: choose_buddies}]

tricks:
  name: Tricks
  text: >-
    Each pet of yours learns two of Athletics, Endurance, Lift, Search and Stealth, and keeps them while it is yours.
  tree: pets
  cost: 500
  row: 1
  column: 2
  links: [travel_animal, dungeon_critter]
  effects:
    - {when: rest_finished, quiet: true, do: [{call: teach_tricks}]}
    - {when: fight_start, quiet: true, do: [{call: teach_tricks}]}

mounted_speed:
  name: Mounted Speed
  text: A pet is 1 square faster with you on its back.
  tree: pets
  cost: 500
  row: 1
  column: 3
  links: [travel_animal, dungeon_critter]
  effects:
    - when: mounted
      quiet: true
      do: [{lasting: Mounted Speed, effects: [{when: speed, if: {self_is: ridden_by_the_giver}, add: 1}]}]
    - {when: road_mount_speed, add: 1}

pack_animals:
  name: Pack Animals
  text: Each of your buddies has 4 more Stamina for every buddy that you chose.
  tree: pets
  cost: 1000
  row: 2
  column: 1
  links: [buddy, move_together]
  effects: [{when: buddy_stamina, add: 4}]

travel_animal:
  name: Travel Animal
  text: With a pet along, your tests as guide, scout or tracker have +1.
  tree: pets
  cost: 1000
  row: 2
  column: 2
  links: [tricks, mounted_speed, extra_tricks]
  effects: [{when: test, if: {with_any: [guide, scout, tracker], self_is: with_a_pet}, add: 1}]

dungeon_critter:
  name: Dungeon Critter
  text: Tight places neither slow your pets nor make them easier to hit.
  tree: pets
  cost: 1000
  row: 2
  column: 3
  links: [tricks, mounted_speed, charge]
  effects: [{grant: nimble_pets}]

move_together:
  name: Move Together
  text: Commanding a pet also lets you move up to your speed.
  tree: pets
  cost: 1500
  row: 3
  column: 1
  links: [pack_animals, beastheart]
  effects: [{grant: moves_on_command}]

extra_tricks:
  name: Extra Tricks
  text: Each pet of yours learns two more from the list in Tricks. One learned twice has two uses.
  tree: pets
  cost: 1500
  row: 3
  column: 2
  links: [travel_animal, share_food, beast_of_burden]
  effects:
    - {when: rest_finished, quiet: true, do: [{call: teach_tricks}]}
    - {when: fight_start, quiet: true, do: [{call: teach_tricks}]}

charge:
  name: Charge
  text: Once your mount has carried you 2 squares in a turn, your melee weapon hits from the saddle deal 2 more damage.
  tree: pets
  cost: 1500
  row: 3
  column: 3
  links: [dungeon_critter, share_food, beast_of_burden]
  effects: [{when: attack_damage, if: {with: [melee, weapon], at_least: [ridden, 2]}, add: 2}]

beastheart:
  name: Beastheart
  text: One Command sets two of your pets going.
  tree: pets
  cost: 2000
  row: 4
  column: 1
  links: [move_together]
  effects: [{when: pets_commanded, add: 1}]

share_food:
  name: Share Food
  text: Rations and feed are all one to you and your pets, and share a slot in your pack.
  tree: pets
  cost: 2000
  row: 4
  column: 2
  links: [extra_tricks, charge]
  effects:
    - {grant: shares_food}
    - {grant: stacks_together, if: {with_any: [ration, animal_feed]}}

beast_of_burden:
  name: Beast of Burden
  text: After each rest, pick one of your pets to have two more backpack slots until the next.
  tree: pets
  cost: 2000
  row: 4
  column: 3
  links: [extra_tricks, charge]
  effects: [{when: rest_finished, if: {self_is: with_a_pet}, quiet: true, do: [{call: load_a_pet}]}]
