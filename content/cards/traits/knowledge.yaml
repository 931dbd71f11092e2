cram:
  name: Cram
  text: You read two lore books in one rest activity.
  tree: knowledge
  cost: 500
  row: 1
  column: 1
  links: [specific_research, quick_reference]
  effects:
    - {when: books_read, add: 1}

schematics:
  name: Schematics
  text: In a rest, study a room you have seen, for +2 on tests in it other than attacks and spells. Needs a journal
    and ink.
  tree: knowledge
  cost: 500
  row: 1
  column: 2
  links: [specific_research, quick_reference]
  abilities:
    - cost: rest_activity
      if: {at_hand: [journal, quill_and_inkpot], self_is: delving}
      do: [{call: sketch_room, amount: 2}]

improvised_equipment:
  name: Improvised Equipment
  text: In a rest, rig up something that can later serve once as any piece of plain gear.
  tree: knowledge
  cost: 500
  row: 1
  column: 3
  links: [labeled_inventory]
  abilities:
    - cost: rest_activity
      advised: {unless: {under: Odds and Ends}}
      do:
        - lasting: Odds and Ends
          abilities:
            - {name: Improvise, cost: maneuver, do: [{call: improvise}, {end: Odds and Ends}]}
  effects:
    - {when: tested, if: {at_least: ["kit_mark:improvised", 1]}, do: [{rub_out: improvised, destroying: true}]}

specific_research:
  name: Specific Research
  text: In a rest, learn three facts from a lore book instead of its expertise.
  tree: knowledge
  cost: 1000
  row: 2
  column: 1
  links: [cram, schematics, shared_knowledge, expert_plan, improvised_bomb]
  abilities:
    - cost: rest_activity
      aim: {of: item, if: {with: lore_book, item_is: informative}}
      worth: 2
      do: [{look_up: 3}]

quick_reference:
  name: Quick Reference
  text: With the right book on you, reroll a failed test to recall lore, as often in a rest as your Mind.
  tree: knowledge
  cost: 1000
  row: 2
  column: 2
  links: [cram, schematics, shared_knowledge, expert_plan, improvised_bomb]
  effects:
    - when: rolled
      if: {with: mind, without: [attack, spell, identify], tier: 1, well_read: true}
      may: true
      uses: {count: mind, per: rest}
      do: [{call: roll_again}]

labeled_inventory:
  name: Labeled Inventory
  text: Drawing from your backpack needs 1 less on the die.
  tree: knowledge
  cost: 1000
  row: 2
  column: 3
  links: [improvised_equipment, shared_knowledge, expert_plan, improvised_bomb]
  effects:
    - {when: pack_draw, add: 1}

shared_knowledge:
  name: Shared Knowledge
  text: When you read a lore book, one other human in the rest gains from it too.
  tree: knowledge
  cost: 1500
  row: 3
  column: 1
  links: [specific_research, quick_reference, labeled_inventory, memorization]
  effects:
    - {grant: reads_aloud}

expert_plan:
  name: Expert Plan
  text: Every human in the rest shares your Prepare for Task. Needs a journal and ink.
  tree: knowledge
  cost: 1500
  row: 3
  column: 2
  links: [specific_research, quick_reference, labeled_inventory, monster_expert]
  effects:
    - {grant: shares_plans, if: {at_hand: [journal, quill_and_inkpot]}}

improvised_bomb:
  name: Improvised Bomb
  text: In a rest, make a fire bomb out of nothing. It keeps until your next rest ends.
  tree: knowledge
  cost: 1500
  row: 3
  column: 3
  links: [specific_research, quick_reference, labeled_inventory, special_item]
  abilities:
    - cost: rest_activity
      worth: 7
      do: [{give: {item: fire_bomb}, until: rest}]

memorization:
  name: Memorization
  text: In a rest, learn a lore book by heart. You keep its expertise until you learn another.
  tree: knowledge
  cost: 2000
  row: 4
  column: 1
  links: [shared_knowledge]
  abilities:
    - cost: rest_activity
      aim: {of: item, if: {with: lore_book}}
      worth: 0.8
      do: [{call: memorize}]

monster_expert:
  name: Monster Expert
  text: With a monster lore book in hand or by heart, you know the figures of any monster that you see.
  tree: knowledge
  cost: 2000
  row: 4
  column: 2
  links: [expert_plan]
  effects:
    - {grant: reads_monsters, if: {either: [{wielding: monster_lore}, {memorized: monster_lore}]}}

special_item:
  name: Special Item
  text: In a rest, pick a mundane item other than arms or armor. Your tests with it have +1 until you pick another.
  tree: knowledge
  cost: 2000
  row: 4
  column: 3
  links: [improvised_bomb]
  abilities:
    - cost: rest_activity
      aim: {of: item, if: {with: mundane, without: [weapon, armor]}}
      worth: 0.8
      do: [{rub_out: special, everywhere: true}, {mark: special}]
  effects:
    - {when: test, if: {at_least: ["kit_mark:special", 1]}, add: 1}
