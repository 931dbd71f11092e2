# The kinds that a map's features are made of. They combine: `kind: [chest, lock, blast_rune]`.
# The engine knows the states hidden, armed, spotted, hazard, open, locked, stuck, barred, broken, airless, sprung,
# wedged, chained, carried, forbidding (the AI leaves it be) and sudden (whoever sets it off gets no resistance roll); the rest are free.
# It also knows barring (of the stairs on its square), disguise and gone; and, of a creature, escorting and warning_off.

# Doors. Every door is of the kind that its own `kind` names, and has the lock that its `lock` names.

door:
  name: Door
  icon: wooden-sign
  kind: [barrier]
  stamina: 50
  looks: {wedged: It is wedged shut., chained: It is fastened with your own gear., sealed: Hidden bolts hold it. No key will help.}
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
      unless: [wedged, chained, sealed]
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
    - name: Work the bolts back
      while: sealed
      test: [agility]
      expertise: [pick_lock, thievery]
      tool: lockpick_set
      worth: 6
      <<: &bolts
        t1: [{say: The bolts hold.}, {noise: 10, long: true}]
        t2: [{signal: unbolted}, {noise: 10, long: true}]
        t3: [{signal: unbolted}]
    - {name: Force the bolts, while: sealed, test: [strength], expertise: [lift], helps: [crowbar, shovel, miners_pick], worth: 5, <<: *bolts}
  triggers:
    - when: seal
      unless: [broken, barred, beaten]
      do: [{cease: open}, {only_if: {unless: {feature_is: ["", open]}}, do: [{become: [barred, sealed, tried]}]}]
    - {when: [unbolted, broken], while: sealed, do: [{cease: [barred, sealed]}, {become: beaten}]}
    - {when: unseal, while: sealed, do: [{cease: [barred, sealed]}]}
    - {when: unseal, do: [{cease: beaten}]}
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
  triggers:
    - {when: seal, while: open, unless: dropped, do: [{cease: open}, {only_if: {unless: {feature_is: ["", open]}}, do: [{become: dropped}]}]}
    - {when: unseal, while: dropped, do: [{cease: dropped}, {become: open}]}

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

# Ways between levels. On the square of `stairs` they bar them; anywhere else they lead only to what they hold.

hatch:
  name: Hatch
  icon: hole-ladder
  text: A trapdoor with an iron ring.
  state: [barring]
  looks: {open: It is open.}
  approaches:
    - {name: Open it, unless: [open, locked, stuck], cost: out_of_combat, minutes: 0, worth: 3, do: [{become: open}]}
  triggers:
    - {when: emerged, do: [{cease: [hidden, locked, stuck]}, {become: open}]}
    - {when: open, do: [{cease: barring}, {signal: touched}, {contents: spill}]}

covered_hatch:
  name: Covered hatch
  kind: [hatch]
  state: [hidden]
  hint: The litter on the floor stirs in a draught from below.

stuck_hatch:
  name: Stuck hatch
  kind: [hatch]
  state: [stuck]
  looks: {stuck: It has swollen into its frame.}
  approaches:
    - name: Wrench it up
      while: stuck
      test: [strength]
      expertise: [lift]
      cost: out_of_combat
      worth: 3
      do: [{cease: stuck}, {become: open}]
      t1: [{say: "It comes all at once, and down you go."}, {through: []}, {plunge: 3}]
      t2: [{call: drop_through}]
    - name: Prise or hack it open
      text: Certain, but whatever is below will hear.
      while: stuck
      needs: [crowbar, chopping, slashing]
      cost: out_of_combat
      worth: 2
      do: [{cease: stuck}, {become: open}, {call: wake_beyond}]

pane:
  name: Clouded skylight
  icon: mirror
  text: Thick glass, leaded in. Nothing shows through it, and it was not made to open.
  state: [barring]
  looks: {broken: Beyond the shards is a drop of 15 feet., roped: A line hangs through it.}
  approaches:
    - {name: Smash it, unless: broken, worth: 2, do: [{become: broken}, {noise: 10, long: true}, {call: wake_beyond}]}
    - name: Let down a line
      while: [broken, barring]
      needs: [rope, chain, ladder]
      measure: 15
      cost: out_of_combat
      minutes: 2
      worth: 4
      do: [{become: roped}, {cease: barring}, {contents: spill}]
    - {name: Drop through, while: [broken, barring], cost: out_of_combat, worth: 1, do: [{contents: spill}, {through: [{plunge: 3}]}]}
  triggers:
    - {when: emerged, unless: broken, do: [{become: broken}, {noise: 10, long: true}]}

