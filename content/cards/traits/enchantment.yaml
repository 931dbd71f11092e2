material_transfer:
  name: Material Transfer
  text: In a rest, swap the materials of two weapons or pieces of armor.
  tree: enchantment
  cost: 500
  row: 1
  column: 1
  links: [enchantransfer, enchanting_epiphany, mind_protection]
  abilities:
    - cost: rest_activity
      aim: {of: item, if: {item_is: material_swappable}}
      advised: {at_least: [0, 1]}
      do: [{call: swap_materials}]

twice_enchanted:
  name: Twice Enchanted
  text: Crafting an enchanting item as a rest activity gives two rolls, on one item or two.
  tree: enchantment
  cost: 500
  row: 1
  column: 2
  links: [enchantransfer, enchanting_epiphany, mind_protection]
  effects:
    - {when: craft_rolls, if: {with: enchanting}, add: 1}

hands_for_tools:
  name: Hands for Tools
  text: You craft anything without tools.
  tree: enchantment
  cost: 500
  row: 1
  column: 3
  links: [enchantransfer, enchanting_epiphany, mind_protection]
  effects:
    - {grant: has_tools}

enchantransfer:
  name: Enchantransfer
  text: In a rest, swap the enchantments of two weapons, two suits or two shields.
  tree: enchantment
  cost: 1000
  row: 2
  column: 1
  links: [material_transfer, twice_enchanted, hands_for_tools, most_of_magic]
  abilities:
    - cost: rest_activity
      aim: {of: item, if: {item_is: magic_swappable}}
      advised: {at_least: [0, 1]}
      do: [{call: swap_enchantments}]

enchanting_epiphany:
  name: Enchanting Epiphany
  text: Your enchanting crafting rolls also crit on a natural 18.
  tree: enchantment
  cost: 1000
  row: 2
  column: 2
  links: [material_transfer, twice_enchanted, hands_for_tools, lasting_items, strong_back]
  effects:
    - {when: crit_range, if: {with: [crafting, enchanting]}, add: 1}

mind_protection:
  name: Mind Protection
  text: With a magic item on your head, you have +1 to resist with Mind.
  tree: enchantment
  cost: 1000
  row: 2
  column: 3
  links: [material_transfer, twice_enchanted, hands_for_tools, lasting_items, strong_back]
  effects:
    - {when: test, if: {with: [resistance, mind], slot_filled: head}, add: 1}

most_of_magic:
  name: Most of Magic
  text: Each rest gives you a charge for each magic item worn. A charge adds 1 to a test after the roll.
  tree: enchantment
  cost: 1500
  row: 3
  column: 1
  links: [enchantransfer, energy_transfer]
  effects:
    - {when: rest_finished, do: [{tally: magic_charges, reset: true, add: worn_magic}]}
    - when: rolled
      if: {at_least: ["tally:magic_charges", 1], short_by: 1}
      may: true
      do: [{call: add_to_total, amount: 1}, {tally: magic_charges, add: -1, to: self}]

lasting_items:
  name: Lasting Items
  text: A magic item of your making that runs out for good has one more usage die.
  tree: enchantment
  cost: 1500
  row: 3
  column: 2
  links: [enchanting_epiphany, mind_protection, five_steps_ahead]
  effects:
    - {when: crafted, if: {with: enchanting, item_is: perishable}, do: [{mark: extra_dice}]}

strong_back:
  name: Strong Back
  text: With a magic item on your waist, you have +1 to resist with Strength.
  tree: enchantment
  cost: 1500
  row: 3
  column: 3
  links: [enchanting_epiphany, mind_protection, fast_feet]
  effects:
    - {when: test, if: {with: [resistance, strength], slot_filled: waist}, add: 1}

energy_transfer:
  name: Energy Transfer
  text: In a rest, destroy a magic item to add its crafting goal to something that you are making.
  tree: enchantment
  cost: 2000
  row: 4
  column: 1
  links: [most_of_magic]
  abilities:
    - cost: rest_activity
      aim: {of: item, if: {with: magic, item_is: fuel}}
      advised: {at_least: [0, 1]}
      do: [{call: feed_project}]

five_steps_ahead:
  name: Five Steps Ahead
  text: Your enchanting projects start with 5d10 points for each point of your Mind.
  tree: enchantment
  cost: 2000
  row: 4
  column: 2
  links: [lasting_items]
  effects:
    - {when: project_begun, if: {with: enchanting}, do: [{call: head_start, amount: mind}]}

fast_feet:
  name: Fast Feet
  text: With a magic item on your feet, you have +1 to resist with Agility.
  tree: enchantment
  cost: 2000
  row: 4
  column: 3
  links: [strong_back]
  effects:
    - {when: test, if: {with: [resistance, agility], slot_filled: feet}, add: 1}
