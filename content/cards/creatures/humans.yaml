alchemist:
  name: Alchemist
  text: Its bomb fills a 3 cube within 10. An Agility roll decides between 10 damage, 5 and none.
  icon: round-bottom-flask
  type: human
  power: 3
  stamina: 5
  speed: 5
  agility: 1
  mind: 1
  strength: -1
  expertises: {alchemy: 3, magic_lore: 1, monster_lore: 1}
  equipment: [{item: acid_vial, count: 5}, {item: alchemists_tools}, {item: fire_bomb}, {item: poison_vial, count: 5}]
  attacks:
    - {name: Unarmed, bonus: 1, melee: 1, t2: 2, t3: 3}
    - {name: Acid Vial, bonus: 1, ranged: 5, t2: 5, t3: 9, item: acid_vial, spends: true}

archer_4:
  name: Archer (Power 4)
  icon: archer
  type: human
  power: 4
  stamina: 10
  ad: 2
  speed: 5
  agility: 1
  expertises: {athletics: 1, stealth: 1, bow: 1}
  equipment: [{item: shortbow}, {item: knife}, {item: quiver_of_arrows}]
  attacks:
    - {name: Shortbow, bonus: 2, ranged: 12, t2: 3, t3: 5, weapon: bow, item: shortbow, ammo: quiver_of_arrows}

archer_7:
  name: Archer (Power 7)
  icon: archer
  type: human
  power: 7
  stamina: 25
  speed: 5
  agility: 2
  mind: 1
  expertises: {athletics: 1, stealth: 1, bow: 2}
  equipment: [{item: longbow}, {item: quiver_of_arrows}]
  attacks:
    - {name: Longbow, bonus: 4, ranged: 22, t2: 5, t3: 8, weapon: bow, item: longbow, ammo: quiver_of_arrows}
  features:
    - &walls
      name: Walls Cannot Save You
      text: Cover is no bane to its bow.
      effects:
        - {grant: ignores_cover, if: {with: bow}}

archer_10:
  name: Archer (Power 10)
  icon: archer
  type: human
  power: 10
  stamina: 40
  speed: 5
  agility: 3
  mind: 1
  expertises: {athletics: 1, stealth: 1, bow: 2}
  equipment: [{item: longbow}, {item: quiver_of_arrows}]
  attacks:
    - {name: Longbow, bonus: 5, ranged: 22, t2: 6, t3: 9, weapon: bow, item: longbow, ammo: quiver_of_arrows}
  features:
    - *walls
    - name: Split Shot
      text: Its bow can take two targets, for an arrow each.
      effects:
        - {when: targets, if: {with: [attack, bow]}, add: 1}
        - {when: before_attack, if: {with: bow}, quiet: true, do: [{nock: -1}]}

blacksmith:
  name: Blacksmith
  text: Its hammer can push a foe no bigger than itself 1 square on tier 3, and knock it down on a crit.
  icon: anvil
  type: human
  power: 3
  stamina: 5
  speed: 5
  strength: 1
  expertises: {blacksmithing: 3, bashing: 1}
  equipment: [{item: hammer}, {item: blacksmiths_tools}]
  attacks:
    - {name: Hammer, bonus: 2, melee: 1, ranged: 5, t2: 3, t3: 5, weapon: bashing, item: hammer}

commoner:
  name: Commoner
  icon: player
  type: human
  power: 0
  stamina: 5
  speed: 5
  attacks:
    - {name: Unarmed, bonus: 0, melee: 1, t2: 1, t3: 2}

conjurer:
  name: Conjurer
  icon: player-teleport
  type: human
  power: 3
  stamina: 5
  speed: 5
  mind: 1
  expertises: {magic_lore: 1, conjuration: 1}
  equipment: [{item: jaunt_book}, {item: summon_object_book}, {item: teleport_object_book}]
  attacks:
    - {name: Unarmed, bonus: 1, melee: 1, t2: 1, t3: 2}
  features:
    - name: Jumper
      text: Its teleport spells go 1 square farther.
      effects:
        - {when: teleport, if: {with: [spell, conjuration]}, add: 1}

