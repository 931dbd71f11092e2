soul_absorption:
  name: Soul Absorption
  tree: necromancy
  cost: 500
  row: 1
  column: 1
  links: [many_curses]
  text: A kill by necromancy gives you AD equal to your Mind, until you rest.
  effects:
    - when: killed
      if: {with: [spell, necromancy]}
      quiet: true
      do: [{lasting: Absorbed Soul, to: self, ad: mind, until: rest}]

distant_necromancy:
  name: Distant Necromancy
  tree: necromancy
  cost: 500
  row: 1
  column: 2
  links: [necromancy_mastery]
  text: Add your Mind to how far your ranged necromancy spells reach.
  effects:
    - {when: range, if: {with: [spell, necromancy, ranged], at_least: [amount, 2]}, add: mind}

undead_fortitude:
  name: Undead Fortitude
  tree: necromancy
  cost: 500
  row: 1
  column: 3
  links: [flow_like_blood]
  text: Necromancy frees you from breathing for the dungeon turn or, if it has already, a friend within 5 squares.
  effects:
    - when: cast
      if: {with: necromancy}
      quiet: true
      do:
        - only_if: {under: Undead Fortitude}
          to: self
          do:
            - around: 5
              affects: allies
              pick: 1
              if: {unless: {as_target: {under: Undead Fortitude}}}
              do: &fortitude [{lasting: Undead Fortitude, until: dungeon_turn, effects: [{grant: breathless}]}]
          else: *fortitude

many_curses:
  name: Many Curses
  tree: necromancy
  cost: 1000
  row: 2
  column: 1
  links: [soul_absorption, youll_suffer]
  text: Tier 3 necromancy may also weaken its target, as often a rest as your Mind.
  effects:
    - when: cast
      if: {with: necromancy, tier: 3, any_target: &not_yet_weak {target_is: enemy, target_not: weakened}}
      may: true
      uses: {count: mind}
      do: [{narrow: 1, if: *not_yet_weak, do: [{inflict: weakened}]}]

necromancy_mastery:
  name: Necromancy Mastery
  tree: necromancy
  cost: 1000
  row: 2
  column: 2
  links: [distant_necromancy, blessings_for_a_curse]
  text: Your necromancy spells skip the chaos roll up to rank 1. Above that, their backlash rolls are 2 lower.
  effects:
    - {grant: no_chaos, if: {with: necromancy, at_least: [1, rank]}}
    - {when: backlash, if: {with: necromancy, at_least: [rank, 2]}, add: -2}

flow_like_blood:
  name: Flow Like Blood
  tree: necromancy
  cost: 1000
  row: 2
  column: 3
  links: [undead_fortitude, demons_sight]
  text: Necromancy lets you ooze through bars and under doors for the dungeon turn.
  effects:
    - when: cast
      if: {with: necromancy, unless: {under: Flow Like Blood}}
      quiet: true
      do:
        - lasting: Flow Like Blood
          to: self
          until: dungeon_turn
          effects: [{grant: [oozes, never_squeezed]}]

youll_suffer:
  name: You'll Suffer
  tree: necromancy
  cost: 1500
  row: 3
  column: 1
  links: [many_curses, sacrifice]
  text: Before you roll necromancy at a creature, you may suffer 1d6 piercing for +1.
  effects:
    - when: before_test
      if: {with: [spell, necromancy], target_not: [me, object]}
      may: true
      advised: {at_least: [stamina, 25]}
      do: [{damage: 1d6, piercing: true, to: self}, {change: 1}]

blessings_for_a_curse:
  name: Blessings for a Curse
  tree: necromancy
  cost: 1500
  row: 3
  column: 2
  links: [necromancy_mastery, split_necromancy]
  text: Give up your blessing, or a friend's within 5 squares, to make your necromancy's target vulnerable.
  effects:
    - when: cast
      if: {with: necromancy, self_is: near_a_blessing, any_target: &not_yet_open {target_is: enemy, target_not: vulnerable}}
      may: true
      do: [{call: spend_blessing}, {narrow: 1, if: *not_yet_open, do: [{inflict: vulnerable}]}]

demons_sight:
  name: Demon's Sight
  tree: necromancy
  cost: 1500
  row: 3
  column: 3
  links: [flow_like_blood, angelic_presence]
  text: Necromancy lets you see in the dark for the dungeon turn.
  effects:
    - when: cast
      if: {with: necromancy, unless: {under: Demon's Sight}}
      quiet: true
      do:
        - lasting: Demon's Sight
          to: self
          until: dungeon_turn
          effects: [{grant: sees_dark}]

sacrifice:
  name: Sacrifice
  tree: necromancy
  cost: 2000
  row: 4
  column: 1
  links: [youll_suffer]
  text: Suffer 1d6 piercing as you cast harmful necromancy, to add as much to its damage.
  effects:
    - when: casting
      if: {with: [necromancy, damaging]}
      may: true
      advised: {at_least: [stamina, 15]}
      do:
        - roll: 1d6
          to: self
          do:
            - {damage: amount, piercing: true}
            - lasting: Sacrifice
              value: amount
              effects:
                - {when: attack_damage, if: {with: [spell, necromancy]}, add: value}
                - {when: effect_damage, if: {with: [casting, necromancy], target_not: me}, add: value}
                - {when: casting_over, quiet: true, do: [{end: Sacrifice, to: self}]}

split_necromancy:
  name: Split Necromancy
  tree: necromancy
  cost: 2000
  row: 4
  column: 2
  links: [blessings_for_a_curse]
  text: Your necromancy spells for one target can take two.
  effects:
    - {when: targets, if: {with: [spell, necromancy], at_least: [1, amount]}, add: 1}

angelic_presence:
  name: Angelic Presence
  tree: necromancy
  cost: 2000
  row: 4
  column: 3
  links: [demons_sight]
  text: After necromancy, foes within 2 squares of you have -1 to resist, for the dungeon turn.
  effects:
    - when: cast
      if: {with: necromancy, unless: {under: Angelic Presence}}
      quiet: true
      do:
        - lasting: Angelic Presence
          to: self
          until: dungeon_turn
          effects: [{when: nearby_test, if: {with: resistance, target_is: enemy, within: 2}, add: -1}]
