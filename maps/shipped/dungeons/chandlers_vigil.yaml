name: The Chandlers' Vigil
text: >-
  The candle-makers buried their own beneath the guildhall, and swore that a flame would always burn for them.
  One still does. The dead keep it trimmed. A crow with soft feet might manage it alone.
grid: |
  ####################################
  ####################################
  ########......###.....####......####
  ########..o.o...+...............####
  ###....+......###.....####......####
  ###.####......###.....####.oo.o.####
  ###.####......#####.######......####
  ###.###############.########.#######
  ###.############.......#####.#######
  ##....##..oo.###.#...#.#####.#######
  #<.....+.....###.......#####.#######
  ##....##.......+.......###........##
  ##....##.....###..................##
  ##########.#####.#...#.###..#..#..##
  ##########.#####.......###........##
  ##########+########.######........##
  ########......#####+######..#..#..##
  ########....,.###......###........##
  ########........+......###........##
  ########,,....###......#############
  ########.,...,###......#############
  ##########,#########################
  ##########.#########################
  ##########<#########################
light: dark
dungeon:
  encounters: undead
  encounter_number: 10
  lore:
    - The guild kept its dues in the counting room, and its plate in the Master's pew.
    - The apprentices were buried with the key to the pew. They sleep heavily.
    - The watchers in the hall have eyes only for the candle. One can go round them, by the moulds or the cellar.
    - The chapel was shut from the outside, with the last Master in it. Leave it so.
doors:
  - {at: [19, 6], kind: curtain}
  - {at: [25, 3], locked: true, key: wax-choked}
  - {at: [25, 12], stuck: true}
  - {at: [28, 7], kind: secret}
lights:
  - {at: [19, 11], bright: 1, dim: 4}
rooms:
  - {at: [2, 9], size: [4, 4], name: The Wick Stair, text: Every step is rounded with old wax. There is a door ahead and a passage to the north.}
  - {at: [8, 2], size: [6, 5], name: The Dipping Room, text: "Candles hang in pairs from the beams, hundreds of them, over two cold vats."}
  - {at: [8, 9], size: [5, 4], name: The Counting Room, text: A ledger lies open. Light shows under the east door.}
  - {at: [8, 16], size: [6, 5], name: The Tallow Cellar, text: Rancid fat has burst its barrels. Daylight falls down a delivery chute.}
  - {at: [16, 8], size: [7, 7], name: The Hall of Vigils, text: One candle as thick as a tree burns among four pillars. The floor round it is worn by knees.}
  - {at: [17, 2], size: [5, 4], name: The Mould Store, text: "Pewter moulds line the shelves. Some are shaped like hands, and some like faces."}
  - {at: [17, 17], size: [6, 4], name: The Apprentices' Niches, text: "Short shelves, each with a name and a stub of candle. Not all are empty."}
  - {at: [26, 2], size: [6, 5], name: The Master's Pew, text: Carved benches face a blank south wall. It is warm to the touch.}
  - {at: [26, 11], size: [8, 8], name: The Unlit Chapel, peril: 2, text: "Wax has flowed over everything, and something very large is set in it."}
groups:
  - at: [19, 12]
    creatures: {creature: undead_a, count: 0, per_crow: 1}
    state: busy
    leash: 8
    sound: Someone is snipping a wick, over and over.
  - at: [22, 20]
    creatures: {creature: undead_a, count: 0, per_crow: 0.6}
    state: asleep
    leash: 6
  - at: [31, 3]
    creatures: {creature: undead_b, count: 0, per_crow: 0.35}
    state: asleep
    leash: 6
  - id: master
    at: [31, 17]
    creatures: {creature: undead_e, name: The Last Master}
    state: asleep
    leash: 9
    sound: Wax cracks, slowly, as if something under it were breathing.
loot:
  - {at: [13, 2], items: [{item: candle, count: 2}, {item: torch}]}
  - {at: [17, 20], items: {item: key, variant: wax-choked}}
  - {at: [33, 11], items: {item: art_object_medium, name: Gilt Candelabrum, value: 600}}
features:
  - {at: [2, 12], kind: remains, text: "A crow, by the boots. She was on her way out.", coins: 18, items: {item: torch}}
  - {at: [8, 6], kind: shelves, items: [{item: art_object_tiny, name: Silver Snuffer, value: 45}, {item: oil_flask}]}
  - {at: [12, 9], kind: [chest, lock], name: Dues box, coins: 85}
  - at: [9, 9]
    kind: writing
    name: Ledger
    triggers:
      - when: read
        do: {say: "The last entry: 'Master will not lie down. Chapel shut. Pew key buried with the boys.'", note: true}
  - {at: [13, 16], kind: urn, name: Sound barrel, text: It rattles., coins: 30, items: {item: healing_potion}}
  - {at: [21, 2], kind: shelves, items: {item: art_object_small, name: Pewter Death Mask, value: 70}}
  - {at: [23, 3], kind: dart_plate}
  - {at: [18, 9], kind: statue, name: Wax founder, text: "Twice life size, and melted at the ankles. It leans toward those who kneel."}
  - {at: [22, 8], kind: carvings}
  - {at: [16, 14], kind: urn, name: Offering jar, coins: 60, items: {item: gem}}
  - {at: [22, 17], kind: niche, finds: minor}
  - {at: [26, 6], kind: chest, name: Plate chest, coins: 160, items: {item: art_object_small, name: Guild Chalice, value: 220}}
  - at: [24, 12]
    kind: writing
    name: Warning
    text: Letters of dripped wax.
    triggers:
      - {when: read, do: {say: HE IS ONLY SLEEPING.}}
  - at: [26, 18]
    kind: coffin
    name: The Master's coffin
    finds: major
    coins: 300
    triggers:
      - {when: open, do: [{say: The lid rings on the floor like a bell.}, {stir: master}]}