cultist:
  name: Cultist
  text: A tier 3 Bone Capture knocks its target down.
  icon: hood
  type: human
  power: 3
  stamina: 5
  speed: 5
  mind: 1
  expertises: {religious_lore: 1, necromancy: 1}
  equipment: [{item: bone_capture_book}, {item: minor_curse_book}, {item: monster_sense_book}]
  attacks:
    - {name: Bone Capture, bonus: 2, ranged: 5, t2: 3, t3: 4, weapon: necromancy, item: bone_capture_book}

elementalist:
  name: Elementalist
  text: Its elemental spells deal 1 more damage, which its attacks include.
  effects: [{when: weapon_damage, if: {with: [spell, elemental], without: printed}, add: 1}]
  icon: player-pyromaniac
  type: human
  power: 3
  stamina: 5
  speed: 5
  mind: 1
  expertises: {magic_lore: 1, elemental: 1}
  equipment: [{item: fire_hands_book}, {item: fire_lance_book}, {item: create_water_book}]
  attacks:
    - {name: Fire Hands, bonus: 2, melee: 1, t2: 6, t3: 10, weapon: elemental, item: fire_hands_book}
    - {name: Fire Lance, bonus: 2, ranged: 10, t2: 4, t3: 6, weapon: elemental, item: fire_lance_book}

enchanter:
  name: Enchanter
  icon: rune-stone
  type: human
  power: 3
  stamina: 5
  speed: 5
  mind: 1
  expertises: {enchanting: 3, magic_lore: 1}
  equipment: [{item: enchanters_tools}]
  attacks:
    - {name: Unarmed, bonus: 1, melee: 1, t2: 1, t3: 2}
  features:
    - name: Material Transfer
      text: In a rest, it swaps the materials of two weapons or pieces of armor.
      abilities:
        - cost: rest_activity
          aim: {of: item, if: {item_is: material_swappable}}
          advised: {at_least: [0, 1]}
          do: [{call: swap_materials}]

guide:
  name: Guide
  icon: compass
  type: human
  power: 5
  stamina: 15
  speed: 5
  agility: 1
  mind: 2
  expertises: {historical_lore: 1, nature_lore: 1, navigate: 2, stealth: 1}
  equipment: [{item: longbow}, {item: compass}, {item: quiver_of_arrows}, {item: torch}]
  attacks:
    - {name: Longbow, bonus: 1, ranged: 20, t2: 4, t3: 7, weapon: bow, item: longbow, ammo: quiver_of_arrows}
  features:
    - name: Travel Expert
      text: It rolls twice for a travel role, and keeps the better.
      effects:
        - {grant: rolls_twice, if: {with: role}}

illusionist:
  name: Illusionist
  icon: kaleidoscope
  type: human
  power: 3
  stamina: 5
  speed: 5
  mind: 1
  expertises: {magic_lore: 1, illusion: 1}
  equipment: [{item: cacophony_book}, {item: light_book}, {item: minor_phantasm_book}]
  attacks:
    - {name: Unarmed, bonus: 1, melee: 1, t2: 1, t3: 2}
  features:
    - name: Lasting Illusion
      text: Its illusions last for one more usage die.
      effects:
        - {when: duration_dice, if: {with: [spell, illusion]}, add: 1}

priest:
  name: Priest
  icon: ankh
  type: human
  power: 3
  stamina: 5
  speed: 5
  mind: 1
  expertises: {religious_lore: 1, benefaction: 1}
  equipment: [{item: minor_blessing_book}, {item: minor_healing_book}, {item: minor_ward_book}]
  attacks:
    - {name: Unarmed, bonus: 1, melee: 1, t2: 1, t3: 2}
  features:
    - name: Enhanced Healing
      text: Its healing spells restore 1 more Stamina to others.
      effects:
        - {when: healing_given, if: {with: [spell, benefaction], target_not: me}, add: 1}

