# The kinds that a map's features are made of. They combine: `kind: [chest, lock, blast_rune]`.
# The engine knows the states hidden, armed, spotted, hazard, open, locked, stuck, barred, broken, airless, sprung,
# wedged, chained, carried, forbidding (the AI leaves it be) and sudden (whoever sets it off gets no resistance roll); the rest are free.

# Doors. Every door is of the kind that its own `kind` names, and has the lock that its `lock` names.

door:
  name: Door
  icon: wooden-sign
  kind: [barrier]
  stamina: 50
  looks: {wedged: It is wedged shut., chained: It is fastened with your own gear.}
  approaches:
    - {name: Listen, text: Put an ear to it., unless: open, cost: out_of_combat, do: [{call: listen}]}
    - name: Look under it
      text: Slide a mirror through the gap.
      unless: open
      needs: mirror
      cost: out_of_combat
      do: [{call: peek}]
    - name: Spike it shut
      text: Nothing opens it from either side, and wanderers cannot pass.
      unless: [open, barred, broken]
      needs: pitons
      cost: maneuver
      do: [{become: [barred, wedged]}]
    - name: Wedge it shut
      text: Kick rubble under it. Nothing opens it from either side, and wanderers cannot pass.
      unless: [open, barred, broken]
      test: [strength, mind]
      helps: [crowbar, shovel, eleven_foot_pole, bashing]
      again: true
      t1: [{say: The wedge will not bite.}]
      t2: [{become: [barred, wedged]}, {delay: 2}]
      t3: [{become: [barred, wedged]}]
    - {name: Knock out the wedge, while: wedged, cost: maneuver, worth: 1, do: [{cease: [barred, wedged]}]}
    - name: Fasten it
      text: With a padlock or a chain, which stays on the door.
      unless: [open, barred, broken]
      needs: [padlock, chain]
      spends: leaves
      cost: maneuver
      do: [{become: [barred, chained]}]
    - {name: Unfasten it, while: chained, cost: maneuver, worth: 1, do: [{cease: [barred, chained]}, {contents: spill}]}
    - name: Rig an alarm
      text: The party cannot be surprised for the rest of this dungeon turn.
      unless: [open, alarmed]
      needs: [string, pot, cooks_utensils]
      cost: out_of_combat
      do: [{become: alarmed}, {call: stand_guard}]
    - name: Lift the bar
      while: barred
      unless: [wedged, chained]
      if: {behind: true}
      cost: maneuver
      worth: 9
      do: [{cease: barred}]
    - name: Shoulder it
      while: stuck
      test: [strength]
      expertise: [lift]
      helps: [crowbar, shovel, miners_pick]
      worth: 4
      doom: [{damage: 1d6, piercing: true}, {noise: 10, long: true}]
      t1: [{say: It does not budge.}, {noise: 10, long: true}]
      t2: [{cease: stuck}, {damage: 2, piercing: true}, {noise: 10, long: true}]
      t3: [{cease: stuck}, {noise: 10, long: true}]
      crit: [{cease: stuck}]
    - {name: Soap the hinges, while: stuck, needs: [soap, oil_flask], spends: dice, worth: 8, do: [{cease: stuck}]}
    - {name: Lever it, while: stuck, needs: crowbar, minutes: 2, worth: 7, do: [{cease: stuck}]}
  triggers:
    - {when: dungeon_turn_end, while: alarmed, do: [{cease: alarmed}]}
    - {when: barred, do: [{tick: 0}]}
    - {when: strained, while: barred, do: [{tick: 1}, {say: Something slams against the door.}]}
    - when: strained
      while: barred
      if: {ticks: 4}
      do: [{say: The door bursts in.}, {cease: [barred, wedged, chained]}, {become: [broken, open]}]

secret: {name: Secret door, kind: [door]}

curtain:
  name: Curtain
  approaches:
    - {name: Peer round it, unless: open, cost: out_of_combat, do: [{call: peek}]}

