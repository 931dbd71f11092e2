javelin:
  name: Javelin
  tree: stabbing
  cost: 500
  row: 1
  column: 1
  links: [grappling_spear]
  text: You can throw a spear 5 squares.
  effects:
    - {when: throw_range, if: {with: spear, at_least: [0, amount]}, add: 5}

bury_the_point:
  name: Bury the Point
  tree: stabbing
  cost: 500
  row: 1
  column: 2
  links: [spinning_shaft, triple_crit]
  text: Double the damage of a stabbing melee hit, and leave the weapon useless until it is repaired.
  effects:
    - when: hitting
      if: {with: [melee, stabbing], target_not: object, at_least: [item_slots, 1]}
      may: true
      # Only to turn a hit into a kill, and then only in dire straits or when no more fighting is in view.
      advised:
        at_least: [2*amount, target_life]
        unless: {at_least: [amount, target_life]}
        either: [{at_least: [6, life]}, {at_least: [1, foes], self_not: delving, as_target: {at_least: [life, 8]}}]
      do: [{change: 0, times: 2}, {mark: buried}]
    - when: attack_done
      if: {at_least: ["mark:buried", 1]}
      quiet: true
      do: [{mark: buried, value: 0}, {call: break_weapon}]

stabathon:
  name: Stabathon
  tree: stabbing
  cost: 500
  row: 1
  column: 3
  links: [spinning_shaft, triple_crit]
  text: A stabbing crit gives +2 to all your other attacks that turn.
  effects:
    - when: attack_done
      if: {with: stabbing, crit: true}
      quiet: true
      do:
        - lasting: Stabathon
          to: self
          text: +2 on attacks this turn.
          until: turn
          effects: [{when: test, if: {with: attack}, add: 2}]

grappling_spear:
  name: Grappling Spear
  tree: stabbing
  cost: 1000
  row: 2
  column: 1
  links: [javelin, get_over_here]
  text: While you carry a rope, your spear serves as a grappling hook.
  effects:
    - {grant: serves_as_grappling_hook, if: {with: spear, carrying: rope}}

spinning_shaft:
  name: Spinning Shaft
  tree: stabbing
  cost: 1000
  row: 2
  column: 2
  links: [bury_the_point, stabathon, nope, stabbing_crit]
  text: On a tier 3 melee stab, a second foe in the weapon's reach takes your Strength in damage.
  effects:
    - when: hit
      if: {with: [melee, stabbing], tier: 3}
      quiet: true
      do:
        - only_if: {at_least: [attack_range, 2]}
          do: [{around: 2, to: self, affects: enemies, pick: 1, do: [{damage: strength}]}]
          else: [{around: 1, to: self, affects: enemies, pick: 1, do: [{damage: strength}]}]

triple_crit:
  name: Triple Crit
  tree: stabbing
  cost: 1000
  row: 2
  column: 3
  links: [bury_the_point, stabathon, nope, stabbing_crit]
  text: A brutal stabbing weapon's crit deals three times the damage, not twice.
  effects:
    - {when: attack_damage, if: {with: [stabbing, brutal], crit: true}, times: 1.5}

get_over_here:
  name: Get Over Here
  tree: stabbing
  cost: 1500
  row: 3
  column: 1
  links: [grappling_spear, stabbing_holster, wind_up, improved_stab]
  text: While you carry a rope, a thrown stabbing hit within its length can pull a foe no bigger than you 1 square.
  effects:
    - when: hit
      if:
        with: [ranged, stabbing]
        target_is: no_larger
        target_not: slain
        at_least: [rope, distance]
        unless: {within: 1}
      may: true
      advised: {at_least: [life, target_life]}
      do: [{call: reel_in}]

nope:
  name: Nope
  tree: stabbing
  cost: 1500
  row: 3
  column: 2
  links: [spinning_shaft, triple_crit, stabbing_holster, wind_up, improved_stab]
  text: A foe that your stabbing opportunity attack hits moves no more this turn.
  effects:
    - when: hit
      if: {with: [opportunity, stabbing], target_not: slain}
      do: [{lasting: Stopped, text: Speed 0 this turn., until: turn, harmful: true, effects: [{grant: rooted}]}]

stabbing_crit:
  name: Stabbing Crit
  tree: stabbing
  cost: 1500
  row: 3
  column: 3
  links: [spinning_shaft, triple_crit, stabbing_holster, wind_up, improved_stab]
  text: Stabbing attacks crit on a natural 18 or more.
  effects:
    - {when: crit_range, if: {with: [attack, stabbing], lacks: improved_stab}, add: 1}

stabbing_holster:
  name: Stabbing Holster
  tree: stabbing
  cost: 2000
  row: 4
  column: 1
  links: [get_over_here, nope, stabbing_crit]
  text: One more belt slot, for stabbing weapons alone.
  effects:
    - {when: belt_slots, if: {with: [weapon, stabbing]}}

wind_up:
  name: Wind Up
  tree: stabbing
  cost: 2000
  row: 4
  column: 2
  links: [get_over_here, nope, stabbing_crit]
  text: Spend a maneuver to add your Strength to the damage of your next melee stab this turn.
  abilities:
    - cost: maneuver
      if: {wielding: stabbing, self_is: fighting}
      advised: {poised: [melee, stabbing]}
      worth: 0.5
      do:
        - lasting: Wound Up
          text: The next melee stab adds Strength to its damage.
          until: turn
          effects:
            - {when: attack_damage, if: {with: [melee, stabbing]}, add: strength}
            - {when: attack_done, if: {with: [melee, stabbing]}, quiet: true, do: [{end: Wound Up, to: self}]}

improved_stab:
  name: Improved Stab
  tree: stabbing
  cost: 2000
  row: 4
  column: 3
  links: [get_over_here, nope, stabbing_crit]
  text: Stabbing attacks crit on a natural 17 or more.
  effects:
    - {when: crit_range, if: {with: [attack, stabbing]}, add: 2}
