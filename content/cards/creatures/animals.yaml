ape:
  name: Ape
  icon: muscle-up
  type: animal
  power: 4
  stamina: 10
  speed: 5
  climb: 5
  slots: 10
  agility: 1
  mind: -1
  strength: 2
  attacks:
    - {name: Punch, bonus: 2, melee: 1, t2: 3, t3: 5}
  features:
    - name: Dangerous When Cornered
      text: At 0 Stamina, its attacks deal 2 more.
      effects:
        - {when: attack_damage, if: {at_least: [0, stamina]}, add: 2}

bear:
  name: Bear
  icon: pawprint
  type: animal
  size: large
  anatomy: quadruped
  power: 6
  stamina: 20
  speed: 6
  climb: 6
  slots: 10
  mind: -2
  strength: 2
  sees_in: dim
  attacks:
    - {name: Bite, bonus: 2, melee: 1, t2: 4, t3: 6}
    - {name: Claws, bonus: 2, melee: 1, targets: 2, t2: 2, t3: 3}
  features:
    - name: Dangerous When Cornered
      text: At 15 Stamina or less, its attacks deal 2 more.
      effects:
        - {when: attack_damage, if: {at_least: [15, stamina]}, add: 2}

cave_bear:
  name: Cave Bear
  icon: pawprint
  type: animal
  size: large
  anatomy: quadruped
  power: 9
  stamina: 30
  speed: 6
  slots: 15
  mind: -2
  strength: 3
  sees_in: dim
  attacks:
    - {name: Bite, bonus: 3, melee: 1, t2: 6, t3: 6}
    - {name: Claws, bonus: 3, melee: 1, targets: 2, t2: 2, t3: 3}
  features:
    - name: Dangerous When Cornered
      text: At 22 Stamina or less, its attacks deal 2 more.
      effects:
        - {when: attack_damage, if: {at_least: [22, stamina]}, add: 2}

camel:
  name: Camel
  icon: horseshoe
  type: animal
  size: large
  anatomy: quadruped
  power: 5
  stamina: 15
  speed: 8
  slots: 10
  mind: -2
  strength: 2
  attacks:
    - {name: Kick, bonus: 2, melee: 1, t2: 3, t3: 6}
  features:
    - name: Sustained
      text: It goes three rests without feed or water, and eats at the fourth.
      effects:
        - {when: food_needed, if: {at_least: [2, "tally:fasts"]}, times: 0}
        - when: rest_finished
          quiet: true
          do: [{only_if: {at_least: [2, "tally:fasts"]}, do: [{tally: fasts}], else: [{tally: fasts, reset: true, add: 0}]}]

cat:
  name: Cat
  icon: cat
  type: animal
  size: tiny
  anatomy: quadruped
  power: 1
  stamina: 4
  speed: 5
  climb: 5
  slots: 1
  agility: 1
  mind: -2
  strength: -3
  sees_in: dim
  attacks:
    - {name: Scratch, bonus: 1, melee: 1, t2: 2, t3: 3}

big_cat:
  name: Big Cat
  icon: lion
  type: animal
  size: large
  anatomy: quadruped
  power: 7
  stamina: 25
  speed: 6
  climb: 6
  slots: 10
  agility: 2
  mind: -2
  strength: 2
  sees_in: dim
  attacks:
    - {name: Bite, bonus: 2, melee: 1, t2: 4, t3: 7}
    - {name: Scratch, bonus: 2, melee: 1, targets: 2, t2: 2, t3: 4}
  features:
    - name: Charge
      text: Once it has moved 4 squares in a turn, its attacks deal 3 more.
      effects:
        - {when: attack_damage, if: {at_least: [moved, 4]}, add: 3}

