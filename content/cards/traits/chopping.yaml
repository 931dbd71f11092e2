axe_hurler:
  name: Axe Hurler
  tree: chopping
  cost: 500
  row: 1
  column: 1
  links: [mighty_arm, where_i_want_you, unrelenting_death]

hone_the_blade:
  name: Hone the Blade
  tree: chopping
  cost: 500
  row: 1
  column: 2
  links: [mighty_arm, where_i_want_you, unrelenting_death]

chop_em_down:
  name: Chop 'Em Down
  tree: chopping
  cost: 500
  row: 1
  column: 3
  links: [mighty_arm, where_i_want_you, unrelenting_death]

mighty_arm:
  name: Mighty Arm
  tree: chopping
  cost: 1000
  row: 2
  column: 1
  links: [axe_hurler, hone_the_blade, chop_em_down, hurl_in_the_dark]

where_i_want_you:
  name: Where I Want You
  tree: chopping
  cost: 1000
  row: 2
  column: 2
  links: [axe_hurler, hone_the_blade, chop_em_down, stop, chopping_crit]

unrelenting_death:
  name: Unrelenting Death
  tree: chopping
  cost: 1000
  row: 2
  column: 3
  links: [axe_hurler, hone_the_blade, chop_em_down, stop, chopping_crit]

hurl_in_the_dark:
  name: Hurl in the Dark
  tree: chopping
  cost: 1500
  row: 3
  column: 1
  links: [mighty_arm, double_axe, chopping_holster]

stop:
  name: Stop
  tree: chopping
  cost: 1500
  row: 3
  column: 2
  links: [where_i_want_you, unrelenting_death, double_axe, chopping_holster]

chopping_crit:
  name: Chopping Crit
  tree: chopping
  cost: 1500
  row: 3
  column: 3
  links: [where_i_want_you, unrelenting_death, improved_chop]

double_axe:
  name: Double Axe
  tree: chopping
  cost: 2000
  row: 4
  column: 1
  links: [hurl_in_the_dark, stop]

chopping_holster:
  name: Chopping Holster
  tree: chopping
  cost: 2000
  row: 4
  column: 2
  links: [hurl_in_the_dark, stop]

improved_chop:
  name: Improved Chop
  tree: chopping
  cost: 2000
  row: 4
  column: 3
  links: [chopping_crit]
