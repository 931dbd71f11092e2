name: The Last Toll
text: >-
  The king's road once ran under this hill, and those who could not pay the toll left a ring instead, or a finger.
  Robbers keep the gate now. They do not go downstairs, where the tollmaster still keeps the accounts.
grid: |
  ##########################################
  ##########################################
  ##########.....###########################
  ##########.............###################
  ##########.....#######.###################
  ##########.....#######+###################
  ############+#######........##############
  ############.#######........##############
  ##.,...###....o..###.....o..###..,,..#####
  ##,....###....o..###........###...,..#####
  #<............................+.......,.<#
  ##.....###....o..###........###......#####
  ##.....###....o..###..o.....###....,.#####
  ############.#######........##############
  ############+#######........##############
  ##########......######.###################
  ##########......######+###################
  ##########......####.....#################
  ##########.........+.....#################
  ##########......####.....#################
  ##########################################
  ##########################################
light: dark
dungeon:
  encounters: [undead, blood]
  lore:
    - The robbers would rather be paid than fight, and they know the place.
    - There are two ways down, by the stair in the wagon hall and by the shaft in the cells.
    - The tally room opens to a brass token. The clerks below have it.
    - The tollmaster has no quarrel with anyone who leaves the rings alone.
doors:
  - {at: [15, 3], kind: secret}
  - {at: [19, 10], stuck: true}
lights:
  - {at: [10, 8]}
  - {at: [2, 10], bright: 0, dim: 4}
stairs:
  - {at: [27, 6], to: [2, 9], level: 1}
  - {at: [24, 19], to: [10, 22], level: 1}