wildcat:
  name: Wildcat
  icon: cat
  type: animal
  size: small
  anatomy: quadruped
  power: 2
  stamina: 9
  speed: 6
  climb: 6
  slots: 1
  agility: 1
  mind: -2
  sees_in: dim
  attacks:
    - {name: Bite, bonus: 1, melee: 1, t2: 2, t3: 4}
    - {name: Scratch, bonus: 1, melee: 1, targets: 2, t2: 1, t3: 2}
  features:
    - name: Charge
      text: Once it has moved 4 squares in a turn, its attacks deal 2 more.
      effects:
        - {when: attack_damage, if: {at_least: [moved, 4]}, add: 2}

chicken:
  name: Chicken
  icon: chicken-leg
  type: animal
  size: tiny
  power: 0
  stamina: 2
  speed: 2
  fly: 3
  agility: 1
  mind: -2
  strength: -4
  attacks:
    - {name: Peck, bonus: 1, melee: 1, t2: 1, t3: 2}
  features:
    - name: Clumsy Flyer
      text: It falls if a move leaves it in the air.
      effects:
        - {when: moved, if: {self_is: aloft}, do: [{call: plummet}]}

crocodile:
  name: Crocodile
  icon: croc-sword
  type: animal
  size: large
  anatomy: quadruped
  power: 6
  stamina: 20
  speed: 4
  swim: 6
  slots: 10
  agility: 1
  mind: -3
  strength: 2
  sees_in: dark
  attacks:
    - name: Bite
      bonus: 2
      melee: 1
      t2: 4
      t3: 6
      effects:
        - {when: hit, if: {tier: 3, max_size: medium}, do: [{grab: 1}]}
        - {when: before_attack, if: {self_is: holding}, quiet: true, do: [{call: turn_on_the_held}]}
  features:
    - name: Vise Grip
      text: A tier 3 Bite grabs a Medium or smaller foe, and it then bites no other. A maneuver deals that foe 3 piercing damage.
      abilities:
        - cost: maneuver
          if: {self_is: holding}
          do: [{around: 3, if: {target_is: held_by_me}, do: [{damage: 3, piercing: true}]}]

crow:
  name: Crow
  icon: raven
  type: animal
  size: tiny
  power: 0
  stamina: 2
  speed: 2
  fly: 8
  agility: 1
  mind: -2
  strength: -4
  attacks:
    - {name: Peck, bonus: 1, melee: 1, t2: 1, t3: 2}
  features:
    - name: Messenger
      text: It can carry one sheet, such as a found map. From the road it flies home when told, and waits in the village.
      effects:
        - {when: belt_slots, if: {with_any: [site_map, treasure_map]}}
        - {grant: homing}

giant_crow:
  name: Giant Crow
  icon: raven
  type: animal
  size: large
  power: 5
  stamina: 15
  speed: 2
  fly: 10
  slots: 10
  agility: 2
  mind: -2
  strength: 2
  attacks:
    - {name: Peck, bonus: 2, melee: 1, t2: 3, t3: 6}
  features:
    - name: Grabber
      text: In the air, it grabs with an edge and is escaped with a bane.
      effects:
        - {when: test, if: {with: grab, self_is: aloft}, edge: 1}
        - {when: targeted, if: {with: escape, self_is: aloft}, bane: 1}

deer:
  name: Deer
  icon: horns
  type: animal
  anatomy: quadruped
  power: 2
  stamina: 5
  speed: 8
  slots: 5
  agility: 1
  mind: -2
  sees_in: dim
  attacks:
    - {name: Ram, bonus: 2, melee: 1, t2: 2, t3: 4}
  features:
    - name: Charge
      text: Once it has moved 4 squares in a turn, its attacks deal 2 more.
      effects:
        - {when: attack_damage, if: {at_least: [moved, 4]}, add: 2}

dog:
  name: Dog
  icon: wolf-head
  type: animal
  anatomy: quadruped
  power: 2
  stamina: 9
  speed: 7
  slots: 1
  agility: 1
  mind: -2
  sees_in: dim
  attacks:
    - {name: Bite, bonus: 1, melee: 1, t2: 2, t3: 4}

