burn_baby:
  name: Burn Baby
  tree: elemental
  cost: 500
  row: 1
  column: 1
  links: [lingering_fire]
  text: Add your Mind to the damage of your elemental spells.
  effects:
    - {when: attack_damage, if: {with: [spell, elemental]}, add: mind}
    - {when: effect_damage, if: {with: [casting, elemental]}, add: mind}

hurl_the_storm:
  name: Hurl the Storm
  tree: elemental
  cost: 500
  row: 1
  column: 2
  links: [elemental_mastery]
  text: Add your Mind to how far your ranged elemental spells reach.
  effects:
    - {when: range, if: {with: [spell, elemental, ranged], at_least: [amount, 2]}, add: mind}

water_shield:
  name: Water Shield
  tree: elemental
  cost: 500
  row: 1
  column: 3
  links: [water_cannon]
  text: Each elemental spell brings your ward of water up to AD equal to your Mind, until you rest.
  effects:
    - when: cast
      if: {with: elemental}
      quiet: true
      do: [{lasting: Water Shield, to: self, ad: mind, until: rest}]

lingering_fire:
  name: Lingering Fire
  tree: elemental
  cost: 1000
  row: 2
  column: 1
  links: [burn_baby, fire_ward]
  text: As your turn starts, one foe that your elemental spell hurt last turn takes your Mind in damage.
  effects:
    - when: dealt_damage
      if: {with: [spell, elemental], target_is: enemy, self_is: fighting}
      quiet: true
      do: [{lasting: Smouldering, rounds: 2, again: refresh_own, harmful: true}]
    - when: turn_start
      quiet: true
      do: [{around: 30, affects: enemies, pick: 1, if: {target_is: marked_by_me}, do: [{damage: mind}]}]

elemental_mastery:
  name: Elemental Mastery
  tree: elemental
  cost: 1000
  row: 2
  column: 2
  links: [hurl_the_storm, selective_storm]
  text: Your elemental spells skip the chaos roll up to rank 1. Above that, their backlash rolls are 2 lower.
  effects:
    - {grant: no_chaos, if: {with: elemental, at_least: [1, rank]}}
    - {when: backlash, if: {with: elemental, at_least: [rank, 2]}, add: -2}

water_cannon:
  name: Water Cannon
  tree: elemental
  cost: 1000
  row: 2
  column: 3
  links: [water_shield, might_of_waves]
  text: Slide a huge or smaller foe that your elemental spell hits as many squares as your Mind.
  effects:
    - when: hit
      if: {with: [spell, elemental], max_size: huge, target_is: enemy, at_least: [amount, 1]}
      do:
        - only_if: {granted: slams}
          do: [{choose: {drive_straight_back: [{push: mind}], slide: [{slide: mind}]}}]
          else: [{slide: mind}]

fire_ward:
  name: Fire Ward
  tree: elemental
  cost: 1500
  row: 3
  column: 1
  links: [lingering_fire, burned_in_the_brain, spreading_storm, split_the_sea]
  text: After an elemental spell and until your next turn, whoever hurts you with a melee attack takes 1d10.
  effects:
    - when: cast
      if: {with: elemental}
      quiet: true
      do:
        - lasting: Fire Ward
          to: self
          until: next_turn_start
          effects: [{when: damaged, if: {with: [melee, attack]}, do: [{damage: 1d10}]}]

selective_storm:
  name: Selective Storm
  tree: elemental
  cost: 1500
  row: 3
  column: 2
  links: [elemental_mastery, burned_in_the_brain, spreading_storm, split_the_sea]
  text: Your elemental areas spare as many friends as your Mind.
  effects:
    - when: casting
      if: {with: [elemental, area]}
      quiet: true
      do: [{call: spare_allies, amount: mind}]

might_of_waves:
  name: Might of Waves
  tree: elemental
  cost: 1500
  row: 3
  column: 3
  links: [water_cannon, burned_in_the_brain, spreading_storm, split_the_sea]
  text: One whom your elemental magic drives into a wall or an object takes the unspent squares as damage.
  effects:
    - {grant: slams}
    - when: collided
      if: {with: [spell, elemental], into: object, at_least: [amount, 1]}
      do: [{damage: amount}, {change: 0, times: 0}]

burned_in_the_brain:
  name: Burned in the Brain
  tree: elemental
  cost: 2000
  row: 4
  column: 1
  links: [fire_ward, selective_storm, might_of_waves]
  text: Spend a rest activity to absorb one elemental book. You always wield it, and it takes no slot.
  effects:
    - {when: died, quiet: true, do: [{call: lose_absorbed}]}
  abilities:
    - cost: rest_activity
      aim: {of: item, if: {with: [spellbook, elemental], at_least: [0, "mark:inseparable"]}}
      advised: {at_least: [0, "tally:absorbed"]}
      worth: 4
      do: [{call: absorb_book}, {tally: absorbed, to: self}]

spreading_storm:
  name: Spreading Storm
  tree: elemental
  cost: 2000
  row: 4
  column: 2
  links: [fire_ward, selective_storm, might_of_waves]
  text: Your elemental areas are 1 square bigger each way.
  effects:
    - {when: area, if: {with: [spell, elemental]}, add: 1}

split_the_sea:
  name: Split the Sea
  tree: elemental
  cost: 2000
  row: 4
  column: 3
  links: [fire_ward, selective_storm, might_of_waves]
  text: Your elemental spells for one target can take two.
  effects:
    - {when: targets, if: {with: [spell, elemental], at_least: [1, amount]}, add: 1}