rooms:
  - {at: [2, 8], size: [5, 5], name: The West Mouth, text: "Wheel ruts run into the hill. Someone has chalked a new price over the king's."}
  - {at: [10, 8], size: [7, 5], name: The Toll Bar, text: "A cook fire, a row of barrels, and bedrolls laid well away from the east door."}
  - {at: [10, 2], size: [5, 4], name: The Robbers' Store, text: Mostly turnips. A draught comes from the east wall.}
  - {at: [10, 15], size: [6, 5], name: The Stable, text: Old straw and new bones.}
  - {at: [20, 6], size: [8, 9], name: The Wagon Hall, text: Impounded carts stand where they were left. A stair goes down in the far corner.}
  - {at: [20, 17], size: [5, 3], name: The Debtors' Cells, text: "Someone dug a way out through the floor, in the wrong direction."}
  - {at: [31, 8], size: [6, 5], name: The East Mouth, text: "Half the roof is down, and the rest is thinking about it."}
groups:
  - at: [12, 10]
    id: robbers
    creatures: [{creature: thief_3, name: Mother Tuppence}, {creature: thief_3, name: Robber, count: 0, per_crow: 0.5}]
    side: neutral
    state: alert
    carries: {item: coins, value: 90}
    talk: {kind: parley, text: She holds out a hand without getting up.}
  - {at: [11, 18], creatures: {creature: wolf, count: 0, per_crow: 0.5}, state: asleep, leash: 8}
  - {at: [26, 12], creatures: {creature: undead_a, per_crow: 0.5}, leash: 10, sound: Something is trying to push a cart with no wheels.}
features:
  - at: [10, 2]
    kind: [chest, lock]
    name: The takings
    coins: 170
    triggers:
      - {when: [open, forced], unless: rung, do: [{become: rung}, {say: A bell on a string rings in the next room.}, {stir: robbers, how: anger}]}
  - {at: [14, 5], kind: shelves, items: [{item: torch, count: 2}, {item: ration, count: 2}]}
  - {at: [15, 19], kind: remains, coins: 35, finds: minor}
  - {at: [20, 14], kind: chest, name: Impounded trunk, items: {item: art_object_small, name: Bolt of Silk, value: 140}}
  - {at: [24, 10], kind: statue, name: Stone king}
  - {at: [20, 19], kind: niche, coins: 55}
  - {at: [32, 11], kind: deadfall}
  - {at: [36, 8], kind: rubble}
levels:
  - name: The Undertoll
    text: The air is dry, and smells of ink.
    grid: |
      ########################################
      ########################################
      ##########.......#######################
      ##########.......###......##############
      ##########.o...o..........##############
      ##########.......###......##############
      ##########.......###......##############
      #############+######......##############
      #############.######......####........##
      ##.....###.......######.######........##
      ##.....###.......######.######..#..#..##
      ##.......+..#.#..######.######........##
      ##.....###.......+....................##
      ##.....###.......######.######........##
      ##########.......######.######..#..#..##
      ############.##########.######........##
      ############.##########+######........##
      ############+#######.......#####.#######
      ##########......####.......#####.#######
      ##########......####..~~~~.#####.#######
      ##########.........+..~~~~.......#######
      ##########......####..~~~~.#############
      ##########......####.......#############
      ########################################
      ########################################
    doors:
      - {at: [19, 4], locked: true, lock: token_lock, key: brass token}
      - {at: [23, 9], locked: true, lock: token_lock, key: brass token}
      - {at: [29, 12], kind: curtain}
      - {at: [27, 20], kind: secret}
    lights:
      - {at: [34, 12], bright: 1, dim: 5}
    rooms:
      - {at: [2, 9], size: [5, 5], name: The Stair Foot, text: A painted hand points east. It has four fingers.}
      - {at: [10, 2], size: [7, 5], name: The Unclaimed Goods, text: "Everything has a label, and every label has a date."}
      - {at: [10, 9], size: [7, 6], name: The Clerks' Hall, text: High desks. The pens have worn through the ledgers and into the wood.}
      - {at: [10, 18], size: [6, 5], name: The Finger Ossuary, text: "Small bones, sorted by length. A shaft comes down in one corner."}
      - {at: [20, 17], size: [7, 6], name: The Chopping Room, peril: 1, text: "A block, a cleaver, and a drain that backed up long ago."}
      - {at: [20, 3], size: [6, 6], name: The Tally Room, text: "The king's share, never sent for."}
      - {at: [30, 8], size: [8, 9], name: The Tollmaster's Office, text: "Rings hang on wires, thousands of them. Someone is counting them, and does not look up."}
    groups:
      - at: [15, 13]
        creatures: [{creature: undead_b, name: The Chief Clerk}, {creature: undead_a, count: 0, per_crow: 0.75}]
        state: busy
        leash: 12
        carries: {item: key, variant: brass token}
        sound: Pens are scratching.
      - {at: [24, 20], creatures: [{creature: blood_creature_b, per_crow: 0.25}, {creature: blood_creature_a, per_crow: 0.5}], state: lurking, leash: 8}
      - {id: guard, at: [21, 6], creatures: {creature: undead_c}, state: asleep, leash: 6}
      - id: tollmaster
        at: [36, 12]
        creatures: {creature: ring_collector, name: The Tollmaster}
        side: neutral
        state: busy
        leash: 16
        sound: A dry voice is counting, and has reached a very large number.
    features:
      - {at: [2, 13], kind: carvings, name: Table of tolls}
      - {at: [10, 2], kind: shelves, finds: [minor, minor]}
      - {at: [16, 6], kind: [chest, binding], items: {item: art_object_small, name: Pilgrim's Reliquary, value: 200}}
      - {at: [11, 13], kind: bookcase, name: Stack of ledgers}
      - {at: [15, 22], kind: urn, items: {item: gem, count: 2}}
      - {at: [15, 18], kind: shrine}
      - {at: [20, 12], kind: dart_plate}
      - {at: [26, 17], kind: remains, name: The chopper, coins: 70, items: {item: healing_potion}}
      - {at: [25, 3], kind: [chest, lock, blast_rune], name: The king's share, coins: 650, finds: major}
      - at: [30, 8]
        name: The rings
        icon: gem-pendant
        text: A fortune. He has not finished counting it.
        items: [{item: life_ring}, {item: art_object_tiny, name: Wire of Rings, value: 900}]
        approaches:
          - name: Take a wire of rings
            text: He will notice.
            unless: open
            do: [{become: open}, {contents: spill}, {say: The counting stops.}, {stir: tollmaster, how: anger}]