flue:
  name: Flue
  icon: hole-ladder
  text: A sooty shaft, no wider than a person.
  state: [barring]
  approaches:
    - name: Climb the flue
      if: {max_size: medium}
      test: [strength]
      expertise: [athletics]
      again: true
      cost: out_of_combat
      minutes: 2
      worth: 1
      t1: [{plunge: 3}]
      t2: [{signal: climbed}, {damage: 1, piercing: true}]
      t3: [{signal: climbed}]
  triggers:
    - {when: climbed, do: [{contents: spill}, {through: [], max_size: medium}]}

# Locks

keyhole:
  state: [locked]
  looks: {locked: It is locked.}
  approaches:
    - {name: Use the key, while: locked, needs: key, cost: maneuver, minutes: 0, worth: 10, do: [{cease: [locked, armed]}]}

lock:
  kind: [keyhole]
  approaches:
    - &pick
      name: Pick the lock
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

sturdy_lock:  # any slip is loud, but it is easy on the picks
  kind: [lock]
  approaches:
    - <<: *pick
      doom: []
      t1: [{say: The lock holds.}, {signal: forced}, {noise: 10, long: true}]
      t2: [{cease: locked}, {noise: 10, long: true}]

rattling_lock:  # for within earshot of a creature
  kind: [lock]
  approaches:
    - <<: *pick
      doom: []
      t1: [{say: The lock holds.}, {signal: forced}, {noise: 10}]
      t2: [{cease: [locked, armed]}, {noise: 10}]
    - {name: Worry at the lock, text: "Certain, slow and loud.", while: locked, needs: lockpick_set, cost: out_of_combat, minutes: 5, worth: 1, do: [{cease: locked}, {noise: 10}]}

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
      do: [{signal: touched}, {signal: lifted}, {haul: true}]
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

dresser:
  name: Dresser
  icon: book
  text: Empty, and pushed hard against the wall.
  looks: {marked: There are scrapes on the floor beside it., open: It has been dragged clear of a niche.}
  approaches:
    - name: Look it over
      unless: [open, marked]
      test: [mind]
      expertise: [search]
      cost: out_of_combat
      worth: 2
      t2: [{become: marked}, {say: There are scrapes on the floor beside it.}]
      t3: [{become: marked}, {say: "It has been swung out from the wall, and often. There is a niche behind it."}]
    - &shift {name: Drag it aside, unless: [open, marked], cost: out_of_combat, minutes: 3, do: [{become: open}, {contents: spill}]}
    - {<<: *shift, name: Swing it out, while: marked, unless: open, minutes: 1, worth: 4}

false_panel:  # with a trap such as `contact_poison`
  name: Panelling
  icon: wooden-sign
  text: "Dark oak, in squares."
  looks: {found: One square is false.}
  approaches:
    - name: Sound the panels
      unless: found
      test: [mind]
      expertise: [search]
      cost: out_of_combat
      worth: 2
      t2: [{become: found}, {say: One of them rings hollow.}]
      t3: [{become: [found, spotted]}, {say: "One of them rings hollow, and you look well before you touch it."}]
    - {name: Slide it back, while: found, unless: open, worth: 3, do: [{become: open}, {signal: touched}, {contents: spill}]}

brood_urn:
  name: Warm urn
  kind: [urn]
  text: It is sealed with wax, and the wax is soft.
  triggers:
    - {when: open, do: [{say: Something wet pours over the rim.}, {spawn: blood_creature_a}]}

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

