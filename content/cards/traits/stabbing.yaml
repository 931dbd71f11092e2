javelin:
  name: Javelin
  tree: stabbing
  cost: 500
  row: 1
  column: 1
  links: [grappling_spear]

bury_the_point:
  name: Bury the Point
  tree: stabbing
  cost: 500
  row: 1
  column: 2
  links: [spinning_shaft, triple_crit]

stabathon:
  name: Stabathon
  tree: stabbing
  cost: 500
  row: 1
  column: 3
  links: [spinning_shaft, triple_crit]

grappling_spear:
  name: Grappling Spear
  tree: stabbing
  cost: 1000
  row: 2
  column: 1
  links: [javelin, get_over_here]

spinning_shaft:
  name: Spinning Shaft
  tree: stabbing
  cost: 1000
  row: 2
  column: 2
  links: [bury_the_point, stabathon, nope, stabbing_crit]

triple_crit:
  name: Triple Crit
  tree: stabbing
  cost: 1000
  row: 2
  column: 3
  links: [bury_the_point, stabathon, nope, stabbing_crit]

get_over_here:
  name: Get Over Here
  tree: stabbing
  cost: 1500
  row: 3
  column: 1
  links: [grappling_spear, stabbing_holster, wind_up, improved_stab]

nope:
  name: Nope
  tree: stabbing
  cost: 1500
  row: 3
  column: 2
  links: [spinning_shaft, triple_crit, stabbing_holster, wind_up, improved_stab]

stabbing_crit:
  name: Stabbing Crit
  tree: stabbing
  cost: 1500
  row: 3
  column: 3
  links: [spinning_shaft, triple_crit, stabbing_holster, wind_up, improved_stab]

stabbing_holster:
  name: Stabbing Holster
  tree: stabbing
  cost: 2000
  row: 4
  column: 1
  links: [get_over_here, nope, stabbing_crit]

wind_up:
  name: Wind Up
  tree: stabbing
  cost: 2000
  row: 4
  column: 2
  links: [get_over_here, nope, stabbing_crit]

improved_stab:
  name: Improved Stab
  tree: stabbing
  cost: 2000
  row: 4
  column: 3
  links: [get_over_here, nope, stabbing_crit]
