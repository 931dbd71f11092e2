axe_hurler:
  name: Axe Hurler
  tree: chopping
  cost: 500
  row: 1
  column: 1
  links: [mighty_arm, where_i_want_you, unrelenting_death]
  text: You throw a handaxe 2 squares farther.
  effects:
    - {when: range, if: {with: [attack, ranged, handaxe]}, add: 2}

hone_the_blade:
  name: Hone the Blade
  tree: chopping
  cost: 500
  row: 1
  column: 2
  links: [mighty_arm, where_i_want_you, unrelenting_death]
  text: In a rest, whet two chopping weapons. Each deals 1 more damage until it misses or you next rest.
  abilities:
    - cost: rest_activity
      aim: {of: item, count: 2, if: {with: [weapon, chopping]}}
      worth: 1.5
      do:
        - {call: whet}
        - {lasting: Whetted Blades, to: self, text: The edge lasts until the next rest., until: rest, ending: [{call: dull}]}

chop_em_down:
  name: Chop 'Em Down
  tree: chopping
  cost: 500
  row: 1
  column: 3
  links: [mighty_arm, where_i_want_you, unrelenting_death]
  text: When a chopping crit dismembers, roll twice for the limb and pick.
  effects:
    - {grant: chooses_limb, if: {with: chopping}}

mighty_arm:
  name: Mighty Arm
  tree: chopping
  cost: 1000
  row: 2
  column: 1
  links: [axe_hurler, hone_the_blade, chop_em_down, hurl_in_the_dark]
  text: Another 2 squares for your thrown handaxes.
  effects:
    - {when: range, if: {with: [attack, ranged, handaxe]}, add: 2}

where_i_want_you:
  name: Where I Want You
  tree: chopping
  cost: 1000
  row: 2
  column: 2
  links: [axe_hurler, hone_the_blade, chop_em_down, stop, chopping_crit]
  text: After a tier 3 melee chop, you may slide a foe no bigger than you 1 square.
  effects:
    - when: attack_done
      if: {with: [melee, chopping], tier: 3, target_is: no_larger, target_not: slain}
      quiet: true
      do: [{slide: 1}]

unrelenting_death:
  name: Unrelenting Death
  tree: chopping
  cost: 1000
  row: 2
  column: 3
  links: [axe_hurler, hone_the_blade, chop_em_down, stop, chopping_crit]
  text: A chopping crit gives +2 to your other chopping attacks that turn.
  effects:
    - when: attack_done
      if: {with: chopping, crit: true}
      quiet: true
      do:
        - lasting: Unrelenting Death
          to: self
          text: +2 on chopping attacks this turn.
          until: turn
          effects: [{when: test, if: {with: [attack, chopping]}, add: 2}]

hurl_in_the_dark:
  name: Hurl in the Dark
  tree: chopping
  cost: 1500
  row: 3
  column: 1
  links: [mighty_arm, double_axe, chopping_holster]
  text: Gloom and concealment each give your thrown handaxes one bane fewer.
  effects:
    - {grant: pierces_gloom, if: {with: [ranged, handaxe]}}

stop:
  name: Stop
  tree: chopping
  cost: 1500
  row: 3
  column: 2
  links: [where_i_want_you, unrelenting_death, double_axe, chopping_holster]
  text: A foe that your chopping opportunity attack hits moves no more this turn.
  effects:
    - when: hit
      if: {with: [opportunity, chopping], target_not: slain}
      do: [{lasting: Stopped, text: Speed 0 this turn., until: turn, harmful: true, effects: [{grant: rooted}]}]

chopping_crit:
  name: Chopping Crit
  tree: chopping
  cost: 1500
  row: 3
  column: 3
  links: [where_i_want_you, unrelenting_death, improved_chop]
  text: Chopping attacks crit on a natural 18 or more.
  effects:
    - {when: crit_range, if: {with: [attack, chopping], lacks: improved_chop}, add: 1}

double_axe:
  name: Double Axe
  tree: chopping
  cost: 2000
  row: 4
  column: 1
  links: [hurl_in_the_dark, stop]
  text: Throw a handaxe from each hand as one attack, for double damage.
  attacks:
    - item: handaxe
      weapon: chopping
      stat: [agility, strength]
      ranged: 5
      t2: 2
      t3: 5
      if: {paired: handaxe}
      effects:
        - {when: attack_damage, times: 2}
        - {when: attack_rolled, quiet: true, do: [{call: throw_twin}]}

chopping_holster:
  name: Chopping Holster
  tree: chopping
  cost: 2000
  row: 4
  column: 2
  links: [hurl_in_the_dark, stop]
  text: One more belt slot, for chopping weapons alone.
  effects:
    - {when: belt_slots, if: {with: [weapon, chopping]}}

improved_chop:
  name: Improved Chop
  tree: chopping
  cost: 2000
  row: 4
  column: 3
  links: [chopping_crit]
  text: Chopping attacks crit on a natural 17 or more.
  effects:
    - {when: crit_range, if: {with: [attack, chopping]}, add: 2}
