throw_stuff:
  name: Throw Stuff
  tree: unarmed
  cost: 500
  row: 1
  column: 1
  links: [everythings_a_mace]
  text: You can throw an improvised weapon of one slot 5 squares.
  effects:
    - {when: throw_range, if: {with: improvised, at_least: [1, item_slots + amount]}, add: 5}

pack_a_punch:
  name: Pack a Punch
  tree: unarmed
  cost: 500
  row: 1
  column: 2
  links: [wrestle_big]
  text: Your empty hand is a light weapon that deals 2 or 4 damage, plus Agility or Strength.
  attacks:
    - {name: Punch, stat: [agility, strength], melee: 1, t2: 2, t3: 4, tags: [strike, light], if: {self_is: hand_free}}
  effects:
    - {when: attack_damage, name: Light, if: {with: [strike, light]}, add: off_hand}

extra_push:
  name: Extra Push
  tree: unarmed
  cost: 500
  row: 1
  column: 3
  links: [big_push]
  text: With a hand free, your Knockback pushes 1 square more.
  effects:
    - {when: force, if: {with: knockback, self_is: hand_free}, add: 1}

everythings_a_mace:
  name: Everything's a Mace
  tree: unarmed
  cost: 1000
  row: 2
  column: 1
  links: [throw_stuff, break_stuff]
  text: An improvised weapon hits like the hammer, mace, flail or maul nearest its shape, without the qualities.
  effects:
    - {grant: swings_anything}

wrestle_big:
  name: Wrestle Big
  tree: unarmed
  cost: 1000
  row: 2
  column: 2
  links: [pack_a_punch, hard_to_pin]
  text: With a hand free, you can Grab a creature one size above you.
  effects:
    - {when: size_limit, if: {with: grab, self_is: hand_free}, add: 1}

big_push:
  name: Big Push
  tree: unarmed
  cost: 1000
  row: 2
  column: 3
  links: [extra_push, to_the_walls]
  text: With a hand free, you can use Knockback on a creature one size above you.
  effects:
    - {when: size_limit, if: {with: knockback, self_is: hand_free}, add: 1}

break_stuff:
  name: Break Stuff
  tree: unarmed
  cost: 1500
  row: 3
  column: 1
  links: [everythings_a_mace, bashing_benefits]
  text: Smash an improvised weapon on a melee hit to add your Agility or Strength to the damage.
  effects:
    - when: hitting
      if: {with: [melee, improvised]}
      may: true
      advised:
        without: [light_source, magic]
        at_least: [amount + might, target_life]
        unless: {at_least: [amount, target_life]}
      do: [{change: might}, {destroy: used}]

hard_to_pin:
  name: Hard to Pin
  tree: unarmed
  cost: 1500
  row: 3
  column: 2
  links: [wrestle_big, pack_a_big_punch]
  text: With a hand free, roll twice to escape a grab. On tier 3 you counter the grabber as well.
  effects:
    - {grant: rolls_twice, if: {with: escape, self_is: hand_free}}
    - {when: tested, if: {with: escape, tier: 3, self_is: hand_free, target_is: enemy}, do: [{call: counter_holder}]}

to_the_walls:
  name: To the Walls
  tree: unarmed
  cost: 1500
  row: 3
  column: 3
  links: [big_push, you_are_my_weapon]
  text: With a hand free, force a foe into a wall or object, and each square left unmoved deals it 1 damage.
  effects:
    # Spending the squares keeps another trait from counting the same collision.
    - when: collided
      if: {into: object, self_is: hand_free, at_least: [amount, 1]}
      do: [{damage: amount}, {change: 0, times: 0}]

bashing_benefits:
  name: Bashing Benefits
  tree: unarmed
  cost: 2000
  row: 4
  column: 1
  links: [break_stuff]
  text: Your improvised weapons are bashing weapons, and pummel.
  effects:
    - {grant: bashes_with_anything}
    - when: hit
      name: Pummeling
      if: {with: improvised, crit: true, target_is: no_larger, target_not: [slain, prone]}
      may: true
      do: [{inflict: prone}]
    - when: hit
      name: Pummeling
      if: {with: improvised, tier: 3, target_is: no_larger, target_not: slain}
      may: true
      do: [{push: 1}]

pack_a_big_punch:
  name: Pack a Big Punch
  tree: unarmed
  cost: 2000
  row: 4
  column: 2
  links: [hard_to_pin]
  text: With a hand free, your unarmed strikes add your Agility or Strength a second time.
  effects:
    - {when: weapon_damage, if: {with: strike, self_is: hand_free}, add: might}

you_are_my_weapon:
  name: You Are My Weapon
  tree: unarmed
  cost: 2000
  row: 4
  column: 3
  links: [to_the_walls]
  text: With a hand free, force one creature into another, and each square left unmoved deals both 1 damage.
  effects:
    - when: collided
      if: {into: creature, self_is: hand_free, at_least: [amount, 1]}
      do: [{damage: amount}, {damage: amount, to: other}, {change: 0, times: 0}]
