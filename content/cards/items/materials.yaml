crafting_material_bar:
  name: Crafting Material, Bar
  text: Metal, for a smith to work.
  icon: gold-bar
  kind: material
  stack: 2
  size: small
  variants:
    iron_bar: 5
    treated_iron_bar: 100
    archmage_obsidian_bar: 600
    necromancer_silver_bar: 1225
    star_diamond_bar: 2475

crafting_material_log:
  name: Crafting Material, Log
  text: Wood, for bows, arrows and torches.
  icon: dead-tree
  kind: material
  size: medium
  variants:
    hickory_log: 5
    yew_log: 300
    archmage_willow_log: 1800
    necromancer_deathtree_log: 3675
    starwood_log: 7425

monster_part:
  name: Monster Part
  text: Harvested from a corpse, for alchemy and enchanting.
  icon: bird-claw
  kind: material
  stack: 5
  variants:
    angel_part: null
    blood_creature_part: null
    demon_part: null
    elemental_part: null
    plant_part: null
    undead_part: null
    animal_part: null