sage_3:
  name: Sage (Power 3)
  icon: book
  type: human
  power: 3
  stamina: 5
  speed: 5
  mind: 2
  expertises: {historical_lore: 1, magic_lore: 1, monster_lore: 1, nature_lore: 1, religious_lore: 1}
  equipment:
    - {item: fire_lance_book}
    - {item: journal}
    - {item: quill_and_inkpot}
    - {item: lore_book, variant: historical_lore}
    - {item: lore_book, variant: magic_lore}
    - {item: lore_book, variant: monster_lore}
    - {item: lore_book, variant: nature_lore}
  attacks:
    - {name: Fire Lance, bonus: 2, ranged: 10, t2: 4, t3: 6, weapon: elemental, item: fire_lance_book}
  features:
    - name: Shared Knowledge
      text: One other human in the rest gains from the lore book that it reads.
      effects:
        - {grant: reads_aloud}

sage_6:
  name: Sage (Power 6)
  icon: book
  type: human
  power: 6
  stamina: 20
  speed: 5
  agility: 1
  mind: 3
  expertises: {historical_lore: 2, magic_lore: 2, monster_lore: 2, nature_lore: 2, religious_lore: 2}
  equipment:
    - {item: fire_lance_book}
    - {item: journal}
    - {item: quill_and_inkpot}
    - {item: lore_book, variant: historical_lore}
    - {item: lore_book, variant: magic_lore}
    - {item: lore_book, variant: monster_lore}
    - {item: lore_book, variant: nature_lore}
  attacks:
    - {name: Fire Lance, bonus: 3, ranged: 10, t2: 5, t3: 7, weapon: elemental, item: fire_lance_book}
  features:
    - name: Lecture
      text: Two other humans in the rest gain from the lore book that it reads.
      effects:
        - {grant: reads_aloud}
        - {when: listeners, add: 1}

thief_3:
  name: Thief (Power 3)
  icon: cloak-and-dagger
  type: human
  power: 3
  stamina: 5
  ad: 2
  speed: 5
  agility: 1
  expertises: {stealth: 2, thievery: 2}
  equipment: [{item: knife}, {item: crowbar}, {item: lockpick_set}]
  attacks:
    - {name: Knife, bonus: 1, melee: 1, ranged: 5, t2: 3, t3: 5, weapon: slashing, item: knife}
  features:
    - &knife_work
      name: Disengage
      text: With its knife in hand, it shifts 1 square farther.
    - name: Stealthy
      text: Out of armor, it rolls twice to hide or sneak.
      effects:
        - {grant: rolls_twice, if: {with_any: [hide, sneak], self_not: armored}}

thief_6:
  name: Thief (Power 6)
  icon: cloak-and-dagger
  type: human
  power: 6
  stamina: 20
  ad: 2
  speed: 5
  agility: 2
  mind: 1
  expertises: {stealth: 3, thievery: 3}
  equipment: [{item: knife}, {item: crowbar}, {item: lockpick_set}]
  attacks:
    - {name: Knife, bonus: 2, melee: 1, ranged: 5, t2: 4, t3: 6, weapon: slashing, item: knife}
  features:
    - *knife_work
    - &safe_cracker
      name: Stealthy Safe Cracker
      text: Out of armor, it rolls twice to hide, sneak or pick a lock.
      effects:
        - {grant: rolls_twice, if: {with_any: [hide, sneak, pick_lock], self_not: armored}}

