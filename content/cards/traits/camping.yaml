hearty_meals:
  name: Hearty Meals
  text: In a rest, cook a ration into a hearty one. Needs cook's utensils.
  tree: camping
  cost: 500
  row: 1
  column: 1
  links: [leftovers, prepare_campsite]
  abilities:
    - cost: rest_activity
      if: {at_hand: cooks_utensils}
      aim: {of: item, if: {with: ration, without: hearty_ration}}
      advised: {unless: {carrying: hearty_ration}}
      worth: 3
      do: [{destroy: used}, {give: {item: hearty_ration}, to: self}]

plotting:
  name: Plotting
  text: In a rest, pick three items. The next test made with each, before another rest, has +2.
  tree: camping
  cost: 500
  row: 1
  column: 2
  links: [leftovers, prepare_campsite]
  abilities:
    - cost: rest_activity
      aim: {of: item, count: 3}
      worth: 3
      do:
        - {mark: plotted, value: 2}
        - for_the_camp:
            - lasting: Plotting
              until: rest
              effects:
                - {when: test, if: {at_least: ["kit_mark:plotted", 1]}, add: "kit_mark:plotted"}
                - {when: tested, if: {at_least: ["kit_mark:plotted", 1]}, do: [{rub_out: plotted}]}
              ending: [{rub_out: plotted, everywhere: true}]

song_of_rest:
  name: Song of Rest
  text: Play through a rest, and everyone in it wakes blessed. Needs an instrument.
  tree: camping
  cost: 500
  row: 1
  column: 3
  links: [song_of_travel]
  abilities:
    - cost: rest_activity
      if: {at_hand: musical_instrument}
      advised: {self_is: delving}
      worth: 6
      do:
        - for_the_camp:
            - only_if: {at_least: [0, inspirations]}
              do: [{inflict: blessed}]
              else:
                - lasting: Inspired
                  text: May choose to be blessed as a dungeon turn starts.
                  until: rest
                  value: inspirations
                  effects:
                    - when: dungeon_turn_start
                      if: {self_not: blessed}
                      may: true
                      advised: {self_is: delving}
                      uses: {count: value, per: rest}
                      do: [{inflict: blessed}]

leftovers:
  name: Leftovers
  text: In a rest, feed all the humans on half the rations. Needs cook's utensils.
  tree: camping
  cost: 1000
  row: 2
  column: 1
  links: [hearty_meals, plotting, kitchen_alchemy]
  abilities:
    - cost: rest_activity
      if: {at_hand: [cooks_utensils, ration]}
      tags: at_dusk
      worth: 2
      do: [{call: share_meal}]

prepare_campsite:
  name: Prepare Campsite
  text: Spend your rest activity to raise the rest's encounter number by 1. Needs a journal and ink.
  tree: camping
  cost: 1000
  row: 2
  column: 2
  links: [hearty_meals, plotting, weakness_diagram]
  abilities:
    - cost: rest_activity
      if: {at_hand: [journal, quill_and_inkpot]}
      tags: at_dusk
      worth: 4
      do: [{call: safer_camp, amount: 1}]

song_of_travel:
  name: Song of Travel
  text: Play through a rest, and everyone in it has +2 in travel roles until the next. Needs an instrument.
  tree: camping
  cost: 1000
  row: 2
  column: 3
  links: [song_of_rest, delayed_inspiration]
  abilities:
    - cost: rest_activity
      if: {at_hand: musical_instrument}
      advised: {self_not: delving}
      worth: 4
      do:
        - for_the_camp:
            - {lasting: Song of Travel, until: rest, effects: [{when: test, if: {with: role}, add: 2}]}

kitchen_alchemy:
  name: Kitchen Alchemy
  text: Cook's utensils serve you as alchemist's tools.
  tree: camping
  cost: 1500
  row: 3
  column: 1
  links: [leftovers, soothing_candies]
  effects:
    - {grant: has_tools, if: {with: alchemy, at_hand: cooks_utensils}}

weakness_diagram:
  name: Weakness Diagram
  text: In a rest, draw a monster you have met. The camp has +1 to attack its kind until the next. Needs a journal
    and ink.
  tree: camping
  cost: 1500
  row: 3
  column: 2
  links: [prepare_campsite, prepare_your_gear]
  abilities:
    - cost: rest_activity
      if: {at_hand: [journal, quill_and_inkpot], self_is: has_seen_monsters}
      worth: 5
      do: [{call: sketch_monster, amount: 1}]

delayed_inspiration:
  name: Delayed Inspiration
  text: Those who hear your Song of Rest keep the blessing for a dungeon turn of their choosing.
  tree: camping
  cost: 1500
  row: 3
  column: 3
  links: [song_of_travel, bard]
  effects:
    - {when: inspirations, add: 1}

soothing_candies:
  name: Soothing Candies
  text: In a rest, boil a ration down to 1d10 soothing candies. Needs cook's utensils.
  tree: camping
  cost: 2000
  row: 4
  column: 1
  links: [kitchen_alchemy]
  abilities:
    - cost: rest_activity
      if: {at_hand: cooks_utensils}
      aim: {of: item, if: {with: ration}}
      advised: {unless: {carrying: soothing_candy}}
      worth: 2
      do: [{destroy: used}, {give: {item: soothing_candy}, count: 1d10, to: self}]

prepare_your_gear:
  name: Prepare Your Gear
  text: In a rest, give two items one more usage die until the next.
  tree: camping
  cost: 2000
  row: 4
  column: 2
  links: [weakness_diagram]
  abilities:
    - cost: rest_activity
      aim: {of: item, count: 2, if: {either: [{at_least: [item_dice, 1]}, {with: spellbook}]}}
      worth: 4
      do:
        - {call: lend_die}
        - {lasting: Prepared Gear, to: self, until: rest, ending: [{call: take_back_dice}]}

bard:
  name: Bard
  text: Your Song of Rest gives each hearer two blessings to keep for later.
  tree: camping
  cost: 2000
  row: 4
  column: 3
  links: [delayed_inspiration]
  effects:
    - {when: inspirations, add: 1}