moving_pole:
  name: Drive shaft
  icon: gear-hammer
  text: A pole 30 feet tall, made to jerk up and down, with something lodged at the top.
  kind: [powered]
  approaches:
    - name: Climb it
      unless: [halted, open]
      test: [strength]
      expertise: [athletics]
      again: true
      cost: out_of_combat
      t1: [{plunge: 6}, {signal: crash, across: room}]
      t2: [{become: open}, {plunge: 6}]
      t3: [{become: open}]
    - {name: Jam the works, unless: [halted, open], needs: [crowbar, pitons, chain], spends: item, minutes: 2, worth: 1, do: [{become: [halted, jammed]}]}
    - {name: Shin up it, while: halted, unless: open, cost: out_of_combat, minutes: 2, worth: 4, do: [{become: open}]}
  triggers:
    - {when: open, do: [{contents: spill}]}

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
    - name: Disarm the trap
      while: [armed, spotted]
      tool: &wire_tools [lockpick_set, blacksmiths_tools]
      test: [agility]
      expertise: [thievery]
      cost: out_of_combat
      worth: 6
      t1: [{signal: spring}]
      t2: [{cease: armed}, {blast: 1, do: [{damage: 1d6}]}]
      t3: [{cease: armed}]
    - name: Slacken the wires
      text: It frees whoever is caught.
      while: sprung
      unless: slack
      tool: *wire_tools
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
  kind: [powered]
  hint: The air hums, and tastes of pennies.
  state: [armed]
  looks: {spotted: Sparks crawl over the metal.}
  approaches:
    - {name: Earth it, while: [armed, spotted], needs: [chain, crowbar, pitons], worth: 9, do: [{cease: armed}]}
    - {name: Prod it open, while: [armed, spotted], unless: [open, locked], needs: eleven_foot_pole, reach: 2, worth: 8, do: [{cease: armed}, {become: open}]}
  triggers:
    - {when: [touched, forced], while: armed, unless: halted, do: [{say: It bites like lightning.}, {damage: 1d6, piercing: true}]}

acid_flood:  # on the signal `sprung` its room fills in two rounds, until the dungeon turn ends
  kind: [trap]
  hint: A tide line has been eaten into the walls, at about the height of your throat.
  triggers:
    - {when: breached, do: [{signal: spring}]}
    - {when: sprung, do: [{say: "Spouts open, and acid sheets across the floor."}, {become: flooding}, {tick: 0}]}
    - when: [round_end, minute]
      while: flooding
      do:
        - tick: 1
        - only_if: {ticks: 2}
          to: self
          do: [{ground: "=", room: true}, {blast: room, do: [{damage: 2d6}]}]
          else: [{ground: "~", room: true}, {blast: room, do: [{damage: 1d6}]}]
        - spill: 5
          room: true
          do: &scald
            - only_if: {unless: {as_target: {under: Scalded}}}
              do: [{damage: 1d6}, {lasting: Scalded, text: The spill has done its worst., until: dungeon_turn}]
    - {when: dungeon_turn_end, while: flooding, do: [{cease: flooding}, {spill: 0}, {ground: ".", room: true}]}

pent_acid:  # for the door of a room that is full of it
  state: [armed]
  hint: Something sharp-smelling weeps from under the door.
  looks: {spotted: It bulges with the weight behind it.}
  approaches:
    - {name: Bleed it off, while: [armed, spotted], needs: [pitons, miners_pick, alchemists_tools], cost: out_of_combat, minutes: 10, worth: 9, do: [{cease: armed}]}
  triggers:
    - {when: open, while: armed, do: [{cease: armed}, {become: spilling}, {say: Acid bursts out around your shins.}]}
    - {when: [round_end, minute], while: spilling, do: [{spill: 5, do: *scald}]}
    - {when: dungeon_turn_end, while: spilling, do: [{cease: spilling}, {spill: 0}]}

self_locking:  # on the signal `sprung` the doors and portcullises of its room shut, until the dungeon turn ends
  kind: [trap]
  hint: The hinges here are oiled, and sprung.
  triggers:
    - {when: sprung, do: [{say: Every way out slams shut.}, {become: sealing}, {signal: seal, across: room}]}
    - {when: [round_end, minute], while: sealing, do: [{signal: seal, across: room}]}
    - {when: dungeon_turn_end, while: sealing, do: [{cease: sealing}, {signal: unseal, across: room}]}

flooding_room:  # a clue elsewhere tells which: `{become: known, of: ITS_ID}`
  name: Five caskets
  icon: locked-fortress
  text: They are exactly alike, and each is chained to a plug in the wall.
  kind: [self_locking, acid_flood]
  hint: A tide line has been eaten into the walls, and the hinges here are sprung.
  approaches:
    - {name: Open the true one, while: known, unless: open, worth: 8, do: [{cease: armed}, {become: open}]}
    - name: Open one at a venture
      while: armed
      unless: [known, open]
      do: [{roll: 1d5, do: [{only_if: {at_least: [amount, 5]}, do: [{cease: armed}, {become: open}], else: [{signal: spring}]}]}]
    - {name: Open them all, unless: [armed, known, open, flooding], worth: 3, do: [{become: open}]}
  triggers:
    - {when: open, do: [{contents: spill}]}

spout:  # of the flood in its room
  name: Spout
  icon: water-drop
  text: A glass gargoyle, with something moving in its throat.
  stamina: 5
  triggers:
    - {when: [damaged, broken], do: [{signal: breached, across: room}]}

