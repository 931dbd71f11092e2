blood:
  names: [Weeping, Red, Clotted, Warm, Leeching, Thirsty]
  places: [Cellars, Baths, Infirmary, Shambles, Cistern, Vats]
  text: The stones sweat red, and somewhere below a slow pulse is beating.
  encounters: [blood]
  creatures: [blood_creature_a, blood_creature_b, blood_creature_c]
  terrors: [blood_creature_c]
  furniture: [urn, shelves, remains, well, rubble, ledge, shelf_of_rock, shaft, brood_urn, dresser]
  art: [Silver Lancet, Garnet Ring, Gilt Bleeding Bowl, Ivory Comb, Enamelled Flask]
  bait: [{item: chain}, {item: soap}, {item: pot}]
  hazards: [staining_shallows]
  disguises: &pools {blood_creature_c: sleeping_pool}
  perils: &stains [{if: {under: Bloodstained}}, {if: {under: Bloodstained}, share: 0.5}]
  chambers:
    - {name: Drain Room, text: "Every gutter in the floor runs to one grating, and all of them are full."}
    - {name: Hook Gallery, text: Chains hang in rows. A few of the hooks are still turning.}
    - {name: Wash House, text: Stone tubs line the wall. The linen in them has set like wood.}
    - {name: Leech Nursery, text: "Broken jars crunch underfoot, and their labels are in a careful hand."}
    - {name: Surgery, text: "A tilted table with straps, worn smooth in the middle."}
    - {name: Cold Store, text: "Sawdust, empty racks, and a ceiling that drips upward."}
    - {name: Counting Room, text: "Ledgers record what was taken, by the pint, and from whom."}
    - {name: Boiler Vault, text: A copper the size of a cottage has burst from the inside.}
    - {name: Waiting Hall, text: Benches face a door. Shoes are paired neatly beneath them.}
    - {name: Veined Chamber, text: Soft red roots have prised the blocks apart. They flinch from the light.}
    - {name: Dye Loft, text: "Bolts of cloth hang from the beams, all the same colour."}
    - {name: Porter's Lodge, text: "A stool, a bell with no clapper, and a long smear leading out."}
    - {name: Settling Tank, text: The crust on the floor is thick enough to walk on.}
    - {name: Chapel of Ease, text: The saints have been licked clean of their paint.}
    - {name: Pump Room, text: "The great handle rises and falls a little, by itself."}
undead:
  names: [Silent, Unquiet, Sunken, Ashen, Forgotten, Hollow]
  places: [Ossuary, Barrow, Catacombs, Priory, Vaults, Mausoleum]
  text: Cold air spills from the doorway, smelling of wet earth and old candles.
  encounters: [undead]
  creatures: [undead_a, undead_b, undead_c, undead_d]
  terrors: [undead_e, undead_f, undead_g]
  furniture: [coffin, urn, remains, buried, rubble, ledge, tomb, great_tomb, stuck_hatch, false_panel]
  art: [Mourning Locket, Jet Rosary, Gold Death Mask, Reliquary, Silver Snuffer]
  bait: [{item: holy_symbol}, {item: card_deck}, {item: journal}]
  hazards: [dead_air]
  perils: [{if: {self_is: fighting}}]
  chambers:
    - {name: Bier Hall, text: Slabs stand in two rows. The dust on them holds the shapes of bodies.}
    - {name: Skull Stair, text: "Skulls are stacked to the roof, and every one has been turned to the wall."}
    - {name: Embalmer's Room, text: Natron has drifted into the corners like snow.}
    - {name: Mourners' Gallery, text: Stone women hide their faces. One is looking through her fingers.}
    - {name: Candle Store, text: "The tallow has been gnawed, by teeth that were not a rat's."}
    - {name: Family Vault, text: "Six names are cut here, and seven places."}
    - {name: Bell Pit, text: Cords run up from the graves to little bells. All the cords are broken.}
    - {name: Vestry, text: "Black robes hang on their pegs, stirring in no wind."}
    - {name: Paupers' Trench, text: "The floor is soft, and not level."}
    - {name: Mason's Shed, text: "Blank headstones lean in ranks, waiting."}
    - {name: Funeral Kitchen, text: A feast was laid here. The plates have been licked to the glaze.}
    - {name: Lych Passage, text: Coffin corners have worn a groove along each wall.}
    - {name: Scriptorium, text: The book of the dead lies open. The last pages are crossings-out.}
    - {name: Ash Chamber, text: Grey flakes rise round your knees and are slow to settle.}
    - {name: Watcher's Cell, text: The bar is on the inside of the door. It did not help.}
mixed:
  names: [Broken, Drowned, Contested, Lower, Plundered, Twice-Cursed]
  places: [Keep, Mine, Undercroft, Garrison, Mint, Warrens]
  text: The dead hold part of it and the blood holds the rest, and neither has a use for gold.
  encounters: [blood, undead]
  creatures: [blood_creature_a, undead_a, blood_creature_b, undead_b, undead_c, blood_creature_c]
  terrors: [undead_e, undead_f]
  furniture: [urn, coffin, shelves, remains, rubble, well, ledge, buried, roost, deep_shaft, moving_pole, dresser]
  art: [Officer's Gorget, Seal Ring, Chased Goblet, Jewelled Spur, Coin Die]
  bait: [{item: chain}, {item: card_deck}, {item: holy_symbol}, {item: soap}]
  hazards: [dead_air, staining_shallows]
  disguises: *pools
  perils: *stains
  chambers:
    - {name: Guardroom, text: A game of dice was left in the middle of a throw.}
    - {name: Armoury, text: "The racks are bare, but for rust in the shape of swords."}
    - {name: Barracks, text: The bunks have been dragged together into a nest.}
    - {name: Mess Hall, text: "A long table, split from end to end by one blow."}
    - {name: Lock-Up, text: The bars have been bent outward.}
    - {name: Winding Room, text: "A drum of chain, and a shaft that breathes."}
    - {name: Paymaster's Office, text: "A grille, a counter, and a queue of boots."}
    - {name: Last Stand, text: "Shields were locked here in a ring. It is still unbroken, and empty."}
    - {name: Granary, text: "The grain has sprouted, white, and died."}
    - {name: Smithy, text: The quenching trough is full of something that is not water.}
    - {name: Map Room, text: Pins mark a retreat that ends at this table.}
    - {name: Sappers' Gallery, text: "The props are bowed, and tick as they take the weight."}
    - {name: Kennels, text: The collars are still buckled.}
    - {name: Commander's Room, text: Somebody has made the bed.}
    - {name: Sump, text: All that the place has lost has washed down to here.}
