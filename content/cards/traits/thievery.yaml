seize_the_advantage:
  name: Seize the Advantage
  aka: [Sieze the Advantage]
  tree: thievery
  cost: 500
  row: 1
  column: 1
  links: [from_the_shadows, into_the_pack, above_it_all]

safe_cracking:
  name: Safe Cracking
  tree: thievery
  cost: 500
  row: 1
  column: 2
  links: [from_the_shadows, into_the_pack, above_it_all]

stealthy:
  name: Stealthy
  tree: thievery
  cost: 500
  row: 1
  column: 3
  links: [from_the_shadows, into_the_pack, above_it_all]

from_the_shadows:
  name: From the Shadows
  tree: thievery
  cost: 1000
  row: 2
  column: 1
  links: [seize_the_advantage, safe_cracking, stealthy, dark_senses]

into_the_pack:
  name: Into the Pack
  tree: thievery
  cost: 1000
  row: 2
  column: 2
  links: [seize_the_advantage, safe_cracking, stealthy, out_of_the_pack]

above_it_all:
  name: Above It All
  tree: thievery
  cost: 1000
  row: 2
  column: 3
  links: [seize_the_advantage, safe_cracking, stealthy, dodgy]

dark_senses:
  name: Dark Senses
  tree: thievery
  cost: 1500
  row: 3
  column: 1
  links: [from_the_shadows, seeing_things]

out_of_the_pack:
  name: Out of the Pack
  tree: thievery
  cost: 1500
  row: 3
  column: 2
  links: [into_the_pack, bursting_purse]

dodgy:
  name: Dodgy
  tree: thievery
  cost: 1500
  row: 3
  column: 3
  links: [above_it_all, tumble]

seeing_things:
  name: Seeing Things
  tree: thievery
  cost: 2000
  row: 4
  column: 1
  links: [dark_senses]

bursting_purse:
  name: Bursting Purse
  tree: thievery
  cost: 2000
  row: 4
  column: 2
  links: [out_of_the_pack]

tumble:
  name: Tumble
  tree: thievery
  cost: 2000
  row: 4
  column: 3
  links: [dodgy]
