lasting_alteration:
  name: Lasting Alteration
  tree: alteration
  cost: 500
  row: 1
  column: 1
  links: [alteration_mastery]

grow_scales:
  name: Grow Scales
  tree: alteration
  cost: 500
  row: 1
  column: 2
  links: [hooves]

alteration_stone:
  name: Alteration Stone
  tree: alteration
  cost: 500
  row: 1
  column: 3
  links: [morphing_stone]

alteration_mastery:
  name: Alteration Mastery
  tree: alteration
  cost: 1000
  row: 2
  column: 1
  links: [lasting_alteration, improved_animal]

hooves:
  name: Hooves
  tree: alteration
  cost: 1000
  row: 2
  column: 2
  links: [grow_scales, horns]

morphing_stone:
  name: Morphing Stone
  tree: alteration
  cost: 1000
  row: 2
  column: 3
  links: [alteration_stone, movement_stone]

improved_animal:
  name: Improved Animal
  tree: alteration
  cost: 1500
  row: 3
  column: 1
  links: [alteration_mastery, split_alteration, wings]

horns:
  name: Horns
  tree: alteration
  cost: 1500
  row: 3
  column: 2
  links: [hooves, split_alteration, wings]

movement_stone:
  name: Movement Stone
  tree: alteration
  cost: 1500
  row: 3
  column: 3
  links: [morphing_stone, spell_stone]

split_alteration:
  name: Split Alteration
  tree: alteration
  cost: 2000
  row: 4
  column: 1
  links: [improved_animal, horns]

wings:
  name: Wings
  tree: alteration
  cost: 2000
  row: 4
  column: 2
  links: [improved_animal, horns]

spell_stone:
  name: Spell Stone
  tree: alteration
  cost: 2000
  row: 4
  column: 3
  links: [movement_stone]
