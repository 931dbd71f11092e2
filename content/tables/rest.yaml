# The cards that resting and crafting use.
food: [hearty_ration, ration]
feed: [animal_feed]
campfire: {bright: 5, dim: 5}
lore_book: lore_book
gem: gem
part: monster_part
parts:
  angel: angel_part
  animal: animal_part
  blood: blood_creature_part
  demon: demon_part
  elemental: elemental_part
  plant: plant_part
  undead: undead_part
tools:
  alchemy: alchemists_tools
  blacksmithing: blacksmiths_tools
  enchanting: enchanters_tools

# What takes part in a test of each kind, beyond the item that the test itself names.
item_uses:
  climb: [rope, grappling_hook, ladder, pitons, chain]
  lift: [crowbar, block_and_tackle, shovel, miners_pick]
  pick_lock: [lockpick_set]
  search: [magnifying_glass, eleven_foot_pole, mirror]
  grab: [net]
  guide: [compass]
  scout: [spyglass]
  supporter: [tent, musical_instrument]