thief_9:
  name: Thief (Power 9)
  icon: cloak-and-dagger
  type: human
  power: 9
  stamina: 35
  ad: 2
  speed: 5
  agility: 3
  mind: 1
  strength: 1
  expertises: {stealth: 4, thievery: 4}
  equipment: [{item: knife}, {item: crowbar}, {item: lockpick_set, grade: fine}]
  attacks:
    - {name: Knife, bonus: 3, melee: 1, ranged: 5, t2: 5, t3: 7, weapon: slashing, item: knife}
  features:
    - *knife_work
    - name: Master Thief
      text: Out of armor, it rolls twice to hide, sneak, pick a lock or resist with Agility.
      effects:
        - {grant: rolls_twice, if: {with_any: [hide, sneak, pick_lock], self_not: armored}}
        - {grant: rolls_twice, if: {with: [resistance, agility], self_not: armored}}

torchbearer:
  name: Torchbearer
  icon: torch
  type: human
  power: 3
  stamina: 5
  ad: 2
  speed: 5
  agility: 1
  expertises: {search: 1, stealth: 1}
  equipment: [{item: knife}, {item: torch, count: 6}]
  attacks:
    - {name: Knife, bonus: 1, melee: 1, ranged: 5, t2: 3, t3: 5, weapon: slashing, item: knife}
  features:
    - *knife_work
    - name: Lasting Light
      text: A torch of its own has 2 usage dice.
      effects:
        - {when: usage_dice, if: {with: torch}, add: 1}

trapper:
  name: Trapper
  icon: bear-trap
  type: human
  power: 5
  stamina: 15
  speed: 5
  agility: 2
  mind: 1
  strength: 1
  expertises: {nature_lore: 2, navigate: 1, stealth: 1}
  equipment:
    - {item: longbow}
    - {item: bear_trap, count: 2}
    - {item: caltrops, count: 2}
    - {item: knife}
    - {item: oil_flask, count: 2}
    - {item: quiver_of_arrows}
  attacks:
    - {name: Longbow, bonus: 2, ranged: 20, t2: 5, t3: 8, weapon: bow, item: longbow, ammo: quiver_of_arrows}
  features:
    - name: Trap Master
      text: Others resist what it has laid on the ground with a bane.
      effects:
        - {when: targeted, if: {with: [resistance, ground], target_not: me}, bane: 1}

transmuter:
  name: Transmuter
  icon: arcane-mask
  type: human
  power: 3
  stamina: 5
  speed: 5
  mind: 1
  expertises: {magic_lore: 1, alteration: 1}
  equipment: [{item: animal_form_book}, {item: repair_book}, {item: take_shape_book}]
  attacks:
    - {name: Unarmed, bonus: 1, melee: 1, t2: 1, t3: 2}
  features:
    - name: Lasting Alteration
      text: Its alterations last for one more usage die.
      effects:
        - {when: duration_dice, if: {with: [spell, alteration]}, add: 1}

pike_warrior_4:
  name: Pike Warrior (Power 4)
  icon: spear-head
  type: human
  power: 4
  stamina: 10
  ad: 5
  speed: 5
  agility: 1
  strength: 1
  expertises: {athletics: 1, lift: 1, stabbing: 1}
  equipment: [{item: pike}, {item: light_armor}]
  attacks:
    - {name: Pike, bonus: 2, melee: 2, t2: 4, t3: 8, weapon: stabbing, item: pike}
  features:
    - &brutal
      name: Brutal
      text: Its pike crits on 18 too, for double damage.
      effects:
        - {when: crit_range, if: {with: [attack, pike]}, add: 1}

pike_warrior_7:
  name: Pike Warrior (Power 7)
  icon: spear-head
  type: human
  power: 7
  stamina: 25
  ad: 10
  speed: 5
  agility: 1
  strength: 2
  expertises: {athletics: 1, lift: 1, stabbing: 2}
  equipment: [{item: pike}, {item: medium_armor}]
  attacks:
    - name: Pike
      bonus: 4
      melee: 2
      t2: 5
      t3: 9
      weapon: stabbing
      item: pike
      effects:
        - {when: hit, if: {tier: 3, with: attack}, do: [{around: 2, to: self, affects: enemies, pick: 1, do: [{damage: 2}]}]}
  features:
    - *brutal
    - name: Spinning Shaft
      text: A tier 3 Pike can also deal 2 damage to another foe in its reach.

