one_more_spell:
  name: One More Spell
  tree: leverage
  cost: 500
  row: 1
  column: 1
  links: [recycling, break_it, torch_warrior]

more_for_less:
  name: More for Less
  tree: leverage
  cost: 500
  row: 1
  column: 2
  links: [recycling, break_it, torch_warrior]

lasting_light:
  name: Lasting Light
  tree: leverage
  cost: 500
  row: 1
  column: 3
  links: [recycling, break_it, torch_warrior]

recycling:
  name: Recycling
  tree: leverage
  cost: 1000
  row: 2
  column: 1
  links: [one_more_spell, more_for_less, lasting_light, organ_harvester, half_portions]

break_it:
  name: Break It
  tree: leverage
  cost: 1000
  row: 2
  column: 2
  links: [one_more_spell, more_for_less, lasting_light, organ_harvester, half_portions]

torch_warrior:
  name: Torch Warrior
  tree: leverage
  cost: 1000
  row: 2
  column: 3
  links: [one_more_spell, more_for_less, lasting_light, lights_out]

organ_harvester:
  name: Organ Harvester
  tree: leverage
  cost: 1500
  row: 3
  column: 1
  links: [recycling, break_it, drink_fully]

half_portions:
  name: Half Portions
  tree: leverage
  cost: 1500
  row: 3
  column: 2
  links: [recycling, break_it, stacks_on_stacks]

lights_out:
  name: Lights Out
  tree: leverage
  cost: 1500
  row: 3
  column: 3
  links: [torch_warrior, fire_bomb]

drink_fully:
  name: Drink Fully
  tree: leverage
  cost: 2000
  row: 4
  column: 1
  links: [organ_harvester]

stacks_on_stacks:
  name: Stacks on Stacks
  tree: leverage
  cost: 2000
  row: 4
  column: 2
  links: [half_portions]

fire_bomb:
  name: Fire Bomb
  tree: leverage
  cost: 2000
  row: 4
  column: 3
  links: [lights_out]
