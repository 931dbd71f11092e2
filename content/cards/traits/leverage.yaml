one_more_spell:
  name: One More Spell
  tree: leverage
  cost: 500
  row: 1
  column: 1
  links: [recycling, break_it, torch_warrior]
  text: Wring one last casting from a spellbook with no usage dice, which destroys the book.
  abilities:
    - cost: free
      if: {holds: {with: spellbook, at_least: [0, item_dice]}, unless: {under: Last Page}}
      advised: {at_least: [5, life], self_not: busy}
      worth: 2
      do:
        - lasting: Last Page
          text: A spent book can be cast from this turn, and is then destroyed.
          until: turn
          effects:
            - {grant: casts_when_empty, if: {with: spellbook}}
            - {when: using, if: {with: spellbook, at_least: [0, item_dice]}, quiet: true, do: [{mark: last_page}]}
            - {when: before_attack, if: {with: spellbook, at_least: [0, item_dice]}, quiet: true, do: [{mark: last_page}]}
            - {when: used, if: {at_least: ["mark:last_page", 1]}, do: [{destroy: used}]}
            - {when: attack_done, if: {at_least: ["mark:last_page", 1]}, do: [{destroy: used}]}

more_for_less:
  name: More for Less
  tree: leverage
  cost: 500
  row: 1
  column: 2
  links: [recycling, break_it, torch_warrior]
  text: The last usage die of your mundane gear is lost only on a 1.
  effects:
    - {when: usage_loss, if: {with: mundane, at_least: [1, amount]}, add: -1}

lasting_light:
  name: Lasting Light
  tree: leverage
  cost: 500
  row: 1
  column: 3
  links: [recycling, break_it, torch_warrior]
  text: Each mundane light that you carry has one more usage die.
  effects:
    - {when: usage_dice, if: {with: [light_source, mundane]}, add: 1}

recycling:
  name: Recycling
  tree: leverage
  cost: 1000
  row: 2
  column: 1
  links: [one_more_spell, more_for_less, lasting_light, organ_harvester, half_portions]
  text: You keep the party's empty vials. In a rest, the dregs of ten alike make one such potion.
  effects:
    - {when: used, if: {with: potion}, quiet: true, do: [{call: keep_vial}]}
    - {when: nearby_used, if: {with: potion, target_is: ally}, quiet: true, do: [{call: keep_vial}]}
  abilities:
    - {cost: rest_activity, if: {at_least: [vials, 10]}, worth: 4, do: [{call: decant, amount: 10}]}

break_it:
  name: Break It
  tree: leverage
  cost: 1000
  row: 2
  column: 2
  links: [one_more_spell, more_for_less, lasting_light, organ_harvester, half_portions]
  text: Ruin mundane gear that you used in a test to raise the result a tier, unless it is a doom.
  effects:
    - when: rolled
      if: {without: [attack, spell, crafting], tier: [1, 2], doom: false, at_least: [kit_price, 1]}
      may: true
      advised: {tier: 1, at_least: [5, kit_price]}
      do: [{improve: 1}, {call: break_kit}]

torch_warrior:
  name: Torch Warrior
  tree: leverage
  cost: 1000
  row: 2
  column: 3
  links: [one_more_spell, more_for_less, lasting_light, lights_out]
  text: A burning torch is a weapon to you, for 3 or 6 damage plus Agility or Strength.
  attacks:
    - {name: Burning Torch, item: torch, stat: [agility, strength], melee: 1, t2: 3, t3: 6, tags: improvised, if: {ablaze: true}}

organ_harvester:
  name: Organ Harvester
  tree: leverage
  cost: 1500
  row: 3
  column: 1
  links: [recycling, break_it, drink_fully]
  text: One harvest in four gives you twice the parts.
  effects:
    - {when: harvesting, quiet: true, do: [{call: double_by_luck, amount: 4}]}

half_portions:
  name: Half Portions
  tree: leverage
  cost: 1500
  row: 3
  column: 2
  links: [recycling, break_it, stacks_on_stacks]
  text: One ration feeds you for two rests.
  effects:
    - {grant: eats_by_halves}

lights_out:
  name: Lights Out
  tree: leverage
  cost: 1500
  row: 3
  column: 3
  links: [torch_warrior, fire_bomb]
  text: Smash your burning torch on a hit for double damage.
  effects:
    - when: hitting
      if: {with: torch, ablaze: true, target_not: object}
      may: true
      advised:
        at_least: [2*amount, target_life]
        unless: {at_least: [amount, target_life]}
        either: [{at_least: [6, life]}, {at_least: [1, foes], self_not: delving}]
      do: [{change: 0, times: 2}, {destroy: used}]

drink_fully:
  name: Drink Fully
  tree: leverage
  cost: 2000
  row: 4
  column: 1
  links: [organ_harvester]
  text: Take an action to drain a healing potion for the most Stamina that it can give.
  abilities:
    - if: {holds: {with: healing_potion}, self_is: hurt}
      do: [{using_up: {with: healing_potion}, do: [{heal: "6 + mark:extra_healing"}]}]
      worth: -2

stacks_on_stacks:
  name: Stacks on Stacks
  tree: leverage
  cost: 2000
  row: 4
  column: 2
  links: [half_portions]
  text: Whatever stacks, stacks one higher for you.
  effects:
    - {when: stack, if: {at_least: [item_stack, 2]}, add: 1}

fire_bomb:
  name: Fire Bomb
  tree: leverage
  cost: 2000
  row: 4
  column: 3
  links: [lights_out]
  text: Throw a burning lantern as a fire bomb. The lantern is lost.
  abilities:
    - name: Hurl Lantern
      aim: {of: square, range: 10, area: {shape: cube, size: 3}}
      if: {holds: {with: lantern, ablaze: true}}
      tags: bomb
      advised: {either: [{self_not: delving}, {at_least: [6, life]}]}
      worth: -8
      do:
        - using_up: {with: lantern, ablaze: true}
          do: [{resist: agility, t1: [{damage: 10}], t2: [{damage: 5}]}, {ignite: true}, {noise: 10, long: true}]
