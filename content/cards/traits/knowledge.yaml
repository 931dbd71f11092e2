cram:
  name: Cram
  tree: knowledge
  cost: 500
  row: 1
  column: 1
  links: [specific_research, quick_reference]

schematics:
  name: Schematics
  tree: knowledge
  cost: 500
  row: 1
  column: 2
  links: [specific_research, quick_reference]

improvised_equipment:
  name: Improvised Equipment
  tree: knowledge
  cost: 500
  row: 1
  column: 3
  links: [labeled_inventory]

specific_research:
  name: Specific Research
  tree: knowledge
  cost: 1000
  row: 2
  column: 1
  links: [cram, schematics, shared_knowledge, expert_plan, improvised_bomb]

quick_reference:
  name: Quick Reference
  tree: knowledge
  cost: 1000
  row: 2
  column: 2
  links: [cram, schematics, shared_knowledge, expert_plan, improvised_bomb]

labeled_inventory:
  name: Labeled Inventory
  tree: knowledge
  cost: 1000
  row: 2
  column: 3
  links: [improvised_equipment, shared_knowledge, expert_plan, improvised_bomb]

shared_knowledge:
  name: Shared Knowledge
  tree: knowledge
  cost: 1500
  row: 3
  column: 1
  links: [specific_research, quick_reference, labeled_inventory, memorization]

expert_plan:
  name: Expert Plan
  tree: knowledge
  cost: 1500
  row: 3
  column: 2
  links: [specific_research, quick_reference, labeled_inventory, monster_expert]

improvised_bomb:
  name: Improvised Bomb
  tree: knowledge
  cost: 1500
  row: 3
  column: 3
  links: [specific_research, quick_reference, labeled_inventory, special_item]

memorization:
  name: Memorization
  tree: knowledge
  cost: 2000
  row: 4
  column: 1
  links: [shared_knowledge]

monster_expert:
  name: Monster Expert
  tree: knowledge
  cost: 2000
  row: 4
  column: 2
  links: [expert_plan]

special_item:
  name: Special Item
  tree: knowledge
  cost: 2000
  row: 4
  column: 3
  links: [improvised_bomb]
