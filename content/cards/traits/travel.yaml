i_spy:
  name: I Spy
  text: With a spyglass, roll scouting tests twice and keep the better.
  tree: travel
  cost: 500
  row: 1
  column: 1
  links: [fade_away, troubadour, hunting_expert]
  effects: [{grant: rolls_twice, if: {with: scout, carrying: spyglass}}]

orienteering:
  name: Orienteering
  text: With a compass, roll guiding tests twice and keep the better.
  tree: travel
  cost: 500
  row: 1
  column: 2
  links: [fade_away, troubadour, hunting_expert]
  effects: [{grant: rolls_twice, if: {with: guide, carrying: compass}}]

foraging_expert:
  name: Foraging Expert
  text: Whenever your tracking brings in food, it brings 1 more ration.
  tree: travel
  cost: 500
  row: 1
  column: 3
  links: [fade_away, troubadour, hunting_expert]
  effects: [{when: rations_found, add: 1}]

fade_away:
  name: Fade Away
  text: Scouting with a spyglass, you meet others unseen, and may lead the party off with a sneak test.
  tree: travel
  cost: 1000
  row: 2
  column: 1
  links: [i_spy, orienteering, foraging_expert, must_go_faster, camp_builder, food_finder]
  effects: [{grant: fades_away, if: {carrying: spyglass}}]

troubadour:
  name: Troubadour
  text: With an instrument, each bonus that you give to a role test is 1 higher.
  tree: travel
  cost: 1000
  row: 2
  column: 2
  links: [i_spy, orienteering, foraging_expert, must_go_faster, camp_builder, food_finder]
  effects: [{when: support_given, if: {carrying: musical_instrument}, add: 1}]

hunting_expert:
  name: Hunting Expert
  text: With a bow and something to shoot from it, roll Hunt twice and keep the better.
  tree: travel
  cost: 1000
  row: 2
  column: 3
  links: [i_spy, orienteering, foraging_expert, must_go_faster, camp_builder, food_finder]
  effects:
    - {grant: rolls_twice, if: {with: hunt, self_is: able_to_shoot}}

must_go_faster:
  name: Must Go Faster
  text: Scouting with a spyglass, you can have the party outrun a meeting, for 3d6 piercing damage each.
  tree: travel
  cost: 1500
  row: 3
  column: 1
  links: [fade_away, troubadour, hunting_expert, ambush, this_way, specialized_hunter]
  effects: [{grant: outruns, if: {carrying: spyglass}}]

camp_builder:
  name: Camp Builder
  text: With smith's tools, a tier 3 to make camp can keep the Miasma out for the night.
  tree: travel
  cost: 1500
  row: 3
  column: 2
  links: [fade_away, troubadour, hunting_expert, ambush, this_way, specialized_hunter]
  effects: [{grant: wards_camp, if: {carrying: blacksmiths_tools}}]

food_finder:
  name: Food Finder
  text: Whenever your tracking brings in food, it brings another ration still.
  tree: travel
  cost: 1500
  row: 3
  column: 3
  links: [fade_away, troubadour, hunting_expert, ambush, this_way, specialized_hunter]
  effects: [{when: rations_found, add: 1}]

ambush:
  name: Ambush
  text: With a spyglass, a tier 3 at scouting surprises whatever the party meets that day.
  tree: travel
  cost: 2000
  row: 4
  column: 1
  links: [must_go_faster, camp_builder, food_finder]
  effects: [{grant: ambushes, if: {carrying: spyglass}}]

this_way:
  name: This Way
  text: With a compass, guiding without losing the way gains 1 hex.
  tree: travel
  cost: 2000
  row: 4
  column: 2
  links: [must_go_faster, camp_builder, food_finder]
  effects: [{when: hexes_guided, if: {carrying: compass}, add: 1}]

specialized_hunter:
  name: Specialized Hunter
  text: With a compass, take two tracker tasks in a day.
  tree: travel
  cost: 2000
  row: 4
  column: 3
  links: [must_go_faster, camp_builder, food_finder]
  effects: [{when: tracker_tasks, if: {carrying: compass}, add: 1}]
