midnight_oil:
  name: Midnight Oil
  tree: alchemy
  cost: 500
  row: 1
  column: 1
  links: [alchemy_epiphany]

it_burns:
  name: It Burns
  tree: alchemy
  cost: 500
  row: 1
  column: 2
  links: [big_boom, lasting_brew]

potent_potion:
  name: Potent Potion
  tree: alchemy
  cost: 500
  row: 1
  column: 3
  links: [big_boom, lasting_brew]

alchemy_epiphany:
  name: Alchemy Epiphany
  tree: alchemy
  cost: 1000
  row: 2
  column: 1
  links: [midnight_oil, eschew_ingredients]

big_boom:
  name: Big Boom
  tree: alchemy
  cost: 1000
  row: 2
  column: 2
  links: [it_burns, potent_potion, you_in_particular, potion_to_gas]

lasting_brew:
  name: Lasting Brew
  tree: alchemy
  cost: 1000
  row: 2
  column: 3
  links: [it_burns, potent_potion, you_in_particular, potion_to_gas]

eschew_ingredients:
  name: Eschew Ingredients
  tree: alchemy
  cost: 1500
  row: 3
  column: 1
  links: [alchemy_epiphany, two_for_one]

you_in_particular:
  name: You In Particular
  tree: alchemy
  cost: 1500
  row: 3
  column: 2
  links: [big_boom, lasting_brew, dont_waste_a_drop]

potion_to_gas:
  name: Potion to Gas
  tree: alchemy
  cost: 1500
  row: 3
  column: 3
  links: [big_boom, lasting_brew, alchemy_belt]

two_for_one:
  name: Two for One
  tree: alchemy
  cost: 2000
  row: 4
  column: 1
  links: [eschew_ingredients]

dont_waste_a_drop:
  name: Don't Waste a Drop
  tree: alchemy
  cost: 2000
  row: 4
  column: 2
  links: [you_in_particular]

alchemy_belt:
  name: Alchemy Belt
  tree: alchemy
  cost: 2000
  row: 4
  column: 3
  links: [potion_to_gas]