# Hazards and liquids

weak_floor:
  name: Sagging floor
  icon: cracked-shield
  text: It might bear one of you at a time.
  state: [hazard]
  triggers:
    - {when: enter, unless: [creaked, broken], do: [{become: creaked}, {say: The floor groans underfoot.}]}
    - {when: enter, if: {load: 2}, do: [{signal: crash}]}
    - when: crash
      unless: broken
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

powered:  # a master control stops and starts it
  looks: {halted: It has stopped.}
  triggers:
    - {when: halt, do: [{become: halted}]}
    - {when: restart, unless: jammed, do: [{cease: halted}]}

master_control:  # its `key` names a pair of tokens; every other feature gets the signal `halt`, and next time `restart`
  name: Master crystal
  icon: crystal-cluster
  text: Everything that moves or hums in this place draws on it. It has two shaped hollows.
  looks: {dark: It is dark.}
  approaches:
    - name: Lay hands on it
      do: [&backlash {resist: mind, t1: [{damage: 10, piercing: true}], t2: [{damage: 5, piercing: true}]}, {signal: toggled}]
    - name: Work it with one token
      needs: key
      do:
        - {lasting: Attuned, text: An edge to resist., until: round, effects: [{when: test, if: {with: resistance}, edge: 1}]}
        - *backlash
        - end: Attuned
        - signal: toggled
    - {name: Work it with both tokens, needs: key, count: 2, do: [{signal: toggled}]}
  triggers:
    - when: toggled
      do:
        - only_if: {feature_is: ["", dark]}
          do: [{cease: dark}, {say: The hum comes back.}, {signal: restart, across: site}]
          else: [{become: dark}, {say: "A hum that was everywhere, stops."}, {signal: halt, across: site}]

offering_bowl:
  name: Offering bowl
  icon: ankh
  text: It is worn by the gifts of those who came in peace.
  approaches:
    - name: Make an offering
      text: The cheapest holy symbol, gem or art object that you have.
      unless: filled
      needs: [holy_symbol, treasure]
      spends: item
      do: [{become: filled}, {say: The gift sinks into the stone.}, {signal: offering, across: site}]

ritual_station:
  name: Quickening table
  icon: rune-stone
  text: A slab with gutters, and a rite cut round its rim for making a servant out of blood.
  looks: {spent: It has cracked across.}
  approaches:
    - name: Copy out the rite
      text: Studying the copy is a rest activity.
      unless: spent
      if: {unless: {under: [Notes on the Rite, Versed in the Rite]}}
      cost: out_of_combat
      minutes: 3
      do:
        - lasting: Notes on the Rite
          text: A rest spent on them would teach it.
          abilities:
            - name: Study the rite
              cost: rest_activity
              do: [{lasting: Versed in the Rite, text: Can work a quickening table.}, {end: Notes on the Rite}]
    - name: Perform the rite
      text: A Mind test by the leader, who has studied it. It uses up three parts of blood creatures, and can kill.
      unless: spent
      if: {under: Versed in the Rite}
      needs: blood_creature_part
      count: 3
      spends: item
      cost: out_of_combat
      minutes: 10
      do:
        - test: mind
          expertise: [magic_lore]
          t1:
            - say: The gutters fill with your own blood.
            - {damage: 3d6, piercing: true}
            - {only_if: {target_is: slain}, do: [{spawn: blood_creature_c, of_the_dead: true}]}
          t2: [{spawn: blood_creature_b, serves: this_turn}]
          t3: [{spawn: blood_creature_b, serves: ever}, {become: spent}]

prison:  # it holds the `contained` group that is keyed on its square
  name: Crystal prison
  icon: crystal-cluster
  text: A figure hangs inside it, with one palm pressed to the wall.
  stamina: 50
  approaches:
    - name: Put your palm to its palm
      unless: heard
      if: {group_is: ["", gone]}
      cost: out_of_combat
      worth: 2
      do: [{become: heard}, {say: "A voice in your bones: 'This much for nothing. The rest when I am out.'"}, {divulge: 1}]
  triggers:
    - {when: broken, if: {group_is: ["", gone]}, do: [{stir: "", how: release}, {say: The prisoner steps out and pays its debt.}, {divulge: 10}]}