donkey:
  name: Donkey
  icon: horseshoe
  type: animal
  anatomy: quadruped
  power: 3
  stamina: 5
  speed: 6
  slots: 10
  mind: -2
  strength: 1
  attacks:
    - {name: Kick, bonus: 1, melee: 1, t2: 3, t3: 4}

elephant:
  name: Elephant
  icon: boot-stomp
  type: animal
  size: huge
  anatomy: quadruped
  power: 10
  stamina: 25
  speed: 5
  slots: 25
  agility: -1
  mind: -2
  strength: 3
  attacks:
    - {name: Stomp, bonus: 3, melee: 1, t2: 5, t3: 9}
  features:
    - name: Draft Animal
      text: It can carry 15 slots while it pulls a vehicle.
      effects:
        - {when: draft_slots, add: 15}

goat:
  name: Goat
  icon: sheep
  type: animal
  anatomy: quadruped
  power: 2
  stamina: 8
  speed: 5
  slots: 2
  mind: -2
  strength: 1
  sees_in: dim
  attacks:
    - {name: Gore, bonus: 1, melee: 1, t2: 2, t3: 4}

hawk:
  name: Hawk
  icon: bird-claw
  type: animal
  size: small
  power: 1
  stamina: 5
  speed: 2
  fly: 8
  agility: 1
  mind: -2
  strength: -1
  attacks:
    - {name: Rake, bonus: 1, melee: 1, t2: 2, t3: 3}
  features:
    - name: Carrier
      text: It can carry one tiny thing.
      effects:
        - {when: belt_slots, if: {at_least: [item_stack, 2]}}

draft_horse:
  name: Draft Horse
  icon: horseshoe
  type: animal
  size: large
  anatomy: quadruped
  power: 5
  stamina: 10
  speed: 8
  slots: 15
  mind: -2
  strength: 2
  attacks:
    - {name: Kick, bonus: 2, melee: 1, t2: 3, t3: 6}
  features:
    - name: Draft Animal
      text: It can carry 5 slots while it pulls a vehicle.
      effects:
        - {when: draft_slots, add: 5}

riding_horse:
  name: Riding Horse
  icon: horseshoe
  type: animal
  size: large
  anatomy: quadruped
  power: 5
  stamina: 15
  speed: 10
  slots: 10
  agility: 2
  mind: -2
  strength: 2
  attacks:
    - {name: Kick, bonus: 2, melee: 1, t2: 3, t3: 6}

war_horse:
  name: War Horse
  icon: horseshoe
  type: animal
  size: large
  anatomy: quadruped
  power: 6
  stamina: 20
  speed: 8
  slots: 10
  mind: -2
  strength: 2
  attacks:
    - {name: Kick, bonus: 2, melee: 1, t2: 4, t3: 6}
  features:
    - name: Mounted Charge
      text: Once it has run 4 squares in a turn, its rider's attacks deal 2 more.
      effects:
        - when: took_a_rider
          quiet: true
          do:
            - lasting: Mounted Charge
              text: Attacks deal 2 more once the mount has run 4 squares in the turn.
              effects: [{when: attack_damage, if: {at_least: [ridden, 4]}, add: 2}]

monitor_lizard:
  name: Monitor Lizard
  icon: gecko
  type: animal
  anatomy: quadruped
  power: 4
  stamina: 15
  speed: 4
  swim: 4
  slots: 5
  agility: 2
  mind: -3
  strength: 1
  attacks:
    - name: Bite
      bonus: 2
      melee: 1
      t2: 3
      t3: 5
      effects:
        - when: hit
          if: {tier: 3, harmed: true}
          do:
            - lasting: Lacerated
              text: Each laceration deals 1 piercing damage after a turn with both an action and a maneuver. Healing ends them.
              until: healed
              again: stack
              harmful: true
              effects: [{when: turn_end, if: {self_is: busy}, do: [{damage: stacks, piercing: true}]}]
  features:
    - name: Lacerate
      text: A tier 3 Bite that gets past AD leaves a laceration.

