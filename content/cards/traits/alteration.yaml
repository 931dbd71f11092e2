lasting_alteration:
  name: Lasting Alteration
  tree: alteration
  cost: 500
  row: 1
  column: 1
  links: [alteration_mastery]
  text: Where your alteration spells last by usage dice, they get one more.
  effects:
    - {when: duration_dice, if: {with: [spell, alteration]}, add: 1}

grow_scales:
  name: Grow Scales
  tree: alteration
  cost: 500
  row: 1
  column: 2
  links: [hooves]
  text: Each alteration that you cast brings your scales up to AD equal to your Mind, until you rest.
  effects:
    - when: cast
      if: {with: alteration}
      quiet: true
      do: [{lasting: Scales, to: self, ad: mind, until: rest}]

alteration_stone:
  name: Alteration Stone
  tree: alteration
  cost: 500
  row: 1
  column: 3
  links: [morphing_stone]
  text: Spend a rest activity to make your one stone. Its bearer needs no food, or needs no air, or has light.
  abilities:
    - cost: rest_activity
      advised: {self_not: stone_maker}
      worth: 4
      do: [{call: make_stone}]

alteration_mastery:
  name: Alteration Mastery
  tree: alteration
  cost: 1000
  row: 2
  column: 1
  links: [lasting_alteration, improved_animal]
  text: Your alteration spells skip the chaos roll up to rank 1. Above that, their backlash rolls are 2 lower.
  effects:
    - {grant: no_chaos, if: {with: alteration, at_least: [1, rank]}}
    - {when: backlash, if: {with: alteration, at_least: [rank, 2]}, add: -2}

hooves:
  name: Hooves
  tree: alteration
  cost: 1000
  row: 2
  column: 2
  links: [grow_scales, horns]
  text: An alteration gives you hooves for the dungeon turn, which add your Mind to your speed.
  effects:
    - when: cast
      if: {with: alteration, unless: {under: Hooves}}
      quiet: true
      do:
        - lasting: Hooves
          to: self
          until: dungeon_turn
          effects: [{when: speed, add: mind}]

morphing_stone:
  name: Morphing Stone
  tree: alteration
  cost: 1000
  row: 2
  column: 3
  links: [alteration_stone, movement_stone]
  text: The stones that you make turn into a mace, flail or maul, or back, for a maneuver.
  effects:
    - {grant: stone_morphs}

improved_animal:
  name: Improved Animal
  tree: alteration
  cost: 1500
  row: 3
  column: 1
  links: [alteration_mastery, split_alteration, wings]
  text: Add your Mind to the power of the animals that you can become.
  effects:
    - {when: form_power, if: {with: alteration}, add: mind}

horns:
  name: Horns
  tree: alteration
  cost: 1500
  row: 3
  column: 2
  links: [hooves, split_alteration, wings]
  text: An alteration gives you horns for the dungeon turn. Once a turn, they strike for a maneuver.
  effects:
    - when: cast
      if: {with: alteration, unless: {under: Horns}}
      quiet: true
      do:
        - lasting: Horns
          to: self
          until: dungeon_turn
          attacks:
            - {name: Horns, stat: [strength, agility], melee: 1, t2: 1, t3: 2, tags: [strike], cost: maneuver, uses: {per: turn}}

movement_stone:
  name: Movement Stone
  tree: alteration
  cost: 1500
  row: 3
  column: 3
  links: [morphing_stone, spell_stone]
  text: A stone that you make can instead let its bearer climb, or swim and breathe water.
  effects:
    - {grant: stone_moves}

split_alteration:
  name: Split Alteration
  tree: alteration
  cost: 2000
  row: 4
  column: 1
  links: [improved_animal, horns]
  text: Your alteration spells for one target can take two.
  effects:
    - {when: targets, if: {with: [spell, alteration], at_least: [1, amount]}, add: 1}

wings:
  name: Wings
  tree: alteration
  cost: 2000
  row: 4
  column: 2
  links: [improved_animal, horns]
  text: An alteration gives you wings for the dungeon turn, to fly at your speed.
  effects:
    - when: cast
      if: {with: alteration, unless: {under: Wings}}
      quiet: true
      do:
        - lasting: Wings
          to: self
          until: dungeon_turn
          effects: [{grant: flies}]

spell_stone:
  name: Spell Stone
  tree: alteration
  cost: 2000
  row: 4
  column: 3
  links: [movement_stone]
  text: In a rest, feed your stone alteration books. It keeps three, for whoever wields it.
  abilities:
    - cost: rest_activity
      aim: {of: item, count: 3, if: {with: [spellbook, alteration], at_least: [0, "mark:inseparable"]}}
      if: {self_is: stone_maker}
      worth: 3
      do: [{call: feed_stone}]
