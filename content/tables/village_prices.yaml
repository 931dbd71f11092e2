# The percent of an item's price that a merchant pays, by the highest Prosperity of each band.
sale_percent: {-10: 30, -6: 40, -2: 45, 1: 50, 5: 55, 9: 60, 10: 70}

services:
  identify: 10
  workshop: 5
  repair: 5
  hone: 500
  extra_die: 250
  ward: 500
  lodging: 5
  donation: 100
  vehicle_repair: 5  # for each point of Stamina
  beacon: 100  # for each hex
  monster_part: 10  # its value at auction
  new_village: 15000
  boom_spending: 10000  # what raises Prosperity, if it is spent on goods within a cycle

# By power.
pets: [5, 10, 50, 100, 500, 1000, 2500, 5000, 7500, 10000, 15000]

barding:
  medium: {times: 2, slots: 0}
  large: {times: 4, slots: 2}
  huge: {times: 8, slots: 4}

# What an animal counts for in a team.
pull: {large: 1, huge: 2, holy_shit: 8}

vehicles:
  coracle: {name: Coracle, price: 150, stamina: 10, size: medium, team: 0, slots: 0, floats: true}
  cart: {name: Cart, price: 1000, stamina: 25, size: large, team: 1, slots: 250}
  wagon: {name: Wagon, price: 5000, stamina: 50, size: large, team: 2, slots: 725}
  freight_wagon: {name: Freight Wagon, price: 15000, stamina: 75, size: huge, team: 4, slots: 1500}

# What a crow restocks to, at the least. Lights are bought only until the party is sure of light for a delve.
usual_kit:
  - {item: ration, count: 6}
  - {item: torch, count: 4}

# What the AI carries against wounds.
remedy: healing_potion
