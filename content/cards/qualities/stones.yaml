# What an alteration stone can be made to do.

sustaining_stone:
  name: Sustaining
  text: Its bearer needs no food.
  effects: [{when: food_needed, times: 0}]

airless_stone:
  name: Airless
  text: Its bearer needs no air.
  effects: [{grant: breathless}]

glowing_stone:
  name: Glowing
  text: It sheds 5/5 light.

swimming_stone:
  name: Swimming
  text: Its bearer swims at full speed, and breathes water.
  effects: [{grant: swims}, {grant: breathless, if: {self_is: wet}}]

climbing_stone:
  name: Climbing
  text: Its bearer climbs at full speed.
  effects: [{grant: climbs}]

spell_holding:
  name: Spell Stone
  text: Whoever wields it wields the books that it has absorbed.
  effects: [{grant: lends_spells}]

morphing:
  name: Morphing
  text: In hand, it becomes a mace, a flail, a maul or a stone again.
  abilities:
    - name: Morph Stone
      cost: maneuver
      if: {wielding: morphing}
      advised: {unless: {wielding: [weapon, stone_mace, stone_flail, stone_maul]}}
      worth: 3
      do: [{call: morph_stone}]

stone_mace:
  name: Stone Mace
  text: It fights as a mace.
  attacks: [{item: alteration_stone, weapon: bashing, stat: [strength], melee: 1, t2: 3, t3: 6}]

stone_flail:
  name: Stone Flail
  text: It fights as a flail.
  attacks: [{item: alteration_stone, weapon: bashing, stat: [strength], melee: 2, t2: 3, t3: 6}]

stone_maul:
  name: Stone Maul
  text: It fights as a maul.
  attacks: [{item: alteration_stone, weapon: bashing, stat: [strength], melee: 1, t2: 4, t3: 8}]
