burn_baby:
  name: Burn Baby
  tree: elemental
  cost: 500
  row: 1
  column: 1
  links: [lingering_fire]

hurl_the_storm:
  name: Hurl the Storm
  tree: elemental
  cost: 500
  row: 1
  column: 2
  links: [elemental_mastery]

water_shield:
  name: Water Shield
  tree: elemental
  cost: 500
  row: 1
  column: 3
  links: [water_cannon]

lingering_fire:
  name: Lingering Fire
  tree: elemental
  cost: 1000
  row: 2
  column: 1
  links: [burn_baby, fire_ward]

elemental_mastery:
  name: Elemental Mastery
  tree: elemental
  cost: 1000
  row: 2
  column: 2
  links: [hurl_the_storm, selective_storm]

water_cannon:
  name: Water Cannon
  tree: elemental
  cost: 1000
  row: 2
  column: 3
  links: [water_shield, might_of_waves]

fire_ward:
  name: Fire Ward
  tree: elemental
  cost: 1500
  row: 3
  column: 1
  links: [lingering_fire, burned_in_the_brain, spreading_storm, split_the_sea]

selective_storm:
  name: Selective Storm
  tree: elemental
  cost: 1500
  row: 3
  column: 2
  links: [elemental_mastery, burned_in_the_brain, spreading_storm, split_the_sea]

might_of_waves:
  name: Might of Waves
  tree: elemental
  cost: 1500
  row: 3
  column: 3
  links: [water_cannon, burned_in_the_brain, spreading_storm, split_the_sea]

burned_in_the_brain:
  name: Burned in the Brain
  tree: elemental
  cost: 2000
  row: 4
  column: 1
  links: [fire_ward, selective_storm, might_of_waves]

spreading_storm:
  name: Spreading Storm
  tree: elemental
  cost: 2000
  row: 4
  column: 2
  links: [fire_ward, selective_storm, might_of_waves]

split_the_sea:
  name: Split the Sea
  tree: elemental
  cost: 2000
  row: 4
  column: 3
  links: [fire_ward, selective_storm, might_of_waves]
