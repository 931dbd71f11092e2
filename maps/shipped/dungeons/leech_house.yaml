name: The Leech House
text: >-
  Doctor Orrel bled the rich in marble baths, and poured what he took down the drain. Thirty years of it gathered in
  the cistern. It has begun to come back up the pipes.
grid: |
  ################################################
  ################################################
  ##################.....##......###.....#########
  #########......###..o..##......###.....#########
  #########...............+..............#########
  #########......###.....##......###.....#########
  #########......###.....##......###.....#########
  #########......###########.###########.#########
  ###########+##############.###########.#########
  ###########.##############+###########.#########
  ###########.######..........##########........##
  #########....o.###.#......#.###....###........##
  ##.....##......###..~~~~~~..###....###...~~~~~##
  #<......+........+..~~~~~~....+..........~~~~~##
  ##.....##......###..~~==~~..###....###...~~~~~##
  ##.....##.o..o.###..~~~~~~..###....###...~~~~~##
  #########......###..~~~~~~..###....###...~~~~~##
  ###########.######.#......#.###+######........##
  ###########.######..........###.######........##
  ###########+########.##########.################
  #########......#####.##########.################
  #########......#####+##########.################
  #########.o..o.###......###......###############
  #########........+......###......###############
  #########......###........+.~~~~~.<#############
  ##################...oo.###......###############
  ##################......###......###############
  ################################################
  ################################################
light: dark
dungeon:
  encounters: blood
  perils: [{if: {under: Bloodstained}}]
  lore:
    - The doctor's fees are behind a gate, past the leech jars. The wheel that lifts it is by the sluices.
    - What lives here hates soap, and the dispensary is full of it.
    - Whoever wades the great bath will be smelled from afar. The boiler's spring washes it off.
    - The doctor is in the cistern. So is everyone he ever bled.
doors:
  - {at: [17, 4], locked: true, key: lancet}
  - {at: [33, 4], kind: portcullis}
  - {at: [37, 13], stuck: true}
  - {at: [38, 7], kind: secret}
lights:
  - {at: [32, 23], bright: 0, dim: 4}
rooms:
  - {at: [2, 12], size: [5, 4], name: The Porch, text: "A brass plate lists the fees, by the cup, the pint and the quart."}
  - {at: [9, 11], size: [6, 6], name: The Waiting Room, text: "The couches are upholstered in a sensible dark red. The east door is beaded with damp."}
  - {at: [9, 3], size: [6, 5], name: The Dispensary, text: It smells of lye. Nothing has crawled in here.}
  - {at: [9, 20], size: [6, 5], name: The Cupping Room, text: Glass cups cling to the walls and ceiling. Each is slowly filling.}
  - {at: [18, 10], size: [10, 9], name: The Great Bath, peril: 1, text: "A marble walk runs round a pool that is not water. It has a tide, at about the pace of a heart."}
  - {at: [18, 2], size: [5, 5], name: The Doctor's Study, text: "A tidy desk, a tidy shelf, and a wet trail from the chair to the drain."}
  - {at: [25, 2], size: [6, 5], name: The Leech Jars, text: Row on row of stone jars. Their lids tick. A gate bars the way east.}
  - {at: [18, 22], size: [6, 5], name: The Boiler, text: "The copper is cold, but the pipe that fed it still runs clear."}
  - {at: [27, 22], size: [6, 5], name: The Outfall, text: A channel leads out to the hillside through a broken grating.}
  - {at: [31, 11], size: [4, 6], name: The Sluices, text: "Every valve has been screwed shut, and the east door has been leaned on from behind."}
  - {at: [34, 2], size: [5, 5], name: The Strongroom, text: Thirty years of fees.}
  - {at: [38, 10], size: [8, 9], name: The Cistern, peril: 2, text: "The surface stands higher in the middle than at the edges, and wears a pair of spectacles."}
groups:
  - {at: [13, 23], creatures: {creature: blood_creature_a, per_crow: 1}, state: busy, leash: 8, sound: Something is sucking at a glass.}
  - {at: [24, 15], creatures: {creature: blood_creature_b, count: 0, per_crow: 0.75}, answers: The Waiting Room, leash: 14}
  - {id: leeches, at: [28, 3], creatures: {creature: blood_creature_a, count: 2, per_crow: 1}, state: contained}
  - {at: [28, 26], creatures: {creature: blood_creature_a, per_crow: 0.5}, state: asleep, leash: 6}
  - {at: [37, 3], creatures: {creature: blood_creature_b, per_crow: 0.25}, state: asleep, leash: 8}
  - id: doctor
    at: [43, 14]
    creatures: [{creature: blood_creature_c, name: Doctor Orrel}, {creature: blood_creature_c, count: 2}]
    state: asleep
    leash: 12
    sound: A slow, double thud comes through the floor.
loot:
  - {at: [9, 3], items: {item: soap, count: 2}}
  - {at: [38, 18], coins: 400, finds: major}
features:
  - {at: [14, 16], kind: remains, name: A patient, text: Still waiting., coins: 45, items: {item: art_object_tiny, name: Ivory Fan, value: 60}}
  - {at: [14, 3], kind: shelves, items: [{item: healing_potion}, {item: acid_vial}, {item: bucket}]}
  - {at: [9, 24], kind: [urn, contact_poison], name: Instrument jar, text: A jar of lancets., items: [{item: key, variant: lancet}, {item: art_object_tiny, name: Gold Lancet, value: 90}]}
  - {at: [20, 12], size: [6, 5], kind: staining_shallows}
  - {at: [24, 12], kind: statue, name: Statue of Health, text: "She stands in the pool to her knees, and leans over the bathers."}
  - {at: [18, 18], kind: ledge, items: {item: gem, value: 150}}
  - {at: [22, 2], kind: [chest, lock], name: Desk, text: Its drawers are labelled., coins: 120, finds: minor}
  - at: [18, 2]
    kind: writing
    name: Casebook
    triggers:
      - {when: read, do: [{say: "'It knows my voice now. I shall go down and take its pulse.'"}, {divulge: 4}]}
  - at: [29, 2]
    kind: urn
    name: The largest jar
    text: Something heavy clinks in it, and something else squirms.
    items: {item: gem, value: 200}
    triggers:
      - {when: open, do: [{say: Every lid in the room comes off.}, {stir: leeches, how: release}]}
  - {at: [23, 22], kind: spring}
  - {at: [18, 26], kind: brazier}
  - {at: [31, 19], kind: covered_pit}
  - {at: [33, 4], id: gate}
  - at: [34, 11]
    kind: lever
    name: Gate wheel
    text: Its chain runs north through the wall.
    triggers:
      - {when: pulled, do: [{become: open, of: gate}, {say: "Somewhere to the north, a gate grinds up."}]}
  - {at: [34, 16], kind: carvings, name: Plan of the pipes}
  - {at: [34, 6], kind: [chest, lock, gas_pocket], name: Fee chest, coins: 380, items: {item: art_object_small, name: Silver Bleeding Bowl, value: 260}}
