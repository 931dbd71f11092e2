undead_a:
  name: Undead A
  aka: [razorback, spined death]
  icon: bone-bite
  type: undead
  power: 2
  stamina: 10
  speed: 5
  agility: 1
  mind: -3
  strength: 2
  attacks:
    - name: Claws
      bonus: 2
      melee: 1
      t2: 2
      t3: 4
      effects:
        - when: hit
          if: {tier: 3, harmed: true}
          do: &lacerate
            - lasting: Lacerated
              text: Each laceration deals 1 piercing damage after a turn with both an action and a maneuver. Healing ends them.
              until: healed
              again: stack
              harmful: true
              effects: [{when: turn_end, if: {self_is: busy}, do: [{damage: stacks, piercing: true}]}]
    - {name: Spine, bonus: 2, ranged: 5, t2: 1, t3: 3}
  features:
    - name: Lacerate
      text: Tier 3 Claws that get past AD leave a laceration.
    - &leap
      name: Leap
      text: It jumps as far as its speed, with no test.
      effects:
        - {grant: leaps}

undead_b:
  name: Undead B
  aka: [longclaw, spined one]
  icon: bone-knife
  type: undead
  power: 4
  stamina: 20
  speed: 6
  agility: 2
  mind: -2
  strength: 2
  attacks:
    - name: Claws
      bonus: 2
      melee: 1
      t2: 3
      t3: 5
      effects:
        - {when: hit, if: {harmed: true}, do: *lacerate}
    - {name: Spine, bonus: 2, ranged: 10, t2: 2, t3: 4}
  features:
    - name: Lacerate
      text: Claws that get past AD leave a laceration.
    - *leap

undead_c:
  name: Undead C
  aka: [gray death, rotting breath]
  icon: monster-skull
  type: undead
  size: large
  power: 6
  stamina: 30
  speed: 6
  climb: 6
  agility: 2
  strength: 2
  attacks:
    - name: Crush
      bonus: 2
      melee: 2
      t2: 4
      t3: 6
      effects:
        - {when: hit, if: {tier: 3, max_size: medium}, do: [{grab: 0}]}
    - name: Bite
      bonus: 2
      melee: 1
      t2: 4
      t3: 6
      effects:
        - {when: attack_damage, if: {self_is: holding}, add: 2}
  effects: [{grant: [clings, carries_off]}]
  features:
    - name: Grabber
      text: A tier 3 Crush grabs a Medium or smaller foe, however many it holds.
    - name: Big Bite
      text: Its Bite deals 2 more while it holds anyone.
    - name: Squeeze
      text: A maneuver deals 2 piercing damage to everyone it holds.
      abilities:
        - cost: maneuver
          if: {self_is: holding}
          do: [{around: 3, if: {target_is: held_by_me}, do: [{damage: 2, piercing: true}]}]
    - name: Spiked Counter
      text: Its counters deal at least 5.
      effects:
        - {when: counter_damage, if: {at_least: [4, amount]}, add: 5 - amount}

undead_d:
  name: Undead D
  aka: [fire belly, skull mountain]
  icon: death-skull
  type: undead
  size: huge
  power: 10
  stamina: 50
  speed: 5
  agility: -2
  strength: 3
  reactions: 2
  attacks:
    - {name: Claws, bonus: 3, melee: 2, targets: 2, t2: 3, t3: 5}
    - {name: Rend, bonus: 3, melee: 2, t2: 5, t3: 9}
  features:
    - name: Fire Beam
      text: Once a day, fire fills a line 10 long and 2 wide. An Agility roll decides between 10 damage, 5 and none.
      abilities:
        - uses: {per: day}
          aim: {of: square, range: 1, area: {shape: line, size: 10, width: 2}, affects: others}
          do: [{resist: agility, t1: [{damage: 10}], t2: [{damage: 5}]}, {ignite: true}]
    - name: Absorb
      text: As a maneuver it takes in a fresh human corpse within 2, mundane gear and all, and regains 10 Stamina.
      abilities:
        - cost: maneuver
          aim: {of: corpse, range: 2, if: {target_is: human, either: [{target_is: fresh_corpse}]}}
          do: [{call: consume_corpse}, {heal: 10, to: self}]

