hearty_meals:
  name: Hearty Meals
  tree: camping
  cost: 500
  row: 1
  column: 1
  links: [leftovers, prepare_campsite]

plotting:
  name: Plotting
  tree: camping
  cost: 500
  row: 1
  column: 2
  links: [leftovers, prepare_campsite]

song_of_rest:
  name: Song of Rest
  tree: camping
  cost: 500
  row: 1
  column: 3
  links: [song_of_travel]

leftovers:
  name: Leftovers
  tree: camping
  cost: 1000
  row: 2
  column: 1
  links: [hearty_meals, plotting, kitchen_alchemy]

prepare_campsite:
  name: Prepare Campsite
  tree: camping
  cost: 1000
  row: 2
  column: 2
  links: [hearty_meals, plotting, weakness_diagram]

song_of_travel:
  name: Song of Travel
  tree: camping
  cost: 1000
  row: 2
  column: 3
  links: [song_of_rest, delayed_inspiration]

kitchen_alchemy:
  name: Kitchen Alchemy
  tree: camping
  cost: 1500
  row: 3
  column: 1
  links: [leftovers, soothing_candies]

weakness_diagram:
  name: Weakness Diagram
  tree: camping
  cost: 1500
  row: 3
  column: 2
  links: [prepare_campsite, prepare_your_gear]

delayed_inspiration:
  name: Delayed Inspiration
  tree: camping
  cost: 1500
  row: 3
  column: 3
  links: [song_of_travel, bard]

soothing_candies:
  name: Soothing Candies
  tree: camping
  cost: 2000
  row: 4
  column: 1
  links: [kitchen_alchemy]

prepare_your_gear:
  name: Prepare Your Gear
  tree: camping
  cost: 2000
  row: 4
  column: 2
  links: [weakness_diagram]

bard:
  name: Bard
  tree: camping
  cost: 2000
  row: 4
  column: 3
  links: [delayed_inspiration]
