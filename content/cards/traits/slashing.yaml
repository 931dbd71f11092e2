finesse_the_blade:
  name: Finesse the Blade
  tree: slashing
  cost: 500
  row: 1
  column: 1
  links: [swift_block, dance_away, interceding_blade]
  text: A sword's attack and damage may use your Agility.
  effects:
    - {grant: finesse, if: {with: sword}}

quickstep:
  name: Quickstep
  tree: slashing
  cost: 500
  row: 1
  column: 2
  links: [swift_block, dance_away, interceding_blade]
  text: With a slashing weapon in hand, you Shift 1 square farther.
  effects:
    - {when: shift, if: {wielding: slashing}, add: 1}

swordplay:
  name: Swordplay
  tree: slashing
  cost: 500
  row: 1
  column: 3
  links: [swift_block, dance_away, interceding_blade]
  text: Your slashing weapons parry more, by your Strength.
  effects:
    - {when: parry, if: {with: slashing, with_any: [parry, defending]}, add: strength}

swift_block:
  name: Swift Block
  tree: slashing
  cost: 1000
  row: 2
  column: 1
  links: [finesse_the_blade, quickstep, swordplay, knife_chucker, follow_up]
  text: Your slashing weapons parry more, by your Agility.
  effects:
    - {when: parry, if: {with: slashing, with_any: [parry, defending]}, add: agility}

dance_away:
  name: Dance Away
  tree: slashing
  cost: 1000
  row: 2
  column: 2
  links: [finesse_the_blade, quickstep, swordplay, knife_chucker, follow_up]
  text: With a slashing weapon in hand, you may Shift as you counter.
  effects:
    - {when: countered, if: {wielding: slashing}, quiet: true, do: [{stride: shift, to: self}]}

interceding_blade:
  name: Interceding Blade
  tree: slashing
  cost: 1000
  row: 2
  column: 3
  links: [finesse_the_blade, quickstep, swordplay, break_the_blade]
  text: As a reaction, your slashing weapon parries a weapon's blow meant for an ally next to you.
  effects:
    - when: nearby_taking_damage
      if:
        with: [attack, weapon]
        without: piercing
        target_is: ally
        within: 1
        holds: {with: slashing, at_least: [item_ad, 1]}
        at_least: [amount, 1]
      cost: reaction
      advised: {at_least: [life, target_life + 3]}
      do: [{interpose: {with: slashing, at_least: [item_ad, 1]}}]

knife_chucker:
  name: Knife Chucker
  tree: slashing
  cost: 1500
  row: 3
  column: 1
  links: [swift_block, dance_away, double_knife, on_the_move, scabbard]
  text: You throw a knife 2 squares farther.
  effects:
    - {when: range, if: {with: [attack, ranged, knife]}, add: 2}

follow_up:
  name: Follow Up
  tree: slashing
  cost: 1500
  row: 3
  column: 2
  links: [swift_block, dance_away, double_knife, on_the_move, scabbard]
  text: With a slashing weapon in hand, you may step freely into the ground that your Knockback clears.
  effects:
    - {when: has_forced, if: {with: knockback, wielding: slashing}, quiet: true, do: [{call: step_after}]}

break_the_blade:
  name: Break the Blade
  tree: slashing
  cost: 1500
  row: 3
  column: 3
  links: [interceding_blade, double_knife, on_the_move, scabbard]
  text: When an attack breaks through your slashing weapon's parry, you may destroy it to stop the rest.
  effects:
    - when: armor_broken
      if: {with: [attack, weapon, slashing]}
      may: true
      advised: {at_least: [amount, life]}
      do: [{change: 0, times: 0}, {destroy: used}]

double_knife:
  name: Double Knife
  tree: slashing
  cost: 2000
  row: 4
  column: 1
  links: [knife_chucker, follow_up, break_the_blade]
  text: Throw a knife from each hand as one attack, for double damage.
  attacks:
    - item: knife
      weapon: slashing
      stat: [agility, strength]
      ranged: 5
      t2: 2
      t3: 4
      if: {paired: knife}
      effects:
        - {when: attack_damage, times: 2}
        - {when: attack_rolled, quiet: true, do: [{call: throw_twin}]}

on_the_move:
  name: On the Move
  tree: slashing
  cost: 2000
  row: 4
  column: 2
  links: [knife_chucker, follow_up, break_the_blade]
  text: After a slashing melee hit hurts a creature, you may step 1 square and provoke nothing.
  effects:
    - when: hit
      if: {with: [melee, slashing], target_not: object, at_least: [amount, 1]}
      quiet: true
      do: [{stride: 1, to: self}]

scabbard:
  name: Scabbard
  tree: slashing
  cost: 2000
  row: 4
  column: 3
  links: [knife_chucker, follow_up, break_the_blade]
  text: One more belt slot, for slashing weapons alone.
  effects:
    - {when: belt_slots, if: {with: [weapon, slashing]}}