pike_warrior_10:
  name: Pike Warrior (Power 10)
  icon: spear-head
  type: human
  power: 10
  stamina: 40
  ad: 15
  speed: 5
  agility: 1
  strength: 3
  expertises: {athletics: 2, lift: 2, stabbing: 2}
  equipment: [{item: pike}, {item: heavy_armor}]
  attacks:
    - name: Pike
      bonus: 5
      melee: 2
      t2: 6
      t3: 10
      weapon: stabbing
      item: pike
      effects:
        - {when: hit, if: {tier: 3, with: attack}, do: [{around: 2, to: self, affects: enemies, pick: 1, do: [{damage: 3}]}]}
  features:
    - *brutal
    - name: Spinning Shaft
      text: A tier 3 Pike can also deal 3 damage to another foe in its reach.

sword_warrior_4:
  name: Sword Warrior (Power 4)
  icon: broadsword
  type: human
  power: 4
  stamina: 10
  ad: 14
  speed: 5
  agility: 1
  strength: 1
  expertises: {endurance: 1, lift: 1, slashing: 1}
  equipment: [{item: sword}, {item: shield}, {item: light_armor}]
  attacks:
    - {name: Sword, bonus: 2, melee: 1, t2: 4, t3: 7, weapon: slashing, item: sword}
  features:
    - &sword_work
      name: Disengage
      text: With its sword in hand, it shifts 2 squares farther.
      effects:
        - {when: shift, if: {wielding: sword}, add: 1}  # the sword itself gives the other

sword_warrior_7:
  name: Sword Warrior (Power 7)
  icon: broadsword
  type: human
  power: 7
  stamina: 25
  ad: 19
  speed: 5
  agility: 1
  strength: 2
  expertises: {endurance: 1, lift: 1, slashing: 2}
  equipment: [{item: sword}, {item: shield}, {item: medium_armor}]
  attacks:
    - {name: Sword, bonus: 4, melee: 1, t2: 5, t3: 8, weapon: slashing, item: sword}
  features:
    - *sword_work
    - &interposing_arm
      name: Interposing Arm
      text: As a reaction, its shield takes an attack on a friend beside it.
      effects:
        - when: nearby_taking_damage
          if: {with: attack, target_is: ally, within: 1, holds: {with: shield, at_least: [item_ad, 1]}}
          cost: reaction
          advised: {at_least: [life, target_life]}
          do: [{interpose: {with: shield}}]

sword_warrior_10:
  name: Sword Warrior (Power 10)
  icon: broadsword
  type: human
  power: 10
  stamina: 40
  ad: 24
  speed: 5
  agility: 1
  strength: 3
  expertises: {endurance: 2, lift: 2, slashing: 2}
  equipment: [{item: sword}, {item: shield}, {item: heavy_armor}]
  attacks:
    - {name: Sword, bonus: 5, melee: 1, t2: 6, t3: 9, weapon: slashing, item: sword}
  features:
    - *sword_work
    - *interposing_arm

thief_6_mutated:
  name: Mutated Thief
  icon: spiked-tentacle
  type: human
  power: 6
  stamina: 20
  ad: 2
  speed: 4
  agility: 2
  mind: 1
  sees_in: dark
  dungeon_only: true
  expertises: {stealth: 3, thievery: 3}
  equipment: [{item: knife}, {item: crowbar}, {item: lockpick_set}]
  attacks:
    - {name: Knife, bonus: 2, melee: 1, ranged: 5, t2: 4, t3: 6, weapon: slashing, item: knife}
  features:
    - *knife_work
    - *safe_cracker