portcullis:
  name: Portcullis
  icon: metal-gate
  approaches:
    - name: Heave it up
      unless: open
      test: [strength]
      expertise: [lift]
      helps: [crowbar, shovel]
      worth: 3
      doom: [{damage: 1d6, piercing: true}, {noise: 10, long: true}]
      t1: [{say: It does not budge.}, {noise: 10, long: true}]
      t2: [{become: open}, {damage: 2, piercing: true}, {noise: 10, long: true}]
      t3: [{become: open}, {noise: 10, long: true}]
      crit: [{become: open}]
    - &hoist
      name: Hoist it
      text: With a block and tackle, and a rope.
      unless: open
      if: {party_has: rope}
      needs: block_and_tackle
      measure: 500
      minutes: 3
      worth: 8
      do: [{become: open}]

window:
  name: Window
  approaches:
    - name: Work the catch
      unless: open
      needs: [knife, stiletto, lockpick_set]
      test: [agility]
      expertise: [thievery]
      t2: [{become: open}, {wander: check}]
      t3: [{become: open}]
    - {name: Smash it, unless: open, do: [{become: [broken, open]}, {noise: 10, long: true}]}

barrier:
  stamina: 20
  triggers:
    - {when: broken, do: [{cease: [locked, stuck, barred]}, {become: open}]}
  approaches:
    - name: Attack it
      text: One loud blow, with the best weapon in hand.
      if: {either: [{feature_is: ["", locked]}, {feature_is: ["", stuck]}, {feature_is: ["", barred]}]}
      unless: [wedged, chained, unbreakable]
      attack: true
      do: [{noise: 10, long: true}]
    - name: Shoot it
      text: One loud attack with a missile or a spell.
      if: {either: [{feature_is: ["", locked]}, {feature_is: ["", stuck]}, {feature_is: ["", barred]}]}
      unless: [wedged, chained, unbreakable]
      attack: shot
      reach: 10
      do: [{noise: 10, long: true}]
    - name: Break it down
      text: Certain, slow and very loud.
      if: {either: [{feature_is: ["", locked]}, {feature_is: ["", stuck]}, {feature_is: ["", barred]}]}
      unless: [wedged, chained, unbreakable]
      cost: out_of_combat
      minutes: 8
      worth: 0.5
      do: [{signal: forced}, {become: broken}, {noise: 10, long: true}]
    - name: Take off the hinges
      text: Slow and quiet.
      while: locked
      unless: unbreakable
      needs: [blacksmiths_tools]
      cost: out_of_combat
      minutes: 6
      worth: 2
      do: [{become: broken}]

forbidding:
  state: [forbidding]
  text: "An earlier crow has scratched on it: LET IT SLEEP."
  triggers:
    - {when: near, unless: read, do: [{become: read}, {say: "An earlier crow has scratched on this door: LET IT SLEEP."}]}

# Locks

keyhole:
  state: [locked]
  looks: {locked: It is locked.}
  approaches:
    - {name: Use the key, while: locked, needs: key, cost: maneuver, minutes: 0, worth: 10, do: [{cease: [locked, armed]}]}

lock:
  kind: [keyhole]
  approaches:
    - name: Pick the lock
      while: locked
      test: [agility]
      expertise: [pick_lock, thievery]
      tool: lockpick_set
      helps: [soap]
      worth: 5
      doom: [{mishap: tool}, {noise: 10, long: true}, {signal: forced}]
      t1: [{say: The lock holds.}, {signal: forced}]
      t2: [{cease: locked}, {mishap: tool}]
      t3: [{cease: [locked, armed]}]
    - name: Force the lock
      while: locked
      test: [strength]
      expertise: [lift]
      helps: [crowbar, shovel, miners_pick]
      worth: 2
      do: [{signal: forced}]
      doom: [{damage: 1d6, piercing: true}, {noise: 10, long: true}]
      t1: [{say: The lock holds.}, {noise: 10, long: true}]
      t2: [{cease: locked}, {noise: 10, long: true}]
      t3: [{cease: locked}]
    - {name: Burn it out, while: locked, needs: acid, spends: item, minutes: 2, worth: 3, do: [{cease: locked}]}

