blood_creature_a:
  name: Blood Creature A
  aka: [creep, red drool, spindleclaw]
  icon: gloop
  type: blood
  size: small
  power: 1
  stamina: 5
  speed: 6
  climb: 6
  agility: 2
  mind: -2
  attacks:
    - {name: Claws, bonus: 2, melee: 1, t2: 2, t3: 3}
  effects: [{grant: lurks_overhead}]
  features:
    - name: Drop Attack
      text: A fall counts as 10 squares shorter. After one that does it no harm, it attacks with an edge and 2 more damage that turn.
      effects:
        - {when: fall_distance, add: -10}
        - when: fell
          if: {at_least: [0, amount], self_is: active}
          do:
            - lasting: Dropping In
              text: Its attacks have an edge and deal 2 more this turn.
              until: turn
              effects: [{when: test, if: {with: attack}, edge: 1}, {when: attack_damage, add: 2}]

blood_creature_b:
  name: Blood Creature B
  aka: [blood spider, mouth eyes]
  icon: eye-monster
  type: blood
  size: small
  power: 3
  stamina: 15
  speed: 6
  climb: 6
  agility: 2
  mind: -1
  strength: 1
  attacks:
    - name: Tendril
      bonus: 2
      melee: 1
      t2: 3
      t3: 4
      effects:
        - {when: hit, if: {tier: 3, max_size: medium}, do: [{grab: 1}]}
    - name: Bite
      bonus: 2
      melee: 1
      t2: 3
      t3: 4
      effects:
        - {when: attack_damage, if: {target_is: held_by_me}, add: 2}
  effects: [{grant: [clings, lurks_overhead]}]
  features:
    - name: Tendril Snare
      text: A tier 3 Tendril grabs one Medium or smaller foe. Its Bite deals that foe 2 more, and a maneuver deals it 2.
      abilities:
        - cost: maneuver
          if: {self_is: holding}
          do: [{around: 3, if: {target_is: held_by_me}, do: [{damage: 2}]}]

blood_creature_c:
  name: Blood Creature C
  aka: [blood brute, tiny arms]
  icon: muscle-fat
  type: blood
  size: large
  power: 8
  stamina: 40
  speed: 5
  strength: 2
  attacks:
    - {name: Punch, bonus: 2, melee: 1, t2: 4, t3: 8}
    - {name: Clot, bonus: 2, ranged: 10, t2: 3, t3: 7}
  features:
    - name: Malleable
      text: It pours through any crack, is never cramped, and cannot be grabbed or knocked down.
      effects:
        - {grant: [oozes, never_squeezed, immune_grabbed, immune_prone]}