mule:
  name: Mule
  icon: horseshoe
  type: animal
  size: large
  anatomy: quadruped
  power: 4
  stamina: 10
  speed: 7
  slots: 10
  agility: 1
  mind: -2
  strength: 2
  attacks:
    - {name: Kick, bonus: 2, melee: 1, t2: 3, t3: 5}

ox:
  name: Ox
  icon: desert-skull
  type: animal
  size: large
  anatomy: quadruped
  power: 8
  stamina: 20
  speed: 5
  slots: 20
  agility: -1
  mind: -2
  strength: 3
  attacks:
    - {name: Kick, bonus: 3, melee: 1, t2: 4, t3: 8}
  features:
    - name: Draft Animal
      text: It can carry 10 slots while it pulls a vehicle.
      effects:
        - {when: draft_slots, add: 10}

rat:
  name: Rat
  icon: cheese
  type: animal
  size: tiny
  anatomy: quadruped
  power: 0
  stamina: 2
  speed: 4
  climb: 4
  agility: 1
  mind: -3
  strength: -5
  sees_in: dim
  attacks:
    - {name: Bite, bonus: 1, melee: 1, t2: 1, t3: 2}

giant_scorpion:
  name: Giant Scorpion
  icon: crab-claw
  type: animal
  size: large
  anatomy: quadruped
  power: 7
  stamina: 25
  speed: 6
  climb: 6
  slots: 10
  agility: 2
  mind: -4
  strength: 2
  attacks:
    - name: Pincers
      bonus: 2
      melee: 1
      targets: 2
      t2: 2
      t3: 4
      effects:
        - {when: hit, if: {tier: 3, max_size: medium}, do: [{grab: 2}]}
    - name: Sting
      bonus: 2
      melee: 2
      t2: 4
      t3: 7
      effects:
        - &weakens {when: hit, do: [{inflict: weakened}]}
        - &lays_open {when: hit, if: {tier: 3}, do: [{inflict: vulnerable}]}
  effects: [{grant: clings}]
  features:
    - name: Vise Grip
      text: Tier 3 Pincers grab a Medium or smaller foe, two at most. A maneuver deals each 3 piercing damage.
      abilities:
        - cost: maneuver
          if: {self_is: holding}
          do: [{around: 3, if: {target_is: held_by_me}, do: [{damage: 3, piercing: true}]}]
    - &highly_venomous
      name: Highly Venomous
      text: Its venom weakens, and on tier 3 leaves the victim vulnerable too.
    - &vibration_sense
      name: Vibration Sense
      text: It feels any creature within 2, whatever hides it.
      effects:
        - {grant: senses, if: {within: 2}}

constrictor_snake:
  name: Constrictor Snake
  icon: snake
  type: animal
  size: huge
  anatomy: limbless
  power: 5
  stamina: 15
  speed: 6
  climb: 6
  slots: 10
  agility: 2
  mind: -3
  strength: 2
  attacks:
    - {name: Bite, bonus: 2, melee: 1, t2: 3, t3: 6}
  features:
    - name: Grabber
      text: It grabs with an edge and is escaped with a bane. A maneuver deals 2 piercing damage to the one it holds.
      effects:
        - {when: test, if: {with: grab}, edge: 1}
        - {when: targeted, if: {with: escape}, bane: 1}
      abilities:
        - name: Constrict
          cost: maneuver
          if: {self_is: holding}
          do: [{around: 3, if: {target_is: held_by_me}, do: [{damage: 2, piercing: true}]}]

