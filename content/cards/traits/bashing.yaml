push_em_back:
  name: Push 'Em Back
  tree: bashing
  cost: 500
  row: 1
  column: 1
  links: [further_back, big_aint_nothing, piledriver]

destructive:
  name: Destructive
  tree: bashing
  cost: 500
  row: 1
  column: 2
  links: [further_back, big_aint_nothing, piledriver]

tripping_counter:
  name: Tripping Counter
  tree: bashing
  cost: 500
  row: 1
  column: 3
  links: [further_back, big_aint_nothing, piledriver]

further_back:
  name: Further Back
  tree: bashing
  cost: 1000
  row: 2
  column: 1
  links: [push_em_back, destructive, tripping_counter, collision_damage, bashing_crit, bone_breaker]

big_aint_nothing:
  name: Big Ain't Nothing
  tree: bashing
  cost: 1000
  row: 2
  column: 2
  links: [push_em_back, destructive, tripping_counter, collision_damage, bashing_crit, bone_breaker]

piledriver:
  name: Piledriver
  tree: bashing
  cost: 1000
  row: 2
  column: 3
  links: [push_em_back, destructive, tripping_counter, collision_damage, bashing_crit, bone_breaker]

collision_damage:
  name: Collision Damage
  tree: bashing
  cost: 1500
  row: 3
  column: 1
  links: [further_back, big_aint_nothing, piledriver, knock_em_together, bashing_holster, down_you_go]

bashing_crit:
  name: Bashing Crit
  tree: bashing
  cost: 1500
  row: 3
  column: 2
  links: [further_back, big_aint_nothing, piledriver, knock_em_together, bashing_holster, down_you_go]

bone_breaker:
  name: Bone Breaker
  tree: bashing
  cost: 1500
  row: 3
  column: 3
  links: [further_back, big_aint_nothing, piledriver, knock_em_together, bashing_holster, down_you_go]

knock_em_together:
  name: Knock 'Em Together
  tree: bashing
  cost: 2000
  row: 4
  column: 1
  links: [collision_damage, bashing_crit, bone_breaker]

bashing_holster:
  name: Bashing Holster
  tree: bashing
  cost: 2000
  row: 4
  column: 2
  links: [collision_damage, bashing_crit, bone_breaker]

down_you_go:
  name: Down You Go
  tree: bashing
  cost: 2000
  row: 4
  column: 3
  links: [collision_damage, bashing_crit, bone_breaker]
