material_transfer:
  name: Material Transfer
  tree: enchantment
  cost: 500
  row: 1
  column: 1
  links: [enchantransfer, enchanting_epiphany, mind_protection]

twice_enchanted:
  name: Twice Enchanted
  tree: enchantment
  cost: 500
  row: 1
  column: 2
  links: [enchantransfer, enchanting_epiphany, mind_protection]

hands_for_tools:
  name: Hands for Tools
  tree: enchantment
  cost: 500
  row: 1
  column: 3
  links: [enchantransfer, enchanting_epiphany, mind_protection]

enchantransfer:
  name: Enchantransfer
  tree: enchantment
  cost: 1000
  row: 2
  column: 1
  links: [material_transfer, twice_enchanted, hands_for_tools, most_of_magic]

enchanting_epiphany:
  name: Enchanting Epiphany
  tree: enchantment
  cost: 1000
  row: 2
  column: 2
  links: [material_transfer, twice_enchanted, hands_for_tools, lasting_items, strong_back]

mind_protection:
  name: Mind Protection
  tree: enchantment
  cost: 1000
  row: 2
  column: 3
  links: [material_transfer, twice_enchanted, hands_for_tools, lasting_items, strong_back]

most_of_magic:
  name: Most of Magic
  tree: enchantment
  cost: 1500
  row: 3
  column: 1
  links: [enchantransfer, energy_transfer]

lasting_items:
  name: Lasting Items
  tree: enchantment
  cost: 1500
  row: 3
  column: 2
  links: [enchanting_epiphany, mind_protection, five_steps_ahead]

strong_back:
  name: Strong Back
  tree: enchantment
  cost: 1500
  row: 3
  column: 3
  links: [enchanting_epiphany, mind_protection, fast_feet]

energy_transfer:
  name: Energy Transfer
  tree: enchantment
  cost: 2000
  row: 4
  column: 1
  links: [most_of_magic]

five_steps_ahead:
  name: Five Steps Ahead
  tree: enchantment
  cost: 2000
  row: 4
  column: 2
  links: [lasting_items]

fast_feet:
  name: Fast Feet
  tree: enchantment
  cost: 2000
  row: 4
  column: 3
  links: [strong_back]