undead_e:
  name: Undead E
  aka: [babbling death, hideous choir]
  icon: player-despair
  type: undead
  size: large
  power: 12
  stamina: 60
  speed: 4
  agility: -2
  strength: 3
  reactions: 2
  attacks:
    - name: Fist
      bonus: 3
      melee: 1
      targets: 2
      t2: 3
      t3: 5
      effects:
        - {when: hit, if: {tier: 3, max_size: medium}, do: [{grab: 2}]}
    - {name: Bite, bonus: 3, melee: 1, t2: 6, t3: 10}
  features:
    - name: Grabbing Fist
      text: A tier 3 Fist grabs a Medium or smaller foe, two at most. Its attacks deal 3 more to those it holds.
      effects:
        - {when: attack_damage, if: {target_is: held_by_me}, add: 3}
    - name: Bite Frenzy
      text: Once a day, it bites every foe beside it.
      abilities:
        - uses: {per: day}
          aim: {area: {shape: burst, size: 1}, affects: enemies}
          do: [{attack_with: Bite}]
    - name: Horrid Gnashing
      text: Any but the undead who starts a turn beside it with Mind 1 or less has a bane on tests until their next turn.
      effects:
        - when: nearby_turn_start
          if: {within: 1, target_not: undead, at_least: [1, target_mind]}
          do: [{lasting: Unnerved, text: A bane on tests., until: next_turn_start, harmful: true, effects: [{when: test, bane: 1}]}]

undead_f:
  name: Undead F
  aka: [gore beast, rot pile, sludge]
  icon: burst-blob
  type: undead
  size: large
  anatomy: formless
  power: 15
  stamina: 75
  speed: 4
  climb: 4
  agility: -2
  mind: 1
  strength: 4
  reactions: 3
  attacks:
    - {name: Boneshard, bonus: 4, melee: 2, ranged: 5, t2: 7, t3: 12}
  features:
    - &mote
      name: Exploding Mote
      text: Twice a day, gas fills a 4 cube within 10. For all but the undead, a Strength roll decides between 15 damage, 7 and none.
      abilities:
        - uses: {count: 2, per: day}
          aim: {of: square, range: 10, area: {shape: cube, size: 4}, if: {target_not: [undead, object]}}
          do: [{resist: strength, t1: [{damage: 15}], t2: [{damage: 7}]}]
    - &glorp
      name: Glorp Through
      text: Three times a day, a maneuver moves it its speed, unprovoking, and deals 1d6 to each creature that it rolls over.
      abilities:
        - cost: maneuver
          uses: {count: 3, per: day}
          if: {at_least: [speed, 1]}
          aim: {of: square, range: 4}
          do: [{rampage: [{damage: 1d6}]}]
    - &burst
      name: Liquid Death
      text: It bursts when it dies, for 1d10 damage to all within 2.
      effects:
        - {when: died, do: [{around: 2, to: self, do: [{damage: 1d10}]}]}

undead_g:
  name: Undead G
  aka: [fallen knight, rusted one]
  icon: cracked-helm
  type: undead
  power: 20
  stamina: 100
  speed: 6
  fly: 6
  agility: 2
  mind: 5
  strength: 5
  reactions: 4
  attacks:
    - name: Rustswords
      bonus: 5
      melee: 1
      t2: 8
      t3: 16
      effects:
        - {when: hit, if: {at_least: [amount, 1]}, do: [{corrode: 5, items: [medium_armor, heavy_armor, sword, shield]}]}
    - name: Begone
      bonus: 5
      ranged: 10
      t2: 8
      t3: 14
      effects:
        - {when: hit, if: {tier: 2, target_not: slain}, may: true, do: [{slide: 3, vertical: true}]}
        - {when: hit, if: {tier: 3, target_not: slain}, may: true, do: [{slide: 5, vertical: true}]}
  effects: [{grant: hunts_the_strong}]
  features:
    - name: Rust
      text: Rustswords take 5 more AD from each of the victim's swords, shields and medium or heavy armor.
    - name: Hurl Away
      text: Begone can slide its target 3 squares, or 5 on tier 3, upward too.
    - &extra_action
      name: Extra Action
      text: It has one more action or maneuver each turn.
      effects:
        - {when: extra_actions, add: 1}
    - name: Insect Breath
      text: Three times a day and once a turn, a swarm fills a 5 cube. For foes, an Agility roll decides between 20 damage, 10 and none.
      abilities:
        - uses: {count: 3, per: day, per_turn: 1}
          aim: {of: square, range: 1, area: {shape: cube, size: 5}, affects: enemies}
          do: [{resist: agility, t1: [{damage: 20}], t2: [{damage: 10}]}]
    - name: Rise!
      text: A human that it kills gets up as an Undead A after 1d6 rounds.
      effects:
        - when: killed
          if: {target_is: human}
          do: [{zone: Twitching Corpse, icon: skull, rounds: 1d6, ending: [{reanimate: undead_a}]}]