token_lock:
  state: [locked, unbreakable]
  looks: {locked: It has a shaped hollow in place of a keyhole.}
  approaches:
    - {name: Fit the token, while: locked, needs: key, minutes: 0, worth: 10, do: [{cease: locked}]}
    - {name: Draw the bolts, while: locked, if: {behind: true}, worth: 9, do: [{cease: locked}]}
    - name: Batter it down
      text: Something is sure to come.
      while: locked
      cost: out_of_combat
      minutes: 10
      do: [{cease: locked}, {become: [broken, open]}, {noise: 10}, {wander: now}]

# Containers

container:
  approaches:
    - {name: Open it, unless: [open, locked], cost: maneuver, worth: 3, do: [{become: open}]}
  triggers:
    - {when: open, do: [{signal: touched}, {contents: spill}]}

chest: {name: Chest, icon: locked-fortress, kind: [container, barrier], text: An iron-bound chest., looks: {open: It is open.}}
urn: {name: Urn, icon: vase, kind: [container], text: A sealed clay urn., looks: {open: Its seal is broken.}}

heavy:
  looks: {carried: Two of you are carrying it.}
  approaches:
    - name: Carry it
      text: It takes two of you, with both hands each. Outside, it can be broken open at leisure.
      unless: [carried, open]
      if: {bearers: true}
      cost: out_of_combat
      do: [{signal: touched}, {haul: true}]
    - {name: Set it down, while: carried, cost: free, minutes: 0, do: [{haul: false}]}

coffin:
  name: Stone coffin
  icon: tombstone
  text: The lid is a hand thick.
  looks: {open: The lid is off.}
  approaches:
    - {name: Lever the lid, unless: open, needs: [crowbar, shovel, miners_pick, block_and_tackle], worth: 4, do: [{become: open}]}
    - name: Push the lid off
      unless: open
      test: [strength]
      expertise: [lift]
      again: true
      worth: 2
      t1: [{delay: 2}]
      t2: [{become: open}, {noise: 6}]
      t3: [{become: open}]
  triggers:
    - {when: open, do: [{signal: touched}, {contents: spill}]}

tomb:
  name: Tomb
  text: Its lid weighs 1,000 pounds.
  kind: [coffin]
  approaches:
    - {<<: *hoist, measure: 1000}
    - &strain
      name: Lever the lid
      unless: open
      needs: [crowbar, shovel, miners_pick]
      test: [strength]
      expertise: [lift]
      again: true
      minutes: 3
      worth: 2
      t2: [{become: open}, {noise: 10}]
      t3: [{become: open}]
    - {name: Push the lid off, unless: open, test: [strength], expertise: [lift], t3: [{become: open}, {noise: 10}]}

great_tomb:
  name: Great tomb
  text: Its lid weighs 1,500 pounds.
  kind: [tomb]
  approaches: [{<<: *hoist, measure: 1500}, {<<: *strain, t2: [{noise: 10}]}]

remains:
  name: Remains
  icon: broken-skull
  text: Somebody who came before you.
  approaches:
    - {name: Go through the pockets, unless: open, minutes: 2, worth: 3, do: [{become: open}, {signal: touched}, {contents: spill}]}

shelves:
  name: Shelves
  icon: book
  text: Sagging under mould and clutter.
  approaches:
    - {name: Rummage, unless: open, minutes: 3, worth: 3, do: [{become: open}, {signal: touched}, {contents: spill}]}

niche:
  name: Hidden niche
  icon: hole-ladder
  state: [hidden]
  hint: One stone here has no mortar round it.
  kind: [container]

