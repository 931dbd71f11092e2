interposing_arm:
  name: Interposing Arm
  tree: armor
  cost: 500
  row: 1
  column: 1
  links: [hurl_shield]

stalwart:
  name: Stalwart
  tree: armor
  cost: 500
  row: 1
  column: 2
  links: [sacrifice_armor, headgear]

stand_strong:
  name: Stand Strong
  tree: armor
  cost: 500
  row: 1
  column: 3
  links: [sacrifice_armor, headgear]

hurl_shield:
  name: Hurl Shield
  tree: armor
  cost: 1000
  row: 2
  column: 1
  links: [interposing_arm, wall_of_protection]

sacrifice_armor:
  name: Sacrifice Armor
  tree: armor
  cost: 1000
  row: 2
  column: 2
  links: [stalwart, stand_strong, immovable]

headgear:
  name: Headgear
  tree: armor
  cost: 1000
  row: 2
  column: 3
  links: [stalwart, stand_strong, jury_rig_repairs]

wall_of_protection:
  name: Wall of Protection
  tree: armor
  cost: 1500
  row: 3
  column: 1
  links: [hurl_shield, shield_bash, second_skin, pierce_this]

immovable:
  name: Immovable
  tree: armor
  cost: 1500
  row: 3
  column: 2
  links: [sacrifice_armor, shield_bash, second_skin, pierce_this]

jury_rig_repairs:
  name: Jury-Rig Repairs
  tree: armor
  cost: 1500
  row: 3
  column: 3
  links: [headgear, shield_bash, second_skin, pierce_this]

shield_bash:
  name: Shield Bash
  tree: armor
  cost: 2000
  row: 4
  column: 1
  links: [wall_of_protection, immovable, jury_rig_repairs]

second_skin:
  name: Second Skin
  tree: armor
  cost: 2000
  row: 4
  column: 2
  links: [wall_of_protection, immovable, jury_rig_repairs]

pierce_this:
  name: Pierce This
  tree: armor
  cost: 2000
  row: 4
  column: 3
  links: [wall_of_protection, immovable, jury_rig_repairs]