sleeping_pool:  # it disguises the `asleep` group that is keyed on its square
  name: Dark pool
  icon: droplet
  text: Thick, red and quite still.
  state: [disguise]
  approaches:
    - name: Look closely
      test: [mind]
      expertise: [monster_lore, search]
      reach: 10
      worth: 5
      t2: [{only_if: &asleep {group_is: ["", asleep]}, do: [{say: "It swells a little, and sinks again."}]}]
      t3: [{only_if: *asleep, do: [{say: "That is no pool. It is alive, and asleep."}, {call: unmask, amount: 1}], else: [{say: It is only blood.}]}]
  triggers:
    - when: [near, noise, minute, round_end]
      if: {either: [{group_is: ["", home]}, {group_is: ["", away]}, {group_is: ["", gone]}]}
      do: [{call: unmask}]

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

# Dealing with people. Give a neutral group `talk: {kind: parley}`. Its ground is its `leash`, or else its room.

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

keeper:  # the first of its group; the rest are its pack
  looks: {demanding: They want 20 rations before the dungeon turn is out., escorting: They will see you safely over their ground.}
  approaches:
    - name: Hand over 20 rations
      while: demanding
      if: &at_peace {self_not: fighting}
      needs: ration
      count: 20
      spends: item
      reach: 4
      worth: 5
      do: [{cease: demanding}, {become: escorting}, {say: "'Keep close to me, and nothing on my ground will touch you.'"}]
    - name: Bluff
      text: Say that the food is on its way. A liar who is caught is attacked.
      while: demanding
      unless: bluffed
      if: *at_peace
      test: [mind]
      reach: 4
      worth: 3
      do: [{become: bluffed}]
      t1: [{say: "'Liar.'"}, {signal: crossed}]
      t2: [{become: patient}, {say: "'One turn of the glass more, then.'"}]
      t3: [{cease: demanding}, {say: "'Then I will not keep you.'"}]
  triggers:
    - when: &time [near, minute, round_end]
      unless: met
      if: {trespassing: true}
      do: [{become: [met, demanding]}, {say: "'Mine are hungry. Twenty rations before the glass runs out, or they eat you.'", note: true}]
    - when: dungeon_turn_end
      while: demanding
      do: [{only_if: {feature_is: ["", patient]}, do: [{cease: patient}], else: [{become: hunting}, {say: "A whistle blows: your time is up."}, {signal: crossed}]}]
    - {when: [crossed, theft, damaged], do: [{become: met}, {cease: [demanding, escorting]}, {stir: "", how: anger}]}
    - {when: *time, while: escorting, if: {trespassing: true}, do: [{stir: "", how: follow}]}
    - {when: *time, while: hunting, do: [{only_if: *at_peace, do: [{stir: "", how: anger}], else: [{cease: hunting}]}]}

guardian:  # an `offering_bowl` anywhere on the site appeases it
  looks: {warning_off: It wants you gone., indulgent: It will let you empty one thing.}
  triggers:
    - when: [minute, round_end]
      unless: appeased
      if: {trespassing: true}
      do:
        - {stir: "", how: follow}
        - tick: 1
        - {only_if: {unless: {ticks: 2}}, do: [{become: warning_off}, {say: "'You have no business here. Go.'"}]}
        - {only_if: {ticks: 5, unless: {ticks: 6}}, do: [{say: "'I will not tell you again.'"}]}
        - {only_if: {ticks: 9}, do: [{signal: crossed}]}
    - {when: offering, unless: appeased, do: [{become: [appeased, indulgent]}, {cease: warning_off}]}
    - when: theft
      do: [{only_if: {feature_is: ["", indulgent]}, do: [{cease: indulgent}, {say: "'That, and no more.'"}], else: [{signal: crossed}]}]
    - {when: [crossed, vandalism], do: [{stir: "", how: anger}]}

seeker:  # it wants whatever its approaches need, and gives what it `carries`
  looks: {demanding: It is holding out its hand.}
  approaches:
    - name: Hand over what it wants
      needs: [magic_ring, finger]
      spends: item
      reach: 4
      worth: 9
      do: [{call: pick_pocket}, {stir: "", how: dismiss}]
    - {name: Refuse it, while: demanding, if: *at_peace, reach: 4, minutes: 0, do: [{signal: crossed}]}
  triggers:
    - {when: [minute, round_end], do: [{call: seek}]}
    - {when: found, unless: demanding, do: [{become: demanding}, {say: "'You have what I came for. Trade, or fight.'"}]}
    - {when: dungeon_turn_end, while: demanding, do: [{signal: crossed}]}
    - {when: crossed, do: [{cease: demanding}, {stir: "", how: anger}]}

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