buried:
  name: Loose earth
  icon: shovel
  text: Something was buried here.
  approaches:
    - {name: Dig, unless: open, needs: [shovel, miners_pick], minutes: 3, worth: 4, do: [{become: open}, {contents: spill}]}
    - {name: Scrape by hand, unless: open, cost: out_of_combat, minutes: 12, worth: 1, do: [{become: open}, {contents: spill}]}

rubble:
  name: Rubble
  icon: mountains
  text: A slope of fallen stone, with things caught in it.
  approaches:
    - {name: Dig it out, unless: open, needs: [shovel, miners_pick], minutes: 3, worth: 3, do: [{signal: sifted}]}
    - name: Sift it
      text: The clatter may draw something.
      unless: open
      cost: out_of_combat
      minutes: 5
      worth: 1
      do: [{signal: sifted}, {wander: check, number: 7}]
    - name: Tear through it
      unless: open
      test: [strength]
      expertise: [lift]
      do: [{signal: sifted}]
      t1: [{damage: 1d6 + 3, piercing: true}]
      t2: [{damage: 1d6, piercing: true}]
  triggers:
    - {when: sifted, do: [{become: open}, {unearth: minor}]}

ledge:
  name: High ledge
  icon: mountains
  text: Something glints up there, out of reach.
  approaches:
    - &ladder {name: Set up the ladder, unless: open, needs: ladder, measure: 10, worth: 5, do: [{become: open}]}
    - {name: Hook it down, unless: open, needs: [grappling_hook, eleven_foot_pole], minutes: 2, worth: 4, do: [{become: open}]}
    - name: Climb for it
      unless: open
      test: [strength]
      expertise: [athletics]
      helps: [rope, pitons, chain]
      again: true
      worth: 1
      doom: [{plunge: 3}]
      t2: [{become: open}, {mishap: fumble}]
      t3: [{become: open}]
  triggers:
    - {when: open, do: [{contents: spill}]}

shelf_of_rock:
  name: Shelf of rock
  text: Something glints on it, 20 feet up.
  kind: [ledge]
  approaches:
    - {<<: *ladder, measure: 20}
    - {name: Hook it down, unless: open, needs: grappling_hook, minutes: 3, worth: 4, do: [{become: open}]}

roost:
  name: Roost
  text: Something glints in an old nest, 30 feet up.
  kind: [shelf_of_rock]
  approaches: [{<<: *ladder, measure: 30}]

well:
  name: Well
  icon: hole-ladder
  text: Something pale lies at the bottom.
  approaches:
    - {name: Dredge it, unless: open, needs: [bucket, net, pot], minutes: 2, worth: 5, do: [{become: open}]}
    - &descend {name: Go down on a rope, unless: open, needs: [rope, chain], measure: 20, minutes: 4, worth: 4, do: [{become: open}]}
    - name: Climb down
      unless: open
      test: [strength]
      expertise: [athletics]
      helps: pitons
      minutes: 3
      doom: [{plunge: 4}]
      t2: [{become: open}, {damage: 2, piercing: true}]
      t3: [{become: open}]
  triggers:
    - {when: open, do: [{contents: spill}]}

shaft:
  name: Shaft
  icon: hole-ladder
  text: Something gleams 100 feet down. The sides are glassy.
  approaches: [{<<: *descend, measure: 100}]
  triggers: [{when: open, do: [{contents: spill}]}]

deep_shaft:
  name: Deep shaft
  text: Something gleams 150 feet down. The sides are glassy.
  kind: [shaft]
  approaches: [{<<: *descend, measure: 150}]

