# Equipment is in packing order: what comes first goes in the hands, then on the belt.

acolyte_of_the_gardner:
  name: Acolyte of the Gardner
  icon: sprout
  text: A priest of growing things, who burns the weeds and tends what is left.
  roll: [1, 1]
  characteristic_at_2: [mind]
  stamina: 5
  trait: material_transfer
  expertises:
    athletics: 1
    handle_pet: 1
    nature_lore: 1
    navigate: 1
    religious_lore: 1
    benefaction: 2
    elemental: 2
  equipment:
    - {item: fire_hands_book}
    - {item: torch}
    - {item: spark_book}
    - {item: minor_healing_book}
    - {item: holy_symbol}

acolyte_of_the_healer:
  name: Acolyte of the Healer
  icon: hospital-cross
  text: A temple nurse with a prayer, a needle and no stomach for a brawl.
  roll: [1, 2]
  characteristic_at_2: [mind]
  stamina: 7
  trait: enhanced_healing
  expertises: {alchemy: 1, lift: 1, religious_lore: 2, benefaction: 2}
  equipment:
    - {item: minor_healing_book}
    - {item: torch}
    - {item: minor_blessing_book}
    - {item: holy_symbol}
    - {item: surgical_kit}

acolyte_of_the_smith:
  name: Acolyte of the Smith
  icon: forging
  text: A forge priest who can mend a friend or call up the missing tool.
  roll: [1, 3]
  characteristic_at_2: [mind]
  stamina: 7
  trait: hands_for_tools
  expertises: {alchemy: 1, blacksmithing: 2, enchanting: 1, religious_lore: 1, benefaction: 1}
  equipment:
    - {item: minor_healing_book}
    - {item: torch}
    - {item: summon_object_book}
    - {item: blacksmiths_tools}
    - {item: holy_symbol}

acolyte_of_the_three:
  name: Acolyte of the Three
  icon: skull-trophy
  text: A servant of death's gods, with an axe for when the curses run out.
  roll: [1, 4]
  characteristic_at_2: [mind, strength]
  stamina: 7
  trait: soul_absorption
  expertises: {magic_lore: 1, monster_lore: 1, religious_lore: 1, necromancy: 2, chopping: 1}
  equipment:
    - {item: bone_capture_book}
    - {item: torch}
    - {item: axe}
    - {item: minor_curse_book}
    - {item: monster_sense_book}

acolyte_of_the_warrior:
  name: Acolyte of the Warrior
  icon: crossed-axes
  text: A battle priest who holds the line and patches it.
  roll: [1, 5]
  characteristic_at_2: [mind, strength]
  stamina: 9
  trait: first_responder
  expertises: {religious_lore: 1, benefaction: 1, chopping: 1}
  equipment: [{item: axe}, {item: torch}, {item: minor_healing_book}, {item: minor_ward_book}, {item: holy_symbol}]

alchemist:
  name: Alchemist
  icon: round-bottom-flask
  text: Stained fingers and a satchel of things that hiss.
  roll: [1, 6]
  characteristic_at_2: [mind]
  stamina: 5
  trait: midnight_oil
  expertises: {alchemy: 2, enchanting: 1, magic_lore: 1, monster_lore: 1, nature_lore: 1, search: 1, thievery: 2}
  equipment:
    - {item: lantern}
    - {item: acid_vial}
    - {item: healing_potion}
    - {item: smoke_bomb}
    - {item: alchemists_tools}
    - {item: bucket}
    - {item: oil_flask}

apprentice_mage:
  name: Apprentice Mage
  icon: crystal-wand
  text: Five borrowed books, and no torch to read them by.
  roll: [2, 1]
  characteristic_at_2: [mind]
  stamina: 5
  trait: alteration_stone
  expertises: {enchanting: 1, magic_lore: 1, monster_lore: 1, alteration: 2, conjuration: 1, elemental: 2, illusion: 1}
  equipment:
    - {item: spark_book}
    - {item: light_book}
    - {item: thunder_book}
    - {item: jaunt_book}
    - {item: take_shape_book}
    - {item: alteration_stone}

archer:
  name: Archer
  icon: archer
  text: A quiet shot who is as steady at arm's length as across a hall.
  roll: [2, 2]
  characteristic_at_2: [agility]
  stamina: 7
  trait: point_blank
  expertises: {athletics: 1, stealth: 2, bow: 2, unarmed: 1}
  equipment: [{item: shortbow}, {item: quiver_of_arrows}, {item: torch}, {item: bear_trap}, {item: spyglass}]

