lasting_benefaction:
  name: Lasting Benefaction
  tree: benefaction
  cost: 500
  row: 1
  column: 1
  links: [benefaction_mastery, many_blessings, benefaction_ward]

enhanced_healing:
  name: Enhanced Healing
  tree: benefaction
  cost: 500
  row: 1
  column: 2
  links: [benefaction_mastery, many_blessings, benefaction_ward]

first_responder:
  name: First Responder
  tree: benefaction
  cost: 500
  row: 1
  column: 3
  links: [benefaction_mastery, many_blessings, benefaction_ward]

benefaction_mastery:
  name: Benefaction Mastery
  tree: benefaction
  cost: 1000
  row: 2
  column: 1
  links: [lasting_benefaction, enhanced_healing, first_responder, ranged_benefaction]

many_blessings:
  name: Many Blessings
  tree: benefaction
  cost: 1000
  row: 2
  column: 2
  links: [lasting_benefaction, enhanced_healing, first_responder, some_for_me, blessed_benefaction]

benefaction_ward:
  name: Benefaction Ward
  tree: benefaction
  cost: 1000
  row: 2
  column: 3
  links: [lasting_benefaction, enhanced_healing, first_responder, some_for_me, blessed_benefaction]

ranged_benefaction:
  name: Ranged Benefaction
  tree: benefaction
  cost: 1500
  row: 3
  column: 1
  links: [benefaction_mastery, split_benefaction, stitching_magic]

some_for_me:
  name: Some For Me
  tree: benefaction
  cost: 1500
  row: 3
  column: 2
  links: [many_blessings, benefaction_ward, split_benefaction, stitching_magic]

blessed_benefaction:
  name: Blessed Benefaction
  tree: benefaction
  cost: 1500
  row: 3
  column: 3
  links: [many_blessings, benefaction_ward, burn_blessings]

split_benefaction:
  name: Split Benefaction
  tree: benefaction
  cost: 2000
  row: 4
  column: 1
  links: [ranged_benefaction, some_for_me]

stitching_magic:
  name: Stitching Magic
  tree: benefaction
  cost: 2000
  row: 4
  column: 2
  links: [ranged_benefaction, some_for_me]

burn_blessings:
  name: Burn Blessings
  tree: benefaction
  cost: 2000
  row: 4
  column: 3
  links: [blessed_benefaction]
