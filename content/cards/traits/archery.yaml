point_blank:
  name: Point Blank
  tree: archery
  cost: 500
  row: 1
  column: 1
  links: [aim, greater_range, scrap_arrows]

range_finder:
  name: Range Finder
  tree: archery
  cost: 500
  row: 1
  column: 2
  links: [aim, greater_range, scrap_arrows]

prone_position:
  name: Prone Position
  tree: archery
  cost: 500
  row: 1
  column: 3
  links: [aim, greater_range, scrap_arrows]

aim:
  name: Aim
  tree: archery
  cost: 1000
  row: 2
  column: 1
  links: [point_blank, range_finder, prone_position, walls_cant_save_you, shot_in_the_dark, double_tap]

greater_range:
  name: Greater Range
  tree: archery
  cost: 1000
  row: 2
  column: 2
  links: [point_blank, range_finder, prone_position, walls_cant_save_you, shot_in_the_dark, double_tap]

scrap_arrows:
  name: Scrap Arrows
  tree: archery
  cost: 1000
  row: 2
  column: 3
  links: [point_blank, range_finder, prone_position, walls_cant_save_you, shot_in_the_dark, double_tap]

walls_cant_save_you:
  name: Walls Can't Save You
  tree: archery
  cost: 1500
  row: 3
  column: 1
  links: [aim, greater_range, scrap_arrows, split_shot]

shot_in_the_dark:
  name: Shot in the Dark
  tree: archery
  cost: 1500
  row: 3
  column: 2
  links: [aim, greater_range, scrap_arrows, careful_shot]

double_tap:
  name: Double Tap
  tree: archery
  cost: 1500
  row: 3
  column: 3
  links: [aim, greater_range, scrap_arrows, double_quiver]

split_shot:
  name: Split Shot
  tree: archery
  cost: 2000
  row: 4
  column: 1
  links: [walls_cant_save_you]

careful_shot:
  name: Careful Shot
  tree: archery
  cost: 2000
  row: 4
  column: 2
  links: [shot_in_the_dark]

double_quiver:
  name: Double Quiver
  tree: archery
  cost: 2000
  row: 4
  column: 3
  links: [double_tap]