climb:  # give it a trigger `when: climbed` that conveys the party
  name: Hard climb
  icon: hole-ladder
  approaches:
    - {name: Fix a line, unless: roped, needs: [rope, chain, ladder], measure: 20, spends: leaves, minutes: 2, do: [{become: roped}]}
    - {name: Climb the line, while: roped, do: [{signal: climbed}]}
    - {name: Take the line back, while: roped, do: [{cease: roped}, {contents: spill}]}
    - name: Climb it
      unless: roped
      test: [strength]
      expertise: [athletics]
      helps: [pitons, grappling_hook]
      again: true
      minutes: 2
      doom: [{plunge: 4}]
      t2: [{damage: 2, piercing: true}, {signal: climbed}]
      t3: [{signal: climbed}]

# Traps. One springs on the signal `sprung`.

trap:
  state: [armed]
  approaches:
    - name: Disarm the trap
      while: [armed, spotted]
      test: [agility]
      expertise: [thievery]
      helps: lockpick_set
      worth: 6
      doom: [{signal: blundered}]
      t1: [{signal: spring}]
      t2: [{cease: armed}, {noise: 10, long: true}]
      t3: [{cease: armed}]
    - name: Spring it with the pole
      while: [armed, spotted]
      needs: eleven_foot_pole
      reach: 2
      worth: 7
      do: [{cease: armed}, {say: It goes off a pole's length from your face.}]
  triggers:
    - {when: [spring, touched, forced, taken, damaged], while: armed, do: [{cease: [armed, hidden, sprung]}, {become: sprung}]}
    - {when: blundered, while: armed, do: [{become: sudden}, {signal: spring}, {cease: sudden}]}

floor_trap:
  kind: [trap]
  icon: bear-trap
  state: [hidden]
  triggers:
    - {when: enter, while: armed, do: [{signal: spring}]}

dart_plate:
  name: Pressure plate
  kind: [floor_trap]
  hint: The wall here is pricked with small, neat holes.
  text: A flagstone that sits a finger proud of the rest.
  triggers:
    - when: sprung
      do:
        - say: A flagstone sinks, and the wall spits darts.
        - {resist: agility, t1: [{damage: 6}], t2: [{damage: 3}]}

covered_pit:
  name: Covered pit
  kind: [floor_trap]
  hint: Your steps have begun to ring hollow.
  text: Laths and plaster, painted to look like stone.
  triggers:
    - when: sprung
      do:
        - say: The floor gives way.
        - {resist: agility, t1: [{plunge: 4}], t2: [{plunge: 2}]}
        - ground: ","

deadfall:
  name: Tripwire
  kind: [floor_trap]
  hint: Grit trickles from the ceiling, where a rope creaks.
  text: It runs up to a net full of masonry.
  approaches:
    - {name: Trip it from afar, while: [armed, spotted], needs: [string, rope], reach: 6, do: [{signal: spring}]}
  triggers:
    - when: sprung
      do:
        - say: A wire sings, and the ceiling comes down.
        - {blast: 1, do: [{resist: agility, t1: [{damage: 10}], t2: [{damage: 5}]}]}
        - {noise: 10, long: true}

blast_rune:
  kind: [trap]
  hint: There is a smell of scorched dust, and your hair lifts.
  looks: {spotted: A rune is scratched across the lid.}
  approaches:
    - {name: Spoil the rune, while: [armed, spotted], needs: [chalk, quill_and_inkpot, enchanters_tools], worth: 9, do: [{cease: armed}]}
  triggers:
    - when: sprung
      do:
        - say: A rune flares white.
        - {blast: 2, do: [{resist: agility, t1: [{damage: 2d6}], t2: [{damage: 1d6}]}]}
        - noise: 10

gas_pocket:
  kind: [trap]
  hint: Dead moths lie in a ring on the floor.
  looks: {spotted: A swollen bladder is packed behind it.}
  approaches:
    - {name: Draw off the gas, while: [armed, spotted], needs: [alchemists_tools, bucket, pot], worth: 9, do: [{cease: armed}]}
  triggers:
    - when: sprung
      do:
        - say: Yellow gas coughs out.
        - blast: 1
          do:
            - only_if: {unless: {as_target: {granted: breathless}}}
              do:
                - resist: strength
                  t1: [{damage: 6, piercing: true}, {inflict: weakened}]
                  t2: [{damage: 3, piercing: true}]

contact_poison:
  state: [armed]
  hint: Something here has a greasy shine, and smells of almonds.
  looks: {spotted: It has been smeared with something.}
  approaches:
    - {name: Wipe it clean, while: [armed, spotted], worth: 9, do: [{cease: armed}]}
  triggers:
    - when: [touched, taken]
      while: armed
      do:
        - cease: armed
        - say: Your fingers go numb.
        - {resist: strength, t1: [{damage: 4}, {inflict: weakened}], t2: [{damage: 2}]}

binding:
  kind: [trap]
  hint: Fine wires run into the cracks of the floor.
  looks: {spotted: A wire snare is set round it.}
  approaches:
    - name: Slacken the wires
      text: It frees whoever is caught.
      while: sprung
      unless: slack
      tool: [lockpick_set, blacksmiths_tools]
      test: [agility]
      expertise: [thievery]
      again: true
      cost: out_of_combat
      t1: [{damage: 1d6}]
      t2: [{blast: 1, do: [{damage: 1d6}]}, {become: slack}]
      t3: [{become: slack}]
  triggers:
    - when: sprung
      do:
        - say: Wires whip tight, and a bell jangles.
        - grab: 1
        - lasting: Wire Snare
          text: Each try to escape cuts you for 1d6, short of tier 3.
          harmful: true
          until: rest
          effects:
            - {when: tested, if: {with: escape, tier: [1, 2]}, do: [{damage: 1d6, to: self}]}
            - {when: tested, if: {with: escape, tier: [2, 3]}, quiet: true, do: [{end: Wire Snare, to: self}]}
        - {noise: 10, long: true}
    - {when: slack, do: [{blast: 2, do: [{only_if: {as_target: {under: Wire Snare}}, do: [{cure: [grabbed]}, {end: Wire Snare}]}]}]}

summoning_ward:  # a clue elsewhere gives the word: `{become: known, of: ITS_ID}`
  name: Ward
  icon: rune-stone
  text: A handprint in a ring of script. It is waiting to be told something.
  looks: {open: The script has faded.}
  approaches:
    - {name: Speak the word, while: known, unless: open, worth: 8, do: [{become: open}, {contents: spill}]}
    - name: Puzzle out the script
      unless: [known, open]
      test: [mind]
      expertise: [magic_lore]
      helps: [lore_book, magnifying_glass]
      cost: out_of_combat
      minutes: 3
      worth: 2
      t1: [{say: The script crawls away from your eye.}]
      t2: [{say: It wants one word. Any other calls something to this spot.}]
      t3: [{become: known}, {say: The word is hidden in the first letters of the lines.}]
    - {name: Guess a word, unless: [known, open], do: [{say: "The ring flares, and is not empty."}, {wander: here}]}

balanced_prize:
  name: Plinth
  icon: libra
  text: The prize sits on a pivot, and the roof leans on the pivot.
  approaches:
    - {name: Swap it for its weight, unless: open, needs: merchants_scales, minutes: 3, worth: 5, do: [{become: open}]}
    - name: Lift it off
      unless: open
      test: [agility]
      expertise: [thievery]
      worth: 1
      t1: [{signal: sprung}]
      t2: [{become: open}, {signal: sprung}]
      t3: [{become: open}]
  triggers:
    - {when: open, do: [{contents: spill}]}
    - when: sprung
      do:
        - say: The pivot tips, and stones rain down.
        - {blast: room, do: [{resist: agility, t1: [{damage: 8}], t2: [{damage: 4}]}]}
        - noise: 10

live_surface:
  hint: The air hums, and tastes of pennies.
  state: [armed]
  looks: {spotted: Sparks crawl over the metal.}
  approaches:
    - {name: Earth it, while: [armed, spotted], needs: [chain, crowbar, pitons], worth: 9, do: [{cease: armed}]}
    - {name: Prod it open, while: [armed, spotted], unless: [open, locked], needs: eleven_foot_pole, reach: 2, worth: 8, do: [{cease: armed}, {become: open}]}
  triggers:
    - {when: [touched, forced], while: armed, do: [{say: It bites like lightning.}, {damage: 1d6, piercing: true}]}

acid_flood:  # on the signal `sprung` its room fills in two rounds, until the dungeon turn ends
  kind: [trap]
  hint: A tide line has been eaten into the walls, at about the height of your throat.
  triggers:
    - {when: sprung, do: [{say: "Spouts open, and acid sheets across the floor."}, {become: flooding}, {tick: 0}]}
    - when: [round_end, minute]
      while: flooding
      do:
        - tick: 1
        - only_if: {ticks: 2}
          to: self
          do: [{ground: "=", room: true}, {blast: room, do: [{damage: 2d6}]}]
          else: [{ground: "~", room: true}, {blast: room, do: [{damage: 1d6}]}]
    - {when: dungeon_turn_end, while: flooding, do: [{cease: flooding}, {ground: ".", room: true}]}

# Hazards and liquids

weak_floor:
  name: Sagging floor
  icon: cracked-shield
  text: It might bear one of you at a time.
  state: [hazard]
  triggers:
    - {when: enter, unless: [creaked, broken], do: [{become: creaked}, {say: The floor groans underfoot.}]}
    - when: enter
      unless: broken
      if: {load: 2}
      do:
        - become: broken
        - cease: hazard
        - say: The floor lets go.
        - {blast: 0, do: [{resist: agility, t1: [{damage: 10}], t2: [{damage: 5}]}]}
        - ground: ","
        - {wander: check, number: 8}

staining_shallows:
  name: Red shallows
  icon: droplet
  text: Whoever wades it will reek of blood.
  state: [hazard]
  triggers:
    - when: enter
      if: {self_is: human, unless: {under: Bloodstained}}
      do:
        - lasting: Bloodstained
          text: Blood creatures smell you coming, until you wash or rest.
          until: rest
          harmful: true
          effects: [{when: test, if: {with: sneak, target_is: blood}, bane: 1}]
          abilities:
            - {name: Wash, cost: out_of_combat, if: {carrying: [soap, bucket]}, do: [{end: Bloodstained}]}

dead_air:  # breath is counted by the round in a fight; otherwise by the minute, and for each move's worth of steps
  name: Dead air
  icon: skull
  text: A heavy haze lies here, and there is no breathing it.
  state: [hazard, airless]
  triggers:
    - {when: minute, do: [{blast: 0, do: [{call: hold_breath}]}]}
    - when: enter
      if: {unless: {under: Holding Breath}}
      do:
        - lasting: Holding Breath
          text: Breath lasts 3 rounds and one more for each point of Strength. Each round after that deals 1d6.
          harmful: true
          effects:
            - {grant: airless, if: {self_is: in_dead_air}}
            - {when: moved, if: {self_not: fighting}, quiet: true, do: [{tally: paces}]}
            - when: moved
              if: {at_least: ["tally:paces", speed]}
              quiet: true
              do: [{tally: paces, reset: true, add: 0}, {call: hold_breath}]
            - when: moved
              if: {self_not: in_dead_air}
              quiet: true
              do: [{tally: paces, reset: true, add: 0}, {call: hold_breath}, {end: Holding Breath}]

web:
  name: Thick webs
  icon: spider-face
  stamina: 10
  approaches:
    - {name: Burn them, needs: [torch, candle], worth: 2, do: [{become: broken}]}

# Objects and controls

lever:  # give it triggers `when: pulled` and `when: reset`
  name: Lever
  icon: lever
  text: An iron lever, stiff with rust.
  approaches:
    - {name: Pull it, unless: pulled, cost: maneuver, worth: 2, do: [{become: pulled}]}
    - {name: Push it back, while: pulled, cost: maneuver, do: [{cease: pulled}, {signal: reset}]}

socket:  # give it a `key`, and a trigger `when: fitted`
  name: Socket
  icon: gear-hammer
  approaches:
    - {name: Press the token in, unless: fitted, needs: key, worth: 5, do: [{become: fitted}]}

writing:  # give it a trigger `when: read`
  name: Writing
  icon: scroll-unfurled
  approaches:
    - {name: Read it, unless: read, cost: out_of_combat, worth: 2, do: [{become: read}]}

carvings:
  name: Carvings
  icon: rune-stone
  text: They tell how this place was built, to one who can read them.
  approaches:
    - name: Study them
      unless: read
      cost: out_of_combat
      test: [mind]
      expertise: [historical_lore, religious_lore]
      helps: [lore_book, magnifying_glass]
      minutes: 2
      worth: 1
      t2: [{become: read}, {divulge: 2}]
      t3: [{become: read}, {divulge: 4}]

shrine:
  name: Shrine
  icon: ankh
  text: A small god, long unfed.
  approaches:
    - {name: Leave a ration, unless: fed, needs: ration, spends: item, do: [{become: fed}, {inflict: blessed}]}
    - {name: Pray, unless: fed, needs: holy_symbol, worth: 1, do: [{become: fed}, {blast: 3, do: [{only_if: {target_is: human}, do: [{inflict: blessed}]}]}]}

spring:
  name: Clean spring
  icon: water-drop
  text: Cold water, from somewhere better.
  approaches:
    - name: Drink and wash
      unless: muddied
      cost: out_of_combat
      minutes: 2
      do: [{become: muddied}, {say: It takes away your aches and your stains.}, {blast: 4, do: [{heal: 1d6}, {end: Bloodstained}]}]

brazier:
  name: Brazier
  icon: campfire
  text: Cold, but still heaped with charcoal.
  approaches:
    - {name: Make a torch, unless: raked, minutes: 2, worth: 2, do: [{become: raked}, {give: {item: torch}}]}

statue: {name: Statue, icon: player-king, text: "Its footing has crumbled. A shove would send it over.", topples: large, stamina: 40}
bookcase: {name: Tall cabinet, icon: book, text: "Top-heavy, and not fixed to the wall.", topples: medium, stamina: 10}

# Dealing with people. Give a group `talk: {kind: parley}`.

parley:
  approaches:
    - name: Ask the way
      unless: asked
      if: {self_not: fighting}
      reach: 4
      test: [mind]
      helps: [musical_instrument, ration]
      worth: 2
      t1: [{become: asked}, {say: They tell you nothing that you can use.}]
      t2: [{become: asked}, {divulge: 2}]
      t3: [{become: asked}, {divulge: 4}]
    - {name: Buy what they know (25 gc), unless: paid, if: {coins: 25}, reach: 4, do: [{become: paid}, {pay: 25}, {divulge: 3}]}
    - name: Play cards (20 gc)
      unless: played
      if: {coins: 20}
      needs: card_deck
      reach: 4
      cost: out_of_combat
      minutes: 5
      test: [mind, agility]
      expertise: [thievery]
      do: [{become: played}]
      t1: [{pay: 20}]
      t2: [{pay: -20}]
      t3: [{pay: -20}, {divulge: 2}]

bearer:
  approaches:
    - name: Lift what it carries
      unless: robbed
      cost: out_of_combat
      test: [agility]
      expertise: [thievery]
      t1: [{noise: 2}, {stir: "", how: anger}]
      t2: [{become: robbed}, {call: pick_pocket}, {delay: 2}]
      t3: [{become: robbed}, {call: pick_pocket}]
