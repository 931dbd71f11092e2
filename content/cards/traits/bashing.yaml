push_em_back:
  name: Push 'Em Back
  tree: bashing
  cost: 500
  row: 1
  column: 1
  links: [further_back, big_aint_nothing, piledriver]
  text: A pummeling bashing weapon pushes 1 square more on tier 3.
  effects:
    - {when: force, if: {with: [attack, bashing, pummeling], tier: 3}, add: 1}

destructive:
  name: Destructive
  tree: bashing
  cost: 500
  row: 1
  column: 2
  links: [further_back, big_aint_nothing, piledriver]
  text: Your bashing attacks do objects twice the harm.
  effects:
    - {when: attack_damage, if: {with: bashing, target_is: object}, times: 2}

tripping_counter:
  name: Tripping Counter
  tree: bashing
  cost: 500
  row: 1
  column: 3
  links: [further_back, big_aint_nothing, piledriver]
  text: Counter a doom with a bashing weapon and the foe falls prone, however big.
  effects:
    - {when: countered, if: {with: bashing, doom: true, target_not: slain}, do: [{inflict: prone}]}

further_back:
  name: Further Back
  tree: bashing
  cost: 1000
  row: 2
  column: 1
  links: [push_em_back, destructive, tripping_counter, collision_damage, bashing_crit, bone_breaker]
  text: Yet another square for the tier 3 push of a pummeling bashing weapon.
  effects:
    - {when: force, if: {with: [attack, bashing, pummeling], tier: 3}, add: 1}

big_aint_nothing:
  name: Big Ain't Nothing
  tree: bashing
  cost: 1000
  row: 2
  column: 2
  links: [push_em_back, destructive, tripping_counter, collision_damage, bashing_crit, bone_breaker]
  text: Your bashing attacks can move and floor creatures one size above you.
  effects:
    - {when: size_limit, if: {with: [attack, bashing]}, add: 1}

piledriver:
  name: Piledriver
  tree: bashing
  cost: 1000
  row: 2
  column: 3
  links: [push_em_back, destructive, tripping_counter, collision_damage, bashing_crit, bone_breaker]
  text: A foe that your bashing attack floors takes your Strength in damage as well.
  effects:
    - {when: inflicted, if: {with: [attack, bashing, prone]}, do: [{damage: strength}]}

collision_damage:
  name: Collision Damage
  tree: bashing
  cost: 1500
  row: 3
  column: 1
  links: [further_back, big_aint_nothing, piledriver, knock_em_together, bashing_holster, down_you_go]
  text: Bash a foe into a wall or object, and each square left unmoved deals it 1 damage.
  effects:
    # Spending the squares keeps another trait from counting the same collision.
    - when: collided
      if: {with: [attack, bashing], into: object, at_least: [amount, 1]}
      do: [{damage: amount}, {change: 0, times: 0}]

bashing_crit:
  name: Bashing Crit
  tree: bashing
  cost: 1500
  row: 3
  column: 2
  links: [further_back, big_aint_nothing, piledriver, knock_em_together, bashing_holster, down_you_go]
  text: Bashing attacks crit on a natural 18 or more.
  effects:
    - {when: crit_range, if: {with: [attack, bashing]}, add: 1}

bone_breaker:
  name: Bone Breaker
  tree: bashing
  cost: 1500
  row: 3
  column: 3
  links: [further_back, big_aint_nothing, piledriver, knock_em_together, bashing_holster, down_you_go]
  text: Add your Strength to a bashing hit on anyone grabbed, prone, vulnerable or weakened.
  effects:
    - {when: attack_damage, if: {with: bashing, target_is: [grabbed, prone, vulnerable, weakened]}, add: strength}

knock_em_together:
  name: Knock 'Em Together
  tree: bashing
  cost: 2000
  row: 4
  column: 1
  links: [collision_damage, bashing_crit, bone_breaker]
  text: Bash one creature into another, and each square left unmoved deals both 1 damage.
  effects:
    - when: collided
      if: {with: [attack, bashing], into: creature, at_least: [amount, 1]}
      do: [{damage: amount}, {damage: amount, to: other}, {change: 0, times: 0}]

bashing_holster:
  name: Bashing Holster
  tree: bashing
  cost: 2000
  row: 4
  column: 2
  links: [collision_damage, bashing_crit, bone_breaker]
  text: One more belt slot, for bashing weapons alone.
  effects:
    - {when: belt_slots, if: {with: [weapon, bashing]}}

down_you_go:
  name: Down You Go
  tree: bashing
  cost: 2000
  row: 4
  column: 3
  links: [collision_damage, bashing_crit, bone_breaker]
  text: Floor the target of a tier 3 bashing hit in place of pushing it.
  effects:
    - when: forcing
      if: {with: [attack, bashing], tier: 3, target_not: prone}
      may: true
      do: [{cancel: true}, {inflict: prone}]
