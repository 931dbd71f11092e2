i_spy:
  name: I Spy
  tree: travel
  cost: 500
  row: 1
  column: 1
  links: [fade_away, troubadour, hunting_expert]

orienteering:
  name: Orienteering
  tree: travel
  cost: 500
  row: 1
  column: 2
  links: [fade_away, troubadour, hunting_expert]

foraging_expert:
  name: Foraging Expert
  tree: travel
  cost: 500
  row: 1
  column: 3
  links: [fade_away, troubadour, hunting_expert]

fade_away:
  name: Fade Away
  tree: travel
  cost: 1000
  row: 2
  column: 1
  links: [i_spy, orienteering, foraging_expert, must_go_faster, camp_builder, food_finder]

troubadour:
  name: Troubadour
  tree: travel
  cost: 1000
  row: 2
  column: 2
  links: [i_spy, orienteering, foraging_expert, must_go_faster, camp_builder, food_finder]

hunting_expert:
  name: Hunting Expert
  tree: travel
  cost: 1000
  row: 2
  column: 3
  links: [i_spy, orienteering, foraging_expert, must_go_faster, camp_builder, food_finder]

must_go_faster:
  name: Must Go Faster
  tree: travel
  cost: 1500
  row: 3
  column: 1
  links: [fade_away, troubadour, hunting_expert, ambush, this_way, specialized_hunter]

camp_builder:
  name: Camp Builder
  tree: travel
  cost: 1500
  row: 3
  column: 2
  links: [fade_away, troubadour, hunting_expert, ambush, this_way, specialized_hunter]

food_finder:
  name: Food Finder
  tree: travel
  cost: 1500
  row: 3
  column: 3
  links: [fade_away, troubadour, hunting_expert, ambush, this_way, specialized_hunter]

ambush:
  name: Ambush
  tree: travel
  cost: 2000
  row: 4
  column: 1
  links: [must_go_faster, camp_builder, food_finder]

this_way:
  name: This Way
  tree: travel
  cost: 2000
  row: 4
  column: 2
  links: [must_go_faster, camp_builder, food_finder]

specialized_hunter:
  name: Specialized Hunter
  tree: travel
  cost: 2000
  row: 4
  column: 3
  links: [must_go_faster, camp_builder, food_finder]