assassin:
  name: Assassin
  icon: dripping-knife
  text: Frail, patient and deadly to anyone looking the other way.
  roll: [2, 3]
  characteristic_at_2: [agility]
  stamina: 5
  trait: seize_the_advantage
  expertises: {athletics: 1, gymnastics: 1, stealth: 2, thievery: 1, bow: 2, slashing: 2}
  equipment: [{item: shortbow}, {item: quiver_of_arrows}, {item: knife}, {item: poison_vial}, {item: torch}]

beggar:
  name: Beggar
  icon: hood
  text: Used to being overlooked, and to making scraps go a long way.
  roll: [2, 4]
  characteristic_at_2: [agility, mind, strength]
  stamina: 7
  trait: more_for_less
  expertises: {endurance: 1, lift: 1, search: 2, stealth: 2}
  equipment: [{item: torch}, {item: gluepot}, {item: padlock}, {item: pot}, {item: string}, {item: tent}]

blacksmith:
  name: Blacksmith
  icon: anvil
  text: Strong arms, a heavy maul and the tools to mend what it breaks.
  roll: [2, 5]
  characteristic_at_2: [strength]
  stamina: 7
  trait: double_duty
  expertises: {blacksmithing: 2, endurance: 1, lift: 1, thievery: 1, bashing: 1}
  equipment: [{item: maul}, {item: torch}, {item: bear_trap}, {item: blacksmiths_tools}, {item: chain}]

bodyguard:
  name: Bodyguard
  icon: heavy-shield
  text: Paid to stand between the blow and someone else.
  roll: [2, 6]
  characteristic_at_2: [strength]
  stamina: 9
  trait: interposing_arm
  expertises: {endurance: 1, search: 1, slashing: 1}
  equipment: [{item: sword}, {item: shield}, {item: torch}, {item: ball_bearings}, {item: light_armor}]

cartographer:
  name: Cartographer
  icon: compass
  text: Goes where the map ends, and means to come back with the rest of it.
  roll: [3, 1]
  characteristic_at_2: [mind]
  stamina: 7
  trait: orienteering
  expertises: {historical_lore: 1, monster_lore: 1, nature_lore: 1, navigate: 2, search: 1}
  equipment:
    - {item: lantern}
    - {item: oil_flask}
    - {item: compass}
    - {item: journal}
    - {item: lore_book, variant: historical_lore}
    - {item: quill_and_inkpot}

conjurer:
  name: Conjurer
  icon: player-teleport
  text: Never far from the right tool, or from the way out.
  roll: [3, 2]
  characteristic_at_2: [mind]
  stamina: 7
  trait: jumper
  expertises: {handle_pet: 1, magic_lore: 1, monster_lore: 1, navigate: 1, conjuration: 2}
  equipment:
    - {item: jaunt_book}
    - {item: torch}
    - {item: teleport_object_book}
    - {item: summon_object_book}
    - {item: chain}

cook:
  name: Cook
  icon: knife-fork
  text: Turns trail rations into meals that close wounds.
  roll: [3, 3]
  characteristic_at_2: [agility, mind, strength]
  stamina: 7
  trait: hearty_meals
  expertises: {alchemy: 1, endurance: 1, lift: 1, nature_lore: 2, slashing: 1}
  equipment: [{item: torch}, {item: cooks_utensils}, {item: hearty_ration, count: 2}, {item: pot}]

duelist:
  name: Duelist
  icon: crossed-sabres
  text: A quick blade who wins by footwork.
  roll: [3, 4]
  characteristic_at_2: [agility]
  stamina: 9
  trait: finesse_the_blade
  expertises: {gymnastics: 1, historical_lore: 1, slashing: 1}
  equipment:
    - {item: sword}
    - {item: torch}
    - {item: light_armor}
    - {item: lore_book, variant: historical_lore}
    - {item: mirror}

entertainer:
  name: Entertainer
  icon: ocarina
  text: A tumbler and lute player who makes any camp more restful.
  roll: [3, 5]
  characteristic_at_2: [agility]
  stamina: 5
  trait: song_of_rest
  expertises: {athletics: 2, endurance: 1, gymnastics: 2, handle_pet: 1, historical_lore: 1, thievery: 2}
  equipment:
    - {item: torch}
    - {item: smoke_bomb}
    - {item: eleven_foot_pole}
    - {item: mirror}
    - {item: musical_instrument, variant: lute}

executioner:
  name: Executioner
  icon: guillotine
  text: One big axe, and long practice with it.
  roll: [3, 6]
  characteristic_at_2: [strength]
  stamina: 9
  trait: chop_em_down
  expertises: {lift: 1, chopping: 1, unarmed: 1}
  equipment: [{item: greataxe}, {item: torch}, {item: chain}, {item: ladder}, {item: padlock}]