undead_h:
  name: Undead H
  aka: [flayer of souls, spinecruncher]
  icon: decapitation
  type: undead
  size: huge
  power: 25
  stamina: 120
  speed: 7
  agility: 3
  mind: 4
  strength: 5
  reactions: 4
  attacks:
    - name: Spineswords
      bonus: 5
      melee: 2
      ranged: 5
      t2: 10
      t3: 19
      effects:
        - {when: hit, if: {at_least: [amount, 1]}, do: [{inflict: weakened}]}
    - name: Bites
      bonus: 5
      melee: 1
      targets: 2
      t2: 5
      t3: 10
      effects:
        - {when: hit, if: {crit: true, max_size: large}, do: [{kill: true}]}
  features:
    - name: Weakening Blade
      text: Whoever its Spineswords damage is weakened.
    - name: Vorpal Bite
      text: A crit with its Bites beheads a Large or smaller foe.
    - name: Collector
      text: In a dungeon it drags the humans and animals that it kills to its lair. By the next visit each is an Undead A.
      effects:
        - {when: killed, if: {target_is: [human, animal]}, quiet: true, do: [{collect: undead_a}]}
    - *extra_action
    - name: Whirlwind
      text: Three times a day and once a turn, it moves its speed, unprovoking, and deals 1d10 to each foe that it comes within 2 of.
      abilities:
        - uses: {count: 3, per: day, per_turn: 1}
          aim: {of: square, range: 7}
          do: [{rampage: [{damage: 1d10}], within: 2, affects: enemies}]
    - name: Damned Shriek
      text: Twice a day and once a turn, a maneuver makes foes within 5 roll Mind. Tier 2 falls prone; tier 1 is vulnerable as well.
      abilities:
        - cost: maneuver
          uses: {count: 2, per: day, per_turn: 1}
          aim: {area: {shape: burst, size: 5}, affects: enemies}
          do: [{resist: mind, t1: [{inflict: prone}, {inflict: vulnerable}], t2: [{inflict: prone}]}]

undead_f_assembled:
  name: Undead F (assembled)
  icon: burst-blob
  type: undead
  size: large
  anatomy: formless
  power: 15
  stamina: 16
  speed: 4
  climb: 4
  agility: -2
  mind: 1
  strength: 4
  reactions: 3
  dungeon_only: true
  attacks:
    - {name: Boneshard, bonus: 4, melee: 2, ranged: 5, t2: 7, t3: 12}
  features:
    - *mote
    - *glorp
    - *burst
    - name: Assembly
      text: It is two flesh chunks, and gains 8 Stamina for each of up to five more. With four in all it is Huge.
      effects:
        - {when: stamina, add: "8*tally:joined"}
        - {when: size, if: {at_least: ["tally:joined", 2]}, add: 1}
    - name: Smash
      text: Before all else it breaks open whatever holds more chunks, and turns only on those who bar its way.
      effects: [{grant: frees, if: {target_is: flesh_chunk}}]
      abilities:
        - {aim: {of: square, range: 2}, do: [{call: smash}]}

flesh_chunk:
  name: Flesh Chunk
  icon: meat
  type: undead
  anatomy: formless
  power: 0
  stamina: 8
  speed: 4
  reactions: 0
  dungeon_only: true
  effects: [{grant: [cannot_attack, fearless]}]
  features:
    - name: Merge
      text: It cannot fight. It crawls to another chunk, or to what chunks have made, and the two become one.
      abilities:
        - aim:
            of: ally
            range: 1
            if: {target_is: [flesh_chunk, undead_f_assembled], target_not: me, as_target: {at_least: [4, "tally:joined"]}}
          worth: 10
          do: [{merge: undead_f_assembled}]
