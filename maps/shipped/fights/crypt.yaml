name: Dark crypt
text: Tombs, pillars and a flooded aisle. One candle burns, and beyond it you see only by the light that you bring.
grid: |
  ###################
  ####.#.#.#.#.######
  ###...........#####
  ##..#.o.#.o.#....##
  #.......~~........#
  <......~~~~....o..#
  #........~~.......#
  ##..#.o.#.o.#....##
  ###...........#####
  ####.#.#.#.#.######
  ###################
light: dark
lights:
  - {at: [15, 5], bright: 0, dim: 5}
starts:
  party: [[3, 5], [3, 4], [3, 6], [2, 5], [2, 4], [2, 6]]
  foes: [[13, 5], [13, 4], [13, 6], [14, 4], [14, 6], [14, 5]]