farmer:
  name: Farmer
  icon: sickle
  text: Tough, sensible and followed everywhere by a goat.
  roll: [4, 1]
  characteristic_at_2: [strength]
  stamina: 7
  trait: buddy
  expertises: {blacksmithing: 1, endurance: 1, handle_pet: 2, lift: 1, nature_lore: 1}
  equipment: [{item: torch}, {item: eleven_foot_pole}, {item: animal_feed, count: 6}, {item: pot}]
  pets: [goat]

gladiator:
  name: Gladiator
  icon: arena
  text: An arena fighter who keeps death at the far end of a pike.
  roll: [4, 2]
  characteristic_at_2: [strength]
  stamina: 9
  trait: bury_the_point
  expertises: {athletics: 1, lift: 1, stabbing: 1}
  equipment: [{item: pike}, {item: rage_potion}, {item: torch}, {item: light_armor}, {item: mirror}]

hunter:
  name: Hunter
  icon: pawprint
  text: Lives off the land with a bow, a trap and a good dog.
  roll: [4, 3]
  characteristic_at_2: [agility]
  stamina: 5
  trait: foraging_expert
  expertises: {athletics: 1, handle_pet: 2, nature_lore: 2, navigate: 1, stealth: 1, bow: 2}
  equipment:
    - {item: shortbow}
    - {item: quiver_of_arrows}
    - {item: torch}
    - {item: animal_feed, count: 6}
    - {item: bear_trap}
  pets: [dog]

hydromancer:
  name: Hydromancer
  icon: splash
  text: A water mage who can sweep a whole corridor.
  roll: [4, 4]
  characteristic_at_2: [mind]
  stamina: 7
  trait: water_shield
  expertises: {alchemy: 1, athletics: 1, enchanting: 1, magic_lore: 1, elemental: 2}
  equipment:
    - {item: stream_book}
    - {item: torch}
    - {item: create_water_book}
    - {item: gluepot}
    - {item: journal}
    - {item: quill_and_inkpot}

illusionist:
  name: Illusionist
  icon: kaleidoscope
  text: Gets past trouble by giving it something else to look at.
  roll: [4, 5]
  characteristic_at_2: [mind]
  stamina: 5
  trait: lasting_illusion
  expertises: {magic_lore: 2, monster_lore: 1, search: 1, stealth: 2, thievery: 1, illusion: 2}
  equipment:
    - {item: light_book}
    - {item: minor_phantasm_book}
    - {item: cacophony_book}
    - {item: smoke_bomb}
    - {item: card_deck}
    - {item: whistle}

keraunomancer:
  name: Keraunomancer
  icon: lightning-storm
  text: A storm mage who throws foes about, with a mace to finish.
  roll: [4, 6]
  characteristic_at_2: [mind]
  stamina: 7
  trait: hurl_the_storm
  expertises: {blacksmithing: 1, enchanting: 1, magic_lore: 2, elemental: 2, bashing: 1}
  equipment: [{item: thunder_book}, {item: torch}, {item: spark_book}, {item: mace}, {item: net}]

knight:
  name: Knight
  icon: knight-helmet
  text: A horse, a greatsword and no lord left to serve.
  roll: [5, 1]
  characteristic_at_2: [strength]
  stamina: 9
  trait: swordplay
  expertises: {handle_pet: 1, historical_lore: 1, slashing: 1}
  equipment:
    - {item: greatsword}
    - {item: lantern}
    - {item: light_armor}
    - {item: animal_feed, count: 6}
    - {item: oil_flask}
  pets: [riding_horse]

merchant:
  name: Merchant
  icon: libra
  text: Plans ahead, and starts with more coin than sense would bring here.
  roll: [5, 2]
  characteristic_at_2: [mind]
  stamina: 7
  trait: plotting
  expertises: {historical_lore: 2, lift: 1, navigate: 1, search: 1, thievery: 1}
  equipment: [{item: lantern}, {item: oil_flask}, {item: journal}, {item: merchants_scales}, {item: quill_and_inkpot}]
  extra_gold: 50

miner:
  name: Miner
  icon: mining-diamonds
  text: At home underground, and sparing with lamp oil.
  roll: [5, 3]
  characteristic_at_2: [strength]
  stamina: 7
  trait: lasting_light
  expertises: {athletics: 1, endurance: 2, lift: 1, navigate: 1, stabbing: 1}
  equipment:
    - {item: warpick}
    - {item: lantern}
    - {item: chalk}
    - {item: grappling_hook}
    - {item: oil_flask}
    - {item: shovel}

