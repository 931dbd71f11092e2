midnight_oil:
  name: Midnight Oil
  text: Crafting an alchemy item as a rest activity gives two rolls, on one item or two.
  tree: alchemy
  cost: 500
  row: 1
  column: 1
  links: [alchemy_epiphany]
  effects:
    - {when: craft_rolls, if: {with: alchemy}, add: 1}

it_burns:
  name: It Burns
  text: Your own acids and poisons add twice your Mind to their damage, and your bombs add it once.
  tree: alchemy
  cost: 500
  row: 1
  column: 2
  links: [big_boom, lasting_brew]
  effects:
    - {when: crafted, if: {with_any: [acid, poison]}, do: [{mark: extra_damage, value: 2*mind}]}
    - {when: crafted, if: {with: bomb}, do: [{mark: extra_damage, value: mind}]}

potent_potion:
  name: Potent Potion
  text: A healing potion of your making heals your Mind more Stamina, or one more wound.
  tree: alchemy
  cost: 500
  row: 1
  column: 3
  links: [big_boom, lasting_brew]
  effects:
    - {when: crafted, if: {with: healing_potion}, do: [{mark: extra_healing, value: mind}]}

alchemy_epiphany:
  name: Alchemy Epiphany
  text: Your alchemy crafting rolls also crit on a natural 18.
  tree: alchemy
  cost: 1000
  row: 2
  column: 1
  links: [midnight_oil, eschew_ingredients]
  effects:
    - {when: crit_range, if: {with: [crafting, alchemy]}, add: 1}

big_boom:
  name: Big Boom
  text: A bomb of your making fills a cube 1 square wider.
  tree: alchemy
  cost: 1000
  row: 2
  column: 2
  links: [it_burns, potent_potion, you_in_particular, potion_to_gas]
  effects:
    - {when: crafted, if: {with: bomb}, do: [{mark: extra_area}]}

lasting_brew:
  name: Lasting Brew
  text: Potions and poisons of your making last one more usage die.
  tree: alchemy
  cost: 1000
  row: 2
  column: 3
  links: [it_burns, potent_potion, you_in_particular, potion_to_gas]
  effects:
    - {when: crafted, if: {with_any: [potion, poison]}, do: [{mark: extra_duration}]}

eschew_ingredients:
  name: Eschew Ingredients
  text: You need no materials for alchemy with a goal of 100 or less.
  tree: alchemy
  cost: 1500
  row: 3
  column: 1
  links: [alchemy_epiphany, two_for_one]
  effects:
    - {when: craft_materials, if: {with: alchemy, at_least: [100, amount]}, times: 0}

you_in_particular:
  name: You In Particular
  text: One victim of each bomb that you use has -2 to resist it.
  tree: alchemy
  cost: 1500
  row: 3
  column: 2
  links: [big_boom, lasting_brew, dont_waste_a_drop]
  effects:
    - {when: using, if: {with: bomb}, do: [{call: single_out, amount: -2}]}

potion_to_gas:
  name: Potion to Gas
  text: As an action, turn a potion to vapor, for up to two creatures within 1 square.
  tree: alchemy
  cost: 1500
  row: 3
  column: 3
  links: [big_boom, lasting_brew, alchemy_belt]
  abilities:
    - aim: {of: item, if: {with: potion}}
      if: {carrying: potion}
      do: [{call: gas}]

two_for_one:
  name: Two for One
  text: Each alchemy item that you finish comes out double.
  tree: alchemy
  cost: 2000
  row: 4
  column: 1
  links: [eschew_ingredients]
  effects:
    - {when: craft_copies, if: {with: alchemy}, add: 1}

dont_waste_a_drop:
  name: Don't Waste a Drop
  text: A vial of acid or poison serves you twice.
  tree: alchemy
  cost: 2000
  row: 4
  column: 2
  links: [you_in_particular]
  effects:
    - {when: attack_done, if: {with: acid}, do: [{call: spare_half}]}
    - {when: used, if: {with_any: [acid, poison]}, do: [{call: spare_half}]}

alchemy_belt:
  name: Alchemy Belt
  text: One more belt slot, for alchemy items only.
  tree: alchemy
  cost: 2000
  row: 4
  column: 3
  links: [potion_to_gas]
  effects:
    - {when: belt_slots, if: {with_any: [alchemy, potion]}}
