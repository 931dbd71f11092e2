# What a crow's one friend in the village does for them.
animal_lover:
  name: Animal Lover
  text: At home your pets heal 2 more wounds a night, or 3 from Prosperity 6.
  icon: pawprint
  effects:
    - {when: pet_rest_wounds, if: {at_home: true}, add: 2}
    - {when: pet_rest_wounds, if: {at_home: true, at_least: [prosperity, 6]}, add: 1}

caretaker:
  name: Caretaker
  text: At home you heal 2 more wounds a night, or 3 from Prosperity 6.
  icon: health
  effects:
    - {when: rest_wounds, if: {at_home: true}, add: 2}
    - {when: rest_wounds, if: {at_home: true, at_least: [prosperity, 6]}, add: 1}

concerned:
  name: Concerned
  text: Once a cycle, presses a torch on you as you leave.
  icon: torch
  effects:
    - {when: leaving_home, uses: {per: cycle}, do: [{give: {item: torch}}]}

crafty:
  name: Crafty
  text: Your crafting rolls at home gain +2.
  icon: hammer
  effects:
    - {when: test, if: {with: crafting, at_home: true}, add: 2}

foodie:
  name: Foodie
  text: Once a cycle, packs you rations as you leave, half as many as Prosperity and at least one.
  icon: roast-chicken
  effects:
    - {when: leaving_home, uses: {per: cycle}, do: [{give: {item: ration}, count: half_prosperity}]}

magic_enthusiast:
  name: Magic Enthusiast
  text: Identifies as many magic items a day as Prosperity, and at least one.
  icon: crystal-ball
  effects: [{grant: knows_an_expert}]

money_bags:
  name: Money Bags
  text: Lends up to 100 gc for each point of Prosperity, and at least 100, one loan at a time.
  icon: gold-bar
  effects: [{grant: borrows}]

monster_collector:
  name: Monster Collector
  text: Swaps five monster parts of one type for one of any other.
  icon: bird-claw
  effects: [{grant: trades_parts}]

rival:
  name: Rival
  text: Once a cycle, bets 50 gc on whose delve goes better.
  icon: crossed-swords
  effects:
    - {when: came_home, if: {at_least: [amount, 1]}, uses: {per: cycle}, do: [{call: wager, amount: 50}]}

smarty_pants:
  name: Smarty Pants
  text: Looks into one question overnight.
  icon: quill-ink
  effects: [{grant: knows_a_scholar}]
