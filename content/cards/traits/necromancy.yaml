soul_absorption:
  name: Soul Absorption
  tree: necromancy
  cost: 500
  row: 1
  column: 1
  links: [many_curses]

distant_necromancy:
  name: Distant Necromancy
  tree: necromancy
  cost: 500
  row: 1
  column: 2
  links: [necromancy_mastery]

undead_fortitude:
  name: Undead Fortitude
  tree: necromancy
  cost: 500
  row: 1
  column: 3
  links: [flow_like_blood]

many_curses:
  name: Many Curses
  tree: necromancy
  cost: 1000
  row: 2
  column: 1
  links: [soul_absorption, youll_suffer]

necromancy_mastery:
  name: Necromancy Mastery
  tree: necromancy
  cost: 1000
  row: 2
  column: 2
  links: [distant_necromancy, blessings_for_a_curse]

flow_like_blood:
  name: Flow Like Blood
  tree: necromancy
  cost: 1000
  row: 2
  column: 3
  links: [undead_fortitude, demons_sight]

youll_suffer:
  name: You'll Suffer
  tree: necromancy
  cost: 1500
  row: 3
  column: 1
  links: [many_curses, sacrifice]

blessings_for_a_curse:
  name: Blessings for a Curse
  tree: necromancy
  cost: 1500
  row: 3
  column: 2
  links: [necromancy_mastery, split_necromancy]

demons_sight:
  name: Demon's Sight
  tree: necromancy
  cost: 1500
  row: 3
  column: 3
  links: [flow_like_blood, angelic_presence]

sacrifice:
  name: Sacrifice
  tree: necromancy
  cost: 2000
  row: 4
  column: 1
  links: [youll_suffer]

split_necromancy:
  name: Split Necromancy
  tree: necromancy
  cost: 2000
  row: 4
  column: 2
  links: [blessings_for_a_curse]

angelic_presence:
  name: Angelic Presence
  tree: necromancy
  cost: 2000
  row: 4
  column: 3
  links: [demons_sight]
