name: Ledges
text: A terrace two squares high, with steps at both ends and a pit below. The foes hold the high ground.
grid: |
  ##################
  #................#
  #................#
  #..o........o....#
  ..................
  ..................
  #....,,.....o....#
  #..o.,...........#
  #................#
  ##################
ceiling: 6
heights:
  - {at: [11, 1], size: [7, 8], height: 2}
  - {at: [10, 1], size: [1, 2], height: 1}
  - {at: [10, 7], size: [1, 2], height: 1}
  - {at: [8, 4], size: [2, 2], height: -2}
starts:
  party: [[2, 4], [2, 5], [2, 3], [2, 6], [1, 4], [1, 5]]
  foes: [[12, 4], [12, 5], [13, 3], [13, 6], [13, 4], [13, 5]]