venomous_snake:
  name: Venomous Snake
  icon: venomous-snake
  type: animal
  size: tiny
  anatomy: limbless
  power: 1
  stamina: 5
  speed: 6
  climb: 6
  agility: 1
  mind: -3
  strength: -4
  attacks:
    - name: Bite
      bonus: 1
      melee: 1
      t2: 1
      t3: 2
      effects:
        - {when: hit, if: {tier: 3}, do: [{inflict: weakened}]}
  features:
    - name: Venomous
      text: A tier 3 Bite weakens.
    - &heat_sense
      name: Heat Sense
      text: It feels any warm body within 2, whatever hides it.
      effects:
        - grant: senses
          if:
            within: 2
            target_is: [human, blood, demon, animal]
            target_not:
              [crocodile, monitor_lizard, constrictor_snake, venomous_snake, giant_venomous_snake, giant_scorpion, spider, giant_spider]

giant_venomous_snake:
  name: Giant Venomous Snake
  icon: venomous-snake
  type: animal
  size: large
  anatomy: limbless
  power: 4
  stamina: 15
  speed: 6
  climb: 6
  slots: 5
  agility: 2
  mind: -4
  strength: 1
  attacks:
    - name: Bite
      bonus: 2
      melee: 1
      t2: 3
      t3: 5
      effects: [*weakens, *lays_open]
  features:
    - *highly_venomous
    - *heat_sense

spider:
  name: Spider
  icon: spider-face
  type: animal
  size: tiny
  anatomy: quadruped
  power: 0
  stamina: 2
  speed: 5
  climb: 5
  agility: 1
  mind: -4
  strength: -5
  attacks:
    - {name: Bite, bonus: 1, melee: 1, t2: 1, t3: 2}
  effects: [{grant: clings}]
  features:
    - *vibration_sense

giant_spider:
  name: Giant Spider
  icon: spider-face
  type: animal
  size: huge
  anatomy: quadruped
  power: 10
  stamina: 30
  speed: 8
  climb: 8
  slots: 20
  agility: 2
  mind: -4
  strength: 3
  attacks:
    - name: Bite
      bonus: 3
      melee: 1
      t2: 5
      t3: 9
      effects: [*weakens, *lays_open]
  effects: [{grant: clings}]
  features:
    - *highly_venomous
    - *vibration_sense
    - name: Web
      text: It spins a web of 10 Stamina, 3 squares across. On an Agility roll, tier 1 is grabbed by it and tier 2 has half speed for a turn.
      abilities:
        - aim: {of: square, range: 1, area: {shape: square, size: 3}, affects: others, if: {target_not: object}}
          do:
            - {zone: Web, icon: spider-face, stamina: 10}
            - by_zone:
                - resist: agility
                  t1: [{grab: 0}]
                  t2: [{lasting: Webbed, text: Half speed., until: next_turn_end, harmful: true, effects: [{when: speed, times: 0.5}]}]

wolf:
  name: Wolf
  icon: wolf-head
  type: animal
  anatomy: quadruped
  power: 3
  stamina: 10
  speed: 7
  slots: 5
  agility: 1
  mind: -2
  sees_in: dim
  attacks:
    - {name: Bite, bonus: 1, melee: 1, t2: 3, t3: 4}
  features:
    - &pack_hunter
      name: Pack Hunter
      text: Flanking with another wolf is worth +3 to it, not +2.
      effects:
        - {when: test, if: {with: [attack, melee], flanking_with: [wolf, dire_wolf]}, add: 1}

dire_wolf:
  name: Dire Wolf
  icon: wolf-howl
  type: animal
  size: large
  anatomy: quadruped
  power: 5
  stamina: 15
  speed: 7
  slots: 10
  agility: 2
  mind: -2
  strength: 2
  sees_in: dim
  attacks:
    - name: Bite
      bonus: 2
      melee: 1
      t2: 3
      t3: 6
      effects:
        - {when: hit, if: {tier: 3, max_size: medium}, do: [{inflict: prone}]}
  features:
    - *pack_hunter
    - name: Pull Down
      text: A tier 3 Bite knocks a Medium or smaller foe down.
