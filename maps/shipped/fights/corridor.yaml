name: Corridor
text: Two squares wide, so only the front rank can fight and numbers count for less.
grid: |
  ######################
  ......................
  ......................
  ######################
starts:
  party: [[6, 1], [6, 2], [5, 1], [5, 2], [4, 1], [4, 2]]
  foes: [[15, 1], [15, 2], [16, 1], [16, 2], [17, 1], [17, 2]]
