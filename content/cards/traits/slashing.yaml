finesse_the_blade:
  name: Finesse the Blade
  tree: slashing
  cost: 500
  row: 1
  column: 1
  links: [swift_block, dance_away, interceding_blade]

quickstep:
  name: Quickstep
  tree: slashing
  cost: 500
  row: 1
  column: 2
  links: [swift_block, dance_away, interceding_blade]

swordplay:
  name: Swordplay
  tree: slashing
  cost: 500
  row: 1
  column: 3
  links: [swift_block, dance_away, interceding_blade]

swift_block:
  name: Swift Block
  tree: slashing
  cost: 1000
  row: 2
  column: 1
  links: [finesse_the_blade, quickstep, swordplay, knife_chucker, follow_up]

dance_away:
  name: Dance Away
  tree: slashing
  cost: 1000
  row: 2
  column: 2
  links: [finesse_the_blade, quickstep, swordplay, knife_chucker, follow_up]

interceding_blade:
  name: Interceding Blade
  tree: slashing
  cost: 1000
  row: 2
  column: 3
  links: [finesse_the_blade, quickstep, swordplay, break_the_blade]

knife_chucker:
  name: Knife Chucker
  tree: slashing
  cost: 1500
  row: 3
  column: 1
  links: [swift_block, dance_away, double_knife, on_the_move, scabbard]

follow_up:
  name: Follow Up
  tree: slashing
  cost: 1500
  row: 3
  column: 2
  links: [swift_block, dance_away, double_knife, on_the_move, scabbard]

break_the_blade:
  name: Break the Blade
  tree: slashing
  cost: 1500
  row: 3
  column: 3
  links: [interceding_blade, double_knife, on_the_move, scabbard]

double_knife:
  name: Double Knife
  tree: slashing
  cost: 2000
  row: 4
  column: 1
  links: [knife_chucker, follow_up, break_the_blade]

on_the_move:
  name: On the Move
  tree: slashing
  cost: 2000
  row: 4
  column: 2
  links: [knife_chucker, follow_up, break_the_blade]

scabbard:
  name: Scabbard
  tree: slashing
  cost: 2000
  row: 4
  column: 3
  links: [knife_chucker, follow_up, break_the_blade]
