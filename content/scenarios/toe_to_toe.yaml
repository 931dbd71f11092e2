name: Toe to toe
text: A small room, a homebrew monster and nowhere to run. Copy this file to start a scenario of your own.
map:
  grid: |
    ########
    #......#
    #......#
    #......#
    ########
party:
  - {crow: soldier, at: [1, 2]}
foes:
  - {creature: husk, at: [6, 2]}
creatures:
  husk:
    name: Husk
    type: undead
    stamina: 12
    attacks:
      - {name: Claw, bonus: 2, melee: 1, t2: 2, t3: 4}