noble:
  name: Noble
  icon: queen-crown
  text: Has a horse, a purse and a family name to call on.
  roll: [5, 4]
  characteristic_at_2: [agility, mind]
  stamina: 7
  trait: call_daddy
  expertises: {handle_pet: 1, historical_lore: 2, religious_lore: 1, stealth: 1, bow: 1}
  equipment:
    - {item: lantern}
    - {item: oil_flask}
    - {item: animal_feed, count: 6}
    - {item: lore_book, variant: historical_lore}
  pets: [riding_horse]
  extra_gold: 50

pugilist:
  name: Pugilist
  icon: muscle-up
  text: Needs no weapon but two fists.
  roll: [5, 5]
  characteristic_at_2: [agility, strength]
  stamina: 9
  trait: pack_a_punch
  expertises: {athletics: 1, unarmed: 2}
  equipment:
    - {item: torch}
    - {item: rage_potion}
    - {item: net}
    - {item: light_armor}
    - {item: chalk}
    - {item: lore_book, variant: monster_lore}

pyromancer:
  name: Pyromancer
  icon: player-pyromaniac
  text: A fire mage, dangerous at any range and easily broken.
  roll: [5, 6]
  characteristic_at_2: [mind]
  stamina: 5
  trait: burn_baby
  expertises: {alchemy: 1, enchanting: 1, historical_lore: 1, magic_lore: 2, elemental: 2}
  equipment:
    - {item: fire_lance_book}
    - {item: torch}
    - {item: fire_hands_book}
    - {item: smoke_bomb}
    - {item: magnifying_glass}
    - {item: string}

sage:
  name: Sage
  icon: book
  text: Has read about everything down there, which is not the same.
  roll: [6, 1]
  characteristic_at_2: [mind]
  stamina: 5
  trait: cram
  expertises:
    historical_lore: 2
    magic_lore: 1
    monster_lore: 2
    nature_lore: 1
    navigate: 1
    religious_lore: 1
    thievery: 1
  equipment:
    - {item: torch}
    - {item: ball_bearings}
    - {item: journal}
    - {item: lore_book, variant: monster_lore}
    - {item: lore_book, variant: nature_lore}
    - {item: quill_and_inkpot}

soldier:
  name: Soldier
  icon: spear-head
  text: A veteran with a spear for near and a bow for far.
  roll: [6, 2]
  characteristic_at_2: [strength]
  stamina: 9
  trait: stalwart
  expertises: {endurance: 1, bow: 1, stabbing: 1}
  equipment: [{item: spear}, {item: torch}, {item: shortbow}, {item: quiver_of_arrows}, {item: light_armor}]

thief:
  name: Thief
  icon: cloak-and-dagger
  text: Opens the lock, takes the loot and is not seen.
  roll: [6, 3]
  characteristic_at_2: [agility]
  stamina: 5
  trait: stealthy
  expertises: {athletics: 1, gymnastics: 2, search: 2, stealth: 2, thievery: 2}
  equipment:
    - {item: knife}
    - {item: torch}
    - {item: smoke_bomb}
    - {item: lockpick_set}
    - {item: crowbar}
    - {item: grappling_hook}

tinkerer:
  name: Tinkerer
  icon: gear-hammer
  text: Can rig nearly anything out of what is to hand.
  roll: [6, 4]
  characteristic_at_2: [mind]
  stamina: 5
  trait: improvised_equipment
  expertises: {alchemy: 2, blacksmithing: 2, enchanting: 1, search: 1, thievery: 2, chopping: 1}
  equipment:
    - {item: handaxe}
    - {item: torch}
    - {item: lockpick_set}
    - {item: alchemists_tools}
    - {item: blacksmiths_tools}
    - {item: soap}

transmuter:
  name: Transmuter
  icon: arcane-mask
  text: A shape changer who fights best in another body.
  roll: [6, 5]
  characteristic_at_2: [mind]
  stamina: 5
  trait: lasting_alteration
  expertises: {alchemy: 1, blacksmithing: 1, enchanting: 2, magic_lore: 2, thievery: 1, alteration: 2}
  equipment:
    - {item: animal_form_book}
    - {item: torch}
    - {item: jaunt_book}
    - {item: take_shape_book}
    - {item: repair_book}
    - {item: chalk}

village_watch:
  name: Village Watch
  icon: guarded-tower
  text: Stood the night watch with a pike, and is hard to shift.
  roll: [6, 6]
  characteristic_at_2: [strength]
  stamina: 9
  trait: stand_strong
  expertises: {athletics: 1, search: 1, stabbing: 1}
  equipment:
    - {item: pike}
    - {item: lantern}
    - {item: whistle}
    - {item: light_armor}
    - {item: chain}
    - {item: oil_flask}
    - {item: padlock}
