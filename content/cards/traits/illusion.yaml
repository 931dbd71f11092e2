lasting_illusion:
  name: Lasting Illusion
  tree: illusion
  cost: 500
  row: 1
  column: 1
  links: [illusion_mastery, mind_shatter]
  text: Where your illusion spells last by usage dice, they get one more.
  effects:
    - {when: duration_dice, if: {with: [spell, illusion]}, add: 1}

long_distance_illusion:
  name: Long-Distance Illusion
  tree: illusion
  cost: 500
  row: 1
  column: 2
  links: [illusion_mastery, mind_shatter]
  text: Add your Mind to how far your ranged illusion spells reach.
  effects:
    - {when: range, if: {with: [spell, illusion, ranged], at_least: [amount, 2]}, add: mind}

free_light:
  name: Free Light
  tree: illusion
  cost: 500
  row: 1
  column: 3
  links: [strong_glow]
  text: An illusion can also leave something that you or a friend carries shedding 0/5 light for the dungeon turn.
  effects:
    - when: cast
      if: {with: illusion}
      may: true
      advised: {either: [{self_is: in_gloom}, {granted: fades, self_is: fighting}]}
      do: [{call: shed_glow}]

illusion_mastery:
  name: Illusion Mastery
  tree: illusion
  cost: 1000
  row: 2
  column: 1
  links: [lasting_illusion, long_distance_illusion, big_dreams, youre_a_believer]
  text: Your illusion spells skip the chaos roll up to rank 1. Above that, their backlash rolls are 2 lower.
  effects:
    - {grant: no_chaos, if: {with: illusion, at_least: [1, rank]}}
    - {when: backlash, if: {with: illusion, at_least: [rank, 2]}, add: -2}

mind_shatter:
  name: Mind Shatter
  tree: illusion
  cost: 1000
  row: 2
  column: 2
  links: [lasting_illusion, long_distance_illusion, big_dreams, youre_a_believer]
  text: Whoever breaks an image of yours takes 1d6.
  effects:
    - {when: image_broken, do: [{damage: 1d6}]}

strong_glow:
  name: Strong Glow
  tree: illusion
  cost: 1000
  row: 2
  column: 3
  links: [free_light, goodbye]
  text: Your Free Light is 5/5.
  effects:
    - {when: glow, add: 5}

big_dreams:
  name: Big Dreams
  tree: illusion
  cost: 1500
  row: 3
  column: 1
  links: [illusion_mastery, mind_shatter, split_illusion]
  text: Your images are a size bigger.
  effects:
    - {when: image_size, if: {with: illusion}, add: 1}

youre_a_believer:
  name: You're a Believer
  tree: illusion
  cost: 1500
  row: 3
  column: 2
  links: [illusion_mastery, mind_shatter, its_real]
  text: Before you roll an illusion, you may suffer 1d6 piercing for +1.
  effects:
    - when: before_test
      if: {with: [spell, illusion]}
      may: true
      advised: {at_least: [stamina, 25]}
      do: [{damage: 1d6, piercing: true, to: self}, {change: 1}]

goodbye:
  name: Goodbye
  tree: illusion
  cost: 1500
  row: 3
  column: 3
  links: [strong_glow, telepathic_connection_illusion]
  text: In place of Free Light, vanish until your next turn ends, or until you attack or cast.
  effects:
    - {grant: fades}
    - when: glowing
      may: true
      advised: {self_is: fighting}
      do:
        - {cancel: true}
        - {call: pick_who_vanishes}
        - lasting: Invisible
          until: next_turn_end
          effects:
            - {grant: invisible}
            - {when: attack_done, quiet: true, do: [{end: Invisible, to: self}]}
            - {when: casting, quiet: true, do: [{end: Invisible, to: self}]}

split_illusion:
  name: Split Illusion
  tree: illusion
  cost: 2000
  row: 4
  column: 1
  links: [big_dreams]
  text: Your illusion spells for one target can take two.
  effects:
    - {when: targets, if: {with: [spell, illusion], at_least: [1, amount]}, add: 1}

its_real:
  name: It's Real
  tree: illusion
  cost: 2000
  row: 4
  column: 2
  links: [youre_a_believer]
  text: An illusion can leave you one piece of plain gear, worth up to 100 gc, for the dungeon turn.
  effects:
    - when: cast
      if: {with: illusion}
      may: true
      advised: {unless: {carrying: weapon}}
      do: [{conjure: 100, until: dungeon_turn, to: self}]

telepathic_connection_illusion:
  name: Telepathic Connection
  tree: illusion
  cost: 2000
  row: 4
  column: 3
  links: [goodbye]
  text: Goodbye can hide a friend within 5 squares in your place.
  effects:
    - {grant: lends_invisibility}
