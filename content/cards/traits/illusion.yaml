lasting_illusion:
  name: Lasting Illusion
  tree: illusion
  cost: 500
  row: 1
  column: 1
  links: [illusion_mastery, mind_shatter]

long_distance_illusion:
  name: Long-Distance Illusion
  tree: illusion
  cost: 500
  row: 1
  column: 2
  links: [illusion_mastery, mind_shatter]

free_light:
  name: Free Light
  tree: illusion
  cost: 500
  row: 1
  column: 3
  links: [strong_glow]

illusion_mastery:
  name: Illusion Mastery
  tree: illusion
  cost: 1000
  row: 2
  column: 1
  links: [lasting_illusion, long_distance_illusion, big_dreams, youre_a_believer]

mind_shatter:
  name: Mind Shatter
  tree: illusion
  cost: 1000
  row: 2
  column: 2
  links: [lasting_illusion, long_distance_illusion, big_dreams, youre_a_believer]

strong_glow:
  name: Strong Glow
  tree: illusion
  cost: 1000
  row: 2
  column: 3
  links: [free_light, goodbye]

big_dreams:
  name: Big Dreams
  tree: illusion
  cost: 1500
  row: 3
  column: 1
  links: [illusion_mastery, mind_shatter, split_illusion]

youre_a_believer:
  name: You're a Believer
  tree: illusion
  cost: 1500
  row: 3
  column: 2
  links: [illusion_mastery, mind_shatter, its_real]

goodbye:
  name: Goodbye
  tree: illusion
  cost: 1500
  row: 3
  column: 3
  links: [strong_glow, telepathic_connection_illusion]

split_illusion:
  name: Split Illusion
  tree: illusion
  cost: 2000
  row: 4
  column: 1
  links: [big_dreams]

its_real:
  name: It's Real
  tree: illusion
  cost: 2000
  row: 4
  column: 2
  links: [youre_a_believer]

telepathic_connection_illusion:
  name: Telepathic Connection
  tree: illusion
  cost: 2000
  row: 4
  column: 3
  links: [goodbye]
