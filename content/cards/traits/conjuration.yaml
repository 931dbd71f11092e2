lasting_conjuration:
  name: Lasting Conjuration
  tree: conjuration
  cost: 500
  row: 1
  column: 1
  links: [conjuration_mastery, long_distance_jump, blessed_summons]

jumper:
  name: Jumper
  tree: conjuration
  cost: 500
  row: 1
  column: 2
  links: [conjuration_mastery, long_distance_jump, blessed_summons]

summoning_ward:
  name: Summoning Ward
  tree: conjuration
  cost: 500
  row: 1
  column: 3
  links: [conjuration_mastery, long_distance_jump, blessed_summons]

conjuration_mastery:
  name: Conjuration Mastery
  tree: conjuration
  cost: 1000
  row: 2
  column: 1
  links: [lasting_conjuration, jumper, summoning_ward, blip, baleful_teleport]

long_distance_jump:
  name: Long Distance Jump
  tree: conjuration
  cost: 1000
  row: 2
  column: 2
  links: [lasting_conjuration, jumper, summoning_ward, blip, baleful_teleport]

blessed_summons:
  name: Blessed Summons
  tree: conjuration
  cost: 1000
  row: 2
  column: 3
  links: [lasting_conjuration, jumper, summoning_ward, improved_summons]

blip:
  name: Blip
  tree: conjuration
  cost: 1500
  row: 3
  column: 1
  links: [conjuration_mastery, long_distance_jump, split_conjuration, portal_pocket]

baleful_teleport:
  name: Baleful Teleport
  tree: conjuration
  cost: 1500
  row: 3
  column: 2
  links: [conjuration_mastery, long_distance_jump, split_conjuration, portal_pocket]

improved_summons:
  name: Improved Summons
  tree: conjuration
  cost: 1500
  row: 3
  column: 3
  links: [blessed_summons, telepathic_connection]

split_conjuration:
  name: Split Conjuration
  tree: conjuration
  cost: 2000
  row: 4
  column: 1
  links: [blip, baleful_teleport]

portal_pocket:
  name: Portal Pocket
  tree: conjuration
  cost: 2000
  row: 4
  column: 2
  links: [blip, baleful_teleport]

telepathic_connection:
  name: Telepathic Connection
  tree: conjuration
  cost: 2000
  row: 4
  column: 3
  links: [improved_summons]
